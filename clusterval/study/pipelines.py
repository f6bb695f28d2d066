"""A scikit-learn pipeline: its last step clusters, and the earlier ones make the space that it is scored in."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from clusterval.study.estimators import described, failure, fitted_afresh

# The steps that we have words for: a class, the settings under which the words are true, and our name.
KNOWN_STEPS: tuple[tuple[str, dict[str, Any], str], ...] = (
    ("StandardScaler", {"with_std": True}, "standard"),
    ("MinMaxScaler", {"feature_range": (0, 1)}, "range"),
    ("RobustScaler", {"with_scaling": True}, "robust"),
    ("Normalizer", {"norm": "l2"}, "unit_rows"),
    ("FunctionTransformer", {"func": np.log1p}, "log"),
    ("FunctionTransformer", {"func": np.log}, "log"),
    ("PCA", {"whiten": False}, "pca"),
    ("PCA", {"whiten": True}, "whitened_pca"),
    ("TruncatedSVD", {}, "svd"),
    ("TfidfVectorizer", {"use_idf": True}, "tfidf"),
    ("TfidfTransformer", {"use_idf": True}, "tfidf"),
    ("CountVectorizer", {"analyzer": "word"}, "counts"),
    ("OneHotEncoder", {}, "one_hot"),
    ("SimpleImputer", {}, "imputation"),
    ("KNNImputer", {}, "imputation"),
)


@dataclass(frozen=True)
class PipelineStep:
    name: str  # ours, or else that of its class
    description: str  # as Python prints it


@dataclass(frozen=True, eq=False)
class Output:
    """What the earlier steps hand to the clusterer."""

    values: Any
    steps: tuple[PipelineStep, ...]


def parts_of(model: Any) -> list[Any]:
    """The steps in order, those of inner pipelines among them. Anything else is its own only step."""
    if not hasattr(model, "steps"):
        return [model]
    return [part for _, step in model.steps if step not in (None, "passthrough") for part in parts_of(step)]


def last_step(model: Any) -> Any:
    return parts_of(model)[-1]


def output_of_fitted(model: Any, values: Any) -> Output:
    earlier = parts_of(model)[:-1]
    for part in earlier:
        try:
            values = part.transform(values.copy() if getattr(part, "copy", True) is False else values)
        except (ValueError, TypeError, AttributeError) as error:
            raise failure(error) from error
    return Output(values, tuple(map(_step, earlier)))


def output_afresh(model: Any, values: Any, seed: int) -> Output:
    earlier = parts_of(model)[:-1]
    for part in earlier:
        values = fitted_afresh(part, "fit_transform", values, seed)
    return Output(values, tuple(map(_step, earlier)))


def _step(part: Any) -> PipelineStep:
    kind = type(part).__name__
    for known, settings, name in KNOWN_STEPS:
        if kind == known and all(getattr(part, key) == value for key, value in settings.items()):
            return PipelineStep(name, described(part))
    return PipelineStep(kind, described(part))
