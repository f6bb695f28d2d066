"""Each module turns a Document into the bytes of one format, through its function `write`."""

from importlib import import_module

from clusterval.document.blocks import Document


def document_bytes(document: Document, format: str) -> bytes:
    """A web page is for reading, so it has the notes too. The other formats are for handing in."""
    document = document if format == "html" else document.manuscript
    return import_module(f"clusterval.document.writers.{format}").write(document)
