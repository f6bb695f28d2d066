"""The pencil sheet: four parcels in three units, three metrics, Gower's distance, the wines, and the teacher's data."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import cityblock, cosine, euclidean
from sklearn.metrics import adjusted_rand_score

from clusterval import example, silhouette, sweep
from clusterval.lessons.language import t
from clusterval.lessons.own_data import description, read_dataset
from clusterval.lessons.paper import Blanks, ForTeacher, Question
from clusterval.wording.rounding import fixed

from . import invented, pictures, remarks

POINTS = {"P": (3, 4), "Q": (6, 8), "R": (4, 3)}


def sheet(scale: str, metric: str, dataset: str, columns: str | None, k: int) -> Iterator[Any]:
    yield from _parcels()
    yield from _metrics()
    yield from _customers()
    if dataset == "wine" and not columns and k == 3:
        yield from _wines(scale, metric)
    else:
        yield from _own_data(scale, metric, dataset, columns, k)


def _parcels() -> Iterator[Any]:
    in_m = pd.DataFrame({"weight": [1, 1, 5, 5], "length": [0.2, 0.5, 0.2, 0.5]}, index=list("ABCD"))
    in_cm = in_m.assign(length=100 * in_m["length"])
    versions = {"kg, m": in_m, "kg, cm": in_cm, t("z점수", "z-scores"): (in_m - in_m.mean()) / in_m.std()}
    unit = t("단위", "Units")
    rows = [
        [name, *np.linalg.norm(X - X.loc["A"], axis=1)[1:], silhouette(X, [1, 1, 2, 2]).values[0]]
        for name, X in versions.items()
    ]
    yield t(
        "소포 넷의 무게와 길이는 A (1 kg, 0.2 m), B (1 kg, 0.5 m), C (5 kg, 0.2 m), D (5 kg, 0.5 m)입니다. "
        "한 직원은 길이를 m로, 다른 직원은 cm로 적었습니다.",
        "Four parcels weigh and measure A (1 kg, 0.2 m), B (1 kg, 0.5 m), C (5 kg, 0.2 m) and D (5 kg, 0.5 m). "
        "One clerk writes the lengths in metres, and another in centimetres.",
    )
    yield Blanks(
        t(
            r"A에서 다른 소포까지의 유클리드 거리를 구하세요. 이어서 A와 B, C와 D로 묶었을 때 A의 실루엣 계수 "
            r"$s = (b - a)/\max(a, b)$를 구하세요. $a$는 자기 군집, $b$는 상대 군집까지의 평균 거리입니다. "
            "z점수는 평균을 빼고 표본 표준편차로 나눈 값입니다. 표준편차는 무게가 2.309 kg, 길이가 0.1732 m입니다.",
            r"Find the Euclidean distance from A to each other parcel. Then find A's silhouette, "
            r"$s = (b - a)/\max(a, b)$, when A goes with B, and C with D: $a$ is its mean distance to its own "
            "cluster, and $b$ to the other. For z-scores, subtract the mean and divide "
            "by the sample standard deviation, which is 2.309 kg for weight and 0.1732 m for length.",
        ),
        pd.DataFrame(rows, columns=[unit, "A–B", "A–C", "A–D", "$s$"]),
        given=[unit],
    )
    yield Question(
        t(
            "두 직원은 소포를 각각 어떻게 묶을까요? 표준화하면 누가 옳은지 가려지나요?",
            "How will each clerk group the parcels? Does standardising show who is right?",
        ),
        t(
            "m로는 무게로, cm로는 길이로 묶습니다. z점수로는 B와 C가 똑같이 멀어 가려지지 않습니다. 표준화는 모든 "
            "열을 똑같이 보겠다는 선택이고, 무엇이 중요한지는 목적이 정합니다.",
            "By weight in metres, and by length in centimetres. In z-scores B and C are equally far, so no. "
            "Standardising lets every column count equally; the purpose decides what matters.",
        ),
    )
    yield ForTeacher(pictures.parcels({"m": in_m, "cm": in_cm}))


def _metrics() -> Iterator[Any]:
    metrics = {
        t("유클리드", "Euclidean"): euclidean,
        t("맨해튼", "Manhattan"): cityblock,
        t("코사인", "Cosine"): cosine,
    }
    rows = []
    for name, distance in metrics.items():
        far = {point: float(distance(POINTS["P"], POINTS[point])) for point in "QR"}
        rows.append([name, *far.values(), min(far, key=far.__getitem__)])
    headings = [t("거리 척도", "Metric"), "P–Q", "P–R", t("더 가까운 점", "Nearer")]
    yield t("## 거리 척도도 선택이다", "## The metric is a choice too")
    yield Blanks(
        t(
            r"P (3, 4)에서 Q (6, 8)과 R (4, 3)까지의 거리를 구하세요. 맨해튼 거리는 차이의 절댓값의 합이고, 코사인 "
            r"거리는 $1 - (u_1 v_1 + u_2 v_2)/(L_u L_v)$입니다. $L$은 원점에서 그 점까지의 길이입니다.",
            r"Measure from P (3, 4) to Q (6, 8) and to R (4, 3). Manhattan distance adds the absolute differences, "
            r"and cosine distance is $1 - (u_1 v_1 + u_2 v_2)/(L_u L_v)$, where $L$ is a length from the origin.",
        ),
        pd.DataFrame(rows, columns=headings),
        given=headings[:1],
    )


def _customers() -> Iterator[Any]:
    rows = []
    for name, column in invented.customers().items():
        first, second = column.iloc[:2]
        if pd.api.types.is_numeric_dtype(column):
            span = column.max() - column.min()
            rows.append([name, f"{first:g}", f"{second:g}", f"{span:g}", abs(first - second) / span])
        else:
            rows.append([name, first, second, "–", float(first != second)])
    rows.append([t("가워 거리", "Gower's distance"), "", "", "", np.mean([row[-1] for row in rows])])
    headings = [t("변수", "Variable"), t("고객 1", "Customer 1"), t("고객 2", "Customer 2"), t("범위", "Range")]
    yield Blanks(
        t(
            "지어낸 두 고객 사이의 **가워 거리**를 구하세요. 수의 차이는 그 열의 범위로 나누고, 범주는 같으면 0, "
            "다르면 1로 둔 뒤 평균합니다.",
            "Find **Gower's distance** between two invented customers. Divide a difference in numbers by the "
            "column's range. A category gives 0 if it is the same, and 1 if not. Then take the mean.",
        ),
        pd.DataFrame(rows, columns=[*headings, t("차이", "Difference")]),
        given=headings,
    )


def _metric_name(metric: str) -> str:
    korean = {"euclidean": "유클리드", "manhattan": "맨해튼", "cosine": "코사인"}
    return t(korean[metric], metric if metric == "cosine" else metric.capitalize())


def _wines(scale: str, metric: str) -> Iterator[Any]:
    data = example("wine")
    cultivar = data.labels("class")
    other = "standard" if scale == "none" else "none"
    found = {name: sweep(data, k=3, scale=name, metric=metric, progress=False)[3] for name in (scale, other)}
    words = remarks.scaling_names()
    scores = ", ".join(f"{fixed(fit.silhouette.score)} ({words[name]})" for name, fit in found.items())
    agreement = ", ".join(
        f"{fixed(adjusted_rand_score(cultivar, fit.labels))} ({words[name]})" for name, fit in found.items()
    )
    yield t("## 와인과 척도 변환", "## Scaling the wines")
    yield pictures.wines(
        data.features,
        {t("실제 품종", "true cultivars"): cultivar} | {words[name]: fit.labels for name, fit in found.items()},
    )
    yield Question(
        t(
            f"와인 178개의 성분 13가지를 두 가지 척도 변환으로 각각 세 군집으로 나누었습니다. 그림에는 두 성분만 "
            f"보입니다. {_metric_name(metric)} 거리로 구한 평균 실루엣 계수는 차례로 {scores}입니다. "
            "이 두 수로 더 나은 군집을 고를 수 있나요? 그림에서는 어느 쪽이 품종에 가깝나요?",
            f"We put 178 wines in three clusters on 13 measurements, scaled in two ways. The picture shows two of "
            f"the 13. With {_metric_name(metric)} distance the mean silhouettes are {scores}. Can these two numbers "
            "pick the better clusters? In the picture, which are nearer to the cultivars?",
        ),
        t(
            f"서로 다른 공간에서 구한 점수이므로 고를 수 없습니다. 품종과의 일치도(ARI, 같으면 1)는 {agreement}입니다.",
            f"No, they come from different spaces. Agreement with the cultivars (ARI, 1 if the same) is {agreement}.",
        ),
    )


def _own_data(scale: str, metric: str, dataset: str, columns: str | None, k: int) -> Iterator[Any]:
    data = read_dataset(dataset, columns)
    other = "standard" if scale == "none" else "none"
    found = {name: sweep(data, k=k, scale=name, metric=metric, progress=False)[k] for name in (scale, other)}
    words = remarks.scaling_names()
    scores = ", ".join(f"{fixed(fit.silhouette.score)} ({words[name]})" for name, fit in found.items())
    yield t("## 자료와 척도 변환", "## Scaling a table")
    yield description(dataset, data)
    yield pictures.shares(data.features.var() / data.features.var().sum())
    yield Question(
        t(
            f"그림은 변환하기 전에 각 열이 차지하는 몫입니다. 두 가지 척도 변환으로 각각 {k}개 군집을 만들었더니 "
            f"{_metric_name(metric)} 거리로 구한 평균 실루엣 계수가 {scores}입니다. "
            "이 두 수로 더 나은 군집을 고를 수 있나요?",
            f"The picture gives each column's share before scaling. With {k} clusters under two scalings, the mean "
            f"silhouettes by {_metric_name(metric)} distance are {scores}. "
            "Can these two numbers pick the better clusters?",
        ),
        t("서로 다른 공간에서 구한 점수이므로 고를 수 없습니다. ", "No, they come from different spaces. ")
        + remarks.on_the_clusters(*found.values()),
    )
