"""Choosing the number of clusters."""

from collections.abc import Mapping

from clusterval.lessons.checking import Exercise

# The sums of squares of {0, 2}, {6, 8} and {14, 18}.
_BETWEEN, _WITHIN, _ROWS, _K = 228, 12, 6, 3


def _index(between: float, within: float) -> float:
    return (between / (_K - 1)) / (within / (_ROWS - _K))


def _shortlist(scores: Mapping[int, float], higher_is_better: bool, margin: float) -> list[int]:
    best = max(scores.values()) if higher_is_better else min(scores.values())
    return sorted(k for k, score in scores.items() if abs(score - best) <= margin)


_DIVISORS = (
    "두 제곱합을 각각 무엇으로 나누었나요? 공식의 두 분모를 다시 보세요.",
    "What did you divide each sum of squares by? Look again at the two divisors in the formula.",
)
_DIRECTION = (
    "지수의 방향을 확인하세요. 가장 좋은 값이 최댓값인지 최솟값인지는 higher_is_better에 달려 있습니다.",
    "Check the direction. Whether the best value is the largest or the smallest depends on higher_is_better.",
)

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
    ),
    2: Exercise(
        answer=_shortlist,
        cases=[
            ({2: 0.41, 3: 0.52, 4: 0.51, 5: 0.38}, True, 0.02),
            ({2: 0.93, 3: 1.4, 4: 0.9, 5: 1.1}, False, 0.05),
            ({2: 300, 3: 290, 4: 250}, True, 10),
            ({6: 0.6, 2: 0.59, 4: 0.3}, True, 0.02),
        ],
        hint=(
            "가장 좋은 값을 먼저 찾으세요. 점수가 아니라 k를 작은 것부터 리스트에 담아 돌려주어야 합니다.",
            "Find the best score first. Return a list of the values of k, not of scores, from small to large.",
        ),
        mistakes=[
            (lambda scores, higher, margin: _shortlist(scores, True, margin), _DIRECTION),
            (lambda scores, higher, margin: _shortlist(scores, not higher, margin), _DIRECTION),
            (
                lambda scores, higher, margin: _shortlist(scores, higher, 0),
                (
                    "1등만 남았습니다. 근소한 차이로 뒤진 후보도 필요합니다.",
                    "Only the winner is left. The candidates just behind it belong on the list too.",
                ),
            ),
            (
                lambda scores, higher, margin: _shortlist(scores, higher, margin - 1e-9),
                (
                    "차이가 margin과 정확히 같은 후보는 어떻게 되나요?",
                    "What happens to a candidate that is exactly the margin behind?",
                ),
            ),
        ],
    ),
    3: Exercise(
        answer="b",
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
}
