// Step 1: the slides, the course for a learning platform, and a handout with one's own numbers.
import { button, errorNotice, field, hint, input, select } from "form/controls.js";
import { bytesOf, save } from "form/files.js";
import { redraw, send, state } from "form/store.js";
import { given, t } from "form/words.js";
import { h } from "scripts/dom.js";
import { fetched } from "teach/parts.js";

const handout = { lesson: "", fields: [], values: {}, pages: [], lang: "" };

const link = (href, ...label) => h("a.door", { href, target: "_blank" }, label);

export function presentStep(view) {
  if (view.error) return errorNotice(view.error);
  const classes = view.classes.map(({ name, title }) =>
    link(`../site/${state.lang}/${name}.html`, h("strong", {}, title), h("span.soft", {}, view.about)),
  );
  return h(
    "div.page.narrow.stack",
    {},
    h("h1", {}, t("present")),
    h("div.doors", {}, classes),
    h(
      "section.card.stack",
      {},
      h("h2", {}, t("course")),
      h("p.soft", {}, t("course_about")),
      field(
        t("address"),
        input(view.address, (address) => send("address", { address }), { placeholder: "https://" }),
      ),
      hint(t("address_about")),
      h(
        "div.row",
        {},
        button(t("course_zip"), async () => save(await fetched("course"))),
        h("a", { href: `../site/index.html#${state.lang}`, target: "_blank" }, t("course_open")),
      ),
    ),
    handoutCard(view),
  );
}

function handoutCard(view) {
  const lessons = [["", t("choose_lesson")], ...view.lessons];
  const pages = handout.lang === state.lang ? handout.pages : [];
  return h(
    "section.card.stack",
    {},
    h("h2", {}, t("handout")),
    field(t("handout_lesson"), select(handout.lesson, lessons, chooseLesson)),
    h("div.row.fields", { key: handout.lesson }, handout.fields.map(parameter)),
    handout.lesson && h("div.row", {}, button(t("handout_make"), makeHandout), hint(t("handout_about"))),
    pages.map((page, place) =>
      h(
        "div.notice.done.row",
        {},
        h("a.grow", { href: page.address, target: "_blank" }, t(place ? "handout_teacher" : "handout_students")),
        button(t("handout_save"), () => save(page)),
      ),
    ),
  );
}

function parameter({ name, choices, default: usual }) {
  const value = handout.values[name] ?? usual;
  const change = (text) => {
    handout.values[name] = text || usual;
    handout.pages = [];
    redraw();
  };
  const label = given.words[state.lang][`parameter_${name}`];
  const options = choices?.map((choice) => [choice, choice]);
  return field(label ? `${label} (${name})` : name, options ? select(value, options, change) : input(value, change));
}

async function chooseLesson(lesson) {
  Object.assign(handout, { lesson, fields: [], values: {}, pages: [] });
  const { fields = [] } = lesson ? await fetched("fields", { lesson }) : {};
  if (handout.lesson === lesson) handout.fields = fields;
  redraw();
}

async function makeHandout() {
  const { lesson, values } = handout;
  const { lang } = state;
  const { pages = [] } = await fetched("handout", { lesson, given: values });
  if (handout.lesson === lesson) Object.assign(handout, { lang, pages: pages.map(withAddress) });
  redraw();
  document.querySelector(".notice.done:last-child")?.scrollIntoView({ block: "nearest" });
}

function withAddress(page) {
  return { ...page, address: URL.createObjectURL(new Blob([bytesOf(page.content)], { type: "text/html" })) };
}
