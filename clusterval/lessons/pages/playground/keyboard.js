// Keys are known by their physical position, so that they also work while the keyboard types Hangul.

import { dragged, handlesOf, isSame, recoloured, withoutPoints, withPointAt } from "playground/scene.js";
import { tidy } from "playground/text.js";

const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowUp: { x: 0, y: 1 },
};

// The scene after a key, or null if the key means nothing here.
function afterKey(scene, event, frame) {
  const handles = handlesOf(scene);
  const place = handles.findIndex((handle) => isSame(handle, scene.selected));
  const select = ({ kind, index }) => ({ ...scene, selected: { kind, index } });
  if (event.code === "KeyN") return select(handles[(place + 1) % handles.length]);
  if (event.code === "KeyP") return select(handles.at(Math.max(place, 0) - 1));

  const arrow = ARROWS[event.code];
  const handle = handles[place];
  if (!handle) return arrow ? select(handles[0]) : null;
  const step = event.shiftKey ? frame.snap : frame.tick / 2;
  if (arrow) return dragged(scene, handle, { x: tidy(handle.x + arrow.x * step), y: tidy(handle.y + arrow.y * step) });
  if (event.code === "KeyA") return withPointAt(scene, { x: tidy(handle.x + step), y: handle.y });
  if (handle.kind !== "point") return null;
  if (event.code === "Delete" || event.code === "Backspace") return withoutPoints(scene, [handle.index]);
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code);
  return digit && recoloured(scene, [handle.index], Number(digit[1]) - 1);
}

export function followKeys(playground) {
  playground.stage.canvas.addEventListener("keydown", (event) => {
    const held = event.ctrlKey || event.metaKey || event.altKey;
    const next = held ? null : afterKey(playground.scene, event, playground.frame());
    if (event.code === "KeyZ") playground.undo();
    else if (next) playground.change(next);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
