// Reads numbers that were typed, or copied from a spreadsheet.

import { NOISE } from "playground/formulas.js";
import { isPlace } from "playground/link.js";
import { MOST_CLUSTERS, MOST_POINTS } from "playground/scene.js";

// `reason` is a key among the playground's words, and `values` fill it.
export class Unreadable extends Error {
  constructor(reason, values = {}) {
    super(reason);
    this.values = values;
  }
}

const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

function numberIn(cell) {
  const text = THOUSANDS.test(cell) ? cell.replaceAll(",", "") : cell;
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

// Tabs come from a spreadsheet, whose cells may hold commas and spaces.
function cellsOf(line) {
  const separator = ["\t", ";", ","].find((mark) => line.includes(mark));
  return (separator ? line.split(separator) : line.trim().split(/\s+/)).map((cell) => cell.trim());
}

// A lone heading says that there is one column. Without it, 1,200 could be one number or two.
function rowsOfLines(lines) {
  if (cellsOf(lines[0] ?? "").length === 1) return lines.map((line) => (THOUSANDS.test(line) ? [line] : cellsOf(line)));
  const doubtful = lines.find((line) => THOUSANDS.test(line));
  if (doubtful && lines.every((line) => !Number.isNaN(numberIn(line))))
    throw new Unreadable("commas", { row: doubtful });
  return lines.map(cellsOf);
}

// One line holds positions, with a bar between clusters: 1, 2, 3 | 8, 9, 12
function rowsOfOneLine(line) {
  const groups = line.split("|").map((group) => group.split(/[\s,;]+/).filter(Boolean));
  return groups.flatMap((group, place) => group.map((cell) => (groups.length > 1 ? [cell, `${place + 1}`] : [cell])));
}

function columnOf(rows, place) {
  return rows.map((row) => {
    const value = numberIn(row[place]);
    if (!isPlace(value)) throw new Unreadable("not_number", { cell: row[place], row: row.join(" | ") });
    return value;
  });
}

function clustersOf(rows) {
  const labels = rows.map((row) => row.at(-1));
  const blank = labels.indexOf("");
  if (blank >= 0) throw new Unreadable("no_label", { row: rows[blank].join(" | ") });
  const distinct = [...new Set(labels)].filter((label) => label !== "-1");
  distinct.sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  if (distinct.length > MOST_CLUSTERS || distinct.length === rows.length) {
    throw new Unreadable("many_clusters", { count: distinct.length, most: MOST_CLUSTERS });
  }
  return {
    clusters: labels.map((label) => (label === "-1" ? NOISE : distinct.indexOf(label))),
    names: distinct.map((label, cluster) => (label === `${cluster + 1}` ? "" : label)),
  };
}

// A layout, without `clusters` if the text gave none.
export function layoutOfText(text, lastIsCluster) {
  const plain = text.normalize("NFKC").replaceAll("−", "-");
  const lines = plain.split(/\r?\n/).filter((line) => line.trim());
  const oneLine = lines.length === 1;
  const table = oneLine ? rowsOfOneLine(lines[0]) : rowsOfLines(lines);
  const hasHeading = !oneLine && table[0]?.every((cell) => !/^[+-]?[.,]?\d[\d.,e+-]*$/i.test(cell));
  const rows = hasHeading ? table.slice(1) : table;
  if (rows.length < 3 || rows.length > MOST_POINTS) {
    throw new Unreadable("row_count", { count: rows.length, most: MOST_POINTS });
  }
  const width = rows[0].length;
  const uneven = rows.find((row) => row.length !== width);
  if (uneven) throw new Unreadable("uneven", { row: uneven.join(" | "), count: width });
  const labelled = width > 1 && (lastIsCluster || oneLine);
  const variables = labelled ? width - 1 : width;
  if (variables > 2) throw new Unreadable("many_columns", { count: variables });
  return {
    x: columnOf(rows, 0),
    y: variables === 2 ? columnOf(rows, 1) : undefined,
    axes: hasHeading ? table[0].slice(0, variables) : [],
    ...(labelled ? clustersOf(rows) : {}),
  };
}
