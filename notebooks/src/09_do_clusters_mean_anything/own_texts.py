"""The topics of the reader's own texts. The texts stay in their file, since a notebook is handed round."""

import pandas as pd

from clusterval import InputError, Report, read_table
from clusterval.lessons.language import t
from clusterval.lessons.own_data import check_size


def check(dataset: str, text: str | None) -> None:
    check_size(dataset)
    if not read_table(dataset, text=text, yes=True).kind.has_topics:
        raise InputError("lesson_texts")


def topics(report: Report) -> pd.DataFrame:
    """Each topic's size, mean silhouette and keywords, and the rows with its highest and its lowest silhouette."""
    members = report.members.dropna(subset="silhouette").set_index("row")
    widths = members.groupby("cluster")["silhouette"]
    keywords = report.record["keywords"]
    columns = {
        t("건수", "size"): widths.size(),
        t("평균 실루엣 계수", "mean silhouette"): widths.mean(),
        t("핵심어", "keywords"): {topic: ", ".join(keywords.get(str(topic), [])) for topic in widths.groups},
        t("전형적인 행", "typical row"): widths.idxmax(),
        t("경계의 행", "borderline row"): widths.idxmin(),
    }
    return pd.DataFrame(columns).rename_axis(t("주제", "topic"))
