"""A class list: names in register order, and levels if given. Nothing else in a file is kept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.marking.work import LONGEST_NAME
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.rules.wording.words import some_of
from classroom.school.classlists import names
from classroom.school.classlists.columns import Layout, find_layout
from classroom.school.classlists.grids import (
    MOST_BYTES,
    MOST_PUPILS,
    MOST_ROWS,
    Grid,
    read_grids,
    too_many,
)
from classroom.school.classlists.headings import NAME_KINDS, find_heading_row, squashed
from classroom.school.classlists.register import ClassList, LeftOut, Pupil, with_ids_from_names
from classroom.store import files

Cells = dict[str, str]


def read_class(
    path: str | PathLike[str], columns: Sequence[str] = (), sheet: str | None = None
) -> ClassList:
    """The class in a text file or a workbook.

    `columns` names the column of names, or those of first names and surnames, if that is unclear.
    """
    file = Path(path)
    grids = read_grids(files.read_bytes(file, MOST_BYTES), file.name)
    return class_from_grids(grids, file.name, columns, sheet)


def class_from_grids(
    grids: Sequence[Grid], file: str, columns: Sequence[str] = (), sheet: str | None = None
) -> ClassList:
    nobody = ClassroomError(f"{file} has no pupils' names in it. Put one name on each line.")
    if not any(grid.rows or grid.fault for grid in grids):
        raise nobody
    grid = choose_sheet(grids, sheet)
    if grid.fault or len(grid.rows.keys() - grid.hidden) > MOST_ROWS:
        raise ClassroomError(grid.fault) if grid.fault else too_many()
    layout = find_layout(grid, columns)
    rows = _named_rows(grid, layout)
    reasons = _reasons(grid, layout, rows)
    kept = {number: cells for number, cells in rows.items() if number not in reasons}
    if not kept or (not layout.heading_row and len(kept) < len(rows.keys() - grid.hidden) / 2 - 2):
        raise nobody
    if len(kept) > MOST_PUPILS:
        raise too_many()
    pupils = {n: Pupil(it["name"], _level(it.get("level", "")), row=n) for n, it in rows.items()}
    register = ClassList(()).with_pupils(with_ids_from_names(pupils[it] for it in kept))
    notes = (
        *_about_the_file(grid, grids, layout),
        *_about_pupils(register.pupils, [*kept.values()]),
    )
    left_out = tuple(LeftOut(pupils[number], reason) for number, reason in reasons.items())
    return replace(register, notes=notes, left_out=left_out)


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


def _named_rows(grid: Grid, layout: Layout) -> dict[int, Cells]:
    """Each row's cells by their kind, with the name that they make."""
    headings = grid.rows.get(layout.heading_row, [])
    rows = {
        number: {kind: row[at] if at < len(row) else "" for kind, at in layout.columns.items()}
        for number, row in grid.rows.items()
        if row != headings  # which long reports repeat
    }
    return {number: cells | {"name": names.whole_name(cells)} for number, cells in rows.items()}


def _reasons(grid: Grid, layout: Layout, rows: dict[int, Cells]) -> dict[int, str]:
    """The reason for leaving out each row that is not a pupil, by row number."""
    roles_say = any(names.is_pupil_role(cells.get("role", "")) for cells in rows.values())
    coded = sum(names.is_code(cells["name"]) for cells in rows.values()) > len(rows) / 2
    reasons: dict[int, str] = {}
    seen: set[tuple[str, str]] = set()
    for number, cells in rows.items():
        name, role, its_id = cells["name"], cells.get("role", ""), cells.get("id", "")
        written = " ".join(filter(None, (it for kind, it in cells.items() if kind in NAME_KINDS)))
        alone = sum(map(bool, grid.rows[number])) == 1
        at_an_edge = not seen or not {number - 1, number + 1} & grid.rows.keys()
        code = at_an_edge and not coded and names.is_code(name)
        tests = {
            "above the headings": number < layout.heading_row,
            "hidden in the spreadsheet": number in grid.hidden,
            "not marked as a pupil": role and not names.is_pupil_role(role)
            if roles_say
            else names.is_staff(role),
            "no longer in the class": names.has_left(cells.get("status", "")),
            "no name": not name,
            f"over the limit of {LONGEST_NAME} letters for a name": len(name) > LONGEST_NAME,
            f"{quoted(written)} is not a pupil": names.is_summary(written)
            or (alone and (code or names.is_title(name))),
            "the same pupil as an earlier row": its_id and (its_id, name) in seen,
        }
        if reason := next((reason for reason, holds in tests.items() if holds), ""):
            reasons[number] = reason
        else:
            seen.add((its_id, name))
    return reasons


def _level(cell: str) -> int | None:
    word = squashed(re.sub(r"[.,]0+$", "", cell))
    for level, name in LEVEL_NAMES.items():
        if word in (str(level), f"level{level}", f"l{level}", name):
            return level
    return None


def _about_the_file(grid: Grid, grids: Sequence[Grid], layout: Layout) -> Iterator[str]:
    if others := [quoted(other.sheet) for other in grids if other is not grid]:
        yield f"Read the sheet {quoted(grid.sheet)}, and not {some_of(others)}."
    yield from filter(None, (grid.note, layout.note))
    width = len(grid.rows.get(layout.heading_row, []))
    below = (item for item in grid.rows.items() if item[0] > layout.heading_row > 0)
    if wide := [number for number, row in below if any(row[width:])]:
        yield f"Check the names in row {some_of(wide)}: there are more cells than headings."


def _about_pupils(pupils: Sequence[Pupil], rows: Sequence[dict[str, str]]) -> Iterator[str]:
    pairs = list(zip(pupils, rows, strict=True))
    if any(row.get("full", "").count(",") == 1 for row in rows):
        yield 'Names with a comma were read as "Surname, First name".'
    if all(row["name"] == names.clean(row.get("last", "")) for row in rows):
        yield 'Only surnames were found. Head the column of first names "First name".'
    if shared := dict.fromkeys(pupil.name for pupil in pupils if pupil.label != pupil.name):
        yield f"More than one pupil is called {some_of(shared)}. Register numbers tell them apart."
    if unknown := [pupil.label for pupil, row in pairs if row.get("level") and not pupil.level]:
        yield f"No level was set for {some_of(unknown)}. Use 1, 2, 3, support, core or stretch."
    statuses = dict.fromkeys(row.get("status", "") for row in rows)
    if strange := [quoted(status) for status in statuses if names.has_left(status) is None]:
        yield f"Pupils with the status {some_of(strange)} were kept. Take off any who have left."
    if garbled := [quoted(pupil.label) for pupil in pupils if names.is_garbled(pupil.name)]:
        yield (
            f"Check {some_of(garbled)}: a letter seems to have turned into another sign. "
            'Save the list again as .xlsx or "CSV UTF-8", or correct it with Edit the names.'
        )
