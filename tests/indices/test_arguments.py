"""What the index functions accept as X, labels and metric, and what they show."""

import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy import sparse
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.datasets import load_wine
from sklearn.preprocessing import normalize

import clusterval as cv
from clusterval.indices.frames import as_pandas

INDICES = [cv.silhouette, cv.davies_bouldin, cv.calinski_harabasz, cv.dunn]
THEIRS = {cv.davies_bouldin: metrics.davies_bouldin_score, cv.calinski_harabasz: metrics.calinski_harabasz_score}
SIX = [1, 2, 3, 8, 9, 12]
HALVES = [0, 0, 0, 1, 1, 1]
WINE, GRAPES = load_wine(return_X_y=True, as_frame=True)
SHUFFLED = WINE.sample(frac=1, random_state=0)


def refusal(call, *arguments, **keywords):
    with pytest.raises(cv.InputError) as caught:
        call(*arguments, **keywords)
    return caught.value


@pytest.mark.parametrize("index", INDICES)
@pytest.mark.parametrize("numbers", [pd.RangeIndex(178), list(range(178))])
def test_numbered_labels_beside_shuffled_rows_are_refused(index, numbers):
    error = refusal(index, SHUFFLED, pd.Series(GRAPES.to_numpy(), numbers))
    assert error.code == "label_order"
    for lang in ("en", "ko"):
        assert "labels.to_numpy()" in error.message(lang) and "labels.loc[X.index]" in error.message(lang)


def test_the_cure_for_labels_in_the_order_of_the_rows():
    labels = pd.Series(KMeans(3, n_init=1, random_state=0).fit_predict(SHUFFLED))
    assert cv.silhouette(SHUFFLED, labels.to_numpy()).score == pytest.approx(metrics.silhouette_score(SHUFFLED, labels))


def test_the_cure_for_labels_that_belong_by_index():
    expected = metrics.silhouette_score(WINE, GRAPES)
    assert cv.silhouette(SHUFFLED, GRAPES.loc[SHUFFLED.index]).score == pytest.approx(expected)


@pytest.mark.parametrize(("X", "labels"), [(WINE, GRAPES[SHUFFLED.index]), (SHUFFLED[:90], GRAPES)])
def test_labels_that_can_only_belong_by_index_are_matched(X, labels):
    assert cv.silhouette(X, labels).score == pytest.approx(metrics.silhouette_score(X, GRAPES[X.index]))


@pytest.mark.parametrize("index", INDICES)
def test_polars_scores_as_pandas_does(index):
    X = pl.DataFrame(WINE.to_dict("list"))
    labels = pl.Series("grape", GRAPES.to_numpy()).cast(pl.String)
    expected = pytest.approx(index(WINE, GRAPES).score)
    assert index(X, labels).score == expected
    assert index(X.lazy(), labels.to_frame().lazy()).score == expected
    assert index(pl.Series(WINE.to_numpy()), labels.cast(pl.Categorical)).score == expected


def test_polars_has_no_index_so_it_is_matched_by_position():
    labels = GRAPES[SHUFFLED.index]
    expected = pytest.approx(metrics.silhouette_score(WINE, GRAPES))
    assert cv.silhouette(SHUFFLED, pl.Series(labels.to_numpy())).score == expected
    assert cv.silhouette(pl.DataFrame(SHUFFLED.to_dict("list")), labels).score == expected


def test_polars_keeps_its_names_and_blanks():
    frame = as_pandas(pl.LazyFrame({"나이": [20, None], "city": [None, "Busan"]}))
    assert frame.isna().to_dict("list") == {"나이": [False, True], "city": [True, False]}
    assert as_pandas(pl.Series("grape", [1])).name == "grape"
    assert as_pandas(pl.Series([1])).name is None


@pytest.mark.parametrize(
    ("cells", "code"), [([1, None], "not_finite"), (["a", "b"], "text_column"), (np.eye(2), "text_column")]
)
def test_a_refusal_names_the_polars_column(cells, code):
    error = refusal(cv.silhouette, pl.DataFrame({"x": [1, 2], "odd": cells}), [0, 1])
    assert (error.code, error.values["column"]) == (code, "odd")


def test_an_enum_keeps_its_order():
    order = ["low", "middle", "high"]
    column = as_pandas(pl.Series(["high", "low", None], dtype=pl.Enum(order)))
    assert column.dtype == pd.CategoricalDtype(order, ordered=True)
    assert column.cat.codes.tolist() == [2, 0, -1]


@pytest.mark.parametrize("X", [WINE, GRAPES, np.eye(2), sparse.eye_array(2), SIX, None, "a.csv", object()])
def test_anything_else_is_unchanged(X):
    assert as_pandas(X) is X


def test_narwhals_is_loaded_only_when_needed_and_pyarrow_never():
    script = """
import sys
sys.modules["pyarrow"] = None  # as if it were not installed
import numpy, pandas, scipy.sparse, clusterval as cv
rows = [[1], [2], [8], [9]]
for form in (list, numpy.array, pandas.DataFrame, scipy.sparse.csr_array):
    cv.silhouette(form(rows), pandas.Series([0, 0, 1, 1]))
assert "narwhals" not in sys.modules
import polars
X = polars.LazyFrame({"x": [1, 2, 8, 9], "city": list("aabb")})
cv.silhouette(X, polars.Series(list("aabb"), dtype=polars.Categorical), "gower")
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("index", THEIRS)
@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
def test_cosine_scales_the_rows_to_length_one(index, form):
    assert index(form(WINE), GRAPES, metric="cosine").score == pytest.approx(THEIRS[index](normalize(WINE), GRAPES))


@pytest.mark.parametrize("index", THEIRS)
def test_cosine_is_as_in_compare(index):
    table = cv.compare(WINE.to_numpy(), {"grapes": GRAPES}, metric="cosine").table()
    assert index(WINE, GRAPES, metric="cosine").score == pytest.approx(table[index.__name__].item())


@pytest.mark.parametrize("index", THEIRS)
def test_a_metric_that_cannot_be_used_is_refused(index):
    errors = {
        "centroid_metric": [
            refusal(index, WINE, GRAPES, metric=name) for name in ("manhattan", "precomputed", "cosin")
        ],
        "metric_as_noise": [refusal(index, WINE, GRAPES, name) for name in ("cosine", "Euclidean", "cityblock")],
    }
    for code, found in errors.items():
        for error in found:
            assert error.code == code
            assert 'metric="cosine"' in error.message("en") and 'metric="cosine"' in error.message("ko")
    assert refusal(index, [[1, 0], [0, 0], [0, 1]], [0, 0, 1], metric="cosine").code == "zero_vector"


@pytest.mark.parametrize("index", THEIRS)
@pytest.mark.parametrize("noise", [9, "other", "c"])  # "c" is also short for cityblock
def test_noise_is_still_the_third_argument(index, noise):
    assert index([*SIX, 50], [*HALVES, noise], noise) == index(SIX, HALVES, None)


@pytest.mark.parametrize(
    ("index", "shown"),
    [
        (cv.silhouette, "Silhouette(score=0.7365, rows=6, noise=2, clusters=2)"),
        (cv.davies_bouldin, "DaviesBouldin(score=0.2899, noise=2, clusters=2)"),
        (cv.calinski_harabasz, "CalinskiHarabasz(score=33.0625, noise=2)"),
        (cv.dunn, "Dunn(score=1.25, noise=2, separation=5.0, diameter=4.0)"),
    ],
)
def test_a_result_shows_its_noise_if_it_has_any(index, shown):
    result = index([*SIX, 50, -50], [*HALVES, -1, -1])
    assert result.n_noise == 2
    assert repr(result) == shown
    assert repr(index(SIX, HALVES)) == shown.replace(", noise=2", "")


@pytest.mark.parametrize("X", [[], 5, np.ones((6, 2, 2)), np.array(SIX) * 1j])
def test_what_is_no_table_of_real_numbers_is_refused(X):
    assert refusal(cv.silhouette, X, HALVES).code == "not_numbers"


def test_single_precision_is_scored_in_double():
    assert cv.calinski_harabasz(np.float32(SIX), HALVES).score == pytest.approx(529 / 16, rel=1e-12)
