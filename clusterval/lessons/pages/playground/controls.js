// The buttons and fields of markup.html: what each does, and how each shows the scene.

import { groupsOf } from "playground/formulas.js";
import { clusterCount, finished, regrouped, stepped, withCentres } from "playground/kmeans.js";
import { layoutOfText, Unreadable } from "playground/pasted.js";
import { evenStretch, MOST_CLUSTERS, sceneOf, stretched } from "playground/scene.js";
import { fill, nameOf, short } from "playground/text.js";

// On a phone the buttons that lead here lie a screen below the picture.
function turnTo(playground, scene) {
  playground.begin(scene);
  if (playground.host.getBoundingClientRect().top < 0) playground.host.scrollIntoView({ behavior: "smooth" });
}

function newStart(playground, k) {
  const seed = 1 + Math.floor(Math.random() * 1e6);
  playground.change(withCentres(playground.scene, Math.max(2, Math.min(k, MOST_CLUSTERS)), seed));
}

function atStretch(playground, stretch) {
  const scene = stretched(playground.scene, stretch);
  return playground.part("regroup").checked && !scene.line ? regrouped(scene) : scene;
}

function readPasted(playground) {
  try {
    const layout = layoutOfText(playground.part("pasted").value, playground.part("labelled").checked);
    const scene = sceneOf({ clusters: layout.x.map(() => 0), ...layout });
    turnTo(playground, layout.clusters ? scene : regrouped(scene));
    const told = layout.clusters ? playground.kit.words.read : playground.kit.words.read_unlabelled;
    return fill(told, { count: layout.x.length, variables: layout.y ? 2 : 1, k: groupsOf(scene.points).length });
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return fill(playground.kit.words[error.message], error.values);
  }
}

async function copyLink(playground) {
  const { words } = playground.kit;
  playground.part("address").select();
  try {
    await navigator.clipboard.writeText(playground.part("address").value);
    playground.part("copied").textContent = words.copied;
  } catch {
    playground.part("copied").textContent = words.not_copied; // a page that is not on https has no clipboard
  }
}

// Each takes the playground, and the value of the button that was pressed.
const ACTIONS = {
  view: (playground, view) => playground.change({ ...playground.scene, view }),
  tool: (playground, tool) => playground.take(tool),
  colour: (playground, cluster) => playground.take(Number(cluster)),
  undo: (playground) => playground.undo(),
  reset: (playground) => playground.change({ ...playground.start, view: playground.scene.view }),
  start: (playground, name) =>
    turnTo(playground, sceneOf({ view: playground.scene.view, ...playground.kit.starts[name] })),
  challenge: (playground, name) => turnTo(playground, playground.startOf(name)),
  step: (playground) => playground.change(stepped(playground.scene)),
  finish: (playground) => playground.change(finished(playground.scene)),
  centres: (playground, more) => newStart(playground, playground.scene.centres.length + Number(more)),
  standardise: (playground) => playground.change(atStretch(playground, evenStretch(playground.scene))),
  read: (playground) => playground.part("reading").replaceChildren(readPasted(playground)),
  copy: copyLink,
};

export function followControls(playground) {
  playground.root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) ACTIONS[button.name](playground, button.value);
  });
  const slider = playground.part("stretch");
  slider.addEventListener("input", () => {
    playground.preview(atStretch(playground, Number((10 ** slider.valueAsNumber).toPrecision(2))));
  });
  slider.addEventListener("change", () => playground.change(playground.scene));
}

export function showControls(playground) {
  const { scene, tool, root, kit } = playground;
  const pressed = { view: scene.view, tool, colour: String(tool), challenge: scene.challenge };
  for (const button of root.querySelectorAll("button")) {
    if (button.name in pressed) button.setAttribute("aria-pressed", button.value === pressed[button.name]);
  }
  // One colour more than is in use, for a new cluster.
  const highest = Math.max(clusterCount(scene) - 1, ...scene.points.map((point) => point.cluster));
  root.querySelectorAll("[name=colour]").forEach((button, cluster) => {
    button.hidden = cluster > highest + 1 && cluster !== tool;
    button.title = fill(kit.words.paint, { name: nameOf(cluster, scene, kit.words) });
    button.setAttribute("aria-label", button.title);
  });
  for (const part of root.querySelectorAll("[data-view]")) part.hidden = part.dataset.view !== scene.view;
  playground.part("copied").textContent = "";
  playground.part("undo").disabled = playground.history.length === 0;
  playground.part("step").textContent = kit.words[`step_${scene.next}`];
  playground.part("step").setAttribute("aria-disabled", scene.next === "done"); // disabled, it would lose the focus
  playground.part("k").textContent = `k = ${scene.centres.length}`;
  playground.part("stretch").value = Math.log10(scene.stretch);
  playground.part("stretch").setAttribute("aria-valuetext", `× ${short(scene.stretch)}`);
  playground.part("hint").textContent = hintFor(scene, tool, kit.words);
}

function hintFor(scene, tool, words) {
  if (Number.isInteger(tool)) return words.hint_paint;
  if (tool !== "move") return words[`hint_${tool}`];
  return words[`hint_${scene.view}`] ?? words.hint_silhouette;
}
