// `state` is what Python last said. `ui` is what only the screen cares about.
import { ask, inNotebook, line } from "form/line.js";

export let state = null;
const forNewFile = () => ({ selected: [], search: "", filter: "all", unwanted: [], cases: null });
export const ui = { ...forNewFile(), pending: 0, isSlow: false, progress: {}, checks: "idle" };
export const redraw = () => document.dispatchEvent(new Event("redraw"));

const POLL_MS = 350;
const HARMLESS = ["look", "begin", "download", "assign", "word", "choose", "accept"]; // others outdate work

// Every request names the file, the moment of its history, the step and the language that it is about.
let place = {};
let queue = Promise.resolve();
let isPolling = false;
let settings = {};

// A reload comes back to the same place. Each tab has its own session storage.
const remember = (own) => inNotebook || sessionStorage.setItem("place", JSON.stringify(own));

// With `outdatesWork`, a change cancels whatever is still being worked out.
export function begin(lang, given = { outdatesWork: true }) {
  settings = given;
  place = (!inNotebook && JSON.parse(sessionStorage.getItem("place"))) || {};
  if (lang) place.lang = lang;
  return send("begin", { resumes: inNotebook });
}

// Ask for something that changes nothing, about the choices on the screen.
export const query = (action, fields = {}) => ask({ ...fields, action, place: state?.place ?? place });

// Actions go one after another, each from the place to which the last one led.
export async function send(action, fields = {}) {
  const outdates = settings.outdatesWork && !HARMLESS.includes(action);
  const stopping = ui.pending > 0 && outdates && ask({ action: "cancel", place });
  queue = Promise.all([queue, stopping]).then(() => exchange(action, fields));
  const reply = await during(queue);
  runChecks();
  return reply;
}

async function exchange(action, fields) {
  const isPlainLook = action === "look" || action === "begin";
  remember({ ...place, ...(action === "look" && fields), moment: isPlainLook ? place.moment : null });
  const reply = await ask({ ...fields, action, place });
  place = reply.place ?? place;
  remember(place);
  if (reply.place && !reply.is_shown) return exchange("look", {});
  const isOvertaken = reply.view?.error?.code === "cancelled" && ui.pending > 1;
  if (reply.is_shown && !isOvertaken) show(reply);
  else if (state && !reply.is_shown) state.refusal = reply.error;
  return reply;
}

function show(reply) {
  const { desk, step, lang, saved } = reply.place;
  if (desk !== state?.place.desk) Object.assign(ui, forNewFile(), { isChoosing: false, hasReadRemark: false });
  if (step !== state?.step) Object.assign(ui, { assigned: null, isChoosing: false });
  state = { ...reply, step, lang, saved };
}

// Wait for some work, with its progress in view if it takes a while.
export async function during(work) {
  ui.pending += 1;
  const timer = setInterval(() => {
    ui.isSlow = true;
    poll();
  }, POLL_MS);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    ui.pending -= 1;
    ui.isSlow &&= ui.pending > 0;
    if (!ui.pending) delete ui.progress.main;
    redraw();
  }
}

async function poll() {
  if (!isPolling) {
    isPolling = true;
    ui.progress = await ask({ action: "progress", place });
    isPolling = false;
  }
  redraw();
}

export const isUnfinished = (view) => view.paragraph === undefined || view.verdict === undefined;

// The paragraph, and then the verdict and stability, are asked for one candidate at a time, while the user goes on looking.
export async function runChecks() {
  const view = state?.step === "clusters" && state.view;
  if (!view?.chosen || !isUnfinished(view) || ui.checks !== "idle" || ui.pending || line.isLost) return;
  ui.checks = "running";
  redraw();
  const timer = setInterval(poll, POLL_MS);
  const { error } = await query(view.paragraph === undefined ? "baseline" : "check");
  clearInterval(timer);
  ui.checksError = error;
  if (ui.checks === "running") ui.checks = error && error.code !== "cancelled" ? "stopped" : "idle";
  if (state.step === "clusters" && !ui.pending) send("look");
}

export function cancel() {
  ui.isCancelled = true;
  ask({ action: "cancel", place });
}
