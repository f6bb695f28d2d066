"""The candidates' scores, and which of them the report describes."""

import numpy as np

from clusterval.document.blocks import Block, Blocks, Fact, Sentence
from clusterval.errors import at_most
from clusterval.indices.index import Index
from clusterval.judgement.candidates import shown_indices
from clusterval.judgement.paragraph import lead_sentences, reading_sentences
from clusterval.naming import candidate_title, metric_phrase, with_values
from clusterval.report.context import Context
from clusterval.report.parts import optional
from clusterval.report.sections import candidates
from clusterval.study.baseline.references import DRAWS, STARTS
from clusterval.study.comparison import MOST, Candidate
from clusterval.study.lead import HALVES
from clusterval.study.outside import takes_negatives
from clusterval.texts.section import modularity_sentences
from clusterval.texts.study import TextStudy
from clusterval.wording.reasons import choice_with_reason
from clusterval.wording.rounding import fixed, percent, rounded

MAX_LISTED = 10


def section(report: Context) -> Blocks:
    study = report.study
    chosen = report.chosen
    others = [index for index in shown_indices(report) if index.higher_is_better is not None]
    yield from _measures(report, others)
    yield from _rule(report)
    yield from _halves(report)

    yield report.heading("choice" if study.method and len(study.candidates) > 1 else "solution")
    yield from _scores(report)
    yield from _passed_over(report)
    yield from map(Sentence, lead_sentences(report))
    yield from _decision(report)
    yield from _reading(report)
    defined = [index for index in others if not np.isnan(study.score_of(chosen, index.name))]
    yield from (by_its_rule(report, index) if index.rule else _other_index(report, index) for index in defined)
    yield candidates.table(report)
    if len(study.scored) > 1:
        baselines = {} if study.data.kind.has_topics else report.baselines
        remarks = ["reference"] if baselines else []
        remarks += ["elbow"] if any(index.higher_is_better is None for index in shown_indices(report)) else []
        yield from optional("sweep", report.figure("sweep", *remarks, baselines=baselines))
    yield from (report.figure(index.name, of=study) for index in defined if index.rule)

    yield Fact("candidates", [candidates.facts_of(report, candidate) for candidate in study.candidates])
    yield Fact("suggested", study.suggested)
    yield Fact("chosen", chosen.name)
    yield Fact("chosen_by", "user" if report.by_user else "rule")


def finer(report: Context) -> Blocks:
    """The highest silhouette is so often at k = 2 that a reader should see what lies within the two."""
    if not report.numbers.finer or report.by_user:
        return
    other, counts = report.numbers.finer
    sentence = report.sentence("results.coarsest", opens=True, name=report.called(other), score=other.score())
    header = [candidate_title(report.chosen.name)]
    header += [
        report.say("column.cluster_of", name=candidate_title(other.name), label=label)
        for label in other.partition.clusters
    ]
    rows = [[title, *(f"{n:,}" for n in own)] for title, own in zip(report.titles, counts, strict=True)]
    yield from optional("finer", sentence, report.table("finer", header, rows, []))


def _by_modularity(report: Context) -> bool:
    return isinstance(report.study, TextStudy) and report.study.by_modularity


def _measures(report: Context, others: list[Index]) -> Blocks:
    study = report.study
    yield report.sentence("methods.silhouette", metric=metric_phrase(study.metric.name, report.say))
    if others:
        yield report.sentence("methods.other_indices", indices=[report.say(f"index.{i.name}_cited") for i in others])
    if study.metric.takes_categories:
        yield report.sentence("methods.no_centroids")
    if any(candidate.coverage < 1 for candidate in study.scored) and not (study.data.kind.has_topics and study.method):
        is_rule = takes_negatives(study.noise) and not study.method
        yield report.sentence("methods.negative_noise" if is_rule else "methods.noise", label=str(study.noise))
    if report.silhouette.interval:
        yield report.sentence("methods.sampled")
    yield from _baseline(report)


def _baseline(report: Context) -> Blocks:
    """What was compared, and how the simulated data was clustered."""
    baseline = report.baseline
    if not baseline:
        return
    yield report.sentence("methods.baseline_sparse" if report.study.is_sparse else "methods.baseline", draws=DRAWS)
    if len(report.baselines) > 1 and not report.study.is_sparse:
        yield report.sentence("methods.baseline_search")
    if baseline.rows < report.study.n_rows:
        yield report.sentence("methods.baseline_sample", rows=report.count(baseline.rows))
    stood_in = [report.called(report.study[name]) for name, own in report.baselines.items() if own.is_stand_in]
    if not stood_in:
        yield report.sentence("methods.baseline_same")
    elif len(stood_in) == len(report.baselines):
        yield report.sentence("methods.baseline_stand_in")
    else:
        yield report.sentence("methods.baseline_mixed", names=at_most(stood_in, MAX_LISTED))
    if report.study.method and report.study.method.algorithm.is_kmeans and not report.study.is_sparse:
        yield report.sentence("methods.baseline_starts", starts=STARTS)


def _least(report: Context, some: list[Candidate]) -> str:
    """The size of a substantial cluster, which in larger data falls as k rises."""
    sizes = [candidate.min_cluster_size for candidate in some]
    most = report.count(max(sizes))
    return most if min(sizes) == max(sizes) else report.say("name.by_k", low=min(sizes), high=most)


def _rule(report: Context) -> Blocks:
    study = report.study
    if len(study.scored) == 1 or report.by_user:
        return
    if _by_modularity(report):
        yield report.sentence("methods.rule_modularity")
    elif study.ranking:
        key = "methods.rule_shared" if study.rows_differ else "methods.rule"
        yield report.sentence(key, least=_least(report, study.scored), most=f"{MOST:.0%}")


def _halves(report: Context) -> Blocks:
    if report.study.first:
        yield report.sentence("methods.first", halves=HALVES)


def _scores(report: Context) -> Blocks:
    study = report.study
    if study.by_modularity:
        yield from modularity_sentences(report, study)
        return
    if study.rows_differ:
        key = "results.shared" if study.ranking else "results.unranked"
        yield report.sentence(key, share=percent(study.shared_coverage))
    if study.ranking and len(study.scored) > 1:
        scores = {candidate: fixed(study.shared_silhouettes[candidate.name]) for candidate in study.scored}
        top = scores[study.ranking[0]]
        names = [report.called(candidate) for candidate, score in scores.items() if score == top]
        yield report.sentence("results.tied" if len(names) > 1 else "results.highest", names=names, score=top)


def _passed_over(report: Context) -> Blocks:
    study = report.study
    leader = study.leader
    if study.ranking and not leader:
        highest = study.ranking[0]
        facts = {"name": report.called(highest), "sizes": at_most(highest.sizes, MAX_LISTED)}
        yield report.sentence("results.no_suggestion", least=_least(report, study.ranking), **facts)
    elif leader and (passed := study.ranking[: study.ranking.index(leader)]):
        sizes = [report.say("results.sizes_of", sizes=at_most(candidate.sizes, MAX_LISTED)) for candidate in passed]
        names = with_values(list(map(report.called, passed)), sizes, report.say)
        yield report.sentence("results.passed_over", names=names, least=_least(report, passed))
        score = study.shared_silhouettes[leader.name]
        yield report.sentence("results.suggested", name=report.called(leader), score=score)


def _decision(report: Context) -> Blocks:
    study = report.study
    name = report.called(report.chosen)
    if report.by_user:
        key, reason = choice_with_reason(report.settings.reason, report.say)
        yield report.sentence(key, name=name, reason=reason)
    elif not study.ranking:
        yield report.sentence("results.widest", name=name)
    elif report.is_stored_choice:
        yield report.sentence("paragraph.stored", name=name, score=report.chosen.score())
    elif study.leader and len(study.scored) > 1:
        yield report.sentence("results.selected", name=name)


def _reading(report: Context) -> Blocks:
    """The chosen solution's score, unless the ranking has given it, and its band beside its baseline."""
    study = report.study
    chosen = report.chosen
    name = report.called(chosen)
    is_ranked = len(study.scored) > 1 and not study.rows_differ and not _by_modularity(report)
    if not (is_ranked and chosen in (study.leader, *study.ranking[:1])):
        yield report.sentence("results.single", name=name, score=chosen.score())
    yield from map(Sentence, reading_sentences(report))
    baseline = report.baseline
    if baseline and baseline.is_passed and chosen.coverage == 1:  # leaving out noise itself raises a score
        yield report.sentence("results.above_baseline", high=baseline.high)
    if baseline and not baseline.is_passed and baseline.high < float(rounded(chosen.score())) <= baseline.limit:
        yield report.sentence("results.within_margin", needed=baseline.limit + 0.01)
    if interval := report.silhouette.interval:
        digits = 3 if np.ptp(interval) > 0.002 else 4
        yield report.sentence("results.interval", low=fixed(interval[0], digits), high=fixed(interval[1], digits))


def by_its_rule(report: Context, index: Index) -> Sentence:
    best = report.study.best(index.name)
    name = report.say(f"index.{index.name}")
    if best is None:
        return report.sentence("results.rule_one_cluster", index=name)
    return report.sentence("results.rule_picks", index=name, name=report.called(report.study[best]))


def _other_index(report: Context, index: Index) -> Block:
    """Its value for the chosen candidate, and every candidate that has its best value, as printed."""
    study = report.study
    chosen = report.chosen
    printed = {candidate: fixed(candidate.score(index.name), index.digits) for candidate in study.scored}
    top = printed[study[study.best(index.name) or chosen.name]]
    best = [candidate for candidate in printed if printed[candidate] == top]
    is_comparable = len(printed) > 1 and (index.with_density or not study.rows_differ)
    standing = "best" if chosen in best else "beaten"
    direction = "higher" if index.higher_is_better else "lower"
    return report.sentence(
        f"results.{direction}_{standing if is_comparable else 'alone'}",
        index=report.say(f"index.{index.name}"),
        name=report.called(chosen),
        value=printed[chosen],
        best=at_most(list(map(report.called, best)), MAX_LISTED),
        top=top,
    )
