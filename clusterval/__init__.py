"""Judge clusterings: the indices with their working, studies of candidates, and reports."""

import lazy_loader

__version__ = "0.4.0"

# The public names are listed in __init__.pyi. They load on first use, so that `clusterval --help` is quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
