"""What a notebook says, apart from what running it leaves behind."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from typing import Any

from classroom.script.notebook import MINUTES, NOT_FOR_THE_CLASS, cells_of, prompt_cells, version_of

Notebook = dict[str, Any]
_HEADING = re.compile(r"^## .*", re.MULTILINE)
_TAG_OPENING = re.compile(r"(\$[^$]*\$|`[^`]*`)|<(?!https?://)")  # outside formulas and code
_ONLY_SHOWS = re.compile(r'lesson\.show\("([\w-]+)"\)')
_WIDGET = "application/vnd.jupyter.widget-view+json"


def for_the_class(notebook: Notebook) -> Notebook:
    """Take out what the class must not see: notes and minutes. Screens show their own prompts."""
    cells = cells_of(notebook)
    prompts, kept = prompt_cells(cells).values(), []
    for record, cell in zip(notebook["cells"], cells, strict=True):
        if cell.tags & NOT_FOR_THE_CLASS or cell in prompts:
            continue
        if cell.kind == "markdown":
            record["source"] = _HEADING.sub(lambda it: MINUTES.sub("", it[0]), cell.source)
            if version_of(notebook) > 1:  # as on paper, "<" is a sign and starts no HTML
                record["source"] = _TAG_OPENING.sub(lambda it: it[1] or "&lt;", record["source"])
        kept.append(record)
    notebook["cells"] = kept
    return notebook


def with_screens_batched(notebook: Notebook) -> Notebook:
    """Run neighbouring `lesson.show` cells as one, since Voilà spends 20 ms on each cell.

    A new cell displays all their screens, and the template hands one output to each place.
    """
    cells: list[dict[str, Any]] = []
    batch, names = None, list[str]()
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code" and (found := _ONLY_SHOWS.fullmatch(cell["source"].strip())):
            if batch is None:
                batch, names = deepcopy(cell), []
                batch["metadata"]["batch"] = True
                if "id" in cell:
                    batch["id"] = f"batch-{len(cells)}"
                cells.append(batch)
            names.append(found[1])
            batch["source"] = f"lesson.display_each({names!r})"
            cell["cell_type"], cell["metadata"]["from_batch"] = "raw", True
            cell.pop("outputs", None)
            cell.pop("execution_count", None)
        elif cell["cell_type"] == "code":
            batch = None
        cells.append(cell)
    notebook["cells"] = cells
    return notebook


def forget_widgets(notebook: Notebook) -> None:
    """A saved widget is dead when it is reopened, and its text can hold pupils' names."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        if "outputs" in cell:
            cell["outputs"] = [one for one in cell["outputs"] if _WIDGET not in one.get("data", {})]


def gist(name: str, data: bytes) -> str:
    """A digest of a file. A notebook's is the same whether or not it has been run."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        data = json.dumps(_words(data)).encode() if name.endswith(".ipynb") else data
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _words(data: bytes) -> list[tuple[str, str, list[str]]]:
    cells = cells_of(json.loads(data))
    return [(it.kind, it.source.strip(), sorted(it.tags)) for it in cells if it.source.strip()]
