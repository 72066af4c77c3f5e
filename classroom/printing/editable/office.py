"""What Word and PowerPoint files share: safe text, Office's own fractions, and file properties."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, TypeVar
from xml.sax.saxutils import escape

from classroom.printing.blocks import Block
from classroom.printing.typeset import TEMPLATES

FONT = "Calibri"  # comes with Office. LibreOffice and Chromebooks have Carlito, of the same widths.
MATH_FONT = "Cambria Math"  # the one that Office sets equations in
_MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
FRACTION_SCALE = 1.25  # Office sets a fraction in a line of text at three quarters of its size
Run = str | Sequence[str]  # some words, or a fraction's top and bottom
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SUM = re.compile(r"(?<!\S)\S+(?: [=×÷+−:∩∪] \S+)+")
_SHORT_SUM = 15  # letters. If more did not fit a narrow column, a number would be cut in two.
_LONGEST_PROPERTY = 255
_Data = TypeVar("_Data")


def xml_safe(data: _Data) -> _Data:
    """Return a copy of a document, with a space for each character that XML cannot hold."""
    safe: Any = data
    if isinstance(data, str):
        safe = _NOT_IN_XML.sub(" ", data)
    elif isinstance(data, dict):
        safe = {xml_safe(key): xml_safe(value) for key, value in data.items()}
    elif isinstance(data, list | tuple):
        safe = [*map(xml_safe, data)]
    return safe  # type: ignore[no-any-return]


def template(name: str, /, **values: object) -> str:
    """Return one of our XML templates, with its blanks filled in."""
    return (TEMPLATES / name).read_text("utf-8").format_map(values)


def with_sums_whole(words: str) -> str:
    """Stop a line from breaking inside a short calculation, ratio or set."""
    return _SUM.sub(
        lambda it: it[0] if len(it[0]) > _SHORT_SUM else it[0].replace(" ", "\u00a0"), words
    )


def fraction(terms: Sequence[str], look: str, *, bold: bool, stop: str = "") -> str:
    """Return the XML of a stacked fraction. `look` is the XML of its run properties.

    A `stop` is punctuation, which could start the next line if it were outside the equation.
    """

    def run(words: str, mode: str) -> str:
        text = f'<m:t xml:space="preserve">{escape(words)}</m:t>'
        return f"<m:r><m:rPr>{mode}</m:rPr>{look}{text}</m:r>"

    # The bar does the job of any brackets.
    above, below = (run(it.strip("()"), f'<m:sty m:val="{"b" if bold else "p"}"/>') for it in terms)
    return (
        f"<m:oMath {_MATH}><m:f><m:fPr><m:ctrlPr>{look}</m:ctrlPr></m:fPr><m:num>{above}</m:num>"
        f"<m:den>{below}</m:den></m:f>{stop and run(stop, '<m:nor/>')}</m:oMath>"
    )


def drop_parts(links: Any, *kinds: str) -> None:
    """Leave out the linked parts of these kinds, which come with the library's empty file."""
    for key, link in [*links.items()]:
        if link.reltype.endswith(kinds):
            links.pop(key)


def saved(file: Any, document: Block) -> bytes:
    """Return the bytes of a Word or PowerPoint file, with the document's title."""
    about = file.core_properties
    about.title, about.keywords = document["title"][:_LONGEST_PROPERTY], document.get("stamp", "")
    about.author = about.last_modified_by = "Dice Classroom"
    about.comments, about.language = "", "en-GB"
    about.created = about.modified = datetime.now(UTC)
    file.save(data := BytesIO())
    return data.getvalue()
