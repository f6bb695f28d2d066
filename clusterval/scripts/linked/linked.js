// <linked-plot>: the silhouette plot, a scatter plot and the list of cases. Selecting in one selects in all.
// Give it plot.linked's `linked_data`, and a way to its `case_data`: plot.show(data, (row) => working).
import { barsView } from "linked/bars.js";
import { dotsView } from "linked/dots.js";
import style from "linked/linked.css";
import { listView } from "linked/list.js";
import { NOISE } from "linked/parts.js";
import { Selection } from "linked/selection.js";
import { workingView } from "linked/working.js";
import { element } from "scripts/dom.js";

class LinkedPlot extends HTMLElement {
  data = null;
  selection = null;
  working = null; // of the current case, once it has come
  #names = []; // the user's own, in place of the data's titles
  #views = [];
  #explain = null;
  #explained = null; // the case whose working was last asked for
  #list = null;
  #search = null;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
    new ResizeObserver(() => this.#draw()).observe(this);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
    this.addEventListener("keydown", (event) => event.key === "Escape" && this.select(null));
  }

  // `explain` gives a row's working, or a promise of it.
  show(data, explain) {
    this.data = data;
    this.#explain = explain;
    this.#explained = null;
    this.working = null;
    this.selection = new Selection(data.cases.row.length, () => this.#changed());
    this.#list = listView(this);
    this.#views = [barsView(this), dotsView(this), this.#list, workingView(this)];
    const roots = this.#views.map((view) => view.root);
    const sample = data.sample && element("p.soft", {}, data.sample);
    const body = element("div.linked", {}, this.#tools(), sample, element("div.views", {}, roots));
    this.shadowRoot.replaceChildren(element("style", {}, style), body);
    this.#draw();
  }

  rename(names) {
    if (JSON.stringify(names) === JSON.stringify(this.#names)) return;
    this.#names = names;
    this.#draw();
  }

  // The cases that pass a test of their place in the data's lists; with null, all.
  select(test, cluster = null) {
    this.#search.value = "";
    this.selection.narrow(test, cluster);
  }

  openCluster(cluster) {
    this.select((place) => this.data.cases.cluster[place] === cluster, cluster);
  }

  focusList() {
    this.#list.box.focus({ preventScroll: true });
  }

  title(cluster) {
    return cluster === NOISE ? this.data.noise : this.#names[cluster] || this.data.titles[cluster];
  }

  say = (key, values = {}) =>
    this.data.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));

  #tools() {
    const { cases } = this.data;
    const button = (label, onclick) => element("button", { type: "button", onclick }, label);
    const isMisplaced = (place) => cases.s[place] < 0;
    const find = () => {
      const words = this.#search.value.trim().toLowerCase();
      const holds = (place) => `${cases.name[place]} ${cases.text?.[place] ?? ""}`.toLowerCase().includes(words);
      this.selection.narrow(words ? holds : null);
    };
    const label = this.say(cases.text ? "search_texts" : "search");
    this.#search = element("input", { type: "search", placeholder: label, "aria-label": label, oninput: find });
    const count = this.selection.all.filter(isMisplaced).length;
    return element(
      "div.tools",
      {},
      button(this.say("all"), () => this.select(null)),
      button(this.say("misplaced", { count }), () => this.select(isMisplaced)),
      cases.cluster.includes(NOISE) && button(this.data.noise, () => this.openCluster(NOISE)),
      this.#search,
    );
  }

  async #changed() {
    const { data, selection } = this;
    const { current } = selection;
    const isNew = current !== this.#explained;
    this.#explained = current;
    if (isNew) this.working = null;
    this.#draw();
    this.dispatchEvent(new Event("selected"));
    if (!isNew || current === null) return;
    const working = await this.#explain(data.cases.row[current]);
    if (data !== this.data || current !== selection.current) return;
    this.working = working;
    this.#draw();
  }

  #draw() {
    for (const view of this.#views) view.draw();
  }
}

if (!customElements.get("linked-plot")) customElements.define("linked-plot", LinkedPlot);
