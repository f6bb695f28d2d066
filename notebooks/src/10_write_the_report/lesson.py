# %% [markdown] tags=["ko"]
# # 10. 보고서 쓰기
#
# 논문 초고에 “군집분석 결과 최적의 군집 수는 2였다”라고 썼더니 심사 의견이 돌아왔습니다. “무엇과 비교해서 그렇습니까? 제가 다시 해도 같은 결과가 나옵니까?” **무엇을 적어야 읽는 사람이 내 결론을 직접 확인할 수 있을까요?**
#
# 먼저 점 여섯 개로 보고서 한 문단을 손수 써 봅니다. 이어서 실제 파일 하나를 문단과 표, 그림으로 만들고, 짧은 사례 셋을 거쳐 보고서에서 어디까지 주장할 수 있는지 따져 봅니다.
#
# <span class="notebook">기본 설정에서는 </span>남극 펭귄의 측정값(Palmer Penguins; Horst, Hill, Gorman)을 분석합니다. <span class="notebook">파일을 노트북 옆에 두고 `data = "survey.xlsx"`처럼 적으면 그 자료로 배울 수 있습니다. 수업 없이 보고서만 만들어 저장하려면 [내 파일로 보고서 만들기](your_file.ipynb)를 쓰세요.</span>

# %% [markdown] tags=["en"]
# # 10. Write the report
#
# Your draft says, "Cluster analysis showed that the optimal number of clusters was 2." The reviewer writes back: "Compared with what? And would I get the same if I tried?" **What must you write so that a reader can check your conclusion?**
#
# We first write one paragraph by hand, about six points. Then we turn a real file into paragraphs, tables and figures, go through three short cases, and ask how much a sentence may claim.
#
# The lesson analyses measurements of Antarctic penguins (Palmer Penguins: Horst, Hill and Gorman). <span class="notebook">To learn on your own data, put the file beside the notebook and write, say, `data = "survey.xlsx"`. To make and save a report without the lesson, use [A report on your own file](your_file.ipynb).</span>

# %% tags=["parameters"]
data = None  # 내 파일. None이면 아래의 예제를 씁니다 || your own file; None uses the example below
example = "penguins"
codebook = None  # 열의 역할과 결측 코드를 적은 파일 || a file with the columns' roles and missing codes
columns = None  # 군집분석에 쓸 열: "나이,소득" || cluster on exactly these: "age,income"
k = None  # 검토할 군집 수: "2-8" || the numbers of clusters to try: "2-8"

# %%
from statistics import mean

import numpy as np
import pandas as pd
from scipy.stats import f_oneway
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(10, t("ko", "en"), globals())
pictures = lesson.load("pictures")
invented = lesson.load("invented")
remarks = lesson.load("remarks")

# %% [markdown] tags=["ko"]
# ## 손으로 쓰는 한 문단
#
# <!-- slide candidates: 집 여섯 채, 후보 셋 -->
#
# 2강의 집 여섯 채를 다시 봅니다. 눈으로 보아 두 군집, 세 군집, 네 군집으로 나누었습니다. 이렇게 견주어 볼 군집 결과 하나하나를 **후보**라고 합니다.

# %% [markdown] tags=["en"]
# ## One paragraph by hand
#
# <!-- slide candidates: Six houses, three candidates -->
#
# Here are the six houses of lesson 2 again, divided by eye into two, three and four clusters. Each division that we consider is a **candidate**.

# %%
houses = [1, 2, 3, 8, 9, 12]
splits = {2: [1, 1, 1, 2, 2, 2], 3: [1, 1, 1, 2, 2, 3], 4: [1, 1, 2, 3, 3, 4]}

# %% tags=["scaffold"]
lesson.show(pictures.candidates(houses, splits))

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 평균 실루엣 계수가 가장 높은 후보는?
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4
#
# <!-- answer a -->
#
# <!-- end -->
#
# 문장보다 표를 먼저 만듭니다. 후보마다 한 행을 두고, 첫 열에는 군집의 크기를 적습니다. 점수가 높아도 한두 점짜리 군집이 섞여 있다면 독자가 알아야 하기 때문입니다.

# %% [markdown] tags=["en"]
# **Predict.** Which candidate has the highest mean silhouette?
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4
#
# <!-- answer a -->
#
# <!-- end -->
#
# The table comes before the sentences. Each candidate gets a row, and the first column holds its cluster sizes: however good the score, a reader needs to know if some clusters hold only a point or two.

# %%
table = pd.DataFrame(index=pd.Index(list(splits), name="k"))
table[t("크기", "sizes")] = [[split.count(c) for c in sorted(set(split))] for split in splits.values()]
lesson.show(table)

# %% [markdown] tags=["ko"]
# 다음 열은 점수입니다. 점마다 $s = (b - a) / \max(a, b)$를 구해 평균합니다. k = 4에서 위치 1의 점은 $a = 1$, $b = 2$이므로 $s = 1/2$입니다. 위치 2의 점은 $a = b = 1$이어서 0이고, 혼자인 점도 0입니다. <span class="notebook">아래 분수 가운데 하나를 골라 직접 확인해 보세요.</span>

# %% [markdown] tags=["en"]
# The score comes next: the mean of $s = (b - a) / \max(a, b)$ over the points. At k = 4, the point at 1 has $a = 1$ and $b = 2$, so $s = 1/2$. The point at 2 has $a = b = 1$ and gets 0, as do the lone points. <span class="notebook">Pick one of the other fractions and check it.</span>

# %%
by_hand = {
    2: mean([43 / 52, 20 / 23, 31 / 40, 7 / 12, 5 / 7, 13 / 20]),
    3: mean([4 / 5, 11 / 13, 8 / 11, 3 / 4, 2 / 3, 0]),
    4: mean([1 / 2, 0, 0, 3 / 4, 2 / 3, 0]),
}
table[t("평균 실루엣", "mean silhouette")] = list(by_hand.values())

# %% tags=["scaffold"]
assert all(np.isclose(by_hand[n], cv.silhouette(houses, splits[n]).score) for n in splits)
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide table: 문장보다 표가 먼저다 -->
#
# 마지막 열은 1위와의 차이입니다. 이 강의에서는 차이가 0.02 이내이면 사실상 동점으로 보고 두 후보를 함께 언급합니다. 0.02는 검정의 기준이 아니라 어림 기준입니다. 차이는 반올림하기 전의 값으로 구하므로 표에 보이는 두 수의 차와 끝자리가 다를 수 있습니다.

# %% [markdown] tags=["en"]
# <!-- slide table: The table comes before the sentences -->
#
# The last column is how far each score lies behind the highest. In this course 0.02 or less is a near tie, and both candidates deserve a mention. That figure is a rule of thumb, not a test. We subtract before rounding, so the last digit may differ from what the printed scores suggest.

# %%
best = max(by_hand, key=by_hand.get)
table[t("1위와의 차이", "behind the best")] = [by_hand[best] - score for score in by_hand.values()]
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide paragraph: 한 일을 먼저, 나온 값을 그다음에 -->
#
# 이제 표를 문장으로 옮깁니다. 한 일을 먼저 쓰고, 나온 값을 그다음에 씁니다. 본문의 수는 모두 표와 대조하고, 자료를 고칠 때마다 다시 대조합니다.

# %% [markdown] tags=["en"]
# <!-- slide paragraph: First what was done, then what came out -->
#
# Now turn the table into sentences: first what was done, then what came out. Check every number in the text against the table, and again whenever the data is corrected.

# %% tags=["scaffold"]
assert best == 2
lesson.say(
    t(
        "> 집 6채의 위치를 척도 변환 없이 눈으로 보아 2개부터 4개까지의 군집으로 나누고, 유클리드 거리로 평가하였다. "
        "평균 실루엣 계수는 후보 중 k = 2에서 {two:으로/로} 가장 높았다(k = 3: {three}, k = 4: {four}). 두 군집의 크기는 각각 3채였다.",
        "> The unscaled positions of 6 houses were divided by eye into 2 to 4 clusters, and scored with Euclidean distance. "
        "Among these candidates the mean silhouette was highest at k = 2, at {two} (k = 3: {three}, k = 4: {four}). Each cluster held 3 houses.",
    ),
    two=by_hand[2],
    three=by_hand[3],
    four=by_hand[4],
)

# %% [markdown] tags=["ko"]
# <!-- slide checklist: 보고서에 꼭 적을 것 -->
#
# 짧지만 심사자의 두 질문에 모두 답하는 문단입니다. 자료가 아무리 커져도 적을 것은 같습니다.
#
# | 적을 것 | 빠지면 생기는 일 |
# |---|---|
# | 사용한 행과 변수, 제외한 것 | 무엇의 점수인지 알 수 없습니다(8강). |
# | 알고리즘과 그 설정 | 같은 군집을 다시 얻을 수 없습니다. |
# | 척도 변환과 거리 척도 | 같은 라벨에서도 다른 점수가 나옵니다(6강). |
# | k의 범위와 **모든** k의 평균 실루엣 계수 | 1위가 뚜렷했는지 간신히 이겼는지 모릅니다(5강). |
# | 군집의 크기, 군집별 평균 또는 실루엣 도표 | 약한 군집이 전체 평균에 가려집니다(3강). |
#
# ## 파일에서 보고서까지
#
# <!-- slide what_was_analysed: 점수보다 먼저, 무엇을 분석했는가 -->
#
# clusterval의 보고서는 파일을 읽고, 후보를 만들어 점수를 매기고, 골짜기와 안정성을 확인하고, 군집분석에 쓰지 않은 변수로 군집을 비교합니다. <span class="notebook">`cv.analyse`는 `clusterval report` 명령이 부르는 바로 그 함수이고, 펭귄 자료로는 몇 초 걸립니다.</span>
#
# 점수를 보기 전에 **무엇을 분석했는지**부터 읽으세요. 고객 번호나 설문의 무응답 코드 999가 변수에 섞여 들어가도 점수는 멀쩡하게 나옵니다.
#
# **예측해 보세요.** 펭귄 자료에는 종, 섬, 부리 길이와 두께, 날개 길이, 몸무게, 성별, 조사 연도가 있습니다. 거리를 재는 데 쓸 열은?
#
# - (a) 여덟 열 모두
# - (b) 신체 측정값 넷
# - (c) 연도까지 수로 된 열 다섯
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide checklist: What every report states -->
#
# It is short, yet it answers both of the reviewer's questions. However large the data, the list of what to say stays the same.
#
# | State | Without it |
# |---|---|
# | the rows and variables used, and those left out | nobody knows what was scored (lesson 8) |
# | the algorithm and its settings | nobody can find the same clusters again |
# | the scaling and the metric | the same labels give another score (lesson 6) |
# | the range of k, and the mean silhouette for **every** k | a narrow win looks like a clear one (lesson 5) |
# | cluster sizes, with cluster means or the silhouette plot | the overall mean hides a weak cluster (lesson 3) |
#
# ## From a file to a report
#
# <!-- slide what_was_analysed: Before any score: what was analysed? -->
#
# For a report, clusterval reads the file, makes and scores the candidates, looks for a valley, checks stability, and compares the clusters on the variables that did not form them. <span class="notebook">`cv.analyse` is the very function that `clusterval report` calls. The penguins take a few seconds.</span>
#
# Before any score, read **what was analysed**. If a customer number, or a survey's 999 for "no answer", slips in among the variables, the scores will still look respectable.
#
# **Predict.** The penguin table holds species, island, bill length and depth, flipper length, body mass, sex and year. Which belong in a distance?
#
# - (a) All eight
# - (b) The four body measurements
# - (c) The five numbers, with the year
#
# <!-- answer b -->

# %%
with lesson.plain_errors():
    report = cv.analyse(data, example=example, codebook=codebook, columns=columns, k=k, tell=print)
study, record = report.study, report.record
chosen = study[record["chosen"]]

# %% [markdown] tags=["ko"]
# 열을 고르는 규칙은 추측일 뿐이고, 자료를 아는 사람은 여러분입니다. 내 파일을 분석할 때는 이 추측을 바꿀 수 있고, 보고서는 그 선택을 열마다 한 줄씩 **코드북**에 남깁니다. 설문 문항을 척도로 묶는 것도 코드북에서 하며, 그러면 Cronbach의 α가 함께 보고됩니다. <span class="notebook">고친 `codebook.csv`는 맨 위의 `codebook`에 적고, 열만 바꾸려면 `columns`에 적으세요.</span>
#
# ### 방법
#
# 방법 문단의 기준은 하나입니다. 같은 파일을 받은 사람이 이 문단만 읽고 분석을 되풀이할 수 있어야 합니다. 아래는 보고서가 쓴 방법입니다. 행과 변수, 알고리즘, 척도 변환, 거리 척도, k의 범위가 각각 어느 문장에 있는지 찾아보세요.

# %% [markdown] tags=["en"]
# The rules that pick the columns only guess, and you know the data. When you analyse your own file, you can change each guess, and the report keeps your choices as a **codebook**, with a line for each column. That is also where a survey's items are joined into scales, which the report then gives with Cronbach's α. <span class="notebook">Pass an edited `codebook.csv` as `codebook` at the top, or just set `columns`.</span>
#
# ### Methods
#
# A methods paragraph has one test to pass: someone with your file should be able to repeat the analysis from it alone. Here is what the report wrote. Find the rows and variables, the algorithm, the scaling, the metric and the range of k.


# %% tags=["scaffold"]
lesson.say(remarks.quoted(report.methods))

# %% [markdown] tags=["ko"]
# 지수의 출처나 소프트웨어 버전까지 적는 것은, 이름이 같은 지수라도 도구마다 공식이 다를 수 있기 때문입니다(8강).
#
# ### 결과
#
# <!-- slide every_k: 모든 k의 점수를 표로 싣는다 -->
#
# 손으로 만든 것과 같은 표가 먼저 옵니다. 실루엣 계수와 칼린스키-하라바츠 지수는 높을수록, 데이비스-볼딘 지수는 낮을수록 좋습니다. 배정 비율은 노이즈로 빠지지 않고 군집에 속한 행의 비율입니다.
#
# **예측해 보세요.** 펭귄은 세 종입니다. 실루엣 계수가 가장 높은 곳은?
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4 이상
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Sources and software versions are there because tools give one name to different formulas (lesson 8).
#
# ### Results
#
# <!-- slide every_k: A table gives the score of every k -->
#
# First comes a table like the one we made by hand. Higher is better for the silhouette and Calinski-Harabasz, and lower for Davies-Bouldin. Coverage is the share of rows that are in a cluster, and not left out as noise.
#
# **Predict.** The penguins belong to three species. The silhouette is highest at…
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4 or more
#
# <!-- answer a -->

# %% tags=["scaffold"]
lesson.show(pictures.score_table(study))

# %% [markdown] tags=["ko"]
# <span class="notebook">기본 설정의 </span>펭귄 자료에서는 k = 2가 가장 높습니다. 세 종 가운데 둘의 몸집이 비슷하기 때문입니다. 기대와 다른 결과도 나온 그대로 적습니다. 실루엣 계수는 군집 수가 적은 쪽에 유리하므로, k = 2가 선정되면 전체 보고서는 더 세분된 후보 가운데 가장 좋은 것도 함께 적습니다.
#
# <!-- slide trend: 그림은 추세를 보여 준다 -->
#
# 표는 정확한 값을, 그림은 추세를 보여 줍니다. 동그라미를 친 것이 보고서가 설명하는 후보입니다. 회색 띠는 군집이 없는 비교 자료가 받는 점수의 범위입니다(3강).

# %% [markdown] tags=["en"]
# The penguins<span class="notebook">, with the default settings,</span> score highest at k = 2, because two of the three species are alike in build. Report what came out, whatever you expected. The silhouette favours the coarsest cut, so when k = 2 wins, a full report also names the best finer candidate.
#
# <!-- slide trend: A figure shows the trend -->
#
# The table gives the values, and the figure their trend. A ring marks the candidate that the report describes. The grey band shows what data without clusters scores (lesson 3).

# %% tags=["scaffold"]
lesson.show(cv.plot.sweep(study, choose=chosen.name), gallery="every_k")

# %% [markdown] tags=["ko"]
# <!-- slide inside: 고른 후보의 속을 보여 준다 -->
#
# 후보를 골랐으면 군집별 결과를 보여 줄 차례입니다.
#
# **예측해 보세요.** 펭귄의 두 군집은 평균 실루엣 계수가 같을까요?
#
# - (a) 거의 같다
# - (b) 큰 군집이 더 낮다
# - (c) 작은 군집이 더 낮다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide inside: Show the inside of the chosen candidate -->
#
# Having picked a candidate, we show its inside.
#
# **Predict.** Are the penguins' two clusters equally good?
#
# - (a) Much the same
# - (b) The larger is weaker
# - (c) The smaller is weaker
#
# <!-- answer b -->

# %% tags=["scaffold"]
lesson.show(cv.plot.silhouette(chosen.silhouette, names=report.names))

# %% [markdown] tags=["ko"]
# <!-- slide results: 결과는 표와 그림을 말로 옮긴다 -->
#
# 결과는 이 표와 그림을 말로 옮긴 것입니다. 모든 k의 점수는 표에 있으므로 문장은 1위와 그 해석만 말합니다. 아래는 첫 문단입니다.

# %% [markdown] tags=["en"]
# <!-- slide results: The results put the table into words -->
#
# The results put this table and these figures into words. The table holds the score of every k, so the sentences give only the winner and how to read it. Here is their first paragraph.

# %% tags=["scaffold"]
lesson.say(remarks.quoted(report.results.split("\n\n")[0]))

# %% [markdown] tags=["ko"]
# ### 점수 밖의 두 근거
#
# <!-- slide outcomes: 군집을 만들지 않은 변수에서도 다른가? -->
#
# 첫째는 **골짜기**, 곧 군집 사이에 사례가 드문 구간입니다(3강). 분리된 집단이 있다고 쓸 수 있는 것은 골짜기를 찾았을 때뿐입니다. 골짜기가 한 변수에만 있으면 그 변수에 한해서만 집단이 나뉜다고 써야 합니다. 골짜기를 찾지 못해도 군집은 자료를 나누는 한 방법으로 쓸 수 있고, 집단이 없다고 밝혀진 것도 아닙니다.
#
# 둘째는 **결과변수**, 곧 군집을 만드는 데 쓰지 않은 변수입니다. 여기서도 군집이 서로 다르다면 그 구분이 쓸모 있다는 근거가 됩니다. 자연스러운 집단이라는 근거는 아닙니다. 골짜기 없이 이어진 자료를 잘라도 결과변수는 다르게 나오기 때문입니다. 키를 아무 데서나 둘로 잘라도 두 쪽의 몸무게는 다릅니다. 여러 변수를 검정하면 우연히 작은 p값이 나오기 쉬우므로 Holm의 방법으로 보정합니다.
#
# **예측해 보세요.** 펭귄의 군집은 종, 섬, 성별, 조사 연도 중 어느 것에서 다를까요?
#
# - (a) 종과 섬
# - (b) 종과 성별
# - (c) 넷 모두
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# ### Two kinds of evidence beyond the score
#
# <!-- slide outcomes: Do the clusters differ in what did not form them? -->
#
# The first is a **valley**, a region with few cases between the clusters (lesson 3). Only a valley lets you write that there are separate groups, and if the valley lies in one variable alone, claim them for that variable only. Where none is found, the clusters remain a usable way to divide the data, and nobody has shown that groups are absent.
#
# The second is the **outcomes**: variables that had no part in making the clusters. If the clusters differ in those too, the segments are useful. That does not make them natural groups, because cuts through a continuum differ in outcomes as well: divide people at any height, and the two sides differ in weight. Many tests make a small p likelier by chance, so Holm's method corrects for their number.
#
# **Predict.** In which of species, island, sex and year will the penguins' clusters differ?
#
# - (a) Species and island
# - (b) Species and sex
# - (c) All four
#
# <!-- answer a -->

# %% tags=["notebook"]
print(t("판정:", "Verdict:"), study.structure.verdict)

# %% tags=["scaffold"]
lesson.show(pictures.outcome_table(record["outcomes"]))
if study.structure.found:
    lesson.say(t("검정 결과 골짜기를 찾았습니다.", "The test for a valley found one."))
else:
    lesson.say(t("골짜기가 있다는 근거는 얻지 못했습니다.", "There is no evidence of a valley."))

# %% [markdown] tags=["ko"]
# <span class="notebook">기본 설정의 </span>펭귄 자료에서는 종과 섬이 군집에 따라 다릅니다. 그러나 둘 다 군집을 만든 측정값만으로 상당 부분 예측되므로, 보고서는 이 차이를 독립적인 근거로 보기 어렵다고 적고 요약에서도 뺍니다.
#
# ### 유의점과 요약
#
# 사실상의 동점, 너무 작거나 불안정한 군집은 해당할 때에만 유의점으로 나옵니다. 작성자에게 하는 말이므로 본문에 그대로 붙이지는 않지만, 불리하다고 덮어 두지 말고 그 내용을 논문의 한계 절에 밝히세요. 유의점이 없다는 것은 정해진 점검에 걸리지 않았다는 뜻일 뿐입니다.

# %% [markdown] tags=["en"]
# The penguins' clusters<span class="notebook">, with the default settings,</span> differ in species and island. But the measurements that made the clusters largely predict both, so the report calls this no independent evidence, and leaves it out of the summary.
#
# ### Cautions and summary
#
# A near tie, or a tiny or unstable cluster: each raises a caution only when it applies. They speak to the author and are not for pasting, but do not bury the unwelcome ones: what they say belongs among your limitations. Having none means only that these particular checks found nothing.

# %% tags=["scaffold"]
none = t("이 분석에는 유의점이 없습니다.", "This analysis has no cautions.")
lesson.say(remarks.quoted("\n\n".join(report.cautions)) if report.cautions else none)

# %% [markdown] tags=["ko"]
# <!-- slide abstract: 요약은 본문보다 강하게 말하지 않는다 -->
#
# 요약은 맨 앞에 놓이지만 맨 나중에 씁니다. 요약만 읽는 사람도 있으므로 본문보다 강하게 말해서는 안 됩니다.

# %% [markdown] tags=["en"]
# <!-- slide abstract: The summary claims no more than the results -->
#
# The summary goes first but is written last. Some people will read nothing else, so it must not claim more than the results do.

# %% tags=["scaffold"]
lesson.say(remarks.quoted(report.summary))

# %% [markdown] tags=["ko"]
# ### 기록
#
# 보고서는 사람이 읽는 글이고, **기록**은 반년 뒤에 “k = 4로 하면 어땠나요?”라는 질문을 받았을 때 꺼내 보는 자료입니다. 고르지 않은 후보까지 포함해 후보마다 **사용한 행, 전처리, k, 라벨, 점수**를 남깁니다. <span class="notebook">`report.record`에는 설정과 반올림하지 않은 점수가 들어 있습니다.</span>

# %% [markdown] tags=["en"]
# ### The record
#
# The report is for reading. The **record** is for the day, six months on, when someone asks, "And what did k = 4 look like?" It keeps **the rows, preprocessing, k, labels and scores** of every candidate, the rejected ones included. <span class="notebook">`report.record` holds the settings and the unrounded scores.</span>

# %% tags=["notebook"]
print(t("행:", "Rows:"), record["rows"])
print(t("설정:", "Settings:"), {name: value for name, value in record["settings"].items() if value is not None})
print(t("후보마다:", "For each candidate:"), ", ".join(record["candidates"][0]))

# %% tags=["scaffold"]
assert [entry["name"] for entry in record["candidates"]] == list(study.table().index)

# %% [markdown] tags=["ko"]
# <!-- slide members: 기록: 행마다 모든 후보의 라벨을 남긴다 -->
#
# 라벨은 읽은 행마다 한 줄씩, 속한 군집(cluster)과 실루엣 계수(silhouette), 이웃 군집(neighbor), 그리고 모든 후보에서의 라벨을 적어 둡니다. 분석에서 빠진 행도 그 이유(note)와 함께 남습니다. 아래는 처음 다섯 행의 일부 열입니다. <span class="notebook">전체는 `report.members`에 있습니다.</span>

# %% [markdown] tags=["en"]
# <!-- slide members: The record keeps each row's label under every candidate -->
#
# The labels have a line for every row that was read, with its cluster, its silhouette, its neighbouring cluster and its label under every candidate. A row that was left out stays in the list, with a note that says why. Here are some columns of the first five rows. <span class="notebook">The whole list is `report.members`.</span>

# %%
members = report.members

# %% tags=["scaffold"]
assert len(members) == record["rows"]["read"]
some_columns = ["cluster", "silhouette", "neighbor", *study.table().index[:3], "note"]
lesson.show(members.filter(some_columns).head().set_axis(members["row"].head()).rename_axis(None))

# %% [markdown] tags=["ko"]
# <!-- end -->
#
# 기록이 있으면 보고서의 수치를 검산할 수 있습니다. 행별 실루엣 계수를 평균하면 보고한 점수가 나와야 합니다. 아주 큰 자료에서는 점수를 표본으로 추정하므로 조금 다를 수 있습니다.

# %% [markdown] tags=["en"]
# <!-- end -->
#
# With the record, anyone can audit the report. The mean of the rows' silhouettes must be the score that we reported. Only on very large data, where the score is estimated from a sample, may the two differ a little.

# %%
audited, reported = members["silhouette"].mean(), chosen.silhouette.score

# %% tags=["scaffold"]
assert chosen.silhouette.interval or abs(audited - reported) < 0.00001
lesson.say(
    t(
        "행에서 다시 구한 값은 {audited}, 보고한 값은 {reported}입니다.",
        "The rows give {audited}, and the report says {reported}.",
    ),
    audited=audited,
    reported=reported,
)

# %% [markdown] tags=["ko"]
# ### 저장하기
#
# 보고서를 저장하면 새 폴더에 보고서 전체(HTML, Word, Markdown)와 그림, 코드북, 기록(`record.json`, `members.csv`), 분석을 되풀이하는 `analysis.ipynb`가 들어갑니다. <span class="notebook">이 강의는 파일을 쓰지 않습니다. 저장하려면 `report.save()`를 실행하세요. 터미널에서는 `clusterval report survey.xlsx` 한 줄이면 됩니다.</span>
#
# `members.csv`에는 개별 행의 식별자가 들어갑니다. <span class="notebook">노트북의 출력에도 남습니다.</span> 사람에 관한 자료라면 공유하기 전에 누가 보아도 되는지 확인하세요.

# %% [markdown] tags=["en"]
# ### Saving
#
# When a report is saved, a new folder receives the whole of it (HTML, Word and Markdown), its figures, the codebook, the record (`record.json` and `members.csv`), and `analysis.ipynb`, which repeats the analysis. <span class="notebook">This lesson writes no files until you run `report.save()`. In a terminal, `clusterval report survey.xlsx` does the same.</span>
#
# `members.csv` identifies single rows<span class="notebook">, and so does the notebook's output</span>. If the rows are people, check who may see them before you share anything.

# %% [markdown] tags=["ko"]
# ## 짧은 사례 셋
#
# 분야마다 빠뜨리기 쉬운 것이 다릅니다. <span class="notebook">아래 사례는 맨 위의 설정과 상관없이 고정된 자료를 씁니다.</span> 시간을 줄이려고 **k의 범위를 좁히고 골짜기와 안정성의 확인은 생략**했습니다. 실제 보고서라면 두 확인을 모두 하고, 생략했다면 그렇다고 적어야 합니다.
#
# ### 사례 1. 여러 k에서 돌린 k-평균
#
# <!-- slide weak: 사례 1: 1위가 약한 구조라면? -->
#
# 와인 시료 178개의 화학 성분 13가지(UCI 저장소)를 표준화하고 k = 2부터 5까지 k-평균을 적용합니다.
#
# **예측해 보세요.** 가장 높은 점수가 3강의 기준으로 ‘약한 구조’에 그친다면 보고서에 무엇이라고 써야 할까요?
#
# - (a) 최적의 군집 수를 찾았다
# - (b) 점수는 빼고 1위만 적는다
# - (c) 1위이지만 약한 구조이다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# ## Three short cases
#
# Each field has something that is easily left out. <span class="notebook">These cases use fixed data, whatever is set at the top.</span> To keep them quick, **we try a short range of k and skip the structure and stability checks**. A real report should run both, or say that it did not.
#
# ### Case 1: k-means over a range
#
# <!-- slide weak: Case 1: what if the winner is weak? -->
#
# We standardise 13 chemical measurements of 178 wines (UCI repository), and run k-means for k = 2 to 5.
#
# **Predict.** Suppose that even the highest score is only "weak" by the bands of lesson 3. What should the report say?
#
# - (a) That it found the optimal k
# - (b) Only which k won, with no score
# - (c) That the winner is weak
#
# <!-- answer c -->

# %%
wine = cv.sweep(cv.example("wine"), k="2-5", algorithm="kmeans", scale="standard")

# %% tags=["scaffold"]
assert wine.suggested == "k=3" and cv.band(wine[3].silhouette.score) == "weak"
lesson.say(
    t(
        "> 13개 변수를 표준화하고 k = 2부터 5까지 k-평균을 적용하였다. 유클리드 거리로 구한 평균 실루엣 계수는 차례로 {scores:으로/로}, "
        "후보 중 k = 3에서 가장 높았으나 관례적 기준으로는 약한 구조에 해당하였다. "
        "세 군집의 크기는 {sizes}, 군집별 평균 실루엣 계수는 {means:이었다/였다}. 군집 간 분리와 안정성은 검토하지 않았다.",
        "> The 13 variables were standardised and clustered by k-means for k = 2 to 5. With Euclidean distance, the mean silhouettes were "
        "{scores} in turn. The highest, at k = 3, is weak by the conventional bands. "
        "Its clusters had sizes {sizes} and mean silhouettes {means}. Structure and stability were not checked.",
    ),
    scores=list(wine.table()["silhouette"]),
    sizes=wine[3].sizes,
    means=list(wine[3].silhouette.by_cluster),
)

# %% [markdown] tags=["ko"]
# 약하면 약하다고 씁니다. 1위라는 것과 좋다는 것은 다른 말이고, 네 값을 모두 적었기에 독자는 차이가 크지 않다는 것도 알 수 있습니다. 점수가 오를 때까지 변수와 척도 변환을 바꿔 보고 마지막 시도만 적으면 독자를 속이게 됩니다.
#
# ### 사례 2. 계층적 방법으로 나눈 고객
#
# <!-- slide tree: 사례 2: 나무를 어디서 자를까? -->
#
# 고객 200명의 마지막 주문 후 경과 일수, 연간 주문 횟수, 주문당 금액을 담은 **가상 자료**입니다. 오른쪽 꼬리가 긴 값들이므로 로그를 취해 표준화한 뒤 Ward 연결법으로 묶습니다. 계층적 방법에서는 **연결법과 나무를 자른 곳**을 적고 덴드로그램을 함께 싣습니다. 가지가 높은 곳에서 합쳐질수록 두 무리의 차이가 큽니다.

# %% [markdown] tags=["en"]
# If it is weak, say so. Coming first is not the same as being good, and with all four values in view the reader can also see that the lead is small. Trying variables and scalings until the score rises, and then reporting only the last attempt, would mislead.
#
# ### Case 2: a hierarchical customer segmentation
#
# <!-- slide tree: Case 2: where do we cut the tree? -->
#
# For 200 **simulated** customers we have the days since their last order, their orders a year and the amount per order. Such values have long right tails, so we take logarithms, standardise, and use Ward's method. With a hierarchical method, report **the linkage and where the tree was cut**, and show the dendrogram. The higher two branches join, the more they differ.

# %%
customers = invented.make_customers()
segments = cv.sweep(customers, k="2-6", algorithm="ward", scale="log")

# %% tags=["scaffold"]
lesson.show(cv.plot.dendrogram(segments, choose=4))

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 점선은 나무를 네 군집으로 자릅니다. 셋으로 줄이면 어느 둘이 합쳐질까요?
#
# - (a) 군집 1과 2
# - (b) 군집 2와 3
# - (c) 군집 3과 4
#
# <!-- answer c -->
#
# <!-- slide cuts: 자르는 곳마다 점수를 적는다 -->
#
# 점선을 위로 올릴 때 가장 먼저 만나는 가지가 합쳐집니다. 자르는 곳마다 점수를 구합니다.

# %% [markdown] tags=["en"]
# **Predict.** The dashed line cuts the tree into four clusters. Which two merge if we go down to three?
#
# - (a) Clusters 1 and 2
# - (b) Clusters 2 and 3
# - (c) Clusters 3 and 4
#
# <!-- answer c -->
#
# <!-- slide cuts: Give the score of every cut -->
#
# Raise the line, and the first join that it meets is the merge. Here is the score of each cut.

# %% tags=["scaffold"]
assert segments.suggested == "k=3"
lesson.show(pictures.score_table(segments))

# %% [markdown] tags=["ko"]
# <!-- slide medians: 1위가 아닌 후보를 고를 때는 이유를 적는다 -->
#
# 실루엣 계수는 군집 3과 4를 합친 k = 3에서 가장 높지만 k = 4도 크게 뒤지지 않습니다. 그 둘이 어떤 고객인지 원래 단위의 중앙값으로 살펴봅니다.

# %% [markdown] tags=["en"]
# <!-- slide medians: If you pass over the winner, say why -->
#
# The silhouette is highest at k = 3, which merges clusters 3 and 4, but k = 4 is not far behind. Who are those customers? Here are the medians, in the original units.

# %%
medians = customers.groupby(segments[4].labels).median().rename_axis(t("군집", "cluster"))

# %% tags=["scaffold"]
assert medians.loc[4, "days"] > 3 * medians.loc[3, "days"] and medians.loc[[3, 4], "amount"].min() > 100
lesson.show(medians.set_axis([t("경과 일수", "days"), t("주문 횟수", "orders"), t("금액", "amount")], axis=1))

# %% [markdown] tags=["ko"]
# 둘 다 큰돈을 쓰지만 군집 4는 몇 달째 주문이 없습니다. 떠나는 고객을 붙잡는 것이 목적이라면 두 군집을 구분할 이유가 충분합니다. 1위가 아닌 후보를 골라도 됩니다. 다만 **사람이 골랐다는 사실과 그 이유**를 적어야 합니다. <span class="notebook">`choose=4`를 주면 보고서가 그 후보를 설명하지만, 이유는 `reason`으로 넘기거나 보고서의 빈칸에 직접 적어야 합니다.</span>
#
# > 평균 실루엣 계수는 k = 3에서 가장 높았으나, 최근 주문이 없는 고액 고객을 따로 관리하기 위하여 k = 4를 선택하였다.
#
# ### 사례 3. 단일세포 자료를 닮은 자료
#
# <!-- slide cells: 사례 3: 점수는 세 유형을 찾아낼까? -->
#
# 세포 180개에서 유전자 200개의 발현량을 센 **가상 자료**입니다. 직접 만든 자료이므로 정답 라벨이 있습니다. 유형은 A, B1, B2의 셋이고, B1과 B2는 서로 닮았습니다. 이 분야에서 흔히 하듯 세포마다 총량을 맞추고, 로그를 취하고, 주성분 10개로 줄인 뒤 k-평균으로 묶습니다. 주성분은 자료가 가장 넓게 퍼진 방향부터 차례로 잡은 새 좌표축입니다.
#
# **예측해 보세요.** 세포 유형은 A와, 서로 닮은 B1, B2입니다. 실루엣 계수가 가장 높은 곳은?
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Both spend a lot, but cluster 4 has not ordered for months. If the purpose is to win back customers who are leaving, that is a good reason to keep the two apart. You may pick a candidate that did not come first, provided you say **that you chose it, and why**. <span class="notebook">Given `choose=4`, the report describes that candidate, but the reason is yours to write, as `reason` or in the blank that it leaves:</span>
#
# > The mean silhouette was highest at k = 3, but k = 4 was chosen, to keep apart the high spenders with no recent order.
#
# ### Case 3: data like that from single cells
#
# <!-- slide cells: Case 3: will the score find three types? -->
#
# These are **simulated** counts of 200 genes in 180 cells. As they are not real measurements, we know the true types: A, and the two relatives B1 and B2. As is usual in this field, we bring every cell to the same total, take logarithms and keep 10 principal components, which are new axes along the directions in which the data varies most. Then we run k-means.
#
# **Predict.** The types are A, and the relatives B1 and B2. The silhouette is highest at…
#
# - (a) k = 2
# - (b) k = 3
# - (c) k = 4
#
# <!-- answer a -->

# %%
counts, types = invented.make_cells()
expression = np.log1p(1000 * counts / counts.sum(axis=1, keepdims=True))
components = PCA(10, svd_solver="full").fit_transform(expression)
cells = cv.sweep(components, k="2-4", scale="none")

# %% tags=["scaffold"]
lesson.show(pictures.score_table(cells))

# %% [markdown] tags=["ko"]
# 실루엣 계수는 A와 B로만 크게 나눈 k = 2에서 가장 높습니다. 그런데 직접 만든 이 자료의 유형은 셋입니다. “k = 2에서 가장 높았다”는 참이지만 “세포 유형은 둘이다”는 거짓입니다. 실제 연구에서 유형의 근거는 점수가 아니라 표지 유전자와 생물학 지식입니다.
#
# <!-- slide spaces: 어느 공간에서 구한 점수인가? -->
#
# **예측해 보세요.** k = 3의 라벨을 주성분 2개, 주성분 10개, 유전자 200개에서 각각 채점합니다. 점수는?
#
# - (a) 같다
# - (b) 조금 다르다
# - (c) 강한 구조부터 구조 없음까지
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The silhouette points to the coarsest division, A against B, although we made these cells, and know that there are three types. "The score was highest at k = 2" is true; "there are two cell types" is false. In real work the evidence for a type comes from marker genes and biology, not from a score.
#
# <!-- slide spaces: In which space was the score computed? -->
#
# **Predict.** We score the labels of k = 3 on 2 components, on 10, and on all 200 genes. The scores are…
#
# - (a) the same
# - (b) close
# - (c) from strong structure to none
#
# <!-- answer c -->

# %%
spaces = {
    t("주성분 2개", "2 components"): components[:, :2],
    t("주성분 10개", "10 components"): components,
    t("유전자 200개", "200 genes"): expression,
}
by_space = {name: cv.silhouette(X, cells[3].labels).score for name, X in spaces.items()}

# %% tags=["scaffold"]
assert cells.suggested == "k=2" and adjusted_rand_score(types, cells[3].labels) > 0.9
assert cv.band(max(by_space.values())) == "strong" and cv.band(min(by_space.values())) == "none"
lesson.show(pictures.cells(components, cells[3].labels, by_space), gallery="three_spaces")

# %% [markdown] tags=["ko"]
# 같은 군집이 ‘강한 군집 구조’도 되고 ‘뚜렷한 구조 없음’도 됩니다. 그러므로 **어느 공간에서 점수를 구했는지** 반드시 적습니다. 군집을 만든 공간에서 구하는 것이 기본이고, 보기 좋게 만든 2차원 그림에서 구한 값을 대신 내세워서는 안 됩니다. 표를 넘기기 전에 한 전처리는 프로그램이 알 수 없으므로 방법 문단에 직접 덧붙입니다.
#
# > 가상의 세포 180개의 발현량을 세포당 총합 1,000으로 정규화하고 ln(1 + x)로 변환하였다. 군집화와 실루엣 계수 계산에는 모두 상위 10개 주성분에서의 유클리드 거리를 사용하였으며, 주성분은 표준화하지 않았다.
#
# ## 어디까지 주장할 수 있는가
#
# <!-- slide misleading: 수치가 맞아도 결론은 틀릴 수 있다 -->
#
# 수치가 모두 정확해도 결론은 틀릴 수 있습니다. 정사각형 안에 점 150개를 고르게 흩뿌리고 와인과 똑같이 분석해 봅니다.
#
# **예측해 보세요.** 와인에는 실제로 세 품종이 있고, 이 점들에는 아무 무리도 없습니다. 어느 쪽 점수가 더 높을까요?
#
# - (a) 와인
# - (b) 흩뿌린 점
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The same clusters show "strong structure" or "no substantial structure", as you please. So always say **in which space the score was computed**. It should normally be the space that you clustered, and not a flattering two-dimensional picture. No program can know what you did before you handed it the table, so add that to the methods yourself:
#
# > Counts for 180 simulated cells were normalised to 1,000 per cell and transformed by ln(1 + x). Both the clustering and the silhouette used Euclidean distance on the first 10 principal components, which were not rescaled.
#
# ## What a sentence may claim
#
# <!-- slide misleading: Right numbers, wrong conclusion -->
#
# Every number can be right and the conclusion still wrong. We scatter 150 points evenly over a square, and analyse them just as we did the wines.
#
# **Predict.** The wines really come from three cultivars, and these points have no groups at all. Which scores higher?
#
# - (a) The wines
# - (b) The scattered points
#
# <!-- answer b -->

# %%
square = np.random.default_rng(0).random((150, 2))
scattered = cv.sweep(square, k="2-5", scale="standard")

# %% tags=["scaffold"]
assert scattered.table()["silhouette"].min() > wine.table()["silhouette"].max()
both = {t("와인: 세 품종", "Wines: three cultivars"): wine, t("흩뿌린 점: 무리 없음", "Scatter: no groups"): scattered}
lesson.show(pictures.curves(both), gallery="true_but_misleading")

# %% [markdown] tags=["ko"]
# 모든 k에서 무리 없는 점들이 이깁니다. 변수가 2개인 자료와 13개인 자료의 점수는 애초에 비교할 수 없습니다. 게다가 어떤 자료에서든 어느 k 하나는 1위를 합니다. “가장 높았다”에서 “분리된 집단이 있다”로 넘어가려면 **골짜기**가 있어야 합니다.
#
# <!-- slide circular: 무리가 없어도 유의할 수 있을까? -->
#
# **예측해 보세요.** 흩뿌린 점을 세 군집으로 나누고, 가로 좌표와 점마다 던진 주사위 눈을 분산분석으로 검정합니다. 유의하게 나오는 것은?
#
# - (a) 가로 좌표만
# - (b) 둘 다
# - (c) 무리가 없으니 둘 다 아님
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# The points with no groups win at every k. Scores on 2 variables and on 13 were never comparable. Besides, on any data some k comes first. To get from "highest" to "there are separate groups", you need a **valley**.
#
# <!-- slide circular: Can it be significant with no groups? -->
#
# **Predict.** We cut the scatter into three clusters, and run an analysis of variance on the horizontal position, and on a die rolled for each point. Which is significant?
#
# - (a) Only the position
# - (b) Both
# - (c) Neither, as there are no groups
#
# <!-- answer a -->

# %%
tested = pd.DataFrame({"position": square[:, 0], "die": np.random.default_rng(1).integers(1, 7, 150)})
p_position, p_die = f_oneway(*[rows for _, rows in tested.groupby(scattered[3].labels)]).pvalue

# %% tags=["scaffold"]
assert p_position < 0.001 and p_die > 0.05 and not scattered.structure.found
lesson.say(
    t(
        "가로 좌표는 p < 0.001, 주사위는 p = {p}입니다. 골짜기는 찾지 못했습니다.",
        "For the position p < 0.001, and for the die p = {p}. No valley was found.",
    ),
    p=p_die,
)

# %% [markdown] tags=["ko"]
# 무리가 없는데도 좌표의 차이는 ‘유의’합니다. 좌표가 다르도록 나눈 군집이기 때문입니다. 그래서 보고서는 **군집을 만든 변수에는 p값을 붙이지 않고**, 결과변수만 검정합니다.
#
# <!-- slide claims: 쓸 수 있는 말과 쓸 수 없는 말 -->
#
# | 가진 근거 | 쓸 수 있는 말 | 쓸 수 없는 말 |
# |---|---|---|
# | k별 점수 | 검토한 후보 중 가장 높았다 | 최적의 군집 수이다 |
# | 평균 실루엣 계수 0.60 | 관례적 기준으로 합리적인 군집 구조이다 | 60%가 올바르게 분류되었다 |
# | 데이비스-볼딘 지수 | 같은 자료의 다른 후보보다 낮았다 | 합격 기준을 충족하였다 |
# | 비교 자료보다 높은 점수, 골짜기는 없음 | 분리된 집단인지는 판단을 유보한다 | 집단이 있다, 또는 없다 |
# | 골짜기 | 분리된 집단이 있다는 근거가 된다 | 정확히 k개의 유형이 존재한다 |
# | 높은 안정성 | 부트스트랩 표본에서 재현되었다 | 집단이 실재하며 유용하다 |
# | 군집별 프로파일 | 군집 1은 주문 금액이 더 컸다 | 금액 차이가 유의하므로 군집이 타당하다 |
# | 결과변수의 차이 | 군집에 따라 해지율이 달랐다 | 군집이 해지의 원인이다, 또는 자연스러운 집단이다 |
#
# ## 정리
#
# <!-- slide summary: 보고서 쓰기 한눈에 보기 -->
#
# <!-- show -->
#
# - 보고서에는 사용한 행과 변수, 알고리즘, 척도 변환, 거리 척도, k의 범위를 적습니다.
# - 평균 실루엣 계수는 **모든** k에 대해 적고, 군집의 크기와 군집별 평균 또는 실루엣 도표를 곁들입니다.
# - 분리된 집단의 근거는 골짜기이고, 결과변수의 차이는 그 구분이 쓸모 있다는 근거일 뿐입니다. 군집을 만든 변수는 검정하지 않습니다.
# - 기록에는 후보마다 행, 전처리, k, 라벨, 점수를 남깁니다.
# - 직접 내린 선택과 생략한 확인, 프로그램 밖에서 한 전처리를 밝힙니다.
# - 근거가 뒷받침하는 데까지만 씁니다. 자동으로 만든 문단은 초고이고, 군집의 의미는 여러분이 써야 합니다(9강).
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
# There are no groups, yet the difference in position is "significant", because the clusters were made to differ in it. So the report gives **no p for a variable that formed the clusters**, and tests only the outcomes.
#
# <!-- slide claims: What you may write, and what you may not -->
#
# | Your evidence | You may write | You may not write |
# |---|---|---|
# | a score for each k | highest among the candidates | the optimal number of clusters |
# | a mean silhouette of 0.60 | reasonable structure, by convention | 60% were classified correctly |
# | a Davies-Bouldin index | lower than other candidates on this data | meets the standard |
# | a lead over the references, but no valley | whether the groups are separate is open | there are groups, or there are none |
# | a valley | evidence of separate groups | exactly k types exist |
# | high stability | recurred under resampling | the groups are real and useful |
# | cluster profiles | cluster 1 placed larger orders | amounts differ significantly, so the clusters are valid |
# | a difference in an outcome | the clusters differed in how many left | the cluster is why they left, or the groups are natural |
#
# ## Summary
#
# <!-- slide summary: The report in short -->
#
# <!-- show -->
#
# - A report names the rows and variables, the algorithm, the scaling, the metric and the range of k.
# - It gives the mean silhouette for **every** k, and the cluster sizes with cluster means or the silhouette plot.
# - A valley is the evidence of separate groups, while differing outcomes show only that the segments are useful. Do not test the variables that formed the clusters.
# - A record keeps each candidate's rows, preprocessing, k, labels and scores.
# - Say what you chose yourself, which checks you skipped, and what you did to the data beforehand.
# - Claim no more than the evidence reaches. Generated paragraphs are a draft, and what the clusters mean is for you to write (lesson 9).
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
# **풀이.** 앞에서 만든 표의 마지막 열을 계산하고, 차이가 작은 행만 남기면 됩니다. 목록에 k가 둘 이상이면 점수만으로는 고를 수 없으므로 안정성과 목적을 근거로 삼습니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Compute the last column of our hand-made table, and keep the rows that are not far behind. If the list holds more than one k, the score cannot decide, and stability and purpose must.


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
# 빠진 것도 있습니다. 어떤 소프트웨어를 썼는지, 골짜기와 안정성을 확인했는지를 물어야 합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (b), (c) and (e).
#
# - (b) says "optimal" after four candidates, and hides the other three scores. Write: "Among the candidates, the mean silhouette was highest at k = 3, at 0.54 (k = 2: …, k = 4: …, k = 5: …)."
# - (c) reads the silhouette as an accuracy. Without true labels, nobody knows who was assigned rightly. Delete it.
# - (e) invents a pass mark. Say that lower is better, and set the value beside those of the other candidates.
#
# Some things are missing, too. Ask which software was used, and whether anyone looked for a valley or checked stability.

# %% tags=["solution"]
lesson.check(3, "b, c, e")

# %% [markdown] tags=["ko"]
# ### 4. 고쳐 온 원고
#
# 회원을 나이, 방문 횟수, 이용 금액으로 세 군집으로 나눈 원고에 다음 문장이 추가되었습니다. 역시 지어낸 것입니다. 잘못이 있는 문장을 **모두** 고르세요.
#
# - (a) 평균 실루엣 계수는 군집 구조가 없는 비교 자료보다 높았으나, 군집 사이의 골짜기는 확인되지 않았다.
# - (b) 따라서 회원 중에 서로 분리된 집단은 존재하지 않는다.
# - (c) 이용 금액은 군집 간에 유의한 차이가 있어(p < 0.001) 군집의 타당성을 뒷받침하였다.
# - (d) 군집분석에 쓰지 않은 이듬해의 해지율은 군집에 따라 달랐다(p = 0.003).

# %% [markdown] tags=["en"]
# ### 4. The revised draft
#
# A draft divides members into three clusters by age, visits and spending. Its revision, also invented, adds these sentences. Find **every** one with a fault.
#
# - (a) The mean silhouette exceeded that of reference data without clusters, but no valley was found between the clusters.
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
