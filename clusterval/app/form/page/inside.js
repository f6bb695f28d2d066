// Look inside the clusters on the cards. The views are fetched after the cards are drawn, so they never delay them.
import "linked/linked.js";
import { button, errorNotice, lesson } from "form/controls.js";
import { query, redraw, state } from "form/store.js";
import { t } from "form/words.js";
import { h } from "scripts/dom.js";

let wanted = null; // the key of the views that were last asked for
let arrival = null; // a promise of them
let fetched = null; // with their key

const plot = () => document.querySelector("linked-plot");

export const viewsOf = (view) => (fetched?.key === view.inside ? fetched : null);

export function inside(view) {
  const views = viewsOf(view);
  const lessons = [lesson(2, t("index_silhouette")), " · ", lesson(4, t("index_davies_bouldin"))];
  const title = h("h2.grow", {}, t(view.of_texts ? "inside_texts" : "inside"));
  return h(
    "section.card.stack.inside",
    { "aria-busy": !views },
    h("div.row", {}, title, h("span.small", {}, lessons)),
    errorNotice(views?.error, button(t("again"), fetchAgain)),
    h("linked-plot", { inert: views?.linked ? null : "" }),
  );
}

async function fetchViews(key) {
  const reply = await query("inside");
  if (key !== wanted) return;
  if (reply.error?.code === "cancelled") return fetchAgain(); // along with other work that the user stopped
  fetched = { ...reply, key };
  redraw();
}

function fetchAgain() {
  wanted = null;
  redraw();
}

async function working(row) {
  const reply = await query("case", { row });
  return reply.distances ? reply : null;
}

function keepUp() {
  const view = state?.step === "clusters" && state.view;
  if (!view?.inside || !plot()) return;
  if (wanted !== view.inside) {
    wanted = view.inside;
    arrival = fetchViews(wanted);
  }
  const data = viewsOf(view)?.linked;
  if (data && plot().data !== data) plot().show(data, working);
  if (data) plot().rename(view.clusters.map(nameOf));
}

// A topic without a name goes by its first keywords, as in the report.
const nameOf = ({ name, label, tag, keywords }) =>
  name || label || (keywords?.length ? `${tag} ${keywords.slice(0, 2).join("·")}` : "");

document.addEventListener("redraw", () => queueMicrotask(keepUp));

async function reveal(select) {
  await arrival;
  if (!plot()?.data) return;
  select(plot());
  plot().parentElement.scrollIntoView({ block: "start" });
  plot().focusList();
}

export const openCluster = (cluster) => reveal((own) => own.openCluster(cluster));

// `clusters` holds, by a candidate's name, the cluster that the cases must be in.
export function openShared(...clusters) {
  const isInAll = (place) => clusters.every(([name, cluster]) => fetched.codes[name][place] === cluster);
  return reveal((own) => own.select(isInAll));
}
