// The line that accounts for every row. Each count opens its rows.
import { button } from "form/controls.js";
import { redraw, send, state, ui } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export const EVERY_CASE = { of_lines: false, reason: null, search: "", sort: null, descending: false };

export function openCases(listing = {}) {
  ui.cases = { listing: { ...EVERY_CASE, ...listing }, start: 0, column: 0 };
  if (state.step === "cases") return redraw();
  ui.cameFrom = state.step;
  return send("look", { step: "cases" }).then(() => document.querySelector("main").focus());
}

export function accountLine() {
  return h("div.account", { role: "group", "aria-label": t("account") }, (state.accounts ?? []).map(counts));
}

function counts({ of_lines, counts, loses_many }) {
  const listing = state.step === "cases" && (ui.cases?.listing ?? EVERY_CASE);
  const buttons = counts.map(({ reason, text }) =>
    button(text, () => openCases({ of_lines, reason }), {
      class: reason === "used" ? `used ${loses_many ? "few" : ""}` : null,
      "aria-pressed": listing ? listing.of_lines === of_lines && listing.reason === reason : null,
    }),
  );
  const [read, used, ...leftOut] = buttons;
  return h("div", {}, read, used, leftOut.length > 0 && h("span.soft.small.left", {}, t("left_out")), leftOut);
}
