"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import choice, number

RULES = {"eps": number(0.05, 3), "noise_policy": choice("exclude", "keep")}
TRIED = [
    {"eps": 2.5, "noise_policy": "keep"},
    {"eps": 0.13, "noise_policy": "exclude"},
    {"eps": 0.5, "noise_policy": "keep"},
]
