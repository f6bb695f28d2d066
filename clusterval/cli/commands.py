"""The commands on a user's table. Each returns what is to be printed."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from clusterval.errors import voice
from clusterval.examples import example_frame
from clusterval.pipeline import Pipeline
from clusterval.progress import as_callback
from clusterval.questions import OpenQuestions, decisions
from clusterval.replay.records import with_stored_options
from clusterval.scale_question import settled
from clusterval.settings import FORMATS, Settings, as_formats, choices_of
from clusterval.storage.folder import DEFAULT_REPORT, destination, manifest_in, unused_path, write_all
from clusterval.terminal import has_terminal, tell
from clusterval.wording.letters import spreadsheet


def report(data: str | None = None, **given: Any) -> str:
    settings = Settings(**with_stored_options(given, data))
    if settings.model and not settings.embeddings:
        settings = replace(settings, embeddings=settings.out)  # an earlier run there may have left them
    say = voice(None)
    formats = as_formats(settings.format)
    earlier = manifest_in(destination(settings.out, DEFAULT_REPORT, settings.overwrite))  # refuse before computing
    pipeline = Pipeline(data, settings, as_callback(None))
    try:
        pipeline = settled(pipeline)
        tell(decisions(pipeline.table, say) + "\n")
    except OpenQuestions as questions:
        if questions.refusal or not has_terminal():
            raise
        print(questions.message(say.lang, keywords=False), say("command.accept"), sep="\n\n", end=" ", flush=True)
        answer = sys.stdin.readline().lower()
        if answer in ("f\n", "ㄹ\n"):  # the same key on a Korean keyboard
            from clusterval.app.launch import form

            return form(data, **given)
        if "scale" in questions.options and answer.strip() in choices_of("scale"):
            pipeline = pipeline.change(scale=answer.strip())
        elif answer not in ("\n", "y\n"):
            raise
        pipeline = settled(pipeline.change(yes=True))

    from clusterval.report.saving import save  # a question comes sooner without matplotlib

    made = pipeline.report
    folder = destination(settings.out, DEFAULT_REPORT, settings.overwrite)
    saved = save(made, made.files(folder, formats, settings.short), folder, earlier, settings.overwrite)
    documents = [f"report.{name}" for name in formats]
    where = say("command.short" if settings.short else "command.report", folder=str(folder), files=documents)
    lines = [made.printed(settings.short), "", where, *saved.remarks(say)]
    if blanks := [] if settings.short else made.document.blanks:
        lines += [say("command.blanks", count=len(blanks)), *(f"- {blank}" for blank in blanks)]
    if withheld := [word for topic in made.topics for word in topic.withheld]:
        lines.append(say("command.withheld", words=list(dict.fromkeys(withheld))))
    if older := [f"report.{name}" for name in FORMATS if name not in formats and (folder / f"report.{name}").exists()]:
        lines.append(say("command.older", files=older))
    return "\n".join(lines)


def example(name: str, lang: str | None = None) -> str:
    content = spreadsheet(example_frame(name, lang))
    file = unused_path(Path(f"{name}.csv"))
    write_all(Path(), {file.name: content})
    return voice(lang)("command.saved", file=str(file))
