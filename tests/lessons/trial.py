"""Run a lesson's source in this process, with no kernel and no build, over many sets of parameters.

Usage: python tests/lessons/trial.py LESSON [SETS] [LANG]

It prints every computed sentence under its parameters, to be read, and exits with 1 if any set failed.
"""

import io
import sys
import traceback
from contextlib import redirect_stdout, suppress
from functools import cache
from itertools import count, islice
from random import Random
from unittest.mock import patch

from matplotlib import pyplot

from clusterval import InputError
from clusterval.lessons import figures, kit, paper
from clusterval.lessons.course import find_lesson, load
from clusterval.lessons.parameters import read_parameters
from clusterval.lessons.run import defaults
from notebooks.build import from_source

source = cache(from_source)


def drawn(rule, random):
    match rule.allows:
        case "choice", choices:
            return random.choice(choices)
        case "whole", low, high:
            return random.randint(low, high)
        case "number", low, high:
            return random.choices([low, round(random.uniform(low, high), 2), high], weights=[1, 8, 1])[0]
        case "list", low, high, item:
            return [drawn(item, random) for _ in range(random.randint(low, high))]


def drawn_parameters(name, sets):
    """Seeded sets that the lesson accepts, from its own `draw` or else from its rules."""
    module, usual = load(name, "parameters"), defaults(source(name, "en"))

    def from_rules(random):
        return {key: drawn(rule, random) for key, rule in module.RULES.items() if rule.allows}

    def accepted():
        for seed in count():
            given = getattr(module, "draw", from_rules)(Random(seed))
            with suppress(InputError):
                read_parameters(name, usual | given)
                yield given

    return list(islice(accepted(), sets))


def run(name, given, lang="en", skip=None):
    """The lesson's variables at its end, and all that it said. Figures are made but, for speed, not rendered."""
    variables, said = {}, io.StringIO()

    def display(shown, raw=False, metadata=None):
        if raw and "text/markdown" in shown:
            print(shown["text/markdown"])

    with (
        patch.object(kit, "display", display),
        patch.object(kit, "png", unrendered),
        patch.object(figures, "png", unrendered),
        redirect_stdout(said),
    ):
        for number, cell in enumerate(source(name, lang).cells):
            tags = cell.metadata.get("tags", [])
            if cell.cell_type == "code" and skip not in tags:
                exec(compile(cell.source, f"<cell {number}: {cell.source.splitlines()[0]}>", "exec"), variables)
            if "parameters" in tags:
                variables.update(given)
    return variables, said.getvalue()


def unrendered(drawn, dpi=None):
    pyplot.close(drawn.figure)
    return b""


def sheet_bodies(name, variables):
    """The student's sheet and the teacher's, without fonts or rendered figures."""
    with patch.object(paper, "png", unrendered), patch.object(paper, "handout", lambda title, body, lang: body):
        return paper.sheets(name, variables["lesson"].parameters)


def main(lesson, sets=20, lang="en"):
    name, failed = find_lesson(lesson), 0
    for given in [*load(name, "parameters").TRIED, *drawn_parameters(name, int(sets))]:
        print("\n==", given)
        try:
            variables, said = run(name, given, lang)
            print(said, end="")
            sheet_bodies(name, variables)
        except Exception:
            failed += 1
            traceback.print_exc(file=sys.stdout)
    print(f"\n{failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
