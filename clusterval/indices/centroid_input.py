"""Checks on what users pass to the indices that rest on centroids."""

from typing import Any

from clusterval.errors import InputError
from clusterval.indices.fast.sparse_rows import Points
from clusterval.indices.metrics import COSINE, EUCLIDEAN, METRICS, Metric, unit_rows
from clusterval.indices.partition import Partition, as_partition
from clusterval.indices.points import as_points


def points_and_partition(X: Any, labels: Any, noise: Any, metric: Any) -> tuple[Points, Partition]:
    """The rows as points among which distances are Euclidean, and their clusters."""
    measure = _centroid_metric(metric)
    points = as_points(X, measure)
    partition = as_partition(labels, X, points.shape[0], noise)
    # The silhouette's third argument is the metric, so it is easy to put one here too.
    if partition.n_noise == 0 and any(known.is_called(noise) for known in METRICS):
        raise InputError("metric_as_noise", noise=str(noise))
    if measure.on_unit_rows:
        points = unit_rows(points)
    return points, partition.scorable()


def _centroid_metric(name: Any) -> Metric:
    for metric in (EUCLIDEAN, COSINE):
        if metric.is_called(name):
            return metric
    raise InputError("centroid_metric", metric=str(name))
