"""What each line of a log says: who, when, in which order, and for how much."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.dates import days_of
from clusterval.logs.identifiers import NOBODY, codes_of, customer_codes, paired
from clusterval.logs.parts import Parts


@dataclass(frozen=True, eq=False)
class Lines:
    customers: np.ndarray  # each line's customer, counted from 0, or NOBODY
    moments: np.ndarray  # NaT where it has no date
    orders: np.ndarray  # each line's order, counted from 0
    amounts: np.ndarray  # NaN where it has none

    @cached_property
    def days(self) -> np.ndarray:
        return days_of(self.moments)

    @cached_property
    def is_purchase(self) -> np.ndarray:
        """Lines with a positive amount are purchases, and so are those whose amount is blank."""
        return ~(self.amounts <= 0)

    @cached_property
    def span(self) -> tuple[np.datetime64, np.datetime64] | None:
        known = self.days[~np.isnat(self.days)]
        return (known.min(), known.max()) if len(known) else None


def lines_of(parts: Parts, columns: dict[str, Column], moments: np.ndarray) -> Lines:
    customers = customer_codes(columns[parts.customer])
    numbers = codes_of(columns[parts.order]) if parts.order else np.full(len(moments), NOBODY)
    factors = [columns[name] for name in parts.money]
    amounts = amounts_of(factors) if factors else np.full(len(moments), np.nan)
    if parts.refund:
        amounts = amounts - np.nan_to_num(abs(columns[parts.refund].numbers))
    return Lines(customers, moments, _orders(customers, numbers, moments), amounts)


def amounts_of(factors: list[Column]) -> np.ndarray:
    """An amount, or a price times a quantity. A minus on either makes a refund, and so does a minus on both."""
    numbers = np.array([column.numbers for column in factors])
    return np.where((numbers < 0).any(axis=0), -1, 1) * abs(numbers).prod(axis=0)


def _orders(customers: np.ndarray, numbers: np.ndarray, moments: np.ndarray) -> np.ndarray:
    """A customer's lines are one order if they share a number or, with none, a date and time."""
    count = len(customers)
    times = pd.factorize(moments)[0]
    without_number = np.where(np.isnat(moments), 2 * count + np.arange(count), count + times)
    return paired(customers, np.where(numbers == NOBODY, without_number, numbers))
