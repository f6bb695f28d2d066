"""Write a CSV that Korean Excel reads as UTF-8, and in which no text becomes a formula."""

import io
import re
from typing import Any

import numpy as np
import pandas as pd

from clusterval.letters import one_line


def spreadsheet(table: pd.DataFrame) -> bytes:
    safe, content = {}, io.BytesIO()
    for place, (_, column) in enumerate(table.items()):
        if column.dtype.kind not in "fi":
            codes, distinct = pd.factorize(column, use_na_sentinel=False)
            column = np.array([_as_text_cell(value) for value in distinct], object)[codes]
        safe[place] = np.asarray(column)
    header = [_as_text_cell(name) for name in table]
    pd.DataFrame(safe, copy=False).to_csv(
        content, index=False, header=header, lineterminator="\r\n", encoding="utf-8-sig"
    )
    return content.getvalue()


def _as_text_cell(value: Any) -> str:
    text = "" if pd.isna(value) is True else one_line(value).strip()
    return "'" + text if text.startswith(("=", "+", "-", "@")) and not re.fullmatch(r"-[\d.,]*", text) else text
