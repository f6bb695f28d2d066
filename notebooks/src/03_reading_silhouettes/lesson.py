# %% [markdown] tags=["ko"]
# # 3. 실루엣 계수 읽기
#
# "고객을 두 군집으로 나누었고, 평균 실루엣 계수는 0.62였다." **정말 두 부류라고 믿어도 될까요?** 먼저 세 무리로 된 다른 자료에서 평균 뒤의 막대를 봅시다. 점을 끌어 보세요.
#
# <!-- slide plot: 실루엣 도표: 점마다 막대 하나 -->
#
# <span class="notebook">아래의 `dataset`은 뒤에서 살펴볼 실제 자료, `k`는 그 군집 수입니다. 내 파일을 노트북 옆에 두고 `dataset = "survey.xlsx"`처럼 적은 뒤 전체를 다시 실행해도 됩니다.</span>

# %% [markdown] tags=["en"]
# # 3. Reading silhouettes
#
# "We split the customers into two clusters, with a mean silhouette of 0.62." **Are there really two kinds?** First see the bars behind a mean, on other data with three groups. Drag a point.
#
# <!-- slide plot: The silhouette plot has one bar for each point -->
#
# <span class="notebook">Below, `dataset` is the real data that we will look at later, and `k` its number of clusters. For your own data, put the file beside the notebook, write `dataset = "survey.xlsx"`, and run everything again.</span>

# %% tags=["parameters"]
dataset = (
    "penguins"  # "iris", "wine", "breast_cancer" 또는 내 파일 || "iris", "wine", "breast_cancer", or your own file
)
columns = None  # 쓸 열만 고르려면: "나이,소득" || to use only some columns: "age,income"
k = 3

# %%
from math import comb

import numpy as np
import pandas as pd
from matplotlib import pyplot as plt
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
# <!-- slide patterns: 다른 자료: 합쳐도 쪼개도 막대가 짧다 -->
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
# <!-- slide patterns: New data: merged or split, the bars are short -->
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
lesson.show(
    pictures.patterns(groups, [merged, right, split]),
    gallery="patterns",
    alt=t(
        "세 무리를 둘, 셋, 넷으로 나눈 산점도와 실루엣 도표. 합쳐진 군집과 쪼개진 군집은 막대가 짧습니다.",
        "Three groups cut into two, three and four clusters, each with its silhouette plot. Merged and split clusters have short bars.",
    ),
)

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
# ## 실루엣 도표 직접 그리기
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
# ## Draw a silhouette plot
#
# Now for real data. We standardise its variables (lesson 6) and cluster it with k-means.

# %%
data = lesson.read(dataset, columns)
features = data.features
X = ((features - features.mean()) / features.std()).to_numpy(float)
labels = kmeans(X, k)
result = cv.silhouette(X, labels)

# %% tags=["scaffold"]
lesson.describe(dataset, data)

# %% [markdown] tags=["ko"]
# <!-- slide drawing: 모으고, 정렬하고, 막대로 그린다 -->
#
# `result.values`에는 행마다 $s(i)$가, `labels`에는 행마다 군집 번호가 들어 있습니다. 군집별로 값을 모아 정렬한 뒤, Matplotlib의 가로 막대로 차곡차곡 쌓으면 됩니다.

# %% [markdown] tags=["en"]
# <!-- slide drawing: Gather, sort, and draw the bars -->
#
# `result.values` holds each row's $s(i)$, and `labels` its cluster. Gather one cluster's values, sort them, and stack them as horizontal bars with Matplotlib.

# %% tags=["shown"]
figure, ax = plt.subplots(figsize=(6, 2.4))
top = 0
for cluster in range(1, k + 1):
    bars = sorted(result.values[labels == cluster], reverse=True)  # 긴 것부터 || longest first
    ax.barh(range(top, top + len(bars)), bars, height=1)
    top += len(bars) + 10  # 군집 사이를 띄웁니다 || leave room between clusters
ax.axvline(result.score, color="black", linestyle="--")  # 평균 || the mean
ax.set(xlabel="s(i)", yticks=[], ylim=(top, -10))
lesson.show(
    figure,
    alt=t("군집별로 긴 것부터 쌓은 s(i) 막대와 평균의 점선", "Bars of s(i) by cluster, longest first, and their mean"),
)

# %% [markdown] tags=["ko"]
# ## 어느 군집이 약한가
#
# <!-- slide weak: 평균은 약한 군집을 가린다 -->
#
# 같은 그림을 <span class="notebook">`cv.plot.silhouette(result)`</span><span class="page">라이브러리 호출</span> 한 줄로 그릴 수 있습니다. 군집마다 평균과 크기도 적어 줍니다.

# %% [markdown] tags=["en"]
# ## Which cluster is weak?
#
# <!-- slide weak: A mean can hide a weak cluster -->
#
# One call<span class="notebook">, `cv.plot.silhouette(result)`,</span> draws the same picture, and adds each cluster's mean and size.

# %%
ax = cv.plot.silhouette(result)
lesson.show(
    ax,
    gallery="plot",
    alt=t("군집마다 평균과 크기를 적은 실루엣 도표", "The silhouette plot, with each cluster's mean and size"),
)

# %% tags=["scaffold"]
means = np.array([result.values[labels == cluster].mean() for cluster in range(1, k + 1)])
assert np.allclose(result.by_cluster, means)
assert np.isclose(np.bincount(labels)[1:] @ means / len(X), result.score)
remarks.on_the_score(dataset, result, lesson)
remarks.on_the_weakest(means, lesson)

# %% [markdown] tags=["ko"]
# 약한 군집은 지울 대상이 아니라 들여다볼 대상입니다.
#
# <!-- slide weights: 큰 군집일수록 평균에 크게 반영된다 -->
#
# <!-- show -->
#
# 전체 평균 $m$은 군집별 평균 $m_c$에 크기 $n_c$를 가중한 값입니다. 작은 군집은 아무리 나빠도 평균을 조금밖에 움직이지 못합니다.
#
# $$m = \frac{n_1 m_1 + \cdots + n_k m_k}{n_1 + \cdots + n_k}$$

# %% [markdown] tags=["en"]
# A weak cluster is something to examine, not to delete.
#
# <!-- slide weights: A large cluster counts for more -->
#
# <!-- show -->
#
# The overall mean $m$ weights each cluster's mean $m_c$ by its size $n_c$. A small cluster, however poor, moves it only a little.
#
# $$m = \frac{n_1 m_1 + \cdots + n_k m_k}{n_1 + \cdots + n_k}$$

# %% [markdown] tags=["ko", "notebook"]
# 슬라이더로 $k$를 늘리며 어느 군집이 쪼개지는지 살펴보세요. 번호는 크기순이어서 같은 무리의 번호가 바뀔 수 있습니다.

# %% [markdown] tags=["en", "notebook"]
# Raise $k$ with the slider, and watch which blade splits. Clusters are numbered by size, so the same group may change its number.


# %% tags=["scaffold", "notebook"]
def draw(k):
    return cv.plot.silhouette(cv.silhouette(X, kmeans(X, k)))


lesson.slider(
    draw,
    k=(t("군집 수 k", "Clusters, k"), 2, 10, 1, 2),
    alt=t("슬라이더로 고른 군집 수의 실루엣 도표", "The silhouette plot for the number of clusters on the slider"),
)

# %% [markdown] tags=["ko"]
# ## 몇 점이면 좋은가
#
# <!-- slide bands: 네 구간은 관례일 뿐 검정이 아니다 -->
#
# <!-- show -->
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
# <!-- show -->
#
# 경험에서 나온 **관례**이며, 분야와 학술지마다 기대하는 수준이 다릅니다. 구간의 이름에는 늘 값을 함께 적으세요.
#
# <!-- slide rounding: 구간 사이의 값은 어떻게 읽을까? -->
#
# **예측해 보세요.** 0.50까지는 약한 구조, 0.51부터는 합리적인 군집 구조입니다. 평균 실루엣 계수 0.505는 어느 쪽일까요?
#
# - (a) 약한 구조
# - (b) 합리적인 군집 구조
#
# <!-- answer b -->
#
# <!-- show -->
#
# **먼저 소수 둘째 자리까지 반올림하고** 그 값으로 읽습니다. 0.505는 0.51, 0.504는 0.50입니다. 이름은 달라도 사실상 같은 결과입니다. <span class="notebook">`cv.band`가 이 규칙을 따릅니다.</span>

# %% [markdown] tags=["en"]
# ## What is a good score?
#
# <!-- slide bands: The four bands are a convention, not a test -->
#
# <!-- show -->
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
# <!-- show -->
#
# They are a **convention** drawn from experience, and fields and journals differ. Always give the number with the band.
#
# <!-- slide rounding: What about a score between two bands? -->
#
# **Predict.** "Weak" ends at 0.50, and "reasonable" starts at 0.51. Which band would you give a mean silhouette of 0.505?
#
# - (a) Weak
# - (b) Reasonable
#
# <!-- answer b -->
#
# <!-- show -->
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

# %% tags=["scaffold"]
lesson.show(
    pictures.clouds({t("노이즈 한 열", "One column of noise"): (line, kmeans(line, 2))}),
    alt=t(
        "둘로 나눈 균등 노이즈 한 열. 무리가 없는데도 평균 실루엣 계수가 0.6을 넘습니다.",
        "One column of uniform noise, cut in half. With no groups, it scores over 0.6.",
    ),
)

# %% [markdown] tags=["ko"]
# 노이즈 한 열이 첫머리의 고객 자료만큼 받았습니다. k-평균은 어떤 자료든 정해 준 개수로 자릅니다. **군집이 없을 때의 점수는 0이 아닙니다.**
#
# <!-- slide columns: 노이즈의 변수가 늘어나면? -->
#
# **예측해 보세요.** 균등 노이즈의 열을 1개에서 10개까지 늘립니다. $k$ = 2부터 5까지 중 가장 높은 평균 실루엣 계수는?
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
# **Predict.** Uniform noise goes from one column to ten. What does its best mean silhouette, over $k$ = 2 to 5, do?
#
# - (a) It rises
# - (b) It stays
# - (c) It falls
#
# <!-- answer c -->


# %%
def score(points, k):
    return cv.silhouette(points, kmeans(points, k)).score


best = {p: max(score(noise[:, :p], k) for k in [2, 3, 4, 5]) for p in [1, 2, 3, 5, 10]}

# %% tags=["scaffold"]
assert [cv.band(best[p]) for p in [1, 2, 10]] == ["reasonable", "weak", "none"]
assert best[1] == score(line, 2) > 0.6
lesson.show(
    pictures.noise_by_columns(best),
    gallery="noise",
    alt=t(
        "노이즈의 평균 실루엣 계수는 열이 1개일 때 약 0.6이고, 열이 10개이면 약 0.1까지 내려갑니다.",
        "The mean silhouette of noise falls from about 0.6 with one column to about 0.1 with ten.",
    ),
)

# %% [markdown] tags=["ko"]
# 열이 많으면 어느 두 점이나 거리가 비슷해지기 때문입니다. 열이 하나일 때의 0.6은 노이즈도 받는 점수이고, 열이 10개이면 0.25만 받아도 노이즈보다 훨씬 높습니다.
#
# ## 기준선: 군집이 없는 자료의 점수
#
# 그러니 잣대는 자료마다 따로 만들어야 합니다. 행의 수와 변수의 퍼짐, 상관은 내 자료와 닮았지만 군집은 없는 **모의 자료**를 19개 만들고, 같은 방법으로 나누어 점수를 구합니다(Hennig과 Lin, 2015). <span class="notebook">`cv.judge`가 이 일을 하고, 결과를 표의 `baseline` 열에 담습니다.</span>
#
# <!-- slide references: 기준선을 얼마나 앞서는가 -->
#
# <!-- show -->
#
# **기준선**은 내 자료와 닮았지만 군집은 없는 모의 자료가 같은 방법에서 평균적으로 받는 점수입니다.

# %% [markdown] tags=["en"]
# With many columns, all points are about equally far apart. So 0.6 in one column is what noise gets, while in ten columns even a score of 0.25 would be well above it.
#
# ## The baseline: the score of no clusters
#
# So each data set needs a yardstick of its own. We simulate 19 tables with our data's size, spread and correlations, but no clusters. Then we cluster and score them in the same way (after Hennig and Lin, 2015). <span class="notebook">`cv.judge` does this, and puts the result in its table's `baseline` column.</span>
#
# <!-- slide references: What counts is the lead over the baseline -->
#
# <!-- show -->
#
# The **baseline** is what the same method scores, on average, on simulated data that is like ours but has no clusters.

# %%
judged = cv.judge(X, labels, made_by="kmeans")
judged_noise = cv.judge(line, kmeans(line, 2), made_by="kmeans")
own = judged.table().iloc[0]
of_noise = judged_noise.table().iloc[0]

# %% tags=["scaffold"]
assert abs(of_noise["silhouette"] - of_noise["baseline"]) < 0.02
cases = {
    f"{remarks.data_name(dataset)}\nk = {k}": own,
    t("노이즈 한 열\nk = 2", "One column of noise\nk = 2"): of_noise,
}
lesson.show(
    pictures.against_baselines(cases),
    gallery="baseline",
    alt=t(
        "자료와 노이즈 한 열의 평균 실루엣 계수를 각자의 기준선과 나란히 놓은 막대. 노이즈는 두 막대의 길이가 거의 같습니다.",
        "Bars of the mean silhouette and its baseline, for the data and for one column of noise. The two bars of the noise are almost equal.",
    ),
)
remarks.on_the_lead(dataset, own, of_noise, lesson)

# %% [markdown] tags=["ko"]
# <!-- end -->
#
# 그래서 <span class="notebook">`cv.judge`</span><span class="page">라이브러리</span>가 써 주는 문단은 점수 옆에 늘 기준선을 적습니다. 노이즈 한 열에 대해서는 이렇게 씁니다.

# %% [markdown] tags=["en"]
# <!-- end -->
#
# That is why the paragraph that <span class="notebook">`cv.judge`</span><span class="page">the library</span> writes sets the baseline beside the score. Here is what it says of the column of noise.

# %% tags=["scaffold"]
lesson.quote(judged_noise.paragraph)

# %% [markdown] tags=["ko"]
# 첫머리의 0.62만으로는 고객이 두 부류인지 알 수 없습니다. 실루엣 도표와 기준선을 보여 달라고 하세요.
#
# ## 정리
#
# <!-- slide summary: 점수 하나만으로는 알 수 없다 -->
#
# <!-- show -->
#
# - 실루엣 도표와 군집별 평균은 전체 평균이 가리는 약한 군집을 드러냅니다.
# - 네 구간은 관례입니다. 반올림한 값으로 읽고, 값을 함께 보고합니다.
# - 노이즈의 점수는 0이 아닙니다. 군집이 없는 자료의 점수인 기준선과 비교합니다.
# - 기준선을 앞서도 떨어진 무리가 있다는 증명은 아닙니다. 그러려면 군집 사이에 점이 드물어야 합니다.
#
# <!-- end -->
#
# 예제 자료: Palmer Penguins(Horst, Hill, Gorman)<span class="notebook">, iris(Anderson, Fisher), wine과 breast cancer(UCI 저장소, scikit-learn 수록본)</span>.
#
# ## 더 알아보기: 이 비교도 통하지 않을 때
#
# 군집이 없는 모의 자료를 **비교 자료**라고도 합니다. 직접 만드는 가장 쉬운 방법은 자료를 둘러싼 상자를 같은 수의 난수로 고르게 채우는 것입니다.
#
# <!-- slide long_group: 길쭉한 무리 하나와 고르게 채운 상자 -->
#
# **예측해 보세요.** 비스듬히 길쭉한 무리 하나를 둘로 나눕니다. 그 둘레의 상자를 고르게 채운 비교 자료와 점수를 견주면?
#
# - (a) 뒤진다
# - (b) 비슷하다
# - (c) 앞선다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# So the 0.62 that we began with cannot tell you whether there are two kinds of customer. Ask for the silhouette plot, and for the baseline.
#
# ## Summary
#
# <!-- slide summary: From one score alone, you cannot tell -->
#
# <!-- show -->
#
# - The plot and the cluster means reveal weak clusters that the overall mean hides.
# - The bands are a convention. Read them from the rounded value, and report that value.
# - Noise does not score 0. Compare with the baseline, the score of data without clusters.
# - Even a lead does not prove separate groups. For that, the data must thin out between them.
#
# <!-- end -->
#
# Example data: Palmer Penguins (Horst, Hill and Gorman)<span class="notebook">; iris (Anderson and Fisher); wine and breast cancer (UCI repository, as bundled with scikit-learn)</span>.
#
# ## Optional: where this comparison fails too
#
# A simulated table without clusters is also called a **reference**. The easiest way to make your own is to fill the box around the data evenly, with as many random rows.
#
# <!-- slide long_group: One long group against an evenly filled box -->
#
# **Predict.** We cut one long, tilted group in two. How does its score compare with that of a reference, which fills its box evenly?
#
# - (a) It loses
# - (b) It ties
# - (c) It wins
#
# <!-- answer c -->


# %%
def reference(points, seed):
    rng = np.random.default_rng(seed)
    return rng.uniform(points.min(axis=0), points.max(axis=0), size=points.shape)


# %%
rng = np.random.default_rng(0)
cloud = rng.normal(size=(200, 1)) + 0.3 * rng.normal(size=(200, 2))
box = reference(cloud, seed=1)

# %% tags=["scaffold"]
assert score(cloud, 2) > max(score(reference(cloud, seed), 2) for seed in range(1, 6)) + 0.05
shown = {
    t("길쭉한 무리 하나", "One long group"): (cloud, kmeans(cloud, 2)),
    t("그 비교 자료", "Its reference"): (box, kmeans(box, 2)),
}
lesson.show(
    pictures.clouds(shown),
    alt=t(
        "둘로 나눈 길쭉한 무리와 고르게 채운 상자. 길쭉한 무리의 점수가 더 높습니다.",
        "One long group and an evenly filled box, each cut in two. The long group scores higher.",
    ),
)

# %% [markdown] tags=["ko"]
# 군집이 없는데도 넉넉히 앞섭니다. 길쭉한 무리는 사실상 한 열짜리 자료인데, 상자는 두 방향으로 퍼져 있기 때문입니다. 상자를 앞섰다는 것은 **고르게 채운 상자와 다르다**는 뜻일 뿐입니다.
#
# 그래서 기준선을 구할 때는 상자 대신, 자료의 퍼짐과 상관까지 본뜬 비교 자료를 씁니다.
#
# <!-- slide triangle: 귀퉁이는 군집 노릇을 한다 -->
#
# 하지만 모든 모양을 본뜰 수는 없습니다.
#
# <!-- show -->
#
# 가상으로 만든 300가구의 지출 비중입니다. 세 비중의 합이 100%이므로 점은 **삼각형** 안에 놓입니다. 유형 없이 고르게 채운 뒤 셋으로 나누었습니다.

# %% [markdown] tags=["en"]
# It wins comfortably, with no clusters. A long group behaves much like a single column, while the box spreads in two directions. Beating the box shows only that the data is **not an evenly filled box**.
#
# That is why the baseline uses no box, but references fitted to the data's spread and correlations.
#
# <!-- slide triangle: Corners can pass for clusters -->
#
# But no reference can copy every shape.
#
# <!-- show -->
#
# Each of 300 invented households has three shares of spending that sum to 100%, so the points lie in a **triangle**. We filled it evenly, with no types, and cut it in three.

# %%
shares = invented.budgets()

# %% tags=["scaffold"]
lesson.show(
    pictures.triangle(shares, kmeans(shares, 3)),
    gallery="triangle",
    alt=t(
        "고르게 채운 삼각형을 귀퉁이마다 하나씩 세 군집으로 나눈 그림. 경계에 빈틈이 없습니다.",
        "An evenly filled triangle cut into three clusters, one for each corner, with no space between them.",
    ),
)

# %% [markdown] tags=["ko"]
# 세 귀퉁이가 군집 노릇을 하므로 이 자료는 기준선마저 앞섭니다. 그런데 색이 바뀌는 경계에서 점이 전혀 성겨지지 않습니다. 이것을 직접 재면 비교 자료가 필요 없습니다.
#
# ## 더 알아보기: 손으로 골짜기 찾기
#
# <!-- slide projection: 두 중심을 잇는 직선에 점을 내린다 -->
#
# **이 절의 검사는 이 강의에서 만든 것입니다.** 교과서나 SPSS에 있는 표준 검정이 아니며, clusterval이 하는 골짜기 검사를 손으로 할 수 있게 줄였습니다. 건너뛰어도 다음 강의를 듣는 데 지장이 없습니다.
#
# 두 무리가 떨어져 있다면 한쪽에서 다른 쪽으로 가는 동안 점이 많다가, 적어졌다가, 다시 많아집니다. 이렇게 점이 드문 곳을 **밀도 골짜기**, 줄여서 골짜기라고 합니다. 열여섯 점과, 미리 정해 둔 두 중심 A(1, 2), B(5, 4)로 계산해 봅시다.
#
# <!-- show -->
#
# 먼저 점마다 직선 AB에 수직으로 내려, A(1, 2)에서 0이고 B(5, 4)에서 1인 **위치**를 읽습니다. A에서 B까지는 가로로 4, 세로로 2이므로 점 $(x, y)$의 위치는 다음과 같습니다.
#
# $$\frac{4(x - 1) + 2(y - 2)}{4^2 + 2^2}$$
#
# 다음으로 폭이 0.5인 **창** 세 개를 A, 한가운데, B에 놓고 점을 셉니다.
#
# <!-- slide windows: 세 창에 든 점을 센다 -->

# %% [markdown] tags=["en"]
# The three corners act as clusters, so this data beats even its baseline. Yet where the colours meet, the points do not thin out at all. We can measure that directly, with no references.
#
# ## Optional: looking for a valley by hand
#
# <!-- slide projection: Drop each point onto the line between two centres -->
#
# **The test in this section is our own.** You will not find it in a textbook or in SPSS: it is clusterval's valley test, cut down for a pencil. You can skip it and still follow the next lesson.
#
# Walk from one separate group to another, and you pass many points, then few, then many again. That thin stretch is a **valley**. Let us find one by hand, with sixteen points and two centres chosen beforehand, A (1, 2) and B (5, 4).
#
# <!-- show -->
#
# First drop each point straight onto the line AB, and read its **position**: 0 at A (1, 2), and 1 at B (5, 4). From A to B is 4 across and 2 up, so the position of $(x, y)$ is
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
lesson.show(
    pictures.projection(sixteen, A, B),
    gallery="windows",
    alt=t(
        "열여섯 점을 직선 AB에 수직으로 내린 그림. 점선 넷이 직선을 세 창으로 나눕니다.",
        "Sixteen points dropped onto the line AB, which four dashed lines cut into three windows.",
    ),
)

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
# <!-- show -->
#
# (3, 3)의 위치는 0.5, (1, 4)는 0.2이고, 세 창에는 7, 1, 8개가 있습니다. 우연일 수도 있을까요?
#
# <!-- show -->
#
# 봉우리가 하나뿐이라면 가운데 창은 적어도 한쪽 옆 창만큼은 붐벼야 합니다. 그러니 **점이 더 적은 쪽**인 7개와 가운데의 1개를 견줍니다. 두 창이 똑같이 붐빈다면 이 여덟 점이 어느 창에 들어갈지는 동전 던지기와 같습니다. 가능한 결과 $2^8 = 256$가지 중 가운데 창이 비는 것은 1가지, 하나만 들어가는 것은 8가지입니다.
#
# $$p = \frac{1 + 8}{256} \approx 0.035$$
#
# <!-- show -->
#
# 이 확률이 0.05 이하이면 골짜기를 찾았다고 하겠습니다.

# %% [markdown] tags=["en"]
# <!-- slide coins: Could 7, 1 and 8 be chance? -->
#
# <!-- show -->
#
# The position of (3, 3) is 0.5, that of (1, 4) is 0.2, and the windows hold 7, 1 and 8. Could that be chance?
#
# <!-- show -->
#
# With only one peak, the middle window would be at least as crowded as one of the sides. So we set its 1 against the **emptier side**, with 7. If those two windows were equally crowded, each of their eight points would choose between them as if by the toss of a coin. Of the $2^8 = 256$ outcomes, 1 leaves the middle empty, and 8 put just one point there.
#
# $$p = \frac{1 + 8}{256} \approx 0.035$$
#
# <!-- show -->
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
# **예측해 보세요.** 노이즈의 절반으로 직선을 고르고, 두 절반을 따로 셉니다. 골짜기는 어느 쪽에 나타날까요?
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
# **Predict.** One half of some noise chooses the line, and we count each half. Which shows a valley?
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
lesson.show(
    pictures.windows(shown),
    alt=t(
        "세 창에 든 점의 수. 직선을 고른 절반에서만 가운데 창이 비어 있습니다.",
        "Counts in the three windows. Only the half that chose the line has a dip in the middle.",
    ),
)

# %% [markdown] tags=["ko"]
# 직선을 고른 행들에서는 노이즈인데도 골짜기가 나옵니다. 그 행들의 우연한 생김새에 직선을 맞추었기 때문이며, 새 행에서는 골짜기가 사라집니다. 그래서 **직선은 절반으로 고르고, 세는 것은 나머지 절반으로** 합니다.
#
# <!-- slide three_tests: 골짜기가 있는 자료는? -->
#
# **예측해 보세요.** 양옆의 창보다 가운데 창에 점이 뚜렷이 적은 자료는?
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
# **Predict.** Which has clearly fewer points in the middle window than on both sides?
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
lesson.show(
    pictures.windows(tested),
    alt=t(
        "세 자료의 창별 점의 수. 세 무리에서만 가운데 창이 뚜렷이 낮습니다.",
        "Counts in the three windows for three data sets. Only the three groups have a clear dip in the middle.",
    ),
)

# %% [markdown] tags=["ko"]
# 세 무리에만 골짜기가 있습니다. 고르게 채운 삼각형은 어느 직선에 내려도 봉우리가 하나입니다.
#
# ### 세 가지 판정
#
# <!-- slide verdicts: 기준선과 골짜기로 내리는 세 가지 판정 -->
#
# clusterval도 절반으로 고르고 나머지로 확인하지만, 직선과 창을 우리보다 폭넓게 찾습니다. 학술지에 발표된 검정이 아니므로 그 결과는 원고에 넣지 않고, 작성자를 위한 `notes.md`에만 적습니다. <span class="notebook">`cv.sweep`(5강)이 돌려주는 결과의 `structure.verdict`가 이 판정이며, 차례로 `separated`, `inconclusive`, `none`입니다.</span>
#
# | 판정 | 확인된 것 | 쓸 수 있는 말 |
# |---|---|---|
# | 분리됨 | 골짜기를 찾음 | 서로 떨어진 무리가 있음 |
# | 판단 유보 | 기준선은 뚜렷이 앞서지만 골짜기는 찾지 못함 | 겹친 무리일 수도, 하나로 이어진 자료일 수도 있음 |
# | 근거 없음 | 둘 다 아님 | 무리가 있다는 근거를 찾지 못함 |

# %% [markdown] tags=["en"]
# Only the three groups have a valley. An evenly filled triangle has one peak along any line you choose.
#
# ### Three verdicts
#
# <!-- slide verdicts: The baseline and the valley give three verdicts -->
#
# clusterval too chooses on one half and tests on the other, but it searches more widely than we did. The test is unpublished, so its result stays out of the manuscript, and goes to the author's `notes.md`. <span class="notebook">`cv.sweep` (lesson 5) keeps the result in `structure.verdict`.</span>
#
# | Verdict | What was shown | What you may say |
# |---|---|---|
# | separated | a valley | there are separate groups |
# | inconclusive | a clear lead over the baseline, but no valley | there may be overlapping groups, or one continuous shape |
# | none | neither | no evidence of groups was found |

# %%
verdicts = [cv.sweep(points, k=[2, 3, 4]).structure.verdict for points in examples.values()]

# %% tags=["scaffold"]
assert verdicts == ["none", "inconclusive", "separated"]
lesson.show(pd.DataFrame({t("판정", "verdict"): map(remarks.verdict_name, verdicts)}, index=list(examples)))

# %% [markdown] tags=["ko"]
# 삼각형은 기준선을 앞섰지만 골짜기는 없습니다.
#
# <!-- slide borders: 실제 자료의 경계에는 골짜기가 있는가 -->
#
# <!-- show -->
#
# 끝으로 실제 자료입니다. 그림의 각 칸은 두 군집을 잇는 선을 따라 행을 센 것입니다. 다른 군집의 행은 회색으로 그립니다.

# %% [markdown] tags=["en"]
# The triangle beat its baseline, but has no valley.
#
# <!-- slide borders: Does our real data have valleys at its borders? -->
#
# <!-- show -->
#
# Last, our real data. Each panel counts the rows along the line between two clusters. Rows of other clusters are grey.

# %%
study = cv.compare(X, {"k-means": labels})

# %% tags=["scaffold"]
borders = study.borders_of("k-means")
if borders:
    lesson.show(
        cv.plot.borders(study, choose="k-means"),
        alt=t(
            "이웃한 두 군집을 잇는 선을 따라 행을 센 히스토그램",
            "Histograms of the rows along the line between each pair of neighbouring clusters",
        ),
    )

# %% [markdown] tags=["ko"]
# <!-- end -->

# %% [markdown] tags=["en"]
# <!-- end -->

# %% tags=["scaffold"]
remarks.on_the_borders(study.structure.verdict, borders, k, lesson)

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
# 연간 구매액 한 열로 고객을 둘로 나누어 평균 실루엣 계수 0.61을 얻었습니다. 군집이 없는 모의 자료를 똑같이 분석하니 0.60부터 0.64까지 나왔고, 그 평균인 기준선은 0.62입니다. 보고서에 쓸 수 있는 문장은 무엇인가요?
#
# - (a) 0.51을 넘으므로 고객에게 두 유형이 있음이 확인되었다.
# - (b) 이 점수는 두 유형이 있다는 증거가 되지 못한다.
# - (c) 0보다 훨씬 높으므로 우연히 나올 수 있는 점수가 아니다.
# - (d) 기준선을 앞서지 못했으므로 고객에게는 어떤 유형도 없음이 증명되었다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# You split customers in two by one column, yearly spending, and get a mean silhouette of 0.61. Simulated tables with no clusters, analysed in the same way, score from 0.60 to 0.64, for a baseline of 0.62. Which sentence may go in the report?
#
# - (a) The score exceeds 0.51, which confirms two types of customer.
# - (b) The score gives no evidence of two types of customer.
# - (c) The score is far above 0, so it cannot have come about by chance.
# - (d) The score does not beat the baseline, which proves that there are no types of customer.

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
