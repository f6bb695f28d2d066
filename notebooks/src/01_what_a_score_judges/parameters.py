"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import SEED, whole

RULES = {"pupils": whole(12, 90), "seed": SEED}
TRIED = [{"pupils": 21, "seed": 5}, {"pupils": 12, "seed": 2**32 - 1}, {"pupils": 90, "seed": 0}]
