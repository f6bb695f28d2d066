# %% [markdown] tags=["ko"]
# # 10. 보고서 쓰기
#
# 초고에 “최적의 군집 수는 2였다”라고 썼더니 심사 의견이 돌아왔습니다. “무엇과 비교해서 그렇습니까? 제가 다시 해도 같은 결과가 나옵니까?” **무엇을 적어야 독자가 내 결론을 확인할 수 있을까요?**
#
# <span class="notebook">내 파일을 노트북 옆에 두고 `data = "survey.xlsx"`처럼 적으면 그 자료로 배울 수 있습니다. 수업 없이 보고서만 만들려면 [내 파일로 보고서 만들기](your_file.ipynb)를 쓰세요.</span>

# %% [markdown] tags=["en"]
# # 10. Write the report
#
# Your draft says, "The optimal number of clusters was 2." The reviewer writes back: "Compared with what? And would I get the same?" **What must you write so that a reader can check your conclusion?**
#
# <span class="notebook">To learn on your own file, put it beside the notebook and write `data = "survey.xlsx"`. For a report without the lesson, use [A report on your own file](your_file.ipynb).</span>

# %% tags=["parameters"]
data = None  # 내 파일. None이면 아래의 예제를 씁니다 || your own file; None uses the example below
example = "penguins"
columns = None  # 군집분석에 쓸 열: "나이,소득" || cluster on exactly these: "age,income"
codebook = None  # 열의 역할과 결측 코드를 적은 파일 || a file with the columns' roles and missing codes
k = None  # 검토할 군집 수: "2-8" || the numbers of clusters to try: "2-8"
labels = None  # 이미 나눈 군집이 담긴 열의 이름 || or the name of a column that already holds your clusters
scale = None  # 그 군집을 표준화한 값으로 만들었다면 "standard" || "standard", if you made those clusters from z-scores

# %%
import numpy as np
from scipy.stats import f_oneway
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(10, t("ko", "en"), globals())
pictures = lesson.load("pictures")
invented = lesson.load("invented")
reading = lesson.load("reading")

# %% [markdown] tags=["ko"]
# ## 호출 한 번, 문단 하나
#
# <!-- slide one_call: 자료와 라벨을 주면 문단이 나온다 -->
#
# 2강의 집 여섯 채입니다. <span class="notebook">`cv.judge`</span><span class="page">라이브러리</span>에 자료와 라벨을 주면 논문에 넣을 문단을 써 줍니다.

# %% [markdown] tags=["en"]
# ## One call, one paragraph
#
# <!-- slide one_call: Data and labels go in, and a paragraph comes out -->
#
# Here are the six houses of lesson 2. Give <span class="notebook">`cv.judge`</span><span class="page">the library</span> data and labels, and it writes a paragraph for your paper.

# %% tags=["shown"]
houses = cv.judge([1, 2, 3, 8, 9, 12], [1, 1, 1, 2, 2, 2])

# %% tags=["scaffold"]
lesson.quote(houses.paragraph)

# %% [markdown] tags=["ko"]
# 어떤 방법으로 나누었는지는 알려 주지 않았으므로 문단에도 없습니다. 프로그램이 모르는 것은 여러분이 채워야 합니다. 기준선(3강)은 사례가 10개 이상일 때부터 구합니다.
#
# <!-- slide checklist: 보고서에 꼭 적을 것 -->
#
# | 적을 것 | 빠지면 생기는 일 |
# |---|---|
# | 사용한 행과 변수 | 무엇의 점수인지 모릅니다 |
# | 알고리즘 | 같은 군집을 다시 얻지 못합니다 |
# | 척도 변환과 거리 척도 | 같은 라벨에서 다른 점수가 나옵니다 |
# | k의 범위와 **모든** k의 평균 실루엣 계수 | 근소한 1위가 뚜렷해 보입니다 |
# | 기준선 | 노이즈도 받는 점수가 좋아 보입니다 |
# | 군집별 평균 또는 실루엣 도표 | 약한 군집이 가려집니다 |
#
# ## 파일에서 문단까지
#
# 점수보다 먼저 **무엇을 분석했는지** 읽으세요. 고객 번호나 무응답 코드 999가 변수에 섞여도 점수는 멀쩡하게 나옵니다.

# %% [markdown] tags=["en"]
# We did not say how the clusters were made, so neither does the paragraph. What the program cannot know is yours to add. A baseline (lesson 3) needs at least 10 cases.
#
# <!-- slide checklist: What every report states -->
#
# | State | Without it |
# |---|---|
# | the rows and variables | nobody knows what was scored |
# | the algorithm | nobody can find the clusters again |
# | the scaling and the metric | the same labels give another score |
# | the range of k, and the mean silhouette for **every** k | a narrow win looks clear |
# | the baseline | a score that noise gets looks good |
# | cluster means, or the silhouette plot | a weak cluster stays hidden |
#
# ## From a file to a paragraph
#
# Before any score, read **what was analysed**. If a customer number, or a 999 for "no answer", slips in, the scores still look respectable.

# %%
with lesson.plain_errors():
    table = reading.read(data, example, columns, codebook, labels)
    if labels:
        judged = cv.judge(table, labels, scale=scale)  # 이미 나눈 군집 || your own clusters
    else:
        judged = cv.judge(cv.sweep(table, k=k, scale=scale))  # k마다 새로 나눕니다 || cluster at each k

# %% tags=["scaffold"]
lesson.describe(data or example, table)

# %% [markdown] tags=["ko"]
# <!-- slide paragraph: 한 일을 먼저, 나온 값을 그다음에 -->
#
# 아래 문단에서 앞의 여섯 항목을 찾아보세요. 문단에 없는 것은 이어지는 표와 그림에 있는지 확인하세요. <span class="notebook">셀에 `judged`라고만 적고 실행하면 한꺼번에 나옵니다.</span>

# %% [markdown] tags=["en"]
# <!-- slide paragraph: First what was done, then what came out -->
#
# Look for the six items in this paragraph, and in the table and figure after it. <span class="notebook">A cell that holds just `judged` shows them all.</span>

# %% tags=["scaffold"]
lesson.quote(judged.paragraph)

# %% [markdown] tags=["ko"]
# <!-- slide every_k: 모든 후보의 점수를 표로 싣는다 -->
#
# <!-- show -->
#
# 기준선은 군집이 없는 모의 자료의 점수입니다.

# %% [markdown] tags=["en"]
# <!-- slide every_k: A table gives the score of every candidate -->
#
# <!-- show -->
#
# The baseline is the score of simulated data without clusters.

# %% tags=["scaffold"]
if judged.table()["first"].notna().any():
    lesson.say(
        t(
            "1위 비율은 무작위로 뽑은 절반의 사례에서 그 후보가 이긴 비율이며, 확률이 아닙니다.",
            '"First" is the share of random halves in which a candidate wins, and is no probability.',
        )
    )
lesson.show(pictures.judged_table(judged))

# %% [markdown] tags=["ko"]
# <!-- slide inside: 그림은 군집의 속을 보여 준다 -->

# %% [markdown] tags=["en"]
# <!-- slide inside: The figure shows the inside of the clusters -->

# %% tags=["scaffold"]
lesson.show(
    pictures.overview(judged),
    gallery="judged",
    alt=t(
        "문단이 설명하는 군집의 실루엣 도표와, 사례를 군집별로 그린 산점도",
        "The silhouette plot of the clusters that the paragraph describes, beside a scatter plot of the cases",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- end -->
#
# **유의점**은 작성자에게 하는 말입니다. 그대로 붙이지는 말되, 불리한 내용은 논문의 한계에 밝히세요. <span class="notebook">`judged.save("result.docx")`는 문단과 표, 그림, 참고문헌을 저장합니다.</span>

# %% [markdown] tags=["en"]
# <!-- end -->
#
# The **notes** speak to you, the author. Do not paste them, but own up to the unwelcome ones among your limitations. <span class="notebook">`judged.save("result.docx")` saves the paragraph, table, figure and references.</span>

# %% tags=["scaffold"]
for note in judged.notes:
    lesson.quote(note)
if not judged.notes:
    lesson.say(t("이 분석에는 유의점이 없습니다.", "This analysis has no notes."))

# %% [markdown] tags=["ko"]
# ## 짧은 사례 셋
#
# ### 사례 1. 여러 k에서 돌린 k-평균
#
# <!-- slide weak: 사례 1: 어느 쪽 점수가 더 높을까? -->
#
# **예측해 보세요.** 세 품종의 와인 178개(변수 13개)와, 정사각형에 고르게 흩뿌린 점 150개를 k-평균으로 나눕니다. 평균 실루엣 계수가 더 높은 쪽은?
#
# - (a) 와인
# - (b) 흩뿌린 점
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# ## Three short cases
#
# ### Case 1: k-means over a range
#
# <!-- slide weak: Case 1: which scores higher? -->
#
# **Predict.** We run k-means on 178 wines of three cultivars, with 13 variables, and on 150 points scattered evenly over a square. Which has the higher mean silhouette?
#
# - (a) The wines
# - (b) The scattered points
#
# <!-- answer b -->

# %%
features = cv.example("wine").features
X = (features - features.mean()) / features.std()
models = [KMeans(n, n_init=10, random_state=0).fit(X) for n in range(2, 6)]
wine = cv.judge(X, models)  # 직접 적합한 모형도 됩니다 || your own models will do

square = np.random.default_rng(0).random((150, 2))
scattered = cv.judge(cv.sweep(square, k="2-5"))

# %% tags=["scaffold"]
of_wine, of_scatter = wine.table(), scattered.table()
assert of_scatter["silhouette"].min() > of_wine["silhouette"].max()
assert cv.band(of_wine["silhouette"].max()) == "weak" and wine.study.suggested == "k=3"
assert all(of_wine["silhouette"] > of_wine["baseline"]) and all(of_scatter["silhouette"] < of_scatter["baseline"])
both = {t("와인: 세 품종", "Wines: three cultivars"): wine, t("흩뿌린 점: 무리 없음", "Scatter: no groups"): scattered}
lesson.show(
    pictures.with_baselines(both),
    gallery="true_but_misleading",
    alt=t(
        "k에 따른 점수와 기준선. 와인은 점수가 더 낮지만 기준선보다 높고, 흩뿌린 점은 기준선에 못 미칩니다.",
        "Scores and baselines against k. The wines score lower but stay above their baseline, while the scatter falls just short of its own.",
    ),
)

# %% [markdown] tags=["ko"]
# 흩뿌린 점이 이기지만, 기준선을 앞서는 것은 와인뿐입니다. 서로 다른 자료의 점수는 비교할 수 없습니다. 와인은 “k = 3에서 가장 높았고, 약한 구조이나 기준선보다는 높았다”고 씁니다. 점수가 오를 때까지 변수를 바꿔 보고 마지막 시도만 적어서는 안 됩니다.
#
# ### 사례 2. 계층적 방법으로 나눈 고객
#
# <!-- slide tree: 사례 2: 나무를 어디서 자를까? -->
#
# **가상의** 고객 200명의 마지막 주문 후 경과 일수, 주문 횟수, 금액을 Ward 연결법으로 묶습니다. 계층적 방법에서는 **연결법과 나무를 자른 곳**을 적고 덴드로그램을 싣습니다.

# %% [markdown] tags=["en"]
# The scatter wins, but only the wines beat their baseline. Scores of different data do not compare. Of the wines, write: "highest at k = 3; weak, but above the baseline". Never try variables until the score rises, and then report only the last attempt.
#
# ### Case 2: a hierarchical customer segmentation
#
# <!-- slide tree: Case 2: where do we cut the tree? -->
#
# We apply Ward's method to 200 **simulated** customers: days since their last order, orders, and amount. Report **the linkage and where the tree was cut**, and show the dendrogram.

# %%
customers = invented.make_customers()
segments = cv.sweep(customers, k="2-6", algorithm="ward", scale="log")

# %% tags=["scaffold"]
lesson.show(
    pictures.tree(segments, 4),
    alt=t(
        "고객 200명의 덴드로그램을 점선에서 네 군집으로 자른 그림",
        "The dendrogram of 200 customers, cut by a dashed line into four clusters",
    ),
)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 점선은 가상의 고객을 네 군집으로 자릅니다. 셋으로 줄이면 어느 둘이 합쳐질까요?
#
# - (a) 군집 1과 2
# - (b) 군집 2와 3
# - (c) 군집 3과 4
#
# <!-- answer c -->
#
# <!-- slide medians: 1위가 아닌 후보를 고를 때는 이유를 적는다 -->
#
# <!-- show -->
#
# 실루엣 계수는 군집 3과 4를 합친 k = 3에서 가장 높습니다. 그러나 중앙값을 보면, 둘 다 큰돈을 쓰는데 군집 4는 몇 달째 주문이 없습니다.

# %% [markdown] tags=["en"]
# **Predict.** The dashed line cuts simulated customers into four clusters. Which two merge if we go down to three?
#
# - (a) Clusters 1 and 2
# - (b) Clusters 2 and 3
# - (c) Clusters 3 and 4
#
# <!-- answer c -->
#
# <!-- slide medians: If you pass over the winner, say why -->
#
# <!-- show -->
#
# The silhouette is highest at k = 3, which merges clusters 3 and 4. But see their medians: both spend a lot, and cluster 4 has not ordered for months.

# %%
medians = customers.groupby(segments[4].labels).median().rename_axis(t("군집", "cluster"))

# %% tags=["scaffold"]
assert segments.suggested == "k=3" and len(set(segments[3].labels[segments[4].labels >= 3])) == 1
assert medians.loc[4, "days"] > 3 * medians.loc[3, "days"] and medians.loc[[3, 4], "amount"].min() > 100
lesson.show(medians.set_axis([t("경과 일수", "days"), t("주문 횟수", "orders"), t("금액", "amount")], axis=1))

# %% [markdown] tags=["ko"]
# <span class="notebook">`cv.judge(segments, choose=4)`의 </span>문단은 분석자가 k = 4를 골랐다고 적어 줍니다. **이유**는 여러분이 씁니다.
#
# <!-- show -->
#
# > 최근 주문이 없는 고액 고객을 따로 관리하기 위하여 k = 4를 선택하였다.
#
# ### 사례 3. 단일세포 자료를 닮은 자료
#
# <!-- slide spaces: 사례 3: 어느 공간에서 구한 점수인가? -->
#
# 세포 180개에서 유전자 200개의 발현량을 센 **가상 자료**입니다. 세포마다 총량을 맞추고 로그를 취한 뒤, 주성분 10개에서 셋으로 나눕니다.
#
# <!-- show -->
#
# 유전자는 표의 열이고, 로그는 아주 큰 값을 줄이며, **주성분**은 많은 열을 요약한 몇 개의 새 열입니다.
#
# **예측해 보세요.** 가상 세포의 같은 라벨을 주성분 2개, 주성분 10개, 유전자 200개에서 각각 채점합니다. 점수는?
#
# - (a) 같다
# - (b) 조금 다르다
# - (c) 강한 구조부터 구조 없음까지
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The paragraph<span class="notebook"> of `cv.judge(segments, choose=4)`</span> says that the analyst chose k = 4. The **reason** is yours to write:
#
# <!-- show -->
#
# > We chose k = 4, to keep apart the high spenders with no recent order.
#
# ### Case 3: data like that from single cells
#
# <!-- slide spaces: Case 3: in which space was the score computed? -->
#
# These are **simulated** counts of 200 genes in 180 cells. We equalise the cells' totals, take logarithms, and make three clusters on 10 principal components.
#
# <!-- show -->
#
# A gene is just a column, logarithms shrink huge counts, and **components** are a few new columns that sum up the many.
#
# **Predict.** We score the same labels of simulated cells on 2 components, on 10, and on all 200 genes. The scores are…
#
# - (a) the same
# - (b) close
# - (c) from strong structure to none
#
# <!-- answer c -->

# %%
counts, types = invented.make_cells()
expression = np.log1p(1000 * counts / counts.sum(axis=1, keepdims=True))
components = PCA(10, svd_solver="full").fit_transform(expression)
cells = cv.sweep(components, k=3, scale="none")[3].labels
spaces = {
    t("주성분 2개", "2 components"): components[:, :2],
    t("주성분 10개", "10 components"): components,
    t("유전자 200개", "200 genes"): expression,
}
by_space = {name: cv.silhouette(space, cells).score for name, space in spaces.items()}

# %% tags=["scaffold"]
assert adjusted_rand_score(types, cells) > 0.9
assert cv.band(max(by_space.values())) == "strong" and cv.band(min(by_space.values())) == "none"
lesson.show(
    pictures.cells(components, cells, by_space),
    gallery="three_spaces",
    alt=t(
        "가상 세포 세 군집의 산점도와 세 공간의 점수. 주성분 2개에서 가장 높고 유전자 200개에서 가장 낮습니다.",
        "Three clusters of simulated cells, and their score in three spaces: highest on 2 components, and lowest on 200 genes.",
    ),
)

# %% [markdown] tags=["ko"]
# 점수는 보기 좋은 2차원 그림이 아니라 **군집을 만든 공간**에서 구하고, 그 공간을 밝힙니다. <span class="notebook">`cv.judge`</span><span class="page">라이브러리</span>에 넘기기 전에 한 전처리는 문단에 직접 덧붙이세요.
#
# ## 어디까지 주장할 수 있는가
#
# <!-- slide circular: 무리가 없어도 유의할 수 있을까? -->
#
# **예측해 보세요.** 고르게 흩뿌린 점을 세 군집으로 나누고, 군집 간 가로 좌표의 차이를 분산분석으로 검정합니다. 결과는?
#
# - (a) 유의하다
# - (b) 무리가 없으니 유의하지 않다
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Score in **the space that you clustered**, not in a flattering picture, and name it. Whatever you did before calling <span class="notebook">`cv.judge`</span><span class="page">the library</span>, add to the paragraph yourself.
#
# ## What a sentence may claim
#
# <!-- slide circular: Can it be significant with no groups? -->
#
# **Predict.** We cut evenly scattered points into three clusters, and run an analysis of variance on their horizontal position. The difference is…
#
# - (a) significant
# - (b) not significant, as there are no groups
#
# <!-- answer a -->

# %%
thirds = scattered.study[3].labels
p = f_oneway(*[square[thirds == cluster, 0] for cluster in (1, 2, 3)]).pvalue

# %% tags=["scaffold"]
assert p < 0.001

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# p < 0.001입니다. 좌표가 다르도록 나눈 군집이기 때문입니다. **군집을 만든 변수는 검정하지 않습니다.** 군집을 만드는 데 쓰지 않은 **결과변수**만 검정합니다.
#
# <!-- slide claims: 쓸 수 있는 말과 쓸 수 없는 말 -->
#
# | 가진 근거 | 쓸 수 있는 말 | 쓸 수 없는 말 |
# |---|---|---|
# | k별 점수 | 후보 중 가장 높았다 | 최적의 군집 수이다 |
# | 실루엣 계수 0.60 | 관례상 합리적인 구조이다 | 60%가 올바르게 분류되었다 |
# | 데이비스-볼딘 지수 | 다른 후보보다 낮았다 | 합격 기준을 충족하였다 |
# | 기준선을 앞섬 | 군집 없는 자료보다 높았다 | 분리된 집단이 있다 |
# | 1위 비율 90% | 절반 표본의 90%에서 1위였다 | 옳을 확률이 90%이다 |
# | 골짜기(3강)를 찾지 못함 | 분리 여부는 알 수 없다 | 집단이 없다 |
# | 결과변수의 차이 | 해지율이 달랐다 | 자연스러운 집단이다 |
#
# ## 학위논문의 한 장(章)을 쓸 때
#
# 학위논문이라면 같은 분석에서 논문의 한 장(章)에 해당하는 보고서를 만들 수 있습니다. 방법과 결과, 군집 프로파일, 결과변수 비교가 들어갑니다. <span class="notebook">이 강의는 파일을 쓰지 않습니다. 저장하려면 `report.save()`를 실행하세요.</span>

# %% [markdown] tags=["en"]
# <!-- show -->
#
# It is: p < 0.001, because the clusters were made to differ in position. **Do not test a variable that formed the clusters.** Test only **outcomes**, which had no part in them.
#
# <!-- slide claims: What you may write, and what you may not -->
#
# | Your evidence | You may write | You may not write |
# |---|---|---|
# | a score for each k | highest among the candidates | the optimal number |
# | a silhouette of 0.60 | reasonable, by convention | 60% classified correctly |
# | Davies-Bouldin | lower than other candidates | meets the standard |
# | a lead over the baseline | above data without clusters | there are separate groups |
# | first: 90% | led in 90% of half-samples | 90% likely to be right |
# | no valley found (lesson 3) | separation is an open question | there are no groups |
# | an outcome differs | more customers left | the groups are natural |
#
# ## When you need the whole chapter
#
# For a thesis, the same analysis gives a chapter: methods, results, cluster profiles and outcomes. <span class="notebook">Nothing is written until you run `report.save()`.</span>

# %%
report = judged.report()

# %% [markdown] tags=["ko"]
# <!-- slide record: 보고서 폴더에는 기록도 남는다 -->
#
# <!-- show -->
#
# **기록**은 반년 뒤 “k = 4는 어땠나요?”라는 질문에 답합니다. 후보마다 **행, 전처리, k, 라벨, 점수**를 남깁니다.
#
# | 파일 | 내용 |
# |---|---|
# | `record.json` | 설정과 모든 후보의 점수 |
# | `members.csv` | 행마다 모든 후보의 라벨 |
# | `notes.md` | 작성자를 위한 유의점과, 미발표 절차인 골짜기 검사 |
#
# 행별 실루엣 계수를 평균하면 보고한 점수를 검산할 수 있습니다. 사람에 관한 자료라면 `members.csv`를 누가 보아도 되는지 먼저 확인하세요.

# %% [markdown] tags=["en"]
# <!-- slide record: The chapter's folder also keeps a record -->
#
# <!-- show -->
#
# Six months on, the **record** answers "What did k = 4 look like?" It keeps every candidate's **rows, preprocessing, k, labels and scores**.
#
# | File | Holds |
# |---|---|
# | `record.json` | the settings, and every candidate's scores |
# | `members.csv` | each row's label under every candidate |
# | `notes.md` | cautions for the author, and our unpublished valley test |
#
# The mean of the rows' silhouettes audits the reported score. If the rows are people, check who may see `members.csv`.

# %%
audited = report.members["silhouette"].mean()

# %% tags=["scaffold"]
reported = judged.study[report.record["chosen"]].silhouette.score
assert abs(audited - reported) < 0.00001
lesson.say(
    t(
        "행에서 다시 구한 값은 {audited}, 보고한 값은 {reported}입니다.",
        "The rows give {audited}, and the report says {reported}.",
    ),
    audited=audited,
    reported=reported,
)

# %% [markdown] tags=["ko"]
# ## 정리
#
# <!-- slide summary: 보고서 쓰기 한눈에 보기 -->
#
# <!-- show -->
#
# - 행과 변수, 알고리즘, 척도 변환, 거리 척도, k의 범위를 적습니다.
# - **모든** k의 점수와 기준선을 적고, 실루엣 도표를 곁들입니다.
# - 직접 내린 선택과 미리 한 전처리를 밝히고, 기록을 남깁니다.
# - 근거가 뒷받침하는 데까지만 씁니다. 군집의 의미는 여러분이 써야 합니다(9강).
#
# <!-- end -->
#
# 예제 자료: Palmer Penguins(Horst, Hill, Gorman), 붓꽃(Anderson, Fisher), 와인과 유방암(UCI 저장소). 나머지는 가상 자료입니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 동료의 원고에 아래 표만 있고 전체 점수가 빠져 있습니다. 250행 가운데 50행은 노이즈로 제외했다고 합니다. 보고할 평균 실루엣 계수를 소수 둘째 자리까지 구하세요.
#
# | 군집 | 크기 | 군집별 평균 실루엣 계수 |
# |---|---|---|
# | 1 | 120 | 0.62 |
# | 2 | 60 | 0.45 |
# | 3 | 20 | 0.10 |

# %% [markdown] tags=["en"]
# ## Summary
#
# <!-- slide summary: The report in short -->
#
# <!-- show -->
#
# - Name the rows and variables, the algorithm, the scaling, the metric and the range of k.
# - Give the score for **every** k, the baseline, and the silhouette plot.
# - Say what you chose, and what you did beforehand. Keep a record.
# - Claim no more than the evidence reaches. What the clusters mean is for you to write (lesson 9).
#
# <!-- end -->
#
# Example data: Palmer Penguins (Horst, Hill and Gorman); iris (Anderson and Fisher); wine and breast cancer (UCI repository). The rest is invented.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# A colleague's draft has this table but no overall score. Of 250 rows, 50 were left out as noise. Find the mean silhouette to report, to two decimals.
#
# | Cluster | Size | Mean silhouette |
# |---|---|---|
# | 1 | 120 | 0.62 |
# | 2 | 60 | 0.45 |
# | 3 | 20 | 0.10 |

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 전체 점수는 행에 대한 평균이므로 크기로 가중합니다. 합은 $120 \times 0.62 + 60 \times 0.45 + 20 \times 0.10 = 103.4$이고, 점수가 있는 200행으로 나누면 약 0.52입니다. 이 값이 전체의 80%만 평가한 것이라는 점과 군집 3이 약하다는 점도 함께 적어야 합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The score is a mean over rows, so we weight by size. The sum is $120 \times 0.62 + 60 \times 0.45 + 20 \times 0.10 = 103.4$, and dividing by the 200 rows that were scored gives about 0.52. The report should add that this covers only 80% of the rows, and that cluster 3 is weak.

# %% tags=["solution"]
lesson.check(1, (120 * 0.62 + 60 * 0.45 + 20 * 0.10) / 200)

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 1위와 함께 언급해야 할 후보를 찾는 함수를 완성하세요. `scores`는 k와 평균 실루엣 계수를 짝지은 딕셔너리입니다. 최고 점수와의 차이가 `margin` 이하인 k를 1위까지 포함해 작은 것부터 목록으로 돌려줍니다. 예를 들어 `contenders({2: 0.30, 3: 0.44, 4: 0.45}, 0.02)`의 결과는 `[3, 4]`입니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which finds the candidates that deserve a mention beside the winner. `scores` is a dictionary from k to the mean silhouette. Return a list, smallest first, of every k whose score is within `margin` of the highest, the winner included. For instance, `contenders({2: 0.30, 3: 0.44, 4: 0.45}, 0.02)` is `[3, 4]`.


# %% tags=["exercise"]
def contenders(scores, margin):
    return None


lesson.check(2, contenders)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 최고 점수를 찾고, 그 점수와의 차이가 작은 k만 남기면 됩니다. 목록에 k가 둘 이상이면 점수만으로는 고를 수 없으므로 안정성과 목적을 근거로 삼습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Find the highest score, and keep each k that is not far behind. If the list holds more than one k, the score cannot decide, and stability and purpose must.


# %% tags=["solution"]
def solved_contenders(scores, margin):
    highest = max(scores.values())
    return sorted(k for k in scores if highest - scores[k] <= margin)


lesson.check(2, solved_contenders)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 이번에는 여러분이 심사자입니다. 아래는 연습용으로 지어낸 문단을 한 문장씩 나눈 것이고, 원고에 다른 표나 그림은 없습니다. 잘못이 있는 문장을 **모두** 고르고, 어떻게 고칠지도 적어 보세요.
#
# - (a) 결측값이 없는 회원 400명의 나이, 방문 횟수, 이용 금액을 표준화하고, 유클리드 거리로 k = 2부터 5까지 k-평균(초기값 50회, 시드 0)을 적용하였다.
# - (b) 평균 실루엣 계수가 0.54인 k = 3이 최적의 군집 수로 확인되었다.
# - (c) 즉 회원의 절반 이상이 올바른 군집에 배정되었다.
# - (d) 0.54는 Kaufman과 Rousseeuw(1990)의 관례적 기준으로 합리적인 군집 구조에 해당한다.
# - (e) 데이비스-볼딘 지수도 0.82로 1보다 작아 군집의 타당성이 입증되었다.
# - (f) 군집의 크기는 210명, 150명, 40명이고 군집별 평균 실루엣 계수는 0.60, 0.55, 0.19로, 가장 작은 군집은 잘 구분되지 않았다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# Now you are the reviewer. This paragraph, invented for the exercise, is set out a sentence to a line, and the paper has no other table or figure. Find **every** sentence with a fault, and note how you would mend it.
#
# - (a) The age, visits and spending of 400 members, none missing, were standardised and clustered by k-means (50 starts, seed 0) with Euclidean distance, for k = 2 to 5.
# - (b) With a mean silhouette of 0.54, k = 3 was confirmed as the optimal number of clusters.
# - (c) In other words, over half of the members were assigned to the right cluster.
# - (d) By the conventional bands of Kaufman and Rousseeuw (1990), 0.54 indicates reasonable structure.
# - (e) The Davies-Bouldin index of 0.82 was below 1, which establishes that the clusters are valid.
# - (f) The clusters had 210, 150 and 40 members and mean silhouettes of 0.60, 0.55 and 0.19, so the smallest was poorly separated.

# %% tags=["exercise"]
faulty = None  # 따옴표 안에 기호를 적으세요. 예: "a, f" || letters in quotes, such as "a, f"
lesson.check(3, faulty)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (b), (c), (e)입니다.
#
# - (b)는 네 후보만 보고 ‘최적’이라고 했고, 다른 k의 점수도 밝히지 않았습니다. “후보 중 k = 3에서 0.54로 가장 높았다(k = 2: …, k = 4: …, k = 5: …)”로 고칩니다.
# - (c)는 실루엣 계수를 정확도로 읽었습니다. 정답 라벨이 없으니 누가 올바르게 배정되었는지는 알 수 없습니다. 문장을 지웁니다.
# - (e)는 없는 합격선을 만들어 냈습니다. 데이비스-볼딘 지수는 낮을수록 좋다는 방향을 밝히고 다른 후보의 값과 나란히 적습니다.
#
# 빠진 것도 있습니다. 어떤 소프트웨어를 썼는지, 기준선은 얼마인지 물어야 합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b), (c) and (e).
#
# - (b) says "optimal" after four candidates, and hides the other three scores. Write: "Among the candidates, the mean silhouette was highest at k = 3, at 0.54 (k = 2: …, k = 4: …, k = 5: …)."
# - (c) reads the silhouette as an accuracy. Without true labels, nobody knows who was assigned rightly. Delete it.
# - (e) invents a pass mark. Say that lower is better, and set the value beside those of the other candidates.
#
# Some things are missing, too. Ask which software was used, and what the baseline was.

# %% tags=["solution"]
lesson.check(3, "b, c, e")

# %% [markdown] tags=["ko"]
# ### 4. 고쳐 온 원고
#
# 회원을 나이, 방문 횟수, 이용 금액으로 세 군집으로 나눈 원고에 다음 문장이 추가되었습니다. 역시 지어낸 것입니다. 잘못이 있는 문장을 **모두** 고르세요.
#
# - (a) 평균 실루엣 계수는 기준선보다 높았으나, 군집 사이에 사례가 드문 구간(골짜기)은 확인되지 않았다.
# - (b) 따라서 회원 중에 서로 분리된 집단은 존재하지 않는다.
# - (c) 이용 금액은 군집 간에 유의한 차이가 있어(p < 0.001) 군집의 타당성을 뒷받침하였다.
# - (d) 군집분석에 쓰지 않은 이듬해의 해지율은 군집에 따라 달랐다(p = 0.003).

# %% [markdown] tags=["en"]
# ### 4. The revised draft
#
# A draft divides members into three clusters by age, visits and spending. Its revision, also invented, adds these sentences. Find **every** one with a fault.
#
# - (a) The mean silhouette exceeded its baseline, but no valley, or thin region, was found between the clusters.
# - (b) There are therefore no separate groups among the members.
# - (c) Spending differed significantly between the clusters (p < 0.001), which supports their validity.
# - (d) The share who left the next year, which was not clustered on, differed between the clusters (p = 0.003).

# %% tags=["exercise"]
faulty = None  # 따옴표 안에 기호를 적으세요 || letters in quotes
lesson.check(4, faulty)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (b)와 (c)입니다. (b)는 찾지 못한 것을 없다고 했습니다. 집단이 겹쳐 있거나 자료가 적어도 골짜기는 보이지 않으므로 “판단을 유보한다”로 고칩니다. (c)는 군집을 만든 변수를 검정했습니다. p값을 지우고 군집별 평균만 적습니다. (d)는 그대로 두어도 됩니다. 다만 이 구분이 쓸모 있다는 근거일 뿐, 회원이 세 유형으로 나뉜다는 근거는 아닙니다. 골짜기 없이 이어진 자료를 잘라도 해지율은 다를 수 있습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b) and (c). Sentence (b) turns "not found" into "absent". Groups that overlap, or too few rows, also show no valley, so say that the question is open. Sentence (c) tests a variable that formed the clusters: drop the p, and give the means. Sentence (d) may stand. It shows that the clusters are useful, and not that they are three types of member: cuts through a continuum can differ in who leaves, too.

# %% tags=["solution"]
lesson.check(4, "b, c")
