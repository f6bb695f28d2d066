"""The tables of a report. Each function returns a table's parts: one, unless it is too wide for the page."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from clusterval.catalogue import Voice
from clusterval.data.cells import as_text
from clusterval.data.notes import at_most
from clusterval.prose.names import candidate_title, cluster_titles, text_width
from clusterval.report.document import Table
from clusterval.rounding import digits_for, fixed, percent
from clusterval.study.analysis import Analysis
from clusterval.study.candidates import Candidate
from clusterval.study.meaning import MAX_PROFILED, CrossTable, Profile, agreement, example_rows, noise_rows
from clusterval.study.stability import reading

ROOM = 64  # letters across the page for the columns of clusters
MAX_TEXT = 200
MAX_TRUTH_ROWS = 100


def candidates(analysis: Analysis, say: Voice) -> list[Table]:
    study, structure = analysis.study, analysis.structure
    columns: dict[str, Callable[[Candidate], str]] = {}
    if not study.method or len(study.candidates) == 1:
        columns["k"] = lambda c: str(c.k)
    columns["silhouette"] = lambda c: fixed(c.score("silhouette"))
    if analysis.silhouette.interval:
        columns["margin"] = lambda c: _margin(c.silhouette.interval) if c.silhouette and c.silhouette.interval else "–"
    if structure and structure.found is not None and study.rerunnable:
        ceilings = structure.curves.high.where(structure.curves.low.notna())
        columns["ceiling"] = lambda c: fixed(ceilings.get(c.k, np.nan))
    if any(candidate.coverage < 1 for candidate in study.scored):
        columns["coverage"] = lambda c: percent(c.coverage) if c.partition else "–"
    if study.rows_differ:
        columns["shared"] = lambda c: fixed(study.shared_silhouettes.get(c.name, np.nan))
    if not study.method and len(study.scored) > 1:
        columns["agreement"] = lambda c: fixed(agreement(c.partition, analysis.partition)) if c.partition else "–"
    if study.metric != "precomputed":
        digits = digits_for(analysis.chosen.score("inertia") / 10)
        columns["davies_bouldin"] = lambda c: fixed(c.score("davies_bouldin"))
        columns["calinski_harabasz"] = lambda c: fixed(c.score("calinski_harabasz"), 1)
        if study.method:
            columns["inertia"] = lambda c: fixed(c.score("inertia"), digits)
    columns["smallest"] = lambda c: f"{min(c.sizes):,}" if c.sizes else "–"

    rows = [
        [candidate_title(c.name) + " *" * (c is analysis.chosen), *(cell(c) for cell in columns.values())]
        for c in study.candidates
    ]
    notes = [say("table.note_chosen")]
    notes += [
        say(f"table.note_{name}")
        for name in ("margin", "ceiling", "shared", "agreement", "davies_bouldin")
        if name in columns
    ]
    notes += [f"{candidate_title(c.name)}: {c.problem.message(say.lang)}" for c in study.candidates if c.problem]
    header = [say(f"column.{name}") for name in ("candidate", *columns)]
    return [Table(say("table.candidates"), header, rows, note=" ".join(notes))]


def clusters(analysis: Analysis, say: Voice) -> list[Table]:
    s, db, titles = analysis.silhouette, analysis.chosen.davies_bouldin, _titles(analysis, say)
    sizes = s.partition.sizes
    columns = {
        "cluster": titles,
        "size": [f"{size:,}" for size in sizes],
        "share": [percent(size / len(s.values)) for size in sizes],
        "silhouette": list(map(fixed, s.by_cluster)),
    }
    if not s.interval:
        columns["negative"] = [f"{(s.values[rows] < 0).sum():,}" for rows in s.partition.members()]
    if db:
        columns["ratio"] = list(map(fixed, db.worst_ratio))
        columns["neighbor"] = [titles[db.clusters.index(label)] for label in db.worst_neighbor]
    if analysis.stability:
        columns["jaccard"] = list(map(fixed, analysis.stability.jaccard))
        columns["stability"] = [say(f"stability.{name}") for name in analysis.stability.readings]
    words = tuple(i for i, name in enumerate(columns) if name in ("cluster", "neighbor", "stability"))
    note = " ".join(say(f"table.note_{name}") for name in ("ratio", "jaccard") if name in columns)
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    return [Table(say("table.clusters"), [say(f"column.{name}") for name in columns], rows, words, note)]


def near_ties(analysis: Analysis, say: Voice) -> list[Table]:
    rows = []
    for name, stability in analysis.stabilities.items():
        score, lowest = analysis.study.shared_silhouettes[name], reading(stability.jaccard.min())
        values = ", ".join(map(fixed, stability.jaccard))
        rows.append([candidate_title(name), fixed(score), values, say(f"stability.{lowest}")])
    header = [say(f"column.{name}") for name in ("candidate", "silhouette", "jaccards", "least_stable")]
    return [Table(say("table.near_ties"), header, rows, (0, 2, 3))]


def profile(analysis: Analysis, profile: Profile, say: Voice) -> list[Table]:
    rows = []
    for name in profile.means.index:
        digits = digits_for(profile.overall_sd[name])
        digits = 2 if 0.1 <= profile.overall_sd[name] < 1 else digits  # ratings are reported to two decimals
        pairs = zip(profile.means.loc[name], profile.sds.loc[name], strict=True)
        cells = [f"{fixed(mean, digits)} ({fixed(sd, digits)})" for mean, sd in pairs]
        rows.append([name, say("column.mean_sd"), *cells, fixed(profile.eta_squared[name])])
        rows.append(["", "z", *map(fixed, profile.z.loc[name]), ""])
    note = say("table.note_profile")
    if analysis.study.points.shape[1] > MAX_PROFILED:
        note += " " + say("table.note_profiled", count=MAX_PROFILED)
    header = [say("column.variable"), "", *_titles(analysis, say), "η²"]
    return _in_parts(Table(say("table.profile"), header, rows, (0, 1), note), analysis.chosen.k)


def categories(analysis: Analysis, say: Voice) -> list[Table]:
    rows = []
    for cross in analysis.categories:
        totals = cross.counts.sum()
        for place, (level, counts) in enumerate(cross.counts.iterrows()):
            cells = [f"{n:,} ({percent(n / total)})" if total else "0" for n, total in zip(counts, totals, strict=True)]
            v = fixed(cross.cramers_v) + " †" * cross.sparse
            rows.append([cross.column * (place == 0), str(level), *cells, v * (place == 0)])
    note = say("table.note_categories")
    if any(cross.sparse for cross in analysis.categories):
        note += " " + say("table.note_sparse")
    header = [say("column.variable"), say("column.category"), *_titles(analysis, say), "V"]
    return _in_parts(Table(say("table.categories"), header, rows, (0, 1), note), analysis.chosen.k)


def truth(analysis: Analysis, cross: CrossTable, say: Voice) -> list[Table]:
    rows = [[as_text(level), *(f"{n:,}" for n in (*row, row.sum()))] for level, row in cross.counts.iterrows()]
    header = [cross.column, *_titles(analysis, say), say("column.total")]
    note = say("table.note_cut", count=MAX_TRUTH_ROWS) if len(rows) > MAX_TRUTH_ROWS else ""
    return _in_parts(Table(say("table.truth"), header, rows[:MAX_TRUTH_ROWS], note=note), analysis.chosen.k)


def examples(analysis: Analysis, say: Voice) -> list[Table]:
    data, s, texts = analysis.study.data, analysis.silhouette, analysis.texts
    ids, titles = data.printed_ids.to_numpy(), _titles(analysis, say)
    identifier = str(data.printed_ids.name or say("column.row"))
    rows = []
    for title, (typical, borderline) in zip(titles, example_rows(s), strict=True):
        if texts is None:
            lists = [", ".join(f"{ids[i]} ({fixed(s.values[i])})" for i in part) for part in (typical, borderline)]
            rows.append([title, *lists])
            continue
        for place, i in enumerate([*typical, *borderline]):
            kind = say("column.typical" if i in typical else "column.borderline")
            rows.append([title * (place == 0), kind, str(ids[i]), fixed(s.values[i]), _excerpt(texts[i])])
    note, noise = say("table.note_examples"), noise_rows(s.partition, analysis.study.seed)
    if len(noise):
        note += " " + say("table.note_noise_rows")
    if texts is None:
        rows += [[say("name.noise"), ", ".join(map(str, ids[noise])), ""]] if len(noise) else []
        header = [say(f"column.{name}") for name in ("cluster", "typical", "borderline")]
        note += " " + say("table.note_ids", identifier=identifier)
        return [Table(say("table.examples"), header, rows, (0, 1, 2), note)]
    rows += [[say("name.noise") * int(i == noise[0]), "", str(ids[i]), "–", _excerpt(texts[i])] for i in noise]
    header = [say("column.cluster"), "", identifier, "s(i)", say("column.text")]
    return [Table(say("table.examples"), header, rows, (0, 1, 2, 4), note)]


def _excerpt(text: str) -> str:
    return "".join(at_most(text, MAX_TEXT))


def _margin(interval: tuple[float, float]) -> str:
    return "±" + fixed(np.ceil((interval[1] - interval[0]) / 2 * 1e4) / 1e4, 4)  # up, so never to 0


def _titles(analysis: Analysis, say: Voice) -> list[str]:
    return cluster_titles(analysis.partition.clusters, analysis.names, say)


def _in_parts(table: Table, k: int) -> list[Table]:
    """Share out the k columns before the last among as many tables as they need."""
    first = len(table.header) - k - 1
    widest = max(7, *(text_width(cell) for row in table.rows for cell in row[first:-1]))
    count = -(-k // max(1, ROOM // (widest + 3)))
    parts = []
    for group in np.array_split(np.arange(first, first + k), count):
        header, *rows = ([line[i] for i in (*range(first), *group, -1)] for line in (table.header, *table.rows))
        parts.append(replace(table, header=header, rows=rows, note=table.note if group[-1] == first + k - 1 else ""))
    return parts
