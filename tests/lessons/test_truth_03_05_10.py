"""Lessons 3, 5 and 10 say nothing false of other parameters, or of the reader's own file."""

import ast
import re
from html import unescape

import nbformat
import numpy as np
import pandas as pd
import pytest
import trial
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.datasets import make_blobs
from sklearn.metrics import davies_bouldin_score, silhouette_samples, silhouette_score
from sklearn.preprocessing import scale

import clusterval as cv
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.kit import Lesson, ParameterError
from clusterval.lessons.own_data import description, read_dataset
from clusterval.lessons.run import run_lesson
from clusterval.wording.catalogue import LANGUAGES

THIRD, FIFTH, TENTH = map(find_lesson, (3, 5, 10))
EXAMPLE_NAMES = r"(?i)penguin|species|iris|wine|tumour|펭귄|붓꽃|와인|유방암"
# The sections that show the reader's data, counted from 0 at the title.
FOLLOWING = {THIRD: [2, 3, 6], FIFTH: [3], TENTH: [2, 5]}
POINTS, GROUPS = make_blobs([50, 40, 30, 20], 3, cluster_std=1.2, random_state=4)
SHOPS = pd.DataFrame(POINTS.round(2) * [1, 10, 100], columns=["floor_area", "staff {n}", "매출"])


@pytest.fixture
def shops(tmp_path, monkeypatch):
    """A file under a relative path, with a column of clusters and a last row that has a blank."""
    monkeypatch.chdir(tmp_path)
    table = SHOPS.assign(segment=np.array(["north", "south", "east", "west"])[GROUPS])
    table.loc[len(table)] = [1.5, None, 300, "north"]
    table.to_excel("my_shops.xlsx", index=False)
    return "my_shops.xlsx"


def sections(name, lang):
    """The lesson's cells, with Markdown cut at each heading of the second level, in a list for each section."""
    found = [[]]
    for cell in trial.source(name, lang).cells:
        if cell.cell_type == "code":
            found[-1].append(cell)
            continue
        for part in re.split(r"(?m)^(?=## )", cell.source):
            if part.startswith("## "):
                found.append([])
            found[-1].append(nbformat.v4.new_markdown_cell(part))
    return found


def run(name, given, monkeypatch, wanted):
    """Run only some sections, for speed."""
    cells = [cell for number, section in enumerate(sections(name, "en")) if number in wanted for cell in section]
    with monkeypatch.context() as patch:
        patch.setattr(trial, "source", lambda name, lang: nbformat.v4.new_notebook(cells=cells))
        variables, said = trial.run(name, given)
    return variables, unescape(said)


def told(pattern, said):
    return [float(number) for number in re.search(pattern.replace("#", r"(-?\d+(?:\.\d+)?)"), said).groups()]


def about(*values):
    return pytest.approx(list(values), abs=0.0051)


def cases(name, own):
    return [*trial.drawn_parameters(name, 2), own]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", FOLLOWING)
def test_prose_beside_the_reader_s_data_names_no_example_and_no_choice_is_a_number(name, lang):
    for number in FOLLOWING[name]:
        cells = sections(name, lang)[number]
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        assert not re.search(EXAMPLE_NAMES, prose)
        assert not re.search(r"(?m)^- \(\w\) .*\d", prose)


@pytest.mark.parametrize(
    ("name", "own"), [(FIFTH, "dataset|data|study|scores|top|judged"), (TENTH, "data|table|judged|report")]
)
def test_the_other_sections_use_only_their_own_fixed_data(name, own):
    """Their votes are then settled by the asserts beside them, which the build runs."""
    for number, cells in enumerate(sections(name, "en")[:-1]):  # exercises state their own numbers
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
        if number not in (0, *FOLLOWING[name]):
            assert not used & set(own.split("|")), cells[0].source


@pytest.mark.parametrize("given", cases(THIRD, {"dataset": "my_shops.xlsx", "k": 4}))
def test_03_tells_the_scores_of_the_data_in_view(given, shops, monkeypatch):
    shown = []
    monkeypatch.setattr(Lesson, "show", lambda self, drawn, **options: shown.append(drawn))
    variables, said = run(THIRD, given, monkeypatch, [0, 1, 2, 3])
    X = scale(SHOPS if given["dataset"] == shops else cv.example(given["dataset"]).features)
    labels = variables["labels"]
    widths = silhouette_samples(X, labels)
    means = pd.Series(widths).groupby(labels).mean()
    assert told("# rows in # clusters: the overall mean is #", said) == about(len(X), given["k"], widths.mean())
    assert told("weakest is cluster #, with a mean of #", said) == about(means.idxmin(), means.min())
    (by_hand,) = variables["figure"].axes
    assert [bar.get_width() for bar in by_hand.patches] == pytest.approx(widths[np.lexsort((-widths, labels))])
    assert by_hand.lines[0].get_xdata()[0] == pytest.approx(widths.mean())


def test_03_runs_on_a_file_and_tells_the_baseline_of_judge(shops):
    variables, said = trial.run(THIRD, {"dataset": shops, "k": 4}, skip="solution")
    said = unescape(said) + "".join(trial.sheet_bodies(THIRD, variables))
    assert "141 read, 140 used" in said and "floor_area, staff {n}, 매출" in said
    assert not re.search(EXAMPLE_NAMES, said)
    (baseline,) = cv.judge(scale(SHOPS), variables["labels"], made_by="kmeans").table()["baseline"]
    lead = round(silhouette_score(scale(SHOPS), variables["labels"]), 2) - round(baseline, 2)
    assert lead > 0.1 and told("Score less baseline: # for my_shops", said) == about(lead)


@pytest.mark.parametrize(
    "given", cases(FIFTH, {"dataset": "my_shops.xlsx", "k_min": 3, "k_max": 6, "algorithm": "ward"})
)
def test_05_names_the_best_of_the_table_in_view(given, shops, monkeypatch):
    variables, said = run(FIFTH, given, monkeypatch, [0, 3])
    X = scale(SHOPS if given["dataset"] == shops else cv.example(given["dataset"]).features)
    ks = range(given["k_min"], given["k_max"] + 1)
    labels = {k: variables["study"][k].labels for k in ks}
    if given["algorithm"] in ("ward", "average"):
        labels = {k: fcluster(linkage(X, given["algorithm"]), k, "maxclust") for k in ks}
    s = pd.Series({k: silhouette_score(X, labels[k]) for k in ks})
    db = pd.Series({k: davies_bouldin_score(X, labels[k]) for k in ks})
    assert variables["scores"]["silhouette"].to_dict() == pytest.approx(s.to_dict())
    assert told("highest at k = #, where it is #. Davies-Bouldin is lowest at k = #", said) == about(
        s.idxmax(), s.max(), db.idxmin()
    )
    smallest = pd.Series(labels[s.idxmax()]).value_counts().min()
    assert told("At k = #, the smallest cluster holds # of the # rows", said) == about(s.idxmax(), smallest, len(X))
    assert "nan" not in said and (given["dataset"] != shops or not re.search(EXAMPLE_NAMES, said))


@pytest.mark.parametrize("given", cases(TENTH, {"data": "my_shops.xlsx", "k": "3-5"}))
def test_10_quotes_and_audits_the_highest_score(given, shops, monkeypatch):
    variables, said = run(TENTH, given, monkeypatch, [0, 2, 5])
    study = variables["judged"].study
    X = scale(SHOPS) if "data" in given else study.points
    chosen = study[variables["report"].record["chosen"]]
    score = silhouette_score(X, chosen.labels, metric="cosine" if study.data.kind.has_topics else "euclidean")
    assert variables["judged"].paragraph in said and f"{score:.2f}" in variables["judged"].paragraph
    assert told("The rows give #, and the report says #", said) == about(score, score)
    assert "data" not in given or not re.search(EXAMPLE_NAMES, said)


@pytest.mark.parametrize("scaling", [None, "standard"])
def test_10_and_its_sheet_score_the_reader_s_labels_in_the_space_named(scaling, shops, monkeypatch):
    variables, said = run(TENTH, {"data": shops, "labels": "segment", "scale": scaling}, monkeypatch, [0, 2, 5])
    score = silhouette_score(scale(SHOPS) if scaling else SHOPS, GROUPS)
    assert told("The rows give #, and the report says #", said) == about(score, score)
    _, blanks, _, methods, *_ = load(TENTH, "sheet").sheet(**variables["lesson"].parameters)
    ((name, smallest, printed, baseline, lead),) = blanks.table.to_numpy()
    assert (name, smallest, lead) == ("segment", 20, printed - baseline) and [float(printed)] == about(score)
    assert "range of k" not in methods.answer and "column of labels" in methods.answer and '"First"' not in said


@pytest.mark.parametrize(("lesson", "parameter"), [("03", "dataset"), ("10", "data")])
def test_a_doubt_stops_a_lesson_before_it_runs_with_the_columns_to_paste(lesson, parameter, tmp_path):
    SHOPS.iloc[:, :1].assign(age=np.r_[999, 999, 999, np.arange(137) % 45 + 20]).to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(cv.InputError, match='(?s)until you name the columns.*columns = "floor_area,age"$') as refusal:
        run_lesson(lesson, [(parameter, str(tmp_path / "a.csv"))], tmp_path / "out", "en")
    assert refusal.value.code == "lesson_doubts"


def test_naming_the_columns_answers_a_doubt_and_the_answer_is_told(tmp_path):
    file = tmp_path / "ages.csv"
    ages = np.r_[999, 999, 999, np.arange(137) % 45 + 20]
    SHOPS.iloc[:, :1].assign(age=ages).to_csv(file, index=False)
    with pytest.raises(cv.InputError, match='(?s)999.*columns = "floor_area,age"'):
        read_dataset(str(file))
    table = read_dataset(str(file), "floor_area,age")
    assert table.rows_used == 137 and "999" in description(str(file), table)


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (SHOPS.head(20), "lesson_rows"),
        (pd.concat([SHOPS + shift for shift in range(15)]), "lesson_rows"),
        (SHOPS.iloc[:, :1], "lesson_columns"),
        (SHOPS.assign(year=2020), "lesson_constant"),
        (SHOPS.assign(kind=["a", "b", "c", "d"] * 35), "lesson_numbers"),
        (pd.DataFrame({"text": ["x" * 6_000_000]}), "lesson_large"),
    ],
)
def test_an_unfit_file_is_refused_before_anything_runs(table, code, tmp_path):
    table.to_csv(tmp_path / "mine.csv", index=False)
    given = [("dataset", str(tmp_path / "mine.csv")), ("columns", ",".join(table))]
    with pytest.raises(cv.InputError) as refusal:
        run_lesson("05", given, tmp_path / "out", "en")
    assert refusal.value.code == code and not (tmp_path / "out").exists()


def test_a_missing_file_is_refused_in_the_lesson_s_language():
    with pytest.raises(ParameterError, match="노트북 옆"):
        Lesson(3, "ko", {"dataset": "nowhere.xlsx", "k": 3})
