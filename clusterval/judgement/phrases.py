"""A method, a pipeline and the data, each in a few words."""

from numbers import Real
from typing import Any

from clusterval.errors import at_most
from clusterval.judgement.subject import Subject
from clusterval.naming import metric_phrase
from clusterval.study.method import Maker
from clusterval.study.space import seen_scaling
from clusterval.study.study import Study
from clusterval.wording.catalogue import Voice, templates
from clusterval.wording.letters import one_line


def method_phrase(maker: Maker, say: Voice) -> str:
    key = maker.method.replace("-", "_")
    if key in templates(say.lang)["made_by"]:
        return say(f"made_by.{key}")
    return one_line(maker.method) if maker.estimator is None else say("made_by.other", name=maker.method)


def settings_phrase(maker: Maker, study: Study, say: Voice) -> str:
    """In brackets, or empty. Its distance is among them only if the silhouette's is another."""
    settings = []
    for name, value in maker.settings:
        if name != "metric":
            settings.append(say(f"setting.{name}", value=_printed(name, value, say)))
        elif value not in (study.metric.name, *study.metric.aliases, "minkowski", "precomputed"):
            settings.append(metric_phrase(value, say))
    return say("paragraph.settings", settings=settings) if settings else ""


def _printed(name: str, value: Any, say: Voice) -> str:
    if name == "covariance_type":
        return say(f"setting.covariance_{value}")
    return f"{float(value):.4g}" if isinstance(value, Real) and not isinstance(value, int) else str(value)


def scaling_of(study: Study) -> str:
    """The scaling that we did, or else the one that the values show. It is "none" if there is neither."""
    if study.scale != "none" or study.log:
        return study.scale
    return study.kept("seen scaling", lambda: seen_scaling(study.data))


def data_phrase(subject: Subject, most_steps: int) -> str:
    study = subject.study
    say = subject.say
    cases = subject.count(study.n_rows)
    if study.steps:
        return _after_steps(subject, cases, most_steps)
    if not study.metric.has_coordinates:
        return say("data.distances", cases=cases)
    if study.data.kind.has_topics:
        return say("data.texts", cases=cases)
    is_numbered = not study.data.has_variables
    variables = say("data.dimensions" if is_numbered else "data.variables", count=study.data.n_variables)
    return say(f"data.{_scaling_key(study)}", cases=cases, variables=_with_logs(subject, variables))


def _with_logs(subject: Subject, variables: str) -> str:
    log = subject.study.log
    return subject.say("data.some_logged", variables=variables, names=subject.listed(log, 4)) if log else variables


def _scaling_key(study: Study) -> str:
    if study.scale == "log" and "standard" not in study.metric.scales:
        return "log_only"
    if study.metric.takes_categories:  # Gower's distance brings its own
        return "plain"
    if study.log and study.scale == "none":  # and so not "taken as given"
        return "plain"
    return scaling_of(study)


def _after_steps(subject: Subject, cases: str, most_steps: int) -> str:
    study = subject.study
    say = subject.say
    names = [step.name for step in study.steps]
    if study.scale != "none":
        names = ["log", "standard", *names] if study.scale == "log" else [study.scale, *names]
    known = templates(say.lang)["step"]
    steps = at_most([say(f"step.{name}") if name in known else name for name in names], most_steps)
    count = study.data.n_variables
    variables = _with_logs(subject, say("data.variables", count=count))
    data = say("data.plain", cases=cases, variables=variables) if count else cases
    dimensions = study.points.shape[1]
    return say("data.steps" if dimensions == count else "data.steps_to", data=data, steps=steps, count=dimensions)
