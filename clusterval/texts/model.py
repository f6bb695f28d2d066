"""Features from a sentence-transformers model, which runs on this machine. Its embeddings are kept for next time."""

import hashlib
import io
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from threading import Lock
from typing import Any

import numpy as np

from clusterval.errors import InputError, voice
from clusterval.storage.folder import user_path

VECTORS = "embeddings.npy"
KEYS = "embeddings.json"


class Model:
    def __init__(self, name: str, folder: Any = None) -> None:
        """`folder` may hold an earlier report's embeddings."""
        self.place = user_path(name)
        self.is_folder = self.place.is_dir()
        self.name = self.place.resolve().name if self.is_folder else name
        files = sorted(self.place.glob("*.*")) if self.is_folder else []
        versions = [(file.name, file.stat().st_mtime_ns) for file in files]
        self.identity = _key(repr([self.name, *versions]))
        self.known: dict[str, np.ndarray] = {}
        self.used: dict[str, np.ndarray] = {}
        self._lock = Lock()
        if folder:
            folder = user_path(folder)
            with suppress(OSError, ValueError, KeyError):  # no embeddings there, or damaged ones
                keys = json.loads((folder / KEYS).read_bytes())
                if keys["model"] == self.identity:
                    self.known |= dict(zip(keys["texts"], np.load(folder / VECTORS), strict=True))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        keys = list(map(_key, texts))
        with self._lock:
            if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in self.known}:
                vectors = self._encoder.encode(list(new.values()), show_progress_bar=sys.stderr.isatty())
                self.known |= dict(zip(new, vectors, strict=True))
            self.used |= {key: self.known[key] for key in keys}
        return np.array([self.known[key] for key in keys], dtype=float)

    def files(self) -> dict[str, bytes]:
        vectors = io.BytesIO()
        np.save(vectors, np.array(list(self.used.values()), dtype=np.float32))
        keys = {"model": self.identity, "texts": list(self.used)}
        return {VECTORS: vectors.getvalue(), KEYS: json.dumps(keys).encode()}

    @cached_property
    def _encoder(self) -> Any:
        if not find_spec("sentence_transformers"):
            raise InputError("extra", extra="text", package="sentence-transformers")
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        with suppress(OSError, ValueError):
            return SentenceTransformer(str(self.place) if self.is_folder else self.name, local_files_only=True)
        if not self.is_folder and not self.name.startswith((".", "/", "~")):
            print(voice(None)("command.downloading", model=self.name), file=sys.stderr, flush=True)
            with suppress(OSError, ValueError):
                return SentenceTransformer(self.name)
        raise InputError("model", model=self.place.name)


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]
