// Step 3: choose the method and k, and name the clusters.

import { candidates } from "form/candidates.js";
import { cards, earlierWords, wordingInput } from "form/cards.js";
import { checking, isUnfinished } from "form/checks.js";
import { button, errorNotice, field, hint, lesson, option } from "form/controls.js";
import { crossing } from "form/crossing.js";
import { flow, tree } from "form/flow.js";
import { moreIndices } from "form/indices.js";
import { inside, viewsOf } from "form/inside.js";
import { logs, makers, scalings } from "form/judge.js";
import { wordChoices } from "form/keywords.js";
import { paragraph } from "form/paragraph.js";
import { send, state } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";

const METRICS = ["euclidean", "manhattan", "cosine", "gower"];

export function clustersStep(view) {
  const again = view.error?.code === "cancelled" && button(t("again"), () => send("look"));
  if (view.error?.code === "scale_unanswered") {
    const questions = [logs(view.judge.loggable), scalings(view.judge)];
    return h("section.card.stack.judge.asking", {}, h("p", {}, view.error.text), questions);
  }
  const choosing = [
    !view.judge && method(view),
    !view.error && candidates(view),
    moreIndices(),
    view.judge && origin(view.judge),
  ];
  const shown = view.error ? errorNotice(view.error, again) : results(view);
  return h("div.clusters", {}, h("div.stack", {}, choosing), h("div.stack", {}, shown), !view.error && pictures(view));
}

function results(view) {
  const about = view.of_texts ? wordChoices(view) : hint(t("profile_about"), " ", lesson(3, t("silhouettes_about")));
  return [verdict(view), cards(view), about];
}

function pictures(view) {
  const views = viewsOf(view);
  const hasOthers = views?.codes && Object.keys(views.codes).length > 1;
  const between = hasOthers && h("section.card.stack.tight", {}, views.flow && flow(views.flow, view), crossing(view));
  return [inside(view), h("div.pictures", {}, between, views?.tree && tree(views.tree, view))];
}

// How the user's own clusters were made. Step 2 has the evidence for the scaling.
function origin(judge) {
  const scales = judge.scalings?.map(({ scale, name }) => [scale, t(`scale_${name}`)]);
  const suggested = judge.scalings?.find((row) => row.is_suggested);
  const fitsAnother = judge.saved?.are_shown || (suggested && suggested.scale !== state.options.scale);
  return h(
    "section.card.stack.tight",
    {},
    h("h2", {}, t("judge_method")),
    makers(judge),
    scales && option("scale", scales),
    (fitsAnother || judge.is_poor) && h("p.notice.small", {}, judge.advice),
    logs(judge.loggable),
    option("metric", [["", t("automatic")], ...METRICS.map((name) => [name, t(`metric_${name}`)])]),
  );
}

function method(view) {
  const named = (kind, name) => t(`${kind}_${name.replace("-", "_")}`);
  const choices = (kind, names) => {
    const used = !state.options[kind] && view.used?.[kind];
    return [
      ["", used ? t("automatic_is", { name: named(kind, used) }) : t("automatic")],
      ...names.map((name) => [name, named(kind, name)]),
    ];
  };
  const algorithm = state.options.algorithm ?? view.used?.algorithm;
  const algorithms = given.choices.algorithm.filter((name) => view.of_texts || name !== "topics");
  const more = h(
    "div.stack.tight",
    {},
    option("k", null, String, { placeholder: t("k_example") }),
    option("scale", choices("scale", given.choices.scale)),
    logs(view.loggable),
    option("metric", choices("metric", METRICS)),
    hint(t("units_about"), " ", lesson(6)),
  );
  return h(
    "section.card.stack.tight",
    {},
    option("algorithm", choices("algorithm", algorithms)),
    algorithm && hint(named("algorithm", `${algorithm}_about`)),
    h("details", { open: Boolean(view.error) || null }, h("summary.small", {}, t("more_method")), more),
  );
}

function verdict(view) {
  const { title } = view.candidates.find((candidate) => candidate.name === view.chosen);
  const { names, reasons } = view.earlier;
  return h(
    "section.card.stack.tight",
    {},
    h("div.row", {}, h("h1", {}, title), view.chosen === view.suggested && h("span.badge", {}, t("suggested"))),
    paragraph(view),
    h(
      "div.verdict",
      { role: "status" },
      isUnfinished(view) ? checking() : h("p.soft.small", {}, view.verdict, " ", lesson(9)),
    ),
    field(t("reason"), wordingInput(view.reason.key, view.reason.text, { placeholder: t("reason_example") })),
    earlierWords(view.reason.key, reasons),
    names.length + reasons.length > 0 && h("p.notice.small", { role: "status" }, t("named_others")),
    errorNotice(view.name_error),
  );
}
