"""Sentences on what the clusters are like."""

import numpy as np

from clusterval.catalogue import Voice
from clusterval.prose.results import MAX_LISTED, cluster_phrases
from clusterval.study.analysis import Analysis
from clusterval.study.meaning import CrossTable, Profile

NOTABLE_Z = 0.5


def profile_text(analysis: Analysis, profile: Profile, say: Voice) -> str:
    strongest = str(profile.eta_squared.fillna(0).idxmax())
    sentences = [say("meaning.strongest", feature=strongest, eta=profile.eta_squared[strongest])]
    if len(profile.z) == 1:
        sentences = []
    names = cluster_phrases(analysis, say)
    for cluster, name in enumerate(names if len(names) <= MAX_LISTED else []):
        z = profile.z[cluster]
        high, low = (list(side[side >= NOTABLE_Z].nlargest(4).index) for side in (z, -z))
        key = "both" if high and low else "high" if high else "low" if low else "average"
        sentence = say(f"meaning.{key}", cluster=name, high=high, low=low)
        sentences.append(sentence[0].upper() + sentence[1:])
    return " ".join([*sentences, say("meaning.descriptive")])


def categories_text(tables: list[CrossTable], say: Voice) -> str:
    strongest = max(tables, key=lambda table: np.nan_to_num(table.cramers_v))
    key = "meaning.categories" if len(tables) > 1 else "meaning.category"
    return say(key, column=strongest.column, v=strongest.cramers_v)


def truth_text(table: CrossTable, say: Voice) -> str:
    return say("meaning.truth", column=table.column, ari=table.ari, rows=table.counts.to_numpy().sum())
