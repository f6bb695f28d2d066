// Judge my clusters: the offer in step 1, and the card that says which labels, from which variables, scaled how.
import { button, errorNotice, field, hint, input, select, tick } from "form/controls.js";
import { redraw, send, state } from "form/store.js";
import { given, listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

const OWN_WORDS = "…";
const cameToJudge = new URLSearchParams(location.search).get("way") === "judge";

let judgingIn = null; // the session in which the user asked to judge
let typingMaker = null; // the column whose method is being typed in

async function begin(labels) {
  judgingIn = state.session;
  if (labels.length && !state.options.labels) await send("judge", { labels });
  await send("look", { step: "variables" });
}

export const judgeWelcome = () =>
  cameToJudge && h("section.card.stack.tight.judge", {}, h("h1", {}, t("judge")), h("p", {}, t("judge_welcome")));

export function judgeOffer({ solutions }) {
  if (!solutions) return null;
  const isLikely = solutions.length > 0 || cameToJudge || Boolean(state.options.labels);
  const words = solutions.length ? t("judge_found", { names: listed(solutions) }) : t("judge_none_found");
  const offer = button(t("judge"), () => begin(solutions), { class: isLikely ? "primary" : "quiet" });
  return h("section.card.row", { class: isLikely && "judge" }, h("span.grow.wide", {}, words), offer);
}

export function judgeCard({ judge, lines }) {
  const isWanted = judge.solutions.length > 0 || cameToJudge || judgingIn === state.session;
  if (!judge.labels.length && !isWanted) return null;
  const stop = button(t("judge_stop"), () => send("judge", { labels: [] }), { class: "quiet" });
  const details = judge.labels.length > 0 && [
    part("judge_variables", variables(lines, judge), savedScores(lines, judge)),
    errorNotice(judge.problem),
    logs(judge.loggable),
    scalings(judge),
    part("judge_method", makers(judge)),
    h("div.row.fields", {}, noise(judge), truth(judge)),
  ];
  return h(
    "section.card.stack.judge",
    {},
    h("div.row", {}, h("h2.grow", {}, t("judge")), judge.labels.length > 0 && stop),
    part("judge_labels", labels(judge), !judge.labels.length && hint(t("judge_unticked"))),
    details,
  );
}

const part = (key, ...content) => h("fieldset.question.stack.tight", {}, h("legend", {}, t(key)), content);

// The ticks as they are on the screen, since the reply to the last click may not have come.
const ticked = (name) => [...document.querySelectorAll(`input[name="${name}"]:checked`)].map((box) => box.given.column);

function labels(judge) {
  const offered = [...new Set([...judge.solutions, ...judge.labels])];
  const others = judge.possible.filter((name) => !offered.includes(name) && name !== state.options.truth);
  const change = () => send("judge", { labels: ticked("labels") });
  const add = (name) => send("judge", { labels: [...judge.labels, name] });
  const choices = [["", t("judge_other")], ...others.map((name) => [name, name])];
  return h(
    "div.row.ticks",
    {},
    offered.map((column) => tick(column, judge.labels.includes(column), change, { name: "labels", column })),
    others.length > 0 && select("", choices, add, { "aria-label": t("judge_other") }),
  );
}

const roleFor = (isVariable) => (isVariable ? { role: "variable" } : { role: "outcome" });

function variables(lines, judge) {
  const isNumbers = (line) => line.tally.some((value) => !value.is_word);
  const isTaken = (line) => [...judge.labels, ...judge.left_over, state.options.truth].includes(line.column);
  const could = (line) => line.role === "variable" || (line.role !== "id" && isNumbers(line) && !isTaken(line));
  const nameOf = (line) => line.scale || line.column;
  const ticks = [...new Set(lines.filter(could).map(nameOf))].map((name) => {
    const own = lines.filter((line) => nameOf(line) === name);
    const change = (isOn) => send("edit", { edits: Object.fromEntries(own.map((l) => [l.column, roleFor(isOn)])) });
    return tick(name, own[0].role === "variable", change);
  });
  const texts = lines.filter((line) => line.role === "text").map((line) => line.column);
  const isOfTexts = texts.length > 0 && !lines.some((line) => line.role === "variable");
  return [isOfTexts && hint(t("judge_texts", { names: listed(texts) })), h("div.row.ticks", {}, ticks)];
}

function savedScores(lines, { saved }) {
  if (!saved) return null;
  const isSaved = (line) => saved.names.includes(line.column);
  const changed = lines.filter((line) => isSaved(line) !== (line.role === "variable"));
  const edits = Object.fromEntries(changed.map((line) => [line.column, roleFor(isSaved(line))]));
  const take = async () => {
    await send("edit", { edits });
    await send("change", { scale: "none" });
  };
  const use = button(t("judge_use"), take, { class: saved.are_shown && "primary" });
  return h("p.notice.row", {}, h("span.grow.wide", {}, t("judge_saved", { names: listed(saved.names, 12) })), use);
}

// A column that is no longer a variable stays in the list while it is ticked, so that it can be unticked.
export function logs(loggable = []) {
  const { log } = state.options;
  const chosen = typeof log === "string" ? log.split(",").map((name) => name.trim()) : (log ?? []);
  const headings = new Map(loggable.map(({ name, heading }) => [name, heading]));
  const offered = [...new Set([...headings.keys(), ...chosen])];
  const change = () => send("change", { log: ticked("log").length ? ticked("log") : null });
  const box = (column) =>
    tick(headings.get(column) ?? column, chosen.includes(column), change, { name: "log", column });
  return offered.length > 0 && part("option_log", h("div.row.ticks", {}, offered.map(box)));
}

export function scalings(judge) {
  if (!judge.scalings) return null;
  const rows = judge.scalings.map(({ scale, name, cells, is_suggested }) => {
    const isChosen = state.options.scale === scale;
    const onchange = () => send("change", { scale });
    const radio = h("input", { type: "radio", name: "scale", checked: isChosen, onchange });
    const badge = is_suggested && h("span.badge", {}, t("judge_exact"));
    return h(
      "tr",
      { class: isChosen && "chosen" },
      h("th", {}, h("label.tick", {}, radio, h("span", {}, t(`scale_${name}`), " ", badge))),
      cells.map((cell) => h("td", {}, h("b", {}, cell.fit), " ", h("span", {}, cell.score))),
    );
  });
  const headings = judge.scored.map((name) => h("th.cut", { title: name }, name));
  const table = h("table.scalings", {}, h("thead", {}, h("tr", {}, h("td", {}), headings)), h("tbody", {}, rows));
  return part(
    "judge_scaling",
    h("div.sideways", {}, table),
    hint(t("judge_scaling_about")),
    h(state.options.scale ? "p.small" : "p.notice.small", {}, judge.advice),
  );
}

// One of our own algorithms needs no second name.
const makerName = (name) => given.words[state.lang][`maker_${name}`] ?? t(`algorithm_${name}`);

export function makers(judge) {
  const named = judge.methods.map((method) => [method, makerName(method.replace("-", "_"))]);
  const choices = [["", t("maker_none")], ...named, [OWN_WORDS, t("maker_own")]];
  const each = Object.entries(judge.makers).map(([column, maker]) => {
    const isOwn = typingMaker === column || (maker !== "" && !judge.methods.includes(maker));
    const say = (words) => {
      typingMaker = words === OWN_WORDS ? column : null;
      return words === OWN_WORDS ? redraw() : send("made_by", { column, words });
    };
    const about = { placeholder: t("maker_example"), "aria-label": t("maker_own"), maxlength: 300 };
    const typed = isOwn && input(judge.methods.includes(maker) ? "" : maker, say, about);
    return h("div.stack.tight", {}, field(column, select(isOwn ? OWN_WORDS : maker, choices, say)), typed);
  });
  return h("div.makers", {}, each);
}

function noise(judge) {
  const choices = [["none", t("noise_none")], ...judge.noise_choices];
  const change = (label) => send("change", { noise: label });
  return field(t("option_noise"), select(judge.noise, choices, change));
}

function truth(judge) {
  const columns = judge.possible.filter((name) => !judge.labels.includes(name));
  const choices = [["", t("truth_none")], ...columns.map((name) => [name, name])];
  const change = (name) => send("change", { truth: name || null });
  return field(t("option_truth"), select(state.options.truth ?? "", choices, change));
}
