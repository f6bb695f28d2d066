"""Launch, quit and reopen: the real command and the real JupyterLab, in a terminal of their own."""

import json
import os
import re
import socket
import sys
import time
import urllib.request

import nbformat
import pytest

from clusterval.app.launch import _find_course
from clusterval.lessons.course import LESSONS, tagged
from clusterval.lessons.kernel import OwnKernel
from clusterval.lessons.reopening import LANGUAGE, WIDGET
from clusterval.lessons.student import student_notebook

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def launch(tmp_path):
    import pexpect

    started = []

    def start(folder, *arguments, **server):
        with socket.create_server(("127.0.0.1", 0)) as unused:
            address = {"ip": "127.0.0.1", "port": unused.getsockname()[1], "port_retries": 0}
        settings = {"ServerApp": {"open_browser": False} | address | server}
        settings["LabApp"] = {"open_browser": False}
        (tmp_path / "jupyter_server_config.json").write_text(json.dumps(settings), encoding="utf-8")
        places = {f"JUPYTER_{kind}_DIR": str(tmp_path) for kind in ("CONFIG", "DATA", "RUNTIME")}
        command = ["-m", "clusterval", "lessons", *arguments]
        environment = os.environ | places | {"LC_ALL": "C.UTF-8"}
        started.append(pexpect.spawn(sys.executable, command, 120, cwd=folder, env=environment, encoding="utf-8"))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close(force=True)


def connect(terminal):
    terminal.expect(r"http://127\.0\.0\.1:(\d+)/lab/tree/clusterval-lessons/ko/00_contents\.ipynb\?token=(\w+)\s")
    port, token = terminal.match.groups()
    while terminal.isalive():  # the address is printed a moment before the server listens
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", int(port))) == 0:
                break
        time.sleep(0.1)

    def api(path, method="GET", body=None, under="api"):
        data = json.dumps(body).encode() if body else None
        request = urllib.request.Request(f"http://127.0.0.1:{port}/{under}/{path}?token={token}", data, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")

    return api


def ending(terminal):
    text = terminal.read()
    return terminal.wait(), text.splitlines()[-1]


def test_a_student_works_quits_and_comes_back(launch, tmp_path):
    terminal, lesson = launch(tmp_path, "--lang", "ko"), f"contents/clusterval-lessons/ko/{LESSONS[1]}.ipynb"
    api = connect(terminal)
    notebook = nbformat.from_dict(api(lesson)["content"])
    slider = next(cell for cell in notebook.cells if cell.cell_type == "code")
    live = {WIDGET: {"model_id": "gone"}, "image/png": "", "text/plain": "<slider>"}
    slider.outputs = [nbformat.v4.new_output("display_data", live)]
    tagged(notebook, "exercise")[0].outputs = [nbformat.v4.new_output("execute_result", {"text/plain": "✔"})]
    api(lesson, "PUT", {"type": "notebook", "content": notebook})

    news = api("settings/@jupyterlab/apputils-extension:notification", under="lab/api")
    assert news["schema"]["properties"]["fetchNews"]["default"] == "false"

    terminal.sendintr()
    terminal.expect(r"y/\[n\]")
    terminal.sendline("n")
    assert api("status")["started"]
    api("shutdown", "POST")
    assert ending(terminal) == (0, "clusterval을 닫았습니다.")

    terminal = launch(tmp_path / "clusterval-lessons" / "ko", root_dir=str(tmp_path))
    api = connect(terminal)
    assert "✔ ○ ○" in str(api("contents/clusterval-lessons/ko/00_contents.ipynb"))
    saved = str(api(lesson))
    assert WIDGET not in saved and "image/png" in saved and "저장된 그림" in saved
    terminal.sendintr()
    terminal.expect(r"y/\[n\]")
    terminal.sendline("y")
    assert ending(terminal)[0] == 0


def test_the_address_comes_in_korean_whatever_the_code_page(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    terminal = launch(tmp_path, "--lang", "ko")
    assert terminal.expect(["다음 주소를 여세요", "Traceback"]) == 0
    terminal.terminate()


def test_the_address_has_the_port_that_was_free(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        terminal = launch(tmp_path, "--lang", "ko", port=busy, port_retries=50)
        api = connect(terminal)
        assert int(terminal.match[1]) != busy
        assert api("status")["started"]
    terminal.terminate()


def test_a_failed_start_is_an_error(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, line = ending(launch(tmp_path, "--lang", "en", port=taken.getsockname()[1]))
    assert status == 2 and "server could not start" in line


def test_a_fresh_kernel_says_how_to_go_on(monkeypatch):
    from nbclient import NotebookClient

    monkeypatch.setenv(LANGUAGE, "ko")
    exercise = tagged(student_notebook(LESSONS[1], "ko"), "exercise")[0].source
    sources = [exercise, "lesson = 1\nchoice = c", "import clusterval.lessons.pictures", "1 / 0"]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    client = NotebookClient(notebook, kernel_name="python3", kernel_manager_class=OwnKernel, allow_errors=True)
    fresh, unquoted, old, other = (cell.outputs for cell in client.execute().cells)
    assert re.search("아직 실행되지.*Run All Above", fresh[-1].data["text/markdown"])
    assert "따옴표" in unquoted[-1].data["text/markdown"] and "이전 판" in old[-1].data["text/markdown"]
    assert [output.output_type for output in other] == ["error"]


def test_a_course_in_a_folder_of_any_name_is_found_from_inside_it(tmp_path, monkeypatch):
    inside = tmp_path / "statistics" / "ko"
    inside.mkdir(parents=True)
    (inside / "00_contents.ipynb").write_text("{}")
    monkeypatch.chdir(inside)
    course, say = _find_course(None, None)
    assert (course, say.lang) == (inside.parent.resolve(), "ko")
