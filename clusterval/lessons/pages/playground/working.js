// The calculation with the numbers put in, as a list of elements.

import { distance, sumOfSquares } from "playground/formulas.js";
import { fill, fixed, nameOf, short } from "playground/text.js";
import { element } from "scripts/dom.js";

const remark = (text) => element("p.remark", {}, text);

// (1 + 4) / 2, with the middle of a long sum left out.
function meanText(terms) {
  const shown = terms.length > 5 ? [terms[0], terms[1], "…", terms.at(-1)] : terms;
  return `(${shown.join(" + ")}) / ${terms.length}`;
}

function step(colour, meaning, calculation, result) {
  const sum = element("span.sum", {}, `${calculation} = `, element("b", {}, result));
  const made = element("p.step", {}, element("small", {}, meaning), " ", sum);
  made.style.borderColor = colour;
  return made;
}

function pointWorking(scene, scores, { words, colours }) {
  if (scene.selected?.kind !== "point") return [remark(words.tap)];
  const point = scene.points[scene.selected.index];
  const row = scores.silhouette.rows[scene.selected.index];
  if (!row) return [remark(words.noise_point)];
  const distancesTo = (cluster) =>
    scene.points.filter((end) => end !== point && end.cluster === cluster).map((end) => short(distance(point, end)));
  const own = distancesTo(point.cluster);
  if (own.length === 0) return [remark(words.lone_point)];
  const a = short(row.a);
  const b = short(row.b);
  const toNeighbour = fill(words.b, { name: nameOf(row.neighbour, scene, words) });
  const formula = row.a === row.b ? "a = b, s" : `s = (${b} − ${a}) / ${short(Math.max(row.a, row.b))}`;
  return [
    step(colours[point.cluster], words.a, `a = ${meanText(own)}`, a),
    step(colours[row.neighbour], toNeighbour, `b = ${meanText(distancesTo(row.neighbour))}`, b),
    step("", "s = (b − a) / max(a, b)", formula, fixed(row.s)),
  ];
}

function clusterWorking(scene, scores, { words, colours }) {
  const { rows, score } = scores.daviesBouldin;
  const steps = rows.map(({ cluster, spread, neighbour, apart, ratio }) => {
    const names = { name: nameOf(cluster, scene, words), other: nameOf(neighbour.cluster, scene, words) };
    const formula = `(${short(spread)} + ${short(neighbour.spread)}) / ${short(apart)}`;
    return step(colours[cluster], fill(words.worst, names), formula, fixed(ratio));
  });
  return [...steps, step("", words.mean_of_worst, meanText(rows.map((row) => fixed(row.ratio))), fixed(score))];
}

function roundWorking(scene, { words }) {
  const started = scene.next !== "assign" || scene.trails.length > 0;
  const told = [remark(started ? words[`before_${scene.next}`] : words.before_start)];
  if (scene.line) told.push(remark(fill(words.centres, { places: scene.centres.map(({ x }) => short(x)).join(", ") })));
  if (started) told.push(remark(fill(words.squares, { sum: short(sumOfSquares(scene.points, scene.centres)) })));
  return told;
}

export function workingOf(scene, scores, kit) {
  if (scene.view === "kmeans") return roundWorking(scene, kit);
  if (!scores) return [remark(kit.words.no_score)];
  if (scene.view === "units") return [remark(scene.line ? kit.words.units_on_line : kit.words.units_on_plane)];
  return scene.view === "silhouette" ? pointWorking(scene, scores, kit) : clusterWorking(scene, scores, kit);
}
