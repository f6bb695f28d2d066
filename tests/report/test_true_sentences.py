"""In many varied reports, every claim of most, none, higher or significant holds, and every method named did run."""

import re
from itertools import combinations, product
from string import ascii_lowercase

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist

from tests.report.test_cells import table
from tests.report.worked_out import Case, pairs

REPORTS = 108
CLAIM = re.compile(r"\b(most|least|every|no|highest|lowest|higher|above|below|significant\w*|excess|few)\b", re.I)
CHECKS = {}


def checks(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


def columns(text):
    return re.findall(r"\b[vo]_[a-z]+", text.replace("V_", "v_").replace("O_", "o_"))


def clusters(text):
    return [int(number) for number in re.findall(r"[Cc]luster (\d+)", text)]


def candidates(text):
    return [name.replace(" ", "").strip("“”") for name in re.findall(r"k = \d+|“\w+”", text)]


def is_printed(text, value):
    return float(text.replace(",", "")) == pytest.approx(value, abs=0.5001 * 10 ** -len(text.partition(".")[2]))


def is_substantial(case, name, least=None):
    sizes = np.unique(case.labels_of(name), return_counts=True)[1]
    large = sizes[sizes >= int(least or case.study[name].min_cluster_size)]
    return len(large) >= 2 and large.sum() >= 0.7 * sizes.sum()


@checks(r"The mean silhouette was highest for (.*), at (\S+)\.")
@checks(r"To two decimals, (.*) shared the highest mean silhouette, (\S+)\.")
def highest_silhouette(case, names, score):
    scores = case.scores("silhouette")
    assert is_printed(score, max(scores.values()))
    assert candidates(names) == [name for name in scores if is_printed(score, scores[name])]


@checks(r"Among the remaining solutions, (.*) scored highest, at (\S+)\.")
def highest_of_the_rest(case, name, score):
    scores = {name: score for name, score in case.scores("silhouette").items() if is_substantial(case, name)}
    assert is_printed(score, max(scores.values())) and is_printed(score, scores[candidates(name)[0]])


@checks(r"However, (.*) had too few cases in clusters of substantial size \(at least (\d+) cases\)\.")
def too_small(case, names, least):
    assert not any(is_substantial(case, name, least) for name in candidates(names))


@checks(r"The usual guidelines do not apply, since (\d+) clusters? held fewer than (\d+) cases")
def chosen_is_too_small(case, count, least):
    assert not is_substantial(case, case.report.chosen.name, least)
    assert int(count) == (np.unique(case.labels, return_counts=True)[1] < int(least)).sum()


@checks(r"No solution had enough cases .*\(at least (\d+) cases")
def all_too_small(case, least):
    assert not any(is_substantial(case, name, least) for name in case.names)


@checks(r"The mean silhouette for (.*) was (\S+)\.")
def own_silhouette(case, name, score):
    assert is_printed(score, case.scores("silhouette")[candidates(name)[0]])


@checks(r"In these descriptions, skewed variables \((.*)\) are compared")
def skewed(case, names):
    assert all(case.frame[name].skew() > 2 for name in columns(names))


@checks(r"For (.*), post hoc tests separated no pair")
def no_pair(case, names):
    assert not any(case.means[name].higher for name in columns(names))


@checks(r"Kaufman and Rousseeuw \(1990\) read (\S+) as (.*)\.")
def band(case, printed, words):
    score = case.scores("silhouette")[case.report.chosen.name]
    bands = ["no substantial", "possibly artificial", "reasonable", "strong"]
    assert bands[sum(round(score, 2) > edge for edge in (0.25, 0.5, 0.7))] in words
    assert printed == "this" or is_printed(printed, score)
    assert ("simulated" in words) == bool(case.report.baseline)
    if case.report.baseline:
        assert ("was below" in words) == (round(score, 2) < round(case.report.baseline.mean, 2))
        assert ("not clearly above" in words or "was below" in words) == (round(score, 2) <= case.report.baseline.limit)


@checks(r"To count as clearly higher, the score would have had to reach (\d\.\d+)")
def within_the_margin(case, needed):
    assert case.report.baseline.high < round(case.report.chosen.score(), 2) < float(needed)


@checks(r"The score was clearly higher than those of the simulated samples \(highest (\S+)\)")
def above_baseline(case, high):
    score = case.scores("silhouette")[case.report.chosen.name]
    assert round(score, 2) > case.report.baseline.limit and is_printed(high, case.report.baseline.high)


@checks(r"For k = 2 to 4, the mean silhouette .* was (.*), respectively")
def each_silhouette(case, scores):
    printed = re.findall(r"-?\d\.\d+", scores.replace("−", "-"))
    assert all(map(is_printed, printed, case.scores("silhouette").values())) and len(printed) == 3


@checks(r"(?:It|Of .*?, the mean silhouette .*?) was highest for (k = \d+|“\w+”)(.*)")
def highest_in_the_paragraph(case, name, rest):
    scores = case.scores("silhouette")
    if "tiny clusters" in rest:
        assert not any(is_substantial(case, other) for other in candidates(rest.partition("apart from")[2]))
        scores = {name: score for name, score in scores.items() if is_substantial(case, name)}
    assert scores[candidates(name)[0]] == pytest.approx(max(scores.values()))


@checks(r"The Davies-Bouldin \(1979\) index was (\S+),")
def davies_bouldin(case, score):
    assert is_printed(score, case.scores("Davies-Bouldin")[case.report.chosen.name])


@checks(r"The (\S+) index \((\w+) is better\) was (.*)\.")
def other_index(case, index, better, rest):
    scores = case.scores(index)
    best = (max if better == "higher" else min)(scores.values())
    own, *_, top = 2 * re.findall(r"[\d,]+\.\d+", rest)
    assert is_printed(own, scores[case.report.chosen.name]) and is_printed(top, best)
    assert candidates(rest.rpartition("est for")[2]) == [name for name in scores if is_printed(top, scores[name])]


@checks(r"Among solutions with more than two clusters, (k = \d+) scored highest, at (\S+)\.")
def best_finer(case, name, score):
    scores = case.scores("silhouette")
    assert is_printed(score, max(scores[own] for own in scores if own != "k=2" and is_substantial(case, own)))
    assert is_printed(score, scores[candidates(name)[0]])


@checks(r"(?:Among the (\w+) variables, t|T)he clusters differed most in (.*) \(\S+ = (\S+)\)")
def differed_most(case, among, names, effect):
    words = [name for name in case.variables if name not in case.numbers]
    assert bool(among) == bool(words)
    effects = {name: case.eta_squared(name) for name in case.numbers}
    if among == "categorical":
        effects = {name: stats.contingency.association(case.counts(name)) for name in words}
    assert is_printed(effect, max(effects.values())) and all(is_printed(effect, effects[n]) for n in columns(names))


@checks(r"Cluster (\d+) \((\d+) cases?, (\S+)%\) was ((?:above|below) average .*)")
def above_and_below(case, cluster, size, share, rest):
    own = case.labels == int(cluster)
    by_medians = re.search(r"In these descriptions, skewed variables \((.*?)\)|$", case.report.results)[1] or ""
    assert own.sum() == int(size) and is_printed(share, 100 * own.mean())
    z = pd.Series(stats.zscore(case.numbers.to_numpy(float), ddof=1)[own].mean(axis=0), case.numbers.columns)
    notable = {name for name in z.index if abs(z[name]) >= 0.5 and case.frame[name].skew() <= 2}
    assert notable <= set(columns(rest)) or "largest differences" in case.report.results
    for side, text in zip((1, -1), rest.partition("below average")[::2], strict=True):
        for name in columns(text):
            centre = (
                np.median if name in by_medians or ("more" in by_medians and case.frame[name].skew() > 2) else np.mean
            )
            assert side * (centre(case.frame[name][own]) - centre(case.frame[name])) > 0


@checks(r"Cluster (\d+) .* was close to the total sample on every variable")
def close_throughout(case, cluster):
    z = stats.zscore(case.points, ddof=1)[case.labels == int(cluster)].mean(axis=0)
    assert abs(z).max() < 0.5


@checks(r"(?:.*, and )?((?:[Cc]luster \d+(?:,? and |, )?)+) (?:was|were) the least well defined \(silhouette (\S+)\)")
def weakest(case, which, score):
    values = case.silhouettes(case.report.chosen.name)
    means = {own: values[case.labels == own].mean() for own in case.clusters}
    assert is_printed(score, min(means.values())) and all(is_printed(score, means[own]) for own in clusters(which))


@checks(r"The least well separated pair was (.*) \(Davies-Bouldin ratio (\S+)\)")
def closest_pair(case, pair, ratio):
    parts = {cluster: case.points[case.labels == cluster] for cluster in case.clusters}
    spread = {cluster: cdist(part, [part.mean(axis=0)]).mean() for cluster, part in parts.items()}
    ratios = {
        (one, other): (spread[one] + spread[other]) / np.linalg.norm(parts[one].mean(0) - parts[other].mean(0))
        for one, other in combinations(parts, 2)
    }
    assert is_printed(ratio, max(ratios.values())) and is_printed(ratio, ratios[tuple(clusters(pair))])


@checks(r"The clusters differed significantly in (.*)")
def differed(case, text):
    assert set(columns(text)) <= case.significant
    for name, statistic, effect in re.findall(r"(o_\w+) \(\S+?\(.*?\) = (\S+), p . \S+, \S+ = (\S+?)\)", text):
        if name in case.means:
            assert is_printed(statistic, case.means[name].statistic) and is_printed(effect, case.means[name].effect)
        else:
            assert is_printed(statistic, stats.chi2_contingency(case.counts(name), correction=False).statistic)
            assert is_printed(effect, stats.contingency.association(case.counts(name)))


@checks(r"The clusters also differed significantly in (.*)")
def differed_in_summary(case, text):
    assert set(columns(text)) <= case.significant


@checks(r"The clusters also differed in (.*), which")
def also_differed(case, text):
    assert set(columns(text)) <= case.significant


@checks(r"The table has further pairs that differed")
def further_pairs(case):
    told = set()
    for names, high, low in re.findall(
        r"of ([^.]*?), the mean was higher in (.*?) than in (.*?)\.", case.report.results
    ):
        told |= {(name, pair) for name in columns(names) for pair in product(clusters(high), clusters(low))}
    assert {(name, pair) for name in case.significant & case.means.keys() for pair in case.means[name].higher} - told


@checks(r"For (.*), no significant difference was found")
def did_not_differ(case, names):
    assert all(case.ps[name] >= 0.05 for name in columns(names))


@checks(r"For (.*), the difference was significant only before")
def lost_to_holm(case, names):
    assert all(case.ps[name] < 0.05 and name not in case.significant for name in columns(names))


@checks(r"(?:For|In post hoc tests of) (.*), the mean was higher in (.*) than in (.*)")
def higher(case, names, high, low):
    assert all(set(product(clusters(high), clusters(low))) <= case.means[name].higher for name in columns(names))


@checks(r"In post hoc tests of (.*), every pair differed; .* the order was (.*)")
def in_order(case, names, order):
    assert sorted(clusters(order)) == case.clusters
    assert all(set(combinations(clusters(order), 2)) == case.means[name].higher for name in columns(names))


@checks(r"For (o_\w+), the adjusted residuals showed an excess of some categories, such as (.*)")
def excess(case, name, text):
    counts = case.counts(name)
    for level, cluster, share in re.findall(r"“(\w+)” in cluster (\d+) \((\S+)%,", text):
        is_level = case.frame[name] == level
        is_member = case.labels == int(cluster)
        assert stats.pearsonr(is_level, is_member).statistic * np.sqrt(len(is_level)) > 1.96  # the adjusted residual
        assert is_printed(share, 100 * counts.loc[level, int(cluster)] / is_member.sum())


@checks(r"For (.*), (cluster .*) had no values")
def no_values(case, names, which):
    assert not any(cluster in case.groups(name) for name in columns(names) for cluster in clusters(which))


@checks(r"The k-means stage (?:moved (\d+) cases?|left every case)")
def moved(case, count):
    wards = hierarchy.fcluster(hierarchy.linkage(case.points, "ward"), len(case.clusters), "maxclust")
    kept = sum(np.bincount(case.labels[wards == cluster]).max() for cluster in set(wards))
    assert int(count or 0) == len(wards) - kept


@checks(r"A cluster is called above or below average where it differed from the total sample by at least (\S+)")
def threshold(case, lead):
    assert lead == "0.50"


def pairs_in(letters, case):
    """The pairs that "a>b,c; d>c" stands for."""
    found = set()
    for chain in filter(None, letters.split("; ")):
        tiers = [[case.clusters[ascii_lowercase.index(own)] for own in tier.split(",")] for tier in chain.split(">")]
        found |= {pair for high, low in combinations(tiers, 2) for pair in product(high, low)}
    return found


def check_tables(case):
    glance = table(case.report, "glance")[: len(case.clusters)]
    for _, cells in glance.filter(like="v_").items():
        values = np.array([float(cell.strip("▲▼ %").replace(",", "")) for cell in cells])
        for mark, side in (("▲", 1), ("▼", -1)):
            marked = cells.str.startswith(mark).to_numpy()
            assert not marked.any() or (side * values[~marked] <= min(side * values[marked])).all()

    profile = table(case.report, "profile")
    centres = stats.zscore(case.points, ddof=1)
    for at, name in enumerate(case.numbers):
        z = [centres[case.labels == cluster, at].mean() for cluster in case.clusters]
        assert case.report.record["centres"][name]["z"] == pytest.approx(z)
    if len(case.clusters) > 2:
        order = profile[profile["Variable"] == "v_a"].iloc[0].get("Order", "")
        assert pairs_in(order, case) == pairs(case.groups("v_a"), case.post_hoc)
    if len(case.clusters) > 2 and case.means:
        for _, row in table(case.report, "outcomes").query("Variable != ''").iterrows():
            name = row["Variable"]
            expected = case.means[name].higher if name in case.significant else set()
            assert pairs_in(row.get("Post hoc", ""), case) == expected


def check_methods(case):
    tests = {mean.test for mean in case.means.values()}
    followed = [mean for name, mean in case.means.items() if name in case.significant and len(case.groups(name)) > 2]
    by_choice = any(mean.test == "anova" for mean in followed)
    baselines = case.report.baselines.values()
    ran = {
        "analysis of variance": bool(tests),
        "Welch": "welch" in tests,
        "Brown and Forsythe": "brown_forsythe" in tests,
        "Games-Howell": any(mean.test != "anova" for mean in followed),
        "Scheffé": by_choice and case.post_hoc == "scheffe",
        "Tukey": by_choice and case.post_hoc == "tukey",
        "Bonferroni": by_choice and case.post_hoc == "bonferroni",
        "χ²": "o_kind" in case.ps,
        f"across the {len(case.ps)} tests": len(case.ps) > 1,
        "z-scores": case.scale != "none",
        "ln(1 + x)": case.scale == "log",
        "Gower": len(case.variables) > case.numbers.shape[1],
        "Ward": case.algorithm in ("ward", "ward-kmeans"),
        "k-means": case.algorithm in ("kmeans", "ward-kmeans") or any(own.is_stand_in for own in baselines),
        "medoids": case.algorithm == "pam",
        **{f"{name} linkage": case.algorithm == name for name in ("average", "complete", "single")},
        "bootstrap": False,
        "valley": False,
        "was selected": not case.report.by_user,
    }
    assert {words: words in case.report.methods for words in ran} == ran
    if "o_kind" in case.ps:
        expected = stats.contingency.expected_freq(case.counts("o_kind"))
        assert ("Monte Carlo" in case.report.methods) == ((expected < 5).mean() > 0.2 or expected.min() < 1)


def sentences_of(report):
    return re.split(r"(?<=\.)\s+(?=[A-Z“])", f"{report.summary} {report.results}")


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("seed", range(REPORTS))
def test_every_claim_holds(seed):
    case = Case(seed)
    for sentence in sentences_of(case.report):
        matches = [(check, found) for pattern, check in CHECKS.items() if (found := re.match(pattern, sentence))]
        assert matches or not CLAIM.search(sentence), f"Nothing checks: {sentence}"
        for check, found in matches:
            check(case, *found.groups())
    score = f"{case.scores('silhouette')[case.report.chosen.name]:.2f}".replace("-0.00", "0.00")
    assert score in case.report.results.partition("\n")[0]
    claimed = re.findall(r"(o_\w+) \((?:F|χ²)\(", case.report.results)
    assert sorted(claimed) == sorted(case.significant)
    check_tables(case)
    check_methods(case)
