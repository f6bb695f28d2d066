"""Some variables are logged, and the others are not."""

import json

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import minmax_scale

import clusterval as cv
from clusterval.assignment.rule import parsed_rule
from clusterval.examples import example_frame


def customers(seed):
    values = np.random.default_rng(seed).lognormal([4, 1, 6], [0.4, 1, 1.2], (150, 3)).round(2)
    return pd.DataFrame(values, columns=["days", "visits", "spent"])


def with_logs(frame):
    return frame.assign(visits=np.log1p(frame.visits), spent=np.log1p(frame.spent))


FRAME = customers(0)
LOGGED = with_logs(FRAME)
Z = (LOGGED - LOGGED.mean()) / LOGGED.std()
LABELS = KMeans(3, n_init=3, random_state=0, tol=0).fit_predict(Z)


@pytest.fixture(scope="module")
def report():
    return cv.analyse(
        FRAME.assign(cluster=LABELS), labels="cluster", log="Spent, visits", yes=True, quick=True, lang="en"
    )


@pytest.mark.parametrize(("scale", "points"), [("standard", Z), ("none", LOGGED), ("range", minmax_scale(LOGGED))])
def test_the_logarithms_come_before_the_scaling(scale, points):
    log = ["visits", "spent"]
    assert cv.sweep(FRAME, 2, scale=scale, log=log, yes=True).points == pytest.approx(np.asarray(points))
    judgement = cv.judge(FRAME, LABELS, scale=scale, log=log, lang="en")
    assert judgement.table().silhouette.item() == pytest.approx(silhouette_score(points, LABELS))
    assert "visits and spent first log-transformed" in judgement.paragraph and "as given" not in judgement.paragraph


def test_an_estimator_gets_the_logarithms():
    model = KMeans(3, n_init=3, random_state=0)
    assert np.asarray(cv.sweep(FRAME, 3, model, log="visits,spent").space.values) == pytest.approx(LOGGED.to_numpy())


def test_the_report_says_so_and_keeps_its_profile_in_the_original_units(report):
    assert report.chosen.score() == pytest.approx(silhouette_score(Z, LABELS))
    assert "Before that, the values of visits and spent were transformed by ln(1 + x)." in report.methods
    for name, centre in report.record["centres"].items():
        assert centre["mean"] == pytest.approx(FRAME[name].groupby(LABELS).mean().tolist())
        assert centre["z"] == pytest.approx(Z[name].groupby(LABELS).mean().tolist())


def test_a_stored_report_replays_and_places_new_rows_by_their_logarithms(report, tmp_path):
    folder = report.save(tmp_path / "report", "md")
    again = cv.analyse(FRAME.assign(cluster=LABELS), replay=folder / "record.json", quick=True)
    assert again.record["candidates"] == report.record["candidates"]
    assert report.record["settings"]["log"] == ["visits", "spent"]

    new = customers(1)
    distances = cdist((with_logs(new) - LOGGED.mean()) / LOGGED.std(), Z.groupby(LABELS).mean())
    assert cv.assign(folder, new, lang="en")["cluster"].astype(int).tolist() == distances.argmin(axis=1).tolist()
    new.loc[0, "spent"] = -0.5
    with pytest.raises(cv.InputError, match="negative"):
        cv.assign(folder, new, lang="en")
    # Releases that read up to format 2 know no list of logged variables, and must refuse the file.
    assert json.loads((folder / "assign.json").read_bytes())["format"] == 3


@pytest.mark.parametrize(("log", "logs"), [(True, ["spent"]), (False, [])])
def test_a_rule_of_format_2_logged_all_the_numbers_or_none(log, logs):
    scaling = {"log": log, "levels": {"town": ["a", "b"]}, "orders": {"size": ["small", "large"]}}
    stored = {"format": 2, "variables": ["town", "spent", "size"], "scaling": scaling}
    assert parsed_rule(json.dumps(stored).encode()).scaling["logs"] == logs


def test_in_a_log_of_purchases_only_the_named_variables_are_logged():
    study = cv.sweep(cv.example("purchases", "ko", by=example_frame("purchases", "ko").columns[0]), 2, log="frequency")
    assert study.scale == "standard" and len(study.scaling.logs) == 1


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"log": "balance"}, "log_below_zero"),
        ({"log": "town"}, "log_category"),
        ({"log": "spend"}, "log_variable"),
        ({"log": "days", "columns": "days,visits", "metric": "hamming"}, "log_unsuited"),
    ],
)
def test_what_has_no_logarithm_is_refused(options, code):
    frame = FRAME.assign(balance=FRAME.spent - 400, town=["a", "b", "c"] * 50)
    with pytest.raises(cv.InputError) as raised:
        cv.sweep(frame, 2, **{"columns": list(frame), "yes": True} | options)
    assert raised.value.code == code
