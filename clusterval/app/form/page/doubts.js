// Our doubts, each with our suggestion to accept and the other answer beside it.
import { openCases } from "form/account.js";
import { button } from "form/controls.js";
import { choose, edit, linesOf } from "form/selection.js";
import { send } from "form/store.js";
import { listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

const clusterOn = ["answer_cluster", (lines) => edit(lines, { role: "variable" })];
const leaveOut = ["answer_leave", (lines) => edit(lines, { role: "ignore" })];
const keepValues = ["answer_real", (lines) => edit(lines, { missing: [] })];
const withoutDashes = (line) => ({ values: line.values.filter(([, words]) => words !== "-") });
const OTHER_ANSWERS = {
  small: ["answer_codes", (lines) => edit(lines, { role: "outcome", type: "category" })],
  code: ["answer_amounts", (lines) => edit(lines, { role: "variable", type: "number" })],
  doubtful: leaveOut,
  hidden_column: leaveOut,
  total_column: leaveOut,
  like_labels: ["answer_judge", (lines) => send("judge", { labels: lines.map((line) => line.column) })],
  bookkeeping: clusterOn,
  copy: clusterOn,
  many_codes: clusterOn,
  blank_column: clusterOn,
  far_value: keepValues,
  bare_number: keepValues,
  no_answer: keepValues,
  blank_zero: ["answer_blank", (lines) => edit(lines, { blank: "" })],
  dash_zero: ["answer_blank", (lines) => edit(lines, withoutDashes)],
  blank_scales: ["answer_items", (lines) => edit(lines, { scale: "" })],
  gower: ["answer_amounts", (lines) => edit(lines, { type: "number" })],
  order: ["answer_order", (lines) => choose(lines, [])],
  common_value: ["answer_look", choose],
  reversal: ["answer_look", choose],
  many_words: ["answer_look", choose],
};

export function doubts(view) {
  const all = button(t("accept_all"), () => send("accept", { doubts: view.doubts }), { class: "quiet" });
  const title = h(
    "div.row",
    {},
    h("h2.grow", {}, t("doubts", { n: view.doubts.length })),
    view.doubts.length > 1 && all,
  );
  return view.doubts.length > 0 && h("section.card.doubts", {}, title, view.doubts.map(doubt));
}

function doubt(own) {
  const lines = linesOf(own.columns);
  const [label, answer] = OTHER_ANSWERS[own.code] ?? [];
  const names = button(listed(lines.map((line) => line.column)), () => choose(lines), {
    class: "quiet columns cut",
    title: t("show"),
  });
  return h(
    "div.doubt.row",
    {},
    h("div.grow", {}, names, h("p.small", {}, own.text)),
    own.rows.map((row) => button(t("answer_case", { row }), () => openCases({ line: row }), { class: "quiet" })),
    label && button(t(label), () => answer(lines)),
    button(t("accept"), () => send("accept", { doubts: [own] })),
  );
}
