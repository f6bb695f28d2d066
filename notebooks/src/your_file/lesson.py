# %% [markdown] tags=["ko"]
# # 내 파일로 보고서 만들기
#
# 한 행이 한 사례인 표(CSV, 엑셀, SPSS, Stata)를 이 노트북 옆에 두세요. 아래 셀에 `data = "survey.xlsx"`처럼 이름을 적고, 메뉴에서 *Run > Run All Cells* 항목을 고릅니다. 나머지는 처음에는 그대로 두어도 됩니다.

# %% [markdown] tags=["en"]
# # A report on your own file
#
# Put a table with a row for each case (CSV, Excel, SPSS or Stata) beside this notebook. Name it below, as in `data = "survey.xlsx"`, and choose *Run > Run All Cells*. You can leave the rest alone at first.

# %% tags=["parameters"]
data = None  # 내 파일. None이면 펭귄 예제를 분석하고, 저장은 하지 않습니다 || your file; None tries the penguins, and saves nothing
codebook = None  # 고친 코드북: "clusterval-report/codebook.csv" || a codebook that you edited: "clusterval-report/codebook.csv"
columns = None  # 군집분석에 쓸 열: "나이,소득" || cluster on exactly these: "age,income"
text = None  # 주제별로 묶을 글이 든 열 || a column of texts to sort into topics
k = None  # 검토할 군집 수: "2-8" || the numbers of clusters to try: "2-8"
choose = None  # 직접 고른 군집 수: 3 || your own choice among them: 3
names = None  # 군집의 이름을 순서대로: "소형,대형" || names for the clusters, in order: "small,large"
options = {}  # clusterval report의 다른 옵션: {"algorithm": "ward"} || other options of clusterval report: {"algorithm": "ward"}
format = "html,docx,md"  # hwpx와 tex도 됩니다 || or also hwpx and tex

# %% [markdown] tags=["ko"]
# ## 무엇을 분석했는가
#
# 점수보다 먼저, 어느 행과 열을 썼는지 읽으세요. 결과가 달라질 만한 의문점이 있으면 여기서 멈추고, 질문과 함께 이어서 할 방법을 알려 줍니다.

# %% [markdown] tags=["en"]
# ## What was analysed
#
# Before any score, read which rows and columns were used. If the table leaves a doubt that would change the result, the run stops here, lists its questions and says how to go on.

# %%
import clusterval as cv
from clusterval.lessons.kit import plain_errors
from clusterval.lessons.language import t

lang = t("ko", "en")
settings = {"codebook": codebook, "columns": columns, "text": text, "k": k, "choose": choose, "names": names}
settings |= {"data": data} if data else {"example": "penguins"}
report = None  # 실행이 멈추었을 때 이전 보고서가 남지 않게 합니다 || so that a run that stops leaves no earlier report behind
with plain_errors(lang):
    report = cv.analyse(lang=lang, tell=print, **settings | options)

# %%
report

# %% [markdown] tags=["ko"]
# ## 저장하기
#
# 실행할 때마다 새 폴더(`clusterval-report`, `clusterval-report-2`, …)에 저장하므로 이전 결과를 덮어쓰지 않습니다. 열의 역할, 결측 코드, 척도의 문항을 바꾸려면 그 폴더의 `codebook.csv`를 엑셀에서 고치고 첫 셀의 `codebook`에 적은 뒤 다시 실행하세요.
#
# 폴더의 `members.csv`에는 행의 식별자가 들어 있습니다. 사람에 관한 자료라면 폴더와 이 노트북을 공유하기 전에 누가 보아도 되는지 확인하세요.

# %% [markdown] tags=["en"]
# ## Saving
#
# Each run saves to a new folder (`clusterval-report`, `clusterval-report-2`, …), so no earlier result is overwritten. To change a column's role, its missing codes or the items of a scale, edit that folder's `codebook.csv` in a spreadsheet, name it as `codebook` in the first cell, and run again.
#
# The folder's `members.csv` identifies the rows. If they are people, check who may see them before you share the folder or this notebook.

# %%
if data and report:
    with plain_errors(lang):
        print(t("저장한 폴더:", "Saved in:"), report.save(format=format))
else:
    print(t("저장한 파일이 없습니다.", "Nothing was saved."))
