"""The form's sentences, which name its controls where the command's name an option."""

import re
from dataclasses import dataclass, field
from typing import Any

from clusterval.errors import InputError
from clusterval.wording.catalogue import Voice, templates


@dataclass(frozen=True)
class Remark:
    """A sentence that is worded when it is shown, so that it follows a change of language."""

    key: str
    values: dict[str, Any] = field(default_factory=dict)


class FormVoice(Voice):
    """A sentence under [form_error] takes the place of its namesake under [error], and so on."""

    def __call__(self, key: str, /, **values: Any) -> str:
        section, name = key.split(".")
        has_own = name in templates(self.lang).get(f"form_{section}", {})
        return super().__call__(f"form_{key}" if has_own else key, **values)

    def _option(self, match: re.Match[str]) -> str:
        name = match[1].removeprefix("--")
        return f"“{templates(self.lang)['form'].get(f'option_{name}', name)}”"

    def error(self, error: InputError) -> dict[str, Any]:
        """An error as the page shows it, with the column, if any, beside which it belongs."""
        text = self(f"error.{error.code}", **error.values)
        return {"code": error.code, "text": text, "column": error.values.get("column")}
