"""A notebook as a printable page. Formulas become MathML, which needs no script and no network."""

import ast
from html import escape
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from clusterval.report.webpage import webpage


def _mathml(tex: str, options: dict[str, Any]) -> str:
    return convert(tex, display="block" if options["display_mode"] else "inline")


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, renderer=_mathml)


def markdown_html(text: str) -> str:
    return _MARKDOWN.render(text)


def handout(notebook: Any, lang: str) -> str:
    parts = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts.append(markdown_html(cell.source))
            continue
        if code := _without_display_calls(cell.source):
            parts.append(f'<pre class="code">{escape(code)}</pre>')
        if "exercise" not in cell.metadata.get("tags", []):  # "no answer yet" means nothing on paper
            parts += [_output(output) for output in cell.outputs]
    return webpage(title_of(notebook), "\n".join(parts), lang)


def title_of(notebook: Any) -> str:
    return notebook.cells[0].source.splitlines()[0].lstrip("# ")


def _without_display_calls(source: str) -> str:
    """On paper, a sentence or a picture needs no code to show it."""
    lines = source.splitlines()
    for statement in reversed(ast.parse(source).body):
        if lines[statement.lineno - 1].startswith(("lesson.say(", "lesson.show(", "lesson.slider(")):
            del lines[statement.lineno - 1 : statement.end_lineno]
    return "\n".join(lines).strip()


def _output(output: Any) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        return f'<figure><img alt="" src="data:image/png;base64,{data["image/png"].strip()}"></figure>'
    if "text/html" in data:
        return data["text/html"].replace('border="1" ', "")
    if "text/markdown" in data:
        return markdown_html(data["text/markdown"])
    return f"<pre>{escape(data.get('text/plain') or output.get('text', ''))}</pre>"
