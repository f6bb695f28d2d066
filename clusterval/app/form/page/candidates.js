// The candidates, as a curve and as a table. A click on either chooses one.
import { button, hint, lesson } from "form/controls.js";
import { send } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

const LESSONS = { silhouette: 2, baseline: 3, davies_bouldin: 4, dbcv: 7, modularity: 9 };
const WIDTH = 330;
const TOP = 20;
const BOTTOM = 78;

export function candidates(view) {
  const scored = view.candidates.filter((candidate) => candidate.scores);
  const indices = Object.keys(scored[0].scores);
  const headings = indices.map((index) =>
    h("th", {}, lesson(LESSONS[index] ?? 5, t(`index_${index}`)), view.lower_is_better.includes(index) && "\u00a0↓"),
  );
  const head = h(
    "thead",
    {},
    h("tr", {}, h("td", {}), view.judge && h("th", {}, "k"), headings, h("th", {}, t("smallest"))),
  );
  const rows = view.candidates.map((candidate) => row(candidate, indices, view));
  return h(
    "section.card.stack.tight",
    {},
    h("h2", {}, t(view.judge ? "which_solution" : "how_many")),
    scored.length > 1 && !view.judge && curve(scored, indices[0], view),
    h("div.sideways", { tabindex: 0 }, h("table.candidates", {}, head, h("tbody", {}, rows))),
    view.rules && hint(view.rules),
    indices.includes("baseline") && hint(t("baseline_about")),
    view.why && h("p.notice.small.why", {}, view.why),
    hint(t(indices[0] === "modularity" ? "scores_texts" : "scores_about")),
  );
}

const choosing = (candidate, view) => ({
  class: candidate.name === view.chosen && "chosen",
  onclick: () => send("choose", { name: candidate.name }),
});

function row(candidate, indices, view) {
  if (candidate.problem) {
    const colspan = indices.length + (view.judge ? 2 : 1);
    return h("tr.soft", {}, h("th", {}, candidate.title), h("td", { colspan }, candidate.problem));
  }
  const star = candidate.name === view.suggested && h("span", { role: "img", "aria-label": t("suggested") }, " ★");
  const name = button([candidate.title, star], null, { "aria-current": candidate.name === view.chosen });
  const scores = indices.map((index) => h("td", {}, candidate.scores[index] ?? "–"));
  return h(
    "tr",
    choosing(candidate, view),
    h("th", {}, name),
    view.judge && h("td", {}, candidate.k),
    scores,
    h("td", {}, candidate.smallest.toLocaleString("en")),
  );
}

// The axis starts at 0, so that small differences look small.
function curve(scored, index, view) {
  const heights = scored.map((candidate) => candidate.height);
  const baselines = scored.map((candidate) => (index === "silhouette" ? candidate.baseline : null));
  const low = Math.min(0, ...heights);
  const high = Math.max(0.01, ...heights, ...baselines.filter(Boolean));
  const step = WIDTH / scored.length;
  const pointOf = (height, place) => [(place + 0.5) * step, BOTTOM - ((BOTTOM - TOP) * (height - low)) / (high - low)];
  const points = heights.map(pointOf);
  const without = baselines.map((height, place) => height != null && pointOf(height, place)).filter(Boolean);
  const marks = scored.map((candidate, place) => {
    const [x, y] = points[place];
    const isChosen = candidate.name === view.chosen;
    return h(
      "g",
      choosing(candidate, view),
      h("rect", { x: place * step, width: step, height: 96 }),
      h("circle", { cx: x, cy: y, r: isChosen ? 5 : 3.5 }),
      isChosen && h("text", { x, y: y - 9 }, candidate.scores[index]),
      (isChosen || step > 15) && h("text", { x, y: 93 }, candidate.name.replace("k=", "")),
    );
  });
  const lines = [
    h("line", { y1: BOTTOM, x2: WIDTH, y2: BOTTOM }),
    h("polyline.baseline", { points: without.join(" ") }),
    h("polyline", { points: points.join(" ") }),
  ];
  return h("svg.curve", { viewBox: `0 0 ${WIDTH} 96`, role: "img", "aria-label": t(`index_${index}`) }, lines, marks);
}
