// How the cases flow from each candidate to the next, and the tree that a hierarchical method cuts.
import { button, hint } from "form/controls.js";
import { openShared } from "form/inside.js";
import { send } from "form/store.js";
import { t } from "form/words.js";
import { hue } from "linked/parts.js";
import { h } from "scripts/dom.js";

const HALF = 0.09; // of a box's width, where levels lie 1 apart
const MIN_TAGGED = 0.055; // of the height
const percent = (share) => `${100 * share}%`;

const chooser = ({ name, title }, view, attributes) =>
  button(title, () => send("choose", { name }), { "aria-pressed": name === view.chosen, title, ...attributes });

export function flow({ levels, streams }, view) {
  const nodeOf = (level, cluster) => levels[level].nodes.find((node) => node.cluster === cluster);
  const called = (level, cluster) => `${levels[level].title}: ${nodeOf(level, cluster).title}`;

  const ribbons = streams.map(({ level, source, target, start, end, height, owner }) => {
    const left = level + 0.5 + HALF;
    const middle = level + 1;
    const right = level + 1.5 - HALF;
    const upper = `M${left} ${start}C${middle} ${start} ${middle} ${end} ${right} ${end}`;
    const lower = `v${height}C${middle} ${end + height} ${middle} ${start + height} ${left} ${start + height}z`;
    const onclick = () => openShared([levels[level].name, source], [levels[level + 1].name, target]);
    const alike = streams.filter((own) => own.level === level && own.source === source && own.target === target);
    const size = alike.reduce((sum, own) => sum + own.size, 0);
    const about = `${called(level, source)} → ${called(level + 1, target)} (n = ${size.toLocaleString("en")})`;
    const onpointerenter = (event) => event.target.closest(".flow").setAttribute("title", about);
    return h("path", { d: upper + lower, fill: hue(owner), onclick, onpointerenter });
  });
  const boxes = levels.map(({ name, nodes }, level) =>
    nodes.map(({ cluster, size, top, height, fate, tag }) => {
      const across = `left: ${percent((level + 0.5 - HALF) / levels.length)}; width: ${percent((2 * HALF) / levels.length)}`;
      const about = {
        class: fate,
        style: `${across}; top: ${percent(top)}; height: ${percent(height)}`,
        title: `${called(level, cluster)} (n = ${size.toLocaleString("en")})`,
        onclick: () => openShared([name, cluster]),
      };
      return h("span.box", about, height >= MIN_TAGGED && tag);
    }),
  );
  const picture = h("svg", { viewBox: `0 0 ${levels.length} 1`, preserveAspectRatio: "none" }, ribbons);
  const keys = ["kept", "split", "recut"].map((fate) =>
    h("span.tick", {}, h("i.box", { class: fate }), t(`fate_${fate}`)),
  );
  const titles = levels.map((level) => chooser(level, view, { class: "cut" }));
  return [
    h("h2", {}, t("flow")),
    h("div.flow", { role: "img", "aria-label": t("flow_picture") }, picture, boxes),
    h("div.levels", {}, titles),
    h("div.row.small.fates", {}, keys),
    hint(t("flow_about")),
  ];
}

export function tree({ branches, cuts, top, printed_top }, view) {
  const leaves = branches.filter((branch) => branch.is_leaf).sort((one, other) => one.x - other.x);
  const lines = branches.map(({ x, height, parent_x, parent_height, cluster }) =>
    h("path", { d: `M${x} ${-height / top}V${-parent_height / top}H${parent_x}`, stroke: hue(cluster) }),
  );
  const cut = cuts.find(({ name }) => name === view.chosen);
  const onclick = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const away = ({ height }) => Math.abs(height / top - (box.bottom - event.clientY) / box.height);
    send("choose", { name: cuts.reduce((best, own) => (away(own) < away(best) ? own : best)).name });
  };
  const picture = h("svg", { viewBox: `-0.5 -1 ${leaves.length} 1`, preserveAspectRatio: "none" }, lines);
  const sizes = leaves.map((leaf) => h("span", {}, leaf.size));
  return h(
    "section.card.stack.tight",
    {},
    h("h2", {}, t("tree")),
    h(
      "div.tree",
      { role: "img", "aria-label": t("tree_picture", cut), onclick },
      picture,
      h("span.small.soft", {}, printed_top),
      h("b.small", { style: `bottom: ${percent(cut.height / top)}` }, cut.title),
    ),
    h("div.leaves", { "aria-hidden": true }, sizes),
    hint(t("tree_about"), " ", view.has_moved_rows && t("tree_moved")),
  );
}
