"""Each finding in words, with what to do next."""

from typing import Any

from clusterval.catalogue import Voice
from clusterval.data.notes import at_most
from clusterval.prose.methods import metric_phrase
from clusterval.prose.names import candidate_phrase, with_values
from clusterval.prose.results import cluster_phrases
from clusterval.rounding import fixed, percent
from clusterval.study.analysis import Analysis
from clusterval.study.findings import Finding


def caution(finding: Finding, analysis: Analysis, say: Voice) -> str:
    key, evidence = finding.code, finding.evidence
    words: dict[str, Any] = {name: percent(evidence[name]) for name in ("share", "agreement") if name in evidence}
    names = [candidate_phrase(name, say) for name in evidence.get("candidates", [])]
    if "clusters" in evidence:
        phrases = dict(zip(analysis.partition.clusters, cluster_phrases(analysis, say), strict=True))
        names = [phrases[cluster] for cluster in evidence["clusters"]]
    values = evidence.get("values") or [say("name.rows", n=n) for n in evidence.get("sizes", [])]
    words["names"] = at_most(with_values(names, values, say) if values else names, 12)

    match finding.code:
        case "no_structure" if not analysis.study.rerunnable:
            key = "no_structure_by_kmeans"
        case "indices_disagree":
            favoured = evidence["favoured"].items()
            words["favoured"] = [f"{say(f'index.{i}')}: {candidate_phrase(name, say)}" for i, name in favoured]
        case "range_edge":
            key = f"range_edge_{evidence['side']}"
        case "near_band_edge":
            words["lower"], words["upper"] = (say(f"band.{band}") for band in evidence["bands"])
        case "dominant_feature" if analysis.study.scale != "none":
            key = "dominant_feature_scaled"
        case "geometry_mismatch":
            words["metric"] = metric_phrase(evidence["metric"], say)
        case "different_rows" if not evidence["ranked"]:
            key = "different_rows_unranked"
        case "non_convex":
            words["candidate"] = candidate_phrase(evidence["candidate"], say)
        case "sampled":
            words["low"], words["high"] = (fixed(end, 4) for end in evidence["interval"])
        case "undefined_index":
            key = f"undefined_{evidence['cause']}"
    return say(f"finding.{key}", **(evidence | words))
