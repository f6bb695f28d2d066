"""Labels made elsewhere: what made them, and whether they fit this space."""

from clusterval.errors import at_most
from clusterval.judgement.phrases import method_phrase, settings_phrase
from clusterval.report.context import Context
from clusterval.report.document import Blocks, Fact
from clusterval.study.makers import METHODS
from clusterval.study.origin.evidence import Evidence, evidence_in
from clusterval.study.origin.fits import equally_good, fit_nowhere
from clusterval.wording.names import candidate_title
from clusterval.wording.rounding import percent

MAX_SIDE_BY_SIDE = 6
CLEARLY_BETTER = 0.05  # of the rows, nearest their own centre


def methods(report: Context) -> Blocks:
    """A sentence for each method that made some of the solutions."""
    study = report.study
    makers = {candidate.name: report.makers.get(candidate.name) for candidate in study.candidates}
    for place, maker in enumerate(dict.fromkeys(makers.values())):
        names = [report.called(candidate) for candidate in study.candidates if makers[candidate.name] == maker]
        if maker and (maker.method in METHODS or maker.estimator is not None):
            method = {"method": method_phrase(maker, report.say), "settings": settings_phrase(maker, study, report.say)}
            yield report.sentence("methods.made_by", opens=place == 0, names=names, **method)
        else:
            words = maker.method if maker else report.say("name.blank")
            yield report.sentence("methods.made_as", opens=place == 0, names=names, words=words)
    yield Fact("made_by", {name: maker.method if maker else "" for name, maker in makers.items()})
    if evidence := evidence_in(study):
        yield from _assumptions(report, evidence)
        yield from _other_scales(report, evidence)
        yield from _other_variables(report, evidence)
        shares = {trial.scale: {fit.solution: fit.share for fit in trial.fits} for trial in evidence.trials}
        yield Fact("nearest_own_centre", shares)


def _assumptions(report: Context, evidence: Evidence) -> Blocks:
    """What the user left to us."""
    assumed = {flag.code: flag for flag in report.data.assumed}
    if "variables_found" in assumed:
        yield report.sentence("methods.variables_found")
        yield report.sentence("summary.variables_found", names=report.listed(list(report.data.features)))
    if "variables_unsure" in assumed:
        names = report.listed(assumed["variables_unsure"].values["names"])
        yield report.sentence("finding.variables_unsure", names=names)
    if "scale_taken" not in assumed:
        return
    used = evidence.under(report.study.scale)
    scaling = report.say(f"scaling.{used.scale}")
    if alike := equally_good(evidence.trials):
        others = [report.say(f"scaling.{trial.scale}") for trial in alike]
        for key in ("methods.scales_alike", "summary.scales_alike", "finding.scales_alike"):
            yield report.sentence(key, scaling=scaling, others=others)
        return
    share = percent(used.of(report.chosen.name).share)
    yield report.sentence("methods.scale_taken", scaling=scaling, name=report.called(report.chosen), share=share)
    yield report.sentence("summary.scale_taken", scaling=scaling)
    if not any(fit.is_exact for fit in used.fits):
        yield report.sentence("finding.scale_unsure", scaling=scaling)


def _other_scales(report: Context, evidence: Evidence) -> Blocks:
    """For each solution that fits another scaling clearly better than the one used."""
    used = evidence.under(report.study.scale)
    for own in used.fits:
        better = evidence.best_for(own.solution)
        other = better.of(own.solution)
        if own.is_exact or not (other.is_exact or other.share >= own.share + CLEARLY_BETTER):
            continue
        values = {"name": report.called(report.study[own.solution])}
        values |= {"scaling": report.say(f"scaling.{used.scale}"), "other": report.say(f"scaling.{better.scale}")}
        if other.is_exact:  # the manuscript compares this score with others, so it must say so
            yield report.sentence("methods.other_scale", **values)
        if other.is_repeated and other.share < 1:
            method = report.say(f"form.maker_{other.repeated_by}")
            yield report.sentence("finding.other_scale_repeated", method=method, **values)
        else:
            yield report.sentence("finding.other_scale", share=percent(own.share), best=percent(other.share), **values)


def _other_variables(report: Context, evidence: Evidence) -> Blocks:
    if poor := fit_nowhere(evidence.trials):
        names = at_most([report.called(report.study[name]) for name in poor], 5)
        share = max(trial.of(name).share for trial in evidence.trials for name in poor)
        yield report.sentence("finding.poor_fit", names=names, share=percent(share))
    is_exact = any(fit.is_exact for fit in evidence.trials[0].fits)
    if not is_exact and (found := evidence.better_variables()):
        yield report.sentence("finding.other_variables", names=report.listed(found.names))


def scalings(report: Context) -> Blocks:
    """The evidence for a scaling that we chose."""
    evidence = evidence_in(report.study)
    if not evidence or all(flag.code != "scale_taken" for flag in report.data.assumed):
        return
    solutions = evidence.solutions[:MAX_SIDE_BY_SIDE]
    header = [report.say("column.scaling"), *(candidate_title(solution.name) for solution in solutions)]
    rows = []
    for trial in evidence.trials:
        shares = [percent(fit.share) + (" †" if fit.is_repeated else "") for fit in trial.fits[: len(solutions)]]
        rows.append([report.say(f"scaling.{trial.scale}").capitalize(), *shares])
    repeating = {fit.repeated_by for trial in evidence.trials for fit in trial.fits[: len(solutions)]} - {""}
    notes = [report.say("table.note_repeated", method=report.say(f"form.maker_{own}")) for own in sorted(repeating)]
    yield report.sentence("appendix.scalings", opens=True)
    yield report.table("scalings", header, rows, notes, part="appendix")
