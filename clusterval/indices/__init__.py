"""The small library: each index in one file, written as its definition. Large inputs take the routes in fast/."""

from clusterval.indices.calinski_harabasz import CALINSKI_HARABASZ, INERTIA
from clusterval.indices.davies_bouldin import DAVIES_BOULDIN
from clusterval.indices.dunn import DUNN
from clusterval.indices.silhouette import SILHOUETTE

INDICES = (SILHOUETTE, DAVIES_BOULDIN, CALINSKI_HARABASZ, INERTIA, DUNN)
