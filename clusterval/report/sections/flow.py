"""How the solutions stand to each other."""

from clusterval.document.blocks import Blocks, PrintedTable
from clusterval.naming import candidate_title, cluster_titles
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.study.comparison import Candidate
from clusterval.study.flows import crossed, flow_of, levels_around

MAX_CROSSED = 3  # other solutions
MAX_CROSSED_K = 10


def section(report: Context) -> Blocks:
    yield from optional("flow", *_flow(report))
    yield from optional("crossed", *_crossings(report))


def _flow(report: Context) -> Blocks:
    """The user's own solutions are the subject of their report. Our other k only bear on the choice."""
    study = report.study
    if len(levels_around(study, report.chosen)) < 2:
        return
    part = "appendix" if study.method else "results"
    levels = flow_of(study, report.chosen).levels
    mixed = [level.candidate for level in levels if any(node.fate == "recut" for node in level.nodes)]
    if mixed:
        yield report.sentence(f"{part}.flow_recut", opens=True, names=list(map(report.called, mixed)))
    else:
        yield report.sentence(f"{part}.flow_nested", opens=True)
    yield report.figure("flow", part=part, names=report.labels)


def _crossings(report: Context) -> Blocks:
    if report.study.method or report.chosen.k > MAX_CROSSED_K:
        return
    others = [other for other in report.study.scored if other is not report.chosen and other.k <= MAX_CROSSED_K]
    if others:
        yield report.sentence("appendix.crossed", opens=True, name=report.called(report.chosen))
    yield from (_crossed(report, other) for other in others[:MAX_CROSSED])


def _crossed(report: Context, other: Candidate) -> PrintedTable:
    say = report.say
    chosen = report.chosen
    names = report.study.given_names(other)
    titles = [*cluster_titles(other.partition.clusters, names, say), say("name.noise")]
    counts = crossed(chosen.partition, other.partition)
    filled = counts.sum(axis=0) > 0
    header = [f"{candidate_title(chosen.name)} \\ {candidate_title(other.name)}"]
    header += [title for title, is_filled in zip(titles, filled, strict=True) if is_filled]
    rows = []
    for title, own in zip([*report.titles, say("name.noise")], counts[:, filled], strict=True):
        if own.any():
            rows.append([title, *(f"{count:,}" for count in (*own, own.sum()))])
    caption = say("table.crossed", one=candidate_title(chosen.name), other=candidate_title(other.name))
    name = f"crossed_{report.study.scored.index(other) + 1}"
    return PrintedTable(name, caption, [*header, say("column.total")], rows, part="appendix")
