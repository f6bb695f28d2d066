// The frame that the form and the teacher's page share: a header with the steps, and files dropped anywhere.
import { button } from "form/controls.js";
import { begin, redraw, send, state } from "form/store.js";
import { t } from "form/words.js";
import { h, patch } from "scripts/dom.js";

let isDragging = false;

export async function showStep(step) {
  await send("look", { step });
  document.querySelector("main").focus();
}

// `tools` stand beside the button for the other language.
export function header({ subtitle, steps, go, isDisabled, tools }) {
  const other = state.lang === "ko" ? "en" : "ko";
  const buttons = steps.map((step, place) =>
    button([h("b", { "aria-hidden": true }, place + 1), t(`step_${step}`)], () => go(step), {
      disabled: isDisabled(step, place),
      "aria-current": step === state.step ? "step" : null,
    }),
  );
  const language = button(t("other_language"), () => send("look", { lang: other }), { class: "quiet", lang: other });
  return h(
    "header",
    {},
    h("div.brand", {}, h("strong", {}, "clusterval"), h("span.soft.cut", {}, subtitle)),
    h("nav", { "aria-label": t("steps") }, buttons),
    h("div.row", {}, tools, language),
  );
}

// `screens` hold a function for each step, which draws its view.
export function main(screens, isBusy) {
  const about = { key: state.step, tabindex: -1, "aria-busy": isBusy, "aria-label": t(`step_${state.step}`) };
  return h("main", about, screens[state.step](state.view));
}

// `opening` draws the page until Python first answers, and `parts` from then on. `drop` is given a DataTransfer.
export function start({ opening, parts, drop, outdatesWork }) {
  function draw() {
    if (!state) return patch(document.body, [opening()]);
    document.documentElement.lang = state.lang;
    patch(document.body, [h("div.app", { class: isDragging && "dragging" }, parts())]);
  }

  function drag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault(); // or the browser would open the file in place of the page
    isDragging = event.type === "dragover";
    if (event.type === "drop" && state) drop(event.dataTransfer);
    redraw();
  }

  document.addEventListener("redraw", draw);
  for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, drag);
  const lang = new URLSearchParams(location.search).get("lang");
  if (location.search) history.replaceState(null, "", location.pathname); // the token has become a cookie
  begin(lang, { outdatesWork });
}
