"""Run independent pieces of work through joblib."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from threadpoolctl import ThreadpoolController

from clusterval.progress import OnProgress

MIN_THREADED_CELLS = 10_000  # on a smaller table, threads spend their time waiting for each other

_pools = cache(ThreadpoolController)  # first called once scikit-learn has loaded its OpenMP library


def run_all(work: Callable[[Any], Any], items: Sequence[Any], cells: int, step: str, on_progress: OnProgress) -> list:
    """`work` on each item, in threads on all cores unless `joblib.parallel_config` says otherwise."""
    jobs = get_active_backend()[1] or (-1 if cells >= MIN_THREADED_CELLS else 1)
    tell = on_progress or (lambda *progress: None)
    tell(step, 0, len(items))
    results: list[Any] = []
    with _pools().limit(limits=1):
        parallel = Parallel(n_jobs=jobs, prefer="threads", pre_dispatch="n_jobs", return_as="generator")
        for result in parallel(delayed(_on_one_thread)(work, item) for item in items):
            results.append(result)
            tell(step, len(results), len(items))
    return results


def _on_one_thread(work: Callable[[Any], Any], item: Any) -> Any:
    # Threads add up in no fixed order, so k-means on several may not give the same answer twice.
    with _pools().limit(limits=1, user_api="openmp"):
        return work(item)
