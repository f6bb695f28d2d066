"""The paragraph: what was done, which candidate scored highest, what that score means, and the weakest cluster."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np

from clusterval.errors import at_most
from clusterval.indices.bands import band
from clusterval.indices.dbcv import DBCV_INDEX
from clusterval.judgement.phrases import data_phrase, method_phrase, scaling_of, settings_phrase
from clusterval.judgement.subject import Subject
from clusterval.naming import metric_phrase
from clusterval.study.comparison import Candidate
from clusterval.study.lead import CLEAR
from clusterval.study.patterns import pattern_finding
from clusterval.wording.rounding import fixed, percent, rounded, told_apart, whole_percent
from clusterval.wording.spelling import name_key

MAX_WORDS = 120  # in English; a Korean paragraph has fewer
MAX_LISTED = 5  # silhouettes; more are left to the table
MAX_METHODS = 3
MAX_STEPS = 6  # of a pipeline
# What a long paragraph leaves to the table and the methods, the first soonest.
DETAILS = ("each score", "citation", "each method", "each step", "DBCV", "settings", "lead")


def paragraph(subject: Subject) -> str:
    """With as many details as its length allows."""
    for cuts in range(len(DETAILS) + 1):
        text = ParagraphWriter(subject, DETAILS[cuts:]).text()
        if len(text.split()) <= MAX_WORDS:
            break
    return text


def lead_sentences(subject: Subject) -> Iterator[str]:
    """The paragraph's words on how firm the lead is, for a report's results."""
    return ParagraphWriter(subject, details=("lead",)).lead()


def reading_sentences(subject: Subject) -> Iterator[str]:
    """The same for the band and the baseline, and for clusters that only list categories."""
    own = ParagraphWriter(subject, details=())
    return chain(own.reading(), own.patterns())


def weakest_phrase(subject: Subject) -> str:
    """The clusters with the lowest mean silhouette, as it is printed."""
    means = subject.silhouette.by_cluster.to_numpy()
    score = float(means.min())
    is_lowest = np.array([fixed(mean) == fixed(score) for mean in means])
    lowest = [subject.phrases[cluster] for cluster in np.flatnonzero(is_lowest)]
    if (np.asarray(subject.chosen.sizes)[is_lowest] == 1).all():  # its 0 is a convention, and no finding
        key = "paragraph.single_case" if len(lowest) == 1 else "paragraph.single_cases"
        return subject.say(key, clusters=at_most(lowest, 3))
    if is_lowest.all():
        return subject.say("paragraph.none_weakest", score=score)
    key = "paragraph.weakest" if len(lowest) == 1 else "paragraph.weakest_several"
    return subject.say(key, clusters=at_most(lowest, 3), score=score)


@dataclass(frozen=True)
class ParagraphWriter:
    subject: Subject
    details: tuple[str, ...]

    def text(self) -> str:
        if len(self.subject.study.scored) == 1:
            middle = (self._noise(), self._scores(), self.reading(follows_score=True))
        else:
            middle = (self._scores(), self._noise(), self.reading())
        parts = (self._what_was_done(), *middle, self.patterns(), self._weakest(), self._density())
        return " ".join(sentence for part in parts for sentence in part)

    def _said(self, key: str, **values: object) -> str:
        return self.subject.sentence_of(f"paragraph.{key}", **values)

    def _what_was_done(self) -> Iterator[str]:
        subject = self.subject
        scored = subject.study.scored
        data = data_phrase(subject, MAX_STEPS if "each step" in self.details else 1)
        makers = [subject.makers[c.name] for c in scored if c.name in subject.makers]
        methods = list(dict.fromkeys(method_phrase(maker, subject.say) for maker in makers))
        is_known = len(makers) == len(scored)
        if is_known and len(set(makers)) == 1:
            key = "applied" if all(maker.saw_these_values for maker in makers) else "evaluated"
            settings = settings_phrase(makers[0], subject.study, subject.say)
            yield self._said(key, method=methods[0], settings=settings, data=data)
        elif is_known and len(methods) <= (MAX_METHODS if "each method" in self.details else 1):
            yield self._said("compared_methods", methods=methods, data=data)
        else:
            yield self._said("compared" if len(scored) > 1 else "evaluated_labels", data=data)

    def _scores(self) -> Iterator[str]:
        subject = self.subject
        study = subject.study
        chosen = subject.chosen
        silhouette = self._silhouette()
        if len(study.scored) == 1:
            yield self._said("single", k=chosen.k, silhouette=silhouette, score=chosen.score())
            return
        if study.by_modularity:
            yield self._said("modularity", among=self._among(), name=self._called(study.described()))
            yield from self._other_choice()
            yield self._said("single", k=chosen.k, silhouette=silhouette, score=chosen.score())
            return
        if not study.ranking:
            widest = study.described()
            yield self._said("unranked", name=self._called(widest), silhouette=silhouette, score=widest.score())
            yield from self._other_choice()
            return
        yield from self._highest(silhouette)
        yield from self.lead()
        yield from self._other_choice()
        if study.rows_differ and chosen is study.described():
            yield self._said("own_rows", score=chosen.score())

    def _silhouette(self) -> str:
        key = "estimated_silhouette" if self.subject.silhouette.interval else "silhouette"
        say = self.subject.say
        name = say("paragraph.cited_name" if "citation" in self.details else "paragraph.name")
        return say(f"paragraph.{key}", name=name, metric=metric_phrase(self.subject.study.metric.name, say))

    def _highest(self, silhouette: str) -> Iterator[str]:
        study = self.subject.study
        scores = study.shared_silhouettes
        top = study.described()
        runner_up = self._runner_up(top)
        score = told_apart(scores[top.name], scores[runner_up.name])[0] if runner_up else fixed(scores[top.name])
        name = self._called(top)
        higher = study.ranking[: study.ranking.index(top)]
        passed_over = at_most([self.subject.called(candidate) for candidate in higher], 2)
        suffix = "_but_for" if passed_over else ""

        are_few = "each score" in self.details and len(study.scored) <= MAX_LISTED
        is_close = score != fixed(scores[top.name])  # the list would not tell the two apart
        if are_few and self._is_by_k() and not (study.rows_differ or is_close):
            by_k = sorted(study.scored, key=lambda candidate: candidate.k)
            yield self._said("listed", silhouette=silhouette, scores=[c.score() for c in by_k], ks=self._ks())
            yield self._said(f"highest_listed{suffix}", name=name, others=passed_over)
        else:
            facts = {"silhouette": silhouette, "name": name, "score": score, "others": passed_over}
            yield self._said(f"highest{suffix}", among=self._among(), **facts)

    def _equal_leaders(self) -> list[Candidate]:
        study = self.subject.study
        scores = study.shared_silhouettes
        top = scores[study.described().name]
        return [c for c in study.ranking if c.is_substantial and abs(scores[c.name] - top) < 1e-12]

    def lead(self) -> Iterator[str]:
        study = self.subject.study
        if not study.first or "lead" not in self.details:
            return
        if equals := len(self._equal_leaders()) - 1:
            if self.details != ("lead",):  # a report's results have named them already
                yield self._said("equal", count=equals)
            return
        scores = study.shared_silhouettes
        top = study.described()
        runner_up = self._runner_up(top)
        share = whole_percent(study.first[top.name])
        if not runner_up:
            yield self._said("first", share=share)
            return
        other_score = told_apart(scores[top.name], scores[runner_up.name])[1]
        other = {"other": self._called(runner_up), "other_share": whole_percent(study.first[runner_up.name])}
        yield self._said("first_against", name=self._leader(top), share=share, score=other_score, **other)

    def _leader(self, top: Candidate) -> str:
        """By name, unless the sentence before has just named it alone."""
        return self._called(top) if self.details == ("lead",) else self.subject.say("paragraph.this_solution")

    def _runner_up(self, top: Candidate) -> Candidate | None:
        """Where the lead is not clear, the other candidate that most often comes first."""
        first = self.subject.study.first
        if not first or first[top.name] >= CLEAR or len(self._equal_leaders()) > 1:
            return None
        return self.subject.study[max((name for name in first if name != top.name), key=first.__getitem__)]

    def _other_choice(self) -> Iterator[str]:
        subject = self.subject
        if subject.chosen is not subject.study.described():
            yield self._said(
                "chosen" if subject.by_user else "stored",
                name=self._called(subject.chosen),
                score=subject.chosen.score(),
            )

    def _is_by_k(self) -> bool:
        """Whether the candidates differ in k alone, as far as we know."""
        scored = self.subject.study.scored
        makers = {self.subject.makers.get(candidate.name) for candidate in scored}
        if len(makers) > 1 or len({candidate.k for candidate in scored}) < len(scored):
            return False
        is_named_by_k = all(name_key(c.name) in (str(c.k), f"k={c.k}") for c in scored)
        return is_named_by_k or bool(self.subject.study.makers)

    def _ks(self) -> str:
        study = self.subject.study
        ks = sorted(int(c.name.removeprefix("k=")) if study.method else c.k for c in study.scored)
        is_run = len(ks) > 2 and ks == list(range(ks[0], ks[-1] + 1))
        if is_run or len(ks) > MAX_LISTED:
            return self.subject.say("paragraph.k_run" if is_run else "paragraph.k_some", low=ks[0], high=ks[-1])
        return self.subject.say("paragraph.k_list", ks=ks)

    def _among(self) -> str:
        study = self.subject.study
        say = self.subject.say
        if study.rows_differ:
            return say("paragraph.among_shared", share=percent(study.shared_coverage))
        is_by_k = study.method or self._is_by_k()
        solutions = self._ks() if is_by_k else say("paragraph.solutions", count=len(study.scored))
        return say("paragraph.among", solutions=solutions)

    def _called(self, candidate: Candidate) -> str:
        """By its k, or by its method and k where that tells it apart, or else by its name."""
        subject = self.subject
        say = subject.say
        if subject.study.method:
            return subject.called(candidate)
        if self._is_by_k():
            return f"k = {candidate.k}"
        maker = subject.makers.get(candidate.name)
        twins = [c for c in subject.study.scored if c.k == candidate.k and subject.makers.get(c.name) == maker]
        if not maker or len(twins) > 1 or "settings" not in self.details:
            return say("paragraph.named", name=subject.called(candidate), k=candidate.k)
        is_only_maker = len(set(subject.makers.values())) == 1
        settings = "" if is_only_maker else settings_phrase(maker, subject.study, say)
        return say("paragraph.made", method=method_phrase(maker, say), settings=settings, k=candidate.k)

    def _noise(self) -> Iterator[str]:
        chosen = self.subject.chosen
        if count := chosen.partition.n_noise:
            is_of_topics = self.subject.data.kind.has_topics and self.subject.study.method
            values = {"cases": self.subject.count(count), "share": percent(1 - chosen.coverage)}
            yield self._said("no_topic" if is_of_topics else "noise", **values)

    def reading(self, follows_score: bool = False) -> Iterator[str]:
        """The band and the baseline share a sentence, so that the first is never quoted without the second."""
        subject = self.subject
        chosen = subject.chosen
        say = subject.say
        baseline = subject.baseline
        comparison = {}
        if baseline:
            who = say("paragraph.stand_in" if baseline.is_stand_in else "paragraph.same_method")
            comparison = {"who": who, "baseline": fixed(baseline.mean), "high": fixed(baseline.high)}

        if (
            subject.data.kind.has_topics or not chosen.is_substantial
        ):  # the bands were not made for texts, or for stray cases
            if not chosen.is_substantial:
                small = sum(size < chosen.min_cluster_size for size in chosen.sizes)
                yield self._said("small_clusters", count=small, least=subject.count(chosen.min_cluster_size))
            if baseline:
                yield self._said("baseline", **comparison)
            return
        name = band(chosen.score())
        it = say("paragraph.this_score") if follows_score else say("paragraph.a_score", score=chosen.score())
        yield self._said(f"band_{self._standing(name)}", it=it, band=say(f"paragraph.{name}"), **comparison)

    def _standing(self, band_name: str) -> str:
        """How the score stands to its baseline. If it falls short, a good band takes "but", and a poor one "and"."""
        baseline = self.subject.baseline
        if not baseline:
            return "alone"
        if baseline.is_passed:
            return "above_without_noise" if self.subject.chosen.partition.n_noise else "above"
        is_below = rounded(self.subject.chosen.score()) < rounded(baseline.mean)
        return ("below" if is_below else "within") + ("_poor" if band_name in ("weak", "none") else "")

    def patterns(self) -> Iterator[str]:
        subject = self.subject
        finding = None if subject.data.kind.has_topics else pattern_finding(subject.study, subject.chosen)
        if finding and finding.code == "few_patterns":
            yield self._said("few_patterns", count=finding.evidence["count"])
        elif finding:
            names = subject.listed(finding.evidence["features"], 3)
            yield self._said("category_cells", names=names, share=whole_percent(finding.evidence["share"]))

    def _weakest(self) -> Iterator[str]:
        subject = self.subject
        weakest = weakest_phrase(subject)
        value = subject.chosen.score("davies_bouldin")
        if subject.data.kind.has_topics or math.isnan(value):
            yield self._said("weakest_alone", weakest=weakest)
        else:
            yield self._said("davies_bouldin", space=self._space_of_centroids(), value=value, weakest=weakest)

    def _density(self) -> Iterator[str]:
        """The silhouette punishes the bent shapes that a density method is chosen for."""
        subject = self.subject
        maker = subject.makers.get(subject.chosen.name)
        is_shown = maker and maker.is_by_density and DBCV_INDEX in subject.added_indices and "DBCV" in self.details
        if is_shown and not math.isnan(value := subject.chosen.score(DBCV_INDEX.name)):
            yield self._said("dbcv", value=value)

    def _space_of_centroids(self) -> str:
        """Davies-Bouldin is always Euclidean, which needs saying where the silhouette is not."""
        study = self.subject.study
        if study.metric.is_euclidean:
            return ""
        is_rescaled = study.metric.on_unit_rows and (study.steps or scaling_of(study) != "unit_rows")
        return self.subject.say("paragraph.on_unit_rows" if is_rescaled else "paragraph.euclidean")
