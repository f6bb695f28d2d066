// The teacher's page: its four steps, and the ways between them.

import { button, errorNotice, progressOf } from "form/controls.js";
import { header, main, showStep, start } from "form/frame.js";
import { line } from "form/line.js";
import { cancel, state, work } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";
import { collectStep, handIn } from "teach/collect.js";
import { droppedFiles } from "teach/dropping.js";
import { marksStep, workbookButton } from "teach/marks.js";
import { presentStep } from "teach/present.js";
import { makeButton, openListOrKey, sheetsStep } from "teach/sheets.js";

const STEPS = { present: presentStep, sheets: sheetsStep, collect: collectStep, marks: marksStep };
const NAMES = Object.keys(STEPS);
const needsClass = (step) => ["collect", "marks"].includes(step) && !state.class_name;

function onward() {
  if (state.step === "sheets" && state.class_list) return makeButton(state.view);
  if (state.step === "marks") return workbookButton();
  const next = NAMES[NAMES.indexOf(state.step) + 1];
  const click = (event) => event.detail > 1 || showStep(next); // a double click goes only one step
  return button(t(`to_${next}`), click, { class: "primary", disabled: needsClass(next) });
}

// Progress is shown in the footer, so that the teacher can go on working while the course is drawn.
function progress() {
  const course = work.progress.main;
  return h("div.row.progress", {}, progressOf(course, t("working")), course && button(t("cancel"), cancel));
}

function footer() {
  const problem = errorNotice(line.isLost ? { text: t("lost") } : state.refusal);
  const status = work.isSlow ? progress() : !problem && h("span.soft", {}, t("private"));
  return h("footer", {}, h("div.grow.stack.tight", { role: "status" }, problem, status), onward());
}

const opening = () => h("p.opening", { role: "status" }, t(line.isLost ? "lost" : "opening"));

function parts() {
  const top = header({ subtitle: t("start_teach"), steps: NAMES, go: showStep, isDisabled: needsClass });
  return [top, h("div", {}), main(STEPS), footer()];
}

async function drop(transfer) {
  const files = await droppedFiles(transfer);
  const isForClass = ["collect", "marks"].includes(state.step) && state.class_name;
  if (files.length) (isForClass ? handIn : openListOrKey)(files);
}

start({ opening, parts, drop, outdatesWork: false });
