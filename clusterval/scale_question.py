"""Labels made elsewhere are scored in the space that made them. We ask which that is, and never assume it."""

from dataclasses import replace

from clusterval.errors import InputError
from clusterval.pipeline import Pipeline
from clusterval.questions import questions_of
from clusterval.replay.records import stored_record


def settled(pipeline: Pipeline) -> Pipeline:
    """The analysis with its scaling known. `yes` takes one only if the labels fit it exactly, and the report says so.

    Raises
    ------
    OpenQuestions
        With the doubts about the table too, so that the user is asked once.
    """
    settings = pipeline.settings
    if settings.k is not None or settings.algorithm is not None:  # with labels that is refused, and needs no question
        return pipeline
    if settings.labels is None or stored_record(settings.replay, pipeline.file):
        return pipeline
    names_variables = any(given is not None for given in (settings.columns, settings.codebook, settings.features))
    could_mean_saved_scores = settings.scale == "standard" and not names_variables
    if settings.scale and not could_mean_saved_scores:
        return pipeline
    # Any other question comes sooner without scikit-learn.
    from clusterval.origin.evidence import evidence_of, saved_scores
    from clusterval.origin.question import ScaleQuestion, suggestion_of

    accepted = pipeline if settings.yes else pipeline.change(yes=True)
    evidence = evidence_of(accepted.table, settings)
    if not evidence:
        return pipeline
    saved = saved_scores(evidence, settings, keeps_variables=names_variables)
    if settings.scale and not (saved and saved.are_shown):
        return pipeline

    suggestion = suggestion_of(evidence, saved)
    if suggestion and settings.yes:
        return replace(pipeline.change(yes=True, **suggestion.options), assumed=(suggestion,))  # `yes` renews the table
    question = ScaleQuestion("scale", options=suggestion.options if suggestion else {}, evidence=evidence, saved=saved)
    doubts = () if settings.yes else accepted.draft.flags
    draft = replace(accepted.draft, flags=(*doubts, question))
    if suggestion:
        raise accepted.questions(draft)
    raise questions_of(draft, accepted.source, settings, InputError("scale_needed"))
