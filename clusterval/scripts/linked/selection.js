// What is selected, in all the views at once. A case is known by its place in the data's lists.
export class Selection {
  group = null; // the cases that the list is narrowed to, or null for all
  cluster = null; // if the group is a whole cluster
  picked = new Set(); // those singled out
  current = null; // the one whose working is shown

  constructor(count, changed) {
    this.all = Array.from({ length: count }, (_, place) => place);
    this.changed = changed;
  }

  isBright(place) {
    if (this.picked.size > 1) return this.picked.has(place);
    return !this.group || this.group.has(place);
  }

  narrow(test, cluster = null) {
    this.group = test && new Set(this.all.filter(test));
    this.cluster = cluster;
    this.picked = new Set();
    this.current = null;
    this.changed();
  }

  // `places` are picked along with it.
  pick(place, places = []) {
    if (this.group && !this.group.has(place)) {
      this.group = null;
      this.cluster = null;
    }
    this.picked = new Set([...places, place]);
    this.current = place;
    this.changed();
  }
}
