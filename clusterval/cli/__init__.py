"""The command: options in, one call, message out. A command's module loads only when it runs, so --help is quick."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any

from clusterval import __version__ as __version__
from clusterval.cli.arguments import parser_of
from clusterval.errors import InputError, voice
from clusterval.settings import STAGES as STAGES
from clusterval.settings import flag
from clusterval.settings import options as options
from clusterval.settings import shown_value as shown_value
from clusterval.terminal import allow_hangul, has_terminal, tell
from clusterval.wording.catalogue import LANGUAGES, Voice, set_language
from clusterval.wording.catalogue import templates as templates
from clusterval.wording.quoting import command_line


def run() -> None:
    """The entry point. A short run that makes few cycles is much quicker with less garbage collection."""
    gc.set_threshold(3_000_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as on Ctrl-C
    status = main()
    gc.freeze()
    sys.exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    allow_hangul(sys.stdout, sys.stderr)
    early = argparse.ArgumentParser("clusterval", add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=LANGUAGES)
    words = list(sys.argv[1:] if argv is None else argv)
    say = voice(early.parse_known_args(words)[0].lang)
    parser = parser_of(say, lists_choices="--help" in words[1:] or "-h" in words[1:])
    given = {name: value for name, value in vars(parser.parse_args(words)).items() if value is not None}
    set_language(say.lang)
    try:
        tell(resolve_name(given.pop("command"))(**given))
    except InputError as error:
        if error.code == "questions":
            print("clusterval:", _asked(error, words, say), file=sys.stderr)
        else:
            print("clusterval:", *error.message(say.lang, keywords=False).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\n" + say("command.interrupted"), file=sys.stderr)
        return 130
    finally:
        set_language(None)
    return 0


def _asked(error: Any, arguments: list[str], say: Voice) -> str:
    """The open questions, and the command that goes on with our best answers."""
    was_shown = has_terminal() and not error.refusal
    questions = "" if was_shown else error.message(say.lang, keywords=False) + "\n\n"
    try:
        codebook = error.codebook.save(lang=say.lang)
    except InputError as failure:
        return questions + failure.message(say.lang, keywords=False)
    for name, value in {"codebook": codebook, **error.options}.items():
        arguments = _with_option(arguments, flag(name), value if isinstance(value, list) else [value])
    command = command_line(["clusterval", *arguments]).replace("\n", "\n  ")
    if not error.refusal:
        return f"{questions}{say('command.questions', file=str(codebook))}\n  {command}"
    suggestion = f" {say('command.suggested')}\n  {command}" if error.has_suggestion else ""
    return f"{questions}{say('command.unanswered', file=str(codebook))}{suggestion}"


def _with_option(arguments: list[str], option: str, values: list[Any]) -> list[str]:
    """The arguments with this option once for each value, in place of what they gave it."""
    kept = list(arguments)
    while option in kept:
        place = kept.index(option)
        del kept[place : place + 2]
    return kept + [word for value in values for word in (option, str(value))]
