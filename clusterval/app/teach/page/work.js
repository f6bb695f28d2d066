// One line of the marks, with the student's own work.
import { button, hint, select, tick } from "form/controls.js";
import { save } from "form/files.js";
import { query, redraw, send, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const MARKS = [1, 0.5, 0].map((mark) => [String(mark), String(mark)]);
let original = { source: null, view: null, reply: null };

export function workPanel(line, view) {
  return h(
    "section.card.stack.work",
    { key: line.tag, "aria-label": t("own_work") },
    h(
      "div",
      {},
      h("h2", {}, line.who || line.source),
      hint([line.status_words, line.source].filter(Boolean).join(" · ")),
    ),
    h(
      "div.stack.tight",
      {},
      line.notes.map((note) => h("p.notice", {}, note)),
      decisions(line, view),
    ),
    answers(line, view),
    line.written.map(([heading, text]) => h("div", {}, hint(heading), h("p.written", {}, text))),
    line.source && ownWork(line, view),
  );
}

function decisions(line, view) {
  const isRival = (other) => other !== line && other.status === "duplicate" && other.student === line.student;
  const rivals = view.lines.filter(isRival).flatMap((other) => other.files);
  const leaveOut = (files) => () => send("leave_out", { files: files.map((file) => file.tag), is_on: true });
  const leaving = (file) => (line.notes.length > 0 ? t("leave_out_one", file) : t("leave_out"));
  return h(
    "div.row",
    {},
    line.status === "duplicate" && button(t("count_this"), leaveOut(rivals), { class: "primary" }),
    line.is_flagged &&
      line.status !== "duplicate" &&
      tick(t("checked"), line.is_checked, (is_on) => send("check", { flags: line.flags, is_on })),
    line.files.map((file) => button(leaving(file), leaveOut([file]), { class: "quiet" })),
  );
}

function answers(line, view) {
  const head = h(
    "tr",
    {},
    ["question", "answer", "key", "mark"].map((key) => h("th", { scope: "col" }, t(key))),
  );
  const rows = line.answers.map((answer, place) => {
    const { number, heading } = view.questions[place];
    return h(
      "tr",
      {},
      h("th", { scope: "row", title: heading }, number),
      h("td", {}, answer.text, answer.mistake && h("p.small.doubt", {}, answer.mistake)),
      h("td", {}, answer.key),
      h("td", {}, line.student && markControl(answer, number)),
    );
  });
  return h("table.list.answers", {}, h("thead", {}, head), h("tbody", {}, rows));
}

function markControl(answer, number) {
  const change = (text) => {
    const isComputed = text === String(answer.computed ?? "");
    send("give_mark", { answer: answer.tag, mark: isComputed ? null : Number(text) });
  };
  const choices = answer.computed === null ? [["", "–"], ...MARKS] : MARKS;
  return [
    select(String(answer.mark ?? ""), choices, change, { "aria-label": t("mark_of", { number }) }),
    answer.is_by_hand && " ✎",
  ];
}

// It is asked for again with each new view, since the file may just have been dropped.
function originalOf(source, view) {
  if (original.source === source && original.view === view) return original.reply;
  const asked = { source, view, reply: original.source === source ? original.reply : null };
  original = asked;
  query("original", { source }).then((reply) => {
    asked.reply = reply;
    if (state.step === "marks") redraw();
  });
  return asked.reply;
}

function ownWork(line, view) {
  const reply = originalOf(line.source, view);
  if (reply?.cells) return h("div.stack.tight", {}, h("h3", {}, t("own_work")), reply.cells.map(cell));
  if (!reply?.file) return reply && /\.(ipynb|pdf|png|jpe?g)/i.test(line.source) && hint(t("not_in_memory"));
  const { picture, content, name } = reply.file;
  return h(
    "div.stack.tight",
    {},
    hint(t("mark_by_eye")),
    picture && h("img", { src: `data:${picture};base64,${content}`, alt: name }),
    h(
      "div",
      {},
      button(t("get_file"), () => save(reply.file)),
    ),
  );
}

function cell({ is_code, source, output, count }) {
  if (!is_code) return h("p.written.soft.small", {}, source.replaceAll("**", "").replace(/^#+ /gm, ""));
  const order = h("span.soft.small", {}, count ? t("ran", { n: count }) : t("never_ran"));
  return h("div.code", {}, order, h("pre", {}, source), output && h("pre.output", {}, output));
}
