// The paragraph on the chosen clusters, with buttons that copy it and its figure.
import { button } from "form/controls.js";
import { bytesOf, save } from "form/files.js";
import { during, query, redraw } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const SHOWN_MS = 2500;

let notice = null; // the key of what is said after a copy

export function paragraph(view) {
  if (!view.paragraph) return null;
  const buttons = [
    button(t("copy_paragraph"), (event) => copyText(view.paragraph, event.target)),
    button(t("copy_figure"), copyFigure),
  ];
  return h(
    "div.paragraph.stack.tight",
    {},
    h("p", {}, view.paragraph),
    h("div.row", {}, buttons, h("span.soft.small", { role: "status" }, notice && t(notice))),
  );
}

// A browser may keep its clipboard from us. The text is then selected, and the figure downloaded.
async function copyText(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch {
    getSelection().selectAllChildren(pressed.closest(".paragraph").firstChild);
    tell("copy_by_hand");
  }
}

async function copyFigure() {
  const file = during(query("figure"));
  const picture = file.then(({ content }) => new Blob([bytesOf(content)], { type: "image/png" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    tell("copied");
  } catch {
    save(await file);
    tell("figure_saved");
  }
}

function tell(key) {
  notice = key;
  redraw();
  setTimeout(() => {
    notice = null;
    redraw();
  }, SHOWN_MS);
}
