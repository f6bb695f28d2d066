"""The kinds of input. Other code reads a kind's traits, and never compares its name."""

from dataclasses import dataclass

from clusterval.indices.metrics import COSINE, PRECOMPUTED, Metric


@dataclass(frozen=True)
class Kind:
    name: str
    has_variables: bool = False  # its columns mean something one by one, so they can be scaled, named and described
    metric: Metric | None = None  # its default, where the columns do not decide that
    is_matrix: bool = False  # of the distances between its rows
    is_summed: bool = False  # over each case's lines, so values are often skewed, may be negative, and may repeat
    has_topics: bool = False  # which keywords describe; the bands and the centroids' indices were not made for them
    unit: str = "cases"  # this and the next are keys under [name] in the catalogue
    noise: str = "noise"


VARIABLES = Kind("variables", has_variables=True)
LOG = Kind("log", has_variables=True, is_summed=True)
DIMENSIONS = Kind("dimensions", metric=COSINE)  # of an embedding, or whatever only a caller's pipeline reads
DISTANCES = Kind("distances", metric=PRECOMPUTED, is_matrix=True)
TEXTS = Kind("texts", metric=COSINE, has_topics=True, unit="texts", noise="no_topic")
