"""What a figure calls the cases and the clusters, where room is short."""

from collections.abc import Callable

from clusterval.errors import InputError
from clusterval.plot.style import Names
from clusterval.study.comparison import Candidate
from clusterval.wording.letters import one_line, shorten
from clusterval.wording.spelling import as_text

MAX_NAMED = 60
NAME_WIDTH = 20  # in Latin letters


def case_names(cases: Names, n_rows: int, own_names: Callable[[], list[str]]) -> list[str]:
    """A name for each row, or none at all. The data's own names are looked up only if they would be drawn."""
    if cases is not None and len(cases) not in (0, n_rows):
        raise InputError("case_names", names=len(cases), rows=n_rows)
    if n_rows > MAX_NAMED:
        return []
    names = own_names() if cases is None else cases
    return [shorten(one_line(name), NAME_WIDTH) for name in names]


def tags_of(candidate: Candidate) -> list[str]:
    """What marks each cluster where there is room for two letters: its label if all are so short, or its number."""
    labels = [as_text(label) for label in candidate.partition.clusters]
    return labels if max(map(len, labels)) <= 2 else [str(number) for number in range(1, len(labels) + 1)]


def with_tags(titles: list[str], candidate: Candidate) -> list[str]:
    """The clusters' titles as a key to their tags. "Cluster 2" is one already."""
    pairs = list(zip(tags_of(candidate), titles, strict=True))
    if all(title.split()[-1:] == [tag] for tag, title in pairs):
        return titles
    return [f"{tag}: {title}" for tag, title in pairs]
