// The paragraph, and then the verdict and stability, are asked for one candidate at a time, while the user looks on.
import { button, progressOf } from "form/controls.js";
import { line } from "form/line.js";
import { afterEachAction, cancel, query, redraw, send, state, withProgress, work } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

let status = "idle"; // or "running", or "stopped"
let failure = null;

export const isUnfinished = (view) => view.paragraph === undefined || view.verdict === undefined;

export function allowChecks() {
  if (status === "stopped") status = "idle";
}

async function runChecks() {
  const view = state?.step === "clusters" && state.view;
  if (!view?.chosen || !isUnfinished(view) || status !== "idle" || work.pending || line.isLost) return;
  status = "running";
  redraw();
  const { error } = await withProgress(query(view.paragraph === undefined ? "baseline" : "check"));
  failure = error?.code === "cancelled" ? null : error;
  if (status === "running") status = failure ? "stopped" : "idle";
  if (state.step === "clusters" && !work.pending) send("look");
}

afterEachAction(runChecks);

function stop() {
  status = "stopped";
  cancel();
}

function again() {
  allowChecks();
  runChecks();
}

export function checking() {
  if (status === "stopped") {
    return h("div.row", {}, h("span.soft", {}, failure?.text ?? t("checks_stopped")), button(t("again"), again));
  }
  const bar = h("div.grow.soft.small", {}, t("checking"), " ", progressOf(work.progress.checks, t("working")));
  return h("div.row", {}, bar, button(t("cancel"), stop, { class: "quiet" }));
}
