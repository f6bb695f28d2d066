// Each step is an entry in the browser's history, so that Back and Forward move between the steps.
// In a notebook the history is JupyterLab's, and we leave it alone.
import { inNotebook } from "form/line.js";
import { redraw, state } from "form/store.js";

let hasEntry = false; // the entry that loaded the page becomes that of its first step
let cameFrom = "variables"; // the step from which the cases were opened

export const stepInHand = () => (state.step === "cases" ? cameFrom : state.step);

export function noteCameFrom(step) {
  cameFrom = step;
}

const entryOf = (step) => ({ step, cameFrom });

export function noteStep(step) {
  if (inNotebook) return;
  if (!hasEntry) history.replaceState(entryOf(step), "");
  else if (history.state?.step !== step) history.pushState(entryOf(step), "");
  hasEntry = true;
}

// `go` returns false if that step cannot be shown now. Its entry then becomes that of the step that stays.
export function onBackOrForward(go) {
  addEventListener("popstate", ({ state: entry }) => {
    hasEntry = Boolean(entry) && go(entry);
    redraw();
  });
}
