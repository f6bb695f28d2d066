// Shows one slide of 1280 by 720 at a time, and its notes below it or in a window for the speaker alone.

const LEAST_ZOOM = 1.2; // at which a figure's type, 11 points at 110 dpi, is 20 px
const deck = document.getElementById("deck");
const notes = document.getElementById("notes");
const wayOut = document.getElementById("leave");
const slides = [...deck.children];
let current = 0;
let speaker = null;

// For a slide that holds too much, or an exercise that has grown.
function fit(slide) {
  const shown = slide.querySelector(".shown");
  for (let percent = 100; percent >= 40; percent -= 4) {
    shown.style.setProperty("--size", percent / 100);
    if (shown.scrollHeight <= shown.clientHeight && shown.scrollWidth <= shown.clientWidth) return;
  }
}

function showNotes() {
  const slide = slides[current];
  const parts = () => [
    slide.querySelector("footer").cloneNode(true),
    slide.querySelector("template").content.cloneNode(true),
  ];
  notes.replaceChildren(...parts());
  if (!speaker || speaker.closed) return;
  speaker.document.body.replaceChildren(slide.querySelector(".headline").cloneNode(true), ...parts());
}

function show(place) {
  current = Math.max(0, Math.min(place, slides.length - 1));
  for (const slide of slides) slide.classList.toggle("current", slide === slides[current]);
  history.replaceState(null, "", `#${slides[current].id}`);
  if (!wayOut.pathname.endsWith("index.html")) wayOut.hash = slides[current].id;
  showNotes();
}

const back = () => show(current - 1);
const showLinked = () => show(slides.findIndex((slide) => `#${slide.id}` === location.hash));

function forward() {
  const prediction = slides[current].querySelector(".open");
  const hasAnswer = prediction && (prediction.dataset.answer || prediction.nextElementSibling);
  if (hasAnswer) prediction.dispatchEvent(new Event("reveal"));
  else show(current + 1);
}

function scale() {
  const room = innerHeight - notes.offsetHeight;
  deck.style.setProperty("--room", `${room}px`);
  deck.style.setProperty("--scale", Math.min(innerWidth / 1280, room / 720));
}

function toggleNotes() {
  notes.hidden = !notes.hidden;
  window.dispatchEvent(new Event("resize"));
}

function openWindow() {
  speaker = window.open("", "notes", "width=640,height=640");
  if (!speaker) return; // the browser has blocked it, and says so
  speaker.document.title = document.title;
  speaker.document.body.style.font = "20px/1.6 sans-serif";
  speaker.document.onkeydown = onKey;
  showNotes();
}

// Keys are known by their physical position, so that letters also work while the keyboard types Hangul.
const KEYS = {
  Space: forward,
  ArrowRight: forward,
  ArrowDown: forward,
  PageDown: forward,
  ArrowLeft: back,
  ArrowUp: back,
  PageUp: back,
  Home: () => show(0),
  End: () => show(slides.length - 1),
  KeyN: toggleNotes,
  KeyW: openWindow,
  Escape: () => wayOut.click(),
  KeyS: () => wayOut.click(),
};

function onKey(event) {
  const typing = event.target.name === "number" && !/^(Page|Escape)/.test(event.code);
  const ticking = event.code === "Space" && event.target.name === "choice";
  if (typing || ticking || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.code]) return;
  event.preventDefault();
  document.activeElement.blur();
  KEYS[event.code]();
}

document.addEventListener("keydown", onKey);
for (const [id, action] of Object.entries({ back, forward, toggleNotes, openWindow, print: () => window.print() })) {
  document.getElementById(id).addEventListener("click", action);
}
// After a drag the arrows turn slides again. They move points only for someone who came by Tab.
deck.addEventListener("pointerup", (event) => event.target.shadowRoot?.activeElement?.blur());
deck.addEventListener("submit", () => fit(slides[current]));
deck.addEventListener("toggle", (event) => fit(event.target.closest(".slide")), true);
window.addEventListener("resize", scale);
window.addEventListener("hashchange", showLinked);
window.addEventListener("load", async () => {
  for (const image of deck.querySelectorAll("img")) {
    await image.decode();
    image.parentElement.style.setProperty("--least", `${LEAST_ZOOM * image.naturalHeight}px`);
  }
  await document.fonts.ready;
  slides.forEach(fit);
  deck.classList.add("fitted");
});
scale();
showLinked();
