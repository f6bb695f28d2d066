"""What each column is for: a feature to cluster on, or something to set aside."""

import re

import numpy as np

from clusterval.data.columns import Column
from clusterval.data.ratings import rating_items

MAX_CATEGORIES = 30

# Names are matched as lower-case words: "CustomerID" and "customer_id" are both "customer id".
_IDENTIFIER = re.compile(
    r"(.* )?(id|uid|uuid|no|key|seq|serial)|id .*|index|idx|row|rownames|unnamed 0|respondent|participant|subject"
    r"|(customer|user|student|member|order)id|(case|row|customer|student|account|order|serial) (number|num)"
    r"|.*(번호|학번|사번|순번|연번|아이디|식별자)|응답자|참여자"
)
_CODE = re.compile(
    r"(.* )?(code|cd|zip|zipcode|postcode|type|class|category|cluster|label|group|segment|channel|region|sex|gender)"
    r"s?( (id|no|k))?( \d+)*|(k ?means|ward|h?dbscan|gmm|leiden|louvain|qcl|clu|tsc)( k)?( \d+)*|target|species"
    r"|occupation|major|religion|race|ethnicity|marital( status)?|학년"
    r"|.*(학력|직업|직급|전공|계열|종교|연령대|여부)"
    r"|.*(코드|유형|군집|클러스터|집단|그룹|구분|분류|지역|성별|라벨|우편 ?번호)( ?번호)?( \d+)*"
)
_YEAR = re.compile(r"(.* )?(year|yr)( .*)?|.*(연도|년도|출생년)|년")
_DATE_NAME = re.compile(r"(.* )?(date|datetime|timestamp)|.*(날짜|일자|일시|생년월일|연월|년월|타임스탬프)")
_PHONE_NAME = re.compile(r"(.* )?(phone|telephone|tel|fax)( no| number)?|.*(전화|휴대폰|핸드폰|연락처|팩스) ?(번호)?")
_PRIVATE_NAME = re.compile(
    r"(.* )?(name|e ?mail|address|ssn|text|comment|message|note|memo|inquiry|question|review|description)s?"
    r"|.*(passport|card) (no|number)|.*(이름|성명|고객명|메일|주소|내용|의견|문의|메모|비고|제목|본문|답변)"
    r"|.*(주민|주민등록|여권|카드|계좌) ?번호|.*(복수|중복) ?응답.*"
)
_DATE = re.compile(
    r"((19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])|\d{4}[-/]\d\d?|\d{4} ?년.*|\d\d?:\d\d.*"
    r"|\d{1,4} ?[-./] ?\d\d? ?[-./] ?\d{1,4}\.?)([ T].*)?"
)
_PHONE = re.compile(r"(\+\d{1,3}[- ]?\d{1,3}|\(?0\d{1,2}\)?|\(\d{3}\)|\d{3}(?=-))[- .]?\d{3,4}[- .]?\d{4}|10\d{8}")


def assign_roles(columns: list[Column]) -> dict[str, str]:
    """For each column "feature", or the reason to set it aside."""
    roles = {column.name: _role(column, place) for place, column in enumerate(columns)}
    index = columns[0]
    if index.unnamed and not columns[-1].unnamed and index.is_whole and len(index.distinct) == len(index.cells):
        roles[index.name] = "identifier"  # as pandas and R write it
    items = rating_items(columns, roles, {column.name: _stem(column) for column in columns})
    return {name: "feature" if name in items else role.replace("few", "category") for name, role in roles.items()}


def best_identifier(columns: list[Column], roles: dict[str, str]) -> str | None:
    """The column to call rows by: a named one rather than an index that pandas or R added."""
    identifiers = [column for column in columns if roles[column.name] == "identifier"]
    ranked = sorted(identifiers, key=lambda c: (len(set(c.text)) < 0.9 * len(c.text), _is_index(c)))
    return ranked[0].name if ranked else None


def is_free_text(label: str) -> bool:
    return len(label) > 30 or label.count(" ") > 3 or "@" in label


def _words(column: Column) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", re.sub(r"\(.*\)$", "", column.name))
    return "" if column.unnamed else " ".join(re.findall(r"[^\W_]+", spaced)).lower()


def _is_index(column: Column) -> bool:
    return column.unnamed or _words(column) in ("unnamed 0", "index")


def _mostly(pattern: re.Pattern[str], column: Column) -> bool:
    return sum(bool(pattern.fullmatch(cell)) for cell in column.sample) >= 0.95 * len(column.sample)


def _role(column: Column, place: int) -> str:
    name = _words(column)
    fractions = column.is_numeric and not column.is_whole
    if column.blank.mean() > 0.5:
        return "mostly_empty"
    if not fractions:
        if _PHONE_NAME.fullmatch(name) and min(map(len, column.sample)) >= 7:
            return "phone"
        if _PRIVATE_NAME.fullmatch(name) and (not column.is_numeric or min(map(len, column.sample)) >= 9):
            return "text"
        if _IDENTIFIER.fullmatch(name) and not _CODE.fullmatch(name):
            return "identifier"
    named_date = _DATE_NAME.fullmatch(name) and not (column.is_numeric and column.distinct[0] < 1900)
    if named_date or _mostly(_DATE, column):
        return "date"
    if _mostly(_PHONE, column):
        return "phone"
    return _numeric_role(column, name, place == 0) if column.is_numeric else _text_role(column, place)


def _numeric_role(column: Column, name: str, first: bool) -> str:
    values, filled = column.distinct, int((~column.blank).sum())
    if len(values) == 1 and not column.words.any():
        return "constant"
    if not column.is_whole:
        return "feature"
    unique = len(values) == filled
    padded = [cell for cell in column.sample if re.fullmatch(r"0\d+", cell)]
    if len(padded) > 0.1 * len(column.sample) or any(len(cell) > 2 for cell in padded):
        return "identifier" if len(values) > 0.9 * filled else "category"
    measured = re.search(r" (in|per|since) ", name)  # hours in class
    if (_CODE.fullmatch(name) and not measured) or (_YEAR.fullmatch(name) and 1800 <= values[0] <= values[-1] <= 2200):
        return "category"
    in_order = first and (np.diff(column.numbers) > 0).all()
    span = values[-1] - values[0] + 1
    if unique and filled >= 10 and (span == filled or (in_order and (span < 1.5 * filled or _is_index(column)))):
        return "identifier"  # a row counter
    if unique and re.search(r"(id|no|num|number)$" if first else r" (num|number)$", name) and "paid" not in name:
        return "identifier"
    if unique and first and column.unnamed and span == filled:
        return "identifier"
    return "few" if len(values) <= 3 else "feature"


def _text_role(column: Column, place: int) -> str:
    labels = column.labels().dropna()
    distinct = labels.unique()
    if len(distinct) == 1:
        return "constant"
    # Sentences and addresses stay out of reports, so they are neither categories nor identifiers.
    if any(map(is_free_text, distinct)):
        return "text"
    if len(distinct) == len(labels):
        codes = all(re.search(r"\d", label) for label in distinct)
        short = np.mean([" " in label for label in distinct]) < 0.5
        return "identifier" if short and (codes or place < 2) else "text"
    return "category" if len(distinct) <= min(MAX_CATEGORIES, len(labels) / 2) else "text"


def _stem(column: Column) -> str:
    """What the items of one scale have in common: "q" for Q3_group. Nothing for kmeans_3."""
    stem = _words(column).partition(" ")[0]
    return "" if _CODE.fullmatch(stem) else stem
