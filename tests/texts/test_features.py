"""From cells to features."""

import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

import clusterval as cv
from clusterval.texts import model
from clusterval.texts.features import fit_ngrams
from tests.texts.invented import invented


def test_markup_changes_nothing(tmp_path):
    frame, _, _ = invented(3, 20)
    style = '<!--StartFragment--><style>p {color: red}</style><p style="' + "font-size: 9pt; " * 150 + '">'
    pasted = style + frame.text.str[:3] + "<span>" + frame.text.str[3:] + "</span>&nbsp;&lt;br&gt; 사진1.jpg</p>"
    mixed = frame.assign(text=frame.text.where(frame.index < 30, pasted))
    plain, marked_up = (cv.analyse(data, text="text", k=3, quick=True) for data in (frame, mixed))
    assert plain.record["keywords"] == marked_up.record["keywords"]
    assigned = cv.assign(marked_up.save(tmp_path, "md"), mixed)
    assert assigned["cluster"].tolist() == plain.members["cluster"].tolist()


def test_the_features_are_scikit_learns_tf_idf():
    texts = invented(2, 10)[0].text.tolist()
    theirs = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), min_df=2, sublinear_tf=True).fit_transform(texts)
    ours = fit_ngrams(texts, 20).matrix(texts)
    assert (ours @ ours.T).toarray() == pytest.approx((theirs @ theirs.T).toarray(), abs=2e-3)


def test_a_model_is_announced_and_its_embeddings_are_kept(tmp_path, monkeypatch, capsys):
    """A stand-in for the library, so that no model is needed."""
    encoded = []

    def load(name, local_files_only=False):
        if local_files_only:
            raise OSError
        assert "downloaded" in capsys.readouterr().err
        return SimpleNamespace(encode=encode)

    def encode(texts, show_progress_bar):
        encoded.extend(texts)
        return np.array([[text.count(letter) for letter in "bcdfghklmnaeiou"] for text in texts], "float32")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(model, "find_spec", lambda name: True)
    monkeypatch.setitem(sys.modules, "sentence_transformers", SimpleNamespace(SentenceTransformer=load))
    monkeypatch.setitem(
        sys.modules, "transformers.utils", SimpleNamespace(logging=SimpleNamespace(disable_progress_bar=int))
    )
    frame, _, _ = invented(3, 15)
    first = cv.analyse(frame, model="some/model", k=3, quick=True)
    folder = first.save(format="md")
    assert (
        cv.analyse(frame, model="some/model", embeddings=folder, k=3, quick=True).record == first.record
        and len(encoded) == 45
    )
    assert cv.assign(folder, frame)["cluster"].tolist() == first.members["cluster"].tolist()


def test_a_form_letter_with_changing_codes_is_one_text(tmp_path):
    frame, _, _ = invented(3, 20)
    codes = ["".join(letters) for letters in np.random.default_rng(1).choice(list("QXZJWY"), (40, 8))]
    more = pd.DataFrame({"text": [*frame.text, *(f"{frame.text[0]} {code}" for code in codes)]})
    report = cv.analyse(more, k=3, quick=True, lang="en")
    assert report.record["rows"] == {"read": 100, "used": 100, "distinct": 60}
    assigned = cv.assign(report.save(tmp_path / "out", "md"), more)
    assert assigned["cluster"].tolist() == report.members["cluster"].tolist()
