"""Guards on the committed notebooks. nbval, which `make test` also runs, checks their outputs."""

import ast
import re

import pytest

from clusterval.lessons.content import NOTEBOOKS
from clusterval.lessons.course import LESSONS, exercises, read_lesson, tagged, without
from clusterval.lessons.handout import markdown_html
from clusterval.wording.catalogue import LANGUAGES
from notebooks.build import from_source, in_language

ENGLISH_PROSE = r"[A-Za-z]{2,} [a-z]{2,}"
each_lesson = pytest.mark.parametrize("name", LESSONS)
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def outline(notebook):
    return [(cell.cell_type, cell.source, cell.metadata.get("tags", [])) for cell in notebook.cells]


def markdown_of(notebook):
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    return cells + [data["text/markdown"] for data in outputs if "text/markdown" in data]


def traps(markdown):
    prose = re.sub(r"<(code|math).*?</\1>", "", markdown_html(markdown), flags=re.S)
    found = [mark for mark in ("**", "$") if mark in prose and "\\" + mark[0] not in markdown]
    return found + ["~"] * (len(re.findall(r"(?<!\\)~", re.sub("`.*?`", "", markdown))) > 1)


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**실루엣(silhouette)**은", ["**"]),
        ("2~8, 0.26~0.50", ["~"]),
        ("$a(i)", ["$"]),
        ("**실루엣**은 $a$", []),
    ],
)
def test_traps_are_recognised(markdown, expected):
    assert traps(markdown) == expected


@each_lesson
@each_language
def test_committed_notebook_matches_its_source(name, lang):
    assert outline(read_lesson(name, lang)) == outline(from_source(name, lang)), "run: make notebooks"


@each_lesson
@each_language
def test_notebook_was_executed_cleanly_and_is_small(name, lang):
    code = [cell for cell in read_lesson(name, lang).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert not [o for cell in code for o in cell.outputs if o.output_type == "error" or o.get("name") == "stderr"]
    assert not [cell for cell in code if cell.source.rstrip().endswith(";")]
    assert (NOTEBOOKS / lang / f"{name}.ipynb").stat().st_size < 500_000


@each_lesson
def test_languages_share_their_structure(name):
    def structure(lang):
        for kind, source, tags in outline(read_lesson(name, lang)):
            yield tags, kind == "code" or re.findall(r"(?m)^(#+ |\$\$|\||- \(\w\)|<!-- \w+ \w*)", source)

    assert list(structure("ko")) == list(structure("en"))


def test_the_build_keeps_one_language():
    source = 'print(t("가 " "나", f"{n} rows"), t("다", "x"))  # 설명 || a note\n'
    assert in_language(source, "ko") == 'print("가 나", "다")  # 설명\n'
    assert in_language(source, "en") == 'print(f"{n} rows", "x")  # a note\n'


@each_lesson
def test_each_notebook_speaks_one_language(name):
    english, korean = read_lesson(name, "en"), read_lesson(name, "ko")
    assert not re.search("[가-힣]", "".join([cell.source for cell in english.cells] + markdown_of(english)))
    code = "\n".join(cell.source for cell in korean.cells if cell.cell_type == "code")
    constants = [node.value for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant)]
    prose = re.sub(r"<!-- \w+ \w*", "", "\n".join(markdown_of(korean)))  # a mark's own words are English
    texts = [*map(str, constants), *re.findall("#.*", code), *prose.splitlines()]
    assert [text for text in texts if re.search(ENGLISH_PROSE, text) and not re.search("[가-힣]", text)] == []


@each_lesson
@each_language
def test_one_cell_sets_up_with_documented_names(name, lang):
    code = [cell.source for cell in read_lesson(name, lang).cells if cell.cell_type == "code"]
    (set_up,) = [source for source in code if re.search(r"(?m)^\s*(from|import) ", source)]
    assert re.findall(".*clusterval.*", set_up) == [
        "import clusterval as cv",
        "from clusterval.lessons.kit import Lesson",
    ]
    assert not re.search(r"\bt\(|fmt: |\|\|", "\n".join(code))


@each_lesson
@each_language
def test_what_only_draws_or_guards_is_collapsed(name, lang):
    for cell in without(read_lesson(name, lang), "solution").cells:
        collapsed = cell.metadata.get("jupyter", {}).get("source_hidden", False)
        assert collapsed == ("scaffold" in cell.metadata.get("tags", []))
        if cell.cell_type == "code" and not collapsed:
            assert not re.search(
                r"(?m)^\s*(assert |lesson\.(say|slider|playground)|lesson\.show\((?!\s*\w+[,)]))", cell.source
            )


@each_lesson
@each_language
def test_markdown_avoids_the_traps(name, lang):
    assert [text for text in markdown_of(read_lesson(name, lang)) if traps(text)] == []


@each_lesson
@each_language
def test_every_exercise_is_open_and_has_a_solution_that_passes_its_check(name, lang):
    notebook = read_lesson(name, lang)

    def verdicts(tag):
        cells = [cell for cell in tagged(notebook, tag) if "lesson.check(" in cell.source]
        numbers = [re.search(r"lesson\.check\((\d+)", cell.source)[1] for cell in cells]
        return numbers, {cell.outputs[-1].data["text/plain"][0] for cell in cells}

    (asked, unanswered), (solved, right) = verdicts("exercise"), verdicts("solution")
    assert len(asked) >= 3 and asked == solved == [str(number) for number in exercises(notebook)]
    assert right == {"✔"} and not unanswered & {"✔", "✘"}


@each_lesson
@each_language
def test_gallery_holds_the_figures_that_the_lesson_names(name, lang):
    tree = ast.parse((NOTEBOOKS / "src" / name / "lesson.py").read_text(encoding="utf-8"))
    named = {node.value.value for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == "gallery"}
    files = (NOTEBOOKS.parent / "figures" / lang).glob(f"{name[:2]}_*")
    assert named and named == {file.stem[3:] for file in files}
