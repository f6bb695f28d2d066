"""Every fact that a report states about one candidate of a study."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from clusterval.data.options import as_list
from clusterval.errors import InputError
from clusterval.indices.partition import Partition, as_labels
from clusterval.indices.silhouette import Silhouette
from clusterval.study.candidates import Candidate, substantial_size
from clusterval.study.findings import Finding, findings_for
from clusterval.study.meaning import CrossTable, Profile, category_tables, cross_table, profile_of
from clusterval.study.stability import Stability
from clusterval.study.structure import Structure
from clusterval.study.study import Study


@dataclass(frozen=True, eq=False)
class Analysis:
    study: Study
    chosen: Candidate
    by_user: bool
    quick: bool
    names: list[str]
    truth: pd.Series | None  # for the rows used
    texts: pd.Series | None

    @property
    def silhouette(self) -> Silhouette:
        assert self.chosen.silhouette
        return self.chosen.silhouette

    @property
    def partition(self) -> Partition:
        return self.silhouette.partition

    @property
    def least(self) -> int:
        return substantial_size(len(self.study.points))

    @property
    def structure(self) -> Structure | None:
        return None if self.quick else self.study.structure

    @property
    def stabilities(self) -> dict[str, Stability]:
        """Of the chosen candidate and its near ties."""
        return {} if self.quick else self.study.stability_around(self.chosen)

    @property
    def stability(self) -> Stability | None:
        return self.stabilities.get(self.chosen.name)

    @cached_property
    def findings(self) -> list[Finding]:
        return findings_for(self.study, self.chosen, self.quick)

    @cached_property
    def profile(self) -> Profile | None:
        meaningless = self.study.data.embedded or self.study.metric == "precomputed"
        return None if meaningless else profile_of(self.study.data.features, self.partition)

    @cached_property
    def categories(self) -> list[CrossTable]:
        shown_elsewhere = {*self.study.label_columns, *([] if self.truth is None else [str(self.truth.name)])}
        return category_tables(self.study.data, self.partition, shown_elsewhere)

    @cached_property
    def agreement(self) -> CrossTable | None:
        return None if self.truth is None else cross_table(self.truth, self.partition)


def analysis_of(study: Study, choose: Any, names: Any, truth: Any, text: str | None, quick: bool) -> Analysis:
    chosen, data = study.described(choose), study.data
    titles = as_list(names)
    if names is not None and not len(titles) == len(set(titles) - {""}) == chosen.k:
        raise InputError("names", names=len(set(titles) - {""}), k=chosen.k)

    truth = data.options.get("truth") if truth is None else truth
    if isinstance(truth, str):
        truth = data.labels(truth)
        if truth.name in data.features:
            raise InputError("labels_are_features", column=truth.name, option="truth")
    elif truth is not None:
        truth = data.for_rows_used(as_labels(truth, data.index)).rename(None)
    if truth is not None and truth.isna().all():
        raise InputError("truth_empty")

    text = text or next((entry.column for entry in data.codebook.entries if entry.role == "text"), None)
    texts = pd.Series(data.find(text).text[data.used], name=data.find(text).name) if text else None
    return Analysis(study, chosen, choose is not None, quick, titles, truth, texts)
