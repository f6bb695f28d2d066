# -*- coding: utf-8 -*-
"""What the double-click files run: set up once, then start clusterval from this folder.

    python start.py                              the start page
    python start.py report --example penguins    or any other command of clusterval
    python start.py test                         the tests
    python start.py pip install pyarrow          a further library

Only the libraries are installed, and outside this folder. So the folder can be moved, replaced or deleted, and its
path can be long, without a second set-up. Python 2.7 must be able to read this file, to say that it is too old.
"""

from __future__ import print_function, unicode_literals

import ast
import contextlib
import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time

FITS = sys.version_info >= (3, 11) and sys.maxsize > 2**32
UNFIT = 3  # the double-click files try the next Python on this status
NEWEST = (3, 15)
UNTRIED = 4  # on this one too, but they come back to it if there is no other
LOG = "set-up.log"
BEGUN = time.time()
if FITS:
    import sqlite3
    import tomllib
    from pathlib import Path

    HERE = Path(__file__).resolve().parent
    LIBRARIES = Path.home() / ".clusterval"
    WORK = Path.home() / "clusterval-work"

# PYTHONPATH cannot name a folder with a colon in its name. So a line that the libraries' Python runs at its start does.
DOWNLOAD = "CLUSTERVAL_DOWNLOAD"
FIND_DOWNLOAD = "import os, sys; sys.path[:0] = filter(None, [os.environ.get('{0}')])\n".format(DOWNLOAD)

# uv reads none of pip's settings, so those that name a mirror, a proxy or a certificate are handed on.
UV_VARIABLES = {
    "index-url": ["UV_DEFAULT_INDEX"],
    "extra-index-url": ["UV_INDEX"],
    "trusted-host": ["UV_INSECURE_HOST"],
    "proxy": ["HTTP_PROXY", "HTTPS_PROXY"],
    "cert": ["SSL_CERT_FILE"],
    "client-cert": ["SSL_CLIENT_CERT"],
}

MESSAGES = {
    "unfit": (
        "이 Python({0})으로는 실행할 수 없습니다. https://www.python.org/downloads/ 에서 64비트 Python 3.11-3.15를"
        " 설치한 뒤 다시 시작하세요.",
        "This Python ({0}) is too old, or is not 64-bit. Install a 64-bit Python 3.11 to 3.15 from"
        " https://www.python.org/downloads/ and start again.",
    ),
    "waiting": (
        "다른 창에서 설치하고 있습니다. 끝날 때까지 기다립니다.",
        "Another window is setting up. Waiting for it to finish.",
    ),
    "setting_up": (
        "처음 한 번만 필요한 라이브러리를 설치합니다. 인터넷 연결과 1GB의 공간이 필요하며 보통 1분 안에 끝납니다: {0}",
        "Setting up, this once. It needs the internet, 1 GB of space and usually under a minute: {0}",
    ),
    "slower": (
        "빠른 설치(uv)가 되지 않아 pip로 설치합니다. 몇 분 걸릴 수 있습니다.",
        "The quick way (uv) did not work here, so pip takes over. It may need a few minutes.",
    ),
    "no_venv": (
        "설치할 자리를 만들지 못했습니다. Ubuntu나 Debian이라면 sudo apt install python3-venv를 실행한 뒤 다시"
        " 시작하세요. 자세한 기록: {0}",
        "Python could not make a place for the libraries. On Ubuntu or Debian, run sudo apt install python3-venv and"
        " start again. The details are in {0}",
    ),
    "no_libraries": (
        "라이브러리를 설치하지 못했습니다. 인터넷 연결과 디스크 공간을 확인하고 다시 시작하세요. 그래도 안 되면"
        " Python 3.12-3.14를 쓰세요. 자세한 기록: {0}",
        "The libraries could not be installed. Check the internet connection and the free space, and start again. If"
        " it still fails, use Python 3.12 to 3.14. The details are in {0}",
    ),
    "no_file": (
        "파일을 읽거나 쓰지 못했습니다. 압축을 모두 풀었는지, 디스크 공간이 있는지 확인하세요: {0}",
        "A file could not be read or written. Check that the whole download is unpacked, and the free space: {0}",
    ),
    "stopped": ("중단했습니다. 다시 시작하면 설치를 마칩니다.", "Stopped. Start again to finish setting up."),
    "starting": ("시작합니다. 작업은 이 폴더에 저장됩니다: {0}", "Starting. Your work is kept in {0}"),
}


def main(arguments):
    if arguments == ["--check"]:
        return fitness()
    if not FITS:
        say("unfit", sys.version.split()[0])
        return UNFIT
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ["PIP_USER"] = "0"  # with `user = true` in its settings, pip refuses to install in an environment
    first = arguments[0] if arguments else "--"
    try:
        python = prepared_python(["hwpx", "parquet", "dev"] if first == "test" else ["hwpx"])
        if first == "test":
            return hand_over([python, "-m", "pytest", "-q", "-n", "2"] + arguments[1:], HERE)
        if first == "pip":
            return hand_over([python, "-I", "-m"] + arguments, Path())
        command = [python, "-P", "-m", "clusterval"]
        if not first.startswith("-") or first in ("-h", "--help", "--version"):
            return hand_over(command + arguments, Path())
        folder = work_folder()
        say("starting", folder)
        return hand_over(command + ["start"] + arguments, folder)
    except KeyboardInterrupt:
        say("stopped")
        return 130
    except (OSError, sqlite3.Error) as error:
        say("no_file", error)
        return 1


def fitness():
    if not FITS:
        return UNFIT
    return UNTRIED if sys.version_info[:2] > NEWEST else 0


def work_folder():
    """Outside the download, so that an update finds it. A course that was begun in the download goes on there."""
    if (HERE / "clusterval-lessons").is_dir():
        return HERE
    WORK.mkdir(exist_ok=True)
    return WORK


def hand_over(command, folder):
    finder = libraries_in(Path(command[0]).parents[1]) / "clusterval-download.pth"
    if not finder.is_file():
        finder.write_text(FIND_DOWNLOAD, encoding="ascii")
    variables = dict(os.environ, PYTHONPATH="")
    variables[DOWNLOAD] = str(HERE)
    os.chdir(folder)
    if os.name != "nt":
        os.execve(command[0], command, variables)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no exec, and Ctrl-C is for the child to answer
    return subprocess.call(command, env=variables)


def prepared_python(extras):
    """The Python of a finished environment for these libraries, which is made if there is none."""
    project = tomllib.loads((HERE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [line for extra in extras for line in project["optional-dependencies"][extra]]
    wanted = [line for line in wanted if not line.startswith(project["name"])]
    pins = re.findall(r"(?m)^\w.*", (HERE / "constraints.txt").read_text(encoding="utf-8"))
    facts = (wanted, pins, sys.version_info[:2], sysconfig.get_platform())
    prefix = hashlib.sha256(repr(facts).encode()).hexdigest()[:8] + "-"
    python = finished(prefix)
    if python:
        return python
    LIBRARIES.mkdir(exist_ok=True)
    with one_at_a_time():
        return finished(prefix) or set_up(prefix, wanted)


def finished(prefix):
    for mark in LIBRARIES.glob(prefix + "*/ready"):
        python = python_in(mark.parent)
        with contextlib.suppress(OSError):  # the Python that it was made from may have been removed
            if subprocess.run([python, "-I", "-c", "import pip"], capture_output=True).returncode == 0:
                return python
    return None


def python_in(environment):
    return str(environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def libraries_in(environment):
    return Path(sysconfig.get_path("purelib", "venv", {"base": environment}))


@contextlib.contextmanager
def one_at_a_time():
    """For a second double click. SQLite's lock works on every system, and ends with its process."""
    with contextlib.closing(sqlite3.connect(LIBRARIES / "lock", timeout=1)) as lock:
        told = False
        while not lock.in_transaction:
            try:
                lock.execute("begin exclusive")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                if not told:
                    say("waiting")
                told = True
        yield


def set_up(prefix, wanted):
    """Always in a new folder: an interrupted set-up leaves half a library, and may even be running still."""
    say("setting_up", LIBRARIES)
    for unfinished in LIBRARIES.glob(prefix + "*"):
        shutil.rmtree(unfinished, ignore_errors=True)
    environment = Path(tempfile.mkdtemp(prefix=prefix, dir=LIBRARIES))
    make_empty(environment)
    # Only the tests need odfpy, which has no wheel and is plain Python. uv would split a longer path at its spaces.
    arguments = ["--only-binary", ":all:", "--no-binary", "odfpy", "-c", "constraints.txt"] + wanted
    if not installed_by_uv(environment, arguments):
        say("slower")
        if not succeeds(pip_install(environment) + arguments, environment):
            fail("no_libraries", environment)
    print()
    (environment / "ready").touch()
    return python_in(environment)


def make_empty(environment):
    for made in filter(Path.is_dir, list(environment.iterdir())):
        shutil.rmtree(made, ignore_errors=True)
    if not succeeds([sys.executable, "-I", "-m", "venv", environment], environment):
        fail("no_venv", environment)


def pip_install(environment):
    return [python_in(environment), "-I", "-u", "-m", "pip", "install", "--no-input"]


def installed_by_uv(environment, arguments):
    """uv takes a third of pip's time. If it fails, the environment is left as pip needs it."""
    if not succeeds(pip_install(environment) + ["--retries", "1", "--only-binary", ":all:", "uv>=0.11"], environment):
        return False
    python = python_in(environment)
    options, variables = for_uv(pip_settings(python))
    command = [python, "-I", "-m", "uv", "pip", "install", "--python", python, "--cache-dir", LIBRARIES / "cache"]
    if succeeds(command + options + arguments, environment, variables):
        return True
    make_empty(environment)
    return False


def pip_settings(python):
    """What `pip install` would use. Variables come before its own section, and that before the global one."""
    command = [python, "-I", "-X", "utf8", "-m", "pip", "config", "list"]
    listed = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace").stdout
    settings = {}
    for section in ("global", "install", ":env:"):
        for name, value in re.findall(r"(?m)^" + section + r"\.([\w-]+)=(.*)", listed):
            settings[name] = ast.literal_eval(value).strip()
    return settings


def for_uv(settings):
    """How uv can look where pip would. Addresses go in variables, since they may hold a password."""
    options = ["--no-config", "--system-certs", "--index-strategy", "unsafe-best-match"]  # the best of all, as in pip
    if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        options.append("--no-index")
    for constraints in settings.get("constraint", "").split():
        options += ["-c", constraints]
    variables = {}
    for name, own_names in UV_VARIABLES.items():
        if settings.get(name):
            variables.update(dict.fromkeys(own_names, settings[name].replace("\n", " ")))
    if settings.get("find-links"):
        variables["UV_FIND_LINKS"] = ",".join(settings["find-links"].split())
    return options, variables


def succeeds(command, environment, variables=()):
    """Run one step, with its progress on the screen and its words in the log."""
    log = environment / LOG
    surroundings = dict(os.environ)
    surroundings.update(variables)
    with log.open("ab") as output:
        earlier = output.tell()
        step = subprocess.Popen(
            command, cwd=HERE, env=surroundings, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    try:
        while step.poll() is None:
            state = progress(log.read_bytes()[earlier:].decode("utf-8", "replace"), environment)
            show("\r{0:<40} {1:4.0f} s ".format(state, time.time() - BEGUN), end="")
            time.sleep(0.1)
    finally:
        step.kill()
    return step.returncode == 0


def fail(reason, environment):
    log = environment / LOG
    show("\n" + "\n".join(log.read_text(encoding="utf-8", errors="replace").splitlines()[-3:]))
    say(reason, log)
    sys.exit(1)


def progress(log, environment):
    """From the step's log, and from the folders that pip makes: an older pip is silent while it installs."""
    if "Collecting uv>" in log:
        return "1/3 준비 Preparing"
    listed = re.search(r"Installing collected packages: (.*)", log)
    if listed:
        records = libraries_in(environment).glob("*.dist-info")
        done = [path for path in records if not path.name.startswith(("pip-", "setuptools-"))]
        return "3/3 설치 Installing: {0}/{1}".format(len(done), len(listed.group(1).split(",")))
    if "Prepared " in log:
        return "3/3 설치 Installing"
    if "Collecting " in log or "Resolved " in log:
        return "2/3 내려받기 Downloading: {0}".format(log.count("Collecting ") + log.count("Downloaded "))
    return "1/3 준비 Preparing"


def say(key, *values):
    show("\n" + "\n".join(MESSAGES[key]).format(*values))


def show(text, end="\n"):
    encoding = sys.stderr.encoding or "ascii"
    print(text.encode(encoding, "replace").decode(encoding), end=end, file=sys.stderr)
    sys.stderr.flush()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
