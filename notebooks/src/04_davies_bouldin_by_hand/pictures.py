"""Clusters as circles: a centroid, with the spread as the radius."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from clusterval import davies_bouldin, davies_bouldin_from_summary, silhouette
from clusterval.lessons.language import t
from clusterval.plot.style import GREY, INK, PALE, WIDTH, color, marker
from clusterval.wording.rounding import fixed

Numbers = Sequence[float]
_ON_WHITE = {"facecolor": "white", "edgecolor": "none", "pad": 1}


def centroids(distance: float) -> np.ndarray:
    """Shipping, payment 4 from it, and account 2 from shipping and `distance` from payment."""
    x = (4**2 + 2**2 - distance**2) / (2 * 4)  # the law of cosines
    return np.array([[0, 0], [4, 0], [x, np.sqrt(max(0, 2**2 - x**2))]])


def spread(members: np.ndarray) -> Axes:
    """The distances that the spread averages, beside those that it does not."""
    centre = members.mean(axis=0)
    _, (right, wrong) = pyplot.subplots(1, 2, figsize=(WIDTH, 2.3), sharex=True, sharey=True)
    for member in members:
        right.plot(*np.transpose([centre, member]), color=INK, linewidth=1)
    for pair in combinations(members, 2):
        wrong.plot(*np.transpose(pair), "--", color=GREY, linewidth=1)
    right.add_patch(Circle(centre, np.linalg.norm(members - centre, axis=1).mean(), color=color(0), alpha=0.15))
    right.scatter(*centre, s=90, color=INK, marker="X", zorder=3)
    right.set_title(t("중심까지의 거리: 퍼짐", "To the centroid: the spread"))
    wrong.set_title(t("점 사이의 거리: 퍼짐이 아님", "Between points: not the spread"))
    for ax in (right, wrong):
        ax.scatter(*members.T, s=50, color=color(0), zorder=3)
        ax.set_aspect("equal")
    return right


def pairs(spreads: Numbers, names: Sequence[str]) -> Axes:
    """Shipping with each of the other two, on one scale."""
    _, panels = pyplot.subplots(1, 2, figsize=(WIDTH, 3.0), sharex=True, sharey=True)
    for ax, other, gap in zip(panels, (1, 2), (4, 2), strict=True):
        for cluster, x in ((0, 0), (other, gap)):
            _circle(ax, (x, 0), spreads[cluster], cluster, f"{names[cluster]} (S = {spreads[cluster]:g})")
        ax.plot([0, gap], [0, 0], color=INK, linewidth=1)
        ax.annotate(f"M = {gap}", (0.98, 0.98), xycoords="axes fraction", ha="right", va="top")
        _legend(ax)
    return panels[0]


def possibilities(names: Sequence[str]) -> Axes:
    """Where account's centroid can be, if all we know is that it lies 2 from shipping's."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.7))
    angles = np.linspace(0, np.pi, 60)
    ax.plot(2 * np.cos(angles), 2 * np.sin(angles), ":", color=GREY)
    places = np.array([centroids(distance)[2] for distance in (2, 4, 6)])
    for distance, place in zip((2, 4, 6), places, strict=True):
        offset = (0, 9 if place[1] else -17)
        ax.annotate(f"d = {distance}", place, offset, textcoords="offset points", ha="center")
    for cluster, xy in enumerate([np.array([[0, 0]]), np.array([[4, 0]]), places]):
        ax.scatter(xy[:, 0], xy[:, 1], 70, color(cluster), marker=marker(cluster), label=names[cluster], zorder=3)
    ax.set(aspect="equal", xlim=(-2.7, 4.7), ylim=(-0.6, 2.5))
    _legend(ax)
    return ax


def overview(spreads: Numbers, distance: float, names: Sequence[str]) -> Axes:
    """The three circles, and the worst ratio of each."""
    db = davies_bouldin_from_summary(spreads, [[0, 4, 2], [4, 0, distance], [2, distance, 0]], names)
    _, (ax, bars) = pyplot.subplots(1, 2, figsize=(WIDTH, 3.1), width_ratios=(3, 2))
    centres = centroids(distance)
    ax.plot(*centres[[0, 1, 2, 0]].T, color=GREY, linewidth=0.8)
    for cluster, name in enumerate(names):
        _circle(ax, centres[cluster], spreads[cluster], cluster, name)
    _legend(ax)
    drawn = bars.bar(names, db.worst_ratio, 0.6, color=[color(cluster) for cluster in range(3)])
    bars.bar_label(drawn, [fixed(ratio) for ratio in db.worst_ratio], padding=3, bbox=_ON_WHITE)
    bars.axhline(db.score, color=INK, linestyle="--", linewidth=1)
    bars.set(ylim=(0, max(2, 1.2 * db.worst_ratio.max())), ylabel=t("최대 비율", "Worst ratio"))
    bars.set_title(t("지수(점선) ", "Index (dashed) ") + fixed(db.score))
    return ax


def points(X: np.ndarray, labels: np.ndarray, names: Sequence[str]) -> Axes:
    """Students' stored notebooks call this."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 3.2))
    _clusters(ax, X, labels, names)
    _legend(ax)
    return ax


def by_distance(distances: Numbers, scores: Numbers) -> Axes:
    """The closed form for spreads 1, 1 and 2, with calculated values on it."""
    _, ax = pyplot.subplots(figsize=(WIDTH, 2.7))
    d = np.linspace(2, 6, 80)
    ax.plot(d, 1 + 1 / d, color=color(0), label="1 + 1/d")
    ax.scatter(distances, scores, color=color(0), zorder=3)
    for x, score in zip(distances, scores, strict=True):
        ax.annotate(fixed(score), (x, score), (3, 7), textcoords="offset points")
    ax.axhline(1, color=GREY, linestyle="--", label=t("처음 두 비율의 평균", "Mean of the first two ratios"))
    ax.set(ylim=(0.9, 1.65), xticks=distances, ylabel=t("지수", "Index"))
    ax.set_xlabel(t("결제와 계정의 중심 사이 거리 d", "Distance d between payment and account"))
    ax.set_title(t("퍼짐이 1, 1, 2일 때", "For spreads 1, 1 and 2"))
    ax.legend(frameon=False)
    return ax


def directions(left: Numbers, right: Numbers) -> Axes:
    """Both scores, as the right-hand cluster moves away."""
    shifts, labels = np.linspace(0, 20, 41), [0] * len(left) + [1] * len(right)
    moved = [[*left, *(x + shift for x in right)] for shift in shifts]
    _, (up, down) = pyplot.subplots(1, 2, figsize=(WIDTH, 2.4))
    up.plot(shifts, [silhouette(X, labels).score for X in moved], color=INK)
    down.plot(shifts, [davies_bouldin(X, labels).score for X in moved], color=INK)
    up.set_title(t("평균 실루엣 계수\n높을수록 좋음", "Mean silhouette\nhigher is better"), linespacing=1.4)
    down.set_title(t("데이비스-볼딘 지수\n낮을수록 좋음", "Davies-Bouldin\nlower is better"), linespacing=1.4)
    for ax, limit in ((up, 1), (down, 0)):
        ax.axhline(limit, color=PALE)
        ax.set_xlabel(t("오른쪽 군집을 옮긴 거리", "Shift of the right-hand cluster"))
    return up


def changes(cases: Mapping[str, tuple[np.ndarray, np.ndarray]]) -> Axes:
    """Four sets of labelled points on one scale."""
    _, panels = pyplot.subplots(2, 2, figsize=(WIDTH, 3.4), sharex=True, sharey=True)
    for ax, (title, (X, labels)) in zip(panels.flat, cases.items(), strict=True):
        _clusters(ax, X, labels, "ABC")
        ax.set_title(f"{title}: {fixed(davies_bouldin(X, labels).score)}")
    return panels[0, 0]


def _clusters(ax: Axes, X: np.ndarray, labels: np.ndarray, names: Sequence[str]) -> None:
    db = davies_bouldin(X, labels)
    assert db.centroids is not None
    for cluster, centre in enumerate(db.centroids):
        ax.add_patch(Circle(centre, db.spreads[cluster], color=color(cluster), alpha=0.15))
        x, y = np.unique(X[labels == cluster], axis=0).T
        size = 25 if len(x) < 50 else 2
        ax.scatter(x, y, size, color(cluster), marker=marker(cluster), linewidths=0, label=names[cluster], zorder=3)
    ax.set_aspect("equal")


def _circle(ax: Axes, centre: Numbers, radius: float, cluster: int, name: str) -> None:
    ax.add_patch(Circle((centre[0], centre[1]), radius, facecolor=(color(cluster), 0.15), edgecolor=color(cluster)))
    ax.scatter(centre[0], centre[1], 45, color(cluster), marker=marker(cluster), label=name, zorder=3)
    ax.update_datalim([(-1, -1.5), (5, 1.5)])  # tiny circles must not flatten the picture
    ax.set_aspect("equal")


def _legend(ax: Axes) -> None:
    look = {"ncols": 3, "frameon": False, "columnspacing": 0.6, "handletextpad": 0}
    ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.12), **look)
