"""Reading a filled-in grid: a script is one pupil's test, with the marks that it was given."""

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
from classroom.exercises.sheets.papers import Paper, named_paper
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
class Script:
    file: str
    name: str
    number: int | None  # in the register
    paper: Paper
    given: tuple[Given, ...]  # for each question
    cells: tuple[str, ...]  # where each was found, such as D7
    queries: tuple[str, ...] = ()

    @property
    def marks(self) -> Fraction | None:
        found = [it for it in self.given if isinstance(it, Fraction)]
        return sum(found, Fraction()) if found else None

    @property
    def out_of(self) -> int | None:
        """Just the questions that have a mark."""
        pairs = zip(self.paper.items, self.given, strict=True)
        return sum(sum(item.marks) for item, it in pairs if isinstance(it, Fraction)) or None

    @property
    def sitting(self) -> tuple[str, int, str]:
        """The same for a whole class, even if each pupil had their own numbers."""
        paper = self.paper
        return paper.name, paper.level, paper.code.removesuffix(f"-{self.number}")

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


def read_scripts(course: Course, sheets: Iterable[Grid], file: str) -> list[Script] | None:
    """None if the file holds no grid of ours."""
    grids = [(grid, row) for grid in sheets if (row := _heading_row(grid))]
    return (
        [it for grid, row in grids for it in _scripts(course, grid, row, file)] if grids else None
    )


def _heading_row(grid: Grid) -> int | None:
    """It is first, unless a title has been added or the heading was sorted with the rest."""
    rows = grid.rows.items()
    return next(
        (n for n, row in rows if any(_QUESTION.fullmatch(it.casefold()) for it in row)), None
    )


def _scripts(course: Course, grid: Grid, top: int, file: str) -> Iterator[Script]:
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
        name, typed = (
            row.get(pupil, "")[:LONGEST_NAME],
            {n: row.get(it, "") for n, it in columns.items()},
        )
        place = _WHOLE.fullmatch(row.get(number, ""))
        added = not (place or row.get(paper))
        if not (name or any(typed.values())) or (
            added and (not name or _SUMMARY.fullmatch(name.casefold()))
        ):
            continue  # a title, or a teacher's own sums
        its = test(row.get(paper) or footers.most_common()[0][0])
        cells = {
            n: f"{get_column_letter(headings.index(it) + 1)}{line}" for n, it in columns.items()
        }
        read = [
            _given(typed.get(n, ""), f"Cell {cells.get(n)} (Q{n})", sum(item.marks))
            for n, item in enumerate(its.items, 1)
        ]
        yield Script(
            file,
            name or f"Row {line}",
            int(place[1]) if place else None,
            its,
            _whole_absence(tuple(given for given, _ in read)),
            tuple(cells.get(n, "") for n in range(1, len(read) + 1)),
            tuple(query for _, query in read if query),
        )


def _test(course: Course, typed: str) -> Paper:
    """House rules change a test's words and not its marks, so it can be marked without them."""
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
    """What a cell holds, and any query."""
    if not typed or _ABSENT.fullmatch(typed.casefold()):
        return "absent" if typed else "not marked", ""
    found = _MARK.fullmatch(typed)
    if not found or not any(found.groups()):
        return "queried", f"{cell} has {quoted(typed, 20)}. Type a mark from 0 to {most}, or A."
    mark = int(found[1] or 0) + Fraction(bool(found[2]), 2)
    if mark > most:
        return "queried", f"{cell} has {decimal(mark)}, but the most is {most}. It is left out."
    return mark, ""


def _whole_absence(given: tuple[Given, ...]) -> tuple[Given, ...]:
    """One A, with nothing else in its row, stands for every question."""
    absent: Given = "absent"
    return (absent,) * len(given) if set(given) == {absent, "not marked"} else given


def merged(scripts: Iterable[Script]) -> tuple[Script, ...]:
    """One for each pupil and test, from any copies of a grid. Two that disagree are queried."""
    found: dict[object, Script] = {}
    for one in sorted(scripts, key=lambda it: it.given.count("not marked")):
        key = one.sitting, one.number, one.name.casefold()
        found[key] = _both(found[key], one) if key in found else one
    return tuple(found.values())


def _both(first: Script, second: Script) -> Script:
    given, queries = [*first.given], [*first.queries]
    for place, (ours, theirs) in enumerate(zip(first.given, second.given, strict=True)):
        if ours == "not marked" or (ours == "absent" and isinstance(theirs, Fraction)):
            given[place] = theirs
        elif isinstance(theirs, Fraction) and isinstance(ours, Fraction) and ours != theirs:
            given[place] = "queried"
            queries.append(
                f"Q{place + 1} has {decimal(ours)} in cell {first.cells[place]} of {first.file}, "
                "but "
                f"{decimal(theirs)} in {second.cells[place]} of {second.file}. It is left out."
            )
    queries += [it for it in second.queries if "queried" in given]
    return replace(first, given=tuple(given), queries=tuple(dict.fromkeys(queries)))
