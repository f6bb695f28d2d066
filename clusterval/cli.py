"""The command: options in, one call, message out. Each command imports its own libraries, so --help is quick."""

import argparse
import io
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from clusterval import __version__
from clusterval.catalogue import LANGUAGES, Voice, user_language
from clusterval.errors import InputError
from clusterval.lessons.commands import add_commands as add_lesson_commands
from clusterval.lessons.worksheets.commands import add_commands as add_worksheet_commands

_REPORT_OPTIONS = {
    "example": "NAME",
    "format": "html,docx,md,hwpx,tex",
    "columns": "A,B",
    "exclude": "A,B",
    "id": "COL",
    "k": "2-8",
    "algorithm": "NAME",
    "metric": "NAME",
    "scale": "standard|robust|log|none",
    "choose": "K|NAME",
    "names": "A,B,C",
    "labels": "COL,COL",
    "noise": "VALUE|none",
    "truth": "COL",
    "text": "COL",
    "features": "X.npy",
    "sheet": "NAME",
    "encoding": "NAME",
    "decimal": ".|,",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", nargs="?")
    lang = early.parse_known_args(argv)[0].lang
    say = Voice(lang if lang in LANGUAGES else user_language())
    options = {name: value for name, value in vars(_parser(say).parse_args(argv)).items() if value is not None}
    try:
        print(options.pop("command")(say, **options | {"lang": say.lang}))
    except InputError as error:
        print("clusterval:", *error.message(say.lang, keywords=False).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\n" + say("command.interrupted"), file=sys.stderr)
        return 130
    return 0


def _report(say: Voice, overwrite: bool, out: str | None = None, format: str | None = None, **options: Any) -> str:
    from clusterval.report.folder import destination
    from clusterval.report.pipeline import analyse
    from clusterval.report.report import DEFAULT_FOLDER, FORMATS, as_formats
    from clusterval.report.terminal import printed

    formats = as_formats(format)
    destination(out, DEFAULT_FOLDER, overwrite)  # refuse now, not after the computing
    report = analyse(tell=partial(print, end="\n\n", flush=True), **options)
    text = printed(report)
    folder = report.save(out, formats, overwrite)
    lines = [text, "", say("command.report", folder=str(folder), files=[f"report.{name}" for name in formats])]
    if older := [f"report.{name}" for name in FORMATS if name not in formats and (folder / f"report.{name}").exists()]:
        lines.append(say("command.older", files=older))
    return "\n".join(lines)


def _parser(say: Voice) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="clusterval", description=say("help.about"))
    parser.add_argument("--version", action="version", version=f"clusterval {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, function: Any) -> Any:
        sub = commands.add_parser(name, help=say(f"help.{name}"), description=say(f"help.{name}"))
        sub.set_defaults(command=function)

        def option(flag: str, **details: Any) -> None:
            sub.add_argument(flag, help=say(f"help.{flag.strip('-').replace('-', '_')}"), **details)

        option("--lang", choices=LANGUAGES)
        return option

    option = command("report", _report)
    option("--out", metavar="DIR")
    option("data", nargs="?", metavar="FILE")
    for name, metavar in _REPORT_OPTIONS.items():
        option(f"--{name}", metavar=metavar)
    option("--header", type=int, metavar="ROW")
    option("--missing", action="append", metavar="COL=VALUE|VALUE")
    option("--seed", type=int)
    option("--quick", action="store_true")
    option("--overwrite", action="store_true")

    add_lesson_commands(command)
    add_worksheet_commands(command)
    return parser
