"""A class list: names in register order, and levels if given. Nothing else in a file is kept."""

import re
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.question import LEVEL_NAMES
from classroom.exercises.work import LONGEST_NAME
from classroom.school import names
from classroom.school.columns import Layout, find_layout
from classroom.school.grids import MOST_BYTES, MOST_PUPILS, Grid, read_grids, too_many
from classroom.school.headings import NAME_KINDS, find_heading_row, squashed
from classroom.school.register import ClassList, Pupil, class_of
from classroom.store import files
from classroom.wording.words import listed

_MOST_LISTED = 12


def read_class(
    path: str | PathLike[str], columns: Sequence[str] = (), sheet: str | None = None
) -> ClassList:
    """The class in a .txt, .csv, .tsv or .xlsx file.

    `columns` names the column of names, or those of first names and surnames, if that is unclear.
    """
    file = Path(path)
    return class_from_bytes(files.read_bytes(file, MOST_BYTES), file.name, columns, sheet)


def class_from_bytes(
    data: bytes, file: str, columns: Sequence[str] = (), sheet: str | None = None
) -> ClassList:
    """The class in an uploaded file."""
    return class_from_grids(read_grids(data, file), file, columns, sheet)


def class_from_grids(
    grids: Sequence[Grid], file: str, columns: Sequence[str] = (), sheet: str | None = None
) -> ClassList:
    nobody = ClassroomError(f"{file} has no pupils' names in it. Put one name on each line.")
    if not any(grid.rows for grid in grids):
        raise nobody
    grid = choose_sheet(grids, sheet)
    layout = find_layout(grid, columns)
    rows = dict(_pupil_rows(grid, layout))
    kept = {number: cells for number, cells in rows.items() if isinstance(cells, dict)}
    if not kept or (not layout.heading_row and len(kept) < len(rows) / 2 - 2):
        raise nobody
    if len(kept) > MOST_PUPILS:
        raise too_many()
    entries = [(cells["name"], _level(cells.get("level", ""))) for cells in kept.values()]
    pupils = class_of(entries).pupils
    left_out = {number: reason for number, reason in rows.items() if isinstance(reason, str)}
    notes = (
        *_about_the_file(grid, grids, layout),
        *_about_rows(left_out),
        *_about_pupils(pupils, list(kept.values())),
    )
    return ClassList(pupils, notes)


def choose_sheet(grids: Sequence[Grid], wanted: str | None = None) -> Grid:
    """The sheet asked for, or else the first with a column of names."""
    if wanted is None or not grids[0].sheet:
        headed = [grid for grid in grids if find_heading_row(grid.rows)]
        return headed[0] if headed else max(grids, key=lambda grid: len(grid.rows))
    for grid in grids:
        if grid.sheet.casefold().strip() == wanted.casefold().strip():
            return grid
    sheets = (grid.sheet for grid in grids)
    raise ClassroomError(f"There is no sheet {quoted(wanted)}. {nearest(wanted, sheets)}")


def _pupil_rows(grid: Grid, layout: Layout) -> Iterator[tuple[int, dict[str, str] | str]]:
    """For each row, a pupil's cells or the reason why it is not a pupil."""
    headings = grid.rows.get(layout.heading_row, [])
    rows = {
        number: {kind: row[at] if at < len(row) else "" for kind, at in layout.columns.items()}
        for number, row in grid.rows.items()
        if number > layout.heading_row and row != headings  # which long reports repeat
    }
    for cells in rows.values():
        cells["name"] = names.whole_name(cells)
    plain = sum(names.looks_like_a_name(cells["name"]) for cells in rows.values())
    begun = False
    for number, cells in rows.items():
        alone = sum(map(bool, grid.rows[number])) == 1
        at_an_edge = not begun or (number - 1 not in grid.rows and number + 1 not in grid.rows)
        suspect = alone and (at_an_edge or sum(map(bool, headings)) > 1)
        reason = _not_a_pupil(cells, suspect and plain >= len(rows) / 2)
        begun = begun or not reason
        yield number, reason or cells
    for number in grid.rows:
        if number < layout.heading_row:
            yield number, "above the headings"


def _not_a_pupil(cells: dict[str, str], may_be_title: bool) -> str:
    name = cells["name"]
    if names.is_staff(cells.get("role", "")):
        return "staff, not pupils"
    if names.has_left(cells.get("status", "")):
        return "no longer in the class"
    if not any(c.isalpha() for c in name):
        return "no name"
    if len(name) > LONGEST_NAME:
        return f"over the limit of {LONGEST_NAME} letters for a name"
    written = " ".join(filter(None, (text for kind, text in cells.items() if kind in NAME_KINDS)))
    title = may_be_title and (names.is_title(name) or names.is_code(name))
    if title or names.is_summary(name) or names.is_summary(names.clean(written)):
        return f"{quoted(written)} is not a pupil"
    return ""


def _level(cell: str) -> int | None:
    word = squashed(re.sub(r"[.,]0+$", "", cell))
    for level, name in LEVEL_NAMES.items():
        if word in (str(level), f"level{level}", f"l{level}", name):
            return level
    return None


def _about_the_file(grid: Grid, grids: Sequence[Grid], layout: Layout) -> Iterator[str]:
    if others := [quoted(other.sheet) for other in grids if other is not grid]:
        yield f"Read the sheet {quoted(grid.sheet)}, and not {_some(others)}."
    if grid.guessed:
        yield (
            f"The letters were read as {grid.guessed}. If a name looks wrong, save the file as "
            '.xlsx or "CSV UTF-8".'
        )
    if layout.note:
        yield layout.note
    width = len(grid.rows.get(layout.heading_row, []))
    below = (item for item in grid.rows.items() if item[0] > layout.heading_row > 0)
    if wide := [number for number, row in below if any(row[width:])]:
        yield f"Check the names in row {_some(wide)}: there are more cells than headings."


def _about_rows(left_out: dict[int, str]) -> Iterator[str]:
    by_reason: dict[str, list[int]] = {}
    for number, reason in sorted(left_out.items()):
        by_reason.setdefault(reason, []).append(number)
    for reason, numbers in by_reason.items():
        yield f"Left out row{'s' * (len(numbers) > 1)} {_some(numbers)}: {reason}."


def _about_pupils(pupils: Sequence[Pupil], rows: Sequence[dict[str, str]]) -> Iterator[str]:
    pairs = list(zip(pupils, rows, strict=True))
    if any(row.get("full", "").count(",") == 1 for row in rows):
        yield 'Names with a comma were read as "Surname, First name".'
    if all(row["name"] == names.clean(row.get("last", "")) for row in rows):
        yield 'Only surnames were found. Head the column of first names "First name".'
    if shared := dict.fromkeys(pupil.name for pupil in pupils if pupil.label != pupil.name):
        yield f"More than one pupil is called {_some(shared)}. Register numbers tell them apart."
    if unknown := [pupil.label for pupil, row in pairs if row.get("level") and not pupil.level]:
        yield f"No level was set for {_some(unknown)}. Use 1, 2, 3, support, core or stretch."
    if broken := [pupil.label for pupil in pupils if re.search("[?\ufffd]", pupil.name)]:
        yield f"Letters seem to be missing from {_some(broken)}. Export the list again as .xlsx."


def _some(items: Iterable[object]) -> str:
    every = list(items)
    more = len(every) - _MOST_LISTED
    return listed([*every[:_MOST_LISTED], f"{more:,} more"] if more > 0 else every)
