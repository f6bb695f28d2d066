"""Headings that suggest a column of cluster labels."""

import re

OF_SPSS = re.compile(r"qcl_\d+|clu\d+_\d+|tsc_\d+", re.I)
_CLUSTER_WORD = re.compile(r"(?<![a-z])(clust(er|ers|ering)?|k.?means|h?dbscan)(?![a-z])|군집|클러스터")
_LABEL_WORD = re.compile(r"(?<![a-z])(labels?|segment|target)(?![a-z])|^(km?|ward|gmm)[_=]?\d+$|라벨|레이블|세그먼트")


def is_headed_like_labels(heading: str) -> bool:
    """A hint to ask about, and no more: "label", "segment" and "k4" can be anything."""
    return speaks_of_clusters(heading) or bool(_LABEL_WORD.search(spaced(heading)))


def speaks_of_clusters(heading: str) -> bool:
    return bool(OF_SPSS.fullmatch(heading) or _CLUSTER_WORD.search(spaced(heading)))


def spaced(heading: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()
