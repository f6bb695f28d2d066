"""Cases that are each made from several lines of a file, as a shop's customers are."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from clusterval.data.codebook import Entry
from clusterval.data.columns import Column
from clusterval.data.read.source import Source
from clusterval.wording.catalogue import Voice


@dataclass(frozen=True, eq=False)
class Grouping(ABC):
    # A row for each case
    columns: dict[str, Column]
    source: Source  # their first lines
    reasons: np.ndarray  # why they are set apart, or "" if they are not

    # A row for each line
    log: Source
    of_line: np.ndarray  # its case's position, or -1

    @abstractmethod
    def varies(self, name: str) -> bool:
        """Whether some case has several values in this column of the file."""

    @abstractmethod
    def made_from(self, name: str) -> list[str]:
        """The file's columns behind a value."""

    @abstractmethod
    def heading(self, name: str, say: Voice) -> str:
        """What a file or a table of cases calls the column."""

    @abstractmethod
    def title(self, entry: Entry, say: Voice) -> str:
        """What a document calls it, which says how the lines were combined."""

    @abstractmethod
    def is_money(self, entry: Entry) -> bool: ...
