# %% [markdown] tags=["ko"]
# # 5. 군집 수 정하기
#
# 길을 따라 집 아홉 채가 있고, 배달 구역을 나누어야 합니다. k-평균 같은 알고리즘은 둘로 나누라면 둘로, 다섯으로 나누라면 다섯으로 나눕니다. 몇 개가 알맞은지는 알려 주지 않습니다. **군집 수 $k$는 어떻게 정할까요?**
#
# 방법은 단순합니다. **같은 자료**를 $k = 2, 3, \ldots$으로 나누어 후보를 만들고, 후보마다 점수를 매깁니다. 어려운 것은 그 점수표를 읽는 일입니다. 아홉 채로 손 계산을 해 본 뒤 실제 자료로 넘어가, 지수들이 엇갈리거나 1등과 2등이 거의 같을 때 무엇을 할지 배웁니다.
#
# <span class="notebook">아래의 값은 "실제 자료에서 k 훑어보기" 절의 설정입니다. 자료 `dataset`을 `algorithm`으로 나누되, `k_min`부터 `k_max`까지 시도합니다. 다른 절의 예는 고정되어 있습니다.</span>

# %% [markdown] tags=["en"]
# # 5. Choosing the number of clusters
#
# Nine houses stand along a road, and they need delivery rounds. An algorithm such as k-means will make two rounds if you ask for two, and five if you ask for five. It will not tell you how many to ask for. **How do we choose the number of clusters, $k$?**
#
# The method is simple: split **the same data** with $k = 2, 3, \ldots$, and score each candidate. The hard part is reading the scores. We will do the nine houses by hand, move on to real data, and learn what to do when indices disagree or the first two places are almost level.
#
# <span class="notebook">The values below set up the section "A sweep over real data". We cluster the `dataset` with the `algorithm`, at every k from `k_min` to `k_max`. The examples in the other sections are fixed.</span>

# %% tags=["parameters"]
dataset = "penguins"
k_min = 2
k_max = 8
algorithm = "kmeans"

# %%
from statistics import mean

import numpy as np
import pandas as pd
from joblib import parallel_config
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score, silhouette_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(5, t("ko", "en"), globals())
pictures, remarks = map(lesson.load, ["pictures", "remarks"])

# %% [markdown] tags=["ko"]
# ## 후보 만들기
#
# <!-- slide candidates: 집 아홉 채를 나누는 네 가지 후보 -->
#
# 집이 몇 채 안 되므로 후보를 직접 적겠습니다. 후보마다 집은 똑같고 묶는 방법만 다릅니다. 행이나 열, 단위가 후보마다 다르면 점수의 차이가 $k$ 때문인지 알 수 없습니다.

# %% [markdown] tags=["en"]
# ## The candidates
#
# <!-- slide candidates: Four ways to divide nine houses -->
#
# With so few houses we can write the candidates out. Each has the same houses, and only the grouping differs. If rows, columns or units changed between candidates, we could not put a difference in score down to $k$.

# %%
houses = [1, 2, 3, 8, 9, 10, 19, 20, 21]
candidates = {
    2: [[1, 2, 3, 8, 9, 10], [19, 20, 21]],
    3: [[1, 2, 3], [8, 9, 10], [19, 20, 21]],
    4: [[1, 2, 3], [8, 9, 10], [19, 20], [21]],
    5: [[1, 2, 3], [8, 9], [10], [19, 20], [21]],
}

# %% tags=["scaffold"]
lesson.show(pictures.splits(houses, candidates))

# %% [markdown] tags=["ko"]
# 눈으로 보면 세 무리입니다. 점수들도 그렇게 보는지 하나씩 시험해 봅시다.
#
# ## 관성은 계속 줄어든다
#
# <!-- slide inertia: 관성: 중심까지 거리의 제곱합 -->
#
# k-평균이 줄이려고 하는 값은 **관성**(군집 내 제곱합) $W$입니다. 각 점에서 자기 군집의 중심까지 거리를 제곱해 모두 더합니다.
#
# $$W = \sum_{\text{모든 점}} (\text{자기 군집의 중심까지 거리})^2$$
#
# 예를 들어 군집 {1, 2, 3}은 중심이 2이므로 $1 + 0 + 1 = 2$를 보탭니다.
#
# **예측해 보세요.** 네 후보 가운데 관성이 가장 작은 것은?
#
# - (a) 눈에 보이는 대로 $k = 3$
# - (b) 가장 잘게 나눈 $k = 5$
# - (c) 가장 크게 묶은 $k = 2$
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The eye sees three groups. Let us test the scores, one at a time, to see whether they do too.
#
# ## Inertia keeps falling
#
# <!-- slide inertia: Inertia adds up the squared distances to the centroids -->
#
# What k-means tries to make small is the **inertia** $W$, or within-cluster sum of squares. Square each point's distance to its own centroid, and add up.
#
# $$W = \sum_{\text{all points}} (\text{distance to its own centroid})^2$$
#
# The cluster {1, 2, 3}, for instance, has centroid 2 and contributes $1 + 0 + 1 = 2$.
#
# **Predict.** Which of the four candidates has the smallest inertia?
#
# - (a) $k = 3$, as the eye sees it
# - (b) $k = 5$, the finest
# - (c) $k = 2$, the coarsest
#
# <!-- answer b -->


# %%
def inertia(clusters):
    return sum((x - mean(cluster)) ** 2 for cluster in clusters for x in cluster)


# %%
table = pd.DataFrame(index=pd.Index(candidates, name="k"))
table["W"] = [inertia(clusters) for clusters in candidates.values()]

# %% tags=["scaffold"]
assert table["W"].is_monotonic_decreasing and inertia([[x] for x in houses]) == 0
lesson.show(table)

# %% [markdown] tags=["ko"]
# 군집을 쪼개면 조각마다 자기에게 더 잘 맞는 중심이 생기므로, $k$마다 가장 잘 나누기만 하면 관성은 **언제나 줄어듭니다**. 집마다 구역을 하나씩 주면 0입니다. 따라서 관성이 가장 작은 $k$를 고르는 것은 의미가 없습니다.
#
# <!-- slide separation: 군집을 더 멀리 떼어 놓으면? -->
#
# **예측해 보세요.** $k = 3$에서 셋째 무리 {19, 20, 21}을 100만큼 더 멀리 옮기면 군집은 훨씬 뚜렷해집니다. 관성은 얼마나 좋아질까요?
#
# - (a) 크게
# - (b) 조금
# - (c) 전혀 달라지지 않는다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# Split a cluster, and each piece gets a centroid that suits it better. So, given the best split for each $k$, inertia **always falls**. With a round for every house it is 0. Picking the $k$ with the lowest inertia is therefore pointless.
#
# <!-- slide separation: What if a cluster moves farther away? -->
#
# **Predict.** At $k = 3$, moving the third group, {19, 20, 21}, 100 farther away makes the clusters much more distinct. How much does the inertia improve?
#
# - (a) A lot
# - (b) A little
# - (c) Not at all
#
# <!-- answer c -->

# %%
near, far = inertia(candidates[3]), inertia([[1, 2, 3], [8, 9, 10], [119, 120, 121]])

# %% tags=["scaffold"]
assert near == far
lesson.say(t("옮기기 전: {near}. 옮긴 뒤: {far}.", "Before the move: {near}. After it: {far}."), near=near, far=far)

# %% [markdown] tags=["ko"]
# 조금도 달라지지 않습니다. 관성은 응집도만 재고 **분리도는 보지 않습니다**.
#
# ## 엘보우 기법
#
# <!-- slide elbow: 팔꿈치는 어디인가? -->
#
# 그래서 관성은 최솟값 대신, 곡선이 팔꿈치처럼 꺾여 평평해지는 곳을 찾는 데 씁니다. 이것이 **엘보우 기법**입니다. 눈대중을 규칙으로 바꾸는 흔한 방법은 곡선의 양 끝을 직선으로 잇고, 그 직선에서 가장 아래로 처진 점을 고르는 것입니다. 곡선은 모든 집을 한 군집으로 묶은 $k = 1$에서 시작합니다.
#
# **예측해 보세요.** $k = 1$부터 관성은 500, 79.5, 6, 4.5, 3입니다. 여러분이 보기에 팔꿈치는 어디인가요?
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 4$

# %% [markdown] tags=["en"]
# Not at all. Inertia measures cohesion only, and **ignores separation**.
#
# ## The elbow method
#
# <!-- slide elbow: Where is the elbow? -->
#
# So instead of the lowest inertia, people look for the place where the curve bends like an arm and flattens out. That is the **elbow method**. A common way to make it a rule is to join the curve's ends with a straight line, and take the point that hangs farthest below it. The curve starts at $k = 1$, with every house in one cluster.
#
# **Predict.** From $k = 1$, the inertias are 500, 79.5, 6, 4.5 and 3. Where would you put the elbow?
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 4$


# %%
def elbow(inertias):
    straight = np.linspace(inertias[0], inertias[-1], len(inertias))
    return int(np.argmax(straight - inertias)) + 1


# %%
curve = [inertia([houses]), *table["W"]]

# %% tags=["scaffold"]
assert np.allclose(curve, [500, 79.5, 6, 4.5, 3]) and elbow(curve) == 2
lesson.show(pictures.elbows([curve], [elbow(curve)]))

# %% [markdown] tags=["ko"]
# 규칙은 2라고 답하지만, 곡선이 평평해지는 곳은 3입니다. 이렇게 깔끔한 자료에서도 팔꿈치는 읽기 나름이고, 실제 자료의 곡선은 대개 이보다 완만합니다.
#
# <!-- slide moving_elbow: 군집이 없는 자료의 팔꿈치 -->
#
# 더 큰 문제도 있습니다. 정사각형 안에 점 300개를 고르게 흩뿌려 군집이 전혀 없는 자료를 만들겠습니다.
#
# **예측해 보세요.** 고르게 흩뿌린 점의 관성 곡선을 $k = 6$, 12, 30까지 그립니다. 팔꿈치는?
#
# - (a) 없다
# - (b) 늘 같은 곳에 있다
# - (c) 범위에 따라 움직인다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The rule says 2, yet the curve goes flat at 3. Even on data this clean the elbow is a matter of opinion, and the curves of real data are usually smoother.
#
# <!-- slide moving_elbow: The elbow of data with no clusters -->
#
# There is a worse problem. We scatter 300 points uniformly over a square, so that there are no clusters at all.
#
# **Predict.** For evenly scattered points, we draw the curve up to $k = 6$, 12 and 30. The elbow…
#
# - (a) does not appear
# - (b) stays in one place
# - (c) moves with the range
#
# <!-- answer c -->

# %%
noise = np.random.default_rng(0).uniform(size=(300, 2))
fits = cv.sweep(noise, k=range(2, 31), algorithm=KMeans(n_init=3), scale="none")
inertias = [((noise - noise.mean(axis=0)) ** 2).sum(), *fits.table()["inertia"]]

# %%
curves = [inertias[:last] for last in (6, 12, 30)]
bends = [elbow(curve) for curve in curves]

# %% tags=["scaffold"]
assert bends[0] < bends[-1]
lesson.show(pictures.elbows(curves, bends), gallery="moving_elbow")

# %% [markdown] tags=["ko"]
# 군집이 없어도 팔꿈치는 생기고, 그 위치는 **우리가 정한 범위**를 따라 움직입니다. 엘보우 그림은 참고는 되어도 그것만으로 근거가 되지는 못합니다.
#
# ## 분리도까지 보는 세 지수
#
# 관성에 빠진 분리도를 채워 봅시다. 모든 집을 한 군집으로 볼 때의 관성을 전체 제곱합 $T$라고 합니다. 여기서는 500입니다. 군집으로 나누어 줄어든 몫 $B = T - W$가 **군집 간 제곱합**입니다. 점마다 자기 군집의 중심에서 전체 평균까지의 거리를 제곱해 더해도 같은 값이 나옵니다. 중심들이 멀리 흩어져 있을수록 $B$가 큽니다.

# %% [markdown] tags=["en"]
# An elbow appears without any clusters, and it moves with **the range that we chose**. An elbow plot can be a hint, but on its own it is not evidence.
#
# ## Three indices that also see separation
#
# Let us supply what inertia lacks. The inertia of all the houses as one cluster is the total sum of squares, $T$, here 500. The part that clustering removes, $B = T - W$, is the **between-cluster sum of squares**. You get the same number by adding, for every point, the squared distance from its centroid to the overall mean. The farther apart the centroids, the larger $B$.

# %%
table["B"] = inertia([houses]) - table["W"]

# %% tags=["scaffold"]
assert np.isclose(table.loc[3, "B"], sum(len(c) * (mean(c) - mean(houses)) ** 2 for c in candidates[3]))
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide calinski_harabasz: 칼린스키-하라바츠: 군집 간 분산 ÷ 군집 내 분산 -->
#
# $B/W$도 $k$와 함께 커지기만 합니다. **칼린스키-하라바츠 지수**(Caliński와 Harabasz, 1974)는 두 제곱합을 각각 자유도로 나누어 분산으로 바꾼 뒤 비교합니다. 군집 간 분산을 군집 내 분산으로 나눈 값이며, **높을수록 좋습니다**. $n$은 점의 수입니다.
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)}$$
#
# 자유도 $k - 1$과 $n - k$는 군집을 늘릴 때마다 벌점을 주는 구실을 합니다. 벌점을 만회할 만큼 관성이 줄지 않으면 지수는 내려갑니다.
#
# **예측해 보세요.** $k = 3$에서는 $(494/2)/(6/6) = 247$입니다. $B = 495.5$, $W = 4.5$인 $k = 4$는?
#
# - (a) 더 높다
# - (b) 더 낮다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide calinski_harabasz: Calinski-Harabasz: variance between, over variance within -->
#
# The ratio $B/W$ would also just grow with $k$. The **Calinski-Harabasz index** (Caliński and Harabasz, 1974) first turns each sum into a variance. It is the variance between clusters over the variance within them, and **higher is better**. Here $n$ is the number of points.
#
# $$CH = \frac{B / (k - 1)}{W / (n - k)}$$
#
# The divisors $k - 1$ and $n - k$ put a price on each extra cluster. Unless inertia falls enough to pay it, the index drops.
#
# **Predict.** At $k = 3$ we get $(494/2)/(6/6) = 247$. With $B = 495.5$ and $W = 4.5$, $k = 4$ is…
#
# - (a) higher
# - (b) lower
#
# <!-- answer b -->

# %%
n, ks = len(houses), table.index
table["CH"] = (table["B"] / (ks - 1)) / (table["W"] / (n - ks))
lesson.show(table)

# %% [markdown] tags=["ko"]
# 드디어 $k = 3$에서 봉우리가 생겼습니다. 이미 손으로 계산해 본 평균 실루엣 계수(2강)와 데이비스-볼딘 지수(4강)도 덧붙입니다. 거꾸로 읽는 일이 없도록 열 이름에 **좋은 방향**을 화살표로 적어 둡니다.
#
# <!-- slide three_indices: 군집이 많을수록 점수도 좋아질까? -->
#
# **예측해 보세요.** 군집이 많아질수록 실루엣 계수와 데이비스-볼딘 지수는?
#
# - (a) 계속 좋아진다
# - (b) $k = 3$에서 가장 좋다
# - (c) 계속 나빠진다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# At last a peak, at $k = 3$. We add the two scores that we have already worked by hand: the mean silhouette (lesson 2) and the Davies-Bouldin index (lesson 4). An arrow in each heading records **which way is better**, so that nobody reads a column upside down.
#
# <!-- slide three_indices: Do more clusters score better? -->
#
# **Predict.** As clusters are added, the silhouette and Davies-Bouldin…
#
# - (a) keep improving
# - (b) are best at $k = 3$
# - (c) keep getting worse
#
# <!-- answer b -->


# %%
def labels_of(clusters):
    return [number for number, cluster in enumerate(clusters) for _ in cluster]


labelings = [labels_of(clusters) for clusters in candidates.values()]

# %% tags=["scaffold"]
assert np.allclose(table["CH"], [cv.calinski_harabasz(houses, labels).score for labels in labelings])

# %%
SILHOUETTE, DB, CH = t("실루엣 ↑", "silhouette ↑"), "DB ↓", "CH ↑"
table = table.rename(columns={"CH": CH})
table[SILHOUETTE] = [cv.silhouette(houses, labels).score for labels in labelings]
table[DB] = [cv.davies_bouldin(houses, labels).score for labels in labelings]

# %% tags=["scaffold"]
assert table[SILHOUETTE].idxmax() == table[DB].idxmin() == table[CH].idxmax() == 3
lesson.show(table)

# %% [markdown] tags=["ko"]
# 세 지수가 모두 $k = 3$을 가리킵니다. 한 무리를 억지로 쪼개면 바로 옆에 이웃 군집이 생기므로, **군집이 많다고 점수가 반드시 좋아지지는 않습니다**.
#
# <!-- slide crumbs: 거의 모든 집을 혼자 두면? -->
#
# **예측해 보세요.** 아홉 채 가운데 1과 2만 함께 두고 나머지 집은 모두 혼자 두는 $k = 8$을 가장 좋게 보는 지수는?
#
# - (a) 없다
# - (b) 실루엣 계수
# - (c) 데이비스-볼딘 지수
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# All three point to $k = 3$. Forcing a group apart gives each piece a very close neighbour, so **more clusters do not always score better**.
#
# <!-- slide crumbs: What if nearly every house is alone? -->
#
# **Predict.** At $k = 8$, 1 and 2 are together and the other seven houses are alone. Which index likes that best of all?
#
# - (a) Neither
# - (b) The silhouette
# - (c) Davies-Bouldin
#
# <!-- answer c -->

# %%
crumbs = [0, 0, 1, 2, 3, 4, 5, 6, 7]
db, s = cv.davies_bouldin(houses, crumbs).score, cv.silhouette(houses, crumbs).score

# %% tags=["scaffold"]
assert db < table[DB].min() and s < table[SILHOUETTE].min()
lesson.say(
    t(
        "k = 8의 데이비스-볼딘 지수는 {db:으로/로} 지금까지 가장 좋고, 평균 실루엣 계수는 {s:으로/로} 가장 나쁩니다.",
        "At k = 8 the Davies-Bouldin index is {db}, the best so far, and the mean silhouette is {s}, the worst.",
    ),
    db=db,
    s=s,
)

# %% [markdown] tags=["ko"]
# 혼자인 점은 퍼짐이 0이기 때문입니다. **데이비스-볼딘 지수가 가장 낮은 k가 곧 알맞은 군집 수인 것은 아닙니다.** 점수표에는 언제나 군집의 크기를 함께 적으세요.

# %% [markdown] tags=["en"]
# Lone points have no spread. **The lowest Davies-Bouldin index does not make a k right.** Always put the clusters' sizes beside the scores.

# %% [markdown] tags=["ko", "notebook"]
# ## scikit-learn으로 같은 표 만들기
#
# 다른 곳에서는 이 표를 scikit-learn의 반복문으로 만드는 것을 보게 됩니다. `KMeans`가 라벨과 관성을 주고, `sklearn.metrics`의 세 함수가 점수를 매깁니다. 다음 절의 `cv.sweep`은 이 반복문을 한 줄로 줄인 것입니다.

# %% [markdown] tags=["en", "notebook"]
# ## The same table from scikit-learn
#
# Elsewhere you will see this table made by a loop in scikit-learn. `KMeans` gives the labels and the inertia, and three calls from `sklearn.metrics` give the scores. In the next section, `cv.sweep` is this loop in one line.

# %% tags=["notebook"]
X, theirs = np.reshape(houses, (-1, 1)), {}
for k in range(2, 6):
    model = KMeans(k, n_init=10, random_state=0).fit(X)
    theirs[k] = [
        model.inertia_,
        calinski_harabasz_score(X, model.labels_),
        silhouette_score(X, model.labels_),
        davies_bouldin_score(X, model.labels_),
    ]

# %% tags=["scaffold", "notebook"]
from_sklearn = pd.DataFrame(theirs, index=["W", CH, SILHOUETTE, DB]).T.rename_axis("k")
assert np.allclose(from_sklearn[["W", CH]], table[["W", CH]])
assert np.allclose(from_sklearn.loc[:3], table.loc[:3, from_sklearn.columns])
lesson.show(from_sklearn)

# %% [markdown] tags=["ko"]
# <span class="notebook">관성과 칼린스키-하라바츠 지수는 손으로 만든 표와 같습니다. $k = 4$와 5에서는 어느 무리를 쪼개도 관성이 같아서 k-평균이 우리와 다른 곳을 쪼갤 수 있고, 그러면 나머지 두 점수는 조금 달라집니다.</span>
#
# ## 실제 자료에서 k 훑어보기
#
# <!-- slide table_of_k: 어느 k에서 검토를 시작할까? -->
#
# 같은 일을 실제 자료<span class="page">인 펭귄 342마리의 신체 측정값 네 가지</span>에 해 봅니다. 처음에 한 번만 열을 표준화하고(6강), 같은 특성 행렬을 $k$마다 군집화해 점수를 매깁니다. 자료의 출처는 Palmer Penguins(Horst, Hill, Gorman), 붓꽃(Anderson, Fisher), 와인<span class="notebook">과 유방암</span>(UCI 저장소)입니다. 종 같은 정답 라벨은 쓰지 않습니다.
#
# 표의 CH는 칼린스키-하라바츠 지수(군집 간 분산 ÷ 군집 내 분산)이고, $W$는 관성(중심까지 거리의 제곱합)입니다. 관성은 $k$가 커지면 언제나 줄어듭니다.

# %% [markdown] tags=["en"]
# <span class="notebook">The inertia and Calinski-Harabasz match our table. At $k = 4$ and 5, splitting any group gives the same inertia, so k-means may split another than we did, and then the other two scores differ a little.</span>
#
# ## A sweep over real data
#
# <!-- slide table_of_k: Which k would you start from? -->
#
# Now the same on real data<span class="page">: four body measurements of 342 penguins</span>. We standardise the columns once (lesson 6), cluster that one feature matrix at each $k$, and score the results. The Palmer Penguins are from Horst, Hill and Gorman, and the irises from Anderson and Fisher. The wine<span class="notebook"> and breast cancer</span> data are from the UCI repository. True labels, such as species, are not used.
#
# In the table, CH is Calinski-Harabasz, the variance between clusters over that within them. $W$ is the inertia, the sum of squared distances to the centroids, which always falls as $k$ grows.

# %%
study = cv.sweep(cv.example(dataset), k=range(k_min, k_max + 1), algorithm=algorithm)
headings = {"silhouette": SILHOUETTE, "davies_bouldin": DB, "calinski_harabasz": CH, "inertia": "W"}
headings["smallest"] = t("가장 작은 군집", "smallest cluster")

# %% tags=["scaffold"]
lesson.show(study.table().set_index("k")[list(headings)].rename(columns=headings))

# %% [markdown] tags=["ko"]
# **예측해 보세요.** <span class="notebook">기본 설정의 표로 답하세요. </span>펭귄은 세 종입니다. 이 점수표가 가리키는 $k$는?
#
# - (a) $k = 2$
# - (b) 종의 수와 같은 $k = 3$
# - (c) 관성 $W$가 가장 작은 $k = 8$
#
# <!-- answer a -->
#
# <!-- slide sweep: 지수별로 선택한 k -->
#
# 같은 표를 그림으로 봅니다. 동그라미는 각 지수가 가장 좋게 본 $k$입니다. 관성 곡선에서는 팔꿈치를 자신 있게 짚을 수 있는지도 보세요.

# %% [markdown] tags=["en"]
# **Predict.** <span class="notebook">Answer for the default settings. </span>There are three species of penguin. Which $k$ does this table point to?
#
# - (a) $k = 2$
# - (b) $k = 3$, one for each species
# - (c) $k = 8$, with the lowest inertia $W$
#
# <!-- answer a -->
#
# <!-- slide sweep: Each index has a favourite k -->
#
# Here is the same table as a picture, with a ring round each index's favourite. See also whether you could point with confidence to an elbow in the inertia.

# %%
top, by_db, by_ch = (study[study.best(index)] for index in ("silhouette", "davies_bouldin", "calinski_harabasz"))

# %% tags=["scaffold"]
lesson.show(pictures.scores(study), gallery="sweep")
lesson.say(
    t(
        "평균 실루엣 계수는 k = {k}에서 {s:으로/로} 가장 높고, 이때 군집의 크기는 {sizes}입니다. 데이비스-볼딘 지수는 k = {db}에서 가장 낮고, 칼린스키-하라바츠 지수는 k = {ch}에서 가장 높습니다.",
        "The mean silhouette is highest at k = {k}, where it is {s} (cluster sizes: {sizes}). Davies-Bouldin is lowest at k = {db}, and Calinski-Harabasz highest at k = {ch}.",
    ),
    k=top.k,
    s=top.silhouette.score,
    sizes=top.sizes,
    db=by_db.k,
    ch=by_ch.k,
)

# %% [markdown] tags=["ko"]
# <!-- slide review: 1등은 검토의 출발점이다 -->
#
# 평균 실루엣 계수가 가장 높은 후보는 결론이 아니라 **검토의 출발점**입니다. 실루엣 계수에서 출발하는 까닭은 점마다 값이 있어 어디가 약한지 볼 수 있기 때문입니다. 먼저 두 가지를 확인합니다.
#
# <!-- show -->
#
# - 이상값 몇 개를 떼어 냈을 뿐인 후보는 아닌가요? 그런 후보도 점수는 높을 수 있습니다.
# - 시도한 범위의 끝에 있지는 않나요? 그렇다면 범위 밖이 더 높을 수 있습니다. $k = 1$에서는 세 지수를 계산할 수 없으므로, 군집이 아예 없을 가능성은 3강의 방법으로 따로 확인합니다.

# %% [markdown] tags=["en"]
# <!-- slide review: The winner is where the review starts -->
#
# The candidate with the highest mean silhouette is **the start of a review**, not its conclusion. We start from the silhouette because it lets us go down to single points and see what is weak. Check two things first.
#
# <!-- show -->
#
# - Does the candidate merely split off a few outliers? That can score well.
# - Is it at an end of the range that we tried? Then something outside may score higher. None of the three indices exists for $k = 1$, so the possibility of no clusters needs the separate check of lesson 3.

# %% tags=["scaffold"]
lesson.say(
    t("가장 작은 군집에는 {n}행 가운데 {few}행이 들어 있습니다.", "The smallest cluster holds {few} of the {n} rows."),
    few=min(top.sizes),
    n=sum(top.sizes),
)
lesson.say(remarks.on_the_range(top.k, k_min, k_max))

# %% [markdown] tags=["ko"]
# <!-- slide look: 후보를 직접 본다 -->
#
# 이제 후보들을 직접 봅니다. 왼쪽은 자료가 가장 넓게 퍼진 두 방향(주성분)으로 그린 그림입니다. 점수는 모든 열로 계산하므로, 여기서 겹쳐 보이는 군집이 실제로는 떨어져 있을 수 있습니다. 오른쪽은 3강의 실루엣 도표입니다.
#
# 슬라이더로 $k$를 바꾸어 보세요. 어느 군집이 쪼개지나요? 새 경계는 빈틈을 지나나요, 덩어리의 한가운데를 지나나요?

# %% [markdown] tags=["en"]
# <!-- slide look: Look at the candidates themselves -->
#
# Now look at the candidates themselves. On the left, the rows are drawn along the two directions in which they vary most (the principal components). The scores use every column, so clusters that overlap here may in fact be apart. On the right is the silhouette plot of lesson 3.
#
# Change $k$ with the slider. Which cluster splits? Does the new border run through a valley, or through the middle of a clump?


# %% tags=["scaffold"]
def draw(k):
    return pictures.candidate(study, k)


lesson.slider(draw, k=(t("군집 수 k", "Number of clusters k"), k_min, k_max, 1, top.k))

# %% [markdown] tags=["ko"]
# ## 지수들이 엇갈릴 때
#
# <!-- slide disagree: 지수들은 같은 k를 고를까? -->
#
# <span class="notebook">여기부터는 다시 고정된 예입니다. </span>와인 178개의 화학 측정값 13가지를 **표준화하지 않고** k-평균으로 나눕니다.
#
# **예측해 보세요.** 표준화하지 않은 와인 자료입니다. 실루엣 계수는 $k = 2$를 고릅니다. 데이비스-볼딘 지수는?
#
# - (a) 똑같이 2
# - (b) 바로 옆인 3
# - (c) 6 이상
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## When the indices disagree
#
# <!-- slide disagree: Do the indices agree? -->
#
# <span class="notebook">From here on the examples are fixed again. </span>We run k-means on 13 chemical measurements of 178 wines, **without standardising** them.
#
# **Predict.** On the unscaled wines, the silhouette picks $k = 2$. Davies-Bouldin picks…
#
# - (a) 2 as well
# - (b) 3, next door
# - (c) 6 or more
#
# <!-- answer c -->

# %%
raw = cv.sweep(cv.example("wine"), k=range(2, 9), scale="none")
coarse, fine = raw[raw.best("silhouette")].k, raw[raw.best("davies_bouldin")].k

# %% tags=["scaffold"]
assert coarse == 2 and fine >= 6
lesson.show(pictures.scores(raw))

# %% [markdown] tags=["ko"]
# 실루엣 계수는 군집 둘을, 나머지 두 지수는 훨씬 많은 군집을 고릅니다. 방향만 맞추어 세 점수를 더하고 싶어질지 모릅니다.
#
# <!-- slide sum: 세 점수를 더하면? -->
#
# **예측해 보세요.** 실루엣 계수와 칼린스키-하라바츠 지수를 더하고 데이비스-볼딘 지수를 뺍니다. 순위를 정하는 것은?
#
# - (a) 세 지수가 고르게
# - (b) 실루엣 계수
# - (c) 칼린스키-하라바츠 지수
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The silhouette picks two clusters, and the other indices many more. You may be tempted to line up the directions and add the three scores.
#
# <!-- slide sum: What if we add the three scores? -->
#
# **Predict.** We add the silhouette to Calinski-Harabasz, and subtract Davies-Bouldin. Which decides the order?
#
# - (a) All three alike
# - (b) The silhouette
# - (c) Calinski-Harabasz
#
# <!-- answer c -->

# %%
scores = raw.table().set_index("k")
total = scores["silhouette"] - scores["davies_bouldin"] + scores["calinski_harabasz"]

# %% tags=["scaffold"]
assert total.rank().equals(scores["calinski_harabasz"].rank())
lesson.show(pd.DataFrame({t("세 점수의 합", "sum of the three"): total, CH: scores["calinski_harabasz"]}).T)

# %% [markdown] tags=["ko"]
# 합은 칼린스키-하라바츠 지수와 사실상 같습니다. 눈금을 맞추어 더해도 그 눈금을 고른 사람이 답을 정하게 될 뿐입니다. 다수결도 해법이 아닙니다. 같은 거리에서 계산한 지수들은 서로 독립된 근거가 아니기 때문입니다. **지수는 더하지 말고, 엇갈리면 자료를 보세요.**
#
# <!-- slide slices: 들여다보니 한 열을 토막 낸 것이다 -->
#
# 실루엣 계수와 데이비스-볼딘 지수가 고른 후보를, 값이 가장 큰 열인 프롤린을 가로축으로 하여 그려 봅니다. 한 줄이 한 군집입니다.

# %% [markdown] tags=["en"]
# The sum is just Calinski-Harabasz again. Rescaling first would only hand the decision to whoever picks the scales. A vote is no cure either, since indices built from the same distances are not independent witnesses. **Never add indices up. When they disagree, look at the data.**
#
# <!-- slide slices: A look shows slices of one column -->
#
# Here are the favourites of the silhouette and of Davies-Bouldin, drawn along proline, the column with the largest values. Each line is one cluster.

# %%
variances = raw.data.features.var()

# %% tags=["scaffold"]
assert variances["proline"] / variances.sum() > 0.99
lesson.show(pictures.slices(raw, [coarse, fine], "proline", t("프롤린", "Proline")))

# %% [markdown] tags=["ko"]
# 두 후보 모두 프롤린 한 열을 토막 낸 것입니다. 이 열이 전체 분산의 99% 이상을 차지하기 때문입니다. 지수들은 그 열 하나를 몇 토막으로 자를지를 두고 다투고 있었습니다. 고쳐야 할 것은 $k$가 아니라 단위이며, 6강에서 다룹니다.
#
# ## 1등이 실제 집단의 수와 다를 때
#
# <!-- slide iris: 세 종이면 k = 3이 이길까? -->
#
# 붓꽃 자료에는 세 종이 50송이씩 들어 있습니다. 표준화한 뒤 k-평균으로 나누고, 1등 후보의 군집마다 각 종이 몇 송이인지 세어 봅니다.
#
# **예측해 보세요.** 붓꽃 세 종의 실루엣 계수가 가장 높은 곳은?
#
# - (a) $k = 2$
# - (b) $k = 3$
# - (c) $k = 4$
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Both candidates are slices of proline, because that one column holds over 99% of the variance. The indices were arguing over how many pieces to cut from it. What needs fixing is the units, not $k$, and lesson 6 does that.
#
# ## The winner need not be the true number of kinds
#
# <!-- slide iris: Do three species make k = 3 win? -->
#
# The iris data holds 50 flowers from each of three species. We standardise, run k-means, and count the species in each cluster of the winner.
#
# **Predict.** For three species of iris, the silhouette is highest at…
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
# 1등은 $k = 2$이고 데이비스-볼딘 지수도 같은 답을 냅니다. setosa는 멀리 떨어져 있지만 나머지 두 종은 서로 맞닿아 있기 때문입니다. 계산이 틀린 것이 아닙니다. 지수는 **이 측정값에서 가장 뚜렷한 구분**을 고를 뿐 종을 알지 못합니다. 목적이나 배경지식에 따라 $k = 3$을 골라도 됩니다. 다만 그 이유와 두 후보의 점수를 함께 밝혀야 합니다.
#
# ## 근소한 차이와 안정성
#
# <!-- slide near_tie: 0.01 차이의 1등 -->
#
# 이번에는 와인을 표준화하고 Ward 연결법으로 나눕니다. 합쳤을 때 관성이 가장 적게 늘어나는 두 군집을 차례로 합쳐 가는 계층적 방법입니다. 이 강의에서는 실루엣 계수의 차이가 0.02 이내이면 사실상 동점으로 봅니다. 통계적 검정이 아니라 우리가 정한 어림 기준입니다.

# %% [markdown] tags=["en"]
# The winner is $k = 2$, and Davies-Bouldin agrees. Setosa stands far off, while the other two species touch. Nothing is miscalculated: an index favours **the clearest split in these measurements**, and knows nothing of species. Your purpose or your knowledge may justify $k = 3$. If so, give the reason, and the scores of both.
#
# ## Near ties and stability
#
# <!-- slide near_tie: A win by 0.01 -->
#
# This time we standardise the wines and use Ward's hierarchical method, which at each step merges the two clusters that add least to the inertia. In this course, silhouettes within 0.02 of each other count as a near tie. That is our rule of thumb, not a statistical test.

# %%
wine = cv.sweep(cv.example("wine"), k=range(2, 7), algorithm="ward")

# %% tags=["scaffold"]
assert wine.best("silhouette") == "k=3" and wine[2] in wine.near_ties(wine[3])
lesson.show(wine.table().set_index("k")[["silhouette"]].rename(columns=headings).T)

# %% [markdown] tags=["ko"]
# $k = 3$이 $k = 2$를 겨우 0.01쯤 앞섭니다. 조사한 와인이 조금 달랐어도 순위가 같았을까요? 178개 가운데 140개를 무작위로 뽑아 군집화부터 다시 하는 일을 40번 되풀이해 봅니다.
#
# <!-- slide wins: 표본이 조금 달랐다면? -->
#
# **예측해 보세요.** 와인을 40번 다시 뽑으면 $k = 3$은 몇 번 1등을 할까요?
#
# - (a) 거의 매번
# - (b) 절반쯤
# - (c) 거의 못 한다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Here $k = 3$ leads $k = 2$ by only about 0.01. Would the order be the same with a slightly different set of wines? We draw 140 of the 178 at random, cluster them afresh, and repeat 40 times.
#
# <!-- slide wins: Would another sample agree? -->
#
# **Predict.** In 40 fresh draws of the wines, how often will $k = 3$ win?
#
# - (a) Nearly always
# - (b) About half the time
# - (c) Hardly ever
#
# <!-- answer b -->


# %%
def winner(X):
    return max(range(2, 7), key=lambda k: cv.silhouette(X, AgglomerativeClustering(k).fit_predict(X)).score)


# %%
rng = np.random.default_rng(0)
winners = [winner(rng.choice(wine.points, 140, replace=False)) for _ in range(40)]

# %% tags=["scaffold"]
assert 10 < winners.count(3) < 35
lesson.show(pictures.wins(winners, range(2, 7)))

# %% [markdown] tags=["ko"]
# 1등은 표본에 따라 자주 바뀝니다. 전체 자료에서 0.05쯤 뒤졌던 $k = 4$도 여러 번 이깁니다. 소수 둘째 자리의 차이만으로 $k$를 정할 수는 없습니다.
#
# <!-- slide jaccard: 안정성: 같은 군집이 다시 나타나는가 -->
#
# 그래서 질문을 바꿉니다. 자료를 다시 뽑아도 **같은 군집이 다시 나타날까요?** 이것이 **안정성**입니다(Hennig, 2007). 다시 뽑은 자료(부트스트랩 표본)를 군집화하고, 원래 군집마다 가장 닮은 새 군집과 얼마나 겹치는지를 자카드 계수로 잽니다. 뽑힌 행만 세고, 한 행도 뽑히지 않은 군집은 0을 받습니다.
#
# $$J = \frac{\text{두 군집에 모두 속한 행의 수}}{\text{적어도 한쪽에 속한 행의 수}}$$
#
# {1, 2, 3, 4}와 {2, 3, 4, 5}라면 $3/5$입니다. 복원추출 100번의 평균을 냅니다. Hennig의 어림 기준으로는 0.75 이상이면 안정적이라고 보고, 0.5 이하이면 군집이 해체되었다고 봅니다.
#
# <!-- slide stability: 어느 후보가 안정적인가? -->
#
# **예측해 보세요.** $k = 2, 3, 4$ 가운데 모든 군집이 0.75를 넘는 후보는 무엇일까요?
#
# - (a) $k = 3$뿐
# - (b) $k = 2$와 3
# - (c) 셋 모두
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The winner often changes with the sample. Even $k = 4$, about 0.05 behind on the full data, wins several times. A difference in the second decimal cannot settle $k$.
#
# <!-- slide jaccard: Stability: do the same clusters come back? -->
#
# So we ask another question: if we resample the data, **do the same clusters come back?** That is **stability** (Hennig, 2007). We cluster a resample, and measure how far each original cluster overlaps its closest match, counting only the rows that were drawn. The measure is the Jaccard overlap, and a cluster with no row drawn scores 0.
#
# $$J = \frac{\text{rows in both clusters}}{\text{rows in at least one of them}}$$
#
# For {1, 2, 3, 4} and {2, 3, 4, 5} it is $3/5$. We average over 100 resamples, drawn with replacement. By Hennig's rule of thumb, a cluster at 0.75 or more is stable, and one at 0.5 or less has dissolved.
#
# <!-- slide stability: Which candidates are stable? -->
#
# **Predict.** For which of $k = 2, 3, 4$ will every cluster exceed 0.75?
#
# - (a) Only $k = 3$
# - (b) $k = 2$ and 3
# - (c) All three
#
# <!-- answer b -->

# %%
with parallel_config(n_jobs=1):  # 작은 자료는 프로세스 하나가 더 빠릅니다 || small data: one process is quicker
    overlaps = {k: wine.stability_of(k).jaccard for k in (2, 3, 4)}

# %% tags=["scaffold"]
assert overlaps[3].mean() > overlaps[2].mean()
assert min(*overlaps[2], *overlaps[3]) > 0.75
assert sum(overlaps[4] < 0.6) == 2
lesson.show(pictures.stability(overlaps), gallery="stability")

# %% [markdown] tags=["ko"]
# $k = 2$와 $k = 3$은 모두 안정적이고, $k = 3$이 조금 더 안정적입니다. $k = 4$는 여러 번 1등을 했지만 네 군집 가운데 둘이 잘 재현되지 않습니다. 그러므로 $k = 3$을 고르되 $k = 2$와 근소한 차이였다고 보고하는 것이 타당합니다. 점수 자체가 약한 구조에 해당한다는 것(3강)도 함께 적습니다.
#
# <!-- end -->
#
# clusterval의 보고서는 사실상 동점일 때에도 실루엣 계수가 가장 높은 후보를 제안합니다. 그 대신 사례의 절반을 무작위로 뽑았을 때 그 후보가 1등을 하는 비율을 밝히고, 우열이 분명하지 않으면 2등 후보도 함께 적습니다. 다른 근거로 고르는 일은 연구자의 몫입니다.

# %% [markdown] tags=["en"]
# Both $k = 2$ and $k = 3$ are stable, the latter a little more so. Although $k = 4$ sometimes won, two of its clusters do not come back reliably. A sound report would choose $k = 3$, say that $k = 2$ was a near tie, and add that the score itself means only weak structure (lesson 3).
#
# <!-- end -->
#
# Even in a near tie, clusterval's report suggests the highest silhouette. It says how often that candidate comes first in random halves of the cases, and names the runner-up when the lead is not clear. Choosing on other grounds is left to you.

# %% tags=["scaffold"]
with parallel_config(n_jobs=1):
    assert wine.suggested == "k=3"
lesson.say(t("와인에서는 k = {k:을/를} 제안합니다.", "For the wines it suggests k = {k}."), k=wine[wine.suggested].k)

# %% [markdown] tags=["ko"]
# <!-- slide stable_not_real: 안정적이라고 실재하는 것은 아니다 -->
#
# 안정적이라고 해서 실재하는 것은 아닙니다. 같은 간격으로 늘어선 점들에는 무리가 없지만, 몇 번을 다시 뽑아도 한가운데쯤에서 잘립니다. 서로 떨어진 무리가 있다고 말하려면 그 사이에 **골짜기**가 있어야 합니다(3강).

# %% [markdown] tags=["en"]
# <!-- slide stable_not_real: Stable does not mean real -->
#
# Stable does not mean real. A row of evenly spaced points has no groups, yet every resample gets cut near the middle. To claim separate groups, you need a **valley** between them (lesson 3).

# %%
with parallel_config(n_jobs=1):
    even = cv.sweep(list(range(100)), k=2, algorithm="ward-kmeans")
    halves, verdict = even.stability_of(2).jaccard, even.structure.verdict

# %% tags=["scaffold"]
assert halves.min() > 0.85 and verdict == "none"
lesson.say(
    t(
        "같은 간격의 점 100개를 둘로 자른 군집의 안정성은 {j}입니다. 그러나 골짜기는 찾지 못했고, 점수도 군집이 없는 자료를 앞서지 못했습니다.",
        "The two halves of 100 evenly spaced points have stabilities of {j}. Yet no valley was found, and the score does not beat data without clusters.",
    ),
    j=list(halves),
)

# %% [markdown] tags=["ko"]
# ## 정리
#
# <!-- slide summary: 군집 수를 정하는 순서 -->
#
# <!-- show -->
#
# - 하나의 특성 행렬에서 $k = 2, 3, \ldots$을 시도하고, 평균 실루엣 계수가 가장 높은 후보에서 검토를 시작합니다.
# - 지수가 엇갈리면 군집의 크기와 그림을 봅니다. 지수를 더하거나 다수결에 부치지 않습니다.
# - 차이가 근소하면 두 후보를 모두 보고하고, 군집 사이의 골짜기와 안정성을 확인합니다.
# - 결론은 "최적의 군집 수"가 아니라 "후보 가운데 점수가 가장 높은 군집 수"이며, 고른 이유를 함께 적습니다.
#
# <!-- slide directions: 점수마다 방향과 함정이 있다 -->
#
# | 점수 | 좋은 방향 | 조심할 점 |
# |---|---|---|
# | 평균 실루엣 계수 | 높을수록 | 가장 큰 틈 하나만 잡아내기도 함 |
# | 데이비스-볼딘 지수 | 낮을수록 | 혼자인 점이 값을 낮출 수 있음 |
# | 칼린스키-하라바츠 지수 | 높을수록 | 범위 끝까지 계속 오를 수 있음 |
# | 관성 | 팔꿈치를 찾음 | 계속 줄어들고 분리도를 보지 않음 |
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 세 군집 {0, 2}, {6, 8}, {14, 18}의 칼린스키-하라바츠 지수를 소수 첫째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# ## Summary
#
# <!-- slide summary: How to choose k -->
#
# <!-- show -->
#
# - Try $k = 2, 3, \ldots$ on one feature matrix, and start the review at the highest mean silhouette.
# - When indices disagree, look at sizes and pictures. Do not add the indices up, or put them to a vote.
# - In a near tie, report both candidates, and check their valleys and stability.
# - Write "highest among the candidates", not "optimal", and give the reason for your choice.
#
# <!-- slide directions: Each score has a direction and a trap -->
#
# | Score | Better is | Beware |
# |---|---|---|
# | Mean silhouette | higher | may find only the widest gap |
# | Davies-Bouldin | lower | lone points can lower it |
# | Calinski-Harabasz | higher | may rise to the end of the range |
# | Inertia | look for an elbow | keeps falling, and ignores separation |
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# Find the Calinski-Harabasz index of the three clusters {0, 2}, {6, 8} and {14, 18}, to one decimal.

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
