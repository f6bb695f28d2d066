// The form: its four steps, and the ways between them.

import { accountLine, openCases } from "form/account.js";
import { casesStep } from "form/cases.js";
import { allowChecks } from "form/checks.js";
import { clustersStep } from "form/clusters.js";
import { button, errorNotice, progressOf } from "form/controls.js";
import { fileStep, isChoosing, openDropped } from "form/file.js";
import { header, main, showStep, start } from "form/frame.js";
import { noteCameFrom, noteStep, onBackOrForward, stepInHand } from "form/history.js";
import { inNotebook, isSilent, line } from "form/line.js";
import { reportStep } from "form/report.js";
import { cancel, redraw, send, state, whenChanged, work } from "form/store.js";
import { tableError, variablesStep } from "form/variables.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

const STEPS = { file: fileStep, variables: variablesStep, clusters: clustersStep, report: reportStep };
const NAMES = Object.keys(STEPS);
const SCREENS = { ...STEPS, cases: casesStep }; // the cases are within reach from every step

let hasReadRemark = false;
whenChanged("session", () => {
  hasReadRemark = false;
});

function go(step) {
  if (work.pending && state.step === "clusters") cancel();
  allowChecks();
  noteStep(step); // at once, so that Back during a long run leads to the step before it
  showStep(step);
}

const isOpen = () => state.file && !state.saved && !isChoosing;
const isBlocked = (place) => !isOpen() || (place > NAMES.indexOf(stepInHand()) && Boolean(blocker()));
const blocker = () =>
  state.view?.error ?? state.view?.name_error ?? state.view?.untold ?? state.view?.log?.questions?.[0];

function goInHistory({ step, cameFrom }) {
  const isCases = step === "cases";
  if (!state || (step !== "file" && isBlocked(isCases ? 0 : NAMES.indexOf(step)))) return false;
  if (work.pending) cancel();
  if (isCases) noteCameFrom(cameFrom);
  go(step);
  return true;
}

function casesButton() {
  const about = { "aria-label": t("cases"), "aria-pressed": state.step === "cases" };
  return state.accounts && isOpen() && button(["▦ ", t("cases")], () => openCases(), about);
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
  const bar = progressOf(work.progress.main ?? work.progress.checks, t(state ? "working" : "opening"));
  return h("div.card.stack.waiting", { role: "status" }, errorNotice(trouble()) || [bar, button(t("cancel"), cancel)]);
}

function remarks() {
  const dismiss = () => {
    hasReadRemark = true;
    redraw();
  };
  const remark = state.remark && !hasReadRemark && [h("span.grow", {}, state.remark), button(t("accept"), dismiss)];
  const content = remark || (state.is_kept === false && t("not_kept"));
  return h("div", {}, content && h("p.notice.row.remark", { role: "alert" }, content));
}

function parts() {
  if (!work.pending) noteStep(state.step);
  const isDisabled = (_, place) => place > 0 && isBlocked(place);
  const top = header({ subtitle: state.file, steps: NAMES, go, isDisabled, tools: casesButton() });
  return [top, remarks(), main(SCREENS, work.isSlow), work.isSlow && waiting(), footer()];
}

const drop = ({ files }) => state.step === "file" && openDropped([...files]);

onBackOrForward(goInHistory);
start({ opening: waiting, parts, drop, outdatesWork: true });
