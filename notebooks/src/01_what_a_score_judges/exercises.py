"""What a score judges."""

from collections.abc import Callable, Sequence

from clusterval.lessons.checking import Exercise


def _strays(hours: Sequence[float], groups: Sequence[int], size: Callable[[float], float] = abs) -> int:
    def nearest(i: int) -> int:
        return min((j for j in range(len(hours)) if j != i), key=lambda j: size(hours[i] - hours[j]))

    return sum(groups[nearest(i)] != group for i, group in enumerate(groups))


EXERCISES = {
    1: Exercise(
        answer=7 / 3,
        hint=(
            "여섯 쌍을 모두 적고, 같은 모둠인 쌍과 다른 모둠인 쌍의 평균 거리를 따로 구하세요.",
            "List all six pairs. Find the mean distance within groups and between groups separately.",
        ),
        mistakes=[
            (3 / 7, ("어느 평균이 분자인지 확인하세요.", "Check which mean goes on top.")),
            (
                28 / 6,
                (
                    "합끼리 나누었습니다. 두 종류의 쌍은 개수가 다릅니다.",
                    "You divided one sum by the other. The two kinds of pair differ in number.",
                ),
            ),
            (
                4 / 3,
                (
                    "모둠 사이의 거리는 가장 가까운 한 쌍이 아니라, 모둠이 다른 모든 쌍의 평균입니다.",
                    "The distance between groups is the mean over all pairs that cross, not just the closest pair.",
                ),
            ),
            (7 - 3, ("두 평균의 차가 아니라 비를 구하세요.", "We want the ratio of the means, not their difference.")),
        ],
    ),
    2: Exercise(
        answer=_strays,
        cases=[
            ([1, 2, 8, 9], [1, 1, 2, 2]),
            ([1, 2, 7, 9, 10], [1, 1, 1, 2, 2]),
            ([9, 1, 10, 2, 20, 22], [1, 1, 2, 2, 3, 3]),
        ],
        hint=(
            "학생마다 자신을 뺀 가장 가까운 학생을 찾고, 두 사람의 모둠을 비교하세요.",
            "For each pupil, find the nearest other pupil, and compare their groups.",
        ),
        mistakes=[
            (
                lambda hours, groups: 0,
                (
                    "언제나 0이 나옵니다. 가장 가까운 학생으로 자기 자신을 고르지 않았나요?",
                    "You always get 0. Is each pupil being picked as their own nearest classmate?",
                ),
            ),
            (
                lambda hours, groups: len(hours) - _strays(hours, groups),
                (
                    "가장 가까운 학생이 같은 모둠인 경우를 세었습니다.",
                    "You counted the pupils whose nearest classmate is in the same group.",
                ),
            ),
            (
                lambda hours, groups: _strays(hours, groups, size=float),
                ("거리는 음수가 될 수 없습니다.", "A distance cannot be negative."),
            ),
        ],
    ),
    3: Exercise(
        answer="d",
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "맞게 분류했는지 세려면 무엇이 있어야 하나요? 이 자료에 그것이 있나요?",
                    "What would you need in order to count correct answers? Does this data have it?",
                ),
            ),
            (
                "b",
                (
                    "이 점수는 음수도 될 수 있었습니다. 확률도 그런가요?",
                    "This score can be negative. Can a probability?",
                ),
            ),
            (
                "c",
                (
                    "점수의 입력 두 가지를 떠올려 보세요. 그 안에 목적이 들어 있나요?",
                    "Recall the two inputs of a score. Is the purpose among them?",
                ),
            ),
        ],
    ),
}
