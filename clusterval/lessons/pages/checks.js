// Picks the verdict that the notebook would give. Tests hold `asNumber` to `as_number` in checking.py.

const LEAD_IN = /^(.*[=≈]|약|about)\s*/;
const TAIL = /\s*(배|times|x|×)?\s*(입니다)?\.?$/;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
const MIXED = /^([+-]?)(\d+)(?: | ?(?:와|과|and) ?)(\d+)\/(\d+)$/;

function decimal(text) {
  return DECIMAL.test(text) ? Number(text) : Number.NaN;
}

function asNumber(typed) {
  const plain = typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .toLowerCase();
  const spaced = plain.replaceAll("−", "-").replaceAll("⁄", "/").replace(/\s+/g, " ").trim();
  const text = spaced
    .replace(LEAD_IN, "")
    .replace(TAIL, "")
    .replace(/ ?([-+/%]) ?/g, "$1");
  const mixed = MIXED.exec(text);
  if (mixed) {
    const [, sign, whole, above, below] = mixed;
    return (sign === "-" ? -1 : 1) * (Number(whole) + above / below);
  }
  if (text.endsWith("%")) return decimal(text.slice(0, -1)) / 100;
  const [above, below = "1", ...more] = text.split("/");
  return more.length > 0 ? Number.NaN : decimal(above) / decimal(below);
}

// A test of whether an answer is the one given, or null if nothing readable was given.
function matcher(form) {
  const given = new FormData(form);
  if (given.has("choice")) return (answer) => answer === given.getAll("choice").join("");
  const number = asNumber(given.get("number") ?? "");
  if (!Number.isFinite(number)) return null;
  return (answer) => Math.abs(number - Number(answer)) <= Number(form.dataset.tolerance);
}

function nearMiss(form) {
  const near = form.querySelector(".near");
  if (!near) return null;
  const number = asNumber(new FormData(form).get("number"));
  const distance = Math.abs(number - Number(form.querySelector(".right").dataset.answer));
  return distance <= Number(near.dataset.within) || number === Number(near.dataset.rounded) ? near : null;
}

function tell(form, mark) {
  document.dispatchEvent(new CustomEvent("checked", { detail: [form.dataset.exercise, mark] }));
}

// A verdict belongs to the answer that was checked.
function withdraw(form) {
  for (const verdict of form.querySelectorAll(".verdict")) verdict.hidden = true;
  tell(form, "○");
}

function check(form) {
  const matches = matcher(form);
  let verdict = form.querySelector(".unread");
  if (matches) {
    const known = [...form.querySelectorAll(".right, .wrong")];
    verdict = known.find((each) => matches(each.dataset.answer)) ?? nearMiss(form) ?? form.querySelector(".other");
    form.querySelector(".solution").hidden = false;
    tell(form, verdict.matches(".right") ? "✔" : "✘");
  }
  for (const each of form.querySelectorAll(".verdict")) each.hidden = each !== verdict;
}

for (const form of document.querySelectorAll(".exercise")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(form);
  });
  form.addEventListener("input", () => withdraw(form));
}
