"""The table that opens the document."""

from clusterval.document.blocks import Blocks
from clusterval.judgement.cells import typical
from clusterval.report.context import Context
from clusterval.study.profile import NOTABLE_Z, Categories, Numbers, Trait, is_average
from clusterval.wording.rounding import fixed, percent

MAX_COLUMNS = 6  # variables; of more, each cluster gets those that set it apart
MAX_TRAITS = 6


def section(report: Context) -> Blocks:
    if report.numbers.topics:
        return
    say = report.say
    profile = report.numbers.profile
    sizes = report.chosen.sizes
    header = [say(f"column.{key}") for key in ("cluster", "size", "share")]
    rows = [
        [title, f"{size:,}", percent(size / report.study.n_rows)]
        for title, size in zip(report.titles, sizes, strict=True)
    ]
    numbers = report.numbers.numeric
    is_few = 0 < len(numbers) == len(profile) <= MAX_COLUMNS
    header += [_heading(report, variable) for variable in numbers] if is_few else [say("column.apart")]
    for cluster, row in enumerate(rows):
        row += _marked_values(report, cluster) if is_few else [_apart(report, cluster)]
    for name, shares in money_shares(numbers).items():
        header.append(say("column.share_of", name=report.name(name)))
        for row, share in zip(rows, shares, strict=True):
            row.append(percent(share))
    if noise := report.chosen.partition.n_noise:
        rows.append([say("name.noise"), f"{noise:,}", percent(noise / report.study.n_rows)])
    if is_few:
        rows.append(
            [
                say("column.clustered" if noise else "column.total"),
                f"{sum(sizes):,}",
                "",
                *(typical(variable, 0) for variable in numbers),
            ]
        )

    notes = [say("table.note_glance", lead=fixed(NOTABLE_Z))] if numbers else []
    if not is_few and has_more_traits(report):
        notes.append(say("table.note_most_traits", most=MAX_TRAITS))
    if any(variable.is_skewed for variable in numbers):
        notes.append(say("table.note_glance_medians"))
    yield report.table("glance", header, rows, notes, (0,) if is_few else (0, 3), part="glance")


def money_shares(numbers: list[Numbers]) -> dict[str, list[float]]:
    return {variable.name: list(variable.shares) for variable in numbers if variable.shares is not None}


def has_more_traits(report: Context) -> bool:
    """Whether some cluster stands out in more variables than a text names."""
    return any(len(traits) > MAX_TRAITS for traits in report.numbers.traits)


def _heading(report: Context, variable: Numbers) -> str:
    name = report.name(variable.name)
    return report.say("column.median_of", name=name) if variable.is_skewed else name


def _mark(trait: Trait) -> str:
    return "▲ " if trait.strength > 0 else "▼ "


def _marked_values(report: Context, cluster: int) -> list[str]:
    marks = {trait.variable: _mark(trait) for trait in report.numbers.traits[cluster]}
    return [marks.get(variable, "") + typical(variable, cluster + 1) for variable in report.numbers.numeric]


def _apart(report: Context, cluster: int) -> str:
    if is_average(report.numbers.profile, cluster):
        return report.say("name.average")
    traits = report.numbers.traits[cluster][:MAX_TRAITS]
    return "; ".join(_in_real_units(report, trait, cluster) for trait in traits)


def _in_real_units(report: Context, trait: Trait, cluster: int) -> str:
    variable = trait.variable
    name = report.name(variable.name)
    if isinstance(variable, Categories):
        own, overall = map(percent, variable.shares[trait.level, [cluster + 1, 0]])
        return report.say("name.trait_level", name=name, level=variable.levels[trait.level], own=own, overall=overall)
    key = "name.trait_median" if variable.is_skewed else "name.trait_mean"
    return _mark(trait) + report.say(key, name=name, own=typical(variable, cluster + 1), overall=typical(variable, 0))
