// A scene as the end of a link, and back. Clusters count from 1 there, as on the screen, and 0 is noise.
// A teacher may write one by hand: #x=1,2,3,8,9,12&c=1,1,1,2,2,2 or #start=moons or #challenge=negative

import { MOST_CLUSTERS, MOST_POINTS, VIEWS } from "playground/scene.js";

export const isPlace = (value) => Math.abs(value) <= 1e15;

export function linkOf(scene) {
  const link = new URLSearchParams();
  link.set("x", scene.points.map((point) => point.x).join());
  if (!scene.line) link.set("y", scene.points.map((point) => point.y).join());
  link.set("c", scene.points.map((point) => point.cluster + 1).join());
  for (const name of scene.names) link.append("name", name);
  for (const axis of scene.axes) link.append("axis", axis);
  link.set("view", scene.view);
  if (scene.selected?.kind === "point") link.set("point", scene.selected.index + 1);
  if (scene.stretch !== 1) link.set("stretch", scene.stretch);
  if (scene.centres.length > 0) link.set("centres", scene.centres.flatMap(({ x, y }) => [x, y]).join());
  if (scene.challenge) link.set("challenge", scene.challenge);
  return `#${link.toString().replaceAll("%2C", ",")}`;
}

function numbersIn(link, key) {
  return link
    .get(key)
    ?.split(",")
    .map((text) => (text.trim() === "" ? Number.NaN : Number(text)));
}

function ownNumbers(link) {
  const x = numbersIn(link, "x");
  const y = numbersIn(link, "y");
  const clusters = numbersIn(link, "c") ?? [];
  const centres = numbersIn(link, "centres") ?? [];
  const stretch = Number(link.get("stretch") ?? 1);
  const sound =
    x.length <= MOST_POINTS &&
    clusters.length === x.length &&
    (y ?? x).length === x.length &&
    [...x, ...(y ?? []), ...centres, stretch].every(isPlace) &&
    clusters.every((cluster) => Number.isInteger(cluster) && cluster >= 0 && cluster <= MOST_CLUSTERS) &&
    centres.length % 2 === 0 &&
    centres.length <= 2 * MOST_CLUSTERS &&
    stretch > 0;
  if (!sound) return null;
  return {
    x,
    y,
    clusters: clusters.map((cluster) => cluster - 1),
    names: link.getAll("name"),
    axes: link.getAll("axis"),
    select: Number(link.get("point")) - 1,
    stretch,
    centres: Array.from({ length: centres.length / 2 }, (_, n) => ({ x: centres[2 * n], y: centres[2 * n + 1] })),
  };
}

// The layout that a link holds, or null if it is damaged.
export function layoutIn(hash, kit) {
  const link = new URLSearchParams(hash.slice(1));
  const challenge = link.get("challenge");
  const start = link.get("start") ?? "six";
  if (challenge !== null && !Object.hasOwn(kit.challenges, challenge)) return null;
  if (!Object.hasOwn(kit.starts, start)) return null;
  const named = kit.starts[challenge ? kit.challenges[challenge].start : start];
  const layout = link.has("x") ? ownNumbers(link) : named;
  const view = VIEWS.find((each) => each === link.get("view")) ?? layout?.view;
  return layout && { ...layout, view, challenge };
}
