"""What must be said when the reader's own parameters leave DBSCAN with noise, or with nothing to score."""

import numpy as np

from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

from ..drawing import NOISE


def scorable(candidates: dict[str, np.ndarray], lesson: Lesson) -> dict[str, np.ndarray]:
    found = set(candidates["DBSCAN"])
    if len(found - {NOISE}) < 2:
        lesson.say(
            t("군집이 둘 미만이므로 DBSCAN은 채점할 수 없습니다.", "With fewer than two clusters, it has no score.")
        )
        return {name: labels for name, labels in candidates.items() if name != "DBSCAN"}
    if NOISE in found:
        lesson.say(
            t(
                "DBSCAN의 두 지수는 노이즈를 뺀 점들로만 계산되므로 "
                "다른 후보와 그대로 비교할 수 없습니다. ARI는 노이즈를 한 집단으로 셉니다.",
                "DBSCAN's two indices leave out the noise, so they do not compare directly with the others. "
                "Its ARI counts noise as a group.",
            )
        )
    return candidates
