"""Every case that was read, used or not: its values as they are clustered, and what became of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from clusterval.data.cells import parse_number
from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.conditions import values_by_column, written_conditions
from clusterval.data.origins import Origin, cell_of, log_origin
from clusterval.data.read.source import Source
from clusterval.data.row_numbers import named_rows, written_rows
from clusterval.data.scales import Scale, find_scales
from clusterval.data.table import Table
from clusterval.data.values import read_column, values_of
from clusterval.errors import InputError
from clusterval.wording.catalogue import Voice
from clusterval.wording.spelling import as_text, name_key

USED = "used"
DECIMALS = 4  # that are shown of a value


@dataclass(frozen=True, eq=False)
class Account:
    """Each row that was read is used, or is left out for one reason. Rows are given by their positions."""

    read: int
    used: np.ndarray
    left_out: dict[str, np.ndarray]  # by a key of `account` in the catalogue


def account_of(reasons: np.ndarray) -> Account:
    codes, distinct = pd.factorize(reasons)
    rows = {reason: np.flatnonzero(codes == code) for code, reason in enumerate(distinct)}
    used = rows.pop(USED, np.array([], dtype=int))
    return Account(len(reasons), used, rows)


@dataclass(frozen=True, eq=False)
class Cases:
    """A case is a row of the file, or a customer of a log. It is known by its position among all that were read."""

    table: Table
    _orders: dict[tuple[str, bool], np.ndarray] = field(default_factory=dict, repr=False)

    @cached_property
    def kept(self) -> np.ndarray:
        """Whether each case is among the table's rows, which lack those that were dropped."""
        if self._whole is None:
            return np.ones(self.table.rows_read, dtype=bool)
        return ~np.isin(self._whole.lines, self.table.left_out.index)

    @property
    def lines(self) -> np.ndarray:
        """Each case's row number. A customer has that of their first row."""
        return self.table.lines if self._whole is None else self._whole.lines

    @cached_property
    def used(self) -> np.ndarray:
        used = self.kept.copy()
        used[self.kept] = self.table.used
        return used

    @cached_property
    def reasons(self) -> np.ndarray:
        """For each case, "used" or why it is not."""
        table = self.table
        own = np.array(["blank", USED], dtype=object)[table.used.astype(int)]
        if table.grouping:
            own = np.where(table.grouping.reasons == "", own, table.grouping.reasons)
        return own if self._whole is None else self._with_dropped(own)

    @cached_property
    def account(self) -> Account:
        return account_of(self.reasons)

    @cached_property
    def line_account(self) -> Account | None:
        """For a log, the same account of its lines. A line goes the way of its customer."""
        if not self.table.grouping:
            return None
        own = np.append(self.reasons, "no_customer")[self.table.grouping.of_line]
        return account_of(self._with_dropped(own))

    @cached_property
    def names(self) -> pd.DataFrame:
        if self._whole is None:
            return self.table.names
        inside = self.table.names.set_axis(np.flatnonzero(self.kept))
        outside = self.table.left_out.set_axis(np.flatnonzero(~self.kept))
        return pd.concat([inside, outside]).sort_index().reset_index(drop=True)

    @cached_property
    def values(self) -> pd.DataFrame:
        """The variables before scaling, or the texts. Embeddings and distances have none to show."""
        table = self.table
        if table.kind.has_topics:
            return self._values_of(table.codebook.having("text")[:1])
        if not table.kind.has_variables:
            return self._values_of([])
        if not table.columns:  # the data came as an array
            return table.features.set_axis(np.flatnonzero(self.used)).reindex(range(len(self.used)))
        return self._values_of(table.codebook.having("variable"))

    @cached_property
    def outcomes(self) -> pd.DataFrame:
        """What is compared between the clusters."""
        return self._values_of(self.table.codebook.having("outcome"))

    @cached_property
    def scores(self) -> pd.DataFrame:
        """The means of every scale, clustered or compared."""
        return pd.DataFrame({scale.name: scale.means for scale in self._scales.values()}, range(len(self.lines)))

    def headings(self, say: Voice) -> dict[str, str]:
        """What users call each column of a page."""
        return {name: self.table.heading(name, say) for name in self._shown}

    def find(
        self, reason: str | None = None, search: str = "", sort: str | None = None, descending: bool = False
    ) -> np.ndarray:
        """The positions of the cases with this reason and this text, by that column or else by their rows."""
        is_found = self.reasons == reason if reason else np.ones(len(self.lines), dtype=bool)
        if search.strip():
            is_found &= self._holding(search)
        order = self._order(sort, descending)
        return order[is_found[order]]

    def page(self, positions: Any) -> pd.DataFrame:
        """These cases as texts: their names, values and outcomes."""
        return as_texts(self._shown.iloc[positions])

    def line_page(self, positions: Any) -> pd.DataFrame:
        """These rows as the file has them, by their numbers: what a count of `line_account` opens."""
        assert self.table.source
        rows = self.table.source.take(np.asarray(positions, dtype=int))
        return pd.DataFrame({column.name: column.text for column in rows.columns if not column.combine}, rows.lines)

    def origin(self, position: int, name: str) -> Origin:
        """The cells that made this case's value in that column."""
        table = self.table
        scale = table.scales.get(name)
        if not (table.source and (scale or name in table.columns)):  # an array's column, or a DataFrame's index
            return Origin("cell", ())
        entries = list(scale.entries) if scale else [table.codebook[name]]
        if table.grouping:
            made_from = [part for entry in entries for part in table.grouping.made_from(entry.column)]
            lines = table.grouping.log.lines[table.grouping.of_line == position]
            rows = np.array(table.source.positions(lines), dtype=int)
            return log_origin(table.source, [table.codebook[part] for part in dict.fromkeys(made_from)], rows)
        raw = {column.name: column for column in table.source.columns}
        row = np.array([position])
        cells = []
        for entry in entries:
            read = self._columns.get(entry.column, raw[entry.column])
            cells.append(cell_of(entry, raw[entry.column].take(row), read.take(row), int(self.lines[position])))
        return Origin("scale" if scale else "cell", tuple(cells))

    def leaving_out(self, positions: Any) -> dict[str, Any]:
        """The settings to change, so that these cases are left out too."""
        source = self.table.source
        assert source
        if source.by:
            values = values_by_column(source, self.table.settings.drop_where)
            values[source.by] = [*values.get(source.by, []), *self.table.find(source.by).text[positions]]
            return {"drop_where": written_conditions(values)}
        dropped = named_rows("drop_rows", self.table.settings.drop_rows, source)
        dropped[positions] = True
        return {"drop_rows": ",".join(written_rows(source.lines[dropped]))}

    def taking_back(self, positions: Any) -> dict[str, Any]:
        """The settings to change, so that these rows are no longer dropped by number, nor suspected."""
        source = self.table.source
        settings = self.table.settings
        assert source
        dropped = named_rows("drop_rows", settings.drop_rows, source)
        dropped[positions] = False
        changes = {"drop_rows": ",".join(written_rows(source.lines[dropped])) or None}
        if settings.keep_rows != "all":
            kept = named_rows("keep_rows", settings.keep_rows, source)
            kept[positions] = True
            changes["keep_rows"] = ",".join(written_rows(source.lines[kept])) or None
        return changes

    @cached_property
    def _whole(self) -> Source | None:
        """The source, if it has cases that the table lacks."""
        source = self.table.source
        return source if source and len(self.table.left_out) and not source.by else None

    def _with_dropped(self, own: np.ndarray) -> np.ndarray:
        """A reason for every row of the file, from those of the rows that were not dropped."""
        assert self.table.source
        is_dropped = np.isin(self.table.source.lines, self.table.left_out.index)
        reasons = np.empty(len(is_dropped), dtype=object)
        reasons[~is_dropped] = own
        reasons[is_dropped] = self.table.left_out_reasons
        return reasons

    @cached_property
    def _columns(self) -> dict[str, Column]:
        """The columns that are used, read for every case."""
        if self._whole is None:
            return self.table.columns
        columns = {}
        for entry, raw in zip(self.table.codebook.entries, self._whole.columns, strict=True):
            if entry.is_used or entry.role == "text":
                columns[entry.column] = read_column(entry, raw, self.table.settings.dates, self.kept)
        return columns

    @cached_property
    def _scales(self) -> dict[str, Scale]:
        return find_scales(self.table.codebook.entries, self._columns)

    def _values_of(self, entries: list[Entry]) -> pd.DataFrame:
        return values_of(entries, self._columns, self._scales, len(self.lines))

    @cached_property
    def _shown(self) -> pd.DataFrame:
        shown = pd.concat([self.names, self.values, self.outcomes], axis=1)
        return shown.loc[:, ~shown.columns.duplicated()]

    @cached_property
    def _searched(self) -> list[tuple[np.ndarray, list[str]]]:
        """Each column of words as its distinct texts, and the place of each case's among them."""
        searched = []
        for _, column in self._shown.select_dtypes(exclude="number").items():
            places, distinct = pd.factorize(column, use_na_sentinel=False)
            texts = [text if isinstance(text, str) else as_text(text) for text in distinct.tolist()]
            searched.append((places, [text.casefold() for text in texts]))
        return searched

    def _holding(self, search: str) -> np.ndarray:
        """Words are matched in part, and numbers as they are shown."""
        key = name_key(search)
        is_found = np.zeros(len(self.lines), dtype=bool)
        for places, texts in self._searched:
            is_found |= np.array([key in text for text in texts], dtype=bool)[places]
        if number := parse_number(key, "."):
            is_found |= self.lines == number[0]
            for _, column in self._shown.select_dtypes("number").items():
                is_found |= (column.round(DECIMALS) == round(number[0], DECIMALS)).to_numpy()
        return is_found

    def _order(self, name: str | None, descending: bool) -> np.ndarray:
        """Blanks come last either way."""
        if name is None:
            return np.arange(len(self.lines))[:: -1 if descending else 1]
        if name not in self._shown:
            raise InputError("column", column=name, columns=list(self._shown)[:40])
        if (name, descending) not in self._orders:
            keys = self._shown[name]
            if keys.dtype == object:
                keys = _sort_keys(keys, is_numeric=name in self.names and self._is_numeric(name))
            self._orders[name, descending] = keys.sort_values(ascending=not descending, kind="stable").index.to_numpy()
        return self._orders[name, descending]

    def _is_numeric(self, name: str) -> bool:
        return name in self.table.columns and self.table.columns[name].is_numeric


def _sort_keys(texts: pd.Series, is_numeric: bool) -> pd.Series:
    """Identifiers that are numbers go by their size, so that 10 follows 9."""
    if is_numeric:
        return pd.to_numeric(texts, errors="coerce")
    places, distinct = pd.factorize(texts.mask(texts == ""))
    order = np.argsort(np.array([str(text).casefold() for text in distinct], dtype=np.dtypes.StringDType()))
    ranks = np.append(np.argsort(order), np.nan)
    return pd.Series(ranks[places])


def as_texts(values: pd.DataFrame) -> pd.DataFrame:
    return values.astype(object).map(_shown_text)


def _shown_text(value: Any) -> str:
    if not isinstance(value, float):
        return as_text(value)
    is_tiny = 0 < abs(value) < 10**-DECIMALS
    return f"{value:.3g}" if is_tiny else as_text(round(value, DECIMALS))
