# %% [markdown] tags=["ko"]
# # 7. 점수를 속이는 모양
#
# 두 초승달에 정답대로 색을 칠했습니다. **정답보다 점수가 높은 오답이 있을까요?** 색을 고르고 점들을 쓸어 칠해 보세요.
#
# <!-- slide opening: 오답이 정답을 이길 수 있을까? -->
#
# <span class="notebook">아래의 `shape`는 '직접 골라 보기' 절에서 만들 모양이고, `noise`는 그 점들을 무작위로 **흔드는 정도**입니다. 뒤에 나오는 DBSCAN의 **노이즈 라벨**과는 이름만 같습니다. 헷갈리지 않도록 본문에서는 이 매개변수를 '흔들림'이라고 부릅니다.</span>

# %% [markdown] tags=["en"]
# # 7. Shapes that fool scores
#
# These two moons have their true colours. **Can a wrong answer score better?** Pick a colour, and sweep over some points.
#
# <!-- slide opening: Can a wrong answer beat the right one? -->
#
# <span class="notebook">Below, `shape` is the shape made in the section "Your own choice", and `noise` is how much its points are **jittered** at random. It shares only a name with DBSCAN's **noise label**, which comes later. To keep them apart, the text calls this parameter the jitter.</span>

# %% tags=["parameters"]
shape = "moons"
noise = 0.05

# %%
import numpy as np
import pandas as pd
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score, davies_bouldin_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(7, t("ko", "en"), globals())
pictures, invented, remarks = map(lesson.load, ["pictures", "invented", "remarks"])

# %% tags=["scaffold"]
lesson.playground("moons", views=["silhouette", "davies_bouldin"], challenges=["moons"])

# %% [markdown] tags=["ko"]
# 초승달은 잠시 뒤에 다시 봅니다. 두 지수에는 좋은 군집의 모양에 관한 전제가 깔려 있습니다. 먼저 그 전제를 손 계산으로 찾아봅시다. 자료는 모두 지어낸 것이어서 각 점의 실제 집단을 알고 있습니다.
#
# ## 긴 군집: 강가의 집 열두 채
#
# <!-- slide river: 다리 없는 강: 기슭별로 나눌까, 가로질러 자를까? -->
#
# 다리 없는 강의 양쪽 기슭에 배달 구역 둘을 정하려 합니다. 기슭마다 집 여섯 채가 2 간격으로 서 있고, 두 줄 사이의 거리는 3입니다. 그러므로 어느 집이든 가장 가까운 이웃은 같은 기슭에 있습니다. 기슭별로 나누는 안과, 강을 가로질러 상류와 하류로 자르는 안을 비교합니다.

# %% [markdown] tags=["en"]
# We will come back to the moons. Both indices carry an idea of what a good cluster looks like, and we will uncover it by hand. All the data is invented, so we know which group each point truly came from.
#
# ## Long clusters: twelve houses by a river
#
# <!-- slide river: A river with no bridge: by bank, or cut across? -->
#
# Houses by a river with no bridge need two delivery rounds. Each bank has six houses, 2 apart, and the two rows are 3 apart. So every house has its nearest neighbour on its own bank. We compare grouping by bank with cutting across the river, into upstream and downstream.

# %%
houses = np.array([[x, y] for y in (0, 3) for x in (0, 2, 4, 6, 8, 10)])
banks, across = houses[:, 1] // 3, houses[:, 0] // 6
plans = {t("기슭별", "by bank"): banks, t("가로질러", "cut across"): across}

# %% tags=["scaffold"]
lesson.show(
    pictures.river(houses, plans),
    alt=t(
        "강 양쪽에 여섯 채씩 선 집. 왼쪽은 기슭별로, 오른쪽은 강을 가로질러 상류와 하류로 나눈 안입니다.",
        "Six houses on each bank of a river, grouped by bank on the left, and cut across the river on the right.",
    ),
)

# %% [markdown] tags=["ko"]
# 왼쪽 아래 (0, 0)에 있는 집의 실루엣 계수를 구해 봅니다. 기슭별로 나누면 같은 군집의 다른 집까지의 거리는 2, 4, 6, 8, 10이므로 $a = 6$입니다. 건너편 집까지의 거리는 $\sqrt{x^2 + 3^2}$입니다.
#
# **예측해 보세요.** 기슭별로 나누면 (0, 0)에 있는 집의 $a$는 6입니다. 건너편까지의 평균 거리 $b$는?
#
# - (a) 훨씬 크다
# - (b) 거의 같다
# - (c) 훨씬 작다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Take the house at the bottom left, (0, 0). Grouped by bank, its companions are 2, 4, 6, 8 and 10 away, so $a = 6$. A house on the far bank is $\sqrt{x^2 + 3^2}$ away.
#
# **Predict.** By bank, the house at (0, 0) has $a = 6$. Its $b$, the mean distance to the far bank, is…
#
# - (a) much larger
# - (b) about the same
# - (c) much smaller
#
# <!-- answer b -->

# %%
from_corner = np.sqrt((houses**2).sum(axis=1))
table = pd.DataFrame(index=list(plans))
table["a"] = [from_corner[labels == 0].sum() / 5 for labels in plans.values()]
table["b"] = [from_corner[labels == 1].mean() for labels in plans.values()]
table["s"] = (table["b"] - table["a"]) / np.maximum(table["a"], table["b"])
lesson.show(table)

# %% [markdown] tags=["ko"]
# 기슭별로 나누면 $a$와 $b$가 거의 같습니다. $a$는 가까운 이웃만이 아니라 **군집의 반대쪽 끝까지** 모두 평균하기 때문입니다. 긴 군집에서는 같은 군집의 점도 멀리 있습니다.
#
# <!-- slide river_index: 데이비스-볼딘 지수는 어느 안을 고를까? -->
#
# 이번에는 데이비스-볼딘 지수입니다(4강). 아래 기슭의 중심은 (5, 0)이고 중심까지의 거리는 5, 3, 1, 1, 3, 5이므로 퍼짐은 3입니다. 군집이 둘이면 지수는 비율 하나로 끝납니다. $M$은 두 중심 사이의 거리입니다.
#
# $$\mathrm{DB} = \frac{S_1 + S_2}{M}$$
#
# **예측해 보세요.** 기슭별로 나누면 퍼짐은 각각 3이고 $M = 3$입니다. 낮을수록 좋은 이 지수가 고르는 안은?
#
# - (a) 기슭별
# - (b) 가로질러
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Grouped by bank, $a$ and $b$ are almost equal. That is because $a$ averages over the whole cluster, **right to its far end**, and not just the near neighbours. In a long cluster even your companions are far away.
#
# <!-- slide river_index: Which plan does Davies-Bouldin choose? -->
#
# Now for Davies-Bouldin (lesson 4). The lower bank's centroid is (5, 0), and its houses are 5, 3, 1, 1, 3 and 5 from there, so its spread is 3. With two clusters the index is a single ratio, where $M$ is the distance between the centroids.
#
# $$\mathrm{DB} = \frac{S_1 + S_2}{M}$$
#
# **Predict.** By bank, both spreads are 3 and $M = 3$. Lower is better: which plan wins?
#
# - (a) By bank
# - (b) Cut across
#
# <!-- answer b -->


# %%
def spread(points):
    return np.linalg.norm(points - points.mean(axis=0), axis=1).mean()


def between(first, second):
    return np.linalg.norm(first.mean(axis=0) - second.mean(axis=0))


# %%
halves = [(houses[labels == 0], houses[labels == 1]) for labels in plans.values()]
table["S1 + S2"] = [spread(first) + spread(second) for first, second in halves]
table["M"] = [between(first, second) for first, second in halves]
table["DB"] = table["S1 + S2"] / table["M"]
lesson.show(table)

# %% [markdown] tags=["ko"]
# 열두 집 전체의 평균 실루엣 계수도 구합니다. <span class="notebook">라이브러리로 손 계산도 확인합니다.</span>

# %% [markdown] tags=["en"]
# Here is the mean silhouette of all twelve houses. <span class="notebook">The library also confirms our working.</span>

# %%
by_bank, cut_across = cv.silhouette(houses, banks), cv.silhouette(houses, across)

# %% tags=["scaffold"]
assert np.allclose([by_bank.values[0], cut_across.values[0]], table["s"])
assert np.allclose([cv.davies_bouldin(houses, labels).score for labels in plans.values()], table["DB"])
assert cut_across.score > by_bank.score + 0.2 and table["DB"].iloc[1] < table["DB"].iloc[0]
lesson.say(
    t(
        "평균 실루엣 계수는 기슭별로 나누면 {banks}, 가로질러 자르면 {across}입니다.",
        "The mean silhouette is {banks} by bank, and {across} when we cut across.",
    ),
    banks=by_bank.score,
    across=cut_across.score,
)

# %% [markdown] tags=["ko"]
# 두 지수 모두 배달원이 강을 헤엄쳐 건너야 하는 안을 고릅니다. 계산은 틀리지 않았습니다. 두 지수가 묻는 것은 '군집이 **둥글고 촘촘하게 뭉쳐** 서로 떨어져 있는가'이고, 우리가 원한 것은 '끊기지 않고 이어져 있는가'였을 뿐입니다.
#
# ## 굽은 군집: 두 초승달
#
# <!-- slide moons: 정답과 k-평균, 누가 이길까? -->
#
# 이번에는 맞물린 초승달 두 개입니다. 실제 집단과 k-평균의 결과를 나란히 봅니다. k-평균은 각 점을 가장 가까운 중심에 배정하므로 두 군집의 경계는 언제나 직선입니다.

# %% [markdown] tags=["en"]
# Both indices choose the plan that makes the courier swim. The arithmetic is not at fault. The indices ask whether the clusters are **round, compact and apart**, whereas we wanted each to be connected without a gap.
#
# ## Curved clusters: two moons
#
# <!-- slide moons: The truth against k-means -->
#
# Here are two interlocking crescents, with their true groups beside what k-means makes of them. k-means gives each point to the nearest centroid, so the border between its two clusters is always a straight line.


# %%
def kmeans(X):
    return KMeans(2, n_init=10, random_state=0).fit_predict(X)


TRUE, KMEANS = t("실제 집단", "true groups"), t("k-평균", "k-means")
moons, moon_groups = invented.make_shape("moons", noise=0.05)
moon_labels = {TRUE: moon_groups, KMEANS: kmeans(moons)}

# %% tags=["scaffold"]
lesson.show(
    pictures.panels({name: (moons, labels) for name, labels in moon_labels.items()}),
    gallery="moons",
    alt=t(
        "맞물린 두 초승달. 실제 집단은 초승달 하나씩이고, k-평균은 직선으로 두 초승달을 모두 자릅니다.",
        "Two interlocking moons. Each true group is one moon, while k-means cuts through both with a straight line.",
    ),
)

# %% [markdown] tags=["ko"]
# 두 지수에 필요한 것은 점과 라벨뿐입니다. 라벨을 누가 만들었는지는 묻지 않으므로 **어떤 알고리즘의 라벨이든**, 실제 집단의 라벨까지도 채점할 수 있습니다. 실제 집단과 얼마나 맞는지는 6강의 ARI로 봅니다(같으면 1, 우연 수준이면 0 근처).
#
# **예측해 보세요.** 두 지수가 더 좋게 보는 쪽은?
#
# - (a) 둘 다 정답
# - (b) 둘 다 k-평균
# - (c) 서로 엇갈린다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Both indices need only points and labels. They never ask where the labels came from, so they can score **any algorithm's labels**, and even the true ones. For agreement with the true groups we use the ARI from lesson 6: 1 for a perfect match, near 0 for chance.
#
# **Predict.** Which gets the better scores?
#
# - (a) The truth, on both
# - (b) k-means, on both
# - (c) One each
#
# <!-- answer b -->

# %%
SILHOUETTE, DB = t("실루엣 ↑", "silhouette ↑"), "DB ↓"


def judge(X, groups, candidates):
    rows = [
        [cv.silhouette(X, labels).score, cv.davies_bouldin(X, labels).score, adjusted_rand_score(groups, labels)]
        for labels in candidates.values()
    ]
    return pd.DataFrame(rows, list(candidates), [SILHOUETTE, DB, "ARI"])


# %%
scores = judge(moons, moon_groups, moon_labels)

# %% tags=["scaffold"]
assert scores.loc[KMEANS, SILHOUETTE] > scores.loc[TRUE, SILHOUETTE] + 0.1
assert scores.loc[KMEANS, DB] < scores.loc[TRUE, DB] - 0.2 and scores.loc[KMEANS, "ARI"] < 0.4
lesson.show(scores)

# %% [markdown] tags=["ko"]
# 화살표는 좋은 방향을 가리킵니다. **두 지수 모두에서 오답이 정답을 이깁니다.** 두 지수가 같은 모양을 선호하므로, 둘의 판정이 일치해도 독립된 증거 두 개를 얻은 것은 아닙니다.
#
# <!-- slide what_scores_see: 점수의 눈에 비친 초승달 -->
#
# **예측해 보세요.** 정답 라벨에서도 실루엣 계수가 음수인 점들이 있습니다. 초승달의 어느 부분일까요?
#
# - (a) 바깥쪽 끝
# - (b) 한가운데
# - (c) 맞물린 안쪽 끝
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The arrows point in the better direction. **On both indices the wrong answer beats the right one.** They favour the same shape, so their agreement is not two independent pieces of evidence.
#
# <!-- slide what_scores_see: The moons as the scores see them -->
#
# **Predict.** Even with the true labels, some points have a negative silhouette. Where?
#
# - (a) At the outer tips
# - (b) In the middle of each moon
# - (c) At the inner tips
#
# <!-- answer c -->

# %% tags=["scaffold"]
assert (cv.silhouette(moons, moon_groups).values < 0).mean() > 0.05
lesson.show(
    pictures.through_the_scores(moons, moon_groups),
    gallery="what_scores_see",
    alt=t(
        "실루엣 계수가 음수인 점은 초승달의 안쪽 끝에 모여 있고, 두 중심은 자기 초승달 밖에 있습니다.",
        "The points with a negative silhouette lie at the moons' inner tips, and each centroid lies off its own moon.",
    ),
)

# %% [markdown] tags=["ko"]
# 안쪽 끝의 점들은 상대 초승달에 둘러싸여 있어서, 평균적으로 자기 초승달보다 상대와 더 가깝습니다. 음수라고 해서 잘못 배정된 것은 아닌 셈입니다. 데이비스-볼딘 지수는 군집을 중심 하나와 퍼짐 하나, 곧 원 하나로 요약합니다. 그런데 그 중심은 자기 초승달을 벗어나 상대 초승달의 끝에 붙어 있습니다.
#
# ## 이웃을 따라가는 DBSCAN
#
# <!-- slide dbscan: DBSCAN은 이웃을 사슬로 잇는다 -->
#
# 초승달을 찾으려면 중심 대신 이웃을 따라가야 합니다. **DBSCAN**에는 군집 수 대신 **반지름**과 **최소 개수**를 지정합니다. <span class="notebook">코드에서는 `eps`와 `min_samples`입니다.</span>
#
# <!-- show -->
#
# 1. 반지름 이내에 자신을 포함해 최소 개수 이상의 점이 있으면 **핵심점**입니다.
# 2. 서로 반지름 이내인 핵심점들을 사슬처럼 이어 한 군집으로 삼습니다. 핵심점에서 반지름 이내인 나머지 점도 그 군집에 넣습니다.
# 3. 어느 군집에도 들지 못한 점에는 **노이즈** 라벨 -1을 붙입니다.
#
# <!-- slide line: 어느 점이 노이즈인가? -->
#
# **예측해 보세요.** 직선 위의 점 1, 2, 3, 4, 7, 10, 11, 12에 반지름 1, 최소 개수 3을 적용합니다. 노이즈는?
#
# - (a) 없다
# - (b) 7
# - (c) 1, 4, 7, 10, 12
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Each inner tip is cupped by the other moon, so on average it is nearer to that moon than to its own. A negative value need not mean a misplaced point. Davies-Bouldin reduces a cluster to one centroid and one spread, which is to say a circle. Here each centroid lies off its own moon, right by the tip of the other.
#
# ## DBSCAN follows the neighbours
#
# <!-- slide dbscan: DBSCAN chains neighbours together -->
#
# To find the moons, we must follow neighbours instead of centroids. **DBSCAN** is not told how many clusters to make. It takes a **radius** and a **minimum count**. <span class="notebook">In code they are `eps` and `min_samples`.</span>
#
# <!-- show -->
#
# 1. A point with at least the minimum count within the radius, itself included, is a **core point**.
# 2. Core points within the radius of each other are chained into one cluster. Other points that near a core point join its cluster.
# 3. A point left outside every cluster gets the **noise** label, -1.
#
# <!-- slide line: Which points are noise? -->
#
# **Predict.** Take the points 1, 2, 3, 4, 7, 10, 11 and 12 on a line, with a radius of 1 and a minimum count of 3. Which are noise?
#
# - (a) None
# - (b) 7
# - (c) 1, 4, 7, 10 and 12
#
# <!-- answer b -->

# %%
line = np.array([[1], [2], [3], [4], [7], [10], [11], [12]])
found = DBSCAN(eps=1, min_samples=3).fit_predict(line)
near = (abs(line - line.T) <= 1).sum(axis=1)

# %% tags=["scaffold"]
assert list(found) == [0, 0, 0, 0, -1, 1, 1, 1]
lesson.show(
    pd.DataFrame([near, found], [t("반지름 이내의 점", "points in the radius"), t("라벨", "label")], line[:, 0])
)

# %% [markdown] tags=["ko"]
# 핵심점은 2, 3, 11입니다. 1과 4는 서로 3만큼 떨어져 있어도 사슬로 이어져 한 군집이 되고, 7은 노이즈가 됩니다. 사슬은 얼마든지 길어지거나 휠 수 있습니다.
#
# <!-- slide ranking: 점수는 DBSCAN을 몇 등으로 볼까? -->
#
# **예측해 보세요.** 초승달에 DBSCAN과 계층적 군집분석(Ward 연결법)도 적용합니다. 점수로 줄 세우면 DBSCAN은?
#
# - (a) 1등
# - (b) k-평균과 Ward 사이
# - (c) 꼴찌
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The core points are 2, 3 and 11. Points 1 and 4 are 3 apart, yet a chain puts them in one cluster, while 7 is noise. A chain can be as long and as bent as it likes.
#
# <!-- slide ranking: Where do the scores rank DBSCAN? -->
#
# **Predict.** We add DBSCAN and hierarchical clustering (Ward's linkage) to the candidates for the moons. The scores put DBSCAN…
#
# - (a) first
# - (b) between k-means and Ward
# - (c) last
#
# <!-- answer c -->


# %%
def dbscan(X, eps):
    return DBSCAN(eps=eps, min_samples=5).fit_predict(X)


moon_labels["Ward"] = AgglomerativeClustering(2, linkage="ward").fit_predict(moons)
moon_labels["DBSCAN"] = dbscan(moons, eps=0.3)

# %%
scores = judge(moons, moon_groups, moon_labels)

# %% tags=["scaffold"]
assert scores.loc["DBSCAN", "ARI"] > 0.99
assert scores.loc["DBSCAN", SILHOUETTE] < scores.loc[[KMEANS, "Ward"], SILHOUETTE].min()
assert scores.loc["DBSCAN", DB] > scores.loc[[KMEANS, "Ward"], DB].max()
lesson.show(scores)

# %% [markdown] tags=["ko"]
# DBSCAN은 초승달을 정확히 찾고도 정답과 함께 꼴찌입니다. 어떤 알고리즘이든 채점할 수 있다는 것이 모든 알고리즘에 공평하다는 뜻은 아닙니다. 이 점수로 알고리즘을 고르면 둥근 군집을 만드는 k-평균이나 Ward 연결법이 처음부터 유리합니다.
#
# ## 밀도가 다른 군집
#
# <!-- slide density: 빽빽한 도심과 성긴 농촌 -->
#
# <!-- show -->
#
# 둥글기만 하면 안전할까요? 빽빽한 도심과 집이 드문드문한 농촌처럼, 작은 원판과 큰 원판에 점이 120개씩 있습니다.
#
# **예측해 보세요.** 반지름 0.2는 도심에 넉넉합니다. 이 반지름으로 DBSCAN은 농촌을 어떻게 볼까요?
#
# - (a) 군집 하나
# - (b) 전부 노이즈
# - (c) 도심의 일부
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# DBSCAN finds the moons exactly, and comes joint last with the right answer. Being able to score any algorithm is not the same as being fair to all of them. If these scores choose the algorithm, those that make round clusters, such as k-means and Ward, start ahead.
#
# ## Unequally dense clusters
#
# <!-- slide density: A crowded town and thin countryside -->
#
# <!-- show -->
#
# Is being round enough? Think of a crowded town beside thinly settled countryside: a small disc and a large one, with 120 points each.
#
# **Predict.** A radius of 0.2 is ample for the town. What does DBSCAN make of the countryside with it?
#
# - (a) One cluster
# - (b) All noise
# - (c) Part of the town
#
# <!-- answer b -->

# %%
discs, disc_groups = invented.make_shape("unequal", noise=0)
disc_labels = {TRUE: disc_groups, KMEANS: kmeans(discs)}
tight = dbscan(discs, eps=0.2)

# %% tags=["scaffold"]
cases = {name: (discs, labels) for name, labels in disc_labels.items()}
lesson.show(
    pictures.panels(cases | {t("DBSCAN (×: 노이즈)", "DBSCAN (× is noise)"): (discs, tight)}, columns=3),
    alt=t(
        "빽빽한 작은 원판과 성긴 큰 원판. k-평균은 큰 원판의 가장자리를 떼어 내고, DBSCAN은 큰 원판 전체를 노이즈로 봅니다.",
        "A small dense disc and a large sparse one. k-means cuts the edge off the large one, and DBSCAN calls all of it noise.",
    ),
)

# %%
scores = judge(discs, disc_groups, disc_labels)

# %% tags=["scaffold"]
assert scores.loc[KMEANS, SILHOUETTE] > scores.loc[TRUE, SILHOUETTE] and scores.loc[KMEANS, "ARI"] < 0.85
assert scores.loc[KMEANS, DB] > scores.loc[TRUE, DB]
assert (tight[disc_groups == 1] == -1).all()
lesson.show(scores)

# %% [markdown] tags=["ko"]
# k-평균의 경계는 두 중심의 한가운데를 지납니다. 그래서 농촌의 가장자리를 도심에 떼어 주고, 실루엣 계수는 그쪽을 조금 더 높게 칩니다. 가장자리의 점에서는 넓게 퍼진 자기 군집보다 한곳에 뭉친 도심이 평균적으로 더 가깝기 때문입니다. 데이비스-볼딘 지수는 여기서는 근소하게 정답을 고릅니다. 두 지수가 늘 함께 틀리는 것은 아닙니다.
#
# DBSCAN도 만능은 아닙니다. 반지름 하나로 모든 곳의 밀도를 재므로, 도심에 맞춘 값에서는 농촌 전체가 노이즈가 됩니다. 노이즈를 빼면 군집이 하나만 남으니 두 지수는 계산할 수도 없습니다.
#
# ## 이름만 같은 두 가지 노이즈
#
# <!-- slide two_noises: 흔들림과 노이즈 라벨은 다르다 -->
#
# 측정값에 섞인 무작위 오차도 흔히 노이즈라고 부릅니다. 여기서는 그것을 **흔들림**이라고 하겠습니다. <span class="notebook">맨 위의 매개변수 `noise`가 이것입니다.</span> 방금 본 원판에는 흔들림이 전혀 없는데도 점의 절반이 노이즈 라벨을 받았습니다. 둘은 서로 다른 것입니다.
#
# | | 흔들림 | DBSCAN의 노이즈 라벨 |
# |---|---|---|
# | 무엇인가 | 각 좌표에 더하는 난수의 표준편차 | 어느 군집에도 들지 못했다는 표시 -1 |
# | 언제 생기나 | 자료를 만들 때 | 군집을 찾을 때 |
# | 어느 점에 | 모든 점. 위치만 바뀌고 실제 집단은 그대로 | 주변이 성긴 점. 위치는 그대로 |
# | 무엇이 정하나 | 측정의 정밀도. 지어낸 자료에서는 우리가 정함 | 점의 배치, 반지름, 최소 개수 |
#
# 흔들림 0.05는 점의 5%가 노이즈라는 뜻이 아니라, 모든 점이 가로세로로 0.05 안팎씩 움직인다는 뜻입니다. <span class="notebook">한편 `cv.silhouette(X, labels, noise=-1)`의 `noise`는 오른쪽 열의 뜻으로, 채점에서 뺄 라벨을 가리킵니다.</span>
#
# <!-- slide noise_counts: 노이즈 라벨은 몇 개일까? -->
#
# **예측해 보세요.** 초승달의 점 240개 중 노이즈 라벨을 받는 점을 셉니다. 흔들림이 가장 클 때 하나도 없을 수 있을까요?
#
# - (a) 있다
# - (b) 없다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# The k-means border runs midway between the two centroids. So it hands the edge of the countryside to the town, and the silhouette slightly prefers that. Seen from that edge, the tightly packed town is on average nearer than the rest of the wide countryside. Davies-Bouldin narrowly picks the right answer here, so the two do not always fail together.
#
# DBSCAN is no cure-all either. It measures density everywhere with one radius, and a value that suits the town turns the whole countryside into noise. With only one cluster left, neither index can even be calculated.
#
# ## Two things called noise
#
# <!-- slide two_noises: Jitter is not the noise label -->
#
# Random error in measurements is often called noise too. We will call it **jitter**. <span class="notebook">It is the parameter `noise` at the top.</span> The discs had no jitter at all, yet half of their points got the noise label. The two are different things.
#
# | | Jitter | DBSCAN's noise label |
# |---|---|---|
# | What it is | the standard deviation of a random amount added to each coordinate | the label -1, meaning "in no cluster" |
# | When it arises | when the data is made | when the data is clustered |
# | Which points | all: they move, and keep their true group | those in sparse places: they do not move |
# | What sets it | how precisely we measure; in invented data, our choice | the layout of the points, the radius and the minimum count |
#
# So a jitter of 0.05 does not make 5% of the points noise. It moves every point by something like 0.05 along each axis. <span class="notebook">The `noise` in `cv.silhouette(X, labels, noise=-1)` has the right-hand meaning: it names the label to leave out of the score.</span>
#
# <!-- slide noise_counts: How many points get the noise label? -->
#
# **Predict.** We count how many of the moons' 240 points get the noise label. Could the largest jitter leave none at all?
#
# - (a) Yes
# - (b) No
#
# <!-- answer a -->

# %%
counts = pd.DataFrame(index=pd.Index([0, 0.05, 0.15, 0.3], name=t("흔들림", "jitter")))
for eps in (0.02, 0.2, 0.6):
    counts[t(f"반지름 {eps}", f"radius {eps}")] = [
        (dbscan(invented.make_shape("moons", jitter)[0], eps) == -1).sum() for jitter in counts.index
    ]

# %% tags=["scaffold"]
assert counts.iloc[0, 0] == 240 and counts.iloc[-1, -1] == 0
assert counts.iloc[-1, 1] > counts.iloc[0, 1]
lesson.show(counts)

# %% [markdown] tags=["ko"]
# <!-- slide sliders: 흔들림은 점을 옮기고, 반지름은 라벨을 바꾼다 -->
#
# 흔들림이 없어도 반지름이 너무 작으면 전부 노이즈이고, 흔들림이 커도 반지름이 크면 노이즈가 없습니다. 가운데 열처럼 흔들림이 점을 흩어 놓아 노이즈 라벨이 늘기도 하지만, DBSCAN은 점이 원래 어디 있었는지 모릅니다. 두 슬라이더를 따로 움직여 보세요. 흔들림은 **점을 옮기고**, 반지름은 **라벨만 바꿉니다**.

# %% [markdown] tags=["en"]
# <!-- slide sliders: Jitter moves points, and the radius changes labels -->
#
# With no jitter, a tiny radius makes everything noise. With heavy jitter, a large radius leaves none. Jitter can scatter points and so lead to more noise labels, as in the middle column, but DBSCAN has no idea where a point started. Try the sliders one at a time. The jitter **moves the points**, while the radius **changes only their labels**.


# %% tags=["scaffold"]
def draw(jitter, eps):
    X, groups = invented.make_shape("moons", jitter)
    labels = dbscan(X, eps)
    left = t(f"실제 집단, 흔들림 {jitter:.2f}", f"true groups, jitter {jitter:.2f}")
    crosses = (labels == -1).sum()
    right = t(f"반지름 {eps:.2f}, 노이즈 라벨(×) {crosses}개", f"radius {eps:.2f}, noise labels (×): {crosses}")
    return pictures.panels({left: (X, groups), right: (X, labels)}, height=2.3)


lesson.slider(
    draw,
    jitter=(t("흔들림", "Jitter"), 0, 0.3, 0.01, 0.15, [0, 0.05, 0.1, 0.3]),
    eps=(t("반지름", "Radius"), 0.02, 0.6, 0.02, 0.2, [0.02, 0.1, 0.14, 0.3, 0.6]),
    alt=t(
        "왼쪽은 고른 흔들림에서의 실제 초승달, 오른쪽은 고른 반지름에서 DBSCAN이 붙인 라벨입니다.",
        "The true moons at the chosen jitter, beside DBSCAN's labels at the chosen radius.",
    ),
)

# %% [markdown] tags=["ko"]
# ## 중심이 같은 두 고리
#
# <!-- slide rings: 중심이 같은 두 고리 -->
#
# <!-- show -->
#
# 성곽 안쪽을 도는 길과 바깥 순환 도로처럼, 반지름이 0.5와 1.5인 고리 둘이 한 점을 둘러싸고 있습니다. 고리 위의 점은 모두 중심에서 반지름만큼 떨어져 있으므로 퍼짐은 0.5와 1.5입니다.
#
# **예측해 보세요.** 두 고리의 중심 사이의 거리 $M$은?
#
# - (a) 0
# - (b) 1
# - (c) 2
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ## Two rings on one centroid
#
# <!-- slide rings: Two rings on one centroid -->
#
# <!-- show -->
#
# Picture an inner and an outer ring road around one town centre, with radii 0.5 and 1.5. Every point of a ring is one radius from its centroid, so the spreads are 0.5 and 1.5.
#
# **Predict.** What is $M$, the distance between the two rings' centroids?
#
# - (a) 0
# - (b) 1
# - (c) 2
#
# <!-- answer a -->

# %%
rings, ring_groups = invented.make_shape("rings", noise=0)
inner, outer = rings[ring_groups == 0], rings[ring_groups == 1]
ring_labels = {TRUE: ring_groups, KMEANS: kmeans(rings)}

# %% tags=["scaffold"]
assert np.allclose([spread(inner), spread(outer), between(inner, outer)], [0.5, 1.5, 0])
lesson.show(
    pictures.panels({name: (rings, labels) for name, labels in ring_labels.items()}),
    gallery="rings",
    alt=t(
        "중심이 같은 두 고리. 실제 집단은 안쪽과 바깥쪽 고리이고, k-평균은 둘을 모두 반으로 자릅니다.",
        "Two rings on one centre. The true groups are the inner and the outer ring, while k-means halves both.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide zero: 0으로 나누면 프로그램마다 답이 다르다 -->
#
# $M = 0$이므로 $(0.5 + 1.5)/0$을 계산해야 합니다. 공식이 답을 주지 않는 곳에서는 프로그램마다 나름의 처리를 합니다. 안쪽 고리를 옆으로 조금 밀어 두었다가 제자리로 되돌리면서, 손 계산 $2/M$과 두 프로그램, 곧 clusterval과 널리 쓰이는 scikit-learn을 비교합니다.
#
# **예측해 보세요.** 지수는 $2/M$입니다. $M$이 0.1, 0.01, 0.001로 줄어드는 흐름대로라면 $M = 0$에서 자연스러운 값은?
#
# - (a) 0
# - (b) 1
# - (c) 무한대
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# <!-- slide zero: Divide by zero, and programs part ways -->
#
# With $M = 0$ we are asked for $(0.5 + 1.5)/0$. Where the formula gives no answer, each program supplies its own. We nudge the inner ring sideways and bring it back in steps, comparing two programs, clusterval and the widely used scikit-learn, with $2/M$ by hand.
#
# **Predict.** The index is $2/M$. As $M$ shrinks through 0.1, 0.01 and 0.001, what value at $M = 0$ would continue the trend?
#
# - (a) 0
# - (b) 1
# - (c) Infinity
#
# <!-- answer c -->

# %%
nudged = {M: np.vstack([inner + [M, 0], outer]) for M in (0.1, 0.01, 0.001, 0)}
ours = [cv.davies_bouldin(X, ring_groups).score for X in nudged.values()]
theirs = [davies_bouldin_score(X, ring_groups) for X in nudged.values()]

# %% tags=["scaffold"]
assert np.allclose(ours, [2 / 0.1, 2 / 0.01, 2 / 0.001, np.inf])
assert np.allclose(theirs[:3], ours[:3], rtol=0.001)
lesson.show(pd.DataFrame({"clusterval": ours, "scikit-learn": theirs}, [f"M = {M}" for M in nudged]))

# %% [markdown] tags=["ko"]
# 중심이 가까워질수록 지수는 한없이 나빠지고, clusterval은 그 끝에서 무한대를 돌려줍니다(퍼짐까지 0이어서 0/0이면 값이 없습니다). scikit-learn(1.9 기준)은 같은 자리에서 경고 없이 **가장 좋은 점수인 0을 돌려줍니다**. 고리를 알아본 것이 아니라, 0으로 나누는 경우를 그렇게 처리할 뿐입니다. 한 고리의 점을 둘로 번갈아 나눈 무의미한 라벨도 중심만 같으면 똑같이 처리됩니다.
#
# 지수가 0이거나 터무니없이 크면 중심 사이의 거리부터 확인하세요. 실루엣 계수는 중심을 쓰지 않으므로 이 문제는 없습니다.
#
# <!-- slide ring_silhouettes: 실루엣 계수는 고리를 알아볼까? -->
#
# **예측해 보세요.** 정답 라벨에서 평균 실루엣 계수가 음수인 고리는?
#
# - (a) 안쪽
# - (b) 바깥쪽
# - (c) 없다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# As the centroids approach, the index worsens without limit, and clusterval ends at infinity (or no value for 0/0, when the spreads are 0 too). In the same place scikit-learn, as of version 1.9, **returns 0, the best possible score**, with no warning. It has not recognised the rings. That is simply how it handles the division by zero, and meaningless labels that alternate around a single ring would be treated the same way.
#
# If the index is 0 or absurdly large, look at the distances between centroids first. The silhouette uses no centroids, so it is spared this problem.
#
# <!-- slide ring_silhouettes: Does the silhouette see the rings? -->
#
# **Predict.** With the true labels, which ring has a negative mean silhouette?
#
# - (a) The inner
# - (b) The outer
# - (c) Neither
#
# <!-- answer b -->

# %%
s, halved = cv.silhouette(rings, ring_groups), cv.silhouette(rings, ring_labels[KMEANS])

# %% tags=["scaffold"]
assert s.by_cluster[1] < 0 < s.by_cluster[0] and s.score < halved.score
lesson.say(
    t(
        "안쪽 고리의 평균은 {inner}, 바깥 고리는 {outer}, 전체는 {s}입니다. 반으로 자른 k-평균은 {halved:을/를} 받습니다.",
        "The inner ring averages {inner} and the outer ring {outer}, for {s} overall. The k-means halves get {halved}.",
    ),
    inner=s.by_cluster[0],
    outer=s.by_cluster[1],
    s=s.score,
    halved=halved.score,
)

# %% [markdown] tags=["ko"]
# 바깥 고리의 점에서는 자기 고리의 맞은편보다 안쪽 고리가 훨씬 가깝습니다. 이번에도 오답이 이깁니다.

# %% [markdown] tags=["en"]
# From a point on the outer ring, the inner ring is much nearer than the far side of its own. Once more the wrong answer wins.

# %% [markdown] tags=["ko"]
# <!-- slide try_rings: 중심을 끌어 보자 -->
#
# 더 큰 고리로 직접 확인해 보세요. ⊕를 끌어 고리 하나를 옆으로 밀면 지수가 무한대에서 내려옵니다.

# %% [markdown] tags=["en"]
# <!-- slide try_rings: Drag a centroid -->
#
# Try it on larger rings. Drag ⊕ to push one ring aside, and the index comes down from infinity.

# %% tags=["scaffold"]
lesson.playground("rings", views=["davies_bouldin", "silhouette"], starts=["rings", "moons", "groups"])

# %% [markdown] tags=["ko"]
# ## 굽은 모양을 위한 점수: DBCV
#
# <!-- slide dbcv: DBCV는 군집 안의 걸음과 군집 사이의 틈을 견준다 -->
#
# <!-- show -->
#
# 점을 징검돌이라고 생각해 보세요. **DBCV**는 군집 안을 다니는 데 필요한 가장 긴 **걸음**이 옆 군집까지의 **틈**보다 짧을수록 높은 점수를 줍니다. 실루엣 계수처럼 -1부터 1까지이고, 높을수록 좋습니다.

# %% [markdown] tags=["en"]
# ## A score for bent shapes: DBCV
#
# <!-- slide dbcv: DBCV sets a cluster's steps against the gap -->
#
# <!-- show -->
#
# Think of the points as stepping stones. **DBCV** is high when the longest **step** needed to get around a cluster is shorter than the **gap** to the next cluster. Like the silhouette it runs from -1 to 1, and higher is better.

# %% tags=["scaffold"]
lesson.show(
    pictures.steps_and_gaps(moons, {name: moon_labels[name] for name in (TRUE, KMEANS)}),
    alt=t(
        "실제 초승달에서는 가장 긴 걸음이 틈보다 짧아 DBCV가 양수이고, k-평균의 군집에서는 틈보다 길어 음수입니다.",
        "In the true moons the longest step is shorter than the gap, and DBCV is positive. For k-means it is longer, and DBCV is negative.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide dbcv_shapes: DBCV는 몇 가지 모양에서 정답을 고를까? -->
#
# **예측해 보세요.** 초승달, 고리, 긴 띠, 밀도가 다른 원판에서 실루엣 계수는 모두 k-평균의 오답을 고릅니다. DBCV가 정답을 고르는 모양은?
#
# - (a) 초승달뿐
# - (b) 초승달과 고리
# - (c) 넷 모두
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# <!-- slide dbcv_shapes: On which shapes does DBCV pick the truth? -->
#
# **Predict.** On moons, rings, long bands and unequal discs, the silhouette prefers the wrong k-means split. DBCV picks the truth on…
#
# - (a) the moons only
# - (b) moons and rings
# - (c) all four
#
# <!-- answer c -->

# %%
shapes = {
    t("초승달", "moons"): (moons, moon_groups),
    t("고리", "rings"): (rings, ring_groups),
    t("긴 띠", "long bands"): invented.make_shape("long", noise=0.05),
    t("원판", "unequal discs"): (discs, disc_groups),
}
indices = {t("실루엣", "silhouette"): cv.silhouette, "DBCV": cv.dbcv}
rows = []
for points, truth in shapes.values():
    rivals = [truth, kmeans(points)]
    rows.append([index(points, labels).score for index in indices.values() for labels in rivals])

# %% tags=["scaffold"]
assert all(s_true < s_cut and dbcv_true > dbcv_cut for s_true, s_cut, dbcv_true, dbcv_cut in rows)
headings = [f"{index}: {labels}" for index in indices for labels in (t("정답", "truth"), KMEANS)]
lesson.show(pd.DataFrame(rows, list(shapes), headings))

# %% [markdown] tags=["ko"]
# 넷 모두에서 정답이 이깁니다. 그러면 언제나 DBCV를 쓰면 될까요?
#
# ### DBCV가 틀리는 곳
#
# <!-- slide dbcv_round: 둥근 집단이 맞닿아 있다면? -->
#
# 고객이나 설문 자료의 집단은 흔히 둥글고, 가장자리가 서로 맞닿아 있습니다.

# %% [markdown] tags=["en"]
# The truth wins on all four. Should we then always use DBCV?
#
# ### Where DBCV fails in turn
#
# <!-- slide dbcv_round: What if round groups touch? -->
#
# Groups of customers or respondents are often round, and touch at their edges.

# %% tags=["scaffold"]
lesson.show(
    pictures.panels({t(f"표본 {n + 1}", f"sample {n + 1}"): invented.round_groups(n) for n in range(3)}, columns=3),
    alt=t(
        "표본 셋의 산점도. 표본마다 둥근 세 집단의 가장자리가 서로 맞닿아 있습니다.",
        "Three samples, each of three round groups whose edges touch.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 이런 표본 20개를 k-평균으로 2개부터 6개까지 나눕니다. 정답 k = 3을 더 자주 고르는 점수는?
#
# - (a) 실루엣 계수
# - (b) DBCV
# - (c) 비슷하다
#
# <!-- answer a -->
#
# <!-- slide dbcv_fails: 틈이 없으면 DBCV는 흔들린다 -->
#
# <!-- show -->
#
# 둥근 세 집단의 표본 20개에서 두 점수가 각 k를 고른 횟수입니다.

# %% [markdown] tags=["en"]
# **Predict.** We cut 20 such samples into 2 to 6 clusters by k-means. Which score picks the true k = 3 more often?
#
# - (a) The silhouette
# - (b) DBCV
# - (c) They do about as well
#
# <!-- answer a -->
#
# <!-- slide dbcv_fails: With no gap, DBCV wavers -->
#
# <!-- show -->
#
# In 20 samples of three round groups, this is how often each score picked each k.

# %%
picked = pd.DataFrame(0, list(indices), pd.Index(range(2, 7), name="k"))
for seed in range(20):
    points, _ = invented.round_groups(seed)
    cuts = {k: KMeans(k, n_init=3, random_state=0).fit_predict(points) for k in picked.columns}
    for name, index in indices.items():
        by_k = pd.Series({k: index(points, labels).score for k, labels in cuts.items()})
        picked.loc[name, by_k.idxmax()] += 1

# %% tags=["scaffold"]
assert picked[3].iloc[0] >= picked[3].iloc[1] + 4
assert cv.dbcv(houses, across).score > cv.dbcv(houses, banks).score
lesson.show(picked)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 실루엣 계수는 모든 거리를 평균하지만, DBCV는 **가장 긴 걸음 하나와 가장 좁은 틈 하나**에 기댑니다. 집단이 맞닿으면 틈이 없어서 경계의 점 몇 개가 점수를 좌우합니다.
#
# 점이 너무 적어 밀도를 가늠할 수 없을 때도 틀립니다. 강가의 집 열두 채에서는 DBCV도 강을 가로지르는 안을 고릅니다.
#
# DBCV도 '군집은 빈 곳으로 둘러싸여 있다'는 전제를 깔고 있는 셈입니다. 그래서 clusterval은 DBCV를 보여 주기만 하고, 후보를 제안하는 데에는 쓰지 않습니다.

# %% [markdown] tags=["en"]
# <!-- show -->
#
# The silhouette averages all the distances, while DBCV rests on **one longest step and one narrowest gap**. Where groups touch there is no gap, and a few points on the border decide the score.
#
# DBCV also fails when there are too few points to show a density: on the twelve houses, it too would cut across the river.
#
# So DBCV has its own idea of a cluster: something with empty space around it. That is why clusterval shows it, and never uses it to suggest a candidate.

# %% [markdown] tags=["ko"]
# ## 더 알아보기: DBCV의 계산
#
# <!-- slide dbcv_working: 군집마다 걸음과 틈으로 V를 구한다 -->
#
# DBCV는 밀도 기반 군집 타당성 지수(density-based clustering validation)의 약자입니다(Moulavi 외, 2014). 군집 안의 점들을 가장 짧은 사슬로 잇고, 그 사슬에서 가장 긴 걸음과 다른 군집까지의 가장 좁은 틈으로 $V$를 구합니다. 아래는 초승달에서 구한 값입니다.
#
# $$V = \frac{\text{틈} - \text{걸음}}{\max(\text{틈}, \text{걸음})}$$

# %% [markdown] tags=["en"]
# ## Optional: how DBCV is calculated
#
# <!-- slide dbcv_working: Each cluster's step and gap give its V -->
#
# DBCV stands for density-based clustering validation (Moulavi and colleagues, 2014). Join a cluster's points by the shortest chain. Its longest step, and the narrowest gap to another cluster, give $V$. Here they are for the moons.
#
# $$V = \frac{\text{gap} - \text{step}}{\max(\text{gap}, \text{step})}$$

# %%
working = {name: cv.dbcv(moons, moon_labels[name]) for name in (TRUE, KMEANS)}
step = np.concatenate([result.sparseness for result in working.values()])
gap = np.concatenate([result.separation for result in working.values()])
V = (gap - step) / np.maximum(gap, step)

# %% tags=["scaffold"]
assert np.allclose(V, [*working[TRUE].validity, *working[KMEANS].validity]) and min(V[:2]) > 0 > max(V[2:])
assert np.isclose(V[:2].mean(), working[TRUE].score)
clusters = [f"{name} {number}" for name in working for number in (1, 2)]
lesson.show(pd.DataFrame({t("걸음", "step"): step, t("틈", "gap"): gap, "V": V}, clusters))

# %% [markdown] tags=["ko"]
# $V$를 군집 크기로 가중 평균한 값이 DBCV이며, 노이즈는 0으로 칩니다.
#
# 앞의 그림은 자로 잰 거리로 그렸지만, DBCV의 거리는 조금 다릅니다. 주변이 성긴 점에서는 길게 치고, 사슬 끝에 매달린 점은 뺍니다. 그래서 걸음과 틈은 컴퓨터로 구합니다.

# %% [markdown] tags=["en"]
# DBCV is the mean of $V$, weighted by the clusters' sizes. Noise counts as 0.
#
# Our picture used a ruler's distances, and DBCV's differ a little. They are stretched where points are sparse, and the chain's loose ends are left out. So we let the computer find steps and gaps.

# %% [markdown] tags=["ko", "notebook"]
# ## 직접 골라 보기
#
# 맨 위의 `shape`를 `moons`(초승달), `rings`(고리), `long`(긴 띠), `unequal`(밀도가 다른 원판) 중에서 고르고, 흔들림 `noise`를 0에서 0.3 사이로 바꾸어 보세요. DBSCAN의 `eps`는 0.3으로 고정합니다.
#
# **예측해 보세요.** 고른 모양에서 실루엣 계수와 DBCV는 각각 정답과 k-평균 중 어느 쪽을 고를까요? 흔들림이 두 집단 사이의 틈을 메우면 DBSCAN의 사슬은 어떻게 될까요?

# %% [markdown] tags=["en", "notebook"]
# ## Your own choice
#
# At the top, set `shape` to `moons`, `rings`, `long` or `unequal`, and the jitter `noise` to anything from 0 to 0.3. DBSCAN's `eps` stays at 0.3.
#
# **Predict.** For your shape, will the silhouette prefer the true groups or k-means? And DBCV? What will DBSCAN's chains do once jitter fills the gap between the groups?

# %% tags=["notebook"]
X, groups = invented.make_shape(shape, noise)
chained = dbscan(X, eps=0.3)
candidates = {TRUE: groups, KMEANS: kmeans(X), "DBSCAN": chained}

# %% tags=["scaffold", "notebook"]
lesson.show(
    pictures.panels({name: (X, labels) for name, labels in candidates.items()}, columns=3),
    alt=t(
        "고른 모양의 산점도 셋. 차례로 실제 집단, k-평균, DBSCAN의 라벨을 색으로 나타냈습니다.",
        "Your shape three times, coloured by the true groups, by k-means and by DBSCAN.",
    ),
)

# %% tags=["scaffold", "notebook"]
lesson.say(remarks.what_dbscan_found(chained, groups, noise))
candidates = remarks.scorable(candidates, lesson)
own = judge(X, groups, candidates)
own.insert(2, "DBCV ↑", [cv.dbcv(X, labels).score for labels in candidates.values()])
lesson.show(own)

# %% [markdown] tags=["ko"]
# ## 정답을 모를 때는
#
# <!-- slide no_answer: 정답을 모를 때는 -->
#
# 실제 자료에는 ARI 열이 없습니다. 점수가 나쁠 때 군집을 잘못 나눈 탓인지 군집이 둥글지 않은 탓인지, 점수만으로는 알 수 없습니다.
#
# <!-- show -->
#
# - **무엇을 군집이라 부를지 먼저 정합니다.** 구성원 모두가 서로 비슷해야 한다면 실루엣 계수와 데이비스-볼딘 지수가, 이어져 있기만 하면 된다면 DBCV가 알맞은 잣대입니다.
# - **그려 봅니다.** 열이 많으면 여러 쌍의 열을 그리고 실루엣 계수가 음수인 점이 어디에 모이는지 봅니다. 2차원 그림은 자료의 일부만 보여 준다는 것도 기억합니다.
# - **다른 근거를 찾습니다.** 표본이나 반지름을 조금 바꾸어도 군집이 유지되는지, 그 분야의 지식과 맞는지 확인합니다.
#
# 노이즈 라벨을 받은 점을 빼고 채점하면 평가하는 행이 달라집니다. 이 문제는 8강에서 다룹니다.
#
# ## 정리
#
# <!-- slide summary: 점수를 속이는 모양 한눈에 보기 -->
#
# <!-- show -->
#
# - 실루엣 계수와 데이비스-볼딘 지수는 어떤 라벨이든 채점하지만, 둘 다 둥글고 촘촘한 군집을 선호합니다.
# - 길거나 굽었거나 밀도가 다른 군집에서는 오답이 정답보다 좋은 점수를 받을 수 있습니다.
# - DBSCAN은 이웃을 이어 길거나 굽은 군집을 찾을 수 있지만 반지름에 민감하고, 이 점수들에서는 불리합니다.
# - DBCV는 굽은 군집을 알아보지만, 둥근 집단이 맞닿은 자료에서는 실루엣 계수보다 자주 틀립니다.
# - 흔들림은 자료를 만들 때 점을 옮기는 양이고, 노이즈 라벨 -1은 DBSCAN이 내린 판정입니다.
# - 두 중심이 겹치면 데이비스-볼딘 지수는 프로그램에 따라 무한대도 되고 0도 됩니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 한 군집은 (0, 0), (4, 0), (8, 0), (12, 0)이고, 다른 군집은 (0, 2.5), (4, 2.5), (8, 2.5), (12, 2.5)입니다. 데이비스-볼딘 지수를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# ## When you do not know the answer
#
# <!-- slide no_answer: When you do not know the answer -->
#
# Real data has no ARI column. A score alone cannot tell you whether it is poor because the clusters are bad, or because they are not round.
#
# <!-- show -->
#
# - **Decide first what a cluster should be.** If all its members must resemble one another, the silhouette and Davies-Bouldin ask the right question. If being connected is enough, DBCV does.
# - **Draw the data.** With many columns, draw several pairs, and see where the negative silhouettes gather. Remember that a flat picture shows only part of the data.
# - **Look for other evidence.** Check that the clusters survive a small change of sample or of radius, and that they fit what is known in the field.
#
# Leaving out the points labelled as noise changes which rows are judged. Lesson 8 takes that up.
#
# ## Summary
#
# <!-- slide summary: Shapes that fool scores, in short -->
#
# <!-- show -->
#
# - The silhouette and Davies-Bouldin can score any labels, and both favour round, compact clusters.
# - With long, curved or unequally dense clusters, a wrong answer can outscore the right one.
# - DBSCAN can find long or curved clusters by chaining neighbours, but it is sensitive to its radius, and these scores count against it.
# - DBCV recognises bent clusters, but errs more often than the silhouette where round groups touch.
# - Jitter moves points when the data is made. The noise label -1 is a verdict of DBSCAN's.
# - When two centroids coincide, Davies-Bouldin is infinite in one program and 0 in another.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# One cluster is (0, 0), (4, 0), (8, 0) and (12, 0). The other is (0, 2.5), (4, 2.5), (8, 2.5) and (12, 2.5). Find the Davies-Bouldin index, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 중심은 (6, 0)과 (6, 2.5)이므로 $M = 2.5$입니다. 두 군집 모두 중심까지의 거리가 6, 2, 2, 6이어서 퍼짐은 4입니다. 지수는 $(4 + 4)/2.5 = 3.2$입니다. 두 줄의 간격을 그대로 두고 길이만 늘이면 지수는 계속 나빠집니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The centroids are (6, 0) and (6, 2.5), so $M = 2.5$. In each cluster the distances to the centroid are 6, 2, 2 and 6, so the spread is 4. The index is $(4 + 4)/2.5 = 3.2$. Lengthen the rows without changing the gap, and it only gets worse.

# %% tags=["solution"]
two_rows = [[x, y] for y in (0, 2.5) for x in (0, 4, 8, 12)]
lesson.check(1, cv.davies_bouldin(two_rows, [1, 1, 1, 1, 2, 2, 2, 2]).score)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 직선 위 점들의 위치 목록 `points`를 받아 DBSCAN의 핵심점이 **몇 개인지** 돌려주는 함수를 완성하세요. `eps`는 반지름, `min_samples`는 최소 개수입니다. 위치는 순서대로가 아닐 수 있고, 같은 위치에 점이 여럿일 수도 있습니다. 본문의 예인 `count_cores([1, 2, 3, 4, 7, 10, 11, 12], 1, 3)`은 3이어야 합니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which takes a list of positions on a line and returns **how many** of them are DBSCAN core points. `eps` is the radius, and `min_samples` the minimum count. The list may be in any order, and points may share a position. Our earlier example, `count_cores([1, 2, 3, 4, 7, 10, 11, 12], 1, 3)`, should give 3.


# %% tags=["exercise"]
def count_cores(points, eps, min_samples):
    return None


lesson.check(2, count_cores)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 점마다 `eps` 이내의 점을 셉니다. 자신까지의 거리는 0이므로 자신도 저절로 포함됩니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Count the points within `eps` of each point. Its distance to itself is 0, so it is included without any extra work.


# %% tags=["solution"]
def solved_count_cores(points, eps, min_samples):
    nearby = [sum(abs(x - y) <= eps for y in points) for x in points]
    return sum(count >= min_samples for count in nearby)


lesson.check(2, solved_count_cores)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 굽이진 두 계곡을 따라 자라는 식물의 위치로, 끊기지 않고 이어진 서식지를 찾으려 합니다. DBSCAN은 노이즈 없이 계곡마다 군집 하나를 만들었고 실루엣 계수 0.24, 데이비스-볼딘 지수 1.6을 받았습니다. k-평균은 두 계곡을 가로질러 잘랐고 0.52와 0.7을 받았습니다. 어느 판단이 타당한가요?
#
# - (a) 목적에 맞는 DBSCAN을 택하고, 점수와 그 한계를 함께 보고한다.
# - (b) 서로 다른 두 지수의 판정이 일치하므로 k-평균이 옳다고 보고한다.
# - (c) 두 지수는 k-평균 전용이므로 DBSCAN의 점수는 계산 오류로 본다.
# - (d) 나쁜 점수는 군집이 굽었다는 증거이므로 앞으로는 점수가 나쁜 쪽을 고른다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# A plant grows along two winding valleys, and you want to find its unbroken habitats. DBSCAN makes one cluster for each valley, with no noise: silhouette 0.24, Davies-Bouldin 1.6. k-means cuts across both valleys and gets 0.52 and 0.7. Which conclusion is sound?
#
# - (a) Take DBSCAN, which fits the purpose, and report the scores and their limits.
# - (b) Report that k-means is right, since two different indices agree that it is better.
# - (c) Treat DBSCAN's scores as errors, since the indices only work for k-means.
# - (d) A poor score proves that clusters are curved, so prefer poor scores in future.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (a)입니다. 찾는 것은 이어진 서식지인데, 두 지수는 모두 둥글게 뭉친 정도를 잽니다. DBSCAN을 택하는 근거는 목적과 지도이지 나쁜 점수가 아닙니다. 점수는 숨기지 말고, 이 모양에 불리한 이유와 함께 적습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (a). You want connected habitats, and both indices measure how round and compact the clusters are. The case for DBSCAN rests on the purpose and the map, not on its poor scores. Do not hide the scores: give them, and say why they count against this shape.

# %% tags=["solution"]
lesson.check(3, "a")

# %% [markdown] tags=["ko"]
# ### 4. 두 가지 노이즈
#
# 초승달 모양으로 놓인 점들의 각 좌표에 표준편차 0.1의 난수를 더해 흔든 뒤 DBSCAN을 적용합니다. 노이즈 라벨을 받는 점에 대해 옳은 말은 무엇인가요?
#
# - (a) 전체 점의 약 10%가 노이즈 라벨을 받는다.
# - (b) 원래 자리에서 0.1보다 멀리 움직인 점들이 받는다.
# - (c) 몇 개인지는 DBSCAN의 설정에도 달려 있다.
# - (d) 흔들지 않았다면 하나도 없었을 것이다.

# %% [markdown] tags=["en"]
# ### 4. The two noises
#
# Points on two moons are jittered: each coordinate moves by a random amount with a standard deviation of 0.1. You then run DBSCAN. Which statement about the points labelled as noise is true?
#
# - (a) They make up about 10% of all the points.
# - (b) They are the ones that moved more than 0.1 from where they began.
# - (c) How many there are depends on DBSCAN's settings too.
# - (d) Without jitter there could not have been any.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(4, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (c)입니다. 0.1은 비율도 문턱값도 아니고, 모든 점에 더한 흔들림의 크기입니다. 같은 자료에서도 반지름에 따라 전부가 노이즈가 되기도 하고 하나도 되지 않기도 합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (c). The 0.1 is neither a share nor a threshold, but the size of the jitter given to every point. On the very same data, the radius can make every point noise, or none.

# %% tags=["solution"]
jittered, _ = invented.make_shape("moons", noise=0.1)
assert (dbscan(jittered, eps=0.01) == -1).all() and (dbscan(jittered, eps=1) != -1).all()
lesson.check(4, "c")
