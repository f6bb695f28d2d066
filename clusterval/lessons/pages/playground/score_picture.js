// Invented points that have a given score, and their picture.

import { bladesOf } from "playground/blades.js";
import { scoresOf } from "playground/formulas.js";
import { element } from "scripts/dom.js";

const HALVINGS = 24;
const toThousandths = (value) => Number(value.toFixed(3)); // keeps the link to the playground short

// The same scatter, dealt out to k centres on a circle.
function groupsOnCircle(scatter, k, radius) {
  return scatter.map(([x, y], row) => {
    const cluster = row % k;
    const angle = (2 * Math.PI * cluster) / k;
    return { x: toThousandths(x + radius * Math.cos(angle)), y: toThousandths(y + radius * Math.sin(angle)), cluster };
  });
}

// Moves the groups apart until their scores are only just good enough.
export function pointsScoring(scatter, k, isGoodEnough) {
  let near = 0.01;
  let far = 2000;
  for (let step = 0; step < HALVINGS; step += 1) {
    const between = Math.sqrt(near * far);
    if (isGoodEnough(scoresOf(groupsOnCircle(scatter, k, between)))) far = between;
    else near = between;
  }
  return groupsOnCircle(scatter, k, far);
}

// Both pictures run from -100 to 100, across and down.

export function dotsOf(points, colours) {
  const scale = 97 / Math.max(...points.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
  return points.map(({ x, y, cluster }) =>
    element("circle", { cx: scale * x, cy: -scale * y, r: 2.8, fill: colours[cluster], opacity: 0.85 }),
  );
}

export function barsOf(points, { rows, score }, colours) {
  const across = (s) => -35 + 128 * s;
  const bars = bladesOf(points, rows, 185, 0).flatMap(({ cluster, thickness, bars }) =>
    bars.map(({ s, top }) => {
      const box = { x: across(Math.min(s, 0)), y: top - 100, width: Math.abs(across(s) - across(0)) };
      return element("rect", { ...box, height: thickness, fill: colours[cluster], "shape-rendering": "crispEdges" });
    }),
  );
  const ticks = [0, 0.5, 1].map((s) => element("text", { x: across(s), y: 100, "text-anchor": "middle" }, `${s}`));
  const line = element("path", { d: `M${across(score)} -100 V85`, stroke: "#111", "stroke-dasharray": 4 });
  return [...bars, line, ...ticks];
}
