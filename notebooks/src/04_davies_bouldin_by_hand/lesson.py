# %% [markdown] tags=["ko"]
# # 4. 손으로 계산하는 데이비스-볼딘 지수
#
# <!-- slide opening: 각 군집은 어느 군집과 가장 헷갈릴까? -->
#
# <!-- show -->
#
# 점은 고객 문의, 색은 담당 팀의 군집입니다. 화살표는 **가장 헷갈리는 군집**을 가리킵니다. ⊕를 끌어 보세요.
#
# <span class="notebook">아래의 `spreads`와 `payment_account_distance`는 뒤에 나오는 쇼핑몰 예의 세 퍼짐과 거리 하나입니다. 값을 바꾸고 전체를 다시 실행하면 그 계산이 모두 따라 바뀝니다.</span>

# %% [markdown] tags=["en"]
# # 4. The Davies-Bouldin index by hand
#
# <!-- slide opening: Which cluster is each most easily confused with? -->
#
# <!-- show -->
#
# Points are inquiries, in a cluster for each team. Each cluster points at the one it is **most easily confused with**. Drag a ⊕.
#
# <span class="notebook">Below, `spreads` and `payment_account_distance` are three spreads and one distance for the shop's example further on. Change them and run everything again, and that calculation follows.</span>

# %% tags=["parameters"]
spreads = [1, 1, 2]
payment_account_distance = 4

# %%
from itertools import combinations
from math import dist
from statistics import mean

import numpy as np
import pandas as pd
from sklearn.metrics import davies_bouldin_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(4, t("ko", "en"), globals())
pictures = lesson.load("pictures")
invented = lesson.load("invented")
remarks = lesson.load("remarks")

# %% tags=["scaffold"]
inquiries = [(0, 1), (2, 0), (1, 3), (6, 0), (8, 2), (7, 3), (13, 6), (15, 5), (16, 8)]
teams = np.repeat([t("반품", "returns"), t("쿠폰", "coupons"), t("재고", "stock")], 3)
lesson.playground(inquiries, teams, views=["davies_bouldin"])

# %% [markdown] tags=["ko"]
# 실루엣 계수는 점마다 점수를 매겼습니다. 고안한 두 사람의 이름을 딴 데이비스-볼딘 지수(Davies와 Bouldin, 1979)는 **군집을 통째로** 비교하며, **낮을수록 좋습니다**. 이 강의의 문의는 모두 가상의 자료입니다.
#
# ## 중심과 퍼짐
#
# <!-- slide spread: 퍼짐은 중심까지 거리의 평균이다 -->
#
# <!-- show -->
#
# **중심**은 좌표마다 평균을 낸 점이고, **퍼짐**은 각 점에서 **중심까지** 거리의 평균입니다. $s(i)$와 헷갈리지 않도록 대문자 $S_i$로 씁니다.
#
# **예측해 보세요.** 네 점 (1, 3), (7, 3), (4, 2), (4, 4)의 퍼짐은?
#
# - (a) 2
# - (b) 3
# - (c) 3.44
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# The silhouette scores every point. The Davies-Bouldin index, named after its authors (1979), compares **whole clusters**, and **lower is better**. All the inquiries here are invented.
#
# ## Centroid and spread
#
# <!-- slide spread: The spread is the mean distance to the centroid -->
#
# <!-- show -->
#
# The **centroid** is the mean of each coordinate. The **spread** is the mean distance from the points **to the centroid**. We write it $S_i$, since $s(i)$ is taken.
#
# **Predict.** What is the spread of the four points (1, 3), (7, 3), (4, 2) and (4, 4)?
#
# - (a) 2
# - (b) 3
# - (c) 3.44
#
# <!-- answer a -->

# %%
members = np.array([[1, 3], [7, 3], [4, 2], [4, 4]])
centroid = members.mean(axis=0)
spread = mean(dist(member, centroid) for member in members)
between_points = mean(dist(p, q) for p, q in combinations(members, 2))

# %% tags=["scaffold"]
assert list(centroid) == [4, 3] and spread == 2 and round(between_points, 2) == 3.44
lesson.show(
    pictures.spread(members),
    alt=t(
        "같은 네 점을 두 번 그린 그림. 왼쪽은 중심까지의 거리와 반지름 2인 원, 오른쪽은 점 사이의 거리입니다.",
        "The same four points twice: joined to their centroid, with a circle of radius 2, and joined to each other.",
    ),
)

# %% [markdown] tags=["ko"]
# 중심 (4, 3)까지의 거리는 3, 3, 1, 1이므로 퍼짐은 2입니다. 원의 반지름이 퍼짐이며, 원 밖에도 점이 있습니다. 3.44는 점 사이 거리의 평균으로, 퍼짐이 아닙니다.
#
# ## 끝까지 계산해 보기
#
# <!-- slide ratio: 넓을수록, 가까울수록 비율이 크다 -->
#
# 두 군집은 넓게 퍼질수록, 중심 사이의 거리 $M_{ij}$가 짧을수록 헷갈립니다. 이를 **비율** 하나에 담습니다. 퍼짐을 반지름으로 한 두 원이 겹치면 1을 넘습니다.
#
# $$R_{ij} = \frac{S_i + S_j}{M_{ij}} = \frac{\text{두 퍼짐의 합}}{\text{중심 사이의 거리}}$$
#
# <!-- show -->
#
# 직선 위의 세 군집으로 계산해 봅니다. A와 C의 비율은 (1 + 2) / 11, 약 0.27입니다.
#
# | 군집 | 점 | 중심 | 퍼짐 |
# |---|---|--:|--:|
# | A | 0, 2 | 1 | 1 |
# | B | 5, 7 | 6 | 1 |
# | C | 9, 11, 13, 15 | 12 | 2 |
#
# <!-- slide worst: 군집마다 가장 큰 비율만 남긴다 -->
#
# <!-- again ratio -->
#
# **예측해 보세요.** B는 어느 쪽과의 비율이 더 클까요? 둘 다 계산해 보세요.
#
# - (a) 더 가까운 A
# - (b) 더 넓은 C
#
# <!-- answer b -->
#
# <!-- show -->
#
# A와는 (1 + 1) / 5 = 0.4, C와는 (1 + 2) / 6 = 0.5입니다.
#
# <!-- slide whole: 지수는 가장 큰 비율들의 평균이다 -->
#
# <!-- show -->
#
# 군집마다 **가장 큰 비율 하나만** 남기며, 그 상대가 **가장 불리한 이웃**입니다. 가장 가까운 군집이 아닐 수도 있습니다.

# %% [markdown] tags=["en"]
# The distances to the centroid (4, 3) are 3, 3, 1 and 1, so the spread is 2. It is the circle's radius, and some points lie outside. The mean distance between points, 3.44, is not the spread.
#
# ## One whole calculation
#
# <!-- slide ratio: Wider or closer, the ratio grows -->
#
# Two clusters are harder to tell apart the wider they are, and the shorter the distance $M_{ij}$ between their centroids. One **ratio** holds both ideas. It passes 1 when circles with those spreads as radii overlap.
#
# $$R_{ij} = \frac{S_i + S_j}{M_{ij}} = \frac{\text{sum of the two spreads}}{\text{distance between the centroids}}$$
#
# <!-- show -->
#
# Take three clusters on a line. A and C have the ratio (1 + 2) / 11, about 0.27.
#
# | Cluster | Points | Centroid | Spread |
# |---|---|--:|--:|
# | A | 0, 2 | 1 | 1 |
# | B | 5, 7 | 6 | 1 |
# | C | 9, 11, 13, 15 | 12 | 2 |
#
# <!-- slide worst: Each cluster keeps only its largest ratio -->
#
# <!-- again ratio -->
#
# **Predict.** With which does B have the larger ratio? Work out both.
#
# - (a) A, which is nearer
# - (b) C, which is wider
#
# <!-- answer b -->
#
# <!-- show -->
#
# With A it is (1 + 1) / 5 = 0.4, and with C (1 + 2) / 6 = 0.5.
#
# <!-- slide whole: The index is the mean of the worst ratios -->
#
# <!-- show -->
#
# Each cluster keeps **only its largest ratio**, and the cluster that causes it is its **worst neighbour**. That need not be the nearest.


# %%
def ratio_table(S, M):
    table = pd.DataFrame(np.nan, index=list(S), columns=list(S))
    for (i, j), distance in M.items():
        table.loc[i, j] = table.loc[j, i] = (S[i] + S[j]) / distance
    table[t("최대 비율", "worst ratio")] = table.max(axis=1)
    table[t("가장 불리한 이웃", "worst neighbour")] = table[list(S)].round(9).idxmax(axis=1)
    return table


first = ratio_table({"A": 1, "B": 1, "C": 2}, {("A", "B"): 5, ("A", "C"): 11, ("B", "C"): 6})
lesson.show(first)

# %% tags=["scaffold"]
assert list(first[t("최대 비율", "worst ratio")]) == [0.4, 0.5, 0.5]
assert np.isclose(cv.davies_bouldin([0, 2, 5, 7, 9, 11, 13, 15], list("AABBCCCC")).score, 1.4 / 3)

# %% [markdown] tags=["ko"]
# 이렇게 남긴 값을 군집 수로 평균하면 지수입니다. 하한은 0이고 상한은 없습니다.
#
# $$DB = \frac{0.4 + 0.5 + 0.5}{3} \approx 0.47$$
#
# ## 메모에서 빠진 것
#
# <!-- slide note: 동료의 계산은 옳을까? -->
#
# 어느 쇼핑몰의 문의는 배송, 결제, 계정으로 나뉩니다. 담당자의 메모에는 세 퍼짐과 거리 두 개가 같은 단위로 적혀 있습니다.

# %% [markdown] tags=["en"]
# The mean of these, one for each cluster, is the index. Its floor is 0, and it has no ceiling.
#
# $$DB = \frac{0.4 + 0.5 + 0.5}{3} \approx 0.47$$
#
# ## What a note leaves out
#
# <!-- slide note: Is your colleague's calculation right? -->
#
# A shop's inquiries are about shipping, payment or account. An analyst's note gives three spreads and two distances, in common units.

# %%
names = [t("배송", "shipping"), t("결제", "payment"), t("계정", "account")]
shipping, payment, account = names
S = dict(zip(names, spreads, strict=True))
M = {(shipping, payment): 4, (shipping, account): 2}
known = {other: (S[shipping] + S[other]) / M[shipping, other] for other in (payment, account)}

# %% tags=["scaffold", "notebook"]
lesson.show(
    pictures.pairs(spreads, names),
    alt=t(
        "퍼짐을 반지름으로 한 원들. 왼쪽은 4만큼 떨어진 배송과 결제, 오른쪽은 2만큼 떨어진 배송과 계정입니다.",
        "Circles with the spreads as radii: shipping and payment 4 apart, and shipping and account 2 apart.",
    ),
)

# %% tags=["scaffold"]
note = {
    t("퍼짐", "spread"): [f"{width:g}" for width in spreads],
    t("배송과의 거리", "distance from shipping"): ["–", M[shipping, payment], M[shipping, account]],
}
lesson.show(pd.DataFrame(note, index=names).T)
for other, ratio in known.items():
    lesson.say(
        t("배송과 {other}: ({a} + {b}) / {m} = {r}", "Shipping and {other}: ({a} + {b}) / {m} = {r}"),
        other=other,
        a=f"{S[shipping]:g}",
        b=f"{S[other]:g}",
        m=M[shipping, other],
        r=ratio,
    )

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 동료가 이 두 비율의 평균을 지수라고 보고하려 합니다. 옳은 방법일까요?
#
# - (a) 옳다
# - (b) 둘 중 큰 값이 곧 지수다
# - (c) 비율이 하나 더 필요하다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# **Predict.** A colleague reports the mean of these two ratios as the index. Is the method right?
#
# - (a) Yes
# - (b) No: the larger is the index
# - (c) No: a ratio is missing
#
# <!-- answer c -->

# %% tags=["scaffold"]
largest = max(known.values())
lesson.say(
    t(
        "둘 다 배송의 비율이므로 큰 값 {worst}만 남깁니다(상대: {neighbours}). 둘의 평균 {average:은/는} 쓰지 않습니다. 결제와 계정의 비율도 살펴야 하는데, 표에는 그 둘 사이의 거리가 없습니다.",
        "Both belong to shipping, which keeps {worst} (with {neighbours}). Their mean, {average}, has no part in the index. We must also look at the ratio of payment and account, and the table lacks their distance.",
    ),
    worst=largest,
    average=mean(known.values()),
    neighbours=[other for other, ratio in known.items() if np.isclose(ratio, largest)],
)

# %% [markdown] tags=["ko"]
# <!-- slide missing: 결제와 계정 사이의 거리 d가 빠졌다 -->
#
# <!-- show -->
#
# 결제와 계정의 비율을 구하려면 **그 둘 사이의 거리** $d$가 필요합니다. 결제는 배송에서 4만큼 떨어져 있고, 계정은 배송에서 2만큼 떨어진 어디에나 있을 수 있으므로 $d$는 2와 6 사이입니다.

# %% [markdown] tags=["en"]
# <!-- slide missing: The distance d from payment to account is missing -->
#
# <!-- show -->
#
# The ratio of payment and account needs **the distance between those two**, $d$. Payment is 4 from shipping, and account can be anywhere at 2 from shipping, so $d$ lies between 2 and 6.

# %% tags=["scaffold"]
lesson.show(
    pictures.possibilities(names),
    alt=t(
        "배송을 중심으로 한 반지름 2의 반원. 그 위에서 계정은 결제로부터 2, 4, 6만큼 떨어질 수 있습니다.",
        "A half circle of radius 2 round shipping. On it, account is shown at 2, 4 and 6 from payment.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide chosen: d를 우리가 골라 계산을 마친다 -->
#
# 계산을 이어 가려고 값을 하나 정합니다. 메모에 있는 값이 아니라 **우리가 고른 값**입니다. <span class="notebook">맨 위의 `payment_account_distance`가 그 값입니다. 비율이 같으면 먼저 나온 군집을 적습니다.</span>

# %% [markdown] tags=["en"]
# <!-- slide chosen: We choose a d ourselves, and finish -->
#
# To go on we pick a value. It is **our choice**, and does not come from the note. <span class="notebook">It is `payment_account_distance` at the top. In a tie, the table names the first cluster.</span>

# %%
d = payment_account_distance
M[payment, account] = d
table = ratio_table(S, M)
worst = table[t("최대 비율", "worst ratio")]
score = mean(worst)
lesson.show(table)

# %% tags=["scaffold"]
lesson.say(
    t(
        "d = {d}일 때 가장 큰 비율은 {worst}이고, 그 평균인 데이비스-볼딘 지수는 {score}입니다.",
        "With d = {d}, the worst ratios are {worst}. Their mean, the Davies-Bouldin index, is {score}.",
    ),
    d=f"{d:g}",
    worst=list(worst),
    score=score,
)
remarks.on_the_colleague(mean(known.values()), score, lesson)
remarks.on_the_distance(spreads, lesson)

# %% tags=["scaffold", "notebook"]
lesson.show(
    pictures.overview(spreads, d, names),
    gallery="worst_ratios",
    alt=t(
        "원으로 그린 세 군집과, 군집별 최대 비율의 막대. 점선은 그 평균인 지수입니다.",
        "The three clusters as circles, beside a bar for each worst ratio. A dashed line marks their mean, the index.",
    ),
)

# %% [markdown] tags=["ko", "notebook"]
# `cv.davies_bouldin_from_summary`는 퍼짐과, 중심 사이 거리의 표를 받습니다. 출력된 풀이를 위의 표와 맞춰 보세요.

# %% [markdown] tags=["en", "notebook"]
# `cv.davies_bouldin_from_summary` takes the spreads and a table of distances between centroids. Match its working against our table.

# %% tags=["notebook"]
result = cv.davies_bouldin_from_summary(spreads, [[0, 4, 2], [4, 0, d], [2, d, 0]], names)
cv.explain(result)

# %% [markdown] tags=["ko", "notebook"]
# 실제 분석은 점과 라벨에서 출발합니다. 연습한 네 점을 늘리고 옮겨 이 요약값을 가진 열두 점을 만들고, `sklearn.metrics`의 `davies_bouldin_score`로 확인합니다.

# %% [markdown] tags=["en", "notebook"]
# A real analysis starts from points and labels. So we stretch and move our four practice points into twelve that have these summaries, and confirm with `davies_bouldin_score` from `sklearn.metrics`.

# %%
shape = (members - centroid) / spread


def make_points(centres, widths):
    groups = [centres[i] + widths[i] * shape for i in range(len(widths))]
    return np.vstack(groups), np.repeat(range(len(groups)), [len(group) for group in groups])


# %%
X, labels = make_points(pictures.centroids(d), spreads)
ours = cv.davies_bouldin(X, labels).score
theirs = davies_bouldin_score(X, labels)

# %% tags=["scaffold", "notebook"]
assert np.allclose(result.worst_ratio, worst)
assert np.allclose([result.score, ours, theirs], score)
assert np.allclose(cv.davies_bouldin(X, labels).spreads, spreads)
lesson.say(
    t(
        "손 계산: {hand}, clusterval: {ours}, scikit-learn: {theirs}.",
        "By hand: {hand}. From clusterval: {ours}. From scikit-learn: {theirs}.",
    ),
    hand=score,
    ours=ours,
    theirs=theirs,
)

# %% [markdown] tags=["ko"]
# ## 지수가 달라진 원인 찾기
#
# <!-- slide causes_question: 어느 변화가 지수를 가장 많이 올릴까? -->
#
# <!-- show -->
#
# 문의 200건씩인 두 군집의 퍼짐이 1이고 거리가 6이면 지수는 0.33입니다.
#
# **예측해 보세요.** 다음 가운데 지수를 가장 많이 올리는 변화는?
#
# - (a) 한 군집의 퍼짐이 3이 된다
# - (b) 거리가 3으로 줄어든다
# - (c) 퍼짐 1.5인 **4건**짜리 군집이 바깥쪽으로 3만큼 떨어져 생긴다
# - (d) 셋 다 같다
#
# <!-- answer d -->
#
# <!-- slide causes: 아주 작은 군집도 비중이 같다 -->
#
# <!-- show -->
#
# 200건씩인 두 군집에서 퍼짐이 1에서 3이 되든, 거리가 6에서 3이 되든, 4건짜리 군집이 생기든 지수는 0.33에서 0.67이 됩니다.

# %% [markdown] tags=["en"]
# ## Tracing a change in the index
#
# <!-- slide causes_question: Which change raises the index most? -->
#
# <!-- show -->
#
# Two clusters of 200 inquiries have spread 1 and lie 6 apart, so the index is 0.33.
#
# **Predict.** Which change raises it most?
#
# - (a) One spread grows to 3
# - (b) The distance shrinks to 3
# - (c) A cluster of just **4**, with spread 1.5, appears 3 beyond one of them
# - (d) All the same
#
# <!-- answer d -->
#
# <!-- slide causes: A tiny cluster counts in full -->
#
# <!-- show -->
#
# Start from two clusters of 200. A spread of 3 in place of 1, a distance of 3 in place of 6, or a new cluster of just 4: each takes the index from 0.33 to 0.67.

# %%
cases = {
    t("처음", "Before"): invented.discs([0, 6], [1, 1], [200, 200]),
    t("넓어진 군집", "Wider"): invented.discs([0, 6], [1, 3], [200, 200]),
    t("가까워진 중심", "Closer"): invented.discs([0, 3], [1, 1], [200, 200]),
    t("새로 생긴 작은 군집", "New small cluster"): invented.discs([0, 6, -3], [1, 1, 1.5], [200, 200, 4]),
}
results = {name: cv.davies_bouldin(*case) for name, case in cases.items()}

# %% tags=["scaffold"]
grown = invented.discs([0, 6, -3], [1, 1, 1.5], [200, 200, 200])
assert np.allclose([db.score for db in results.values()], [1 / 3, 2 / 3, 2 / 3, 2 / 3])
assert np.isclose(cv.davies_bouldin(*grown).score, 2 / 3)
lesson.show(
    pictures.changes(cases),
    gallery="three_causes",
    alt=t(
        "처음의 두 군집은 지수가 0.33이고, 넓어진 군집, 가까워진 중심, 새 작은 군집의 세 경우는 모두 0.67입니다.",
        "Two clusters with an index of 0.33, and three changes that each give 0.67: wider, closer, and a new small cluster.",
    ),
)

# %% [markdown] tags=["ko"]
# 지수가 달라지면 **퍼짐, 거리, 새 군집**을 차례로 확인하세요. 지수는 군집에 대한 평균이어서 **4건짜리 군집도 200건짜리와 비중이 같습니다**.
#
# ## 합격선은 없다
#
# <!-- slide no_pass_mark: 1보다 작으면 합격일까? -->
#
# **예측해 보세요.** 어느 자료의 지수가 더 낮을까요?
#
# - (a) 같은 간격의 1, 2, 3, 4, 5, 6을 반으로 자른 것
# - (b) 한 열에서 완전히 갈라진 두 무리에 노이즈 49열을 더한 것
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# When the index changes, look for **a spread, a distance or a new cluster**. The mean is over clusters, so **a cluster of 4 counts as much as one of 200**.
#
# ## There is no pass mark
#
# <!-- slide no_pass_mark: Does anything below 1 pass? -->
#
# **Predict.** Which has the lower index?
#
# - (a) The evenly spaced 1, 2, 3, 4, 5, 6, cut in half
# - (b) Two groups that stand quite apart in one column, with 49 more columns of noise
#
# <!-- answer a -->

# %%
halves = [1, 1, 1, 2, 2, 2]
group = np.repeat([0, 1], 100)
wide = np.random.default_rng(0).normal(size=(200, 50))
wide[:, 0] += 9 * group

# %% tags=["scaffold"]
assert wide[group == 0, 0].max() < wide[group == 1, 0].min()

# %%
no_groups = cv.davies_bouldin([1, 2, 3, 4, 5, 6], halves).score
real_groups = cv.davies_bouldin(wide, group).score

# %% tags=["scaffold"]
assert no_groups < 0.5 and real_groups > 1.3
lesson.say(
    t(
        "무리가 없는 자료: {none}. 두 무리가 실제로 있는 자료: {real}.",
        "With no groups: {none}. With two real groups: {real}.",
    ),
    none=no_groups,
    real=real_groups,
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 노이즈 열이 퍼짐만 키우기 때문입니다. 서로 다른 자료의 지수는 비교할 수 없습니다. 같은 자료 안에서는 후보의 순서를 매길 수 있지만, 역시 합격선은 없습니다.
#
# ## 정리
#
# <!-- slide summary: 두 점수는 무엇이 다른가 -->
#
# 퍼짐에서 비율을, 비율에서 군집마다 가장 큰 값을, 거기서 평균을 구합니다. 실루엣 계수와는 눈금이 달라 크기를 견줄 수 없습니다.
#
# | | 실루엣 계수 | 데이비스-볼딘 지수 |
# |---|---|---|
# | 평가 단위 | 점 | 군집 |
# | 쓰는 거리 | 점과 점 | 점과 중심, 중심과 중심 |
# | 좋은 방향 | 높을수록 | 낮을수록 |
# | 범위 | -1부터 1까지 | 0 이상 |
#
# ## 더 알아보기: 퍼짐과 거리를 바꾸면
#
# <!-- slide halved: 퍼짐과 거리를 직접 바꾸어 보기 -->
#
# 쇼핑몰의 세 군집과 요약값이 같은 열두 점입니다.

# %% [markdown] tags=["en"]
# <!-- show -->
#
# Columns of noise swell the spreads, and hardly the distance. Indices from different data sets do not compare. Within one, they put candidates in order, but there is still no pass mark.
#
# ## Summary
#
# <!-- slide summary: How the two scores differ -->
#
# Go from spreads to ratios, keep each cluster's largest, and take the mean. The result is not on the silhouette's scale, so their sizes do not compare.
#
# | | Silhouette | Davies-Bouldin |
# |---|---|---|
# | Scores each | point | cluster |
# | Distances | between points | to and between centroids |
# | Better is | higher | lower |
# | Range | -1 to 1 | 0 upwards |
#
# ## Optional: changing the spreads and the distance
#
# <!-- slide halved: Change the spreads and the distance yourself -->
#
# These twelve points have the summaries of the shop's three clusters.

# %% tags=["scaffold"]
lesson.playground(X, labels, views=["davies_bouldin"], names=names)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 세 퍼짐을 모두 절반으로 줄이면 지수는?
#
# - (a) 그대로다
# - (b) 절반이 된다
# - (c) 4분의 1이 된다
#
# <!-- answer b -->
#
# 모든 비율이 절반이 되기 때문입니다. 반면 $d$는 결제와 계정의 비율이 어느 한쪽의 가장 큰 비율일 때에만 지수를 움직입니다. 배송의 원을 아주 크게 늘려 보세요. 두 군집 모두 배송을 가리키고, $d$는 계산에서 빠집니다.

# %% [markdown] tags=["en"]
# **Predict.** If all three spreads are halved, what does the index do?
#
# - (a) It stays
# - (b) It is halved
# - (c) It is quartered
#
# <!-- answer b -->
#
# Every ratio is halved. But $d$ matters only while the ratio of payment and account is the worst for one of them. Make shipping's circle very wide: both then point at shipping, and $d$ drops out.


# %%
def index_for(widths, distance):
    return cv.davies_bouldin_from_summary(widths, [[0, 4, 2], [4, 0, distance], [2, distance, 0]]).score


# %% tags=["scaffold"]
assert np.isclose(index_for(np.array(spreads) / 2, d), score / 2)
assert index_for([0, 0, 0], d) == 0
assert index_for([4, 0.5, 0.5], 2) == index_for([4, 0.5, 0.5], 6)

# %% [markdown] tags=["ko"]
# ### 퍼짐이 1, 1, 2일 때의 공식
#
# <!-- slide formula: 퍼짐이 1, 1, 2이면 지수는 1 + 1/d -->
#
# 퍼짐을 1, 1, 2로 두고 $d$만 문자로 남겨 봅시다. 결제와 계정의 비율 $3/d$는 0.5와 1.5 사이이므로 행마다 가장 큰 값이 정해집니다.
#
# | 군집 | 두 비율 | 최대 비율 |
# |---|---|---|
# | 배송 | $0.5$, $1.5$ | $1.5$ |
# | 결제 | $0.5$, $3/d$ | $3/d$ |
# | 계정 | $1.5$, $3/d$ | $1.5$ |
#
# $$DB = \frac{1.5 + 3/d + 1.5}{3} = 1 + \frac{1}{d}$$
#
# <!-- slide range: 메모가 알려 주는 것은 범위뿐이다 -->
#
# **예측해 보세요.** 동료가 구한 평균 $(0.5 + 1.5)/2 = 1$이 지수 $1 + 1/d$와 우연히 같아지는 $d$는?
#
# - (a) 2
# - (b) 6
# - (c) 없다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ### A formula for spreads 1, 1 and 2
#
# <!-- slide formula: With spreads 1, 1 and 2, the index is 1 + 1/d -->
#
# Fix the spreads at 1, 1 and 2, and leave $d$ as a letter. Payment and account have the ratio $3/d$, between 0.5 and 1.5, which settles the largest value in every row.
#
# | Cluster | Its two ratios | Worst ratio |
# |---|---|---|
# | shipping | $0.5$, $1.5$ | $1.5$ |
# | payment | $0.5$, $3/d$ | $3/d$ |
# | account | $1.5$, $3/d$ | $1.5$ |
#
# $$DB = \frac{1.5 + 3/d + 1.5}{3} = 1 + \frac{1}{d}$$
#
# <!-- slide range: The note gives only a range -->
#
# **Predict.** The colleague's mean is $(0.5 + 1.5)/2 = 1$. Which $d$ makes $1 + 1/d$ equal to that, by luck?
#
# - (a) 2
# - (b) 6
# - (c) None
#
# <!-- answer c -->

# %%
distances = [2, 3, 4, 5, 6]
scores = [index_for([1, 1, 2], distance) for distance in distances]

# %% tags=["scaffold"]
assert np.allclose(scores, [1 + 1 / distance for distance in distances])
assert np.allclose([min(scores), max(scores)], [7 / 6, 3 / 2])
lesson.show(
    pictures.by_distance(distances, scores),
    gallery="missing_distance",
    alt=t(
        "d가 2에서 6으로 커질 때 지수는 1.50에서 1.17로 내려가지만, 동료의 값 1에는 닿지 않습니다.",
        "As d goes from 2 to 6 the index falls from 1.50 to 1.17, and never reaches the colleague's 1.",
    ),
)

# %% [markdown] tags=["ko"]
# 지수는 $d = 6$일 때 $7/6$, $d = 2$일 때 $3/2$이고 언제나 1보다 큽니다. 메모만 가지고 답한다면 수 하나가 아니라 이 범위를 말해야 합니다.
#
# ## 더 알아보기: 두 점수가 엇갈릴 때
#
# <!-- slide directions: 같은 개선에 한 점수는 오르고 한 점수는 내린다 -->
#
# <!-- show -->
#
# 2강의 여섯 점 {1, 2, 3}과 {8, 9, 12}는 실루엣 계수가 0.74, 데이비스-볼딘 지수가 0.29입니다. 오른쪽 군집을 멀리 옮기면 하나는 1을 향해 오르고 하나는 0을 향해 내려갑니다.

# %% [markdown] tags=["en"]
# The index runs from $7/6$ at $d = 6$ to $3/2$ at $d = 2$, always above 1. From the note alone, the honest answer is that range, not one number.
#
# ## Optional: when the two scores disagree
#
# <!-- slide directions: For the same improvement, one rises and one falls -->
#
# <!-- show -->
#
# The six points of lesson 2, {1, 2, 3} and {8, 9, 12}, have a silhouette of 0.74 and an index of 0.29. As the right-hand cluster moves away, one rises towards 1 and the other falls towards 0.

# %%
six = [1, 2, 3, 8, 9, 12]
far = [1, 2, 3, 28, 29, 32]

# %% tags=["scaffold"]
assert cv.silhouette(far, halves).score > cv.silhouette(six, halves).score
assert cv.davies_bouldin(far, halves).score < cv.davies_bouldin(six, halves).score
lesson.show(
    pictures.directions(six[:3], six[3:]),
    alt=t(
        "두 군집이 멀어질수록 실루엣 계수는 1을 향해 오르고 데이비스-볼딘 지수는 0을 향해 내려갑니다.",
        "As the clusters move apart, the silhouette rises towards 1 and Davies-Bouldin falls towards 0.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide pairs: 짝 활동: 실험실에서 도전해 보기 -->
#
# 둘이서 해 보세요. 한 사람은 어떻게 할지 먼저 말하고, 다른 사람이 해 봅니다. 성공하면 퍼짐과 거리로 이유를 설명합니다.
#
# <!-- show -->
#
# 차례에서 실험실을 열고 ‘도전 과제’에서 고르세요.
#
# <!-- show -->
#
# 1. **떼어 놓기.** 색은 그대로 두고 지수를 1보다 낮추세요. 방법을 두 가지 찾으세요.
# 2. **멀리 있는 맞수.** 가장 불리한 이웃이 가장 가까운 군집이 아니게 만드세요.
# 3. **엇갈리는 두 점수.** 한 점수는 좋아지고 다른 점수는 나빠지게 만드세요.
#
# <!-- slide pairs_shown: 찾은 방법을 보여 주세요 -->

# %% [markdown] tags=["en"]
# <!-- slide pairs: In pairs: three challenges in the playground -->
#
# Try these in pairs. One says what to do, and the other does it. When you succeed, explain why with spreads and distances.
#
# <!-- show -->
#
# Open the playground from the contents, and pick each under Challenges.
#
# <!-- show -->
#
# 1. **Pull apart.** Bring the index below 1 without recolouring. Find two ways.
# 2. **A distant rival.** Give a cluster a worst neighbour that is not its nearest.
# 3. **Start a quarrel.** Make one score better and the other worse.
#
# <!-- slide pairs_shown: Show us how you did it -->

# %% tags=["scaffold"]
lesson.playground(
    "below_one", views=["davies_bouldin", "silhouette"], challenges=["below_one", "far_neighbour", "disagree"]
)

# %% [markdown] tags=["ko"]
# <!-- slide lone: 혼자인 점을 두고 두 점수가 엇갈린다 -->
#
# **예측해 보세요.** {1, 2, 3}, {8, 9, 12}에서 12를 혼자 두면 실루엣 계수는 0.74에서 0.63으로 나빠집니다. 데이비스-볼딘 지수는?
#
# - (a) 역시 나빠진다
# - (b) 좋아진다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide lone: A lone point divides the two scores -->
#
# **Predict.** In {1, 2, 3} and {8, 9, 12}, setting 12 alone lowers the silhouette from 0.74 to 0.63. And the Davies-Bouldin index?
#
# - (a) It gets worse too
# - (b) It gets better
#
# <!-- answer b -->

# %%
before = cv.davies_bouldin(six, halves).score
after = cv.davies_bouldin(six, [1, 1, 1, 2, 2, 3]).score

# %% tags=["scaffold"]
assert after < before
lesson.say(
    t("{before}에서 {after:으로/로} 내려갑니다.", "It falls from {before} to {after}."), before=before, after=after
)

# %% [markdown] tags=["ko"]
# 혼자인 점은 퍼짐이 0이어서 완벽한 군집처럼 보이기 때문입니다. 두 지수가 엇갈릴 때 어떻게 할지는 5강에서, 혼자인 점은 8강에서 더 다룹니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 직선 위에 세 군집 {0, 1, 5}, {7, 9}, {10, 16}이 있습니다. 데이비스-볼딘 지수를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# A lone point has spread 0, and looks like a perfect cluster. Lesson 5 shows what to do when indices disagree, and lesson 8 returns to lone points.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# Three clusters lie on a line: {0, 1, 5}, {7, 9} and {10, 16}. Find the Davies-Bouldin index, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 중심은 2, 8, 13이고 퍼짐은 $(2 + 1 + 3)/3 = 2$, 1, 3입니다. 비율은 $R_{12} = 3/6$, $R_{13} = 5/11$, $R_{23} = 4/5$입니다. 군집마다 가장 큰 값은 0.5, 0.8, 0.8이므로 지수는 $2.1/3 = 0.70$입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The centroids are 2, 8 and 13, and the spreads $(2 + 1 + 3)/3 = 2$, 1 and 3. The ratios are $R_{12} = 3/6$, $R_{13} = 5/11$ and $R_{23} = 4/5$. The clusters' worst ratios are 0.5, 0.8 and 0.8, so the index is $2.1/3 = 0.70$.

# %% tags=["solution"]
assert np.isclose(cv.davies_bouldin([0, 1, 5, 7, 9, 10, 16], [1, 1, 1, 2, 2, 3, 3]).score, 0.7)
lesson.check(1, 0.70)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 직선 위의 군집들을 받아 지수를 돌려주는 함수를 라이브러리 없이 완성하세요. 예를 들어 문제 1은 `index_of([[0, 1, 5], [7, 9], [10, 16]])`입니다. 군집은 둘 이상 몇 개든 올 수 있고, 중심은 모두 다릅니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Without the library, finish this function, which takes clusters on a line and returns their index. Exercise 1, for instance, is `index_of([[0, 1, 5], [7, 9], [10, 16]])`. There may be two clusters or more, and no two share a centroid.


# %% tags=["exercise"]
def index_of(clusters):
    return None


lesson.check(2, index_of)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 표를 만든 순서 그대로입니다. 중심, 퍼짐, 군집마다 가장 큰 비율, 그리고 평균을 구합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Follow the order of the table: centroids, spreads, each cluster's largest ratio, and the mean.


# %% tags=["solution"]
def solved_index_of(clusters):
    each = range(len(clusters))
    centres = [mean(cluster) for cluster in clusters]
    widths = [mean(abs(x - centres[i]) for x in clusters[i]) for i in each]
    return mean(max((widths[i] + widths[j]) / abs(centres[i] - centres[j]) for j in each if j != i) for i in each)


lesson.check(2, solved_index_of)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 같은 문의를 같은 변수로 두 번 군집화했습니다. 데이비스-볼딘 지수는 결과 A가 0.80, 결과 B가 1.30입니다. 이것만으로 말할 수 있는 것은 무엇인가요?
#
# - (a) B의 값이 더 높으므로 B의 군집이 더 촘촘하고 서로 더 잘 떨어져 있다.
# - (b) A는 1보다 작으므로 합격이고, B는 1보다 크므로 쓸 수 없다.
# - (c) A에서는 문의의 80%가 올바른 군집에 들어갔다.
# - (d) 이 지수로는 A가 낫지만, 군집의 크기와 내용도 보아야 한다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# The same inquiries are clustered twice, on the same features. Result A has a Davies-Bouldin index of 0.80, and result B of 1.30. What can you say from that alone?
#
# - (a) B has the higher value, so its clusters are tighter and stand farther apart.
# - (b) A is below 1 and passes, while B is above 1 and cannot be used.
# - (c) In A, 80% of the inquiries are in the right cluster.
# - (d) This index favours A, but sizes and contents still need a look.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (d)입니다. 자료가 같으므로 두 값을 비교할 수 있고, 낮은 쪽이 좋습니다. 그러나 1은 합격선이 아니고 0.80은 정확도가 아닙니다. A가 혼자인 점을 떼어 내어 낮은 값을 얻었을 수도 있으므로 군집의 크기부터 확인합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (d). The data is the same, so the values compare, and the lower is better. But 1 is no pass mark, and 0.80 is no accuracy. A may owe its low value to lone points, so check the clusters' sizes first.

# %% tags=["solution"]
lesson.check(3, "d")
