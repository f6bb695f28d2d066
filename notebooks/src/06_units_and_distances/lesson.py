# %% [markdown] tags=["ko"]
# # 6. 단위와 거리
#
# 고객을 소득(가로)과 방문 횟수(세로)로 둘로 나누었습니다. **소득의 단위만 바꾸어도 군집이 달라질까요?** 슬라이더로 가로축을 줄여 보세요.
#
# <!-- slide opening: 단위만 바꾸어도 군집이 달라질까? -->
#
# <span class="notebook">아래의 `scale`은 열마다 값의 크기를 맞추는 **척도 변환**이고, `metric`은 거리를 재는 방법인 **거리 척도**입니다. `dataset`은 예제나 내 파일, `columns`는 그중 쓸 열, `k`는 군집 수입니다. 모두 '내 자료로 해 보기' 절에서만 쓰고, 나머지 절은 정해진 자료를 씁니다.</span>

# %% [markdown] tags=["en"]
# # 6. Units and distances
#
# Customers are split in two by income (across) and visits (up). **Can a new unit for income change the clusters?** Shrink that axis with the slider.
#
# <!-- slide opening: Can a unit change the clusters? -->
#
# <span class="notebook">Below, `scale` is how the columns are rescaled and `metric` is how distance is measured. `dataset` is an example or your own file, `columns` the columns to take from it, and `k` the number of clusters. All are for the section "Your own data"; the others keep their own data.</span>

# %% tags=["parameters"]
scale = "standard"
metric = "euclidean"
dataset = "wine"  # "penguins", "iris", "wine", "breast_cancer" 또는 내 파일의 경로 || "penguins", "iris", "wine", "breast_cancer", or the path of your file
columns = None  # 또는 "키,몸무게"처럼 쓸 열의 이름 || or the names of columns, such as "height,weight"
k = 3

# %%
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(6, t("ko", "en"), globals())
pictures, invented, remarks = map(lesson.load, ["pictures", "invented", "remarks"])

# %% tags=["scaffold"]
lesson.playground("units", views=["units"], challenges=["units"])

# %% [markdown] tags=["ko"]
# 고객은 그대로인데 소득의 수가 작아지면 군집이 좌우에서 위아래로 바뀝니다. 점수는 모두 거리로 계산하고, 거리는 단위와 재는 방법을 우리가 정해야 생기기 때문입니다. 그래서 어떤 점수끼리는 비교하면 안 됩니다.
#
# ## 소포 넷, 단위 둘
#
# <!-- slide parcels: 같은 소포, 다른 단위 -->
#
# <!-- show -->
#
# 두 직원이 소포 넷을 비슷한 것끼리 묶는데, 길이를 한 사람은 m로, 다른 사람은 cm로 적었습니다. A와 B는 가볍고 C와 D는 무겁습니다. A와 C는 짧고 B와 D는 깁니다. 표의 무게(weight)는 kg, 길이(length)는 m입니다.

# %% [markdown] tags=["en"]
# The customers stay the same, yet once income is written in small numbers, left and right give way to upper and lower. Every score is made of distances, and distances exist only once we have chosen the units and a way to measure. So some scores must not be compared.
#
# ## Four parcels, two units
#
# <!-- slide parcels: The same parcels in two units -->
#
# <!-- show -->
#
# Two clerks sort four parcels into similar pairs, but one writes the lengths in metres and the other in centimetres. A and B are light, and C and D are heavy. A and C are short, and B and D are long. The table has kilograms and metres.

# %%
in_m = pd.DataFrame({"weight": [1, 1, 5, 5], "length": [0.2, 0.5, 0.2, 0.5]}, index=list("ABCD"))
in_cm = in_m.assign(length=100 * in_m["length"])
lesson.show(in_m)

# %% [markdown] tags=["ko"]
# 열이 둘일 때 두 행 사이의 직선거리, 곧 **유클리드 거리**는 피타고라스 정리로 구합니다. 열이 더 많으면 근호 안에 항을 더 보태면 됩니다.
#
# <!-- note -->
#
# $$d = \sqrt{(x_1 - y_1)^2 + (x_2 - y_2)^2}$$
#
# **예측해 보세요.** 길이를 m로 적으면 A와 가장 가까운 소포는 B입니다. cm로 적으면?
#
# - (a) 여전히 B
# - (b) C
# - (c) D
#
# <!-- answer b -->
#
# <!-- slide distances: A에서 잰 거리: 단위가 이웃을 바꾼다 -->

# %% [markdown] tags=["en"]
# With two columns, the straight-line or **Euclidean distance** between two rows comes from Pythagoras' theorem. More columns just add more terms under the root.
#
# <!-- note -->
#
# $$d = \sqrt{(x_1 - y_1)^2 + (x_2 - y_2)^2}$$
#
# **Predict.** With lengths in metres, A's nearest parcel is B. In centimetres it is…
#
# - (a) still B
# - (b) C
# - (c) D
#
# <!-- answer b -->
#
# <!-- slide distances: Distances from A: the unit changes its neighbour -->


# %%
def from_a(parcels):
    squares = (parcels - parcels.loc["A"]) ** 2
    return np.sqrt(squares.sum(axis=1)).drop("A")


table = pd.DataFrame([from_a(in_m), from_a(in_cm)], index=["m", "cm"])
lesson.show(table)

# %% tags=["scaffold"]
assert list(table.idxmin(axis=1)) == ["B", "C"]
lesson.show(
    pictures.parcels({"m": in_m, "cm": in_cm}),
    alt=t(
        "소포 넷을 같은 눈금으로 그린 그림 둘. 길이가 m이면 A와 B가, cm이면 A와 C가 가깝습니다.",
        "The four parcels drawn to scale twice. With lengths in metres A is near B, and in centimetres near C.",
    ),
)

# %% [markdown] tags=["ko"]
# 공식은 단위를 모르고 수만 봅니다. 같은 길이 차이가 0.3일 때는 무게 차이 4에 묻히고, 30일 때는 무게 차이를 덮어 버립니다. 2강에서 실루엣 계수는 단위와 무관하다고 했지만, 그것은 **모든 열에 같은 수를 곱할 때**의 이야기입니다. 한 열만 바꾸면 자료의 모양이 달라집니다.
#
# 이제 A의 실루엣 계수를 구해 표에 보탭니다. 무게로 묶으면 {A, B}, {C, D}이므로 $a$는 B까지의 거리, $b$는 C와 D까지 거리의 평균입니다. 길이로 묶으면 B와 C의 역할이 바뀝니다.
#
# <!-- slide winner: 어느 쪽으로 묶어야 점수가 높을까? -->
#
# **예측해 보세요.** 무게로 묶을 때와 길이로 묶을 때 중 A의 실루엣 계수가 높은 쪽은?
#
# - (a) 언제나 무게
# - (b) 언제나 길이
# - (c) m에서는 무게, cm에서는 길이
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The formula sees numbers, not units. Written as 0.3, the difference in length vanishes beside the difference of 4 in weight. Written as 30, it swamps it. Lesson 2 said that the silhouette has no unit, and that holds when **every column is multiplied by the same number**. Changing one column alone changes the shape of the data.
#
# Now add A's silhouette to the table. Grouping by weight gives {A, B} and {C, D}, so $a$ is the distance to B, and $b$ the mean of the distances to C and D. Grouping by length swaps the roles of B and C.
#
# <!-- slide winner: Which grouping scores higher? -->
#
# **Predict.** Does A get the higher silhouette by weight or by length?
#
# - (a) Always by weight
# - (b) Always by length
# - (c) By weight in metres, by length in centimetres
#
# <!-- answer c -->

# %%
a, b = table["B"], (table["C"] + table["D"]) / 2
table[t("s: 무게로 묶음", "s, by weight")] = s_weight = (b - a) / np.maximum(a, b)
a, b = table["C"], (table["B"] + table["D"]) / 2
table[t("s: 길이로 묶음", "s, by length")] = s_length = (b - a) / np.maximum(a, b)
lesson.show(table)

# %% [markdown] tags=["ko"]
# 두 직원은 정반대의 결론을 얻고, 둘 다 높은 점수를 근거로 내놓을 수 있습니다. 네 소포는 직사각형의 꼭짓점에 있어 실루엣 계수가 모두 같으므로, A의 값이 곧 평균입니다. <span class="notebook">라이브러리로 확인합니다.</span>

# %% [markdown] tags=["en"]
# The clerks reach opposite conclusions, and each has a high score to show for it. The parcels are the corners of a rectangle, so all four have the same silhouette, and A's value is also the mean. <span class="notebook">The library agrees.</span>

# %%
by_weight, by_length = [1, 1, 2, 2], [1, 2, 1, 2]

# %% tags=["scaffold"]
assert np.isclose(cv.silhouette(in_m, by_weight).score, s_weight["m"])
assert np.isclose(cv.silhouette(in_cm, by_length).score, s_length["cm"])
assert s_weight["m"] > 0.8 and s_length["cm"] > 0.8 and s_weight["cm"] < 0 and s_length["m"] < 0

# %% [markdown] tags=["ko"]
# ## 표준화: 단위 없애기
#
# <!-- slide standardise: 표준화는 단위를 없앤다 -->
#
# 열마다 평균을 빼고 표준편차로 나누면 **z점수**가 됩니다. 이것이 **표준화**입니다. 표준편차는 값들이 평균에서 대략 얼마나 떨어져 있는지를 나타내며, 여기서는 $n - 1$로 나누는 표본 표준편차를 씁니다. 식에서 mean은 그 열의 평균, SD는 표준편차입니다.
#
# $$z = \frac{x - \mathrm{mean}}{\mathrm{SD}}, \qquad \mathrm{SD} = \sqrt{\frac{\sum (x - \mathrm{mean})^2}{n - 1}}$$
#
# **예측해 보세요.** 표준화한 뒤에는 어느 쪽으로 묶는 것이 점수가 높을까요?
#
# - (a) 무게
# - (b) 길이
# - (c) 똑같다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## Standardisation removes the unit
#
# <!-- slide standardise: Standardising removes the unit -->
#
# In each column, subtract the mean and divide by the standard deviation. This is **standardisation**, and the results are **z-scores**. The standard deviation says roughly how far values lie from their mean. We use the sample version, which divides by $n - 1$.
#
# $$z = \frac{x - \mathrm{mean}}{\mathrm{SD}}, \qquad \mathrm{SD} = \sqrt{\frac{\sum (x - \mathrm{mean})^2}{n - 1}}$$
#
# **Predict.** Which grouping wins after standardising?
#
# - (a) By weight
# - (b) By length
# - (c) They tie
#
# <!-- answer c -->


# %%
def standardise(frame):
    return (frame - frame.mean()) / frame.std()


z = standardise(in_m)

# %% tags=["scaffold"]
assert np.allclose(z, standardise(in_cm))

# %%
table.loc["z"] = [*from_a(z), cv.silhouette(z, by_weight).score, cv.silhouette(z, by_length).score]

# %% tags=["scaffold"]
assert np.isclose(cv.silhouette(z, by_weight).score, cv.silhouette(z, by_length).score)
lesson.show(table)

# %% [markdown] tags=["ko"]
# m를 cm로 바꾸면 z의 분자와 분모가 함께 100배가 되므로 두 직원의 z점수는 같습니다. 직사각형은 정사각형이 되고 어느 쪽으로 묶어도 점수가 같습니다. 표준화는 정답을 찾아 주는 것이 아니라 **모든 열을 똑같이 중요하게 보겠다는 선택**입니다. 무게와 길이 중 무엇이 중요한지는 소포를 나누는 목적이 정합니다.
#
# ## 실제 자료: 와인의 열세 가지 성분
#
# <!-- slide wines: 와인 자료: 열마다 수의 크기가 다르다 -->
#
# <!-- show -->
#
# 세 품종의 포도로 만든 와인 178개의 성분 13가지를 잰 자료입니다(UCI 저장소, scikit-learn에 포함). 그중 네 열을 봅니다. 프롤린(proline)은 아미노산의 하나입니다. 표의 세 줄은 최솟값, 최댓값, 표준편차입니다.

# %% [markdown] tags=["en"]
# From metres to centimetres, the top and bottom of $z$ both grow a hundredfold, so the clerks get the same z-scores. The rectangle becomes a square, and the groupings tie. Standardisation does not find the right answer: it is **a decision to let every column count equally**. Whether weight or length matters more depends on why the parcels are being sorted.
#
# ## Real data: thirteen measurements of wine
#
# <!-- slide wines: The wines' columns differ in size -->
#
# <!-- show -->
#
# Here are 178 wines from three grape cultivars, each with 13 chemical measurements (UCI repository). Look at four of the columns. Proline is an amino acid. The rows are the minimum, the maximum and the standard deviation.

# %%
data = cv.example("wine")
wine, cultivar = data.features, data.labels("class")

# %% tags=["scaffold"]
lesson.show(wine[["alcohol", "flavanoids", "magnesium", "proline"]].agg(["min", "max", "std"]))

# %% [markdown] tags=["ko"]
# <!-- slide shares: 거리는 어느 열이 정하는가? -->
#
# 모든 와인 쌍에 대해 거리의 제곱을 더하면, 각 열은 자기 분산(표준편차의 제곱)에 비례하는 몫을 차지합니다.
#
# **예측해 보세요.** 거리의 제곱을 13개 열이 고르게 나누면 한 열에 약 8%입니다. 프롤린의 몫은?
#
# - (a) 약 8%
# - (b) 절반쯤
# - (c) 99% 이상
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# <!-- slide shares: Which column decides the distances? -->
#
# Add up the squared distances between all pairs of wines, and each column contributes in proportion to its variance, the square of its standard deviation.
#
# **Predict.** Among 13 columns, an even share of the squared distances is about 8%. Proline's share is…
#
# - (a) about 8%
# - (b) about half
# - (c) over 99%
#
# <!-- answer c -->

# %%
share = wine.var() / wine.var().sum()

# %% tags=["scaffold"]
assert share["proline"] > 0.99
lesson.show(
    pictures.shares(share),
    alt=t(
        "와인의 13개 열이 거리의 제곱에서 차지하는 비중. 프롤린 하나가 99%를 넘습니다.",
        "The shares of the wines' 13 columns in the squared distances. Proline alone has over 99%.",
    ),
)

# %% [markdown] tags=["ko"]
# 열은 13개이지만 거리는 사실상 한 열로 정해집니다. 프롤린이 중요해서가 아니라 수가 크게 적혀 있어서입니다.
#
# <!-- slide raw_or_standard: 원자료와 표준화, 어느 쪽이 나은가? -->
#
# 원자료와 표준화한 자료를 각각 k-평균으로 세 군집으로 나누겠습니다. 와인마다 품종이 알려져 있으므로 외부 평가도 할 수 있습니다. **조정 랜드 지수**(ARI)는 두 분할이 완전히 같으면 1, 우연히 맞는 정도이면 0 근처입니다. 품종은 군집을 만드는 데에는 쓰지 않습니다.
#
# **예측해 보세요.** 와인을 셋으로 나누면 표준화한 쪽이 품종과 훨씬 잘 맞습니다(ARI). 실루엣 계수도 더 높을까요?
#
# - (a) 더 높다
# - (b) 더 낮다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# There are 13 columns, but the distance all but ignores 12 of them. That is not because proline matters most, only because its numbers are large.
#
# <!-- slide raw_or_standard: Raw or standardised? -->
#
# We will ask k-means for three clusters, once on the raw data and once on the standardised data. Since the cultivars are known, an external check is possible too. The **adjusted Rand index** (ARI) is 1 when two groupings are the same, and near 0 when they agree no more than by chance. The cultivars play no part in making the clusters.
#
# **Predict.** The standardised clusters match the cultivars far better (ARI). Their silhouette is…
#
# - (a) higher too
# - (b) lower
#
# <!-- answer b -->


# %%
def kmeans(X):
    return KMeans(3, n_init=10, random_state=0).fit_predict(X)


def scores(X, labels):
    return cv.silhouette(X, labels).score, adjusted_rand_score(cultivar, labels)


# %%
wine_z = standardise(wine)
raw_labels, z_labels = kmeans(wine), kmeans(wine_z)
RAW, STANDARD, SILHOUETTE = t("원자료", "raw"), t("표준화", "standardised"), t("실루엣", "silhouette")
both = pd.DataFrame([scores(wine, raw_labels), scores(wine_z, z_labels)], [RAW, STANDARD], [SILHOUETTE, "ARI"])
lesson.show(both)

# %% tags=["scaffold"]
assert both.loc[RAW, SILHOUETTE] > both.loc[STANDARD, SILHOUETTE] + 0.2
assert both.loc[RAW, "ARI"] < both.loc[STANDARD, "ARI"] - 0.4
assert adjusted_rand_score(raw_labels, kmeans(wine[["proline"]])) > 0.9
panels = {t("실제 품종", "true cultivars"): cultivar, RAW: raw_labels, STANDARD: z_labels}
lesson.show(
    pictures.wines(wine, panels),
    gallery="raw_and_standardised",
    alt=t(
        "프롤린과 플라보노이드의 산점도 셋. 원자료의 군집은 프롤린 축의 세 토막이고, 표준화한 군집은 실제 품종과 닮았습니다.",
        "Proline against flavanoids, three times. The raw clusters are slices of proline, and the standardised ones resemble the cultivars.",
    ),
)

# %% [markdown] tags=["ko"]
# **실루엣 계수가 두 배쯤 높은 쪽이 품종은 훨씬 못 맞힙니다.** 원자료의 군집은 프롤린 축을 세 토막으로 자른 것이어서, 나머지 12개 열을 버려도 사실상 같은 군집이 나옵니다. 3강에서 보았듯 변수가 하나뿐인 자료는 무리가 없어도 점수가 높습니다. 표준화한 쪽의 군집이 그림에서 겹쳐 보이는 것은 13개 열 중 둘만 그렸기 때문입니다.
#
# ## 한 열의 단위를 움직여 보기
#
# <!-- slide stretch: 프롤린의 단위를 바꾸어 보자 -->
#
# 이번에는 그림에 나온 두 열만으로 군집을 만듭니다. 세로의 플라보노이드는 그대로 두고 가로의 프롤린에만 어떤 수를 곱합니다. 0.001을 곱하면 mg을 g으로 고쳐 적는 것과 같습니다. 와인은 하나도 달라지지 않습니다.
#
# **예측해 보세요.** 원래 단위에서는 프롤린이 군집을 정합니다. 프롤린에 0.001을 곱하면?
#
# - (a) 여전히 프롤린
# - (b) 주로 플라보노이드
#
# <!-- answer b -->
#
# 슬라이더를 왼쪽 끝까지 옮겨 보세요. 거리가 보는 그대로 두 축을 같은 눈금으로 그리므로, 처음에는 와인이 거의 한 줄로 놓입니다.

# %% [markdown] tags=["en"]
# **The version with about twice the silhouette matches the cultivars far worse.** The raw clusters are three slices of the proline axis: throw away the other 12 columns and you get practically the same ones. As lesson 3 showed, data in one dimension scores well even when it has no groups. The standardised clusters seem to overlap because the picture shows only two of the 13 columns.
#
# ## Sliding one column's unit
#
# <!-- slide stretch: Change the unit of proline -->
#
# Now cluster on just the two columns in the picture. We leave flavanoids alone, and multiply proline by some number. Multiplying by 0.001 is like rewriting milligrams as grams. The wines themselves do not change at all.
#
# **Predict.** In its own unit, proline decides the clusters. Multiply it by 0.001, and what does?
#
# - (a) Still proline
# - (b) Mostly flavanoids
#
# <!-- answer b -->
#
# Move the slider all the way to the left. Both axes are drawn to one scale, as a distance sees them, so at first the wines lie almost on a line.

# %%
labels_at, curve = {}, pd.DataFrame(columns=["silhouette", "ari"], dtype=float)
for power in np.arange(41) / 10:
    pair = wine[["proline", "flavanoids"]] / [10**power, 1]
    labels_at[power] = kmeans(pair)
    curve.loc[power] = scores(pair, labels_at[power])

# %% tags=["scaffold"]
lesson.playground(wine[["proline", "flavanoids"]], labels_at[0], views=["units"], axes=["proline", "flavanoids"])

# %% [markdown] tags=["ko", "notebook"]
# 아래 슬라이더는 프롤린을 $10^p$으로 나누며 품종과의 ARI도 보여 줍니다. 왼쪽은 그 단위에서 새로 찾은 군집이고, 오른쪽의 점은 그때의 점수입니다. 왼쪽 그림은 가로축을 늘 같은 너비로 그리므로, 점은 제자리에 있고 눈금과 군집만 바뀝니다.

# %% [markdown] tags=["en", "notebook"]
# This slider divides proline by $10^p$, and also shows the ARI against the cultivars. On the left are the clusters found afresh in that unit, and the dots on the right mark their scores. The left picture always stretches proline to the same width, so the points stay put while the axis numbers and the clusters change.


# %% tags=["scaffold", "notebook"]
def draw(power):
    return pictures.unit_change(wine, labels_at[power], curve, power)


lesson.slider(
    draw,
    power=(t("proline ÷ 10^p의 p", "p in proline ÷ 10^p"), 0, 4, 0.1, 2.5),
    alt=t(
        "왼쪽은 고른 프롤린 단위에서의 군집, 오른쪽은 단위에 따른 실루엣 계수와 ARI의 곡선입니다.",
        "The clusters in the chosen unit of proline, beside curves of the silhouette and the ARI over all units.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide three_units: 같은 와인, 세 가지 단위 -->
#
# <!-- show -->
#
# 프롤린을 그대로 둘 때, 316으로 나눌 때, 10,000으로 나눌 때를 나란히 봅니다. 가로축은 모두 원래 단위로 그렸고, 그림 위의 수는 평균 실루엣 계수입니다.

# %% [markdown] tags=["en"]
# <!-- slide three_units: The same wines in three units -->
#
# <!-- show -->
#
# Here is proline as it is, divided by 316, and divided by 10,000. All three are drawn in the original unit, under their mean silhouettes.

# %% tags=["scaffold"]
assert adjusted_rand_score(labels_at[0], labels_at[4]) < 0.5
assert curve.loc[2.5, "silhouette"] < curve.loc[[0, 4], "silhouette"].min()
assert curve.loc[2.5, "ari"] > curve.loc[[0, 4], "ari"].max()
stops = {f"÷ {10**p:,.0f}: {curve.loc[p, 'silhouette']:.2f}": labels_at[p] for p in (0, 2.5, 4)}
lesson.show(
    pictures.wines(wine, stops),
    gallery="one_unit",
    alt=t(
        "프롤린의 세 단위에서 찾은 군집. 수가 작아질수록 세로로 나뉘던 군집이 가로로 나뉩니다.",
        "The clusters in three units of proline. As its numbers shrink, upright slices turn into flat layers.",
    ),
)

# %% [markdown] tags=["ko"]
# 세로로 나뉘던 군집이 가로로 나뉩니다. 왼쪽 그림과 오른쪽 그림은 군집이 많이 다른데도 실루엣 계수는 비슷하게 높습니다. 두 열이 함께 반영되는 가운데 그림은 실제 품종과 더 닮았지만 실루엣 계수는 오히려 낮습니다. **점수가 가장 높아지는 단위를 고르면** 이 자료에서는 열 하나를 버리는 쪽을 고르게 됩니다.
#
# ## 새 자료의 척도 변환
#
# 군집을 만든 뒤에 새 와인이 들어오면 가장 가까운 중심의 군집에 배정합니다. 군집을 만드는 데 쓴 행을 **훈련 자료**라고 합니다. 와인을 하나 걸러 하나씩 훈련 자료로 삼고, 남은 와인 중 한 품종만 새로 들어왔다고 하겠습니다.

# %% [markdown] tags=["en"]
# Upright slices turn into flat layers. The left and right pictures have very different clusters with much the same high silhouette. In the middle one both columns count: its clusters look more like the true cultivars, and its silhouette is lower. **Choosing the unit that scores highest** would here mean choosing to ignore a column.
#
# ## Scaling new rows
#
# When new wines arrive after the clusters are made, each joins the cluster with the nearest centroid. The rows that made the clusters are the **training rows**. We take every other wine for training, and from the rest a new delivery that is all of one cultivar.

# %%
train, rest = wine.iloc[::2], wine.iloc[1::2]
new = rest[cultivar.iloc[1::2] == "class_0"]
centre, sd = train.mean(), train.std()
model = KMeans(3, n_init=10, random_state=0).fit((train - centre) / sd)

# %% [markdown] tags=["ko"]
# <!-- slide reuse: 새 자료는 무엇으로 표준화할까? -->
#
# <!-- show -->
#
# 새 와인도 표준화해야 합니다. 훈련 자료의 평균과 표준편차를 다시 쓸 수도 있고, 새 와인들만으로 다시 구할 수도 있습니다.
#
# **예측해 보세요.** 모두 같은 품종인 새 와인들이 한 군집에 모이는 것은 어느 방법일까요?
#
# - (a) 훈련 자료의 평균과 표준편차를 쓸 때
# - (b) 새 와인만으로 다시 구할 때
# - (c) 둘 다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# <!-- slide reuse: How should new rows be standardised? -->
#
# <!-- show -->
#
# The new wines need standardising too. We could reuse the training rows' means and standard deviations, or work out fresh ones from the delivery.
#
# **Predict.** New wines of one cultivar ought to land in one cluster. Which way do they?
#
# - (a) With the training rows' means and deviations
# - (b) With fresh ones
# - (c) Both ways
#
# <!-- answer a -->

# %%
reused = np.bincount(model.predict((new - centre) / sd), minlength=3)
afresh = np.bincount(model.predict(standardise(new)), minlength=3)

# %% tags=["scaffold"]
assert reused.max() > 0.9 * len(new) and afresh.max() < 0.7 * len(new)
ways = [t("훈련 자료 기준으로 표준화", "training scale reused"), t("새 와인만으로 표준화", "scaled afresh")]
lesson.show(pd.DataFrame([reused, afresh], ways, [t(f"군집 {c}", f"cluster {c}") for c in (1, 2, 3)]))

# %% [markdown] tags=["ko"]
# 새로 표준화하면 새 와인들의 평균이 0으로 옮겨집니다. 이 품종의 특징인 높은 프롤린이 지워지고, 품종 안의 작은 차이가 부풀려져 와인이 여러 군집에 흩어집니다. **평균과 표준편차는 모형의 일부입니다.** 훈련 자료에서 한 번 구해 중심과 함께 보관하세요. 평가용으로 떼어 둔 행도 이 계산에 넣지 않습니다. <span class="notebook">scikit-learn의 `StandardScaler`라면 훈련 자료에만 `fit`을 하고 새 자료에는 `transform`만 합니다.</span>
#
# clusterval로 저장한 보고서에는 척도 변환과 중심이 함께 들어 있어, 새 행을 배정할 때 그대로 쓰입니다. <span class="notebook">파이썬에서는 `cv.assign`, 터미널에서는 `clusterval assign 보고서폴더 새파일.csv`입니다.</span>

# %% [markdown] tags=["en"]
# Scaling afresh moves the delivery's mean to 0. That erases what marks this cultivar out, such as its high proline, and magnifies the small differences within it, so the wines scatter across the clusters. **The means and standard deviations are part of the model.** Learn them once, on the training rows, and keep them with the centroids. Rows held back for evaluation stay out of that calculation too. <span class="notebook">With scikit-learn's `StandardScaler`, call `fit` on the training rows and only `transform` on new ones.</span>
#
# A report saved by clusterval keeps its scaling with its centroids, and reuses both on new rows. <span class="notebook">In Python that is `cv.assign`, and in a terminal `clusterval assign REPORT_FOLDER new.csv`.</span>

# %%
with TemporaryDirectory() as folder:
    cv.analyse(train, k=3, quick=True).save(folder, format="md")
    assigned = cv.assign(folder, new)
together = assigned["cluster"].value_counts().max()

# %% tags=["scaffold", "notebook"]
assert together > 0.9 * len(new)
lesson.say(
    t(
        "새 와인 {n}개 중 {together}개가 한 군집에 배정되었습니다.",
        "Of the {n} new wines, {together} join one cluster.",
    ),
    n=len(new),
    together=together,
)

# %% [markdown] tags=["ko"]
# ## 거리 척도도 선택이다
#
# <!-- slide metrics: 거리를 재는 세 가지 방법 -->
#
# 단위를 정한 뒤에도 거리를 재는 방법은 여럿입니다.
#
# | 거리 척도 | 계산 | 뜻 |
# |---|---|---|
# | 유클리드 | 차이를 제곱해 더한 값의 제곱근 | 직선거리. 큰 차이 하나에 민감함 |
# | 맨해튼 | 차이의 절댓값의 합 | 바둑판 길을 따라 걷는 거리 |
# | 코사인 | 1에서 두 벡터 사이 각의 코사인을 뺀 값 | 원점에서 본 방향만 비교함 |
#
# 코사인 거리는 방향이 같으면 0, 직각이면 1, 정반대이면 2입니다. 아래 식에서 $u \cdot v$는 성분끼리 곱해 더한 값이고, $\|u\|$는 원점에서 $u$까지의 길이입니다.
#
# <!-- note -->
#
# $$d_{\cos}(u, v) = 1 - \frac{u \cdot v}{\|u\| \, \|v\|}$$
#
# <!-- slide nearer: P와 더 가까운 점은? -->

# %% [markdown] tags=["en"]
# ## The metric is a choice too
#
# <!-- slide metrics: Three ways to measure a distance -->
#
# Even with the units settled, there is more than one way to measure distance.
#
# | Metric | Calculation | Meaning |
# |---|---|---|
# | Euclidean | root of the sum of squared differences | a straight line; sensitive to one large difference |
# | Manhattan | sum of absolute differences | a walk along a grid of streets |
# | cosine | 1 minus the cosine of the angle between two vectors | only the direction from the origin counts |
#
# The cosine distance is 0 for the same direction, 1 at a right angle and 2 for opposite directions. Below, $u \cdot v$ means multiplying matching components and adding them up, and $\|u\|$ is the length from the origin to $u$.
#
# <!-- note -->
#
# $$d_{\cos}(u, v) = 1 - \frac{u \cdot v}{\|u\| \, \|v\|}$$
#
# <!-- slide nearer: Which is nearer to P? -->

# %%
P, others = np.array([3, 4]), pd.DataFrame([[6, 8], [4, 3]], index=["Q", "R"])

# %% tags=["scaffold"]
lesson.show(
    pictures.three_points({"P": P, "Q": others.loc["Q"], "R": others.loc["R"]}),
    alt=t(
        "원점에서 P (3, 4), Q (6, 8), R (4, 3)까지 그은 선. P와 Q는 같은 방향에 있습니다.",
        "Lines from the origin to P (3, 4), Q (6, 8) and R (4, 3). P and Q lie in the same direction.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** R보다 Q가 P에 더 가깝다고 보는 거리 척도는?
#
# - (a) 유클리드
# - (b) 맨해튼
# - (c) 코사인
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# **Predict.** By which metric is Q nearer to P than R is?
#
# - (a) Euclidean
# - (b) Manhattan
# - (c) Cosine
#
# <!-- answer c -->

# %%
from_p = pd.DataFrame({"euclidean": np.sqrt(((others - P) ** 2).sum(axis=1))})
from_p["manhattan"] = (others - P).abs().sum(axis=1)
from_p["cosine"] = [1 - (3 * 6 + 4 * 8) / (5 * 10), 1 - (3 * 4 + 4 * 3) / (5 * 5)]

# %% tags=["scaffold"]
assert list(from_p.idxmin()) == ["R", "R", "Q"]
lesson.show(from_p)

# %% [markdown] tags=["ko"]
# Q는 P를 두 배로 늘인 것이어서 코사인 거리로는 P와 같은 점입니다. 양이 아니라 구성비가 중요할 때 알맞은 성질입니다.
#
# <!-- slide ruler: 같은 라벨, 다른 자 -->
#
# **예측해 보세요.** 표준화한 와인의 라벨은 그대로 두고, 채점하는 거리 척도만 바꿉니다. 0.28이던 실루엣 계수는?
#
# - (a) 그대로다
# - (b) 0.1 넘게 달라지기도 한다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Q is P doubled, so by cosine distance they are the same point. That suits data where proportions matter and amounts do not.
#
# <!-- slide ruler: The same labels, another ruler -->
#
# **Predict.** We keep every label of the standardised wines, and change only the metric that scores them. The silhouette of 0.28…
#
# - (a) stays the same
# - (b) can move by over 0.1
#
# <!-- answer b -->

# %%
by_metric = {name: cv.silhouette(wine_z, z_labels, metric=name).score for name in from_p.columns}

# %% tags=["scaffold"]
assert by_metric["cosine"] > by_metric["euclidean"] + 0.1
lesson.show(pd.DataFrame(by_metric, index=[SILHOUETTE]))

# %% [markdown] tags=["ko"]
# 코사인 거리로 잰 값이 훨씬 높지만 군집이 나아진 것은 아닙니다. 같은 군집을 다른 자로 쟀을 뿐입니다. 거리 척도는 점수를 보기 전에, 이 자료에서 '비슷하다'가 무슨 뜻인지를 생각해 정합니다.
#
# ## 수와 범주가 섞여 있을 때
#
# <!-- slide gower: 가워 거리: 변수마다 0부터 1까지 -->
#
# 구매 경로(매장, 웹, 앱) 같은 범주형 변수는 수가 아니어서 뺄셈으로 차이를 구할 수 없습니다. 그렇다고 1, 2, 3을 붙이면 없던 순서와 간격이 생깁니다. **가워 거리**(Gower's distance)는 변수마다 차이를 0부터 1까지로 재어 평균합니다. 수는 차이의 절댓값을 그 열의 범위(최댓값에서 최솟값을 뺀 값)로 나누고, 범주는 같으면 0, 다르면 1입니다. 지어낸 고객 400명 중 처음 두 명으로 계산해 봅니다.

# %% [markdown] tags=["en"]
# The cosine score is much higher, yet the clusters are no better. They are the same clusters, measured with another ruler. Choose the metric before you see any score, by asking what "similar" should mean for your data.
#
# ## Numbers and categories together
#
# <!-- slide gower: Gower's distance: from 0 to 1 for each variable -->
#
# You cannot subtract "Web" from "Store", and coding store, web and app as 1, 2 and 3 invents an order and a spacing. **Gower's distance** measures each variable's difference from 0 to 1, and takes the mean. For a number, divide the absolute difference by the column's range, its largest value less its smallest. A category gives 0 if it is the same, and 1 if not. Here are the first two of 400 invented customers.

# %%
customers = invented.customers()
numbers, categories = customers.iloc[:, :2], customers.iloc[:, 2:]
ranges = numbers.max() - numbers.min()

# %% tags=["scaffold"]
lesson.show(customers.head(2).convert_dtypes().astype(str))
lesson.say(
    t("나이의 범위는 {age}, 방문 횟수의 범위는 {visits}입니다.", "Age has a range of {age}, and visits of {visits}."),
    age=int(ranges.iloc[0]),
    visits=int(ranges.iloc[1]),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 두 고객의 거리에 가장 크게 기여하는 변수는 어느 것일까요?
#
# - (a) 나이
# - (b) 방문 횟수
# - (c) 주이용채널
# - (d) 요금제
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# **Predict.** Which variable adds most to the distance between these two?
#
# - (a) Age
# - (b) Visits
# - (c) Channel
# - (d) Plan
#
# <!-- answer c -->

# %%
in_numbers = (numbers.iloc[0] - numbers.iloc[1]).abs() / ranges
in_categories = (categories.iloc[0] != categories.iloc[1]).astype(float)
differences = pd.concat([in_numbers, in_categories])
gower = differences.mean()

# %% tags=["scaffold"]
lesson.show(pd.DataFrame([[*differences, gower]], [t("차이", "difference")], [*customers, t("평균", "mean")]))

# %% [markdown] tags=["ko", "notebook"]
# 라이브러리로 확인합니다. 두 고객만으로 한 군집을 만들면 첫 고객의 $a$가 곧 둘 사이의 거리입니다.

# %% [markdown] tags=["en", "notebook"]
# The library agrees. If these two make a cluster of their own, the first one's $a$ is the distance between them.

# %%
is_pair = np.arange(len(customers)) < 2

# %% tags=["scaffold"]
assert np.isclose(cv.silhouette(customers, is_pair, metric="gower").a[0], gower)
assert in_categories.max() > in_numbers.sum()

# %% [markdown] tags=["ko"]
# 범주 하나가 다른 것이 두 수의 차이를 합한 것보다 큽니다. 수는 양 끝의 값끼리여야 1이 되므로, 가워 거리의 군집은 범주를 따라 나뉘기 쉽습니다. 범주는 평균을 낼 수 없어 k-평균 대신 실제 고객 한 명을 군집의 중심으로 삼는 **PAM**을 씁니다. 범주형 열을 군집 변수로 고르면 clusterval의 보고서는 가워 거리와 PAM을 기본으로 씁니다.
#
# ## 네 가지 척도 변환
#
# <!-- slide scalings: 네 가지 척도 변환 -->
#
# 표준화 말고도 열의 크기를 맞추는 방법이 있습니다. 이런 방법을 통틀어 **척도 변환**이라고 합니다.
#
# | 척도 변환 | 하는 일 | 알맞은 경우 |
# |---|---|---|
# | 표준화 | 평균을 빼고 표준편차로 나눔 | 열마다 단위가 다를 때 |
# | 로버스트 | 중앙값을 빼고 사분위 범위로 나눔 | 이상값이 표준편차를 부풀릴 때 |
# | 로그 | $\log(1 + x)$를 취한 뒤 표준화 | 금액이나 횟수처럼 오른쪽 꼬리가 길 때 |
# | 변환 없음 | 그대로 둠 | 단위가 같고 변동의 크기 자체가 의미 있을 때 |
#
# <!-- slide scalings_answer: 프롤린의 세 토막은 언제 돌아오는가? -->
#
# **예측해 보세요.** 와인을 네 가지로 변환해 각각 셋으로 나눕니다. 프롤린의 세 토막이 다시 나타나는 것은?
#
# - (a) 표준화
# - (b) 로버스트
# - (c) 로그
# - (d) 변환 없음
#
# <!-- answer d -->

# %% [markdown] tags=["en"]
# One differing category outweighs both numbers together. A number reaches 1 only between its two extremes, so Gower's clusters tend to follow the categories. And as categories have no mean, k-means gives way to **PAM**, which centres each cluster on a real customer. If you cluster on a category, clusterval's report uses Gower's distance and PAM by default.
#
# ## Four scalings
#
# <!-- slide scalings: Four scalings -->
#
# Standardising is one of several ways to bring columns to a like size. They are called **scalings**.
#
# | Scaling | What it does | Suits |
# |---|---|---|
# | standard | subtracts the mean, divides by the standard deviation | columns in different units |
# | robust | subtracts the median, divides by the interquartile range | extreme values that inflate the standard deviation |
# | log | takes $\log(1 + x)$, then standardises | long right tails, as in spending or counts |
# | none | nothing | one shared unit, where the size of the variation matters |
#
# <!-- slide scalings_answer: Which scaling brings back the slices of proline? -->
#
# **Predict.** We make three clusters of the wines under each scaling. Which brings back the three slices of proline?
#
# - (a) Standard
# - (b) Robust
# - (c) Log
# - (d) None
#
# <!-- answer d -->

# %%
scalings = {
    "standard": t("표준화", "standard"),
    "robust": t("로버스트", "robust"),
    "log": t("로그", "log"),
    "none": t("변환 없음", "none"),
}
scaled_labels = {title: cv.sweep(data, k=3, scale=name)["k=3"].labels for name, title in scalings.items()}

# %% tags=["scaffold"]
with_slices = [adjusted_rand_score(raw_labels, labels) for labels in scaled_labels.values()]
with_cultivars = [adjusted_rand_score(cultivar, labels) for labels in scaled_labels.values()]
assert max(with_slices[:3]) < 0.5 and with_slices[3] > 0.99 and min(with_cultivars[:3]) > 0.75
agreements = [t("프롤린 토막과의 ARI", "ARI with the slices"), t("품종과의 ARI", "ARI with the cultivars")]
lesson.show(pd.DataFrame([with_slices, with_cultivars], agreements, list(scaled_labels)).T)

# %% [markdown] tags=["ko"]
# **변환하지 않을 때뿐입니다.** 나머지 셋은 모두 열을 그 열의 흩어진 정도로 나누므로 프롤린의 큰 수가 힘을 잃고, 군집은 품종과 잘 맞습니다. 이 자료에서는 어느 변환을 고르느냐보다 변환을 하느냐가 훨씬 중요합니다. 실루엣 계수는 변환마다 다른 공간에서 나와 비교할 수 없으므로 표에 넣지 않았습니다.

# %% [markdown] tags=["en"]
# **Only leaving the columns as they are.** The other three all divide each column by its own spread, so proline's large numbers lose their hold, and the clusters match the cultivars well. Here, whether you scale matters far more than how. The table has no silhouettes, since each would come from another space and they would not compare.

# %% [markdown] tags=["ko", "notebook"]
# ### 내 자료로 해 보기
#
# 맨 위의 `dataset`에 내 파일을 적거나 `scale`과 `metric`을 바꾸고 다시 실행해 보세요. 고른 척도 변환을 원자료와 견줍니다. 원자료를 골랐다면 표준화와 견줍니다. `cv.sweep`이 척도 변환, k-평균, 채점을 차례로 합니다. k-평균 자체는 언제나 유클리드 거리를 씁니다. 그래서 `manhattan`은 채점만 바꾸고, `cosine`은 각 행의 길이를 1로 맞춘 뒤에 군집을 만듭니다.

# %% [markdown] tags=["en", "notebook"]
# ### Your own data
#
# At the top, name your file as `dataset`, or change `scale` and `metric`, and run again. Your scaling is set against the raw data, or against standardising if you chose none. `cv.sweep` rescales, runs k-means and scores the result. k-means itself always uses Euclidean distance. So `manhattan` changes only the scoring, while `cosine` first brings every row to length 1 and then clusters.

# %% tags=["notebook"]
own = lesson.read(dataset, columns)
rival = "standard" if scale == "none" else "none"
with lesson.plain_errors():
    fits = {name: cv.sweep(own, k=k, scale=name, metric=metric)[k] for name in (scale, rival)}

# %% tags=["scaffold", "notebook"]
lesson.describe(dataset, own)
lesson.say(remarks.on_the_shares(own.features))
lesson.show(
    pictures.shares(own.features.var() / own.features.var().sum()),
    alt=t(
        "고른 자료에서 각 열이 거리의 제곱에서 차지하는 비중의 막대. 큰 것부터 놓았습니다.",
        "Bars of the columns' shares of the squared distances in the chosen data, largest first.",
    ),
)
outcome = {remarks.scaling_names()[name]: [fit.sizes, fit.silhouette.score] for name, fit in fits.items()}
lesson.show(pd.DataFrame(outcome, [t("군집 크기", "sizes"), SILHOUETTE]).T)
lesson.say(remarks.on_the_clusters(*fits.values()))

# %% [markdown] tags=["ko", "notebook"]
# 두 실루엣 계수는 서로 다른 공간에서 나왔으므로 높은 쪽을 고르면 안 됩니다. 분산이 가장 큰 열이 내 목적에도 그만큼 중요한지를 보고 정하세요.

# %% [markdown] tags=["en", "notebook"]
# The two silhouettes come from different spaces, so do not pick the higher. Ask whether the column that varies most matters that much to your purpose.

# %% [markdown] tags=["ko"]
# ## 임베딩: 코사인으로 묶고 유클리드로 채점하면
#
# <!-- slide embeddings: 임베딩은 방향으로 비교한다 -->
#
# **임베딩**은 문장이나 그림을 수백 개의 수로 이루어진 벡터로 바꾼 것입니다. 흔히 벡터의 방향이 내용을 나타내므로 코사인 거리로 비교합니다. 이때는 열을 표준화하는 대신 **각 행을 자기 길이로 나누어** 길이를 1로 맞추는데, 이것을 **정규화**라고 합니다.
#
# 그림으로 볼 수 있도록 세 주제의 문서 60개를 2차원 벡터로 지어냈습니다. 코사인 거리를 쓰는 계층적 군집분석으로 나눕니다.

# %% [markdown] tags=["en"]
# ## Embeddings: cosine clusters, Euclidean score
#
# <!-- slide embeddings: Embeddings are compared by direction -->
#
# An **embedding** turns a sentence or an image into a vector of hundreds of numbers. Often the direction carries the content, so embeddings are compared by cosine distance. Instead of standardising the columns, we **divide each row by its own length**. This is **normalisation**.
#
# Here are 60 invented documents on three topics, in two dimensions so that we can draw them. We group them by hierarchical clustering with cosine distance.

# %%
vectors, topics = invented.topic_vectors()
unit_vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
by_cosine = AgglomerativeClustering(3, metric="cosine", linkage="average").fit_predict(vectors)

# %% tags=["scaffold"]
assert adjusted_rand_score(topics, by_cosine) > 0.99
lesson.show(
    pictures.embeddings(vectors, unit_vectors, by_cosine),
    gallery="normalisation",
    alt=t(
        "세 주제의 벡터. 원래는 원점에서 뻗은 세 줄기이고, 정규화하면 원호 위의 세 덩어리가 됩니다.",
        "The vectors of three topics: three rays from the origin as they come, and three tight groups on an arc once normalised.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide euclidean_index: 데이비스-볼딘 지수는 유클리드 거리로 잰다 -->
#
# 세 주제를 정확히 찾았습니다. 실루엣 계수는 군집을 만들 때와 같은 코사인 거리로 계산할 수 있습니다. 그러나 데이비스-볼딘 지수는 중심까지의 **유클리드 거리**로 계산합니다.
#
# **예측해 보세요.** 원래 벡터에 k-평균을 적용하면 주제와 맞지 않는 군집이 나옵니다. 데이비스-볼딘 지수가 주제대로 나눈 쪽을 고르는 공간은?
#
# - (a) 원래 벡터
# - (b) 정규화한 벡터
# - (c) 둘 다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide euclidean_index: Davies-Bouldin is Euclidean -->
#
# The three topics are found exactly. The silhouette can use the same cosine distance that made the clusters. But the Davies-Bouldin index is built on **Euclidean distances** to centroids.
#
# **Predict.** k-means on the vectors as they come misses the topics. Where does Davies-Bouldin prefer the cosine clusters to those?
#
# - (a) On the vectors as they come
# - (b) On the normalised vectors
# - (c) On both
#
# <!-- answer b -->

# %%
rivals = {t("코사인 군집", "cosine clusters"): by_cosine, t("k-평균", "k-means"): kmeans(vectors)}
verdicts = pd.DataFrame({"ARI": [adjusted_rand_score(topics, labels) for labels in rivals.values()]}, list(rivals))
cosine_s = [cv.silhouette(vectors, labels, metric="cosine").score for labels in rivals.values()]
verdicts[t("실루엣(코사인)", "cosine silhouette")] = cosine_s

# %%
raw_db = [cv.davies_bouldin(vectors, labels).score for labels in rivals.values()]
unit_db = [cv.davies_bouldin(unit_vectors, labels).score for labels in rivals.values()]
verdicts[t("DB(원래 벡터)", "DB, as they come")] = raw_db
verdicts[t("DB(정규화)", "DB, normalised")] = unit_db

# %% tags=["scaffold"]
assert raw_db[0] > raw_db[1] and unit_db[0] < unit_db[1]
lesson.show(verdicts)

# %% [markdown] tags=["ko"]
# 원래 벡터에서는 데이비스-볼딘 지수(DB)가 주제와 맞지 않는 쪽을 고릅니다. 코사인 거리가 일부러 무시한 길이의 차이를 퍼짐에 반영하기 때문입니다. 정규화하면 판정이 뒤집힙니다. 길이가 1인 벡터 사이에는 다음 관계가 있어, 어느 거리로 재든 가까운 순서가 같아집니다.
#
# <!-- end -->
#
# $$\|u - v\|^2 = 2 \, d_{\cos}(u, v)$$
#
# **예측해 보세요.** 그렇다면 정규화한 벡터에서 두 거리 척도의 실루엣 계수도 같을까요?
#
# - (a) 같다
# - (b) 다르다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# On the vectors as they come, Davies-Bouldin (DB) prefers the labels that miss the topics. It counts as spread the differences in length that cosine distance ignores on purpose. Normalising reverses the verdict. For vectors of length 1 the two distances are tied together, so they agree on which pairs are nearer.
#
# <!-- end -->
#
# $$\|u - v\|^2 = 2 \, d_{\cos}(u, v)$$
#
# **Predict.** Does that make the two metrics' silhouettes equal on the normalised vectors?
#
# - (a) Yes
# - (b) No
#
# <!-- answer b -->

# %%
u, v = unit_vectors[0], unit_vectors[-1]
on_unit = {name: cv.silhouette(unit_vectors, by_cosine, metric=name).score for name in ("euclidean", "cosine")}

# %% tags=["scaffold"]
assert np.isclose(((u - v) ** 2).sum(), 2 * (1 - u @ v))
assert on_unit["cosine"] > on_unit["euclidean"] + 0.05
lesson.show(pd.DataFrame(on_unit, index=[SILHOUETTE]))

# %% [markdown] tags=["ko"]
# 같지 않습니다. 제곱을 하면 거리의 순서는 그대로여도 비율은 달라집니다. 정규화한 뒤에도 데이비스-볼딘 지수는 유클리드 거리로 계산한 값이므로, 보고할 때 그 사실을 밝힙니다.
#
# > 군집은 코사인 거리로 구하였다. 실루엣 계수는 코사인 거리로, 데이비스-볼딘 지수는 길이를 1로 정규화한 벡터에서 유클리드 거리로 계산하였다.
#
# ## 비교할 수 없는 점수들
#
# <!-- slide same_labels: 라벨은 그대로 두고 채점 방법만 바꾸면? -->
#
# <!-- show -->
#
# 표준화한 와인의 라벨로 돌아갑니다. **어느 와인의 라벨도 바꾸지 않고** 척도 변환, 열, 이상값 처리 규칙, 행을 하나씩 바꾸어 채점합니다.
#
# **예측해 보세요.** 군집을 고치지 않고도 점수를 올릴 수 있을까요?
#
# - (a) 있다
# - (b) 없다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# No. Squaring keeps the order of the distances, but not their ratios. Even after normalising, Davies-Bouldin remains a Euclidean index, so say so when you report it:
#
# > Clusters were found with cosine distance. The silhouette used cosine distance; the Davies-Bouldin index used Euclidean distance on vectors normalised to length 1.
#
# ## Scores that do not compare
#
# <!-- slide same_labels: What if only the scoring changes? -->
#
# <!-- show -->
#
# Go back to the labels of the standardised wines. **No wine changes its label.** We change only what is scored: the scaling, the columns, an outlier rule or the rows.
#
# **Predict.** Can we raise the score without improving the clusters?
#
# - (a) Yes
# - (b) No
#
# <!-- answer a -->

# %%
ordinary, two_cultivars = (wine_z.abs() < 2).all(axis=1), cultivar != "class_1"
versions = {
    t("표준화, 모든 행과 열", "standardised, all rows and columns"): wine_z,
    t("척도 변환: 없음", "scaling: none"): wine,
    t("열: 둘만", "columns: only two"): wine_z[["alcohol", "flavanoids"]],
    t("이상값: |z|가 2 이상인 행 제외", "outliers: drop rows with |z| of 2 or more"): wine_z[ordinary],
    t("행: 두 품종만", "rows: only two cultivars"): wine_z[two_cultivars],
}

# %%
label_of = pd.Series(z_labels, wine.index)
same_labels = pd.DataFrame({t("행 수", "rows"): [len(X) for X in versions.values()]}, list(versions))
same_labels[SILHOUETTE] = [cv.silhouette(X, label_of[X.index]).score for X in versions.values()]
same_labels["DB"] = [cv.davies_bouldin(X, label_of[X.index]).score for X in versions.values()]

# %% tags=["scaffold"]
assert same_labels[SILHOUETTE].max() > same_labels[SILHOUETTE].min() + 0.2
lesson.show(same_labels)

# %% [markdown] tags=["ko"]
# 라벨은 그대로인데 점수는 다섯 가지입니다. 변수, 척도 변환, 이상값 처리 규칙, 행 가운데 하나라도 다르면 점수의 차이를 군집의 차이로 읽을 수 없습니다. 앞에서 본 원자료와 표준화의 실루엣 계수도 애초에 견줄 수 없는 두 수였습니다.
#
# <!-- slide one_space: 한 공간을 정해 그 안에서 비교한다 -->
#
# 두 군집 결과를 비교하려면 **한 공간을 정해 둘 다 그 안에서** 채점합니다.
#
# **예측해 보세요.** 원자료로 만든 라벨과 표준화해서 만든 라벨을 두 공간에서 모두 채점합니다. 이기는 쪽은?
#
# - (a) 언제나 원자료 라벨
# - (b) 언제나 표준화 라벨
# - (c) 그 공간에서 만든 라벨
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# One set of labels has five different scores. If the features, the scaling, the outlier rule or the rows differ, a difference in score cannot be read as a difference in the clusters. The raw and standardised silhouettes that we saw earlier were never comparable in the first place.
#
# <!-- slide one_space: Fix one space, and compare within it -->
#
# To compare two sets of labels, **fix one space and score both in it**.
#
# **Predict.** We score the raw labels and the standardised labels in both spaces. Which win?
#
# - (a) Always the raw
# - (b) Always the standardised
# - (c) Those made in that space
#
# <!-- answer c -->

# %%
in_raw = [cv.silhouette(wine, labels).score for labels in (raw_labels, z_labels)]
in_z = [cv.silhouette(wine_z, labels).score for labels in (raw_labels, z_labels)]

# %% tags=["scaffold"]
assert in_raw[0] > in_raw[1] and in_z[0] < in_z[1]
spaces = [t("원자료에서 채점", "scored on raw data"), t("z점수에서 채점", "scored on z-scores")]
lesson.show(
    pd.DataFrame([in_raw, in_z], spaces, [t("원자료 라벨", "raw labels"), t("표준화 라벨", "standardised labels")])
)

# %% [markdown] tags=["ko"]
# 이 표의 값은 같은 가로줄에 있는 것끼리만 비교하세요. 두 결과 모두 그 군집을 만든 공간에서 이깁니다. 점수는 주어진 공간에서 라벨을 고르는 데에는 도움이 되지만, 공간을 골라 주지는 못합니다.
#
# ## 정리
#
# <!-- slide summary: 단위와 거리 한눈에 보기 -->
#
# <!-- show -->
#
# - 분산이 큰 열이 거리를 좌우합니다. 한 열의 단위만 바꿔도 군집과 점수가 바뀝니다.
# - 표준화는 모든 열을 똑같이 보겠다는 선택입니다. 점수가 낮아져도 군집은 더 쓸모 있을 수 있습니다.
# - 척도 변환에 쓸 값은 훈련 자료에서 구하고 새 자료에 그대로 씁니다.
# - 거리 척도가 바뀌면 점수도 바뀝니다. 코사인으로 찾은 군집에 데이비스-볼딘 지수를 쓸 때는 정규화하고, 유클리드 거리로 계산했음을 밝힙니다.
# - 수와 범주가 섞인 자료에는 가워 거리를 씁니다.
# - 행, 변수, 척도 변환, 이상값 처리 규칙, 거리 척도가 모두 같은 점수끼리만 비교합니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 훈련 자료의 소포 셋은 (2 kg, 20 cm), (4 kg, 50 cm), (6 kg, 80 cm)입니다. 새 소포 (3 kg, 30 cm)와 (6 kg, 90 cm)가 들어왔습니다. 이 강의에서 배운 대로, $n - 1$로 나누는 표본 표준편차를 써서 표준화한 뒤 새 소포 둘 사이의 유클리드 거리를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# Compare only along a row of this table. Each set of labels wins in the space where it was made. A score can help you choose labels within a space, but it cannot choose the space for you.
#
# ## Summary
#
# <!-- slide summary: Units and distances in short -->
#
# <!-- show -->
#
# - The column whose numbers vary most takes over the distance. Changing one column's unit changes the clusters and the score.
# - Standardising is a decision to let all columns count equally. It can lower the score and still give more useful clusters.
# - Learn a scaling on the training rows, and reuse it on new ones.
# - The metric changes the score. If you judge cosine clusters by Davies-Bouldin, normalise first, and say that the index is Euclidean.
# - Gower's distance takes numbers and categories together.
# - Compare scores only when the rows, features, scaling, outlier rule and metric are all the same.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# The training rows are three parcels: (2 kg, 20 cm), (4 kg, 50 cm) and (6 kg, 80 cm). Two new parcels arrive: (3 kg, 30 cm) and (6 kg, 90 cm). Standardise them as this lesson recommends, with the sample standard deviation, which divides by $n - 1$. Find the Euclidean distance between the two, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 훈련 자료에서 무게는 평균 4, 표준편차 2이고 길이는 평균 50, 표준편차 30입니다. 새 소포의 z점수는 $(-1/2, -2/3)$와 $(1, 4/3)$이고, 차이는 1.5와 2입니다. 따라서 거리는 $\sqrt{1.5^2 + 2^2} = 2.5$입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** In the training rows, weight has mean 4 and standard deviation 2, and length has mean 50 and standard deviation 30. The new parcels' z-scores are $(-1/2, -2/3)$ and $(1, 4/3)$, which differ by 1.5 and 2. The distance is $\sqrt{1.5^2 + 2^2} = 2.5$.

# %% tags=["solution"]
known = pd.DataFrame([[2, 20], [4, 50], [6, 80]])
arrived = (pd.DataFrame([[3, 30], [6, 90]]) - known.mean()) / known.std()
lesson.check(1, np.linalg.norm(arrived.loc[0] - arrived.loc[1]))

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 두 벡터의 코사인 거리를 돌려주는 함수를 완성하세요. `u`와 `v`는 숫자 목록으로, 성분의 개수가 서로 같고 성분이 모두 0인 경우는 없습니다. `cosine_distance([3, 4], [4, 3])`은 약 0.04여야 합니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which returns the cosine distance between two vectors. `u` and `v` are lists with equally many numbers, and neither is all zeros. `cosine_distance([3, 4], [4, 3])` should be about 0.04.


# %% tags=["exercise"]
def cosine_distance(u, v):
    return None


lesson.check(2, cosine_distance)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 성분끼리 곱해 더한 값을 두 길이의 곱으로 나누면 코사인 유사도입니다. 1에서 그 값을 빼면 거리가 됩니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The sum of the products, divided by both lengths, is the cosine similarity. Subtract it from 1 to get a distance.


# %% tags=["solution"]
def solved_cosine_distance(u, v):
    return 1 - np.dot(u, v) / (np.linalg.norm(u) * np.linalg.norm(v))


lesson.check(2, solved_cosine_distance)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 고객을 연간 구매액(원)과 방문 횟수로 나누었습니다. 평균 실루엣 계수가 원자료에서는 0.68, 표준화한 뒤 다시 나누었을 때는 0.39입니다. 어느 판단이 타당한가요?
#
# - (a) 0.68이 더 높으므로 원자료의 군집이 고객 유형을 더 잘 나타낸다.
# - (b) 표준화는 언제나 옳으므로 더 살펴보지 않고 표준화한 쪽을 쓴다.
# - (c) 각자의 공간에서 데이비스-볼딘 지수를 구해 더 낮은 쪽을 쓴다.
# - (d) 두 점수로는 정할 수 없다. 목적에 맞는 척도 변환부터 정한다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# Customers are clustered on yearly spending in won and on number of visits. The mean silhouette is 0.68 on the raw data, and 0.39 after standardising and clustering again. Which conclusion is sound?
#
# - (a) As 0.68 is higher, the raw clusters describe the types of customer better.
# - (b) Standardising is always right, so use those clusters without looking further.
# - (c) Work out Davies-Bouldin for each in its own space, and take the lower.
# - (d) These scores cannot decide. First pick a scaling that fits the purpose.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (d)입니다. 두 점수는 서로 다른 공간에서 나왔고, 지수를 바꾸어도 그 사정은 같습니다. 원자료의 거리는 사실상 구매액만으로 정해집니다. 구매액 등급이 목적이라면 그래도 되지만, 방문 횟수도 중요하다면 척도 변환이 필요합니다. 변환 방법을 정한 뒤에 그 공간 안에서 후보들을 비교합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (d). The scores come from different spaces, and another index would not change that. The raw distances see little but spending. That is fine if you want spending tiers, but if visits matter too, the columns need rescaling. Settle the scaling, then compare candidates within that space.

# %% tags=["solution"]
lesson.check(3, "d")
