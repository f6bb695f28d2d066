// The silhouette plot: a bar for each case, and a button for each cluster.
import { between, FADED, hue, NOISE, onPointer, wiped } from "linked/parts.js";
import { element } from "scripts/dom.js";

const HEIGHT = 240;
const LOWEST_BAND = 20; // room for a cluster's button
const GAP = 4;
const AXIS = 20;
const MARGIN = 12;

export function barsView(plot) {
  const { data, selection, say } = plot;
  const { cluster: clusters, s: widths } = data.cases;
  const scored = selection.all.filter((place) => clusters[place] !== NOISE);
  const lowest = Math.min(-0.1, ...scored.map((place) => widths[place]));

  const bands = [];
  let bottom = 0;
  for (const cluster of data.clusters.keys()) {
    const first = clusters.indexOf(cluster);
    const count = clusters.lastIndexOf(cluster) - first + 1;
    const height = Math.max(LOWEST_BAND, (HEIGHT * count) / scored.length - GAP);
    bands.push({ first, count, height, top: bottom, step: height / count });
    bottom += height + GAP;
  }
  const topOf = (place) => {
    const band = bands[clusters[place]];
    return band.top + (place - band.first) * band.step;
  };
  const placeAt = (y) => {
    const band = bands.findLast(({ top }) => top <= y) ?? bands[0];
    return band.first + Math.max(0, Math.min(band.count - 1, Math.floor((y - band.top) / band.step)));
  };

  const buttons = bands.map(({ height }, cluster) =>
    element("button", {
      type: "button",
      style: `height: ${height}px; margin-bottom: ${GAP}px; --hue: ${hue(cluster)}`,
      onclick: () => plot.openCluster(cluster),
    }),
  );
  const about = { tabindex: 0, role: "application", "aria-label": say("bars_keys") };
  const canvas = element("canvas", { ...about, style: `height: ${bottom + AXIS}px` });
  onPointer(
    canvas,
    ({ y }, adds) => selection.pick(placeAt(y), adds ? selection.picked : []),
    (from, to) => {
      const one = placeAt(from.y);
      const other = placeAt(to.y);
      selection.narrow((place) => between(place, one, other));
    },
  );
  canvas.onkeydown = (event) => {
    const at = scored.includes(selection.current) ? selection.current : -1;
    const targets = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: bands.find(({ first }) => first > at)?.first ?? scored.length,
      PageUp: bands.findLast(({ first }) => first < at)?.first ?? 0,
      Home: 0,
      End: scored.length,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const target = Math.max(0, Math.min(scored.length - 1, targets[event.key]));
    const passed = scored.filter((place) => between(place, at, target));
    selection.pick(target, event.shiftKey ? [...selection.picked, ...passed] : []);
  };

  function draw() {
    for (const [cluster, button] of buttons.entries()) {
      button.replaceChildren(element("span", {}, plot.title(cluster)), element("b", {}, data.clusters[cluster].mean));
      button.title = plot.title(cluster);
      button.setAttribute("aria-pressed", selection.cluster === cluster);
    }
    const { pen, width, ink } = wiped(canvas);
    const x = (s) => MARGIN + ((s - lowest) / (1 - lowest)) * (width - 2 * MARGIN);
    for (const isBright of [false, true]) {
      pen.globalAlpha = isBright ? 1 : FADED;
      for (const [cluster, { first, count, step }] of bands.entries()) {
        // One shape for all of a cluster's bars, since bars thinner than a pixel would each be drawn pale.
        pen.beginPath();
        for (let place = first; place < first + count; place++) {
          const thickness = step > 5 ? step - 1 : Math.max(step, isBright ? 0.5 : 0);
          const left = x(Math.min(0, widths[place]));
          const right = x(Math.max(0, widths[place]));
          if (selection.isBright(place) === isBright) pen.rect(left, topOf(place), right - left, thickness);
        }
        pen.fillStyle = hue(cluster);
        pen.fill();
      }
    }
    pen.fillStyle = ink;
    pen.textAlign = "center";
    for (const tick of [-1, -0.5, 0, 0.5, 1].filter((s) => s >= lowest)) pen.fillText(tick, x(tick), bottom + 13);
    pen.fillRect(x(lowest), bottom, x(1) - x(lowest), 0.5);
    pen.fillRect(x(0), 0, 0.5, bottom);
    for (let y = 0; y < bottom; y += 7) pen.fillRect(x(data.score.value), y, 1, 4);
    const { current } = selection;
    if (current !== null && clusters[current] !== NOISE) {
      const middle = topOf(current) + bands[clusters[current]].step / 2;
      pen.fillRect(x(0), middle - 1, x(widths[current]) - x(0), 2);
      pen.beginPath();
      pen.arc(x(widths[current]), middle, 4, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  const heading = element("p.heading", {}, say("bars", { score: data.score.printed }));
  const bars = element("div.bars", {}, element("div.clusters", {}, buttons), canvas);
  return { root: element("section", {}, heading, bars), draw };
}
