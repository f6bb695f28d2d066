from clusterval.lessons.invented.inquiries import inquiries, keywords


def test_both_languages_give_the_same_keyword_counts():
    def counts(t):
        texts = inquiries(0.2, t)["text"].str.lower()
        return [texts.str.count(word).tolist() for word in keywords(t)]

    assert counts(lambda korean, english: korean) == counts(lambda korean, english: english)
