"""What a notebook says, apart from what running it leaves behind."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from typing import Any

Notebook = dict[str, Any]
_NOT_FOR_THE_CLASS = {"teacher-notes", "lab-only"}
_MINUTES = re.compile(r"^(## .*?) *\(\d+ min(?:ute)?s?\.?\) *$", re.MULTILINE)
_WIDGET = "application/vnd.jupyter.widget-view+json"


def for_the_class(notebook: Notebook) -> Notebook:
    """Take out what the projector and the pupils' site must not show: notes, and minutes."""
    notebook["cells"] = [cell for cell in notebook["cells"] if not _tags(cell) & _NOT_FOR_THE_CLASS]
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = _MINUTES.sub(r"\1", "".join(cell["source"]))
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
    cells = json.loads(data)["cells"]
    words = [(it["cell_type"], "".join(it["source"]).strip(), sorted(_tags(it))) for it in cells]
    return [cell for cell in words if cell[1]]


def _tags(cell: dict[str, Any]) -> set[str]:
    return set(cell.get("metadata", {}).get("tags", []))
