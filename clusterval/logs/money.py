"""Which columns of a log hold the money: an amount, or a price and a quantity."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from clusterval.data.columns import Column
from clusterval.data.words import hints_at

MIN_RISE = 0.15  # the rank correlation of a line's total with its quantity
MAX_RANKED = 20_000  # lines
ROUNDING = 0.011  # of a price times a quantity


@dataclass(frozen=True)
class Money:
    """Our suggestion, and the doubt that the user must settle, if there is one."""

    parts: dict[str, Column] = field(default_factory=dict)  # by "amount", or by "price" and "quantity"
    doubt: str = ""
    about: list[Column] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)


def suggested_money(numbers: list[Column], varies: Callable[[Column], bool]) -> Money:
    """`varies` says whether a column differs between the lines of one customer."""
    plain = [column for column in numbers if not hints_at("adjustment", column)]
    quantities = [column for column in plain if hints_at("quantity", column)]
    rest = [column for column in plain if column not in quantities]
    prices = [column for column in rest if hints_at("price", column) and "total" not in column.key]
    amounts = [column for column in rest if hints_at("amount", column) and column not in prices]
    hinted = amounts + prices + quantities
    if prices and quantities:
        return _beside_price_and_quantity(amounts, prices, quantities)
    if len(amounts + prices) > 1:
        return Money({"amount": hinted[0]}, "log_amount_several", hinted)
    if amounts:
        return _of_one_amount(amounts[0], quantities, varies)
    with_cents_first = sorted(filter(varies, numbers), key=lambda column: column.is_whole)
    return _unsure(hinted or with_cents_first)


def _beside_price_and_quantity(amounts: list[Column], prices: list[Column], quantities: list[Column]) -> Money:
    """An amount that is their product is the line's total. Any other amount raises a doubt."""
    product = prices[0].numbers * quantities[0].numbers
    agreeing = [column for column in amounts if np.isclose(column.numbers, product, atol=ROUNDING).mean() > 0.99]
    parts = {"amount": (agreeing or amounts)[0]} if amounts else {"price": prices[0], "quantity": quantities[0]}
    is_plain = len(prices) == len(quantities) == 1 and agreeing == amounts
    return Money(parts) if is_plain else Money(parts, "log_amount_several", amounts + prices + quantities)


def _of_one_amount(amount: Column, quantities: list[Column], varies: Callable[[Column], bool]) -> Money:
    """It may be the price of one piece, or a figure of the customer, such as a total so far."""
    if quantities and not _rises_with(amount, quantities[0]):
        parts = {"price": amount, "quantity": quantities[0]}
        return Money(parts, "log_amount_of_one", [amount], {"quantity": quantities[0].name})
    return Money({"amount": amount}) if varies(amount) else _unsure([amount, *quantities])


def _unsure(possible: list[Column]) -> Money:
    return Money({"amount": possible[0]}, "log_amount_unsure", possible) if possible else Money()


def _rises_with(amount: Column, quantity: Column) -> bool:
    """A line's total does, and a unit price does not. With one quantity throughout, the two cannot differ."""
    if len(quantity.distinct) < 2:
        return True
    lines = pd.DataFrame({"amount": amount.numbers, "quantity": quantity.numbers}).abs()
    return bool(lines[:: len(lines) // MAX_RANKED + 1].corr("spearman").iloc[0, 1] >= MIN_RISE)
