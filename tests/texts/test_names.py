"""Names, as the texts themselves show them."""

import pytest

from clusterval.lexicon.lists import is_common
from clusterval.texts.names import names_in, unproven_names, words_placed_as_names, words_written_as_names


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["This is Ann Oakley"], {"ann", "oakley"}),
        (["it broke - HOPE CASH"], {"hope", "cash"}),
        (["Sunny Field was rude", "It broke. Sky"], {"sunny", "field", "sky"}),
        (["ask mark price", "ask grace kowalczyk", "the price will rise", "price"], {"mark", "grace", "kowalczyk"}),
        (["ask for O'Brien's help"], {"obrien"}),
        (["Oakley 고객입니다 Ann"], {"oakley", "ann"}),
        (["my Card broke", "a card"], {"card"}),
        (["my Card broke", "a card", "that card"], set()),
        (["Refund it. Parcels are late, and I'm at the ATMs", "Refund"], set()),
        (["Card Declined at the Till", "WHERE IS MY PARCEL"], set()),
    ],
)
def test_english_names_are_known_by_their_capitals_and_neighbours(texts, expected):
    assert words_written_as_names(texts) == expected


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["담당 김 사랑", "사랑 주문 건"], {"사랑"}),
        (["안녕하세요 민지입니다", "수아님께", "도윤 씨가"], {"민지", "수아", "도윤"}),
        (["하늘 님이", *["하늘이 그랬어요"] * 5], {"하늘"}),
        (["하늘 님이", *["하늘이 맑아요"] * 6], set()),
        (["진달래 대리가", "데이비드 김 매니저", "배송 기사님"], {"진달래", "데이비드"}),
        (["배송비입니다", *["배송비가 비싸요"] * 2], set()),
        (["고객님 기사님 오늘 날씨가", "문의입니다"], set()),
    ],
)
def test_korean_names_are_known_by_where_they_stand(texts, expected):
    assert words_placed_as_names(texts) == expected


def test_a_well_known_name_must_be_seen_as_a_word():
    assert unproven_names(["bill was rude", "배송 지연", "정수기 고장"]) == {"bill", "지연"}
    assert unproven_names(["bill was rude", "pay my bill", "배송 지연", "또 지연되나요"]) == set()


def test_foreign_names_in_hangul_are_withheld_and_compound_nouns_are_not():
    assert not any(map(is_common, ["다나카", "유키", "마이클", "존슨"]))
    assert names_in(["셔틀 버스가 늦어요", "셔틀 버스 배차 간격", "학생 식당 메뉴", "학생 식당이 좁아요"]) == set()
