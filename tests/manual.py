"""The manual's table of options, from the settings. `make samples` writes it, and a test compares it."""

import re
from pathlib import Path

from clusterval.settings import STAGES, flag, options, shown_value
from clusterval.wording.catalogue import templates

PAGES = {"en": "report.md", "ko": "report.ko.md"}
_HEADER = {"en": "| Option | Use |", "ko": "| 옵션 | 용도 |"}


def with_options(text, lang):
    lines = [_HEADER[lang], "|---|---|"]
    for option in options(*STAGES):
        value = "NAME" if option.name == "algorithm" else shown_value(option)  # methods.md lists those
        usage = f"{flag(option.name)} {value}".strip().replace("|", r"\|")
        words = templates(lang)["help"]
        lines.append(f"| `{usage}` | {words.get(f'report_{option.name}', words[option.name])} |")
    return re.sub(rf"{re.escape(_HEADER[lang])}\n(\|.*\n)+", lambda _: "\n".join(lines) + "\n", text)


if __name__ == "__main__":
    for lang, name in PAGES.items():
        page = Path(__file__).parents[1] / "docs" / name
        page.write_text(with_options(page.read_text(encoding="utf-8"), lang), encoding="utf-8")
