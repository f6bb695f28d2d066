"""Invented embeddings for lesson 6, in two dimensions so that they can be drawn."""

import numpy as np


def topic_vectors() -> tuple[np.ndarray, np.ndarray]:
    """Vectors and their topics. The direction carries the topic, and the length says nothing about it.

    >>> topic_vectors()[0].shape
    (60, 2)
    """
    random = np.random.default_rng(0)
    topics = np.repeat([0, 1, 2], 20)
    angles = np.radians(15 + 30 * topics + random.uniform(-6, 6, len(topics)))
    lengths = random.uniform(1, 10, len(topics))
    return lengths[:, None] * np.column_stack([np.cos(angles), np.sin(angles)]), topics
