// A card for each cluster, with its name above its profile or its texts.
import { button, hint, input } from "form/controls.js";
import { openCluster } from "form/inside.js";
import { keywords } from "form/keywords.js";
import { send } from "form/store.js";
import { t } from "form/words.js";
import { hue } from "linked/parts.js";
import { h } from "scripts/dom.js";

const WIDEST_Z = 2;

// A key stands for the members of a cluster, or for a whole partition.
export const wordingInput = (key, words, attributes) =>
  input(words, (text) => send("word", { key, text }), { key, maxlength: 400, ...attributes });

// Names or reasons that were given to other clusters. A click puts one here.
export function earlierWords(key, words) {
  const offer = (text) => button(text, () => send("word", { key, text }), { title: t("use_earlier") });
  return words.length > 0 && h("div.row.small.earlier", {}, h("span.soft", {}, t("earlier_words")), words.map(offer));
}

export function cards(view) {
  const all = view.clusters.map((cluster, place) => card(cluster, place, view));
  return h("div.cards", { class: view.of_texts && "topics" }, all);
}

function card(cluster, place, view) {
  const placeholder = cluster.label || t("name_it");
  const about = { placeholder, "aria-label": t("name_of", { n: cluster.tag }), maxlength: 60 };
  const open = () => openCluster(place);
  const onclick = (event) => event.target.closest("label, button, details, li") || open();
  const { stability } = cluster;
  const standing = stability?.code.endsWith("stable") ? "good" : "doubtful";
  return h(
    "section.card.stack.cluster",
    { style: `--hue: ${hue(place)}`, onclick },
    h("label", { class: cluster.label && "labelled" }, cluster.tag, wordingInput(cluster.key, cluster.name, about)),
    !cluster.name && earlierWords(cluster.key, view.earlier.names),
    h(
      "div.row",
      {},
      h(
        "span.grow",
        {},
        h("strong", {}, `n = ${cluster.size.toLocaleString("en")} `),
        h("span.soft", {}, cluster.share),
      ),
      stability && h("span.badge", { class: standing, title: t("jaccard", stability) }, stability.text),
    ),
    !view.of_texts &&
      h(
        "div.row.small",
        {},
        h("span.grow", {}, h("span.soft", {}, t("index_silhouette")), ` ${cluster.silhouette}`),
        outline(cluster.outline),
      ),
    cluster.profile && h("div.profile", {}, cluster.profile.map(trait)),
    cluster.is_flood && hint(t("flood")),
    cluster.keywords && keywords(cluster),
    cluster.examples &&
      h(
        "ul",
        {},
        cluster.examples.map((text) => h("li", {}, text)),
      ),
    button(t(view.of_texts ? "members_texts" : "members"), open, { class: "quiet members" }),
  );
}

// The cluster's part of a silhouette plot, on its side.
function outline(values) {
  const d = `M0 0${values.map((value, place) => `L${place} ${-value}`).join("")}V0z`;
  const viewBox = `0 -0.9 ${values.length - 1} 1.15`;
  return h("svg.outline", { viewBox, preserveAspectRatio: "none", "aria-hidden": true }, h("path", { d }));
}

function trait({ names: [name, title], value, z, level }) {
  const width = (50 * Math.min(Math.abs(z), WIDEST_Z)) / WIDEST_Z;
  const bar = () =>
    h(
      "svg",
      { role: "img", "aria-label": `z = ${z.toFixed(1)}` },
      h("rect.track", { y: 2, width: "100%", height: 10, rx: 2 }),
      h("rect", { x: `${z < 0 ? 50 - width : 50}%`, y: 2, width: `${width}%`, height: 10, rx: 2 }),
      h("line", { x1: "50%", x2: "50%", y2: 14 }),
    );
  return [h("span.cut", { title }, name), level ? h("span.cut", { title: level }, level) : bar(), h("span", {}, value)];
}
