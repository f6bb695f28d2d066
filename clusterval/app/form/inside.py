"""What step 3 fetches once its cards are on the screen: the linked plot, the flow, the tree and cross-tables."""

from collections.abc import Callable
from dataclasses import asdict
from secrets import token_hex
from typing import Any

from clusterval.app.form.choices import Choices
from clusterval.app.form.naming import on_cards
from clusterval.app.form.words import FormVoice
from clusterval.naming import candidate_title, cluster_titles
from clusterval.plot.linked.data import case_data, linked_data, tags_of
from clusterval.results.results import adjusted_rand
from clusterval.study.comparison import Candidate
from clusterval.study.flows import crossed, flow_of
from clusterval.study.inside.branches import branches_of, cut_height
from clusterval.study.study import Study
from clusterval.wording.rounding import digits_for, fixed

Reply = dict[str, Any]


def key_of(study: Study, chosen: Candidate, say: FormVoice) -> str:
    """A key that changes whenever the views would, so that the page knows when to fetch them again."""
    return f"{study.kept('token', lambda: token_hex(8))} {chosen.name} {say.lang}"


def inside(choices: Choices, say: FormVoice) -> Reply:
    study = choices.pipeline.study
    chosen = on_cards(choices)
    linked = linked_data(study, chosen, say)
    rows = linked["cases"]["row"]
    return {
        "linked": linked,
        "codes": {candidate.name: candidate.partition.codes[rows].tolist() for candidate in study.scored},
        "flow": _flow(study, chosen, say),
        "tree": _tree(study, chosen),
    }


def case(choices: Choices, say: FormVoice, row: int) -> Reply:
    return case_data(choices.pipeline.study, on_cards(choices), row, say)


def cross_table(choices: Choices, say: FormVoice, one: str, other: str) -> Reply:
    """The cases that two candidates' clusters share. The last row and column are the noise."""
    study = choices.pipeline.study
    down = study[one]
    across = study[other]
    return {
        "rows": _titles(study, down, say),
        "columns": _titles(study, across, say),
        "counts": crossed(down.partition, across.partition).tolist(),
        "agreement": fixed(adjusted_rand(down.partition, across.partition)),
    }


def _titles(study: Study, candidate: Candidate, say: FormVoice) -> list[str]:
    titles = cluster_titles(candidate.partition.clusters, study.given_names(candidate), say)
    return [*titles, say(f"name.{study.data.kind.noise}")]


def _flow(study: Study, chosen: Candidate, say: FormVoice) -> Reply | None:
    flow = flow_of(study, chosen)
    if len(flow.levels) < 2:
        return None
    levels = []
    for level in flow.levels:
        candidate = level.candidate
        titles = _titles(study, candidate, say)
        tags = [*tags_of(candidate), ""]
        nodes = [asdict(node) | {"title": titles[node.cluster], "tag": tags[node.cluster]} for node in level.nodes]
        levels.append({"name": candidate.name, "title": candidate_title(candidate.name), "nodes": nodes})
    return {"levels": levels, "streams": [vars(stream) for stream in flow.streams]}


def _tree(study: Study, chosen: Candidate) -> Reply | None:
    tree = study.tree
    if tree is None:
        return None
    top = float(tree[-1, 2])
    cuts = [{"name": c.name, "title": candidate_title(c.name), "height": cut_height(tree, c.k)} for c in study.scored]
    return {
        "branches": [asdict(branch) for branch in branches_of(tree, chosen.partition)],
        "cuts": cuts,
        "top": top,
        "printed_top": fixed(top, digits_for(top)),
    }


QUERIES: dict[str, Callable[..., dict[str, Any]]] = {"inside": inside, "case": case, "cross_table": cross_table}
