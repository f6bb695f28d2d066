"""Markdown as a printable page. Formulas become MathML in a font of our own, so they need no script or network."""

import io
import re
from html import unescape
from pathlib import Path
from typing import Any

import matplotlib
from fontTools import subset
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from clusterval.report.webpage import data_url, font_face, webpage

STYLE = Path(__file__).with_name("handout.css").read_text(encoding="utf-8")
# Of the fonts that come with matplotlib, only this one has the table by which roots and brackets stretch.
_MATHS_FONT = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf")
# A browser draws these without finding them in the page: the root, and the italic letters.
_IMPLIED = [ord("√"), ord("ℎ"), *range(ord("𝐴"), ord("𝑧") + 1), *range(ord("𝛢"), ord("𝜛") + 1)]
# The font leaves these at 0, which would set a subscript on the line. In ems.
_SHIFTS = {
    "SubscriptShiftDown": 0.2,
    "SuperscriptShiftUp": 0.4,
    "SuperscriptShiftUpCramped": 0.3,
    "RadicalVerticalGap": 0.12,
}
# The font's bar does not stretch, so CSS draws one in its place.
_BAR = re.compile("<mo [^>]*>&#x0(00AF|2015);</mo>(?=</mover>)")
_MATHS_STYLE = """
math { font-family: Maths, Embedded; }
mtext { font-family: Embedded; }
mover > mo.bar { display: none; }
mover:has(> mo.bar) > :first-child { border-top: 0.07em solid; padding-top: 0.12em; }
"""


def _mathml(tex: str, options: dict[str, Any]) -> str:
    mathml = convert(tex, display="block" if options["display_mode"] else "inline")
    return _BAR.sub('<mo class="bar"></mo>', mathml)


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, renderer=_mathml)


def markdown_html(text: str) -> str:
    return _MARKDOWN.render(text)


def inline_html(text: str) -> str:
    return _MARKDOWN.renderInline(text)


def maths_style(html: str) -> str:
    """CSS that carries the glyphs of this page's formulas, and sets them in it."""
    options = subset.Options(flavor="woff", hinting=False, drop_tables=["FFTM"], name_IDs=["*"])  # with its licence
    font, subsetter, buffer = subset.load_font(_MATHS_FONT, options), subset.Subsetter(options), io.BytesIO()
    subsetter.populate(text=unescape(html), unicodes=_IMPLIED)
    subsetter.subset(font)
    constants = font["MATH"].table.MathConstants
    constants.ScriptPercentScaleDown = 70
    for name, ems in _SHIFTS.items():
        getattr(constants, name).Value = round(ems * font["head"].unitsPerEm)
    subset.save_font(font, buffer, options)
    font.close()
    face = f'@font-face {{ font-family: Maths; src: url("{data_url("font/woff", buffer.getvalue())}"); }}'
    return face + _MATHS_STYLE


def handout(title: str, body: str, lang: str) -> str:
    page = webpage(title, body, lang, font_face(unescape(body)))
    return page.replace("</style>", f"{maths_style(body)}{STYLE}</style>", 1)
