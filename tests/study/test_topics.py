"""From a column of texts to named topics."""

from pathlib import Path
from shutil import unpack_archive

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

import clusterval as cv
from clusterval.document.blocks import PrintedTable
from clusterval.examples import example_frame
from clusterval.texts.graph import Graph
from tests.report.test_cells import table
from tests.storage.test_migration import run_notebook
from tests.texts.invented import invented


@pytest.mark.parametrize(
    ("lang", "words"), [("ko", {"배송", "결제", "계정"}), ("en", {"parcel", "payment", "account"})]
)
def test_the_courses_inquiries(lang, words):
    report = cv.analyse(example="inquiries", lang=lang, quick=True)
    assert words <= {word for found in report.record["keywords"].values() for word in found[:3]}
    assert next(block.name for block in report.document.blocks if isinstance(block, PrintedTable)) == "topics"
    assert any({"중단", "suspended"} & set(group["keywords"]) for group in report.record["buried"])


def test_clear_topics_are_separated():
    frame, topics, _ = invented(4, 40)
    study = cv.sweep(cv.read_table(frame), "3-5")
    assert (study.suggested, study.structure.verdict) == ("k=4", "separated")
    assert adjusted_rand_score(topics, study[4].partition.codes) == 1


@pytest.mark.parametrize("seed", range(6))
def test_shuffled_words_show_no_topics(seed):
    texts = example_frame("inquiries", ["ko", "en"][seed % 2]).iloc[:, 0].str.split()
    words = np.random.default_rng(seed).permutation(texts.explode())
    shuffled = pd.DataFrame({"text": map(" ".join, np.split(words, texts.str.len().cumsum().to_numpy()[:-1]))})
    assert cv.sweep(cv.read_table(shuffled, text="text")).structure.verdict == "none"


def test_a_few_repeats_count_in_their_topic_and_texts_without_words_are_left_out():
    frame, _, _ = invented(3, 20)
    copies = [frame.text[0].upper() + "!" * n for n in range(3)]
    more = pd.DataFrame({"text": [*frame.text, *copies, "", "?!"], "id": range(65)})
    report = cv.analyse(more, text="text", k=3, quick=True, lang="en")
    assert report.record["rows"] == {"read": 65, "used": 63, "distinct": 60} and "2 texts had no" in report.methods
    assert table(report, "topics")["Texts"].tolist() == ["23", "20", "20"]
    assert set(report.members["cluster"][60:63]) == {report.members["cluster"][0]}


def test_texts_are_clustered_beside_a_stray_number_and_quoted_beside_variables():
    frame = example_frame("inquiries", "en")
    x, y = np.random.default_rng(0).random((2, 90))
    assert cv.read_table(frame.assign(x=x), text="text").kind.has_topics
    assert list(cv.read_table(frame.assign(x=x, y=y), text="text").features) == ["x", "y"]
    assert list(cv.read_table(frame.assign(x=x), text="text", columns="x").features) == ["x"]
    with pytest.raises(cv.OpenQuestions) as caught:
        cv.read_table(frame.assign(x=x))
    assert cv.read_table(frame.assign(x=x), codebook=caught.value.codebook).kind.has_topics


def test_a_file_of_bare_lines(tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(example_frame("inquiries", "en").text), encoding="utf-8")
    assert cv.read_table(tmp_path / "a.txt").rows_used == 90


def test_modularity_is_newmans_and_chooses_k():
    study = cv.sweep(cv.read_table(invented(5, 24)[0]))
    links = study.graph.links.toarray()
    excess = links - np.outer(links.sum(axis=0), links.sum(axis=0)) / links.sum()
    for candidate in study.candidates:
        codes = study.of_texts(candidate)
        expected = excess[codes[:, None] == codes].sum() / links.sum()
        assert study.modularity[candidate.name] == pytest.approx(expected, abs=1e-6)
    assert study.leader.k == 5


def test_texts_beyond_the_graph_go_to_the_nearest_topic(monkeypatch):
    monkeypatch.setattr("clusterval.texts.study.MAX_LINKED", 60)
    frame, topics, _ = invented(3, 50)
    study = cv.sweep(cv.read_table(frame), 3)
    assert len(study.linked) == 60 and adjusted_rand_score(topics, study[3].partition.codes) == 1


def test_a_new_matter_is_unlike_any_though_its_words_are_familiar(tmp_path):
    frame, _, words = invented(3, 80)
    folder = cv.analyse(frame[:150], k=3, quick=True).save(tmp_path, "md")
    new = [" ".join(np.random.default_rng(seed).choice(words[-30:], 6)) for seed in range(40)]
    unlike = cv.assign(folder, pd.DataFrame({"text": [*new, *frame.text[150:]]}))["unlike_any"]
    assert unlike[:40].mean() > 0.9 and unlike[40:].mean() < 0.2


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_a_released_report_assigns_as_it_did_and_its_notebook_finds_the_same_topics(lang, tmp_path, monkeypatch):
    """routed.csv is what the released program made of the same texts."""
    unpack_archive(Path(__file__).parents[1] / "storage" / "released" / "topics.zip", tmp_path)
    folder, columns = tmp_path / lang, ["cluster", "unlike_any"]
    before = pd.read_csv(folder / "routed.csv", dtype=str, keep_default_na=False)
    assert cv.assign(folder, before[["text"]])[columns].astype(str).equals(before[columns])
    report = run_notebook(folder, monkeypatch)
    assert report.members["cluster"].astype(int).tolist() == pd.read_csv("members.csv")["cluster"].tolist()
    assert report.compare_with("record.json")


def test_subtopics_and_examples_cover_a_topic_that_is_two():
    frame, topics, _ = invented(3, 30)
    report = cv.analyse(frame, k=2, quick=True)
    largest = report.numbers.topics[0]
    topics = topics[report.data.corpus.first_rows]
    assert [(part.rows, len(set(topics[part.texts]))) for part in largest.subtopics] == [(30, 1), (30, 1)]
    assert len(set(topics[largest.examples])) == 2


def test_copies_keep_their_own_labels():
    frame, topics, _ = invented(3, 20)
    given = np.array(list("abc"))[np.r_[topics, (topics[:5] + 1) % 3]]
    frame = pd.concat([frame, frame[:5]], ignore_index=True).assign(given=given)
    assert cv.analyse(frame, text="text", labels="given", quick=True).members["cluster"].tolist() == list(given)


def test_each_text_moves_to_its_nearest_centroid_after_the_cut(monkeypatch):
    frame, topics, _ = invented(3, 30)
    corpus = cv.sweep(cv.read_table(frame), 3).corpus
    right = topics[corpus.first_rows]
    cut = np.where(np.arange(90) % 6, right, (right + 1) % 3)
    monkeypatch.setattr("clusterval.texts.graph.quick_kmeans", lambda *_: cut)
    assert Graph(corpus.features, 3).topics(3, 0).tolist() == right.tolist()


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_no_result_depends_on_the_order_of_the_rows(lang, monkeypatch):
    monkeypatch.setattr("clusterval.texts.study.MAX_LINKED", 70)
    texts = example_frame("inquiries", lang).iloc[:, 0].tolist()
    texts += [*["The app crashes"] * 12, *["My coupon was refused"] * 12, texts[0].upper() + "!", "no comment"]
    frame = pd.DataFrame({"text": texts})

    def results(rows):
        report = cv.analyse(rows, text="text", k="3-5", lang=lang)
        clusters = dict(zip(rows.index, report.members["cluster"], strict=True))
        return clusters, report.results, report.summary, report.record["subtopics"], report.study.modularity

    assert results(frame) == results(frame.sample(frac=1, random_state=1))


def test_a_stored_report_keeps_the_files_order_through_every_replay(tmp_path):
    """Its three topics are equally large, so the first row's is number 1."""
    invented(3, 20)[0].sort_values("text", ascending=False).to_csv(tmp_path / "a.csv", index=False)
    options = {"data": tmp_path / "a.csv", "text": "text", "k": 3, "quick": True}
    fresh = cv.analyse(**options)
    assert cv.analyse(**options, replay=fresh.record).members.equals(fresh.members)
    record = {key: value for key, value in fresh.record.items() if key != "texts_sorted"}
    for _ in range(2):
        replayed = cv.analyse(**options, replay=record)
        assert replayed.members["cluster"].astype(int).unique().tolist() == [1, 2, 3]
        assert not replayed.members.equals(fresh.members)
        record = replayed.record


def test_near_ties_are_named_and_leave_the_suggestion_alone():
    study = cv.sweep(cv.read_table(invented(3, 20)[0]), "2-5")
    vars(study)["modularity"] = {"k=2": 0.501, "k=3": 0.504, "k=4": 0.512, "k=5": 0.509}
    vars(study).pop("ranking", None)
    assert [tie.k for tie in study.near_ties(study[4])] == [5, 3]
    assert study.near_ties(study[2]) == [] and study.suggested == "k=4"
    results = cv.Report(study, "en", quick=True).results
    assert "at 0.512" in results and "within 0.01 of this maximum for k = 3 and k = 5 (at least 0.504)" in results
