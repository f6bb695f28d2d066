// Keeps a lesson's votes, answers and open folds in this browser, and plays them back after a reload.

const predictions = [...document.querySelectorAll(".prediction")];
const folds = [...document.querySelectorAll("main details")];
const forget = document.getElementById("forget");
// Things are remembered by their places, so an edition with more or fewer of them starts afresh.
const KEY = `clusterval-page:${forget.dataset.lesson}:${predictions.length}:${folds.length}`;
const memory = JSON.parse(localStorage.getItem(KEY)) ?? { votes: [], open: [], answers: {} };

function voteIn(prediction) {
  return prediction.matches(".answered") ? (prediction.querySelector(".chosen")?.value ?? "") : null;
}

function remember() {
  memory.votes = predictions.map(voteIn);
  memory.open = folds.map((fold) => fold.open);
  localStorage.setItem(KEY, JSON.stringify(memory));
}

function answerAgain(form, answer) {
  for (const input of form.querySelectorAll("input")) {
    if (input.name === "choice") input.checked = answer.includes(input.value);
    else input.value = answer.join("");
  }
  form.requestSubmit();
}

predictions.forEach((prediction, place) => {
  [...prediction.querySelectorAll("button")].find((button) => button.value === memory.votes[place])?.click();
  prediction.addEventListener("click", remember);
});

folds.forEach((fold, place) => {
  fold.open = memory.open[place] ?? false;
  fold.addEventListener("toggle", remember);
});

for (const form of document.querySelectorAll(".exercise")) {
  const { exercise } = form.dataset;
  if (memory.answers[exercise]) answerAgain(form, memory.answers[exercise]);
  form.addEventListener("submit", () => {
    memory.answers[exercise] = [...new FormData(form).values()];
    remember();
  });
  form.addEventListener("input", () => {
    delete memory.answers[exercise];
    remember();
  });
}

forget.addEventListener("click", () => {
  for (const form of document.querySelectorAll(".exercise")) {
    form.reset(); // or the browser fills it in again
    form.dispatchEvent(new Event("input"));
  }
  localStorage.removeItem(KEY);
  scrollTo(0, 0);
  location.reload();
});
