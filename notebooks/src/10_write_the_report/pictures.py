"""The evidence that goes beside a paragraph."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from clusterval import Judgement, plot
from clusterval.lessons.figures import TYPE
from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color
from clusterval.study.study import Study
from clusterval.wording.rounding import fixed

from ..drawing import dots, splits


def judged_table(judged: Judgement) -> pd.DataFrame:
    """The judgement's table, under headings in the lesson's language. A dash stands for what was not computed."""
    table = judged.table()
    shares = [share if np.isnan(share) else f"{fixed(100 * share, 0)}%" for share in table["first"]]
    columns = {
        t("실루엣 ↑", "silhouette ↑"): table["silhouette"],
        t("기준선", "baseline"): table["baseline"],
        t("1위 비율", "first"): shares,
        t("데이비스-볼딘 ↓", "Davies-Bouldin ↓"): table["davies_bouldin"],
        t("가장 작은 군집", "smallest cluster"): table["smallest"],
    }
    if table["first"].isna().all():  # a lone candidate has no rival
        del columns[t("1위 비율", "first")]
    shown = pd.DataFrame(columns).astype(object).rename_axis(None)
    return shown.where(shown.notna(), "–")


def overview(judged: Judgement) -> Figure:
    """The judgement's figure, enlarged for the course's larger type."""
    figure = judged.figure()
    figure.set_size_inches(8.3, 1.3 * figure.get_figheight())
    for text in figure.findobj(Text):
        text.set_fontsize(TYPE)
    return figure


def tree(study: Study, k: int) -> Axes:
    """A dendrogram low enough to share a slide with a question."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.7))
    plot.dendrogram(study, choose=k, ax=ax)
    ax.set(xticks=[], xlabel="")  # the sizes of the branches are too crowded to read
    return ax


def with_baselines(judgements: Mapping[str, Judgement]) -> Axes:
    """The mean silhouette and its baseline at every k, for each judgement, on one scale."""
    _, panels = pyplot.subplots(1, len(judgements), figsize=(WIDTH + 1, 2.6), sharey=True, squeeze=False)
    for ax, (title, judged) in zip(panels[0], judgements.items(), strict=True):
        table = judged.table()
        ax.plot(table["k"], table["silhouette"], "o-", color=color(0), label=t("점수", "Score"))
        ax.plot(table["k"], table["baseline"], "s:", color=GREY, label=t("기준선", "Baseline"))
        ax.margins(x=0.12)
        ax.set(xticks=table["k"], ylim=(0, 0.5), title=title, xlabel=t("군집 수 k", "Number of clusters k"))
    panels[0, 0].set_ylabel(t("평균 실루엣 계수", "Mean silhouette"))
    panels[0, -1].legend(loc="lower right", frameon=False)
    return panels[0, 0]


def cells(components: np.ndarray, labels: np.ndarray, scores: Mapping[str, float]) -> Axes:
    """The cells on two components, beside the score of those same labels in each space."""
    _, (left, right) = pyplot.subplots(1, 2, figsize=(WIDTH + 1, 2.7))
    dots(left, components[:, :2], labels, 12)
    left.set(xlabel=t("제1주성분", "Component 1"), ylabel=t("제2주성분", "Component 2"))
    left.set_title(t("가상의 세포", "Simulated cells"))
    bars = right.barh(list(scores), list(scores.values()), 0.6, color=PALE, edgecolor=INK)
    right.bar_label(bars, [fixed(score) for score in scores.values()], padding=3)
    right.set(xlim=(0, 1.1), xlabel=t("평균 실루엣 계수", "Mean silhouette"))
    right.set_title(t("같은 라벨, 다른 공간", "Same labels, other spaces"))
    right.invert_yaxis()
    return left


# Only stored notebooks call the rest.


def candidates(houses: Sequence[int], labellings: Mapping[int, Sequence[int]]) -> Axes:
    clusters = {
        k: [list(group) for _, group in pd.Series(houses).groupby(np.array(labels))] for k, labels in labellings.items()
    }
    return splits(houses, clusters)


def score_table(study: Study) -> pd.DataFrame:
    """The study's table, under headings in the lesson's language."""
    headings = {
        "k": "k",
        "silhouette": t("실루엣", "silhouette"),
        "shared_silhouette": t("공통 행의 실루엣", "silhouette on shared rows"),
        "davies_bouldin": t("데이비스-볼딘", "Davies-Bouldin"),
        "calinski_harabasz": t("칼린스키-하라바츠", "Calinski-Harabasz"),
        "smallest": t("최소 군집 크기", "smallest cluster"),
        "coverage": t("배정 비율", "coverage"),
    }
    table = study.table().filter(list(headings)).dropna(axis=1, how="all")
    return table.rename(columns=headings).rename_axis(t("후보", "candidate"))


def outcome_table(outcomes: Mapping[str, Mapping[str, Any]]) -> pd.DataFrame:
    """The record's tests of the variables that were not clustered on."""
    tests = {"anova": t("분산분석", "ANOVA"), "welch": "Welch", "chi2": "χ²"}
    rows = [[tests[test["test"]], test["statistic"], p_value(test["p_holm"])] for test in outcomes.values()]
    headings = [t("검정", "test"), t("통계량", "statistic"), t("Holm 보정 p", "p, after Holm")]
    return pd.DataFrame(rows, list(outcomes), headings)


def p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else fixed(p, 3)


def curves(studies: Mapping[str, Study]) -> Axes:
    """The mean silhouette at every k, for each study, on one scale."""
    _, panels = pyplot.subplots(1, len(studies), figsize=(WIDTH, 2.6), sharey=True, squeeze=False)
    for ax, (title, study) in zip(panels[0], studies.items(), strict=True):
        table = study.table()
        ax.plot(table["k"], table["silhouette"], "o-", color=INK)
        for k, score in zip(table["k"], table["silhouette"], strict=True):
            ax.annotate(fixed(score), (k, score), (0, 7), textcoords="offset points", ha="center", fontsize=9)
        ax.margins(x=0.12)
        ax.set(xticks=table["k"], ylim=(0, 0.6), title=title, xlabel=t("군집 수 k", "Number of clusters k"))
    panels[0, 0].set_ylabel(t("평균 실루엣 계수", "Mean silhouette"))
    return panels[0, 0]
