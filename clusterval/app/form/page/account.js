// The line that accounts for every row. Each count opens its rows.

import { button } from "form/controls.js";
import { showStep } from "form/frame.js";
import { noteCameFrom } from "form/history.js";
import { cases, newListing } from "form/listing.js";
import { redraw, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export function openCases(listing = {}) {
  newListing(listing);
  if (state.step === "cases") return redraw();
  noteCameFrom(state.step);
  return showStep("cases");
}

export function accountLine() {
  return h("div.account", { role: "group", "aria-label": t("account") }, (state.accounts ?? []).map(counts));
}

function counts({ of_lines, counts, loses_many }) {
  const listing = state.step === "cases" && cases.listing;
  const buttons = counts.map(({ reason, text }) =>
    button(text, () => openCases({ of_lines, reason }), {
      class: reason === "used" ? `used ${loses_many ? "few" : ""}` : null,
      "aria-pressed": listing ? listing.of_lines === of_lines && listing.reason === reason : null,
    }),
  );
  const [read, used, ...leftOut] = buttons;
  return h("div", {}, read, used, leftOut.length > 0 && h("span.soft.small.left", {}, t("left_out")), leftOut);
}
