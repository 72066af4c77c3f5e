"""Reading a filled-in grid. Each row holds what was typed for one pupil's test."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import mode

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Course
from classroom.exercises.marking.work import LONGEST_NAME
from classroom.exercises.sheets.footers import parse_footer
from classroom.exercises.sheets.papers import named_paper
from classroom.rules.files.reader import BUILT_IN, load_game
from classroom.school.classlists.grids import Grid
from classroom.school.markbook.cells import Cell, is_absent
from classroom.school.markbook.mark_grid import ID, NUMBER, PAPER, PUPIL, TOTAL, RowId, name_check
from classroom.school.markbook.specs import SheetSpec

ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt")
_QUESTION = re.compile(r"q ?(\d{1,3})\b(?:.*\bmax (\d+))?.*")
_WHOLE = re.compile(r"(\d{1,4})(?:[.,]0*)?")
_LONGEST_CELL = 40


@dataclass(frozen=True, kw_only=True)
class GridRow:
    file: str
    tab: str  # of the workbook
    line: int
    name: str
    number: int | None  # in the No. column
    printed: bool  # it has a number or a paper, as a row of averages would not
    test: SheetSpec  # the whole class's
    code: str  # on this row's copy of it
    work_id: str  # of the set work, or "" in a grid from release 1.1
    named_id: str  # of the pupil who was printed with just this name
    row_id: str  # of the pupil in this row's Id cell, which a sort may have left behind
    cells: tuple[Cell, ...]  # those that are not empty
    notes: tuple[str, ...]
    grid_notes: tuple[str, ...]  # about every row

    @property
    def has_marks(self) -> bool:
        return not all(is_absent(cell.text) for cell in self.cells)


def read_grid_rows(course: Course, sheets: Iterable[Grid], file: str) -> list[GridRow] | None:
    """Return the rows, or None if the file holds no grid of marks."""
    tabs = [_Tab(course, grid, row, file) for grid in sheets if (row := _heading_row(grid))]
    return [row for tab in tabs for row in tab.read()] if tabs else None


def _heading_row(grid: Grid) -> int | None:
    """Return the number of the heading row. Adding a title, or sorting, may have moved it."""
    for number, row in grid.rows.items():
        if any((found := _QUESTION.fullmatch(it.casefold())) and found[2] for it in row):
            return number
    return None


class _Tab:
    def __init__(self, course: Course, grid: Grid, top: int, file: str) -> None:
        self._course, self._file, self._name = course, file, grid.sheet
        self._headings = [it.casefold() for it in grid.rows[top]]
        self._rows = {line: row for line, row in grid.rows.items() if row != grid.rows[top]}
        self._questions = _question_columns(self._headings)

    def _column(self, heading: str) -> dict[int, str]:
        """The cells that are not empty, by line, under the first heading that starts with this."""
        starts = re.compile(rf"{re.escape(heading.casefold())}( \(.*)?")
        place = next((n for n, it in enumerate(self._headings) if starts.fullmatch(it)), None)
        found = ((line, _at(row, place)) for line, row in self._rows.items() if place is not None)
        return {line: text for line, text in found if text}

    def read(self) -> Iterator[GridRow]:
        names, footers, numbers, totals = map(self._column, (PUPIL, PAPER, NUMBER, TOTAL))
        if not names or not footers:
            raise ClassroomError(
                f"The grid needs its {PUPIL} and {PAPER} columns. "
                f"If {PAPER} is lost, add that heading, "
                "and copy the line at the foot of the test under it."
            )
        read_footer = cache(partial(_spec, self._course))
        specs = {line: read_footer(footer) for line, footer in footers.items() if line in names}
        tests = _tests([*specs.values()] or [*map(read_footer, footers.values())])
        ids = {line: it for line, text in self._column(ID).items() if (it := RowId.read(text))}
        usual = mode(tests[it] for it in specs.values() or tests)
        work_ids = {
            test: mode(it.work for at, it in ids.items() if tests.get(specs.get(at)) == test)
            for test in {tests[specs[at]] for at in ids if at in specs}
        }
        named = {it.check: it.pupil for it in ids.values()}
        grid_notes = cache(self._grid_notes)
        for line in self._rows:
            spec, place = specs.get(line), _WHOLE.fullmatch(numbers.get(line, ""))
            cells, total = self._cells(line), totals.get(line, "")
            if not (cells or (line in names and (spec or place))):
                continue  # a title
            name, test = names.get(line, f"Row {line}")[:LONGEST_NAME], tests.get(spec, usual)
            notes = []
            if not cells and is_absent(total):
                cells = (Cell(1, total, "", self._file),)
            elif not cells and total.strip("0.,"):
                notes.append("A total alone is not read. Type the mark for each question.")
            if spec and test not in work_ids and not _same_paper(spec, test):
                notes.append(
                    f"Its {PAPER} cell has the code {spec.code}, and the others have {test.code}. "
                    "Was it filled down? It is taken as the same test."
                )
            yield GridRow(
                file=self._file,
                tab=self._name,
                line=line,
                name=name,
                number=int(place[1]) if place else None,
                printed=bool(spec or place),
                test=test,
                code=spec.code if spec and _same_paper(spec, test) else test.code,
                work_id=work_ids.get(test, ""),
                named_id=named.get(name_check(name), ""),
                row_id=ids[line].pupil if line in ids else "",
                cells=cells,
                notes=tuple(notes),
                grid_notes=grid_notes(test),
            )

    def _cells(self, line: int) -> tuple[Cell, ...]:
        from openpyxl.utils import get_column_letter

        return tuple(
            Cell(number, text[:_LONGEST_CELL], f"{get_column_letter(place + 1)}{line}", self._file)
            for place, (number, _) in self._questions.items()
            if (text := _at(self._rows[line], place))
        )

    def _grid_notes(self, test: SheetSpec) -> tuple[str, ...]:
        """Return a note for each question whose column does not agree with the paper."""
        notes, items = [], test.sheet(self._course).items
        for number, item in enumerate(items, 1):
            stated = {it for n, it in self._questions.values() if n == number}
            most = sum(item.marks)
            if not stated:
                notes.append(f"{self._file} has no column for Q{number}.")
            notes += (
                f"In {self._file}, the maximum for Q{number} is {it}. On the paper it is {most}, "
                f"so Q{number} is marked out of {most}."
                for it in sorted(stated - {most, 0})
            )
        extra = sorted({number for number, _ in self._questions.values() if number > len(items)})
        notes += (f"The paper has no Q{it}, so that column is not read." for it in extra)
        return tuple(notes)


def _at(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _question_columns(headings: Sequence[str]) -> dict[int, tuple[int, int]]:
    """Return each question column's number and maximum, by its place.

    A heading with no maximum has 0. It counts only if its question has no other column.
    """
    matches = ((place, _QUESTION.fullmatch(it)) for place, it in enumerate(headings))
    found = {place: (int(it[1]), int(it[2] or 0)) for place, it in matches if it}
    full = {number for number, most in found.values() if most}
    return {place: it for place, it in found.items() if it[1] or it[0] not in full}


def _tests(specs: Sequence[SheetSpec]) -> dict[SheetSpec | None, SheetSpec]:
    """Return the class's test for each row's paper.

    Pupils' own codes, such as otter-1 and otter-2, make one test. So does a code that rows share.
    A code that only one row has is a slip, and takes the commonest.
    """
    papers: dict[SheetSpec, list[SheetSpec]] = defaultdict(list)
    for spec in specs:
        papers[replace(spec, code="")].append(spec)
    tests: dict[SheetSpec | None, SheetSpec] = {}
    for rows in papers.values():
        uses = Counter(rows)
        own = len(uses) > max(1, len(rows) / 2)
        stems = {it: replace(it, code=_stem(it.code) if own else it.code) for it in uses}
        shared = Counter(stems[it] for it in rows)
        usual = mode(stems[it] for it in rows)
        tests.update({it: stem if shared[stem] > 1 else usual for it, stem in stems.items()})
    return tests


def _stem(code: str) -> str:
    return re.sub(r"(?<=.)-\d+$", "", code)


def _same_paper(spec: SheetSpec, test: SheetSpec) -> bool:
    return test.code in (spec.code, _stem(spec.code))


def _spec(course: Course, typed: str) -> SheetSpec:
    """Return the test that a footer names. House rules change no marks, so they are not needed."""
    footer = parse_footer(typed)
    if not footer or not footer.name.casefold().startswith("test"):
        raise ClassroomError(
            f"{quoted(typed)} in the {PAPER} column is not a test's footer. Copy the line at the "
            "foot of the test there."
        )
    source, *variations = (part.strip() for part in footer.rules.casefold().split("+"))
    game = load_game(source, *variations) if source in BUILT_IN else None
    choices = footer.level, footer.code, footer.edition
    return SheetSpec.of(named_paper(course, footer.name, game, *choices))
