"""The silhouette by hand."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, median

from clusterval.lessons.checking import Case, Exercise

Points = Sequence[float]


def _s(a: float, b: float) -> float:
    return (b - a) / max(a, b)


def _to(x: float, members: Points) -> float:
    return mean(abs(x - member) for member in members)


def _width(x: float, companions: Points, others: Sequence[Points]) -> float:
    return _s(_to(x, companions), min(_to(x, other) for other in others)) if companions else 0


def _with_b(b: Callable[[float, Sequence[Points]], float]) -> Callable[..., float]:
    """The student's function, right in all but its b."""
    return lambda x, companions, others: _s(_to(x, companions), b(x, others)) if companions else 0


def _to_nearest_member(x: float, members: Points) -> float:
    return min(abs(x - member) for member in members)


def _over_b(x: float, companions: Points, others: Sequence[Points]) -> float:
    b = min(_to(x, other) for other in others)
    return (b - _to(x, companions)) / b if companions else 0


def _by_medians(x: float, companions: Points, others: Sequence[Points]) -> float:
    b = min(median(abs(x - y) for y in other) for other in others)
    return _s(median(abs(x - y) for y in companions), b) if companions else 0


_NEAREST_POINT = (
    "b(i)는 가장 가까운 한 점까지의 거리가 아니라, 그 군집 전체까지의 평균 거리입니다.",
    "b(i) is not the distance to the nearest point, but the mean distance to its whole cluster.",
)
_FARTHEST = (
    "가장 먼 군집을 고른 것 같습니다. b(i)는 평균 거리 가운데 가장 작은 값입니다.",
    "It looks as if you took the farthest cluster. b(i) is the smallest of the mean distances.",
)
_OWN_SIZE = (
    "a(i)를 몇으로 나누었나요? 자기 자신은 세지 않으므로 군집 크기보다 하나 적은 수로 나눕니다.",
    "What did you divide a(i) by? A point is not its own companion, so divide by one less than the size.",
)
_CENTROIDS = (
    "군집의 중심까지 거리를 잰 것 같습니다. 실루엣 계수는 구성원 하나하나까지의 거리를 평균합니다.",
    "It looks as if you measured to a centroid. The silhouette averages the distances to every member.",
)
_ALL_OTHERS = (
    "다른 군집을 모두 합쳐 평균한 것 같습니다. b(i)에는 가장 가까운 군집 하나만 씁니다.",
    "It looks as if you pooled all the other clusters. b(i) uses only the nearest one.",
)
_SIGN = ("분자에서 빼는 순서를 확인하세요.", "Check the order of the subtraction in the numerator.")


def _draw(random: Random) -> Case:
    """Clusters that overlap, with companions that may share a spot. The neighbour is never at a distance of 0."""
    position = random.randint(-5, 10)
    companions = [position + random.randint(-4, 4) for _ in range(random.randint(0, 5))]
    while True:
        others = [random.choices(range(-10, 20), k=random.randint(1, 5)) for _ in range(random.randint(1, 4))]
        everyone = [y for other in others for y in other]
        if position not in [*everyone, *map(mean, others)]:
            return position, companions, others


EXERCISES = {
    1: Exercise(
        answer=_width(4, [1, 6], [[9, 11, 13], [20, 24]]),
        hint=(
            "a(i)부터 구하고, 다른 두 군집까지의 평균 거리를 따로 구해 작은 쪽을 b(i)로 삼으세요.",
            "Find a(i) first. Then find the mean distance to each other cluster, and take the smaller as b(i).",
        ),
        mistakes=[
            (_s(5 / 3, 7), _OWN_SIZE),
            (_s(1 / 3, 7), _CENTROIDS),
            (_s(1 / 2, 7), _CENTROIDS),
            (_s(2.5, 57 / 5), _ALL_OTHERS),
            (_s(7, 2.5), _SIGN),
            (_s(2.5, 5), _NEAREST_POINT),
            (_s(2.5, 18), _FARTHEST),
        ],
        further=(
            "4에서 1과 6까지의 거리는 3과 2이므로 a = 2.5입니다. 이제 9, 11, 13까지의 거리를 평균해 보세요.",
            "From 4 it is 3 to 1 and 2 to 6, so a = 2.5. Now average the distances to 9, 11 and 13.",
        ),
    ),
    2: Exercise(
        answer=_width,
        cases=[
            (4, [1, 6], [[9, 11], [20, 24]]),
            (8, [1, 2, 3], [[9, 12]]),
            (5, [4], [[0, 9]]),
            (3, [], [[7, 8]]),
            (10, [9, 12], [[30, 34, 35], [4, 5], [20, 21]]),  # the nearest cluster is neither first nor last
            (10, [8, 13], [[11, 40], [4, 5]]),  # the nearest point is not in the nearest cluster
            (5, [5, 9], [[12, 13]]),  # a companion on the same spot
        ],
        draw=_draw,
        hint=(
            "네 가지를 확인하세요: 혼자인 점, 차의 절댓값, 가장 가까운 군집, 분모의 max.",
            "Check four things: the lone point, absolute distances, the nearest cluster, and the max in the divisor.",
        ),
        mistakes=[
            (lambda x, c, o: _width(x, [*c, x] if c else c, o), _OWN_SIZE),
            (lambda x, c, o: _width(x, [*c, x], o), _OWN_SIZE),  # and then a lone point needs no rule
            (lambda x, c, o: _width(x, [mean(c)] if c else c, [[mean(other)] for other in o]), _CENTROIDS),
            (lambda x, c, o: _width(x, c, [[y for other in o for y in other]]), _ALL_OTHERS),
            (lambda x, c, o: -_width(x, c, o), _SIGN),
            (_with_b(lambda x, o: min(_to_nearest_member(x, other) for other in o)), _NEAREST_POINT),
            (_with_b(lambda x, o: max(_to(x, other) for other in o)), _FARTHEST),
            (
                _with_b(lambda x, o: _to(x, o[0])),
                (
                    "언제나 첫 번째 군집을 쓰고 있습니다. `others`는 가까운 순서가 아닙니다.",
                    "You always take the first cluster. `others` is not in order of distance.",
                ),
            ),
            (
                _with_b(lambda x, o: _to(x, min(o, key=lambda other: _to_nearest_member(x, other)))),
                (
                    "가장 가까운 점이 속한 군집을 골랐습니다. 이웃 군집은 평균 거리가 가장 작은 군집입니다.",
                    "You take the cluster of the nearest point. The neighbour has the smallest mean distance.",
                ),
            ),
            (
                _with_b(lambda x, o: mean(_to(x, other) for other in o)),
                (
                    "군집별 평균 거리를 다시 평균했습니다. b(i)는 그중 가장 작은 값입니다.",
                    "You average the clusters' mean distances. b(i) is the smallest of them.",
                ),
            ),
            (
                _with_b(lambda x, o: min(abs(x - mean(other)) for other in o)),
                _CENTROIDS,
            ),
            (
                _with_b(lambda x, o: _to(x, min(o, key=lambda other: abs(x - mean(other))))),
                (
                    "중심이 가장 가까운 군집을 골랐습니다. 이웃 군집은 평균 거리가 가장 작은 군집입니다.",
                    "You take the cluster with the nearest centroid. The neighbour has the smallest mean distance.",
                ),
            ),
            (
                _by_medians,
                (
                    "거리의 중앙값을 쓴 것 같습니다. a(i)와 b(i)는 모두 평균입니다.",
                    "It looks as if you took medians of the distances. Both a(i) and b(i) are means.",
                ),
            ),
            (
                lambda x, c, o: _width(x, [y for y in c if y != x], o),
                (
                    "같은 위치에 있는 점을 빼고 있습니다. `companions`에 자기 자신은 없으므로 거리 0도 셉니다.",
                    "You skip a companion on the same spot. The point is not in `companions`, so a 0 counts too.",
                ),
            ),
            (
                _over_b,
                (
                    "언제나 b로 나누고 있습니다. a가 더 클 때는 무엇으로 나누나요?",
                    "You always divide by b. What is the divisor when a is the larger?",
                ),
            ),
            (
                lambda x, c, o: _width(x, c or [x], o),
                (
                    "혼자인 점이 만점을 받고 있습니다. 관례를 다시 보세요.",
                    "A lone point gets full marks. Recall the convention.",
                ),
            ),
        ],
        further=(
            "군집 `other`까지의 평균 거리는 `mean(abs(position - y) for y in other)`입니다. 군집마다 구해 보세요.",
            "The mean distance to a cluster `other` is `mean(abs(position - y) for y in other)`. Find it for each.",
        ),
    ),
    3: Exercise(
        answer="c",
        further=(
            "s(i)의 분모는 양수입니다. 그렇다면 s(i)가 음수일 때 a와 b 중 어느 쪽이 더 큰가요?",
            "The divisor of s(i) is positive. So when s(i) is negative, which of a and b is the larger?",
        ),
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "실루엣 계수는 확률이 아닙니다. 무엇과 무엇을 비교한 값인가요?",
                    "A silhouette is no probability. What two things does it compare?",
                ),
            ),
            (
                "b",
                (
                    "계산에 정답 라벨을 쓴 적이 있나요? 거리만으로 알 수 있는 것을 생각하세요.",
                    "Did the calculation ever use true labels? Think what distances alone can tell.",
                ),
            ),
            (
                "d",
                (
                    "s(i)의 범위를 떠올려 보세요. 또, 점을 지우면 무엇이 달라지나요?",
                    "Recall the range of s(i). And what changes if you delete the point?",
                ),
            ),
        ],
    ),
}
