"""The pencil sheet: read a silhouette plot, set its mean against the baseline, then look for a valley by counting."""

from collections.abc import Iterator
from decimal import Decimal
from math import comb
from typing import Any

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans

from clusterval import band, judge, silhouette
from clusterval.lessons.language import t
from clusterval.lessons.own_data import description, read_dataset
from clusterval.lessons.paper import Blanks, Question
from clusterval.wording.rounding import fixed, rounded

from . import invented, pictures


def sheet(dataset: str, k: int, columns: str | None = None) -> Iterator[Any]:
    data = read_dataset(dataset, columns)
    features = data.features
    X = ((features - features.mean()) / features.std()).to_numpy(float)
    yield description(dataset, data)
    yield t(
        f"이 자료를 표준화한 뒤 k-평균으로 군집 {k}개로 나누었습니다. "
        "아래 **실루엣 도표**는 행마다 $s(i)$를 가로 막대로 그려, 군집별로 긴 것부터 늘어놓은 것입니다.",
        f"This data was standardised and cut into {k} clusters by "
        "k-means. This **silhouette plot** has a bar for each row's $s(i)$, gathered by cluster, longest first.",
    )
    labels = _kmeans(X, k)
    result = silhouette(X, labels)
    yield pictures.blades(result)
    yield from _the_mean(result)
    yield _baseline(judge(X, labels, made_by="kmeans").table().iloc[0])
    yield from _valley()


def _kmeans(points: np.ndarray, k: int) -> np.ndarray:
    """As in the notebook: numbered from 1, largest first."""
    found = KMeans(k, n_init=10, random_state=0).fit_predict(points)
    return np.argsort(np.argsort(-np.bincount(found), kind="stable"))[found] + 1


def _printed_means(result: Any, sizes: list[int]) -> list[Decimal]:
    """The class works from these, so they get as many decimals as it takes to arrive at the true score."""
    for decimals in range(2, 13):
        means = [rounded(mean, decimals) for mean in result.by_cluster]
        if rounded(float(np.dot(sizes, means) / sum(sizes))) == rounded(result.score):
            break
    return means


def _the_mean(result: Any) -> Iterator[Any]:
    sizes = [len(members) for members in result.partition.members()]
    means = _printed_means(result, sizes)
    sums = [size * mean for size, mean in zip(sizes, means, strict=True)]
    table = {
        t("군집", "Cluster"): range(1, len(sizes) + 1),
        t("크기", "Size"): sizes,
        t("$s(i)$의 평균", "Mean of $s(i)$"): means,
        t("크기 × 평균", "Size × mean"): sums,
    }
    yield Blanks(
        t("군집마다 $s(i)$의 합을 구하세요.", "Find each cluster's sum of $s(i)$."),
        pd.DataFrame(table),
        given=list(table)[:-1],
    )
    overall = float(sum(sums) / sum(sizes))
    weakest = ", ".join(str(cluster) for cluster, mean in enumerate(means, 1) if mean == min(means))
    name = pictures.band_names()[band(overall)]
    yield t(
        "Kaufman과 Rousseeuw(1990)의 관례적 구간은 0.71 이상이 강한 군집 구조, 0.51부터 0.70까지가 합리적인 군집 구조, "
        "0.26부터 0.50까지가 약한 구조, 0.25 이하가 뚜렷한 구조 없음입니다.",
        "By the conventional bands of Kaufman and Rousseeuw (1990), a mean of 0.71 or more is strong, 0.51 to 0.70 "
        "reasonable, 0.26 to 0.50 weak, and 0.25 or less no substantial structure.",
    )
    yield Question(
        t(
            "모든 행의 평균을 소수 둘째 자리까지 구하세요. 어느 구간인가요? 가장 약한 군집은 어느 것인가요?",
            "Find the mean over all rows, to two decimals. Which band is it in? Which cluster is the weakest?",
        ),
        f"{sum(sums)} / {sum(sizes)} ≈ {fixed(overall)}: {name}. "
        + t(f"가장 약한 군집: {weakest}.", f"Weakest: {weakest}."),
    )


def _baseline(row: pd.Series) -> Question:
    score, baseline = rounded(row["silhouette"]), rounded(row["baseline"])
    return Question(
        t(
            f"이 자료와 닮았지만 군집은 없는 모의 자료를 똑같이 나누니 점수가 평균 {baseline}입니다. 이것이 "
            "**기준선**입니다. 자료의 점수에서 기준선을 빼세요. 기준선을 앞서면 떨어진 무리가 있다는 뜻인가요?",
            f"Simulated tables like this one, but with no clusters, score {baseline} on average when cut in the same "
            "way. That is the **baseline**. Subtract it from the data's score. Would a lead prove separate groups?",
        ),
        f"{score} − {baseline} = {score - baseline}. "
        + t(
            "앞서더라도 모의 자료와 다르다는 뜻일 뿐입니다. 휘었거나 치우친 무리 하나도 앞설 수 있습니다.",
            "A lead would show only that the data differs from the simulation. One bent or skewed group can lead too.",
        ),
    )


def _valley() -> Iterator[Any]:
    rows = invented.ROWS
    start, end = invented.CENTRES
    step = end - start
    places = (rows - start) @ step / (step @ step)
    first, middle, last = np.histogram(places, pictures.EDGES)[0].tolist()
    yield t("## 더 알아보기: 골짜기 찾기", "## Optional: looking for a valley")
    yield t(
        "이 검사는 이 강의에서 만든 것이며, 교과서에 나오는 표준 검정이 아닙니다.",
        "This test is our own. You will not find it in a textbook.",
    )
    yield t(
        "다른 자료입니다. 행의 절반에서 두 중심 A(1, 2)와 B(5, 4)를 찾았고, 그림은 나머지 절반입니다. "
        "점 $(x, y)$를 직선 AB에 수직으로 내린 **위치**는 다음과 같고, A에서 0, B에서 1입니다.",
        "Here is other data. Half of its rows gave two centres, A (1, 2) and B (5, 4); the picture shows the other "
        "half. Drop a point $(x, y)$ straight onto the line AB. Its **position** there is 0 at A and 1 at B:",
    )
    yield r"$$\frac{4(x - 1) + 2(y - 2)}{4^2 + 2^2}$$"
    yield pictures.projection(rows, start, end)
    picked = [0, 4, 7, 8]
    table = {t("점", "Point"): [f"({x}, {y})" for x, y in rows[picked]], t("위치", "Position"): places[picked]}
    yield Blanks(
        t("네 점의 위치를 구하고, 그림에서 찾아 표시하세요.", "Find these four positions, and mark the points."),
        pd.DataFrame(table),
        given=list(table)[:1],
    )
    yield Question(
        t(
            "점선은 위치 -0.25, 0.25, 0.75, 1.25에서 폭이 같은 세 **창**을 만듭니다. 창마다 점을 세어 보세요.",
            "The dashed lines, at positions -0.25, 0.25, 0.75 and 1.25, make three equal **windows**. "
            "Count the points in each.",
        ),
        t(
            f"{first}, {middle}, {last}. 봉우리, 골짜기, 봉우리입니다.",
            f"{first}, {middle} and {last}: a peak, a valley and a peak.",
        ),
        lines=1,
    )
    tosses = min(first, last) + middle
    ways = [comb(tosses, heads) for heads in range(middle + 1)]
    working = f"({' + '.join(map(str, ways))}) / {2**tosses} ≈ {fixed(sum(ways) / 2**tosses, 3)}"
    yield Question(
        t(
            "가운데 창과, 양옆 중 점이 더 적은 창을 봅니다. 두 창의 점마다 동전을 던져 창을 정한다면, 가운데 창의 "
            "점이 지금만큼 적거나 더 적을 확률은 얼마인가요? 0.05 이하이면 **밀도 골짜기**가 있다고 합니다.",
            "Take the middle window and the emptier side. If a coin decided which of the two each of their points "
            "fell in, what is the chance of so few in the middle, or fewer? At 0.05 or less we speak of a **valley**.",
        ),
        working + t(". 골짜기가 있습니다.", ". There is a valley."),
        lines=3,
    )
    yield Question(
        t(
            "중심을 찾는 데 쓴 행으로 세지 않고 나머지 절반으로 센 이유는 무엇일까요?",
            "Why did we count the other half, and not the rows that gave the centres?",
        ),
        t(
            "직선은 그 행들이 가장 잘 갈라지도록 고른 것이어서 노이즈에서도 골짜기가 생길 수 있습니다. "
            "우연히 생긴 골짜기는 새 행에서는 좀처럼 되풀이되지 않습니다.",
            "The line was chosen to pull those rows apart, so even noise can show a valley on it. "
            "A valley made by chance seldom returns in fresh rows.",
        ),
    )
    yield pictures.triangle(invented.budgets())
    yield Question(
        t(
            "가상의 가구마다 합이 100%인 세 지출 비중을 점으로 찍었습니다. 이 자료는 셋으로 나누면 기준선을 "
            "앞섭니다. 가구에 세 유형이 있다고 써도 될까요? 직선을 몇 개 그어 골짜기를 찾아보세요.",
            "Each dot is an invented household's three shares of spending, which sum to 100%. Cut into three, this "
            "data beats its baseline. May you report three types of household? Try some lines for a valley.",
        ),
        t(
            "안 됩니다. 삼각형을 고르게 채운 자료여서 어느 직선에서나 우연한 요철을 빼면 봉우리가 하나입니다. "
            "모의 자료와 모양이 다를 뿐이므로, 편의상 나눈 세 구역이라고 적습니다.",
            "No. The triangle is evenly filled, so chance bumps aside, every line shows one peak. It differs from "
            "the simulated tables only in shape. Report three convenient segments, not types.",
        ),
    )
