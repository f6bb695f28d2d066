"""Step 4: the report, and the command that repeats it."""

from dataclasses import asdict
from typing import Any
from weakref import WeakKeyDictionary

from clusterval.app.form.choices import Choices
from clusterval.app.form.command import arguments
from clusterval.app.form.naming import report_options
from clusterval.app.form.words import FormVoice
from clusterval.data.read.files import Upload
from clusterval.data.unclear import unclear_names
from clusterval.document.writers import document_bytes
from clusterval.pipeline import Pipeline
from clusterval.report.report import Report
from clusterval.report.sections.cases import naming_columns
from clusterval.settings import choices_of
from clusterval.wording.quoting import command_line

_worded: WeakKeyDictionary[Choices, dict[str, Pipeline]] = WeakKeyDictionary()  # so a download reuses the figures


def worded(choices: Choices, lang: str) -> Pipeline:
    """The analysis with the user's pick and words. The screen and every download take their report from it."""
    by_language = _worded.setdefault(choices, {})
    if lang not in by_language:
        by_language[lang] = choices.pipeline.change(**report_options(choices, lang))
    return by_language[lang]


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    pipeline = worded(choices, say.lang)
    report = pipeline.report
    is_file = isinstance(choices.file, Upload)
    return {
        "html": document_bytes(report.document, "html").decode(),
        "command": command_line(arguments(pipeline, choices.name)) if is_file else None,
        "has_texts": report.text is not None,
        "words": sorted({word for topic in report.numbers.topics for word in topic.keywords + topic.other_words}),
        "blanks": _blanks(report, say),
        "names_to_offer": naming_columns(report.data),
        "parts": [asdict(part) for part in report.parts],
        "post_hoc": [[name, say(f"post_hoc.{name}")] for name in choices_of("post_hoc")],
        "unclear": [asdict(name) for name in unclear_names(pipeline.table, say)],
    }


def _blanks(report: Report, say: FormVoice) -> list[str]:
    blanks = report.document.blanks
    return [say("command.blanks", count=len(blanks)), *blanks] if blanks else []
