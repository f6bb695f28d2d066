// Step 3: the files that were handed in, and a grid for the answers on paper.
import { button, hint, input } from "form/controls.js";
import { pick, upload } from "form/files.js";
import { send, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";
import { withFolders } from "teach/dropping.js";
import { classPage } from "teach/parts.js";

export const handIn = (files) => upload(files, "hand_in");
const handInFolder = (files) => handIn(files.map((file) => withFolders(file)));

export function collectStep(view) {
  const title = view.students && t("handed_in", { n: view.handed_in, of: view.students.length });
  return classPage(view, title, () => h("div.columns", {}, files(view), grid(view)));
}

function files(view) {
  return h(
    "div.stack",
    {},
    h(
      "section.card.stack.drop",
      {},
      h("h2", {}, t("drop_work")),
      hint(t("drop_work_about")),
      h(
        "div.row",
        {},
        button(t("choose_files"), () => pick(handIn, { multiple: true })),
        button(t("choose_folder"), () => pick(handInFolder, { webkitdirectory: true })),
      ),
    ),
    view.batches.length > 0 && h("section.card.stack.tight.batches", {}, view.batches.map(batch)),
  );
}

function batch({ tag, name, read, unread, reason }) {
  return h(
    "div.row",
    { key: tag },
    h("span.grow.cut", { title: name }, name),
    read > 0 && h("span.badge.good", {}, t("batch_read", { n: read })),
    unread > 0 && h("span.badge.doubtful", {}, t("batch_unread", { n: unread })),
    button(t("remove"), () => send("remove_batch", { batch: tag }), { class: "quiet" }),
    reason && h("p.notice", {}, reason),
  );
}

function grid(view) {
  const headings = view.questions.map(({ heading }) => h("th", { scope: "col" }, heading));
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("student")), headings));
  const rows = view.students.map((student, row) => gridRow(student, row, view));
  return h(
    "section.card.stack",
    {},
    h("h2", {}, t("paper")),
    hint(t("paper_about")),
    h("table.list.grid", {}, head, h("tbody", {}, rows)),
  );
}

function gridRow(student, row, view) {
  const who = `${student.id} ${student.name}`.trim();
  const cells = view.questions.map(({ name, number }, column) => {
    const change = (text) => send("type_answers", { answers: { [student.id]: { [name]: text } } });
    const box = input(student.answers[name] ?? "", change, {
      "aria-label": `${who} ${number}`,
      "aria-invalid": student.unreadable.includes(name),
      onkeydown: (event) => move(event, row * view.questions.length + column),
      onpaste: (event) => paste(event, row, column),
    });
    return h("td", {}, box);
  });
  const file = student.has_file && h("span.badge.good", {}, t("has_file"));
  const name = h("th", { scope: "row" }, who, " ", file, student.note && h("p.small.doubt", {}, student.note));
  return h("tr", {}, name, cells);
}

function move(event, place) {
  const across = state.view.questions.length;
  const step = { Enter: 1, ArrowDown: across, ArrowUp: -across }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const next = document.querySelectorAll(".grid input")[place + step];
  if (!next) return event.target.blur();
  next.focus();
  next.select();
}

// A block of cells from a spreadsheet goes down and to the right, as it would there.
function paste(event, top, left) {
  const text = event.clipboardData.getData("text").replace(/\r?\n$/, "");
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  event.target.blur();
  const { students, questions } = state.view;
  const answers = {};
  for (const [down, line] of text
    .split(/\r?\n/)
    .slice(0, students.length - top)
    .entries()) {
    const cells = line.split("\t").slice(0, questions.length - left);
    answers[students[top + down].id] = Object.fromEntries(
      cells.map((cell, right) => [questions[left + right].name, cell]),
    );
  }
  send("type_answers", { answers });
}
