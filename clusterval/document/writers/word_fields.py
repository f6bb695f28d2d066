"""Captions and references to them as Word's own fields, which renumber when the chapter is pasted into a thesis."""

import secrets
from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from clusterval.document.blocks import Label


class Fields:
    def __init__(self) -> None:
        self._first = secrets.randbelow(10**8) * 10  # so that two chapters in one thesis share no bookmark
        self._bookmarks: dict[Label, int] = {}
        self._numbered: set[Label] = set()

    def number(self, paragraph: Any, label: Label) -> None:
        """Write the label of a caption. That of a continued table only refers to the first."""
        if label in self._numbered:
            self.refer(paragraph, label)
            return
        self._numbered.add(label)
        before, number, after = label.text.partition(str(label.number))
        identity = {qn("w:id"): str(len(self._numbered))}
        paragraph._p.append(OxmlElement("w:bookmarkStart", identity | {qn("w:name"): self._bookmark(label)}))
        paragraph.add_run(before)
        _add_field(paragraph, rf"SEQ {label.counter} \* ARABIC", number)
        paragraph.add_run(after)
        paragraph._p.append(OxmlElement("w:bookmarkEnd", identity))

    def refer(self, paragraph: Any, label: Label) -> None:
        _add_field(paragraph, rf"REF {self._bookmark(label)} \h", label.text)

    def _bookmark(self, label: Label) -> str:
        return f"_Ref{self._bookmarks.setdefault(label, self._first + len(self._bookmarks))}"


def _add_field(paragraph: Any, instruction: str, shown: str) -> None:
    _add_mark(paragraph, "begin")
    code = OxmlElement("w:instrText", {qn("xml:space"): "preserve"})
    code.text = f" {instruction} "
    paragraph.add_run()._r.append(code)
    _add_mark(paragraph, "separate")
    paragraph.add_run(shown)
    _add_mark(paragraph, "end")


def _add_mark(paragraph: Any, kind: str) -> None:
    paragraph.add_run()._r.append(OxmlElement("w:fldChar", {qn("w:fldCharType"): kind}))
