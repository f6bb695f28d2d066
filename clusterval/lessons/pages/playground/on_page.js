// Starts every playground of a page. On its own page the address holds the scene; other pages link to that page.

import { layoutIn, linkOf } from "playground/link.js";
import { Playground } from "playground/playground.js";
import { sceneOf } from "playground/scene.js";

const pageKit = JSON.parse(document.getElementById("playground-kit").textContent);
const solvedKey = (challenge) => `clusterval-challenge:${challenge}`;

function liveInLink(playground) {
  let pending;
  const follow = () => {
    clearTimeout(pending);
    const layout = layoutIn(location.hash, pageKit);
    // The link holds the scene alone. Its start is kept with this page of the browser's history, for a reload.
    if (layout) playground.begin(sceneOf(layout), history.state?.start);
    playground.forget();
    playground.part("damaged").hidden = layout !== null;
  };
  playground.host.addEventListener("settled", () => {
    const hash = linkOf(playground.scene);
    clearTimeout(pending); // browsers refuse a new address at the rate of a held key
    pending = setTimeout(() => history.replaceState({ start: playground.start }, "", hash), 100);
    playground.part("damaged").hidden = true;
    playground.part("address").value = location.href.replace(/[?#].*/, hash);
    for (const link of document.querySelectorAll("nav a[lang]")) link.hash = hash;
  });
  window.addEventListener("hashchange", () => location.hash.includes("=") && follow());
  follow();
}

function linkToOwnPage(playground) {
  const link = playground.part("onwards");
  const point = () => link.setAttribute("href", `playground.html${linkOf(playground.scene)}`);
  playground.host.addEventListener("settled", point);
  link.hidden = false;
  point();
}

for (const host of document.querySelectorAll(".playground")) {
  const options = JSON.parse(host.dataset.options);
  host.addEventListener("met", (event) => localStorage.setItem(solvedKey(event.detail), "✔"));
  host.classList.toggle("on-slide", host.closest(".slide") !== null);
  host.playground = new Playground(host, pageKit, options);
  for (const challenge of options.challenges) {
    if (localStorage.getItem(solvedKey(challenge))) host.playground.tick(challenge);
  }
  if (options.own_page) liveInLink(host.playground);
  else linkToOwnPage(host.playground);
}
