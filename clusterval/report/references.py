"""The works that a report cites."""

from clusterval.study.analysis import Analysis

_ALWAYS = [
    "Kaufman, L., & Rousseeuw, P. J. (1990). Finding groups in data: An introduction to cluster analysis. Wiley.",
    "Rousseeuw, P. J. (1987). Silhouettes: A graphical aid to the interpretation and validation of cluster analysis. "
    "Journal of Computational and Applied Mathematics, 20, 53–65.",
]
_CENTROIDS = [
    "Caliński, T., & Harabasz, J. (1974). A dendrite method for cluster analysis. "
    "Communications in Statistics, 3(1), 1–27.",
    "Davies, D. L., & Bouldin, D. W. (1979). A cluster separation measure. "
    "IEEE Transactions on Pattern Analysis and Machine Intelligence, 1(2), 224–227.",
]
_STABILITY = (
    "Hennig, C. (2007). Cluster-wise assessment of cluster stability. "
    "Computational Statistics & Data Analysis, 52(1), 258–271."
)
_STRUCTURE = (
    "Hennig, C., & Lin, C.-J. (2015). Flexible parametric bootstrap for testing homogeneity against clustering and "
    "assessing the number of clusters. Statistics and Computing, 25(4), 821–833."
)
_EXAMPLES = {
    "penguins": "Horst, A. M., Hill, A. P., & Gorman, K. B. (2020). palmerpenguins: Palmer Archipelago (Antarctica) "
    "penguin data [Data set].",
    "iris": "Fisher, R. A. (1936). Iris [Data set]. UCI Machine Learning Repository.",
    "wine": "Aeberhard, S., & Forina, M. (1992). Wine [Data set]. UCI Machine Learning Repository.",
    "breast_cancer": "Wolberg, W., Mangasarian, O., Street, N., & Street, W. (1993). Breast Cancer Wisconsin "
    "(Diagnostic) [Data set]. UCI Machine Learning Repository.",
}


def references(analysis: Analysis) -> list[str]:
    works = _ALWAYS + _CENTROIDS * (analysis.study.metric != "precomputed")
    if analysis.stability:
        works.append(_STABILITY)
    if analysis.structure and analysis.structure.found is not None:
        works.append(_STRUCTURE)
    if analysis.study.data.example:
        works.append(_EXAMPLES[analysis.study.data.example])
    return sorted(works, key=lambda work: work.replace(", &", "~"))
