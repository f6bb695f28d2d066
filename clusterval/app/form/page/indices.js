// The indices that a user may add to the table of candidates, and so to the report.
import { tick } from "form/controls.js";
import { send, state } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

export const added = () =>
  String(state.options.add ?? "")
    .split(",")
    .filter(Boolean);

export function moreIndices() {
  const toggle = (name, isIn) => {
    const others = added().filter((own) => own !== name);
    send("change", { add: [...others, ...(isIn ? [name] : [])].join() || null });
  };
  const ticks = given.choices.index.map((name) =>
    tick(t(`index_${name}`), added().includes(name), (isIn) => toggle(name, isIn)),
  );
  return h("div.row.small", {}, h("span.soft", {}, t("more_indices")), ticks);
}
