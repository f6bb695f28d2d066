import numpy as np
import pandas as pd
import pytest
from scipy.stats import f_oneway

import clusterval as cv
from clusterval.study.meaning import cross_table, example_rows, profile_of

S = cv.silhouette([1, 2, 3, 8, 9, 12], [0, 0, 0, 1, 1, 1])


def test_profile_is_in_the_users_units():
    x = np.array([1.0, 2, 3, 8, 9, 12])
    profile = profile_of(pd.DataFrame({"x": x}), S.partition)
    f = f_oneway(x[:3], x[3:]).statistic
    assert profile.means.loc["x"].tolist() == pytest.approx([2, 29 / 3])
    assert profile.sds.loc["x", 0] == 1
    assert profile.z.loc["x", 0] == pytest.approx((2 - 35 / 6) / x.std(ddof=1))
    assert profile.eta_squared["x"] == pytest.approx(f / (f + 4))


def test_cross_table_leaves_out_blanks():
    cross = cross_table(pd.Series(["u", "u", "v", "v", "v", None]), S.partition)
    assert cross.counts.to_numpy().tolist() == [[2, 0], [1, 2]]
    assert (cross.cramers_v, cross.ari) == pytest.approx((2 / 3, 1 / 6))


def test_typical_and_borderline_rows():
    assert [[part.tolist() for part in pair] for pair in example_rows(S)] == [[[1], [2]], [[4], [3]]]
