// A cross-table of any two candidates. A cell opens its cases.
import { button, errorNotice, field, hint, select } from "form/controls.js";
import { openShared } from "form/inside.js";
import { query, redraw } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const NOISE = -1;
let shown = {}; // the views' key, the two candidates, and their table once it has come

async function cross(key, one, other) {
  const asked = { key, one, other, table: null };
  shown = asked;
  asked.table = await query("cross_table", { one, other });
  redraw();
}

export function crossing(view) {
  const names = view.candidates.filter((own) => own.scores).map((own) => [own.name, own.title]);
  const place = names.findIndex(([name]) => name === view.chosen);
  if (shown.key !== view.inside) cross(view.inside, view.chosen, (names[place + 1] ?? names[place - 1])[0]);
  const { key, one, other, table } = shown;
  const down = select(one, names, (name) => cross(key, name, other));
  const across = select(other, names, (name) => cross(key, one, name));
  return h(
    "details.crossing",
    { open: Boolean(view.judge) || null },
    h("summary", {}, t("cross_table")),
    h(
      "div.stack.tight",
      {},
      h("div.row.fields", {}, field(t("cross_rows"), down), field(t("cross_columns"), across)),
      errorNotice(table?.error),
      table?.counts && [h("div.sideways", {}, counts(table, view)), hint(t("cross_about", table))],
    ),
  );
}

function counts(table, view) {
  const { one, other } = shown;
  const filledRows = [...table.rows.keys()].filter((row) => table.counts[row].some(Boolean));
  const filledColumns = [...table.columns.keys()].filter((column) => table.counts.some((own) => own[column]));
  const title = (name, titles, at) => (name === view.chosen && view.clusters[at]?.name) || titles[at];
  const cluster = (titles, at) => (at === titles.length - 1 ? NOISE : at);
  const cell = (row, column) => {
    const count = table.counts[row][column];
    const open = () => openShared([one, cluster(table.rows, row)], [other, cluster(table.columns, column)]);
    return h("td", {}, count ? button(count.toLocaleString("en"), open, { class: "quiet" }) : h("span.soft", {}, "0"));
  };
  const headings = filledColumns.map((column) => h("th", { scope: "col" }, title(other, table.columns, column)));
  const rows = filledRows.map((row) => {
    const cells = filledColumns.map((column) => cell(row, column));
    return h("tr", {}, h("th", { scope: "row" }, title(one, table.rows, row)), cells);
  });
  return h("table", {}, h("thead", {}, h("tr", {}, h("td", {}), headings)), h("tbody", {}, rows));
}
