"""The pencil sheet: four inquiries as numbers, then the teacher's clusters to name and to search for outages."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from clusterval import analyse, silhouette
from clusterval.lessons.language import t
from clusterval.lessons.own_data import as_text, title
from clusterval.lessons.paper import Blanks, Question
from clusterval.wording.rounding import fixed

from . import invented, own_texts, pictures


def sheet(k: int, rare_share: float, dataset: str | None, text: str | None) -> Iterator[Any]:
    data = invented.inquiries(rare_share)
    counts = pd.DataFrame({word: data["text"].str.lower().str.count(word) for word in invented.keywords()})
    yield t(
        "온라인 쇼핑몰의 문의를 묶어 담당 팀에 보내려고 합니다. 한 지역의 배송이 멈추었다는 **배송 장애** 신고는 "
        "바로 처리해야 합니다. 문의는 모두 지어낸 글이고, 주제는 모델이 붙인 라벨입니다.",
        "An online shop wants to group its inquiries and send each group to a team. A report of an **outage**, in "
        "which deliveries to a whole area have stopped, cannot wait. The texts are invented, and their topics "
        "model-labelled.",
    )
    yield from _four(data["text"][invented.FOUR], counts.loc[invented.FOUR])
    yield from _clusters(pd.DataFrame(normalize(counts), columns=counts.columns), data["topic"], k)
    if dataset:
        yield from _own_topics(dataset, text)


def _four(texts: pd.Series, counts: pd.DataFrame) -> Iterator[Any]:
    counts = counts.loc[:, counts.any()].reset_index(drop=True)
    unit, name = normalize(counts), t("문의", "Inquiry")
    table = counts.copy()
    table.insert(0, name, list("ABCD"))
    table[t("길이", "Length")] = np.linalg.norm(counts, axis=1)
    table[t("D까지의 거리", "Distance to D")] = np.linalg.norm(unit - unit[-1], axis=1)
    yield "\n".join(f"- **{letter}.** {text}" for letter, text in zip("ABCD", texts, strict=True))
    yield Blanks(
        t(
            "각 핵심어가 나온 횟수를 세세요. 다른 낱말의 일부여도 셉니다. 행의 길이는 횟수의 제곱합의 제곱근입니다. "
            "각 행을 자기 길이로 나눈 뒤 D까지의 유클리드 거리를 구하세요.",
            "Count each keyword, also where it is part of a longer word. A row's length is the root of the sum of its "
            "squared counts. Divide each row by its length, and find its Euclidean distance to D.",
        ),
        table,
        given=[name],
    )
    yield Question(
        t(
            "D는 배송 장애 신고입니다. 가장 가까운 문의와 용건이 같은가요? 더 좋은 알고리즘이면 둘을 나눌까요?",
            "D reports an outage. Does its nearest inquiry want the same thing? Could a better algorithm part them?",
        ),
        t(
            "B는 질문이고 D는 신고인데 변수로는 같은 점입니다. 변수에서 사라진 차이는 어떤 알고리즘도 되살리지 "
            "못합니다.",
            "B asks a question and D reports trouble, but as features they are one point. No algorithm can recover "
            "a difference that the features have lost.",
        ),
    )


def _clusters(X: pd.DataFrame, topics: pd.Series, k: int) -> Iterator[Any]:
    labels = pd.Series(KMeans(k, n_init=30, random_state=0).fit_predict(X) + 1)
    profile, is_outage = X.groupby(labels).mean(), topics == t("배송 장애", "outage")
    sizes, outages = is_outage.groupby(labels).size(), is_outage.groupby(labels).sum()
    columns = {
        t("군집", "Cluster"): sizes.index,
        t("건수", "Size"): sizes,
        t("배송 장애", "Outages"): outages,
        t("장애의 비율", "Their share"): outages / sizes,
        t("이름", "A name"): ["·".join(means[means > 0].nlargest(2).index) for _, means in profile.iterrows()],
    }
    yield t("## 군집을 읽고 이름 붙이기", "## Reading and naming the clusters")
    yield pictures.profile(profile)
    yield Blanks(
        t(
            f"문의 {len(X)}건을 k-평균으로 나누었습니다. 그림은 군집마다 각 변수의 평균입니다. 군집에서 배송 장애가 "
            "차지하는 비율을 구하고, 가장 진한 낱말로 이름을 붙이세요.",
            f"k-means divided {len(X)} inquiries, and the picture gives each cluster's mean on each feature. Find the "
            "share of each cluster that is outages, and name it from its darkest words.",
        ),
        pd.DataFrame(columns),
        given=list(columns)[:3],
    )
    merged = silhouette(X, topics.mask(is_outage, t("배송", "shipping"))).score
    yield Question(
        t(
            f"주제대로 나누되 배송 장애를 배송 문의에 합치면 평균 실루엣 계수가 {fixed(merged)}, 따로 두면 "
            f"{fixed(silhouette(X, topics).score)}입니다. 고객 센터는 어느 쪽을 써야 할까요? 점수는 왜 다를까요?",
            f"Divided by topic, the inquiries have a mean silhouette of {fixed(merged)} if the outages go in with "
            f"shipping, and {fixed(silhouette(X, topics).score)} if they are kept apart. Which should the help desk "
            "use? Why do the scores differ?",
        ),
        t(
            "따로 두어야 합니다. 같은 낱말을 쓰는 군집이 옆에 생기면 배송 문의의 $b$가 작아져 점수가 내려갑니다. "
            "그러나 장애를 놓치는 비용은 공식에 들어 있지 않습니다.",
            "Keep them apart. A neighbour that uses the same words shrinks the shipping questions' $b$, and so the "
            "score. But the cost of missing an outage is nowhere in the formula.",
        ),
        lines=3,
    )


def _own_topics(dataset: str, text: str | None) -> Iterator[Any]:
    report = analyse(dataset, text=text, yes=True, quick=True)
    table = own_texts.topics(report).iloc[:, :3].reset_index()
    given = list(table)
    table[t("이름", "A name")] = ["·".join(words.split(", ")[:2]) for words in table[given[-1]]]
    yield f"## {as_text(title(dataset))}"
    yield Blanks(
        t(
            "이 파일의 글을 주제로 나누었습니다. 핵심어를 보고 주제마다 이름을 붙이세요.",
            "The texts of this file were divided into topics. Name each from its keywords.",
        ),
        table,
        given=given,
    )
