"""How the clusters differ in the columns that had no part in making them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from clusterval.data.solutions import is_by_product, is_solution
from clusterval.data.table import Table
from clusterval.indices.partition import Partition
from clusterval.logs.shares import is_of_lines
from clusterval.progress import OnProgress
from clusterval.results.circular import derived_among, predicted_among
from clusterval.results.differences import Difference, compare_counts, compare_means, holm
from clusterval.results.pairs import ALPHA
from clusterval.study.parallel import run_all
from clusterval.study.profile import MAX_SHOWN, Categories, Numbers, categories_of, numbers_of, shown

MAX_ROWS = 5_000
MAX_COLUMNS = 300


@dataclass(frozen=True, eq=False)
class Columns:
    """What can be compared, whatever the clusters."""

    values: dict[str, pd.Series]  # numbers as floats and categories as words, for the rows used
    general: list[str]  # those that describe the sample
    predicted: list[str]  # those that the variables largely predict
    derived: list[str]  # the variables again, so left out
    skipped: list[str]
    earlier: list[str]  # what an earlier clustering left in the file


@dataclass(frozen=True, eq=False)
class Outcome:
    summary: Numbers | Categories
    test: Difference
    p_holm: float
    is_general: bool
    is_predicted: bool

    @property
    def differs(self) -> bool:
        return self.p_holm < ALPHA


def outcome_columns(table: Table, skip: tuple[str, ...], sample: np.ndarray) -> Columns:
    """`sample` holds the rows on which to see whether an outcome follows from the variables."""
    values = {}
    general = []
    skipped = []
    earlier = []
    scales = {entry.column: scale for scale in table.scales.values() for entry in scale.entries}
    for entry in table.codebook.having("outcome"):
        column = table.columns[entry.column]
        name = scales[entry.column].name if entry.scale else entry.column
        if entry.column in skip or is_of_lines(entry, table):
            continue
        if not entry.scale and (is_solution(column) or is_by_product(column)):
            earlier.append(name)
            continue
        if entry.scale or entry.type == "number":
            own = pd.Series((scales[entry.column].means if entry.scale else column.numbers)[table.used])
        else:
            own = shown(column.categories()[table.used].reset_index(drop=True))
        is_number = own.dtype.kind == "f"
        if own.nunique() < 2 or (column.mixed_units if is_number else own.nunique() > MAX_SHOWN):
            skipped.append(name)
            continue
        values[name] = own
        if entry.section == "general" or not (entry.section or is_number):
            general.append(name)
    derived, predicted = _circular(table, values, sample)
    compared = {name: own for name, own in values.items() if name not in derived}
    return Columns(compared, general, predicted, derived, skipped, earlier)


def _circular(table: Table, values: dict[str, pd.Series], rows: np.ndarray) -> tuple[list[str], list[str]]:
    """The outcomes that are the variables again, and of the rest, those that the variables largely predict."""
    if not table.kind.has_variables or not values:
        return [], []
    variables = table.features.iloc[rows, :MAX_COLUMNS].reset_index(drop=True)
    others = pd.DataFrame(values).iloc[rows].reset_index(drop=True)
    scales = [scale for scale in table.scales.values() if scale.entries[0].role == "variable"]
    items = [scale.items[table.used].iloc[rows].reset_index(drop=True) for scale in scales]
    derived = derived_among(variables.select_dtypes("number"), items, others)
    return derived, predicted_among(variables, others.drop(columns=derived))


def outcomes_of(
    columns: Columns, partition: Partition, table: Table, post_hoc: str, seed: int, on_progress: OnProgress
) -> list[Outcome]:
    numbers = pd.DataFrame({name: own for name, own in columns.values.items() if own.dtype.kind == "f"})
    by_name = {summary.name: summary for summary in (numbers_of(numbers, partition, table) if numbers.size else [])}
    summaries = [
        by_name.get(name) or categories_of(name, own, partition, table) for name, own in columns.values.items()
    ]

    def compare(summary: Numbers | Categories) -> Difference | None:
        if isinstance(summary, Categories):
            return compare_counts(summary.counts, seed)
        groups = [numbers[summary.name].to_numpy()[rows] for rows in partition.members()]
        return compare_means([values[~np.isnan(values)] for values in groups], post_hoc)

    tests = run_all(compare, summaries, 0, "outcomes", on_progress)
    tested = [(summary, test) for summary, test in zip(summaries, tests, strict=True) if test]
    adjusted = holm([test.p for _, test in tested])
    return [
        Outcome(summary, test, float(p), summary.name in columns.general, summary.name in columns.predicted)
        for (summary, test), p in zip(tested, adjusted, strict=True)
    ]
