// Remembers which exercises were solved or tried, and shows that wherever a page has a mark for one.

const KEY = "clusterval-progress";
const MARKS = ["✔", "✘", "○"];
const marks = {};

function keep(news) {
  for (const [exercise, mark] of news) {
    if (MARKS.includes(mark)) marks[exercise] = mark;
  }
  for (const place of document.querySelectorAll("span[data-exercise]")) {
    place.textContent = marks[place.dataset.exercise] ?? "○";
  }
}

function sync(news) {
  keep(new URLSearchParams(localStorage.getItem(KEY) ?? ""));
  keep(news);
  localStorage.setItem(KEY, new URLSearchParams(marks));
}

document.addEventListener("checked", (event) => sync([event.detail]));
window.addEventListener("pageshow", () => sync([]));

// From a folder, some browsers give each file a storage of its own. So there the links carry the marks along.
if (location.protocol === "file:") {
  sync(new URLSearchParams(location.search));
  history.replaceState(history.state, "", location.pathname + location.hash); // or a reload would bring back old marks
  document.addEventListener("click", (event) => {
    const link = event.composedPath()[0].closest("a[href*='.html']");
    if (link) link.search = new URLSearchParams(marks);
  });
}
