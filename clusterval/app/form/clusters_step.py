"""Step 3: the candidates, and the clusters of one of them. The checks come later, as they are slow."""

from typing import Any

from clusterval.app.form import inside, judge, why_suggested
from clusterval.app.form.cards import cards_of
from clusterval.app.form.choices import Choices
from clusterval.app.form.naming import cluster_keys, names_of, offered_back, on_cards, partition_key, reason_of
from clusterval.app.form.report_step import worded
from clusterval.app.form.words import FormVoice
from clusterval.errors import InputError
from clusterval.indices import INDICES
from clusterval.judgement.candidates import columns_of, printed, shown_indices
from clusterval.judgement.subject import Subject
from clusterval.naming import candidate_title
from clusterval.report.report import Report
from clusterval.report.sections.choice import by_its_rule
from clusterval.report.sections.structure import verdict
from clusterval.settings import Settings
from clusterval.study.study import Study
from clusterval.texts.people import writer_choices
from clusterval.texts.study import TextStudy
from clusterval.wording.rounding import fixed, whole_percent


def baseline(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """Work out what the paragraph and the table wait for: the baselines, and how firm the lead is."""
    study = choices.pipeline.study
    columns_of(Report(study, choose=on_cards(choices).name, made_by=choices.options["made_by"]))
    _compared(study).add(_comparison(choices))
    return {}


def check(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """Run the slower checks of the candidate on the cards."""
    baseline(choices, say)
    study = choices.pipeline.study
    name = on_cards(choices).name
    _checked(study)[name] = Report(study, choose=name).numbers
    return {}


def _comparison(choices: Choices) -> tuple[str | None, str]:
    """The key of a baseline: the stated method, and the candidate if it is not among those compared."""
    chosen = on_cards(choices)
    return choices.options["made_by"], "" if chosen in choices.pipeline.study.compared else chosen.name


def _compared(study: Study) -> set[tuple[str | None, str]]:
    return study.kept("compared", set)


def _checked(study: Study) -> dict[str, Any]:
    """The results of each candidate whose checks have ended."""
    return study.kept("checked", dict)


def view(choices: Choices, say: FormVoice) -> dict[str, Any]:
    """The results. For the user's own labels it also has the scalings, which may have to be picked first."""
    if not choices.options["labels"]:
        return _results(choices, say)
    shown = {"judge": judge.view(choices, say)}
    try:
        return shown | _results(choices, say)
    except InputError as error:
        return shown | {"error": say.error(error)}


def _results(choices: Choices, say: FormVoice) -> dict[str, Any]:
    study = choices.pipeline.study
    chosen = on_cards(choices)
    results = _checked(study).get(chosen.name)
    suggested = study.leader
    names = names_of(choices, chosen)
    clusters = cards_of(study, chosen, choices.pipeline.settings, say)
    for cluster, key, name in zip(clusters, cluster_keys(study, chosen), names, strict=True):
        cluster.update(key=key, name=name)
    given = [name for name in names if name]
    reason = reason_of(choices, chosen)
    shown: dict[str, Any] = {
        "candidates": _candidates(choices, say),
        "suggested": suggested and suggested.name,
        "why": " ".join(why_suggested.reasons(study, suggested, say)),
        "lower_is_better": [index.name for index in INDICES if index.higher_is_better is False],
        "rules": _rules(choices, say),
        "loggable": judge.loggable(choices, say),
        "used": {"algorithm": study.method and study.method.algorithm.name, "scale": study.scale},
        "has_moved_rows": chosen.moved is not None,
        "of_texts": study.data.kind.has_topics,
        "chosen": chosen.name,
        "inside": inside.key_of(study, chosen, say),
        "clusters": clusters,
        "reason": {"key": partition_key(study, chosen), "text": reason},
        "earlier": offered_back(choices, chosen),
        "name_error": len(set(given)) < len(given) and say.error(InputError("names", names=len(given), k=chosen.k)),
    }
    if isinstance(study, TextStudy):
        shown["writers"] = study.kept("writer choices", lambda: writer_choices(study.data))
    if _comparison(choices) in _compared(study):
        shown["paragraph"] = "" if shown["name_error"] else _paragraph(choices, say)
    if results:
        shown["verdict"] = " ".join(sentence.text for sentence in verdict(Report(study, say.lang, chosen.name)))
        if stability := results.stability:
            for cluster, jaccard, reading in zip(clusters, stability.jaccard, stability.readings, strict=True):
                cluster["stability"] = {"jaccard": fixed(jaccard), "code": reading, "text": say(f"stability.{reading}")}
    return shown


def _paragraph(choices: Choices, say: FormVoice) -> str:
    try:
        return worded(choices, say.lang).report.paragraph
    except InputError:  # an option of the report is wrong, as step 4 will say
        return ""


def _candidates(choices: Choices, say: FormVoice) -> list[dict[str, Any]]:
    """The lines of the table. The baselines and the shares of first places join it once they are known."""
    study = choices.pipeline.study
    subject = Subject(study, Settings(choose=on_cards(choices).name, lang=say.lang, **_table_options(choices)))
    is_compared = _comparison(choices) in _compared(study)
    lines = []
    for candidate in study.candidates:
        line: dict[str, Any] = {"name": candidate.name, "title": candidate_title(candidate.name)}
        if candidate.problem:
            lines.append(line | {"problem": say.error(candidate.problem)["text"]})
            continue
        scores = {"silhouette": candidate.score()}
        if study.by_modularity:
            scores = {"modularity": study.modularity[candidate.name]} | scores
        cells = {index: fixed(score) for index, score in scores.items()}
        if is_compared and subject.baselines:
            own = subject.baselines.get(candidate.name)
            cells["baseline"] = fixed(own.mean) if own else "–"
            line["baseline"] = own and own.mean
        if is_compared and study.first:
            cells["first"] = whole_percent(study.first[candidate.name]) if candidate.name in study.first else "–"
        for index in shown_indices(subject):
            if index.higher_is_better is not None:
                cells[index.name] = printed(subject, candidate, index)
        height = next(iter(scores.values()))
        lines.append(line | {"scores": cells, "height": height, "k": candidate.k, "smallest": min(candidate.sizes)})
    return lines


def _rules(choices: Choices, say: FormVoice) -> str:
    """A sentence for each added index that picks k by a rule, and not by its highest value."""
    report = Report(choices.pipeline.study, say.lang, **_table_options(choices))
    return " ".join(by_its_rule(report, index).text for index in report.added_indices if index.rule)


def _table_options(choices: Choices) -> dict[str, Any]:
    return {name: choices.options[name] for name in ("made_by", "add", "omit")}
