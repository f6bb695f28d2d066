// The page "Read a score". It shares the playground's formulas, and so its folder.

import { rounded, scoresOf } from "playground/formulas.js";
import { readCount, readScore } from "playground/printed_numbers.js";
import { barsOf, dotsOf, pointsScoring } from "playground/score_picture.js";
import { fill, fixed } from "playground/text.js";
import { placeIn, usualScores } from "playground/usual_scores.js";

const byId = (id) => document.getElementById(id);
const form = byId("asked");
const given = JSON.parse(form.dataset.given);
const tell = (key, values) => fill(given.words[key], values);
const counted = (number) => number.toLocaleString("en");

const FIELDS = {
  silhouette: { read: readScore, low: -1, high: 1 },
  daviesBouldin: { read: readScore, low: 0, high: 1e6 },
  k: { read: readCount, low: 2, high: 1e5 },
  variables: { read: readCount, low: 1, high: 1e6 },
  rows: { read: readCount, low: 3, high: 1e9 },
};
const PICTURED_K = 3; // if none was entered
const has = (number) => !Number.isNaN(number);

// A number that was left empty is NaN.
function entered() {
  const numbers = Object.entries(FIELDS).map(([name, { read }]) => [name, read(form.elements[name].value)]);
  return { ...Object.fromEntries(numbers), twoStep: form.elements.twoStep.checked };
}

function faultIn(asked) {
  const wrong = [];
  for (const [name, { low, high }] of Object.entries(FIELDS)) {
    const input = form.elements[name];
    const isWrong = input.value.trim() !== "" && !(asked[name] >= low && asked[name] <= high);
    input.setAttribute("aria-invalid", isWrong);
    if (isWrong) wrong.push(name);
  }
  if (asked.daviesBouldin < 0) return "negated";
  if (wrong.length > 0) return `bad_${wrong[0]}`;
  if (asked.k >= asked.rows) return "too_many_clusters";
  if (!has(asked.silhouette) && (asked.twoStep || !has(asked.daviesBouldin))) return "no_score";
  return null;
}

function showBand(silhouette) {
  const [band] = given.bands.find(([, lowest]) => rounded(silhouette) >= lowest);
  for (const row of byId("band").querySelectorAll("tr")) row.classList.toggle("marked", row.dataset.band === band);
  byId("band").hidden = false;
  return band;
}

function showPicture({ silhouette, daviesBouldin, k }) {
  const drawnK = Math.min(k || PICTURED_K, given.colours.length);
  const points = pointsScoring(given.scatter, drawnK, (scores) =>
    Number.isNaN(silhouette) ? scores.daviesBouldin.score <= daviesBouldin : scores.silhouette.score >= silhouette,
  );
  const scores = scoresOf(points);
  byId("dots").replaceChildren(...dotsOf(points, given.colours));
  byId("bars").replaceChildren(...barsOf(points, scores.silhouette, given.colours));
  const values = { k: drawnK, silhouette: fixed(scores.silhouette.score), db: fixed(scores.daviesBouldin.score) };
  byId("pictured").textContent = tell("pictured", values);
  const listed = (part) => points.map(part).join();
  byId("play").hash = `x=${listed((p) => p.x)}&y=${listed((p) => p.y)}&c=${listed((p) => p.cluster + 1)}`;
  byId("picture").hidden = false;
}

function fillRow(row, scores) {
  for (const [column, cell] of row.querySelectorAll("td").entries()) cell.textContent = fixed(scores[column]);
}

// Returns how high each kind of data without clusters may score.
function showUsual(asked, place) {
  const limits = [];
  for (const row of byId("usual").querySelectorAll("[data-kind]")) {
    const usual = usualScores(given.table, row.dataset.kind, place);
    fillRow(row, [usual.silhouette, usual.upTo, usual.daviesBouldin]);
    limits.push(rounded(usual.upTo));
  }
  fillRow(byId("own"), [asked.silhouette, Number.NaN, asked.daviesBouldin]);
  const isNearest = place.variables !== asked.variables || place.rows !== asked.rows;
  byId("nearest").textContent = isNearest ? tell("nearest", { ...place, rows: counted(place.rows) }) : "";
  byId("usual").hidden = false;
  return limits;
}

function standingAmong(limits, silhouette) {
  const beaten = limits.filter((limit) => rounded(silhouette) > limit).length;
  if (beaten === limits.length) return "above";
  return beaten === 0 ? "within" : "between";
}

const variablesOf = (count) => tell(count === 1 ? "one_variable" : "variables", { count: counted(count) });

// What the simulated data was, and how high it may score.
function baselineOf(place, limits) {
  const size = { k: place.k, variables: variablesOf(place.variables), rows: counted(place.rows) };
  return tell("baseline", { ...size, low: fixed(Math.min(...limits)), high: fixed(Math.max(...limits)) });
}

// Shows the sections that apply. Returns the keys of what to say, and the words that those sentences need.
function showSections(asked) {
  if (asked.twoStep) return { findings: ["two_step"] };
  showPicture(asked);
  const hasSize = [asked.k, asked.variables, asked.rows].every(has);
  const place = hasSize && placeIn(given.table, asked);
  const limits = place && showUsual(asked, place);
  const reading = { findings: [] };
  if (has(asked.silhouette)) {
    reading.band = given.words[showBand(asked.silhouette)];
    reading.findings.push("band");
    if (limits) reading.findings.push(standingAmong(limits, asked.silhouette));
    if (limits) reading.baseline = baselineOf(place, limits);
  }
  if (has(asked.daviesBouldin)) reading.findings.push("db");
  if (!place) reading.findings.push(hasSize ? "off_table" : "no_size");
  return reading;
}

// It says only what was entered.
function whatWasDone({ k, variables, rows }) {
  if (![k, variables, rows].some(has)) return "";
  return tell("done", {
    cases: has(rows) ? tell("counted_cases", { count: counted(rows) }) : tell("cases"),
    clusters: has(k) ? tell("counted_clusters", { count: counted(k) }) : tell("clusters"),
    variables: has(variables) ? tell("on_variables", { variables: variablesOf(variables) }) : "",
  });
}

function answer() {
  const asked = entered();
  const fault = faultIn(asked);
  for (const section of document.querySelectorAll("main > section")) section.hidden = true;
  byId("copied").textContent = "";
  if (fault) {
    byId("verdict").textContent = tell(fault);
    return;
  }
  const { findings, ...words } = showSections(asked);
  const values = { ...words, silhouette: fixed(asked.silhouette), db: fixed(asked.daviesBouldin) };
  const sentences = (ending) => findings.map((key) => tell(`${key}_${ending}`, values));
  byId("verdict").textContent = sentences("told").join(" ");
  byId("sentence").textContent = [whatWasDone(asked), ...sentences("written")].filter(Boolean).join(" ");
  byId("writing").hidden = false;
}

async function copy() {
  getSelection().selectAllChildren(byId("sentence"));
  try {
    await navigator.clipboard.writeText(byId("sentence").textContent);
    byId("copied").textContent = tell("copied");
  } catch {
    byId("copied").textContent = tell("selected"); // a page that is not on https has no clipboard
  }
}

byId("copy").addEventListener("click", copy);
form.addEventListener("input", answer);
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("pageshow", answer); // by then the browser has put back what was typed
