"""analysis.ipynb: a short notebook that makes the same report again."""

from collections.abc import Iterable
from typing import Any

from clusterval.catalogue import Voice

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def new_notebook(cells: Iterable[tuple[str, str, list[str]]]) -> Any:
    """A notebook from (kind, source, tags), with fixed cell ids so that two builds are the same."""
    from nbformat import v4

    made = []
    for number, (kind, source, tags) in enumerate(cells):
        new_cell = v4.new_code_cell if kind == "code" else v4.new_markdown_cell
        made.append(new_cell(source, id=f"cell-{number}", metadata={"tags": tags} if tags else {}))
    return v4.new_notebook(cells=made, metadata={"kernelspec": KERNEL, "language_info": {"name": "python"}})


def analysis_notebook(options: dict[str, Any], formats: list[str], say: Voice) -> Any:
    parameters = "\n".join(
        f"{name} = {value!r}" for name, value in (options | {"out": None, "format": formats}).items()
    )
    arguments = "".join(f"    {name}={name},\n" for name in options)
    masked = [name for name in ("data", "features", "model") if "?/" in str(options.get(name))]
    finding = "".join(f"{name} = cv.find_input({name})\n" for name in masked)
    return new_notebook(
        [
            ("markdown", say("notebook.introduction"), []),
            ("code", parameters, ["parameters"]),
            ("code", f"import clusterval as cv\n\n{finding}report = cv.analyse(\n{arguments})", []),
            ("code", 'print(report.compare_with("record.json"))', []),
            ("code", "report", []),
            ("markdown", say("notebook.saving"), []),
            ("code", "print(report.save(out, format))", []),
        ]
    )
