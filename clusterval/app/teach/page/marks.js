// Step 4: the marks, flagged lines first, and the mistakes that the class shares.
import { button, hint } from "form/controls.js";
import { redraw, send } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";
import { classPage, download } from "teach/parts.js";
import { workPanel } from "teach/work.js";

const looking = { line: null, student: null, mistake: null };
const mistakeName = (mistake) => `${mistake.number} ${mistake.words}`;

export const workbookButton = () => button(t("get_marks"), () => download("marks"), { class: "primary" });

export const marksStep = (view) => classPage(view, view.summary, marks);

function marks(view) {
  const mistake = view.mistakes.find((own) => mistakeName(own) === looking.mistake);
  const lines = view.lines.filter((line) => !mistake || mistake.lines.includes(line.tag));
  const chosen =
    lines.find((line) => line.tag === looking.line) ??
    lines.find((line) => line.student && line.student === looking.student) ??
    lines[0];
  const open = view.lines.filter((line) => line.is_flagged && !line.is_checked).length;
  const state = open ? h("p.notice", {}, t("to_look_at", { n: open })) : h("p.notice.done", {}, t("none_flagged"));
  return h(
    "div.columns.marks",
    {},
    h("div.stack", {}, state, mistakes(view, mistake), accepted(view), table(view, lines, chosen), leftOut(view)),
    workPanel(chosen, view),
  );
}

function choose(line) {
  Object.assign(looking, { line: line.tag, student: line.student });
  redraw();
  if (matchMedia("(max-width: 800px)").matches) document.querySelector(".work").scrollIntoView();
}

function table(view, lines, chosen) {
  const headings = [t("student"), ...view.questions.map(({ number }) => number), t("total")];
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      headings.map((text) => h("th", { scope: "col" }, text)),
    ),
  );
  const body = h(
    "tbody",
    {},
    lines.map((line) => row(line, line === chosen)),
  );
  return h("section.card", {}, h("table.list.lines", {}, head, body));
}

function row(line, isChosen) {
  const isOpen = line.is_flagged && !line.is_checked;
  const flag = t(isOpen ? "flag" : "flag_checked");
  let words = line.status === "marked" ? flag : line.status_words;
  if (line.status === "missing" && line.is_flagged) words += ` · ${flag}`;
  const badge =
    (line.is_flagged || line.status === "missing") && h("span.badge", { class: isOpen && "doubtful" }, words);
  const name = h("button.quiet", { type: "button", "aria-current": isChosen }, line.who || line.source);
  return h(
    "tr",
    { class: isChosen && "chosen", onclick: () => choose(line) },
    h("th", { scope: "row" }, name, " ", badge),
    line.answers.map((answer) =>
      h("td", { class: answer.mark === 0 && "wrong" }, answer.mark, answer.is_by_hand && " ✎"),
    ),
    h("td", {}, h("strong", {}, line.total)),
  );
}

const described = (mistake) => [
  h("b", {}, mistake.number),
  h("span.grow", {}, mistake.words),
  t("students", { n: mistake.count }),
];

function acceptButton({ question, mistake }, is_on) {
  const click = (event) => event.detail > 1 || send("accept", { question, mistake, is_on });
  return button(t(is_on ? "accept" : "unaccept"), click, { class: "quiet accept" });
}

function mistakes(view, shown) {
  if (!view.mistakes.length) return null;
  const entry = (mistake) => {
    const toggle = () => {
      looking.mistake = mistake === shown ? null : mistakeName(mistake);
      redraw();
    };
    const filter = button(described(mistake), toggle, { class: "grow", "aria-pressed": mistake === shown });
    return h("div.mistake", {}, filter, mistake.can_pass && acceptButton(mistake, true));
  };
  const list = h("div.mistakes", {}, view.mistakes.map(entry));
  return h("section.card.stack.tight", {}, h("h2", {}, t("mistakes")), list, hint(t("mistakes_about")));
}

function accepted(view) {
  const entry = (mistake) => h("div.row", {}, described(mistake), acceptButton(mistake, false));
  return (
    view.accepted.length > 0 && h("section.card.stack.tight", {}, h("h2", {}, t("accepted")), view.accepted.map(entry))
  );
}

function leftOut(view) {
  const entry = ({ tag, who, source }) =>
    h(
      "div.row",
      {},
      h("span.grow", {}, who, " ", h("span.soft", {}, source)),
      button(t("put_back"), () => send("leave_out", { files: [tag], is_on: false })),
    );
  return (
    view.left_out.length > 0 && h("section.card.stack.tight", {}, h("h2", {}, t("left_out")), view.left_out.map(entry))
  );
}
