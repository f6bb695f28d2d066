"""Texts whose topics are known."""

import numpy as np
import pandas as pd
from wordfreq import top_n_list

from clusterval.lexicon.lists import is_common, is_name
from clusterval.lexicon.words import root

_ORDINARY = [word for word in top_n_list("en", 12_000)[2_000:] if is_common(word) and root(word) and not is_name(word)]
WORDS = list({word[:3]: word for word in _ORDINARY if len(word) == 6}.values())  # no two begin alike


def invented(n_topics, each, seed=0):
    """Texts of common words drawn at random: four from their topic's own ten, and two from those that all share."""
    rng = np.random.default_rng(seed)
    words = rng.choice(WORDS, 10 * n_topics + 30, replace=False)
    topics = np.arange(n_topics * each) % n_topics
    own = [10 * topic + rng.choice(10, 4, replace=False) for topic in topics]
    texts = [" ".join(words[rng.permutation(np.r_[picks, -1 - rng.choice(30, 2)])]) for picks in own]
    return pd.DataFrame({"text": texts}), topics, words
