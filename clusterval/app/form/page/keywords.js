// A topic's keywords. A click strikes one out, or restores a word that was withheld as no common word.
import { button, field, hint, option } from "form/controls.js";
import { send, state, work } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

// The lists as last sent, so that a second click before the reply does not undo the first.
let sent = null;

// A report that was made by command holds "a,b" for a list.
function stored(name) {
  const words = state.options[name] ?? [];
  return typeof words === "string" ? words.split(",").map((word) => word.trim()) : words;
}

// Put the word on the list "strike" or "restore", or on neither.
function put(word, list) {
  const before = work.pending && sent ? sent : { strike: stored("strike"), restore: stored("restore") };
  const changed = (name) => [...before[name].filter((other) => other !== word), ...(name === list ? [word] : [])];
  sent = { strike: changed("strike"), restore: changed("restore") };
  send("change", sent);
}

function chip(word, mark, key, list) {
  const about = t(key, { word });
  const isHeld = list !== "strike";
  const attributes = { class: isHeld ? "badge held" : "badge", title: about, "aria-label": about };
  return button(`${word} ${mark}`, () => put(word, list), attributes);
}

const shown = (word) => chip(word, "×", "strike_word", "strike");
const withheld = (word) => chip(word, "+", "restore_word", "restore");
const undoable = (word) => chip(word, "↶", "undo_word", null);

function line(label, chips) {
  return chips.length > 0 && h("div.row.keywords", {}, label && h("span.soft.small", {}, label), chips);
}

export function keywords(cluster) {
  const others = cluster.other_words;
  return [
    line("", cluster.keywords.map(shown)),
    !cluster.has_list && hint(t("no_word_list")),
    line(t("withheld_words"), cluster.withheld.map(withheld)),
    others.length > 0 &&
      h("details.small", {}, h("summary", {}, t("other_words", { n: others.length })), line("", others.map(shown))),
  ];
}

// Beside the downloads: every word that they take from the texts.
export function printedWords(words) {
  const title = h("h2", {}, t("printed_words"));
  return words.length > 0 && h("section.stack.tight.printed", {}, title, line("", words.map(shown)));
}

// Under the cards: what the user has struck and restored, a box for any other word, and who wrote.
export function wordChoices(view) {
  const onchange = (event) => {
    const word = event.target.value.trim();
    event.target.value = "";
    if (word) put(word, "strike");
  };
  return h(
    "div.stack",
    {},
    hint(t("keywords_hint")),
    line(t("struck_words"), stored("strike").map(undoable)),
    line(t("restored_words"), stored("restore").map(undoable)),
    field(t("strike_other"), h("input", { onchange, autocomplete: "off", maxlength: 60 })),
    view.writers?.columns.length > 0 && writerChoice(view.writers),
  );
}

function writerChoice({ columns, suggested }) {
  const byDefault = suggested ? t("writer_suggested", { column: suggested }) : t("writer_unknown");
  return option("writer", [["", byDefault], ...columns.map((column) => [column, column])]);
}
