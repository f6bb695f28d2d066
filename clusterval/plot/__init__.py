"""One function a figure. Each returns its Axes, and they share these parameters.

ax : Axes or Figure, optional
    Where to draw. By default, on a new pyplot figure. One Axes gets the first panel of a figure that has several.
lang : {"ko", "en"}, optional
choose : int or str, optional
    A candidate of the study, in place of the suggestion.
names : list, optional
    Names for the clusters, in their order.
cases : list, optional
    Names for the rows, which are drawn if there are 60 or fewer. By default, the data's own. `()` draws none.
baseline : float, optional
    The mean silhouette of simulated data without clusters, to draw as a dotted line.
"""

from clusterval.plot.dendrograms import dendrogram
from clusterval.plot.flows import flow
from clusterval.plot.gaps import gap_statistic
from clusterval.plot.histograms import borders
from clusterval.plot.indices import davies_bouldin
from clusterval.plot.overviews import overview
from clusterval.plot.scatters import scatter
from clusterval.plot.silhouettes import silhouette
from clusterval.plot.studies import profile, sizes
from clusterval.plot.sweeps import sweep

__all__ = [
    "borders",
    "davies_bouldin",
    "dendrogram",
    "flow",
    "gap_statistic",
    "overview",
    "profile",
    "scatter",
    "silhouette",
    "sizes",
    "sweep",
]
