"""Run independent pieces of work through joblib, with a progress bar."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from threadpoolctl import ThreadpoolController
from tqdm import tqdm

from clusterval.catalogue import Voice

Result = TypeVar("Result")


def run_all(
    work: Callable[[Any], Result],
    items: Sequence[Any],
    step: str,
    progress: str | None,
    prefer: str | None = None,
) -> list[Result]:
    """`work` on each item, on all cores unless `joblib.parallel_config` says otherwise.

    `progress` is the language of the bar, or None for no bar.
    """
    n_jobs = 1 if len(items) == 1 else get_active_backend()[1] or -1
    with _pools().limit(limits=1):
        parallel = Parallel(n_jobs=n_jobs, prefer=prefer, return_as="generator" if _streams() else "list")
        results = parallel(delayed(_on_one_thread)(work, item) for item in items)
        title = Voice(progress or "en")(f"progress.{step}")
        return list(tqdm(results, title, len(items), leave=False, disable=not progress))


def _streams() -> bool:
    return bool(getattr(get_active_backend()[0], "supports_return_generator", False))


def _on_one_thread(work: Callable[[Any], Result], item: Any) -> Result:
    # Threads add up in no fixed order, so k-means on several may not give the same answer twice.
    with _pools().limit(limits=1):
        return work(item)


@cache
def _pools() -> ThreadpoolController:
    import sklearn.cluster  # noqa: F401  (loads the OpenMP library, so that it can be limited)

    return ThreadpoolController()
