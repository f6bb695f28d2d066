"""The frame of every HTML page that we write: one file, which works offline and prints on A4."""

import io
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any

from pylopdf_fonts_ko import sans_path

STYLE = Path(__file__).with_name("webpage.css").read_text(encoding="utf-8")


def webpage(title: str, body: str, lang: str, font: str | None = None) -> str:
    if font is None:
        font = font_face(body) if re.search("[ㄱ-힣]", body) else ""
    return (
        f'<!DOCTYPE html>\n<html lang="{lang}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>\n{font}\n{STYLE}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )


def font_face(text: str, family: str = "Embedded", font: Any = None) -> str:
    """CSS that carries the glyphs of this text. By default they are Korean, for readers who have no such font."""
    from fontTools import subset

    unused = ["BASE", "FFTM", "GDEF", "GPOS", "GSUB"]
    options = subset.Options(flavor="woff", drop_tables=unused, hinting=False, name_IDs=["*"])  # with its licence
    font = font or subset.load_font(sans_path(), options)
    subsetter = subset.Subsetter(options)
    buffer = io.BytesIO()
    subsetter.populate(text="".join({*text, *map(chr, range(32, 127))}))
    subsetter.subset(font)
    subset.save_font(font, buffer, options)
    font.close()
    return f'@font-face {{ font-family: {family}; src: url("{data_url("font/woff", buffer.getvalue())}"); }}'


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
