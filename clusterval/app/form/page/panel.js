// Beside the lines: what will be clustered, or else the details of the selected columns.
import { button, field, hint, input, select, tick } from "form/controls.js";
import { addToScale, newScale, reverseTick, scaleDetails, scaleList } from "form/scales.js";
import { choose, edit, isClustered, linesOf, rolesFor, selection, setRole } from "form/selection.js";
import { shortNames } from "form/short_names.js";
import { send, state } from "form/store.js";
import { values } from "form/values.js";
import { listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

export function panel(view) {
  const lines = linesOf(selection.columns);
  const attributes = {
    key: selection.columns.join("\n"),
    class: lines.length > 0 && "inspecting",
    "aria-label": t("details"),
  };
  return h("aside.panel.card.stack", attributes, lines.length ? details(lines, view) : summary(view));
}

function summary(view) {
  const names = (lines) => [...new Set(lines.map((line) => line.scale || line.title))];
  const part = (key, own) =>
    h("div", {}, h("h2", {}, t(key, { n: own.length })), h("p.soft", {}, listed(own, 8) || t("none")));
  const clustered = view.lines.filter(isClustered);
  const isTexts = clustered.length > 0 && clustered.every((line) => line.role === "text");
  return [
    part(
      isTexts ? "summary_text" : "summary_variable",
      names(clustered.filter((line) => isTexts || line.role !== "text")),
    ),
    part("summary_outcome", names(view.lines.filter((line) => line.role === "outcome"))),
    dashOffer(view.lines.filter((line) => line.role === "variable" || line.role === "outcome")),
    hint(t("how_to_select")),
    !isTexts && !state.options.by && scaleList(view),
    !Object.keys(view.stems).length && shortNames(view),
  ];
}

function details(lines, view) {
  const [first] = lines;
  const shared = (name) => (lines.every((line) => line[name] === first[name]) ? first[name] : "");
  const scale = view.scales.find((own) => own.name === shared("scale"));
  const title = lines.length === 1 ? first.title : t("selected", { n: lines.length });
  const roles = rolesFor(lines).map((role) =>
    button(t(`role_${role}`), () => setRole(lines, role), { "aria-pressed": shared("role") === role }),
  );
  const others = view.lines.filter((line) => isClustered(line) && !lines.includes(line));
  const alone = () =>
    edit([...others, ...lines], (line) =>
      lines.includes(line) ? { role: "variable" } : { role: "ignore", scale: "", reverse: false },
    );
  const menu = (name, choices) => {
    const labelled = choices.map((choice) => [choice, t(`${name}_${choice}`)]);
    const mixed = shared(name) ? [] : [["", lines.length > 1 ? "–" : t("automatic")]];
    return field(
      t(name),
      select(shared(name), [...mixed, ...labelled], (value) => value && edit(lines, { [name]: value })),
    );
  };
  const isUsed = lines.every((line) => line.role === "variable" || line.role === "outcome");
  const heading = h(
    "div.row",
    {},
    h("h2.grow", {}, title),
    button(t("done"), () => choose([])),
  );
  if (selection.order) return [heading, values(lines, shared)];
  return [
    heading,
    lines.length === 1 && first.label.length > 24 && hint(first.label),
    lines.length === 1 &&
      field(
        t("label"),
        input(first.label, (label) => edit(lines, { label }), { placeholder: first.column }),
      ),
    h("div.roles", { role: "group", "aria-label": t("role") }, roles),
    shared("role") &&
      hint(
        t(`role_${shared("role")}_about`),
        " ",
        shared("role") === "ignore" && shared("reason") && t("read_as", first),
      ),
    lines.length > 1 && others.length > 0 && !scale && button(t("only_these"), alone),
    shared("role") === "id" && printedTick(lines, view),
    scale ? scaleDetails(scale) : lines.length > 1 && newScale(lines),
    !scale && lines.every((line) => line.type === "number") && addToScale(lines),
    !scale && isUsed && lines.length === 1 && (first.type === "number" || first.reverse) && reverseTick(first),
    dashOffer(lines),
    isUsed &&
      !shared("scale") &&
      h(
        "div.row.fields",
        {},
        menu("type", ["number", "category", "ordered", "binary", "date"]),
        state.options.by &&
          shared("type") === "number" &&
          !lines.some((line) => line.is_made) &&
          menu("combine", ["sum", "mean", "min", "max"]),
        shared("role") === "outcome" && menu("section", ["general", "outcome"]),
      ),
    values(lines, shared),
  ];
}

// A name is printed only on request. Two columns, such as a province and a district, can make one.
function printedTick(lines, view) {
  const own = lines.map((line) => line.column);
  const others = view.printed.filter((column) => !own.includes(column));
  const change = (isPrinted) => {
    const columns = linesOf(isPrinted ? [...others, ...own] : others).map((line) => line.column);
    send("change", { id: columns.length ? columns : null });
  };
  return tick(
    t("print_id"),
    own.every((column) => view.printed.includes(column)),
    change,
  );
}

function dashOffer(lines) {
  const dashed = lines.filter((line) => line.dashes > 0 && !line.values.some(([, words]) => words === "-"));
  const n = dashed.reduce((sum, line) => sum + line.dashes, 0);
  const columns = dashed.map((line) => line.column);
  return n > 0 && button(t("dashes_as_zero", { n }), () => send("dashes_as_zero", { columns }));
}
