"""What we tell the user about their input, as codes and values that either language can word."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from numbers import Integral
from typing import Any

from clusterval.wording.catalogue import LANGUAGES, More, Voice, user_language

MAX_CELLS = 4  # that a doubt names


class InputError(ValueError):
    """A code and its values, so that the message can be worded in either language."""

    def __init__(self, code: str, /, **values: Any) -> None:
        self.code = code
        self.values = values
        super().__init__(self.message(user_language()))

    def message(self, lang: str, keywords: bool = True) -> str:
        """The message in "ko" or "en". It names Python's keywords, or else the command's flags."""
        return Voice(lang, keywords)(f"error.{self.code}", **self.values)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(InputError, self.code, **self.values), ()


def one_of(option: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError("choice", option=option, value=str(value), choices=list(choices))
    return value


def whole_number(option: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError("whole_number", option=option, value=str(value), low=low, high=high)
    return int(value)


def valid_seed(seed: Any) -> int:
    return whole_number("seed", seed, 0, 2**32 - 1)


def voice(lang: str | None) -> Voice:
    """The voice for a `lang` argument, where None means the user's locale."""
    return Voice(one_of("lang", lang or user_language(), LANGUAGES))


@dataclass(frozen=True)
class Note:
    """A decision made while reading."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)

    def words(self, say: Voice) -> str:
        return say(f"note.{self.code}", **self.values)


@dataclass(frozen=True)
class CellAddress:
    column: str
    row: int


@dataclass(frozen=True)
class Flag(Note):
    """A doubt, with what we suggest. The suggestion is in the draft's codebook, or else in `options`."""

    columns: tuple[str, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)

    def words(self, say: Voice) -> str:
        values = {name: at_most(value, 8) if isinstance(value, list) else value for name, value in self.values.items()}
        if "cells" in values:
            cells = self.values["cells"]
            named = [say("note.cell", column=cell.column, row=str(cell.row)) for cell in cells[:MAX_CELLS]]
            values["cells"] = named + at_most(cells, MAX_CELLS)[MAX_CELLS:]
        doubt = say(f"flag.{self.code}", **values)
        return f"{doubt} {say('note.total_words', **values)}" if values.get("total_words") else doubt


def at_most(items: Any, count: int) -> list[Any]:
    """The first few, and then an item that a sentence gives as "and 3 more"."""
    return [*items[:count], More(f"+{len(items) - count:,}")] if len(items) > count else list(items)
