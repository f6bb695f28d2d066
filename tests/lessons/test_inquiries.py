from clusterval.catalogue import set_language
from clusterval.lessons.course import find_lesson, load


def test_both_languages_give_the_same_keyword_counts():
    invented = load(find_lesson(9), "invented")

    def counts(lang):
        set_language(lang)
        texts = invented.inquiries(0.2)["text"].str.lower()
        return [texts.str.count(word).tolist() for word in invented.keywords()]

    assert counts("ko") == counts("en")
