// New rows, given the clusters of this report or of a saved one.
import { button, errorNotice } from "form/controls.js";
import { pick, save, upload } from "form/files.js";
import { redraw, state, whenChanged } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

let assigning = null; // the last request
let assigned = null; // the notes on its result
whenChanged("step", () => {
  assigned = null;
});

// `answers` are what the user has said to the refusals of these same files.
async function assign(files, answers = {}) {
  assigning = { files, answers };
  assigned = null;
  const kind = /\.z?sav$/i.test(files[0].name) ? "sav" : "xlsx";
  const reply = await upload(files, "assign", { kind, yes: false, ...answers });
  save(reply);
  assigned = reply.notes && { notes: reply.notes, warns: reply.warns };
  redraw();
}

export const assignButton = () => button(t("assign_button"), () => pick(assign));

export function assignment() {
  const again = (label, answer) => button(label, () => assign(assigning.files, { ...assigning.answers, ...answer }));
  if (state.refusal?.code === "assign_range")
    return errorNotice(state.refusal, again(t("assign_anyway"), { yes: true }));
  if (state.refusal?.code === "log_dates_order") {
    const orders = ["ymd", "mdy", "dmy"].map((dates) => [again(t(`log_${dates}`), { dates }), " "]);
    return errorNotice(state.refusal, orders);
  }
  if (!assigned) return null;
  return h("p.notice", { role: "status", class: !assigned.warns && "done" }, assigned.notes.join(" "));
}
