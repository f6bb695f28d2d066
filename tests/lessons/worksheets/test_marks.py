import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import davies_bouldin_score, silhouette_samples

from clusterval.cli import main
from clusterval.lessons.worksheets import uploads
from clusterval.lessons.worksheets.answers import read_answers
from clusterval.lessons.worksheets.cells import read_notebook
from clusterval.lessons.worksheets.key import MARKED, read_key
from clusterval.lessons.worksheets.marking import mark_class, number_in
from clusterval.lessons.worksheets.problems import problems_for
from clusterval.lessons.worksheets.roster import Student
from clusterval.lessons.worksheets.sheets import write_worksheets
from clusterval.lessons.worksheets.tables import students_table
from clusterval.lessons.worksheets.work import Work
from clusterval.wording.catalogue import Voice

IDS = [f"{n:03}" for n in range(1, 31)]
STORED = Path(__file__).with_name("stored")  # written by commit 1ebe750, with --seed 2
RELEASED = Path(__file__).with_name("released")  # written by 0.1.0, with --seed 2


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    students = [Student(id, f"학생{chr(ord('가') + 28 * int(id))}") for id in IDS]
    return write_worksheets(students, Voice("ko"), tmp_path_factory.mktemp("sheets"))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def solved(id, divisor=2, seed=0):
    first, second = problems_for(id, seed)
    points = np.array(first.points)[:, None]
    widths = silhouette_samples(points, first.labels)
    mean = 1 - (1 - widths.mean()) * 2 / divisor  # s = 1 - a / b, and a is a sum over the divisor
    index = davies_bouldin_score(np.array(second.points)[:, None], second.labels)
    return [f"{mean:.3f}", str(first.points[widths.argmin()]), f"{index:.3f}"]


def filled(folder, id, answers, written="", stamped=True):
    notebook = nbformat.read(folder / "students" / f"{id}.ipynb", 4)
    answers = iter(answers)
    for cell in notebook.cells:
        while cell.cell_type == "code" and "= None" in cell.source:
            cell.source = cell.source.replace("None", next(answers), 1)
        if cell.source.startswith("**나의 답:**"):
            cell.source += written
    if not stamped:
        notebook.metadata = {}
    return nbformat.writes(notebook).encode()


def hand_in(files):
    for name, content in files.items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_bytes(content)
    return "in"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def typed(rows, top="id,1a,1b,2a"):
    Path("typed.csv").write_text("\n".join([top, *map(",".join, rows)]), encoding="utf-8")
    return "typed.csv"


def mark(folder, *arguments):
    Path("marks.csv").unlink(missing_ok=True)
    assert main(["mark", str(folder), *arguments, "--lang", "en", "--out", "marks.csv"]) == 0
    return pd.read_csv("marks.csv", dtype=str, keep_default_na=False).set_index("id")


def refusal(capsys, *arguments):
    assert main(["mark", *map(str, arguments), "--lang", "en"]) == 2
    assert not list(Path().glob("clusterval-marks*"))
    return capsys.readouterr().err


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_class_of_thirty(folder, as_zip, capsys):
    other_seed = write_worksheets([Student("024")], Voice("ko"), "other", seed=5)
    files = {f"upload {n}/answer.ipynb": filled(folder, id, solved(id)) for n, id in enumerate(IDS[:12])}
    files |= {f"x{id[::-1]}x.ipynb": filled(folder, id, solved(id, divisor=3)) for id in IDS[12:17]}
    files |= {
        "renamed.ipynb.txt": filled(folder, "018", solved("018"), "=1+1 <b>", stamped=False),
        "own.zip": zipped({"sheet.ipynb": filled(folder, "019", solved("019"))}),
        "a.ipynb": filled(folder, "020", solved("020")),
        "a (1).ipynb": filled(folder, "020", solved("020")),
        "a (2).ipynb": (folder / "students" / "020.ipynb").read_bytes(),
        "b.ipynb": filled(folder, "021", ["0.01", *solved("021")[1:]]),
        "b (1).ipynb": filled(folder, "021", solved("021")),
        "022 cut.ipynb": filled(folder, "022", solved("022"))[:-200],
        "023.ipynb": b"",
        "old.ipynb": filled(other_seed, "024", solved("024")),
        "blank.ipynb": (folder / "students" / "025.ipynb").read_bytes(),
        "code.ipynb": filled(folder, "026", ["open('ran', 'w').write('x')", *solved("026")[1:]]),
        "027_photo.jpg": b"\xff\xd8\xff",
        "028_copied.ipynb": filled(folder, "001", solved("001")),
        "broken.zip": b"PK",
        ".ipynb_checkpoints/a-checkpoint.ipynb": filled(folder, "029", solved("029")),
        "__MACOSX/._a.ipynb": b"\0",
    }
    Path("in.zip").write_bytes(zipped(files))
    marks = mark(folder, "in.zip" if as_zip else hand_in(files))

    totals = marks["marks (of 3)"]
    assert set(totals[[*IDS[:12], "018", "019", "020"]]) == {"3"} and set(totals[IDS[12:17]]) == {"2"}
    assert all("divided a(i) by 3" in found for found in marks.loc[IDS[12:17], "1a likely mistake"])
    assert marks.loc["018", "1c why"] == marks.loc["018", "2b if C moves"] == "'=1+1 <b>"
    assert marks.loc["020", "note"].count(".ipynb") == 2 and "a (2).ipynb" in marks.loc["020", "note"]
    assert sorted(totals["021"]) == ["2", "3"] and set(marks.loc["021", "status"]) == {"one of several versions"}
    assert marks.loc[[*IDS[21:], ""], ["status", "marks (of 3)"]].to_numpy().tolist() == [
        ["damaged file", ""],
        ["damaged file", ""],
        ["another sheet", ""],
        ["no answers", "0"],
        ["marked", "2"],
        ["not a worksheet notebook", ""],
        ["another sheet", ""],
        *2 * [["missing", ""]],
        ["damaged file", ""],
    ]
    assert "seed 5" in marks.loc["024", "note"] and "handed in by 028" in marks.loc["001", "note"]
    assert not Path("ran").exists()
    commonest = pd.read_csv("marks-mistakes.csv").iloc[0].tolist()
    assert commonest == ["1a mean silhouette", "divided a(i) by 3, or averaged neither a(i) nor b(i)", 5]
    printed = capsys.readouterr().out
    assert "Marked 23 of 30" in printed and "Missing (2): 029" in printed and "b(i) (5 students)" in printed


LOOP = "x = 0\nfor point in points:\n    if point > 20:\n        x = point"


@pytest.mark.parametrize(
    ("source", "output", "expected", "flags"),
    [
        ("x = 0.75  # I think", "x = 0.75", 0.75, []),
        ("x = '3/4'", "", 0.75, []),
        ("x = 2/3", "x = 0.6666666666666666", 2 / 3, []),
        ("x=0,075", "", 0.075, []),
        ("%pip install y\nx = 75%", "", 0.75, []),
        ("x = 0.75\nx = None", "", 0.75, []),
        (LOOP, "x = 21", 21, []),
        ("x = 0\nif lowest: x = 21", "x = 21", 21, []),
        ("x = 0\nfor x in points: pass", "x = 21", 21, []),
        ("x = 0\nlowest, x = f()", "x = 21", 21, []),
        ("x = 4.5\nx /= 6", "x = 0.75", 0.75, []),
        ("x = s.mean()\nx", "np.float64(0.75)", 0.75, []),
        ("x = 0.75", "x = 0.5", 0.5, ["work_disagrees"]),
        ("x = 0.75", "x = 0.751", 0.751, ["work_disagrees"]),
        ("x = 0.75", "x = None", 0.75, ["work_disagrees"]),
        ("x = 0,75", "x = (0, 75)", 0.75, ["work_disagrees"]),
        ("x = None", "x = 0.75", 0.75, ["work_stale"]),
    ],
)
def test_the_saved_output_counts_and_a_disagreement_is_flagged(source, output, expected, flags):
    if output.startswith("x = "):  # as the sheets of earlier releases print it
        source += '\nprint("x =", x)'
    source, output = (re.sub(r"\bx\b", "weakest_point", text) for text in (source, output))
    cell = {"cell_type": "code", "source": source, "outputs": [{"text": output}]}
    answers, notes = read_answers(read_notebook(json.dumps({"cells": [cell]}).encode()).cells)
    assert number_in(answers["weakest_point"]) == expected and [note.code for note in notes] == flags


def edited(folder, id, source, output="", kind="code", then=None):
    """Right answers to 1a and 2a, and this in place of 1b's cell."""
    notebook = json.loads(filled(folder, id, solved(id)))
    place = next(place for place, cell in enumerate(notebook["cells"]) if "weakest_point" in "".join(cell["source"]))
    notebook["cells"][place] = {"cell_type": kind, "source": source, "outputs": [{"text": output}]}
    if then:
        notebook["cells"].insert(place + 1, {"cell_type": "code", "source": then})
    return json.dumps(notebook).encode()


def test_every_edited_cell_without_an_answer_is_flagged(folder):
    sources = [LOOP, "21", "print(21)", "# x = 21", "answer = 21", "x =", "x = ...", "x == 21", "x = s[2]", "x = 1 / 0"]
    sources += ["x = 1e999", "x = 9**9**9**9", "x = 8, 21", "x = None  # 21", "x = None\nmin(points)"]
    sources = [re.sub(r"\bx\b", "weakest_point", source) for source in sources]
    files = {f"{id}.ipynb": edited(folder, id, source) for id, source in zip(IDS, sources, strict=False)}
    files["016.ipynb"] = edited(folder, "016", "It is 21.", kind="markdown")
    files["017.ipynb"] = edited(folder, "017", "weakest_point = 21", kind="markdown")
    files["029.ipynb"] = edited(folder, "029", "weakest_point = 0", "weakest_point = 0", then=sources[0])
    files["030.ipynb"] = edited(folder, "030", 'weakest_point = None\nprint("weakest_point =", weakest_point)')
    marks = mark(folder, hand_in(files))
    assert set(marks.loc[IDS[:17], "note"]) == {"No number could be read for 1b: see what the student wrote."}
    assert set(marks.loc[[*IDS[:17], "029", "030"], "marks (of 3)"]) == {"2"}
    assert "goes on after it" in marks.loc["029", "note"] and "only a step" in marks.loc["029", "1b likely mistake"]
    assert marks.loc["030", ["1b likely mistake", "note"]].tolist() == ["no answer", ""]


def test_answers_of_any_size_are_marked(folder):
    assert mark(folder, typed([["001", "1e300", "9" * 5000, "-1e-300"]]))["marks (of 3)"].iloc[0] == "0"


@pytest.mark.parametrize(
    "content", [b"[]", b"null", b'{"cells": [1]}', b'{"cells": [{"cell_type": "code", "source": 5}]}', b"[" * 10**5]
)
def test_json_that_is_no_notebook(content):
    assert read_notebook(content) is None


def test_a_sheet_with_a_classmates_numbers_or_of_another_class_is_not_marked(folder):
    stranger = write_worksheets([Student("999")], Voice("ko"), "other")
    relabelled = filled(folder, "001", solved("001")).replace(b'"student": "001"', b'"student": "002"')
    marks = mark(folder, hand_in({"a.ipynb": relabelled, "b.ipynb": filled(stranger, "999", solved("999"))}))
    assert set(marks["marks (of 3)"]) == {""}
    assert (
        "numbers of 001" in marks.loc["002", "note"] and marks.loc["001", "note"] and '"999"' in marks.loc["", "note"]
    )


def test_names_in_a_zip_from_korean_windows(folder):
    name = "학생개_실루엣 과제 제출.ipynb"
    stand_in = "x" * len(name.encode("cp949"))
    Path("in.zip").write_bytes(zipped({stand_in: b"{"}).replace(stand_in.encode(), name.encode("cp949")))
    assert mark(folder, "in.zip").loc["001", "source"] == name


def test_limits_on_what_is_handed_in(folder, monkeypatch, capsys):
    monkeypatch.setattr(uploads, "MAX_FILE_MB", 1)
    files = {f"{id}.ipynb": filled(folder, id, solved(id)) for id in IDS[:2]}
    files["001.ipynb"] += b" " * 2_000_000
    Path("in.zip").write_bytes(zipped(files))
    assert mark(folder, "in.zip")["status"].tolist()[:2] == ["damaged file", "marked"]
    monkeypatch.setattr(uploads, "MAX_FILES", 1)
    assert "more than 1 files" in refusal(capsys, folder, "in.zip")


def test_nothing_is_overwritten(folder, capsys):
    handed_in = hand_in({"a.ipynb": filled(folder, "001", solved("001"))})
    mine = [Path("mine.csv"), Path("marks-mistakes.csv")]
    for path in mine:
        path.write_text("mine", encoding="utf-8")
    assert "already exists" in refusal(capsys, folder, handed_in, "--out", "mine.csv")
    mark(folder, handed_in)
    assert "marks-mistakes-2.csv" in capsys.readouterr().out
    assert {path.read_text(encoding="utf-8") for path in mine} == {"mine"}
    assert main(["mark", str(folder), handed_in]) == main(["mark", str(folder), handed_in]) == 0
    assert len(list(Path().glob("clusterval-marks*.csv"))) == 4


def test_wrong_places_are_named(folder, capsys):
    hand_in({"notes.pdf": b"%PDF"})
    Path("in.zip").write_bytes(b"PK")
    assert "no answer key" in refusal(capsys, "in", folder)
    assert "no file at" in refusal(capsys, folder, "nothing")
    assert "No worksheet" in refusal(capsys, folder, "in")
    assert "download it again" in refusal(capsys, folder, "in.zip")
    assert "ends in .csv" in refusal(capsys, folder, "in", "--out", "marks.xlsx")
    hand_in({"key/key.json": b'{"format": 1, "sheets": [{}]}'})
    assert "damaged" in refusal(capsys, "in", folder)


def test_the_form_filled_in_and_saved_without_its_zeros(folder):
    form = pd.read_csv(folder / "key" / "typed_answers.csv").astype(object)
    for row, id in enumerate(IDS[:20]):
        form.iloc[row, [2, 3, 5]] = list(map(float, solved(id, divisor=3 if row == 4 else 2)))
    form.iloc[0, 4] = "a가 큽니다"
    form.to_excel("typed.xlsx", index=False)
    marks = mark(folder, "typed.xlsx")
    assert marks["marks (of 3)"].tolist() == [*"3333", "2", *15 * "3", *10 * [""]]
    assert marks.loc["001", "1c why"] == "a가 큽니다" and marks.loc["021", "status"] == "missing"


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("Quiz 2,,,,\nNo.,Student ID,Q2a,1(b),1a. What is the mean?\n", "{n},{id},{db},{w},{s}"),
        ("학 번;이름;1a;1b;2a\n", "{id};{name};{comma};{w}번;{db}"),
        ("이름,1a,1a 점수,1b,2a\n", "{name},{s},1,{w},{db}"),
    ],
)
def test_a_teachers_own_table(folder, top, row):
    lines = []
    for n, id in enumerate(IDS[:12:-1], 1):
        s, w, db = solved(id)
        name = f"학생{chr(ord('가') + 28 * int(id))}"
        lines.append(row.format(n=n, id=id, name=name, s=s, comma=s.replace(".", ","), w=w, db=db))
    Path("typed.csv").write_text(top + "\n".join(lines), encoding="cp949")
    assert mark(folder, "typed.csv")["marks (of 3)"].tolist() == 13 * [""] + 17 * ["3"]


@pytest.mark.parametrize(
    ("top", "row", "cause"),
    [
        ("id,2a,1b,1a", "{id},{s},{w},{db}", "columns are mixed up"),
        ("row,code,1a,1b,2a", "1{id[2]},{id[2]},{s},{w},{db}", "Which column identifies"),
        ("id,1a,1b", "{id},{s},{w}", "answers to 2a?"),
        ("id,1a first,1a second,1b,2a", "{id},{s},{s},{w},{db}", "answers to 1a?"),
        ("id,1a,1b,2a", "x{id},{s},,{db}", "holds no name or identifier"),
    ],
)
def test_doubt_about_a_table_stops(folder, top, row, cause, capsys):
    lines = [row.format(id=id, **dict(zip(("s", "w", "db"), solved(id), strict=True))) for id in IDS[:6]]
    Path("typed.csv").write_text("\n".join([top, *lines]), encoding="utf-8")
    assert cause in refusal(capsys, folder, "typed.csv")


def test_answers_to_another_seeds_sheets_are_noticed(folder, capsys):
    for seed in range(1, 6):
        table = typed([id, *solved(id, seed=seed)] for id in IDS)
        assert "another seed" in refusal(capsys, folder, table)
    assert mark(folder, table, "--yes")["note"].str.contains("neither right nor").sum() > 15


@pytest.mark.parametrize("first", [0, 15, 27])
def test_answers_shifted_by_a_row_are_noticed(folder, first, capsys):
    writers = IDS[:first] + IDS[first + 1 :]  # one was absent, and the typist did not skip that row
    table = typed([id, *solved(writer)] for id, writer in zip(IDS, writers, strict=False))
    assert f"(typed.csv, row {first + 2}) holds those of {IDS[first + 1]}" in refusal(capsys, folder, table)
    assert f"right answers of {IDS[first + 1]}" in mark(folder, table, "--yes").loc[IDS[first], "note"]


def test_one_stray_row_is_flagged_and_a_weak_class_is_marked(folder):
    rows = [[id, *solved(id, divisor=3)[:2], "9.9"] for id in IDS[2:]]
    marks = mark(folder, typed([["001", *solved("002")], ["002", "7.7", "99", "8.8"], *rows]))
    assert "right answers of 002" in marks.loc["001", "note"] and "neither" in marks.loc["002", "note"]
    assert marks[["marks (of 3)", "note"]][2:].to_numpy().tolist() == 28 * [["1", ""]]


def test_a_name_that_fits_two_students_flags_both_and_marks_neither():
    students = [Student("001", "김민준"), Student("002", "김민준"), Student("003", "이서연")]
    folder = write_worksheets(students, Voice("ko"), "namesakes")
    marks = mark(folder, typed([["김민준", *solved("002")], ["이서연", *solved("003")]], top="이름,1a,1b,2a"))
    assert marks["marks (of 3)"].to_dict() == {"001": "", "002": "", "003": "3", "": ""}
    flagged = marks["note"].str.contains("row 2 could be the work of any of these.*001 김민준, 002 김민준")
    assert flagged.tolist() == [True, True, False, True]


def test_notebooks_and_a_table_in_one_run(folder):
    files = {f"{id}.ipynb": filled(folder, id, solved(id)) for id in IDS[:3]}
    files["004.ipynb"] = (folder / "students" / "004.ipynb").read_bytes()
    rows = [["002", *solved("002", divisor=3)], *([id, *solved(id)] for id in IDS[2:5])]
    marks = mark(folder, hand_in(files), typed(rows), "--id", "id")
    assert marks["marks (of 3)"].tolist()[:7] == [*"332333", ""]
    assert set(marks.loc["002", "status"]) == {"one of several versions"}
    assert marks.loc["004", "source"] == "typed.csv, row 4" and "004.ipynb" in marks.loc["004", "note"]


def test_a_folder_from_the_first_release_is_marked_by_its_own_key():
    shutil.copytree(RELEASED, "old")
    # By that key, the index of 008 is 0.470, so its worst ratios sum to about 1.411.
    Path("typed.csv").write_text("id,1a,1b,2a\n7,0.806,27,0.503\n8,-0.821,31,1.411\n", encoding="utf-8")
    marks = mark("old", "typed.csv")
    assert marks["marks (of 3)"].tolist() == ["3", "1"]
    assert marks.loc["008", "1a likely mistake"] == "subtracted b(i) from a(i)"
    assert "without dividing by 3" in marks.loc["008", "2a likely mistake"]
    marks = mark("old", hand_in({"renamed.ipynb": filled(Path("old"), "007", ["0.806", "27", "0.503"])}))
    assert marks["marks (of 3)"].tolist() == ["3", ""]


def test_a_key_and_a_notebook_of_format_one():
    marks = mark(
        STORED,
        hand_in({"renamed.ipynb": filled(STORED, "007", solved("007", seed=2))}),
        typed([["8", *solved("008", seed=2)]]),
    )
    assert marks[["marks (of 3)", "note"]].to_numpy().tolist() == [["3", ""], ["3", ""]]


@pytest.mark.parametrize("page", ["worksheets.md", "worksheets.ko.md"])
def test_the_guides_commands_in_their_order(page):
    text = (Path(__file__).parents[3] / "docs" / page).read_text(encoding="utf-8")
    _, make, notebooks, paper, both = (line.split() for line in re.findall(r"(?m)^ *clusterval (.*)", text))
    Path(make[1]).write_text("id\n007\n", encoding="utf-8")
    assert main(make) == 0
    Path(notebooks[2]).write_bytes(zipped({"a.ipynb": filled(Path(make[-1]), "007", solved("007"))}))
    pd.DataFrame([["007", *solved("007")]], columns=["id", "1a", "1b", "2a"]).to_excel(paper[2], index=False)
    assert main(notebooks) == main(paper) == main(both) == 0
    assert [pd.read_csv(table).iloc[0, 3] for table in ("clusterval-marks.csv", paper[-1])] == [3, 3]


def test_a_copy_with_the_same_answers_needs_no_look(folder):
    sheet = read_key(folder).sheets[0]
    answers = dict(zip(MARKED, solved("001"), strict=True))
    (line,) = mark_class([sheet], [Work("first.ipynb", sheet, answers), Work("again.ipynb", sheet, answers)])
    assert list(line.marks.values()) == [1, 1, 1]
    assert not line.is_flagged


@pytest.mark.parametrize(("is_checked", "status"), [(False, "to be checked"), (True, "checked")])
def test_the_workbook_says_whether_a_flag_was_seen_to(folder, is_checked, status):
    sheet = read_key(folder).sheets[0]
    work = Work("typed.csv", sheet, {MARKED[0]: "8 or 27"}, is_checked=is_checked)
    assert students_table(mark_class([sheet], [work]), Voice("en"))["status"].tolist() == [status]
