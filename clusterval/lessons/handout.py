"""Markdown as a printable page. Formulas become MathML in a font of our own, so they need no script or network."""

import re
from html import unescape
from pathlib import Path
from typing import Any

import matplotlib
from fontTools.ttLib import TTFont
from jinja2 import Environment, PackageLoader, StrictUndefined
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from clusterval.document.webpage import font_face, webpage
from clusterval.wording.rounding import fixed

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
_BAR = re.compile("<mo [^>]*>&#x0(00AF|2015);</mo>(?=</mover>)")  # handout.css draws it


def _mathml(tex: str, options: dict[str, Any]) -> str:
    mathml = convert(tex, display="block" if options["display_mode"] else "inline")
    return _BAR.sub('<mo class="bar"></mo>', mathml)


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, renderer=_mathml)
markdown_html = _MARKDOWN.render


def markdown_parts(markdown: str) -> list[tuple[str, str]]:
    """Each paragraph, heading, list, table or formula: the type of its first token, and its source.

    >>> markdown_parts("# A\\n\\n- b\\n- c")
    [('heading_open', '# A'), ('bullet_list_open', '- b\\n- c')]
    """
    lines = markdown.split("\n")
    spans = [(token.type, token.map) for token in _MARKDOWN.parse(markdown) if token.level == 0 and token.map]
    return [(kind, "\n".join(lines[start:end]).strip()) for kind, (start, end) in spans]


PAGES = Environment(loader=PackageLoader("clusterval.lessons", "pages"), autoescape=True, undefined=StrictUndefined)
PAGES.filters["markdown"] = lambda text: Markup(markdown_html(text))
PAGES.filters["inline"] = lambda text: Markup(_MARKDOWN.renderInline(text))
PAGES.filters["fixed"] = fixed


def render(template: str, **values: Any) -> str:
    """Fill in a file of pages/."""
    return PAGES.get_template(template).render(values)


def _maths_font(html: str) -> str:
    """CSS that carries the glyphs of this page's formulas."""
    font = TTFont(_MATHS_FONT, recalcTimestamp=False)
    constants = font["MATH"].table.MathConstants
    constants.ScriptPercentScaleDown = 70
    for name, ems in _SHIFTS.items():
        getattr(constants, name).Value = round(ems * font["head"].unitsPerEm)
    return font_face(unescape(html) + "".join(map(chr, _IMPLIED)), "Maths", font)


def handout(title: str, body: str, lang: str, more_style: str = "") -> str:
    page = webpage(title, body, lang, font_face(unescape(body)))
    return page.replace("</style>", f"{_maths_font(body)}\n{render('handout.css')}\n{more_style}</style>", 1)
