// Each challenge's rule, and the test of whether it is met. Its words and its start come from playground.py.
// `now` and `start` each hold points and their scores. Scores are compared as they are printed.

import { distance, groupsOf, rounded, scoresOf } from "playground/formulas.js";

const silhouetteOf = (state) => rounded(state.scores.silhouette.score);
const indexOf = (state) => rounded(state.scores.daviesBouldin.score);
const sameCount = (now, start) => now.points.length === start.points.length;

function onlyRecoloured(now, start) {
  return sameCount(now, start) && now.points.every((point, row) => distance(point, start.points[row]) === 0);
}

function onlyMoved(now, start) {
  return sameCount(now, start) && now.points.every((point, row) => point.cluster === start.points[row].cluster);
}

function onePointChanged(now, start) {
  const differs = (point, row) => distance(point, start.points[row]) > 0 || point.cluster !== start.points[row].cluster;
  return sameCount(now, start) && now.points.filter(differs).length <= 1;
}

function onlyStretched(now, start) {
  return sameCount(now, start) && now.points.every((point, row) => point.y === start.points[row].y);
}

// Both numbers going the same way is a disagreement, since one is better high and the other low.
function disagree(now, start) {
  return (silhouetteOf(now) - silhouetteOf(start)) * (indexOf(now) - indexOf(start)) > 0;
}

function worstIsNotNearest(now) {
  const { rows } = now.scores.daviesBouldin;
  const isNearer = (other, own) =>
    other !== own && rounded(distance(own.centroid, other.centroid)) < rounded(own.apart);
  return rows.some((own) => rows.some((other) => isNearer(other, own)));
}

function oneAboveTheOther(now) {
  const heights = groupsOf(now.points).map((group) => group.members.map((point) => point.y));
  const isAbove = (one, other) => Math.min(...one) > Math.max(...other);
  return heights.length === 2 && (isAbove(heights[0], heights[1]) || isAbove(heights[1], heights[0]));
}

const RULES = {
  negative: { kept: onePointChanged, met: (now) => now.scores.silhouette.rows.some((row) => rounded(row.s) < 0) },
  recolour: { kept: onlyRecoloured, met: (now) => silhouetteOf(now) > 0.7 },
  noise: { kept: onlyRecoloured, met: (now) => silhouetteOf(now) >= 0.4 },
  below_one: { kept: onlyMoved, met: (now) => indexOf(now) < 1 },
  far_neighbour: { kept: onlyMoved, met: worstIsNotNearest },
  disagree: { kept: () => true, met: disagree },
  moons: { kept: onlyRecoloured, met: (now, start) => rounded(silhouetteOf(now) - silhouetteOf(start)) >= 0.1 },
  units: { kept: onlyStretched, met: oneAboveTheOther },
};

// "met", "broken" if its rule was not kept, or still "open".
export function standing(challenge, points, startPoints) {
  const now = { points, scores: scoresOf(points) };
  const start = { points: startPoints, scores: scoresOf(startPoints) };
  if (!RULES[challenge].kept(now, start)) return "broken";
  return now.scores && RULES[challenge].met(now, start) ? "met" : "open";
}
