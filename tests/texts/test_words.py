"""The words that can be keywords."""

from clusterval.lexicon.words import content_words


def test_korean_keywords_carry_no_particles():
    texts = [
        "카드가 정지됐어요",
        "비밀번호를 바꾸고 싶어요",
        "앱에서 한도는 어디서 보나요",
        "제주도에 택배로 보내 주세요",
        "수수료만 문의",
    ]
    assert set().union(*content_words(texts)) >= {"카드", "정지", "비밀번호", "앱", "한도", "제주도", "택배", "수수료"}
    assert not {"카드가", "비밀번호를", "싶어요", "주세요", "한", "제주"} & set().union(*content_words(texts))


def test_korean_keywords_are_whole_nouns():
    junk = "안녕하세요 이에대한 위한 모든 특히 높은 안돼요 막아 주십시오 놀 맞을수 제대로 김 감사합니다"
    texts = [f"{junk} {words}" for words in ("김정은 아이들이", "김정은 서울시에서는", "김정은 비가 와요 비를 비")]
    assert content_words(texts) == [{"김정은", "아이"}, {"김정은", "서울시"}, {"김정은", "비"}]


def test_a_particle_after_a_quotation_is_no_keyword():
    words = content_words(['"영수증"을 파일에 넣어 주세요', "파일에는 (사진)이 없어요", "파일이 커요"])
    assert words == [{"영수증", "파일"}, {"파일", "사진"}, {"파일"}]
