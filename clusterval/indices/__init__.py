"""The small library: each index in one file, written as its definition. Large inputs take the routes in fast/."""

from importlib import import_module
from pkgutil import iter_modules

from clusterval.errors import one_of
from clusterval.indices.index import Index

_FIRST = ("silhouette", "davies_bouldin", "calinski_harabasz", "inertia")


def _collect() -> tuple[Index, ...]:
    """Every Index that a module of this folder defines: the usual four, and then the others by name."""
    found = {}
    for entry in iter_modules(__path__):
        module = import_module(f"{__name__}.{entry.name}")
        for value in vars(module).values():
            if isinstance(value, Index):
                found[value.name] = value
    others = sorted(found.keys() - _FIRST)
    return tuple(found[name] for name in (*_FIRST, *others))


INDICES = _collect()
OPTIONAL = tuple(index.name for index in INDICES if not index.by_default)


def find_index(name: str) -> Index:
    by_name = {index.name: index for index in INDICES}
    return by_name[one_of("index", str(name).replace("-", "_"), by_name)]
