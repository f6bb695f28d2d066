// The state of the screen of cases, which its table and its two panels share.
import { whenChanged } from "form/store.js";

const EVERY_CASE = { of_lines: false, reason: null, search: "", sort: null, descending: false };

// It is replaced whole, so a late reply about an earlier listing changes nothing.
export let cases;

export function newListing(listing = {}) {
  cases = { listing: { ...EVERY_CASE, ...listing }, start: 0, column: 0 };
}

whenChanged("session", newListing);
