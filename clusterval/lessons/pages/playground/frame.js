// Where data lies on the canvas. Both axes have one scale, so a distance is as long as it looks.

import { short, tidy } from "playground/text.js";

function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least);
}

export function frameOf(scene, { width, height }) {
  const { left, right, bottom, top } = scene.bounds;
  const across = (0.8 * width) / (right - left);
  const hasCircles = scene.view === "davies_bouldin";
  const room = hasCircles ? height - 76 : 0.8 * height; // a circle has its name beside it
  const up = scene.line && !hasCircles ? Infinity : room / (top - bottom);
  const fitted = Math.min(across, up);
  const scale = Number.isFinite(fitted) ? fitted : 40; // all the points may lie on one spot
  const middle = { x: (left + right) / 2, y: scene.line ? 0 : (bottom + top) / 2 };
  const origin = { x: width / 2, y: height / 2 - 6 };
  const digits = short(Math.round(Math.max(-left, right))).length;
  const tick = roundStep(Math.max(30, 12 * digits) / scale);
  const snap = 10 ** Math.floor(Math.log10(6 / scale)); // keeps dragged numbers fit for a blackboard
  const snapped = (value) => tidy(Math.round(value / snap) * snap);
  return {
    width,
    height,
    scale,
    tick,
    snap,
    toPixel: ({ x, y }) => ({ x: origin.x + (x - middle.x) * scale, y: origin.y - (y - middle.y) * scale }),
    toData: ({ x, y }) => ({
      x: snapped(middle.x + (x - origin.x) / scale),
      y: snapped(middle.y - (y - origin.y) / scale),
    }),
  };
}

export function isWellInside(frame, place) {
  const { x, y } = frame.toPixel(place);
  return x > 12 && x < frame.width - 12 && y > 12 && y < frame.height - 12;
}

export function ticksBetween(low, high, step) {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, n) => tidy((first + n) * step));
}
