"""What each cluster is like in the variables that made it, in sentences and in full."""

from clusterval.document.blocks import Block, Blocks, Fact
from clusterval.errors import at_most
from clusterval.judgement.cells import category_lines, number_lines, side_by_side
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.report.sections.glance import MAX_COLUMNS, MAX_TRAITS, has_more_traits, money_shares
from clusterval.report.sections.orders import letters
from clusterval.study.profile import MAX_PROFILED, NOTABLE_Z, Categories, is_average
from clusterval.wording.rounding import effect_size, fixed, percent

MAX_DESCRIBED = 10  # more clusters than this are left to the tables
MAX_SUMMARISED = 4
PER_PARAGRAPH = 4
MAX_LINE_POINTS = 100
OUTSIZED = 1.5  # a cluster's share of a total, over its share of the rows


def section(report: Context) -> Blocks:
    numbers = report.numbers.numeric
    k = report.chosen.k
    centres = {own.name: {"mean": own.mean[1:], "sd": own.sd[1:], "z": own.z} for own in numbers}
    yield Fact("centres", centres)
    if not report.numbers.profile:
        return
    yield report.heading("profile")
    yield from _strongest(report)
    yield from _largest_share(report)
    if k <= MAX_DESCRIBED:
        yield from _how_described(report)
        for cluster in range(k):
            yield from _described(report, cluster)
    if numbers:
        yield _numbers_table(report)
    if len(numbers) > 1:
        is_tangled = k > MAX_DESCRIBED or k * len(numbers) > MAX_LINE_POINTS
        remarks = ["some_logged" if report.study.log else "logged"] if report.study.scaling.logs else []
        figure = report.figure("profile", *remarks, names=report.labels, kind="bars" if is_tangled else "lines")
        yield from optional("profile", figure)
    if categories := report.numbers.categorical:
        rows = [line for variable in categories for line in category_lines(report, variable, effect_size(variable.v))]
        notes = [report.say("table.note_categories")]
        yield report.table("categories", [*side_by_side(report), "V"], rows, notes, (0, 1), clusters=k, after=1)


def _strongest(report: Context) -> Blocks:
    """η² and V are not on one scale, so numbers are compared with numbers, and categories with categories."""
    etas = {variable.name: variable.eta_squared for variable in report.numbers.numeric}
    vs = {variable.name: variable.v for variable in report.numbers.categorical}
    for key, effects in (("strongest_category", vs), ("strongest_number" if vs else "strongest", etas)):
        known = {name: effect for name, effect in effects.items() if effect >= 0}  # a constant has none
        if len(known) > 1:
            top = effect_size(max(known.values()))
            names = [report.name(name) for name, effect in known.items() if effect_size(effect) == top]
            yield report.sentence(f"results.{key}", names=at_most(names, MAX_TRAITS), effect=top)
            if effects is etas and report.study.scaling.logs:
                yield report.sentence("results.in_original_units")


def _numbers_table(report: Context) -> Block:
    say = report.say
    k = report.chosen.k
    orders = report.numbers.orders
    has_order = k > 2 and any(orders.values())
    rows = []
    for variable in report.numbers.numeric:
        order = letters(orders[variable.name]) if has_order else ""
        rows += number_lines(report, variable, fixed(variable.f), effect_size(variable.eta_squared), order, with_z=True)

    notes = [say("table.note_centres_logged" if report.study.scale == "log" else "table.note_centres")]
    if report.study.log:
        notes.append(say("table.note_some_logged", names=report.listed(report.study.log)))
    notes.append(say("table.note_profile", between=k - 1, within=str(sum(report.chosen.sizes) - k)))
    if report.chosen.partition.n_noise:
        notes.append(say("table.note_without_noise"))
    if has_order:
        notes.append(say("table.note_order", test=say(f"post_hoc.{report.post_hoc}")))
    if report.data.features.select_dtypes("number").shape[1] > MAX_PROFILED:
        notes.append(say("table.note_profiled", count=MAX_PROFILED))
    header = [*side_by_side(report, has_order), "F", "η²", say("column.order")]
    header[1] = ""  # over M (SD) and z
    words = (0, 1, len(header) - 1)
    return report.table("profile", header, rows, notes, words, clusters=k, after=2 + has_order)


def _how_described(report: Context) -> Blocks:
    numbers = report.numbers.numeric
    if numbers:
        yield report.sentence("results.threshold", lead=fixed(NOTABLE_Z))
    if skewed := [variable.name for variable in numbers if variable.is_skewed]:
        yield report.sentence("results.by_medians", names=report.listed(skewed, MAX_COLUMNS))
    if has_more_traits(report):
        yield report.sentence("results.most_traits", most=MAX_TRAITS)


def _described(report: Context, cluster: int) -> Blocks:
    high: list[str] = []
    low: list[str] = []
    levels = []
    for trait in report.numbers.traits[cluster][:MAX_TRAITS]:
        variable = trait.variable
        name = report.name(variable.name)
        if isinstance(variable, Categories):
            share = percent(variable.shares[trait.level, cluster + 1])
            levels.append(report.say("name.level_share", name=name, level=variable.levels[trait.level], share=share))
        else:
            side = high if trait.strength > 0 else low
            side.append(report.say("column.median_of", name=name) if variable.is_skewed else name)

    size = report.chosen.sizes[cluster]
    facts = {"n": report.count(size), "share": percent(size / report.study.n_rows), "high": high, "low": low}
    key = _shape(high, low, is_average(report.numbers.profile, cluster))
    opens = cluster > 0 and cluster % PER_PARAGRAPH == 0
    is_named = bool(report.names) and not report.names[cluster].isdigit()
    if is_named and report.study.method:  # a name is the analyst's reading of the profile
        number = report.say("name.numbered_cluster", label=report.chosen.partition.clusters[cluster])
        name = report.say("name.quoted", name=report.names[cluster])
        yield report.sentence(f"results.{key}_named", cluster=number, name=name, opens=opens, **facts)
    else:
        yield report.sentence(f"results.{key}", cluster=report.phrases[cluster], opens=opens, **facts)
    if levels:
        yield report.sentence("results.levels", levels=levels)
    if report.chosen.k <= MAX_SUMMARISED and not report.wants("glance"):  # that table says the same
        yield report.sentence(f"summary.{key}", cluster=report.phrases[cluster], **facts)


def _shape(high: list[str], low: list[str], is_near_the_mean: bool) -> str:
    if high and low:
        return "both"
    if high or low:
        return "high" if high else "low"
    return "average" if is_near_the_mean else "sized"


def _largest_share(report: Context) -> Blocks:
    """The cluster with the highest mean, if it holds far more of the total than of the rows."""
    of_rows = report.chosen.partition.sizes / sum(report.chosen.sizes)
    for name, shares in money_shares(report.numbers.numeric).items():
        cluster = int((shares / of_rows).argmax())
        if shares[cluster] >= OUTSIZED * of_rows[cluster]:
            facts = {"rows": percent(of_rows[cluster]), "share": percent(shares[cluster]), "name": report.name(name)}
            yield report.sentence("summary.largest_share", cluster=report.phrases[cluster], **facts)
