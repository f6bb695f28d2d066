// Mouse and finger. A gesture previews its scenes, and settles once, when it ends.

import { bladesOn } from "playground/bars.js";
import { distance } from "playground/formulas.js";
import { dragged, handlesOf, recoloured, withoutPoints, withPointAt } from "playground/scene.js";

const REACH = 22;

// A centroid or a centre wins over a point that lies under it.
function handleAt(playground, place) {
  const { toPixel } = playground.frame();
  const gapTo = (handle) => distance(toPixel(handle), place) - (handle.kind === "point" ? 0 : 5);
  const nearest = handlesOf(playground.scene).reduce((one, other) => (gapTo(other) < gapTo(one) ? other : one));
  return gapTo(nearest) <= REACH ? nearest : null;
}

// Among few points the brush takes only the nearest, and in a crowd all that it covers.
function rowsUnder(playground, place) {
  const { toPixel } = playground.frame();
  const gaps = playground.scene.points.map((point) => distance(toPixel(point), place));
  const reach = gaps.length > 30 ? REACH : Math.min(REACH, ...gaps);
  return gaps.flatMap((gap, row) => (gap <= reach ? [row] : []));
}

function startDrag(playground, handle, from) {
  const start = { ...playground.scene, selected: { kind: handle.kind, index: handle.index } };
  const frame = playground.frame();
  const grip = frame.toPixel(handle);
  const within = (value, most) => Math.max(4, Math.min(value, most - 4));
  let moving = false;
  playground.preview(start);
  return (place) => {
    moving ||= distance(place, from) > 4; // a tap only selects
    if (!moving) return;
    const x = within(grip.x + place.x - from.x, frame.width);
    const y = within(grip.y + place.y - from.y, frame.height);
    playground.preview(dragged(start, handle, frame.toData({ x, y })));
  };
}

function startBrush(playground, from, edit) {
  const brush = (place) => playground.preview(edit(playground.scene, rowsUnder(playground, place)));
  brush(from);
  return brush;
}

// Returns what to do with each place that the pointer then moves to, or null.
function startGesture(playground, place) {
  const { tool, scene } = playground;
  if (tool === "erase") return startBrush(playground, place, withoutPoints);
  if (Number.isInteger(tool)) return startBrush(playground, place, (now, rows) => recoloured(now, rows, tool));
  if (tool === "add") {
    playground.preview(withPointAt(scene, playground.frame().toData(place)));
    return startDrag(playground, handlesOf(playground.scene).at(-1), place);
  }
  const handle = handleAt(playground, place);
  return handle && startDrag(playground, handle, place);
}

export function followPointer(playground) {
  const { canvas } = playground.stage;
  const placeOf = (event) => playground.stage.placeOf(event);
  let gesture = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    gesture = startGesture(playground, placeOf(event));
    if (gesture) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (gesture) gesture(placeOf(event));
    else if (playground.tool !== "move") canvas.style.cursor = "crosshair";
    else canvas.style.cursor = handleAt(playground, placeOf(event)) ? "grab" : "";
  });
  canvas.addEventListener("lostpointercapture", () => {
    gesture = null;
    playground.change(playground.scene);
  });
  // A finger that holds nothing scrolls the page.
  canvas.addEventListener("touchstart", (event) => gesture && event.preventDefault(), { passive: false });

  playground.bars.canvas.addEventListener("click", (event) => {
    const { bars, scene, scores } = playground;
    if (!scores || scene.view !== "silhouette") return;
    const all = bladesOn(bars, scene, scores).flatMap((blade) => blade.bars);
    const bar = all.findLast(({ top }) => top <= bars.placeOf(event).y) ?? all[0];
    playground.change({ ...scene, selected: { kind: "point", index: bar.row } });
  });
}
