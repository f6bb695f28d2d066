// Leave rows out by their value in a column, such as previews or those who did not consent.

import { button, errorNotice, field, hint, select, tick } from "form/controls.js";
import { cases } from "form/listing.js";
import { query, redraw, send } from "form/store.js";
import { listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

const shown = (value) => value || t("blank_cell");

export function conditions(view) {
  const chips = view.conditions.map(({ column, values }) =>
    h(
      "p.notice.row.small",
      {},
      h("span.grow", {}, t("left_out_where", { column, values: listed(values.map(shown)) })),
      button(t("take_back"), () => send("keep_where", { column }), { class: "quiet" }),
    ),
  );
  return h("div.stack.tight", {}, chips);
}

async function chooseColumn(column) {
  cases.choosing = { column, ticked: [], ...(column && (await query("column_values", { column }))) };
  redraw();
}

async function leaveOut() {
  const reply = await send("drop_where", { column: cases.choosing.column, values: cases.choosing.ticked });
  if (!reply.refusal) cases.choosing = null;
  redraw();
}

export function byValue(view) {
  const { choosing } = cases;
  const { column = "", values = [], ticked } = choosing;
  const ticks = values.map(({ value, label, count }) => {
    const text = [h("span.grow.cut", {}, shown(value), " ", label), h("span.soft", {}, count.toLocaleString("en"))];
    return tick(text, ticked.includes(value), (isTicked) => {
      choosing.ticked = isTicked ? [...ticked, value] : ticked.filter((other) => other !== value);
      redraw();
    });
  });
  const n = values.reduce((sum, { value, count }) => sum + (ticked.includes(value) ? count : 0), 0);
  const columns = [["", "–"], ...view.columns.map((name) => [name, name])];
  return h(
    "aside.card.stack.tight",
    {},
    h("h2", {}, t("by_value")),
    field(t("origin_column"), select(column, columns, chooseColumn)),
    errorNotice(choosing.error),
    h("div.stack.tight.value-ticks", {}, ticks),
    choosing.more > 0 && hint(t("more_values", { n: choosing.more })),
    button(t("leave_out_rows", { n }), leaveOut, { class: "primary", disabled: !n }),
  );
}
