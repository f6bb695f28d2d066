// Strokes, markers and labels on a canvas.

import { NOISE } from "playground/formulas.js";

export const INK = "#1c2433";
export const GREY = "#667085";
export const PALE = "#e6eaf0";

// Corners, turn and size of the markers, as the course's figures begin: circle, square, triangle, diamond.
const SHAPES = [
  null,
  { corners: 4, turn: 0.125, size: 1.25 },
  { corners: 3, turn: -0.25, size: 1.4 },
  { corners: 4, turn: 0, size: 1.3 },
  { corners: 3, turn: 0.25, size: 1.4 },
  { corners: 5, turn: -0.25, size: 1.2 },
];

// A canvas is measured in fifteenths of an em, so that the drawing grows with the text on a slide.
export class Pen {
  constructor(canvas, colours) {
    this.canvas = canvas;
    this.colours = colours;
    this.context = canvas.getContext("2d");
    this.width = 0;
    this.height = 0;
  }

  measure() {
    const { fontSize, fontFamily } = getComputedStyle(this.canvas);
    const box = this.canvas.getBoundingClientRect();
    this.family = fontFamily;
    this.leastType = this.canvas.getRootNode().host.matches(".on-slide") ? 15 : 0; // no smaller than the text
    this.width = (15 * this.canvas.clientWidth) / Number.parseFloat(fontSize);
    this.height = (15 * this.canvas.clientHeight) / Number.parseFloat(fontSize);
    this.canvas.width = Math.round(box.width * devicePixelRatio);
    this.canvas.height = Math.round(box.height * devicePixelRatio);
  }

  placeOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) * this.width) / box.width,
      y: ((event.clientY - box.top) * this.height) / box.height,
    };
  }

  colourOf(cluster) {
    return cluster === NOISE ? "#b3b9c4" : this.colours[cluster];
  }

  clear() {
    this.context.setTransform(this.canvas.width / this.width, 0, 0, this.canvas.height / this.height, 0, 0);
    this.context.clearRect(0, 0, this.width, this.height);
    this.context.lineJoin = "round";
  }

  // Fills and outlines whatever `trace` adds to a new path.
  paint({ fill, stroke, width = 1, dash = [], alpha = 1 }, trace) {
    const { context } = this;
    context.beginPath();
    trace(context);
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  line(look, from, to) {
    this.paint(look, (path) => {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    });
  }

  circle(look, { x, y }, radius) {
    this.paint(look, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));
  }

  box(colour, x, y, width, height) {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  marker(cluster, place, radius) {
    const look = { fill: this.colourOf(cluster), stroke: radius > 5 && "#fff", width: 1.5 };
    const shape = SHAPES[cluster % SHAPES.length];
    if (!shape) return this.circle(look, place, radius);
    this.paint(look, (path) => {
      for (let corner = 0; corner < shape.corners; corner += 1) {
        const angle = 2 * Math.PI * (shape.turn + corner / shape.corners);
        path.lineTo(place.x + shape.size * radius * Math.cos(angle), place.y + shape.size * radius * Math.sin(angle));
      }
      path.closePath();
    });
  }

  // Also takes up the font.
  sizeOf(text, { size = 12, bold = false }) {
    const height = Math.max(size, this.leastType);
    this.context.font = `${bold ? "bold " : ""}${height}px ${this.family}`;
    return { width: this.context.measureText(text).width, height };
  }

  label(text, { x, y }, { colour = GREY, align = "center", halo = false, ...type } = {}) {
    const { context } = this;
    this.sizeOf(text, type);
    context.textAlign = align;
    context.textBaseline = "middle";
    if (halo) {
      context.setLineDash([]);
      context.strokeStyle = "#fff";
      context.lineWidth = 5;
      context.strokeText(text, x, y);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}
