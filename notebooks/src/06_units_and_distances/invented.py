"""Invented customers, and embeddings in two dimensions so that they can be drawn."""

import numpy as np
import pandas as pd

from clusterval import example
from clusterval.lessons.language import t


def customers() -> pd.DataFrame:
    """Two columns of numbers and two of categories, from the bundled example.

    >>> customers().shape
    (400, 4)
    """
    return example("customers", columns=t("나이,방문횟수,주이용채널,요금제", "Age,Visits,Channel,Plan")).features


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
