# %% [markdown] tags=["ko"]
# # 3. 실루엣 계수 읽기
#
# "고객을 두 군집으로 나누었고, 평균 실루엣 계수는 0.62였다." **정말 두 부류라고 믿어도 될까요?** 먼저 세 무리로 된 다른 자료에서 평균 뒤의 막대를 봅시다. 점을 끌어 보세요.
#
# <!-- slide plot: 실루엣 도표: 점마다 막대 하나 -->
#
# <span class="notebook">아래의 `dataset`은 뒤에서 살펴볼 실제 자료, `k`는 그 군집 수입니다. 값을 바꾸고 전체를 다시 실행해도 됩니다.</span>

# %% [markdown] tags=["en"]
# # 3. Reading silhouettes
#
# "We split the customers into two clusters, with a mean silhouette of 0.62." **Are there really two kinds?** First see the bars behind a mean, on other data with three groups. Drag a point.
#
# <!-- slide plot: The silhouette plot has one bar for each point -->
#
# <span class="notebook">Below, `dataset` is the real data that we will look at later, and `k` its number of clusters. You can change them and run everything again.</span>

# %% tags=["parameters"]
dataset = "penguins"
k = 3

# %%
from math import comb

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(3, t("ko", "en"), globals())
pictures = lesson.load("pictures")
invented = lesson.load("invented")
remarks = lesson.load("remarks")

# %% tags=["scaffold"]
lesson.playground("groups", views=["silhouette", "kmeans"])

# %% [markdown] tags=["ko"]
# $s(i)$의 막대를 **군집별로 모아 긴 것부터** 늘어놓은 것이 **실루엣 도표**입니다. 군집 하나가 칼날처럼 보입니다. **두께**는 군집의 크기, **길이**는 점들이 얼마나 잘 놓였는지를 나타냅니다.
#
# ## 잘못 나눈 군집의 모양
#
# <!-- slide patterns_question: 세 무리를 넷으로 나누면? -->
#
# <!-- again plot -->
#
# **예측해 보세요.** 뚜렷한 세 무리를 넷으로 나누면 한 무리가 쪼개집니다. 막대는 어떻게 될까요?
#
# - (a) 모두 짧아진다
# - (b) 쪼개진 쪽만 짧아진다
# - (c) 모두 길어진다
#
# <!-- answer b -->
#
# <!-- slide patterns: 합쳐진 군집도, 쪼개진 군집도 막대가 짧다 -->
#
# 그런 자료를 둘, 셋, 넷으로 나눈 결과입니다. <span class="notebook">아래 함수는 k-평균으로 나눈 뒤 큰 군집부터 1, 2, 3의 순서로 번호를 붙입니다.</span>

# %% [markdown] tags=["en"]
# The bars of $s(i)$, **gathered by cluster with the longest first**, make a **silhouette plot**. Each cluster looks like a blade. Its **thickness** is the cluster's size, and its **length** shows how well the points are placed.
#
# ## What a wrong split looks like
#
# <!-- slide patterns_question: What if we ask for one cluster too many? -->
#
# <!-- again plot -->
#
# **Predict.** Cut three clear groups into four clusters, and one must split. Which bars shorten?
#
# - (a) All of them
# - (b) Those of the two halves
# - (c) None
#
# <!-- answer b -->
#
# <!-- slide patterns: Merged or split, a cluster has short bars -->
#
# Here is such data in two, three and four clusters. <span class="notebook">Our function runs k-means, and numbers the clusters from 1, largest first.</span>


# %%
def kmeans(points, k):
    found = KMeans(k, n_init=10, random_state=0).fit_predict(points)
    largest_first = np.argsort(-np.bincount(found), kind="stable")
    return np.argsort(largest_first)[found] + 1


# %%
centres = np.repeat([[0, 0], [8, 0], [4, 12]], [50, 40, 60], axis=0)
groups = centres + np.random.default_rng(0).normal(size=(150, 2))

# %%
merged = kmeans(groups, 2)
right = kmeans(groups, 3)
split = kmeans(groups, 4)
lowest = [cv.silhouette(groups, labels).by_cluster.min() for labels in [merged, right, split]]

# %% tags=["scaffold"]
assert lowest[1] > lowest[0] + 0.1 and lowest[1] > lowest[2] + 0.1
lesson.show(pictures.patterns(groups, [merged, right, split]), gallery="patterns")

# %% [markdown] tags=["ko"]
# <!-- slide signs: 도표에서 찾아볼 세 가지 모양 -->
#
# | 도표의 모양 | 의심해 볼 것 |
# |---|---|
# | 두껍고 짧은 덩어리 하나 | 두 무리가 합쳐짐: $a$가 큼 |
# | 짧고 뾰족한 덩어리 둘 | 한 무리가 쪼개짐: $b$가 작음 |
# | 0의 왼쪽으로 나온 막대 | 잘못 배정된 점 |
#
# $k = 4$의 평균(점선)도 그리 낮지 않습니다. 온전한 두 군집이 쪼개진 두 군집을 가리기 때문입니다.
#
# ## 어느 군집이 약한가
#
# <!-- slide weak: 평균은 약한 군집을 가린다 -->
#
# 이제 실제 자료입니다. 변수를 표준화하고(6강) k-평균으로 나눕니다.

# %% [markdown] tags=["en"]
# <!-- slide signs: Three signs to look for in a plot -->
#
# | What you see | What to suspect |
# |---|---|
# | one thick, short blade | two groups merged: $a$ is large |
# | two short, pointed blades | one group split: $b$ is small |
# | bars to the left of 0 | misplaced points |
#
# The mean (dashed) for $k = 4$ is still respectable. Two sound clusters hide the two halves.
#
# ## Which cluster is weak?
#
# <!-- slide weak: A mean can hide a weak cluster -->
#
# Now for real data. We standardise its variables (lesson 6) and cluster it with k-means.

# %%
features = cv.example(dataset).features
X = ((features - features.mean()) / features.std()).to_numpy()
labels = kmeans(X, k)
result = cv.silhouette(X, labels)

# %% tags=["scaffold"]
lesson.say(
    t(
        "{name} 자료({rows}행, {columns}열), 군집 {k}개: 평균 실루엣 계수는 {score}입니다.",
        "{rows} {name}, {columns} columns, {k} clusters: the mean silhouette is {score}.",
    ),
    name=remarks.data_name(dataset),
    rows=len(X),
    columns=X.shape[1],
    k=k,
    score=result.score,
)

# %% [markdown] tags=["ko", "notebook"]
# `result.values`에는 행마다 $s(i)$가 들어 있습니다. 이를 라벨에 따라 모아 군집의 크기, 평균, 음수인 점의 수를 구합니다. 라이브러리는 같은 평균을 `by_cluster`에 담아 둡니다.

# %% [markdown] tags=["en", "notebook"]
# `result.values` holds $s(i)$ for every row. We gather these by label, and find each cluster's size, its mean, and the number of its points below 0. The library keeps the same means in `by_cluster`.

# %% tags=["notebook"]
members = {cluster: result.values[labels == cluster] for cluster in range(1, k + 1)}
means = np.array([values.mean() for values in members.values()])
table = pd.DataFrame(index=pd.Index(members, name=t("군집", "cluster")))
table["n"] = [len(values) for values in members.values()]
table[t("평균", "mean")] = means
table[t("음수인 점", "below 0")] = [(values < 0).sum() for values in members.values()]
lesson.show(table)

# %% tags=["scaffold"]
assert np.allclose(result.by_cluster, means)
assert np.isclose(sum(table["n"] * means) / len(X), result.score)
lesson.show(cv.plot.silhouette(result), gallery="plot")
remarks.on_the_weakest(means, lesson)

# %% [markdown] tags=["ko"]
# 약한 군집은 지울 대상이 아니라 들여다볼 대상입니다.
#
# <!-- slide weights: 큰 군집일수록 평균에 크게 반영된다 -->
#
# 전체 평균 $m$은 군집별 평균 $m_c$에 크기 $n_c$를 가중한 값입니다. 작은 군집은 아무리 나빠도 평균을 조금밖에 움직이지 못합니다.
#
# $$m = \frac{n_1 m_1 + \cdots + n_k m_k}{n_1 + \cdots + n_k}$$

# %% [markdown] tags=["en"]
# A weak cluster is something to examine, not to delete.
#
# <!-- slide weights: A large cluster counts for more -->
#
# The overall mean $m$ weights each cluster's mean $m_c$ by its size $n_c$. A small cluster, however poor, moves it only a little.
#
# $$m = \frac{n_1 m_1 + \cdots + n_k m_k}{n_1 + \cdots + n_k}$$

# %% [markdown] tags=["ko", "notebook"]
# 슬라이더로 $k$를 늘리며 어느 덩어리가 쪼개지는지 살펴보세요. 번호는 크기순이어서 같은 무리의 번호가 바뀔 수 있습니다.

# %% [markdown] tags=["en", "notebook"]
# Raise $k$ with the slider, and watch which blade splits. Clusters are numbered by size, so the same group may change its number.


# %% tags=["scaffold", "notebook"]
def draw(k):
    return cv.plot.silhouette(cv.silhouette(X, kmeans(X, k)))


lesson.slider(draw, k=(t("군집 수 k", "Clusters, k"), 2, 10, 1, 2))

# %% [markdown] tags=["ko"]
# ## 몇 점이면 좋은가
#
# <!-- slide bands: 네 구간은 관례일 뿐 검정이 아니다 -->
#
# Kaufman과 Rousseeuw(1990)는 여러 $k$ 가운데 가장 높은 **평균** 실루엣 계수를 다음과 같이 읽자고 제안했습니다.
#
# | 평균 실루엣 계수 | 해석 |
# |---|---|
# | 0.71 이상 1.00 이하 | 강한 군집 구조 |
# | 0.51 이상 0.70 이하 | 합리적인 군집 구조 |
# | 0.26 이상 0.50 이하 | 약한 구조(인위적일 수 있음) |
# | 0.25 이하 | 뚜렷한 구조 없음 |
#
# 경험에서 나온 **관례**이며, 분야와 학술지마다 기대하는 수준이 다릅니다. 구간의 이름에는 늘 값을 함께 적으세요.
#
# **예측해 보세요.** 0.505는 어느 줄에도 없습니다. 어떻게 읽어야 할까요?
#
# - (a) 약한 구조
# - (b) 합리적인 군집 구조
#
# <!-- answer b -->
#
# **먼저 소수 둘째 자리까지 반올림하고** 그 값으로 읽습니다. 0.505는 0.51, 0.504는 0.50입니다. 이름은 달라도 사실상 같은 결과입니다. <span class="notebook">`cv.band`가 이 규칙을 따릅니다.</span>

# %% [markdown] tags=["en"]
# ## What is a good score?
#
# <!-- slide bands: The four bands are a convention, not a test -->
#
# Kaufman and Rousseeuw (1990) proposed these bands for the highest **mean** silhouette over a range of $k$.
#
# | Mean silhouette | Reading |
# |---|---|
# | 0.71 to 1.00 | strong structure |
# | 0.51 to 0.70 | reasonable structure |
# | 0.26 to 0.50 | weak, possibly artificial |
# | 0.25 or less | no substantial structure |
#
# They are a **convention** drawn from experience, and fields and journals differ. Always give the number with the band.
#
# **Predict.** A mean of 0.505 is in no row. Which band would you give it?
#
# - (a) Weak
# - (b) Reasonable
#
# <!-- answer b -->
#
# **Round to two decimals first**, and read the band from that: 0.505 is 0.51, and 0.504 is 0.50. Their names differ, but they are practically the same result. <span class="notebook">`cv.band` follows this rule.</span>

# %%
names = pictures.band_names()
edges = [0.254, 0.255, 0.504, 0.505, 0.704, 0.705]

# %% tags=["scaffold", "notebook"]
assert cv.band(0.504) == "weak" and cv.band(0.505) == "reasonable"
lesson.show(
    pd.DataFrame(
        {t("보고하는 값", "as printed"): edges, t("구간", "band"): [names[cv.band(edge)] for edge in edges]},
        index=[str(edge) for edge in edges],
    )
)

# %% [markdown] tags=["ko"]
# ## 군집이 없어도 점수는 나온다
#
# <!-- slide noise: 군집이 없으면 몇 점일까? -->
#
# **예측해 보세요.** 0과 1 사이에서 고르게 뽑은 난수, 곧 **균등 노이즈** 300개를 둘로 나눕니다. 평균 실루엣 계수는?
#
# - (a) 0 안팎
# - (b) 0.3 안팎
# - (c) 0.6 안팎
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## A score without clusters
#
# <!-- slide noise: What does data with no clusters score? -->
#
# **Predict.** We draw 300 random numbers evenly between 0 and 1, called **uniform noise**, and split them in two. Roughly what do they score?
#
# - (a) 0
# - (b) 0.3
# - (c) 0.6
#
# <!-- answer c -->

# %%
noise = np.random.default_rng(0).random((300, 10))
line = noise[:, :1]
square = noise[:, :2]

# %% tags=["scaffold"]
shown = {
    t("노이즈 한 열", "One column of noise"): (line, kmeans(line, 2)),
    t("노이즈 두 열", "Two columns of noise"): (square, kmeans(square, 2)),
}
lesson.show(pictures.clouds(shown))

# %% [markdown] tags=["ko"]
# 노이즈 한 열이 첫머리의 고객 자료만큼 받았습니다. k-평균은 어떤 자료든 정해 준 개수로 자릅니다. **군집이 없을 때의 점수는 0이 아닙니다.**
#
# <!-- slide columns: 노이즈의 변수가 늘어나면? -->
#
# **예측해 보세요.** 노이즈의 열을 10개까지 늘리고, $k$를 2부터 5까지 시도해 가장 높은 점수를 고릅니다. 점수는?
#
# - (a) 오른다
# - (b) 그대로다
# - (c) 내린다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# One column of noise scores as well as the customers did. K-means cuts any data into as many pieces as you ask for. **The score of no clusters is not 0.**
#
# <!-- slide columns: What if noise has more columns? -->
#
# **Predict.** We go on to ten columns of noise, trying $k$ from 2 to 5 and keeping the best. What does the score do?
#
# - (a) It rises
# - (b) It stays
# - (c) It falls
#
# <!-- answer c -->


# %%
def score(points, k):
    return cv.silhouette(points, kmeans(points, k)).score


best = {columns: max(score(noise[:, :columns], k) for k in [2, 3, 4, 5]) for columns in [1, 2, 3, 5, 10]}

# %% tags=["scaffold"]
assert [cv.band(best[columns]) for columns in [1, 2, 10]] == ["reasonable", "weak", "none"]
assert best[2] > score(square, 2)
lesson.show(pictures.noise_by_columns(best), gallery="noise")

# %% [markdown] tags=["ko"]
# 열이 많으면 어느 두 점이나 거리가 비슷해지기 때문입니다. 열이 하나일 때의 0.6은 노이즈도 받는 점수이고, 열이 10개이면 0.25만 받아도 노이즈보다 훨씬 높습니다. 두 열의 점수가 앞의 그림보다 높은 것은 가장 좋은 $k$를 골랐기 때문입니다.
#
# ## 군집이 없는 자료와 비교하기
#
# <!-- slide references: 군집이 없는 자료를 얼마나 앞서는가 -->
#
# 더 나은 잣대는 **내 자료와 닮았지만 군집은 없는 비교 자료**입니다. 자료를 둘러싼 상자를 같은 수의 난수로 고르게 채우고, 같은 방법으로 나누어 점수를 구합니다. 이를 다섯 번 되풀이합니다.

# %% [markdown] tags=["en"]
# With many columns, all points are about equally far apart. So 0.6 in one column is what noise gets, while in ten columns even a score of 0.25 would be well above it. Two columns score more than before because we picked the best $k$.
#
# ## Comparing with data that has no clusters
#
# <!-- slide references: What counts is the lead over data with no clusters -->
#
# A better yardstick is **reference data, which resembles ours but has no clusters**. Fill the box around our data evenly with as many random rows, then cluster and score them in the same way. We do that five times.


# %%
def reference(points, seed):
    rng = np.random.default_rng(seed)
    return rng.uniform(points.min(axis=0), points.max(axis=0), size=points.shape)


def reference_scores(points, k):
    return [score(reference(points, seed), k) for seed in [1, 2, 3, 4, 5]]


# %%
references = reference_scores(X, k)
line_score = score(line, 2)
line_references = reference_scores(line, 2)

# %% tags=["scaffold"]
assert abs(line_score - np.mean(line_references)) < 0.05
cases = {
    f"{remarks.data_name(dataset)}, k = {k}": (result.score, references),
    t("노이즈 한 열, k = 2", "one column of noise, k = 2"): (line_score, line_references),
}
lesson.show(pictures.against_references(cases))

# %% tags=["scaffold"]
lesson.say(
    t(
        "실제 자료의 점수는 {score}({band})이고, 비교 자료 5개 가운데 {wins}개보다 높습니다. 비교 자료의 평균은 {usual}입니다. "
        "노이즈 한 열의 점수는 {noise}({noise_band})이지만, 그 비교 자료도 평균 {noise_usual:을/를} 받습니다.",
        "The real data scores {score} ({band}) and beats {wins} of its 5 references, which average {usual}. "
        "The column of noise scores {noise} ({noise_band}), but its references average {noise_usual}.",
    ),
    score=result.score,
    band=names[cv.band(result.score)],
    usual=np.mean(references),
    wins=sum(result.score > other for other in references),
    noise=line_score,
    noise_band=names[cv.band(line_score)],
    noise_usual=np.mean(line_references),
)

# %% [markdown] tags=["ko"]
# 중요한 것은 **비교 자료를 얼마나 앞서는가**입니다. 그러니 0.62만으로는 고객이 두 부류인지 알 수 없습니다. 실루엣 도표와 비교 자료의 점수를 보여 달라고 하세요.
#
# ## 정리
#
# <!-- slide summary: 점수 하나만으로는 알 수 없다 -->
#
# <!-- show -->
#
# - 실루엣 도표와 군집별 평균은 전체 평균이 가리는 약한 군집을 드러냅니다.
# - 네 구간은 관례입니다. 반올림한 값으로 읽고, 값을 함께 보고합니다.
# - 노이즈의 점수는 0이 아닙니다. 군집이 없는 자료를 똑같이 분석해 비교합니다.
# - 비교 자료를 앞서도 떨어진 무리가 있다는 증명은 아닙니다. 그러려면 군집 사이가 비어 있어야 합니다.
#
# <!-- end -->
#
# 자료: Palmer Penguins(Horst, Hill, Gorman)<span class="notebook">, iris(Anderson, Fisher), wine과 breast cancer(UCI 저장소, scikit-learn 수록본)</span>.
#
# ## 더 알아보기: 이 비교도 통하지 않을 때
#
# <!-- slide long_group: 길쭉한 무리 하나도 상자를 앞선다 -->
#
# **예측해 보세요.** 키와 몸무게처럼 함께 커지는 두 열이 있습니다. 무리는 하나뿐이고 비스듬히 길쭉합니다. 상자를 채운 비교 자료와 견주면?
#
# - (a) 뒤진다
# - (b) 비슷하다
# - (c) 앞선다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# What matters is the **lead over the references**. So 0.62 alone cannot tell you whether there are two kinds of customer. Ask for the silhouette plot, and for the scores of reference data.
#
# ## Summary
#
# <!-- slide summary: From one score alone, you cannot tell -->
#
# <!-- show -->
#
# - The plot and the cluster means reveal weak clusters that the overall mean hides.
# - The bands are a convention. Read them from the rounded value, and report that value.
# - Noise does not score 0. Compare with data that has no clusters, analysed in the same way.
# - Even a lead does not prove separate groups. For that, the data must thin out between them.
#
# <!-- end -->
#
# Data: Palmer Penguins (Horst, Hill and Gorman)<span class="notebook">; iris (Anderson and Fisher); wine and breast cancer (UCI repository, as bundled with scikit-learn)</span>.
#
# ## Optional: where this comparison fails too
#
# <!-- slide long_group: One long group against its box -->
#
# **Predict.** Two columns rise together, as height and weight do. There is only one group, long and tilted. How does it do against the references that fill its box?
#
# - (a) It loses
# - (b) It ties
# - (c) It wins
#
# <!-- answer c -->

# %%
rng = np.random.default_rng(0)
cloud = rng.normal(size=(200, 1)) + 0.3 * rng.normal(size=(200, 2))
box = reference(cloud, seed=1)

# %% tags=["scaffold"]
assert score(cloud, 2) > max(reference_scores(cloud, 2)) + 0.05

# %% tags=["scaffold"]
shown = {
    t("길쭉한 무리 하나", "One long group"): (cloud, kmeans(cloud, 2)),
    t("그 비교 자료", "Its reference"): (box, kmeans(box, 2)),
}
lesson.show(pictures.clouds(shown))

# %% [markdown] tags=["ko"]
# 군집이 없는데도 넉넉히 앞섭니다. 길쭉한 무리는 사실상 한 열짜리 자료인데, 상자는 두 방향으로 퍼져 있기 때문입니다. 상자를 앞섰다는 것은 **고르게 채운 상자와 다르다**는 뜻일 뿐입니다.
#
# 그래서 clusterval의 보고서는 자료의 퍼짐과 상관까지 본뜬 비교 자료를 쓰고, 여러 $k$를 시도했다는 점도 반영합니다(Hennig과 Lin, 2015). 이렇게 구한 비교 자료 점수의 상한을 **비교 기준값**이라고 합니다.
#
# <!-- slide triangle: 귀퉁이는 군집 노릇을 한다 -->
#
# 하지만 모든 모양을 본뜰 수는 없습니다. 가상의 300가구가 지출을 식비, 주거비, 그 밖의 지출로 나눈 비중을 봅시다. 세 비중의 합이 100%이므로 점은 **삼각형** 안에 놓입니다. 유형은 없고, 삼각형을 고르게 채웠을 뿐입니다.

# %% [markdown] tags=["en"]
# It wins comfortably, with no clusters. A long group behaves much like a single column, while the box spreads in two directions. Beating the box shows only that the data is **not an evenly filled box**.
#
# So clusterval's reports fit their references to the data's spread and correlations, and allow for the search over $k$ (after Hennig and Lin, 2015). The highest score to expect from these is called the **reference limit**.
#
# <!-- slide triangle: Corners can pass for clusters -->
#
# But no reference can copy every shape. Take 300 invented households, and the shares that each spends on food, housing and the rest. The shares sum to 100%, so the points lie in a **triangle**. There are no types: we filled it evenly.

# %%
shares = invented.budgets()

# %% tags=["scaffold"]
lesson.show(pictures.triangle(shares, kmeans(shares, 3)), gallery="triangle")

# %% [markdown] tags=["ko"]
# 세 귀퉁이가 군집 노릇을 하므로 이 자료는 공들여 맞춘 비교 자료마저 앞섭니다. 그런데 색이 바뀌는 경계에서 점이 전혀 성겨지지 않습니다. 이것을 직접 재면 비교 자료가 필요 없습니다.
#
# ## 더 알아보기: 손으로 골짜기 찾기
#
# <!-- slide projection: 두 중심을 잇는 직선에 점을 내린다 -->
#
# **이 절의 검사는 이 강의에서 만든 것입니다.** 교과서나 SPSS에 있는 표준 검정이 아니며, clusterval의 보고서가 하는 검사를 손으로 할 수 있게 줄였습니다. 건너뛰어도 다음 강의를 듣는 데 지장이 없습니다.
#
# 두 무리가 떨어져 있다면 한쪽에서 다른 쪽으로 가는 동안 점이 많다가, 적어졌다가, 다시 많아집니다. 이렇게 점이 드문 곳을 **밀도 골짜기**, 줄여서 골짜기라고 합니다. 열여섯 점과, 미리 정해 둔 두 중심 A(1, 2), B(5, 4)로 계산해 봅시다.
#
# 먼저 점마다 직선 AB에 수직으로 내려, A에서 0이고 B에서 1인 **위치**를 읽습니다. A에서 B까지는 가로로 4, 세로로 2이므로 점 $(x, y)$의 위치는 다음과 같습니다.
#
# $$\frac{4(x - 1) + 2(y - 2)}{4^2 + 2^2}$$
#
# 다음으로 폭이 0.5인 **창** 세 개를 A, 한가운데, B에 놓고 점을 셉니다.
#
# <!-- slide windows: 세 창에 든 점을 센다 -->

# %% [markdown] tags=["en"]
# The three corners act as clusters, so this data beats even fitted references. Yet where the colours meet, the points do not thin out at all. We can measure that directly, with no references.
#
# ## Optional: looking for a valley by hand
#
# <!-- slide projection: Drop each point onto the line between two centres -->
#
# **The test in this section is our own.** You will not find it in a textbook or in SPSS: it is the check that clusterval's reports make, cut down for a pencil. You can skip it and still follow the next lesson.
#
# Walk from one separate group to another, and you pass many points, then few, then many again. That thin stretch is a **valley**. Let us find one by hand, with sixteen points and two centres chosen beforehand, A (1, 2) and B (5, 4).
#
# First drop each point straight onto the line AB, and read its **position**: 0 at A, and 1 at B. From A to B is 4 across and 2 up, so the position of $(x, y)$ is
#
# $$\frac{4(x - 1) + 2(y - 2)}{4^2 + 2^2}$$
#
# Then put three **windows**, each 0.5 wide, at A, midway and at B, and count the points in them.
#
# <!-- slide windows: Count the points in three windows -->

# %%
sixteen = invented.ROWS
A, B = invented.CENTRES

# %% tags=["scaffold"]
lesson.show(pictures.projection(sixteen, A, B), gallery="windows")

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 점 (3, 3)과 (1, 4)의 위치를 계산하세요. 그림에서 점선 사이의 세 창에는 점이 몇 개씩 있나요?

# %% [markdown] tags=["en"]
# **Predict.** Work out the positions of (3, 3) and (1, 4). In the picture, how many points lie in each window, between the dashed lines?


# %%
def positions(points, A, B):
    return (points - A) @ (B - A) / ((B - A) @ (B - A))  # @: 좌표끼리 곱해 더하기 || @ multiplies coordinates and adds


def count(places):
    return np.histogram(places, [-0.25, 0.25, 0.75, 1.25])[0].tolist()


places = positions(sixteen, A, B)
print(", ".join(f"{place:g}" for place in sorted(places)))

# %% tags=["scaffold"]
assert count(places) == [7, 1, 8]

# %% [markdown] tags=["ko"]
# <!-- slide coins: 7, 1, 8은 우연일까? -->
#
# (3, 3)의 위치는 0.5, (1, 4)는 0.2이고, 세 창에는 7, 1, 8개가 있습니다. 우연일 수도 있을까요?
#
# 봉우리가 하나뿐이라면 가운데 창은 적어도 한쪽 옆 창만큼은 붐벼야 합니다. 그러니 **점이 더 적은 쪽**인 7개와 가운데의 1개를 견줍니다. 두 창이 똑같이 붐빈다면 이 여덟 점이 어느 창에 들어갈지는 동전 던지기와 같습니다. 가능한 결과 $2^8 = 256$가지 중 가운데 창이 비는 것은 1가지, 하나만 들어가는 것은 8가지입니다.
#
# $$p = \frac{1 + 8}{256} \approx 0.035$$
#
# 이 확률이 0.05 이하이면 골짜기를 찾았다고 하겠습니다.

# %% [markdown] tags=["en"]
# <!-- slide coins: Could 7, 1 and 8 be chance? -->
#
# The position of (3, 3) is 0.5, that of (1, 4) is 0.2, and the windows hold 7, 1 and 8. Could that be chance?
#
# With only one peak, the middle window would be at least as crowded as one of the sides. So we set its 1 against the **emptier side**, with 7. If those two windows were equally crowded, each of their eight points would choose between them as if by the toss of a coin. Of the $2^8 = 256$ outcomes, 1 leaves the middle empty, and 8 put just one point there.
#
# $$p = \frac{1 + 8}{256} \approx 0.035$$
#
# When this chance is 0.05 or less, we say that we have found a valley.


# %%
def chance(places):
    first, middle, last = count(places)
    tosses = min(first, last) + middle
    return sum(comb(tosses, heads) for heads in range(middle + 1)) / 2**tosses


# %% tags=["scaffold"]
assert chance(places) == 9 / 256

# %% [markdown] tags=["ko"]
# ### 절반으로 고르고, 나머지 절반으로 확인하기
#
# <!-- slide halves: 노이즈에서도 골짜기가 나올까? -->
#
# A와 B는 어디에서 얻을까요? k-평균의 두 중심을 쓰면 됩니다. 그런데 k-평균은 주어진 행들이 가장 잘 갈라지는 방향을 찾아냅니다. 열이 1,000개인 노이즈의 절반으로 직선을 고른 뒤, 그 절반과 나머지 절반을 각각 세어 봅시다.
#
# **예측해 보세요.** 골짜기는 어느 쪽에 나타날까요?
#
# - (a) 직선을 고른 절반
# - (b) 나머지 절반
# - (c) 노이즈이니 어느 쪽에도 없다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ### Choose on one half, test on the other
#
# <!-- slide halves: Can pure noise show a valley? -->
#
# Where do A and B come from? We can use the two centres of k-means. But k-means hunts for the direction that best pulls its rows apart. Let us choose the line on one half of some noise with 1,000 columns, and then count each half.
#
# **Predict.** Which half will show a valley?
#
# - (a) The half that chose the line
# - (b) The other half
# - (c) Neither, since it is noise
#
# <!-- answer a -->


# %%
def halves(points):
    chooser, fresh = np.array_split(np.random.default_rng(0).permutation(points), 2)
    A, B = sorted(KMeans(2, n_init=10, random_state=0).fit(chooser).cluster_centers_, key=tuple)
    return positions(chooser, A, B), positions(fresh, A, B)


used, fresh = halves(np.random.default_rng(0).random((100, 1000)))

# %% tags=["scaffold"]
assert chance(used) <= 0.05 < chance(fresh)
shown = {t("직선을 고른 절반", "The half that chose the line"): used, t("나머지 절반", "The other half"): fresh}
lesson.show(pictures.windows(shown))

# %% [markdown] tags=["ko"]
# 직선을 고른 행들에서는 노이즈인데도 골짜기가 나옵니다. 그 행들의 우연한 생김새에 직선을 맞추었기 때문이며, 새 행에서는 골짜기가 사라집니다. 그래서 **직선은 절반으로 고르고, 세는 것은 나머지 절반으로** 합니다.
#
# <!-- slide three_tests: 골짜기가 있는 자료는? -->
#
# **예측해 보세요.** 이 검사를 통과하는 자료는 어느 것일까요?
#
# - (a) 길쭉한 무리 하나
# - (b) 고르게 채운 삼각형
# - (c) 뚜렷한 세 무리
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The rows that chose the line show a valley, in pure noise. The line was fitted to their accidents, and in fresh rows the valley is gone. So **one half chooses the line, and the other half is counted**.
#
# <!-- slide three_tests: Which data has a valley? -->
#
# **Predict.** Which will pass this test?
#
# - (a) One long group
# - (b) An evenly filled triangle
# - (c) Three clear groups
#
# <!-- answer c -->

# %%
examples = {
    t("길쭉한 무리", "The long group"): cloud,
    t("삼각형", "The triangle"): shares,
    t("세 무리", "The three groups"): groups,
}
tested = {name: halves(points)[1] for name, points in examples.items()}

# %% tags=["scaffold"]
assert [chance(places) <= 0.05 for places in tested.values()] == [False, False, True]
lesson.show(pictures.windows(tested))

# %% [markdown] tags=["ko"]
# 세 무리에만 골짜기가 있습니다. 고르게 채운 삼각형은 어느 직선에 내려도 봉우리가 하나입니다.
#
# ### 보고서의 세 가지 판정
#
# <!-- slide verdicts: 보고서의 세 가지 판정 -->
#
# clusterval의 보고서는 자료에 맞춘 비교 자료와 비교하고 골짜기도 찾습니다. 절반으로 고르고 나머지로 확인하는 것은 같지만, 직선과 창을 우리보다 폭넓게 찾습니다. <span class="notebook">`cv.sweep`(5강)이 돌려주는 결과의 `structure.verdict`가 이 판정이며, 차례로 `separated`, `inconclusive`, `none`입니다.</span>
#
# | 판정 | 확인된 것 | 쓸 수 있는 말 |
# |---|---|---|
# | 분리됨 | 골짜기를 찾음 | 서로 떨어진 무리가 있음 |
# | 판단 유보 | 비교 자료는 앞서지만 골짜기는 찾지 못함 | 겹친 무리일 수도, 하나로 이어진 자료일 수도 있음 |
# | 근거 없음 | 둘 다 아님 | 무리가 있다는 근거를 찾지 못함 |

# %% [markdown] tags=["en"]
# Only the three groups have a valley. An evenly filled triangle has one peak along any line you choose.
#
# ### A report's three verdicts
#
# <!-- slide verdicts: A report has three verdicts -->
#
# A report from clusterval compares with fitted references, and looks for a valley. It too chooses on one half and tests on the other, but it searches more widely than we did. <span class="notebook">`cv.sweep` (lesson 5) keeps the result in `structure.verdict`.</span>
#
# | Verdict | What was shown | What you may say |
# |---|---|---|
# | separated | a valley | there are separate groups |
# | inconclusive | a lead over the references, but no valley | there may be overlapping groups, or one continuous shape |
# | none | neither | no evidence of groups was found |

# %%
verdicts = [cv.sweep(points, k=[2, 3, 4]).structure.verdict for points in examples.values()]

# %% tags=["scaffold"]
assert verdicts == ["none", "inconclusive", "separated"]
lesson.show(pd.DataFrame({t("판정", "verdict"): map(remarks.verdict_name, verdicts)}, index=list(examples)))

# %% [markdown] tags=["ko"]
# 삼각형은 비교 자료를 속였지만 골짜기 검사는 속이지 못했습니다.
#
# <!-- slide borders: 실제 자료의 경계에는 골짜기가 있는가 -->
#
# 끝으로 실제 자료입니다. 그림의 각 칸은 두 군집을 잇는 선을 따라 행을 센 것입니다. 다른 군집의 행은 회색으로 그립니다.

# %% [markdown] tags=["en"]
# The triangle fooled the references, but not the search for a valley.
#
# <!-- slide borders: Does our real data have valleys at its borders? -->
#
# Last, our real data. Each panel counts the rows along the line between two clusters. Rows of other clusters are grey.

# %%
study = cv.compare(X, {"k-means": labels})

# %% tags=["scaffold"]
lesson.show(cv.plot.borders(study, choose="k-means"))
remarks.on_the_borders(study.structure.verdict, study.borders_of("k-means"), k, lesson)

# %% [markdown] tags=["ko"]
# 골짜기를 찾지 못했다고 무리가 없는 것은 아닙니다. 무리가 겹쳐 있거나 행이 적으면 골짜기가 드러나지 않고, 그때도 나눈 결과를 편의상의 구분으로 쓸 수 있습니다. 골짜기를 찾았다고 내가 고른 $k$가 옳은 것도 아닙니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 고객 100명을 세 군집으로 나누었습니다. 크기는 60명, 30명, 10명이고, 군집별 평균 실루엣 계수는 차례로 0.70, 0.40, -0.10입니다. 전체 평균을 소수 둘째 자리까지 구하세요. 그 구간의 이름만 보고하면 무엇을 놓치는지도 생각해 보세요.

# %% [markdown] tags=["en"]
# Finding no valley does not prove that there are no groups. They may overlap, or the rows may be too few to show a valley, and the clusters can still serve as convenient segments. Nor does a valley promise that your $k$ is right.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# A hundred customers form three clusters of 60, 30 and 10, whose mean silhouettes are 0.70, 0.40 and -0.10. Find the overall mean, to two decimals. Then consider what a report would miss if it gave only the name of the band.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 군집별 합은 42, 12, -1이므로 전체 평균은 $53/100 = 0.53$입니다. 관례로는 합리적인 군집 구조이지만, 셋째 군집은 평균이 음수입니다. 군집별 평균을 함께 적어야 이 사실이 드러납니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The clusters' sums are 42, 12 and -1, so the mean is $53/100 = 0.53$. By convention that is reasonable structure, yet the third cluster's mean is negative. Only the cluster means reveal it.

# %% tags=["solution"]
overall = (60 * 0.70 + 30 * 0.40 + 10 * -0.10) / 100
assert cv.band(overall) == "reasonable"
lesson.check(1, overall)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 평균 실루엣 계수가 가장 낮은 군집의 **라벨**을 돌려주는 함수를 완성하세요. `values`는 각 점의 $s(i)$, `labels`는 각 점의 라벨을 담은 리스트입니다. 예를 들어 `weakest([0.1, 0.2, 0.7, 0.6], [5, 5, 9, 9])`는 5입니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which returns the **label** of the cluster with the lowest mean silhouette. The list `values` holds each point's $s(i)$, and the list `labels` each point's label. For example, `weakest([0.1, 0.2, 0.7, 0.6], [5, 5, 9, 9])` is 5.


# %% tags=["exercise"]
def weakest(values, labels):
    return None


lesson.check(2, weakest)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 라벨마다 평균을 구한 뒤, 평균이 가장 낮은 라벨을 고릅니다. 가장 약한 점이 가장 약한 군집에 있으리라는 법은 없습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Find each label's mean, then pick the label whose mean is lowest. The weakest point need not be in the weakest cluster.


# %% tags=["solution"]
def solved_weakest(values, labels):
    values = np.array(values)
    labels = np.array(labels)
    means = {cluster: values[labels == cluster].mean() for cluster in set(labels)}
    return min(means, key=means.get)


lesson.check(2, solved_weakest)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 연간 구매액 한 열로 고객을 둘로 나누어 평균 실루엣 계수 0.61을 얻었습니다. 군집 구조가 없는 비교 자료 다섯 개를 똑같이 분석하니 0.60부터 0.64까지 나왔습니다. 보고서에 쓸 수 있는 문장은 무엇인가요?
#
# - (a) 0.51을 넘으므로 고객에게 두 유형이 있음이 확인되었다.
# - (b) 이 점수는 두 유형이 있다는 증거가 되지 못한다.
# - (c) 0보다 훨씬 높으므로 우연히 나올 수 있는 점수가 아니다.
# - (d) 비교 자료를 앞서지 못했으므로 고객에게는 어떤 유형도 없음이 증명되었다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# You split customers in two by one column, yearly spending, and get a mean silhouette of 0.61. Five references with no clusters, analysed in the same way, score from 0.60 to 0.64. Which sentence may go in the report?
#
# - (a) The score exceeds 0.51, which confirms two types of customer.
# - (b) The score gives no evidence of two types of customer.
# - (c) The score is far above 0, so it cannot have come about by chance.
# - (d) The score does not beat the references, which proves that there are no types of customer.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (b)입니다. 군집이 없는 자료도 같은 점수를 받으므로, 구간의 이름이나 0과의 차이는 근거가 되지 못합니다. 그렇다고 유형이 없음을 증명한 것도 아닙니다. 다른 열에서는 드러날 수 있습니다. 구매액으로 고객을 나누는 것이 업무에 편리하다면, 발견한 유형이 아니라 편의상의 구분이라고 적으면 됩니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b). Data with no clusters scores the same, so neither the band nor the distance from 0 counts as evidence. But nothing has been disproved: types might show in other columns. If splitting by spending is convenient, call it a convenient split, not a discovery.

# %% tags=["solution"]
lesson.check(3, "b")

# %% [markdown] tags=["ko"]
# ### 4. 더 알아보기: 골짜기를 손으로
#
# ‘손으로 골짜기 찾기’를 읽은 사람을 위한 문제입니다. 직선을 고르는 데 쓰지 않은 행을 폭이 같은 세 창에서 세었더니 차례로 9, 1, 4개였습니다. 동전 던지기로 따져, 골짜기가 우연히 이만큼 깊거나 더 깊을 확률 $p$를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# ### 4. Optional: a valley by hand
#
# This is for those who have looked for a valley by hand. Rows that did not choose the line are counted in three equal windows, which hold 9, 1 and 4, in that order. By tossing coins, find the chance $p$ of a valley this deep or deeper, to two decimals.

# %% tags=["exercise"]
p = None
lesson.check(4, p)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 점이 더 적은 쪽의 4개와 가운데의 1개를 견줍니다. 동전 5번의 결과 32가지 중 가운데 창이 비는 것은 1가지, 하나만 들어가는 것은 5가지이므로 $p = 6/32$, 약 0.19입니다. 0.05보다 크므로 골짜기를 찾지 못했습니다. 골짜기가 없다는 뜻은 아니며, 행이 더 많으면 드러날 수도 있습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Set the middle's 1 against the emptier side's 4. Of the 32 outcomes of 5 tosses, 1 leaves the middle empty and 5 put one point there, so $p = 6/32$, about 0.19. That is above 0.05, so no valley was found. It does not follow that there is none: more rows might show one.

# %% tags=["solution"]
lesson.check(4, chance([0] * 9 + [0.5] + [1] * 4))
