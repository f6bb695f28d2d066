# %% [markdown] tags=["ko"]
# # 5. 군집 수 정하기
#
# 길을 따라 선 집 아홉 채를 배달 구역으로 나누려 합니다. k-평균은 둘로 나누라면 둘로, 다섯으로 나누라면 다섯으로 나눌 뿐입니다. **군집 수 $k$는 어떻게 정할까요?**
#
# **같은 자료**를 $k = 2, 3, \ldots$으로 나누어 후보를 만들고 점수를 매깁니다. 어려운 것은 그 점수표를 읽는 일입니다.
#
# <span class="notebook">아래의 값은 ‘실제 자료의 점수표’ 절에만 쓰입니다. 내 파일을 노트북 옆에 두고 `dataset = "survey.xlsx"`처럼 적어도 됩니다.</span>

# %% [markdown] tags=["en"]
# # 5. Choosing the number of clusters
#
# Nine houses along a road need delivery rounds. K-means makes two rounds if you ask for two, and five if you ask for five. **How do we choose the number of clusters, $k$?**
#
# We split **the same data** with $k = 2, 3, \ldots$, and score each candidate. The hard part is reading the scores.
#
# <span class="notebook">The values below affect only the section "Scores of real data". For your own file, put it beside the notebook and write `dataset = "survey.xlsx"`.</span>

# %% tags=["parameters"]
dataset = (
    "penguins"  # "iris", "wine", "breast_cancer" 또는 내 파일 || "iris", "wine", "breast_cancer", or your own file
)
columns = None  # 쓸 열만 고르려면: "나이,소득" || to use only some columns: "age,income"
k_min = 2
k_max = 8
algorithm = "kmeans"

# %%
from statistics import mean

import numpy as np
import pandas as pd
from joblib import parallel_config
from sklearn.cluster import KMeans
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score, silhouette_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(5, t("ko", "en"), globals())
pictures = lesson.load("pictures")
remarks = lesson.load("remarks")

# %% [markdown] tags=["ko"]
# ## 손으로: 관성
#
# <!-- slide candidates: 집 아홉 채를 나누는 다섯 후보 -->
#
# 후보마다 집은 똑같고 묶는 방법만 다릅니다. 눈으로 보면 세 무리입니다.

# %% [markdown] tags=["en"]
# ## By hand: inertia
#
# <!-- slide candidates: Five ways to divide nine houses -->
#
# Each candidate has the same houses, and only the grouping differs. The eye sees three groups.

# %%
houses = [1, 2, 3, 8, 9, 10, 19, 20, 21]
candidates = {
    2: [[1, 2, 3, 8, 9, 10], [19, 20, 21]],
    3: [[1, 2, 3], [8, 9, 10], [19, 20, 21]],
    4: [[1, 2, 3], [8, 9, 10], [19, 20], [21]],
    5: [[1, 2, 3], [8, 9], [10], [19, 20], [21]],
    8: [[1, 2], [3], [8], [9], [10], [19], [20], [21]],
}

# %% tags=["scaffold"]
lesson.show(
    pictures.splits(houses, candidates),
    alt=t(
        "세 무리로 선 집 아홉 채를 2, 3, 4, 5, 8개의 군집으로 나눈 다섯 줄",
        "Nine houses in three groups, divided on five lines into 2, 3, 4, 5 and 8 clusters",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide inertia: 관성: 중심까지의 거리를 제곱해 더한다 -->
#
# <!-- show -->
#
# k-평균이 줄이려는 값은 **관성**(군집 내 제곱합)입니다. 각 점에서 자기 군집의 중심까지 거리를 제곱해 모두 더합니다. $k = 3$이면 $2 + 2 + 2 = 6$입니다.
#
# | 군집 | 중심 | 거리의 제곱 |
# |---|---|---|
# | 1, 2, 3 | 2 | 1 + 0 + 1 = 2 |
# | 8, 9, 10 | 9 | 1 + 0 + 1 = 2 |
# | 19, 20, 21 | 20 | 1 + 0 + 1 = 2 |
#
# **예측해 보세요.** 같은 집들을 더 잘게 나누면 관성은?
#
# - (a) 커진다
# - (b) 작아진다
#
# <!-- answer b -->
#
# <!-- slide falling: 관성은 계속 줄어든다 -->

# %% [markdown] tags=["en"]
# <!-- slide inertia: Inertia adds up the squared distances to the centroids -->
#
# <!-- show -->
#
# K-means tries to make the **inertia** small. Square each point's distance to its own centroid, and add up. For $k = 3$ that gives $2 + 2 + 2 = 6$.
#
# | Cluster | Centroid | Squared distances |
# |---|---|---|
# | 1, 2, 3 | 2 | 1 + 0 + 1 = 2 |
# | 8, 9, 10 | 9 | 1 + 0 + 1 = 2 |
# | 19, 20, 21 | 20 | 1 + 0 + 1 = 2 |
#
# **Predict.** If we cut the same houses more finely, the inertia…
#
# - (a) rises
# - (b) falls
#
# <!-- answer b -->
#
# <!-- slide falling: Inertia keeps falling -->


# %%
def inertia(clusters):
    return sum((x - mean(cluster)) ** 2 for cluster in clusters for x in cluster)


INERTIA = t("관성", "inertia")
table = pd.DataFrame(index=pd.Index(candidates, name="k"))
table[INERTIA] = [inertia(clusters) for clusters in candidates.values()]
lesson.show(table)

# %% tags=["scaffold"]
assert table[INERTIA].is_monotonic_decreasing
assert inertia(candidates[3]) == inertia([[1, 2, 3], [8, 9, 10], [119, 120, 121]]) == 6

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 쪼갤수록 중심이 가까워지므로 **관성이 가장 작은 k를 고르는 것은 의미가 없습니다**. 또 셋째 무리를 100만큼 멀리 옮겨도 관성은 그대로입니다. 분리도를 보지 않기 때문입니다.
#
# ## 분리도까지 보는 두 점수
#
# <!-- slide two_indices: 군집이 많을수록 점수도 좋아질까? -->
#
# 평균 실루엣 계수(2강)와 데이비스-볼딘 지수(4강)는 분리도도 봅니다. 열 이름의 화살표는 **좋은 방향**입니다.
#
# **예측해 보세요.** 세 무리로 선 집 아홉 채를 2, 3, 4, 5, 8개로 나눕니다. 평균 실루엣 계수가 가장 높은 것은?
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 8$
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- show -->
#
# Every split brings the centroids nearer, so **picking the lowest inertia is pointless**. And move the third group 100 farther away: the inertia stays the same, because it ignores separation.
#
# ## Two scores that also see separation
#
# <!-- slide two_indices: Do more clusters score better? -->
#
# We add the mean silhouette (lesson 2) and the Davies-Bouldin index (lesson 4). An arrow records **which way is better**.
#
# **Predict.** Nine houses in three groups are cut into 2, 3, 4, 5 or 8 clusters. The mean silhouette is highest at…
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 8$
#
# <!-- answer b -->


# %%
def labels_of(clusters):
    return [number for number, cluster in enumerate(clusters) for _ in cluster]


SILHOUETTE = t("실루엣 ↑", "silhouette ↑")
DB = t("데이비스-볼딘 ↓", "Davies-Bouldin ↓")
labelings = [labels_of(clusters) for clusters in candidates.values()]
table[SILHOUETTE] = [cv.silhouette(houses, labels).score for labels in labelings]
table[DB] = [cv.davies_bouldin(houses, labels).score for labels in labelings]
lesson.show(table)

# %% tags=["scaffold"]
assert table[SILHOUETTE].idxmax() == table[DB].drop(8).idxmin() == 3 and table[DB].idxmin() == 8

# %% [markdown] tags=["ko"]
# 실루엣 계수는 $k = 3$ 뒤로 내려갑니다. 한 무리를 쪼개면 바로 옆에 이웃이 생기므로 **군집이 많다고 점수가 좋아지지는 않습니다**.
#
# 데이비스-볼딘 지수는 $k = 8$에서 가장 낮습니다. 혼자인 집은 퍼짐이 0이기 때문입니다. **이 지수가 가장 낮다고 알맞은 k는 아닙니다.** 점수 옆에는 늘 군집의 크기를 적으세요.
#
# ## 실제 자료의 점수표
#
# 변수를 처음에 한 번 표준화하고(6강), 같은 행과 열을 $k$마다 나누어 점수를 매깁니다. <span class="notebook">`cv.sweep`이 이 일을 합니다.</span>

# %% [markdown] tags=["en"]
# The silhouette falls after $k = 3$. Splitting a group gives each piece a close neighbour, so **more clusters do not always score better**.
#
# Davies-Bouldin is lowest at $k = 8$, because lone houses have no spread. **The lowest index does not make a k right.** Always put the clusters' sizes beside the scores.
#
# ## Scores of real data
#
# We standardise the variables once (lesson 6), and cluster the same rows and columns at each $k$. <span class="notebook">`cv.sweep` does it all.</span>

# %%
data = lesson.read(dataset, columns)
study = cv.sweep(data, k=range(k_min, k_max + 1), algorithm=algorithm, scale="standard")
scores = study.table().set_index("k")

# %% tags=["scaffold"]
lesson.describe(dataset, data)

# %% [markdown] tags=["ko"]
# <!-- slide table_of_k: 어느 k에서 검토를 시작할까? -->

# %% [markdown] tags=["en"]
# <!-- slide table_of_k: Which k would you start from? -->

# %% tags=["scaffold"]
remarks.on_the_table(dataset, study, algorithm, lesson)
lesson.show(pictures.by_k(scores, ["silhouette", "davies_bouldin", "inertia", "smallest"]))

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 이 표에서 $k$를 고를 때 무엇을 보아야 할까요?
#
# - (a) 가장 작은 관성
# - (b) 가장 높은 실루엣 계수
# - (c) 가장 높은 데이비스-볼딘 지수
#
# <!-- answer b -->
#
# <!-- slide sweep: 가장 높은 실루엣 계수에서 출발한다 -->

# %% [markdown] tags=["en"]
# **Predict.** Which should you go by, to pick a $k$ from this table?
#
# - (a) The lowest inertia
# - (b) The highest silhouette
# - (c) The highest Davies-Bouldin
#
# <!-- answer b -->
#
# <!-- slide sweep: Start from the highest silhouette -->

# %% tags=["scaffold"]
top = study[study.best("silhouette")]
lesson.show(
    pictures.scores(study, ["silhouette", "davies_bouldin", "inertia"]),
    gallery="sweep",
    alt=t(
        "k에 따른 평균 실루엣 계수, 데이비스-볼딘 지수, 관성의 곡선. 두 지수의 가장 좋은 값에 동그라미가 있습니다.",
        "Curves of the mean silhouette, Davies-Bouldin and inertia against k, with a ring round the best value of each of the two indices.",
    ),
)
remarks.on_the_favourites(dataset, study, lesson)

# %% [markdown] tags=["ko"]
# <!-- slide review: 1위는 검토의 출발점이다 -->
#
# <!-- show -->
#
# 1위는 결론이 아니라 **검토의 출발점**입니다. 세 가지를 확인합니다.
#
# <!-- show -->
#
# - 이상값 몇 개를 떼어 냈을 뿐은 아닌가요?
# - 시도한 범위의 끝에 있지는 않나요?
# - 군집이 없는 자료의 점수인 기준선(3강)을 앞서나요?

# %% [markdown] tags=["en"]
# <!-- slide review: The winner is where the review starts -->
#
# <!-- show -->
#
# The winner is **the start of a review**, not its conclusion. Check three things.
#
# <!-- show -->
#
# - Does it merely split off a few outliers?
# - Is it at an end of the range that we tried?
# - Does it beat its baseline, the score of data without clusters (lesson 3)?

# %%
judged = cv.judge(study, choose=top.k)
baseline = judged.table().loc[top.name, "baseline"]

# %% tags=["scaffold"]
remarks.on_the_winner(top, baseline, k_min, k_max, lesson)

# %% [markdown] tags=["ko"]
# <!-- slide look: 새 경계는 빈틈을 지나는가? -->
#
# 슬라이더로 $k$를 바꾸어 보세요. 새 경계는 빈틈을 지나나요, 덩어리의 한가운데를 지나나요? 산점도는 자료가 가장 넓게 퍼진 두 방향(주성분)만 보여 줍니다.

# %% [markdown] tags=["en"]
# <!-- slide look: Does the new border run through empty space? -->
#
# Change $k$ with the slider. Does the new border run through empty space, or through a clump? The scatter plot shows only the two directions in which the data varies most.


# %% tags=["scaffold"]
def draw(k):
    return pictures.candidate(study, k)


lesson.slider(
    draw,
    k=(t("군집 수 k", "Number of clusters k"), k_min, k_max, 1, top.k),
    alt=t(
        "슬라이더로 고른 k의 군집을 두 주성분에 그린 산점도와 실루엣 도표",
        "The clusters at the slider's k on two principal components, beside their silhouette plot",
    ),
)

# %% [markdown] tags=["ko"]
# ## 다른 지수에게도 물어보기
#
# <!-- slide disagree: 두 지수는 같은 k를 고를까? -->
#
# **예측해 보세요.** 와인 178개의 화학 성분 13가지를 표준화하지 않고 k-평균으로 2개부터 8개까지 나눕니다. 실루엣 계수는 $k = 2$를 고릅니다. 데이비스-볼딘 지수는?
#
# - (a) 똑같이 2
# - (b) 바로 옆인 3
# - (c) 6 이상
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## Asking a second index
#
# <!-- slide disagree: Do the two indices agree? -->
#
# **Predict.** We run k-means on 13 unstandardised chemical measurements of 178 wines, for $k$ = 2 to 8. The silhouette picks 2. Davies-Bouldin picks…
#
# - (a) 2 as well
# - (b) 3, next door
# - (c) 6 or more
#
# <!-- answer c -->

# %%
raw = cv.sweep(cv.example("wine"), k=range(2, 9), scale="none")
coarse = raw[raw.best("silhouette")].k
fine = raw[raw.best("davies_bouldin")].k

# %% tags=["scaffold"]
assert coarse == 2 and fine >= 6
lesson.show(
    pictures.scores(raw, ["silhouette", "davies_bouldin"]),
    alt=t(
        "표준화하지 않은 와인의 두 곡선. 실루엣 계수는 k = 2에서 가장 높고, 데이비스-볼딘 지수는 k가 6 이상일 때 가장 낮습니다.",
        "Two curves for the unscaled wines. The silhouette is highest at k = 2, and Davies-Bouldin lowest at a k of 6 or more.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 눈금이 다른 **지수를 더하지 말고, 엇갈리면 자료를 보세요.**
#
# <!-- slide slices: 들여다보니 한 열을 토막 낸 것이다 -->

# %% [markdown] tags=["en"]
# <!-- show -->
#
# Their scales differ, so **never add indices up. When they disagree, look at the data.**
#
# <!-- slide slices: A look shows slices of one column -->

# %% tags=["scaffold"]
variances = raw.data.features.var()
assert variances["proline"] / variances.sum() > 0.99
lesson.show(
    pictures.slices(raw, [coarse, fine], "proline", t("프롤린", "Proline")),
    alt=t(
        "두 후보의 군집을 프롤린 값에 따라 한 줄씩 그린 그림. 군집마다 프롤린의 한 구간을 차지합니다.",
        "The clusters of both favourites along proline, one to a line. Each takes its own stretch of that column.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 두 후보 모두 와인의 분산을 99% 넘게 차지하는 프롤린 한 열을 토막 낸 것입니다. 고칠 것은 $k$가 아니라 단위입니다(6강).
#
# ## 1위는 얼마나 확고한가
#
# 와인을 표준화하고 Ward 연결법(1강)으로 나누면 $k = 3$이 $k = 2$를 겨우 0.01 앞섭니다. 사례가 조금 달라도 그럴까요?
#
# <!-- slide first: 0.01 차이의 1위는 늘 1위일까? -->
#
# **예측해 보세요.** 와인에서 $k = 3$이 0.01 차이로 1위입니다. 라벨은 그대로 두고, 무작위로 뽑은 절반의 와인으로 다시 채점하기를 200번 합니다. $k = 3$이 1위인 비율은?
#
# - (a) 100%
# - (b) 절반은 넘지만 90% 미만
# - (c) 거의 0%
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- show -->
#
# Both favourites are slices of proline, which holds over 99% of the wines' variance. What needs fixing is the units, not $k$ (lesson 6).
#
# ## How firm is the lead?
#
# Standardise the wines and use Ward's method (lesson 1), and $k = 3$ leads $k = 2$ by only 0.01. Does that hang on a few wines?
#
# <!-- slide first: Does a winner by 0.01 always win? -->
#
# **Predict.** For the wines, $k = 3$ wins by 0.01. We keep the labels, and score 200 random halves of the wines. How often does $k = 3$ come first?
#
# - (a) Always
# - (b) Over half, but under 90%
# - (c) Hardly ever
#
# <!-- answer b -->

# %%
wine = cv.sweep(cv.example("wine"), k=range(2, 7), algorithm="ward")
firmness = cv.judge(wine).table().set_index("k")

# %% tags=["scaffold"]
assert wine.suggested == "k=3" and 0.5 < firmness.loc[3, "first"] < 0.9
assert round(firmness.loc[3, "silhouette"] - firmness.loc[2, "silhouette"], 2) == 0.01
lesson.show(pictures.by_k(firmness, ["silhouette", "first"]))

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# **1위 비율**은 지금 가진 사례를 기술하는 값입니다. 그 $k$가 옳을 확률도, 새 자료에서 이길 확률도 아닙니다.
#
# <span class="notebook">표에서는 `first` 열입니다. </span>1위 비율이 90%에 못 미치면 <span class="notebook">`cv.judge`</span><span class="page">clusterval</span>의 논문용 문단은 2위도 함께 적습니다. 제안하는 후보는 그래도 실루엣 계수가 가장 높은 것이며, 이상값 몇 개만 떼어 낸 후보만 제외합니다. 목적에 따라 다른 후보를 골라도 되지만 그 이유를 밝혀야 합니다.
#
# ## 정리
#
# <!-- slide summary: 군집 수를 정하는 순서 -->
#
# <!-- show -->
#
# - 같은 자료에서 $k = 2, 3, \ldots$을 시도하고, 평균 실루엣 계수가 가장 높은 후보에서 검토를 시작합니다.
# - 관성은 계속 줄어들므로 가장 작은 값을 고르지 않습니다.
# - 지수가 엇갈리면 더하지 말고 군집의 크기와 그림을 봅니다.
# - 차이가 근소하면 두 후보를 모두 보고합니다.
# - ‘최적의 군집 수’가 아니라 ‘후보 가운데 가장 높았다’고 씁니다.
#
# <!-- end -->
#
# 여기서 연습문제로 넘어가도 됩니다. 예제 자료: Palmer Penguins(Horst, Hill, Gorman), 붓꽃(Anderson, Fisher), 와인과 유방암(UCI 저장소).
#
# ## 더 알아보기: 엘보우 기법
#
# <!-- slide elbow: 집 아홉 채의 팔꿈치는 어디인가? -->
#
# 관성 곡선이 팔꿈치처럼 꺾이는 곳을 찾는 것이 **엘보우 기법**입니다. 곡선은 모두 한 군집인 $k = 1$에서 시작합니다.
#
# <!-- show -->
#
# 흔한 규칙은 곡선의 양 끝을 직선으로 잇고, 그 직선에서 가장 아래로 처진 점을 고르는 것입니다.

# %% [markdown] tags=["en"]
# <!-- show -->
#
# This share, **first**, describes the cases that we have. It is not the probability that this $k$ is right, or that it would win in new data.
#
# When `first` is under 90%, the paragraph that <span class="notebook">`cv.judge`</span><span class="page">clusterval</span> writes for a paper names the runner-up too. It still suggests the highest silhouette, passing over only a candidate that merely splits off outliers. Your purpose may favour another: then say why.
#
# ## Summary
#
# <!-- slide summary: How to choose k -->
#
# <!-- show -->
#
# - Try $k = 2, 3, \ldots$ on the same data, and start the review at the highest mean silhouette.
# - Inertia keeps falling, so do not pick its lowest value.
# - When indices disagree, look at sizes and pictures. Do not add them up.
# - In a near tie, report both candidates.
# - Write "highest among the candidates", not "optimal".
#
# <!-- end -->
#
# You can go straight to the exercises. Example data: Palmer Penguins (Horst, Hill and Gorman); iris (Anderson and Fisher); wine and breast cancer (UCI repository).
#
# ## Optional: the elbow method
#
# <!-- slide elbow: Where is the elbow of the nine houses? -->
#
# The **elbow method** looks for the place where the curve of inertia bends like an arm. The curve starts at $k = 1$, with every house in one cluster.
#
# <!-- show -->
#
# A common rule joins the curve's ends with a straight line, and takes the point that hangs farthest below it.


# %%
def elbow(inertias):
    straight = np.linspace(inertias[0], inertias[-1], len(inertias))
    return int(np.argmax(straight - inertias)) + 1


curve = [inertia([houses]), *table.loc[:5, INERTIA]]

# %% tags=["scaffold"]
assert np.allclose(curve, [500, 79.5, 6, 4.5, 3]) and elbow(curve) == 2
lesson.show(
    pictures.elbows([curve], [elbow(curve)]),
    alt=t(
        "집 아홉 채의 관성 곡선. 규칙이 고른 팔꿈치는 2이고, 곡선은 3부터 평평합니다.",
        "The inertia of the nine houses. The rule puts the elbow at 2, and the curve is flat from 3.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 규칙은 2라고 답하지만 곡선이 평평해지는 곳은 3입니다. 이렇게 깔끔한 자료에서도 팔꿈치는 읽기 나름입니다.
#
# <!-- slide moving_elbow: 군집이 없는 자료의 팔꿈치 -->
#
# **예측해 보세요.** 정사각형에 고르게 흩뿌린 점 300개의 관성 곡선을 $k = 6$, 12, 30까지 그립니다. 팔꿈치는?
#
# - (a) 없다
# - (b) 늘 같은 곳에 있다
# - (c) 범위에 따라 움직인다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# <!-- show -->
#
# The rule says 2, yet the curve goes flat at 3. Even on data this clean, the elbow is a matter of opinion.
#
# <!-- slide moving_elbow: The elbow of data with no clusters -->
#
# **Predict.** For 300 points scattered evenly over a square, we draw the inertia up to $k = 6$, 12 and 30. The elbow…
#
# - (a) does not appear
# - (b) stays in one place
# - (c) moves with the range
#
# <!-- answer c -->

# %%
noise = np.random.default_rng(0).uniform(size=(300, 2))
inertias = [KMeans(k, n_init=3, random_state=0).fit(noise).inertia_ for k in range(1, 31)]
curves = [inertias[:last] for last in (6, 12, 30)]
bends = [elbow(curve) for curve in curves]

# %% tags=["scaffold"]
assert bends[0] < bends[-1]
lesson.show(
    pictures.elbows(curves, bends),
    gallery="moving_elbow",
    alt=t(
        "노이즈의 관성 곡선 셋. k의 범위를 넓히면 팔꿈치가 더 큰 k로 옮겨 갑니다.",
        "Three curves of inertia for noise. As the range of k widens, the elbow moves to a larger k.",
    ),
)

# %% [markdown] tags=["ko"]
# 군집이 없어도 팔꿈치는 생기고, **우리가 정한 범위**를 따라 움직입니다. 엘보우 그림만으로는 근거가 되지 못합니다.
#
# ## 더 알아보기: 갭 통계량
#
# <!-- slide gap_formula: 갭 통계량: 노이즈보다 얼마나 촘촘한가 -->
#
# <!-- show -->
#
# 관성 $W$는 노이즈에서도 줄어듭니다. **갭 통계량**(Tibshirani, Walther, Hastie, 2001)은 자료를 둘러싼 상자를 고르게 채운 노이즈를 같은 $k$로 나누어, 그 관성 $W^*$와 견줍니다.
#
# $$\text{갭}(k) = (\ln W^* \text{의 평균}) - \ln W$$
#
# <!-- show -->
#
# 노이즈의 관성이 늘 40이고 자료의 관성이 10이라면 갭은 $\ln 4 \approx 1.39$입니다. 둘이 같으면 0입니다.
#
# <!-- show -->
#
# $k = 1$부터 올라가다가, 다음 $k$의 갭이 자신의 표준오차보다 더 많이 오르지 않으면 멈춥니다. 실루엣 계수와 달리 **군집이 하나**라고도 답할 수 있습니다.
#
# <!-- slide gap: 갭 통계량은 노이즈를 몇 개로 볼까? -->
#
# **예측해 보세요.** 뚜렷한 세 무리와, 고르게 흩뿌린 점이 있습니다. 갭 통계량이 고르는 $k$는 각각?
#
# - (a) 3과 1
# - (b) 3과 2
# - (c) 둘 다 가장 큰 $k$
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# An elbow appears without any clusters, and it moves with **the range that we chose**. On its own, an elbow plot is not evidence.
#
# ## Optional: the gap statistic
#
# <!-- slide gap_formula: The gap statistic: how much tighter than noise? -->
#
# <!-- show -->
#
# The inertia $W$ falls in noise too. The **gap statistic** (Tibshirani, Walther and Hastie, 2001) fills the data's box evenly with noise, clusters that at the same $k$, and compares with its inertia $W^*$.
#
# $$\text{gap}(k) = (\text{mean of } \ln W^*) - \ln W$$
#
# <!-- show -->
#
# If the noise always has inertia 40 and our data 10, the gap is $\ln 4 \approx 1.39$. If they are equal, it is 0.
#
# <!-- show -->
#
# Go up from $k = 1$, and stop when the next gap rises by no more than its standard error. Unlike the silhouette, this can answer **one cluster**.
#
# <!-- slide gap: How many clusters does the gap statistic see in noise? -->
#
# **Predict.** We have three clear groups, and some evenly scattered points. The gap statistic picks…
#
# - (a) 3 and 1
# - (b) 3 and 2
# - (c) the largest $k$ for both
#
# <!-- answer a -->

# %%
centres = np.repeat([[0, 0], [8, 0], [4, 12]], 50, axis=0)
groups = centres + np.random.default_rng(0).normal(size=(150, 2))
grouped = cv.sweep(groups, k=range(2, 6), scale="none")
scattered = cv.sweep(noise[:150], k=range(2, 6), scale="none")
with parallel_config(n_jobs=1):  # 작은 자료는 프로세스 하나가 더 빠릅니다 || small data: one process is quicker
    picks = [grouped.best("gap_statistic"), scattered.best("gap_statistic")]  # None은 군집 하나 || None is one cluster

# %% tags=["scaffold"]
assert picks == ["k=3", None]
shown = {t("세 무리", "Three groups"): grouped, t("흩뿌린 점", "Scattered points"): scattered}
lesson.show(
    pictures.gaps(shown),
    gallery="gap",
    alt=t(
        "k에 따른 갭 통계량. 세 무리에서는 k = 3까지 크게 오르고, 흩뿌린 점에서는 거의 평평해 k = 1을 고릅니다.",
        "The gap statistic against k. For three groups it climbs to k = 3. For scattered points it stays level, and picks k = 1.",
    ),
)

# %% [markdown] tags=["ko"]
# 세로 막대는 표준오차, 동그라미는 규칙이 고른 $k$입니다. 이것도 하나의 의견일 뿐이어서 실루엣 계수와 엇갈릴 수 있습니다.
#
# ## 더 알아보기: 칼린스키-하라바츠 지수
#
# <!-- slide sums: 나누어서 줄어든 몫이 군집 간 제곱합이다 -->
#
# <!-- show -->
#
# 집 아홉 채를 $k = 3$으로 나눈 후보로 한 단계씩 계산합니다.
#
# | 이름 | 뜻 | 값 |
# |---|---|---|
# | 전체 제곱합 $T$ | 모두 한 군집일 때의 관성 | 500 |
# | 군집 내 제곱합 $W$ | 나눈 뒤의 관성 | 6 |
# | 군집 간 제곱합 $B$ | 나누어서 줄어든 몫 $T - W$ | 494 |
#
# <!-- slide calinski_harabasz: 칼린스키-하라바츠: 군집 간 분산 ÷ 군집 내 분산 -->
#
# <!-- show -->
#
# 군집 간 제곱합 $B$와 군집 내 제곱합 $W$를 각각 자유도로 나누어 비교합니다. $n$은 점의 수이고, **높을수록 좋습니다**(Caliński와 Harabasz, 1974).
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)} = \frac{494 / 2}{6 / 6} = 247$$

# %% [markdown] tags=["en"]
# The bars are standard errors, and a ring marks the rule's pick. This too is one opinion, and may differ from the silhouette's.
#
# ## Optional: the Calinski-Harabasz index
#
# <!-- slide sums: What a split removes is the sum of squares between clusters -->
#
# <!-- show -->
#
# Take the nine houses at $k = 3$, one step at a time.
#
# | Sum of squares | Is | Value |
# |---|---|---|
# | total, $T$ | the inertia as one cluster | 500 |
# | within, $W$ | the inertia after the split | 6 |
# | between, $B$ | what the split removed, $T - W$ | 494 |
#
# <!-- slide calinski_harabasz: Calinski-Harabasz: variance between, over variance within -->
#
# <!-- show -->
#
# Turn the sums of squares between clusters, $B$, and within them, $W$, into variances, and divide. There are $n$ points, and **higher is better** (Caliński and Harabasz, 1974).
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)} = \frac{494 / 2}{6 / 6} = 247$$

# %%
W = table[INERTIA]
B = inertia([houses]) - W
CH = (B / (table.index - 1)) / (W / (len(houses) - table.index))

# %% tags=["scaffold"]
assert np.allclose(CH, [cv.calinski_harabasz(houses, labels).score for labels in labelings])
assert np.isclose(CH[3], 247) and CH.idxmax() == 3
lesson.show(pd.DataFrame({"CH ↑": CH}).T)

# %% [markdown] tags=["ko"]
# 군집을 늘릴 때마다 $k - 1$과 $n - k$가 벌점을 주므로, 관성과 달리 $k = 3$에서 봉우리가 생깁니다.
#
# <!-- slide sum: 지수를 더하면 눈금이 큰 쪽이 정한다 -->
#
# <!-- show -->
#
# 표준화하지 않은 와인에서 실루엣 계수와 이 지수(CH)를 더하고 데이비스-볼딘 지수를 빼 보았습니다. 합은 CH와 사실상 같습니다.

# %% [markdown] tags=["en"]
# The divisors put a price on each extra cluster. So, unlike inertia, the index has a peak, at $k = 3$.
#
# <!-- slide sum: In a sum of indices, the largest scale decides -->
#
# <!-- show -->
#
# For the unscaled wines, add the silhouette to this index (CH), and subtract Davies-Bouldin. The sum is just CH again.

# %%
of_wines = raw.table().set_index("k")
total = of_wines["silhouette"] - of_wines["davies_bouldin"] + of_wines["calinski_harabasz"]

# %% tags=["scaffold"]
assert total.rank().equals(of_wines["calinski_harabasz"].rank())
lesson.show(pd.DataFrame({t("합", "sum"): total, "CH": of_wines["calinski_harabasz"]}).T)

# %% [markdown] tags=["ko"]
# 다수결도 해법이 아닙니다. 같은 거리에서 계산한 지수들은 서로 독립된 근거가 아니기 때문입니다.

# %% [markdown] tags=["en"]
# A vote is no cure either, since indices built from the same distances are not independent witnesses.

# %% [markdown] tags=["ko", "notebook"]
# ## 더 알아보기: scikit-learn으로 점수표 만들기
#
# 다른 곳에서는 점수표를 이런 반복문으로 만듭니다. $k = 4$와 5에서는 어느 무리를 쪼개도 관성이 같아서, 실루엣 계수와 데이비스-볼딘 지수가 우리 표와 조금 다를 수 있습니다.

# %% [markdown] tags=["en", "notebook"]
# ## Optional: the table from scikit-learn
#
# Elsewhere you will see the table made by a loop like this. At $k = 4$ and 5, splitting any group gives the same inertia, so the silhouette and Davies-Bouldin may differ a little from ours.

# %% tags=["notebook"]
X = np.reshape(houses, (-1, 1))
theirs = pd.DataFrame(columns=[INERTIA, SILHOUETTE, DB, "CH ↑"])
for k in range(2, 6):
    model = KMeans(k, n_init=10, random_state=0).fit(X)
    theirs.loc[k] = [
        model.inertia_,
        silhouette_score(X, model.labels_),
        davies_bouldin_score(X, model.labels_),
        calinski_harabasz_score(X, model.labels_),
    ]
lesson.show(theirs)

# %% tags=["scaffold", "notebook"]
assert np.allclose(theirs.loc[:3, table.columns], table.loc[:3]) and np.allclose(theirs["CH ↑"], CH.loc[:5])

# %% [markdown] tags=["ko"]
# ## 더 알아보기: 1위와 실제 집단의 수
#
# <!-- slide iris: 세 종이면 k = 3이 이길까? -->
#
# **예측해 보세요.** 붓꽃 세 종 150송이를 표준화해 k-평균으로 나눕니다. 실루엣 계수가 가장 높은 곳은?
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 4$
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ## Optional: the winner, and the true number of kinds
#
# <!-- slide iris: Do three species make k = 3 win? -->
#
# **Predict.** We standardise 150 irises of three species, and run k-means. The silhouette is highest at…
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 4$
#
# <!-- answer a -->

# %%
iris = cv.sweep(cv.example("iris"), k=range(2, 6))
species, clusters = iris.data.labels("species").to_numpy(), iris[iris.best("silhouette")].labels

# %% tags=["scaffold"]
assert iris.best("silhouette") == iris.best("davies_bouldin") == "k=2"
lesson.show(pd.crosstab(clusters, species, rownames=[t("군집", "cluster")], colnames=[t("종", "species")]))

# %% [markdown] tags=["ko"]
# setosa는 멀리 떨어져 있고 나머지 두 종은 맞닿아 있어 $k = 2$가 이깁니다. 지수는 **이 측정값에서 가장 뚜렷한 구분**을 고를 뿐 종을 알지 못합니다.
#
# ## 더 알아보기: 안정성
#
# <!-- slide jaccard: 안정성: 같은 군집이 다시 나타나는가 -->
#
# 1위 비율은 라벨을 그대로 두고 구했습니다. 군집화부터 다시 해도 같은 군집이 나타나는지가 **안정성**입니다(Hennig, 2007).
#
# <!-- show -->
#
# 행을 복원추출해 다시 군집화하고, 원래 군집마다 가장 닮은 새 군집과 겹치는 정도를 자카드 계수 $J$로 잽니다. 뽑힌 행만 셉니다.
#
# $$J = \frac{\text{두 군집에 모두 속한 행의 수}}{\text{적어도 한쪽에 속한 행의 수}}$$
#
# <!-- show -->
#
# {1, 2, 3, 4}와 {2, 3, 4, 5}라면 3/5입니다. 100번의 평균이 0.75 이상이면 관례상 안정적이라고 봅니다.
#
# <!-- slide stability: 와인의 어느 후보가 안정적인가? -->

# %% [markdown] tags=["en"]
# Setosa stands far off, while the other two species touch, so $k = 2$ wins. An index favours **the clearest split in these measurements**, and knows nothing of species.
#
# ## Optional: stability
#
# <!-- slide jaccard: Stability: do the same clusters come back? -->
#
# For `first` we kept the labels. Whether the same clusters come back when we cluster afresh is their **stability** (Hennig, 2007).
#
# <!-- show -->
#
# Resample the rows with replacement, and cluster again. Find each original cluster's Jaccard overlap $J$ with its closest match, counting only the rows drawn.
#
# $$J = \frac{\text{rows in both clusters}}{\text{rows in at least one of them}}$$
#
# <!-- show -->
#
# For {1, 2, 3, 4} and {2, 3, 4, 5} it is 3/5. By convention, a cluster is stable if it averages 0.75 or more over 100 resamples.
#
# <!-- slide stability: Which candidates for the wines are stable? -->

# %%
with parallel_config(n_jobs=1):
    overlaps = {k: wine.stability_of(k).jaccard for k in (2, 3, 4)}

# %% tags=["scaffold"]
assert min(*overlaps[2], *overlaps[3]) > 0.75 and sum(overlaps[4] < 0.75) == 2
lesson.show(
    pictures.stability(overlaps),
    gallery="stability",
    alt=t(
        "군집별 평균 자카드 계수. k = 2와 3은 모든 군집이 0.75를 넘고, k = 4는 두 군집이 못 미칩니다.",
        "Each cluster's mean Jaccard overlap. All pass 0.75 at k = 2 and 3, and two fall short at k = 4.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 와인 자료에서 $k = 2$와 3은 모든 군집이 점선(0.75)을 넘어 안정적이고, $k = 4$는 두 군집이 잘 재현되지 않습니다.
#
# <!-- end -->
#
# 안정적이라고 실재하는 것은 아닙니다. 같은 간격으로 늘어선 점에는 무리가 없지만, 몇 번을 다시 뽑아도 한가운데쯤에서 잘립니다.

# %% [markdown] tags=["en"]
# <!-- show -->
#
# For the wines, at $k = 2$ and 3 every cluster passes the dashed line, 0.75, and is stable. At $k = 4$, two do not come back reliably.
#
# <!-- end -->
#
# Stable does not mean real. A row of evenly spaced points has no groups, yet every resample gets cut near the middle.

# %%
with parallel_config(n_jobs=1):
    halves = cv.sweep(list(range(100)), k=2, algorithm="ward-kmeans").stability_of(2).jaccard

# %% tags=["scaffold"]
assert halves.min() > 0.85
lesson.say(
    t(
        "같은 간격의 점 100개를 둘로 자른 군집의 안정성은 {j}입니다.",
        "The two halves of 100 evenly spaced points have stabilities of {j}.",
    ),
    j=list(halves),
)

# %% [markdown] tags=["ko"]
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다. </span>**4번부터 시작해 5번, 3번, 2번 순서로 푸세요.** 1번은 건너뛰어도 됩니다.
#
# ### 1. 더 알아보기: 칼린스키-하라바츠 지수
#
# ‘더 알아보기’를 읽은 사람을 위한 선택 문제입니다. 세 군집 {0, 2}, {6, 8}, {14, 18}의 칼린스키-하라바츠 지수를 소수 첫째 자리까지 구하세요. $W$는 관성이고, $B$는 모두 한 군집일 때의 관성 $T$에서 $W$를 뺀 값입니다.
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)}$$

# %% [markdown] tags=["en"]
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked. </span>**Start with exercise 4, then do 5, 3 and 2.** You may skip exercise 1.
#
# ### 1. Optional: Calinski-Harabasz by hand
#
# This one is only for those who read the optional sections. Find the Calinski-Harabasz index of the three clusters {0, 2}, {6, 8} and {14, 18}, to one decimal. $W$ is their inertia, and $B$ is the inertia as one cluster, $T$, less $W$.
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)}$$

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 중심은 1, 7, 16이므로 $W = 2 + 2 + 8 = 12$입니다. 전체 평균은 8이므로 $T = 64 + 36 + 4 + 0 + 36 + 100 = 240$이고 $B = 228$입니다. $n = 6$, $k = 3$이므로 $CH = (228/2)/(12/3) = 28.5$입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The centroids are 1, 7 and 16, so $W = 2 + 2 + 8 = 12$. The overall mean is 8, so $T = 64 + 36 + 4 + 0 + 36 + 100 = 240$ and $B = 228$. With $n = 6$ and $k = 3$, $CH = (228/2)/(12/3) = 28.5$.

# %% tags=["solution"]
assert np.isclose(cv.calinski_harabasz([0, 2, 6, 8, 14, 18], [1, 1, 2, 2, 3, 3]).score, 28.5)
lesson.check(1, 28.5)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 검토할 후보를 추리는 함수를 완성하세요. `scores`는 $k$마다 점수를 담은 딕셔너리이고, `higher_is_better`는 그 지수의 방향입니다. 가장 좋은 점수와의 차이가 `margin` 이하인 $k$를 작은 것부터 리스트에 담아 돌려줍니다. 예를 들어 `shortlist({2: 0.41, 3: 0.52, 4: 0.51}, True, 0.02)`는 `[3, 4]`입니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which picks the candidates worth reviewing. `scores` is a dictionary from $k$ to its score, and `higher_is_better` gives the index's direction. Return a list, from small to large, of every $k$ whose score is at most `margin` from the best. For instance, `shortlist({2: 0.41, 3: 0.52, 4: 0.51}, True, 0.02)` is `[3, 4]`.


# %% tags=["exercise"]
def shortlist(scores, higher_is_better, margin):
    return None


lesson.check(2, shortlist)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 방향은 가장 좋은 값을 찾을 때에만 필요합니다. 그다음에는 차이의 절댓값만 보면 됩니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The direction matters only in finding the best score. After that, the size of the gap is all we need.


# %% tags=["solution"]
def solved_shortlist(scores, higher_is_better, margin):
    best = max(scores.values()) if higher_is_better else min(scores.values())
    return sorted(k for k in scores if abs(scores[k] - best) <= margin)


lesson.check(2, solved_shortlist)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 고객 400명을 나눈 가상의 결과입니다. DB는 데이비스-볼딘 지수이고, 화살표는 좋은 방향입니다. 다음 단계로 가장 알맞은 것은 무엇인가요?
#
# | k | 실루엣 ↑ | DB ↓ | 관성 | 가장 작은 군집 |
# |---|---|---|---|---|
# | 2 | 0.41 | 1.02 | 910 | 170 |
# | 3 | 0.48 | 0.85 | 560 | 96 |
# | 4 | 0.47 | 0.83 | 430 | 58 |
# | 5 | 0.39 | 0.70 | 395 | 1 |
#
# - (a) 데이비스-볼딘 지수가 뚜렷하게 가장 낮으므로 k = 5를 고른다.
# - (b) k = 3과 k = 4의 군집 내용과 안정성을 비교한다.
# - (c) 관성이 가장 작아 군집이 가장 촘촘하므로 k = 5를 고른다.
# - (d) 실루엣 계수에서 데이비스-볼딘 지수를 뺀 값이 가장 큰 k를 고른다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# Here are invented results for 400 customers. DB is Davies-Bouldin, and the arrows show which way is better. What is the best next step?
#
# | k | silhouette ↑ | DB ↓ | inertia | smallest cluster |
# |---|---|---|---|---|
# | 2 | 0.41 | 1.02 | 910 | 170 |
# | 3 | 0.48 | 0.85 | 560 | 96 |
# | 4 | 0.47 | 0.83 | 430 | 58 |
# | 5 | 0.39 | 0.70 | 395 | 1 |
#
# - (a) Choose k = 5, since its Davies-Bouldin index is clearly the lowest.
# - (b) Compare the contents and stability of k = 3 and k = 4.
# - (c) Choose k = 5, since the lowest inertia means the tightest clusters.
# - (d) Subtract Davies-Bouldin from the silhouette, and choose the highest result.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (b)입니다. $k = 3$과 $k = 4$는 실루엣 계수가 0.01 차이이고 군집도 충분히 크므로 점수만으로는 가릴 수 없습니다. $k = 5$에는 한 명짜리 군집이 있어 낮은 데이비스-볼딘 지수를 그대로 믿기 어렵습니다. 관성은 원래 계속 줄어들고, 눈금이 다른 지수끼리의 뺄셈은 의미가 없습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b). The silhouettes of $k = 3$ and $k = 4$ are 0.01 apart, and both have clusters of a useful size, so scores alone cannot decide. At $k = 5$ a cluster of one customer makes the low Davies-Bouldin index suspect. Inertia falls anyway, and a difference of indices on different scales means nothing.

# %% tags=["solution"]
lesson.check(3, "b")

# %% [markdown] tags=["ko"]
# ### 4. 손으로: 관성
#
# 두 군집 {1, 2, 6}과 {10, 14}의 관성을 구하세요. 각 점에서 자기 군집의 중심까지 거리를 제곱해 모두 더하면 됩니다.

# %% [markdown] tags=["en"]
# ### 4. Inertia by hand
#
# Find the inertia of the two clusters {1, 2, 6} and {10, 14}. Square each point's distance to its own centroid, and add up.

# %% tags=["exercise"]
answer = None
lesson.check(4, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 중심은 3과 12입니다. 첫 군집은 $4 + 1 + 9 = 14$, 둘째 군집은 $4 + 4 = 8$이므로 관성은 22입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The centroids are 3 and 12. The first cluster gives $4 + 1 + 9 = 14$ and the second $4 + 4 = 8$, so the inertia is 22.

# %% tags=["solution"]
lesson.check(4, inertia([[1, 2, 6], [10, 14]]))

# %% [markdown] tags=["ko"]
# ### 5. 1위 비율 읽기
#
# 사례의 절반을 무작위로 200번 뽑았더니, 그중 80%에서 k = 3의 평균 실루엣 계수가 가장 높았습니다. 여기서 알 수 있는 것은 무엇인가요?
#
# - (a) 실제 군집 수가 3일 확률이 80%이다.
# - (b) 새로 조사해도 80%의 확률로 k = 3이 1위이다.
# - (c) 이 사례들 안에서 k = 3은 대체로 앞서지만 늘 그렇지는 않다.
# - (d) 사례의 80%가 올바른 군집에 배정되었다.

# %% [markdown] tags=["en"]
# ### 5. Reading "first"
#
# In 80% of 200 random halves of the cases, k = 3 had the highest mean silhouette. What does that tell you?
#
# - (a) There is an 80% probability that the true number of clusters is 3.
# - (b) In a new survey, k = 3 would win with probability 80%.
# - (c) Among these cases, k = 3 usually leads, but not always.
# - (d) 80% of the cases are in the right cluster.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(5, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (c)입니다. 절반은 모두 같은 사례에서 뽑았고 라벨도 그대로이므로, 이 비율은 지금의 자료를 기술할 뿐입니다. 2위 후보도 함께 보고합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (c). Every half comes from the same cases, with the same labels, so the share describes only this data. Report the runner-up too.

# %% tags=["solution"]
lesson.check(5, "c")
