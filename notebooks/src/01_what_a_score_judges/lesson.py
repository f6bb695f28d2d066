# %% [markdown] tags=["ko"]
# # 1. 점수는 무엇을 평가하는가
#
# 취미가 비슷한 학생끼리 모둠을 만들려는데 정답지가 없습니다. **잘 나누었는지 어떻게 알까요?** 점은 학생, 색은 모둠입니다. 색을 고르고 점을 눌러 더 나은 모둠을 만들어 보세요.
#
# <!-- slide opening: 색을 바꾸면 점수가 따라 바뀐다 -->
#
# <span class="notebook">셀은 위에서부터 Shift+Enter로 실행합니다. 아래의 `pupils`는 뒤에서 만들 가상 학급의 학생 수, `seed`는 난수의 시작값입니다. 값을 바꾸고 전체를 다시 실행하면 다른 학급이 나옵니다.</span>

# %% [markdown] tags=["en"]
# # 1. What a score judges
#
# A teacher wants groups of pupils with similar interests, and has no answer sheet. **How can we tell a good grouping?** Each point is a pupil, and each colour a group. Pick a colour, tap some points, and do better.
#
# <!-- slide opening: Change the colours, and the scores follow -->
#
# <span class="notebook">Run the cells from the top with Shift+Enter. Below, `pupils` is the size of a class that we will simulate, and `seed` starts the random numbers. Change them and run everything again to get another class.</span>

# %% tags=["parameters"]
pupils = 30
seed = 0

# %%
from itertools import combinations
from math import dist

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import linkage
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(1, t("ko", "en"), globals())
pictures = lesson.load("pictures")
invented = lesson.load("invented")

# %% tags=["scaffold"]
lesson.playground("mixed", axes=[t("독서 시간", "reading"), t("운동 시간", "sport")])

# %% [markdown] tags=["ko"]
# 눈으로 보아 나은 모둠일수록 두 점수도 좋아집니다. 이 강의에서는 그런 점수를 직접 하나 만들고, 점수가 말해 주는 것과 말해 주지 못하는 것을 가려 봅니다. 평균과 피타고라스 정리만 알면 됩니다.
#
# ## 네 명으로 시작하기
#
# <!-- slide four: 네 학생을 두 모둠으로 -->
#
# 학생 A는 일주일에 1시간 책을 읽고 2시간 운동합니다. 이렇게 대상을 설명하는 수를 **변수**라고 합니다(기계학습에서는 ‘특징’). 변수가 둘이면 학생 한 명을 평면의 점 하나로 그릴 수 있고, 비슷한 학생은 가까운 점이 됩니다.

# %% [markdown] tags=["en"]
# When the groups look better, both scores improve. In this lesson we build such a score ourselves, and sort out what it can and cannot tell us. You need only averages and Pythagoras' theorem.
#
# ## Start with four pupils
#
# <!-- slide four: Four pupils, two groups -->
#
# Pupil A reads for 1 hour a week and plays sport for 2. Numbers that describe someone in this way are called variables, or **features**. With two features, each pupil is a point on a page, and similar pupils are points close together.

# %%
place = {"A": (1, 2), "B": (1, 7), "C": (13, 2), "D": (13, 7)}

# %% tags=["scaffold"]
lesson.show(
    pictures.four_pupils(place),
    alt=t(
        "독서와 운동 시간의 평면에 놓인 네 학생. A는 (1, 2), B는 (1, 7), C는 (13, 2), D는 (13, 7)입니다.",
        "Four pupils by hours of reading and sport: A at (1, 2), B at (1, 7), C at (13, 2) and D at (13, 7).",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 두 명씩 두 모둠으로 나눕니다. A의 짝으로 가장 좋은 학생은?
#
# - (a) B
# - (b) C
# - (c) D
#
# <!-- answer a -->
#
# <!-- slide distances: 모든 쌍의 거리를 잰다 -->
#
# <!-- show -->
#
# 비슷한 정도를 수로 바꾸려고 모든 쌍의 거리를 잽니다. A와 D는 독서가 12시간, 운동이 5시간 다르므로 거리는 $\sqrt{12^2 + 5^2} = 13$입니다. <span class="notebook">파이썬에서는 `dist`가 이 계산을 합니다.</span>

# %% [markdown] tags=["en"]
# **Predict.** We make two groups of two. Who is the best partner for A?
#
# - (a) B
# - (b) C
# - (c) D
#
# <!-- answer a -->
#
# <!-- slide distances: Measure the distance for every pair -->
#
# <!-- show -->
#
# To put likeness in numbers, we measure the distance for every pair. A and D differ by 12 hours of reading and 5 of sport, so they are $\sqrt{12^2 + 5^2} = 13$ apart. <span class="notebook">Python's `dist` does this calculation.</span>

# %%
pairs = list(combinations("ABCD", 2))
distance = np.array([dist(place[one], place[other]) for one, other in pairs])
table = pd.DataFrame({t("거리", "distance"): distance}, index=[one + other for one, other in pairs])
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide pairs: 라벨은 쌍을 모둠 안과 모둠 사이로 가른다 -->
#
# <!-- show -->
#
# 이제 A와 B를 1모둠, C와 D를 2모둠에 넣습니다. 이런 모둠을 **군집**, 학생마다 붙인 모둠 번호를 **라벨**이라고 합니다. 라벨이 정해지면 여섯 쌍은 같은 모둠 안의 쌍과 모둠 사이의 쌍으로 갈립니다. 그림에서 실선이 모둠 안, 점선이 모둠 사이입니다.

# %% [markdown] tags=["en"]
# <!-- slide pairs: Labels sort the pairs into within and between -->
#
# <!-- show -->
#
# Now put A and B in group 1, and C and D in group 2. Such a group is called a **cluster**, and the group number given to a pupil is a **label**. The labels sort our six pairs into two kinds: within a group (solid lines) and between groups (dashed lines).

# %%
group = {"A": 1, "B": 1, "C": 2, "D": 2}
together = np.array([group[one] == group[other] for one, other in pairs])
table[t("종류", "kind")] = np.where(together, t("모둠 안", "within"), t("모둠 사이", "between"))

# %% tags=["scaffold"]
lesson.show(
    pictures.four_pupils(place, group),
    gallery="pairs",
    alt=t(
        "네 학생을 이은 여섯 선. 모둠 안의 실선은 길이가 5이고, 모둠 사이의 점선은 12와 13입니다.",
        "Six lines join the four pupils. Those within a group are 5 long, and those between groups 12 or 13.",
    ),
)

# %% tags=["notebook"]
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide ratio: 자기 모둠과는 가깝게, 다른 모둠과는 멀게 -->
#
# 잘 나눈 모둠에는 두 가지를 바랍니다.
#
# - **응집도**: 자기 모둠과는 가까워야 합니다. 실선이 짧아야 합니다.
# - **분리도**: 다른 모둠과는 멀어야 합니다. 점선이 길어야 합니다.
#
# 둘을 수 하나에 담는 간단한 방법은 비를 구하는 것입니다. 이 강의에서만 쓰는 이 점수를 **거리비**라고 부르겠습니다.
#
# $$\text{거리비} = \frac{\text{모둠 사이의 평균 거리}}{\text{모둠 안의 평균 거리}}$$
#
# **예측해 보세요.** 모둠 안의 거리는 5, 5이고 모둠 사이의 거리는 12, 13, 13, 12입니다. 거리비는?
#
# - (a) 0.4
# - (b) 2.5
# - (c) 5
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide ratio: Close to your own group, far from the next -->
#
# We ask two things of a good grouping.
#
# - **Cohesion**: pupils are close to their own group. The solid lines are short.
# - **Separation**: pupils are far from the next group. The dashed lines are long.
#
# A simple way to put both in one number is to divide. This score is just for this lesson, and we will call it the **distance ratio**.
#
# $$\text{distance ratio} = \frac{\text{mean distance between groups}}{\text{mean distance within groups}}$$
#
# **Predict.** The distances are 5 and 5 within groups, and 12, 13, 13 and 12 between them. What is the ratio?
#
# - (a) 0.4
# - (b) 2.5
# - (c) 5
#
# <!-- answer b -->

# %%
within = distance[together].mean()
between = distance[~together].mean()
print(f"{between:g} / {within:g} = {between / within:g}")

# %% [markdown] tags=["ko"]
# 다른 모둠의 학생이 같은 모둠의 학생보다 평균 2.5배 멀리 있습니다. 거리비가 1 안팎이면 같은 모둠이라고 더 가까울 것이 없다는 뜻입니다.
#
# <!-- slide ranking: 정답지 없이 순위를 매긴다 -->
#
# 같은 계산으로 세 가지 방법을 모두 채점합니다. <span class="notebook">접혀 있는 셀은 그림과 표를 그리고 본문의 주장을 검산합니다. 읽을 필요는 없지만, 다른 셀과 똑같이 실행하세요.</span>

# %% [markdown] tags=["en"]
# On average, a pupil in the other group is 2.5 times as far away as one's partner. A ratio near 1 would mean that sharing a group makes pupils no closer.
#
# <!-- slide ranking: A ranking with no answer sheet -->
#
# In the same way we score all three groupings. <span class="notebook">The collapsed cells draw the pictures and tables, and check what the text claims. You need not read them, but run them like any other.</span>


# %%
def ratio(points, labels):
    within = []
    between = []
    for i, j in combinations(range(len(points)), 2):
        if labels[i] == labels[j]:
            within.append(dist(points[i], points[j]))
        else:
            between.append(dist(points[i], points[j]))
    return np.mean(between) / np.mean(within)


# %%
four = list(place.values())
ways = {"AB, CD": [1, 1, 2, 2], "AC, BD": [1, 2, 1, 2], "AD, BC": [1, 2, 2, 1]}
ratios = [ratio(four, labels) for labels in ways.values()]

# %% tags=["scaffold"]
assert ratios[0] > 1 > ratios[1] > ratios[2]
lesson.show(pd.DataFrame({t("거리비", "distance ratio"): ratios}, index=list(ways)))

# %% [markdown] tags=["ko"]
# 정답지 없이 거리만으로 세 방법의 순위를 매겼습니다.
#
# ## 라벨은 어디에서 오는가: k-평균
#
# <!-- slide kmeans: k-평균: 배정과 이동을 되풀이한다 -->
#
# 네 명이면 나누는 방법을 모두 적어 볼 수 있지만, 서른 명을 둘로 나누는 방법은 5억 가지가 넘습니다. 그래서 라벨은 **알고리즘**으로 만듭니다. 가장 널리 쓰이는 **k-평균**은 중심 $k$개를 아무 데나 놓고 두 단계를 되풀이합니다.
#
# 1. **배정**: 각 학생을 가장 가까운 중심에 배정합니다.
# 2. **이동**: 각 중심을 배정된 학생들의 평균 위치로 옮깁니다.
#
# 암산할 수 있도록 독서 시간만 봅시다. 여섯 학생이 1, 2, 6, 11, 13, 18시간을 읽고, 두 중심은 1과 6에서 출발합니다.

# %% [markdown] tags=["en"]
# We have ranked the groupings with no answer sheet, from distances alone.
#
# ## Where labels come from: k-means
#
# <!-- slide kmeans: k-means assigns and moves, again and again -->
#
# With four pupils we could list every grouping, but thirty can be split in two in over 500 million ways. So an **algorithm** makes the labels. The commonest, **k-means**, puts $k$ centres anywhere and repeats two steps.
#
# 1. **Assign** each pupil to the nearest centre.
# 2. **Move** each centre to the mean position of its pupils.
#
# To keep the sums easy, look at reading alone. Six pupils read for 1, 2, 6, 11, 13 and 18 hours, and two centres start at 1 and 6.

# %%
six = np.array([1, 2, 6, 11, 13, 18])


def assign(centres):
    return np.array([np.argmin(abs(centres - x)) for x in six])


def move(labels):
    return np.array([six[labels == cluster].mean() for cluster in (0, 1)])


rounds = [np.array([1, 6])]
for _ in range(3):
    rounds.append(move(assign(rounds[-1])))

# %% tags=["scaffold"]
assert np.array(rounds).tolist() == [[1, 6], [1.5, 12], [3, 14], [3, 14]]
lesson.playground(six, [0, 1, 0, 1, 0, 1], views=["kmeans"], centres=[{"x": 1, "y": 0}, {"x": 6, "y": 0}])

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 6시간 읽는 학생은 끝에 어느 쪽에 속할까요? 고른 뒤 한 단계씩 눌러 보세요.
#
# - (a) 1, 2와 함께
# - (b) 11, 13, 18과 함께
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# **Predict.** Where does the pupil at 6 end up? Choose, and then step through it.
#
# - (a) With 1 and 2
# - (b) With 11, 13 and 18
#
# <!-- answer a -->

# %% tags=["scaffold", "notebook"]
lesson.show(
    pictures.kmeans_rounds(six, rounds[:3], [assign(start) for start in rounds[:3]]),
    gallery="kmeans",
    alt=t(
        "k-평균의 세 회차. 두 중심은 1과 6에서 1.5와 12를 거쳐 3과 14에서 멈춥니다.",
        "Three rounds of k-means. The centres go from 1 and 6 to 1.5 and 12, and stop at 3 and 14.",
    ),
)

# %% [markdown] tags=["ko"]
# 첫 배정은 {1, 2}와 {6, 11, 13, 18}이고, 중심은 1.5와 12로 옮겨 갑니다. 그러면 6은 12보다 1.5에 더 가까워져 모둠을 바꿉니다. 중심이 3과 14가 된 뒤로는 아무도 움직이지 않으므로 여기서 끝납니다.
#
# 두 단계는 모두 **군집 내 제곱합**, 곧 각 학생과 자기 중심 사이의 거리를 제곱해 더한 값을 줄이거나 그대로 둡니다. 다만 출발점이 다르면 다른 곳에서 멈출 수 있습니다. 그래서 여러 번 출발해 보고 제곱합이 가장 작은 결과를 남깁니다. <span class="notebook">scikit-learn의 `KMeans`에서는 `n_init=10`이 그 횟수입니다.</span>
#
# ## 하나씩 합치기: Ward의 방법
#
# <!-- slide ward: Ward의 방법: 비용이 가장 적은 둘을 합친다 -->
#
# <!-- show -->
#
# **계층적 군집분석**은 $k$를 미리 정하지 않습니다. 모두 혼자인 상태에서 시작해, 한 번에 두 군집씩 합칩니다. **Ward의 방법**은 군집 내 제곱합이 가장 적게 늘어나는 둘을 고릅니다. 크기가 $n_1$, $n_2$이고 평균이 $m_1$, $m_2$인 두 군집을 합치면 제곱합은 다음만큼 늘어납니다.
#
# $$\text{합치는 비용} = \frac{n_1 n_2}{n_1 + n_2} (m_1 - m_2)^2$$
#
# **예측해 보세요.** 1, 2, 6, 11, 13, 18 가운데 1과 2가 가장 먼저 합쳐집니다. 그 비용은?
#
# - (a) 0.5
# - (b) 1
# - (c) 2
#
# <!-- answer a -->
#
# <!-- slide merges: 다섯 번 합치면 하나가 된다 -->

# %% [markdown] tags=["en"]
# The first round gives {1, 2} and {6, 11, 13, 18}, and the centres move to 1.5 and 12. Now 6 is nearer to 1.5 than to 12, and changes group. Once the centres reach 3 and 14 nobody moves, so we stop.
#
# Neither step can raise the **within-cluster sum of squares**: the squared distances from the pupils to their own centres, added up. But another start can stop somewhere else. So we try several starts, and keep the one with the smallest sum. <span class="notebook">In scikit-learn's `KMeans`, `n_init=10` asks for ten.</span>
#
# ## One merge at a time: Ward's method
#
# <!-- slide ward: Ward's method makes the cheapest merge -->
#
# <!-- show -->
#
# **Hierarchical clustering** does not fix $k$ beforehand. Everyone starts alone, and two clusters merge at each step. **Ward's method** picks the two whose merge adds least to the sum of squares. For clusters of sizes $n_1$ and $n_2$, with means $m_1$ and $m_2$, it adds
#
# $$\text{cost of a merge} = \frac{n_1 n_2}{n_1 + n_2} (m_1 - m_2)^2$$
#
# **Predict.** Of 1, 2, 6, 11, 13 and 18, the first to merge are 1 and 2. At what cost?
#
# - (a) 0.5
# - (b) 1
# - (c) 2
#
# <!-- answer a -->
#
# <!-- slide merges: Five merges make one cluster -->


# %%
def cost(pair):
    one, other = pair
    return len(one) * len(other) / (len(one) + len(other)) * (np.mean(one) - np.mean(other)) ** 2


clusters = [[x] for x in six.tolist()]
merges = []
while len(clusters) > 1:
    one, other = min(combinations(clusters, 2), key=cost)
    clusters.remove(one)
    clusters.remove(other)
    clusters.append(sorted(one + other))
    merges.append((one, other, cost((one, other))))

# %% tags=["scaffold"]
assert np.allclose([merge[2] for merge in merges], linkage(np.c_[six], "ward")[:, 2] ** 2 / 2)
headings = [t("한쪽", "this"), t("다른 쪽", "joins this"), t("비용", "cost")]
lesson.show(pd.DataFrame(merges, index=range(1, 6), columns=headings))

# %% [markdown] tags=["ko"]
# <!-- slide dendrogram: 덴드로그램을 자르면 라벨이 나온다 -->
#
# 1과 2가 비용 0.5로 가장 먼저 합쳐지고, 6은 셋째 단계에서 그 둘에 붙습니다. 이 표를 그림으로 옮긴 것이 **덴드로그램**입니다. 가로선 하나가 한 번의 병합이고, 그 높이가 비용입니다.

# %% [markdown] tags=["en"]
# <!-- slide dendrogram: Cut the dendrogram, and you have labels -->
#
# First 1 and 2 merge, at a cost of 0.5, and 6 joins them in the third step. A **dendrogram** is this table as a picture. Each crossbar is one merge, and its height is the cost.

# %% tags=["scaffold"]
lesson.show(
    pictures.dendrogram(merges, cut=100),
    gallery="dendrogram",
    alt=t(
        "여섯 학생의 덴드로그램. 높이 100의 점선이 1, 2, 6과 11, 13, 18을 가릅니다.",
        "A dendrogram of the six pupils. A dashed line at 100 cuts 1, 2 and 6 from 11, 13 and 18.",
    ),
)

# %% [markdown] tags=["ko"]
# 나무를 가로로 자르면 라벨이 나옵니다. 점선에서 자르면 k-평균과 같은 두 모둠이 되고, 높이 20에서 자르면 18이 혼자 남아 세 모둠이 됩니다. <span class="notebook">SciPy는 같은 나무를 그리되 비용의 두 배의 제곱근을 높이로 씁니다.</span>
#
# 두 알고리즘 모두 어떤 자료를 주어도 라벨을 내놓습니다. 그 라벨이 좋은지는 따로 평가해야 합니다.
#
# ## 나누는 일과 평가하는 일
#
# <!-- slide candidates: 같은 학급, 세 가지 라벨 -->
#
# 이제 학급 전체입니다. 독서형, 운동형, 둘 다 즐기는 형의 세 유형을 섞어 가상의 학급을 만듭니다. 학생의 진짜 유형은 선생님이 모르는 정보이므로 한동안 덮어 둡니다.
#
# 세 모둠을 만드는 후보는 셋입니다. 출석부 순서대로 삼등분하기, 독서 시간 순서대로 삼등분하기, 그리고 두 변수를 모두 쓰는 k-평균입니다.

# %% [markdown] tags=["en"]
# Cut across the tree, and you have labels. The dashed line gives the same two groups as k-means. A cut at 20 leaves 18 alone, and gives three. <span class="notebook">SciPy draws the same tree, with the square root of twice the cost as the height.</span>
#
# Both algorithms return labels for any data at all. Whether those labels are good is a separate question.
#
# ## Making groups, and judging them
#
# <!-- slide candidates: One class, three sets of labels -->
#
# Now for a whole class. We simulate one from three types of pupil: readers, athletes, and those who do both. The teacher does not know these true types, so we put them aside for now.
#
# Here are three candidates for making three groups: cut the register into thirds, cut into thirds by hours of reading, or use k-means on both features.

# %%
hours, types = invented.make_class(pupils, seed)
reading_rank = hours[:, 0].argsort().argsort()  # 가장 적게 읽는 학생이 0 || 0 for whoever reads least

by_register = np.arange(pupils) * 3 // pupils
by_reading = reading_rank * 3 // pupils
by_kmeans = KMeans(3, n_init=10, random_state=0).fit_predict(hours)

# %%
candidates = {
    t("출석부 순서", "By register"): by_register,
    t("독서 시간 순서", "By reading"): by_reading,
    t("k-평균", "By k-means"): by_kmeans,
}

# %% tags=["scaffold"]
lesson.show(
    pictures.groupings(hours, candidates),
    gallery="candidates",
    alt=t(
        "같은 학급의 산점도 셋. 차례로 출석부 순서, 독서 시간 순서, k-평균의 모둠을 색으로 나타냈습니다.",
        "Three scatter plots of one class, coloured by the groups of the register, of reading hours and of k-means.",
    ),
)

# %% [markdown] tags=["ko"]
# 세 그림에서 점의 위치는 같고, 색과 모양으로 나타낸 라벨만 다릅니다.
#
# **예측해 보세요.** 거리비가 1에 가장 가까운 후보는?
#
# - (a) 출석부 순서
# - (b) 독서 시간 순서
# - (c) k-평균
#
# <!-- answer a -->
#
# <!-- slide ratios: 출석부 순서로는 가까워지지 않는다 -->

# %% [markdown] tags=["en"]
# The points are in the same places in all three pictures. Only the labels, shown by colour and shape, differ.
#
# **Predict.** Whose distance ratio will be nearest to 1?
#
# - (a) By register
# - (b) By reading
# - (c) By k-means
#
# <!-- answer a -->
#
# <!-- slide ratios: The register brings pupils no closer -->

# %%
scores = pd.DataFrame(index=list(candidates))
scores[t("거리비", "distance ratio")] = [ratio(hours, labels) for labels in candidates.values()]

# %% tags=["scaffold"]
assert ratio(hours, by_kmeans) > 1.5 > ratio(hours, by_register)
lesson.show(scores)

# %% [markdown] tags=["ko"]
# 이 학급의 출석부에는 세 유형이 번갈아 적혀 있습니다. 그래서 출석부 순서로 나누면 같은 모둠이라고 해서 더 가깝지 않습니다.
#
# <!-- slide roles: 점수는 결과를 평가할 뿐, 만들지 않는다 -->
#
# 거리비가 받는 것은 변수와 라벨뿐입니다. 라벨을 사람이 정했는지 알고리즘이 정했는지는 묻지 않습니다. 그리고 돌려주는 것은 수 하나뿐이어서, 나쁜 모둠을 받아도 고쳐 주지 않습니다. **점수는 결과를 평가할 뿐, 결과를 만들지 않습니다.** 흔히 혼동하는 세 용어를 구별해 둡시다.
#
# <!-- note -->
#
# | 용어 | 하는 일 | 이 학급에서는 |
# |---|---|---|
# | 군집분석 | 목적과 변수를 정하고, 나누고, 평가하고, 해석하는 일 전체 | 방과 후 모둠 만들기 |
# | 알고리즘 | 변수를 받아 라벨을 만듦 | k-평균 |
# | 점수(지수) | 변수와 라벨을 받아 수 하나로 평가함 | 거리비 |

# %% [markdown] tags=["en"]
# In this class the three types take turns down the register, so its groups bring pupils no closer.
#
# <!-- slide roles: A score judges a result; it does not make one -->
#
# Look at what the ratio takes: features and labels. It never asks whether a person or an algorithm chose the labels. And it returns just one number, so a poor grouping stays as poor as it was. **A score judges a result; it does not make one.** Three things are often confused, and worth keeping apart.
#
# <!-- note -->
#
# | Term | Its job | In our class |
# |---|---|---|
# | cluster analysis | the whole task: choosing a purpose and features, grouping, judging, interpreting | forming after-school groups |
# | algorithm | takes features and makes labels | k-means |
# | score, or index | takes features and labels, and judges them with a number | the distance ratio |

# %% tags=["scaffold"]
lesson.show(
    pictures.roles(),
    gallery="roles",
    alt=t(
        "변수에서 알고리즘을 거쳐 라벨이 나오고, 점수는 변수와 라벨을 받습니다. 이 전체가 군집분석입니다.",
        "Features go to an algorithm, which makes labels. The score takes features and labels. The whole is cluster analysis.",
    ),
)

# %% [markdown] tags=["ko"]
# ## 널리 쓰이는 두 점수
#
# <!-- slide two_scores: 하나는 높을수록, 하나는 낮을수록 좋다 -->
#
# 실제 분석에서는 거리비 대신 더 다듬어진 점수를 씁니다. 계산법은 2강과 4강에서 배우므로, 지금은 읽는 방향만 알면 됩니다.
#
# <!-- show -->
#
# - **평균 실루엣 계수**는 -1부터 1까지이고, **높을수록** 좋습니다.
# - **데이비스-볼딘 지수**는 0 이상이고, **낮을수록** 좋습니다.
#
# 입력은 거리비와 똑같이 변수와 라벨입니다.
#
# **예측해 보세요.** 데이비스-볼딘 지수가 더 큰 쪽은?
#
# - (a) 출석부 순서
# - (b) k-평균
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ## Two scores in common use
#
# <!-- slide two_scores: One is better high, and the other low -->
#
# Real analyses use more refined scores than our ratio. Lessons 2 and 4 work them out by hand. For now, you need only know which way to read them.
#
# <!-- show -->
#
# - The **mean silhouette** runs from -1 to 1, and **higher** is better.
# - The **Davies-Bouldin index** is 0 or more, and **lower** is better.
#
# They take just what the ratio takes: features and labels.
#
# **Predict.** Which has the larger Davies-Bouldin index?
#
# - (a) The register
# - (b) k-means
#
# <!-- answer a -->

# %%
scores[t("실루엣 계수", "silhouette")] = [cv.silhouette(hours, labels).score for labels in candidates.values()]
scores[t("데이비스-볼딘 지수", "Davies-Bouldin")] = [
    cv.davies_bouldin(hours, labels).score for labels in candidates.values()
]

# %% tags=["scaffold"]
assert cv.silhouette(hours, by_kmeans).score > cv.silhouette(hours, by_register).score
assert cv.davies_bouldin(hours, by_kmeans).score < cv.davies_bouldin(hours, by_register).score
lesson.show(scores)

# %% [markdown] tags=["ko"]
# 눈금과 방향은 달라도 세 점수 모두 출석부 순서보다 k-평균을 좋게 봅니다. 수는 같은 열 안에서만 비교하세요.
#
# <!-- slide tighter: 더 촘촘하게, 또는 더 멀리 -->
#
# 세 점수가 정말 응집도와 분리도에 반응하는지 하나씩 바꾸어 확인해 봅시다. 라벨은 그대로 두고 학생의 위치만 옮깁니다. 한 번은 각 학생과 자기 모둠의 중심 사이의 거리를 절반으로 줄이고, 한 번은 모둠의 모양을 유지한 채 모둠끼리 두 배로 떼어 놓습니다.

# %% [markdown] tags=["en"]
# Their scales and directions differ, but all three scores prefer k-means to the register. Compare numbers only within a column.
#
# <!-- slide tighter: Tighter, or farther apart -->
#
# Do the scores really respond to cohesion and separation? Let us change one at a time, keeping the labels and moving the pupils. First we pull everyone halfway towards the centre of their group. Then, instead, we move the groups twice as far apart, keeping their shapes.

# %%
centres = np.array([hours[by_kmeans == label].mean(axis=0) for label in by_kmeans])
offsets = hours - centres
tighter = centres + offsets / 2
farther = 2 * centres + offsets
variants = {
    t("원래 학급", "As it was"): hours,
    t("더 촘촘하게", "Tighter"): tighter,
    t("더 멀리", "Farther apart"): farther,
}

# %% tags=["scaffold"]
lesson.show(
    pictures.classes(variants, by_kmeans),
    alt=t(
        "같은 세 모둠의 산점도 셋. 원래 모습, 두 배 촘촘하게 모은 모습, 두 배 멀리 떼어 놓은 모습입니다.",
        "The same three groups in three scatter plots: as they were, twice as tight, and twice as far apart.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 어느 쪽의 점수가 더 많이 좋아질까요?
#
# - (a) 두 배 촘촘하게
# - (b) 두 배 멀리
# - (c) 똑같다
#
# <!-- answer c -->
#
# <!-- slide relative: 점수가 보는 것은 상대적인 거리다 -->

# %% [markdown] tags=["en"]
# **Predict.** Which will improve the scores more?
#
# - (a) Twice as tight
# - (b) Twice as far apart
# - (c) Both the same
#
# <!-- answer c -->
#
# <!-- slide relative: Scores look at relative distances -->


# %%
def three_scores(points, labels):
    return [ratio(points, labels), cv.silhouette(points, labels).score, cv.davies_bouldin(points, labels).score]


rows = [three_scores(points, by_kmeans) for points in variants.values()]

# %% tags=["scaffold"]
assert rows[1][0] > rows[0][0] and rows[1][1] > rows[0][1] and rows[1][2] < rows[0][2]
assert np.allclose(rows[1], rows[2])
lesson.show(pd.DataFrame(rows, index=list(variants), columns=scores.columns))

# %% [markdown] tags=["ko"]
# 둘 다 좋아지고, 좋아진 정도까지 똑같습니다. 오른쪽 그림은 가운데 그림을 두 배로 확대한 것이기 때문입니다. 이 점수들이 보는 것은 거리 자체가 아니라 **모둠 안의 거리에 견준 모둠 사이의 거리**입니다.
#
# ## 정답이 있을 때와 없을 때
#
# <!-- slide truth: 정답이 있으면 대조해 볼 수 있다 -->
#
# 지금까지 진짜 유형은 한 번도 쓰지 않았습니다. 변수와 배정된 라벨만으로 하는 평가를 **내부 평가**라고 합니다. 군집분석은 대개 정답을 모르기 때문에 하는 일이어서, 내부 평가만 가능한 경우가 많습니다.
#
# <!-- show -->
#
# 정답 라벨이 따로 있다면 배정된 라벨을 정답과 대조해 볼 수 있습니다. 이것이 **외부 평가**입니다. 이 학급은 우리가 만들었으니 정답을 압니다. 덮어 둔 유형을 열어, k-평균의 모둠마다 어느 유형이 몇 명인지 세어 봅니다.

# %% [markdown] tags=["en"]
# Both help, and by exactly the same amount, because the right-hand picture is the middle one at twice the size. These scores look at **distances between groups relative to distances within them**, not at either alone.
#
# ## With and without an answer sheet
#
# <!-- slide truth: With true labels, we can compare -->
#
# So far no score has used the true types. Judging from the features and the assigned labels alone is called **internal evaluation**. People usually cluster because they do not know the answer, so it is often the only kind available.
#
# <!-- show -->
#
# When true labels do exist, we can set the assigned labels against them. That is **external evaluation**. We simulated this class, so we know the truth. Let us uncover it, and count the types in each k-means group.

# %%
type_names = np.array([t("독서형", "reader"), t("운동형", "athlete"), t("둘 다", "both")])


def count_types(labels):
    return pd.crosstab(labels + 1, type_names[types], rownames=[t("모둠", "group")], colnames=[t("유형", "type")])


# %% tags=["scaffold"]
lesson.show(count_types(by_kmeans))

# %% [markdown] tags=["ko"]
# 행마다, 그리고 열마다 한 칸에만 학생이 있으면 모둠과 유형이 완전히 일치한 것입니다. 모둠 번호는 이름일 뿐이므로 어느 유형이 몇 번인지는 상관없습니다.
#
# <!-- slide external: 내부 평가와 외부 평가 -->
#
# <!-- show -->
#
# 모둠과 유형이 일치하는 정도를 수 하나로 줄인 외부 점수가 **조정 랜드 지수**(ARI)입니다. 완전히 일치하면 1이고, 아무렇게나 나누면 0 안팎입니다. 입력이 정답과 라벨뿐이고 독서와 운동 시간은 없다는 점을 눈여겨보세요.
#
# **예측해 보세요.** 정답과 견주면 어느 쪽이 나을까요?
#
# - (a) 출석부 순서
# - (b) k-평균
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# If each row and each column has pupils in only one cell, the groups match the types perfectly. Group numbers are only names, so it does not matter which type got which.
#
# <!-- slide external: Internal and external evaluation -->
#
# <!-- show -->
#
# The **adjusted Rand index** (ARI) is an external score that puts the match between groups and types in one number: 1 for a perfect match, and about 0 for groups drawn by lot. Notice that it takes the truth and the labels, and never sees the hours.
#
# **Predict.** Which will do better against the truth?
#
# - (a) The register
# - (b) k-means
#
# <!-- answer b -->

# %%
scores[t("ARI(외부)", "ARI (external)")] = [adjusted_rand_score(types, labels) for labels in candidates.values()]

# %% tags=["scaffold"]
assert adjusted_rand_score(types, by_kmeans) > adjusted_rand_score(types, by_register)
lesson.show(scores)

# %% [markdown] tags=["ko"]
# <!-- slide uses: 사람이 보기 전에 후보를 좁힌다 -->
#
# 정답과 견주어도 k-평균이 출석부 순서보다 낫습니다. 내부 점수가 쓸모 있는 이유가 여기에 있습니다. 정답 라벨을 붙이려면 사람의 시간이 들지만, 내부 점수는 **사람이 라벨을 붙이기 전에** 수십 개의 후보 가운데 살펴볼 만한 몇 개를 추려 줍니다.
#
# | 분야 | 점 하나 | 변수 | 점수로 좁히는 후보 |
# |---|---|---|---|
# | 고객 세분화 | 고객 | 구매 금액과 빈도 | 고객군을 몇 개로 할지 |
# | 유전자 발현, 단일 세포 | 시료나 세포 | 유전자별 발현량 | 전문가가 검토할 세포 집단 |
# | 문서 | 기사나 문의 글 | 단어 빈도 등 글을 수로 바꾼 값 | 사람이 읽고 이름 붙일 주제 묶음 |
# | 이미지 | 사진 | 색, 질감, 모델이 뽑은 변수 | 라벨 작업에 넘길 사진 묶음 |
#
# ## 점수가 말해 주지 않는 것
#
# <!-- slide iris: 정답은 만점을 받을까? -->
#
# 이 학급은 유형끼리 잘 떨어지도록 만든 자료입니다. 실제 자료도 그럴까요? 붓꽃 세 종 150송이의 꽃잎 길이와 너비를 봅시다(Anderson이 측정하고 Fisher가 분석한 iris 자료).

# %% [markdown] tags=["en"]
# <!-- slide uses: Scores narrow the candidates before anyone looks -->
#
# Against the truth, too, k-means beats the register. That is why internal scores are useful. True labels cost people's time, while an internal score can narrow dozens of candidates to a few worth examining **before anyone labels anything**.
#
# | Field | One point | Features | What a score helps to shortlist |
# |---|---|---|---|
# | customer segments | a customer | how much and how often they buy | how many segments to use |
# | gene expression, single cells | a sample or a cell | the activity of each gene | groups of cells for an expert to review |
# | documents | an article or an inquiry | word counts, or other numbers made from text | topics for someone to read and name |
# | images | a photograph | colour, texture, features from a model | batches to send for labelling |
#
# ## What a score does not tell you
#
# <!-- slide iris: Does the truth get full marks? -->
#
# We built our class so that its types lie well apart. Real data need not be so kind. Here are the petal lengths and widths of 150 irises of three species, measured by Anderson and analysed by Fisher.

# %%
iris = load_iris()
petals = iris.data[:, 2:]
species = iris.target
two_clusters = KMeans(2, n_init=10, random_state=0).fit_predict(petals)
flowers = {
    t("실제 세 종", "The three true species"): species,
    t("k-평균, 두 군집", "Two clusters by k-means"): two_clusters,
}

# %% tags=["scaffold"]
lesson.show(
    pictures.petals(petals, flowers),
    alt=t(
        "붓꽃의 꽃잎 길이와 너비. 실제 세 종 가운데 둘은 맞닿아 있고, k-평균은 그 둘을 거의 한 군집으로 묶습니다.",
        "Petal length and width of the irises. Two of the three species touch, and k-means all but merges them.",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 평균 실루엣 계수가 더 높은 라벨은?
#
# - (a) 정확도 100%인 실제 세 종
# - (b) 세 종을 둘로 나눈 오답
#
# <!-- answer b -->
#
# <!-- slide not_accuracy: 점수는 정확도도 확률도 아니다 -->

# %% [markdown] tags=["en"]
# **Predict.** Which labels get the higher mean silhouette?
#
# - (a) The three true species, 100% accurate
# - (b) A wrong answer, with two clusters
#
# <!-- answer b -->
#
# <!-- slide not_accuracy: A score is neither an accuracy nor a probability -->

# %%
internal = [cv.silhouette(petals, labels).score for labels in flowers.values()]
external = [adjusted_rand_score(species, labels) for labels in flowers.values()]

# %% tags=["scaffold"]
assert internal[0] < internal[1] and external[0] > external[1]
lesson.show(
    pd.DataFrame(
        {t("실루엣 계수", "silhouette"): internal, t("ARI(외부)", "ARI (external)"): external}, index=list(flowers)
    )
)

# %% [markdown] tags=["ko"]
# 틀린 라벨의 평균 실루엣 계수가 정답 라벨보다 높습니다. 두 종은 꽃잎 크기의 범위가 겹쳐서, 거리만 보면 한 덩어리로 묶는 편이 더 깔끔하기 때문입니다. **점수는 정확도가 아닙니다.**
#
# **점수는 확률도 아닙니다.** 실루엣 계수 0.7은 군집이 진짜일 확률이 70%라는 뜻이 아닙니다. 네 학생을 가장 나쁘게 나눈 경우를 채점해 보면, 확률이라면 나올 수 없는 값이 나옵니다.

# %% [markdown] tags=["en"]
# The wrong labels get a higher silhouette than the truth. Two of the species overlap in petal size, so by distance alone it is tidier to merge them. **A score is not an accuracy.**
#
# **Nor is it a probability.** A silhouette of 0.7 does not mean a 70% chance that the clusters are real. Score the worst grouping of our four pupils, and you get a value that no probability can take.

# %%
worst = cv.silhouette(four, ways["AD, BC"]).score

# %% tags=["scaffold"]
assert worst < 0
lesson.say(
    t(
        "A와 D, B와 C를 묶으면 평균 실루엣 계수는 {s}입니다.",
        "With A and D against B and C, the mean silhouette is {s}.",
    ),
    s=worst,
)

# %% [markdown] tags=["ko"]
# <!-- slide purpose: 고르는 것은 목적이다 -->
#
# 끝으로 선생님의 목적이 바뀌었다고 합시다. 이번에는 학급 신문을 만드는데, 서평도 경기 소식도 써야 하므로 **모둠마다 모든 유형이 있어야** 합니다.
#
# **예측해 보세요.** 모둠마다 모든 유형이 있어야 한다면 어느 쪽이 맞을까요?
#
# - (a) 점수가 좋았던 k-평균
# - (b) 점수가 나빴던 출석부 순서
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide purpose: The purpose chooses -->
#
# Finally, suppose the teacher's purpose changes. Each group is to write a class newspaper, with book reviews and match reports, so **every group needs every type of pupil**.
#
# **Predict.** If every group needs every type, which grouping suits?
#
# - (a) k-means, which scored well
# - (b) The register, which scored badly
#
# <!-- answer b -->

# %% tags=["scaffold"]
assert count_types(by_register).to_numpy().min() > 0
lesson.show(count_types(by_register))

# %% [markdown] tags=["ko"]
# 출석부 순서로 나눈 모둠의 구성입니다. 점수가 나빴던 모둠이 이 목적에는 알맞습니다. 자료도 점수도 그대로이고, 바뀐 것은 목적뿐입니다. 목적은 점수의 입력에 들어 있지 않으므로, **점수가 좋다고 쓸모가 입증되는 것은 아닙니다.** 후보를 좁히는 데까지는 점수가 돕고, 고르는 일은 목적을 아는 사람이 합니다.
#
# ## 정리
#
# <!-- slide summary: 점수가 하는 일과 하지 않는 일 -->
#
# <!-- show -->
#
# - 잘 나눈 결과에서는 점들이 자기 군집과 가깝고(응집도) 다른 군집과 멉니다(분리도).
# - 군집분석은 일 전체이고, 알고리즘은 라벨을 만들며, 점수는 그 결과를 평가합니다.
# - 내부 평가에는 변수와 배정된 라벨만 필요합니다. 정답 라벨이 있으면 외부 평가도 할 수 있습니다.
# - 점수는 후보를 좁혀 줍니다. 정확도나 확률이 아니며, 쓸모를 입증하지도 않습니다.
#
# 2강에서는 여기서 값만 확인한 실루엣 계수를 손으로 계산합니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 이번에는 변수가 독서 시간 하나뿐이어서, 거리는 독서 시간의 차입니다. 1모둠의 두 학생은 1시간과 3시간, 2모둠의 두 학생은 7시간과 11시간을 읽습니다. 거리비를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# These are the register's groups. The grouping that scored badly is the one that suits. The data and the scores are as they were; only the purpose changed. The purpose is not among a score's inputs, so **a good score is no proof of usefulness**. A score helps to narrow the candidates, and someone who knows the purpose chooses.
#
# ## Summary
#
# <!-- slide summary: What a score does, and what it does not -->
#
# <!-- show -->
#
# - In a good clustering, points are close to their own cluster (cohesion) and far from the next (separation).
# - Cluster analysis is the whole task. An algorithm makes labels, and a score judges them.
# - Internal evaluation needs only features and assigned labels. With true labels, external evaluation is possible too.
# - A score narrows the candidates. It is not an accuracy, a probability, or proof of usefulness.
#
# In lesson 2 we open up the silhouette and work it out by hand.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# This time the only feature is reading, so a distance is just a difference in hours. The two pupils in group 1 read for 1 and 3 hours, and the two in group 2 for 7 and 11. Find the distance ratio, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 모둠 안의 거리는 2와 4이므로 평균은 3입니다. 모둠 사이의 거리는 6, 10, 4, 8이므로 평균은 7입니다. 거리비는 $7/3$, 약 2.33입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The distances within groups are 2 and 4, with mean 3. Those between groups are 6, 10, 4 and 8, with mean 7. The ratio is $7/3$, about 2.33.

# %% tags=["solution"]
assert np.isclose(ratio([[1], [3], [7], [11]], [1, 1, 2, 2]), 7 / 3)
lesson.check(1, 7 / 3)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 내부 점수를 하나 더 만들어 봅시다. **자신과 가장 가까운 학생이 다른 모둠에 있는** 학생이 몇 명인지 세는 함수를 완성하세요. `reading`은 독서 시간, `groups`는 라벨의 리스트입니다. 예를 들어 `strays([1, 2, 7, 9, 10], [1, 1, 1, 2, 2])`는 1입니다. 7과 가장 가까운 9가 다른 모둠이기 때문입니다. 독서 시간이 같은 학생이 있을 수 있지만, 가장 가까운 학생은 언제나 한 명입니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Make another internal score. Finish this function, which counts the pupils **whose nearest classmate is in another group**. `reading` lists the hours, and `groups` the labels. For example, `strays([1, 2, 7, 9, 10], [1, 1, 1, 2, 2])` is 1, because the nearest to 7 is 9, in the other group. Two pupils may read for the same hours, but nobody has two nearest classmates.


# %% tags=["exercise"]
def strays(reading, groups):
    return None


lesson.check(2, strays)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 가장 가까운 학생을 찾을 때 자기 자신을 빼는 것이 요점입니다. 이 점수는 낮을수록 좋고, 정답 라벨을 쓰지 않으므로 내부 점수입니다. 모두를 한 모둠에 넣어도 0이 된다는 약점이 있습니다. 어느 점수에나 이런 빈틈이 있습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The key is to leave the pupil out when looking for the nearest. Lower is better, and the score is internal, since it uses no true labels. It has a weakness: putting everyone in one group also gives 0. Every score has some such blind spot.


# %% tags=["solution"]
def solved_strays(reading, groups):
    count = 0
    for i in range(len(reading)):
        distances = {j: abs(reading[i] - reading[j]) for j in range(len(reading)) if j != i}
        nearest = min(distances, key=distances.get)
        if groups[nearest] != groups[i]:
            count += 1
    return count


lesson.check(2, solved_strays)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 정답 라벨이 없는 고객 자료를 같은 변수를 써서 두 가지 방법으로 나누었습니다. 평균 실루엣 계수는 첫째가 0.64, 둘째가 0.41입니다. 이것만으로 말할 수 있는 것은 무엇인가요?
#
# - (a) 첫째는 고객의 64%를 맞는 군집에 넣었다.
# - (b) 첫째의 군집이 실제로 존재할 확률은 64%이다.
# - (c) 첫째의 군집에 맞추어 광고하면 둘째를 쓸 때보다 매출이 더 많이 오른다.
# - (d) 이 변수로 보면 첫째의 군집이 더 뚜렷하게 나뉜다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# Customers with no true labels have been clustered in two ways, on the same features. The first has a mean silhouette of 0.64, and the second 0.41. What can you say from that alone?
#
# - (a) The first puts 64% of the customers in the right cluster.
# - (b) There is a 64% chance that the first one's clusters are real.
# - (c) Advertising to the first one's clusters will sell more than advertising to the second's.
# - (d) On these features, the first one's clusters are more distinct.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (d)입니다. 내부 점수는 주어진 변수에서의 응집도와 분리도만 봅니다. (a)를 말하려면 정답 라벨이, (c)를 말하려면 실제로 광고해 본 결과가 필요합니다. (b)는 점수를 확률로 잘못 읽은 것입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (d). An internal score sees only cohesion and separation on the given features. To claim (a) you would need true labels, and for (c) a trial of the advertising. Option (b) mistakes the score for a probability.

# %% tags=["solution"]
lesson.check(3, "d")
