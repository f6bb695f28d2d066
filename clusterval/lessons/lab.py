"""Run JupyterLab on the student's course."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from clusterval.errors import InputError
from clusterval.lessons.reopening import LANGUAGE

_OPTIONS = [
    "--ServerApp.kernel_spec_manager_class=clusterval.lessons.kernel.OwnSpecs",
    "--FileContentsManager.pre_save_hook=clusterval.lessons.reopening.save_sliders_as_pictures",
]


def open_lab(contents: Path, lang: str) -> None:
    """Return when JupyterLab has been shut down."""
    command = [sys.executable, "-m", "jupyterlab", *_OPTIONS, contents.name]
    with subprocess.Popen(command, cwd=contents.parent, env=os.environ | {LANGUAGE: lang}) as lab:
        # Ctrl-C reaches JupyterLab too, which asks before it stops. Only its answer counts.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        on_terminate = signal.signal(signal.SIGTERM, lambda *_: lab.terminate())
        try:
            status = lab.wait()
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
            signal.signal(signal.SIGTERM, on_terminate)
    if status:
        raise InputError("lab_failed", folder=str(contents.parent))
