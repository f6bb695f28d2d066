from pathlib import Path

import pytest

import clusterval as cv
from clusterval.report.folder import destination, write_all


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
    write_all(destination(tmp_path, "", overwrite=True), {"a": b"new", "figures/b": b"new"})
    assert contents(tmp_path) == {"a": b"new", "figures": False, "figures/b": b"new", "figures/mine": b"mine"}


@pytest.mark.parametrize("failure", [KeyboardInterrupt, PermissionError])
@pytest.mark.parametrize("step", range(3))
@pytest.mark.parametrize("folder", [".", "new/deep"])
def test_a_failure_at_any_step_leaves_everything_as_it_was(failure, step, folder, tmp_path, monkeypatch):
    write_all(tmp_path, {"a": b"old", "b": b"old"})
    before, replace, calls = contents(tmp_path), Path.replace, iter(range(99))

    def failing(source, target):
        if next(calls) == step:
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((KeyboardInterrupt, cv.InputError)):
        write_all(tmp_path / folder, {"figures/c": b"new", "a": b"new", "b": b"new"})
    assert contents(tmp_path) == before


def test_a_report_never_replaces_its_input(survey, tmp_path):
    survey.to_csv(tmp_path / "members.csv", index=False)
    with pytest.raises(cv.InputError, match="own input"):
        cv.analyse(tmp_path / "members.csv", k=3, quick=True).save(tmp_path, "md", overwrite=True)
