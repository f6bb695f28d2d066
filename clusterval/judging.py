"""Labels made elsewhere are scored in the space that made them. We ask which that is, and never assume it."""

from dataclasses import replace

from clusterval.errors import Flag
from clusterval.pipeline import Pipeline
from clusterval.storage.replay import stored_record


def settled(pipeline: Pipeline) -> Pipeline:
    """The analysis with its variables and scaling known. With `yes` they are the best fit, and the report says so.

    Raises
    ------
    OpenQuestions
        With the doubts about the table too, so that the user is asked once.
    """
    settings = pipeline.settings
    if settings.k is not None or settings.algorithm is not None:  # with labels that is refused, and needs no question
        return pipeline
    names_variables = any(given is not None for given in (settings.columns, settings.codebook, settings.features))
    if settings.labels is None or (names_variables and settings.scale) or stored_record(settings.replay, pipeline.file):
        return pipeline
    from clusterval.study.origin.evidence import evidence_of  # any other question comes sooner without scikit-learn
    from clusterval.wording.origin import scale_question, scale_taken, variables_found

    accepted = pipeline if settings.yes else pipeline.change(yes=True)
    evidence = evidence_of(accepted.table, settings)
    found: list[Flag] = []
    if evidence and not names_variables and (better := evidence.better_variables(settings.scale)):
        found += variables_found(better)
        accepted = accepted.change(**found[0].options)
        evidence = evidence_of(accepted.table, settings)
    if not evidence or (settings.scale and not found):
        return pipeline

    if not settings.yes:
        asked = found if settings.scale else [*found, scale_question(evidence)]
        draft = replace(accepted.draft, flags=(*accepted.draft.flags, *asked))
        raise accepted.questions(draft)
    taken = found if settings.scale else [*found, scale_taken(evidence)]
    scale = settings.scale or evidence.trials[0].scale
    return replace(accepted.change(yes=True, scale=scale), assumed=tuple(taken))  # `yes` makes the table anew
