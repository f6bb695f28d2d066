"""What became of every line of a log, and of its sales."""

from dataclasses import dataclass

import numpy as np

from clusterval.logs.identifiers import NOBODY
from clusterval.logs.lines import Lines

SET_APART = ("no_purchase", "refunded")  # the reasons for which a customer is not clustered


@dataclass(frozen=True)
class Portion:
    lines: int
    customers: int
    sales: float  # net of refunds


@dataclass(frozen=True)
class SalesAccount:
    """`whole` is the sum of the next two."""

    whole: Portion
    no_customer: Portion
    with_customer: Portion
    no_purchase: Portion  # this and the next are among those with a customer
    refunded: Portion  # customers with nothing left after their refunds
    orders: int
    refunds: int  # this and the next two count lines that have a customer
    undated: int
    unpriced: int

    def share(self, portion: Portion) -> float:
        return portion.sales / self.whole.sales if self.whole.sales > 0 else np.nan


def account_of(lines: Lines, reasons: np.ndarray, frequencies: np.ndarray) -> SalesAccount:
    """`reasons` and `frequencies` have a value for each customer."""
    is_known = lines.customers != NOBODY

    def portion(is_inside: np.ndarray, customers: int) -> Portion:
        return Portion(int(is_inside.sum()), customers, round(float(np.nansum(lines.amounts[is_inside])), 6))

    def with_reason(reason: str) -> Portion:
        has_it = reasons == reason
        return portion(np.append(has_it, False)[lines.customers], int(has_it.sum()))

    return SalesAccount(
        whole=portion(np.ones_like(is_known), len(reasons)),
        no_customer=portion(~is_known, 0),
        with_customer=portion(is_known, len(reasons)),
        no_purchase=with_reason("no_purchase"),
        refunded=with_reason("refunded"),
        orders=int(frequencies.sum()),
        refunds=int((lines.amounts[is_known] < 0).sum()),
        undated=int(np.isnat(lines.moments[is_known]).sum()),
        unpriced=int(np.isnan(lines.amounts[is_known]).sum()),
    )
