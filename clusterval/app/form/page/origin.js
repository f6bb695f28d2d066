// The cells that made one value.

import { button, errorNotice, hint } from "form/controls.js";
import { cases } from "form/listing.js";
import { query, redraw, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export function showOrigin({ position, line }, { name }) {
  Object.assign(cases, { traced: { position, line, name }, choosing: null });
  redraw();
}

// It is asked for again whenever the choices change, as by Undo. If the value is no longer there, the panel closes.
export async function fetchOrigin(cases) {
  const { traced } = cases;
  const wanted = JSON.stringify([state.place, traced]);
  if (cases.originWanted === wanted) return;
  cases.originWanted = wanted;
  if (!traced) return;
  const found = await query("origin", { position: traced.position, name: traced.name });
  if (cases.originWanted !== wanted) return;
  if (!found.error && found.line !== traced.line) cases.traced = null;
  cases.origin = cases.traced && { title: traced.name, line: traced.line, ...found };
  redraw();
}

function close() {
  Object.assign(cases, { traced: null, origin: null });
  redraw();
}

export function originPanel(origin) {
  const hasManyRows = origin.cells?.some((cell) => cell.line !== origin.line);
  const headings = [hasManyRows && "row_heading", "origin_column", "origin_written", "origin_value"];
  const rows = origin.cells?.map((cell) =>
    h(
      "tr",
      {},
      hasManyRows && h("td.soft", {}, cell.line),
      h("td", {}, cell.column),
      h("td", {}, cell.written),
      h("td", {}, h("strong", {}, cell.value || "–"), " ", h("span.soft", {}, cell.step)),
    ),
  );
  const head = h(
    "tr",
    {},
    headings.map((key) => key && h("th", {}, t(key))),
  );
  return h(
    "aside.card.stack.tight.origin",
    { role: "status" },
    h("div.row", {}, h("h2.grow", {}, `${origin.title} = ${origin.text || "–"}`), button(t("close"), close)),
    hint(t("row", { n: origin.line }), " · ", origin.how),
    errorNotice(origin.error) || h("table.small", {}, h("thead", {}, head), h("tbody", {}, rows)),
    origin.more > 0 && hint(t("origin_more", { n: origin.more })),
  );
}
