// The card for logs in step 1: which column is which part, and one customer worked out from their lines.
import { button, field, hint, select, tick } from "form/controls.js";
import { send, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const NONE = "none";
const PRODUCT = "\u0001product"; // a value that no real heading can have
const NO_MONEY = { amount: null, price: null, quantity: null };
const NO_PARTS = { date: null, dates: null, order: null, refund: null, ...NO_MONEY };

const change = (options) => send("change", options);
const chooseCustomer = (column) => change({ ...NO_PARTS, by: column || null });
const named = (columns) => columns.map((column) => [column, column]);

// `view` is absent if the file cannot be read with these options.
export function logCard(view) {
  if (view?.parts) return parts(view);
  if (!view && !state.options.by) return null;
  const units = [["", t("by_none")], ...(view?.columns ?? []).map((column) => [column, t("by_column", { column })])];
  return h(
    "section.card.stack.log",
    {},
    view?.offers?.map(offer),
    h(
      "div.row.fields",
      {},
      field(t("option_by"), select(state.options.by ?? "", units, chooseCustomer)),
      h("p.soft.small.grow.wide", {}, t(view?.earlier ? "log_earlier" : "by_about")),
    ),
  );
}

function offer(column) {
  const accept = button(t("by_column", { column }), () => chooseCustomer(column));
  return h("p.notice.row", {}, h("span.grow.wide", {}, t("by_offer", { column })), accept);
}

function parts(view) {
  return h(
    "section.card.stack.log",
    {},
    h(
      "div.row",
      {},
      h("h2.grow.wide", {}, t("by_column", { column: view.parts.customer })),
      button(t("log_not"), () => chooseCustomer(null), { class: "quiet" }),
    ),
    h("div.parts", {}, menus(view)),
    view.questions.map((question) => asked(question, view.parts)),
    view.doubts.map(doubt),
    view.guests.map((own) => guest(own, view.parts.customer)),
    h("div.stack.tight", { "aria-live": "polite" }, view.span && h("p", {}, view.span), account(view.account)),
    view.kinds.length > 0 && h("div.stack.tight", {}, hint(t("log_kinds")), view.kinds.map(kinds)),
    view.worked && worked(view.worked),
  );
}

function menus(view) {
  const { customer, date, dates, order, amount, price, quantity, refund } = view.parts;
  const isProduct = Boolean(price || quantity);
  const menu = (part, value, choices, choose, about = part) => {
    const isOpen = view.questions.some((question) => question.part === about);
    const control = select(value, choices, choose, { "aria-invalid": isOpen });
    return h("div.part", { key: part }, field(t(`option_${part}`), control), hint(t(`log_about_${part}`)));
  };
  const orNone = (columns) => [[NONE, t("log_none")], ...named(columns)];
  const orders = ["ymd", "mdy", "dmy"].map((own) => [own, t(`log_${own}`)]);
  const moneys = [...orNone(view.numbers), ...(view.factors.price ? [[PRODUCT, t("log_product")]] : [])];
  const chooseMoney = (value) => change({ ...NO_MONEY, ...(value === PRODUCT ? view.factors : { amount: value }) });
  const factor = (part) => {
    const choose = (value) => change({ amount: null, price: price || null, quantity: quantity || null, [part]: value });
    return menu(part, view.parts[part], named(view.numbers), choose, "amount");
  };
  return [
    menu("customer", customer, named(view.columns), chooseCustomer),
    menu("date", date || NONE, orNone(view.columns), (value) => change({ date: value, dates: null })),
    dates && menu("dates", dates, orders, (value) => change({ dates: value })),
    menu("order", order || NONE, orNone(view.columns), (value) => change({ order: value })),
    menu("amount", isProduct ? PRODUCT : amount || NONE, moneys, chooseMoney),
    isProduct && [factor("price"), factor("quantity")],
    (refund || state.options.refund) &&
      menu("refund", refund || NONE, orNone(view.numbers), (value) => change({ refund: value })),
  ];
}

function continued({ text, about }) {
  const answers = [
    button(t("log_goes_on"), () => change({ fill_down: about.columns })),
    button(t("log_stands_alone"), () => change({ fill_down: NONE })),
  ];
  return h("p.notice.row", { role: "alert" }, h("span.grow.wide", {}, text), answers);
}

// Choosing what a menu already shows changes nothing, so our suggestion needs a button.
function asked(question, parts) {
  if (question.part === "lines") return undone(question);
  if (question.part === "continued") return continued(question);
  const isProduct = question.part === "amount" && parts.price && parts.quantity;
  const value = parts[question.part] || NONE;
  const options = isProduct ? { price: parts.price, quantity: parts.quantity } : { [question.part]: value };
  let shown = isProduct ? `${parts.price} × ${parts.quantity}` : parts[question.part];
  if (question.part === "dates") shown = t(`log_${parts.dates}`);
  const label = shown ? t("log_confirm", { choice: shown }) : t("log_without");
  const confirm = question.can_confirm && button(label, () => change(options));
  const without = question.part === "refund" && button(t("log_without"), () => change({ refund: NONE }));
  return h("p.notice.row", { role: "alert" }, h("span.grow.wide", {}, question.text), confirm, without);
}

function undone({ text, about }) {
  const leaveOut = () => send("count_lines", { column: about.column, left_out: about.words });
  const answers = [
    button(t("log_undone_out"), leaveOut),
    button(t("log_undone_in"), () => send("keep_lines", { column: about.column, words: about.words })),
  ];
  return h("p.notice.row", { role: "alert" }, h("span.grow.wide", {}, text), answers);
}

function kinds({ column, values }) {
  const toggle = (own) => (isIn) => {
    const leftOut = values.filter((kind) => (kind === own ? !isIn : !kind.is_in));
    send("count_lines", { column, left_out: leftOut.map((kind) => kind.value) });
  };
  const ticks = values.map((own) => tick(own.text, own.is_in, toggle(own)));
  return h("div.row.ticks.small", { role: "group", "aria-label": column }, h("strong", {}, column), ticks);
}

function doubt({ text, rows }) {
  const keep = () => change({ keep_rows: [state.options.keep_rows, ...rows].filter(Boolean).join() });
  return h("p.notice.row", {}, h("span.grow.wide", {}, text), rows.length > 0 && button(t("log_keep_dates"), keep));
}

function guest(own, column) {
  const decide = (isNobody) => {
    const missing = isNobody ? [...own.other_missing, own.name] : own.other_missing;
    send("edit", { edits: { [column]: { missing } } });
  };
  return h("div.notice.row", {}, h("span.grow.wide", {}, own.text), tick(t("log_nobody"), own.is_nobody, decide));
}

const account = (lines) =>
  h(
    "ul.lines",
    {},
    lines.map((line) => h("li", {}, line)),
  );

function worked({ title, header, rows, steps }) {
  const headings = header.map((name) => h("th.cut", { scope: "col" }, name));
  const lines = rows.map(([row, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, row),
      cells.map((cell) => h("td.cut", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
  return h(
    "div.stack.tight.worked-customer",
    {},
    h("h3", {}, title),
    h("div.working", {}, h("div.sheet", { tabindex: 0, role: "group", "aria-label": title }, table), account(steps)),
  );
}
