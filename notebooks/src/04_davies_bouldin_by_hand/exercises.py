"""The Davies-Bouldin index by hand."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from statistics import mean, pstdev

from clusterval.lessons.checking import Exercise
from clusterval.lessons.language import Words

Points = Sequence[float]
Summary = Callable[[Points], float]


def _spread(members: Points) -> float:
    return mean(abs(x - mean(members)) for x in members)


def _between_points(members: Points) -> float:
    return mean([abs(x - y) for x, y in combinations(members, 2)] or [0])


def _index(
    clusters: Sequence[Points], spread: Summary = _spread, of_ratios: Summary = max, of_clusters: Summary = mean
) -> float:
    """The index, or with other arguments one of the usual mistakes."""
    ratios = [
        [(spread(own) + spread(other)) / abs(mean(own) - mean(other)) for other in clusters if other is not own]
        for own in clusters
    ]
    return of_clusters([of_ratios(row) for row in ratios])


_UPSIDE_DOWN = (
    "분자와 분모가 뒤집힌 것 같습니다. 군집이 멀어질수록 값이 낮아지려면 거리가 어디에 놓여야 할까요?",
    "This looks upside down. Lower is better: where must the distance go, if moving apart is to lower the ratio?",
)
_MISTAKES: list[tuple[Callable[[Sequence[Points]], float], Words]] = [
    (
        partial(_index, of_ratios=mean),
        (
            "비율을 모두 평균한 것 같습니다. 평균하기 전에 군집마다 비율을 하나만 남깁니다. 어느 것일까요?",
            "It looks as if you averaged all the ratios. Each cluster keeps only one before the mean. Which?",
        ),
    ),
    (
        partial(_index, spread=_between_points),
        (
            "퍼짐을 점과 점 사이의 거리로 잰 것 같습니다. 각 점에서 어디까지의 거리를 재야 하나요?",
            "It looks as if you took the spread between points. From each point, where should you measure to?",
        ),
    ),
    (partial(_index, of_ratios=lambda row: 1 / min(row)), _UPSIDE_DOWN),
    (partial(_index, of_ratios=lambda row: 1 / max(row)), _UPSIDE_DOWN),
    (lambda clusters: 1 / _index(clusters), _UPSIDE_DOWN),
    (
        partial(_index, of_ratios=min),
        (
            "군집마다 가장 작은 비율을 고른 것 같습니다. 낮을수록 좋은 값이라면 가장 불리한 이웃은 어느 쪽인가요?",
            "It looks as if you kept each cluster's smallest ratio. If lower is better, which neighbour is the worst?",
        ),
    ),
    (
        partial(_index, of_clusters=max),
        (
            "가장 불리한 한 쌍만 본 것 같습니다. 지수에는 모든 군집이 한 번씩 들어갑니다.",
            "It looks as if you kept only the worst pair of all. Every cluster counts once in the index.",
        ),
    ),
    (
        partial(_index, of_clusters=sum),
        ("합을 구한 뒤 한 단계가 남았습니다.", "You have a sum. One step is left."),
    ),
    (
        partial(_index, spread=pstdev),
        (
            "퍼짐에 표준편차를 쓴 것 같습니다. 여기서는 거리를 제곱하지 않습니다.",
            "It looks as if you used a standard deviation as the spread. Here the distances are not squared.",
        ),
    ),
]
_BY_HAND = [[0, 1, 5], [7, 9], [10, 16]]

EXERCISES = {
    1: Exercise(
        answer=_index(_BY_HAND),
        hint=(
            "중심, 퍼짐, 세 쌍의 비율, 군집별로 가장 큰 비율의 순서로 표를 채워 보세요.",
            "Fill in a table in this order: centroids, spreads, the three ratios, and each cluster's worst ratio.",
        ),
        mistakes=[(mistake(_BY_HAND), hint) for mistake, hint in _MISTAKES],
    ),
    2: Exercise(
        answer=_index,
        cases=[
            ([[1, 2, 3], [8, 9, 12]],),
            ([[0, 2], [4, 5, 6], [-20, -12, -1]],),
            ([[3], [5, 9], [10, 11, 18], [30, 40]],),
        ],
        hint=(
            "거리를 차의 절댓값으로 구했는지, 군집을 자기 자신과 비교하지는 않았는지, 모든 이웃을 살폈는지 확인하세요.",
            "Check that distances have no sign, and that each cluster meets every other cluster but not itself.",
        ),
        mistakes=_MISTAKES,
    ),
    3: Exercise(
        answer="d",
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "지수를 거꾸로 읽었습니다. 군집이 더 퍼지거나 서로 가까워지면 비율은 어느 쪽으로 움직이나요?",
                    "You are reading the index upside down. What happens to a ratio as clusters widen or draw closer?",
                ),
            ),
            (
                "b",
                (
                    "무리가 전혀 없는 여섯 점은 몇 점을 받았나요? 합격선이 있는지 다시 생각해 보세요.",
                    "What did six points with no groups score? Think again about whether there is a pass mark.",
                ),
            ),
            (
                "c",
                (
                    "계산에 정답 라벨을 쓴 적이 있나요? 지수는 무엇을 무엇으로 나눈 값인가요?",
                    "Did the calculation ever use true labels? What does the index divide by what?",
                ),
            ),
        ],
    ),
}
