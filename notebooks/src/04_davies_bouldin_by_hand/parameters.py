"""What this lesson's parameters may be."""

from random import Random
from typing import Any

from clusterval.lessons.parameters import list_of, number

RULES = {
    "spreads": list_of(number(0.01, 100), 3, 3),
    "payment_account_distance": number(2, 6),  # centroids 4 and 2 from shipping's lie from 2 to 6 apart
}
TRIED = [
    {"spreads": [0.5, 1, 1.5], "payment_account_distance": 2.5},
    {"spreads": [1, 3, 1], "payment_account_distance": 4},  # all three ratios are equal
    {"spreads": [0.1, 0.5, 0.2], "payment_account_distance": 6},  # a tie that floats miss
    {"spreads": [0.01, 0.01, 0.01], "payment_account_distance": 6},
    {"spreads": [100, 0.01, 100], "payment_account_distance": 2},
]


def draw(random: Random) -> dict[str, Any]:
    """Numbers for a blackboard, which often tie."""
    spreads = [random.randint(1, 8) / 2 for _ in range(3)]
    return {"spreads": spreads, "payment_account_distance": random.randint(4, 12) / 2}
