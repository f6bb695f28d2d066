"""Expected values are from R's fpc::cluster.stats, on the penguins' z-scores."""

import pytest

import clusterval as cv


def test_as_in_fpc_and_only_on_request(penguins):
    study = cv.sweep(penguins.data, "2-3", "ward")
    assert study.table("dunn")["dunn"].tolist() == pytest.approx([0.2722238823, 0.1073512076])
    assert "dunn" not in study.table() and study.best("dunn") == "k=2"
    species = study.data.labels("species").to_numpy()
    assert cv.dunn(study.points, species, "manhattan").score == pytest.approx(0.01998543144)
