"""The sentences whose wording depends on the reader's own parameters."""

from typing import Any

from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t
from clusterval.lessons.own_data import as_text, title
from clusterval.study.study import Study


def method(algorithm: str) -> str:
    return {
        "kmeans": t("k-평균으로", "k-means"),
        "ward": t("Ward 연결법으로", "Ward's method"),
        "ward-kmeans": t("Ward 연결법의 결과에서 출발한 k-평균으로", "k-means, started from Ward's clusters"),
        "average": t("평균 연결법으로", "average linkage"),
    }[algorithm]


def on_the_table(dataset: str, study: Study, algorithm: str, lesson: Lesson) -> None:
    rows, columns = study.points.shape
    lesson.say(
        t(
            "{name} 자료({rows}행, 변수 {columns}개)를 표준화해 {method} 군집 k개로 나누었습니다. 화살표는 좋은 "
            "방향이고, 관성은 중심까지 거리의 제곱합입니다.",
            "{name}: {rows} rows of {columns} standardised variables, cut into k clusters by {method}. Arrows show "
            "which way is better. Inertia sums the squared distances to the centroids.",
        ),
        name=as_text(title(dataset)),
        rows=rows,
        columns=columns,
        method=method(algorithm),
    )


def on_the_favourites(dataset: str, study: Study, lesson: Lesson) -> None:
    table = study.table().set_index("k")
    lesson.say(
        t(
            "{name} 자료의 평균 실루엣 계수는 k = {k}에서 {score:으로/로} 가장 높고, 데이비스-볼딘 지수는 "
            "k = {db}에서 가장 낮습니다.",
            "{name}: the mean silhouette is highest at k = {k}, where it is {score}. Davies-Bouldin is lowest at "
            "k = {db}.",
        ),
        name=as_text(title(dataset)),
        k=int(table["silhouette"].idxmax()),
        score=table["silhouette"].max(),
        db=int(table["davies_bouldin"].idxmin()),
    )


def on_the_winner(top: Any, baseline: float, k_min: int, k_max: int, lesson: Lesson) -> None:
    """An answer to each of the review's three questions."""
    lesson.say(
        t(
            "k = {k}의 가장 작은 군집에는 {n}행 가운데 {few}행이 있습니다. {range} "
            "점수는 {score}, 기준선은 {baseline}입니다.",
            "At k = {k}, the smallest cluster holds {few} of the {n} rows. {range} "
            "The score is {score}, and its baseline {baseline}.",
        ),
        k=top.k,
        few=min(top.sizes),
        n=sum(top.sizes),
        range=on_the_range(top.k, k_min, k_max),
        score=top.silhouette.score,
        baseline=baseline,
    )


def on_the_range(k: int, k_min: int, k_max: int) -> str:
    if k == k_max:
        return t(
            f"k = {k}에서 범위가 끝납니다. 더 큰 k도 확인해야 합니다.",
            f"The range ends at k = {k}, so larger values need checking too.",
        )
    if k == 2:
        return t("k = 2는 점수를 매길 수 있는 가장 작은 k입니다.", "No k below 2 can be scored.")
    if k == k_min:
        return t(
            f"k = {k}에서 범위가 시작됩니다. 더 작은 k도 확인해야 합니다.",
            f"The range starts at k = {k}, so smaller values need checking too.",
        )
    return t(f"k = {k}의 양옆은 모두 시도한 범위 안에 있습니다.", f"We tried values on both sides of k = {k}.")
