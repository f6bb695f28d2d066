"""Numbers and addresses that are hidden in every text."""

import pytest

from clusterval.wording.masking import masked, masked_for_print


@pytest.mark.parametrize(
    "secret",
    ["010-1234-5678", "01012345678", "+82 10 1234 5678", "(02) 123-4567", "1234 5678 9012 3456", "900101-1234567"]
    + [
        "900101-1******",
        "010~1234~5678",
        "010ㅡ1234ㅡ5678",
        "010,1234,5678",
        "010, 1234, 5678",
        "０１０－１２３４－５６７８",
        "kim.a+b@mail.example.org",
    ],
)
def test_personal_numbers_and_addresses_are_masked(secret):
    assert masked(f"연락은 {secret}로 주세요") == "연락은 […]로 주세요"


@pytest.mark.parametrize(
    "private",
    [
        "01012345678",
        "900101-1234567",
        "4111111111111111",
        "010/1234/5678",
        "010·1234·5678",
        "010—1234—5678",
        "가명@example.org",
    ],
)
def test_numbers_are_masked_whatever_stands_before_or_between(private):
    assert masked(f"고객,{private}, 15,000,000원") == "고객,[…], 15,000,000원"


def test_eight_digits_are_masked_and_seven_are_not():
    assert masked("call 5512-3456 or 55123456, order 5512345") == "call […] or […], order 5512345"


@pytest.mark.parametrize(
    "address",
    [
        "ann.lee(at)example.org",
        "ann.lee [at] example.org",
        "Ann_Lee {AT} mail.example.co.uk",
        "ann (at) example (dot) org",
        "ann dot lee at example dot org",
        "ann.lee at example.org",
        "ann at gmail.com",
        "ann@example[.]org",
        "ann_lee@example",
        "hong골뱅이naver.com",
        "hong77 골뱅이 네이버 닷컴",
        "hong(골뱅이)daum 점 net",
        "hong12345678(at)example.org",
        "ann（at）example.org",
    ],
)
def test_a_spelt_address_is_masked_for_print(address):
    assert masked_for_print(f"Write to {address}. Thanks") == "Write to […]. Thanks"
    assert masked_for_print(f"메일은 {address}으로 주세요") == "메일은 […]으로 주세요"


@pytest.mark.parametrize(
    "text",
    ["I bought it at example.com", "We met at 5.30 on the dot", "Look at the dot", "골뱅이 무침 2개", "two @ 5"],
)
def test_an_ordinary_at_is_printed(text):
    assert masked_for_print(text) == text


def test_the_features_still_read_a_spelt_address():
    assert masked("ann(at)example.org") == "ann(at)example.org"
