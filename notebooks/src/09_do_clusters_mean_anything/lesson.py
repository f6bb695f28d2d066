# %% [markdown] tags=["ko"]
# # 9. 군집에 의미가 있는가
#
# 온라인 쇼핑몰의 고객 센터가 문의를 비슷한 것끼리 묶어 담당 팀에 보내려고 합니다. 대부분은 배송, 결제, 계정에 관한 일상 문의입니다. 그런데 가끔 한 지역의 배송이 통째로 멈추었다는 **배송 장애** 신고가 섞여 들어오고, 이것만은 바로 처리해야 합니다. **점수가 가장 높은 군집 결과가 고객 센터에도 가장 좋을까요?**
#
# 글을 수로 바꾸고, 군집을 읽고 이름을 붙인 뒤, 점수는 오르는데 결과는 나빠지는 두 경우를 봅니다. 설문 응답자의 유형에도 같은 방법으로 이름을 붙여 봅니다.
#
# > 이 강의의 문의는 모두 **지어낸 글**이며 실제 고객의 것이 아닙니다. 글은 언어 모델이 썼고, 주제도 **모델이 붙인 라벨**(model-labelled)입니다. 사람이 검증한 정답이 아닙니다.
#
# <span class="notebook">아래의 `k`는 군집 수(2부터 10까지), `rare_share`는 배송 장애 신고의 비율(0.02부터 0.2까지)입니다. 내 파일을 `dataset`에, 글이 든 열의 이름을 `text`에 적으면 '내 글로 해 보기' 절에서 그 글을 나눕니다. 나머지 절은 정답 주제가 필요하므로 지어낸 문의를 씁니다.</span>
#
# <!-- slide inquiries: 고객 센터에 들어온 네 가지 문의 -->

# %% [markdown] tags=["en"]
# # 9. Do the clusters mean anything?
#
# The help desk of an online shop wants to group similar inquiries and send each group to a team. Most are everyday questions about shipping, payment or accounts. But now and then someone reports an **outage**, in which deliveries to a whole area have stopped, and that cannot wait. **Is the clustering with the best score also the best for the help desk?**
#
# We will turn text into numbers, read and name the clusters, and then meet two cases where the score rises as the result gets worse. We name the segments of a survey in the same way.
#
# > Every inquiry here is **invented**, and none comes from a real customer. A language model wrote the texts, and their topics are **model-labelled**. They are not a truth that people have verified.
#
# <span class="notebook">Below, `k` is the number of clusters (from 2 to 10), and `rare_share` the share of outage reports (from 0.02 to 0.2). Give your own file as `dataset` and its column of texts as `text`, and the section "Your own texts" divides them. The other sections need true topics, and keep the invented inquiries.</span>
#
# <!-- slide inquiries: Four kinds of inquiry at a help desk -->

# %% tags=["parameters"]
k = 3
rare_share = 0.1
dataset = None  # 또는 "문의.xlsx"처럼 내 파일의 경로 || or the path of your file, such as "reviews.xlsx"
text = None  # 그 파일에서 글이 든 열의 이름 || the name of its column of texts

# %%
import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize

import clusterval as cv
from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t

lesson = Lesson(9, t("ko", "en"), globals())
pictures, invented, own_texts = map(lesson.load, ["pictures", "invented", "own_texts"])

# %%
data = invented.inquiries(rare_share)
texts, topics = data["text"], data["topic"]
shipping, outage = t("배송", "shipping"), t("배송 장애", "outage")
overview = texts.groupby(topics, sort=False).agg(["size", "first"]).rename_axis(None)

# %% tags=["scaffold"]
lesson.show(overview.set_axis([t("건수", "count"), t("예", "example")], axis=1))

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 주제를 모르는 알고리즘이 글만 보고 배송 장애를 따로 모을 수 있을까요? 답은 뒤에서 확인합니다.
#
# - (a) 모을 수 있다
# - (b) 배송 문의와 섞는다
# - (c) 모든 군집에 흩어 놓는다
#
# ## 글을 수로 바꾸기
#
# <!-- slide keywords: 핵심어를 세어 글을 수로 바꾼다 -->
#
# 점수를 구하려면 거리가, 거리를 재려면 수가 필요합니다. 가장 단순한 방법은 **핵심어가 나온 횟수**를 세는 것입니다. 핵심어 열 개를 정하고, 조사나 어미가 붙어도 잡히도록 문자열이 들어 있는지만 봅니다. '배송이'와 '배송됐어요'는 모두 '배송'으로 셉니다.
#
# 두 언어판의 문의는 핵심어 횟수가 같도록 썼습니다. 실제 문의는 이보다 훨씬 어수선합니다. 먼저 네 건을 읽고 핵심어를 직접 세어 보세요.

# %% [markdown] tags=["en"]
# **Predict.** What will an algorithm that sees only the texts do with the outages? We will find out below.
#
# - (a) Give them a cluster
# - (b) Mix them with shipping
# - (c) Scatter them everywhere
#
# ## From text to numbers
#
# <!-- slide keywords: Counting keywords turns text into numbers -->
#
# A score needs distances, and distances need numbers. The simplest way to get them is to **count keywords**. We choose ten, and look for each anywhere in the text so that endings do not matter: "delivery" and "delivered" both count as "deliver", and "login" as "log".
#
# The inquiries were written to give the same counts in both languages of this course. Real ones are far messier. Start by reading four of them, and count the keywords yourself.

# %%
words = invented.keywords()
few = texts[invented.FOUR].set_axis(list("ABCD"))
print(t("핵심어:", "Keywords:"), ", ".join(words))

# %% tags=["scaffold"]
lesson.show(few.to_frame(t("문의", "inquiry")))

# %% [markdown] tags=["ko"]
# <!-- slide counts: 문의 한 건이 한 행이 된다 -->
#
# 문의 한 건이 한 행, 핵심어 하나가 한 열이 됩니다. 네 건에 한 번도 나오지 않은 열은 모두 0이므로 표에서 뺍니다.

# %% [markdown] tags=["en"]
# <!-- slide counts: Each inquiry becomes a row -->
#
# Each inquiry becomes a row, and each keyword a column. The table leaves out the columns that are 0 for all four.


# %%
def count(texts):
    return pd.DataFrame({word: texts.str.lower().str.count(word) for word in words})


counts = count(few).loc[:, count(few).any()]
lesson.show(counts)

# %% [markdown] tags=["ko"]
# <!-- slide length: 길이로 나누어 비율만 남긴다 -->
#
# <!-- show -->
#
# 긴 글에는 주제와 상관없이 핵심어가 많이 나옵니다. 그래서 6강의 임베딩처럼 각 행을 벡터로 보고 그 **길이**로 나누어, 어떤 낱말을 어떤 비율로 썼는지만 남깁니다. 횟수가 $c_1, \dots, c_{10}$일 때 변수는 다음과 같습니다.
#
# $$x_j = \frac{c_j}{\sqrt{c_1^2 + \dots + c_{10}^2}}$$
#
# A는 두 낱말을 한 번씩 썼으므로 길이가 $\sqrt{2}$이고, 두 값은 각각 $1/\sqrt{2} \approx 0.71$이 됩니다.

# %% [markdown] tags=["en"]
# <!-- slide length: Dividing by the length keeps only the mix -->
#
# <!-- show -->
#
# A long text has larger counts, whatever its topic. So, as with the embeddings of lesson 6, we divide each row by its own **length**, which keeps only the mix of words. For counts $c_1, \dots, c_{10}$, the features are:
#
# $$x_j = \frac{c_j}{\sqrt{c_1^2 + \dots + c_{10}^2}}$$
#
# A uses two words once each, so its length is $\sqrt{2}$, and both values become $1/\sqrt{2} \approx 0.71$.

# %%
length = np.sqrt((counts**2).sum(axis=1))
unit = counts.div(length, axis=0)
table = unit.copy()
table[t("원래 길이", "length before")] = length
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- slide nearest: 장애 신고와 가장 가까운 문의는? -->
#
# <!-- again keywords -->
#
# 이제 두 행의 차를 제곱해 더하고 제곱근을 구하면 유클리드 거리입니다. 같은 낱말을 같은 비율로 쓴 두 문의는 0, 겹치는 낱말이 없는 두 문의는 $\sqrt{2} \approx 1.41$만큼 떨어집니다.
#
# **예측해 보세요.** D는 배송 장애 신고입니다. D와 가장 가까운 문의는?
#
# - (a) A
# - (b) B
# - (c) C
#
# <!-- answer b -->
#
# <!-- slide same_point: 질문과 신고가 같은 점이 되었다 -->

# %% [markdown] tags=["en"]
# <!-- slide nearest: Which inquiry is nearest to the outage? -->
#
# <!-- again keywords -->
#
# Now the Euclidean distance is the root of the summed squared differences between two rows. Two inquiries with the same mix of words are 0 apart, and two with no word in common are $\sqrt{2} \approx 1.41$ apart.
#
# **Predict.** D reports an outage. Which is nearest to it?
#
# - (a) A
# - (b) B
# - (c) C
#
# <!-- answer b -->
#
# <!-- slide same_point: A question and a report become one point -->

# %%
distance = np.sqrt(((unit - unit.loc["D"]) ** 2).sum(axis=1))
table[t("D까지의 거리", "distance to D")] = distance

# %% tags=["scaffold"]
assert distance["B"] == 0 and distance["B"] < distance["A"] < distance["C"]
lesson.show(table)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# B와 D의 거리는 **0입니다**. B는 배송이 중단되지 않는지 확인하는 질문이고 D는 중단되었다는 신고인데, 변수로는 같은 점입니다. 낱말의 횟수에는 부정도, 어순도, 급한 정도도 들어 있지 않습니다. 변수에서 사라진 차이는 어떤 알고리즘도 되살리지 못하고, 어떤 점수도 알아채지 못합니다.
#
# ### 모든 문의를 한 그림에
#
# <!-- slide patterns: 주제는 넷, 무늬는 몇 가지? -->
#
# 같은 나눗셈을 모든 문의에 적용해 자료 행렬을 만듭니다. <span class="notebook">scikit-learn의 `normalize`가 이 일을 합니다.</span> 그림의 세로줄 하나가 문의 한 건이고, 배송, 결제, 계정 24건씩에 이어 배송 장애가 놓여 있습니다.
#
# **예측해 보세요.** 그림에는 서로 다른 무늬가 몇 가지 보일까요?
#
# - (a) 셋
# - (b) 넷
# - (c) 열
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# <!-- show -->
#
# B and D are **0 apart**. B checks that deliveries have not stopped, D reports that they have, and as features they are the same point. Word counts hold no negation, no word order and no urgency. A difference that the features have lost cannot be recovered by any algorithm, or noticed by any score.
#
# ### All the inquiries in one picture
#
# <!-- slide patterns: Four topics, but how many patterns? -->
#
# The same division, for all the inquiries, gives the feature matrix. <span class="notebook">scikit-learn's `normalize` does it.</span> In the picture each thin column is one inquiry: 24 each on shipping, payment and accounts, and then the outages.
#
# **Predict.** How many different patterns will the picture show?
#
# - (a) Three
# - (b) Four
# - (c) Ten
#
# <!-- answer a -->


# %%
def features(texts):
    return pd.DataFrame(normalize(count(texts)), index=texts.index, columns=words)


X = features(texts)

# %% tags=["scaffold"]
assert np.allclose(features(few)[unit.columns], unit)
lesson.show(
    pictures.word_map(X),
    alt=t(
        "문의마다 쓴 핵심어를 칠한 격자. 무늬는 셋이고, 끝의 배송 장애는 처음의 배송 문의와 같은 낱말을 씁니다.",
        "A grid of keywords by inquiries, with three patterns. The outages at the end use the words of shipping at the start.",
    ),
)

# %% [markdown] tags=["ko"]
# 주제는 넷이지만 무늬는 셋입니다. 오른쪽 끝의 배송 장애는 왼쪽 끝의 배송 문의와 같은 낱말을 씁니다.
#
# ## 점수는 변수의 한계를 물려받는다
#
# <!-- slide features: 점수는 변수의 한계를 물려받는다 -->
#
# 변수를 더 엉뚱하게 골라 보겠습니다. 내용은 무시하고 **글자 수** 하나만 변수로 삼아, 긴 문의와 짧은 문의로 나눕니다. 이것을 핵심어 변수에서 주제대로 나눈 결과와 견줍니다.
#
# 주제와 얼마나 일치하는지는 조정 랜드 지수(ARI)로 잽니다. 두 분할이 같으면 1, 우연히 겹치는 정도면 0 근처인 **외부 평가** 지수입니다.
#
# **예측해 보세요.** 어느 쪽의 실루엣 계수가 더 높을까요?
#
# - (a) 글자 수로 나눈 긴 글과 짧은 글
# - (b) 핵심어 변수에서 본 네 주제
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Four topics, but three patterns. The outages at the far right use the same words as the shipping questions at the far left.
#
# ## A score inherits the limits of its features
#
# <!-- slide features: A score inherits the limits of its features -->
#
# Let us choose a sillier feature. We ignore what an inquiry says, keep only its **number of characters**, and split long from short. We set that beside the topics themselves, judged on the keyword features.
#
# To measure agreement with the topics we use the adjusted Rand index (ARI). This is **external evaluation**: 1 for the same grouping, and near 0 for no more agreement than chance.
#
# **Predict.** Which has the higher silhouette?
#
# - (a) Long against short, on the number of characters
# - (b) The four topics, on the keywords
#
# <!-- answer a -->


# %%
def judge(X, labels, topics):
    return {
        t("평균 실루엣 계수", "mean silhouette"): cv.silhouette(X, labels).score,
        "ARI": adjusted_rand_score(topics, labels),
    }


characters = texts.str.len()
is_long = characters > characters.median()

# %% tags=["scaffold"]
assert cv.silhouette(characters, is_long).score > cv.silhouette(X, topics).score + 0.1
assert abs(adjusted_rand_score(topics, is_long)) < 0.15

# %%
by_length, by_topic = judge(characters, is_long, topics), judge(X, topics, topics)

# %% tags=["scaffold"]
lesson.show(
    pd.DataFrame(
        [by_length, by_topic],
        [
            t("글자 수: 긴 글과 짧은 글", "characters: long and short"),
            t("핵심어: 네 주제", "keywords: the four topics"),
        ],
    )
)

# %% [markdown] tags=["ko"]
# 주제와 거의 무관하게 나눈 결과가 주제대로 나눈 결과보다 높은 점수를 받았습니다. 계산이 틀린 것은 아닙니다. 실루엣 계수는 **주어진 변수 안에서** 얼마나 깔끔하게 나뉘었는지를 잴 뿐, 그 변수가 우리의 관심사를 담고 있는지는 묻지 않습니다. 서로 다른 변수로 구한 점수끼리 비교하지 말라고 한 이유입니다(8강).
#
# 드문 낱말에 큰 가중치를 주는 TF-IDF나 문장 임베딩은 핵심어 열 개보다 많은 것을 담습니다. 그래도 무언가는 빠지므로, 결과를 읽어 보는 일은 똑같이 필요합니다.
#
# ## 군집을 읽고 이름 붙이기
#
# <!-- slide profiles: 프로파일: 군집마다 각 변수의 평균 -->
#
# 이제 주제를 감추고 변수만으로 k-평균 군집<span class="page"> 셋을</span><span class="notebook"> `k`개를</span> 만듭니다. 결과로 나오는 것은 군집 번호뿐입니다. 뜻을 알려면 먼저 군집마다 각 변수의 평균, 곧 **프로파일**을 봅니다.
#
# **예측해 보세요.** '중단'이 가장 진한 칸인 군집이 있을까요?
#
# - (a) 있다
# - (b) 없다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# A split that has next to nothing to do with the topics outscores the topics themselves. The arithmetic is not at fault. The silhouette measures how clean a split is **within the features it is given**, and never asks whether they hold what we care about. This is why scores on different features must not be compared (lesson 8).
#
# TF-IDF, which gives rare words more weight, and sentence embeddings both hold more than our ten keywords. They still leave something out, so their clusters need reading just as much.
#
# ## Reading and naming the clusters
#
# <!-- slide profiles: A profile is a cluster's mean on each feature -->
#
# Now we hide the topics, and ask k-means for <span class="page">three</span><span class="notebook">`k`</span> clusters from the features alone. All we get back is numbers. To find their meaning, start with each cluster's **profile**: its mean on every feature.
#
# **Predict.** Will any cluster have "suspend" as its darkest cell?
#
# - (a) Yes
# - (b) No
#
# <!-- answer b -->


# %%
def kmeans(X, k):
    return pd.Series(KMeans(k, n_init=30, random_state=0).fit_predict(X) + 1, name=t("군집", "cluster"))


labels = kmeans(X, k)
profile = X.groupby(labels).mean()

# %% tags=["scaffold"]
lesson.show(
    pictures.profile(profile),
    gallery="profiles",
    alt=t(
        "군집마다 핵심어 열 개의 평균을 적은 표. 값이 클수록 칸이 진합니다.",
        "A grid of each cluster's mean on the ten keywords, darker where the mean is larger.",
    ),
)

# %% [markdown] tags=["ko"]
# <!-- slide reading: 전형적인 사례와 경계의 사례를 읽는다 -->
#
# 가장 진한 낱말 한두 개로 임시 이름을 붙입니다. 이름은 가설이므로 원문으로 확인해야 합니다. 군집마다 두 건을 읽습니다.
#
# - **전형적인 문의**는 $a(i)$가 가장 작은, 곧 동료들과 가장 가까운 문의입니다. 군집이 무엇에 관한 것인지 보여 줍니다.
# - **경계의 문의**는 $s(i)$가 가장 낮은 문의입니다. 이름이 어디서부터 맞지 않는지 보여 줍니다.
#
# **예측해 보세요.** 문의를 두 군집의 경계에 놓이게 하는 것은 무엇일까요?
#
# - (a) 글의 길이
# - (b) 두 군집과 함께 쓰는 낱말
# - (c) 용건이 급한 정도
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# <!-- slide reading: Read a typical and a borderline item -->
#
# The darkest word or two make a working name. A name is a hypothesis, to be checked against the texts, so we read two inquiries from each cluster.
#
# - The **typical** one has the smallest $a(i)$: it is closest to its companions. It shows what the cluster is about.
# - The **borderline** one has the lowest $s(i)$. It shows where the name stops fitting.
#
# **Predict.** What puts an inquiry on the border of two clusters?
#
# - (a) Its length
# - (b) Words that it shares with both
# - (c) Its urgency
#
# <!-- answer b -->


# %%
def name(cluster):
    means = profile.loc[cluster].round(6)
    return f"{cluster:2}: " + "·".join(means[means > 0].nlargest(2).index)


named = labels.map(name)
result = cv.silhouette(X, labels)
working = result.table()[["a", "silhouette"]].round(6).groupby(named)

# %%
reading = named.value_counts().sort_index().to_frame(t("건수", "size"))
reading[t("전형적인 문의", "typical")] = working["a"].idxmin().map(texts)
reading[t("경계의 문의", "borderline")] = working["silhouette"].idxmin().map(texts)
lesson.show(reading)

# %% [markdown] tags=["ko"]
# 경계의 문의에서는 두 가지를 찾아보세요. 두 주제의 낱말을 함께 쓴 문의, 그리고 핵심어가 한두 개뿐이어서 낱말 하나에 배정이 좌우되는 문의입니다. 이제 각 군집에 '결제와 환불'처럼 담당 팀이 알아들을 이름을 직접 붙여 보세요. 두 군집에 같은 이름밖에 떠오르지 않으면 너무 잘게 나눈 것이고, 한 이름으로 아우를 수 없으면 너무 크게 묶은 것일 수 있습니다. 실제 분석에서는 무작위로 뽑은 문의도 몇 건씩 더 읽습니다.
#
# ### 정답 라벨이 있으면 대조한다
#
# <!-- slide crossed: 정답 라벨이 있으면 대조한다 -->
#
# 정답 라벨이 일부에라도 있으면 군집과 교차표를 만듭니다. 여기서는 모델이 붙인 주제가 그 역할을 합니다. 정답으로 쓰는 라벨도 누군가의 판단이므로, 어긋난 칸이 곧 군집의 잘못은 아닙니다.
#
# **예측해 보세요.** 배송 장애 신고는 주로 어디에 들어갔을까요?
#
# - (a) 배송 문의와 함께
# - (b) 결제 문의와 함께
# - (c) 장애만의 군집
#
# <!-- answer a -->

# %% [markdown] tags=["en"]
# Among the borderline inquiries, look for two kinds: those that mix the words of two topics, and those with so few keywords that a single one decides where they go. Now give each cluster a name that a team would understand, such as "payments and refunds". If two clusters suggest the same name, the split may be too fine. If no one name covers a cluster, it may be too coarse. In real work, read a few inquiries drawn at random as well.
#
# ### Compare with true labels where they exist
#
# <!-- slide crossed: Cross the clusters with true labels -->
#
# If even some rows have true labels, cross them with the clusters. Here the model-labelled topics play that part. Such labels are somebody's judgement too, so a mismatch is not always the clustering's fault.
#
# **Predict.** Where did most outage reports go?
#
# - (a) In with shipping
# - (b) In with payment
# - (c) To a cluster of their own
#
# <!-- answer a -->

# %%
crossed = pd.crosstab(named, topics)[topics.unique()].rename_axis(columns=None)
lesson.show(crossed)

# %%
home = crossed[outage].idxmax()

# %% tags=["scaffold"]
lesson.say(
    t(
        "평균 실루엣 계수는 {score}, ARI는 {ari}입니다. 배송 장애 {total}건 중 {found}건이 들어간 군집({home})에는 일상 문의도 {others}건 있습니다.",
        "The mean silhouette is {score} and the ARI {ari}. Cluster “{home}” holds {found} of the {total} outage reports, along with {others:everyday inquiry/everyday inquiries}.",
    ),
    score=result.score,
    ari=adjusted_rand_score(topics, labels),
    home=home.strip(),
    total=crossed[outage].sum(),
    found=crossed[outage][home],
    others=crossed.loc[home].drop(outage).sum(),
)

# %% [markdown] tags=["ko"]
# ARI도 전체를 요약한 수여서 큰 주제만 맞으면 높게 나옵니다. 작은 주제가 어떻게 되었는지는 교차표에서 그 열을 직접 보아야 압니다.
#
# ## 드문 문의는 어디로 보낼까
#
# <!-- slide merge_question: 토론: 드문 배송 장애를 배송 문의에 합칠까? -->
#
# <span class="notebook">여기서부터는 매개변수와 상관없이 배송 장애가 8건인 문의 80건을 씁니다. </span>같은 행, 같은 변수에서 두 가지 안을 비교하므로 8강의 기준으로 공정한 비교입니다.
#
# <!-- show -->
#
# - 문의 80건 중 8건은 한 지역의 배송이 멈추었다는 급한 **장애 신고**이고, 배송 문의와 같은 낱말을 씁니다.
# - **통합안**은 대기열을 셋(배송, 결제, 계정) 두고, 배송 장애를 배송 문의와 함께 보냅니다.
# - **분리안**은 배송 장애만 받는 넷째 대기열을 둡니다.
#
# **예측해 보세요.** 두 지수가 고를 안과 고객 센터에 필요한 안은?
#
# - (a) 둘 다 분리안
# - (b) 지수는 통합안, 고객 센터는 분리안
# - (c) 둘 다 통합안
#
# <!-- answer b -->
#
# <!-- end -->

# %% [markdown] tags=["en"]
# The ARI is a summary too, and is high whenever the large topics come out right. To learn what became of a small topic, read its column of the table.
#
# ## Where should the rare inquiries go?
#
# <!-- slide merge_question: Debate: should the rare outages be merged with shipping? -->
#
# <span class="notebook">From here on we use 80 inquiries with 8 outages, whatever the parameters. </span>We compare two plans on the same rows and the same features, so by lesson 8's rules the comparison is fair.
#
# <!-- show -->
#
# - Of 80 inquiries, 8 report an **outage**: deliveries to a whole area have stopped. They are urgent, but worded like everyday shipping questions.
# - The **merged** plan has three queues (shipping, payment, account), and sends outages in with shipping.
# - The **separate** plan adds a fourth queue for outages alone.
#
# **Predict.** Which plan will the indices prefer, and which does the help desk need?
#
# - (a) Both: separate
# - (b) Indices: merged. Help desk: separate
# - (c) Both: merged
#
# <!-- answer b -->
#
# <!-- end -->

# %%
desk = invented.inquiries(0.1)
F, separate = features(desk["text"]), desk["topic"]
merged = separate.replace(outage, shipping)
plans = {t("통합안", "merged"): merged, t("분리안", "separate"): separate}

# %% tags=["scaffold"]
assert cv.silhouette(F, merged).score > cv.silhouette(F, separate).score + 0.1
assert cv.davies_bouldin(F, merged).score < cv.davies_bouldin(F, separate).score

# %%
scores = pd.DataFrame([judge(F, plan, separate) for plan in plans.values()], list(plans))
scores.insert(
    1, t("데이비스-볼딘 지수", "Davies-Bouldin"), [cv.davies_bouldin(F, plan).score for plan in plans.values()]
)
lesson.show(scores)

# %% [markdown] tags=["ko"]
# <!-- slide merge_answer: 점수가 더 좋은 안이 장애 신고를 묻어 버린다 -->
#
# <!-- show -->
#
# 실루엣 계수(높을수록 좋음)도 데이비스-볼딘 지수(낮을수록 좋음)도 통합안을 고릅니다. 그러나 통합안에서는 급한 장애 신고 8건이 일상 문의 24건 사이에서 차례를 기다립니다.

# %% [markdown] tags=["en"]
# <!-- slide merge_answer: The better score buries the outages -->
#
# <!-- show -->
#
# The silhouette (higher is better) and Davies-Bouldin (lower is better) both prefer the merged plan. Yet there the 8 urgent reports wait among 24 everyday questions.

# %% tags=["scaffold"]
titled = {
    t(
        f"{title}: 실루엣 계수 {s:.2f}, 데이비스-볼딘 지수 {db:.2f}",
        f"{title}: silhouette {s:.2f}, Davies-Bouldin {db:.2f}",
    ): plans[title]
    for title, (s, db, _) in scores.iterrows()
}
lesson.show(
    pictures.queues(titled, separate == outage),
    gallery="buried_outages",
    alt=t(
        "두 안의 대기열. 통합안에서는 장애 신고 8건이 배송 문의 사이에 흩어져 있고, 분리안에서는 따로 한 줄을 이룹니다.",
        "The queues of both plans. Merged, the 8 outages are scattered among shipping questions. Separate, they have their own queue.",
    ),
)

# %% [markdown] tags=["ko"]
# 통합안은 실제 주제와의 일치도인 ARI(같으면 1)도 0.86으로 나쁘지 않습니다. 그러나 통합안에서는 마을 전체의 배송이 끊겼다는 신고가 토요일에 받을 수 있느냐는 질문 뒤에서 차례를 기다립니다. 장애를 빨리 찾는 것이 목적이라면 **점수가 더 높은 쪽이 더 나쁜 결과**입니다.
#
# <!-- slide lost: 분리안은 어디서 점수를 잃었나? -->
#
# **예측해 보세요.** 분리안은 어느 군집에서 점수를 잃었을까요?
#
# - (a) 작은 배송 장애 군집에서만
# - (b) 배송 장애와 배송 군집에서
# - (c) 모든 군집에서 고르게
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# Even the merged plan's ARI, the agreement with the true topics on which 1 is perfect, is a respectable 0.86. Yet in that plan, a report that a whole village is cut off waits behind a question about Saturday delivery. If the purpose is to catch outages early, **the better score is the worse result**.
#
# <!-- slide lost: Where does the separate plan lose its marks? -->
#
# **Predict.** In which clusters does the separate plan lose its marks?
#
# - (a) Only in the small outage cluster
# - (b) In outage and in shipping
# - (c) In all of them alike
#
# <!-- answer b -->

# %%
by_cluster = pd.DataFrame({title: cv.silhouette(F, plan).by_cluster for title, plan in plans.items()})

# %% tags=["scaffold"]
assert by_cluster.loc[shipping].iloc[1] < 0.1 < by_cluster.loc[shipping].iloc[0]
lesson.show(by_cluster.loc[separate.unique()].rename_axis(None))

# %% [markdown] tags=["ko"]
# 배송 군집의 평균 실루엣 계수가 무너졌습니다. 같은 낱말을 쓰는 군집이 바로 옆에 생겨 배송 문의의 $b(i)$가 작아졌기 때문입니다. 지수는 낱말이 겹친다는 사실을 정확히 알려 주었습니다. 다만 장애 하나를 놓치는 비용은 공식 어디에도 없습니다.
#
# 해결책은 점수를 따르는 것이 아니라 변수와 절차를 고치는 것입니다. 한 지역에서 한 시간 안에 들어온 문의 수 같은 변수를 더하거나, 장애 신고를 군집분석에 앞서 별도의 규칙과 사람의 확인으로 가려낼 수 있습니다.
#
# ## 너무 잘게 나누어도 나쁘다
#
# <!-- slide too_fine: 잘게 나눌수록 좋아질까? -->
#
# 그렇다면 장애가 따로 모일 때까지 군집을 늘리면 어떨까요?
#
# **예측해 보세요.** k를 10까지 늘리면 실루엣 계수와 ARI는 각각 어떻게 움직일까요?
#
# - (a) 둘 다 오른다
# - (b) 둘 다 내린다
# - (c) 실루엣 계수는 오르고 ARI는 내린다
#
# <!-- answer c -->

# %% [markdown] tags=["en"]
# The mean silhouette of the shipping cluster collapses. A cluster that uses the same words now lies right beside it, so the shipping questions' $b(i)$ shrinks. The index has told us, correctly, that the words overlap. But the cost of missing an outage appears nowhere in its formula.
#
# The remedy is to mend the features or the process, not to obey the score. We could add a feature such as the number of inquiries from one district in the past hour, or pick out outages before clustering, with a rule and a person to check it.
#
# ## Too fine is bad as well
#
# <!-- slide too_fine: Is finer better? -->
#
# Why not add clusters until the outages get one of their own?
#
# **Predict.** As k rises to 10, what happens to the silhouette, and what to the ARI?
#
# - (a) Both rise
# - (b) Both fall
# - (c) The silhouette rises, and the ARI falls
#
# <!-- answer c -->

# %%
ks = range(2, 11)
fits = {n: kmeans(F, n) for n in ks}
silhouettes = {n: cv.silhouette(F, fits[n]).score for n in ks}
agreement = {n: adjusted_rand_score(separate, fits[n]) for n in ks}

# %% tags=["scaffold"]
assert silhouettes[10] > silhouettes[3] and agreement[10] < agreement[3] - 0.2
lesson.show(
    pictures.finer(ks, list(silhouettes.values()), list(agreement.values())),
    gallery="too_fine",
    alt=t(
        "k가 2부터 10까지일 때의 두 곡선. ARI는 k = 3 뒤로 떨어지지만 실루엣 계수는 k = 10에서 더 높습니다.",
        "Two curves for k from 2 to 10. The ARI falls away after k = 3, while the silhouette ends higher at k = 10.",
    ),
)

# %% [markdown] tags=["ko"]
# 실루엣 계수는 k = 3에서 작은 봉우리를 이룬 뒤 다시 올라 그 봉우리를 넘지만, 주제와의 일치도는 떨어집니다. 짧은 글에는 핵심어 조합이 똑같은 것이 많고, 그런 문의끼리만 모으면 $a(i) = 0$이 되기 때문입니다. 끝까지 밀고 가서 핵심어 조합마다 군집을 하나씩 만들어 봅니다.
#
# <!-- slide finest: 핵심어 조합마다 군집 하나 -->
#
# **예측해 보세요.** 이만큼 잘게 나누면 배송 장애만 모인 대기열이 하나 생길까요?
#
# - (a) 생긴다
# - (b) 여러 군집으로 흩어진다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# The silhouette has a small peak at k = 3, then climbs past it, while agreement with the topics falls away. Many short texts have exactly the same keywords, and a cluster of such twins has $a(i) = 0$. Let us go all the way, and make a cluster for every mix of keywords.
#
# <!-- slide finest: A cluster for every mix of keywords -->
#
# **Predict.** With so fine a split, do the outages finally get a queue of their own?
#
# - (a) Yes
# - (b) No: they are scattered
#
# <!-- answer b -->

# %%
finest = F.round(6).groupby(words).ngroup()
with_outages = finest[separate == outage].unique()
mixed = set(with_outages) & set(finest[separate != outage])

# %% tags=["scaffold"]
assert cv.silhouette(F, finest).score > 0.7 and len(with_outages) > 3 and mixed
lesson.say(
    t(
        "군집은 {n}개이고 평균 실루엣 계수는 {score}입니다. 배송 장애 8건은 군집 {homes}개로 흩어졌고, 그중 {mixed}개에는 일상 문의도 섞여 있습니다.",
        "There are {n} clusters, with a mean silhouette of {score}. The 8 outages are scattered over {homes} of them, and share {mixed} of those with everyday inquiries.",
    ),
    n=finest.nunique(),
    score=cv.silhouette(F, finest).score,
    homes=len(with_outages),
    mixed=len(mixed),
)

# %% [markdown] tags=["ko"]
# <!-- show -->
#
# 3강의 기준으로는 강한 군집 구조이지만 쓸 데가 없습니다. 문의 80건에 팀을 수십 개 둘 수는 없고, 용건이 같아도 '택배'라는 낱말을 썼느냐에 따라 다른 팀으로 갑니다. 장애 신고는 흩어져서 어느 팀도 사태의 크기를 알지 못합니다. 나눌 가치가 있는 것은 **나눈 뒤에 다르게 대응할** 군집뿐입니다.
#
# ## 설문 응답자의 유형에 이름 붙이기
#
# <!-- slide segments: 설문의 군집에는 어떤 이름을 붙일까? -->
#
# 설문에서도 순서는 같습니다. 프로파일을 보고, 이름을 붙이고, 다른 근거로 확인합니다. **지어낸** 직원 설문에서 소진, 직무 몰입, 주변의 지지를 네 문항씩 물었습니다(1점부터 5점). 역문항을 뒤집어 척도마다 평균을 내고, 모든 문항에 답한 198명을 표준화한 뒤 k-평균으로 셋으로 나눕니다. 표는 원래 점수의 평균입니다. 높고 낮음은 맨 아래의 **전체 평균과 견주어** 읽습니다.

# %% [markdown] tags=["en"]
# <!-- show -->
#
# By lesson 3's bands this is strong structure, and it is useless. Nobody keeps dozens of teams for 80 inquiries, and the same request goes to a different team if it happens to say "parcel". The outages are so scattered that no team sees the size of the trouble. A split is worth making only if you would **act differently** on its parts.
#
# ## Naming the segments of a survey
#
# <!-- slide segments: What would you call these segments? -->
#
# A survey takes the same steps: profile, name, and check against other evidence. An **invented** staff survey has four items each on burnout, engagement at work and support from others, from 1 to 5. We turn the reversed items round and average each scale. The 198 who answered every item are standardised, and split in three by k-means. The table has the means in the original points. Read high and low **against everyone's mean**, in the last row.

# %%
scales, leaving = invented.survey()
segment = np.array(cv.sweep(scales, k=3)["k=3"].labels, dtype=int)
by_segment = scales.groupby(segment).mean()

# %% tags=["scaffold"]
burnout, engagement, support = scales.columns
above = by_segment > scales.mean()
assert above.loc[3].tolist() == [True, True, False]
profiles = by_segment.rename(index=lambda number: t(f"군집 {number}", f"cluster {number}"))
profiles.loc[t("전체", "everyone")] = scales.mean()
profiles.insert(0, t("인원", "people"), [*np.bincount(segment)[1:], len(scales)])
lesson.show(profiles)

# %% [markdown] tags=["ko"]
# **예측해 보세요.** 군집 3에 가장 알맞은 이름은?
#
# - (a) 소진형
# - (b) 소진 속 몰입형
# - (c) 곧 그만둘 일 중독자
#
# <!-- answer b -->
#
# (a)는 틀린 말은 아니지만 소진이 높은 다른 군집과 구별해 주지 못합니다. (c)는 군집을 만들 때 재지 않은 것을 말하고 사람을 깎아내립니다. 좋은 이름은 **그 군집을 다른 군집과 가르는 변수**를, 잰 만큼만, 당사자가 읽어도 괜찮은 말로 담습니다.
#
# <!-- slide named: 이름은 쓰지 않은 변수로 확인한다 -->
#
# 이름이 맞다면 군집을 만드는 데 **쓰지 않은** 변수도 그에 맞게 달라야 합니다. 같은 설문의 이직 의도 점수(높을수록 떠나고 싶음)를 봅니다.

# %% [markdown] tags=["en"]
# **Predict.** Which name suits cluster 3 best?
#
# - (a) Burnt out
# - (b) Engaged but exhausted
# - (c) Workaholics about to quit
#
# <!-- answer b -->
#
# Name (a) is true, but does not tell this cluster from the other one with high burnout. Name (c) claims what the clustering never measured, and belittles people. A good name says **what sets the cluster apart from the others**, claims only what was measured, and could be read by its members.
#
# <!-- slide named: Check the names on a variable that was not used -->
#
# If the names are apt, a variable that had **no part** in the clustering should differ to match. Here is the same survey's intent to leave, on a scale of its own, where higher means keener to go.

# %%
titles = {
    (False, True): t("활력형", "thriving"),
    (True, True): t("소진 속 몰입형", "engaged but exhausted"),
    (True, False): t("소진·이탈형", "exhausted and detached"),
}
title_of = {number: titles[high[burnout], high[engagement]] for number, high in above.iterrows()}
intent = leaving.groupby(segment).mean()

# %% tags=["scaffold"]
assert title_of[intent.idxmin()] == titles[False, True] and title_of[intent.idxmax()] == titles[True, False]
checked = by_segment.copy()
checked[t("이직 의도", "Intent to leave")] = intent
lesson.show(checked.rename(index=lambda number: f"{number}: {title_of[number]}"))

# %% [markdown] tags=["ko"]
# 이직 의도는 활력형에서 가장 낮고 소진·이탈형에서 가장 높아 이름과 들어맞습니다. 그래도 이름은 **평균**에 붙인 것입니다. 군집의 모든 사람이 그렇다는 뜻도, 사람이 본래 세 종류라는 뜻도 아닙니다. 논문에는 이름과 함께 이 표를 실어 독자가 직접 판단하게 합니다.

# %% [markdown] tags=["en"]
# Intent to leave is lowest among the thriving and highest among the exhausted and detached, which fits the names. Still, a name describes a **mean**. It does not say that every member is like that, or that people come in three kinds. In a paper, print this table with the names, so that readers can judge them.

# %% [markdown] tags=["ko"]
# ## 의미는 사람과 이론에서 나온다
#
# 배송 장애가 따로 다룰 종류라는 것은 자료가 아니라 고객 센터의 업무가 알려 주었습니다. 다른 분야도 같습니다. 세포 군집은 알려진 표지 유전자와 실험으로, 설문 응답자 유형은 이론과 군집분석에 쓰지 않은 변수로 확인합니다. 그 분야를 아는 사람에게 군집 이름을 가린 채 사례를 보여 주고 같은 식으로 묶는지 물어보세요. 점수는 읽어 볼 후보를 추려 줄 뿐입니다.
#
# ### 실제 고객 자료를 읽기 전에
#
# <!-- slide privacy: 실제 고객 자료를 읽기 전에 -->
#
# 이 강의에서는 원문을 읽으라고 권했습니다. 그런데 실제 문의에는 이름, 주소, 카드 번호, 건강 정보가 들어 있습니다. 시작하기 전에 다음을 확인하세요.
#
# <!-- show -->
#
# - **목적.** 이 분석은 자료를 수집할 때 밝힌 목적의 범위 안에 있나요? 답변을 받으려고 보낸 글을 광고 대상 선정에 쓰는 것은 다른 목적입니다.
# - **열람 권한.** 원문은 누가 볼 수 있나요? 저장해 둔 분석 결과, 보고서의 예시, 외부 임베딩 서비스로 보내는 글도 모두 원문입니다.
# - **최소한의 사용.** 식별 정보는 분석 전에 지웁니다. 아주 작은 군집은 이름이 없어도 누구인지 드러낼 수 있습니다.
#
# 확실하지 않으면 소속 기관의 개인정보 보호 책임자에게 먼저 물어보세요.
#
# ## 더 알아보기: 핵심어를 미리 고르지 않고 주제 찾기
#
# 실제 문의에서는 핵심어를 미리 고를 수 없습니다. clusterval의 보고서는 두 글자에서 네 글자까지의 조각을 모두 TF-IDF로 세어 변수를 만들고, 서로 닮은 글끼리 이은 뒤, 연결이 드문 곳을 끊어 주제를 나눕니다. 앞에서 보았듯이 글의 실루엣 계수는 잘게 나눌수록 오르기 쉬우므로, k는 **모듈성**(modularity)으로 고릅니다. 모듈성은 주제 안에 머무는 연결의 비율에서 우연히 기대되는 비율을 뺀 값이어서, 너무 잘게 나누면 내려갑니다. 글은 컴퓨터 밖으로 나가지 않습니다. 배송 장애를 더 넣은 문의 90건으로 해 봅니다.
#
# <span class="notebook">터미널에서는 `clusterval example inquiries --lang ko`로 파일을 꺼내고 `clusterval report inquiries.csv --text 내용`을 실행합니다. 파이썬에서는 `cv.analyse`가 같은 일을 합니다.</span>
#
# **예측해 보세요.** 변수가 풍부해졌고 배송 장애도 18건으로 늘었습니다. 이제는 장애가 따로 모일까요?
#
# - (a) 따로 모인다
# - (b) 여전히 묻힌다
#
# <!-- answer b -->

# %% [markdown] tags=["en"]
# ## Meaning comes from people and theory
#
# It was the help desk's work, not the data, that told us outages are a kind of their own. So it is in other fields. Clusters of cells are checked against known marker genes and by experiment, and types of survey respondent against theory and variables that the clustering did not use. Show examples, without your names for them, to someone who knows the field, and ask whether they would group them the same way. A score only narrows down the candidates worth reading.
#
# ### Before you read real customer data
#
# <!-- slide privacy: Before you read real customer data -->
#
# This lesson has urged you to read the texts. Real inquiries hold names, addresses, card numbers and details of health. Check these things before you start.
#
# <!-- show -->
#
# - **Purpose.** Is this analysis among the purposes for which the data was collected? A message sent to get help was not sent to choose targets for advertising.
# - **Access.** Who may see the texts? That includes saved results, the examples in a report, and anything sent to an outside embedding service.
# - **No more than you need.** Remove identifying details first. A very small cluster can reveal who someone is even without a name.
#
# If in doubt, ask whoever is responsible for data protection where you work.
#
# ## Optional: topics without choosing keywords
#
# With real inquiries you cannot pick the keywords beforehand. clusterval's report makes TF-IDF features of every run of two to four characters, links each text to those most like it, and cuts where few links cross. As we saw, the silhouette of texts tends to rise as they are split finer, so k is chosen by **modularity**: the share of links that stay within a topic, less the share that chance would put there. It falls when the split is too fine. The texts never leave your computer. We try it with more outages added, on 90 inquiries.
#
# <span class="notebook">In a terminal, write the file with `clusterval example inquiries --lang en`, and run `clusterval report inquiries.csv --text text`. In Python, `cv.analyse` does the same.</span>
#
# **Predict.** The features are richer, and there are now 18 outages. Will they get a topic of their own?
#
# - (a) Yes
# - (b) No: they are still buried
#
# <!-- answer b -->

# %%
report = cv.analyse(example="inquiries")
is_outage = invented.inquiries(0.2)["topic"] == outage
found = is_outage.groupby(report.members["cluster"].to_numpy()).agg(["size", "sum"])
found["keywords"] = [", ".join(report.record["keywords"][str(cluster)]) for cluster in found.index]
fullest = found.loc[found["sum"].idxmax()]

# %% tags=["scaffold"]
assert fullest["sum"] < fullest["size"] / 2
lesson.show(found.set_axis([t("건수", "size"), t("배송 장애", "outages"), t("핵심어", "keywords")], axis=1))

# %% [markdown] tags=["ko"]
# 여전히 일상 문의 속에 묻혀 있습니다. 모듈성도 어느 문의가 급한지는 모릅니다. 그래서 보고서는 각 주제를 같은 방법으로 한 번 더 나누어 **세부 주제**를 보여 줍니다. 표에는 핵심어가 있는 세부 주제만 실었습니다. 핵심어에 ‘중단’이 든 것부터 읽으면 장애 신고를 찾을 수 있습니다.

# %% [markdown] tags=["en"]
# They are still buried among everyday questions. Modularity does not know which inquiries are urgent either. That is why the report divides each topic again, by the same method, into **subtopics**. The table lists those that have keywords. To find outages, start with the one whose keywords speak of suspension.

# %%
parts = pd.DataFrame([part for part in report.record["subtopics"] if part["keywords"]])
parts["keywords"] = parts["keywords"].str.join(", ")

# %% tags=["scaffold"]
assert parts["keywords"].str.contains(t("중단", "suspend")).any()
lesson.show(parts.set_index("cluster").rename_axis(None).set_axis([t("건수", "size"), t("핵심어", "keywords")], axis=1))

# %% [markdown] tags=["ko"]
# 이 목록은 읽어 볼 곳을 알려 줄 뿐입니다. 표현이 제각각인 장애 신고는 한 세부 주제로 모이지 않을 수도 있습니다. 보고서에는 여러 글에 공통된 낱말만 실리고, 내 글로 보고서를 만들면 원문은 따로 저장됩니다. 원문을 읽은 뒤 주제에 이름을 붙이세요. <span class="notebook">이름은 `--names`로 넘기고, 새 문의는 `clusterval assign`으로 그 주제에 배정합니다.</span>

# %% [markdown] tags=["en"]
# That list only says where to read. Outages that are worded too differently can end up in several subtopics. The report shows only words that several texts share, and when you make one from your own texts, they are saved beside it. Read them, and then name the topics. <span class="notebook">Give the names as `--names`; `clusterval assign` sends new inquiries to those topics.</span>

# %% [markdown] tags=["ko", "notebook"]
# ### 내 글로 해 보기
#
# 맨 위의 `dataset`과 `text`에 적은 글을 같은 방법으로 나눕니다. 적지 않았다면 위의 문의 90건을 씁니다.

# %% [markdown] tags=["en", "notebook"]
# ### Your own texts
#
# The same method now divides the texts that `dataset` and `text` name at the top. Without a file, it takes the 90 inquiries above.

# %% tags=["notebook"]
with lesson.plain_errors():
    own = cv.analyse(dataset, text=text, yes=True, quick=True) if dataset else report
own_topics = own_texts.topics(own)
lesson.show(own_topics)

# %% tags=["scaffold", "notebook"]
lesson.say(
    t(
        "{rows}행 가운데 {placed}행을 주제 {k}개로 나누었습니다.",
        "Of {rows} rows, {placed} were divided into {k} topics.",
    ),
    rows=len(own.members),
    placed=int(own_topics.iloc[:, 0].sum()),
    k=len(own_topics),
)

# %% [markdown] tags=["ko", "notebook"]
# 노트북은 다른 사람에게 전달되기 쉬우므로 원문 대신 스프레드시트의 행 번호만 보여 줍니다. 여기서 전형적인 행은 그 주제에서 $s(i)$가 가장 높은 글, 경계의 행은 가장 낮은 글입니다. 파일에서 두 글을 찾아 읽고 이름을 붙여 보세요. 드물지만 놓치면 안 되는 글은 어느 주제에 들어갔나요?

# %% [markdown] tags=["en", "notebook"]
# A notebook is easily passed on, so it gives the spreadsheet's row numbers in place of your texts. Here a topic's typical row has its highest $s(i)$, and the borderline row its lowest. Read both in your file, and name the topic. Where did the rare texts go that you cannot afford to miss?

# %% [markdown] tags=["ko"]
# ## 정리
#
# <!-- slide summary: 군집의 의미 한눈에 보기 -->
#
# <!-- show -->
#
# - 점수는 변수의 한계를 물려받습니다. 변수에 없는 차이는 점수에도 없습니다.
# - 프로파일을 보고, 전형적인 사례와 경계의 사례를 읽고, 잰 것만 담은 이름을 붙입니다. 정답 라벨이 있으면 교차표로 대조합니다.
# - 드물고 중요한 사례를 묻어 버리거나 너무 잘게 나눈 결과는 점수가 높아도 더 나쁩니다.
# - 의미는 사람과 이론에서 나옵니다. 고객 자료는 목적과 열람 권한부터 확인합니다.
#
# ## 연습문제
#
# <span class="notebook">`None`을 자신의 답으로 바꾸고 셀을 실행하면 바로 채점됩니다.</span>
#
# ### 1. 손으로
#
# 어느 긴 문의에는 '배송'이 3번, '환불'이 4번 나옵니다. 다른 문의에는 '배송'만 2번 나옵니다. 그 밖의 핵심어는 없습니다. 각 행의 길이를 1로 맞춘 뒤, 두 문의의 유클리드 거리를 소수 둘째 자리까지 구하세요.

# %% [markdown] tags=["en"]
# ## Summary
#
# <!-- slide summary: What clusters mean, in short -->
#
# <!-- show -->
#
# - A score inherits the limits of its features. What they leave out, it cannot see.
# - Profile the clusters, read typical and borderline items, and name them by what was measured. Cross them with true labels where those exist.
# - A result that buries rare, important cases is worse even if it scores better. So is one that splits too finely.
# - Meaning comes from people and theory. With customer data, first check the purpose and who may see it.
#
# ## Exercises
#
# <span class="notebook">Replace `None` with your answer and run the cell to have it checked.</span>
#
# ### 1. By hand
#
# One long inquiry has "deliver" 3 times and "refund" 4 times. Another has "deliver" twice. Neither has any other keyword. Scale each row to length 1, and find the Euclidean distance between them, to two decimals.

# %% tags=["exercise"]
answer = None
lesson.check(1, answer)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 첫 행의 길이는 $\sqrt{9 + 16} = 5$이므로 $(0.6, 0.8)$이 되고, 둘째 행은 길이가 2이므로 $(1, 0)$이 됩니다. 거리는 $\sqrt{0.4^2 + 0.8^2} = \sqrt{0.8}$, 약 0.89입니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** The first row has length $\sqrt{9 + 16} = 5$, and becomes $(0.6, 0.8)$. The second has length 2, and becomes $(1, 0)$. The distance is $\sqrt{0.4^2 + 0.8^2} = \sqrt{0.8}$, about 0.89.

# %% tags=["solution"]
one, other = normalize([[3, 4], [2, 0]])
lesson.check(1, np.linalg.norm(one - other))

# %% [markdown] tags=["ko"]
# ### 2. 코드로
#
# 드문 문의가 얼마나 눈에 띄는지 재는 함수를 완성하세요. `labels`는 군집 번호의 목록이고, `rare`는 같은 순서로 드문 문의이면 `True`인 목록입니다. 드문 문의의 **건수**가 가장 많은 군집을 찾아, 그 군집에서 드문 문의가 차지하는 비율을 돌려줍니다. 그런 군집은 하나뿐이라고 가정합니다.

# %% [markdown] tags=["en"]
# ### 2. In code
#
# Finish this function, which measures how visible the rare inquiries are. `labels` lists the cluster numbers, and `rare` lists, in the same order, `True` for each rare inquiry. Find the cluster with the largest **number** of rare inquiries, and return the share of that cluster which they make up. Assume that there is no tie.


# %% tags=["exercise"]
def visibility(labels, rare):
    return None


lesson.check(2, visibility)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** 드문 문의의 라벨만 모아 가장 흔한 것을 고르고, 그 건수를 군집 크기로 나눕니다. 통합안은 $8/32 = 0.25$, 분리안은 1입니다. 실루엣 계수와 달리 이 값은 목적을 얼마나 이루었는지를 잽니다. 다만 이것만 보면 잘게 쪼갠 결과도 좋아 보이므로, 드문 문의가 몇 군집으로 흩어졌는지도 함께 봅니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** Collect the labels of the rare inquiries, take the commonest, and divide its count by the size of that cluster. The merged plan gets $8/32 = 0.25$ and the separate plan 1. Unlike the silhouette, this number measures our purpose. On its own it would reward tiny clusters, so look also at how widely the rare inquiries are scattered.


# %% tags=["solution"]
def solved_visibility(labels, rare):
    homes = [label for label, is_rare in zip(labels, rare, strict=True) if is_rare]
    home = max(homes, key=homes.count)
    return homes.count(home) / labels.count(home)


lesson.check(2, solved_visibility)

# %% [markdown] tags=["ko"]
# ### 3. 판단하기
#
# 은행이 카드 도용을 빨리 찾으려고 문의 600건을 묶었습니다. 같은 변수에서 k = 4의 평균 실루엣 계수는 0.52, k = 5는 0.46입니다. 읽어 보니 k = 5에만 있는 12건짜리 군집은 대부분 도용 신고이고, k = 4에서는 이 신고들이 일반 결제 문의에 섞여 있습니다. 어떻게 해야 할까요?
#
# - (a) 0.52만 합리적인 군집 구조에 해당하므로 k = 4를 고른다.
# - (b) 실루엣 계수가 0.52를 넘을 때까지 k를 계속 늘려서 그 결과를 쓴다.
# - (c) 12건은 전체의 2%뿐이므로 이상값으로 지우고 다시 분석한다.
# - (d) k = 5를 고르고, 두 점수와 고른 이유를 함께 보고한다.

# %% [markdown] tags=["en"]
# ### 3. Judgement
#
# A bank clusters 600 inquiries in order to spot card fraud early. On the same features, k = 4 has a mean silhouette of 0.52 and k = 5 has 0.46. On reading, the extra cluster at k = 5 holds 12 inquiries, mostly reports of fraud. At k = 4 they are mixed in with ordinary payment questions. What should the bank do?
#
# - (a) Choose k = 4, since only 0.52 counts as reasonable structure.
# - (b) Keep raising k until the silhouette passes 0.52, and use that result.
# - (c) Delete the 12 as outliers, being only 2% of the data, and start again.
# - (d) Choose k = 5, and report both scores with the reason.

# %% tags=["exercise"]
choice = None  # "a", "b", "c", "d"
lesson.check(3, choice)

# %% [markdown] tags=["ko", "solution"]
# **풀이.** (d)입니다. 목적은 도용을 찾는 것이고, 원문을 읽어 k = 5에서 도용 신고가 따로 모인다는 것을 확인했습니다. 점수가 가장 높은 후보를 고르지 않았다는 사실은 숨기지 말고 이유와 함께 적습니다. 12건은 적은 수이므로 새로 들어오는 문의에서도 같은 군집이 나타나는지 확인합니다.

# %% [markdown] tags=["en", "solution"]
# **Solution.** (d). The purpose is to find fraud, and reading has shown that k = 5 does so. Do not hide that you passed over the highest score: say so, and say why. Twelve is a small number, so check that the cluster appears again in new inquiries.

# %% tags=["solution"]
lesson.check(3, "d")
