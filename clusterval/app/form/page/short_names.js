// Names that would print as "V19" or as a whole question, each with a box for a short one.
import { hint } from "form/controls.js";
import { send } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export function shortNames({ unclear }) {
  if (!unclear?.length) return null;
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = [...new FormData(event.target)].filter(([, label]) => label.trim());
    if (typed.length) send("edit", { edits: Object.fromEntries(typed.map(([column, label]) => [column, { label }])) });
  };
  const boxes = unclear.map(({ column, printed, full }) =>
    h(
      "label.field",
      { key: column },
      h("span", {}, full),
      h("input", { name: column, placeholder: printed, maxlength: 40, autocomplete: "off" }),
    ),
  );
  const form = h(
    "form.stack.tight",
    { onsubmit },
    hint(t("short_names_about")),
    boxes,
    h("button", {}, t("use_names")),
  );
  const summary = h("summary", {}, t("short_names", { n: unclear.length }));
  return h("details.notice", { open: unclear.length <= 6 }, summary, form);
}
