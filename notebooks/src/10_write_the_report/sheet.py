"""The pencil sheet: from the teacher's table of scores to sentences, and what those sentences may claim."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from clusterval import analyse
from clusterval.errors import voice
from clusterval.lessons.language import t
from clusterval.lessons.paper import Blanks, Question
from clusterval.wording.rounding import fixed

NEAR_TIE = 20  # thousandths


def sheet(**parameters: Any) -> Iterator[Any]:
    yield from _scores(analyse(**parameters, quick=True))
    yield t("## 어디까지 주장할 수 있는가", "## What a sentence may claim")
    evidence = t("가진 근거", "Your evidence")
    claims = {
        t("k = 3의 점수가 가장 높음", "k = 3 has the highest score"): t(
            "검토한 후보 중 가장 높았다", "highest among the candidates"
        ),
        t("비교 자료는 앞서지만 골짜기는 없음", "a lead over the references, but no valley"): t(
            "분리된 집단인지는 판단을 유보한다", "whether the groups are separate is open"
        ),
        t("골짜기를 찾음", "a valley was found"): t("분리된 집단이 있다는 근거이다", "evidence of separate groups"),
        t("부트스트랩에서 안정적임", "stable under resampling"): t("군집이 재현되었다", "the clusters recurred"),
    }
    yield Blanks(
        t(
            "어느 원고가 아래의 근거마다 “세 유형이 존재함이 입증되었다”라고 썼습니다. 근거가 뒷받침하는 만큼으로 "
            "고쳐 쓰세요. 골짜기는 두 무리 사이에 있는, 사례가 드문 구간입니다.",
            "From each piece of evidence below, a draft concludes that “three types were proved to exist”. Write "
            "what it does support. A valley is a region with few cases between two groups.",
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


def _scores(report: Any) -> Iterator[Any]:
    say, rows = voice(None), report.record["rows"]
    table = report.study.table().dropna(subset="silhouette")
    # Whole thousandths, so that the key agrees with a subtraction of the printed scores.
    scores = {int(row.k): round(1000 * float(fixed(row.silhouette, 3))) for row in table.itertuples()}
    highest = max(scores.values())
    behind = {k: highest - score for k, score in scores.items()}
    columns = {
        "k": list(scores),
        t("최소 군집 크기", "Smallest cluster"): table["smallest"].astype(int).tolist(),
        t("평균 실루엣 계수", "Mean silhouette"): [fixed(score / 1000, 3) for score in scores.values()],
        t("1위와의 차이", "Behind the best"): [fixed(lag / 1000, 3) for lag in behind.values()],
        t("0.02 이내인가요?", "Within 0.02?"): [
            t("예", "yes") if lag <= NEAR_TIE else t("아니요", "no") for lag in behind.values()
        ],
    }
    yield Blanks(
        say.format(
            t(
                "{read}행 가운데 {used}행을 군집으로 나누고, 후보마다 점수를 구했습니다. 표를 채우세요. "
                "1위와의 차이가 0.02 이내인 후보는 사실상 동점으로 봅니다.",
                "Of {read} rows, {used} were clustered, and each candidate was scored. Fill in the table. "
                "A candidate within 0.02 of the best is a near tie.",
            ),
            read=rows["read"],
            used=rows["used"],
        ),
        pd.DataFrame(columns),
        given=list(columns)[:3],
    )
    yield Question(
        t(
            "이 표를 결과 문단의 첫 문장으로 옮기세요. 독자가 선택을 검토할 수 있어야 합니다.",
            "Turn the table into the first sentence of the results. A reader must be able to review the choice.",
        ),
        _results(scores),
        lines=3,
    )
    yield Question(
        t(
            "같은 파일을 받은 사람이 이 표를 다시 만들려면 방법 문단에 무엇이 있어야 하나요? 다섯 가지를 적으세요.",
            "Someone with your file wants to make this table again. List five things that the methods must say.",
        ),
        t(
            "사용한 행과 변수(제외한 것 포함), 척도 변환, 거리 척도, 알고리즘과 그 설정, k의 범위. "
            "소프트웨어와 버전도 적습니다.",
            "The rows and variables, with what was left out; the scaling; the metric; the algorithm and its "
            "settings; the range of k. The software and its version belong there too.",
        ),
    )


def _results(scores: dict[int, int]) -> str:
    """A model answer, from the scores in thousandths."""
    highest = max(scores.values())
    every = ", ".join(f"k = {k}: {fixed(score / 1000, 3)}" for k, score in scores.items())
    best = ", ".join(str(k) for k, score in scores.items() if score == highest)
    close = ", ".join(str(k) for k, score in scores.items() if 0 < highest - score <= NEAR_TIE)
    if len(scores) == 1:
        return t(
            f"“후보 하나만 검토하여 평균 실루엣 계수를 구하였다({every}).” 비교한 것이 없으므로 ‘가장 높았다’고도 "
            "쓸 수 없습니다.",
            f"“Only one candidate was examined for its mean silhouette ({every}).” With nothing to compare, even "
            "“highest” would say too much.",
        )
    answer = t(
        f"“평균 실루엣 계수는 검토한 후보 중 k = {best}에서 가장 높았다({every}).” ‘최적’이라고 쓰지 않습니다.",
        f"“Among the candidates, the mean silhouette was highest at k = {best} ({every}).” Not “optimal”.",
    )
    if close:
        answer += t(f" 사실상 동점인 후보(k = {close})도 밝힙니다.", f" Mention the near tie too: k = {close}.")
    return answer
