"""Speaking in a terminal, whose pipe may close and whose encoding may lack Hangul."""

import errno
import io
import os
import sys
from typing import Any


def allow_hangul(*streams: Any) -> None:
    """The reader's own encoding, such as CP949, stays if it has Hangul."""
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            has_hangul = "가".encode(stream.encoding, errors="ignore")
            stream.reconfigure(encoding=stream.encoding if has_hangul else "utf-8", errors="replace")


def tell(text: str) -> None:
    """Print. If the reader, such as `head`, has seen enough, the work still goes on."""
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for a closed pipe
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
