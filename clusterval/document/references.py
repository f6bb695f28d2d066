"""The works that a document cites. In references.txt, asterisks enclose what APA style sets in italics."""

import re
from collections.abc import Iterator
from importlib.resources import files

from clusterval.document.blocks import Paragraph


def cited_in(text: str) -> Iterator[Paragraph]:
    """The works whose first author and year the text names."""
    for work in files("clusterval.wording").joinpath("references.txt").read_text(encoding="utf-8").splitlines():
        author, year = re.findall(r"^(\w+),.*?\((\d{4})\)", work)[0]
        if re.search(rf"{author}\D{{0,20}}{year}", text):
            yield Paragraph(work.replace("*", ""), title=work.split("*")[1], part="references")
