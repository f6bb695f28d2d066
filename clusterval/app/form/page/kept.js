// Choices that were kept: at other times for this file or one like it, and for its other sheets.
import { button, hint } from "form/controls.js";
import { redraw, send, state } from "form/store.js";
import { listed, t } from "form/words.js";
import { h } from "scripts/dom.js";

let deleting = null; // the name of the choices whose deletion waits for a second click

export const keptWork = () => [offers(), state.has_rows_aside && h("p.notice", { role: "status" }, t("rows_aside"))];

function offers() {
  if (!state.kept?.length) return null;
  const title = t(state.kept[0].other_file ? "kept_alike" : "kept");
  return h("section.notice.done.stack.tight", {}, h("h2", {}, title), state.kept.map(offer), hint(t("kept_about")));
}

function offer({ name, time, words, other_file }, place) {
  const source = other_file && h("div", {}, t("kept_from", { file: other_file }));
  const when = new Date(1000 * time).toLocaleString(state.lang, { dateStyle: "medium", timeStyle: "short" });
  const askFirst = () => {
    deleting = name;
    redraw();
  };
  return h(
    "div.row",
    { key: name },
    h("div.grow.wide", {}, when, " ", h("span.soft", {}, listed(words)), source),
    button(t("kept_go_on"), () => send("go_on", { name }), { class: place === 0 && "primary" }),
    deleting === name ? button(t("kept_sure"), () => send("forget", { name })) : button(t("kept_delete"), askFirst),
  );
}
