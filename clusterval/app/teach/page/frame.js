// The frame round the teacher's four steps.
import { button, errorNotice, progressOf } from "form/controls.js";
import { line } from "form/line.js";
import { begin, cancel, redraw, send, state, ui } from "form/store.js";
import { t } from "form/words.js";
import { h, patch } from "scripts/dom.js";
import { collectStep, handIn } from "teach/collect.js";
import { droppedFiles } from "teach/dropping.js";
import { marksStep, workbookButton } from "teach/marks.js";
import { presentStep } from "teach/present.js";
import { makeButton, openListOrKey, sheetsStep } from "teach/sheets.js";

const STEPS = { present: presentStep, sheets: sheetsStep, collect: collectStep, marks: marksStep };
const NAMES = Object.keys(STEPS);
const needsClass = (step) => ["collect", "marks"].includes(step) && !state.place.desk;

async function go(step) {
  await send("look", { step });
  document.querySelector("main").focus();
}

function header() {
  const other = state.lang === "ko" ? "en" : "ko";
  const steps = NAMES.map((step, place) =>
    button([h("b", { "aria-hidden": true }, place + 1), t(`step_${step}`)], () => go(step), {
      disabled: needsClass(step),
      "aria-current": step === state.step ? "step" : null,
    }),
  );
  return h(
    "header",
    {},
    h("div.brand", {}, h("strong", {}, "clusterval"), h("span.soft.cut", {}, t("start_teach"))),
    h("nav", { "aria-label": t("steps") }, steps),
    button(t("other_language"), () => send("look", { lang: other }), { class: "quiet", lang: other }),
  );
}

function onward() {
  if (state.step === "sheets" && state.saved) return makeButton(state.view);
  if (state.step === "marks") return workbookButton();
  const next = NAMES[NAMES.indexOf(state.step) + 1];
  const click = (event) => event.detail > 1 || go(next); // it takes the place of the button that was clicked first
  return button(t(`to_${next}`), click, { class: "primary", disabled: needsClass(next) });
}

function footer() {
  const problem = errorNotice(line.isLost ? { text: t("lost") } : state.refusal);
  return h("footer", {}, h("div.grow", { role: "status" }, problem || h("span.soft", {}, t("private"))), onward());
}

function waiting() {
  const { main } = ui.progress;
  return h(
    "div.card.stack.waiting",
    { role: "status" },
    progressOf(main, t("working")),
    main && button(t("cancel"), cancel),
  );
}

function draw() {
  if (!state) return patch(document.body, [h("p.opening", { role: "status" }, t(line.isLost ? "lost" : "opening"))]);
  document.documentElement.lang = state.lang;
  const about = { key: state.step, tabindex: -1, "aria-label": t(`step_${state.step}`) };
  const main = h("main", about, STEPS[state.step](state.view));
  const app = h(
    "div.app",
    { class: ui.isDragging && "dragging" },
    header(),
    h("div", {}),
    main,
    ui.isSlow && waiting(),
    footer(),
  );
  patch(document.body, [app]);
}

async function drag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  ui.isDragging = event.type === "dragover";
  redraw();
  if (event.type !== "drop" || !state) return;
  const files = await droppedFiles(event.dataTransfer);
  const isForClass = ["collect", "marks"].includes(state.step) && state.place.desk;
  if (files.length) (isForClass ? handIn : openListOrKey)(files);
}

document.addEventListener("redraw", draw);
for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, drag);
const lang = new URLSearchParams(location.search).get("lang") ?? "";
if (location.search) history.replaceState(null, "", location.pathname); // the token has become a cookie
begin(lang, { outdatesWork: false });
