"""Columns whose headings would read badly in a report."""

import re
from dataclasses import dataclass

from clusterval.data.table import Table
from clusterval.wording.catalogue import Voice

_CODE = re.compile(r"(?i)(var|v|s?q|문항?|item)[ _]?\d+([-_.]\d+)*|.* \(V\d+\)")
_SENTENCE = re.compile(r".*\?|\S+ .*(다|까|[나가세어아해]요)\.?|(\S+ ){3,}\S+\.|(I|My) (\S+ ){2,}.*")


@dataclass(frozen=True)
class UnclearName:
    column: str
    printed: str  # what a report would call it
    full: str


def unclear_names(table: Table, say: Voice) -> list[UnclearName]:
    """The columns that a report would call by a code such as "V19", or by a whole question. A `label` mends each."""
    roles = ("variable", "outcome") if table.has_variables else ("outcome",)
    names = table.variable_names(say)
    unclear = []
    for column, entry in table.entries.items():
        printed, full = names[column]
        is_code = _CODE.fullmatch(printed) or (printed != full and re.fullmatch(r"[A-Za-z_]{0,4}[\d_.-]+", printed))
        if entry.role in roles and not entry.scale and (is_code or _SENTENCE.fullmatch(printed)):
            unclear.append(UnclearName(column, printed, full))
    return unclear
