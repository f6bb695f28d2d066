// The library's formulas again, for the browser. tests/lessons/test_playground_formulas.py holds the two together.
// A point is {x, y, cluster}. Clusters count from 0, and noise takes no part in a score.

export const NOISE = -1;

const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function distance(p, q) {
  const across = p.x - q.x;
  const up = p.y - q.y;
  return Math.sqrt(across * across + up * up);
}

function centroidOf(points) {
  return { x: mean(points.map((point) => point.x)), y: mean(points.map((point) => point.y)) };
}

// The clusters that have members, in order.
export function groupsOf(points) {
  const clusters = new Set(points.map((point) => point.cluster));
  clusters.delete(NOISE);
  return [...clusters]
    .sort((one, other) => one - other)
    .map((cluster) => ({ cluster, members: points.filter((point) => point.cluster === cluster) }));
}

function totalDistance(point, members) {
  let total = 0;
  for (const member of members) total += distance(point, member);
  return total;
}

function silhouetteOfPoint(point, groups) {
  let companions = 0;
  let a = 0;
  let b = Infinity;
  let neighbour = null;
  for (const { cluster, members } of groups) {
    const total = totalDistance(point, members);
    if (cluster === point.cluster) {
      companions = members.length - 1;
      a = companions === 0 ? 0 : total / companions;
    } else if (total / members.length < b) {
      b = total / members.length;
      neighbour = cluster;
    }
  }
  const s = companions === 0 || a === b ? 0 : (b - a) / Math.max(a, b);
  return { a, b, s, neighbour };
}

function silhouette(points, groups) {
  const rows = points.map((point) => (point.cluster === NOISE ? null : silhouetteOfPoint(point, groups)));
  return { rows, score: mean(rows.filter(Boolean).map((row) => row.s)) };
}

export function summaryOf({ cluster, members }) {
  const centroid = centroidOf(members);
  return { cluster, centroid, spread: totalDistance(centroid, members) / members.length };
}

function worstNeighbour(own, summaries) {
  const pairs = summaries
    .filter((other) => other !== own)
    .map((neighbour) => {
      const apart = distance(own.centroid, neighbour.centroid);
      return { neighbour, apart, ratio: (own.spread + neighbour.spread) / apart };
    });
  const worst = Math.max(...pairs.map((pair) => pair.ratio));
  return pairs.find((pair) => Object.is(pair.ratio, worst)); // which also finds 0/0
}

function daviesBouldin(groups) {
  const summaries = groups.map(summaryOf);
  const rows = summaries.map((own) => ({ ...own, ...worstNeighbour(own, summaries) }));
  return { rows, score: mean(rows.map((row) => row.ratio)) };
}

// Both scores with their working, or null where the library refuses: one cluster, or only lone points.
export function scoresOf(points) {
  const groups = groupsOf(points);
  if (groups.length < 2 || groups.every((group) => group.members.length === 1)) return null;
  return { silhouette: silhouette(points, groups), daviesBouldin: daviesBouldin(groups) };
}

// The two steps of k-means, and what they lower.

function nearestCentre(point, centres) {
  let nearest = 0;
  let least = Infinity;
  for (let cluster = 0; cluster < centres.length; cluster += 1) {
    const apart = distance(point, centres[cluster]);
    if (apart < least) {
      nearest = cluster;
      least = apart;
    }
  }
  return nearest;
}

// Only a point that changes its cluster is copied: a slider runs this hundreds of times in a frame.
export function assigned(points, centres) {
  return points.map((point) => {
    const cluster = nearestCentre(point, centres);
    return cluster === point.cluster ? point : { x: point.x, y: point.y, cluster };
  });
}

export function movedCentres(points, centres) {
  const totals = centres.map(() => ({ x: 0, y: 0, count: 0 }));
  for (const point of points) {
    const total = totals[point.cluster];
    total.x += point.x;
    total.y += point.y;
    total.count += 1;
  }
  return totals.map(({ x, y, count }, cluster) => (count === 0 ? centres[cluster] : { x: x / count, y: y / count }));
}

export function sumOfSquares(points, centres) {
  return sum(points.map((point) => distance(point, centres[point.cluster]) ** 2));
}

// Half up, after rounding away floating-point dust.
export function rounded(value) {
  const hundredths = Math.round(Number((100 * Math.abs(value)).toPrecision(9)));
  return (Math.sign(value) * hundredths) / 100;
}
