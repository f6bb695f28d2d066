"""The summary and the results paragraphs."""

from collections.abc import Iterator

import numpy as np

from clusterval.catalogue import Voice
from clusterval.indices.bands import band
from clusterval.prose.names import candidate_phrase, candidate_title, cluster_phrase, with_values
from clusterval.rounding import fixed, percent, told_apart
from clusterval.study.analysis import Analysis
from clusterval.study.candidates import Candidate
from clusterval.study.stability import reading

MAX_LISTED = 10  # more clusters than this are listed in the table alone


def summary(analysis: Analysis, say: Voice) -> str:
    chosen, structure = analysis.chosen, analysis.structure
    facts = {"rows": sum(chosen.sizes), "k": chosen.k, "score": analysis.silhouette.score}
    key = "summary.opening" if analysis.study.method else "summary.opening_outside"
    sentences = [say(key, name=candidate_phrase(chosen.name, say), **facts)]
    data = analysis.study.data
    if (lost := data.rows_read - data.rows_used) > 0.1 * data.rows_read:
        sentences.append(say("summary.lost", lost=lost, read=data.rows_read, share=percent(lost / data.rows_read)))
    if analysis.by_user:
        sentences.append(say("summary.by_user"))
    if ties := analysis.study.near_ties(chosen):
        sentences.append(say("summary.near_tie", names=[candidate_phrase(tie.name, say) for tie in ties]))
    if not analysis.study.ranking:
        sentences.append(say("summary.unranked"))
    if not chosen.is_substantial:
        sentences.append(say("summary.outliers", least=analysis.least))
    if not structure or structure.found is None:
        sentences.append(say("summary.unchecked"))
    elif not analysis.study.rerunnable:
        sentences.append(say("summary.found_by_kmeans" if structure.found else "summary.none_by_kmeans"))
    elif structure.found:
        key = "summary.found" if chosen.k in structure.above else "summary.found_elsewhere"
        sentences.append(say(key, above=structure.above))
        if chosen.k in structure.above and band(analysis.silhouette.score) in ("weak", "none"):
            sentences.append(say("summary.overlap"))
    else:
        sentences.append(say("summary.none"))
    if analysis.stability:
        shaky = int((~analysis.stability.readings.isin(["stable", "highly_stable"])).sum())
        stable = "summary.stable" if structure and structure.found else "summary.stable_only"
        sentences.append(say("summary.unstable" if shaky else stable, count=shaky))
    if analysis.findings:
        sentences.append(say("summary.cautions"))
    return " ".join(sentences)


def choice(analysis: Analysis, say: Voice) -> str:
    """Which candidate is described and why, and how far its score can be trusted."""
    score = analysis.silhouette.score
    standing = say("results.band", score=score, band=say(f"band.{band(score)}"))
    if not analysis.chosen.is_substantial:
        standing = say("results.band_outliers", score=score, band=say(f"band.{band(score)}"))
    return " ".join([*_scores(analysis, say), standing, *_structure(analysis, say), *_other_indices(analysis, say)])


def clusters(analysis: Analysis, say: Voice) -> str:
    """The chosen candidate, cluster by cluster."""
    partition, means = analysis.partition, analysis.silhouette.by_cluster.to_numpy()
    names, n_rows = cluster_phrases(analysis, say), len(partition.codes)
    if partition.k <= MAX_LISTED:
        sizes = zip(names, partition.sizes, strict=True)
        listed = [say("results.size", cluster=name, n=n, share=percent(n / n_rows)) for name, n in sizes]
        sentences = [say("results.sizes", sizes=listed)]
    else:
        sentences = [say("results.size_range", low=partition.sizes.min(), high=partition.sizes.max())]
    if partition.n_noise:
        sentences.append(say("results.noise", n=partition.n_noise, share=percent(partition.n_noise / n_rows)))
    if len(set(map(fixed, means))) == 1:
        sentences.append(say("results.equal_means", score=means[0]))
    else:
        sentences.append(say("results.weakest", cluster=names[means.argmin()], score=means.min()))
    return " ".join([*sentences, *_neighbors(analysis, say), *_stability(analysis, say), say("results.meaning")])


def cluster_phrases(analysis: Analysis, say: Voice) -> list[str]:
    return [cluster_phrase(label, say) for label in analysis.names or analysis.partition.clusters]


def _scores(analysis: Analysis, say: Voice) -> Iterator[str]:
    study, chosen = analysis.study, analysis.chosen

    def called(candidate: Candidate) -> str:
        return candidate_phrase(candidate.name, say)

    def listed(candidates: list[Candidate], shared: bool = False) -> list[str]:
        scores = [study.shared_silhouettes[c.name] if shared else c.score("silhouette") for c in candidates]
        return [f"{candidate_title(c.name)}: {fixed(score)}" for c, score in zip(candidates, scores, strict=True)]

    if len(study.scored) == 1:
        yield say("results.single", name=called(chosen), score=chosen.score("silhouette"))
    elif study.rows_differ:
        yield say("results.own_rows", scores=listed(study.scored))
        share = percent(study.shared_coverage)
        if study.ranking:
            first, second = (fixed(study.shared_silhouettes[c.name]) for c in study.ranking[:2])
            key = "results.shared_tied" if first == second else "results.shared"
            yield say(key, share=share, name=called(study.ranking[0]), scores=listed(study.scored, True))
        else:
            yield say("results.unranked", share=share)
    else:
        top = study.ranking[0]
        others = listed([candidate for candidate in study.scored if candidate is not top])
        level = [c for c in study.ranking if fixed(c.score("silhouette")) == fixed(top.score("silhouette"))]
        if len(level) > 1:
            yield say("results.tied", names=list(map(called, level)), scores=listed(study.scored))
        else:
            yield say("results.highest", name=called(top), score=top.score("silhouette"), others=others)
    if unscored := [called(candidate) for candidate in study.candidates if candidate.problem]:
        yield say("results.unscored", names=unscored)

    default = study.described()
    if study.ranking and not study.suggested:
        yield say("results.no_suggestion", least=analysis.least, name=called(default), sizes=default.sizes)
    elif passed := study.ranking[: study.ranking.index(default)] if study.ranking else []:
        sizes = [say("results.sizes_of", sizes=candidate.sizes[:MAX_LISTED]) for candidate in passed]
        yield say("results.passed_over", names=with_values(list(map(called, passed)), sizes, say), least=analysis.least)
        yield say("results.suggested", name=called(default), score=study.shared_silhouettes[default.name])
    if analysis.by_user:
        yield say("results.by_user", name=called(chosen), score=chosen.score("silhouette"))
    elif not study.ranking:
        yield say("results.widest", name=called(chosen))
    elif study.near_ties(chosen):
        yield say("results.described", name=called(chosen))
    if interval := analysis.silhouette.interval:
        digits = 3 if interval[1] - interval[0] > 0.002 else 4
        yield say(
            "results.interval", name=called(chosen), low=fixed(interval[0], digits), high=fixed(interval[1], digits)
        )


def _structure(analysis: Analysis, say: Voice) -> Iterator[str]:
    structure, chosen = analysis.structure, analysis.chosen
    if not structure:
        yield say("results.quick")
        return
    if structure.found is None:
        yield say(f"results.unchecked_{structure.reason}", least=structure.least)
        return
    if not analysis.study.rerunnable:
        yield say("results.found_by_kmeans" if structure.found else "results.none_by_kmeans", above=structure.above)
    elif not structure.found:
        yield say("results.none")
    elif chosen.k in structure.above:
        observed, ceiling = told_apart(*structure.curves.loc[chosen.k, ["observed", "high"]])
        key = "results.found" if np.isfinite(structure.curves.low[chosen.k]) else "results.found_alone"
        yield say(key, k=chosen.k, observed=observed, ceiling=ceiling)
    else:
        yield say("results.found_elsewhere", above=structure.above, k=chosen.k)
    supported = chosen.k in structure.above or (structure.found and not analysis.study.rerunnable)
    if supported and band(analysis.silhouette.score) == "none":
        yield say("results.overlap")
    visible = round(structure.least * len(analysis.study.points) / structure.rows)
    if structure.rows < len(analysis.study.points) and min(chosen.sizes) < visible:
        yield say("results.too_rare", rows=visible)


def _other_indices(analysis: Analysis, say: Voice) -> Iterator[str]:
    study, chosen = analysis.study, analysis.chosen
    for index, digits in (("davies_bouldin", 2), ("calinski_harabasz", 1)):
        if not chosen.davies_bouldin or np.isnan(chosen.score(index)):
            continue
        best = study[study.best(index) or chosen.name]
        printed = [fixed(candidate.score(index), digits) for candidate in study.scored]
        level = printed.count(fixed(best.score(index), digits)) > 1
        standing = "best" if best is chosen else "beaten"
        key = f"results.{index}_{'alone' if len(printed) == 1 or study.rows_differ or level else standing}"
        names = {"name": candidate_phrase(chosen.name, say), "best": candidate_phrase(best.name, say)}
        yield say(key, value=fixed(chosen.score(index), digits), best_value=fixed(best.score(index), digits), **names)


def _neighbors(analysis: Analysis, say: Voice) -> Iterator[str]:
    db, names = analysis.chosen.davies_bouldin, cluster_phrases(analysis, say)
    if not db or np.isnan(db.score):
        return
    pairs = [
        say("results.neighbor", cluster=name, neighbor=names[db.clusters.index(neighbor)], ratio=ratio)
        for name, neighbor, ratio in zip(names, db.worst_neighbor, db.worst_ratio, strict=True)
    ]
    if len(names) == 2:
        yield say("results.two_neighbors")
    elif len(names) <= MAX_LISTED:
        yield say("results.neighbors", pairs=pairs)
    else:
        worst = int(db.worst_ratio.argmax())
        neighbor = names[db.clusters.index(db.worst_neighbor[worst])]
        yield say("results.worst_pair", cluster=names[worst], neighbor=neighbor, ratio=db.worst_ratio[worst])


def _stability(analysis: Analysis, say: Voice) -> Iterator[str]:
    if analysis.stability:
        low, high = analysis.stability.jaccard.min(), analysis.stability.jaccard.max()
        key = "results.jaccard_equal" if fixed(low) == fixed(high) else "results.jaccard"
        yield say(key, low=low, high=high, reading=say(f"stability.{reading(low)}"))
        yield say("results.stable_is_not_real")
    elif not analysis.quick:
        yield say("results.stability_density" if analysis.study.method else "results.stability_outside")
