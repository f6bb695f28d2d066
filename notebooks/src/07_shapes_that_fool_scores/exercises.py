"""Shapes that fool scores."""

from collections.abc import Sequence

from clusterval.lessons.checking import Exercise


def _neighbours(points: Sequence[float], eps: float) -> list[int]:
    return [sum(abs(x - y) <= eps for y in points) for x in points]


def _cores(points: Sequence[float], eps: float, min_samples: int) -> int:
    return sum(count >= min_samples for count in _neighbours(points, eps))


_LETTER = ("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes.")

EXERCISES = {
    1: Exercise(
        answer=(4 + 4) / 2.5,
        hint=(
            "군집마다 중심과 퍼짐을 구한 뒤, 퍼짐의 합을 중심 사이 거리로 나누세요.",
            "Find each cluster's centroid and spread, then divide the sum of the spreads by the centroids' distance.",
        ),
        mistakes=[
            (4 / 2.5, ("분자에는 두 군집의 퍼짐이 모두 들어갑니다.", "Both clusters' spreads go in the numerator.")),
            (2.5 / 8, ("분자와 분모가 바뀌지 않았나요?", "Is your ratio upside down?")),
            (
                (8 + 8) / 2.5,
                (
                    "퍼짐은 점 사이가 아니라 중심까지의 거리입니다. 합이 아니라 평균을 구했는지도 확인하세요.",
                    "A spread is measured to the centroid, not between points. Check too that you took means.",
                ),
            ),
            (
                2 * 20**0.5 / 2.5,
                (
                    "거리를 제곱해 평균한 것 같습니다. 여기서 퍼짐은 거리 자체의 평균입니다.",
                    "It looks as if you averaged squares. Our spread is the mean of the distances themselves.",
                ),
            ),
        ],
    ),
    2: Exercise(
        answer=_cores,
        cases=[([1, 2, 3, 4, 9], 1, 3), ([0, 1, 2, 10, 11, 12], 2, 3), ([0, 5, 10], 1, 2), ([0, 1, 5], 1.5, 2)],
        hint=(
            "점마다 거리가 eps 이하인 점을 세고, 그 수를 min_samples와 비교하세요. 거리는 절댓값입니다.",
            "For each point, count those within eps, and compare with min_samples. Distances have no sign.",
        ),
        mistakes=[
            (
                lambda points, eps, least: _cores(points, eps, least + 1),
                (
                    "자기 자신도 세었나요? 개수가 min_samples와 꼭 같은 경우도 확인하세요.",
                    "Did you count the point itself? Check too a count of exactly min_samples.",
                ),
            ),
            (
                lambda points, eps, least: _cores(points, eps - 1e-9, least),
                ("거리가 정확히 eps인 점도 이웃입니다.", "A point exactly eps away is a neighbour too."),
            ),
        ],
    ),
    3: Exercise(
        answer="a",
        hint=_LETTER,
        mistakes=[
            (
                "b",
                (
                    "초승달에서도 두 지수의 판정은 일치했습니다. 두 지수는 독립된 증거인가요?",
                    "The two indices agreed on the moons as well. Are they independent evidence?",
                ),
            ),
            (
                "c",
                (
                    "두 지수를 계산하는 데 필요한 것은 무엇인가요? 그중에 알고리즘이 있나요?",
                    "What do you need to calculate the indices? Is the algorithm on that list?",
                ),
            ),
            (
                "d",
                (
                    "아무렇게나 붙인 라벨도 나쁜 점수를 받습니다. 나쁜 점수만으로 무엇을 알 수 있나요?",
                    "Labels given at random score badly too. What can a poor score alone tell you?",
                ),
            ),
        ],
    ),
    4: Exercise(
        answer="c",
        hint=_LETTER,
        mistakes=[
            (
                "a",
                (
                    "noise의 단위는 무엇인가요? 비율인가요, 길이인가요?",
                    "What is noise measured in? Is it a share or a length?",
                ),
            ),
            (
                "b",
                (
                    "DBSCAN이 입력으로 받는 것은 무엇인가요? 점의 원래 위치를 알 수 있나요?",
                    "What is DBSCAN given? Can it know where a point started?",
                ),
            ),
            (
                "d",
                (
                    "흔들림이 없는 두 원판에서 DBSCAN이 낸 결과를 다시 보세요.",
                    "Look again at what DBSCAN did to the two discs with no jitter.",
                ),
            ),
        ],
    ),
}
