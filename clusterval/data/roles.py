"""Which columns to cluster on, judged from the table as a whole."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from clusterval.data import evidence, hints
from clusterval.data.answers import MIN_BLOCK
from clusterval.data.columns import Column
from clusterval.data.hints import hints_at
from clusterval.data.kinds import MAX_CATEGORIES, kind_of
from clusterval.data.ratings import binary_items, is_rare_flag, rating_items

MANY_GROUPS = 8  # fewer, in order down the rows, may be a rating that the table is sorted by
MIN_COUNT_COLUMNS = 10
MIN_MEASUREMENTS = 5
MAX_BESIDE_BINARY = 2  # amounts, such as age, beside which yes/no items still make a questionnaire


@dataclass(frozen=True)
class Roles:
    reasons: dict[str, str]  # "feature", "item", or the reason to set the column aside
    scales: dict[str, tuple[float, float]] = field(default_factory=dict)  # each item's lowest and highest point
    doubtful: set[str] = field(default_factory=set)  # could be codes or amounts
    counts: set[str] = field(default_factory=set)  # the columns of a table of counts


def guess_roles(columns: list[Column], labels: list[Column]) -> Roles:
    """`labels` are the cluster labels that the user named, which are not among `columns`."""
    roles = Roles({column.name: kind_of(column, place) for place, column in enumerate(columns)})

    def having(*reasons: str) -> list[Column]:
        return [column for column in columns if roles.reasons[column.name] in reasons]

    if _has_row_names(columns):
        roles.reasons[columns[0].name] = "identifier"
    roles.counts.update(column.name for column in _count_table(having("feature", "few")))
    roles.reasons.update(dict.fromkeys(roles.counts, "feature"))
    possible = having("feature", "few", "code", "category", "date", "identifier")
    roles.scales.update(rating_items([column for column in possible if column.name not in roles.counts]))
    roles.reasons.update(dict.fromkeys(roles.scales, "item"))
    _check_items_at_the_ends(having("item"), roles)
    _keep_sparse_counts(having("feature"), having("few"), roles)
    roles.reasons.update(dict.fromkeys(_earlier_results(having("feature"), having("result") + labels), "result"))
    for column in having("feature"):
        if column.name not in roles.counts:
            _judge_codes(column, having("feature", "item"), columns, roles)

    amounts, items = having("feature"), having("item")
    binary = binary_items(having("few", "category"))
    if _is_binary_questionnaire(binary, amounts + items):
        roles.reasons.update({column.name: "item" for column in binary})
        roles.scales.update({column.name: (column.distinct[0], column.distinct[0] + 1) for column in binary})
    if len(having("item")) >= max(len(amounts) + 1, MIN_BLOCK):
        stems = {hints.stem(column) for column in having("item")} - {""}
        for column in amounts:
            if hints.stem(column) not in stems or len(column.distinct) > MAX_CATEGORIES:
                roles.reasons[column.name] = "category" if _is_numbering(column, 12) else "background"
        roles.doubtful.intersection_update(column.name for column in items)
    for column in having("few", "code"):
        roles.reasons[column.name] = "category"
    return roles


def _has_row_names(columns: list[Column]) -> bool:
    """R and pandas write the rows' names first, as the only column without a heading."""
    if not columns or not columns[0].unnamed or any(column.unnamed for column in columns[1:]):
        return False
    return len(columns) > 1 and columns[0].is_whole and columns[0].tally[1].max() == 1


def _count_table(numbers: list[Column]) -> list[Column]:
    """Species at sites, or goods in baskets: often 0, and unlike ratings, with no top value in common."""
    counts = [column for column in numbers if column.is_whole and column.distinct[0] == 0]
    if len(counts) < max(MIN_COUNT_COLUMNS, 0.8 * len(numbers)):
        return []
    tops = Counter(column.distinct[-1] for column in counts)
    is_sparse = np.median([np.mean(column.numbers == 0) for column in counts]) > 0.4
    return counts if is_sparse and len(tops) > 5 and max(tops.values()) < 0.35 * len(counts) else []


def _is_binary_questionnaire(binary: list[Column], amounts: list[Column]) -> bool:
    if not binary or not amounts:
        return bool(binary)
    mostly_rare = np.mean([is_rare_flag(column) for column in binary]) > 0.5
    one_family = len({hints.stem(column) for column in binary} | {""}) == 2
    if len(amounts) > MAX_BESIDE_BINARY or mostly_rare:
        return len(binary) >= (3 if one_family else 6) * len(amounts)
    return len(binary) >= 2 * len(amounts)


def _check_items_at_the_ends(items: list[Column], roles: Roles) -> None:
    """A "Region" from 1 to 5 may happen to stand beside five-point items, with which it has nothing to do."""
    for column in items[:1] + items[-1:]:
        others = [other for other in items if other is not column]
        first_words = [hints.heading_words(item).partition(" ")[0] for item in (column, *others)]
        is_stranger = first_words.count(first_words[0]) == 1 and hints.hints_at_code(column)
        if is_stranger and evidence.relation(column, others) != "trend":
            roles.reasons[column.name] = "category"
            roles.doubtful.add(column.name)


def _keep_sparse_counts(amounts: list[Column], few: list[Column], roles: Roles) -> None:
    """In a table of counts, a rare species has few values and is still a count."""
    counts = [column for column in amounts if column.is_whole and column.distinct[0] == 0]
    counts = [column for column in counts if np.mean(column.numbers == 0) > 0.2]
    is_count_table = len(counts) >= 4 and len(counts) > 0.7 * len(amounts)
    stems = [hints.stem(column) for column in amounts]
    for column in few:
        has_siblings = hints.stem(column) and stems.count(hints.stem(column)) >= 3
        if column.distinct[0] == 0 and (is_count_table or has_siblings):
            roles.reasons[column.name] = "feature"


def _is_numbering(column: Column, most: int) -> bool:
    values = column.distinct
    from_one = column.is_whole and values[0] == 1 and len(values) > 0.7 * values[-1]
    return from_one and len(values) <= most and not hints_at(hints.AMOUNT, column)


def _judge_codes(column: Column, variables: list[Column], columns: list[Column], roles: Roles) -> None:
    """Whole numbers that recur may be codes. Set aside the plain cases, and doubt the others."""
    values, counts = column.tally
    others = [other for other in variables if other is not column]
    has_siblings = hints.stem(column) and sum(hints.stem(other) == hints.stem(column) for other in others) >= 2
    if not column.is_whole or values[0] < 0 or not 3 < len(values) <= counts.sum() / 2 or has_siblings or not others:
        return
    is_dense = len(values) > 0.7 * (values[-1] - values[0] + 1)
    is_list = is_dense and values[0] <= 1
    if is_dense:
        runs_like_codes = values[0] % 100 == 1  # 101, 102, 103
    else:
        runs_like_codes = counts.sum() >= 6 * len(values)
    is_arbitrary = runs_like_codes and evidence.has_one_width(column, 3) and (values % 5 > 0).mean() > 0.5

    if is_list and evidence.counts_in_cycles(column):
        roles.reasons[column.name] = "code"
    elif hints_at(hints.AMOUNT, column):
        return
    elif is_list and len(values) <= MAX_CATEGORIES and evidence.is_nearest_centre(column, others):
        roles.reasons[column.name] = "result"
    elif evidence.is_designed(column) and (is_list or is_arbitrary):
        roles.reasons[column.name] = "code"
    elif is_list and len(values) >= MANY_GROUPS and evidence.is_numbered_as_met(column):
        roles.reasons[column.name] = "code"
    elif _may_be_code(column, others, columns, is_list, is_arbitrary):
        roles.reasons[column.name] = "code"
        roles.doubtful.add(column.name)


def _may_be_code(
    column: Column, others: list[Column], columns: list[Column], is_list: bool, is_arbitrary: bool
) -> bool:
    values = column.distinct
    in_blocks = evidence.comes_in_blocks(column)
    is_scattered = len(values) > MAX_CATEGORIES and len(values) < np.ptp(values) / 2
    if in_blocks and (values[0] == 1 or is_scattered):
        return True
    if values[0] == 1 and evidence.names_groups(column, [other for other in columns if other is not column]):
        return True
    if not (is_arbitrary or (is_list and len(values) <= MAX_CATEGORIES)):
        return False
    if _is_numbering(column, 10) and len(others) >= MIN_MEASUREMENTS and all(map(_is_measurement, others)):
        return True
    relation = evidence.relation(column, others)
    is_shapeless = _is_numbering(column, 17) and len(values) >= 6 and evidence.is_flat(column)
    is_odd = is_arbitrary or in_blocks or is_shapeless or (values[0] == 1 and evidence.is_ragged(column))
    return (relation == "levels" and values[0] > 0) or (relation != "trend" and is_odd)


def _is_measurement(column: Column) -> bool:
    return not column.is_whole or len(column.distinct) > MAX_CATEGORIES


def _earlier_results(amounts: list[Column], labels: list[Column]) -> list[str]:
    """Saved z-scores, components and distances to a centre, beside the columns that they were made from."""
    named = [column for column in amounts if hints_at(hints.EARLIER_SCORE, column) and not column.is_whole]
    centred = [column for column in amounts if not column.is_whole and evidence.is_centred(column)]
    raw = [column for column in amounts if column not in named and column not in centred]
    if len(raw) < 2:
        return []
    found = [column for column in named if labels or 2 * len(named) <= len(amounts)]
    found += [column for column in centred if evidence.is_combination(column, raw)]
    last, *others = raw[::-1]
    if len(others) > 1 and any(c.is_whole and evidence.is_distance_to_centre(last, c, others) for c in labels):
        found.append(last)
    return [column.name for column in found]
