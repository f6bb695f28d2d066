"""What a heading suggests. A hint never decides alone: the column's values must bear it out."""

import re

from clusterval.data.columns import Column

# Headings are matched as lower-case words: "CustomerID" and "customer_id" are both "customer id".
IDENTIFIER = (
    r"(.* )?(id|idno|uid|uuid|seqn?|serial|rownames|page)|id .*|\w+[^aioul\W]id|.*(번호|학번|사번|순번|연번|아이디)"
)
NUMBERING = r"(.* )?(no|nr|case|obs|key|number|num|respondent|participant|subject)"
NUMBERING += r"|\w{3,}no|index|idx|row|unnamed 0|응답자|참여자"
CODE = (
    r"(.* )?(\w*(code?|type|status|group|region|district|month)|cd|zip"
    r"|class|category|channel|zone|state"
    r"|country|city|site|station|store|branch|school|department|occupation|job|industry|major|religion|race"
    r"|ethnicity|marital|marriage|party|species|target|treatment|block|batch|mo|day|weekday|season|quarter)"
    r"|year|yr|[월일]|학년|.*(코드|유형|형태|상태|종류|구분|분류|집단|그룹|지역|거주지|지점|학교|부서|학력|직업|직급|전공|종교|요일)"
)
AMOUNT = (
    r"(.* )?(of|per|in|since|n|count|total|score|rating|age|size|level|satisfaction|frequency|children|\w{2,}[^\Wsui]s)"
    r"( .*)?|.*(수|점|도|량|률|율|액|나이|연령|시간|기간|경력)"
)
CLUSTER_LABELS = (
    r"(.* )?(cluster|clust|segment|k ?means|km|ward|hclust|h?dbscan|gmm|leiden|louvain|qcl|clu|tsc)s?( .*)?"
    r"|(.* )?labels?( \d+)?|.*(군집|클러스터|라벨).*"
)
EARLIER_SCORE = (
    r"(silhouette|qcl|t ?sne|umap|pca?|fac)( \d+)*|.*(centroid|cluster) (dist|prob).*|.*(실루엣|군집 ?중심).*"
)
WEIGHT = (
    r".*(가중치|가중값|\w+wgt)( \w+)?|(.* )?(sampl\w*|survey|design|final|person|household|p) ?(weight|wt)s?( \d+)?"
)
TIME = r"(.* )?(year|yr|date|datetime|timestamp)( .*)?|년|.*(연도|년도|출생년|날짜|일자|일시|생년월일|연월|년월)"
PERSON = r"(.* )?(name|patient|student|customer|employee)|.*(이름|성명|[생자객원]명)|환자|학생|고객|담당자"
PRIVATE_NUMBER = r"(.* )?(phone|telephone|tel|fax|ssn)( .*)?|.*(전화|휴대폰|핸드폰|연락처|주민).*"


def heading_words(column: Column) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", re.sub(r"[(\[].*[)\]]$", "", column.name))
    return "" if column.unnamed else " ".join(re.findall(r"[^\W_]+", spaced)).lower()


def hints_at(hint: str, column: Column) -> bool:
    return bool(re.fullmatch(hint, heading_words(column)))


def hints_at_code(column: Column) -> bool:
    """As "region" does, but not "lines of code" or "hours in class"."""
    return hints_at(CODE, column) and not re.search(" (of|per|in|since|to) ", heading_words(column))


def stem(column: Column) -> str:
    """What the numbered items of one scale have in common: "q" for Q3_group, and "#" for "3. I like walks"."""
    numbered = re.match(r"(\D*?) ?\d", heading_words(column))
    return (numbered[1] or "#") if numbered else ""
