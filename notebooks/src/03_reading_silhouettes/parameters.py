"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import choice, whole

RULES = {"dataset": choice("penguins", "iris", "wine", "breast_cancer"), "k": whole(2, 10)}
TRIED = [{"dataset": "wine", "k": 4}, {"dataset": "breast_cancer", "k": 10}, {"dataset": "iris", "k": 2}]
