"""The whole command in one call."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pandas as pd

from clusterval.errors import voice
from clusterval.pipeline import Pipeline
from clusterval.progress import as_callback
from clusterval.questions import decisions
from clusterval.replay.migration import record_of_old_notebook
from clusterval.replay.records import with_stored_options
from clusterval.report.report import Report
from clusterval.scale_question import settled
from clusterval.settings import Settings


def analyse(
    data: Any = None, *, tell: Callable[[str], Any] | None = None, progress: Any = None, **options: Any
) -> Report:
    """Read a table, cluster it or score its labels, and report: the whole command in one call.

    Parameters
    ----------
    data : path or DataFrame
    tell : callable, optional
        Such as `print`. It hears how the table was read.
    progress : optional
        As for `sweep`.
    **options
        Those of `clusterval report`, as `Settings` lists them. `out`, `format` and `overwrite` belong to `save`.

    Examples
    --------
    >>> analyse(example="iris", k="2-4", lang="en", quick=True)
    Report(chosen='k=2', lang='en')
    """
    say = voice(options.get("lang"))
    if options.get("replay") is None and not isinstance(data, pd.DataFrame):
        options["replay"] = record_of_old_notebook(Settings(**options))
    settings = replace(Settings(**with_stored_options(options, data)), lang=say.lang)
    pipeline = Pipeline(data, settings, as_callback(progress))
    if misplaced := pipeline.settings.of("save"):
        raise TypeError(f"{', '.join(misplaced)}: for Report.save, not for analyse")
    pipeline = settled(pipeline)
    if tell:
        tell(decisions(pipeline.table, say))
    _ = pipeline.report.numbers  # the whole analysis happens here, and not on first use
    return pipeline.report
