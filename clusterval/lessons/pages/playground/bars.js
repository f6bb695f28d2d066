// The bars beside the points: the silhouette plot, or each cluster's worst ratio.

import { bladesOf } from "playground/blades.js";
import { groupsOf, mean } from "playground/formulas.js";
import { INK, PALE } from "playground/pen.js";
import { fixed, nameOf, short } from "playground/text.js";

const LEFT = 12;
const RIGHT = 44;
const BOTTOM = 18;

export function bladesOn(pen, { points }, scores) {
  const gap = Math.min(4, 30 / groupsOf(points).length);
  return bladesOf(points, scores.silhouette.rows, pen.height - BOTTOM, gap);
}

function drawAxis(pen, ticks, xOf) {
  for (const tick of ticks) {
    pen.box(tick === 0 ? "#98a2b3" : PALE, xOf(tick) - 0.5, 0, 1, pen.height - BOTTOM);
    pen.label(short(tick), { x: xOf(tick), y: pen.height - 8 }, { size: 11 });
  }
}

function drawMean(pen, x) {
  pen.line({ stroke: INK, width: 1.5, dash: [4, 3] }, { x, y: 0 }, { x, y: pen.height - BOTTOM });
}

function drawBlade(pen, { cluster, thickness, bars }, scene, xOf) {
  const roomy = thickness >= 11;
  const height = roomy ? thickness - 2 : thickness + 0.3;
  for (const { row, s, top } of bars) {
    pen.box(pen.colourOf(cluster), xOf(0), top, xOf(s) - xOf(0), height);
    const chosen = scene.selected?.kind === "point" && scene.selected.index === row;
    if (chosen) pen.paint({ stroke: INK, width: 2 }, (path) => path.rect(xOf(0), top, xOf(s) - xOf(0), height));
    if (!roomy) continue;
    const y = top + height / 2;
    pen.label(fixed(s), { x: pen.width - 4, y }, { align: "right", colour: INK, bold: chosen });
    const beside = s < 0 ? { x: xOf(0) + 6, align: "left" } : { x: xOf(0) - 6, align: "right" };
    if (scene.line) pen.label(short(scene.points[row].x), { x: beside.x, y }, { align: beside.align, bold: chosen });
  }
  if (roomy) return;
  const middle = { x: pen.width - 4, y: bars[0].top + (bars.length * thickness) / 2 };
  pen.label(fixed(mean(bars.map((bar) => bar.s))), middle, { align: "right", colour: INK });
}

function drawSilhouettes(pen, scene, scores) {
  const xOf = (s) => LEFT + ((s + 1) / 2) * (pen.width - LEFT - RIGHT);
  drawAxis(pen, [-1, -0.5, 0, 0.5, 1], xOf);
  for (const blade of bladesOn(pen, scene, scores)) drawBlade(pen, blade, scene, xOf);
  drawMean(pen, xOf(scores.silhouette.score));
}

function drawRatios(pen, scene, scores, words) {
  const { rows, score } = scores.daviesBouldin;
  const reach = 2 * Math.ceil(Math.max(2, ...rows.map((row) => row.ratio).filter(Number.isFinite)) / 2);
  const left = 78;
  const xOf = (ratio) => left + Math.min(ratio / reach, 1) * (pen.width - left - RIGHT);
  const thickness = (pen.height - BOTTOM) / rows.length;
  drawAxis(pen, [0, reach / 2, reach], xOf);
  rows.forEach(({ cluster, ratio }, place) => {
    const y = (place + 0.5) * thickness;
    const height = Math.min(26, 0.7 * thickness);
    pen.box(pen.colourOf(cluster), left, y - height / 2, xOf(ratio) - left, height);
    pen.label(nameOf(cluster, scene, words), { x: left - 6, y }, { align: "right" });
    pen.label(fixed(ratio), { x: pen.width - 4, y }, { align: "right", colour: INK });
  });
  drawMean(pen, xOf(score));
}

export function drawBars(pen, scene, scores, words) {
  pen.clear();
  if (!scores) return;
  if (scene.view === "davies_bouldin") drawRatios(pen, scene, scores, words);
  else drawSilhouettes(pen, scene, scores);
}
