// What the views share: colours and canvases.
const HUES = ["#0072b2", "#e69f00", "#009e73", "#a33b6f", "#56b4e9", "#d55e00", "#6655cc", "#cc79a7", "#999933"];
HUES.push("#a0622d", "#44aa99", "#ee3377", "#4d8a3d", "#aa4499", "#c9b458", "#6699cc", "#ee8866", "#99aa22");
const CLICK = 4; // pixels; a shorter drag is a click
export const NOISE = -1;
export const FADED = 0.14;

export const hue = (cluster) => (cluster === NOISE ? "#8a8f98" : HUES[cluster % HUES.length]);

// The canvas wiped, as sharp as the screen allows, and its size in CSS pixels.
export function wiped(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  const style = getComputedStyle(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${style.fontFamily}`;
  return { pen, width, height, ink: style.color, paper: style.backgroundColor };
}

// `click` hears a point, and `drag` two corners, again and again until it `ends`.
export function onPointer(canvas, click, drag) {
  const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  let start = null;
  let isDrag = false;
  canvas.onpointerdown = (event) => {
    if (event.button) return;
    start = pointOf(event);
    isDrag = false;
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    if (!start) return;
    isDrag ||= Math.hypot(event.offsetX - start.x, event.offsetY - start.y) > CLICK;
    if (isDrag) drag(start, pointOf(event), false);
  };
  canvas.onpointerup = (event) => {
    if (start && isDrag) drag(start, pointOf(event), true);
    else if (start) click(start, event.shiftKey || event.ctrlKey || event.metaKey);
    start = null;
  };
  canvas.onpointercancel = () => {
    if (start && isDrag) drag(start, start, true);
    start = null;
  };
}

export const between = (value, one, other) => Math.min(one, other) <= value && value <= Math.max(one, other);
