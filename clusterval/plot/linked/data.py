"""What the linked plot draws, as plain data. Every number is worked out and rounded here, and none by the script."""

from typing import Any

import numpy as np

from clusterval.indices.partition import NOISE
from clusterval.naming import VariableName, cluster_titles
from clusterval.plot.tags import tags_of
from clusterval.study.comparison import Candidate
from clusterval.study.inside.cases import Pull, Working, working_of, workings_of
from clusterval.study.inside.planes import Direction, between_centres, centred, components, drawn_rows
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice, templates
from clusterval.wording.rounding import digits_for, fixed, percent

MAX_VARIABLES = 20  # that can be put on an axis
MAX_PULLS = 6
LISTED_LETTERS = 3_000_000  # shared among the texts; the whole of one comes with its working
STEPS = 2_000  # along an axis, which is finer than any screen shows it

Data = dict[str, Any]


def linked_data(study: Study, candidate: Candidate, say: Voice, names: Any = None) -> Data:
    """Cases come as lists side by side, in the order of the silhouette plot: by cluster, and the best placed first."""
    rows = plotted_rows(study, candidate)
    codes = candidate.partition.codes[rows]
    widths = candidate.result("silhouette").values[rows]
    texts = study.data.texts
    cases = {
        "row": rows.tolist(),
        "name": _case_names(study, rows, say),
        "cluster": codes.tolist(),
        "s": [None if np.isnan(width) else round(width, 6) for width in widths.tolist()],
        "printed": [fixed(width) for width in widths.tolist()],
        "text": None if texts is None else [text[: LISTED_LETTERS // len(rows)] for text in texts[rows]],
    }
    is_sample = len(rows) < study.n_rows
    return {
        "words": templates(say.lang)["linked"],
        "titles": cluster_titles(candidate.partition.clusters, names or study.given_names(candidate), say),
        "tags": tags_of(candidate),
        "noise": say(f"name.{study.data.kind.noise}"),
        "score": {"value": candidate.score(), "printed": fixed(candidate.score())},
        "sample": say("linked.sample", drawn=len(rows), all=study.n_rows) if is_sample else "",
        "clusters": _clusters(candidate),
        "cases": cases,
        "axes": _axes(study, rows, codes, candidate.k, say),
    }


def plotted_rows(study: Study, candidate: Candidate) -> np.ndarray:
    rows = drawn_rows(study, candidate)
    noise_last = candidate.partition.codes[rows] % (candidate.k + 1)
    return rows[np.lexsort((-candidate.result("silhouette").values[rows], noise_last))]


def case_data(study: Study, candidate: Candidate, row: int, say: Voice) -> Data:
    """The working of one of the rows used, by its position."""
    return _case(study, row, working_of(study, candidate, row), say)


def cases_data(study: Study, candidate: Candidate, rows: list[int], say: Voice) -> dict[int, Data]:
    """The same for many rows."""
    workings = workings_of(study, candidate, rows)
    return {row: _case(study, row, working, say) for row, working in zip(rows, workings, strict=True)}


def _case(study: Study, row: int, working: Working, say: Voice) -> Data:
    digits = max(2, digits_for(working.distances[working.neighbor]))
    longest = working.distances.max() or 1
    texts = study.data.texts
    known = study.data.variable_names(say) if working.pulls else {}
    return {
        "text": None if texts is None else texts[row],
        "distances": [{"printed": fixed(mean, digits), "length": mean / longest} for mean in working.distances],
        "neighbor": working.neighbor,
        "a": fixed(working.a, digits),
        "b": fixed(working.b, digits),
        "larger": fixed(max(working.a, working.b), digits),
        "s": fixed(working.s),
        "pulls": [_pull(pull, known) for pull in working.pulls[:MAX_PULLS]] if study.has_variables else None,
    }


def _pull(pull: Pull, known: dict[str, VariableName]) -> list[str]:
    name = known.get(pull.variable, (pull.variable,))[0]
    if isinstance(pull.value, str):
        return [name, pull.value, percent(pull.own), percent(pull.neighbor)]
    digits = digits_for(max(abs(pull.own), abs(pull.neighbor)))
    digits = max(digits, digits_for(abs(pull.own - pull.neighbor)) - 2)  # the two centres must not print alike
    return [name, *(fixed(value, digits) for value in (pull.value, pull.own, pull.neighbor))]


def _case_names(study: Study, rows: np.ndarray, say: Voice) -> list[str]:
    table = study.data
    read = np.flatnonzero(table.used)[rows]
    names = table.names.iloc[read, :2].astype(str).to_numpy().tolist()
    words = [" ".join(own).strip() for own in names]
    if len(set(words) - {""}) == len(words):
        return [f"{table.names.columns[0]} {own}" if own.isdigit() else own for own in words]
    numbered = say("linked.row", number="{}")
    return [f"{numbered.format(line)} {own}".strip() for own, line in zip(words, table.lines[read], strict=True)]


def _clusters(candidate: Candidate) -> list[Data]:
    silhouette = candidate.result("silhouette")
    index = candidate.davies_bouldin
    clusters = []
    for place, members in enumerate(candidate.partition.members()):
        cluster: Data = {"size": len(members), "mean": fixed(silhouette.by_cluster.iloc[place])}
        if not silhouette.interval:
            cluster["misplaced"] = int((silhouette.values[members] < 0).sum())
        if index:
            worst = index.clusters.index(index.worst_neighbor[place])
            digits = max(2, digits_for(index.distances[place, worst]))
            cluster["ratio"] = {
                "neighbor": worst,
                "spread": fixed(index.spreads[place], digits),
                "other": fixed(index.spreads[worst], digits),
                "distance": fixed(index.distances[place, worst], digits),
                "ratio": fixed(index.worst_ratio[place]),
                "index": fixed(index.score),
            }
        clusters.append(cluster)
    return clusters


def _axes(study: Study, rows: np.ndarray, codes: np.ndarray, k: int, say: Voice) -> list[Data]:
    """All that can be put on an axis. The first two are shown at first."""

    def projected(key: str, directions: list[Direction]) -> list[Data]:
        axes = []
        for number, direction in enumerate(directions, 1):
            name = say(f"linked.{key}", number=number, share=percent(direction.share))
            axes.append(_axis(name, direction.values, codes, k) | {"ends": ["", ""], "span": np.ptp(direction.values)})
        return axes

    own = []
    if study.has_variables:
        known = study.data.variable_names(say)
        for name, cells in study.data.features.select_dtypes("number").iloc[rows, :MAX_VARIABLES].items():
            own.append(_axis(known.get(name, (name,))[0], cells.to_numpy(float), codes, k))
    points = centred(study, rows)
    if points.shape[1] == 1:
        jitter = np.random.default_rng(study.seed).random(len(rows))
        line = own or projected("component", components(points))
        return [*line, _axis(say("plot.jitter"), jitter, codes, k) | {"ends": ["", ""]}]
    if len(own) == study.data.features.shape[1] == 2:
        return own
    widest = projected("component", components(points))
    apart = projected("between", between_centres(points, codes))
    return [*apart, *widest] if not study.data.kind.has_variables else [*widest, *apart, *own]


def _axis(name: str, values: np.ndarray, codes: np.ndarray, k: int) -> Data:
    low = values.min()
    span = values.max() - low
    steps = (values - low) / span * STEPS if span else np.full(len(values), STEPS / 2)
    clustered = codes != NOISE
    centres = np.bincount(codes[clustered], steps[clustered], k) / np.bincount(codes[clustered], minlength=k)
    digits = digits_for(span)
    return {
        "name": name,
        "steps": STEPS,
        "values": steps.round().astype(int).tolist(),
        "centres": centres.round().astype(int).tolist(),
        "ends": [fixed(low, digits), fixed(low + span, digits)],
    }
