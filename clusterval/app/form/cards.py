"""What each cluster's card shows: its size and silhouette, and its profile or its words."""

from typing import Any

import numpy as np

from clusterval.app.form.words import FormVoice
from clusterval.plot.linked.data import tags_of
from clusterval.settings import Settings
from clusterval.study.comparison import Candidate
from clusterval.study.profile import RARE, Categories, Numbers
from clusterval.study.study import Study
from clusterval.texts.description import topics_of
from clusterval.texts.study import TextStudy
from clusterval.wording.masking import masked_for_print
from clusterval.wording.rounding import digits_for, fixed, percent

MAX_PROFILED = 12  # variables
MAX_EXAMPLES = 4
OUTLINE = 40  # points along a cluster's part of the silhouette plot

Card = dict[str, Any]


def cards_of(study: Study, chosen: Candidate, settings: Settings, say: FormVoice) -> list[Card]:
    cards = _sizes(study, chosen)
    details: list[Card] = [{}] * chosen.k
    if isinstance(study, TextStudy):
        details = _topics(study, chosen, settings)
    elif study.has_variables:
        details = _profiles(study, chosen, say)
    return [card | own for card, own in zip(cards, details, strict=True)]


def _sizes(study: Study, chosen: Candidate) -> list[Card]:
    silhouette = chosen.result("silhouette")
    tags = tags_of(chosen)
    labels = study.given_names(chosen) or list(map(str, chosen.partition.clusters))
    cards = []
    for place, rows in enumerate(chosen.partition.members()):
        outline = np.nanquantile(silhouette.values[rows], np.linspace(1, 0, OUTLINE))
        card = {
            "tag": tags[place],
            "label": "" if labels[place] == tags[place] else labels[place],  # what the file calls it
            "size": len(rows),
            "share": percent(len(rows) / study.data.rows_used),
            "silhouette": fixed(silhouette.by_cluster.iloc[place]),
            "outline": np.nan_to_num(outline).round(3).tolist(),
        }
        cards.append(card)
    return cards


def _topics(study: TextStudy, chosen: Candidate, settings: Settings) -> list[Card]:
    cards = []
    for topic in topics_of(study, chosen, settings.strike, settings.restore):
        words = {"keywords": topic.keywords, "other_words": topic.other_words, "withheld": topic.withheld}
        examples = [masked_for_print(study.corpus.texts[text]) for text in topic.examples[:MAX_EXAMPLES]]
        cards.append(words | {"examples": examples, "is_flood": topic.is_flood, "has_list": topic.has_list})
    return cards


def _profiles(study: Study, chosen: Candidate, say: FormVoice) -> list[Card]:
    profile = study.profile(chosen)
    names = study.data.variable_names(say)
    strongest = sorted(profile, key=_strength, reverse=True)[:MAX_PROFILED]
    shown = [variable for variable in profile if variable in strongest]
    return [
        {"profile": [{"names": names[variable.name]} | _trait(variable, cluster, say) for variable in shown]}
        for cluster in range(chosen.k)
    ]


def _strength(variable: Numbers | Categories) -> float:
    return np.nan_to_num(variable.eta_squared if isinstance(variable, Numbers) else variable.v**2)


def _trait(variable: Numbers | Categories, cluster: int, say: FormVoice) -> dict[str, Any]:
    if isinstance(variable, Numbers):
        centres = variable.median if variable.is_skewed else variable.mean  # as the report gives them
        value = fixed(centres[cluster + 1], digits_for(max(abs(variable.mean[0]), variable.sd[0])))
        return {"value": value, "z": np.nan_to_num(variable.z[cluster])}
    commonest = variable.counts[:, cluster].argmax()
    level = say("name.other") if variable.levels[commonest] == RARE else variable.levels[commonest]
    return {"level": str(level), "value": percent(variable.shares[commonest, cluster + 1])}
