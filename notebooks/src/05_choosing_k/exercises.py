"""Choosing the number of clusters."""

from collections.abc import Callable, Mapping
from random import Random

from clusterval.lessons.checking import Case, Exercise

Scores = Mapping[int, float]

# The sums of squares of {0, 2}, {6, 8} and {14, 18}.
_BETWEEN, _WITHIN, _ROWS, _K = 228, 12, 6, 3


def _index(between: float, within: float) -> float:
    return (between / (_K - 1)) / (within / (_ROWS - _K))


def _best(scores: Scores, higher_is_better: bool) -> float:
    return max(scores.values()) if higher_is_better else min(scores.values())


def _shortlist(scores: Scores, higher_is_better: bool, margin: float) -> list[int]:
    best = _best(scores, higher_is_better)
    return sorted(k for k, score in scores.items() if abs(score - best) <= margin)


def _keeping(is_close: Callable[[float, float, float], bool]) -> Callable[[Scores, bool, float], list[int]]:
    """The student's function, right in all but its test of a score against the best and the margin."""
    return lambda scores, higher, margin: sorted(
        k for k in scores if is_close(scores[k], _best(scores, higher), margin)
    )


def _strict_when(direction: bool) -> Callable[[Scores, bool, float], list[int]]:
    """With a branch for each direction, of which one has < for <=."""
    strict = _keeping(lambda score, best, margin: abs(score - best) < margin)
    return lambda scores, higher, margin: (strict if higher == direction else _shortlist)(scores, higher, margin)


_BORDER = (
    "차이가 margin과 정확히 같은 후보는 어떻게 되나요?",
    "What happens to a candidate that is exactly the margin behind?",
)
_SIGNED = (
    "한쪽 방향에서는 모든 후보가 통과합니다. 가장 좋은 값과의 차이가 음수로 나오지 않나요?",
    "In one direction, every candidate passes. Does your difference from the best come out negative?",
)
_ORDER = ("후보는 맞습니다. k를 작은 것부터 정렬하세요.", "Those are the right candidates. Sort them by k.")
_DIVISORS = (
    "두 제곱합을 각각 무엇으로 나누었나요? 공식의 두 분모를 다시 보세요.",
    "What did you divide each sum of squares by? Look again at the two divisors in the formula.",
)
_DIRECTION = (
    "지수의 방향을 확인하세요. 가장 좋은 값이 최댓값인지 최솟값인지는 higher_is_better에 달려 있습니다.",
    "Check the direction. Whether the best value is the largest or the smallest depends on higher_is_better.",
)


def _draw(random: Random) -> Case:
    """Scores and margins in eighths, which floats hold exactly."""
    scores = {k: random.randint(-2, 12) / 8 for k in random.sample(range(2, 13), random.randint(2, 7))}
    return scores, random.choice([True, False]), random.randint(0, 6) / 8


EXERCISES = {
    1: Exercise(
        answer=_index(_BETWEEN, _WITHIN),
        tolerance=0.051,
        hint=(
            "군집마다 중심을 구해 W를, 전체 평균을 구해 T를 계산하세요. B는 둘의 차입니다.",
            "Find W from the clusters' centroids, and T from the overall mean. B is their difference.",
        ),
        mistakes=[
            (_BETWEEN / _WITHIN, _DIVISORS),
            ((_BETWEEN / _K) / (_WITHIN / _ROWS), _DIVISORS),
            ((_BETWEEN / (_ROWS - _K)) / (_WITHIN / (_K - 1)), _DIVISORS),
            ((_BETWEEN / (_K - 1)) / (_WITHIN / (_ROWS - 1)), _DIVISORS),
            (
                _index(_BETWEEN + _WITHIN, _WITHIN),
                (
                    "분자에 전체 제곱합을 쓴 것 같습니다. 그중 군집 사이의 몫은 얼마인가요?",
                    "It looks as if the total sum of squares is on top. How much of it lies between clusters?",
                ),
            ),
            (
                _index(_BETWEEN / 2, _WITHIN),
                (
                    "B에서 중심을 한 번씩만 센 것 같습니다. 중심 하나는 점 몇 개를 대신하나요?",
                    "It looks as if each centroid counts only once in B. How many points does it stand for?",
                ),
            ),
            (
                1 / _index(_BETWEEN, _WITHIN),
                (
                    "분수가 뒤집힌 것 같습니다. 이 지수는 높을수록 좋습니다.",
                    "The fraction looks upside down. For this index, higher is better.",
                ),
            ),
        ],
        further=(
            "{0, 2}는 중심이 1이므로 W에 1 + 1 = 2를 보탭니다. T는 전체 평균 8에서 잰 거리의 제곱을 더한 값입니다.",
            "{0, 2} has centroid 1, and adds 1 + 1 = 2 to W. For T, add the squared distances to the overall mean, 8.",
        ),
    ),
    2: Exercise(
        answer=_shortlist,
        cases=[
            ({2: 0.41, 3: 0.52, 4: 0.51, 5: 0.38}, True, 0.02),
            ({2: 0.93, 3: 1.4, 4: 0.9, 5: 1.1}, False, 0.05),
            ({2: 300, 3: 290, 4: 250}, True, 10),  # exactly the margin behind, in each direction
            ({2: 1.5, 3: 0.75, 4: 0.5}, False, 0.25),
            ({6: 0.6, 2: 0.59, 4: 0.3}, True, 0.02),
        ],
        draw=_draw,
        hint=(
            "가장 좋은 값을 먼저 찾으세요. 점수가 아니라 k를 작은 것부터 리스트에 담아 돌려주어야 합니다.",
            "Find the best score first. Return a list of the values of k, not of scores, from small to large.",
        ),
        mistakes=[
            (lambda scores, higher, margin: _shortlist(scores, True, margin), _DIRECTION),
            (lambda scores, higher, margin: _shortlist(scores, False, margin), _DIRECTION),
            (lambda scores, higher, margin: _shortlist(scores, not higher, margin), _DIRECTION),
            (
                lambda scores, higher, margin: _shortlist(scores, higher, 0),
                (
                    "1위만 남았습니다. 근소한 차이로 뒤진 후보도 필요합니다.",
                    "Only the winner is left. The candidates just behind it belong on the list too.",
                ),
            ),
            (_keeping(lambda score, best, margin: abs(score - best) < margin), _BORDER),
            (
                lambda scores, higher, margin: sorted(sorted(scores, key=scores.get, reverse=higher)[:2]),
                (
                    "언제나 가장 좋은 둘을 돌려줍니다. 몇 개가 남을지는 `margin`이 정합니다.",
                    "You always return the best two. How many stay depends on `margin`.",
                ),
            ),
            (_strict_when(True), _BORDER),
            (_strict_when(False), _BORDER),
            (_keeping(lambda score, best, margin: best - score <= margin), _SIGNED),
            (_keeping(lambda score, best, margin: score - best <= margin), _SIGNED),
            (
                _keeping(lambda score, best, margin: 0 < abs(score - best) <= margin),
                ("1위이 빠졌습니다. 차이가 0인 후보도 넣습니다.", "The winner is missing. A difference of 0 counts."),
            ),
            (
                _keeping(lambda score, best, margin: abs(score - best) <= margin * best),
                (
                    "margin은 비율이 아니라 점수의 차이 그 자체입니다.",
                    "The margin is a plain difference of scores, not a share of the best.",
                ),
            ),
            (
                lambda scores, higher, margin: sorted(
                    k for k in scores if abs(scores[k] - _best({k: k for k in scores}, higher)) <= margin
                ),
                (
                    "`max(scores)`는 가장 큰 k입니다. 점수는 `scores.values()`에 있습니다.",
                    "`max(scores)` is the largest k. The scores are in `scores.values()`.",
                ),
            ),
            (lambda scores, higher, margin: [k for k in scores if k in _shortlist(scores, higher, margin)], _ORDER),
            (
                lambda scores, higher, margin: sorted(
                    _shortlist(scores, higher, margin), key=scores.get, reverse=higher
                ),
                _ORDER,
            ),
            (
                lambda scores, higher, margin: sorted(scores[k] for k in _shortlist(scores, higher, margin)),
                ("점수가 아니라 그 점수를 받은 k를 돌려주세요.", "Return the values of k, not their scores."),
            ),
        ],
        further=(
            "높을수록 좋으면 가장 좋은 값은 `max(scores.values())`입니다. 그 값과의 차이를 margin과 비교하세요.",
            "If higher is better, the best is `max(scores.values())`. Compare each distance from it with the margin.",
        ),
    ),
    3: Exercise(
        answer="b",
        further=(
            "실루엣 계수의 1위와 2위는 얼마나 차이 나나요? 마지막 열도 읽어 보세요.",
            "How far apart are the two highest silhouettes? Read the last column too.",
        ),
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "가장 작은 군집의 크기를 보세요. 혼자인 점은 이 지수를 어떻게 바꾸었나요?",
                    "Look at the size of the smallest cluster. What did lone points do to this index?",
                ),
            ),
            (
                "c",
                (
                    "k를 더 늘리면 관성은 어떻게 되나요? 그 규칙은 어디에서 멈추나요?",
                    "What happens to inertia if k grows further? Where would that rule stop?",
                ),
            ),
            (
                "d",
                (
                    "두 지수의 눈금이 같은가요? 한쪽의 0.1이 다른 쪽의 0.1과 같다고 할 근거가 있나요?",
                    "Are the two on one scale? Is there any reason why 0.1 of one should equal 0.1 of the other?",
                ),
            ),
        ],
    ),
    4: Exercise(
        answer=22,
        hint=(
            "군집마다 중심(평균)을 구하고, 점마다 그 중심까지의 거리를 제곱하세요.",
            "Find each cluster's centroid, its mean. Then square each point's distance to it.",
        ),
        mistakes=[
            (10, ("거리를 제곱하지 않고 더했습니다.", "You added the distances without squaring them.")),
            (22 / 5, ("관성은 평균이 아니라 합입니다.", "Inertia is a sum, not a mean.")),
            (14, ("둘째 군집의 몫도 더하세요.", "Add the second cluster's part too.")),
            (25, ("첫 군집의 중심은 가운데 점이 아니라 평균입니다.", "A centroid is the mean, not the middle point.")),
            (119.2, ("전체 평균이 아니라 자기 군집의 중심에서 재세요.", "Measure from each cluster's own centroid.")),
        ],
        further=(
            "{1, 2, 6}의 중심은 3이므로, 중심까지의 거리는 2, 1, 3입니다.",
            "{1, 2, 6} has centroid 3, so its distances are 2, 1 and 3.",
        ),
    ),
    5: Exercise(
        answer="c",
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            ("a", ("군집이 없는 자료에서도 어느 k 하나는 1위를 합니다.", "Some k comes first even with no clusters.")),
            ("b", ("200번 뽑은 것 가운데 새 사례가 있었나요?", "Did any of the 200 halves hold a new case?")),
            ("d", ("80%는 사례의 비율인가요, 뽑은 횟수의 비율인가요?", "Is 80% a share of cases, or of halves?")),
        ],
        further=(
            "절반을 어디에서 뽑았는지, 정답 라벨을 쓴 적이 있는지 생각해 보세요.",
            "Ask where the halves came from, and whether any true labels were used.",
        ),
    ),
}
