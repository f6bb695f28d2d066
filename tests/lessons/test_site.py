"""The course's pages, as the command writes them, in a browser with no network."""

import importlib.metadata
import io
import re
import zipfile
from html import unescape
from itertools import combinations

import nbformat
import pytest
from joblib import parallel_config
from matplotlib.text import Text

import clusterval as cv
from clusterval.cli import main
from clusterval.document.webpage import font_face
from clusterval.lessons import figures, handout, site
from clusterval.lessons.address import published, read_address
from clusterval.lessons.checking import judge
from clusterval.lessons.classes import CLASSES
from clusterval.lessons.course import LESSONS, load, read_lesson, tagged
from clusterval.lessons.extras import extra_pages
from clusterval.lessons.handout import markdown_html
from clusterval.lessons.wheel import WHEEL
from clusterval.report.notebook import notebook_json
from clusterval.wording.catalogue import LANGUAGES, Voice, set_language, templates

PHONE = {"width": 360, "height": 740}
FORMS = ["9/14", " 9 / 14 ", "64%", "０.６４", "s = 0.64", "약 0.64", "about .64", "−0.64", "6.4e-1", "9⁄14", "+0.64"]
FORMS += ["0,64", "1/0", "1/2/3", "nine", "0x1", "0.6.4", "/", "%", "=", "1/2%", "0.637", "0.638", "0.648"]


FORMS += [
    "2 1/3",
    "2⅓",
    "2와 1/3",
    "-2 1/3",
    "2.33배",
    "2.33 times",
    "2.33입니다.",
    "2 33",
    "2 1/0",
    "2.1 1/3",
    "- 0.64",
]
each_language = pytest.mark.parametrize("lang", LANGUAGES)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Frames and fonts are slow to make, so sliders keep their stills, and one font serves every page."""
    out = tmp_path_factory.mktemp("site") / "수업 페이지"
    texts = [nbformat.writes(read_lesson(name, "ko")) for name in LESSONS]
    font = font_face("".join(texts) + str(templates("ko")) + str(templates("en")))
    with pytest.MonkeyPatch.context() as patch, parallel_config("sequential"):
        patch.setattr(site, "_draw_frames", lambda notebook: None)
        patch.setattr(handout, "font_face", lambda text, *maths: font_face(text, *maths) if maths else font)
        assert main(["site", "--out", str(out)]) == 0
    return out


@pytest.fixture
def visit(page, folder):
    """Opens a page from its folder. A request for anything else fails the test."""
    requests = []
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    yield lambda name, lang: page.goto((folder / lang / f"{name}.html").as_uri())
    assert [url for url in requests if not re.match(r"data:|file:.*\.html", url)] == []


def present(page):
    page.keyboard.press("s")
    page.wait_for_selector("#deck.fitted", state="attached")


def test_pages_are_small_and_their_links_lead_somewhere(folder):
    pages = list(folder.rglob("*.html"))
    assert len(pages) == 2 * (2 * len(LESSONS) + len(CLASSES) + len(extra_pages())) + 1
    for path in pages:
        assert path.stat().st_size < 3_000_000
        text = re.sub("(?s)<script.*?</script>", "", path.read_text(encoding="utf-8"))
        assert [
            link for link in re.findall('href="(?!https:)([^"#]+)', text) if not (path.parent / link).is_file()
        ] == []
        assert not re.search(r"lesson\.(show|say|check|load)|Shift\+Enter|&lt;span|&lt;!--|Lesson\(", text)
        assert not re.search("<h[123]>", text) or 'id="deck"' in text
    assert not tagged(nbformat.read(folder / "en" / f"{LESSONS[1]}.ipynb", 4), "solution")


@each_language
@pytest.mark.parametrize("name", LESSONS)
def test_a_page_names_no_parameter_and_no_call(folder, name, lang):
    page = (folder / lang / f"{name}.html").read_text(encoding="utf-8")
    main_path = re.split(r'<h3 id="1-', page.partition("<main>")[2])[0]  # code exercises may name what they like
    text = re.sub(r'(?s)<(script|pre)\b.*?</\1>|src="[^"]*"', "", main_path)
    assert re.findall(r"\bcv\.\w+|sklearn\S*", text) == []
    assert set(re.findall("<code>(.*?)</code>", text)) & set(load(name, "parameters").RULES) == set()


def test_a_folder_in_use_is_refused(folder):
    assert main(["site", "--out", str(folder)]) == 2


def answers_to_try(exercise):
    if isinstance(exercise.answer, str):
        return list("abcd")
    if isinstance(exercise.answer, set):
        return [" ".join(letters) for size in (1, 2, 3, 4) for letters in combinations("abcdef", size)]
    known = [exercise.answer, *(wrong for wrong, _ in exercise.mistakes)]
    return [
        f"{value + off:.{digits}f}"
        for value in known
        for off, digits in [(0, 1), (0, 2), (0.005, 6), (-0.006, 6), (0.03, 3)]
    ] + FORMS


SUBMIT = """(form, answers) => answers.map((answer) => {
    const boxes = [...form.querySelectorAll("[name=choice]")];
    if (boxes.length && answer.split(" ").some((letter) => !boxes.some((box) => box.value === letter))) return null;
    for (const box of boxes) box.checked = answer.includes(box.value);
    if (form.elements.number) form.elements.number.value = answer;
    form.requestSubmit();
    return form.querySelector(".verdict:not([hidden])").textContent.trim();
})"""


@each_language
def test_a_page_and_its_notebook_judge_alike(page, visit, lang):
    set_language(lang)
    for name in LESSONS:
        visit(name, lang)
        for number, exercise in load(name, "exercises").EXERCISES.items():
            if exercise.cases:
                continue
            answers = answers_to_try(exercise)
            shown = page.locator(f'form[data-exercise="{name[:2]}.{number}"]').evaluate(SUBMIT, answers)
            assert any(text and text.startswith("✔") for text in shown)
            for answer, text in zip(answers, shown, strict=True):
                message = unescape(re.sub("<.*?>", "", markdown_html(judge(exercise, answer).message))).strip()
                if text is not None and message[0] in "✔✘":
                    assert text == message, (name, answer)
                elif text is not None:  # the page words its request for a number without a notebook's syntax
                    assert text[:10] == message[:10], (name, answer)


def test_a_student_works_on_a_phone_and_the_contents_remember(page, visit):
    page.set_viewport_size(PHONE)
    visit(LESSONS[1], "ko")
    answer = page.get_by_text("줄을 자르고 나면")
    prediction = page.locator(".prediction", has_text="한가운데를")
    prediction.get_by_text("예측해 보세요").click()
    assert not answer.is_visible(), "a reader must commit to a choice"
    prediction.get_by_role("button", name="(b)").click()
    prediction.get_by_role("button", name="(c)").dispatch_event("click")
    assert answer.is_visible()

    by_hand, in_code, choice = page.locator(".exercise").all()
    assert not by_hand.get_by_text("풀이 보기").is_visible()
    by_hand.get_by_role("textbox").fill("0.76")
    page.keyboard.press("Enter")
    assert "하나 적은 수" in by_hand.inner_text() and "풀이 보기" in by_hand.inner_text()
    by_hand.get_by_role("textbox").fill("9/14")
    by_hand.get_by_role("button").click()
    assert "solved_width" not in in_code.inner_text()
    in_code.get_by_text("풀이 보기").click()
    assert "solved_width" in in_code.inner_text()
    choice.get_by_text("확률이 30%").click()
    choice.get_by_role("button").click()

    before = page.locator("main").inner_text()
    page.reload()
    assert page.locator("main").inner_text() == before and by_hand.get_by_role("textbox").input_value() == "9/14"
    assert [prediction.locator(mark).get_attribute("value") for mark in (".wrong", ".right")] == ["b", "c"]

    page.evaluate("localStorage.clear()")  # as where each file has a storage of its own
    page.get_by_role("link", name="차례").first.click()
    page.wait_for_load_state()
    row = page.locator("#ko li").nth(1)
    row.locator("em").wait_for()
    assert row.locator(".marks").inner_text() == "✔✘" and not page.locator("#en").is_visible()


def test_a_tick_goes_when_the_answer_changes_and_when_the_lesson_starts_afresh(page, visit):
    def stored():
        return dict(page.evaluate("[...new URLSearchParams(localStorage.getItem('clusterval-progress'))]"))["02.1"]

    visit(LESSONS[1], "en")
    exercise = page.locator(".exercise").first
    for typed, said, mark in [("0.63", "rounded on the way", "✘"), ("9/14", "Right", "✔"), ("0.1", "Not yet", "✘")]:
        exercise.get_by_role("textbox").fill(typed)
        assert stored() == "○" and exercise.locator(".verdict:visible").count() == 0
        page.keyboard.press("Enter")
        assert said in exercise.locator(".verdict:visible").inner_text() and stored() == mark
    exercise.get_by_role("textbox").fill("0.64")
    page.keyboard.press("Enter")
    with page.expect_navigation():
        page.get_by_role("button", name="afresh").click()
    assert stored() == "○" and exercise.get_by_role("textbox").input_value() == ""


def test_with_an_address_the_slides_show_it_and_the_notebooks_install_from_it(folder, page, tmp_path):
    own = {name: (folder / name).read_bytes() for name in ("ko/class_1.html", f"ko/{LESSONS[0]}.ipynb", "index.html")}
    files = published(own, read_address("example.org/통계/"))
    assert files["index.html"] == own["index.html"] and b"<!--" not in own[f"ko/{LESSONS[0]}.ipynb"]
    first = nbformat.reads(files[f"ko/{LESSONS[0]}.ipynb"].decode(), 4).cells[0]
    assert first.source.endswith(f"%pip install --quiet https://example.org/%ED%86%B5%EA%B3%84/{WHEEL}")
    (tmp_path / "class.html").write_bytes(files["ko/class_1.html"])
    page.goto((tmp_path / "class.html").as_uri())
    assert "https://example.org/통계/" in page.locator(".current").inner_text() and page.is_visible(".current svg")

    with zipfile.ZipFile(io.BytesIO(files[WHEEL])) as wheel:
        wheel.extractall(tmp_path / "installed")
    (installed,) = importlib.metadata.distributions(path=[str(tmp_path / "installed")])
    assert installed.version == cv.__version__ and all(file.locate().is_file() for file in installed.files)
    assert f"clusterval/notebooks/src/{LESSONS[0]}/exercises.py" in map(str, installed.files)


@pytest.mark.parametrize(
    "address", ["a.org/x y", "a.org/$(ls)", "a.org/x;ls", "javascript://a", "a.org/?b", "a.org/<b>"]
)
def test_an_address_that_is_not_plain_is_refused(address, tmp_path):
    assert main(["site", "--out", str(tmp_path / "site"), "--address", address]) == 2


@each_language
def test_no_page_is_wider_than_a_phone(page, visit, lang):
    page.set_viewport_size(PHONE)
    for name in [*LESSONS, *extra_pages(), "../index"]:
        visit(name, lang)
        page.locator(".open").evaluate_all("all => all.forEach((one) => one.dispatchEvent(new Event('reveal')))")
        page.locator("details").evaluate_all("all => all.forEach((fold) => { fold.open = true; fold.hidden = false })")
        assert page.locator(".veiled").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], name


@each_language
def test_a_phone_s_first_screen_has_something_to_touch(page, visit, lang):
    page.set_viewport_size(PHONE)
    for name in LESSONS[:4]:
        visit(name, lang)
        stage = page.locator("#stage").first.bounding_box()
        assert stage["y"] + stage["height"] < PHONE["height"], name
    visit("../index", lang)
    assert page.locator("#en a[href$='playground.html']").bounding_box()["y"] < PHONE["height"] / 2


def test_frames_hold_every_combination_in_order(monkeypatch):
    monkeypatch.setattr(figures, "webp_url", lambda drawn: drawn)
    given = {"a": figures.Slider("A", 0, 0.2, 0.1, 0.15), "b": figures.Slider("B", 1, 9, 1, 2, [9])}
    drawn = figures.frames(lambda a, b: (a, b), given)
    assert drawn["controls"] == [("A", [0, 0.1, 0.15, 0.2], 0.15), ("B", [2, 9], 2)]
    assert drawn["pictures"] == [(a, b) for a in (0, 0.1, 0.15, 0.2) for b in (2, 9)]


def test_sliders_show_the_frame_of_their_values(page, monkeypatch):
    monkeypatch.setattr(figures, "webp_url", lambda drawn: f"data:,{drawn}")
    given = {"a": figures.Slider("A", 0, 2, 1, 0), "b": figures.Slider("B", 1, 9, 1, 2, [5, 9])}
    output = nbformat.v4.new_output(
        "display_data", {"application/json": figures.frames(lambda a, b: f"{a}-{b}", given) | {"alt": "Both"}}
    )
    page.set_content(handout.render("output.html", output=output, say=Voice("en")))
    page.add_script_tag(content=handout.render("figures.js"))
    for slider, place in zip(page.get_by_role("slider").all(), "21", strict=True):
        slider.fill(place)
    assert page.locator(".sliders output").all_inner_texts() == ["2", "5"]
    assert page.locator(".sliders img").get_attribute("src") == "data:,2-5"
    assert page.get_by_alt_text("Both").count() == 1


def test_a_page_s_slider_gets_its_frames_from_a_kernel():
    sources = [
        "from clusterval.lessons.kit import Lesson\nlesson = Lesson(1, 'en', {'pupils': 30, 'seed': 0})",
        "lesson.slider(lambda n: lesson.load('pictures').four_pupils({'A': (n, 1)}), n=('n', 1, 2, 1, 1))",
    ]
    notebook = nbformat.from_dict(notebook_json(("code", source, []) for source in sources))
    site._draw_frames(notebook)
    assert len(set(notebook.cells[1].outputs[0].data["application/json"]["pictures"])) == 2


FAULTS = """(slides, figureType) => slides.flatMap((slide) => {
    const shown = slide.querySelector(".shown");
    const within = (root) => [...root.querySelectorAll("*")].flatMap((part) =>
        [part, ...(part.shadowRoot ? within(part.shadowRoot) : [])]);
    const parts = within(slide).filter((part) => part.checkVisibility());
    const sizeOf = (part) => parseFloat(getComputedStyle(part).fontSize);
    const hasNumber = (part) => [...part.childNodes].some((node) => node.nodeType === 3 && /[0-9]/.test(node.data));
    const zoomOf = (image) => Math.min(image.width / image.naturalWidth, image.height / image.naturalHeight);
    const faults = {
        empty: shown.children.length === 0,
        overflows: shown.scrollHeight > shown.clientHeight || shown.scrollWidth > shown.clientWidth,
        text: sizeOf(shown) < 20,
        number: parts.some((part) => (hasNumber(part) || part.matches("canvas")) && sizeOf(part) < 20),
        figure: parts.some((part) => part.matches("img") && figureType * zoomOf(part) < 20),
    };
    return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${slide.id}: ${fault}`);
})"""


@each_language
def test_no_slide_is_empty_or_overflows_or_has_a_number_under_20_px(page, visit, lang):
    page.set_viewport_size({"width": 1280, "height": 720})
    faulty = {}
    for name in [*(f"{lesson}_slides" for lesson in LESSONS), *CLASSES]:
        visit(name, lang)
        page.wait_for_selector("#deck.fitted", state="attached")
        faulty[name] = page.locator(".slide:not(.title)").evaluate_all(FAULTS, figures.TYPE * figures.DPI / 72)
    assert {name: faults for name, faults in faulty.items() if faults} == {}


def test_a_figure_of_the_library_s_gets_the_course_s_type():
    ax = cv.plot.silhouette(cv.silhouette([1, 2, 3, 8, 9, 12], [1, 1, 1, 2, 2, 2]))
    figures.png(ax)
    assert min(text.get_fontsize() for text in ax.figure.findobj(Text) if text.get_text()) == figures.TYPE


@each_language
@pytest.mark.parametrize("name", LESSONS)
def test_every_picture_says_what_it_shows(folder, name, lang):
    outputs = [output for cell in read_lesson(name, lang).cells for output in cell.get("outputs", [])]
    texts = [output.metadata["image/png"]["alt"] for output in outputs if "image/png" in output.get("data", {})]
    for file in (f"{name}.html", f"{name}_slides.html"):
        images = re.findall("<img [^>]*>", (folder / lang / file).read_text(encoding="utf-8"))
        texts += ["".join(re.findall('alt="([^"]*)"', image)) for image in images]
    assert texts
    for text in texts:
        assert len(text.split()) >= 3 and bool(re.search("[가-힣]", text)) == (lang == "ko"), text


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_is_about_20_slides_in_75_minutes_with_a_task_for_pairs(page, visit, name):
    visit(name, "en")
    times = [re.findall(r"\d+", text) for text in page.locator(".slide footer :first-child").all_text_contents()]
    assert 18 <= len(times) <= 23 and times[0][0] == "0" and times[-1][1] == "75"
    assert [start for start, _ in times[1:]] == [end for _, end in times[:-1]]
    assert page.locator(".headline", has_text="In pairs").count() == 1


def test_a_class_s_exercise_is_followed_by_its_solution(page, visit):
    visit("class_1", "en")
    assert "about 0.64" in page.locator(".slide:has(form) + .slide .shown").text_content()


def test_a_teacher_presents_reads_the_notes_prints_and_returns(page, visit):
    visit(LESSONS[3], "en")
    page.get_by_role("heading", name="There is no pass mark").evaluate("heading => heading.scrollIntoView()")
    present(page)
    answer = page.get_by_text("With no groups:")
    assert page.get_by_text("Does anything below 1 pass?").is_visible() and not answer.is_visible()
    page.keyboard.press("ArrowRight")
    assert answer.is_visible()
    page.keyboard.press("n")
    with page.expect_popup() as opened:
        page.keyboard.press("w")
    opened.value.keyboard.press("ArrowRight")
    assert page.get_by_text("How the two scores differ").is_visible()
    for notes in (page.inner_text("#notes"), opened.value.inner_text("body")):
        assert "Go from spreads to ratios" in notes

    pdf = page.pdf(prefer_css_page_size=True)
    assert pdf.count(b"/MediaBox [0 0 960 540]") == pdf.count(b"/MediaBox") == page.locator(".slide").count()
    page.keyboard.press("Escape")
    page.wait_for_url(re.compile(f"{LESSONS[3]}.html.*#slide-summary"))
