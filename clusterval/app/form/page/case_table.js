// One page of cases. A tick keeps a row in, a heading sorts, and a value opens the cells that made it.

import { button } from "form/controls.js";
import { cases } from "form/listing.js";
import { showOrigin } from "form/origin.js";
import { send } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// `list` changes the listing.
export function caseTable(page, list) {
  const headings = page.columns.map((column) => heading(column, page.listing, list));
  const head = h("tr", {}, h("th", {}, tickAll(page)), headings);
  const rows = page.rows.map((own, place) => row(own, place, page));
  const table = h("table", { onkeydown: moveByKey }, h("thead", {}, head), h("tbody", {}, rows));
  return h("div.sheet", { role: "group", "aria-label": t("cases") }, table);
}

function heading({ name, title, kind }, listing, list) {
  if (kind === "line") return h("th.cut", { title }, title);
  const order = listing.sort === name && (listing.descending ? "descending" : "ascending");
  const next = order === "descending" ? { sort: null, descending: false } : { sort: name, descending: Boolean(order) };
  const label = [h("span.cut", {}, title), { ascending: "▲", descending: "▼" }[order]];
  const about = { title: kind === "name" ? title : `${title} (${t(`role_${kind}`)})`, tabindex: -1 };
  return h(
    "th",
    { class: kind, "aria-sort": order || null },
    button(label, () => list(next), about),
  );
}

const tick = (page, first, last, is_in) => send("tick_cases", { listing: page.listing, first, last, is_in });

// It acts on every row that was found, on this page or not.
function tickAll(page) {
  const about = {
    "aria-label": t("tick_found", { n: page.down.count }),
    title: t("tick_found", { n: page.down.count }),
  };
  const checked = page.rows.every((own) => own.is_in);
  const onchange = () => tick(page, 0, page.down.count - 1, !checked);
  const disabled = !page.rows.some((own) => own.has_tick);
  return h("label.tick", {}, h("input", { type: "checkbox", checked, onchange, disabled, ...about }), t("row_heading"));
}

function row(own, place, page) {
  const index = page.down.start + place;
  const onclick = (event) => {
    const anchor = event.shiftKey ? (cases.anchor ?? index) : index;
    cases.anchor = index;
    own.is_in = event.target.checked; // so that the tick does not spring back while Python answers
    tick(page, Math.min(anchor, index), Math.max(anchor, index), own.is_in);
  };
  const about = { "aria-label": t("row", { n: own.line }), tabindex: place ? -1 : 0, "aria-disabled": !own.has_tick };
  const box = h("input", {
    type: "checkbox",
    checked: own.is_in,
    onclick: own.has_tick ? onclick : () => false,
    ...about,
  });
  const opening = h("label.tick", {}, box, own.line, own.note && h("span.badge.doubtful", {}, own.note));
  const cells = own.cells.map((text, at) => cell(text, page.columns[at], own));
  return h("tr", { class: own.note && "unused" }, h("th", {}, opening), cells);
}

function cell(text, column, own) {
  const isNumber = text !== "" && !Number.isNaN(Number(text));
  const isOpen = cases.origin?.position === own.position && cases.origin.name === column.name;
  const isTraced = column.kind === "variable" || column.kind === "outcome";
  return h(
    "td.cut",
    {
      class: [
        isNumber && "number",
        isTraced && "traced",
        isOpen && "open",
        !text && column.kind === "variable" && "blank",
      ]
        .filter(Boolean)
        .join(" "),
      title: text.length > 30 ? text : null,
      tabindex: -1,
      onclick: isTraced ? () => showOrigin(own, column) : null,
    },
    text,
  );
}

// Tab stops once in the table, and the arrow keys go everywhere in it.
function moveByKey(event) {
  const here = event.target.closest("td, th");
  if (event.key === "Enter" && here === event.target) return here.click();
  const [down, right] = ARROWS[event.key] ?? [];
  const there = event.currentTarget.rows[here.parentElement.rowIndex + down]?.cells[here.cellIndex + right];
  if (!there) return;
  event.preventDefault();
  (there.querySelector("input, button") ?? there).focus();
}
