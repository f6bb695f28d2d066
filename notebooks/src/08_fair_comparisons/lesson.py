# %% [markdown] tags=["ko"]
# # 8. 공정하게 비교하기
#
# 택배 회사가 주소 180곳을 배달 구역으로 나누려고 합니다. 한 분석가는 k-평균을, 다른 분석가는 DBSCAN을 썼고, 둘 다 평균 실루엣 계수를 보고했습니다. **점수가 높은 쪽을 고르면 될까요?**
#
# <!-- slide steps: 두 점수를 비교하기 전의 네 단계 -->
#
# 두 점수를 비교하기 전에 거쳐야 할 네 단계를 배웁니다.
#
# <!-- show -->
#
# 1. 행, 열, 전처리를 고정합니다.
# 2. 라벨을 점검합니다.
# 3. 점수를 군집 크기, 실제 사례와 함께 읽습니다.
# 4. 다른 지수와 분석 목적에 비추어 봅니다.
#
# 주소는 가상 자료입니다. <span class="notebook">아래의 `eps`(DBSCAN의 반지름, km)와 `noise_policy`(노이즈를 채점에서 뺄지 넣을지)는 4단계에서 함께 비교할 셋째 후보의 설정입니다.</span>

# %% [markdown] tags=["en"]
# # 8. Fair comparisons
#
# A courier wants to divide 180 addresses into delivery rounds. One analyst used k-means and another DBSCAN, and each reports a mean silhouette. **Should we simply take the higher one?**
#
# <!-- slide steps: Four steps before comparing two scores -->
#
# This lesson gives four steps to go through before setting two scores side by side.
#
# <!-- show -->
#
# 1. Fix the rows, the columns and the preprocessing.
# 2. Check the labels.
# 3. Read the score with sizes and examples.
# 4. Set it against other indices and the purpose.
#
# The addresses are simulated. <span class="notebook">Below, `eps` (DBSCAN's radius, in km) and `noise_policy` (whether noise is scored) are the settings of a third candidate, which joins the comparison in step 4.</span>

# %% tags=["parameters"]
eps = 0.35
noise_policy = "exclude"

# %%
from statistics import mean

import numpy as np
import pandas as pd
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import silhouette_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(8, t("ko", "en"), globals())
pictures, invented, remarks = map(lesson.load, ["pictures", "invented", "remarks"])

# %% [markdown] tags=["ko"]
# <!-- slide analysts: 점수가 높은 쪽을 고르면 될까? -->
#
# k-평균은 모든 주소를 어느 한 군집에 넣습니다. 7강에서 본 DBSCAN은 다릅니다. 정해진 반지름 안에 자신을 포함해 다섯 곳 이상이 모인 주소에서 군집을 키워 나가고, 어느 군집에도 닿지 않은 주소에는 라벨 -1을 붙입니다. 이런 행을 **노이즈**라고 합니다. 둘째 분석가는 반지름을 0.5 km로 잡았습니다.

# %% [markdown] tags=["en"]
# <!-- slide analysts: Should we take the higher score? -->
#
# k-means puts every address in some cluster. DBSCAN, from lesson 7, does not. It grows clusters from addresses that have at least five, themselves included, within a given radius. An address that no cluster reaches gets the label -1, and is called **noise**. The second analyst chose a radius of 0.5 km.


# %%
def dbscan(radius):
    return DBSCAN(eps=radius, min_samples=5).fit_predict(X)


data = invented.addresses()
X = data[["east", "north"]].to_numpy()
first = KMeans(3, n_init=10, random_state=0).fit_predict(X)
second = dbscan(0.5)

# %%
kmeans = t("k-평균", "k-means")
reported = {kmeans: cv.silhouette(X, first).score, "DBSCAN": cv.silhouette(X, second).score}

# %% tags=["scaffold"]
assert reported["DBSCAN"] > reported[kmeans] + 0.05
titles = {f"{kmeans}: {reported[kmeans]:.2f}": first, f"DBSCAN: {reported['DBSCAN']:.2f}": second}
lesson.show(
    pictures.maps(X, titles),
    gallery="two_analysts",
    alt=t(
        "같은 주소의 지도 둘. k-평균은 모든 주소를 세 군집에 넣고, DBSCAN은 세 마을 밖의 주소를 노이즈로 남깁니다.",
        "Two maps of the addresses. k-means puts all in three clusters, and DBSCAN leaves those outside the towns as noise.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 그림 위의 수는 평균 실루엣 계수입니다. DBSCAN이 더 높은 까닭은 무엇일까요? 답은 1단계에서 확인합니다.
#
# - (a) 세 마을을 더 잘 나누어서
# - (b) 어려운 주소를 빼고 채점해서
# - (c) 군집이 더 많아서
#
# ## 1단계: 행, 열, 전처리를 고정한다
#
# 점수는 라벨만으로 정해지지 않습니다. 어떤 행을 채점했는지에도 달려 있습니다. 2강의 여섯 점 1, 2, 3 | 8, 9, 12로 확인하겠습니다. <span class="notebook">아래 함수는 2강의 정의를 그대로 옮긴 것입니다.</span> 표는 그때 구한 실루엣 계수입니다.

# %% [markdown] tags=["en"]
# **Predict.** Each map has its mean silhouette above it. Why does DBSCAN score higher? Step 1 will tell.
#
# - (a) It divides the towns better
# - (b) Its hard addresses are not scored
# - (c) It has more clusters
#
# ## Step 1: fix the rows, columns and preprocessing
#
# A score depends on more than the labels. It also depends on which rows were judged. We can see this by hand, on lesson 2's six points 1, 2, 3 | 8, 9, 12. <span class="notebook">The function below is that lesson's definition.</span> The table has the silhouettes that we found there.


# %%
def s(x, own, clusters):
    if len(own) == 1:
        return 0.0
    a = mean(abs(x - y) for y in own if y != x)
    b = min(mean(abs(x - y) for y in other) for other in clusters if other != own)
    return (b - a) / max(a, b)


def column(*clusters):
    return pd.Series({x: s(x, own, clusters) for own in clusters for x in own})


# %%
table = pd.DataFrame({t("여섯 점 모두", "all six"): column([1, 2, 3], [8, 9, 12])})

# %% tags=["scaffold"]
lesson.show(table.rename_axis(t("위치", "position")))

# %% [markdown] tags=["ko"]
# <!-- slide leave_out: 12를 노이즈로 빼고 채점하면? -->
#
# 이제 어떤 알고리즘이 12를 노이즈로 판정했다고 합시다. 채점하는 방법은 두 가지입니다. 첫째는 노이즈를 **제외**하는 것입니다. 12는 자기 점수를 받지 않고, 다른 점의 $a$와 $b$에도 들어가지 않습니다. 위치 8의 점은 동료가 9뿐이므로 $a$가 2.5에서 1로 줄고, $b$는 그대로 6입니다.
#
# <!-- note -->
#
# $$s = \frac{6 - 1}{6} \approx 0.83$$
#
# **예측해 보세요.** 1, 2, 3과 8, 9의 라벨은 그대로 두고 12만 뺍니다. 0.74이던 평균은?
#
# - (a) 오른다
# - (b) 그대로다
# - (c) 내린다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# <!-- slide leave_out: What if 12 is left out as noise? -->
#
# Now suppose that an algorithm calls 12 noise. There are two ways to score that. The first is to **leave noise out**: 12 gets no silhouette, and plays no part in anyone's $a$ or $b$. The point at 8 has only 9 for company, so its $a$ falls from 2.5 to 1, while its $b$ is still 6.
#
# <!-- note -->
#
# $$s = \frac{6 - 1}{6} \approx 0.83$$
#
# **Predict.** 1, 2, 3 and 8, 9 keep their labels, and 12 is left out. The mean of 0.74…
#
# - (a) goes up
# - (b) stays the same
# - (c) goes down
#
# <!-- answer a -->

# %%
table[t("12 제외", "12 left out")] = column([1, 2, 3], [8, 9])

# %% tags=["scaffold"]
lesson.show(table.rename_axis(t("위치", "position")))

# %% [markdown] tags=["ko"]
# <!-- slide policies: 같은 라벨, 다른 노이즈 방침 -->
#
# 평균은 오릅니다.
#
# <!-- show -->
#
# 둘째 방법은 노이즈를 **포함**하는 것입니다. 라벨 -1을 또 하나의 군집으로 보고 모든 행을 채점합니다. 여기서는 12가 혼자인 군집이 되어 0을 받고, 이웃인 9에게는 가까운 다른 군집이 새로 생깁니다.

# %% [markdown] tags=["en"]
# <!-- slide policies: The same labels under two noise policies -->
#
# The mean goes up.
#
# <!-- show -->
#
# The second way is to **keep the noise**: treat the label -1 as one more cluster, and judge every row. Here 12 becomes a lone point and gets 0, and its neighbour 9 now has another cluster close by.

# %%
table[t("12 포함", "12 kept")] = column([1, 2, 3], [8, 9], [12])
all_six, left_out, kept = table.mean()

# %% tags=["scaffold"]
assert kept < all_six < left_out
lesson.show(pd.concat([table, table.mean().to_frame(t("평균", "mean")).T]))

# %% [markdown] tags=["ko"]
# 둘째 열과 셋째 열은 **같은 라벨**을 채점한 것인데도 평균이 0.81과 0.63입니다. 노이즈 처리 방침을 밝히지 않은 점수는 해석할 수 없습니다.
#
# 프로그램마다 기본값이 다릅니다. clusterval은 노이즈를 제외하고 그 수를 세어 두지만, 널리 쓰이는 scikit-learn은 아무 말 없이 -1을 군집으로 채점합니다. <span class="notebook">`cv.silhouette`에 `noise=None`을 주면 `silhouette_score`처럼 노이즈를 포함합니다.</span>

# %% [markdown] tags=["en"]
# The second and third columns judge the **same labels**, yet their means are 0.81 and 0.63. A score cannot be read without knowing what was done with the noise.
#
# Programs differ in their defaults. clusterval leaves noise out and counts it, while the widely used scikit-learn treats -1 as a cluster, without saying so. <span class="notebook">Given `noise=None`, `cv.silhouette` keeps the noise as `silhouette_score` does.</span>

# %%
six, with_noise = np.array([[1], [2], [3], [8], [9], [12]]), [1, 1, 1, 2, 2, -1]

# %% tags=["scaffold"]
assert np.isclose(cv.silhouette(six, with_noise).score, left_out)
assert np.isclose(cv.silhouette(six, with_noise, noise=None).score, kept)
assert np.isclose(silhouette_score(six, with_noise), kept)

# %% [markdown] tags=["ko"]
# ### 같은 행에서 다시 비교하기
#
# <!-- slide shared_rows: 같은 행에서 다시 비교한다 -->
#
# 두 분석가에게 돌아갑시다. k-평균의 점수에는 외딴 주소까지 모두 들어갔고, DBSCAN의 점수에서는 그런 주소가 빠졌습니다. 한 학생만 어려운 문제를 건너뛰고 시험을 본 셈입니다. 행을 맞추는 방법은 둘입니다. 두 결과 모두에서 군집에 든 **공통 행**만 채점하거나, 노이즈를 포함해 모든 행을 채점합니다.
#
# **예측해 보세요.** 두 결과 모두에서 군집에 든 행만 채점하면 DBSCAN의 우위는?
#
# - (a) 그대로다
# - (b) 절반쯤 남는다
# - (c) 사라진다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ### Comparing on the same rows
#
# <!-- slide shared_rows: Compare again, on the same rows -->
#
# Back to the analysts. k-means was judged on every address, however remote, and DBSCAN only on those it chose to cluster. It is as if one pupil had been allowed to skip the hard questions in an exam. There are two ways to level this: judge both on the **shared rows**, which both put in a cluster, or keep the noise and judge both on all rows.
#
# **Predict.** We judge only the rows that both put in a cluster. How much of DBSCAN's lead is left?
#
# - (a) All of it
# - (b) About half
# - (c) None
#
# <!-- answer c -->

# %%
shared = second != -1
on_shared = [cv.silhouette(X[shared], labels[shared]).score for labels in (first, second)]
on_all = [cv.silhouette(X, labels, noise=None).score for labels in (first, second)]

# %% tags=["scaffold"]
assert abs(on_shared[0] - on_shared[1]) < 0.01 and on_all[0] > on_all[1]

# %%
comparison = pd.DataFrame({t("보고된 값", "as reported"): reported})
comparison[t(f"공통 {shared.sum()}행", f"{shared.sum()} shared rows")] = on_shared
comparison[t(f"전체 {len(X)}행", f"all {len(X)} rows")] = on_all
lesson.show(comparison)

# %% [markdown] tags=["ko"]
# 우위가 사라졌습니다. 두 방법은 세 마을을 똑같이 나누었고, 점수의 차이는 빠진 행에서 나왔습니다. 첫머리 질문의 답은 (b)입니다. 모든 행을 채점하면 순위가 뒤집힙니다.
#
# 어느 방법도 완전하지는 않습니다. 공통 행의 점수는 빠진 주소에 대해 아무것도 알려 주지 않습니다. 노이즈를 포함한 점수는 사방에 흩어진 주소를 한 군집으로 치므로, DBSCAN은 만들지도 않은 군집 때문에 감점을 당합니다. 그러므로 방침은 점수를 보기 전에 정하고, 채점한 행의 수와 함께 기록합니다. <span class="notebook">`cv.judge`에 여러 후보를 주면 공통 행에서 순위를 매깁니다.</span>
#
# <!-- slide columns: 열과 단위도 고정한다 -->
#
# 열과 전처리도 마찬가지입니다(6강).
#
# **예측해 보세요.** k-평균의 라벨을 그대로 두고 열 하나를 빼거나 한 열의 단위만 m로 바꾸면 점수도 그대로일까요?
#
# - (a) 그대로다
# - (b) 달라진다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The lead has gone. The two methods divide the three towns alike, and the gap came from the missing rows, so the opening question's answer is (b). Judged on all rows, they change places.
#
# Neither remedy is perfect. A score on the shared rows says nothing about the addresses left out. A score that keeps the noise treats addresses from all over the map as one cluster, and so marks DBSCAN down for a claim it never made. Choose the policy before you see the scores, and record it with the number of rows judged. <span class="notebook">Given several candidates, `cv.judge` ranks them on the shared rows.</span>
#
# <!-- slide columns: Fix the columns and units too -->
#
# Columns and preprocessing matter in the same way (lesson 6).
#
# **Predict.** We keep the k-means labels, but drop a column, or put just one column in metres. Does the score stay the same?
#
# - (a) Yes
# - (b) No
#
# <!-- answer b -->

# %%
versions = {
    t("두 열 모두 km", "both columns in km"): X,
    t("동쪽 열만", "east only"): X[:, 0],
    t("북쪽 열만 m 단위로", "north in metres"): X * [1, 1000],
}
scores = pd.Series({name: cv.silhouette(version, first).score for name, version in versions.items()})

# %% tags=["scaffold"]
assert scores.max() - scores.min() > 0.1
lesson.show(scores.to_frame(t("평균 실루엣 계수", "mean silhouette")))

# %% [markdown] tags=["ko"]
# 라벨은 그대로인데 점수는 세 가지입니다. 자료 행렬을 하나 만들어 모든 후보에 똑같이 쓰세요. 여기서는 두 열의 단위가 같고 실제 거리가 중요하므로 km를 그대로 씁니다.
#
# ## 2단계: 라벨을 점검한다
#
# <!-- slide checks: 채점하기 전에 라벨을 점검한다 -->
#
# 채점하기 전에 세 가지를 묻습니다.
#
# <!-- show -->
#
# - **라벨이 행마다 하나씩 있는가?** 결측 행을 자료에서만 지우면 개수가 어긋납니다. 개수가 같아도 한쪽만 정렬했다면 엉뚱한 행에 라벨이 붙습니다.
# - **노이즈를 빼고도 군집이 둘 이상인가?** 군집이 하나면 $b(i)$를 잴 상대도, 중심 사이의 거리도 없습니다.
# - **군집 대부분이 혼자인 점은 아닌가?** 혼자인 점이 대부분이면 묶은 것이 거의 없는 셈입니다.
#
# <span class="notebook">아래 함수는 처음 발견한 문제를 돌려주고, 문제가 없으면 빈 문자열을 돌려줍니다.</span>

# %% [markdown] tags=["en"]
# One set of labels, three scores. Build one feature matrix and use it for every candidate. Here both columns have the same unit and real distance is what matters, so we stay with kilometres.
#
# ## Step 2: check the labels
#
# <!-- slide checks: Check the labels before scoring -->
#
# Ask three things before scoring.
#
# <!-- show -->
#
# - **Is there one label for each row?** Dropping incomplete rows from the data alone breaks the count. Sorting one side alone is worse: the count is right, and the labels land on the wrong rows.
# - **Are there at least two clusters, noise aside?** With one, there is no $b(i)$ to measure and no distance between centroids.
# - **Are the clusters more than lone points?** If most are single rows, hardly anything has been grouped.
#
# <span class="notebook">This function returns the first problem it finds, or an empty string.</span>


# %%
def sizes(labels):
    return [int(size) for size in pd.Series(labels[labels != -1]).value_counts()]


def problem(labels):
    if len(labels) != len(X):
        return t("라벨 수가 행 수와 다름", "not one label a row")
    if len(sizes(labels)) < 2:
        return t("군집이 둘 미만", "fewer than two clusters")
    if sizes(labels).count(1) > len(sizes(labels)) / 2:
        return t("대부분 혼자인 점", "mostly lone points")
    return ""


# %% tags=["scaffold"]
assert not problem(first) and not problem(second)
assert problem(first[:-1]) and problem(np.arange(len(X)))

# %% [markdown] tags=["ko"]
# ### 점수가 없는 결과
#
# <!-- slide no_score: 반지름이 너무 작거나 크면? -->
#
# DBSCAN에는 군집 수를 지정하지 않으므로 둘째 점검에 걸리는 일이 흔합니다.
#
# **예측해 보세요.** 반지름이 0.05 km일 때와 1.5 km일 때 DBSCAN의 군집은 각각 몇 개일까요?
#
# - (a) 0개와 1개
# - (b) 3개와 3개
# - (c) 수십 개와 3개
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ### A result with no score
#
# <!-- slide no_score: What if the radius is too small, or too large? -->
#
# Nobody tells DBSCAN how many clusters to find, so it often fails the second check.
#
# **Predict.** How many clusters does DBSCAN find with a radius of 0.05 km, and with 1.5 km?
#
# - (a) None, and one
# - (b) Three, and three
# - (c) Dozens, and three
#
# <!-- answer a -->

# %%
narrow, wide = dbscan(0.05), dbscan(1.5)

# %% tags=["scaffold"]
assert len(sizes(narrow)) == 0 and len(sizes(wide)) == 1
lesson.show(
    pictures.maps(X, {t("반지름 0.05 km", "radius 0.05 km"): narrow, t("반지름 1.5 km", "radius 1.5 km"): wide}),
    alt=t(
        "지도 둘. 반지름 0.05 km에서는 모든 주소가 노이즈이고, 1.5 km에서는 섬을 뺀 모두가 한 군집입니다.",
        "Two maps. At a radius of 0.05 km every address is noise, and at 1.5 km all but the island are one cluster.",
    ),
)

# %% [markdown] tags=["ko"]
# 반지름이 너무 작으면 모두 노이즈가 되고, 너무 크면 세 마을이 한 덩어리가 됩니다. 이때 점수는 0이 아니라 **정의되지 않습니다**. 0은 경계에 놓였다는 뜻이 있는 값이므로 빈칸을 0으로 채우면 안 됩니다. 후보를 표에서 슬쩍 지우지도 말고, 점수가 없다는 사실과 그 이유를 적습니다.
#
# <!-- slide a_number: 점검을 건너뛰면? -->
#
# **예측해 보세요.** 점검을 건너뛰고, 군집 하나와 노이즈뿐인 라벨을 두 프로그램에 넣으면?
#
# - (a) 둘 다 거부한다
# - (b) 둘 다 0을 준다
# - (c) 하나는 높은 점수를 준다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# With too small a radius everything is noise, and with too large a one the towns run together. The score is then **undefined**, which is not the same as 0: a silhouette of 0 has a meaning, "on a border". Do not fill the gap with 0, and do not quietly drop the candidate. Write down that it has no score, and why.
#
# <!-- slide a_number: What if we skip the check? -->
#
# **Predict.** We skip the check, and hand both programs the labels with one cluster and some noise.
#
# - (a) Both refuse
# - (b) Both give 0
# - (c) One gives a high score
#
# <!-- answer c -->

# %% tags=["scaffold"]
try:
    cv.silhouette(X, wide)
except cv.InputError:
    lesson.say(
        t("clusterval: 군집이 하나뿐이므로 채점을 거부합니다.", "clusterval refuses: there is only one cluster.")
    )
assert silhouette_score(X, wide) > 0.6
lesson.say(t("scikit-learn: {score}", "scikit-learn gives {score}."), score=silhouette_score(X, wide))

# %% [markdown] tags=["ko"]
# 구역을 전혀 나누지 못한 결과가 k-평균에 맞먹는 점수를 받았습니다. 오른쪽 위의 노이즈 네 곳이 둘째 군집 노릇을 했기 때문입니다. <span class="notebook">`noise=None`을 주면 clusterval도 같은 값을 냅니다.</span> **수가 나왔다고 해서 점검을 통과한 것은 아닙니다.** 그래서 라벨을 점검할 때는 방침과 상관없이 노이즈를 군집으로 세지 않습니다.
#
# ### 혼자인 점과 두 지수
#
# <!-- slide lone_points: 혼자인 점을 늘리면? -->
#
# 셋째 점검의 이유도 여섯 점으로 볼 수 있습니다. 4강에서 배운 대로 데이비스-볼딘 지수는 두 군집의 퍼짐을 더해 중심 사이의 거리로 나눈 비율에서 출발하며, 낮을수록 좋습니다.
#
# **예측해 보세요.** 1, 2, 3과 8, 9, 12에서 12를 혼자 두고, 이어서 1도, 8과 9도 떼어 냅니다. 처음보다 좋아지는 지수는?
#
# - (a) 둘 다
# - (b) 실루엣 계수만
# - (c) 데이비스-볼딘 지수만
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# A result that could not even tell the towns apart scores about as well as k-means, because the four noise points at the top right stood in for a second cluster. <span class="notebook">Given `noise=None`, clusterval would say the same.</span> **Getting a number is not the same as passing the check.** That is why our check never counts noise as a cluster, whatever the policy.
#
# ### Lone points and the two indices
#
# <!-- slide lone_points: What do lone points do to the scores? -->
#
# The six points show the reason for the third check. Recall from lesson 4 that Davies-Bouldin is built from ratios, the sum of two spreads over the distance between the centroids, and that lower is better.
#
# **Predict.** From 1, 2, 3 and 8, 9, 12, we set 12 alone, then 1, and then part 8 from 9. Which index ends up better?
#
# - (a) Both
# - (b) Only the silhouette
# - (c) Only Davies-Bouldin
#
# <!-- answer c -->

# %%
splits = [[1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 3], [4, 1, 1, 2, 2, 3], [4, 1, 1, 2, 5, 3]]
db = [cv.davies_bouldin(six, labels).score for labels in splits]
sil = [cv.silhouette(six, labels).score for labels in splits]

# %% tags=["scaffold"]
assert max(db[1:]) < db[0] and sil == sorted(sil, reverse=True)
lesson.show(
    pictures.lone_points(six, splits),
    gallery="lone_points",
    alt=t(
        "혼자인 점의 수에 따른 두 지수의 막대. 실루엣 계수는 계속 낮아지고, 데이비스-볼딘 지수는 처음보다 좋아집니다.",
        "Bars of both indices by the number of lone points. The silhouette keeps falling, and Davies-Bouldin ends better.",
    ),
)

# %% [markdown] tags=["ko"]
# 12를 혼자 두기만 해도 데이비스-볼딘 지수는 0.29에서 0.17로 좋아지고, 실루엣 계수는 0.74에서 0.63으로 나빠집니다. 혼자인 점은 퍼짐이 0인데도 평균에서는 온전한 군집 하나로 치기 때문입니다. 떼어 낼 때마다 지수가 내려가는 것은 아니지만, 거의 아무것도 묶지 않은 마지막 결과조차 처음보다 좋아 보입니다. 낮은 값을 보면 군집 크기부터 확인하세요.
#
# ## 3단계: 크기, 사례와 함께 읽는다
#
# <!-- slide coverage: 그 점수는 몇 행으로 구했는가? -->
#
# 평균 하나로는 몇 행이 채점되었는지 알 수 없습니다. DBSCAN의 반지름을 바꾸어 가며 노이즈를 제외한 점수와 군집에 든 행의 비율을 함께 그립니다. 점검에 걸린 후보에는 점수가 없습니다.
#
# **예측해 보세요.** 점수가 가장 높은 반지름에서 군집에 든 주소는?
#
# - (a) 거의 전부
# - (b) 절반쯤
# - (c) 5분의 1 미만
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# Setting 12 alone improves Davies-Bouldin from 0.29 to 0.17, while the silhouette falls from 0.74 to 0.63. A lone point has a spread of 0, yet counts as a full cluster in the mean. Not every split lowers the index, but even the last result, which groups almost nothing, looks better than the first. When you see a low value, look at the cluster sizes.
#
# ## Step 3: read the score with sizes and examples
#
# <!-- slide coverage: How many rows stand behind the score? -->
#
# A mean does not say how many rows stand behind it. Let us vary DBSCAN's radius, and draw the score without noise beside the share of rows in a cluster. A candidate that fails our check has no score.
#
# **Predict.** At the radius with the highest score, how many addresses are in a cluster?
#
# - (a) Nearly all
# - (b) About half
# - (c) Under a fifth
#
# <!-- answer c -->


# %%
def summary(labels):
    score = np.nan if problem(labels) else cv.silhouette(X, labels).score
    return {"rows": len(X), "judged": sum(sizes(labels)), "silhouette": score}


radii = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.5, 3]
by_radius = pd.DataFrame([summary(dbscan(radius)) for radius in radii], index=radii)

# %% tags=["scaffold"]
lesson.show(
    pictures.trade_off(by_radius),
    gallery="score_and_coverage",
    alt=t(
        "반지름별 실루엣 계수와 군집에 든 행의 비율. 점수가 가장 높은 곳에서는 그 비율이 5분의 1도 되지 않습니다.",
        "The silhouette and the share of clustered rows, by radius. Where the score is highest, the share is under a fifth.",
    ),
)

# %%
top = by_radius["silhouette"].idxmax()

# %% tags=["scaffold"]
assert by_radius["judged"][top] < len(X) / 5
lesson.say(
    t(
        "이 반지름들 가운데 점수는 {eps} km에서 가장 높습니다. 군집 크기는 {sizes}이고, 주소 {rows}곳 중 {noise}곳이 노이즈입니다.",
        "Of these radii, the score is highest at {eps} km. The cluster sizes are {sizes}, and {noise} of the {rows} addresses are noise.",
    ),
    eps=top,
    sizes=sizes(dbscan(top)),
    rows=len(X),
    noise=len(X) - by_radius["judged"][top],
)

# %% [markdown] tags=["ko"]
# <!-- slide who_is_noise: 노이즈는 틀린 자료인가? -->
#
# 점수만 보고 반지름을 고르면 주소 대부분을 버린 결과가 뽑힙니다. 크기를 보았으면 이제 행 자체를 봅니다. 가상 자료이므로 각 주소가 마을, 외딴 농가, 섬 중 어디에서 나왔는지 알고 있습니다. 실제 자료라면 노이즈로 분류된 행의 원래 기록을 열어 보는 단계입니다.
#
# **예측해 보세요.** 둘째 분석가가 제외한 행은 잘못 입력된 주소일까요?
#
# - (a) 대부분 그렇다
# - (b) 멀쩡한 주소다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide who_is_noise: Is noise bad data? -->
#
# Choosing the radius by score alone picks a result that throws most addresses away. After the sizes, look at the rows themselves. Because the data is simulated, we know whether each address is in a town, on a farm or on an island. With real data, this is where you open the original records of the noise rows.
#
# **Predict.** Are the rows that the second analyst left out mistakes in the data?
#
# - (a) Mostly
# - (b) No: they are real addresses
#
# <!-- answer b -->

# %%
place = data["place"].map({"town": t("마을", "town"), "farm": t("농가", "farm"), "island": t("섬", "island")})
status = np.where(second == -1, t("노이즈", "noise"), t("군집에 듦", "in a cluster"))

# %% tags=["scaffold"]
lesson.show(pd.crosstab(place, status).rename_axis(index=None, columns=None))

# %% [markdown] tags=["ko"]
# <!-- slide rare_cases: 드물지만 유효한 사례는 남긴다 -->
#
# 섬의 집은 넷 모두 노이즈입니다. 지도에서 찾아봅니다.

# %% [markdown] tags=["en"]
# <!-- slide rare_cases: Keep rare valid cases -->
#
# All four houses on the island are noise. Here they are on the map.

# %%
island = np.flatnonzero(data["place"] == "island")

# %% tags=["scaffold"]
assert all(second[island] == -1)
title = t("노이즈로 분류된 섬의 네 집", "The island's four houses, all labelled noise")
lesson.show(
    pictures.maps(X, {title: second}, ringed=island),
    alt=t(
        "DBSCAN의 지도. 오른쪽 위에 동그라미로 표시한 섬의 네 집이 모두 노이즈입니다.",
        "DBSCAN's map, with a ring round the island at the top right. Its four houses are all noise.",
    ),
)

# %% [markdown] tags=["ko"]
# 모두 멀쩡한 주소입니다. 섬의 네 집은 서로 가깝지만 다섯 곳이라는 기준에 하나가 모자라 노이즈가 되었습니다. 배편이 필요한, 배달 계획에서 가장 신경 써야 할 곳입니다.
#
# 노이즈는 **주변에 행이 적다**는 뜻이지 틀린 자료라는 뜻이 아닙니다. 희귀 질환 환자나 드문 부정 거래도 같은 라벨을 받을 수 있습니다. 행을 지우려면 입력 오류처럼 점수와 무관한 근거가 있어야 합니다. 드물지만 유효한 사례는 남겨 두고 따로 보고합니다.
#
# ## 4단계: 다른 지수와 목적에 비추어 본다
#
# <!-- slide third: 셋째 후보: 반지름을 바꾼 DBSCAN -->
#
# DBSCAN의 반지름을 달리한 셋째 후보를 더합니다. <span class="page">이번에는 0.35 km로, 둘째 분석가의 0.5 km보다 작습니다.</span><span class="notebook">맨 위의 `eps`가 그 반지름이고 `noise_policy`가 노이즈 방침입니다.</span>
#
# **예측해 보세요.** 반지름을 줄여 가면 노이즈는?
#
# - (a) 늘어난다
# - (b) 줄어든다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# They are all perfectly good addresses. The island's four houses stand close together, but are one short of the five that DBSCAN asks for. They need a ferry, so they are the very addresses a delivery plan must not forget.
#
# Noise means **few rows nearby**, not bad data. A patient with a rare disease can get the same label, and so can an unusual fraud. To delete a row you need a reason that has nothing to do with the score, such as a typing error. Keep rare valid cases, and report them separately.
#
# ## Step 4: set it against other indices and the purpose
#
# <!-- slide third: A third candidate: DBSCAN with another radius -->
#
# We add a third candidate, DBSCAN with another radius. <span class="page">This time it is 0.35 km, against the second analyst's 0.5 km.</span><span class="notebook">That radius is `eps` at the top, and `noise_policy` is the noise policy.</span>
#
# **Predict.** As the radius shrinks, there will be…
#
# - (a) more noise
# - (b) less noise
#
# <!-- answer a -->

# %%
yours = dbscan(eps)

# %% tags=["scaffold"]
lesson.show(
    pictures.maps(X, {t(f"반지름 {eps:g} km", f"radius {eps:g} km"): yours}),
    alt=t(
        "셋째 후보의 지도. 군집은 색으로, 노이즈는 ×로 나타냅니다.",
        "The third candidate's map. Any clusters are in colour, and any noise is drawn as crosses.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide record: 점수와 함께 방침, 행의 수, 크기를 남긴다 -->
#
# 세 후보를 같은 노이즈 방침으로 채점하고, 점수와 함께 방침, 채점한 행의 수, 군집 크기를 한 표에 남깁니다.

# %% [markdown] tags=["en"]
# <!-- slide record: Record the policy, rows and sizes with the scores -->
#
# We judge all three under one noise policy, and keep the policy, the rows judged and the sizes in one table with the scores.

# %%
noise = {"exclude": -1, "keep": None}[noise_policy]
policy = {"exclude": t("제외", "left out"), "keep": t("포함", "kept")}[noise_policy]


def record(labels):
    facts = [policy, sizes(labels), sum(labels == -1)]
    if problem(labels):
        return [*facts, 0, np.nan, np.nan, problem(labels)]
    s = cv.silhouette(X, labels, noise=noise)
    db = cv.davies_bouldin(X, labels, noise=noise)
    return [*facts, len(X) - s.n_noise, s.score, db.score, t("통과", "passed")]


# %%
candidates = {kmeans: first, "DBSCAN, 0.5": second, t(f"셋째 후보, {eps:g}", f"third, {eps:g}"): yours}

# %% tags=["scaffold"]
headings = [
    t("노이즈 방침", "noise policy"),
    t("군집 크기", "sizes"),
    t("노이즈 행", "noise rows"),
    t("채점한 행", "rows judged"),
    t("평균 실루엣 계수 ↑", "mean silhouette ↑"),
    t("데이비스-볼딘 지수 ↓", "Davies-Bouldin ↓"),
    t("라벨 점검", "label check"),
]
lesson.show(pd.DataFrame({name: record(labels) for name, labels in candidates.items()}, index=headings))

# %% tags=["scaffold"]
lesson.say(remarks.on_the_third(yours, eps, noise_policy))

# %% [markdown] tags=["ko"]
# 화살표는 좋은 방향을 가리킵니다. 두 지수의 판정이 다르면 더하거나 다수결에 부치지 말고, 혼자인 점이나 흩어진 노이즈 같은 원인을 찾으세요. 판정이 같아도 안심할 수는 없습니다. 같은 행이 빠졌다면 두 지수가 함께 좋아 보이기 때문입니다.
#
# <!-- end -->
#
# 마지막 기준은 목적입니다. **모든 주소에 배달해야 한다면** 노이즈를 남긴 결과는 아직 계획이 아닙니다. **무인 택배함을 설치할 밀집 지역을 찾는다면** 외딴 주소를 빼 주는 DBSCAN이 알맞습니다. 섬을 육지 구역에 붙여 버린 k-평균도 그대로 쓸 수는 없습니다. 어느 지수도 배편이 필요하다는 사실을 모릅니다.
#
# ## 이름은 같아도 공식은 다르다
#
# <!-- slide formulas: 이름은 같아도 공식은 다르다 -->
#
# 비교가 불공정해지는 경우가 하나 더 있습니다. R의 clusterCrit 패키지도 자료 행렬과 라벨을 받아 여러 지수를 계산합니다. 입력은 같지만 세부 정의는 도구마다 다릅니다.
#
# | 항목 | clusterval | 다른 도구 |
# |---|---|---|
# | 평균 실루엣 계수 | 모든 행의 평균 | clusterCrit: 군집별 평균의 평균 |
# | 혼자인 점의 실루엣 계수 | 0 | NbClust: 1 |
# | 실루엣의 거리 | 모든 구성원까지 | SPSS 이단계 군집분석: 중심까지 |
# | 데이비스-볼딘 지수의 퍼짐 | 중심까지 거리의 평균 | NbClust, clusterSim: 제곱평균제곱근 |
# | 중심이 같은 두 군집의 비율 | 무한대 | scikit-learn: 0 |
# | 라벨 -1 | 제외하고 개수를 보고함 | scikit-learn: 군집으로 채점 |
#
# <!-- slide weights: 행의 평균인가, 군집의 평균인가? -->
#
# 첫 줄의 차이만으로도 점수가 달라집니다. 직선 위 0부터 5까지의 여섯 점으로 된 촘촘한 군집과, 9와 20의 두 점으로 된 엉성한 군집이 있습니다.
#
# **예측해 보세요.** 여섯 점짜리 촘촘한 군집과 두 점짜리 엉성한 군집에 같은 비중을 주면 점수는?
#
# - (a) 오른다
# - (b) 내린다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The arrows show which way is better. If the indices disagree, do not add them up or take a vote: look for the cause, such as lone points or scattered noise. Nor is agreement a guarantee, since leaving out the same rows can flatter both.
#
# <!-- end -->
#
# The last word goes to the purpose. **If every address must get its parcels**, a result with noise is not yet a plan. **If we want dense areas in which to put parcel lockers**, DBSCAN's leaving out the remote addresses is just what we need. And k-means, which joins the island to a mainland round, cannot be used as it stands either. No index knows about the ferry.
#
# ## One name, several formulas
#
# <!-- slide formulas: One name, several formulas -->
#
# There is one more way to compare unfairly. R's clusterCrit package also takes a feature matrix and a partition, and returns many indices. The input is the same, but the definitions vary from one program to the next.
#
# | Matter | clusterval | Elsewhere |
# |---|---|---|
# | Mean silhouette | mean over rows | clusterCrit: mean of the cluster means |
# | A lone point's silhouette | 0 | NbClust: 1 |
# | Distance in the silhouette | to every member | SPSS TwoStep: to the centre |
# | Davies-Bouldin spread | mean distance to the centroid | NbClust, clusterSim: root mean square |
# | Ratio of two clusters on one centroid | infinite | scikit-learn: 0 |
# | The label -1 | left out and counted | scikit-learn: scored as a cluster |
#
# <!-- slide weights: A mean over rows, or over clusters? -->
#
# The first line can matter. Take a tight cluster of six points, at 0 to 5 on a line, and a loose one of two, at 9 and 20.
#
# **Predict.** If a tight cluster of six and a loose one of two count equally, the score…
#
# - (a) goes up
# - (b) goes down
#
# <!-- answer b -->

# %%
uneven = cv.silhouette([0, 1, 2, 3, 4, 5, 9, 20], [1, 1, 1, 1, 1, 1, 2, 2])

# %% tags=["scaffold"]
assert uneven.score - uneven.by_cluster.mean() > 0.2
lesson.say(
    t(
        "군집별 평균은 {means}입니다. 모든 행의 평균은 {rows}, 군집별 평균의 평균은 {clusters}입니다.",
        "The cluster means are {means}. The mean over rows is {rows}, and the mean of the cluster means is {clusters}.",
    ),
    means=list(uneven.by_cluster),
    rows=uneven.score,
    clusters=uneven.by_cluster.mean(),
)

# %% [markdown] tags=["ko"]
# 같은 자료, 같은 라벨인데 3강의 기준으로 하나는 합리적인 군집 구조, 다른 하나는 약한 구조입니다. 서로 다른 도구에서 나온 수를 한 표에 섞지 마세요. 점수가 아니라 **라벨**을 받아 한 도구로 다시 채점하고, 도구의 이름과 버전을 적습니다.
#
# ## 정리
#
# <!-- slide summary: 공정한 비교 한눈에 보기 -->
#
# <!-- show -->
#
# - 후보들은 같은 행, 같은 열, 같은 전처리, 같은 도구로 채점합니다.
# - 라벨은 행마다 하나, 군집은 둘 이상이어야 하고, 대부분이 혼자인 점이어서는 안 됩니다. 점수가 없으면 0 대신 이유를 적습니다.
# - 노이즈를 제외하느냐 포함하느냐에 따라 채점하는 행이 달라집니다. 방침과 행의 수를 기록하고, 드물지만 유효한 사례를 버리지 않습니다.
# - 점수는 군집 크기, 실제 사례, 다른 지수, 목적과 함께 읽습니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 직선 위에 군집 {1, 3}과 {8, 12}가 있고, 위치 5와 15의 점은 노이즈(라벨 -1)입니다. 노이즈를 하나의 군집으로 **포함**할 때, 위치 8에 있는 점의 실루엣 계수를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# The data and labels are the same, yet by lesson 3's bands one structure is reasonable and the other weak. Never mix numbers from different programs in one table. Ask for the **labels** instead of the score, judge them all with one program, and note its name and version.
#
# ## Summary
#
# <!-- slide summary: Fair comparisons in short -->
#
# <!-- show -->
#
# - Judge all candidates on the same rows, columns and preprocessing, with the same program.
# - There must be one label a row, at least two clusters, and not mostly lone points. Where there is no score, write the reason, not 0.
# - Leaving noise out or keeping it changes the rows judged. Record the policy and the count, and do not discard rare valid cases.
# - Read a score with the sizes, some real rows, other indices and the purpose.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# A line holds two clusters, {1, 3} and {8, 12}, and the points at 5 and 15 are noise, with the label -1. With the noise **kept** as one cluster, find the silhouette of the point at 8, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** $a = 4$입니다. 첫 군집까지의 평균 거리는 $(7 + 5)/2 = 6$, 노이즈까지는 $(3 + 7)/2 = 5$이므로 $b = 5$이고, $s = (5 - 4)/5 = 0.20$입니다. 노이즈를 제외하면 $b = 6$이어서 0.33이 됩니다. 방침은 노이즈가 아닌 점의 값도 바꿉니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** $a = 4$. The mean distance to the first cluster is $(7 + 5)/2 = 6$, and to the noise $(3 + 7)/2 = 5$, so $b = 5$ and $s = (5 - 4)/5 = 0.20$. With noise left out, $b = 6$ and the answer would be 0.33. The policy changes the values of clustered points too.

# %% tags=["solution"]
assert np.isclose(cv.silhouette([1, 3, 8, 12, 5, 15], [1, 1, 2, 2, -1, -1], noise=None).values[2], 0.2)
lesson.check(1, 0.2)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 공통 행이 너무 적으면 그 행들로 한 비교도 믿기 어렵습니다. 길이가 같은 라벨 목록 둘을 받아, 전체 행 가운데 공통 행(두 결과 모두에서 군집에 든 행)의 비율을 0과 1 사이의 수로 돌려주는 함수를 완성하세요. 노이즈 라벨은 -1입니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# A comparison on the shared rows is worth little if there are few of them. Finish this function, which takes two equally long lists of labels and returns the shared rows, those in a cluster in both, as a share of all rows, from 0 to 1. Noise has the label -1.


# %% tags=["exercise"]
def shared_share(one, other):
    return None


lesson.check(2, shared_share)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 어느 쪽에서도 노이즈가 아닌 행을 셉니다. 군집 번호는 이름일 뿐이므로 서로 같은지는 따지지 않습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Count the rows that are noise in neither list. Cluster numbers are only names, so we do not ask whether they match.


# %% tags=["solution"]
def solved_shared_share(one, other):
    both = [x != -1 and y != -1 for x, y in zip(one, other, strict=True)]
    return sum(both) / len(both)


lesson.check(2, solved_shared_share)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 환자 500명의 같은 자료 행렬에서 k-평균의 평균 실루엣 계수는 0.48, 200명을 노이즈로 제외한 DBSCAN은 0.71입니다. 다음에 할 일은 무엇인가요?
#
# - (a) 0.71은 강한 군집 구조에 해당하므로 DBSCAN을 채택한다.
# - (b) 같은 환자들로 둘을 다시 채점하고, 빠진 200명을 살펴본다.
# - (c) 200명은 이상값으로 확인되었으므로 자료에서 지우고 300명만 보고한다.
# - (d) 각 결과의 데이비스-볼딘 지수를 구해, 그것도 DBSCAN이 좋으면 채택한다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# On one feature matrix of 500 patients, k-means has a mean silhouette of 0.48. DBSCAN has 0.71, with 200 patients left out as noise. What do you do next?
#
# - (a) Adopt DBSCAN, since 0.71 counts as strong structure.
# - (b) Score both on the same patients, and look at the missing 200.
# - (c) Delete the 200, now known to be outliers, and report on the other 300.
# - (d) Work out Davies-Bouldin for each, and adopt DBSCAN if it wins there too.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (b)입니다. 500명의 평균과 골라낸 300명의 평균은 비교할 수 없고, 지수를 바꾸어도 이 문제는 그대로입니다. 환자의 40%가 어느 군집에도 들지 않았다는 사실은 그 자체로 보고할 결과이며, 그 안에 드문 유형이 있을 수 있습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b). A mean over 500 patients cannot be compared with a mean over a chosen 300, and another index has the same fault. That 40% of the patients fit no cluster is itself a result to report, and a rare type may be among them.

# %% tags=["solution"]
lesson.check(3, "b")
