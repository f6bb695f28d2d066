"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import choice

RULES = {"scale": choice("standard", "robust", "log", "none"), "metric": choice("euclidean", "manhattan", "cosine")}
TRIED = [{"scale": "robust", "metric": "manhattan"}, {"scale": "none", "metric": "cosine"}]
