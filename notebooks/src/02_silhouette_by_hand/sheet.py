"""The pencil sheet: one point worked out, the table for all of them, then two changes."""

from collections.abc import Iterator
from math import dist
from typing import Any

import numpy as np
import pandas as pd

from clusterval import silhouette
from clusterval.lessons.language import t
from clusterval.lessons.paper import Blanks, ForTeacher, Question
from clusterval.wording.rounding import fixed

from . import picks, pictures


def sheet(points: list[Any], labels: list[Any]) -> Iterator[Any]:
    result = silhouette(points, labels)
    lowest = ", ".join(map(picks.place, np.array(points)[np.isclose(result.values, result.values.min())]))
    yield t(
        "집들을 배달 구역, 곧 **군집**으로 묶었습니다. 그림의 수는 집의 위치입니다.",
        "Houses have been grouped into delivery rounds, or **clusters**. The numbers are their positions.",
    )
    if picks.in_plane(points):
        yield t(
            r"두 집 사이의 거리는 직선거리 $\sqrt{(x_1 - x_2)^2 + (y_1 - y_2)^2}$입니다.",
            r"Measure along a straight line: the distance is $\sqrt{(x_1 - x_2)^2 + (y_1 - y_2)^2}$.",
        )
    yield pictures.number_line(points, labels)
    yield Question(
        t(
            "**예측해 보세요.** 자기 군집에 가장 어울리지 않는 점은 어느 것인가요? 이유도 적으세요.",
            "**Predict.** Which point fits its cluster least well, and why?",
        ),
        t(f"실루엣 계수가 가장 낮은 점의 위치: {lowest}", f"The silhouette is lowest at: {lowest}"),
    )
    yield from _one_point(points, labels)

    columns = [t("위치", "Position"), t("군집", "Cluster"), "$a(i)$", "$b(i)$", "$s(i)$"]
    values = [list(map(picks.place, points)), list(map(str, labels)), result.a, result.b, result.values]
    yield Blanks(
        t("모든 점에 대해 소수 둘째 자리까지 구하세요.", "Do the same for every point, to two decimals."),
        pd.DataFrame(dict(zip(columns, values, strict=True))),
        given=columns[:2],
    )
    yield Question(
        t(
            "모든 점의 $s(i)$를 평균해 **평균 실루엣 계수**를 구하세요. 1번의 예측은 맞았나요?",
            "Average $s(i)$ over all the points to get the **mean silhouette**. Was your prediction right?",
        ),
        f"{fixed(result.values.sum())} / {len(points)} ≈ {fixed(result.score)}",
    )
    yield ForTeacher(pictures.silhouettes(points, labels))
    yield from _changes(points, labels)


def _one_point(points: list[Any], labels: list[Any]) -> Iterator[Any]:
    result, i = silhouette(points, labels), picks.not_the_weakest(points, labels)
    yield t("## 한 점에서 모든 점으로", "## From one point to all")
    yield t(
        "$a(i)$는 같은 군집의 **다른** 점까지의 평균 거리입니다. 다른 군집마다 그 군집의 모든 점까지의 평균 거리를 "
        "구하고, 그중 가장 작은 값을 $b(i)$라고 합니다. 혼자인 점과 $a = b = 0$인 점은 $s(i) = 0$입니다.",
        "$a(i)$ is the mean distance to the **other** members of the point's cluster. For each other cluster, take "
        "the mean distance to all its members: the smallest is $b(i)$. A lone point gets $s(i) = 0$, as does one "
        "with $a = b = 0$.",
    )
    yield r"$$s(i) = \frac{b(i) - a(i)}{\max(a(i), b(i))}$$"

    def working(cluster: Any) -> str:
        members = [point for j, point in enumerate(points) if labels[j] == cluster and j != i]
        lengths = [dist(np.ravel(points[i]), np.ravel(member)) for member in members]
        terms = map(fixed if picks.in_plane(points) else picks.place, lengths)
        return f"({' + '.join(terms)}) / {len(lengths)}"

    x, a, b = picks.place(points[i]), fixed(result.a[i]), fixed(result.b[i])
    yield Question(
        t(
            f"위치 {x}에 있는 점(아래 표의 {i + 1}번째 행)의 $a(i)$, $b(i)$, $s(i)$를 식과 함께 구하세요.",
            f"Find $a(i)$, $b(i)$ and $s(i)$ for the point at {x} (row {i + 1} of the table). Show your working.",
        ),
        f"$a$ = {working(labels[i])} = {a}, $b$ = {working(result.neighbor[i])} = {b}, $s$ = {fixed(result.values[i])}",
        lines=3,
    )


def _changes(points: list[Any], labels: list[Any]) -> Iterator[Any]:
    result, mover = silhouette(points, labels), picks.not_the_weakest(points, labels)
    moved = list(labels)
    moved[mover] = result.neighbor[mover]
    after = silhouette(points, moved)
    x, change = picks.place(points[mover]), picks.change(result.values[mover], after.values[mover])
    yield t("## 조금 바꾸어 보면", "## What if")
    yield Question(
        t(
            f"2번의 점(위치 {x})을 $b(i)$를 구할 때 고른 이웃 군집으로 옮깁니다. $s(i)$는 어떻게 되나요?",
            f"Give the point of question 2, at {x}, the label of the cluster that gave its $b(i)$. "
            "What becomes of its $s(i)$?",
        ),
        f"$a$ = {fixed(after.a[mover])}, $b$ = {fixed(after.b[mover])}. "
        + t(f"실루엣 계수는 {change}.", f"The silhouette {change}."),
    )
    yield Question(
        t(
            "혼자인 점에 $a = 0$을 넣어 공식을 그대로 쓰면 어떤 문제가 생기나요?",
            "What would go wrong if we used the formula for a lone point, with $a = 0$?",
        ),
        t(
            "$s = (b - 0)/b = 1$, 곧 만점이 됩니다. 점을 따로 떼어 놓기만 해도 좋은 결과처럼 보입니다.",
            "It would get $s = (b - 0)/b = 1$, full marks, so splitting off points would look like progress.",
        ),
    )
    even = silhouette([1, 2, 3, 4, 5, 6], [1, 1, 1, 2, 2, 2])
    widths, score = ", ".join(map(fixed, even.values)), fixed(even.score)
    yield Question(
        t(
            "똑같은 간격으로 선 집 여섯 채를 {1, 2, 3}과 {4, 5, 6}으로 나눕니다. 평균 실루엣 계수를 예측한 뒤 "
            "계산하세요. 이 값으로 무리가 실제로 있는지 알 수 있나요?",
            "Six evenly spaced houses are cut into {1, 2, 3} and {4, 5, 6}. Predict the mean silhouette, then work "
            "it out. Does it tell you whether groups exist?",
        ),
        t(
            f"차례로 {widths}이고 평균은 {score}입니다. 무리가 없어도 점수는 꽤 높을 수 있습니다.",
            f"The silhouettes are {widths}, with a mean of {score}. Data with no groups can still score well.",
        ),
        lines=4,
    )
