"""Reading a lesson's notebook as sections: a heading, with the words and screens under it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from classroom.common.errors import ClassroomError
from classroom.store import files

VERSION = 2  # the notebooks of releases 1.0 and 1.1 are version 1, and have no prompt cells
MOST_BYTES = 50_000_000
NOT_FOR_THE_CLASS = {"teacher-notes", "lab-only"}
MINUTES = re.compile(r" *\((\d+) min(?:ute)?s?\.?\) *$", re.MULTILINE)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_NAMED = r"""\(\s*(?:\w+\s*=\s*)?["']?([^"',()]*)"""
_SHOW = re.compile(rf"^[^#\n]*\blesson\.show{_NAMED}", re.MULTILINE)
_LESSON = re.compile(rf"^[^#\n]*\bclassroom\.lesson{_NAMED}", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    number: int  # from 1
    kind: str
    source: str
    tags: frozenset[str]


@dataclass(frozen=True)
class Words:
    """A paragraph, list or table of Markdown."""

    node: Node
    notes: bool  # for the teacher alone


@dataclass(frozen=True)
class Show:
    """A screen of ours, with the prompt from the cell above it."""

    cell: int
    lesson: str  # as the notebook names it
    name: str
    prompt: Sequence[str] | None  # None where the notebook is too old to have prompts


@dataclass(frozen=True)
class OwnCode:
    """A cell of the teacher's own Python, which paper cannot show."""


@dataclass
class Section:
    heading: str
    minutes: str = ""
    parts: list[Words | Show | OwnCode] = field(default_factory=list)


@dataclass(frozen=True)
class Notebook:
    path: Path
    version: int
    sections: Sequence[Section]  # the first is the cover, under the title
    cells: Sequence[tuple[Cell, str]]  # each with the heading that it comes under


def read_notebook(path: Path) -> Notebook:
    try:
        record = json.loads(files.read_bytes(path, MOST_BYTES))
        cells, version = cells_of(record), version_of(record)
        if {cell.kind for cell in cells} - {"markdown", "code", "raw"}:
            raise ValueError("an unknown kind of cell")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ClassroomError(
            f"{path} is damaged, or is not a notebook. Rename it, and start Dice Classroom again "
            "to get a new copy."
        ) from None
    if version > VERSION:
        raise ClassroomError(f"{path} is from a newer Dice Classroom. Upgrade to use it.")
    return Notebook(path, version, *_sections(cells, version))


def cells_of(record: Any) -> list[Cell]:
    """The cells of a notebook's JSON."""
    return [
        Cell(
            number,
            cell["cell_type"],
            "".join(cell["source"]),
            frozenset(cell.get("metadata", {}).get("tags", ())),
        )
        for number, cell in enumerate(record["cells"], 1)
    ]


def version_of(record: Any) -> int:
    return int(record.get("metadata", {}).get("dice_classroom", {}).get("version", 1))


def prompt_cells(cells: Sequence[Cell]) -> dict[int, Cell]:
    """Each prompt, by the number of the cell that shows its screen. lessons.js has the same rule.

    A prompt that has lost its screen, or gained a heading, counts as ordinary words.
    """
    shown = [it for it in cells if not it.tags & NOT_FOR_THE_CLASS and it.source.strip()]
    return {
        below.number: cell
        for cell, below in pairwise(shown)
        if cell.kind == "markdown"
        and "prompt" in cell.tags
        and below.kind == "code"
        and _SHOW.search(below.source)
        and not any(node.tag == "h2" for node in _blocks(cell))
    }


def _blocks(cell: Cell) -> list[Node]:
    return Node(_MARKDOWN.parse(cell.source)).children


def _sections(cells: list[Cell], version: int) -> tuple[list[Section], list[tuple[Cell, str]]]:
    sections, prompts, lesson = [Section("")], prompt_cells(cells), ""
    placed = []
    for cell in cells:
        if cell.kind == "markdown" and "lab-only" not in cell.tags and cell not in prompts.values():
            _add_words(cell, sections)
        elif cell.kind == "code" and not cell.tags & NOT_FOR_THE_CLASS and cell.source.strip():
            opened, names = _LESSON.findall(cell.source), _SHOW.findall(cell.source)
            lesson = opened[-1] if opened else lesson
            prompt: list[str] | None = None if version == 1 else []
            if cell.number in prompts:
                prompt = [line for it in _blocks(prompts[cell.number]) for line in lines(it)]
            # A cell shows only its last value.
            sections[-1].parts += [Show(cell.number, lesson, it, prompt) for it in names[-1:]]
            if not names and not opened:
                sections[-1].parts.append(OwnCode())
        placed.append((cell, sections[-1].heading))
    return sections, placed


def _add_words(cell: Cell, sections: list[Section]) -> None:
    notes = "teacher-notes" in cell.tags
    for node in _blocks(cell):
        if node.tag == "h2" and not notes:
            minutes = MINUTES.search(heading := text_of(node))
            sections.append(Section(MINUTES.sub("", heading), minutes[1] if minutes else ""))
        elif node.tag == "h1" and not notes and not sections[1:] and not sections[0].heading:
            sections[0].heading = text_of(node)
        else:
            sections[-1].parts.append(Words(node, notes))


def text_of(node: Node) -> str:
    """The words alone, on one line."""
    if node.type.endswith("break"):
        return " "
    if node.type == "image":
        return f"(Picture: {node.content or 'see the notebook'})"
    if node.children or node.is_nested:
        return "".join(map(text_of, node.children))
    return node.content.strip("\n")


def lines(node: Node) -> Iterator[str]:
    """A line for each paragraph, item of a list, or row of a table."""
    if node.tag in ("ul", "ol"):
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            first, *rest = [line for it in item.children for line in lines(it)] or [""]
            yield f"{number}. {first}" if node.tag == "ol" else f"• {first}"
            yield from rest
    elif node.tag == "table":
        yield from (", ".join(row) for row in rows(node))
    elif node.tag == "blockquote":
        yield from (line for it in node.children for line in lines(it))
    else:
        yield from filter(None, text_of(node).split("\n"))


def rows(table: Node) -> list[list[str]]:
    """The cells of a table, header first."""
    return [[*map(text_of, row.children)] for part in table.children for row in part.children]
