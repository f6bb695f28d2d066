"""The parts of a log: which columns hold its customer, date, order number and money."""

from dataclasses import dataclass, field
from typing import Any

from clusterval.errors import InputError, Note
from clusterval.wording.catalogue import Voice

NONE = "none"  # as the value of an option: the log has no such part
_UNUSABLE = ("log_twice", "log_no_dates", "log_date_unread", "log_amount_words", "log_amount_half")


@dataclass(frozen=True)
class Parts:
    """Each is a column's name, or "" if the log has none."""

    customer: str
    date: str = ""
    order: str = ""
    amount: str = ""
    price: str = ""
    quantity: str = ""
    refund: str = ""  # amounts that were paid back
    dates: str = ""  # the order of year, month and day, where it makes a difference

    @property
    def money(self) -> list[str]:
        """The columns whose product is a line's amount."""
        if self.price and self.quantity:
            return [self.price, self.quantity]
        return [self.amount] if self.amount else []

    @property
    def formula(self) -> str:
        """Of a line's amount."""
        return " × ".join(self.money) + (f" − {self.refund}" if self.refund and self.money else "")

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.customer, self.date, self.order, *self.money, self.refund) if name]

    def options(self) -> dict[str, str]:
        """The options that name these parts, and leave nothing to suggest."""
        options = {"date": self.date or NONE, "order": self.order or NONE}
        if len(self.money) == 2:
            options |= {"price": self.price, "quantity": self.quantity}
        else:
            options["amount"] = self.amount or NONE
        return options | {part: name for part, name in {"dates": self.dates, "refund": self.refund}.items() if name}


@dataclass(frozen=True)
class PartInDoubt(Note):
    """Only the user's word settles it."""

    part: str = ""  # "date", "dates", "order", "amount" or "refund"; or "lines" or "continued", if it is about those
    options: dict[str, Any] = field(default_factory=dict)  # our suggestion, where the parts do not hold it

    @property
    def can_confirm(self) -> bool:
        """Whether our suggestion could be used at all."""
        return self.code not in _UNUSABLE

    def words(self, say: Voice) -> str:
        return say(f"error.{self.code}", **self.values)


class PartsInDoubt(InputError):
    def __init__(self, doubts: tuple[PartInDoubt, ...]) -> None:
        self.doubts = doubts
        super().__init__(doubts[0].code, **doubts[0].values)

    def message(self, lang: str, keywords: bool = True) -> str:
        return "\n".join(doubt.words(Voice(lang, keywords)) for doubt in self.doubts)

    def __reduce__(self) -> tuple[Any, ...]:
        return PartsInDoubt, (self.doubts,)
