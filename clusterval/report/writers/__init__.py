"""Each module turns a Document into the bytes of one format, through its function `write`."""

from importlib import import_module

from clusterval.report.document import Document


def document_bytes(document: Document, format: str) -> bytes:
    return import_module(f"clusterval.report.writers.{format}").write(document)
