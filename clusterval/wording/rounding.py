"""One rounding rule for every number that a reader sees."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal


def rounded(value: float, digits: int = 2) -> Decimal:
    """Round half up, after first rounding away floating-point dust.

    >>> rounded(0.7749999999999999), rounded(0.505), rounded(-0.001)
    (Decimal('0.78'), Decimal('0.51'), Decimal('0.00'))
    """
    # Nine significant digits, or more where the printed number itself needs them.
    significant = max(9, Decimal(float(value)).adjusted() + digits + 2)
    clean = Decimal(f"{float(value):.{significant}g}")
    result = clean.quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP, Context(prec=significant + 1))
    return result if result else abs(result)


def fixed(value: float, digits: int = 2) -> str:
    """A number as it is printed.

    >>> fixed(31 / 40), fixed(1234.5, 0), fixed(math.inf), fixed(math.nan)
    ('0.78', '1,235', '∞', '–')
    """
    if math.isnan(value):
        return "–"
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    return f"{rounded(value, digits):,f}"


def told_apart(a: float, b: float) -> tuple[str, str]:
    """Two numbers with enough decimals to show that they differ.

    >>> told_apart(0.53, 0.46), told_apart(0.2531, 0.2489)
    (('0.53', '0.46'), ('0.253', '0.249'))
    """
    digits = next((n for n in range(2, 10) if fixed(a, n) != fixed(b, n)), 2)
    return fixed(a, digits), fixed(b, digits)


def percent(share: float) -> str:
    """A share to one decimal, which never rounds a few rows to none or most rows to all.

    >>> percent(219 / 342), percent(1e-5)
    ('64.0%', '<0.1%')
    """
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= share < 1 else f"{fixed(100 * share, 1)}%"


def whole_percent(share: float) -> str:
    """For a share that is itself only rough.

    >>> whole_percent(0.615), whole_percent(0.995), whole_percent(1)
    ('62%', '99%', '100%')
    """
    return "99%" if 0.99 < share < 1 else f"{fixed(100 * share, 0)}%"


def digits_for(size: float) -> int:
    """The decimals that show three significant digits of numbers about this size.

    >>> digits_for(802.0), digits_for(5.46), digits_for(0.012)
    (0, 2, 4)
    """
    return max(0, 2 - math.floor(math.log10(size))) if 0 < size < math.inf else 2


def p_value(p: float) -> str:
    """A p-value as journals print it.

    >>> p_value(0.0312), p_value(0.0004), p_value(1.0)
    ('.031', '<.001', '>.999')
    """
    if p < 0.001:
        return "<.001"
    return ">.999" if p > 0.999 else fixed(p, 3).removeprefix("0")


def p_clause(p: float) -> str:
    text = p_value(p)
    return f"p {text[0]} {text[1:]}" if text[0] in "<>" else f"p = {text}"


def effect_size(value: float, digits: int = 3) -> str:
    """A number that cannot exceed 1, such as η² or r, as theses print it.

    >>> effect_size(0.3304), effect_size(1), effect_size(-0.5, 2)
    ('.330', '1.000', '-.50')
    """
    return re.sub(r"^(-?)0\.", r"\1.", fixed(value, digits))
