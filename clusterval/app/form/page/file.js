// Step 1: open a file, and see how it was read.
import { assignButton, assignment } from "form/assign.js";
import { button, errorNotice, hint, option, tick } from "form/controls.js";
import { isTable, pick, refuse, TABLES, upload } from "form/files.js";
import { judgeOffer, judgeWelcome } from "form/judge.js";
import { keptWork } from "form/kept.js";
import { logCard } from "form/log.js";
import { redraw, send, state, whenChanged } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

const EXAMPLES = ["survey", "purchases", "inquiries", "solutions", "penguins"];
const SAVED = /^(record\.json|codebook\.csv|members\.csv|assign\.json|.*\.zip)$/;
const ENCODINGS = ["utf-8", "cp949", "cp1252", "utf-16"];

export let isChoosing = false; // another file, while one is open
for (const part of ["session", "step"]) {
  whenChanged(part, () => {
    isChoosing = false;
  });
}

// The file in hand, and its choices, stay until another has been opened.
function offerFiles(isOn) {
  isChoosing = isOn;
  redraw();
}

const openTable = (files) => upload(files.slice(0, 1), "open");

function openSaved(files) {
  const needed = files.filter((file) => SAVED.test(file.name) && file.webkitRelativePath.split("/").length < 3);
  return needed.length ? upload(needed, "saved") : refuse(t("not_a_report"));
}

const openPicked = (files) => (files[0].name.endsWith(".zip") ? openSaved : openTable)(files);

export function openDropped(files) {
  const [{ name }] = files;
  return isTable(files[0]) || name.endsWith(".zip") ? openPicked(files) : refuse(t("not_a_table", { file: name }));
}

const otherFiles = () =>
  state.others.map((other) => button(t("keep_file", other), () => send("resume", { session: other.session })));

export function fileStep(view) {
  if (state.saved) return savedReport();
  if (!state.file || isChoosing) return welcome();
  const log = logCard(view.log);
  const isLogFirst = view.log?.offers?.length > 0 || state.options.by;
  const size = view.columns && t("size", { rows: view.rows, columns: view.columns.length });
  const title = h("div.grow.wide", {}, h("h1", {}, state.file), h("p.soft", {}, size, " ", view.notes?.join(" ")));
  return h(
    "div.file.stack",
    {},
    keptWork(),
    (!isLogFirst || (!state.options.by && view.solutions.length > 0)) && judgeOffer(view),
    isLogFirst && log,
    h(
      "section.card.stack",
      {},
      h(
        "div.row",
        {},
        title,
        button(t("another_file"), () => offerFiles(true)),
      ),
      errorNotice(view.error),
      view.untold && matrixQuestion(view.untold),
      view.doubts?.map(doubt),
      view.first && sheet(view, view.first, (row) => row.line),
      layout(view),
    ),
    !isLogFirst && log,
    view.totals?.length > 0 && totals(view),
  );
}

function welcome() {
  const examples = EXAMPLES.map((name) =>
    button([h("strong", {}, t(`example_${name}`)), h("span.soft.small", {}, t(`example_${name}_about`))], () =>
      send("example", { name }),
    ),
  );
  return h(
    "div.welcome.stack",
    {},
    judgeWelcome(),
    h("div.row", {}, state.file && button(t("keep_file", state), () => offerFiles(false)), otherFiles()),
    h(
      "section.card.stack.drop",
      {},
      h("h1", {}, t("drop")),
      button(t("choose_file"), () => pick(openPicked, { accept: `${TABLES},.zip` }), { class: "primary" }),
      hint(t("kinds", { limit: given.maxUploadMb })),
    ),
    h("section.stack.tight", {}, h("h2", {}, t("examples")), h("div.examples", {}, examples)),
    h(
      "section.stack.tight",
      {},
      h("h2", {}, t("saved")),
      h(
        "div.row",
        {},
        h("span.soft.grow.wide", {}, t("saved_about")),
        button(t("saved_zip"), () => pick(openSaved, { accept: ".zip" })),
        button(t("saved_folder"), () => pick(openSaved, { webkitdirectory: true })),
      ),
    ),
  );
}

function savedReport() {
  const goOn = button(t("go_on_button"), () => pick(openTable), { class: "primary" });
  return h(
    "div.welcome.stack",
    {},
    h(
      "div.row",
      {},
      h("h1.grow", {}, t("saved_open")),
      button(t("close"), () => send("look", { saved: null })),
    ),
    h("section.card.stack", {}, h("h2", {}, t("go_on")), hint(t("go_on_about")), h("div.row", {}, goOn)),
    h(
      "section.card.stack",
      {},
      h("h2", {}, t("assign")),
      hint(t("assign_about")),
      h("div.row", {}, assignButton()),
      assignment(),
    ),
  );
}

function sheet(view, rows, opening) {
  const headings = view.columns.slice(0, rows[0].cells.length).map((name) => h("th.cut", { title: name }, name));
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: !row.kept && "left-out" },
      h("th", {}, opening(row)),
      row.cells.map((cell) => h("td.cut", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, h("td", {}), headings)), h("tbody", {}, lines));
  return h("div.sheet", { tabindex: 0, role: "group", "aria-label": t("rows") }, table);
}

function layout(view) {
  const automatic = ["", t("automatic")];
  const named = (names) => [automatic, ...names.map((name) => [name, name])];
  const rows = Array.from({ length: 20 }, (_, place) => [String(place + 1), t("row", { n: place + 1 })]);
  const isText = !/\.(xls[xm]?|ods|z?sav|dta|parquet|npy)$|^DataFrame$/i.test(state.file);
  const isGrid = isText || /\.(xls[xm]?|ods)$/i.test(state.file);
  const delimiters = [automatic, [",", t("comma")], ["tab", t("tab")], [";", t("semicolon")], ["|", "|"]];
  return h(
    "div.row.fields",
    {},
    (view.sheets?.length > 1 || state.options.sheet) && option("sheet", named(view.sheets ?? [])),
    isGrid && option("header", [automatic, ["0", t("no_header")], ...rows], Number),
    (isText || /\.(z?sav|dta)$/i.test(state.file)) && option("encoding", named(ENCODINGS)),
    isText && option("delimiter", delimiters),
    option("decimal", [automatic, [".", "1,234.5"], [",", "1.234,5"]]),
    state.options.similarities &&
      option("similarities", [automatic, ["yes", t("similarities_yes")], ["no", t("similarities_no")]]),
  );
}

function matrixQuestion(text) {
  const answers = [
    button(t("answer_apart"), () => send("change", { similarities: "no" })),
    button(t("answer_alike"), () => send("change", { similarities: "yes" })),
  ];
  return h("p.notice.row", { role: "alert" }, h("span.grow.wide", {}, text), answers);
}

const OTHER_READINGS = {
  blocks: { fill_down: "none" },
  similarities: { similarities: "no" },
  no_diagonal: { similarities: "yes" },
};

function doubt({ code, text, rows, column, is_in }) {
  if (code in OTHER_READINGS) {
    const otherwise = button(t(`answer_${code}`), () => send("change", OTHER_READINGS[code]));
    return h("p.notice.row", {}, h("span.grow.wide", {}, text), otherwise);
  }
  const other = column
    ? () => send("keep_where", { column })
    : () => send("tick_rows", { numbers: rows, is_in: !is_in });
  const answer = (column || rows) && button(t(is_in ? "answer_rows_out" : "answer_rows_in"), other);
  return h("p.notice.row", {}, h("span.grow.wide", {}, text), answer);
}

function totals(view) {
  const keep = (row) =>
    tick(t("row", { n: row.line }), row.kept, (is_in) => send("tick_rows", { numbers: [row.line], is_in }));
  return h(
    "section.card.stack.tight",
    {},
    h("h2", {}, t("totals")),
    hint(t("totals_about")),
    sheet(view, view.totals, keep),
  );
}
