// What all modules share: `state` is what Python last said, and `work` is what the page is waiting for.
import { ask, inNotebook } from "form/line.js";

export let state = null;
export const work = { pending: 0, isSlow: false, isCancelled: false, progress: {} };
export const redraw = () => document.dispatchEvent(new Event("redraw"));
export const afterEachAction = (listener) => document.addEventListener("acted", listener);

// For a module whose own state holds only for one part of the place, such as its "session" or its "step".
export const whenChanged = (part, reset) => document.addEventListener(`changed:${part}`, () => reset());

const POLL_MS = 350;
const HARMLESS = ["look", "begin", "download", "assign", "word", "choose", "accept"]; // others cancel work in hand

// Every request names its place, such as the session, the revision, the step and the language.
let place = {};
let queue = Promise.resolve();
let isPolling = false;
let settings = {};

// A reload comes back to the same place. Each tab has its own session storage.
const PLACE_KEY = `place:${location.pathname}`;
const remember = (own) => inNotebook || sessionStorage.setItem(PLACE_KEY, JSON.stringify(own));

// With `outdatesWork`, a change cancels whatever is still being worked out.
export function begin(lang, given) {
  settings = given;
  place = (!inNotebook && JSON.parse(sessionStorage.getItem(PLACE_KEY))) || {};
  if (lang) place.lang = lang;
  return send("begin", { resumes: inNotebook });
}

// Ask for something that changes nothing, about the choices on the screen.
export const query = (action, fields = {}) => ask({ ...fields, action, place: state?.place ?? place });

// Actions go one after another, each from the place to which the last one led.
export async function send(action, fields = {}) {
  const outdates = settings.outdatesWork && !HARMLESS.includes(action);
  const stopping = work.pending > 0 && outdates && ask({ action: "cancel", place });
  queue = Promise.all([queue, stopping]).then(() => exchange(action, fields));
  const reply = await during(queue);
  document.dispatchEvent(new Event("acted"));
  return reply;
}

async function exchange(action, fields) {
  const isPlainLook = action === "look" || action === "begin";
  remember({ ...place, ...(action === "look" && fields), revision: isPlainLook ? place.revision : undefined });
  const reply = await ask({ ...fields, action, place });
  place = reply.place ?? place;
  remember(place);
  if (reply.place && !reply.is_shown) return exchange("look", {});
  const isOvertaken = reply.view?.error?.code === "cancelled" && work.pending > 1;
  if (reply.is_shown && !isOvertaken) show(reply);
  else if (state && !reply.is_shown) state.refusal = reply.error;
  return reply;
}

function show(reply) {
  for (const [part, value] of Object.entries(reply.place)) {
    if (value !== state?.place[part]) document.dispatchEvent(new Event(`changed:${part}`));
  }
  state = { ...reply, ...reply.place };
}

// Wait for some work, with its progress in view if it takes a while.
export async function during(promise) {
  work.pending += 1;
  const timer = setInterval(() => {
    work.isSlow = true;
    poll();
  }, POLL_MS);
  try {
    return await promise;
  } finally {
    clearInterval(timer);
    work.pending -= 1;
    work.isSlow &&= work.pending > 0;
    if (!work.pending) delete work.progress.main;
    redraw();
  }
}

async function poll() {
  if (!isPolling) {
    isPolling = true;
    work.progress = await ask({ action: "progress", place });
    isPolling = false;
  }
  redraw();
}

// Follow the progress of work in the background, without holding up the page.
export function withProgress(promise) {
  const timer = setInterval(poll, POLL_MS);
  return promise.finally(() => clearInterval(timer));
}

export function cancel() {
  work.isCancelled = true;
  ask({ action: "cancel", place });
}
