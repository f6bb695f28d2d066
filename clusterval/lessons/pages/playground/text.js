// Numbers and sentences as the reader sees them.

import { rounded } from "playground/formulas.js";

export const tidy = (value) => Number(value.toPrecision(12));

// A score, to two decimals.
export function fixed(value) {
  if (Number.isNaN(value)) return "–";
  if (value === Infinity) return "∞";
  return rounded(value).toFixed(2).replace("-", "−");
}

// A length, with three digits at least and no trailing zeros.
export function short(value) {
  const shown = Math.abs(value) >= 1 ? rounded(value) : Number(value.toPrecision(3));
  return String(Math.abs(value) >= 100 ? Math.round(value) : shown).replace("-", "−");
}

export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function nameOf(cluster, scene, words) {
  return scene.names[cluster] || fill(words.cluster, { number: cluster + 1 });
}
