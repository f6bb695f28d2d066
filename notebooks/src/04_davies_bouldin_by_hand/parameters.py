"""What this lesson's parameters may be."""

from clusterval.lessons.parameters import list_of, number

RULES = {
    "spreads": list_of(number(0.01, 100), 3, 3),
    "payment_account_distance": number(2, 6),  # centroids 4 and 2 from shipping's lie from 2 to 6 apart
}
TRIED = [{"spreads": [0.5, 1, 1.5], "payment_account_distance": 2.5}]
