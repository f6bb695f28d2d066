"""The sentences whose wording depends on the reader's own data and k."""

from collections.abc import Sequence
from math import comb
from typing import Any

import numpy as np
import pandas as pd

from clusterval.indices.silhouette import Silhouette
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t
from clusterval.lessons.own_data import as_text, title
from clusterval.wording.letters import shorten
from clusterval.wording.rounding import rounded, told_apart


def data_name(dataset: str) -> str:
    """Short enough for a figure."""
    return shorten(title(dataset), 24)


def on_the_score(dataset: str, result: Silhouette, lesson: Lesson) -> None:
    lesson.say(
        t(
            "{name}, {rows}행, 군집 {k}개: 전체 평균은 {score}입니다.",
            "{name}, {rows} rows in {k} clusters: the overall mean is {score}.",
        ),
        name=as_text(title(dataset)),
        rows=len(result.values),
        k=result.partition.k,
        score=result.score,
    )


def on_the_lead(dataset: str, own: pd.Series, of_noise: pd.Series, lesson: Lesson) -> None:
    """The leads are differences of the printed scores, so that a reader can check them."""
    lead, noise_lead = (float(rounded(row["silhouette"]) - rounded(row["baseline"])) for row in (own, of_noise))
    lesson.say(
        t(
            "점수에서 기준선을 빼면 {name} 자료는 {lead}, 노이즈는 {noise}입니다. 0 안팎이거나 음수이면, "
            "점수가 아무리 높아도 군집의 근거가 되지 못합니다.",
            "Score less baseline: {lead} for {name}, and {noise} for the noise. Near 0 or below, "
            "even a high score is no evidence of clusters.",
        ),
        name=as_text(title(dataset)),
        lead=lead,
        noise=noise_lead,
    )


def verdict_name(verdict: str) -> str:
    korean = {"separated": "분리됨", "inconclusive": "판단 유보", "none": "근거 없음"}
    return t(korean[verdict], verdict)


def on_the_weakest(means: np.ndarray, lesson: Lesson) -> None:
    low, high = told_apart(means.min(), means.max())
    lesson.say(
        t(
            "가장 약한 군집은 {weak}번으로 평균이 {low}이고, 가장 좋은 군집은 {best}번으로 {high}입니다.",
            "The weakest is cluster {weak}, with a mean of {low}. The best is cluster {best}, with {high}.",
        ),
        weak=int(means.argmin()) + 1,
        best=int(means.argmax()) + 1,
        low=low,
        high=high,
    )


def on_the_borders(verdict: str, borders: Sequence[Any], k: int, lesson: Lesson) -> None:
    lesson.say(
        t("k = {k}일 때의 판정: {name}.", "With k = {k}, the verdict is: {name}."), k=k, name=verdict_name(verdict)
    )
    gaps = [_pair(border) for border in borders if border.gap]
    others = [_pair(border) for border in borders if not border.gap]
    if gaps:
        lesson.say(t("골짜기를 찾은 경계: {pairs}.", "Borders with a valley: {pairs}."), pairs=", ".join(gaps))
    if others:
        lesson.say(
            t("골짜기를 찾지 못한 경계: {pairs}.", "Borders with no valley found: {pairs}."), pairs=", ".join(others)
        )
    if 0 < len(borders) < comb(k, 2):
        lesson.say(
            t(
                "나머지 쌍은 검사하지 않았습니다. 경계는 이웃한 군집 사이에만 있습니다.",
                "The other pairs were not tested. Only neighbouring clusters share a border.",
            )
        )
    if verdict == "separated" and not gaps:
        lesson.say(
            t(
                "자료에는 골짜기가 있지만, 이 군집들의 경계에서는 찾지 못했습니다.",
                "The data has a valley, but it was not found on a border of these clusters.",
            )
        )
    untested = sorted(set(range(1, k + 1)).difference(*(border.clusters for border in borders)))
    if untested:
        lesson.say(t("너무 작아 검사하지 못한 군집: {small}.", "Clusters too small to test: {small}."), small=untested)


def _pair(border: Any) -> str:
    return "–".join(map(str, border.clusters))
