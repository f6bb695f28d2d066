"""The names of rows."""

import pandas as pd


def names_in(index: pd.Index | None) -> list[str]:
    """Empty if the index only numbers the rows.

    >>> names_in(pd.Index(["Seoul", "Busan"])), names_in(pd.Index([4, 0, 2]))
    (['Seoul', 'Busan'], [])
    """
    if index is None or (index.dtype.kind in "iu" and index.name is None):
        return []
    return [" ".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in index]
