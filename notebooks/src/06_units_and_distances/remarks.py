"""What the reader's own columns and scaling do to the clusters."""

import pandas as pd
from sklearn.metrics import adjusted_rand_score

from clusterval.errors import voice
from clusterval.lessons.language import t
from clusterval.lessons.own_data import as_text
from clusterval.study.comparison import Candidate
from clusterval.wording.rounding import percent


def scaling_names() -> dict[str, str]:
    return {
        "standard": t("표준화", "standardised"),
        "robust": t("중앙값과 사분위 범위", "median and IQR"),
        "log": t("로그 후 표준화", "logs, standardised"),
        "none": t("원자료", "raw"),
    }


def on_the_shares(features: pd.DataFrame) -> str:
    share = features.var() / features.var().sum()
    sentence = t(
        "변환하지 않으면 분산이 가장 큰 열({name})이 유클리드 거리 제곱의 {share:을/를} 차지합니다. "
        "{count}개 열이 고르게 나누면 {even}입니다.",
        "Unscaled, the column that varies most, {name}, makes up {share} of the squared Euclidean distances. "
        "An even share among {count} columns would be {even}.",
    )
    name = as_text(str(share.idxmax()))
    return voice(None).format(
        sentence, name=name, share=percent(share.max()), count=len(share), even=percent(1 / len(share))
    )


def on_the_clusters(one: Candidate, other: Candidate) -> str:
    agreement = adjusted_rand_score(one.labels, other.labels)
    if agreement == 1:
        return t("두 척도 변환에서 똑같은 군집이 나옵니다.", "Both scalings give the very same clusters.")
    sentence = t(
        "척도 변환에 따라 군집이 달라집니다. 두 결과 사이의 ARI는 {ari}입니다.",
        "The scaling changes the clusters. The ARI between the two results is {ari}.",
    )
    return voice(None).format(sentence, ari=agreement)
