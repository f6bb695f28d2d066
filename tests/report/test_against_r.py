"""Each printed statistic, on an uneven design, against R 4.2. uneven/expected.R makes the data and the values."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.results.pairs import Groups, higher_pairs
from tests.report.test_cells import assert_printed, table

DATA = Path(__file__).with_name("uneven") / "data.csv"
R = json.loads(DATA.with_name("expected.json").read_bytes())
NUMBERS = ["even", "spread", "flat", "slight", "none", "mood"]


@pytest.fixture(scope="module")
def report():
    items = {"column": ["q1", "q2", "q3", "q4"], "reverse": ["", "", "yes", ""]}
    codebook = pd.DataFrame(items).assign(role="outcome", scale="mood", min=1, max=5)
    options = {"columns": "x,spend", "scale": "standard", "codebook": codebook}
    return cv.analyse(DATA, labels="group", lang="en", quick=True, yes=True, **options)


@pytest.mark.parametrize("name", NUMBERS)
def test_means(report, name):
    expected, facts = R["outcomes"][name], report.record["outcomes"][name]
    assert facts["test"] == expected["test"]
    assert sorted(np.array(facts["higher"], int).tolist()) == sorted(expected["higher"])
    assert (facts["statistic"], *facts["df"]) == pytest.approx((expected["statistic"], *expected["df"]))
    assert (facts["p"], facts["eta_squared"]) == pytest.approx((expected["p"], expected["effect"]))

    rows = table(report, "outcomes").set_index("Variable")
    cells = rows.loc[name]
    assert_printed(cells[-10:-5], np.c_[expected["mean"], expected["sd"]])
    assert_printed(cells[["F", "df", "η²"]], [expected["statistic"], *expected["df"], expected["effect"]])
    assert_printed([cells["p"]], max(expected["p"], 0.001))
    assert cells["p"].endswith("*") == (expected["p_holm"] < 0.05)
    assert ("†" in cells["F"]) == (expected["test"] == "welch")
    assert ("¶" in cells["F"]) == (expected["test"] == "brown_forsythe")


@pytest.mark.parametrize("name", ["slight", "mood", "even"])
def test_holm(report, name):
    """The simulated p of sex is at least 1 in 10,000, which changes the ranks of only those below it."""
    assert report.record["outcomes"][name]["p_holm"] == pytest.approx(R["outcomes"][name]["p_holm"])


def test_post_hoc_letters(report):
    assert table(report, "outcomes").query("Variable != ''")["Post hoc"].tolist() == [
        "c>a",
        "c>a,b,d",
        "c>a,b>d",
        "",
        "",
        "b,c>a",
    ]


@pytest.mark.parametrize("name", ["sex", "region"])
def test_counts(report, name):
    expected, facts, cells = R["outcomes"][name], report.record["outcomes"][name], table(report, "general")
    assert (facts["statistic"], facts["cramers_v"]) == pytest.approx((expected["statistic"], expected["effect"]))
    assert facts["simulated"] and facts["p"] == pytest.approx(expected["p"], abs=0.015)

    counts, first = np.array(expected["counts"]), cells["Variable"].tolist().index(name)
    own = cells.iloc[first : first + len(counts), 3:7].to_numpy()
    assert_printed(own.ravel(), np.dstack([counts, 100 * counts / counts.sum(axis=0)]))
    assert_printed(cells.loc[first, ["χ²", "df", "V"]], [expected["statistic"], *expected["df"], expected["effect"]])
    is_marked = np.char.startswith(own.astype(str), "↑")
    assert (is_marked == ((np.array(expected["residuals"]) > 1.96) & (expected["p_holm"] < 0.05))).all()
    (outcome,) = [outcome for outcome in report.numbers.outcomes if outcome.summary.name == name]
    assert outcome.summary.residuals == pytest.approx(np.array(expected["residuals"]))


def test_profile_and_medians(report):
    cells, glance, spend = table(report, "profile"), table(report, "glance"), R["profile"]["spend"]
    for row, (name, expected) in zip((0, 2), R["profile"].items(), strict=True):
        assert_printed(cells.iloc[row, 2:7], np.c_[expected["mean"], expected["sd"]])
        assert_printed(cells.iloc[row, 7:9], [expected["f"], expected["effect"]])
        assert_printed(cells.iloc[row + 1, 3:7], R["centres"][name])
        assert report.record["centres"][name]["z"] == pytest.approx(R["centres"][name])
        assert report.record["centres"][name]["mean"] == pytest.approx(expected["mean"][1:])
    assert_printed(cells.iloc[4, 2:7], spend["median"])
    assert_printed(glance["spend (median)"], np.roll(spend["median"], -1))
    assert_printed(glance["x"], np.roll(R["profile"]["x"]["mean"], -1))
    assert len(cells) == 5 and "Share of spend" not in glance and "accounted" not in report.summary
    assert "Cluster 4 (8 cases, 9.0%) was above average on spend (median) and x." in report.results


@pytest.mark.parametrize("test", ["scheffe", "tukey", "bonferroni"])
def test_each_post_hoc_test(test):
    frame = pd.read_csv(DATA)
    for name, expected in (R["outcomes"] | R["profile"]).items():
        if name in frame and "pooled" in expected:
            by_group = frame[name].groupby(frame.group)
            groups = Groups(*(by_group.agg(what).to_numpy() for what in ("count", "mean", "var")))
            assert sorted([high + 1, low + 1] for high, low in higher_pairs(groups, test)) == sorted(
                expected["pooled"][test]
            )


def test_distributions(report):
    cells = table(report, "descriptives").set_index("Variable")
    assert list(cells.index) == list(R["shapes"])
    for name, expected in R["shapes"].items():
        assert_printed(cells.loc[name, ["M", "SD", "Skewness", "Kurtosis"]], expected)


def test_correlations():
    report = cv.analyse(DATA, columns=["x", *R["correlations"]], k=2, lang="en", quick=True, yes=True)
    cells = table(report, "correlations")
    for name, (r, p) in R["correlations"].items():
        (cell,) = cells["1"][cells["Variable"].str.endswith(f" {name}")]
        assert_printed([cell], r)
        assert cell.count("*") == (p < 0.05) + (p < 0.01) + (p < 0.001)
        found = report.numbers.correlations
        assert found.p[0, found.names.index(name)] == pytest.approx(p)


def test_indices_alpha_and_agreement(report):
    (scores,) = report.record["candidates"]
    for name in ("silhouette", "by_cluster", "calinski_harabasz"):
        assert scores[name] == pytest.approx(R[name])
    assert report.record["scales"]["mood"]["alpha"] == pytest.approx(R["alpha"])
    assert f"was {R['ari']:.2f}, where" in cv.Report(report.study, "en", truth="sex", quick=True).results


def test_gower_takes_ordered_answers_by_their_order_as_daisy_does():
    words = {1: "Strongly disagree", 2: "Disagree", 3: "Neutral", 4: "Agree", 5: "Strongly agree"}
    frame = pd.read_csv(DATA)[["group", "x", "region", "q1"]]
    report = cv.analyse(frame.replace({"q1": words}), labels="group", columns="x,region,q1", quick=True, yes=True)
    assert report.chosen.score() == pytest.approx(R["gower"])
    ordered = frame[["x", "region"]].assign(q1=pd.Categorical(frame.q1.map(words), list(words.values()), ordered=True))
    assert cv.silhouette(ordered, frame.group, "gower").score == pytest.approx(R["gower"])


@pytest.mark.parametrize(
    "sentence",
    [
        "For slight, the difference was significant only before Holm's correction.",
        "For none, no significant difference was found.",
        "For region, no significant difference was found.",
        "tests of even, the mean was higher in cluster 3 than in cluster 1.",
        "tests of mood, the mean was higher in cluster 2 and cluster 3 than in cluster 1.",
        "of flat, the mean was higher in cluster 3 than in cluster 1, cluster 2 and cluster 4.",
        "The clusters differed significantly in sex (χ²(3) = 29.41, p < .001, V = .575).",
        "such as “female” in cluster 2 (92.3%, compared with 49.4% overall) and “male” in cluster 1 (73.2%,",
        "spread (F(3, 20.2) = 26.28, p < .001, η² = .517)",
    ],
)
def test_sentences_say_what_r_found(report, sentence):
    assert sentence in report.results


def test_what_holm_rejects_is_claimed_nowhere(report):
    assert R["outcomes"]["slight"]["p"] < 0.05 < R["outcomes"]["slight"]["p_holm"]
    assert report.results.count("slight") == 1 and "slight" not in report.summary
    assert "Brown and Forsythe" in report.methods and "across the 8 tests" in report.methods
