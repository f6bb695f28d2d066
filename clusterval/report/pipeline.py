"""From a file to a report in one call. The command, lesson 10 and analysis.ipynb all come through here."""

from collections.abc import Callable
from typing import Any

from clusterval.data import examples
from clusterval.data.options import Names
from clusterval.data.reading import read_table
from clusterval.errors import InputError, voice
from clusterval.prose.decisions import decisions
from clusterval.report.report import Report
from clusterval.study.search import as_ks, compare, default_metric, default_scale, sweep


def analyse(
    data: Any = None,
    *,
    example: str | None = None,
    lang: str | None = None,
    k: Any = None,
    algorithm: Any = None,
    labels: Names = None,
    noise: Any = -1,
    metric: str | None = None,
    scale: str | None = None,
    seed: int = 0,
    choose: str | int | None = None,
    names: Names = None,
    quick: bool = False,
    tell: Callable[[str], Any] | None = None,
    **reading: Any,
) -> Report:
    """Read, cluster or compare, and report. The keywords are the command's options; the rest go to `read_table`.

    `tell`, such as `print`, hears each decision about the table, and turns on the progress bar.

    >>> analyse(example="iris", k="2-4", lang="en", quick=True)
    Report(chosen='k=2', lang='en')
    """
    say = voice(lang)
    if (data is None) == (example is None):
        raise InputError("one_source")
    if labels and (k is not None or algorithm is not None):
        raise InputError("labels_with_sweep")
    ks = as_ks(range(2, 9) if k is None else k)
    reading["labels"] = labels or None
    table = examples.example(example, **reading) if example else read_table(data, **reading)
    if tell:
        tell("\n".join(decisions(table, say)))

    shared: dict[str, Any] = {
        "metric": default_metric(metric, table),
        "seed": seed,
        "progress": say.lang if tell else None,
    }
    shared["scale"] = scale or default_scale(table, shared["metric"])
    if labels:
        study = compare(table, labels, noise=None if str(noise).lower() == "none" else noise, **shared)
    else:
        study = sweep(table, ks, algorithm, **shared)
    return Report(study, say.lang, choose, names, quick=quick)
