"""Run independent pieces of work through joblib, with a progress bar."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from time import perf_counter
from typing import Any

from joblib import Parallel, delayed
from joblib.parallel import get_active_backend
from threadpoolctl import ThreadpoolController
from tqdm import tqdm

from clusterval.catalogue import Voice

QUICK_SECONDS = 0.1  # threads slow down work that is quicker than this

_pools = cache(ThreadpoolController)  # first called once scikit-learn has loaded its OpenMP library


def run_all(work: Callable[[Any], Any], items: Sequence[Any], step: str, progress: str | None) -> list[Any]:
    """`work` on each item, in threads on all cores unless `joblib.parallel_config` says otherwise.

    `progress` is the language of the bar, or None for no bar.
    """
    bar = iter(tqdm(items, Voice(progress or "en")(f"progress.{step}"), leave=False, disable=not progress))
    with _pools().limit(limits=1):
        start = perf_counter()
        first = [_on_one_thread(work, item) for item in islice(bar, 1)]
        jobs = 1 if perf_counter() - start < QUICK_SECONDS else -1
        parallel = Parallel(n_jobs=get_active_backend()[1] or jobs, prefer="threads", pre_dispatch="n_jobs")
        return first + parallel(delayed(_on_one_thread)(work, item) for item in bar)


def _on_one_thread(work: Callable[[Any], Any], item: Any) -> Any:
    # Threads add up in no fixed order, so k-means on several may not give the same answer twice.
    with _pools().limit(limits=1, user_api="openmp"):
        return work(item)
