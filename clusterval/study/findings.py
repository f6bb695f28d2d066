"""Cautions that apply to one candidate, each with its evidence."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd

from clusterval.indices import INDICES
from clusterval.indices.bands import band
from clusterval.indices.partition import NOISE
from clusterval.study.algorithms import algorithm_called
from clusterval.study.comparison import MAX_K, MOST, Candidate, Comparison, Finding
from clusterval.study.gaps.repeats import copies
from clusterval.study.gaps.structure import Structure
from clusterval.study.headings import is_headed_like_labels
from clusterval.study.neighbors import neighbor_agreement
from clusterval.study.patterns import pattern_finding
from clusterval.study.sampling import check_rows, some_rows
from clusterval.study.space import is_skewed
from clusterval.study.stability import Stability

MIN_COUNTED = 10  # rows, to tell a counter from a measurement
BAND_EDGE = 0.01
MANY_COPIES = 0.3  # of the rows
SMALL_SHARE = 0.05  # of the rows, in a segment
DUPLICATE = 0.98  # a correlation
DOMINANT_SHARE = 0.5  # of the variance
DOMINANT_SHARE_OF_FEW = 0.8  # among up to three variables
MAX_CORRELATED_ROWS = 2_000
MAX_CORRELATED_COLUMNS = 300
# A straight cut, too, keeps most neighbours together, so few misplaced rows need nearly all of them.
MANY_MISPLACED = 0.12
SOME_MISPLACED = 0.02
MOST_NEIGHBORS = 0.98
NEARLY_ALL_NEIGHBORS = 0.997


def findings_for(
    study: Comparison, chosen: Candidate, structure: Structure | None, stability: Stability | None
) -> list[Finding]:
    found = []
    if structure and structure.found is False:
        code = "no_structure" if structure.verdict == "none" else "no_gap"
        evidence = {"k": chosen.k, "observed": structure.observed(chosen), "ceiling": structure.limit(chosen)}
        found.append(Finding(code, evidence))
    if structure and structure.column:
        found.append(Finding("one_column", {"feature": structure.column}))
    if stability and len(shaky := stability.unstable):
        found.append(Finding("unstable_cluster", {"clusters": shaky.index.tolist(), "values": shaky.tolist()}))
    of_tables = [_input, _patterns, _choice, _clusters, _variables, _space, _rows, _shapes]
    checks = [] if study.data.kind.has_topics else of_tables
    for check in [*checks, _undefined]:
        found += check(study, chosen)
    return found


def _input(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    """What a caller may not have meant to pass. A file's reading has shown all this already."""
    table = study.data
    if chosen.name in study.makers and study.makers[chosen.name].assigned_new_rows:
        yield Finding("predicted_labels", {"candidates": [chosen.name]})
    if same := [name for name in table.label_columns if name not in study.label_columns]:
        yield Finding("labels_among_columns", {"features": same})
    if table.is_read or not table.kind.has_variables or not study.metric.has_coordinates:
        return
    if counters := [str(name) for name, cells in table.features.items() if _counts_rows(cells)]:
        yield Finding("row_counter", {"features": counters})
    if leftovers := [str(name) for name, cells in table.features.items() if _may_be_labels(cells)]:
        yield Finding("other_labels", {"features": leftovers})


def _patterns(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    if finding := pattern_finding(study, chosen):
        yield finding


def _may_be_labels(cells: pd.Series) -> bool:
    return is_headed_like_labels(str(cells.name)) and bool((cells % 1 == 0).all()) and cells.nunique() <= MAX_K


def _counts_rows(cells: pd.Series) -> bool:
    """Whether it holds a run of whole numbers, each once."""
    if len(cells) < MIN_COUNTED or cells.dtype.kind != "f" or cells.max() - cells.min() != len(cells) - 1:
        return False
    return bool((cells % 1 == 0).all() and cells.is_unique)


def _choice(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    if ties := study.near_ties(chosen):
        names = [candidate.name for candidate in (chosen, *ties)]
        yield Finding("near_tie", {"candidates": names, "values": [study.shared_silhouettes[n] for n in names]})

    eligible = [candidate for candidate in study.scored if candidate.is_substantial]
    if study.leader and not study.rows_differ:  # indices compare only on the same rows
        judges = [index.name for index in INDICES if index.by_default and index.higher_is_better is not None]
        favoured = {index: name for index in judges if (name := study.best_by_score(index, eligible))}
        close = {candidate.name for candidate in (chosen, study.leader, *ties)}
        dissent = [name for name in favoured.values() if name not in close]
        # Indices often differ. It is worth a word when the silhouette stands alone against the others.
        stands_alone = len(dissent) > 1 and len(dissent) == len(favoured) - 1
        is_noise = band(chosen.score()) == "none" and len(set(dissent)) > 1
        if stands_alone and not is_noise:
            yield Finding("indices_disagree", {"favoured": favoured})

    ks = [candidate.k for candidate in study.candidates]
    is_at_edge = chosen.k == max(ks) or chosen.k == min(ks) > 2
    is_over_k = len(set(ks)) == len(ks) > 1 and len(set(study.makers.values())) == 1
    # With categories, more clusters go on scoring higher until each cell is one, so a wider range is no cure.
    if is_over_k and chosen is study.leader and is_at_edge and not pattern_finding(study, chosen):
        code = "edge_with_categories" if study.scaling.has_categories else "range_edge"
        yield Finding(code, {"k": chosen.k, "side": "upper" if chosen.k == max(ks) else "lower"})

    bands = [band(max(chosen.score() - BAND_EDGE, -1)), band(min(chosen.score() + BAND_EDGE, 1))]
    if bands[0] != bands[1]:
        yield Finding("near_band_edge", {"score": chosen.score(), "bands": bands})


def _clusters(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    means = chosen.result("silhouette").by_cluster
    sizes = chosen.partition.sizes
    tiny = sizes < chosen.min_cluster_size
    if tiny.any():
        evidence = {"clusters": means.index[tiny].tolist(), "sizes": sizes[tiny].tolist()}
        yield Finding("tiny_cluster", evidence | {"least": chosen.min_cluster_size})
    if len(weak := means[~tiny & (means.map(band) == "none")]):
        yield Finding("weak_cluster", {"clusters": weak.index.tolist(), "values": weak.tolist()})


def _variables(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    if not study.has_variables:
        return
    rows = study.some_rows(MAX_CORRELATED_ROWS)
    numbers = study.data.features.select_dtypes("number").iloc[rows, :MAX_CORRELATED_COLUMNS]
    z = ((numbers - numbers.mean()) / numbers.std()).fillna(0).to_numpy(float)
    correlations = z.T @ z / (len(z) - 1)
    twins = np.argwhere(np.triu(abs(correlations) >= DUPLICATE, 1))
    if len(twins) and len(numbers) >= 10:
        yield Finding("duplicate_variable", {"pairs": [numbers.columns[pair].tolist() for pair in twins[:6]]})

    has_small = min(chosen.sizes) < SMALL_SHARE * sum(chosen.sizes) or study.ranking[:1] != [study.leader]
    skewed = numbers.columns[is_skewed(numbers) & (numbers.min() >= 0) & ~numbers.columns.isin(study.log)].tolist()
    could_take_logs = study.method and study.scale != "log" and "log" in study.metric.scales
    if has_small and skewed and could_take_logs:
        yield Finding("skewed_amounts", {"features": skewed})


def _space(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    if not study.metric.has_centroids or study.steps or study.is_sparse:
        return
    variances = study.points.var(axis=0)
    if len(variances) > 1 and variances.any() and not study.metric.unit_free:
        share = float(variances.max() / variances.sum())
        if share >= (DOMINANT_SHARE_OF_FEW if len(variances) < 4 else DOMINANT_SHARE):
            feature = str(study.data.features.columns[variances.argmax()])
            yield Finding("dominant_feature", {"feature": feature, "share": share})
    if not study.metric.is_euclidean:
        yield Finding("geometry_mismatch", {"metric": study.metric.name})


def _rows(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    could_repeat = not (study.is_sparse or study.scaling.has_categories or study.data.kind.is_summed)
    if study.metric.has_coordinates and could_repeat and not pattern_finding(study, chosen):
        sample = study.points[study.some_rows(10 * check_rows(study.points.shape))]
        if (share := copies(sample).mean()) > MANY_COPIES:
            yield Finding("repeated_rows", {"share": float(share)})
    if noisy := {c.name: c.partition.n_noise for c in study.scored if c.partition.n_noise}:
        yield Finding("noise_excluded", {"candidates": list(noisy), "sizes": list(noisy.values())})
    bare_labels = [candidate for candidate in study.scored if candidate.name not in study.makers and candidate.k > 2]
    for candidate in bare_labels if study.noise is not None else []:
        means = candidate.result("silhouette").by_cluster
        label = means.idxmin()
        is_scattered = band(means.min()) == "none" and means.drop(label).median() > means.min() + 0.25
        is_named = str(label).lower() in ("noise", "outlier", "outliers", "노이즈")
        if is_named or (str(label) in ("0", "0.0") and is_scattered):
            yield Finding("possible_noise", {"candidates": [candidate.name], "label": str(label), "score": means.min()})
    if study.rows_differ:
        yield Finding("different_rows", {"share": study.shared_coverage, "ranked": bool(study.ranking)})
    s = chosen.result("silhouette")
    if s.interval:
        yield Finding("sampled", {"rows": int(np.isfinite(s.values).sum()), "interval": list(s.interval)})


def _shapes(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    """A low silhouette may only mean a bent or long cluster, if near neighbours still share clusters."""
    for candidate in study.scored:
        algorithm = candidate.name in study.makers and algorithm_called(study.makers[candidate.name].method)
        if algorithm and algorithm.convex:
            continue  # the neighbours of round pieces agree even in noise
        values = candidate.result("silhouette").values
        misplaced = float((values[np.isfinite(values)] < 0).mean())
        has_shape = candidate.is_substantial and candidate.coverage >= MOST  # islands in noise agree by themselves
        if band(candidate.score()) in ("weak", "none") and misplaced >= SOME_MISPLACED and has_shape:
            agreement = _neighbor_agreement(study, candidate.partition.codes)
            if agreement >= (MOST_NEIGHBORS if misplaced >= MANY_MISPLACED else NEARLY_ALL_NEIGHBORS):
                evidence = {"candidate": candidate.name, "score": candidate.score(), "agreement": agreement}
                yield Finding("non_convex", evidence)


def _neighbor_agreement(study: Comparison, codes: np.ndarray) -> float:
    """How often a row's five nearest neighbours are in its cluster, on up to 1,000 rows."""
    rows = study.order.rows[codes[study.order.rows] != NOISE]
    rows = rows[some_rows(len(rows), 1_000, study.seed)]
    return neighbor_agreement(study.metric.among(study.points, rows), codes[rows], study.metric)


def _undefined(study: Comparison, chosen: Candidate) -> Iterator[Finding]:
    causes = {"unscored": [candidate.name for candidate in study.candidates if candidate.problem]}
    if not study.metric.has_coordinates:
        causes["distances"] = [candidate.name for candidate in study.scored]
    elif study.metric.has_centroids:
        for index in (index.name for index in INDICES if index.by_default):
            causes[index] = [candidate.name for candidate in study.scored if not math.isfinite(candidate.score(index))]
    for cause in filter(causes.get, causes):
        yield Finding("undefined_index", {"cause": cause, "candidates": causes[cause]})
