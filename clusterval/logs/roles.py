"""What each column of a log is for, where the user has not said."""

import re
from typing import Any

import numpy as np

from clusterval.data.columns import Column
from clusterval.data.dates import holds_dates
from clusterval.data.suggest.kinds import MAX_CATEGORY_CODES, MAX_TABULATED, kind_of
from clusterval.errors import Flag
from clusterval.logs.identifiers import NOBODY, codes_of, customer_codes, settles
from clusterval.logs.parts import Parts
from clusterval.logs.variables import BY_DEFAULT, variable_of

Line = dict[str, Any]  # the fields of a column's Entry that are settled

MIN_GREAT = 20  # lines
GREAT_SHARE = 0.05  # of the lines, for one customer
GREAT_LEAD = 5  # times the lines of the next customer
MAX_RATING = 10
_STAND_IN = re.compile(r".*(비회원|게스트|손님|미등록|guest|anonym|unknown|walk.?in|non.?member).*|0+|-1|9{4,}", re.I)


def settled_lines(columns: list[Column], parts: Parts, given: dict[str, Line]) -> dict[str, Line]:
    """Only recency, frequency and money are clustered unasked."""
    customer = next(column for column in columns if column.name == parts.customer)
    customers = customer_codes(customer)
    lines = {}
    for column in columns:
        line = given.get(column.name, {})
        if variable_of(column):
            lines[column.name] = _ours(column, parts, given)
        elif column is customer:
            lines[column.name] = {"role": "id", "reason": "identifier"} | _with_stand_in(line, column, customers)
        elif "role" in line:
            lines[column.name] = _with_combine(line, column, customers)
        elif column.name in parts.columns:
            lines[column.name] = {"role": "ignore", "reason": "log_part"} | line
        elif "combine" in line:
            lines[column.name] = {"role": "variable", "type": "number"} | line
        else:
            lines[column.name] = _suggested(column, customers) | line
    return lines


def _ours(column: Column, parts: Parts, given: dict[str, Line]) -> Line:
    variable = variable_of(column)
    has_chosen = any(line.get("reason") == "chosen" for line in given.values())
    is_there_already = variable == "money" and any(given[name].get("role") == "variable" for name in parts.money)
    if variable not in BY_DEFAULT or is_there_already:
        ours = {"role": "ignore", "reason": "on_offer"}
    elif has_chosen:
        ours = {"role": "outcome", "reason": "not_chosen"}
    else:
        ours = {"role": "variable", "reason": f"log_{variable}"}
    line = given.get(column.name, {})
    if "role" in line:
        del ours["reason"]
    return ours | {"combine": column.combine} | line | {"type": "number", "missing": (), "seen": True}


def _suggested(column: Column, customers: np.ndarray) -> Line:
    """What is the same on all of a customer's lines describes them. A number that varies waits for the user's word."""
    kind = kind_of(column, is_first=False)
    if kind not in ("feature", "item", "small", "code", "category"):
        return {"role": "ignore", "reason": kind}
    if column.is_numeric and not column.values and not settles(customers, codes_of(column)):
        return {"role": "ignore", "reason": "varies"}
    if kind in ("feature", "item", "small"):
        return {"role": "outcome", "reason": "background"}
    is_many = kind == "code" and len(column.distinct) > MAX_TABULATED
    return {"role": "ignore" if is_many else "outcome", "reason": kind}


def _with_combine(line: Line, column: Column, customers: np.ndarray) -> Line:
    """A number that the user has chosen, without saying how a customer's values become one, raises a doubt."""
    if line["role"] not in ("variable", "outcome") or "combine" in line:
        return line
    if line.get("type", "date") == "date" and line["role"] == "variable" and holds_dates(column):
        return line | {"combine": "min"}
    is_coded = bool(column.values) or (line["role"] == "outcome" and len(column.distinct) <= MAX_CATEGORY_CODES)
    is_number = line["type"] == "number" if "type" in line else column.is_numeric and not is_coded
    if not is_number or settles(customers, codes_of(column)):
        return line
    is_rate = column.unit == "%" or abs(column.distinct).max(initial=0) <= 1
    is_rating = column.distinct.max(initial=0) <= MAX_RATING and np.nanmedian(column.numbers) > 2
    combine = "mean" if is_rate or is_rating else "sum"
    return line | {"type": "number", "combine": combine, "flags": (Flag(f"log_{combine}", columns=(column.name,)),)}


def _with_stand_in(line: Line, column: Column, customers: np.ndarray) -> Line:
    """One "customer" with a great share of the lines may stand for all who gave no name."""
    missing = line.get("missing", column.missing or None)
    if line.get("seen") or missing == ():
        return line
    is_known = (customers != NOBODY) & ~column.without(missing or ()).blank
    counts = np.bincount(customers[is_known], minlength=2)
    second, most = np.sort(counts)[-2:]
    if not second:
        return line
    name = column.take(np.flatnonzero(customers == counts.argmax())[:1]).text[0]
    is_great = most >= max(MIN_GREAT, GREAT_SHARE * is_known.sum(), GREAT_LEAD * second)
    values = {"words": [name], "count": int(most), "lines": len(customers)}
    if _STAND_IN.fullmatch(name) and most > second * (2 if name.isdigit() else 1):
        flag = Flag("log_stand_in", values, (column.name,))
        return line | {"missing": (*(missing or ()), name), "flags": (flag,)}
    return line | {"flags": (Flag("log_great_share", values, (column.name,)),)} if is_great else line
