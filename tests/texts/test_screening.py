"""From ranked words to keywords and phrases."""

from dataclasses import replace

import pytest
from faker import Faker

from clusterval.lexicon.lists import is_common, is_common_form
from clusterval.texts.names import Names
from clusterval.texts.screening import Screen

SCREEN = Screen(Names(frozenset(["ann"])), strike=[], restore=[])


def test_an_english_name_withholds_no_longer_word():
    ranked = {"anns": 9, "annual": 8, "fee": 7, "fees": 6}
    assert (SCREEN.keywords(ranked), SCREEN.withheld(ranked)) == (["annual", "fee"], ["anns"])


def test_phrases_hold_a_keyword_and_no_name_and_do_not_repeat_each_other():
    runs = [
        "good morning",
        "ann's card",
        "lost my card",
        "card was lost",
        "card cards",
        "new card",
        "card fee",
        "card pin",
    ]
    assert SCREEN.phrases([tuple(run.split()) for run in runs], ["card"]) == ["lost my card", "new card", "card fee"]


def test_a_word_outside_the_list_is_withheld_until_it_is_restored():
    ranked = {"paypal": 4, "refund": 9, "quintavius": 7}
    assert (SCREEN.keywords(ranked), SCREEN.withheld(ranked)) == (["refund"], ["quintavius", "paypal"])
    restored = replace(SCREEN, restore=["PayPal"])
    assert restored.keywords(ranked) == ["paypal", "refund"]
    assert restored.phrases([("quintavius", "refund"), ("paypal", "refund")], ["refund"]) == ["paypal refund"]


def test_without_a_list_only_approved_words_are_printed():
    ranked = {"rose": 5, "retard": 4, "colis": 3}
    screen = replace(SCREEN, has_list=False, restore=["colis"])
    assert (screen.keywords(ranked), screen.withheld(ranked)) == (["colis"], ["rose", "retard"])
    assert screen.phrases([("colis", "rose")], ["colis"]) == []


@pytest.mark.parametrize("run", ["bill price refund", "refund grace hill's fault", "환불 차 은우", "환불 cs김하람"])
def test_no_phrase_holds_a_full_name_made_of_words(run):
    assert SCREEN.phrases([tuple(run.split())], ["refund", "환불"]) == []


def test_korean_full_names_are_no_common_words_in_any_form():
    names = Faker("ko_KR")
    names.seed_instance(0)
    invented = [names.name() for _ in range(2000)] + ["남궁하람", "정수한", "이상은", "홍길동", "박초롱"]
    endings = ["", "이", "가", "님", "입니다", "이었어요", "한테", "예요"]
    assert [name + ending for name in invented for ending in endings if is_common_form(name + ending)] == []
    assert all(map(is_common, ["이미지", "정수기", "인증번호", "고객센터"]))
