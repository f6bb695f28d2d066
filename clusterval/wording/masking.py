"""Hide what could identify a person in a text. Names have no fixed shape, and are left to names.py."""

import re
import unicodedata

MASK = "[…]"
_PERSONAL = re.compile(
    r"([A-Za-z0-9._%+-]{1,64} ?|[가-힣]{1,20})@ ?[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+"
    r"|(?<!\d)\d{6} ?[‐-—−-] ?[1-8][\d*]{6}"  # a resident registration number
    r"|(?<!\d)(?!(19|20)\d\d[-./] ?[01]?\d[-./] ?[0-3]?\d(?![\d-]))"  # no date,
    r"[+(]{0,2}\d([ ./_·()~ㅡᅳ‐-—−-]{0,3}[\d*]){7,}"  # but any other eight digits or more
    r"|(?<![\d,])\d{2,4} ?, ?\d{3,4} ?, ?\d{4}(?!\d)"  # a phone number with commas, which no amount ends like
)

_NAME = rf"(?:[a-z0-9_%+-]|{re.escape(MASK)}){{1,64}}"  # a long number in it may be masked already
_HOST = r"(?:[a-z][a-z0-9-]{0,62}|네이버|지메일|한메일|다음|네이트|카카오)"
_MAIL_HOST = r"(?:gmail|hotmail|outlook|yahoo|icloud|naver|daum|hanmail)\b"
_AT = r"(?: ?[(\[{] ?(?:at|@|골뱅이|앳) ?[)\]}] ?| ?골뱅이 ?| 앳 |[_-]at[_-]|@| @ )"
_SPELT_DOT = r"(?: ?[(\[{] ?(?:dot|\.|점|닷) ?[)\]}] ?| dot | ?[점닷쩜] ?)"
_DOT = rf"(?:\.|{_SPELT_DOT})"
_USER = rf"(?<![a-z0-9]){_NAME}(?:{_DOT}{_NAME}){{0,4}}"
_ENDING = rf"(?:{_DOT}(?:[a-z][a-z0-9-]{{1,62}}|컴|넷))"
_SPELT_ADDRESS = re.compile(
    rf"{_USER}{_AT}{_HOST}{_ENDING}*"
    # A bare "at" is ordinary English, as in "sold at example.com", so it takes a second sign:
    rf"|{_USER} at (?=[a-z0-9.-]{{1,64}}{_SPELT_DOT}|{_MAIL_HOST}\.){_HOST}{_ENDING}+"
    rf"|(?=[a-z]{{1,64}}[._0-9][a-z0-9]){_USER} at {_HOST}{_ENDING}+",
    re.I,
)
# A phone number without its area code. A range, such as 500-1000 or 500-1999, ends on a round number.
_LOCAL_PHONE = re.compile(r"(?<![\d.,-])[2-9]\d\d[ .-](?![1-9]\d(?:00|99))\d{4}(?![.,]?\d)")


def masked(text: str) -> str:
    """The text without e-mail addresses, or numbers of eight digits or more, as phone and card numbers are.

    >>> masked("010-1234-5678로, a.b@example.org에, 2026-03-01에 15,000원")
    '[…]로, […]에, 2026-03-01에 15,000원'
    """
    usual = normalised(text)
    if re.search(r"[\d@]", usual) and _PERSONAL.search(usual):
        return _PERSONAL.sub(MASK, usual)
    return text


def masked_for_print(text: str) -> str:
    """Also without local phone numbers, or addresses that are spelt out.

    Stored clusters depend on `masked`, so new rules belong here.

    >>> masked_for_print("Write to ann.lee [at] example.org, or ann at example dot org.")
    'Write to […], or […].'
    >>> masked_for_print("Ring 555 0123 or 555-0199, or 02 지역 725-4831로. Spent 500-1000.")
    'Ring […] or […], or 02 지역 […]로. Spent 500-1000.'
    """
    text = masked(text)
    usual = MASK.join(map(normalised, text.split(MASK)))  # NFKC would respell the mask's own dots
    hidden = _LOCAL_PHONE.sub(MASK, _SPELT_ADDRESS.sub(MASK, usual))
    return text if hidden == usual else hidden


def normalised(text: str) -> str:
    """With the usual form of each letter and digit. Lone Hangul letters stay, as NFKC would join or respell them.

    >>> normalised("ＡＴＭ ㅋㅋㅠㅠ")
    'ATM ㅋㅋㅠㅠ'
    """
    return re.sub("[^ㄱ-ㆎ]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)


def quotation(text: str, length: int = 200) -> str:
    """A user's text as a document may show it."""
    text = masked_for_print(text[: 10 * length])
    return text if len(text) <= length else text[:length] + "…"
