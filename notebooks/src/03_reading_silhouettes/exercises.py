"""Reading silhouettes."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import mean, median

from clusterval.lessons.checking import Case, Exercise


def _lowest(summary: Callable[[list[float]], float], values: Sequence[float], labels: Sequence[int]) -> int:
    pairs = list(zip(values, labels, strict=True))
    return min(sorted(set(labels)), key=lambda cluster: summary([s for s, label in pairs if label == cluster]))


def _means(values: Sequence[float], labels: Sequence[int]) -> list[float]:
    pairs = list(zip(values, labels, strict=True))
    return [mean(s for s, label in pairs if label == cluster) for cluster in sorted(set(labels))]


def _place_of_lowest(values: Sequence[float], labels: Sequence[int]) -> int:
    means = _means(values, labels)
    return means.index(min(means))


_PLACE = (
    "군집의 순번을 돌려주고 있습니다. 라벨은 0이나 1부터 차례로 붙어 있지 않을 수 있습니다.",
    "You return the cluster's place in a list. Labels need not count up from 0 or 1.",
)


def _draw(random: Random) -> Case:
    """Clusters of unequal sizes, in no order, whose lowest mean is no tie."""
    while True:
        labels = random.choices(random.sample(range(10), random.randint(2, 4)), k=random.randint(6, 12))
        values = [random.randint(-6, 10) / 10 for _ in labels]
        means = sorted(_means(values, labels))
        if len(means) > 1 and means[1] - means[0] > 0.01:
            return values, labels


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
            (
                (60 * 0.7 + 30 * 0.4 + 10 * -0.1) / 3,
                ("고객 수가 아니라 군집 수로 나누었습니다.", "You divided by the clusters, not the customers."),
            ),
        ],
        further=(
            "첫째 군집의 s(i)를 모두 더하면 60 × 0.70 = 42입니다. 나머지 두 군집의 합도 구해 보세요.",
            "The first cluster's s(i) add up to 60 × 0.70 = 42. Now find the other two sums.",
        ),
    ),
    2: Exercise(
        answer=partial(_lowest, mean),
        cases=[
            ([0.9, 0.8, -0.1, 0.3, 0.2], [1, 1, 1, 2, 2]),
            ([0.3, 0.6, 0.3, 0.8, 0.3, 0.7], [3, 1, 3, 2, 3, 2]),
            ([0.1, 0.2, 0.7, 0.6], [5, 5, 9, 9]),
            ([0.1, 0.1, -0.5, -0.25, 0.0], [0, 0, 7, 7, 4]),  # a mean below 0, and a lone point
            ([0.1, 0.1, 0.9, 0.3, 0.3], [2, 2, 2, 0, 0]),  # the answer is the label 0
            ([0.8, -0.6, 0.4, 0.4], [6, 6, 2, 2]),  # the best point is in the weakest cluster
        ],
        draw=_draw,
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
            (
                partial(_lowest, lambda values: abs(mean(values))),
                ("음수는 0보다 나쁜 값입니다. 부호를 그대로 두세요.", "Below 0 is worse than 0. Keep the sign."),
            ),
            (partial(_lowest, median), ("중앙값이 아니라 평균을 비교하세요.", "Compare means, not medians.")),
            (
                partial(_lowest, max),
                ("군집마다 가장 좋은 점만 보고 있습니다.", "You look only at each cluster's best point."),
            ),
            (
                lambda values, labels: min(_means(values, labels)),
                ("가장 낮은 평균이 아니라 그 라벨을 돌려주세요.", "That is the lowest mean. Return its label."),
            ),
            (_place_of_lowest, _PLACE),
            (lambda values, labels: _place_of_lowest(values, labels) + 1, _PLACE),
            (
                lambda values, labels: min(labels),
                (
                    "언제나 가장 작은 라벨이 나옵니다. 사전에 `min`을 쓰면 값이 아니라 키를 비교합니다.",
                    "You always get the smallest label. On a dictionary, `min` compares keys, not values.",
                ),
            ),
        ],
        further=(
            "라벨이 `c`인 값은 `[s for s, label in zip(values, labels) if label == c]`입니다. 라벨마다 평균하세요.",
            "The values of label `c` are `[s for s, label in zip(values, labels) if label == c]`. Average each list.",
        ),
    ),
    3: Exercise(
        answer="b",
        further=(
            "0.61은 모의 자료의 범위 안에 있나요? 증거가 없다는 말과 없음을 증명했다는 말도 구별하세요.",
            "Does 0.61 lie inside the simulated range? And keep a lack of evidence apart from a proof of absence.",
        ),
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "구간은 관례입니다. 기준선은 어느 구간에 들어가나요?",
                    "The bands are a convention. Which band does the baseline fall in?",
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
    4: Exercise(
        answer=6 / 32,
        hint=(
            "두 창의 점을 합한 수만큼 동전을 던집니다. 앞면이 0번이거나 1번인 경우는 모두 몇 가지인가요?",
            "Toss a coin for each point in the two windows. In how many ways can you get no heads, or one?",
        ),
        mistakes=[
            (
                11 / 1024,
                (
                    "점이 더 많은 쪽과 비교했습니다. 골짜기가 되려면 양쪽 모두보다 낮아야 합니다.",
                    "You compared with the fuller side. A valley must be lower than both sides.",
                ),
            ),
            (
                15 / 2**14,
                ("양옆을 합치지 말고 더 적은 쪽만 쓰세요.", "Do not pool the sides. Use the emptier one."),
            ),
            (
                5 / 32,
                ("가운데 창에 하나도 없는 경우도 더하세요.", "Add the case of no points at all in the middle."),
            ),
            (
                1 / 32,
                ("가운데 창에 하나만 있는 경우도 더하세요.", "Add the cases of exactly one point in the middle."),
            ),
            (
                5 / 16,
                ("가운데 창의 점도 동전을 던집니다.", "The point in the middle window gets a toss too."),
            ),
            (
                1 / 5,
                ("가운데 창의 비율이 아니라 확률을 구하세요.", "That is the middle's share, not a chance."),
            ),
        ],
        further=(
            "점이 더 적은 쪽의 4개와 가운데의 1개를 합해 동전을 5번 던집니다. 가능한 결과는 $2^5 = 32$가지입니다.",
            "The emptier side's 4 points and the middle's 1 make 5 tosses, which can fall in $2^5 = 32$ ways.",
        ),
    ),
}
