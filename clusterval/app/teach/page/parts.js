// What several steps share.
import { errorNotice, field, select } from "form/controls.js";
import { refuse, save } from "form/files.js";
import { during, query, redraw, send, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

// Ask for something that changes nothing. A refusal is shown at the foot of the page, and gives {}.
export async function fetched(action, fields) {
  state.refusal = null;
  redraw();
  const reply = await during(query(action, fields));
  return reply.error ? refuse(reply.error.text) : reply;
}

export const download = async (kind) => save(await fetched("download", { kind }));

export function classChooser() {
  const names = state.classes.map((name) => [name, name]);
  return field(
    t("class"),
    select(state.class_name, names, (name) => send("look", { class_name: name })),
  );
}

// A step's page for the class in hand, or for why it cannot be shown.
export function classPage(view, title, body) {
  if (!state.class_name) return h("p.soft", {}, t("no_class"));
  const top = h("div.row.fields", {}, h("h1.grow.wide", {}, title), classChooser());
  const warnings = view.warnings?.map((text) => errorNotice({ text }));
  return h(
    "div.page.stack",
    { key: state.class_name },
    top,
    h("div.stack.tight.warnings", {}, warnings),
    errorNotice(view.error) || body(view),
  );
}
