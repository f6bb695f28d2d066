// Items that are averaged into one score.
import { button, field, hint, input, select, tick } from "form/controls.js";
import { refuse } from "form/files.js";
import { choose, edit, itemsOf, linesOf, ownWords, selection, setRole } from "form/selection.js";
import { redraw, state, whenChanged } from "form/store.js";
import { listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

let unwanted = []; // the suggested scales that the user has unticked
whenChanged("session", () => {
  unwanted = [];
});

const alpha = (scale) =>
  h("span.badge", { class: Number(scale.alpha) >= 0.7 ? "good" : "doubtful" }, `α = ${scale.alpha}`);
const turned = (line) => ({ reverse: !line.reverse });
const keyOf = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
const isTaken = (name) => state.view.lines.some((line) => line.scale && keyOf(line.scale) === keyOf(name));

// Two scales with one name would be averaged as one.
function named(scale, then, own = "") {
  return keyOf(scale) !== keyOf(own) && isTaken(scale) ? refuse(t("scale_taken", { scale })) : then();
}

const offer = (text, ...controls) => h("div.notice.stack.tight", {}, h("p.small", {}, text), controls);

export function scaleList(view) {
  const loose = view.lines.filter((line) => line.role === "variable" && !line.scale);
  const isMixed = loose.length > 0 && view.lines.some((line) => line.role === "variable" && line.scale);
  const contrary = view.scales.flatMap((scale) => scale.contrary);
  const reverse = button(t("reverse_these"), () => edit(linesOf(contrary), turned));
  const scalesOnly = button(t("scales_only"), () => setRole(loose, "ignore"));
  const lines = view.scales.map((scale) => {
    const items = itemsOf(scale.name);
    const about = `${t("items", { n: items.length })} · ${t(`role_${items[0].role}`)}`;
    const label = [h("strong.cut", {}, scale.name), alpha(scale), h("span.soft.small", {}, about)];
    return button(label, () => choose(items), { class: "scale-line" });
  });
  return h(
    "section.stack.tight",
    {},
    h("h2", {}, t("scales")),
    contrary.length > 0 && offer(t("contrary_all", { names: listed(contrary, 30) }), reverse),
    isMixed && offer(t("loose", { n: loose.length }), scalesOnly),
    lines,
    byHeadings(view),
    hint(t("how_to_scale")),
  );
}

function byHeadings(view) {
  const stems = Object.entries(view.stems).filter(([name]) => !isTaken(name));
  const wanted = stems.filter(([name]) => !unwanted.includes(name));
  const stemOf = new Map(wanted.flatMap(([name, columns]) => columns.map((column) => [column, name])));
  const make = () => edit(linesOf([...stemOf.keys()]), (line) => ({ scale: stemOf.get(line.column) }));
  const ticks = stems.map(([name, columns]) =>
    tick(`${name} (${t("items", { n: columns.length })})`, !unwanted.includes(name), (isWanted) => {
      unwanted = isWanted ? unwanted.filter((other) => other !== name) : [...unwanted, name];
      redraw();
    }),
  );
  const making = button(t("make_scales", { n: wanted.length }), make, { disabled: !wanted.length });
  return stems.length > 0 && offer(t("stems"), h("div.row.small", {}, ticks), making);
}

export function newScale(lines) {
  let number = state.view.scales.length + 1;
  while (isTaken(t("scale_default", { n: number }))) number += 1;
  const unnamed = t("scale_default", { n: number });
  const onsubmit = async (event) => {
    event.preventDefault();
    const scale = event.target.elements[0].value.trim() || unnamed;
    const roles = lines.map((line) => line.role);
    const role = roles.includes("outcome") && !roles.includes("variable") ? "outcome" : "variable";
    await named(scale, () => edit(lines, { scale, role, type: "number" }));
    selection.isScaleMade = !state.refusal;
  };
  const name = h("input.grow", { placeholder: t("scale_name"), "aria-label": t("scale_name"), autocomplete: "off" });
  const form = h("form.row", { onsubmit }, name, h("button.primary", {}, t("make_scale")));
  return h("section.stack.tight", { key: "new" }, form, hint(t("scale_about")));
}

export function addToScale(lines) {
  const names = state.view.scales.map((scale) => [scale.name, scale.name]);
  const add = (scale) => scale && edit(lines, { scale, role: itemsOf(scale)[0].role, type: "number" });
  return names.length > 0 && field(t("add_to_scale"), select("", [["", "–"], ...names], add));
}

export const reverseTick = (line) =>
  tick(t("reverse"), Boolean(line.reverse), () => edit([line], turned), {
    "aria-label": `${t("reverse")}: ${line.column}`,
  });

export function scaleDetails(scale) {
  const items = itemsOf(scale.name);
  const lines = items.map((line) =>
    h(
      "div.row.item.small",
      {},
      h(
        "span.grow.cut",
        { title: line.label || line.column },
        ownWords(line, "column"),
        " ",
        h("span.soft", {}, ownWords(line, "label")),
      ),
      scale.contrary.includes(line.column) && h("span.badge.doubtful", {}, t("contrary")),
      reverseTick(line),
    ),
  );
  const name = input(scale.name, (text) => text && named(text, () => edit(items, { scale: text }), scale.name), {
    class: "grow",
    "aria-label": t("scale_name"),
  });
  return h(
    "section.stack.tight",
    {},
    h(
      "div.row",
      {},
      name,
      button(t("unmake"), () => edit(items, { scale: "", reverse: "" }), { class: "quiet" }),
    ),
    h(
      "div.row",
      { role: "status" },
      h("strong.alpha.grow", {}, `α = ${scale.alpha}`),
      h("span.soft", {}, t("range", scale)),
    ),
    lines,
    scale.contrary.length > 1 &&
      button(t("reverse_flagged", { n: scale.contrary.length }), () => edit(linesOf(scale.contrary), turned)),
  );
}
