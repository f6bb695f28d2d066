"""Reading silhouettes."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean

from clusterval.lessons.checking import Exercise


def _lowest(summary: Callable[[list[float]], float], values: Sequence[float], labels: Sequence[int]) -> int:
    pairs = list(zip(values, labels, strict=True))
    return min(sorted(set(labels)), key=lambda cluster: summary([s for s, label in pairs if label == cluster]))


EXERCISES = {
    1: Exercise(
        answer=(60 * 0.7 + 30 * 0.4 + 10 * -0.1) / 100,
        hint=(
            "군집마다 s(i)의 합을 먼저 구하세요. 그 합을 모두 더해 무엇으로 나누어야 할까요?",
            "First find each cluster's sum of s(i). What should the total be divided by?",
        ),
        mistakes=[
            (
                (0.7 + 0.4 - 0.1) / 3,
                (
                    "군집별 평균을 그대로 평균했습니다. 10명인 군집과 60명인 군집의 비중이 같을까요?",
                    "That is the plain mean of the cluster means. Should 10 customers weigh as much as 60?",
                ),
            ),
            (
                (60 * 0.7 + 30 * 0.4 + 10 * 0.1) / 100,
                ("셋째 군집의 부호를 확인하세요.", "Check the sign of the third cluster."),
            ),
            (
                (60 * 0.7 + 30 * 0.4) / 90,
                ("약한 군집의 고객도 평균에 들어갑니다.", "The customers of a weak cluster count too."),
            ),
        ],
    ),
    2: Exercise(
        answer=partial(_lowest, mean),
        cases=[
            ([0.9, 0.8, -0.1, 0.3, 0.2], [1, 1, 1, 2, 2]),
            ([0.3, 0.6, 0.3, 0.8, 0.3, 0.7], [3, 1, 3, 2, 3, 2]),
            ([0.1, 0.2, 0.7, 0.6], [5, 5, 9, 9]),
        ],
        hint=(
            "라벨마다 그 라벨의 값만 모아 평균하세요. 돌려줄 것은 평균이 아니라 라벨입니다.",
            "For each label, collect its values and take their mean. Return the label, not the mean.",
        ),
        mistakes=[
            (
                partial(_lowest, min),
                (
                    "가장 약한 점이 속한 군집을 찾았습니다. 군집 전체를 보세요.",
                    "You found the cluster of the weakest point. Look at the whole cluster.",
                ),
            ),
            (
                partial(_lowest, sum),
                (
                    "합을 비교하면 작은 군집이 불리합니다. 크기를 고려하세요.",
                    "Comparing sums penalises a small cluster. Allow for its size.",
                ),
            ),
            (
                partial(_lowest, lambda values: -mean(values)),
                ("실루엣 계수는 어느 쪽이 좋은 값인가요?", "Which way is better for a silhouette?"),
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
                    "구간은 관례입니다. 군집이 없는 참조 자료는 어느 구간에 들어갔나요?",
                    "The bands are a convention. Which band did the references, with no clusters, fall in?",
                ),
            ),
            (
                "c",
                (
                    "군집이 없는 자료의 점수가 0이던가요? 무엇과 비교해야 할지 생각하세요.",
                    "Does data with no clusters score 0? Think what the score should be compared with.",
                ),
            ),
            (
                "d",
                (
                    "증거를 찾지 못한 것과 없음을 증명한 것은 같은가요? 살펴본 열은 몇 개인가요?",
                    "Is finding no evidence the same as proving absence? How many columns were looked at?",
                ),
            ),
        ],
    ),
}
