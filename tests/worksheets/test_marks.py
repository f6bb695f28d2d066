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

from clusterval.catalogue import Voice
from clusterval.cli import main
from clusterval.lessons.worksheets import uploads
from clusterval.lessons.worksheets.notebooks import read_notebook
from clusterval.lessons.worksheets.problems import problems_for
from clusterval.lessons.worksheets.roster import Student
from clusterval.lessons.worksheets.sheets import write_worksheets
from clusterval.lessons.worksheets.work import number_in

IDS = [f"{n:03}" for n in range(1, 31)]
RELEASED = Path(__file__).with_name("released")  # written by 0.1.0, with --seed 2


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    students = [Student(id, f"학생{chr(ord('가') + 28 * int(id))}") for id in IDS]
    return write_worksheets(students, Voice("ko"), tmp_path_factory.mktemp("sheets"))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def solved(id, divisor=2):
    first, second = problems_for(id, 0)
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


def mark(folder, handed_in, *options):
    assert main(["mark", str(folder), str(handed_in), "--lang", "en", "--out", "marks.csv", *options]) == 0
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
        "cut.ipynb": filled(folder, "022", solved("022"))[:-200],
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
    assert "a.ipynb" in marks.loc["020", "note"] and "a (2).ipynb" in marks.loc["020", "note"]
    assert sorted(totals["021"]) == ["2", "3"] and set(marks.loc["021", "status"]) == {"one of several versions"}
    assert marks.loc[[*IDS[21:], ""], ["status", "marks (of 3)"]].to_numpy().tolist() == [
        ["damaged file", ""],
        ["damaged file", ""],
        ["another sheet", ""],
        ["no answers", "0"],
        ["marked", "2"],
        ["not a worksheet notebook", ""],
        *3 * [["missing", ""]],
        ["damaged file", ""],
    ]
    assert "seed 5" in marks.loc["024", "note"] and "someone else: 028" in marks.loc["001", "note"]
    assert not Path("ran").exists()
    commonest = pd.read_csv("marks-mistakes.csv").iloc[0].tolist()
    assert commonest == ["1a mean silhouette", "divided a(i) by 3, or averaged neither a(i) nor b(i)", 5]
    printed = capsys.readouterr().out
    assert "Marked 23 of 30" in printed and "Missing (3): 028" in printed and "b(i) (5 students)" in printed


@pytest.mark.parametrize(
    ("source", "output", "expected"),
    [
        ("mean_silhouette = 0.75  # I think", "mean_silhouette = 0.5\n", 0.75),
        ("mean_silhouette = '3/4'", "", 0.75),
        ("mean_silhouette=0,075", "", 0.075),
        ("%pip install x\nmean_silhouette = 75%", "", 0.75),
        ("mean_silhouette = (0.5 + 1) / 2", "", 0.75),
        ("mean_silhouette = 0.75\nmean_silhouette = None", "", 0.75),
        ("mean_silhouette = sum(s) / 6", "mean_silhouette = 0.75\n", 0.75),
        ("mean_silhouette = 4.5\nmean_silhouette /= 6", "mean_silhouette = 0.75\n", 0.75),
        ("mean_silhouette, x = f()", "mean_silhouette = 0.75\n", 0.75),
        ("mean_silhouette = s.mean()\nmean_silhouette", "np.float64(0.75)", 0.75),
        ("mean_silhouette = 4.5\nmean_silhouette /= 6", "", None),
        ("mean_silhouette = total / 6", "mean_silhouette = None\n", None),
        ("mean_silhouette = None", "mean_silhouette = 0.75\n", None),
        ("# mean_silhouette = 0.75", "", None),
        ("mean_silhouette = 9**9**9**9", "", None),
        ("mean_silhouette = 1 / 0", "", None),
        ("mean_silhouette = 1e999", "", None),
    ],
)
def test_an_answer_is_typed_or_stored(source, output, expected):
    cell = {"cell_type": "code", "source": source, "outputs": [{"text": output}]}
    answers = read_notebook(json.dumps({"cells": [cell]}).encode()).answers()
    assert number_in(answers.get("mean_silhouette", "")) == expected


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
    assert "those of 001" in marks.loc["002", "note"] and '"999"' in marks.loc["", "note"]


def test_names_in_a_zip_from_korean_windows(folder):
    name = "학생개_실루엣 과제 제출.ipynb"
    stand_in = "x" * len(name.encode("cp949"))
    Path("in.zip").write_bytes(zipped({stand_in: b"{"}).replace(stand_in.encode(), name.encode("cp949")))
    assert mark(folder, "in.zip").loc["001", "source"] == name


def test_limits_on_what_is_handed_in(folder, monkeypatch, capsys):
    monkeypatch.setattr(uploads, "MAX_FILE_MB", 1)
    Path("in.zip").write_bytes(zipped({"001.ipynb": b" " * 2_000_000, "002.ipynb": b""}))
    assert "larger than" in mark(folder, "in.zip").loc["001", "note"]
    monkeypatch.setattr(uploads, "MAX_FILES", 1)
    assert "more than 1 files" in refusal(capsys, folder, "in.zip")


def test_nothing_is_overwritten(folder, capsys):
    handed_in = hand_in({"a.ipynb": filled(folder, "001", solved("001"))})
    for mine in ("mine.csv", "also-mistakes.csv"):
        Path(mine).write_text("mine", encoding="utf-8")
        assert "already exists" in refusal(capsys, folder, handed_in, "--out", mine.replace("-mistakes", ""))
        assert Path(mine).read_text(encoding="utf-8") == "mine"
    assert main(["mark", str(folder), handed_in]) == main(["mark", str(folder), handed_in]) == 0
    assert len(list(Path().glob("clusterval-marks*.csv"))) == 4


def test_wrong_places_are_named(folder, capsys):
    hand_in({"notes.pdf": b"%PDF"})
    Path("in.zip").write_bytes(b"PK")
    assert "no answer key" in refusal(capsys, "in", folder)
    assert "no file at" in refusal(capsys, folder, "nothing")
    assert "No worksheet" in refusal(capsys, folder, "in")
    assert "not a zip" in refusal(capsys, folder, "in.zip")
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
        ("", "{id},{s},{w},{db}"),
        ("Quiz 2,,,,\nNo.,Candidate,first,second,third\n", "{n},{id},{db},{w},{s}"),
        ("학 번;실루엣;약한 점;DB\n", "{id};{comma};{w}번;{db}"),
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
        ("id,2a,1b,1a", "{id},{s},{w},{db}", "Correct the headings"),
        ("row,code,1a,1b,2a", "1{id[2]},{id[2]},{s},{w},{db}", "could each identify"),
        ("id,1a,1b", "{id},{s},{w}", '"2a Davies-Bouldin index"'),
        ("id,1a,1b,2a", "x{id},{s},,{db}", "No column holds"),
    ],
)
def test_doubt_about_a_table_stops(folder, top, row, cause, capsys):
    lines = [row.format(id=id, **dict(zip(("s", "w", "db"), solved(id), strict=True))) for id in IDS[:6]]
    Path("typed.csv").write_text("\n".join([top, *lines]), encoding="utf-8")
    assert cause in refusal(capsys, folder, "typed.csv")


def test_a_folder_from_the_first_release_is_marked_by_its_own_key():
    shutil.copytree(RELEASED, "old")
    # By that key, the index of 008 is 0.470, so its worst ratios sum to about 1.411.
    Path("typed.csv").write_text("id,1a,1b,2a\n7,0.806,27,0.503\n8,-0.821,31,1.411\n", encoding="utf-8")
    marks = mark("old", "typed.csv")
    assert marks["marks (of 3)"].tolist() == ["3", "1"]
    assert marks.loc["008", "1a likely mistake"] == "subtracted b(i) from a(i)"
    assert "without dividing by 3" in marks.loc["008", "2a likely mistake"]
    Path("marks.csv").unlink()
    Path("marks-mistakes.csv").unlink()
    marks = mark("old", hand_in({"renamed.ipynb": filled(Path("old"), "007", ["0.806", "27", "0.503"])}))
    assert marks["marks (of 3)"].tolist() == ["3", ""]


@pytest.mark.parametrize("page", ["worksheets.md", "worksheets.ko.md"])
def test_the_guides_commands_in_their_order(page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    _, make, notebooks, paper = (line.split() for line in re.findall(r"(?m)^ *clusterval (.*)", text))
    Path(make[1]).write_text("id\n007\n", encoding="utf-8")
    assert main(make) == 0
    Path(notebooks[2]).write_bytes(zipped({"a.ipynb": filled(Path(make[-1]), "007", solved("007"))}))
    pd.DataFrame([["007", *solved("007")]], columns=["id", "1a", "1b", "2a"]).to_excel(paper[2], index=False)
    assert main(notebooks) == main(paper) == 0
    assert [pd.read_csv(table).iloc[0, 3] for table in ("clusterval-marks.csv", paper[-1])] == [3, 3]
