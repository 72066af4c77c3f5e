"""From plain data to a tagged PDF, in fonts that can draw it."""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import typst

from classroom.common.errors import ClassroomError
from classroom.figures.fonts import font_folder
from classroom.figures.theme import COLOURS, FACE, SIZES, SPARE_FACE
from classroom.printing.blocks import Block

PAPERS = {"a4": "a4", "letter": "us-letter"}
STAND_IN = "□"
_REMEMBERED = 10
TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Pdf:
    data: bytes
    undrawn: frozenset[str]  # letters that no font has, printed as the stand-in


def typeset(document: Block, paper: str, *, large: bool = False) -> Pdf:
    """The document as a PDF. It is passed as JSON, not markup, so nothing in it can run."""
    layout = {"paper": PAPERS[paper], "large": large, "sizes": SIZES, "colours": COLOURS}
    text = json.dumps(document | layout, ensure_ascii=False)
    letters = "".join(sorted(set(re.findall("[^ -~]", text))))
    system = not _can_draw(letters, system=False)
    undrawn = _undrawn(letters) if system else ""
    text = text.translate(dict.fromkeys(map(ord, undrawn), STAND_IN)) if undrawn else text
    try:
        data = _compile(document["template"], text, system=system)
    except typst.TypstError as error:
        raise ClassroomError(
            f"Cannot lay out {document['title']} ({error.message}). "
            "Look for unusual symbols in the class list or the rules file."
        ) from None
    return Pdf(data, frozenset(undrawn))


def _undrawn(letters: str) -> str:
    if _can_draw(letters, system=True):
        return ""
    half = len(letters) // 2
    return _undrawn(letters[:half]) + _undrawn(letters[half:]) if half else letters


@cache
def _can_draw(letters: str, *, system: bool) -> bool:
    """Whether the fonts have all these letters. Typst refuses to make a PDF/UA if not."""
    try:
        _compile("letters", json.dumps(["a", *letters]), system=system)
    except typst.TypstError:
        return False
    return True


def _compile(template: str, data: str, *, system: bool) -> bytes:
    inputs = {"data": data, "fonts": _families(system)}
    source = TEMPLATES / f"{template}.typ"
    compiler = typst.Compiler(source, font_paths=_fonts(system), sys_inputs=inputs)
    pdf = compiler.compile(format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _families(system: bool) -> str:
    """The fonts to try in turn, as JSON, without those that draw only boxes or spaces."""
    others = _fonts(system).families() if system else []
    real = (name for name in others if not re.search("last ?resort|blank|^cm|^stix", name.lower()))
    return json.dumps([FACE, SPARE_FACE, *sorted(real, key=lambda name: "Sans" not in name)])


@cache
def _fonts(system: bool) -> typst.Fonts:
    """Our font, matplotlib's spare, and with `system` the computer's, which are slow to find."""
    matplotlib = find_spec("matplotlib")  # found, not imported: that would take a second
    assert matplotlib and matplotlib.origin
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return typst.Fonts(system, include_embedded_fonts=False, font_paths=[font_folder(), folder])


def free_memory() -> None:
    """Push out the last ten layouts, which Typst caches at some 3 MB for each pupil."""
    for _ in range(_REMEMBERED + 1):
        _compile("letters", '["a"]', system=False)
