"""Why the suggestion is not the candidate with the highest silhouette."""

from clusterval.errors import at_most
from clusterval.naming import candidate_title
from clusterval.study.comparison import MOST, Candidate
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice
from clusterval.wording.rounding import fixed, percent

MAX_SIZES = 8


def reasons(study: Study, suggested: Candidate | None, say: Voice) -> list[str]:
    """The sentences that say why. There are none if the suggestion has the highest silhouette."""
    highest = max(study.scored, key=Candidate.score)
    if len(study.scored) < 2 or (suggested and round(highest.score() - suggested.score(), 12) == 0):
        return []
    if not study.ranking:
        return [say("why_suggested.unranked", share=percent(study.shared_coverage))]
    lines = []
    first = study.ranking[0]
    if first is not highest and study.by_modularity:
        lines.append(
            say("why_suggested.modularity", **_named(highest), first=_title(first), top=study.modularity[first.name])
        )
    elif first is not highest:
        shared = {"share": percent(study.shared_coverage), "top": study.shared_silhouettes[first.name]}
        lines.append(say("why_suggested.other_rows", **_named(highest), first=_title(first), **shared))
    if not first.is_substantial:
        rule = {"least": first.min_cluster_size, "most": f"{MOST:.0%}"}
        sizes = at_most(sorted(first.sizes, reverse=True), MAX_SIZES)
        lines.append(say("why_suggested.small", **_named(first), sizes=sizes, **rule))
    return lines


def _title(candidate: Candidate) -> str:
    return candidate_title(candidate.name)


def _named(candidate: Candidate) -> dict[str, str]:
    return {"name": _title(candidate), "score": fixed(candidate.score())}
