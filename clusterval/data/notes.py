"""What we tell the user about a table, as codes and values that either language can word."""

from dataclasses import dataclass, field
from typing import Any

from clusterval.catalogue import Voice


@dataclass(frozen=True)
class Note:
    """A decision made while reading."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)

    def words(self, say: Voice) -> str:
        return say(f"note.{self.code}", **self.values)


@dataclass(frozen=True)
class Question(Note):
    """A doubt that would change the result. Our best answer is in the codebook, or else in `options`."""

    options: dict[str, Any] = field(default_factory=dict)

    def words(self, say: Voice) -> str:
        return say(f"question.{self.code}", **self.values)


def at_most(items: Any, count: int) -> list[Any]:
    return [*items[:count], "…"] if len(items) > count else list(items)
