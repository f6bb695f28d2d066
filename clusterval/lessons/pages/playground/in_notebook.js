// Starts a playground as a notebook's widget.

import { Playground } from "playground/playground.js";
import { element } from "scripts/dom.js";

function render({ model, el }) {
  const host = element("div.playground", { style: "max-width: 62em" });
  // JupyterLab would take the arrows, and a digit would make the cell a heading. It may have Shift+Enter.
  const keepKeys = (keep) => host.toggleAttribute("data-lm-suppress-shortcuts", keep);
  keepKeys(true);
  host.addEventListener("keydown", (event) => keepKeys(!(event.shiftKey && event.key === "Enter")));
  host.addEventListener("mousedown", (event) => event.stopPropagation()); // it would take the focus too
  el.append(host);
  host.playground = new Playground(host, model.get("kit"), model.get("options"));
}

export default { render };
