"""The commands and their arguments, as argparse takes them."""

import argparse
from typing import Any

from clusterval import __version__
from clusterval.settings import ASSIGNING, STAGES, flag, options, shown_value
from clusterval.wording.catalogue import Voice, templates

SETTINGS = {option.name: option for option in options(*STAGES)}
# The other arguments, as argparse takes them.
ARGUMENTS: dict[str, dict[str, Any]] = {
    "data": {"nargs": "?", "metavar": "FILE"},
    "folder": {"nargs": "?", "metavar": "DIR"},
    "handed_in": {"nargs": "+", "metavar": "HANDED_IN"},
    "--out": {"metavar": "FILE"},
    "--address": {"metavar": "URL"},
    "--name": {"metavar": "COL"},
    "--no-open": {"action": "store_true"},
    "--port": {"type": int, "metavar": "N"},
    "-p": {"nargs": 2, "action": "append", "metavar": ("NAME", "VALUE")},
}
_READING = ("id", "header", "sheet", "encoding")
# Each command's function, and then its arguments.
COMMANDS = {
    "report": ("cli.commands:report", "data", *SETTINGS),
    "assign": ("assignment.assigning:assign_file", "report_folder", "file", "--out", *ASSIGNING),
    "example": ("cli.commands:example", "name"),
    "lessons": ("app.launch:lessons", "folder", "--no-open"),
    "start": ("app.launch:start", "folder", "--no-open", "--port"),
    "form": ("app.launch:form", "data", "--no-open", "--port"),
    "site": ("lessons.site:write_site", "out", "--address"),
    "run": ("lessons.run:run_lesson", "lesson", "-p", "out"),
    "worksheets": ("lessons.worksheets.sheets:worksheets", "roster", "out", "seed", "--name", "drop_rows", *_READING),
    "mark": ("lessons.worksheets.marks:mark", "worksheets_folder", "handed_in", "--out", "yes", *_READING),
}


def parser_of(say: Voice, lists_choices: bool) -> argparse.ArgumentParser:
    """Only a command's own help needs `lists_choices`, which loads the library."""
    parser = argparse.ArgumentParser(prog="clusterval", description=say("help.about"))
    parser.add_argument("--version", action="version", version=f"clusterval {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (function, *arguments) in COMMANDS.items():
        about = say(f"help.{name}")
        command = commands.add_parser(name, help=about, description=about)
        command.set_defaults(command=f"clusterval.{function}")
        for argument in dict.fromkeys([*arguments, "lang"]):
            typed = flag(argument) if argument in SETTINGS else argument
            command.add_argument(typed, help=_help(name, argument, say), **_details(argument, lists_choices))
    return parser


def _help(command: str, argument: str, say: Voice) -> str:
    key = argument.strip("-").replace("-", "_")
    has_own_meaning = f"{command}_{key}" in templates(say.lang)["help"]
    return say(f"help.{command}_{key}" if has_own_meaning else f"help.{key}")


def _details(argument: str, lists_choices: bool) -> dict[str, Any]:
    if argument not in SETTINGS:
        return ARGUMENTS.get(argument, {"metavar": argument.upper()})
    option = SETTINGS[argument]
    if option.metadata["type"] is bool:
        return {"action": "store_true"}
    return {
        "metavar": shown_value(option) if lists_choices else option.metadata["shown"] or None,
        "type": option.metadata["type"],
        "action": "append" if option.metadata.get("repeats") else "store",
    }
