"""Cautions that apply to one candidate of a study, each with its evidence."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.neighbors import NearestNeighbors

from clusterval.indices.bands import band
from clusterval.indices.partition import NOISE
from clusterval.study.candidates import HIGHER_IS_BETTER, Candidate, substantial_size
from clusterval.study.clustering import some_rows
from clusterval.study.study import Study


@dataclass(frozen=True)
class Finding:
    code: str
    evidence: dict[str, Any]


Findings = Iterator[Finding]


def findings_for(study: Study, chosen: Candidate, quick: bool) -> list[Finding]:
    checks = [] if quick else [_resampling]
    checks += [_choice, _clusters, _features, _rows, _shapes, _undefined]
    return [finding for check in checks for finding in check(study, chosen)]


def _resampling(study: Study, chosen: Candidate) -> Findings:
    if study.structure.found is False:
        curves = study.structure.curves
        checked = curves.dropna(subset="observed")
        k = chosen.k if chosen.k in checked.index else int(checked.observed.idxmax())
        observed, ceiling = map(float, checked.loc[k, ["observed", "high"]])
        yield Finding("no_structure", {"k": k, "observed": observed, "ceiling": ceiling})
    if stability := study.stability_of(chosen.name):
        shaky = stability.jaccard[~stability.readings.isin(["stable", "highly_stable"])]
        if len(shaky):
            yield Finding("unstable_cluster", {"clusters": shaky.index.tolist(), "values": shaky.tolist()})


def _choice(study: Study, chosen: Candidate) -> Findings:
    score = chosen.score("silhouette")
    if ties := study.near_ties(chosen):
        names = [candidate.name for candidate in (chosen, *ties)]
        yield Finding("near_tie", {"candidates": names, "values": [study.shared_silhouettes[n] for n in names]})

    eligible = [candidate for candidate in study.scored if candidate.is_substantial]
    if eligible and not study.rows_differ:  # on different rows the indices do not compare at all
        favoured = {index: name for index in HIGHER_IS_BETTER if (name := study.best(index, eligible))}
        if len(set(favoured.values())) > 1:
            yield Finding("indices_disagree", {"favoured": favoured})

    ks = [candidate.k for candidate in study.candidates]
    at_edge = chosen.k == max(ks) or chosen.k == min(ks) > 2
    if study.method and len(ks) > 1 and at_edge and chosen.name == study.described().name:
        yield Finding("range_edge", {"k": chosen.k, "side": "upper" if chosen.k == max(ks) else "lower"})

    bands = band(max(score - 0.01, -1)), band(min(score + 0.01, 1))
    if bands[0] != bands[1]:
        yield Finding("near_band_edge", {"score": score, "bands": list(bands)})


def _clusters(study: Study, chosen: Candidate) -> Findings:
    assert chosen.silhouette
    means, least = chosen.silhouette.by_cluster, substantial_size(len(study.points))
    sizes = np.array(chosen.sizes)
    if (tiny := sizes < least).any():
        evidence = {"clusters": means.index[tiny].tolist(), "sizes": sizes[tiny].tolist(), "least": least}
        yield Finding("tiny_cluster", evidence)
    if len(weak := means[~tiny & (means.map(band) == "none")]):
        yield Finding("weak_cluster", {"clusters": weak.index.tolist(), "values": weak.tolist()})


def _features(study: Study, chosen: Candidate) -> Findings:
    if study.metric == "precomputed":
        return
    variances = study.points.var(axis=0)
    unit_free = study.metric in ("seuclidean", "mahalanobis", "canberra", "hamming", "jaccard")
    if len(variances) > 1 and variances.any() and not unit_free:
        share = float(variances.max() / variances.sum())
        if share >= (0.8 if len(variances) < 4 else 0.5):
            feature = str(study.data.features.columns[variances.argmax()])
            yield Finding("dominant_feature", {"feature": feature, "share": share})
    if study.metric not in ("euclidean", "sqeuclidean", "minkowski"):
        yield Finding("geometry_mismatch", {"metric": study.metric})


def _rows(study: Study, chosen: Candidate) -> Findings:
    assert chosen.silhouette
    noisy = {c.name: c.partition.n_noise for c in study.scored if c.partition and c.partition.n_noise}
    if noisy:
        yield Finding("noise_excluded", {"candidates": list(noisy), "sizes": list(noisy.values())})
    for candidate in [] if study.method or study.noise is None else study.scored:
        assert candidate.silhouette
        means = candidate.silhouette.by_cluster
        label = means.idxmin()
        is_named = str(label).lower() in ("noise", "outlier", "outliers", "노이즈")
        if is_named or (str(label) in ("0", "0.0") and means.min() < 0.1 < 0.4 < means.drop(label).median()):
            yield Finding("possible_noise", {"candidates": [candidate.name], "label": str(label), "score": means.min()})
    if study.rows_differ:
        yield Finding("different_rows", {"share": study.shared_coverage, "ranked": bool(study.ranking)})
    if interval := chosen.silhouette.interval:
        rows = int(np.isfinite(chosen.silhouette.values).sum())
        yield Finding("sampled", {"rows": rows, "interval": list(interval)})


def _shapes(study: Study, chosen: Candidate) -> Findings:
    """A low silhouette may only mean a bent or long cluster, if near neighbours still share clusters."""
    if study.method and study.method.name in ("kmeans", "ward", "ward-kmeans"):
        return  # these cut round pieces, whose neighbours agree even in noise
    for candidate in study.scored:
        assert candidate.silhouette and candidate.partition
        values = candidate.silhouette.values
        misplaced = float((values[np.isfinite(values)] < 0).mean())
        low = band(candidate.score("silhouette")) in ("weak", "none")
        if low and misplaced >= 0.02 and candidate.is_substantial:
            agreement = _neighbor_agreement(study, candidate.partition.codes)
            if agreement >= (0.98 if misplaced >= 0.12 else 0.997):  # a straight cut, too, keeps most together
                evidence = {"score": candidate.score("silhouette"), "agreement": agreement}
                yield Finding("non_convex", {"candidate": candidate.name, **evidence})


def _neighbor_agreement(study: Study, codes: np.ndarray) -> float:
    """How often a row's five nearest neighbours are in its cluster, on up to 1,000 rows."""
    rows = np.flatnonzero(codes != NOISE)
    rows = rows[some_rows(len(rows), 1_000, study.seed)]
    points = study.points[np.ix_(rows, rows)].clip(0) if study.metric == "precomputed" else study.points[rows]
    metric = study.metric if study.metric in ("precomputed", "manhattan") else "euclidean"
    neighbors = NearestNeighbors(n_neighbors=5, metric=metric).fit(points).kneighbors(return_distance=False)
    return float((codes[rows][neighbors] == codes[rows, None]).mean())


def _undefined(study: Study, chosen: Candidate) -> Findings:
    causes: dict[str, list[str]] = {}
    for candidate in study.candidates:
        if candidate.problem:
            causes.setdefault("unscored", []).append(candidate.name)
        elif study.metric == "precomputed":
            causes.setdefault("distances", []).append(candidate.name)
        else:
            for index in ("davies_bouldin", "calinski_harabasz"):
                if not math.isfinite(candidate.score(index)):
                    causes.setdefault(index, []).append(candidate.name)
    for cause, names in causes.items():
        yield Finding("undefined_index", {"cause": cause, "candidates": names})
