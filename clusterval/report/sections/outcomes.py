"""How the clusters differ in the columns that were not clustered on: general characteristics, and outcomes."""

from collections.abc import Iterable

from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.errors import at_most
from clusterval.judgement.cells import category_lines, number_lines, side_by_side
from clusterval.naming import with_values
from clusterval.report.context import Context
from clusterval.report.sections.orders import chains, letters
from clusterval.results.differences import NOTABLE_RESIDUAL, Difference
from clusterval.results.outcomes import Outcome
from clusterval.results.pairs import ALPHA, MAX_COMPARED, Pairs
from clusterval.study.profile import RARE, Categories
from clusterval.wording.rounding import effect_size, fixed, p_clause, p_value, percent

MAX_NAMED = 6  # variables in a sentence; the table has them all
MAX_EXPLAINED = 3
MAX_CLUSTERS_NAMED = 4
MARKS = {"welch": "†", "brown_forsythe": "¶", "simulated": "‡", "predicted": "§", "residual": "↑"}


def section(report: Context) -> Blocks:
    outcomes = report.numbers.outcomes
    yield from _not_compared(report)
    yield Fact("outcomes", {outcome.summary.name: _facts(report, outcome) for outcome in outcomes})
    if not outcomes:
        return
    yield from _methods(report, outcomes)
    for name, is_general in (("general", True), ("outcomes", False)):
        if own := [outcome for outcome in outcomes if outcome.is_general == is_general]:
            yield report.heading(name)
            yield from _differences(report, own)
            yield from _reservations(report, own)
            yield _table(report, name, own)
    if independent := [outcome for outcome in _differing(outcomes) if not outcome.is_predicted]:
        yield report.sentence("summary.outcomes", names=_names(report, independent, 4))
    if predicted := [outcome for outcome in _differing(outcomes) if outcome.is_predicted]:
        yield report.sentence("summary.predicted_too", names=_names(report, predicted, 4))


def _not_compared(report: Context) -> Blocks:
    columns = report.numbers.columns
    tested = {outcome.summary.name for outcome in report.numbers.outcomes}
    skipped = columns.skipped + [name for name in columns.values if name not in tested]
    for key, names in (("skipped", skipped), ("derived", columns.derived), ("earlier", columns.earlier)):
        if names:
            yield report.sentence(f"finding.{key}_outcomes", names=report.listed(names))


def _methods(report: Context, outcomes: list[Outcome]) -> Blocks:
    """Only the tests whose results the document gives."""
    tests = [outcome.test for outcome in outcomes]
    kinds = {test.test for test in tests}
    yield report.sentence("methods.outcomes", opens=True)
    if kinds - {"chi2"}:
        yield report.sentence("methods.anova")
    for kind in ("welch", "brown_forsythe"):
        if kind in kinds:
            yield report.sentence(f"methods.{kind}")
    if post_hoc := _post_hoc_tests(report, outcomes):
        yield report.sentence("methods.post_hoc", tests=post_hoc)
    if "chi2" in kinds:
        yield report.sentence("methods.chi2_simulated" if any(test.simulated for test in tests) else "methods.chi2")
    if len(tests) > 1:
        yield report.sentence("methods.holm", count=len(tests))


def _post_hoc_tests(report: Context, outcomes: list[Outcome]) -> str:
    ran = {outcome.test.post_hoc for outcome in outcomes if outcome.differs} - {""}
    if len(ran) > 1:
        return report.say("name.both_tests", test=report.say(f"post_hoc.{report.post_hoc}"))
    return report.say(f"post_hoc.{ran.pop()}") if ran else ""


def _names(report: Context, outcomes: Iterable[Outcome], most: int = MAX_NAMED) -> list[str]:
    return report.listed([outcome.summary.name for outcome in outcomes], most)


def _clusters(report: Context, clusters: Iterable[int]) -> list[str]:
    return at_most([report.phrases[cluster] for cluster in clusters], MAX_CLUSTERS_NAMED)


def _differing(outcomes: list[Outcome]) -> list[Outcome]:
    return sorted((outcome for outcome in outcomes if outcome.differs), key=lambda outcome: outcome.test.p)


def _differences(report: Context, outcomes: list[Outcome]) -> Blocks:
    """Like findings share a sentence."""
    differing = _differing(outcomes)
    if not differing:
        return
    called = [report.name(outcome.summary.name) for outcome in differing]
    figures = with_values(called, [_figures(outcome.test) for outcome in differing], report.say)
    yield report.sentence("results.differs", names=at_most(figures, MAX_NAMED))
    named = differing[:MAX_NAMED]
    for higher in dict.fromkeys(outcome.test.higher for outcome in named if outcome.test.higher):
        yield _order(report, higher, [outcome for outcome in named if outcome.test.higher == higher])
    if any(_has_untold_pairs(outcome.test.higher, report.chosen.k) for outcome in named if outcome.test.higher):
        yield report.sentence("results.more_pairs")
    categories = [outcome.summary for outcome in named if isinstance(outcome.summary, Categories)]
    for variable in categories[:MAX_EXPLAINED]:
        if cells := _excesses(report, variable):
            yield report.sentence("results.residuals", name=report.name(variable.name), cells=cells)


def _has_untold_pairs(higher: Pairs, k: int) -> bool:
    """A sentence tells one chain, and only its first tier against the rest unless it orders every cluster."""
    first, *others = chains(higher)
    return bool(others) or 2 < len(first) < k


def _order(report: Context, higher: Pairs, alike: list[Outcome]) -> Block:
    chain = chains(higher)[0]
    names = _names(report, alike)
    if len(chain) > 2 and len(chain) == report.chosen.k:
        return report.sentence("results.in_order", names=names, clusters=[report.phrases[tier[0]] for tier in chain])
    key = "results.post_hoc" if alike[0].test.post_hoc else "results.higher"
    below = sorted(cluster for tier in chain[1:] for cluster in tier)
    return report.sentence(key, names=names, high=_clusters(report, chain[0]), low=_clusters(report, below))


def _reservations(report: Context, outcomes: list[Outcome]) -> Blocks:
    followed_up = [outcome for outcome in outcomes if outcome.differs and outcome.test.post_hoc]
    groups = {
        "no_pair": [outcome for outcome in followed_up if not outcome.test.higher],
        "predicted": [outcome for outcome in outcomes if outcome.differs and outcome.is_predicted],
        "not_after_holm": [outcome for outcome in outcomes if outcome.test.p < ALPHA and not outcome.differs],
        "no_difference": [outcome for outcome in outcomes if outcome.test.p >= ALPHA],
    }
    for key, own in groups.items():
        if own:
            yield report.sentence(f"results.{key}", names=_names(report, own))
    for left_out in dict.fromkeys(outcome.test.left_out for outcome in outcomes if outcome.test.left_out):
        alike = _names(report, (outcome for outcome in outcomes if outcome.test.left_out == left_out))
        yield report.sentence("results.no_values", clusters=_clusters(report, left_out), names=alike)


def _excesses(report: Context, variable: Categories) -> list[str]:
    """For the two clusters that have most of some level beyond what is expected, that level and its share."""
    cells = []
    for cluster in sorted(range(report.chosen.k), key=lambda c: -variable.residuals[:, c].max())[:2]:
        at = variable.residuals[:, cluster].argmax()
        if variable.residuals[at, cluster] > NOTABLE_RESIDUAL and variable.levels[at] != RARE:
            own, overall = map(percent, variable.shares[at, [cluster + 1, 0]])
            facts = {"cluster": report.phrases[cluster], "level": variable.levels[at]}
            cells.append(report.say("name.excess", own=own, overall=overall, **facts))
    return cells


def _table(report: Context, name: str, outcomes: list[Outcome]) -> Block:
    say = report.say
    k = report.chosen.k
    has_post_hoc = k > 2 and any(outcome.test.higher and outcome.differs for outcome in outcomes)
    rows = [line for outcome in outcomes for line in _lines(report, outcome, has_post_hoc)]
    symbols = sorted({_symbol(outcome.test) for outcome in outcomes})
    effect = say("column.effect") if len(symbols) > 1 else _effect_symbol(outcomes[0].test)
    header = [*side_by_side(report, has_post_hoc), "/".join(symbols), "df", "p", effect, say("column.post_hoc")]

    kinds = {"F": "numbers", "χ²": "counts"}
    notes = [say("table.note_outcomes" if len(symbols) > 1 else f"table.note_{kinds[symbols[0]]}")]
    count = len(report.numbers.outcomes)
    notes.append(say("table.note_holm" if count > 1 else "table.note_star", count=count))
    cells = "".join(cell for row in rows for cell in row[2:])
    notes += [say(f"table.note_{key}") for key, mark in MARKS.items() if mark in cells]
    if has_post_hoc and (tests := _post_hoc_tests(report, outcomes)):
        notes.append(say("table.note_post_hoc", tests=tests))
    if k > MAX_COMPARED and "F" in symbols:
        notes.append(say("table.note_many_clusters"))
    words = (0, 1, len(header) - 1)
    return report.table(name, header, rows, notes, words, clusters=k, after=4 + has_post_hoc)


def _lines(report: Context, outcome: Outcome, has_post_hoc: bool) -> list[list[str]]:
    test = outcome.test
    variable = outcome.summary
    marks = MARKS.get(test.test, "") + MARKS["simulated"] * test.simulated + MARKS["predicted"] * outcome.is_predicted
    p = p_value(test.p) + "*" * outcome.differs
    figures = [fixed(test.statistic) + marks, _df(test), p, effect_size(test.effect)]
    if isinstance(variable, Categories):
        excesses = (variable.residuals > NOTABLE_RESIDUAL) & outcome.differs
        lines = category_lines(report, variable, *figures, marked=excesses)
    else:
        order = letters(test.higher) if has_post_hoc and outcome.differs else ""
        lines = number_lines(report, variable, *figures, order)
    if variable.n < sum(report.chosen.sizes):  # the headings count the cases with blanks too
        counts = variable.counts.sum(axis=0) if isinstance(variable, Categories) else variable.counts
        lines[0][1] = lines[0][1] or "M (SD)"
        lines.append(["", report.say("column.valid"), *(f"{n:,}" for n in (variable.n, *counts))])
    return lines


def _symbol(test: Difference) -> str:
    return "χ²" if test.test == "chi2" else "F"


def _effect_symbol(test: Difference) -> str:
    return "V" if test.test == "chi2" else "η²"


def _df(test: Difference) -> str:
    return ", ".join(fixed(value, 0 if round(value, 6) % 1 == 0 else 1).replace(",", "") for value in test.df)


def _figures(test: Difference) -> str:
    statistic = f"{_symbol(test)}({_df(test)}) = {fixed(test.statistic)}"
    return f"{statistic}, {p_clause(test.p)}, {_effect_symbol(test)} = {effect_size(test.effect)}"


def _facts(report: Context, outcome: Outcome) -> dict:
    test = outcome.test
    labels = report.chosen.partition.clusters
    facts = {"test": test.test, "statistic": test.statistic, "df": test.df, "p": test.p, "p_holm": outcome.p_holm}
    facts["predicted"] = outcome.is_predicted
    if test.test == "chi2":
        return facts | {"cramers_v": test.effect, "simulated": test.simulated}
    return facts | {
        "eta_squared": test.effect,
        "post_hoc": test.post_hoc or None,
        "higher": [[labels[high], labels[low]] for high, low in test.higher],
        "left_out": [labels[cluster] for cluster in test.left_out],
    }
