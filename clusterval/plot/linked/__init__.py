"""The linked plot of a study, as a page of its own."""

import html
import json
from dataclasses import dataclass

from clusterval.errors import voice
from clusterval.plot.linked.data import cases_data, linked_data
from clusterval.plot.style import Choice, Lang, Names
from clusterval.scripts import import_map
from clusterval.study.study import Study


@dataclass(frozen=True, repr=False)
class LinkedPage:
    """A whole web page, which also shows itself in a notebook."""

    html: str
    title: str

    def _repr_html_(self) -> str:
        frame = f'title="{html.escape(self.title)}" style="width: 100%; height: 820px; border: 0"'
        return f'<iframe {frame} srcdoc="{html.escape(self.html)}"></iframe>'


def look_inside(study: Study, lang: Lang = None, choose: Choice = None, names: Names = None) -> LinkedPage:
    """The linked plot of a candidate, as a page that needs no Python. It holds the cases' names and values."""
    say = voice(lang)
    candidate = study.described(choose)
    data = linked_data(study, candidate, say, names)
    workings = cases_data(study, candidate, data["cases"]["row"], say)
    given = json.dumps({"data": data, "workings": workings}, ensure_ascii=False).replace("<", "\\u003c")
    title = say("linked.title")
    page = f"""<!DOCTYPE html>
<html lang="{say.lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<body style="color-scheme: light dark; background: Canvas; font: 14px / 1.5 system-ui, sans-serif">
<linked-plot></linked-plot>
<script type="importmap">{json.dumps(import_map("linked/linked.js"))}</script>
<script type="module">
import "linked/linked.js";
const {{ data, workings }} = {given};
document.querySelector("linked-plot").show(data, (row) => workings[row]);
</script>"""
    return LinkedPage(page, title)
