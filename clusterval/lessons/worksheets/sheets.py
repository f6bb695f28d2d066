"""A worksheet for each student, as a notebook and a page, and the teacher's key."""

import re
from pathlib import Path

import nbformat
import pandas as pd

from clusterval.catalogue import Voice
from clusterval.data.spreadsheet import spreadsheet
from clusterval.errors import valid_seed, voice
from clusterval.indices.davies_bouldin import davies_bouldin
from clusterval.indices.silhouette import silhouette
from clusterval.lessons.handout import markdown_html
from clusterval.lessons.worksheets.problems import DIGITS, Problem, assign
from clusterval.lessons.worksheets.roster import Student, read_roster
from clusterval.names import markdown_text
from clusterval.report.folder import Place, destination, write_all
from clusterval.report.notebook import new_notebook
from clusterval.report.webpage import font_face, webpage
from clusterval.report.worked import explain
from clusterval.rounding import fixed


def write_worksheets(roster: str | Path, lang: str, out: Place = None, seed: int = 0) -> tuple[Path, list[Student]]:
    say, students = voice(lang), read_roster(Path(roster).expanduser())
    folder = destination(out, "clusterval-worksheets")
    problems = assign([student.id for student in students], valid_seed(seed))
    files, sheets, keys, answers = {}, {}, [], []
    for student, stem, (first, second) in zip(students, _file_stems(students), problems, strict=True):
        who = markdown_text(f"{student.id} {student.name}".strip())
        parts = _questions(who, first, second, say)
        files[f"students/{stem}.ipynb"] = _notebook(parts, (first, second))
        sheets[stem] = f'<div class="blanks">{markdown_html(_joined(parts))}</div>'
        keys.append(markdown_html(_key(who, first, second, say)))
        answers.append({"id": student.id, "name": student.name, **_answers(first, second)})

    title, font = say("worksheet.title"), font_face("".join([*sheets.values(), *keys]))
    pages = {f"students/{stem}.html": [sheet] for stem, sheet in sheets.items()}
    pages |= {"all_worksheets.html": list(sheets.values()), "key/key.html": keys}
    for name, bodies in pages.items():
        body = "\n".join(f'<section class="sheet">{body}</section>' for body in bodies)
        files[name] = webpage(title, body, say.lang, font).encode()
    write_all(folder, files | {"key/key.csv": spreadsheet(pd.DataFrame(answers))})
    return folder, students


def _file_stems(students: list[Student]) -> list[str]:
    """Identifiers as file names that are safe and distinct on every system."""
    stems: dict[str, str] = {}
    for student in students:
        stem = re.sub(r"[^\w-]", "_", student.id)[:60]
        while stem.casefold() in stems or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem, re.I):
            stem += "_"
        stems[stem.casefold()] = stem
    return list(stems.values())


def _questions(who: str, first: Problem, second: Problem, say: Voice) -> list[str]:
    points = _table(say("worksheet.point_columns"), [[str(point)] for point in first.points])
    clusters = _table(say("worksheet.cluster_columns"), [[label] for label in second.clusters])
    return [
        say("worksheet.heading", who=who),
        say("worksheet.silhouette", clusters=_listed(first), table=points),
        say("worksheet.davies_bouldin", clusters=_listed(second), table=clusters),
    ]


def _notebook(parts: list[str], problems: tuple[Problem, Problem]) -> bytes:
    cells: list[tuple[str, str, list[str]]] = [("markdown", parts[0], [])]
    answers = ["mean_silhouette = None\nweakest_point = None", "davies_bouldin_index = None"]
    for part, problem, answer in zip(parts[1:], problems, answers, strict=True):
        data = f"points = {problem.points}\nlabels = {problem.labels}"
        cells += [("markdown", part, []), ("code", data, []), ("code", answer, [])]
    return nbformat.writes(new_notebook(cells)).encode()


def _key(who: str, first: Problem, second: Problem, say: Voice) -> str:
    s, db = silhouette(first.points, first.labels), davies_bouldin(second.points, second.labels)
    assert db.centroids is not None
    by_point = zip(first.points, s.a, s.b, s.values, strict=True)
    by_cluster = zip(db.clusters, db.centroids[:, 0], db.spreads, db.ratios, db.worst_ratio, strict=True)
    points = [[str(x), *(fixed(value, DIGITS) for value in values)] for x, *values in by_point]
    clusters = [
        [label, fixed(centroid, 0), fixed(spread, 0), *(fixed(value, DIGITS) for value in (*ratios, worst))]
        for label, centroid, spread, ratios, worst in by_cluster
    ]
    weakest = int(s.values.argmin())
    answers = _answers(first, second)
    return _joined(
        [
            say("worksheet.key_heading", who=who),
            say("worksheet.key_silhouette", clusters=_listed(first), **answers),
            _table(say("worksheet.point_columns"), points),
            " ".join(f"${tex}$," for _, tex in explain(s, weakest, say.lang).steps).rstrip(","),
            say("worksheet.key_davies_bouldin", clusters=_listed(second), **answers),
            _table(say("worksheet.cluster_columns"), clusters),
            *(f"{text} ${tex}$" for text, tex in explain(db, lang=say.lang).steps[1:]),
        ]
    )


def _answers(first: Problem, second: Problem) -> dict[str, str]:
    s = silhouette(first.points, first.labels)
    return {
        "silhouette": fixed(s.score, DIGITS),
        "weakest_point": str(first.points[s.values.argmin()]),
        "davies_bouldin": fixed(davies_bouldin(second.points, second.labels).score, DIGITS),
    }


def _listed(problem: Problem) -> list[str]:
    return [f"{label} = {{{', '.join(map(str, members))}}}" for label, members in problem.clusters.items()]


def _table(columns: str, rows: list[list[str]]) -> str:
    header = columns.split(", ")
    lines = [header, ["---"] * len(header), *(row + [""] * (len(header) - len(row)) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _joined(parts: list[str]) -> str:
    return "\n\n".join(parts)
