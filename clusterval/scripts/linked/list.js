// The list of cases. Only the rows in sight are in the document, so thousands scroll at once.
import { hue, NOISE } from "linked/parts.js";
import { element } from "scripts/dom.js";

const SPARE = 2; // rows beyond each edge

export function listView(plot) {
  const { data, selection, say } = plot;
  const { cases } = data;
  const rowHeight = cases.text ? 62 : 28;
  const sheet = element("div.sheet");
  const box = element("div.list", { tabindex: 0, role: "listbox", "aria-multiselectable": true }, sheet);
  box.setAttribute("aria-label", say("list"));
  const orders = ["worst_first", "best_first"].map((key) => element("option", {}, say(key)));
  const order = element("select", { "aria-label": say("order"), onchange: draw }, orders);
  let listed = [];
  let shown = {}; // what the list was last made for

  function choose(position, event) {
    const from = listed.indexOf(selection.current);
    const passed = from < 0 ? [] : listed.slice(Math.min(from, position), Math.max(from, position) + 1);
    if (event.shiftKey) selection.pick(listed[position], [...selection.picked, ...passed]);
    else selection.pick(listed[position], event.ctrlKey || event.metaKey ? selection.picked : []);
  }

  box.onscroll = drawRows;
  box.onkeydown = (event) => {
    const at = listed.indexOf(selection.current);
    const page = Math.floor(box.clientHeight / rowHeight);
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity };
    if (!(event.key in moves) || !listed.length) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(listed.length - 1, at + moves[event.key])), event);
  };

  function row(position) {
    const place = listed[position];
    const cluster = cases.cluster[place];
    const about = {
      id: `case-${place}`,
      role: "option",
      "aria-selected": selection.picked.has(place),
      "aria-posinset": position + 1,
      "aria-setsize": listed.length,
      style: `top: ${position * rowHeight}px; height: ${rowHeight}px; --hue: ${hue(cluster)}`,
      onclick: (event) => choose(position, event),
    };
    return element(
      "div.case",
      about,
      element("span", {}, cases.name[place]),
      element("span.soft", {}, plot.title(cluster)),
      element(cases.s[place] < 0 ? "b.misplaced" : "b", {}, cases.printed[place]),
      cases.text && element("p", {}, cases.text[place]),
    );
  }

  function drawRows() {
    const first = Math.max(0, Math.floor(box.scrollTop / rowHeight) - SPARE);
    const inSight = Math.ceil(box.clientHeight / rowHeight);
    const count = Math.max(0, Math.min(inSight + 2 * SPARE, listed.length - first));
    sheet.replaceChildren(...Array.from({ length: count }, (_, step) => row(first + step)));
    box.setAttribute("aria-activedescendant", selection.current === null ? "" : `case-${selection.current}`);
  }

  function draw() {
    const { group, current } = selection;
    if (shown.group !== group || shown.order !== order.selectedIndex) {
      const sign = order.selectedIndex ? -1 : 1;
      const rank = (place) => (cases.cluster[place] === NOISE ? 2 : sign * cases.s[place]);
      listed = [...(group ?? selection.all)].sort((one, other) => rank(one) - rank(other));
      sheet.style.height = `${listed.length * rowHeight}px`;
      box.scrollTop = 0;
    }
    if (current !== null && current !== shown.current) {
      const top = listed.indexOf(current) * rowHeight;
      box.scrollTop = Math.max(top + rowHeight - box.clientHeight, Math.min(box.scrollTop, top));
    }
    shown = { group, current, order: order.selectedIndex };
    const count = selection.picked.size > 1 ? selection.picked.size : listed.length;
    const isAll = !group && selection.picked.size < 2;
    const status = say(isAll ? "all_listed" : "some_listed", { count, all: selection.all.length });
    if (counted.textContent !== status) counted.textContent = status;
    drawRows();
  }

  const counted = element("span.heading", { role: "status" });
  return { root: element("section", {}, element("div.tools", {}, counted, order), box), draw, box };
}
