"""Labels made elsewhere: what made them, and whether they fit this space."""

from clusterval.document.blocks import Blocks, Fact, Sentence
from clusterval.errors import at_most
from clusterval.judgement.notes import kmeans_notes
from clusterval.judgement.phrases import method_phrase, settings_phrase
from clusterval.origin.evidence import Evidence, evidence_in
from clusterval.report.context import Context
from clusterval.study.makers import MAKERS


def methods(report: Context) -> Blocks:
    """A sentence for each method that made some of the solutions."""
    study = report.study
    makers = {candidate.name: report.makers.get(candidate.name) for candidate in study.candidates}
    for place, maker in enumerate(dict.fromkeys(makers.values())):
        names = [report.called(candidate) for candidate in study.candidates if makers[candidate.name] == maker]
        if maker and (maker.method in MAKERS or maker.estimator is not None):
            method = {"method": method_phrase(maker, report.say), "settings": settings_phrase(maker, study, report.say)}
            yield report.sentence("methods.made_by", opens=place == 0, names=names, **method)
        else:
            words = maker.method if maker else report.say("name.blank")
            yield report.sentence("methods.made_as", opens=place == 0, names=names, words=words)
    yield Fact("made_by", {name: maker.method if maker else "" for name, maker in makers.items()})
    yield from (Sentence(note, opens=True, part="cautions") for note in kmeans_notes(report))
    if evidence := evidence_in(study, report.settings.made_by):
        yield from _scale_taken(report, evidence)
        yield from _misfits(report, evidence)
        shares = {scale: {fit.solution: fit.share for fit in fits} for scale, fits in evidence.fits.items()}
        yield Fact("nearest_own_centre", shares)


def _scale_taken(report: Context, evidence: Evidence) -> Blocks:
    """What the user left to us, and the solutions that do not bear it out."""
    if not any(flag.code in ("scale_taken", "z_scores_taken") for flag in report.data.assumed):
        return
    scaling = report.say(f"scaling.{evidence.name_of(report.study.scale)}")
    exact = evidence.exact_under(report.study.scale)
    yield report.sentence("summary.scale_taken", scaling=scaling, names=_called(report, exact))
    if others := [solution.name for solution in evidence.solutions if solution.name not in exact]:
        yield report.sentence("finding.scale_unsure", scaling=scaling, names=_called(report, others))


def _misfits(report: Context, evidence: Evidence) -> Blocks:
    """Notes on the solutions that fit exactly under another scaling, or badly under all."""
    used = report.study.scale
    scaling = report.say(f"scaling.{evidence.name_of(used)}")
    for solution in evidence.solutions:
        scales = [scale for scale in evidence.fits if solution.name in evidence.exact_under(scale)]
        if scales and used not in scales:
            others = [report.say(f"scaling.{evidence.name_of(scale)}") for scale in scales]
            yield report.sentence("finding.other_scale", name=report.called(solution), scaling=scaling, others=others)
    if evidence.poor:
        yield report.sentence("finding.poor_fit", names=_called(report, evidence.poor))


def _called(report: Context, names: list[str]) -> list[str]:
    return at_most([report.called(report.study[name]) for name in names], 5)
