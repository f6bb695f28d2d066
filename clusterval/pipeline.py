"""open -> log -> suggest -> run -> describe -> word. The command, the form and the Python calls all come here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import TYPE_CHECKING, Any

import pandas as pd

from clusterval.data.drafting import draft_of
from clusterval.data.prepare import prepare
from clusterval.data.read.files import Upload
from clusterval.data.read.source import Source, read_source
from clusterval.data.suggest.draft import Draft
from clusterval.data.table import Table
from clusterval.errors import Flag, InputError
from clusterval.examples import example_frame
from clusterval.logs.identifiers import with_offer_of_log
from clusterval.logs.log import log_of
from clusterval.logs.parts import PartsInDoubt
from clusterval.progress import OnProgress
from clusterval.questions import OpenQuestions, merged, questions_of
from clusterval.replay.migration import method_of_record
from clusterval.replay.old_headings import read_as_stored
from clusterval.replay.old_logs import old_log, replays_old_log
from clusterval.replay.records import (
    as_record,
    for_changed_file,
    replayed_choice,
    replayed_draft,
    sorts_its_texts,
    stored_record,
    with_stored_options,
)
from clusterval.settings import READING, STAGES, Settings, check_keywords, options
from clusterval.storage.folder import is_path, user_path
from clusterval.study.dataset import MIN_ROWS

if TYPE_CHECKING:
    from clusterval.report.report import Report
    from clusterval.study.study import Study

# Each result, and the last stage of the settings that it depends on.
RESULTS = {"file": "open", "source": "log", "draft": "suggest", "table": "suggest", "study": "run", "report": "word"}
_FOR_ARRAYS = ("codebook", "algorithm", "metric", "yes", "replay", "similarities", "fill_down")


class Once:
    """A result that is computed when it is first asked for, by whichever thread asks first."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._result: Any = None

    def get(self, compute: Callable[[], Any]) -> Any:
        with self._lock:
            if self._result is None:
                self._result = compute()
            return self._result


def _not_computed() -> dict[str, Once]:
    return {name: Once() for name in RESULTS}


@dataclass(frozen=True, eq=False)
class Pipeline:
    """An analysis as a value. It never changes, and each of its results is computed on first use."""

    data: Any
    settings: Settings
    on_progress: OnProgress = None
    assumed: tuple[Flag, ...] = ()  # our suggestions about labels made elsewhere, where they were taken
    _results: Mapping[str, Once] = field(default_factory=_not_computed, repr=False)

    def change(self, **changes: Any) -> "Pipeline":
        """The analysis with these settings. It shares the results of every stage before the first that changes."""
        results = _not_computed()
        for stage in STAGES:
            if any(option.name in changes for option in options(stage)):
                break
            results |= {name: self._results[name] for name, last in RESULTS.items() if last == stage}
        return replace(self, settings=replace(self.settings, **changes), _results=results)

    @property
    def file(self) -> Source:
        """The columns as the file has them."""
        return self._results["file"].get(self._read)

    @property
    def source(self) -> Source:
        """The same, with what a log adds."""
        return self._results["source"].get(self._as_log)

    @property
    def draft(self) -> Draft:
        """What each column and row is for: the user's word, our suggestions, and the doubts."""
        return self._results["draft"].get(self._suggest)

    @property
    def table(self) -> Table:
        """The cases, as they will be clustered."""
        return self._results["table"].get(self._prepare)

    @property
    def study(self) -> "Study":
        return self._results["study"].get(self._run)

    @property
    def report(self) -> "Report":
        return self._results["report"].get(self._word)

    def _read(self) -> Source:
        data = self.data
        layout = self.settings.of("open")
        example = layout.pop("example", None)
        replay = layout.pop("replay", None)
        if (data is None) == (example is None):
            raise InputError("one_source")
        if example:
            data = example_frame(example, self.settings.lang)
        if is_path(data):
            data = user_path(data)
        elif not isinstance(data, pd.DataFrame | Upload):
            code = "anndata" if hasattr(data, "obsm") else "argument"
            raise InputError(code, call="data", expected="DataFrame | Path", given=type(data).__name__)
        if replay is None:
            return read_source(data, **layout)
        record = as_record(replay)
        return read_as_stored(data, [*record["features"], *record["set_aside"]], **layout)

    def _as_log(self) -> Source:
        if replays_old_log(self.file, self.settings):
            return old_log(self.file, str(self.settings.by))
        return log_of(self.file, self.settings)

    def _suggest(self) -> Draft:
        unusable = [name for name in self.settings.of("open", "log", "suggest") if name not in _FOR_ARRAYS]
        if self.file.array is not None and unusable:
            raise InputError("npy_options", options=unusable)
        if record := stored_record(self.settings.replay, self.file):
            return replayed_draft(record, self.source, self.settings)
        settings = for_changed_file(self.settings)
        return with_offer_of_log(draft_of(self.source, settings), self.source)

    def _prepare(self) -> Table:
        draft = self.draft
        is_example = bool(self.settings.example)
        if draft.flags and not (self.settings.yes or is_example):
            raise self.questions(draft)
        assumed = [] if is_example else merged(draft.flags)
        sorts_texts = sorts_its_texts(stored_record(self.settings.replay, self.file))
        return replace(self._as_suggested(draft), assumed=(*assumed, *self.assumed), sorts_texts=sorts_texts)

    def _as_suggested(self, draft: Draft) -> Table:
        if draft.questions:
            raise PartsInDoubt(draft.questions)
        return prepare(self.source, draft.codebook, draft.left_out, replace(self.settings, **draft.answers))

    def questions(self, draft: Draft) -> OpenQuestions:
        """The draft's doubts, and with them whatever would stop a run that accepted them all."""
        try:
            table = self._as_suggested(draft)
            if self.settings.algorithm is not None or table.rows_used < MIN_ROWS:
                from clusterval.study.search import check_can_run  # most questions come sooner without scikit-learn

                check_can_run(table, self.settings)
        except InputError as refusal:
            return questions_of(draft, self.source, self.settings, refusal)
        return questions_of(draft, self.source, self.settings)

    def _run(self) -> "Study":
        table = self.table
        settings = self.settings
        if record := stored_record(settings.replay, self.file):
            settings = method_of_record(record, settings)
        method = {option.name: getattr(settings, option.name) for option in options("run")}
        table = replace(table, settings=replace(table.settings, **method))  # the table is shared by other methods
        return study_of(table, settings, self.on_progress)

    def _word(self) -> "Report":
        study = self.study
        from clusterval.report.report import Report  # a refusal comes sooner without matplotlib

        wording = self.settings.of("describe", "word")
        if record := stored_record(self.settings.replay, self.file):
            wording |= replayed_choice(record, study, self.settings)
        return Report(study, **wording)


def study_of(table: Table, settings: Settings, on_progress: OnProgress) -> "Study":
    # A question comes sooner without scikit-learn.
    from clusterval.study.search import run
    from clusterval.texts.study import study_of_texts

    return (study_of_texts if table.kind.has_topics else run)(table, settings, on_progress)


def read_table(data: Any, **options: Any) -> Table:
    """Read a table, take its variables, and leave out the rows that lack one.

    Parameters
    ----------
    data : path or DataFrame
        CSV, text, a workbook, SPSS, Stata, Parquet, or a .npy array of embeddings.
    **options
        The options of `clusterval report` that concern the table, such as `columns`, `codebook`, `by` and `yes`.
        A list can stand for "a,b", a DataFrame or Codebook for `codebook`, and {"age": 99} for `missing`.

    Raises
    ------
    OpenQuestions
        Unless the table is plain, or its variables are chosen, or `yes` accepts our suggestion.

    Examples
    --------
    >>> frame = pd.DataFrame({"id": ["007", "008", "009", "010"], "age": [31.5, None, 40, 28], "sex": [1, 2, 1, 2]})
    >>> read_table(frame, columns="age")
    Table(rows=3 of 4, features=['age'], set_aside={'id': 'numbering', 'sex': 'category'})
    """
    check_keywords("read_table", options, [*READING, "lang"])
    return Pipeline(data, Settings(**with_stored_options(options, data))).table


def example(name: str, lang: str | None = None, **options: Any) -> Table:
    """A bundled table, with the keywords of `read_table`.

    "penguins", "iris", "wine" and "breast_cancer" are real, and their true labels are "species" or "class".
    "survey", "customers", "new_customers", "purchases" and "inquiries" are invented, in either `lang`.
    """
    return read_table(None, example=name, lang=lang, **options)
