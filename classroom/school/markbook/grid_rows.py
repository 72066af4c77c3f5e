"""Reading a filled-in grid. Each row is one pupil's test, with the marks that it was given."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from typing import Literal

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Course
from classroom.exercises.marking.work import LONGEST_NAME
from classroom.exercises.sheets.footers import parse_footer
from classroom.exercises.sheets.papers import named_paper
from classroom.exercises.sheets.sheet import Sheet
from classroom.odds.distribution import decimal
from classroom.rules.files.reader import BUILT_IN, load_game
from classroom.rules.wording.words import listed
from classroom.school.classlists.grids import Grid
from classroom.school.markbook.mark_grid import NUMBER, PAPER, PUPIL

ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
Given = Fraction | Literal["not marked", "absent", "queried"]
_QUESTION = re.compile(r"q(\d{1,3}) ?\(max \d+\)")
_MARK = re.compile(r"(\d{0,4})(?:[.,]0*|([.,]50*| ?½))?")
_WHOLE = re.compile(r"(\d{1,4})(?:[.,]0*)?")
_ABSENT = re.compile(r"(a|ab|abs|absent)\.?")
_SUMMARY = re.compile(r"(class )?(average|mean|median|total|max|maximum|out of)s?\b.*")


@dataclass(frozen=True)
class GridRow:
    file: str
    name: str
    number: int | None  # in the register
    sheet: Sheet
    given: tuple[Given, ...]  # for each question
    cells: tuple[str, ...]  # where each was found, such as D7
    queries: tuple[str, ...] = ()

    @property
    def marks(self) -> Fraction | None:
        found = [it for it in self.given if isinstance(it, Fraction)]
        return sum(found, Fraction()) if found else None

    @property
    def out_of(self) -> int | None:
        """The most that could be earned on the questions that have a mark."""
        pairs = zip(self.sheet.items, self.given, strict=True)
        return sum(sum(item.marks) for item, it in pairs if isinstance(it, Fraction)) or None

    @property
    def sitting(self) -> tuple[str, int, str]:
        """The test's name, level and code, without the register number that ends a pupil's code."""
        return self.sheet.name, self.sheet.level, self.sheet.code.removesuffix(f"-{self.number}")

    @property
    def notes(self) -> list[str]:
        if self.marks is None and not self.queries:
            return ["Absent." if "absent" in self.given else "Not marked yet."]
        gaps = {"not marked": "Not marked, and left out:", "absent": "Absent for:"}
        return [
            *self.queries,
            *(
                f"{words} {listed(f'Q{n}' for n, it in enumerate(self.given, 1) if it == gap)}."
                for gap, words in gaps.items()
                if gap in self.given
            ),
        ]


def read_grid_rows(course: Course, sheets: Iterable[Grid], file: str) -> list[GridRow] | None:
    """Return the pupils' rows, or None if the file holds no grid of marks."""
    grids = [(grid, row) for grid in sheets if (row := _heading_row(grid))]
    return [it for grid, row in grids for it in _rows(course, grid, row, file)] if grids else None


def _heading_row(grid: Grid) -> int | None:
    """Return the number of the heading row. Adding a title, or sorting, may have moved it."""
    rows = grid.rows.items()
    return next(
        (n for n, row in rows if any(_QUESTION.fullmatch(it.casefold()) for it in row)), None
    )


def _rows(course: Course, grid: Grid, top: int, file: str) -> Iterator[GridRow]:
    from openpyxl.utils import get_column_letter

    headings = [it.casefold() for it in grid.rows[top]]
    rows = {n: dict(zip(headings, row, strict=False)) for n, row in grid.rows.items() if n != top}
    columns = {int(found[1]): it for it in headings if (found := _QUESTION.fullmatch(it))}
    number, pupil, paper = (it.casefold() for it in (NUMBER, PUPIL, PAPER))
    footers = Counter(filter(None, (row.get(paper) for row in rows.values())))
    if pupil not in headings or not footers:
        raise ClassroomError(
            f"The grid needs its {PUPIL} and {PAPER} columns. "
            f"If {PAPER} is lost, add that heading, "
            "and copy the line at the foot of the test under it."
        )
    test = cache(partial(_test, course))
    for line, row in rows.items():
        name = row.get(pupil, "")[:LONGEST_NAME]
        typed = {n: row.get(it, "") for n, it in columns.items()}
        place = _WHOLE.fullmatch(row.get(number, ""))
        added = not (place or row.get(paper))
        if not (name or any(typed.values())) or (
            added and (not name or _SUMMARY.fullmatch(name.casefold()))
        ):
            continue  # a title, or a teacher's own sums
        sheet = test(row.get(paper) or footers.most_common()[0][0])
        cells = {
            n: f"{get_column_letter(headings.index(it) + 1)}{line}" for n, it in columns.items()
        }
        read = [
            _given(typed.get(n, ""), f"Cell {cells.get(n)} (Q{n})", sum(item.marks))
            for n, item in enumerate(sheet.items, 1)
        ]
        yield GridRow(
            file=file,
            name=name or f"Row {line}",
            number=int(place[1]) if place else None,
            sheet=sheet,
            given=_whole_absence(tuple(given for given, _ in read)),
            cells=tuple(cells.get(n, "") for n in range(1, len(read) + 1)),
            queries=tuple(query for _, query in read if query),
        )


def _test(course: Course, typed: str) -> Sheet:
    """Return the test that a footer names. House rules change no marks, so they are not needed."""
    footer = parse_footer(typed)
    if not footer or not footer.name.casefold().startswith("test"):
        raise ClassroomError(
            f"{quoted(typed)} in the {PAPER} column is not a test's footer. Copy the line at the "
            "foot of the test there."
        )
    source, *variations = (part.strip() for part in footer.rules.casefold().split("+"))
    game = load_game(source, *variations) if source in BUILT_IN else None
    return named_paper(course, footer.name, game, footer.level, footer.code, footer.edition)


def _given(typed: str, cell: str, most: int) -> tuple[Given, str]:
    """Return what a cell holds, and a query for the teacher if it is not a valid mark."""
    if not typed or _ABSENT.fullmatch(typed.casefold()):
        return "absent" if typed else "not marked", ""
    found = _MARK.fullmatch(typed)
    if not found or not any(found.groups()):
        return "queried", f"{cell} has {quoted(typed, 20)}. Type a mark from 0 to {most}, or A."
    mark = int(found[1] or 0) + (Fraction(1, 2) if found[2] else Fraction(0))
    if mark > most:
        return "queried", f"{cell} has {decimal(mark)}, but the most is {most}. It is left out."
    return mark, ""


def _whole_absence(given: tuple[Given, ...]) -> tuple[Given, ...]:
    """Mark every question absent, if the row holds nothing but A and empty cells."""
    absent: Given = "absent"
    return (absent,) * len(given) if set(given) == {absent, "not marked"} else given


def merged(rows: Iterable[GridRow]) -> tuple[GridRow, ...]:
    """Join copies of a grid into one row for each pupil and test. Marks that differ are queried."""
    found: dict[object, GridRow] = {}
    for one in sorted(rows, key=lambda it: it.given.count("not marked")):
        key = one.sitting, one.number, one.name.casefold()
        found[key] = _both(found[key], one) if key in found else one
    return tuple(found.values())


def _both(first: GridRow, second: GridRow) -> GridRow:
    given, queries = [*first.given], [*first.queries]
    for place, (ours, theirs) in enumerate(zip(first.given, second.given, strict=True)):
        if ours == "not marked" or (ours == "absent" and isinstance(theirs, Fraction)):
            given[place] = theirs
        elif isinstance(theirs, Fraction) and isinstance(ours, Fraction) and ours != theirs:
            given[place] = "queried"
            queries.append(
                f"Q{place + 1} has {decimal(ours)} in cell {first.cells[place]} of {first.file}, "
                f"but {decimal(theirs)} in {second.cells[place]} of {second.file}. It is left out."
            )
    queries += [it for it in second.queries if "queried" in given]
    return replace(first, given=tuple(given), queries=tuple(dict.fromkeys(queries)))
