import { send, state } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

export const hint = (...text) => h("p.soft.small", {}, text);

export const errorNotice = (error, ...more) => error && h("p.notice.error", { role: "alert" }, error.text, " ", more);

// `choices` are pairs of a value and its label.
export function select(value, choices, change, attributes = {}) {
  const all = choices.some(([own]) => own === value) ? choices : [...choices, [value, value]];
  const options = all.map(([own, label]) => h("option", { value: own }, label));
  return h("select", { value, onchange: (event) => change(event.target.value), ...attributes }, options);
}

export const input = (value, change, attributes = {}) =>
  h("input", { value, autocomplete: "off", onchange: (event) => change(event.target.value.trim()), ...attributes });

export function tick(label, checked, change, attributes = {}) {
  const box = h("input", { type: "checkbox", checked, onchange: (e) => change(e.target.checked), ...attributes });
  return h("label.tick", {}, box, label);
}

// A control for one of the command's options. Blank stands for its default.
export function option(name, choices, parse = String, attributes = {}) {
  const value = String(state.options[name] ?? "");
  const change = (text) => send("change", { [name]: text === "" ? null : parse(text) });
  return field(t(`option_${name}`), choices ? select(value, choices, change) : input(value, change, attributes));
}

// Where the course cannot be opened, the lesson is only named.
export function lesson(number, label = t("lesson", { n: number })) {
  const href = `${window.frameElement ? "/clusterval/" : ""}course/${state.lang}/${String(number).padStart(2, "0")}`;
  const title = t("lesson_about", { n: number });
  return given.hasCourse ? h("a", { href, title, target: "_blank" }, label) : h("span", { title }, label);
}

export function progressOf(progress, otherwise) {
  const [text, value, max] = progress ?? [otherwise];
  const bar = value
    ? h("progress", { key: "known", "aria-label": text, max, value })
    : h("progress", { "aria-label": text });
  return [h("span", {}, `${text}…`), bar];
}

// A box sends its text when it loses the focus. So before the page closes, blur any box that is being typed in.
let typedIn = null;
document.addEventListener("input", (event) => {
  typedIn = event.target;
});
document.addEventListener("change", () => {
  typedIn = null;
});
addEventListener("beforeunload", (event) => {
  if (!typedIn?.isConnected || typedIn !== document.activeElement || typedIn.type === "search") return;
  typedIn.blur();
  event.preventDefault();
});
