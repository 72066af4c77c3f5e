"""What a notebook says, apart from what running it leaves behind."""

import json
from typing import Any

Notebook = dict[str, Any]
_NOT_FOR_THE_CLASS = {"teacher-notes", "lab-only"}
_WIDGET = "application/vnd.jupyter.widget-view+json"


def for_the_class(notebook: Notebook) -> Notebook:
    """Take out the cells that the projector and the pupils' site must not show."""
    notebook["cells"] = [cell for cell in notebook["cells"] if not _tags(cell) & _NOT_FOR_THE_CLASS]
    return notebook


def forget_widgets(notebook: Notebook) -> None:
    """A saved widget is dead when it is reopened, and its text can hold pupils' names."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        if "outputs" in cell:
            cell["outputs"] = [one for one in cell["outputs"] if _WIDGET not in one.get("data", {})]


def same_words(first: bytes, second: bytes) -> bool:
    """Whether two notebook files have the same text and code, whether or not they have run."""
    try:
        return _words(first) == _words(second)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _words(data: bytes) -> list[tuple[str, str, set[str]]]:
    cells = json.loads(data)["cells"]
    words = [(cell["cell_type"], "".join(cell["source"]).strip(), _tags(cell)) for cell in cells]
    return [cell for cell in words if cell[1]]


def _tags(cell: dict[str, Any]) -> set[str]:
    return set(cell.get("metadata", {}).get("tags", []))
