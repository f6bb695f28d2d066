"""The variables that a log gives each customer, and what they are called."""

from dataclasses import replace

import numpy as np

from clusterval.data.columns import Column
from clusterval.data.dates import DAY, days_of
from clusterval.logs.lines import amounts_of
from clusterval.logs.parts import Parts
from clusterval.wording.catalogue import LANGUAGES, Voice, templates
from clusterval.wording.spelling import name_key

COMBINED_BY = {"recency": "min", "frequency": "sum", "money": "sum", "mean_order": "mean"}
BY_DEFAULT = ("recency", "frequency", "money")
_OURS = " (log)"  # after our name, if the file has a column of that name


def made_columns(columns: list[Column], parts: Parts, moments: np.ndarray) -> list[Column]:
    """A column for each variable, so that the codebook has a line for it. It holds what each line brings."""
    by_name = {column.name: column for column in columns}
    made = []
    if parts.date:
        days = days_of(moments)
        last = np.sort(days)[(~np.isnat(days)).sum() - 1]
        made.append(made_column("recency", (last - days) / DAY, parts.date))
    made.append(made_column("frequency", np.ones(len(moments))))
    if parts.money:
        factors = [by_name[name] for name in parts.money]
        ambiguous = next((column.ambiguous for column in factors if column.ambiguous), "")
        money = made_column("money", amounts_of(factors), parts.amount)
        made.append(replace(money, unit=factors[0].unit, ambiguous=ambiguous))
        made.append(made_column("mean_order", money.numbers))
    return with_free_names(made, columns)


def made_column(variable: str, numbers: np.ndarray, made_from: str = "") -> Column:
    return Column(variable, numbers, numbers, np.isnan(numbers), combine=COMBINED_BY[variable], made_from=made_from)


def with_free_names(made: list[Column], columns: list[Column]) -> list[Column]:
    taken = {column.key for column in columns}
    return [replace(column, name=column.name + _OURS) if column.key in taken else column for column in made]


def variable_of(column: Column) -> str:
    """Which of ours the column is, or "" for one of the file's."""
    return column.name.removesuffix(_OURS) if column.combine else ""


def heading(column: Column, say: Voice) -> str:
    """What a file or a table of cases calls the column."""
    variable = variable_of(column)
    return column.name.replace(variable, say(f"log_heading.{variable}")) if variable else column.name


def title(column: Column, combine: str, say: Voice) -> str:
    """What a document calls one of our variables."""
    variable = variable_of(column)
    if combine == column.combine or f"{variable}_{combine}" not in templates(say.lang)["made"]:
        return say(f"made.{variable}")
    return say(f"made.{variable}_{combine}")


def other_names(columns: list[Column]) -> dict[str, str]:
    """An option may call a variable by the column that it is made from, or by its name in either language."""
    names = {}
    for column in filter(variable_of, columns):
        for say in map(Voice, LANGUAGES):
            names[name_key(heading(column, say))] = column.name
            names[name_key(title(column, column.combine, say))] = column.name
    for column in columns:
        names.pop(column.key, None)
    return names | {name_key(column.made_from): column.name for column in columns if column.made_from}
