import pytest

from clusterval.indices import INDICES
from clusterval.wording.catalogue import LANGUAGES, Voice

WORDS = ("index.{}", "index.{}_cited", "column.{}", "table.note_{}", "form.index_{}", "plot.title_{}")


def test_the_usual_indices_come_first_and_then_the_others_by_name():
    names = [index.name for index in INDICES]
    assert names[:4] == ["silhouette", "davies_bouldin", "calinski_harabasz", "inertia"]
    assert names[4:] == sorted(set(names[4:]))
    assert {"dbcv", "dunn", "gap_statistic"} <= set(names[4:])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", [index.name for index in INDICES if not index.by_default])
def test_an_added_index_has_its_words(name, lang):
    for key in WORDS:
        assert Voice(lang)(key.format(name))
