// The values of the selected columns: mark one as no answer, put words in order, or merge categories.
import { button, field, hint, input } from "form/controls.js";
import { refuse } from "form/files.js";
import { edit, selection } from "form/selection.js";
import { redraw } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const MAX_VALUES = 40;
const ANY_WORD = "(words)"; // among the missing codes, it stands for every cell that is no number

export function values(lines, shared) {
  const all = pooled(lines);
  const isWhole = lines.every((line) => line.is_whole);
  if (all.length > MAX_VALUES || !all.length) return null;
  const steps = all.filter((value) => !value.missing);
  const canOrder = isWhole && steps.length > 1 && steps.every((value) => value.is_word);
  const canLabel = isWhole && shared("type") === "category" && !selection.order;
  const canScore = isWhole && !selection.order && (shared("type") === "number" || shared("type") === "ordered");
  const most = Math.max(...all.map((value) => value.count));
  const rows = all.map((value) =>
    h(
      "div.value",
      { key: value.code },
      tally(value, lines, most, !canLabel),
      selection.order && !value.missing && arrows(value, steps),
      canLabel && !value.missing && labelInput(value, lines),
      canScore && value.is_word && !value.missing && scoreInput(value, lines),
    ),
  );
  const cell = (name) =>
    field(
      t(name),
      input(shared(name), (text) => edit(lines, { [name]: text || (name === "missing" ? "none" : "") })),
    );
  return h(
    "section.stack.tight",
    {},
    h("h3", {}, t(isWhole ? "values" : "some_values")),
    hint(
      selection.order
        ? t("order_about")
        : [t("values_about"), " ", canLabel && t("merge_about"), canScore && canOrder && t("score_about")],
    ),
    h("div.stack", { style: "gap: 3px" }, rows),
    canOrder && ordering(lines, steps),
    h(
      "details",
      {},
      h("summary", {}, t("more")),
      h("div.stack.tight", {}, ["missing", "blank", "min", "max"].map(cell)),
    ),
  );
}

const labelOf = (line, code) => line.values.find(([own]) => own === code)?.[1] ?? "";

// The values of several columns as one list, in the order of their numbers, or in the order being made.
function pooled(lines) {
  const found = new Map();
  for (const line of lines) {
    for (const value of line.tally) {
      const count = value.count + (found.get(value.code)?.count ?? 0);
      found.set(value.code, { ...value, count, label: labelOf(line, value.code) });
    }
  }
  const place = (value) =>
    selection.order ? selection.order.indexOf(value.code) : Number(value.number || Number.MAX_VALUE);
  return [...found.values()].sort((a, b) => (selection.order ? a.missing - b.missing : 0) || place(a) - place(b));
}

function tally(value, lines, most, showsLabel) {
  const toggled = (line) => {
    const words = line.tally.filter((own) => own.is_word && own.missing).map((own) => own.code);
    const codes = line.missing_codes.flatMap((code) => (code === ANY_WORD && value.is_word ? words : code));
    const others = codes.filter((code) => code !== value.code);
    return { missing: value.missing ? others : [...others, value.code] };
  };
  const having = lines.filter((line) => line.tally.some((own) => own.code === value.code));
  const name = [value.code, " ", showsLabel && h("span.soft", {}, value.label)];
  const label = [
    h("span.grow.cut", {}, name),
    value.missing && t("no_answer"),
    h("span.soft", {}, value.count.toLocaleString("en")),
  ];
  const style = `--share: ${(100 * value.count) / most}%`;
  return button(label, () => edit(having, toggled), {
    class: "tally",
    title: value.code,
    style,
    "aria-pressed": value.missing,
  });
}

function labelInput(value, lines) {
  const relabelled = (text) => (line) => {
    const labels = line.tally.map(({ code }) => [code, code === value.code ? text : labelOf(line, code)]);
    return { values: labels.filter(([, label]) => label) };
  };
  const about = { placeholder: t("shown_as"), "aria-label": `${t("shown_as")}: ${value.code}` };
  return input(value.label, (text) => edit(lines, relabelled(text)), about);
}

// Any step can have any number: nobody may have chosen the lowest, or two answers may count alike.
function scoreInput(value, lines) {
  const isOwn = ([, words]) => words.toLowerCase() === value.code.toLowerCase();
  const scored = (text) => (line) => ({ values: [...line.values.filter((pair) => !isOwn(pair)), [text, value.code]] });
  const change = (text) =>
    text && Number.isFinite(Number(text)) ? edit(lines, scored(text)) : refuse(t("score_number"));
  return input(value.number, change, { class: "score", inputmode: "decimal", "aria-label": t("score_of", value) });
}

function ordering(lines, steps) {
  const begin = () => {
    selection.order = steps.map((value) => value.code);
    redraw();
    document.querySelector(".value .tally").focus();
  };
  const apply = () => {
    selection.order = null;
    edit(lines, { values: steps.map((value, place) => [place + 1, value.code]), type: "number" });
  };
  const turn = () => {
    selection.order = steps.map((value) => value.code).reverse();
    redraw();
  };
  return selection.order
    ? [button(t("turn_order"), turn), button(t("use_order", { n: steps.length }), apply, { class: "primary" })]
    : button(t("put_in_order"), begin);
}

function arrows(value, steps) {
  const place = steps.indexOf(value);
  const move = (by) => {
    selection.order = steps
      .map((own) => own.code)
      .toSpliced(place, 1)
      .toSpliced(place + by, 0, value.code);
    redraw();
    document.querySelectorAll(".value")[place + by].querySelector(`[data-by="${by}"]`).focus();
  };
  const arrow = (sign, by, key) =>
    button(sign, () => move(by), {
      class: "quiet",
      disabled: !steps[place + by],
      "data-by": by,
      "aria-label": `${t(key)}: ${value.code}`,
    });
  return [h("b", {}, place + 1), arrow("▲", -1, "up"), arrow("▼", 1, "down")];
}
