"""The pencil sheet: inertia by hand and the teacher's table of scores, then the optional indices and stability."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import mean
from typing import Any

import numpy as np
import pandas as pd

from clusterval import calinski_harabasz, sweep
from clusterval.data.table import Table
from clusterval.lessons.language import t
from clusterval.lessons.own_data import description, read_dataset
from clusterval.lessons.paper import Blanks, ForTeacher, Question
from clusterval.wording.rounding import fixed, rounded

from . import pictures, remarks

HOUSES = [1, 2, 3, 8, 9, 10, 19, 20, 21]
CANDIDATES = {
    2: [[1, 2, 3, 8, 9, 10], [19, 20, 21]],
    3: [[1, 2, 3], [8, 9, 10], [19, 20, 21]],
    4: [[1, 2, 3], [8, 9, 10], [19, 20], [21]],
    5: [[1, 2, 3], [8, 9], [10], [19, 20], [21]],
}
RESAMPLES = [[[1, 3], [8, 10], [19, 21]], [[1, 2], [8], [9, 10]], [[1, 2], [19], [21]]]
NEAR_TIE = rounded(0.02)


def sheet(dataset: str, k_min: int, k_max: int, algorithm: str, columns: str | None = None) -> Iterator[Any]:
    data = read_dataset(dataset, columns)
    yield from _by_hand()
    yield t("## 실제 자료의 점수표 읽기", "## Reading the scores of real data")
    yield description(dataset, data)
    yield from _real_data(data, k_min, k_max, algorithm)
    yield from _sums_of_squares()
    yield from _stability()


def _inertia(clusters: Sequence[Sequence[int]]) -> float:
    return float(sum((x - mean(cluster)) ** 2 for cluster in clusters for x in cluster))


def _by_hand() -> Iterator[Any]:
    yield t(
        "길을 따라 선 집 아홉 채를 배달 구역 $k$개로 나눈 네 후보입니다. 각 점에서 자기 군집의 중심(평균)까지의 "
        "거리를 제곱해 모두 더한 값을 **관성** $W$라고 합니다.",
        "Here are four ways to put nine houses on a road into $k$ delivery rounds. The **inertia** $W$ is the sum of "
        "every point's squared distance to its own centroid, the mean of its cluster.",
    )
    yield pictures.splits(HOUSES, CANDIDATES)
    yield Question(
        t(
            "**예측해 보세요.** 눈으로 보면 몇 무리인가요? 관성이 가장 작은 후보도 그것일까요?",
            "**Predict.** How many groups do you see? Will that candidate also have the lowest inertia?",
        ),
        t(
            "세 무리입니다. 그러나 관성은 군집을 쪼갤수록 줄어들어 $k = 5$에서 가장 작습니다.",
            "Three. But inertia falls with every split, so it is lowest at $k = 5$.",
        ),
        lines=1,
    )
    yield Blanks(
        t("후보마다 관성을 구하세요.", "Find the inertia of each candidate."),
        pd.DataFrame({"$k$": list(CANDIDATES), "$W$": list(map(_inertia, CANDIDATES.values()))}),
        given=["$k$"],
    )


def _real_data(data: Table, k_min: int, k_max: int, algorithm: str) -> Iterator[Any]:
    study = sweep(data, k=range(k_min, k_max + 1), algorithm=algorithm, scale="standard")
    scores = study.table().set_index("k")
    # The answers are read from the printed digits, which are all that a student has.
    printed = pd.DataFrame(
        {
            t("실루엣 ↑", "Silhouette ↑"): [rounded(score, 3) for score in scores["silhouette"]],
            t("데이비스-볼딘 ↓", "Davies-Bouldin ↓"): [rounded(score, 3) for score in scores["davies_bouldin"]],
            t("가장 작은 군집", "Smallest cluster"): scores["smallest"],
        }
    )
    s, db, _ = (printed[name] for name in printed)
    by_s, by_db = _ks(s == s.max()), _ks(db == db.min())
    top, rows, table = study[study.best("silhouette") or k_min], len(study.points), printed.reset_index()
    close = (s.max() - s <= NEAR_TIE) & (s.index != top.k)
    yield Blanks(
        t(
            f"이 자료를 표준화해 {remarks.method(algorithm)} 나눈 결과입니다. 화살표는 좋은 방향입니다. "
            "지수마다 가장 좋은 값에 동그라미를 치세요.",
            f"This data was standardised and clustered by {remarks.method(algorithm)}. "
            "The arrows show which way is better. Ring the best value of each index.",
        ),
        table,
        given=table.columns.tolist(),
    )
    yield ForTeacher(
        t(
            f"실루엣 계수는 {by_s}, 데이비스-볼딘 지수는 {by_db}입니다.",
            f"Silhouette: {by_s}. Davies-Bouldin: {by_db}.",
        )
    )
    ties = _ks(close) or t("없음", "none")
    yield Question(
        t(
            "실루엣 계수가 가장 높은 후보를 검토하세요. 몇 행만 떼어 낸 군집이 있나요? 범위의 끝에 있나요? "
            "차이가 0.02 이내인 다른 후보가 있나요?",
            "Review the candidate with the highest silhouette. Has it a cluster of only a few rows? "
            "Is it at an end of the range? Is any other candidate within 0.02 of it?",
        ),
        t(
            f"k = {top.k}의 가장 작은 군집은 {rows}행 중 {min(top.sizes)}행입니다. "
            f"{remarks.on_the_range(top.k, k_min, k_max)} 0.02 이내인 후보: {ties}.",
            f"At k = {top.k}, the smallest cluster holds {min(top.sizes)} of the {rows} rows. "
            f"{remarks.on_the_range(top.k, k_min, k_max)} Within 0.02: {ties}.",
        ),
        lines=3,
    )
    yield Question(
        t(
            "친구가 지수들을 방향만 맞추어 더한 뒤, 합이 가장 큰 것을 '최적의 군집 수'라고 적었습니다. "
            "무엇이 문제인가요?",
            "A friend lines up the directions, adds the indices, and calls the highest sum "
            "'the optimal number of clusters'. What is wrong with that?",
        ),
        t(
            "눈금이 서로 달라 합은 값이 크게 변하는 지수를 따라갈 뿐입니다. 지수가 엇갈리면 군집의 크기와 그림을 "
            "봅니다. '최적' 대신 '후보 가운데 점수가 가장 높은'이라고 쓰고, 고른 이유를 밝힙니다.",
            "The scales differ, so the sum just follows the index that varies most. When indices disagree, look at "
            "sizes and pictures. Write 'highest among the candidates', not 'optimal', and give your reason.",
        ),
    )


def _sums_of_squares() -> Iterator[Any]:
    total, within = _inertia([HOUSES]), [_inertia(clusters) for clusters in CANDIDATES.values()]
    labelings = [np.repeat(range(k), list(map(len, clusters))) for k, clusters in CANDIDATES.items()]
    indices = [calinski_harabasz(HOUSES, labels).score for labels in labelings]
    yield t("## 더 알아보기: 칼린스키-하라바츠 지수와 엘보우 기법", "## Optional: Calinski-Harabasz and the elbow")
    yield Blanks(
        t(
            f"집 아홉 채가 모두 한 군집일 때의 관성은 $T = {total:g}$이고, 나누어서 줄어든 몫이 $B = T - W$입니다. "
            "높을수록 좋은 **칼린스키-하라바츠 지수**까지 표를 채우고, 그 값이 가장 높은 $k$에 동그라미를 치세요.",
            f"As one cluster, the nine houses have an inertia of $T = {total:g}$. Splitting removes $B = T - W$ of it. "
            "Fill in the table, and ring the $k$ with the highest, and so best, **Calinski-Harabasz index**.",
        )
        + "\n\n"
        + r"$$CH = \frac{B / (k - 1)}{W / (n - k)}, \qquad n = 9$$",
        pd.DataFrame({"$k$": list(CANDIDATES), "$W$": within, "$B$": total - np.array(within), "$CH$": indices}),
        given=["$k$"],
    )
    yield Question(
        t(
            "아래에 $k$마다 관성을 찍고 양 끝의 점을 직선으로 이으세요. 그 직선에서 가장 아래로 처진 점이 "
            "**팔꿈치**입니다. 어느 $k$인가요? 곡선이 평평해지는 곳과 같나요?",
            "Plot the inertias below, and join the first to the last with a straight line. The **elbow** is the point "
            "that hangs farthest below it. Which $k$ is that? Is it where the curve goes flat?",
        ),
        t(
            "규칙에 따르면 2이지만 곡선은 3에서 평평해집니다. 깔끔한 자료에서도 팔꿈치는 읽기 나름입니다.",
            "The rule says 2, yet the curve goes flat at 3. Even on clean data the elbow is a matter of opinion.",
        ),
        lines=1,
    )
    yield pictures.graph_paper(total, last=5)
    yield ForTeacher(pictures.elbows([[total, *within]], [2]))


def _stability() -> Iterator[Any]:
    original = set(CANDIDATES[3][1])

    def jaccard(clusters: Sequence[Sequence[int]]) -> Fraction:
        drawn = original & set().union(*clusters)
        return max(Fraction(len(drawn & {*cluster}), len(drawn | {*cluster})) for cluster in clusters)

    overlaps = [jaccard(clusters) for clusters in RESAMPLES]
    listed = [" | ".join(", ".join(map(str, cluster)) for cluster in clusters) for clusters in RESAMPLES]
    heading = t("다시 뽑힌 집과 새 군집", "Houses drawn, in their new clusters")
    yield t("## 더 알아보기: 다시 뽑아도 같은 군집이 나올까", "## Optional: do the clusters come back?")
    yield Blanks(
        t(
            "아홉 채에서 집을 다시 뽑아 셋으로 나눈 가상의 결과입니다. 원래 군집 {8, 9, 10}이 가장 닮은 새 군집과 "
            "겹치는 정도 $J$를 구하세요. $J$는 양쪽 모두에 든 집의 수를 적어도 한쪽에 든 집의 수로 나눈 값입니다. "
            "뽑힌 집만 세고, 한 채도 뽑히지 않았으면 0입니다.",
            "Here are three invented resamples of the nine houses, each split in three. Find the overlap $J$ of the "
            "original cluster {8, 9, 10} with its closest match: the houses in both, over the houses in at least "
            "one. Count only houses that were drawn. If none of its houses was drawn, $J$ is 0.",
        ),
        pd.DataFrame({heading: listed, "$J$": list(map(str, overlaps))}),
        given=[heading],
    )
    average = f"{mean(overlaps)} ≈ {fixed(float(mean(overlaps)))}"
    yield Question(
        t(
            "관례상 $J$의 평균이 0.75 이상이면 안정적이라고 봅니다. 이 군집은 어떤가요? "
            "안정적인 군집은 실제로 있는 무리라고 할 수 있나요?",
            "By convention, a cluster is stable if its mean $J$ is 0.75 or more. Is this one? "
            "And must a stable cluster be a real group?",
        ),
        t(
            f"평균은 {average}이므로 기준에 못 미칩니다. 다만 세 번은 너무 적어서 실제로는 100번쯤 뽑습니다. "
            "안정적이어도 실재한다고 할 수는 없습니다. 같은 간격의 점들도 매번 한가운데쯤에서 잘립니다.",
            f"The mean is {average}, so no, though three samples are too few: in practice we draw about 100. "
            "Stable does not mean real. Evenly spaced points get cut near the middle every time.",
        ),
    )


def _ks(chosen: pd.Series) -> str:
    return ", ".join(f"k = {k}" for k in chosen.index[chosen])
