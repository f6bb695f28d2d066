// Step 2: a line for each column.
import { button, errorNotice, hint, select } from "form/controls.js";
import { doubts } from "form/doubts.js";
import { judgeCard } from "form/judge.js";
import { panel } from "form/panel.js";
import { choose, click, FILTERS, ownWords, rolesFor, selection, setRole, shownLines } from "form/selection.js";
import { redraw, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

export function variablesStep(view) {
  if (!view.lines) return errorNotice(view.error);
  const [shown, selected] = [shownLines(), new Set(selection.columns)];
  const list = h(
    "section.card.columns-card",
    { "aria-label": t("step_variables") },
    toolbar(view, shown, selected),
    h(
      "div",
      { onkeydown: moveByKey },
      shown.map((own) => line(own, view, selected, own === tabStop(shown))),
    ),
    !shown.length && h("div", { style: "padding: 12px" }, hint(t("no_match"))),
  );
  return h("div.variables", {}, h("div.stack", {}, judgeCard(view), doubts(view), list), panel(view));
}

export function tableError() {
  const { error } = state.view;
  return errorNotice(error, error?.column && button(t("show"), () => show(error.column), { class: "quiet" }));
}

function show(column) {
  Object.assign(selection, { search: "", filter: "all" });
  choose([{ column }]);
  document.querySelector(".line.selected")?.scrollIntoView({ block: "center" });
}

function toolbar(view, shown, selected) {
  const isAll = shown.length > 0 && shown.every((own) => selected.has(own.column));
  const set = (changes) => {
    Object.assign(selection, changes);
    redraw();
  };
  const filters = Object.entries(FILTERS).map(([filter, test]) =>
    button(`${t(`filter_${filter}`)} ${view.lines.filter(test).length}`, () => set({ filter }), {
      "aria-pressed": selection.filter === filter,
    }),
  );
  const all = { type: "checkbox", checked: isAll, title: t("select_all"), "aria-label": t("select_all") };
  const search = { type: "search", value: selection.search, placeholder: t("search"), "aria-label": t("search") };
  return h(
    "div.toolbar.row",
    {},
    h("input", { ...all, onchange: () => choose(isAll ? [] : shown) }),
    h("input", { ...search, oninput: (event) => set({ search: event.target.value }) }),
    filters,
  );
}

// Tab stops at one line only, and the arrow keys go to the others.
const tabStop = (shown) => shown.find((own) => own.column === selection.anchor) ?? shown[0];

function moveByKey(event) {
  const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
  const next = step && event.target.localName !== "select" && event.target.closest(".line")[step];
  if (!next) return;
  event.preventDefault();
  const own = shownLines().find((other) => other.column === next.given.key);
  if (event.shiftKey || event.target.localName === "button") click(own, event, false);
  selection.anchor = own.column;
  redraw();
  next.querySelector(event.target.localName).focus();
}

function line(own, view, selected, isTabStop) {
  const tabindex = isTabStop ? 0 : -1;
  const onclick = (event) =>
    event.target.closest("select") || click(own, event, event.target.localName === "input" || undefined);
  const roles = rolesFor([own]).map((role) => [role, t(`role_${role}`)]);
  const title = [own.column, own.label].join(" ").trim();
  return h(
    "div.line",
    { key: own.column, class: `${own.role} ${selected.has(own.column) ? "selected" : ""}`, onclick },
    h("input", { type: "checkbox", checked: selected.has(own.column), "aria-label": own.column, tabindex }),
    h(
      "button.name.cut",
      { type: "button", title, tabindex },
      h("b", {}, ownWords(own, "title")),
      h("span.soft", {}, ownWords(own, "label") || view.combined?.[own.column]?.name || glimpse(own)),
    ),
    h(
      "span.notes",
      {},
      own.reverse && h("span.badge.doubtful", {}, t("reversed")),
      own.scale && h("span.badge.cut", {}, own.scale),
      !own.scale && own.blanks > 0 && h("span.soft.small.cut", {}, t("blanks", { n: own.blanks })),
    ),
    picture((view.combined?.[own.column] ?? own).bars),
    select(own.role, roles, (role) => setRole([own], role), {
      "aria-label": t("role_of", { column: own.column }),
      tabindex,
    }),
    view.error?.column === own.column && errorNotice(view.error),
  );
}

function glimpse({ tally, dashes, values: labels }) {
  const values = tally.filter((value) => !value.missing);
  const numbers = values.filter((value) => value.number).map((value) => Number(Number(value.number).toPrecision(9)));
  if (dashes && labels.some(([code, words]) => code === "0" && words === "-")) numbers.push(0);
  const words = values.slice(0, 4).map((value) => value.code.slice(0, 80));
  return numbers.length ? `${Math.min(...numbers)} ~ ${Math.max(...numbers)}` : words.join(" · ");
}

function picture(bars) {
  const [most, width] = [Math.max(1, ...bars), 70 / Math.max(bars.length, 5)];
  const shapes = bars.map(
    (count, place) => `M${place * width} 22v${count && -1 - (21 * count) / most}h${width - 1}V22z`,
  );
  return h(
    "svg",
    { viewBox: "0 0 70 22", preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { d: shapes.join("") }),
  );
}
