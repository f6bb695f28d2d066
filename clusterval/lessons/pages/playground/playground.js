// One playground: it holds the scene and its history, and shows each new scene on the next frame.

import { drawBars } from "playground/bars.js";
import { standing } from "playground/challenges.js";
import { followControls, showControls } from "playground/controls.js";
import { rounded, scoresOf } from "playground/formulas.js";
import { frameOf, isWellInside } from "playground/frame.js";
import { followKeys } from "playground/keyboard.js";
import { clusterCount, withCentres } from "playground/kmeans.js";
import { Pen } from "playground/pen.js";
import { followPointer } from "playground/pointer.js";
import { boundsOf, handlesOf, isSame, sceneOf } from "playground/scene.js";
import { drawStage } from "playground/stage.js";
import { fill, fixed, short } from "playground/text.js";
import { workingOf } from "playground/working.js";

const SCORES = [
  { part: "silhouette", better: 1 },
  { part: "daviesBouldin", better: -1 },
];

export class Playground {
  // `kit` and `options` are described in playground.py. The shadow root keeps a page's or a notebook's styles out.
  constructor(host, kit, options) {
    this.host = host;
    this.kit = kit;
    this.root = host.attachShadow({ mode: "open" });
    this.root.innerHTML = kit.markup;
    this.views = options.views;
    this.offer(options);
    this.stage = new Pen(this.part("stage"), kit.colours);
    this.bars = new Pen(this.part("bars"), kit.colours);
    this.tool = "move"; // or "add", "erase", or the number of a cluster to paint with
    this.history = [];
    this.waiting = false;
    followPointer(this);
    followKeys(this);
    followControls(this);
    this.begin(sceneOf(options.layout));
    new ResizeObserver(() => this.resize()).observe(this.stage.canvas);
    window.addEventListener("resize", () => this.resize()); // a ResizeObserver does not notice that a slide is scaled
    document.fonts.ready.then(() => this.resize());
  }

  part(name) {
    return this.root.getElementById(name);
  }

  frame() {
    return frameOf(this.scene, this.stage);
  }

  // Leaves only the views, starts and challenges that were asked for.
  offer({ views, starts, challenges, own_page }) {
    for (const [name, values] of Object.entries({ view: views, start: starts, challenge: challenges })) {
      for (const button of this.root.querySelectorAll(`[name=${name}]`)) button.hidden = !values.includes(button.value);
    }
    this.part("views").hidden = views.length < 2;
    this.part("starts").hidden = starts.length === 0;
    this.part("challenges").hidden = challenges.length === 0;
    this.part("own").hidden = !own_page;
    this.part("card").classList.toggle("embedded", !own_page);
  }

  // A new layout. "Reset" returns to its start, against which the scores are compared too.
  begin(scene, start = scene.challenge ? this.startOf(scene.challenge) : scene) {
    this.remember();
    this.setStart(start);
    this.settle(this.views.includes(scene.view) ? scene : { ...scene, view: this.views[0] });
  }

  setStart(start) {
    this.start = start;
    this.startScores = scoresOf(start.points);
    this.tool = this.kit.challenges[start.challenge]?.tool ?? "move";
  }

  remember() {
    if (this.settled) this.history.push({ scene: this.settled, start: this.start });
  }

  forget() {
    this.history = [];
    showControls(this);
  }

  startOf(challenge) {
    return sceneOf({ ...this.kit.starts[this.kit.challenges[challenge].start], challenge });
  }

  take(tool) {
    this.tool = tool;
    showControls(this);
  }

  preview(scene) {
    this.scene = scene;
    if (this.waiting) return;
    this.waiting = true;
    requestAnimationFrame(() => this.waiting && this.draw());
  }

  change(scene) {
    const last = this.settled;
    if (last.points !== scene.points || last.centres !== scene.centres) this.remember();
    this.settle(scene);
  }

  undo() {
    const before = this.history.pop();
    if (!before) return;
    if (before.start !== this.start) this.setStart(before.start);
    this.settle(before.scene);
  }

  settle(scene) {
    const lacksCentres = scene.view === "kmeans" && scene.centres.length === 0;
    this.scene = lacksCentres ? withCentres(scene, clusterCount(scene), 1) : scene;
    this.part("card").classList.toggle("line", scene.line);
    const frame = this.frame();
    if (!handlesOf(this.scene).every((handle) => isWellInside(frame, handle))) {
      this.scene = { ...this.scene, bounds: boundsOf(scene.points) };
    }
    this.settled = this.scene;
    showControls(this);
    this.showChallenge();
    this.draw();
    this.announce();
    this.host.dispatchEvent(new CustomEvent("settled"));
  }

  resize() {
    this.stage.measure();
    this.bars.measure();
    this.draw();
  }

  draw() {
    const { scene, kit } = this;
    this.waiting = false;
    this.scores = scoresOf(scene.points);
    this.showScores();
    this.part("factor").textContent = `× ${short(scene.stretch)}`;
    this.part("working").replaceChildren(...workingOf(scene, this.scores, kit));
    if (!(this.stage.width > 0)) return; // it is folded away, or not on the page yet
    drawStage(this.stage, scene, this.scores, this.frame(), kit.words);
    drawBars(this.bars, scene, this.scores, kit.words);
  }

  showScores() {
    for (const { part, better } of SCORES) {
      const now = this.scores?.[part].score ?? Number.NaN;
      const before = this.startScores?.[part].score ?? Number.NaN;
      const trend = ["worse", "", "better"][1 + better * Math.sign(rounded(now) - rounded(before))] ?? "";
      const [, value, change] = this.part(part).children;
      value.textContent = fixed(now);
      const isOtherUnit = this.scene.stretch !== 1; // scores in two units are neither better nor worse
      const words = this.kit.words[isOtherUnit ? "in_old_unit" : trend];
      change.className = isOtherUnit ? "" : trend;
      change.textContent = trend ? fill(words, { before: fixed(before) }) : change.dataset.usual;
    }
  }

  showChallenge() {
    const { challenge, points } = this.scene;
    const { words } = this.kit;
    this.part("task").hidden = !challenge;
    if (!challenge) return;
    const verdict = standing(challenge, points, this.start.points);
    const told = { open: "", broken: words.broken, met: `✔ ${fill(words[`${challenge}_met`], this.weakest())}` };
    this.part("task").className = verdict;
    this.part("asked").textContent = words[`${challenge}_task`];
    this.part("verdict").textContent = told[verdict];
    if (verdict !== "met") return;
    this.tick(challenge);
    this.host.dispatchEvent(new CustomEvent("met", { detail: challenge }));
  }

  // The point with the lowest silhouette, which need not be the one that was changed.
  weakest() {
    const { points, line } = this.scene;
    const values = scoresOf(points)?.silhouette.rows.map((row) => row?.s ?? 1) ?? [1];
    const { x, y } = points[values.indexOf(Math.min(...values))] ?? points[0];
    return { place: line ? short(x) : `(${short(x)}, ${short(y)})` };
  }

  tick(challenge) {
    this.root.querySelector(`[name=challenge][value=${challenge}]`).classList.add("solved");
  }

  // For a screen reader, which sees no canvas.
  announce() {
    const handle = handlesOf(this.scene).find((each) => isSame(each, this.scene.selected));
    const chosen = handle ? `${this.kit.words[handle.kind]} ${handle.index + 1}` : "";
    const place = handle ? ` (${short(handle.x)}, ${short(handle.y)}). ` : "";
    this.part("status").textContent =
      `${chosen}${place}${this.part("working").textContent} ${this.part("scores").textContent}`;
  }
}
