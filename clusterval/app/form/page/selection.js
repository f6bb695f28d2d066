// Which lines of step 2 are shown and selected, and edits to them.
import { redraw, send, state, whenChanged } from "form/store.js";

const [MIN_TEXTS, MIN_SHARED_WORDS] = [10, 4];
export const FILTERS = {
  all: () => true,
  variable: (line) => isClustered(line),
  outcome: (line) => line.role === "outcome",
  ignore: (line) => !isClustered(line) && line.role !== "outcome",
};

export const selection = {
  columns: [],
  search: "",
  filter: "all",
  anchor: null, // the column last clicked
  order: null, // the codes of the values, while the user puts them in order
  isScaleMade: false, // of these columns
};
whenChanged("session", () => Object.assign(selection, { columns: [], search: "", filter: "all" }));

export const isClustered = (line) => line.role === "variable" || line.role === "text";
export const linesOf = (columns) => state.view.lines.filter((line) => columns.includes(line.column));
export const itemsOf = (scale) => state.view.lines.filter((line) => line.scale === scale);

export function shownLines() {
  const words = selection.search.trim().toLowerCase();
  const matches = (line) => `${line.column} ${line.label} ${line.scale}`.toLowerCase().includes(words);
  return state.view.lines.filter((line) => matches(line) && FILTERS[selection.filter](line));
}

export function choose(lines, order = null) {
  Object.assign(selection, { columns: lines.map((line) => line.column), order, isScaleMade: false });
  redraw();
}

// As in a list of files: Shift takes the run from the last click, and Ctrl, or a tick, adds one line.
export function click(line, event, adds = event.ctrlKey || event.metaKey) {
  const shown = shownLines();
  const kept = selection.isScaleMade ? [] : linesOf(selection.columns); // after a scale is made, ticks begin the next one
  const ends = [shown.indexOf(line), shown.findIndex((other) => other.column === selection.anchor)];
  selection.anchor = line.column;
  if (event.shiftKey && ends[1] >= 0) {
    choose([...new Set([...kept, ...shown.slice(Math.min(...ends), Math.max(...ends) + 1)])]);
  } else if (adds && selection.columns.includes(line.column))
    choose(linesOf(selection.columns).filter((other) => other !== line));
  else choose(adds ? [...kept, line] : [line]);
}

// `cells` are cells of the codebook, or a function from a line to them.
export function edit(lines, cells, options = {}) {
  const edits = lines.map((line) => [line.column, typeof cells === "function" ? cells(line) : cells]);
  return send("edit", { edits: Object.fromEntries(edits), options });
}

// The items of a scale share one role, and texts are clustered alone or not at all.
export function setRole(lines, role) {
  if (role === "text") {
    const stepAside = (line) => ({ role: line.role === "text" ? "ignore" : "outcome" });
    const all = [...state.view.lines.filter(isClustered), ...lines];
    return edit(all, (line) => (lines.includes(line) ? { role } : stepAside(line)));
  }
  const scales = new Set(role === "variable" || role === "outcome" ? lines.map((line) => line.scale) : []);
  const all = state.view.lines.filter((line) => lines.includes(line) || (line.scale && scales.has(line.scale)));
  const printed = state.view.printed.filter((column) => !all.some((line) => line.column === column));
  const options = role !== "id" &&
    printed.length < state.view.printed.length && { id: printed.length ? printed : null };
  return edit(all, scales.size ? { role } : { role, scale: "", reverse: false }, options || {});
}

export function rolesFor(lines) {
  const [{ role, tally }] = lines;
  const mayBeTexts =
    lines.length === 1 && (role === "text" || tally.filter((value) => value.is_word).length >= MIN_TEXTS);
  return ["variable", "outcome", "ignore", "id", ...(mayBeTexts ? ["text"] : [])];
}

// The questions of a grid all open alike, and what tells them apart comes last.
export function ownWords(line, field) {
  const { lines } = state.view;
  const place = lines.indexOf(line);
  const words = line[field].split(" ");
  const sharedWith = (other) => {
    const others = other?.[field].split(" ") ?? [];
    return words.findIndex((word, at) => word !== others[at]);
  };
  const shared = [lines[place - 1], lines[place + 1]].map(sharedWith).filter((count) => count > MIN_SHARED_WORDS);
  return shared.length ? `… ${words.slice(Math.min(...shared)).join(" ")}` : line[field];
}
