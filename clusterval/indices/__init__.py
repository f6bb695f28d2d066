"""The small library: each index in one file, written as its definition. Large inputs take the routes in fast/."""

from clusterval.errors import one_of
from clusterval.indices.calinski_harabasz import CALINSKI_HARABASZ, INERTIA
from clusterval.indices.davies_bouldin import DAVIES_BOULDIN
from clusterval.indices.dunn import DUNN
from clusterval.indices.index import Index
from clusterval.indices.silhouette import SILHOUETTE

INDICES = (SILHOUETTE, DAVIES_BOULDIN, CALINSKI_HARABASZ, INERTIA, DUNN)


def find_index(name: str) -> Index:
    by_name = {index.name: index for index in INDICES}
    return by_name[one_of("index", name, by_name)]
