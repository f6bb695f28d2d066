// Where the bars of a silhouette plot lie. A cluster's bars, longest first, make its blade.

import { groupsOf } from "playground/formulas.js";

// `rows` hold each point's silhouette. The blades fill `height`, with `gap` between them.
export function bladesOf(points, rows, height, gap) {
  const groups = groupsOf(points.map((point, row) => ({ ...point, row })));
  const thickness = (height - gap * groups.length) / rows.filter(Boolean).length;
  const blades = [];
  let top = gap / 2;
  for (const { cluster, members } of groups) {
    const sorted = members.map(({ row }) => ({ row, s: rows[row].s })).sort((one, other) => other.s - one.s);
    blades.push({ cluster, thickness, bars: sorted.map((bar, place) => ({ ...bar, top: top + place * thickness })) });
    top += sorted.length * thickness + gap;
  }
  return blades;
}
