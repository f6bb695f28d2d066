"""Long work reports through one callback, (step, done, total), which can stop it by raising."""

import sys
from collections.abc import Callable
from typing import Any

from clusterval.errors import voice
from clusterval.wording.catalogue import Voice

OnProgress = Callable[[str, int, int], None] | None


class Bar:
    """The callback of a terminal."""

    def __init__(self, say: Voice) -> None:
        self.say = say

    def __call__(self, step: str, done: int, total: int) -> None:
        if done == 0:
            from tqdm import tqdm

            self.bar = tqdm(desc=self.say(f"progress.{step}"), total=total, leave=False)
        self.bar.update(done - self.bar.n)
        if done == total:
            self.bar.close()


def as_callback(progress: Any) -> OnProgress:
    """From the `progress` of a call. Unless it is asked for, the bar stays out of pipes and logs."""
    if callable(progress):
        return progress
    if progress is None:
        progress = bool(sys.stderr and sys.stderr.isatty())
    return Bar(voice(progress if isinstance(progress, str) else None)) if progress else None
