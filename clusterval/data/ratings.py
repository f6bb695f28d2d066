"""Rating scales: which columns belong to a block of them, and which values are codes for a blank."""

from itertools import groupby

import numpy as np

from clusterval.data.columns import Column

_HIGH_CODES = [8, 9, 88, 97, 98, 99, 888, 997, 998, 999, 9998, 9999, 99999]
_LOW_CODES = [-1, -2, -7, -8, -9, -88, -98, -99, -999, -9999]


def suspected_codes(column: Column) -> np.ndarray:
    """Values that survey software uses for a blank, where they stand apart from the rest."""
    values = column.distinct
    rest = values[~np.isin(values, _LOW_CODES + _HIGH_CODES)]
    if len(rest) < 2:
        return values[:0]
    gap = max(0.7 * np.ptp(rest), 1)
    high = np.isin(values, _HIGH_CODES) & (values > rest[-1] + gap)
    low = np.isin(values, _LOW_CODES) & ((values < rest[0] - gap) | (rest[0] > 0))
    return values[high | low]


def points(column: Column) -> np.ndarray:
    """The points that a rating item uses; none if the column cannot be one."""
    values = np.setdiff1d(column.distinct, suspected_codes(column)) if column.is_whole else np.array([])
    return values if len(values) > 1 and -3 <= values[0] <= values[-1] <= 11 else values[:0]


def rating_items(columns: list[Column], roles: dict[str, str], stems: dict[str, str]) -> set[str]:
    """Columns in a block of rating scales, whatever their names, and however few points each happens to use."""
    scales = {c.name: used for c in columns if roles[c.name] != "mostly_empty" and len(used := points(c))}
    items = set()
    for name, own in scales.items():  # Q1, Q2, Q3
        siblings = [used for other, used in scales.items() if stems[other] == stems[name] != ""]
        if len(siblings) >= 3 and own[-1] <= np.median([used[-1] for used in siblings]):
            binary = np.median([len(used) for used in siblings]) <= 2
            if binary or len(own) > 2 or own[-1] > 2:  # a 1/2 question among five-point items is a category
                items.add(name)

    # Price, taste, service: side by side on one scale.
    for rated, run in groupby(roles, lambda name: name in scales and roles[name] in ("feature", "few")):
        block = list(run) if rated else []
        wide = [place for place, name in enumerate(block) if len(scales[name]) > 3]
        for place, name in enumerate(block if len(block) >= 3 else []):
            own = scales[name]
            if wide:
                inside = len(own) == 3 and wide[0] < place < wide[-1]
                belongs = inside or 3 < own[-1] <= max(scales[block[other]][-1] for other in wide)
            else:
                belongs = len(own) == 3 and sum(np.array_equal(own, scales[other]) for other in block) >= 3
            if belongs:
                items.add(name)
    return items
