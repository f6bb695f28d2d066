"""Every count, keyword, figure and test of a report on texts is about the same rows."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy.stats import chi2_contingency
from sklearn.metrics import silhouette_score

import clusterval as cv
from clusterval.examples import example_frame
from clusterval.texts.model import Model
from clusterval.wording import catalogue
from tests.report.test_cells import table
from tests.texts.invented import invented

FLOODS = {"en": "The app crashes when I open it", "ko": "쿠폰이 적용되지 않아요"}
NON_ANSWERS = ["No comment", "No idea", "nothing", "없음", "딱히 없습니다", "ㅇㅇ", "so what about it", "감사합니다"]


@pytest.fixture(scope="module", params=["ko", "en"])
def case(request):
    """90 inquiries, a flood of 60 that came mostly by app, and 50 non-answers."""
    lang = request.param
    flood = [FLOODS[lang] + "!" * (n % 3) for n in range(60)]
    texts = [*example_frame("inquiries", lang).iloc[:, 0], *flood, *np.resize(NON_ANSWERS, 50)]
    by_app = np.random.default_rng(0).random(200) < np.repeat([0.4, 0.9, 0.4], [90, 60, 50])
    frame = pd.DataFrame({"text": texts, "channel": np.where(by_app, "app", "web")})
    report = cv.analyse(frame, text="text", lang="en")
    return frame.assign(cluster=report.members["cluster"].astype(int)), report, FLOODS[lang]


def test_a_flood_has_its_own_line_and_non_answers_are_set_apart(case):
    frame, report, flood = case
    assert list(frame.index[frame.cluster == 1]) == list(range(90, 150))
    assert list(frame.index[frame.cluster == -1]) == list(range(150, 200))
    assert "repeated in 60 texts (30.0%)" in report.summary and "50 texts (25.0%)" in report.summary
    assert flood not in report.summary
    assert table(report, "topics")["Shared phrases"][0] == "One text, repeated 60 times"


def test_the_table_the_chart_and_the_files_count_the_same_rows(case, tmp_path):
    frame, report, _ = case
    counts = [*frame.cluster[frame.cluster > 0].value_counts(), 50]
    assert table(report, "topics")["Texts"].astype(int).tolist() == counts
    assert [bar.get_width() for bar in cv.plot.sizes(report.study, Figure()).patches] == counts
    folder = report.save(tmp_path, "md")
    listed = pd.read_csv(folder / "texts.csv")
    assert listed.groupby("topic", sort=False)["copies"].sum().tolist() == counts
    assert cv.assign(folder, frame[["text"]])["cluster"].astype(int).tolist() == frame.cluster.tolist()
    for topic in report.numbers.topics[1:]:
        assert sum(part.rows for part in topic.subtopics) == topic.rows


def test_outcomes_and_scores_count_every_copy(case):
    frame, report, _ = case
    rows = frame[frame.cluster > 0]
    expected = chi2_contingency(pd.crosstab(rows.cluster, rows.channel), correction=False)
    assert report.record["outcomes"]["channel"]["p"] == pytest.approx(expected.pvalue) and expected.pvalue < 0.001
    score = silhouette_score(report.study.points[rows.index], rows.cluster, metric="cosine")
    assert report.silhouette.score == pytest.approx(score, abs=1e-6)


def test_a_flood_takes_only_new_texts_that_repeat_it(case, tmp_path):
    frame, report, flood = case
    new = pd.DataFrame({"text": [f"{flood} 123", f"{frame.text[0]} 123", "zzzz qqqq", "No idea"]})
    clusters = cv.assign(report.save(tmp_path, "md"), new)["cluster"].astype(int).tolist()
    assert clusters[:2] == [1, frame.cluster[0]] and clusters[2] != 1 and clusters[3] == -1


def test_two_floods_are_two_lines():
    texts = [*invented(3, 20)[0].text, *["The app crashes"] * 30, *["My coupon was refused"] * 25]
    report = cv.analyse(pd.DataFrame({"text": texts}), text="text", k=3, quick=True)
    assert report.chosen.sizes == [30, 25, 20, 20, 20] and report.record["floods"] == [1, 2]


def test_a_flood_does_not_swallow_other_matters_that_share_its_word():
    repeated = [
        *["Acme"] * 30,
        *["Acme billing mistakes"] * 20,
        *["billing mistakes"] * 6,
        *["Acme slow internet"] * 15,
    ]
    report = cv.analyse(pd.DataFrame({"text": [*invented(3, 20)[0].text, *repeated]}), text="text", k=3, quick=True)
    texts = report.data.corpus.texts
    floods = {
        texts[topic.texts[topic.copies.argmax()]]: topic.rows for topic in report.numbers.topics if topic.is_flood
    }
    assert floods == {"Acme": 30, "Acme billing mistakes": 26, "Acme slow internet": 15}


@pytest.mark.parametrize("seed", range(4))
def test_a_keyword_is_commoner_in_its_topics_rows_than_in_the_others(seed):
    frame, rng = invented(4, 25, seed)[0], np.random.default_rng(seed)
    frame = frame.loc[frame.index.repeat(rng.integers(1, 9, 100))].reset_index(drop=True)
    report = cv.analyse(frame, text="text", k=2 + seed, quick=True)
    for cluster, keywords in report.record["keywords"].items():
        inside = report.members["cluster"] == cluster
        has = [frame.text.str.contains(rf"\b{re.escape(word)}\b") for word in keywords]
        assert has and all(rows[inside].mean() > rows[~inside].mean() for rows in has)


def test_copies_with_labels_of_their_own_are_counted_under_them():
    frame, topics, _ = invented(3, 20)
    frame = pd.concat([frame, *[frame[:1]] * 4], ignore_index=True).assign(given=[*topics, 1, 1, 1, 2])
    report = cv.analyse(frame, text="text", labels="given", quick=True, lang="en")
    assert table(report, "topics")["Texts"].tolist() == ["23", "21", "20"]


def test_the_listed_subtopics_add_up_to_their_topic():
    frame = invented(3, 30)[0]
    study = cv.sweep(cv.read_table(frame), 2)
    struck = cv.Report(study, quick=True).numbers.topics[0].subtopics[1].ranked_words
    listed = table(cv.Report(study, "en", quick=True, strike=struck), "subtopics")
    assert listed["Keywords"][1] == "Others, with no keyword"
    sums = listed["Texts"].astype(int).groupby((listed["Topic"] != "").cumsum()).sum()
    assert sums.tolist() == [60, 30]


def test_crying_eyes_keep_their_letters(tmp_path):
    frame = invented(3, 20)[0] + " ㅋㅋㅠㅠ 010-1234-5678"
    folder = cv.analyse(frame, text="text", k=3, quick=True).save(tmp_path, "md")
    assert pd.read_csv(folder / "texts.csv")["text"].str.endswith(" ㅋㅋㅠㅠ […]").all()


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_every_sentence_on_topics_is_rendered(lang, monkeypatch):
    said = set()
    speak = catalogue.Voice.__call__

    def listening(voice, key, /, **values):
        said.add(key)
        return speak(voice, key, **values)

    monkeypatch.setattr(catalogue.Voice, "__call__", listening)
    monkeypatch.setattr("clusterval.texts.study.NEAR_TIE", 1)
    texts = [*invented(3, 30)[0].text, *["The app crashes"] * 20, "No comment", "?"]
    frame = pd.DataFrame({"text": texts, "user": [f"u{row}" for row in range(112)]})
    signed = cv.sweep(cv.read_table(frame, text="text", yes=True), "2-3")
    struck = cv.Report(signed, quick=True).numbers.topics[0].subtopics[0].ranked_words
    backwards = frame[["text"]].map(lambda text: text if "crashes" in text else text[::-1])  # no language
    unsigned = cv.sweep(cv.read_table(backwards, text="text"), 3)
    encoder = replace(unsigned.corpus.encoder, model=Model("some/model"))
    unsigned = replace(unsigned, data=replace(unsigned.data, corpus=replace(unsigned.corpus, encoder=encoder)))
    for study, options in [(signed, {"quote": True, "strike": struck}), (unsigned, {})]:
        report = cv.Report(study, lang, quick=True, add="all", **options)
        assert not re.search(r"\{|\bnan\b|None|  ", report.summary + report.methods + report.results)
    file = Path(catalogue.__file__).with_name(lang) / "report_topics.toml"
    sections = tomllib.loads(file.read_text(encoding="utf-8"))
    assert {f"{section}.{key}" for section, keys in sections.items() for key in keys} - said <= {
        "column.full_text"
    }  # of tables
