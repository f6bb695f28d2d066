// k-means on a scene: a step at a time, or to its end.

import { assigned, groupsOf, movedCentres, sumOfSquares } from "playground/formulas.js";

const STARTS = 10;

export const clusterCount = (scene) => Math.max(2, groupsOf(scene.points).length);

// The centres start on k of the points. Park and Miller's generator makes a seed give the same start each time.
export function withCentres(scene, k, seed) {
  const rest = [...scene.points];
  const centres = [];
  let random = (seed * 7919) % 2147483647;
  while (centres.length < k && rest.length > 0) {
    random = (random * 48271) % 2147483647;
    const [{ x, y }] = rest.splice(random % rest.length, 1);
    centres.push({ x, y });
  }
  return { ...scene, centres, trails: [], next: "assign", selected: null };
}

export function stepped(scene) {
  if (scene.next === "move") {
    const centres = movedCentres(scene.points, scene.centres);
    return { ...scene, centres, trails: [...scene.trails, scene.centres], next: "assign" };
  }
  const points = assigned(scene.points, scene.centres);
  const moved = movedCentres(points, scene.centres);
  const settled = moved.every(({ x, y }, cluster) => x === scene.centres[cluster].x && y === scene.centres[cluster].y);
  return { ...scene, points, next: settled ? "done" : "move" };
}

export function finished(scene) {
  let last = scene;
  for (let step = 0; step < 600 && last.next !== "done"; step += 1) last = stepped(last);
  return last;
}

// The best of ten starts. Clusters are numbered as their first points come, so that colours do not flicker.
export function regrouped(scene) {
  const runs = Array.from({ length: STARTS }, (_, run) => finished(withCentres(scene, clusterCount(scene), run + 1)));
  const sums = runs.map((run) => sumOfSquares(run.points, run.centres));
  const { points } = runs[sums.indexOf(Math.min(...sums))];
  const order = [...new Set(points.map((point) => point.cluster))];
  return { ...scene, points: points.map(({ x, y, cluster }) => ({ x, y, cluster: order.indexOf(cluster) })) };
}
