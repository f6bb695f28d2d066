import hashlib
import os
import pickle
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import clusterval as cv
from clusterval.storage.folder import destination, our_files, write_all
from clusterval.storage.swap import STAGING, swap

OLD = hashlib.sha256(b"old").hexdigest()


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_default_folder_is_always_new(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "report").mkdir()
    assert destination(None, "report") == Path("report-2")


def test_a_folder_with_files_needs_overwrite_which_spares_other_files(tmp_path):
    write_all(tmp_path, {"a": b"old", "figures/mine": b"mine"})
    with pytest.raises(cv.InputError, match="overwrite=True"):
        destination(tmp_path, "", overwrite=False)
    write_all(destination(tmp_path, "", overwrite=True), {"a": b"new", "figures/b": b"new"}, {"a": OLD})
    assert contents(tmp_path) == {"a": b"new", "figures": False, "figures/b": b"new", "figures/mine": b"mine"}


@pytest.mark.parametrize("step", range(3))
@pytest.mark.parametrize("folder", [".", "new/deep"])
def test_a_failure_at_any_step_leaves_everything_as_it_was(step, folder, tmp_path, monkeypatch):
    write_all(tmp_path, {"a": b"old", "b": b"old"})
    before, replace, calls = contents(tmp_path), Path.replace, iter(range(99))

    def failing(source, target):
        if next(calls) == step:
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(PermissionError):
        old = ({"a": OLD}, {"b": "b-kept"}) if folder == "." else ({}, {})
        swap(tmp_path / folder, {"figures/c": b"new", "a": b"new", "b": b"new"}, *old)
    assert contents(tmp_path) == before


def test_a_report_never_replaces_its_input(survey, tmp_path):
    survey.to_csv(tmp_path / "members.csv", index=False)
    with pytest.raises(cv.InputError, match="own input"):
        cv.analyse(tmp_path / "members.csv", k=3, quick=True).save(tmp_path, "md", overwrite=True)


def test_an_input_under_another_spelling_is_not_replaced(survey, tmp_path):
    """A hard link is what Members.csv is to members.csv on a disk that ignores case."""
    survey.to_csv(tmp_path / "Members.csv", index=False)
    if not (tmp_path / "members.csv").exists():
        (tmp_path / "members.csv").hardlink_to(tmp_path / "Members.csv")
    with pytest.raises(cv.InputError) as error:
        cv.analyse(tmp_path / "Members.csv", k=2, quick=True).save(tmp_path, "md", overwrite=True)
    assert error.value.code == "out_is_input"


def test_files_are_staged_in_a_folder_as_open_as_any_other(tmp_path, monkeypatch):
    """On Windows a file keeps the permissions of the folder that it was made in."""
    modes, move = [], Path.replace

    def watched(source, target):
        modes.append(source.parent.stat().st_mode)
        return move(source, target)

    monkeypatch.setattr(Path, "replace", watched)
    swap(tmp_path / "out", {"a.txt": b"a"}, {}, {})
    assert modes == [(tmp_path / "out").stat().st_mode]


WRITER = """
import pathlib, sys
from clusterval.storage.folder import write_all
files = {str(n): b"new" * 9999 for n in range(300)}
write_all(pathlib.Path(sys.argv[1]), files, dict.fromkeys(files, sys.argv[2]))
"""


@pytest.mark.parametrize("moment", ["new0", "old0"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"] if os.name == "posix" else ["SIGTERM"])
def test_a_signal_while_files_are_staged_or_moved_leaves_a_whole_folder(name, moment, tmp_path):
    write_all(tmp_path, {str(n): b"old" for n in range(300)} | {"mine": b"mine"})
    command = [sys.executable, "-c", WRITER, tmp_path, OLD]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as run:
        while run.poll() is None and not (staging := list(tmp_path.glob(STAGING + "*"))):
            pass
        while run.poll() is None and not (staging[0] / moment).exists():
            pass
        if run.poll() is None:  # a terminal signals the whole group; on Windows, terminate is a kill
            os.killpg(run.pid, getattr(signal, name)) if os.name == "posix" else run.terminate()
        run.communicate()
    assert contents(tmp_path) == {str(n): b"new" * 9999 for n in range(300)} | {"mine": b"mine"}


@pytest.mark.parametrize("share", [0, 0.5])
def test_files_that_were_only_partly_handed_over_are_not_written(share, tmp_path):
    sent = pickle.dumps((tmp_path, {"a": b"a" * 99, "b": b"b" * 99}, {}, {}))
    command = [sys.executable, "-m", "clusterval.storage.swap"]
    subprocess.run(command, input=sent[: int(share * len(sent))], check=True)
    assert contents(tmp_path) == {}


def test_whatever_a_power_cut_leaves_the_next_run_goes_on(survey, tmp_path, monkeypatch):
    """The folder is copied after each move, as a cut at that moment would leave it."""
    reports = [cv.analyse(survey, k=3, quick=True, lang=lang) for lang in ("en", "ko")]
    folder = reports[0].save(tmp_path / "out", "md")
    (folder / "figures" / "mine.txt").write_bytes(b"mine")
    old, replace, cuts = contents(folder), Path.replace, []

    def watched(source, target):
        moved = replace(source, target)
        cuts.append(shutil.copytree(folder, tmp_path / str(len(cuts))))
        return moved

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", watched)
        patch.setattr("clusterval.report.saving.write_all", swap)
        reports[1].save(folder, "md", overwrite=True)
    new = contents(folder)
    for cut in cuts:
        left = {name: content for name, content in contents(cut).items() if STAGING not in name}
        assert left.items() <= old.items() or left.items() <= new.items()
        assert "figures/mine.txt" in left and ("codebook.csv" in left) == ("codebook.csv" in our_files(cut))
    assert our_files(reports[1].save(cuts[len(cuts) // 2], "md", overwrite=True)) == our_files(folder)


def test_a_folder_with_nothing_but_a_leftover_is_empty(tmp_path):
    (tmp_path / f"{STAGING}0").mkdir()
    assert destination(tmp_path, "", overwrite=False) == tmp_path


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_failed_write_leaves_no_half_codebook(tmp_path):
    (tmp_path / "a.csv").write_bytes(b"a,b,c\n" + b"".join(b"%d,%d,%d\n" % (n % 5, n % 7, n % 6) for n in range(60)))
    limited = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (50, 50)); from clusterval.cli import run; run()"
    command = [sys.executable, "-B", "-c", limited, "report", "a.csv", "--lang", "en"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert b"Nothing was written to . (File too large)" in run.stderr and list(contents(tmp_path)) == ["a.csv"]


def test_a_file_that_another_writer_took_is_named(tmp_path):
    (tmp_path / "assigned.csv").write_text("theirs")
    with pytest.raises(cv.InputError, match="assigned.csv"):
        write_all(tmp_path, {"assigned.csv": b"ours"})


def test_the_same_codebook_is_saved_once_and_never_over_an_edited_one(tmp_path):
    codebook = cv.example("iris").codebook
    first = tmp_path / "codebook.csv"
    assert [codebook.save(first), codebook.save(first)] == [first, first]
    first.write_text("edited")
    assert {codebook.save(first).name, codebook.save(first).name} == {"codebook-2.csv"}
    assert first.read_text() == "edited"
