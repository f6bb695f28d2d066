// Draws the points, and over them what the view explains.

import { distance, groupsOf, summaryOf } from "playground/formulas.js";
import { ticksBetween } from "playground/frame.js";
import { GREY, INK, PALE } from "playground/pen.js";
import { handlesOf, isSame, rimOf } from "playground/scene.js";
import { fixed, nameOf, short } from "playground/text.js";

const FEW = 12; // up to so many lines or points carry their numbers
const SPOTS = [0.5, 0.62, 0.38, 0.74, 0.26, 0.85]; // shares of the way along a stroke
const ON_TOP = { colour: INK, bold: true, halo: true, size: 13 };

function radiusOf(scene) {
  const largest = scene.view === "davies_bouldin" ? 6 : 10; // there the clusters matter, not the points
  return Math.max(3.5, Math.min(largest, 45 / Math.sqrt(scene.points.length)));
}

const tickText = (value) => String(value).replace("-", "−");

function drawGrid(pen, scene, frame) {
  const low = frame.toData({ x: 14, y: frame.height - 26 });
  const high = frame.toData({ x: frame.width - 14, y: 10 });
  for (const x of ticksBetween(low.x, high.x, frame.tick)) {
    const place = frame.toPixel({ x, y: 0 });
    pen.box(PALE, place.x - 0.5, 0, 1, frame.height - 20);
    pen.label(tickText(x), { x: place.x, y: frame.height - 10 }, { size: 11 });
  }
  for (const y of scene.line ? [] : ticksBetween(low.y, high.y, frame.tick)) {
    const place = frame.toPixel({ x: 0, y });
    pen.box(PALE, 0, place.y - 0.5, frame.width, 1);
    pen.label(tickText(y), { x: 5, y: place.y }, { align: "left", size: 11, halo: true });
  }
  if (scene.line) pen.box("#b9c1cf", 0, frame.toPixel({ x: 0, y: 0 }).y - 1, frame.width, 2);
  const [across, up] = scene.axes;
  const times = scene.stretch === 1 ? "" : ` × ${short(scene.stretch)}`;
  if (across)
    pen.label(`${across}${times} →`, { x: frame.width - 8, y: frame.height - 30 }, { align: "right", halo: true });
  if (up) pen.label(`↑ ${up}`, { x: 34, y: 12 }, { align: "left", halo: true });
}

// On a line, straight strokes would hide each other, so they arch: to the top at 1, and to the bottom at -1.
// Returns a function from a share of the way along the stroke to the place there.
function join(pen, look, from, to, side) {
  const rise = side * (pen.height / 2 - 28);
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 2 * rise };
  pen.paint(look, (path) => {
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  });
  const along = (t, axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
  return (t) => ({ x: along(t, "x"), y: along(t, "y") });
}

// Each takes the first free spot on its stroke. One that finds none is left to the working beside the picture.
function drawApart(pen, labels) {
  const taken = [];
  for (const { text, at } of labels) {
    const size = pen.sizeOf(text, ON_TOP);
    const isFree = ({ x, y }) =>
      taken.every(
        (other) => Math.abs(x - other.x) > (size.width + other.width) / 2 + 4 || Math.abs(y - other.y) > size.height,
      );
    const spot = SPOTS.map(at).find(isFree);
    if (!spot) continue;
    taken.push({ ...spot, ...size });
    pen.label(text, spot, ON_TOP);
  }
}

// An arch's height follows its length, and the longest just fits.
function drawDistances(pen, scene, scores, frame) {
  const row = scene.selected?.kind === "point" && scores?.silhouette.rows[scene.selected.index];
  if (!row) return;
  const point = scene.points[scene.selected.index];
  const ends = scene.points.filter((end) => end !== point && [point.cluster, row.neighbour].includes(end.cluster));
  const longest = Math.max(...ends.map((end) => distance(point, end))) || 1;
  const few = ends.length <= FEW;
  const labels = ends.map((end) => {
    const own = end.cluster === point.cluster;
    const look = { stroke: pen.colourOf(end.cluster), width: few ? 2 : 1, alpha: few ? 0.9 : 0.3 };
    if (!own && ends.length <= 60) look.dash = [5, 4];
    const height = 0.2 + (0.8 * distance(point, end)) / longest;
    const side = scene.line ? height * (own ? 1 : -1) : 0;
    const at = join(pen, look, frame.toPixel(point), frame.toPixel(end), side);
    return { text: short(distance(point, end)), at };
  });
  if (few) drawApart(pen, labels);
}

function drawCircles(pen, scene, frame) {
  for (const group of groupsOf(scene.points)) {
    const { cluster, centroid, spread } = summaryOf(group);
    const colour = pen.colourOf(cluster);
    const centre = frame.toPixel(centroid);
    pen.circle({ fill: colour, alpha: 0.12 }, centre, spread * frame.scale);
    pen.circle({ stroke: colour, width: 1.5 }, centre, spread * frame.scale);
    if (group.members.length > FEW) continue;
    for (const member of group.members) pen.line({ stroke: colour, alpha: 0.5 }, centre, frame.toPixel(member));
  }
}

// Each arrow bows to its left, so that two clusters that name each other show both.
function drawArrows(pen, scores, frame) {
  for (const row of scores?.daviesBouldin.rows ?? []) {
    const from = frame.toPixel(row.centroid);
    const to = frame.toPixel(row.neighbour.centroid);
    const length = distance(from, to);
    if (length < 30) continue;
    const bow = Math.min(0.35, 70 / length);
    const bend = { x: (from.x + to.x) / 2 + bow * (to.y - from.y), y: (from.y + to.y) / 2 - bow * (to.x - from.x) };
    const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
    const back = (by, turn = 0) => ({ x: to.x - by * Math.cos(angle + turn), y: to.y - by * Math.sin(angle + turn) });
    const colour = pen.colourOf(row.cluster);
    pen.paint({ stroke: colour, width: 2.5 }, (path) => {
      path.moveTo(from.x, from.y);
      path.quadraticCurveTo(bend.x, bend.y, back(20).x, back(20).y);
    });
    pen.paint({ fill: colour }, (path) => {
      for (const corner of [back(11), back(24, 0.25), back(24, -0.25)]) path.lineTo(corner.x, corner.y);
    });
    const top = { x: (from.x + to.x + 2 * bend.x) / 4, y: (from.y + to.y + 2 * bend.y) / 4 };
    if (length > 80) pen.label(fixed(row.ratio), top, ON_TOP);
  }
}

function drawRounds(pen, scene, frame) {
  const started = scene.next !== "assign" || scene.trails.length > 0;
  for (const point of started ? scene.points : []) {
    const look = { stroke: pen.colourOf(point.cluster), alpha: scene.points.length > FEW ? 0.3 : 0.7 };
    join(pen, look, frame.toPixel(point), frame.toPixel(scene.centres[point.cluster]), scene.line ? 0.3 : 0);
  }
  scene.centres.forEach((centre, cluster) => {
    const stops = [...scene.trails.map((centres) => centres[cluster]), centre].map(frame.toPixel);
    pen.paint({ stroke: INK, width: 1.5, dash: [3, 3] }, (path) => {
      for (const stop of stops) path.lineTo(stop.x, stop.y);
    });
    for (const stop of stops) pen.circle({ fill: "#fff", stroke: INK }, stop, 3);
  });
}

// On a line, points on one spot are piled up so that each shows.
function drawPoints(pen, scene, frame) {
  const radius = radiusOf(scene);
  const piles = new Map();
  for (const point of scene.points) {
    const place = frame.toPixel(point);
    const below = scene.line ? (piles.get(point.x) ?? 0) : 0;
    piles.set(point.x, below + 1);
    pen.marker(point.cluster, { x: place.x, y: place.y - 1.2 * radius * below }, radius);
  }
}

function drawHandle(pen, handle, place) {
  const colour = pen.colourOf(handle.index);
  const rim = handle.kind === "rim";
  pen.circle({ fill: "#fff", stroke: colour, width: 2.5, alpha: 0.92 }, place, rim ? 5.5 : 9);
  if (rim) return;
  pen.box(INK, place.x - 5, place.y - 1, 10, 2);
  pen.box(INK, place.x - 1, place.y - 5, 2, 10);
}

function drawNames(pen, scene, frame, words) {
  for (const { cluster, centroid, spread } of groupsOf(scene.points).map(summaryOf)) {
    const rim = rimOf({ centroid, spread }, scene);
    const place = frame.toPixel(rim);
    const text = `${nameOf(cluster, scene, words)}, S = ${short(spread)}`;
    pen.label(text, { x: place.x, y: place.y + (rim.y > centroid.y ? -14 : 16) }, { colour: GREY, halo: true });
  }
}

export function drawStage(pen, scene, scores, frame, words) {
  pen.clear();
  drawGrid(pen, scene, frame);
  if (scene.view === "silhouette") drawDistances(pen, scene, scores, frame);
  if (scene.view === "davies_bouldin") drawCircles(pen, scene, frame);
  if (scene.view === "kmeans") drawRounds(pen, scene, frame);
  drawPoints(pen, scene, frame);
  if (scene.view === "davies_bouldin") {
    drawNames(pen, scene, frame, words);
    drawArrows(pen, scores, frame);
  }
  for (const handle of handlesOf(scene)) {
    if (handle.kind !== "point") drawHandle(pen, handle, frame.toPixel(handle));
    if (!isSame(handle, scene.selected)) continue;
    const radius = handle.kind === "point" ? radiusOf(scene) + 6.5 : 14;
    pen.circle({ stroke: INK, width: 2 }, frame.toPixel(handle), radius);
  }
}
