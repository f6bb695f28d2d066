// The scatter plot, on any two of the axes that the data offers.
import { between, FADED, hue, NOISE, onPointer, wiped } from "linked/parts.js";
import { element } from "scripts/dom.js";

const MARGIN = 18;
const REACH = 16; // pixels from a dot within which a click picks it
const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

export function dotsView(plot) {
  const { data, selection, say } = plot;
  const clusters = data.cases.cluster;
  const radius = Math.max(1.6, Math.min(4.5, 55 / Math.sqrt(clusters.length)));
  const canvas = element("canvas.dots", { tabindex: 0, role: "application", "aria-label": say("dots_keys") });
  const choosers = ["across", "up"].map((name, place) => {
    const options = data.axes.map((axis) => element("option", {}, axis.name));
    const chooser = element("select", { "aria-label": say(name), onchange: draw }, options);
    chooser.selectedIndex = place;
    return chooser;
  });
  let size = { width: 0, height: 0 };
  let box = null; // that is being dragged

  const axis = (place) => data.axes[choosers[place].selectedIndex];
  function locator(list) {
    const across = axis(0);
    const up = axis(1);
    let width = size.width - 2 * MARGIN;
    let height = size.height - 2 * MARGIN;
    if (across.span && up.span) {
      // Projections share their unit, so that what looks far is far.
      const unit = Math.min(width / across.span, height / up.span);
      width = unit * across.span;
      height = unit * up.span;
    }
    return (place) => ({
      x: size.width / 2 + (across[list][place] / across.steps - 0.5) * width,
      y: size.height / 2 - (up[list][place] / up.steps - 0.5) * height,
    });
  }

  // The case of the lowest cost, if any is finite.
  function cheapest(cost) {
    const pointOf = locator("values");
    const costs = selection.all.map((place) => cost(pointOf(place), place));
    const least = Math.min(...costs);
    return least < Infinity ? costs.indexOf(least) : null;
  }

  onPointer(
    canvas,
    (at, adds) => {
      const place = cheapest(({ x, y }) => {
        const distance = Math.hypot(x - at.x, y - at.y);
        return distance < REACH ? distance : Infinity;
      });
      if (place === null) selection.narrow(null);
      else selection.pick(place, adds ? selection.picked : []);
    },
    (from, to, ends) => {
      const pointOf = locator("values");
      box = ends ? null : [from.x, from.y, to.x - from.x, to.y - from.y];
      selection.narrow((place) => between(pointOf(place).x, from.x, to.x) && between(pointOf(place).y, from.y, to.y));
    },
  );
  canvas.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const middle = { x: size.width / 2, y: size.height / 2 };
    const from = selection.current === null ? middle : locator("values")(selection.current);
    const place = cheapest(({ x, y }) => {
      const ahead = (x - from.x) * right + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    if (place !== null) selection.pick(place, event.shiftKey ? selection.picked : []);
  };

  function draw() {
    const { pen, ink, paper, ...measured } = wiped(canvas);
    size = measured;
    const pointOf = locator("values");
    const centreOf = locator("centres");
    for (const isBright of [false, true]) {
      pen.globalAlpha = isBright ? 0.8 : FADED;
      for (const place of selection.all) {
        if (selection.isBright(place) !== isBright) continue;
        pen.fillStyle = hue(clusters[place]);
        dot(pen, pointOf(place), radius, clusters[place]);
      }
    }
    pen.globalAlpha = 1;
    pen.strokeStyle = ink;
    if (box) pen.strokeRect(...box);
    const from = selection.current === null ? null : pointOf(selection.current);
    if (from) {
      if (clusters[selection.current] !== NOISE) line(pen, from, centreOf(clusters[selection.current]), []);
      if (plot.working) line(pen, from, centreOf(plot.working.neighbor), [4, 3]);
    } else if (data.clusters[selection.cluster]?.ratio) {
      line(pen, centreOf(selection.cluster), centreOf(data.clusters[selection.cluster].ratio.neighbor), [4, 3]);
    }
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const cluster of data.clusters.keys()) {
      const centre = centreOf(cluster);
      ring(pen, centre, 8, hue(cluster), paper);
      pen.fillStyle = ink;
      pen.fillText(data.tags[cluster], centre.x, centre.y + 0.5);
    }
    if (from) ring(pen, from, radius + 3, ink, hue(clusters[selection.current]));
    ends(pen, ink);
  }

  function ends(pen, ink) {
    pen.fillStyle = ink;
    pen.globalAlpha = 0.7;
    for (const [end, side] of ["left", "right"].entries()) {
      pen.textAlign = side;
      pen.fillText(axis(0).ends[end], end ? size.width - MARGIN : MARGIN, size.height - 7);
      pen.save();
      pen.translate(7, end ? MARGIN : size.height - MARGIN);
      pen.rotate(-Math.PI / 2);
      pen.fillText(axis(1).ends[end], 0, 0);
      pen.restore();
    }
  }

  const labels = ["→", "↑"].map((arrow, place) => element("label", {}, arrow, choosers[place]));
  return { root: element("section", {}, element("div.axes", {}, labels), canvas), draw };
}

// Round, square or pointed, for those who cannot tell the colours apart.
function dot(pen, { x, y }, radius, cluster) {
  if (cluster % 3 === 1) return pen.fillRect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  pen.beginPath();
  if (cluster % 3 === 2) {
    pen.moveTo(x, y - 1.3 * radius);
    pen.lineTo(x + 1.2 * radius, y + radius);
    pen.lineTo(x - 1.2 * radius, y + radius);
  } else pen.arc(x, y, cluster === NOISE ? 0.7 * radius : radius, 0, 2 * Math.PI);
  pen.fill();
}

function ring(pen, { x, y }, radius, edge, inside) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: edge, fillStyle: inside, lineWidth: 2 });
  pen.fill();
  pen.stroke();
}

function line(pen, from, to, dashes) {
  pen.beginPath();
  pen.setLineDash(dashes);
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
  pen.setLineDash([]);
}
