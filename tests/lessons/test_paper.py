import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from matplotlib.image import imread
from sklearn.metrics import silhouette_samples

import clusterval as cv
from clusterval.cli import main
from clusterval.lessons.course import find_lesson
from clusterval.lessons.handout import handout, markdown_html
from clusterval.lessons.paper import sheets
from clusterval.lessons.run import run_lesson

ROW = 150  # pixels for each formula
FORMULAS = [r"\frac{x}{n}", r"\sqrt{\frac{x}{n}}", "x+x", r"\sqrt{x+x}", r"\overline{x+x}", "x", r"\bar{x}", "x_x"]


def cells(page):
    return [re.findall(r"<td[^>]*>(.*?)</td>", row) for row in re.findall(r"(?s)<tr>\s*(<td.*?)</tr>", page)]


def test_run_follows_the_parameters_in_this_python(tmp_path, monkeypatch):
    spec = tmp_path / "kernels" / "python3"
    spec.mkdir(parents=True)
    (spec / "kernel.json").write_text(json.dumps({"argv": ["no-such-python"], "language": "python"}), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    points, labels = [0, 2, 5, 11, 12, 20], [1, 1, 1, 2, 2, 2]
    command = ["run", "2", "--lang", "ko", "--out", str(tmp_path / "수업 자료")]
    assert main([*command, "-p", "points", "0,2,5,11,12,20"]) == 0
    paths = [tmp_path / "수업 자료" / f"{find_lesson(2)}{end}" for end in (".ipynb", ".html", "_answers.html")]
    notebook, student, teacher = (path.read_text(encoding="utf-8") for path in paths)
    assert "✔" in notebook and "0.600에서 0.596까지" in notebook
    assert cells(student) == [[str(x), str(label), "", "", ""] for x, label in zip(points, labels, strict=True)]
    assert [float(row[4]) for row in cells(teacher)] == pytest.approx(
        silhouette_samples(np.c_[points], labels), abs=0.0051
    )
    assert cells(teacher)[0][2:4] == ["3.50", "14.33"]
    assert "풀이" in teacher and "풀이" not in student and "<script" not in student
    with pytest.raises(cv.InputError) as refusal:
        run_lesson("2", out=paths[0].parent)
    assert refusal.value.code == "out_in_use"


def test_a_teacher_s_labels_stay_text():
    for page in sheets(find_lesson(2), {"points": [1, 2, 8, 9], "labels": ["<b>", "<b>", "$x^$", "$x^$"]}):
        assert [row[1] for row in cells(page)] == ["&lt;b&gt;", "&lt;b&gt;", "$x^$", "$x^$"]


@pytest.fixture(scope="module")
def ink(tmp_path_factory):
    """Each formula's dark pixels, as Chromium draws it on a computer with no maths font."""
    chromium = shutil.which("chromium") or pytest.skip("needs Chromium")
    folder = tmp_path_factory.mktemp("formulas")
    shutil.copy(Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"), folder)
    fonts = f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(fonts, encoding="utf-8")
    rows = [
        f'<div style="position: absolute; top: {ROW * row + 20}px; font-size: 40px">{markdown_html(f"${tex}$")}</div>'
        for row, tex in enumerate(FORMULAS)
    ]
    (folder / "page.html").write_text(handout("formulas", "".join(rows), "en"), encoding="utf-8")
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--hide-scrollbars"]
    options += [f"--user-data-dir={folder}/profile", f"--screenshot={folder}/page.png", "--window-size=600,1500"]
    environment = os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
    subprocess.run([chromium, *options, (folder / "page.html").as_uri()], env=environment, check=True, timeout=120)
    dark = imread(folder / "page.png")[:, :, 0] < 0.75

    def cropped(pixels):
        ys, xs = np.nonzero(pixels)
        return pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]

    return {tex: cropped(dark[ROW * row : ROW * (row + 1)]) for row, tex in enumerate(FORMULAS)}


@pytest.mark.parametrize("inside", ["x+x", r"\frac{x}{n}"])
def test_a_root_is_as_tall_and_as_wide_as_what_it_holds(ink, inside):
    root, (height, width) = ink[rf"\sqrt{{{inside}}}"], ink[inside].shape
    assert root[:, :-width].any(axis=1).sum() >= height
    assert root[:3].sum(axis=1).max() >= width


@pytest.mark.parametrize(("barred", "bare"), [(r"\bar{x}", "x"), (r"\overline{x+x}", "x+x")])
def test_a_bar_covers_what_it_averages(ink, barred, bare):
    assert len(ink[barred]) > len(ink[bare]) + 3 and ink[barred][:3].sum(axis=1).max() >= 0.9 * ink[bare].shape[1]


def test_a_subscript_is_below_the_line(ink):
    assert len(ink["x_x"]) > len(ink["x"]) + 4
