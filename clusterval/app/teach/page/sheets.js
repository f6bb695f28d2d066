// Step 2: from a class list to each student's sheet, and the key.
import { button, errorNotice, field, hint, option, select } from "form/controls.js";
import { isTable, pick, refuse, upload } from "form/files.js";
import { send, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";
import { FOLDER_MARK } from "teach/dropping.js";
import { classChooser, download } from "teach/parts.js";

const ENCODINGS = ["utf-8", "cp949", "cp1252", "utf-16"];
const ownName = (file) => file.name.split(FOLDER_MARK).at(-1);
const wholeNumber = (text) => (/^\d+$/.test(text) ? Number(text) : text);
const openList = (files) => upload(files.slice(0, 1), "open_list");

async function openKey(files) {
  const reply = await upload(files, "open_key");
  if (reply.is_shown && !reply.refusal) send("look", { step: "sheets" });
}

export function openListOrKey(files) {
  const keys = files.filter((file) => /^key\.(json|csv|html)$|\.zip$/.test(ownName(file)));
  if (keys.length) return openKey(keys.map((file) => new File([file], ownName(file))));
  return isTable(files[0]) ? openList(files) : refuse(t("not_a_list", { file: files[0].name }));
}

export const makeButton = (view) =>
  button(t("make", { n: view.count ?? 0 }), () => send("make"), { class: "primary", disabled: Boolean(view.error) });

export function sheetsStep(view) {
  if (state.class_list) return classList(view);
  return h(
    "div.page.narrow.stack",
    { key: "class" },
    state.class_name && downloads(view),
    h(
      "section.card.stack.drop",
      {},
      h(state.class_name ? "h2" : "h1", {}, t("drop_list")),
      hint(t("drop_list_about")),
      button(t("choose_list"), () => pick(openList), { class: !state.class_name && "primary" }),
      h(
        "div.row",
        {},
        button(t("example_list"), () => send("example"), { class: "quiet" }),
        button(t("open_key"), () => pick(openKey, { accept: ".zip,.json,.csv,.html", multiple: true }), {
          class: "quiet",
        }),
      ),
    ),
  );
}

function downloads(view) {
  const door = (kind) =>
    button([h("strong", {}, t(`get_${kind}`)), h("span.soft", {}, t(`get_${kind}_about`))], () => download(kind), {
      class: "door",
    });
  const title = view.error ? state.class_name : t("sheets_ready", { n: view.count });
  return h(
    "section.stack",
    {},
    h("div.row.fields", {}, h("h1.grow.wide", {}, title), classChooser()),
    errorNotice(view.error) || [
      h("div.doors", {}, ["pages", "notebooks", "key"].map(door)),
      hint(t("key_kept", view), " ", view.seed !== null && t("key_seed", { seed: String(view.seed) })),
    ],
  );
}

function classList(view) {
  const unsure = view.rows?.filter((row) => !row.is_on && row.kind.endsWith("_id")).length;
  return h(
    "div.page.narrow.stack",
    { key: "list" },
    h(
      "div.row",
      {},
      h("h1.grow.wide", {}, view.file),
      button(t("another_list"), () => send("look", { class_list: null })),
    ),
    h(
      "section.card.stack",
      {},
      h("div.row.fields", {}, view.columns && columns(view), reading(view)),
      errorNotice(view.error),
      view.notes?.map((text) => h("p.notice", {}, text)),
      unsure > 0 && h("p.notice", {}, t("unsure_rows", { n: unsure })),
      view.rows && [hint(t("untick")), rows(view)],
    ),
  );
}

function columns(view) {
  const change = (name) => (value) => send("change", { [name]: value || null });
  const ids = view.id ? view.columns : [["", "…"], ...view.columns];
  const found = !state.options.name && view.naming?.join(", ");
  const names = [["", found || t("automatic")], ...view.columns];
  return [
    field(t("column_id"), select(view.id ?? "", ids, change("id"))),
    field(t("column_name"), select(state.options.name ?? "", names, change("name"))),
  ];
}

function reading(view) {
  const automatic = ["", t("automatic")];
  const sheets = view.sheets?.map((name) => [name, name]) ?? [];
  return [
    sheets.length > 1 && option("sheet", [["", t("automatic_is", { name: view.sheet })], ...sheets]),
    option("header", null, wholeNumber, { size: 11, placeholder: t("automatic") }),
    !sheets.length && option("encoding", [automatic, ...ENCODINGS.map((name) => [name, name])]),
    option("seed", null, wholeNumber, { size: 8, placeholder: "0", title: t("seed_about") }),
  ];
}

function rows(view) {
  const head = h(
    "tr",
    {},
    ["row", "column_id", "column_name", "remark"].map((key) => h("th", { scope: "col" }, t(key))),
  );
  return h("div.scroll", {}, h("table.list", {}, h("thead", {}, head), h("tbody", {}, view.rows.map(row))));
}

function row({ line, id, name, kind, is_on, rest }) {
  const box = h("input", {
    type: "checkbox",
    checked: is_on,
    disabled: !id,
    "aria-label": `${id} ${name}`,
    onchange: (event) => send("tick", { line, is_on: event.target.checked }),
  });
  return h(
    "tr",
    { class: !is_on && "soft" },
    h("td", {}, h("label.tick", {}, box, line)),
    h("td", {}, id),
    h("td", {}, name),
    h(
      "td",
      {},
      kind !== "student" && h("span.badge.doubtful", {}, t(`row_${kind}`)),
      " ",
      h("span.soft.small", {}, rest),
    ),
  );
}
