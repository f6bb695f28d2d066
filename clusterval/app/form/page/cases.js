// The cases as they will be clustered. Python sorts and searches, and sends one page at a time.

import { byValue, conditions } from "form/by_value.js";
import { caseTable } from "form/case_table.js";
import { button, errorNotice, hint } from "form/controls.js";
import { cases } from "form/listing.js";
import { fetchOrigin, originPanel } from "form/origin.js";
import { query, redraw, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export function casesStep(view) {
  if (view.error) return errorNotice(view.error);
  fetchPage(cases);
  fetchOrigin(cases);
  const { page, origin, choosing } = cases;
  const main = h(
    "section.card.stack.tight.case-list",
    { "aria-busy": Boolean(cases.isFetching) },
    toolbar(),
    conditions(view),
    page?.rows ? [caseTable(page, list), pagers(page)] : errorNotice(page?.error),
  );
  return h("div.cases", {}, main, choosing ? byValue(view) : origin && originPanel(origin));
}

// One request at a time. Whatever was asked for meanwhile is fetched next.
async function fetchPage(cases) {
  const request = { listing: cases.listing, start: cases.start, column: cases.column };
  const wanted = JSON.stringify([state.place, request]);
  if (cases.isFetching || cases.fetched === wanted) return;
  cases.isFetching = true;
  const page = await query("cases", request);
  Object.assign(cases, { page: { ...page, listing: request.listing }, fetched: wanted, isFetching: false });
  redraw();
}

function list(changes) {
  Object.assign(cases, { listing: { ...cases.listing, ...changes }, start: 0, anchor: null });
  redraw();
}

function toolbar() {
  const { listing, choosing } = cases;
  const search = { type: "search", value: listing.search, placeholder: t("find_case"), "aria-label": t("find_case") };
  const toggle = () => {
    cases.choosing = choosing ? null : { ticked: [] };
    redraw();
  };
  return [
    h(
      "div.row",
      {},
      h("h1.grow.wide", {}, t(listing.of_lines ? "lines_title" : "cases_title")),
      !listing.of_lines && h("input", { ...search, oninput: (event) => list({ search: event.target.value }) }),
      button(t("by_value"), toggle, { "aria-pressed": Boolean(choosing) }),
    ),
    hint(t(listing.of_lines ? "lines_about" : "cases_about")),
  ];
}

function pagers({ down, across }) {
  return h(
    "div.row.pagers",
    {},
    down.count ? pager("start", down, "case") : hint(t("no_case")),
    across.count > across.size && pager("column", across, "column"),
  );
}

function pager(field, { start, size, count }, unit) {
  const last = Math.floor((count - 1) / size) * size;
  const move = (sign, key, to) => {
    const go = () => {
      cases[field] = to;
      redraw();
    };
    return button(sign, go, { "aria-label": t(`${key}_${unit}s`), disabled: to < 0 || to > last || to === start });
  };
  return h(
    "div.row",
    {},
    unit === "case" && move("⇤", "first", 0),
    move("←", "earlier", start - size),
    h("span", { role: "status" }, t(`${unit}s_shown`, { from: start + 1, to: Math.min(start + size, count), count })),
    move("→", "later", start + size),
    unit === "case" && move("⇥", "last", last),
  );
}
