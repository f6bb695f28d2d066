"""From a file to a report in one call. The command, lesson 10 and analysis.ipynb all come through here."""

from collections.abc import Callable
from typing import Any

from clusterval.data import examples
from clusterval.data.options import Names
from clusterval.data.reading import read_table
from clusterval.errors import InputError, voice
from clusterval.indices.metrics import find_metric
from clusterval.report.migration import read_as_stored, stored_record
from clusterval.report.report import Report
from clusterval.report.sections.table import decisions
from clusterval.study.search import as_ks, compare, sweep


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
    unit: str | None = None,
    tell: Callable[[str], Any] | None = None,
    **reading: Any,
) -> Report:
    """Read a table, cluster it or score its labels, and report: the whole command in one call.

    Parameters
    ----------
    data : path or DataFrame
    example : str, optional
        The name of a bundled table, in place of `data`.
    k, algorithm, metric, scale, seed
        As for `sweep`.
    labels, noise
        Columns of labels to score instead of clustering, as for `compare`. They are scored on scaled variables.
    lang, choose, names, quick, unit
        As for `Report`.
    tell : callable, optional
        Such as `print`. It hears what was decided about the table.
    **reading
        Keywords of `read_table`.

    Returns
    -------
    Report

    Examples
    --------
    >>> analyse(example="iris", k="2-4", lang="en", quick=True)
    Report(chosen='k=2', lang='en')
    """
    say = voice(lang)
    if (data is None) == (example is None):
        raise InputError("one_source")
    if labels and (k is not None or algorithm is not None):
        raise InputError("labels_with_sweep")
    ks = None if k is None else as_ks(k)
    reading["labels"] = labels or None
    settings = {"k": ks, "algorithm": algorithm, "metric": metric, "scale": scale, "seed": seed}
    if example:
        table = examples.example(example, say.lang, **reading)
    elif stored := stored_record(data, settings | reading):
        table = read_as_stored(data, stored, reading)
        if scale not in find_metric(str(metric)).scales:  # such as Jaccard on z-scores, which means nothing
            scale = None
    else:
        table = read_table(data, **reading)
    if tell:
        tell(decisions(table, say))
    if labels:
        study = compare(table, labels, metric, scale, None if str(noise).lower() == "none" else noise, seed)
    else:
        study = sweep(table, ks, algorithm, metric, scale, seed)
    return Report(study, say.lang, choose, names, quick=quick, unit=unit)
