"""Advice to the author: each finding in words, with what to do next. It is not for pasting."""

from typing import Any

from clusterval.errors import at_most
from clusterval.indices.bands import band
from clusterval.judgement.subject import Subject
from clusterval.naming import candidate_phrase, with_values
from clusterval.study.comparison import Finding
from clusterval.study.makers import LEAST_FOR_KMEANS, ends_in_kmeans, nearest_share
from clusterval.wording.rounding import percent

MAX_NOTES = 5
MANY_DIMENSIONS = 50
# What can make the score itself misleading comes first. The paragraph or the table already says the rest.
WEIGHTIEST_FIRST = (
    "predicted_labels",
    "row_counter",
    "other_labels",
    "labels_among_columns",
    "few_patterns",
    "category_cells",
    "possible_noise",
    "dominant_feature",
    "non_convex",
    "tiny_cluster",
    "noise_excluded",
    "repeated_rows",
    "duplicate_variable",
    "skewed_amounts",
    "range_edge",
    "edge_with_categories",
    "indices_disagree",
    "near_band_edge",
)


def main_notes(subject: Subject) -> list[str]:
    """The few that go with the paragraph. They need none of the slow checks."""
    findings = subject.study.findings_of(subject.chosen, quick=True)
    notes = _on_the_table(subject) + kmeans_notes(subject)
    for code in WEIGHTIEST_FIRST:
        notes += [note_on(subject, finding) for finding in findings if finding.code == code]
    if _is_low_by_dimensions(subject):
        notes.append(subject.sentence_of("finding.many_dimensions"))
    return notes[:MAX_NOTES]


def kmeans_notes(subject: Subject) -> list[str]:
    """On labels that are said to be k-means', if k-means would not have left them so in this space."""
    study = subject.study
    if not study.metric.is_euclidean or study.is_sparse:
        return []
    told = {name for name, maker in subject.makers.items() if ends_in_kmeans(maker.method) and name not in study.makers}
    shares = {
        own.name: nearest_share(study.points, own.partition, study.metric) for own in study.scored if own.name in told
    }
    misfits = {name: share for name, share in shares.items() if share < LEAST_FOR_KMEANS}
    if not misfits:
        return []
    names = [candidate_phrase(name, subject.say) for name in misfits]
    values = list(map(percent, misfits.values()))
    return [subject.sentence_of("finding.not_kmeans", names=at_most(with_values(names, values, subject.say), 5))]


def _is_low_by_dimensions(subject: Subject) -> bool:
    is_low = band(subject.chosen.score()) in ("weak", "none") and not subject.data.kind.has_topics
    is_above = bool(subject.baseline and subject.baseline.is_passed)
    is_wide = subject.study.is_sparse or subject.study.points.shape[1] >= MANY_DIMENSIONS
    return is_low and is_above and is_wide


def _on_the_table(subject: Subject) -> list[str]:
    """What was left out on the way to the scores."""
    table = subject.data
    notes = []
    for candidate in subject.study.candidates:
        if problem := candidate.problem:
            reason = problem.message(subject.say.lang)
            notes.append(subject.sentence_of("finding.unscored", name=subject.called(candidate), reason=reason))
    del notes[1:]  # the table's note has them all
    if lost := int(table.blanks.any(axis=1).sum()):
        notes.append(subject.sentence_of("finding.blank_rows", lost=subject.count(lost)))
    if aside := table.set_aside_unsaid:
        notes.append(subject.sentence_of("finding.set_aside", features=subject.listed(aside)))
    return notes


def note_on(subject: Subject, finding: Finding) -> str:
    say = subject.say
    key = finding.code
    evidence = finding.evidence
    clusters = subject.chosen.partition.clusters
    words: dict[str, Any] = {name: percent(evidence[name]) for name in ("share", "agreement") if name in evidence}
    names = [candidate_phrase(name, say) for name in evidence.get("candidates", [])]
    names += [subject.phrases[clusters.index(label)] for label in evidence.get("clusters", [])]
    values = evidence.get("values") or list(map(subject.count, evidence.get("sizes", [])))
    words["names"] = at_most(with_values(names, values, say) if values else names, 12)
    words["feature"] = subject.name(evidence.get("feature", ""))
    words["features"] = subject.listed(evidence.get("features", []))

    match finding.code:
        case "indices_disagree":
            favoured = evidence["favoured"].items()
            words["favoured"] = [f"{say(f'index.{i}')}: {candidate_phrase(name, say)}" for i, name in favoured]
        case "no_gap" | "no_structure" if subject.data.kind.has_topics:
            key = f"{key}_texts"
        case "duplicate_variable":
            words["pairs"] = [" – ".join(map(subject.name, pair)) for pair in evidence["pairs"]]
        case "dominant_feature" if subject.study.scale != "none":
            key = "dominant_feature_scaled"
        case "non_convex":
            words["candidate"] = candidate_phrase(evidence["candidate"], say)
        case "noise_excluded" if len(subject.study.candidates) == 1:
            key = "noise_raises"
        case "undefined_index":
            key = f"undefined_{evidence['cause']}"
    return subject.sentence_of(f"finding.{key}", **(evidence | words))
