"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import choice, number

from .invented import SHAPES

RULES = {"shape": choice(*SHAPES), "noise": number(0, 0.3)}
TRIED = [{"shape": "rings", "noise": 0.1}, {"shape": "rings", "noise": 0}, {"shape": "unequal", "noise": 0.3}]
