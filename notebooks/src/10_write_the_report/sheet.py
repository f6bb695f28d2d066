"""The pencil sheet: from the teacher's table of scores to sentences, and what those sentences may claim."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from clusterval import Judgement, judge, sweep
from clusterval.lessons.language import t
from clusterval.lessons.own_data import as_text, description
from clusterval.lessons.paper import Blanks, Question
from clusterval.wording.rounding import rounded

from .reading import read


def sheet(data: Any, example: Any, columns: Any, codebook: Any, k: Any, labels: Any, scale: Any) -> Iterator[Any]:
    table = read(data, example, columns, codebook, labels)
    yield description(data or example, table)
    yield from _scores(judge(table, labels, scale=scale) if labels else judge(sweep(table, k=k, scale=scale)))
    yield _methods(own_labels=bool(labels))
    yield t("## 어디까지 주장할 수 있는가", "## What a sentence may claim")
    evidence = t("가진 근거", "Your evidence")
    claims = {
        t("k = 3의 점수가 가장 높음", "k = 3 has the highest score"): t(
            "검토한 후보 중 가장 높았다", "highest among the candidates"
        ),
        t("기준선을 앞섬", "a lead over the baseline"): t(
            "군집이 없는 모의 자료보다 높았다", "above simulated data without clusters"
        ),
        t("사례의 절반씩 200번 뽑아 180번 1위", "first in 180 of 200 random halves of the rows"): t(
            "절반 표본의 90%에서 1위였다", "it led in 90% of half-samples"
        ),
        t("부트스트랩에서 안정적임", "stable under resampling"): t("군집이 재현되었다", "the clusters recurred"),
    }
    yield Blanks(
        t(
            "다른 자료를 분석한 어느 원고가 아래의 근거마다 “세 유형이 존재함이 입증되었다”라고 썼습니다. "
            "근거가 뒷받침하는 만큼으로 고쳐 쓰세요.",
            "From each piece of evidence below, a draft about other data concludes that “three types were proved to "
            "exist”. Write what it does support.",
        ),
        pd.DataFrame({evidence: list(claims), t("쓸 수 있는 말", "You may write"): list(claims.values())}),
        given=[evidence],
    )
    yield Question(
        t(
            "고객을 구매액과 방문 횟수로 나누었더니, 군집 사이에 구매액도 다르고 이듬해의 해지율도 달랐습니다. "
            "어느 차이에 p값을 붙일 수 있나요? 왜 그런가요?",
            "Customers were clustered on spending and visits. The clusters differ in spending, and also in how many "
            "left the next year. Which difference may carry a p-value, and why?",
        ),
        t(
            "해지율입니다. 군집을 만드는 데 쓰지 않았으므로 차이가 없을 수도 있었습니다. 구매액은 달라지도록 나눈 "
            "것이어서, 무리가 없는 자료에서도 차이가 납니다. 해지율의 차이도 이 구분이 쓸모 있다는 근거일 뿐, "
            "서로 다른 유형이라는 근거는 아닙니다.",
            "Leaving. It had no part in making the clusters, so it might not have differed. The clusters were made "
            "to differ in spending, and would do so even in data with no groups. The difference in leaving shows "
            "that the clusters are useful, and not that they are types.",
        ),
    )


def _scores(judged: Judgement) -> Iterator[Any]:
    table = judged.table().dropna(subset="silhouette")
    # The key subtracts the printed scores, which are all that a student has.
    scores = [rounded(score) for score in table["silhouette"]]
    baselines = [None if pd.isna(baseline) else rounded(baseline) for baseline in table["baseline"]]
    pairs = zip(scores, baselines, strict=True)
    columns = {
        t("후보", "Candidate"): [as_text(name) for name in table.index],
        t("가장 작은 군집", "Smallest cluster"): table["smallest"].astype(int).tolist(),
        t("평균 실루엣 계수", "Mean silhouette"): scores,
        t("기준선", "Baseline"): ["–" if baseline is None else baseline for baseline in baselines],
        t("차이", "Lead"): ["–" if baseline is None else score - baseline for score, baseline in pairs],
    }
    yield Blanks(
        t(
            "**기준선**은 군집이 없는 모의 자료의 점수입니다. 후보마다 점수에서 기준선을 빼세요.",
            "The **baseline** is the score of simulated data without clusters. Subtract it from each score.",
        ),
        pd.DataFrame(columns),
        given=list(columns)[:-1],
    )
    yield Question(
        t(
            "이 표를 결과 문단으로 옮기세요. 독자가 결론을 검토할 수 있어야 합니다.",
            "Turn the table into a paragraph of results. A reader must be able to review the conclusion.",
        ),
        t(
            "점수와 기준선을 적고 ‘최적’이라고 쓰지 않았으면 됩니다. 표에 없는 내용까지 갖춘 예: ",
            "Look for the scores and the baseline, and no “optimal”. An example, with more than the table holds: ",
        )
        + as_text(judged.paragraph),
        lines=4,
    )


def _methods(own_labels: bool) -> Question:
    if own_labels:
        last_two = t(
            "라벨이 든 열과 그 라벨을 만든 방법, 기준선을 구한 방법.",
            "the column of labels, and how they were made; how the baseline was simulated.",
        )
    else:
        last_two = t("알고리즘과 그 설정, k의 범위.", "the algorithm and its settings; the range of k.")
    return Question(
        t(
            "같은 파일을 받은 사람이 이 표를 다시 만들려면 방법 문단에 무엇이 있어야 하나요? 다섯 가지를 적으세요.",
            "Someone with your file wants to make this table again. List five things that the methods must say.",
        ),
        t(
            f"사용한 행과 변수(제외한 것 포함), 척도 변환, 거리 척도, {last_two} 소프트웨어와 버전도 적습니다.",
            f"The rows and variables, with what was left out; the scaling; the metric; {last_two} "
            "The software and its version belong there too.",
        ),
    )
