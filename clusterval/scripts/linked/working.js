// The working of the current case's silhouette, or of the open cluster's Davies-Bouldin ratio.
import { hue, NOISE } from "linked/parts.js";
import { element } from "scripts/dom.js";

const MAX_DISTANCES = 6;

export function workingView(plot) {
  const root = element("section.working", { "aria-live": "polite", tabindex: 0, "aria-label": plot.say("working") });

  function draw() {
    const { current, cluster } = plot.selection;
    let parts = [element("p.soft", {}, plot.say("help")), element("p.soft", {}, plot.say("help_keys"))];
    if (current !== null) parts = ofCase(plot, current);
    else if (cluster !== null) parts = ofCluster(plot, cluster);
    root.replaceChildren(...parts.filter(Boolean));
  }
  return { root, draw };
}

function ofCase(plot, place) {
  const { data, say, working } = plot;
  const cluster = data.cases.cluster[place];
  const heading = element("h3", {}, `${data.cases.name[place]} · ${plot.title(cluster)}`);
  if (!working) return [heading];
  const names = { own: plot.title(cluster), neighbor: plot.title(working.neighbor) };
  const text = working.text && element("blockquote", {}, working.text);
  if (cluster === NOISE) return [heading, text, element("p", {}, say("noise", names)), distances(plot, cluster)];
  const others = data.clusters[cluster].size - 1;
  const formula = `s = (b − a) / max(a, b) = (${working.b} − ${working.a}) / ${working.larger} = `;
  return [
    heading,
    text,
    distances(plot, cluster),
    element("p.soft", {}, say("a_and_b", { ...names, others })),
    others ? element("p.formula", {}, formula, element("b", {}, working.s)) : element("p", {}, say("alone")),
    data.cases.s[place] < 0 && element("p.misplaced", {}, say("is_misplaced", names)),
    working.pulls && pulls(working.pulls, names, say),
  ];
}

// Of many clusters, its own and the nearest.
function distances(plot, own) {
  const { distances: all, neighbor } = plot.working;
  const rank = (cluster) => (cluster === own ? -1 : all[cluster].length);
  const shown = [...all.keys()].sort((one, other) => rank(one) - rank(other)).slice(0, MAX_DISTANCES);
  const letters = own === NOISE ? {} : { [own]: "a = ", [neighbor]: "b = " };
  const rows = shown.map((cluster) => [
    element("span", {}, plot.title(cluster)),
    element("i", { style: `width: ${100 * all[cluster].length}%; background: ${hue(cluster)}` }),
    element(letters[cluster] ? "b" : "span", {}, letters[cluster], all[cluster].printed),
  ]);
  return element("div", {}, element("p.heading", {}, plot.say("distances")), element("div.distances", {}, rows));
}

function pulls(rows, names, say) {
  if (!rows.length) return element("p.soft", {}, say("no_pulls", names));
  const row = (tag, cells) => {
    const made = cells.map((cell) => element(tag, {}, cell));
    return element("tr", {}, made);
  };
  const head = row("th", [say("variable"), say("this_case"), names.own, names.neighbor]);
  const body = rows.map((cells) => row("td", cells));
  return element("table", {}, element("caption.heading", {}, say("pulls", names)), head, body);
}

function ofCluster(plot, place) {
  const { say } = plot;
  const cluster = plot.data.clusters[place];
  const heading = element("h3", {}, plot.title(place));
  if (!cluster) return [heading, element("p", {}, say("about_noise"))];
  const lines = [heading, element("p", {}, say("misplaced" in cluster ? "cluster" : "cluster_sampled", cluster))];
  if (!cluster.ratio) return lines;
  const ratio = { ...cluster.ratio, neighbor: plot.title(cluster.ratio.neighbor) };
  const formula = `R = (S + S′) / M = (${ratio.spread} + ${ratio.other}) / ${ratio.distance} = `;
  return [
    ...lines,
    ...["spread", "worst", "apart"].map((key) => element("p", {}, say(key, ratio))),
    element("p.formula", {}, formula, element("b", {}, ratio.ratio)),
    element("p.soft", {}, say("ratio", ratio)),
  ];
}
