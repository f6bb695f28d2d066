"""From a raw survey to scales, types and outcomes, by editing the codebook alone."""

import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy import stats

import clusterval as cv
from clusterval.examples import example_frame
from tests.report.test_cells import assert_printed, drawn, table

POINTS = {"Strongly disagree": 1, "Disagree": 2, "Neutral": 3, "Agree": 4, "Strongly agree": 5}
SCALES = ["Burnout", "Engagement", "Support"]


def with_scales(frame, reverse=("Burnout3", "Support4")):
    codebook = cv.read_table(frame, yes=True).codebook.table()
    codebook["scale"] = codebook["column"].str.extract(r"(\D+)\d$")[0]
    codebook.loc[codebook["column"].isin(reverse), "reverse"] = "yes"
    return codebook


@pytest.fixture(scope="module")
def raw():
    frame = example_frame("survey", "en").reset_index(drop=True)
    frame.loc[0, "Burnout1":"Burnout3"] = frame.loc[1, "Burnout1":"Burnout2"] = np.nan
    return frame


@pytest.fixture(scope="module")
def items(raw):
    items = raw.loc[:, "Burnout1":"Support4"].map(POINTS.get).astype(float)[1:]
    return items.assign(Burnout3=6 - items.Burnout3, Support4=6 - items.Support4)


@pytest.fixture(scope="module")
def report(raw):
    return cv.analyse(raw, codebook=with_scales(raw), k=3, lang="en", quick=True)


def test_scale_means_and_alpha(report, items):
    assert report.record["rows"]["used"] == 239  # half of the items are enough, and a quarter is not
    cells = table(report, "descriptives").set_index("Variable")
    for name in SCALES:
        own = items.filter(like=name)
        assert report.data.features[name].to_numpy() == pytest.approx(own.mean(axis=1))
        covariance = own.dropna().cov().to_numpy()
        alpha = 4 / 3 * (1 - np.trace(covariance) / covariance.sum())
        assert report.record["scales"][name]["alpha"] == pytest.approx(alpha)
        assert_printed(cells.loc[name, ["Items", "M", "SD"]], [4, own.mean(axis=1).mean(), own.mean(axis=1).std()])
        assert cells.loc[name, "Cronbach's α"] == f"{alpha:.2f}"[1:]


def test_a_scales_sd_is_that_of_a_sample():
    """The scores 1, 1, 1, 2, 4, 5, 5, 5 have a sum of squares of 26, and so an SD of √(26/7)."""
    frame = pd.DataFrame(dict.fromkeys("ab", (1, 1, 1, 2, 4, 5, 5, 5)))
    codebook = pd.DataFrame({"column": ["a", "b"], "role": "variable", "scale": "mood"})
    report = cv.analyse(frame, codebook=codebook, k=2, lang="en", quick=True, yes=True)
    assert table(report, "descriptives")["SD"].tolist() == ["1.93"]


def test_an_item_that_is_not_turned_round_is_pointed_out(raw, report):
    unkeyed = cv.analyse(raw, codebook=with_scales(raw, ()), k=3, lang="en", quick=True)
    assert [s["perhaps_reversed"] for s in unkeyed.record["scales"].values()] == [["Burnout3"], [], ["Support4"]]
    assert "Burnout3" in " ".join(unkeyed.cautions) and "reverse" not in " ".join(report.cautions)


def test_outcomes(report, raw):
    rows, labels, cells = raw[1:], report.chosen.partition.codes, table(report, "general")
    assert list(report.record["outcomes"]) == ["Sex", "Age", "Shift", "Intent to leave score"]
    age = cells[cells["Variable"] == "Age"].iloc[0]
    parts = [rows.Age, *(rows.Age[labels == cluster] for cluster in range(3))]
    assert_printed(
        age.iloc[2:8], [*np.ravel([(p.mean(), p.std()) for p in parts]), stats.f_oneway(*parts[1:])[0], 2, 236]
    )
    counts = pd.crosstab(rows.Shift, labels)
    first = cells.index[cells["Variable"] == "Shift"][0]
    assert_printed(
        cells.iloc[first : first + 2, 3:6].to_numpy().ravel(), np.dstack([counts, 100 * counts / counts.sum()])
    )
    assert_printed(cells.iloc[first, 6:8], [stats.chi2_contingency(counts, correction=False)[0], 2])
    ranked = "abc"[np.argmax([part.mean() for part in parts[1:]])]
    assert age["Post hoc"].startswith(f"{ranked}>") and cells["p"][0][-1] != "*" and age["p"] == "<.001*"
    assert "p" not in table(report, "profile") and "239 cases" in report.summary


def test_the_lines_are_the_z_scores(report):
    z = report.data.features.apply(stats.zscore, ddof=1).groupby(report.chosen.partition.codes).mean()
    assert np.array([line.get_ydata() for line in drawn(report, "profile").lines[:3]]) == pytest.approx(z.to_numpy())


def test_items_totals_and_recodings_of_the_variables_get_no_p(items):
    frame = items.dropna().assign(**{name: lambda f, name=name: f.filter(like=name).mean(axis=1) for name in SCALES})
    frame = frame.assign(total=frame[SCALES].sum(axis=1), level=np.where(frame.Burnout > 3, "high", "low"))
    frame["age"] = np.random.default_rng(0).integers(20, 60, len(frame))
    assert list(cv.analyse(frame, columns=SCALES, k=3, quick=True).record["outcomes"]) == ["age"]
    assert list(cv.read_table(frame, yes=True).features) == list(items)


def test_a_duplicate_variable_is_pointed_out(survey):
    report = cv.analyse(survey.assign(만원=survey["소득"] / 10_000), columns="나이,소득,만원", k=3, quick=True)
    assert "소득 – 만원" in " ".join(report.cautions)


def test_forty_long_questions_and_eight_clusters_stay_readable():
    names = [
        f"나는 평소에 일과를 마친 뒤 {n}번째 활동을 하면서 스스로 만족감을 느끼는 편이라고 생각한다" for n in range(40)
    ]
    rng = np.random.default_rng(0)
    answers = np.clip(rng.integers(1, 6, (8, 40))[np.arange(160) % 8] + rng.integers(-1, 2, (160, 40)), 1, 5)
    report = cv.analyse(pd.DataFrame(answers, columns=names), k=8, lang="ko", quick=True)
    labels = [tick.get_text() for tick in cv.plot.profile(report.study, Figure(), kind="lines").get_yticklabels()]
    assert len(set(labels)) == 40 and "160개 사례" in report.summary
    assert max(len(text) for part in ("summary", "methods", "results") for text in report.paragraphs(part)) < 700


def test_the_files_are_fit_to_hand_in(report, tmp_path):
    report.save(tmp_path, "html,hwpx")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "@page { size: A4" in page and page.count("<table") == page.count("</button></caption>")
    with zipfile.ZipFile(tmp_path / "report.hwpx") as hangul:
        assert not any(b"fixture" in hangul.read(name) for name in hangul.namelist())
    assert not any(re.search(rb"/Type3", path.read_bytes()) for path in tmp_path.glob("figures/*.pdf"))


def test_wards_coefficients_are_sums_of_squares():
    report = cv.Report(cv.sweep([0, 2, 10, 14, 30, 31], "2-3", "ward", scale="none"), "en", quick=True)
    assert_printed(table(report, "agglomeration")["Coefficient"], [899.5, 131.5, 10.5])


def test_the_items_that_are_left_of_a_scale_are_not_called_that_scale():
    survey = example_frame("survey", "en")
    table = cv.read_table(survey, codebook=with_scales(survey), columns="Burnout1,Burnout2,Support")
    assert list(table.features) == ["Burnout1", "Burnout2", "Support"] and "Burnout" not in table.scales


def test_long_questions_get_short_names_and_their_full_text_once(survey):
    asked = {
        "성별": "SQ1. 귀하의 성별은 어떻게 되십니까?",
        "만족도": "Q7. " + "지난 한 달 동안 이용한 서비스에 " * 3 + "만족한다",
    }
    report = cv.analyse(
        survey.rename(columns=asked), columns=["소득", asked["만족도"]], k=3, lang="ko", quick=True, yes=True
    )
    prose = report.summary + report.methods + report.results
    assert "성별" in prose and "Q7" in prose and "…" not in prose and "지난 한 달" not in prose and "SQ1" not in prose
    assert table(report, "variables").to_numpy().tolist() == [["Q7", asked["만족도"]], ["성별", asked["성별"]]]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_references_are_the_works_that_the_text_cites(penguins, lang):
    works = [re.sub(r",.*?\((\d+)\).*", r" \1", work) for work in cv.Report(penguins, lang).paragraphs("references")]
    cited = "Caliński 1974, Davies 1979, Hennig 2007, Hennig 2023, Hennig 2015, Holm 1979, Horst 2020, Kaufman 1990"
    assert works == [*cited.split(", "), "Rousseeuw 1987"]


def test_a_table_too_wide_for_the_page_is_continued_with_every_cluster_once(raw):
    names = [f"직무 스트레스 고위험 소진형 {number}" for number in range(8)]
    document = cv.analyse(raw, codebook=with_scales(raw), k=8, names=names, lang="ko", quick=True).document
    for name in ("profile", "general", "outcomes"):
        pieces = [block for block in document.blocks if getattr(block, "clusters", 0) == 8 and block.name == name]
        headings = "".join(heading for piece in pieces for heading in piece.header)
        assert [headings.count(own) for own in names] == [1] * 8
        assert len(pieces) in (2, 3) and all(piece.layout.fits for piece in pieces)


def test_a_codebook_of_the_scales_alone_leaves_age_out_of_the_clusters(raw):
    codebook = with_scales(raw).dropna(subset="scale")[["column", "scale", "reverse"]]
    assert list(cv.read_table(raw, codebook=codebook, yes=True).features) == SCALES


def test_the_text_explains_its_table_and_doubts_only_what_the_variables_predict():
    rng = np.random.default_rng(0)
    kind = np.repeat([0, 1], 60)
    frame = pd.DataFrame(rng.normal(size=(120, 3)) + 5 * kind[:, None], columns=["x", "y", "z"])
    frame["income"] = rng.normal(size=120) + 0.9 * kind
    codebook = pd.DataFrame({"column": frame.columns, "role": ["variable"] * 3 + ["outcome"]})
    report = cv.analyse(frame, codebook=codebook, k=2, lang="en", quick=True, yes=True)
    (printed,) = [block for block in report.blocks if getattr(block, "name", "") == "general"]
    assert "M (SD), excluding missing values." in printed.note
    assert "differed significantly in income" in report.results and "partly predicted" not in report.results
    assert "called above or below average where it differed" in report.results
    assert any(part.startswith("The clusters were then compared") for part in report.methods.splitlines())
