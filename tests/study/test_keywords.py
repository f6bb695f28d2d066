"""Which words may describe a topic."""

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.texts.description import topics_of
from clusterval.texts.graph import Graph
from clusterval.texts.people import words_of_naming_columns, writer_column
from tests.texts.invented import invented

FRAME, TOPICS, WORDS = invented(3, 20)
WRITERS = [f"u{row}" for row in range(60)]


def mentioning(mention, rows=6):
    """The first texts of one topic end so."""
    frame = FRAME.copy()
    frame.loc[np.flatnonzero(TOPICS == 0)[:rows], "text"] += f" {mention}"
    return frame


def study_of(frame, **options):
    return cv.sweep(cv.read_table(frame, text="text", yes=True, **options), 3)


def topics_in(frame, **options):
    study = study_of(frame, **options)
    return topics_of(study, study[3])


def possible_words(frame, **options):
    return {word for topic in topics_in(frame, **options) for word in topic.ranked_words}


def printed(topics):
    return str([(part.keywords, part.phrases) for topic in topics for part in (topic, *topic.subtopics)])


@pytest.mark.parametrize(("writers", "is_shared"), [(1, False), (2, False), (3, True)])
@pytest.mark.parametrize(("heading", "options"), [("CustomerID", {}), ("작성자", {}), ("x", {"writer": "x"})])
def test_a_word_needs_three_writers(writers, is_shared, heading, options):
    frame = mentioning("xylophone").assign(**{heading: WRITERS})
    frame.loc[frame.text.str.contains("xylophone"), heading] = [f"v{row % writers}" for row in range(6)]
    assert ("xylophone" in possible_words(frame, **options)) == is_shared


@pytest.mark.parametrize("nobody", ["", "Guest", "익명"])
def test_texts_without_a_writer_count_one_by_one(nobody):
    frame = mentioning("xylophone").assign(user=WRITERS)
    frame.loc[frame.text.str.contains("xylophone"), "user"] = nobody
    assert "xylophone" in possible_words(frame)


def test_the_writer_is_the_column_that_tells_fewest_apart_but_is_no_mere_kind():
    frame = FRAME.assign(email=WRITERS, name=WRITERS[:20] * 3, customer=["new", "old"] * 30)
    assert writer_column(study_of(frame).data).name == "name"
    with pytest.raises(cv.InputError, match="text"):
        topics_in(frame, writer="text")


@pytest.mark.parametrize(("senders", "expected"), [(1, {WORDS[0]}), (12, {WORDS[0], "aardvark", "xylophone"})])
def test_a_flood_has_its_own_words_only_if_several_people_sent_it(senders, expected):
    texts = [*FRAME.text, *[f"aardvark xylophone {WORDS[0]}"] * 12]
    frame = pd.DataFrame({"text": texts, "user": WRITERS + [f"v{row % senders}" for row in range(12)]})
    (flood,) = [topic for topic in topics_in(frame) if topic.is_flood]
    assert set(flood.keywords) == expected
    (unsigned,) = [topic for topic in topics_in(frame[["text"]]) if topic.is_flood]
    assert (unsigned.keywords, unsigned.phrases) == ([WORDS[0]], [])


def test_a_form_letter_that_many_send_shows_no_senders_own_word():
    texts = [*FRAME.text, *(f"please stop the noisy night flights zq{letter}" for letter in "bcdfghjklmnp")]
    topics = topics_in(pd.DataFrame({"text": texts, "user": [f"u{row}" for row in range(72)]}))
    assert "flights" in printed(topics) and "zq" not in str([topic.ranked_words for topic in topics])


@pytest.mark.parametrize(
    ("mention", "word"),
    [
        ("at Zqmart today", "zqmart"),
        ("now. Zqann", "zqann"),
        ("by ZQLEY", "zqley"),
        ("정뷁뷁입니다", "정뷁뷁"),
        ("by Sunny", "sunny"),
    ],
)
def test_a_possible_name_is_withheld_until_it_is_restored(mention, word):
    study = study_of(mentioning(mention, 20))
    topics = topics_of(study, study[3])
    assert word not in printed(topics) and [word] in [topic.withheld for topic in topics]
    restored = topics_of(study, study[3], restore=word.upper())
    assert word in printed(restored) and not any(topic.withheld for topic in restored)


def test_a_struck_word_leaves_every_keyword_and_phrase_without_new_clustering(monkeypatch):
    study = study_of(mentioning("umbrellas arrived", 20))
    assert "umbrellas arrived" in printed(topics_of(study, study[3]))
    monkeypatch.delattr(Graph, "topics")
    topics = topics_of(study, study[3], strike=["Umbrella"], restore="umbrellas")
    assert "umbrella" not in printed(topics) and all(len(topic.keywords) == 5 for topic in topics)


@pytest.mark.parametrize(
    ("heading", "values", "expected"),
    [
        ("Agent", ["ann lee", "bo ray"], {"ann", "lee", "bo", "ray"}),
        ("x", ["Ann Lee", "Bo Ray"], {"ann", "lee", "bo", "ray"}),
        ("x", ["김하나", "이두리", "박세찌"], {"김하나", "이두리", "박세찌"}),
        ("Address", ["3 Elm Street", "9 Oak Road"], {"elm", "oak", "street", "road"}),
        ("지역 구분", ["강남구", "대구"], {"강남구", "강남", "대구"}),
        ("user", [f"member {n}" for n in range(20)], set()),
        ("Product name", ["Red Kettle", "Blue Pan"], set()),
        ("Customer feedback", ["late parcel", "fine"], set()),
        ("Issue owner", ["ann", "bo"], {"ann", "bo"}),
        ("상품 담당자", ["민지", "수아"], {"민지", "수아"}),
        ("What is your full name?", ["ann", "bo"], {"ann", "bo"}),
        ("What could our staff do better?", ["faster delivery", "refunds"], set()),
        ("Staff", ["she was rude to me", "helpful"], set()),
        ("매장", ["주차가 불편해요", "깨끗함"], set()),
        ("고객 유형", ["신규", "기존"], set()),
        ("x", [f"{WORDS[0]} {WORDS[1]}".title(), f"{WORDS[2]} {WORDS[3]}".title()], set()),
    ],
)
def test_columns_of_people_and_places_are_told_from_others(heading, values, expected):
    frame = FRAME.assign(**{heading: np.resize(values, 60)})
    assert words_of_naming_columns(study_of(frame).data) == expected


def test_the_lists_reach_the_report_and_its_record():
    report = cv.analyse(mentioning("at Zqmart xylophone", 20), k=3, quick=True, strike="xylophone", restore=["zqmart"])
    keywords = str(report.record["keywords"])
    assert "zqmart" in keywords and "xylophone" not in keywords
    assert (report.record["settings"]["strike"], report.record["settings"]["restore"]) == ("xylophone", ["zqmart"])


def test_a_word_that_is_rarer_in_a_topic_than_elsewhere_cannot_describe_it():
    frame = mentioning("xylophone", 3)
    frame.loc[TOPICS > 0, "text"] += " xylophone"
    assert sorted("xylophone" in topic.ranked_words for topic in topics_in(frame)) == [False, True, True]


def test_a_language_without_a_list_gets_no_words_and_is_told_why():
    french = ["mon colis rose est en retard", "le livreur a perdu mon colis rose", "pourquoi mon colis rose tarde"]
    endings = ["depuis lundi", "encore", "chez nous", "ce matin", "toujours", "hier soir"]
    frame = pd.DataFrame({"text": [*FRAME.text, *(f"{text} {ending}" for text in french for ending in endings)]})
    report = cv.analyse(frame, k=4, quick=True, lang="en")
    assert sorted(map(len, report.record["keywords"].values())) == [0, 5, 5, 5]
    assert "no list was available" in report.methods
    approved = cv.Report(report.study, "en", quick=True, restore="colis")
    assert ["colis"] in approved.record["keywords"].values()
