"""One function a figure. Each draws on `ax`, or on a new pyplot figure, and returns the Axes."""

from clusterval.plot.gaps import borders
from clusterval.plot.indices import davies_bouldin, silhouette
from clusterval.plot.rows import dendrogram, scatter
from clusterval.plot.studies import profile, sweep

__all__ = ["borders", "davies_bouldin", "dendrogram", "profile", "scatter", "silhouette", "sweep"]
