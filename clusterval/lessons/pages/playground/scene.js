// A scene is all that the playground shows. It is a value: each edit returns a new one, so undo is the one before.

import { distance, groupsOf, NOISE, summaryOf } from "playground/formulas.js";
import { tidy } from "playground/text.js";

export const MOST_POINTS = 1000;
export const MOST_CLUSTERS = 19;
export const VIEWS = ["silhouette", "davies_bouldin", "kmeans", "units"];

// From a layout as Python, a link or pasted numbers give it: lists x, y and clusters. A line has no y.
export function sceneOf(layout) {
  const points = layout.x.map((x, row) => ({ x, y: layout.y?.[row] ?? 0, cluster: layout.clusters[row] }));
  return {
    points,
    line: !layout.y,
    names: layout.names ?? [],
    axes: layout.axes ?? [],
    bounds: boundsOf(points),
    view: layout.view ?? "silhouette",
    selected: points[layout.select] ? { kind: "point", index: layout.select } : null,
    stretch: layout.stretch ?? 1, // by how much x has been multiplied
    centres: layout.centres ?? [], // those of k-means
    trails: [], // where the centres stood before
    next: "assign", // the step that k-means takes next, or "done"
    challenge: layout.challenge ?? null,
  };
}

// What the picture must hold: the points, and the circles of their spreads.
export function boundsOf(points) {
  const corners = groupsOf(points)
    .map(summaryOf)
    .flatMap(({ centroid, spread }) => [-spread, spread].map((by) => ({ x: centroid.x + by, y: centroid.y + by })));
  const xs = [...points, ...corners].map((place) => tidy(place.x));
  const ys = [...points, ...corners].map((place) => tidy(place.y));
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

// The top or the bottom of a cluster's circle, whichever faces away from the others.
export function rimOf({ centroid, spread }, scene) {
  const side = centroid.y > (scene.bounds.top + scene.bounds.bottom) / 2 ? 1 : -1;
  return { x: centroid.x, y: centroid.y + side * spread };
}

// What can be dragged in this view, each as {kind, index, x, y}.
export function handlesOf(scene) {
  const handles = [];
  if (scene.view === "kmeans") {
    handles.push(...scene.centres.map((centre, index) => ({ kind: "centre", index, ...centre })));
  }
  if (scene.view === "davies_bouldin") {
    for (const { cluster, centroid, spread } of groupsOf(scene.points).map(summaryOf)) {
      handles.push({ kind: "centroid", index: cluster, ...centroid });
      if (spread > 0) handles.push({ kind: "rim", index: cluster, ...rimOf({ centroid, spread }, scene) });
    }
  }
  return [...handles, ...scene.points.map(({ x, y }, index) => ({ kind: "point", index, x, y }))];
}

export const isSame = (handle, other) => handle.kind === other?.kind && handle.index === other?.index;

function withPoints(scene, points) {
  return { ...scene, points, trails: [], next: "assign" };
}

// A centroid takes its cluster along, and the rim of its circle widens or narrows it.
function draggedCluster(scene, handle, to) {
  const { centroid, spread } = summaryOf(groupsOf(scene.points).find((group) => group.cluster === handle.index));
  const factor = handle.kind === "rim" ? distance(centroid, to) / spread : 1;
  const centre = handle.kind === "rim" ? centroid : to;
  if (factor < 0.01) return scene; // a cluster shrunk to a spot could not be widened again
  const moved = (point) => ({
    ...point,
    x: tidy(centre.x + factor * (point.x - centroid.x)),
    y: tidy(centre.y + factor * (point.y - centroid.y)),
  });
  return withPoints(
    scene,
    scene.points.map((point) => (point.cluster === handle.index ? moved(point) : point)),
  );
}

export function dragged(scene, handle, to) {
  if (handle.kind === "rim") return draggedCluster(scene, handle, { x: handle.x, y: to.y });
  const place = { x: to.x, y: scene.line ? 0 : to.y };
  if (handle.kind === "centroid") return draggedCluster(scene, handle, place);
  if (handle.kind === "centre") {
    return { ...scene, centres: scene.centres.with(handle.index, place), trails: [], next: "assign" };
  }
  return withPoints(scene, scene.points.with(handle.index, { ...scene.points[handle.index], ...place }));
}

export function recoloured(scene, rows, cluster) {
  if (rows.every((row) => scene.points[row].cluster === cluster)) return scene;
  return withPoints(
    scene,
    scene.points.map((point, row) => (rows.includes(row) ? { ...point, cluster } : point)),
  );
}

// The new point joins the cluster of the point nearest to it.
export function withPointAt(scene, to) {
  if (scene.points.length >= MOST_POINTS) return scene;
  const place = { x: to.x, y: scene.line ? 0 : to.y };
  const nearest = scene.points.reduce((one, other) => (distance(other, place) < distance(one, place) ? other : one));
  const points = [...scene.points, { ...place, cluster: nearest.cluster === NOISE ? 0 : nearest.cluster }];
  return { ...withPoints(scene, points), selected: { kind: "point", index: points.length - 1 } };
}

// The last point stays, so that there is always something to draw.
export function withoutPoints(scene, rows) {
  const points = scene.points.filter((_, row) => !rows.includes(row));
  if (rows.length === 0 || points.length === 0) return scene;
  return { ...withPoints(scene, points), selected: null };
}

export function stretched(scene, stretch) {
  const points = scene.points.map(({ x, y, cluster }) => ({ x: tidy((x * stretch) / scene.stretch), y, cluster }));
  return { ...withPoints(scene, points), stretch, bounds: boundsOf(points), centres: [] };
}

// The stretch that gives x the standard deviation of y. Both scores and k-means then see z-scores.
export function evenStretch(scene) {
  const { centroid } = summaryOf({ members: scene.points });
  const across = Math.hypot(...scene.points.map((point) => point.x - centroid.x));
  const up = Math.hypot(...scene.points.map((point) => point.y - centroid.y));
  return across > 0 && up > 0 ? (scene.stretch * up) / across : scene.stretch;
}
