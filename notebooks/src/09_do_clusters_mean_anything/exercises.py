"""Do the clusters mean anything?"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from clusterval.lessons.checking import Exercise


def _homes(labels: Sequence[int], rare: Sequence[bool]) -> Counter[int]:
    return Counter(label for label, is_rare in zip(labels, rare, strict=True) if is_rare)


def _visibility(labels: Sequence[int], rare: Sequence[bool]) -> float:
    home, count = _homes(labels, rare).most_common(1)[0]
    return count / labels.count(home)


EXERCISES = {
    1: Exercise(
        answer=sqrt(0.4**2 + 0.8**2),
        hint=(
            "각 행을 자기 길이로 나눈 뒤, 차를 제곱해 더하고 제곱근을 구하세요.",
            "Divide each row by its own length. Then square the differences, add them and take the root.",
        ),
        mistakes=[
            (
                sqrt(17),
                (
                    "횟수 그대로 거리를 쟀습니다. 먼저 행의 길이를 맞추세요.",
                    "You measured between the raw counts. Scale the rows first.",
                ),
            ),
            (
                0.8,
                ("마지막 단계가 빠졌습니다. 제곱합은 아직 거리가 아닙니다.", "A sum of squares is not yet a distance."),
            ),
            (
                sqrt(2) * 4 / 7,
                (
                    "횟수의 합으로 나눈 것 같습니다. 행의 길이는 어떻게 구했나요?",
                    "It looks as if you divided by the total count. How is a row's length found?",
                ),
            ),
            (
                1.2,
                (
                    "차의 절댓값을 더하면 맨해튼 거리입니다. 유클리드 거리를 구하세요.",
                    "Adding the absolute differences gives the Manhattan distance. We want the Euclidean.",
                ),
            ),
        ],
    ),
    2: Exercise(
        answer=_visibility,
        cases=[
            ([1, 1, 1, 1, 2, 2], [True, False, False, False, False, False]),
            ([1, 1, 1, 2, 2], [False, False, False, True, True]),
            ([1, 2, 2, 2, 2, 2, 3, 3], [True, True, True, False, False, False, False, False]),
        ],
        hint=(
            "드문 문의가 가장 많이 든 군집을 먼저 찾고, 그 군집 안에서만 세세요.",
            "First find the cluster with the most rare inquiries. Then count inside that cluster only.",
        ),
        mistakes=[
            (
                lambda labels, rare: max(_homes(labels, rare).values()) / sum(rare),
                (
                    "드문 문의 전체의 수로 나누었습니다. 담당자가 읽어야 하는 문의는 몇 건인가요?",
                    "You divided by all the rare inquiries. How many inquiries must that queue's team read?",
                ),
            ),
            (
                lambda labels, rare: sum(rare) / len(rare),
                (
                    "자료 전체에서의 비율입니다. 라벨을 쓰지 않았습니다.",
                    "That is the share in all the data. Use the labels.",
                ),
            ),
            (
                lambda labels, rare: max(n / labels.count(home) for home, n in _homes(labels, rare).items()),
                (
                    "군집은 비율이 아니라 건수로 고르세요.",
                    "Choose the cluster by its count of rare inquiries, not by their share.",
                ),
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
                    "실루엣 계수는 어느 문의가 급한지 알고 있나요? 목적을 다시 읽어 보세요.",
                    "Does the silhouette know which inquiries are urgent? Read the purpose again.",
                ),
            ),
            (
                "b",
                (
                    "k를 계속 늘렸을 때 점수와 주제에 각각 어떤 일이 생겼나요?",
                    "What happened to the score, and to the topics, as k kept rising?",
                ),
            ),
            (
                "c",
                (
                    "그 열두 건을 지우면 무엇을 찾을 수 없게 되나요?",
                    "With those twelve gone, what can no longer be found?",
                ),
            ),
        ],
    ),
}
