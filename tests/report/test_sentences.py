import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs

import clusterval as cv

X, TRUTH = make_blobs([40, 30, 20], random_state=1)


def test_penguins(penguins):
    english, korean = (cv.Report(penguins, lang) for lang in ("en", "ko"))
    assert "highest for k = 2, at 0.53." in english.results
    assert "(219 cases, 64.0%)" in english.results and "optimal" not in english.results
    assert "k = 2에서 0.53으로" in korean.results and "0.71로 가장 낮았다" in korean.results
    assert all(fact in english.methods for fact in ("344", "342", "body_mass_g", "z-scores", "2 to 4", "Euclidean"))


def test_noise_is_not_called_a_finding():
    report = cv.Report(cv.sweep(np.random.default_rng(0).random(200), "2-3"), "en")
    assert "reasonable structure" in report.results
    assert "but it was" in report.summary and "but it was" in report.results


def test_a_choice_and_skipped_checks_are_owned_up_to(penguins):
    report = cv.Report(penguins, "en", choose=3, names="a,b,c", quick=True)
    assert "The analyst chose k = 3" in report.results and "were not run" in " ".join(report.cautions)
    assert "was named “c”" in report.results and "bootstrap" not in report.methods
    with pytest.raises(cv.InputError, match="3 different names"):
        cv.Report(penguins, choose=3, names="a,b,b")


def test_what_was_passed_over_is_said():
    with_outliers = np.vstack([X, X[:3] + 500])
    passed, only = (cv.Report(cv.sweep(with_outliers, k, "ward"), "en", quick=True) for k in ("2-4", 2))
    assert "k = 2 (cluster sizes 90, 3) had too few" in passed.results
    assert "none can be recommended" in only.results and "do not apply" in only.results


def test_outside_labels_leave_a_blank_and_say_what_was_checked():
    report = cv.Report(cv.compare(X, {"theirs": TRUTH}), "en")
    assert "________" in report.methods
    assert "Stability was not checked" in " ".join(report.paragraphs("appendix"))


def test_too_few_shared_rows_are_not_ranked():
    study = cv.compare(X, {"all": TRUTH, "few": np.where(np.arange(90) % 3, -1, TRUTH)})
    results = cv.Report(study, "en", quick=True).results
    assert "not ranked" in results and "was highest" not in results


def test_explain_puts_the_numbers_in():
    db = cv.davies_bouldin_from_summary([1, 1, 2], [[0, 4, 2], [4, 0, 4], [2, 4, 0]], ["a|b", "$x$", "c"])
    worked = cv.explain(db, lang="ko")
    assert "max((1 + 1) / 4, (1 + 2) / 2) = 1.5" in str(worked) and "(1.5 + 0.75 + 1.5) / 3 = 1.25" in str(worked)
    assert r"\$x\$" in worked._repr_markdown_()
    s = cv.silhouette([0, 2, 10, 50], [0, 0, 1, -1])
    assert "alone" in str(cv.explain(s, 2, "en")) and "noise" in str(cv.explain(s, 3, "en"))
    assert "(0.8 + 0.75 + 0) / 3 = 0.52" in str(cv.explain(s, lang="en"))


def test_a_tie_is_not_told_as_a_win():
    results = cv.Report(cv.compare(X, {"a": TRUTH, "b": 2 - TRUTH}), "en", quick=True).results
    assert (
        "“a” and “b” shared the highest" in results
        and "lowest for “a” and “b”" in results
        and "It shared" not in results
    )


def test_blanks_that_were_taken_as_zero_are_in_the_methods_and_a_measurement_has_none():
    rng = np.random.default_rng(0)
    is_blank = np.arange(90) % 3 == 0
    frame = pd.DataFrame({"x": rng.random(90), "y": rng.random(90)})
    counts = frame.assign(visits=np.where(is_blank, np.nan, np.resize([1, 2, 14, 1, 30], 90)))
    assert (
        "Blank cells of visits were taken as 0."
        in cv.analyse(counts, columns="x,y,visits", yes=True, k=2, quick=True, lang="en").methods
    )
    ozone = frame.assign(ozone=np.where(is_blank, np.nan, np.r_[1, 1, rng.integers(5, 150, 88)]))
    assert cv.read_table(ozone, yes=True).codebook["ozone"].blank == ""


def test_a_case_that_is_typical_and_fits_poorly_is_listed_as_each():
    frame = pd.DataFrame({"name": list("abcdefgh"), "x": [0, 1.1, 9, 10, 11, 12.5, 13, 14.5], "g": [1] * 5 + [2] * 3})
    report = cv.analyse(frame, labels="g", columns="x", id="name", scale="none", lang="en", quick=True)
    (table,) = (block for block in report.blocks if getattr(block, "name", "") == "examples")
    assert [row[1] for row in table.rows] == ["Typical"] * 2 + ["Lowest-scoring"] * 2 + ["Typical", "Lowest-scoring"]
    assert len({row[2] for row in table.rows}) < len(table.rows)


def test_a_code_that_was_read_as_missing_is_in_the_methods_and_each_cluster_has_its_valid_n():
    frame = pd.DataFrame({"x": X[:, 0], "y": X[:, 1], "g": TRUTH, "skinfold": 20.0 + np.arange(90) % 13})
    frame.loc[frame.index[TRUTH == 2][:3], "skinfold"] = 99
    options = {"labels": "g", "columns": "x,y", "missing": "skinfold=99", "scale": "none", "quick": True, "yes": True}
    report = cv.analyse(frame, lang="en", **options)
    assert "treated as missing in skinfold: 99." in report.methods
    (table,) = (block for block in report.blocks if getattr(block, "name", "") == "outcomes")
    assert table.rows[1][1:6] == ["Valid n", "87", "40", "30", "17"]


@pytest.mark.parametrize(
    ("far", "expected"), [([30], "cluster 3 had a single case ("), ([30, 50], "cluster 4 had a single case each (")]
)
def test_the_conventional_zero_of_a_single_case_is_no_finding(far, expected):
    labels = [1, 1, 1, 2, 2, 2, 3, 4][: 6 + len(far)]
    paragraph = cv.judge(np.c_[[0, 1, 2, 10, 11, 12, *far]], labels, lang="en").paragraph
    assert expected in paragraph and "least well" not in paragraph


def test_a_score_just_above_the_simulated_ones_is_told_what_it_lacked():
    barely = np.random.default_rng(7).normal(size=(60, 2)) + np.repeat([0, 2], 30)[:, None]
    report = cv.Report(cv.sweep(barely, "2-4"), "en", quick=True)
    assert "highest 0.51;" in report.results and "at 0.53." in report.results
    assert "would have had to reach 0.56." in report.results


def test_the_summary_gives_the_shares_of_rows_that_were_excluded_and_lost():
    frame = pd.DataFrame({"x": X[:80, 0], "y": X[:80, 1], "cancelled": ["yes"] * 20 + [None] * 60})
    frame.loc[65:, "y"] = np.nan
    report = cv.analyse(frame, columns="x,y", drop_where="cancelled=(filled)", k=3, yes=True, quick=True, lang="en")
    assert "excluded 20 rows (25.0%)" in report.summary and "15 cases (25.0%) had a missing" in report.summary
    assert "20 rows in which cancelled was filled in" in report.methods
