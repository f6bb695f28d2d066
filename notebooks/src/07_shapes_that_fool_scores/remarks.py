"""What DBSCAN made of the reader's own shape, and whether that can be scored."""

import numpy as np

from clusterval.errors import voice
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

from ..drawing import NOISE


def what_dbscan_found(labels: np.ndarray, groups: np.ndarray, jitter: float) -> str:
    clustered = labels != NOISE
    clusters = set(labels[clustered])
    counts = t(
        "흔들림 {jitter}에서 DBSCAN은 군집 {k}개를 찾았고, 노이즈 라벨을 받은 점은 {n}개입니다.",
        "With a jitter of {jitter}, DBSCAN finds {k:cluster/clusters} and labels {n:point/points} as noise.",
    )
    sentences = [voice(None).format(counts, jitter=f"{jitter:g}", k=len(clusters), n=int((~clustered).sum()))]
    if any(len(set(groups[labels == cluster])) > 1 for cluster in clusters):
        sentences.append(
            t("사슬이 두 집단을 이어, 둘이 섞인 군집이 생겼습니다.", "A chain joins points of both groups.")
        )
    else:
        sentences.append(t("두 집단이 섞인 군집은 없습니다.", "No cluster mixes the two groups."))
    if any(len(set(labels[clustered & (groups == group)])) > 1 for group in set(groups)):
        sentences.append(t("한 집단이 여러 군집으로 갈라졌습니다.", "A group is split among several clusters."))
    return " ".join(sentences)


def scorable(candidates: dict[str, np.ndarray], lesson: Lesson) -> dict[str, np.ndarray]:
    found = set(candidates["DBSCAN"])
    if len(found - {NOISE}) < 2:
        lesson.say(
            t("군집이 둘 미만이므로 DBSCAN은 채점할 수 없습니다.", "With fewer than two clusters, DBSCAN has no score.")
        )
        return {name: labels for name, labels in candidates.items() if name != "DBSCAN"}
    if NOISE in found:
        lesson.say(
            t(
                "DBSCAN의 실루엣 계수와 DB는 노이즈를 뺀 점들로만 계산되므로 "
                "다른 후보와 그대로 비교할 수 없습니다. ARI는 노이즈를 한 집단으로, DBCV는 0으로 셉니다.",
                "DBSCAN's silhouette and DB leave out the noise, so they do not compare directly with the others. "
                "The ARI counts noise as a group, and DBCV as 0.",
            )
        )
    return candidates
