"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import number, whole

RULES = {"k": whole(2, 10), "rare_share": number(0.02, 0.2)}
TRIED = [{"k": 6, "rare_share": 0.1}, {"k": 10, "rare_share": 0.02}, {"k": 2, "rare_share": 0.2}]
