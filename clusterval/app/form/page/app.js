// The frame round the four steps.
import { accountLine, openCases } from "form/account.js";
import { casesStep } from "form/cases.js";
import { clustersStep } from "form/clusters.js";
import { button, errorNotice, progressOf } from "form/controls.js";
import { fileStep, openDropped } from "form/file.js";
import { noteStep, onBackOrForward } from "form/history.js";
import { inNotebook, isSilent, line } from "form/line.js";
import { reportStep } from "form/report.js";
import { begin, cancel, redraw, send, state, ui } from "form/store.js";
import { tableError, variablesStep } from "form/variables.js";
import { given, t } from "form/words.js";
import { h, patch } from "scripts/dom.js";

const STEPS = { file: fileStep, variables: variablesStep, clusters: clustersStep, report: reportStep };
const NAMES = Object.keys(STEPS);
const SCREENS = { ...STEPS, cases: casesStep }; // the cases are within reach from every step

// The cases stand in for the step from which they were opened.
const stepInHand = () => (state.step === "cases" ? (ui.cameFrom ?? "variables") : state.step);

async function go(step) {
  if (ui.pending && state.step === "clusters") cancel();
  if (ui.checks === "stopped") ui.checks = "idle";
  noteStep(step); // at once, so that Back during a long run leads to the step before it
  await send("look", { step });
  document.querySelector("main").focus();
}

const isOpen = () => state.file && !state.saved && !ui.isChoosing;
const isBlocked = (place) => !isOpen() || (place > NAMES.indexOf(stepInHand()) && Boolean(blocker()));
const blocker = () =>
  state.view?.error ?? state.view?.name_error ?? state.view?.untold ?? state.view?.log?.questions?.[0];

function goInHistory({ step, cameFrom }) {
  const isCases = step === "cases";
  if (!state || (step !== "file" && isBlocked(isCases ? 0 : NAMES.indexOf(step)))) return false;
  if (ui.pending) cancel();
  if (isCases) ui.cameFrom = cameFrom;
  go(step);
  return true;
}

function header() {
  const other = state.lang === "ko" ? "en" : "ko";
  const steps = NAMES.map((step, place) =>
    button([h("b", { "aria-hidden": true }, place + 1), t(`step_${step}`)], () => go(step), {
      disabled: place > 0 && isBlocked(place),
      "aria-current": step === state.step ? "step" : null,
    }),
  );
  return h(
    "header",
    {},
    h("div.brand", {}, h("strong", {}, "clusterval"), h("span.soft.cut", {}, state.file)),
    h("nav", { "aria-label": t("steps") }, steps),
    h(
      "div.row",
      {},
      state.accounts &&
        isOpen() &&
        button(["▦ ", t("cases")], () => openCases(), {
          "aria-label": t("cases"),
          "aria-pressed": state.step === "cases",
        }),
      button(t("other_language"), () => send("look", { lang: other }), { class: "quiet", lang: other }),
    ),
  );
}

function footer() {
  const isCases = state.step === "cases";
  const place = NAMES.indexOf(stepInHand());
  const next = !isCases && isOpen() && NAMES[place + 1];
  const back = isCases ? stepInHand() : NAMES[place - 1];
  return h(
    "footer",
    {},
    back && button(t("back"), () => go(back), { class: isCases && "primary" }),
    h("div.grow.stack.tight", { role: "status" }, problem(), isOpen() ? accountLine() : privacy()),
    state.can_undo && isOpen() && button(t("undo"), () => send("undo"), { class: "quiet" }),
    next &&
      button(t(next === "clusters" && state.options.labels ? "to_judge" : `to_${next}`), () => go(next), {
        class: "primary",
        disabled: isBlocked(place + 1),
      }),
  );
}

const privacy = () => given.hasCourse && h("span.soft", {}, t("private"));

function problem() {
  const isShownElsewhere = ["assign_range", "log_dates_order"].includes(state.refusal?.code);
  const refusal = trouble() || (!isShownElsewhere && state.refusal);
  return errorNotice(refusal) || (state.step === "variables" && tableError());
}

function trouble() {
  return (line.isLost || isSilent()) && { text: t(inNotebook ? "silent" : "lost") };
}

function waiting() {
  const bar = progressOf(ui.progress.main ?? ui.progress.checks, t(state ? "working" : "opening"));
  return h("div.card.stack.waiting", { role: "status" }, errorNotice(trouble()) || [bar, button(t("cancel"), cancel)]);
}

function remarks() {
  const dismiss = () => {
    ui.hasReadRemark = true;
    redraw();
  };
  const remark = state.remark && !ui.hasReadRemark && [h("span.grow", {}, state.remark), button(t("accept"), dismiss)];
  const content = remark || (state.is_kept === false && t("not_kept"));
  return h("div", {}, content && h("p.notice.row.remark", { role: "alert" }, content));
}

function draw() {
  if (!state) return patch(document.body, [waiting()]);
  document.documentElement.lang = state.lang;
  if (!ui.pending) noteStep(state.step);
  const about = { key: state.step, tabindex: -1, "aria-busy": ui.isSlow, "aria-label": t(`step_${state.step}`) };
  const app = h(
    "div.app",
    { class: ui.isDragging && "dragging" },
    header(),
    remarks(),
    h("main", about, SCREENS[state.step](state.view)),
    ui.isSlow && waiting(),
    footer(),
  );
  patch(document.body, [app]);
}

// A file dropped on a later step is ignored, rather than opened by the browser in place of the form.
function drag(event) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  ui.isDragging = event.type === "dragover";
  if (event.type === "drop" && state?.step === "file") openDropped([...event.dataTransfer.files]);
  redraw();
}

document.addEventListener("redraw", draw);
onBackOrForward(goInHistory);
for (const type of ["dragover", "dragleave", "drop"]) document.addEventListener(type, drag);
const lang = new URLSearchParams(location.search).get("lang") ?? "";
if (location.search) history.replaceState(null, "", location.pathname); // the token has become a cookie
begin(lang);
