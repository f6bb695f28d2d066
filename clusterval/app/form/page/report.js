// Step 4: read the report, and take it away.
import { assignButton, assignment } from "form/assign.js";
import { button, errorNotice, hint, option, tick } from "form/controls.js";
import { save } from "form/files.js";
import { added } from "form/indices.js";
import { printedWords } from "form/keywords.js";
import { shortNames } from "form/short_names.js";
import { send, state } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

const download = (kind, attributes) =>
  button(t(`download_${kind}`), async () => save(await send("download", { kind })), attributes);
const section = (title, ...content) => h("section.stack.tight", {}, h("h2", {}, t(title)), content);

// Only what differs from the default is stored, as `add` and `omit`.
function partTicks({ parts }) {
  const toggle = (changed, isIn) => {
    const differing = parts.filter((part) => (part === changed ? isIn : part.is_in) !== part.by_default);
    const names = (byDefault) => differing.filter((part) => part.by_default === byDefault).map((part) => part.name);
    const indices = added().filter((name) => given.choices.index.includes(name));
    send("change", { add: [...names(false), ...indices].join() || null, omit: names(true).join() || null });
  };
  const ticks = parts.map((part) => tick(part.title, part.is_in, (isIn) => toggle(part, isIn)));
  return h("details", {}, h("summary", {}, t("parts")), h("div.stack.tight.small", {}, ticks));
}

function blanks([announcement, ...sentences]) {
  const lines = sentences.map((sentence) => h("p", {}, sentence));
  return announcement && h("div.notice.small.blanks", { role: "status" }, h("strong", {}, announcement), lines);
}

function printNames(columns) {
  const change = (isPrinted) => send("change", { id: isPrinted ? columns : null });
  return columns.length > 0 && tick(t("print_names"), Boolean(state.options.id), change);
}

export function reportStep(view) {
  if (view.error)
    return errorNotice(
      view.error,
      button(t("again"), () => send("look")),
    );
  const frame = { title: t("step_report"), sandbox: "allow-scripts", allow: "clipboard-write *", srcdoc: view.html };
  const quote = tick(t("option_quote"), state.options.quote, (quote) => send("change", { quote }));
  const taking = h(
    "aside.card.stack",
    {},
    shortNames(view),
    section(
      "documents",
      blanks(view.blanks),
      printNames(view.names_to_offer),
      download("docx", { class: "primary" }),
      h("div.row", {}, download("hwpx"), download("html")),
      hint(t("notes_apart")),
    ),
    printedWords(view.words),
    section("data", h("div.row", {}, download("xlsx"), download("sav"), download("csv"))),
    section("folder", download("zip"), hint(t("folder_about"))),
    section("assign", assignButton(), assignment()),
    h(
      "section.stack.tight",
      {},
      partTicks(view),
      view.has_texts && quote,
      !view.has_texts && option("post_hoc", [["", t("automatic")], ...view.post_hoc]),
      option("unit", null, String, { placeholder: t("unit_example") }),
      view.command &&
        h("details", {}, h("summary", {}, t("command")), h("pre", {}, view.command), hint(t("command_about"))),
    ),
  );
  // A frame that is given a second document would add a step to the browser's history.
  return h("div.report", {}, h("iframe", { key: view.html, ...frame }), taking);
}
