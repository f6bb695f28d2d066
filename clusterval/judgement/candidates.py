"""The table of the candidates, as numbers and as it is printed."""

import math

import numpy as np
import pandas as pd

from clusterval.indices import INDICES
from clusterval.indices.index import Index
from clusterval.judgement.subject import Subject
from clusterval.naming import candidate_title
from clusterval.settings import Names, as_list
from clusterval.study.comparison import Candidate
from clusterval.wording.catalogue import templates
from clusterval.wording.rounding import digits_for, fixed, percent, whole_percent

Columns = dict[str, list[str]]  # the cells, under each heading's key in the catalogue


def as_frame(subject: Subject, indices: Names = None) -> pd.DataFrame:
    table = subject.study.table([*as_list(indices), *(index.name for index in subject.added_indices)])
    place = table.columns.get_loc("silhouette") + 1
    table.insert(place, "baseline", pd.Series({name: own.mean for name, own in subject.baselines.items()}, dtype=float))
    table.insert(place + 1, "first", pd.Series(subject.study.first, dtype=float))
    return table


def shown_indices(subject: Subject) -> list[Index]:
    """Those beside the silhouette."""
    study = subject.study
    usual = [] if study.data.kind.has_topics else [index for index in INDICES[1:] if index.by_default]
    applying = [index for index in usual if study.metric.has_centroids or not index.needs_coordinates]
    # A sum of squares only compares along a sweep.
    return [index for index in applying if index.higher_is_better is not None or study.method] + subject.added_indices


def columns_of(subject: Subject) -> Columns:
    study = subject.study
    candidates = study.candidates
    columns = {"candidate": [candidate_title(c.name) + (" *" if c is subject.chosen else "") for c in candidates]}
    if any(candidate.name != f"k={candidate.k}" for candidate in candidates):
        columns["k"] = [str(c.k) for c in candidates]
    columns |= _silhouettes(subject)
    for index in shown_indices(subject):
        columns[index.name] = [printed(subject, candidate, index) for candidate in candidates]
    columns["smallest"] = [f"{min(c.sizes):,}" if c.sizes else "–" for c in candidates]
    return columns


def printed(subject: Subject, candidate: Candidate, index: Index) -> str:
    """With its standard error in brackets, if it has one."""
    result = subject.study.result_of(candidate, index.name)
    if not result:
        return "–"
    has_unit = index.higher_is_better is None
    digits = digits_for(subject.chosen.score(index.name) / 10) if has_unit else index.digits
    error = f" ({fixed(result.standard_error, digits)})" if hasattr(result, "standard_error") else ""
    return fixed(result.score, digits) + error


def _silhouettes(subject: Subject) -> Columns:
    """The silhouette, and all that says how far it can be trusted."""
    study = subject.study
    candidates = study.candidates
    columns = {"silhouette": [fixed(c.score()) for c in candidates]}
    if subject.silhouette.interval:
        columns["margin"] = [_margin(c) for c in candidates]
    if baselines := subject.baselines:
        columns["baseline"] = [fixed(baselines[c.name].mean) if c.name in baselines else "–" for c in candidates]
    if study.data.kind.has_topics:
        columns["modularity"] = [fixed(study.modularity.get(c.name, math.nan), 3) for c in candidates]
    if any(candidate.coverage < 1 for candidate in study.scored) and not study.data.kind.has_topics:
        columns["coverage"] = [percent(c.coverage) if c.sizes else "–" for c in candidates]
    if study.rows_differ:
        columns["shared"] = [fixed(study.shared_silhouettes.get(c.name, math.nan)) for c in candidates]
    if first := study.first:
        columns["first"] = [whole_percent(first[c.name]) if c.name in first else "–" for c in candidates]
    return columns


def _margin(candidate: Candidate) -> str:
    if not (candidate.silhouette and candidate.silhouette.interval):
        return "–"
    return "±" + fixed(np.ceil(np.ptp(candidate.silhouette.interval) / 2 * 1e4) / 1e4, 4)  # up, so never to 0


def notes_on(subject: Subject, columns: Columns) -> list[str]:
    """What stands under the table."""
    say = subject.say
    notes = []
    for name in columns:
        if f"note_{name}" in templates(say.lang)["table"]:
            notes.append(say(f"table.note_{name}"))
        if name == "baseline":
            notes += _stand_ins(subject)
    for candidate in subject.study.candidates:
        if problem := candidate.problem:
            notes.append(f"{candidate_title(candidate.name)}: {say(f'error.{problem.code}', **problem.values)}")
    return notes


def _stand_ins(subject: Subject) -> list[str]:
    names = [candidate_title(name) for name, baseline in subject.baselines.items() if baseline.is_stand_in]
    if len(names) == len(subject.baselines):
        return [subject.say("table.stand_in_all")]
    return [subject.say("table.stand_in", names=names)] if names else []
