"""Every option, declared once. The command, the form, record.json and the manual's table all read these fields."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from importlib.util import find_spec
from os import PathLike
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

from clusterval.errors import InputError, one_of
from clusterval.wording.catalogue import LANGUAGES

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from pandas import DataFrame

STAGES = ("open", "log", "suggest", "run", "describe", "word", "save")  # in the order of the pipeline
FORMATS = ("html", "docx", "md", "hwpx", "tex")
Names = str | Sequence[str] | None  # a list, or "A,B"
Numbers = str | int | Iterable[int | str] | None  # a list, or "2,5-9"
Values = str | float | Sequence[str | float] | None
FilePath = str | PathLike[str]


class Estimator(Protocol):
    """A scikit-learn clusterer or pipeline."""

    def get_params(self, deep: bool = True) -> dict[str, Any]: ...


class HasTable(Protocol):
    """A Codebook."""

    def table(self) -> "DataFrame": ...


def _option(stage: str, shown: str = "", default: Any = None, **traits: Any) -> Any:
    """One option. `shown` stands for its value in help, unless it has `choices`.

    Traits
    ------
    type : of the value that the command reads; bool makes a switch.
    choices : the values themselves, or "module:NAME" where another module lists them.
    repeats : the command takes it more than once.
    recorded : record.json and analysis.ipynb hold it. By default they do.
    assigns : `assign` takes it too.
    """
    return field(default=default, metadata={"stage": stage, "shown": shown, "type": str, "recorded": True} | traits)


@dataclass(frozen=True, eq=False)
class Settings:
    """The options of `clusterval report`, which are also the keywords of `analyse`. `help.NAME` words each."""

    example: str | None = _option("open", "NAME", recorded=False)
    sheet: str | int | None = _option("open", "NAME", assigns=True)
    encoding: str | None = _option("open", "NAME", assigns=True)
    delimiter: str | None = _option("open", "tab|;|,", assigns=True)
    header: int | None = _option("open", "ROW", type=int, assigns=True)
    decimal: str | None = _option("open", choices=(".", ","), assigns=True)
    fill_down: str | None = _option("open", "COL,COL|none", assigns=True)
    similarities: str | None = _option("open", choices=("yes", "no"))
    replay: FilePath | dict[str, Any] | None = _option("open", "record.json", recorded=False)

    by: str | None = _option("log", "COL")
    date: str | None = _option("log", "COL")
    dates: str | None = _option("log", choices=("ymd", "mdy", "dmy"), assigns=True)
    order: str | None = _option("log", "COL")
    amount: str | None = _option("log", "COL")
    price: str | None = _option("log", "COL")
    quantity: str | None = _option("log", "COL")
    refund: str | None = _option("log", "COL")

    codebook: "FilePath | DataFrame | HasTable | None" = _option("suggest", "FILE")
    columns: Names = _option("suggest", "A,B")
    exclude: Names = _option("suggest", "A,B")
    id: Names = _option("suggest", "COL[,COL]")
    labels: "Names | Mapping[str, Any] | DataFrame" = _option("suggest", "COL,COL")
    truth: "str | ArrayLike | None" = _option("suggest", "COL")
    text: str | None = _option("suggest", "COL")
    writer: str | None = _option("suggest", "COL")
    features: "FilePath | ArrayLike | None" = _option("suggest", "X.npy", assigns=True)
    model: FilePath | None = _option("suggest", "NAME|FOLDER", assigns=True)
    embeddings: FilePath | None = _option("suggest", "FOLDER", recorded=False)
    missing: Values | Mapping[str, Values] = _option("suggest", "[COL=]VALUE", repeats=True, assigns=True)
    keep_rows: Numbers = _option("suggest", "2,5|all")
    drop_rows: Numbers = _option("suggest", "2,5")
    drop_where: Names | Mapping[str, Values] = _option("suggest", "COL=A,B", repeats=True)
    algorithm: str | Estimator | None = _option(
        "suggest", choices="clusterval.study.algorithms:NAMES"
    )  # it decides how yes and no count
    metric: str | None = _option("suggest", "NAME")
    yes: bool = _option("suggest", default=False, type=bool, recorded=False, assigns=True)

    k: Numbers = _option("run", "2-8")
    scale: str | None = _option("run", choices="clusterval.indices.scaling:SCALES")
    log: Names = _option("run", "A,B")
    noise: str | float | None = _option("run", "VALUE|none", -1)
    seed: int = _option("run", "N", 0, type=int)
    file_order: bool = _option("run", default=False, type=bool)

    choose: str | int | None = _option("describe", "K|NAME")
    quick: bool = _option("describe", default=False, type=bool)
    post_hoc: str | None = _option("describe", choices="clusterval.results.pairs:POST_HOC")

    names: Names = _option("word", "A,B,C")
    reason: str | None = _option("word", "TEXT")
    unit: str | None = _option("word", "WORD")
    quote: bool = _option("word", default=False, type=bool)
    made_by: str | None = _option("word", "TEXT")
    add: Names = _option("word", "PART,PART")
    omit: Names = _option("word", "PART,PART")
    strike: Names = _option("word", "WORD,WORD")
    restore: Names = _option("word", "WORD,WORD")
    lang: str | None = _option("word", choices=LANGUAGES, recorded=False)

    format: Names = _option("save", ",".join(FORMATS), recorded=False)
    short: bool = _option("save", default=False, type=bool, recorded=False)
    out: FilePath | None = _option("save", "DIR", recorded=False)
    overwrite: bool = _option("save", default=False, type=bool, recorded=False)

    def of(self, *stages: str) -> dict[str, Any]:
        """The options of these stages that differ from their defaults."""
        values = {option.name: getattr(self, option.name) for option in options(*stages)}
        return {name: value for name, value in values.items() if not _is_default(name, value)}


READING = [option.name for option in fields(Settings) if option.metadata["stage"] in ("open", "log", "suggest")]
ASSIGNING = [option.name for option in fields(Settings) if option.metadata.get("assigns")]


def check_keywords(call: str, given: Iterable[str], taken: Iterable[str]) -> None:
    """Refuse an option that this call would not use."""
    if unused := sorted(set(given) - set(taken)):
        raise TypeError(f"{call} does not take {', '.join(unused)}")


def options(*stages: str) -> list[Field]:
    return [option for option in fields(Settings) if option.metadata["stage"] in stages]


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def choices_of(name: str) -> tuple[str, ...]:
    """The values that an option takes, from the one place that lists them."""
    (option,) = (option for option in fields(Settings) if option.name == name)
    choices = option.metadata.get("choices", ())
    return tuple(resolve_name(choices) if isinstance(choices, str) else choices)


def shown_value(option: Field) -> str:
    return option.metadata["shown"] or "|".join(choices_of(option.name))


def as_list(names: Any) -> list[str]:
    """A list, or the command line's "A,B", in which a name that holds a comma is quoted.

    >>> as_list('age, "income, net"')
    ['age', 'income, net']
    """
    if isinstance(names, str):
        return [name.strip() for name in next(csv.reader([" ".join(names.splitlines())], skipinitialspace=True))]
    return [] if names is None else [str(name) for name in (names if isinstance(names, Iterable) else [names])]


def spelt(names: Names) -> list[str]:
    """Our spelling of the parts and indices in `add` or `omit`."""
    return [name.strip().lower().replace("-", "_") for name in as_list(names) if name.strip()]


def algorithm_key(name: str) -> str:
    """Our spelling of an algorithm's name.

    >>> algorithm_key("K-Means"), algorithm_key("ward+k_means")
    ('kmeans', 'ward-kmeans')
    """
    return name.strip().lower().replace("_", "-").replace("+", "-").replace("k-means", "kmeans")


def as_formats(format: Any) -> list[str]:
    formats = [one_of("format", name.strip().lower(), FORMATS) for name in as_list(format) or FORMATS[:3]]
    if "hwpx" in formats and not find_spec("hwpx"):
        raise InputError("extra", extra="hwpx", package="python-hwpx")
    return formats


def _is_default(name: str, value: Any) -> bool:
    return value is None or (isinstance(value, int) and value == getattr(Settings, name))
