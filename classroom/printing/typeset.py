"""From plain data to a tagged PDF, in fonts that can draw it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import typst

from classroom.errors import ClassroomError
from classroom.printing.blocks import Block

PAPERS = {"a4": "a4", "letter": "us-letter"}
STAND_IN = "□"
_REMEMBERED = 10
_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Pdf:
    data: bytes
    undrawn: frozenset[str]  # letters that no font has, printed as the stand-in


def typeset(document: Block, paper: str) -> Pdf:
    """The document goes in as JSON and never as markup, so nothing in it can run."""
    text = json.dumps({**document, "paper": PAPERS[paper]}, ensure_ascii=False)
    unusual = _undrawn(sorted(set(re.findall("[^ -~]", text))), system=False)
    undrawn = _undrawn(unusual, system=True)
    text = text.translate(dict.fromkeys(map(ord, undrawn), STAND_IN)) if undrawn else text
    try:
        data = _compile(document["template"], text, system=unusual != undrawn)
    except typst.TypstError as error:
        raise ClassroomError(
            f"Cannot lay out {document['title']} ({error.message}). "
            "Look for unusual symbols in the class list or the rules file."
        ) from None
    return Pdf(data, frozenset(undrawn))


def _undrawn(letters: Sequence[str], *, system: bool) -> list[str]:
    """Typst refuses to make a PDF/UA with a missing letter, so halving finds each one."""
    if not letters:
        return []
    try:
        _compile("letters", json.dumps(letters), system=system)
    except typst.TypstError:
        if len(letters) == 1:
            return list(letters)
        halves = letters[: len(letters) // 2], letters[len(letters) // 2 :]
        return [letter for half in halves for letter in _undrawn(half, system=system)]
    return []


def _compile(template: str, data: str, *, system: bool) -> bytes:
    compiler = typst.Compiler(
        _TEMPLATES / f"{template}.typ", font_paths=_fonts(system), sys_inputs={"data": data}
    )
    pdf = compiler.compile(format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts(system: bool) -> typst.Fonts:
    """DejaVu Sans comes with matplotlib. The computer's own fonts are slow to find."""
    matplotlib = find_spec("matplotlib")  # found, not imported: that would take a second
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return typst.Fonts(system, include_embedded_fonts=False, font_paths=[folder])


def free_memory() -> None:
    """Typst keeps the layout of its last ten documents, at some 3 MB for each pupil."""
    for _ in range(_REMEMBERED + 1):
        _compile("letters", '["a"]', system=False)
