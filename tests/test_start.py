"""The double-click files, on a stand-in project whose one library comes from a folder."""

import ast
import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
WINDOWS = os.name == "nt"
LAUNCHER = "Start-Windows.bat" if WINDOWS else "Start-macOS-Linux.command"
PROGRAM = "import json, os, sys, tiny; print(json.dumps([tiny.VERSION, os.getcwd(), *sys.argv[1:]]))"


def download(folder, version=1):
    (folder / "clusterval").mkdir(parents=True, exist_ok=True)
    for name in (LAUNCHER, "start.py"):
        shutil.copy(ROOT / name, folder)
    project = f'[project]\nname = "kit"\ndependencies = ["tiny=={version}"]\noptional-dependencies.hwpx = []'
    (folder / "pyproject.toml").write_bytes(project.encode())
    (folder / "constraints.txt").write_bytes(b"")
    (folder / "clusterval" / "__init__.py").write_bytes(b"")
    (folder / "clusterval" / "__main__.py").write_bytes(PROGRAM.encode())
    return folder


def add_wheel(folder, name, version, code):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        about = f"{name}-{version}.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/RECORD", "")


def computer(home, online):
    """The variables of a computer. Offline, pip finds nothing. Online, uv is the one that these tests have."""
    wheels = home / ("wheels" if online else "nothing")
    wheels.mkdir(parents=True, exist_ok=True)
    if online:
        add_wheel(wheels, "tiny", 1, "VERSION = 1")
        add_wheel(wheels, "tiny", 2, "VERSION = 2")
        add_wheel(
            wheels, "uv", 1, f"import subprocess, sys; sys.exit(subprocess.call([{find_uv_bin()!a}, *sys.argv[1:]]))"
        )
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri(), "PYTHONIOENCODING": "utf-8"}
    (home / "pip.conf").write_bytes(b"[install]\nuser = true\n")  # as on many shared computers
    pip["PIP_CONFIG_FILE"] = str(home / "pip.conf")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | pip | {"HOME": str(home), "USERPROFILE": str(home), "PATH": path, "DISPLAY": ""}


def begin(folder, variables, *arguments):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [folder / LAUNCHER, *arguments]
    return subprocess.Popen(command, env=variables, cwd=folder.parent, encoding="utf-8", errors="replace", **streams)


def finish(process):
    printed, said = process.communicate()
    assert process.returncode == 0, said
    return json.loads(printed.splitlines()[-1]), said


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A computer that has been set up by two double clicks at once, of which one waits for the other."""
    home = tmp_path_factory.mktemp("start").resolve() / "홍 길동"
    folder, variables = download(home / "내려받은 폴더 (1)"), computer(home, online=True)
    said = [finish(click)[1] for click in [begin(folder, variables), begin(folder, variables)]]
    assert sorted("Setting up" in text and "처음 한 번만" in text for text in said) == [False, True]
    assert "pip takes over" not in "".join(said)
    return home


def test_a_later_start_needs_no_network_wherever_the_folder_is(home):
    work = home / "clusterval-work"
    (work / "mine.ipynb").write_bytes(b"mine")
    moved = download(home / "a").rename(home / "옮긴 폴더")
    result, said = finish(begin(moved, computer(home, online=False)))
    assert result == [1, str(work), "start"] and str(work) in said and "Setting up" not in said
    assert (work / "mine.ipynb").read_bytes() == b"mine"


def test_a_command_runs_where_it_is_typed(home):
    result, _ = finish(begin(download(home / "b"), computer(home, online=False), "report", "설문 1.csv"))
    assert result == [1, str(home), "report", "설문 1.csv"]


def test_a_course_begun_inside_the_download_goes_on_there(home):
    (download(home / "c") / "clusterval-lessons").mkdir()
    result, _ = finish(begin(home / "c", computer(home, online=False), "--no-open"))
    assert result == [1, str(home / "c"), "start", "--no-open"]


def test_an_update_that_fails_to_set_up_says_so_and_spoils_nothing(home):
    updated = download(download(home / "d"), version=2)
    failed = begin(updated, computer(home, online=False), "--no-open")
    assert "Check the internet connection" in failed.communicate()[1] and failed.returncode == 1
    assert finish(begin(download(home / "older"), computer(home, online=False)))[0][0] == 1
    assert finish(begin(updated, computer(home, online=True)))[0][0] == 2
    assert len(list(home.glob(".clusterval/*-*/"))) == 2  # and not the unfinished one


@pytest.mark.skipif(WINDOWS, reason="no folder there has a colon")
def test_a_folder_with_a_colon_in_its_name(home):
    assert finish(begin(download(home / "week 5: clusters"), computer(home, online=False)))[0][0] == 1


def test_pip_takes_over_from_a_uv_that_fails_halfway(tmp_path):
    variables = computer(tmp_path, online=True)
    spoil = "import pathlib, sys; pathlib.Path(__file__).with_name('tiny').mkdir(); "
    spoil += "pathlib.Path(__file__).with_name('tiny').joinpath('__init__.py').touch(); sys.exit(2)"
    add_wheel(tmp_path / "wheels", "uv", 2, spoil)
    result, said = finish(begin(download(tmp_path / "a"), variables))
    assert result[0] == 1 and "pip takes over" in said


def test_uv_is_given_the_mirror_proxy_and_certificate_that_pip_has(home, tmp_path, monkeypatch):
    import start

    settings = "[global]\nindex-url = https://a.invalid\nproxy = http://p.invalid\ntrusted-host =\n  a\n  b\n"
    (tmp_path / "pip.conf").write_text(
        settings + "[install]\nindex-url = https://b.invalid\ncert = x", encoding="utf-8"
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_CERT", "C:\\학교 인증서.pem")
    for name in ("PIP_INDEX_URL", "PIP_PROXY", "PIP_TRUSTED_HOST", "PIP_NO_INDEX"):
        monkeypatch.delenv(name, raising=False)
    environment = next(home.glob(".clusterval/*/ready")).parent
    options, variables = start.for_uv(start.pip_settings(start.python_in(environment)))
    assert "--system-certs" in options and "--no-index" not in options
    assert variables["UV_DEFAULT_INDEX"] == "https://b.invalid" and variables["HTTPS_PROXY"] == "http://p.invalid"
    assert variables["UV_INSECURE_HOST"] == "a b" and variables["SSL_CERT_FILE"] == "C:\\학교 인증서.pem"


def test_progress_counts_what_pip_has_done(tmp_path):
    import start

    assert start.progress("Collecting a\nCollecting b\n", tmp_path).endswith("Downloading: 2")
    Path(sysconfig.get_path("purelib", "venv", {"base": tmp_path}), "a-1.dist-info").mkdir(parents=True)
    assert start.progress("Installing collected packages: a, b, c\n", tmp_path).endswith("Installing: 1/3")


def test_an_old_python_is_told_so_in_both_languages():
    ast.parse((ROOT / "start.py").read_bytes(), feature_version=(3, 4))
    old = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('start.py', run_name='__main__')"
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", old], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert run.returncode == 3 and "too old" in run.stderr and "설치한 뒤" in run.stderr


@pytest.mark.parametrize(("version", "status"), [((3, 10), 3), ((3, 11), 0), ((3, 15), 0), ((3, 16), 4)])
def test_the_launchers_are_told_whether_a_python_is_too_old_or_too_new(version, status):
    code = f"import runpy, sys; sys.version_info = {version}; runpy.run_path('start.py', run_name='__main__')"
    assert subprocess.run([sys.executable, "-c", code, "--check"], cwd=ROOT).returncode == status


@pytest.mark.parametrize(("other", "taken"), [(0, "other"), (3, "newest")])
def test_a_python_that_is_too_new_is_taken_only_for_want_of_another(tmp_path, other, taken):
    folder = download(tmp_path / "a")
    batch = ['@if "%1"=="-3" goto newest', '@if not "%1"=="-3.13" exit /b 103', "@echo other", f"@exit /b {other}"]
    batch += [":newest", "@echo newest", "@exit /b 4", ""]
    (tmp_path / "py.bat").write_bytes("\r\n".join(batch).encode())
    for name, words, status in (("python3", "newest", 4), ("python", "other", other)):
        (tmp_path / name).write_bytes(f"#!/bin/sh\necho {words}\nexit {status}\n".encode())
        (tmp_path / name).chmod(0o755)
    run = begin(folder, computer(tmp_path, online=False) | {"PATH": str(tmp_path)}, "--version")
    assert run.communicate()[0].strip() == taken


def test_a_python_that_only_points_to_a_store_counts_as_missing(tmp_path):
    folder = download(tmp_path / "a")
    (tmp_path / "python.bat").write_bytes(b"@exit /b 9009\r\n")
    (tmp_path / "python3").write_bytes(b"#!/bin/sh\nexit 1\n")
    (tmp_path / "python3").chmod(0o755)
    run = begin(folder, computer(tmp_path, online=False) | {"PATH": str(tmp_path)})
    assert "Python is missing" in run.communicate()[0] and run.returncode == 1


def test_a_launcher_that_was_not_unpacked_says_so(tmp_path):
    (download(tmp_path / "a") / "start.py").unlink()
    run = begin(tmp_path / "a", computer(tmp_path, online=False))
    assert "start this file inside" in run.communicate()[0] and run.returncode == 1


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a clone")
def test_a_download_has_each_systems_line_ends_and_the_executable_bit():
    command = ["git", "archive", "--format=zip", "HEAD", "Start-*"]
    archive = zipfile.ZipFile(io.BytesIO(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout))
    batch, script = archive.read("Start-Windows.bat"), archive.getinfo("Start-macOS-Linux.command")
    assert batch.count(b"\n") == batch.count(b"\r\n") and b"\r" not in archive.read(script)
    assert script.external_attr >> 16 & 0o100
