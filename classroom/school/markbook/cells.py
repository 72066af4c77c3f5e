"""A mark as a teacher types it, in a spreadsheet or on screen."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from classroom.common.errors import quoted
from classroom.odds.distribution import decimal
from classroom.rules.wording.words import listed

Given = Fraction | Literal["not marked", "absent", "queried"]
_MARK = re.compile(r"(\d{1,4})(?:[.,]0*)?|(\d{0,4})(?:[.,]50*| ?½|(?:^| )1/2)")
_ABSENT = re.compile(r"(a|ab|abs|absent)\.?")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+\b.*|\d+[- ][a-z]{3}\b.*|[a-z]{3}[- ]\d+")


class Cell(NamedTuple):
    question: int
    text: str
    place: str = ""  # such as D7
    file: str = ""


def is_absent(text: str) -> bool:
    return bool(_ABSENT.fullmatch(text.casefold()))


def read_mark(text: str, most: int) -> tuple[Given, str]:
    """Return what the text means, and the end of a query for the teacher if it is no valid mark.

    >>> [str(read_mark(it, 2)[0]) for it in ("2", "1,5", "1 1/2", "1/2", "", "A", "3", "2/2")]
    ['2', '3/2', '3/2', '1/2', 'not marked', 'absent', 'queried', 'queried']
    """
    if not text or is_absent(text):
        return "absent" if text else "not marked", ""
    if _DATE.fullmatch(text.casefold()):
        return "queried", "has a date, as Excel makes one from 1/2. For a half, type 0.5."
    if not (found := _MARK.fullmatch(text)):
        return "queried", f"has {quoted(text, 20)}. Type a mark from 0 to {most}, or A."
    mark = Fraction(found[1]) if found[1] else int(found[2] or 0) + Fraction(1, 2)
    if mark > most:
        return "queried", f"has {decimal(mark)}, but the most is {most}. It is left out."
    return mark, ""


def joined_mark(cells: Sequence[Cell], typed: str, number: int, most: int) -> tuple[Given, str]:
    """Return one question's mark and any note, from its cells in grids and what was typed here.

    What was typed on screen settles it. Otherwise a mark beats an absence or a slip, and marks
    that differ are queried. The order of the cells, and any repeats, make no difference.
    """
    read = {cell: read_mark(cell.text, most) for cell in sorted(cells)}
    marks = {given: cell for cell, (given, _) in read.items() if isinstance(given, Fraction)}
    several = len({cell.file for cell in cells}) > 1
    places = {it: f"{at.place} of {at.file}" if several else at.place for it, at in marks.items()}
    seen = listed(f"{decimal(mark)} in cell {place}" for mark, place in places.items())
    if typed:
        given, query = read_mark(typed, most)
        changed = f"Q{number} was typed here, in place of {seen}." if marks.keys() - {given} else ""
        return given, f"Q{number} {query}" if query else changed
    if len(marks) > 1:
        return "queried", f"Q{number} has {seen}. It is left out."
    if marks:
        return next(iter(marks)), ""
    for cell, (_, query) in read.items():
        if query:
            return "queried", f"Cell {cell.place} (Q{number}) {query}"
    return "absent" if cells else "not marked", ""
