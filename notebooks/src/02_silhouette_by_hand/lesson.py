# %% [markdown] tags=["ko"]
# # 2. 손으로 계산하는 실루엣 계수
#
# <!-- slide opening: 집을 경계로 옮기면 막대는 어떻게 될까? -->
#
# <!-- show -->
#
# 점은 집, 색은 배달 구역(**군집**)입니다. 자기 구역에 잘 어울리는 집일수록 막대가 깁니다. 집을 끌어 보세요.
#
# <span class="notebook">아래의 `points`는 집의 위치, `labels`는 각 집의 군집입니다. 위치는 직선 위의 수로도, `[[0, 0], [3, 4], …]`처럼 평면의 좌표로도 줄 수 있습니다. 값을 바꾸고 전체를 다시 실행하면 모든 계산이 따라 바뀝니다.</span>

# %% [markdown] tags=["en"]
# # 2. The silhouette by hand
#
# <!-- slide opening: What happens to a house's bar at the border? -->
#
# <!-- show -->
#
# Points are houses, and colours are delivery rounds, or **clusters**. The better a house fits, the longer its bar. Drag one.
#
# <span class="notebook">Below, `points` are the houses' positions and `labels` their clusters. A position is a number on a line, or a pair in the plane, as in `[[0, 0], [3, 4], …]`. Change them and run everything again, and every number follows.</span>

# %% tags=["parameters"]
points = [1, 2, 3, 8, 9, 12]  # 수 또는 [x, y] 쌍 4개부터 20개까지 || 4 to 20 numbers, or pairs [x, y]
labels = [
    1,
    1,
    1,
    2,
    2,
    2,
]  # 점마다 하나씩. 군집은 2개 이상이고, 점보다 2개 이상 적게 || one for each point: from 2 clusters up to 2 fewer than the points

# %%
from fractions import Fraction
from math import dist
from statistics import mean

import numpy as np
import pandas as pd
from sklearn.metrics import silhouette_samples, silhouette_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(2, t("ko", "en"), globals())
pictures = lesson.load("pictures")
picks = lesson.load("picks")

# %% tags=["scaffold"]
lesson.playground(points, labels, names=[t(f"군집 {label}", f"Cluster {label}") for label in sorted(set(labels))])

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 집 하나를 자기 구역과 옆 구역에 비슷하게 가까운 곳까지 끌고 가면 그 집의 막대는 어떻게 될까요?
#
# - (a) 더 길어진다
# - (b) 0에 가까워진다
# - (c) 색이 같으니 그대로다
#
# <!-- answer b -->
#
# 직접 해 보세요.<span class="page"> 8에 있는 집을 6 바로 오른쪽까지 끌면 됩니다.</span> 이 막대가 **실루엣 계수**입니다(Rousseeuw, 1987). 거리와 평균만으로 구합니다.
#
# ## 같은 군집과는 얼마나 가까운가: a(i)
#
# 점 하나를 골라 $i$라고 부르고, 그 점부터 계산합니다.

# %% [markdown] tags=["en"]
# **Predict.** You drag a house until it is about as near the other round as its own. What happens to its bar?
#
# - (a) It grows
# - (b) It shrinks to about 0
# - (c) Nothing: its colour is the same
#
# <!-- answer b -->
#
# Try it<span class="page">: drag the house at 8 to just past 6</span>. That bar is the **silhouette** (Rousseeuw, 1987), and it takes only distances and averages.
#
# ## How close is my own cluster? a(i)
#
# We work on one point at a time, and call it $i$.

# %%
i = picks.example(labels)

# %% tags=["scaffold"]
lesson.say(
    t("여기서 $i$는 위치 {x}에 있는 군집 {cluster}의 점입니다.", "Here $i$ is the point at {x}, in cluster {cluster}."),
    x=picks.place(points[i]),
    cluster=str(labels[i]),
)

# %% [markdown] tags=["ko"]
# <!-- slide distances: 점 i에서 모든 점까지 거리를 잰다 -->
#
# <!-- show -->
#
# 실선은 같은 군집, 점선은 다른 군집의 점까지의 거리입니다.

# %% [markdown] tags=["en"]
# <!-- slide distances: Measure from point i to all the others -->
#
# <!-- show -->
#
# Solid lines are its distances inside its cluster, and dashed lines leave it.

# %% tags=["scaffold"]
lesson.show(
    pictures.distances(points, labels, i),
    gallery="distances",
    alt=t(
        "점 i에서 다른 모든 점까지 그은 선과 그 길이. 같은 군집으로는 실선, 다른 군집으로는 점선입니다.",
        "Lines from point i to every other point, with their lengths: solid within its cluster, dashed to the others.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide a: a(i): 같은 군집의 점들까지 평균 거리 -->
#
# <!-- again distances -->
#
# 실선 길이의 평균이 $a(i)$, 곧 **응집도**입니다. 자기 자신은 세지 않으므로 군집 크기보다 **하나 적은 수**로 나눕니다.
#
# $$a(i) = \frac{\text{같은 군집의 다른 점까지 거리의 합}}{\text{군집 크기} - 1}$$

# %% [markdown] tags=["en"]
# <!-- slide a: a(i) is the mean distance within its own cluster -->
#
# <!-- again distances -->
#
# The mean length of the solid lines is $a(i)$, the **cohesion**. The point itself does not count, so we divide by **one less** than the size.
#
# $$a(i) = \frac{\text{sum of distances to the other members}}{\text{size of the cluster} - 1}$$

# %%
rows = range(len(points))


def distance(i, j):
    if isinstance(points[i], list):
        return dist(points[i], points[j])  # 평면에서는 피타고라스 정리 || in the plane, by Pythagoras
    return abs(Fraction(str(points[i])) - Fraction(str(points[j])))


def distances(i, cluster):
    return [distance(i, j) for j in rows if labels[j] == cluster and j != i]


def a(i):
    if labels.count(labels[i]) == 1:
        return 0
    return mean(distances(i, labels[i]))


# %%
print(picks.averaged("a(i)", distances(i, labels[i])))

# %% [markdown] tags=["ko", "notebook"]
# 같은 계산을 모든 점에 되풀이해 표의 첫 열을 채웁니다. 직선 위의 점은 분수로 정확히 적고, 평면의 점은 거리에 제곱근이 나오므로 소수로 적습니다. 군집에 혼자 있는 점에는 일단 0을 적어 둡니다.

# %% [markdown] tags=["en", "notebook"]
# Doing the same for every point fills the first column of our table: in exact fractions on a line, and in decimals in the plane, where distances are square roots. A point alone in its cluster gets a 0 for now.

# %% tags=["notebook"]
places = pd.Index(map(picks.place, points), name=t("위치", "position"))
table = pd.DataFrame({t("군집", "cluster"): labels}, index=places)
table["a"] = [a(row) for row in rows]
lesson.show(table)

# %% [markdown] tags=["ko"]
# ## 다른 군집과는 얼마나 먼가: b(i)
#
# <!-- slide b: b(i): 이웃 군집까지는 얼마나 먼가 -->
#
# <!-- again distances -->
#
# $a(i)$만으로는 가깝다고 말할 수 없습니다. 옆 구역이 얼마나 먼지와 견주어야 합니다.
#
# **예측해 보세요.** 다른 한 군집으로 가는 점선들을 수 하나로 줄입니다. $a(i)$와 공정하게 견주려면 무엇을 써야 할까요?
#
# - (a) 가장 짧은 것
# - (b) 길이의 평균
# - (c) 길이의 합
#
# <!-- answer b -->
#
# <!-- show -->
#
# 다른 군집마다 **그 군집의 모든 점까지 평균 거리**를 구하고, 그중 가장 작은 값을 $b(i)$, 곧 **분리도**로 삼습니다. 가장 가까운 한 점까지의 거리도, 군집 중심까지의 거리도 아닙니다.

# %% [markdown] tags=["en"]
# ## How far is the next cluster? b(i)
#
# <!-- slide b: b(i): how far is the next cluster? -->
#
# <!-- again distances -->
#
# Whether $a(i)$ is small depends on how far the next round is.
#
# **Predict.** Which measure of the dashed lines to another cluster compares fairly with $a(i)$?
#
# - (a) The shortest
# - (b) Their mean length
# - (c) Their total length
#
# <!-- answer b -->
#
# <!-- show -->
#
# For each other cluster we take the **mean distance to all its members**. The smallest of these is $b(i)$, the **separation**. It is not the distance to the nearest point, nor to a centre.


# %%
def b(i):
    return min(mean(distances(i, cluster)) for cluster in set(labels) - {labels[i]})


outside = min((distances(i, cluster) for cluster in sorted(set(labels) - {labels[i]})), key=mean)
print(picks.averaged("b(i)", outside))

# %% tags=["notebook"]
table["b"] = [b(row) for row in rows]
lesson.show(table)

# %% [markdown] tags=["ko"]
# ## 두 거리를 하나의 수로: s(i)
#
# <!-- slide s: s(i)는 두 거리를 견준다 -->
#
# 제자리에 있는 점은 $b$가 $a$보다 큽니다. 그 차이를 둘 중 큰 값으로 나누면 단위가 사라지고 -1과 1 사이의 수가 됩니다.
#
# $$s(i) = \frac{b(i) - a(i)}{\max(a(i), b(i))}$$
#
# | $s(i)$ | 두 거리 | 뜻 |
# |---|---|---|
# | 1에 가까움 | $a$가 훨씬 작음 | 잘 놓여 있음 |
# | 0에 가까움 | 비슷함 | 경계에 있음 |
# | 음수 | $a$가 더 큼 | 잘못 배정되었을 수 있음 |

# %% [markdown] tags=["en"]
# ## Two distances, one number: s(i)
#
# <!-- slide s: s(i) compares the two distances -->
#
# A well-placed point has $b$ larger than $a$. Dividing the difference by the larger of the two removes the unit, and gives a number from -1 to 1.
#
# $$s(i) = \frac{b(i) - a(i)}{\max(a(i), b(i))}$$
#
# | $s(i)$ | Distances | Reading |
# |---|---|---|
# | near 1 | $a$ far smaller | well placed |
# | near 0 | alike | on a border |
# | below 0 | $a$ larger | possibly misplaced |


# %%
def s(i):
    if labels.count(labels[i]) == 1 or a(i) == b(i):
        return 0
    return (b(i) - a(i)) / max(a(i), b(i))


# %% tags=["scaffold"]
lesson.say(
    t(
        "위치 {x}의 점은 a(i) = {a}, b(i) = {b}이므로 **{s}**입니다.",
        "The point at {x} has a(i) = {a} and b(i) = {b}, so **{s}**.",
    ),
    x=picks.place(points[i]),
    a=picks.written(a(i)),
    b=picks.written(b(i)),
    s=picks.substituted(a(i), b(i)),
)

# %% [markdown] tags=["ko"]
# <!-- slide table: 전체 점수는 s(i)의 평균이다 -->
#
# 모든 점을 같은 방법으로 계산합니다. 한 행을 골라 검산해 보세요. **모든 점의** $s(i)$를 평균한 값이 전체 점수, 곧 평균 실루엣 계수입니다.

# %% [markdown] tags=["en"]
# <!-- slide table: The score is the mean over all points -->
#
# Here is every point; pick a row and check it. The score of the whole clustering is the mean of $s(i)$ over **all points**.

# %%
table["s"] = [s(row) for row in rows]
if not picks.in_plane(points):
    table[t("s(소수)", "s as a decimal")] = table["s"].astype(float)

# %% tags=["scaffold"]
assert all(-1 <= value <= 1 for value in table["s"])
lesson.show(table)

# %%
score = mean(table["s"])
weakest = min(rows, key=s)

# %% tags=["scaffold"]
lesson.say(
    t(
        "평균 실루엣 계수는 {score}입니다. 가장 낮은 값은 위치 {x}에서 나오며, a = {a}, b = {b}, s = {s}입니다.",
        "The mean silhouette is {score}. No point is weaker than the one at {x}, with a = {a}, b = {b} and s = {s}.",
    ),
    score=float(score),
    x=picks.place(points[weakest]),
    a=float(a(weakest)),
    b=float(b(weakest)),
    s=float(s(weakest)),
)

# %% tags=["scaffold", "notebook"]
lesson.show(
    pictures.silhouettes(points, labels),
    gallery="silhouettes",
    alt=t(
        "점마다 세운 막대. 높이가 그 점의 실루엣 계수이며, 값은 위의 표와 같습니다.",
        "A stem for each point, as high as its silhouette. The values are those of the table above.",
    ),
)

# %% [markdown] tags=["ko", "notebook"]
# `cv.silhouette`은 방금 한 계산을 그대로 하고, 중간 계산 결과도 모두 남깁니다. 출력되는 풀이에서 행 번호는 0부터 셉니다.

# %% [markdown] tags=["en", "notebook"]
# `cv.silhouette` does exactly this calculation and keeps every step. The printed working counts rows from 0.

# %% tags=["notebook"]
result = cv.silhouette(points, labels)
cv.explain(result, row=weakest)

# %% [markdown] tags=["ko", "notebook"]
# 다른 곳에서는 scikit-learn의 함수를 만나게 됩니다. `sklearn.metrics`의 `silhouette_samples`는 점마다의 $s(i)$를, `silhouette_score`는 그 평균을 돌려줍니다. 자료는 점마다 한 행인 표로 주어야 합니다.

# %% [markdown] tags=["en", "notebook"]
# Elsewhere you will meet scikit-learn's calls, from `sklearn.metrics`. Its `silhouette_samples` returns each point's $s(i)$, and `silhouette_score` their mean. They need the data as a table, with a row for each point.

# %% tags=["notebook"]
X = np.reshape(points, (len(points), -1))
their_values = silhouette_samples(X, labels)
their_score = silhouette_score(X, labels)

# %% tags=["scaffold", "notebook"]
assert np.allclose(result.values, table["s"].astype(float))
assert np.isclose(result.score, float(score))
both = {"clusterval": [*result.values, result.score], "scikit-learn": [*their_values, their_score]}
lesson.show(pd.DataFrame(both, index=[*places, t("평균", "mean")]).T)

# %% [markdown] tags=["ko"]
# 가장 약한 점이 $a$가 가장 큰 점이라는 법은 없습니다. 실루엣 계수는 언제나 두 거리의 **비교**입니다.
#
# ## 한 점의 군집을 바꾸면
#
# <!-- slide move: 라벨 하나를 바꾸면? -->
#
# <!-- again opening -->
#
# **예측해 보세요.** <span class="notebook">혼자가 아닌 점 가운데 </span>가장 약한 점을 제자리에 둔 채 이웃 군집의 색으로 칠합니다. 그 점의 실루엣 계수는?
#
# - (a) 그대로다
# - (b) 0이 된다
# - (c) 부호가 바뀐다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The weakest point need not have the largest $a$. A silhouette is always a **comparison** of two distances.
#
# ## Relabelling one point
#
# <!-- slide move: What if one label changes? -->
#
# <!-- again opening -->
#
# **Predict.** The weakest point<span class="notebook"> that has companions</span> stays put, but takes its neighbour's colour. What does its silhouette do?
#
# - (a) It stays
# - (b) It becomes 0
# - (c) It changes sign
#
# <!-- answer c -->

# %%
mover = picks.weakest_not_alone(points, labels)
moved = list(labels)
moved[mover] = result.neighbor[mover]
after = cv.silhouette(points, moved)

# %% tags=["scaffold"]
lesson.say(
    t("위치 {x}의 실루엣 계수는 {own}. 평균은 {overall}.", "The silhouette at {x} {own}, and the mean {overall}."),
    x=picks.place(points[mover]),
    own=picks.change(result.values[mover], after.values[mover]),
    overall=picks.change(result.score, after.score),
)

# %% [markdown] tags=["ko"]
# 군집이 둘이면 $a$와 $b$가 자리를 바꿉니다. 다른 점들의 값도 달라질 수 있습니다. 첫 그림에서 직접 칠해 보세요.
#
# ## 혼자인 점은 왜 0인가
#
# <!-- slide lone: 점 하나만 따로 떼면? -->
#
# <!-- show -->
#
# 혼자인 점을 $a = 0$으로 계산하면 $s = 1$이 되어, 점을 모두 떼어 놓기만 해도 만점입니다. 그래서 **혼자인 점은 0**으로 정합니다. $a = b = 0$인 점도 0입니다.

# %% [markdown] tags=["en"]
# With two clusters, its $a$ and $b$ swap places. The other points can change too. Try it in the first picture.
#
# ## Why a lone point gets 0
#
# <!-- slide lone: What if a point stands alone? -->
#
# <!-- show -->
#
# With $a = 0$, a lone point would get $s = 1$, and splitting off every point would earn full marks. So **a lone point gets 0**, as does one with $a = b = 0$.

# %% tags=["scaffold"]
lesson.show(
    pictures.number_line(points, labels),
    alt=t(
        "모든 점과 그 위치. 색과 모양은 군집을 나타냅니다.",
        "All the points with their positions. Colour and shape show the cluster.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** <span class="notebook">혼자가 아닌 점 가운데 </span>가장 오른쪽 점을 떼어 혼자 두면 평균은?
#
# - (a) 오른다
# - (b) 내린다
# - (c) 그대로다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# **Predict.** We set the rightmost point<span class="notebook"> that has companions</span> alone. Which way does the mean go?
#
# - (a) Up
# - (b) Down
# - (c) It stays
#
# <!-- answer b -->

# %%
loner = picks.rightmost_not_alone(points, labels)
alone = picks.set_alone(labels, loner)
split = cv.silhouette(points, alone)

# %% tags=["scaffold"]
assert split.values[loner] == 0
lesson.say(
    t(
        "위치 {x}의 점을 혼자 두면 평균은 {overall}. 혼자인 점에 모두 1을 준다면 {flattered}.",
        "With the point at {x} alone, the mean {overall}. If every lone point gets 1 instead, it {flattered}.",
    ),
    x=picks.place(points[loner]),
    overall=picks.change(result.score, split.score),
    flattered=picks.change(picks.flattered(points, labels), picks.flattered(points, alone)),
)

# %% [markdown] tags=["ko"]
# ## 점수가 오해를 부르는 경우
#
# <!-- slide even: 무리가 전혀 없다면? -->
#
# **예측해 보세요.** 여섯 집이 1, 2, 3, 4, 5, 6에 **똑같은 간격으로** 서 있습니다. 한가운데를 자르면 평균 실루엣 계수는?
#
# - (a) 음수
# - (b) 0 안팎
# - (c) 0.5 안팎
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## Where the score misleads
#
# <!-- slide even: What if there are no groups at all? -->
#
# **Predict.** Six houses stand **evenly spaced**, at 1, 2, 3, 4, 5 and 6. We cut the row in the middle. What is the mean silhouette?
#
# - (a) Negative
# - (b) About 0
# - (c) About 0.5
#
# <!-- answer c -->

# %%
even = [1, 2, 3, 4, 5, 6]
halves = [1, 1, 1, 2, 2, 2]

# %% tags=["scaffold"]
assert cv.silhouette(even, halves).score > 0.5
lesson.show(
    pictures.silhouettes(even, halves),
    gallery="evenly_spaced",
    alt=t(
        "같은 간격의 여섯 점의 실루엣 계수. 가운데 두 점은 0.25, 나머지는 0.6을 넘고 평균은 0.51입니다.",
        "Silhouettes of six evenly spaced points: 0.25 for the middle two, over 0.6 for the rest, and 0.51 on average.",
    ),
)

# %% [markdown] tags=["ko"]
# 줄을 자르고 나면 대부분의 점은 자기 쪽에 더 가깝습니다. 실루엣 계수는 **얼마나 깔끔하게 나뉘었는지**를 잴 뿐, 무리가 실제로 있는지는 말해 주지 않습니다. 3강에서 이어 갑니다.
#
# ## 정리
#
# <!-- slide summary: 실루엣 계수 한눈에 보기 -->
#
# <!-- show -->
#
# - $a$는 같은 군집의 **다른** 점까지, $b$는 가장 가까운 다른 군집의 점들까지의 평균 거리입니다.
# - $s = (b - a) / \max(a, b)$는 -1과 1 사이이며, 혼자인 점은 0입니다.
# - 전체 점수는 $s$의 평균입니다. 무리가 없는 자료도 꽤 높은 점수를 받습니다.
#
# ## 더 알아보기: 둘이서 하는 도전 과제
#
# <!-- slide pairs: 짝 활동: 실험실에서 도전해 보기 -->
#
# 한 사람은 어떻게 할지 먼저 말하고, 다른 사람이 해 봅니다. 과제마다 역할을 바꾸세요. 성공하면 $a$와 $b$로 이유를 설명합니다.
#
# <!-- show -->
#
# 차례에서 실험실을 열고 ‘도전 과제’에서 고르세요.
#
# <!-- show -->
#
# 1. **음수 만들기.** 점 하나만 바꾸어 실루엣 계수를 음수로 만드세요. 방법을 두 가지 찾으세요.
# 2. **제 색 찾기.** 색만 바꾸어 평균을 0.70보다 높이세요.
# 3. **오답의 승리.** 초승달 자료에서 정답보다 점수가 높은 오답을 칠하세요.
#
# <!-- slide pairs_shown: 찾은 방법을 보여 주세요 -->

# %% [markdown] tags=["en"]
# Cut a row in two, and most points are nearer to their own side. The silhouette measures **how clean a split is**, not whether groups exist. Lesson 3 goes on from here.
#
# ## Summary
#
# <!-- slide summary: The silhouette in three lines -->
#
# <!-- show -->
#
# - $a$ is the mean distance to the **other** members of a point's cluster, and $b$ to the members of the nearest other cluster.
# - $s = (b - a) / \max(a, b)$ lies between -1 and 1. A lone point gets 0.
# - The score is the mean over all points. Data with no groups can still score quite well.
#
# ## Optional: challenges for two
#
# <!-- slide pairs: In pairs: three challenges in the playground -->
#
# One says what to do, and the other does it. Swap for each challenge. When you succeed, explain why with $a$ and $b$.
#
# <!-- show -->
#
# Open the playground from the contents, and pick each under Challenges.
#
# <!-- show -->
#
# 1. **Below zero.** Make one silhouette negative by changing one point. Find two ways.
# 2. **Tidy up.** Raise the mean above 0.70, by recolouring only.
# 3. **Wrong wins.** Find a wrong colouring of the moons that beats the right one.
#
# <!-- slide pairs_shown: Show us how you did it -->

# %% tags=["scaffold"]
lesson.playground("negative", challenges=["negative", "recolour", "moons"])

# %% [markdown] tags=["ko"]
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 직접 계산하기
#
# 세 군집 {1, 4, 6}, {9, 11, 13}, {20, 24}가 있습니다. 위치 4에 있는 점의 실루엣 계수를 소수 둘째 자리까지 구하세요.
#
# $s = (b - a) / \max(a, b)$입니다. $a$는 같은 군집의 다른 점까지의 평균 거리이고, $b$는 다른 군집마다 구한 평균 거리 가운데 가장 작은 값입니다.

# %% [markdown] tags=["en"]
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# There are three clusters: {1, 4, 6}, {9, 11, 13} and {20, 24}. Find the silhouette of the point at 4, to two decimals.
#
# Recall that $s = (b - a) / \max(a, b)$. Here $a$ is the mean distance to the other members of its cluster, and $b$ is the smallest of its mean distances to each other cluster.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 같은 군집의 다른 두 점까지 거리는 3과 2이므로 $a = 5/2$입니다. 둘째 군집까지의 평균 거리는 $(5 + 7 + 9)/3 = 7$, 셋째 군집까지는 $(16 + 20)/2 = 18$이므로 작은 쪽인 $b = 7$을 씁니다. 따라서 $s = (7 - 2.5)/7 = 9/14$, 약 0.64입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The two companions are 3 and 2 away, so $a = 5/2$. The mean distance to the second cluster is $(5 + 7 + 9)/3 = 7$, and to the third $(16 + 20)/2 = 18$, so $b = 7$. Then $s = (7 - 2.5)/7 = 9/14$, about 0.64.

# %% tags=["solution"]
assert np.isclose(cv.silhouette([1, 4, 6, 9, 11, 13, 20, 24], [1, 1, 1, 2, 2, 2, 3, 3]).values[1], 9 / 14)
lesson.check(1, 9 / 14)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 한 점의 실루엣 계수를 돌려주는 함수를 완성하세요. `position`은 그 점의 위치, `companions`는 같은 군집의 **다른** 점들의 위치를 담은 리스트, `others`는 다른 군집들의 리스트입니다. 예를 들어 문제 1은 `width(4, [1, 6], [[9, 11, 13], [20, 24]])`입니다. `companions`는 비어 있을 수도 있습니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which returns one point's silhouette. `position` is where the point is, `companions` lists the **other** members of its cluster, and `others` lists the other clusters. Exercise 1, for instance, is `width(4, [1, 6], [[9, 11, 13], [20, 24]])`. The list `companions` may be empty.


# %% tags=["exercise"]
def width(position, companions, others):
    return None


lesson.check(2, width)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 혼자인 점을 먼저 처리하고 나면 정의를 그대로 옮기면 됩니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Deal with the lone point first. The rest is the definition, line by line.


# %% tags=["solution"]
def solved_width(position, companions, others):
    if not companions:
        return 0
    own = mean(abs(position - y) for y in companions)
    nearest = min(mean(abs(position - y) for y in other) for other in others)
    return (nearest - own) / max(own, nearest)


lesson.check(2, solved_width)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 어느 고객의 실루엣 계수가 -0.30입니다. 이 값만으로 말할 수 있는 것은 무엇인가요?
#
# - (a) 이 고객이 잘못 배정되었을 확률이 30%이다.
# - (b) 이 고객의 진짜 유형은 이웃 군집이다.
# - (c) 이 고객은 평균적으로 자기 군집보다 다른 한 군집의 고객들과 더 가깝다.
# - (d) 음수는 계산 오류이므로, 이 고객을 자료에서 지우고 처음부터 다시 군집분석을 해야 한다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# One customer has a silhouette of -0.30. What can you say from that alone?
#
# - (a) There is a 30% chance that this customer is in the wrong cluster.
# - (b) This customer's true type is the neighbouring cluster.
# - (c) On average, another cluster's members are closer than their own.
# - (d) A negative value is an error, so the customer should be deleted.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (c)입니다. 음수는 $a > b$라는 뜻이고, 그 이상은 아닙니다. 실루엣 계수는 확률이 아니며 진짜 유형도 알지 못합니다. 그 고객의 자료를 직접 살펴볼 이유는 되지만, 지울 이유는 되지 않습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (c). A negative value means $a > b$, and nothing more. The silhouette is not a probability and knows nothing of true types. It is a reason to look at this customer's data, not a reason to delete it.

# %% tags=["solution"]
lesson.check(3, "c")
