"""texts.csv, for the user's own eyes."""

import numpy as np
import pandas as pd

from clusterval.data.table import as_table
from clusterval.indices.partition import NOISE
from clusterval.judgement.writer import Writer
from clusterval.texts.section import topics_in
from clusterval.wording.masking import masked_for_print

NAMING_KEYWORDS = 3  # of a subtopic


def texts(report: Writer) -> pd.DataFrame:
    """Every different text under its topic and subtopic, the most central first."""
    corpus = as_table(report.data).corpus
    lines = report.data.lines[report.data.used][corpus.first_rows]
    printed = [masked_for_print(text) for text in corpus.texts]
    rows = []
    for title, topic in zip(report.titles, topics_in(report), strict=True):
        for part in topic.subtopics or [topic]:
            keywords = ", ".join(part.keywords[:NAMING_KEYWORDS]) or report.say("name.no_keyword")
            subtopic = "" if part is topic else keywords
            for text, copies in zip(part.texts, part.copies, strict=True):
                rows.append([title, subtopic, lines[text], copies, printed[text]])
    has_no_topic = report.chosen.partition.codes[corpus.first_rows] == NOISE
    for text in np.flatnonzero(has_no_topic):
        rows.append([report.say("name.no_topic"), "", lines[text], corpus.copies[text], printed[text]])
    return pd.DataFrame(rows, columns=["topic", "subtopic", "row", "copies", "text"])
