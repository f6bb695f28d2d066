"""The sections of a report, in order. Each is a function from the report to its blocks, and computes nothing.

A sentence goes to the part of the document that its key names, so one file can give a sentence to the summary,
one to the methods and a table to the results.
"""

from clusterval.document.blocks import Blocks as Blocks
from clusterval.logs import section as log
from clusterval.report.context import Context as Context
from clusterval.report.parts import optional as optional
from clusterval.report.sections import (
    cases,
    cautions,
    choice,
    clustering,
    clusters,
    examples,
    flow,
    glance,
    measures,
    outcomes,
    profile,
    sample,
    structure,
    summary,
    table,
)
from clusterval.texts import section as topics

SECTIONS = (
    summary.opening,
    structure.summary,
    glance.section,
    sample.section,
    measures.section,
    table.section,
    topics.section,
    clustering.section,
    choice.section,
    clustering.tree,
    choice.finer,
    flow.section,
    profile.section,
    cases.section,
    clusters.section,
    structure.section,
    outcomes.section,
    log.lines_by_cluster,
    examples.truth,
    examples.section,
    clustering.software,
    table.full_names,
    cautions.section,
)
