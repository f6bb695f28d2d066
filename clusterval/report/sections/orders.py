"""Post hoc results as orders of the clusters, such as a>b,c."""

from string import ascii_lowercase

from clusterval.results.pairs import Pairs

Tier = list[int]


def chains(higher: Pairs) -> list[list[Tier]]:
    """Significant pairs as chains of tiers, in each of which every cluster is above all of the later tiers."""
    above: dict[tuple[int, ...], Tier] = {}
    for high in sorted({high for high, _ in higher}):
        below = tuple(sorted(low for other, low in higher if other == high))
        above.setdefault(below, []).append(high)
    found: list[list[Tier]] = []
    for below in sorted(above, key=len, reverse=True):
        tiers = [above[below], list(below)]
        if found and found[-1][-1] == sorted([*above[below], *below]):  # the last chain's lowest tier splits in two
            found[-1][-1:] = tiers
        else:
            found.append(tiers)
    return found


def letters(higher: Pairs) -> str:
    """Significant pairs in the customary letters.

    >>> letters(((0, 1), (0, 2))), letters(((2, 0), (2, 1), (1, 0))), letters(((0, 2), (1, 2), (3, 1), (3, 2)))
    ('a>b,c', 'c>b>a', 'd>b,c; a,b>c')
    """
    return "; ".join(">".join(map(_lettered, chain)) for chain in chains(higher))


def _lettered(tier: Tier) -> str:
    return ",".join(ascii_lowercase[cluster] for cluster in tier)
