"""What the clusters are like in the variables that made them."""

from dataclasses import dataclass

import pandas as pd

from clusterval.indices.partition import NOISE, Partition

MAX_PROFILED = 50


@dataclass(frozen=True, eq=False)
class Profile:
    """A row for each feature and a column for each cluster, in the user's units."""

    means: pd.DataFrame
    sds: pd.DataFrame
    z: pd.DataFrame  # each mean's distance from the overall mean, in overall SDs
    overall_mean: pd.Series
    overall_sd: pd.Series
    eta_squared: pd.Series  # the share of each feature's variance that lies between clusters


def profile_of(features: pd.DataFrame, partition: Partition) -> Profile:
    """Of more than MAX_PROFILED features, those that differ most between the clusters."""
    clustered = partition.codes != NOISE
    features = features[clustered].select_dtypes("number")
    groups = features.groupby(partition.codes[clustered])
    means, sd = groups.mean().T, features.std()
    z = means.sub(features.mean(), axis=0).div(sd.where(sd > 0), axis=0)
    eta_squared = z**2 @ partition.sizes / (len(features) - 1)
    kept = eta_squared.rank(ascending=False, method="first", na_option="bottom") <= MAX_PROFILED
    return Profile(means[kept], groups.std().T[kept], z[kept], features.mean()[kept], sd[kept], eta_squared[kept])
