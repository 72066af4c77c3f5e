"""Finding the columns that hold the names. Where that is truly unclear, the teacher chooses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from string import ascii_uppercase

from classroom.common.errors import ClassroomError, quoted
from classroom.rules.wording.words import listed
from classroom.school.classlists.grids import Grid
from classroom.school.classlists.headings import (
    NAME_KINDS,
    NAME_PARTS,
    column_kinds,
    find_heading_row,
    squashed,
)
from classroom.school.classlists.names import looks_like_a_name

_LETTERS = [first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase]


class UnclearColumnError(ClassroomError):
    """The names could be in several columns. `choices` are those columns' letters."""

    def __init__(self, places: Sequence[int]) -> None:
        self.choices = [_LETTERS[place] for place in places]
        super().__init__(
            f"It is not clear which column holds the pupils' names: {listed(self.choices, 'or')}. "
            'Choose, or head the columns "Name", or "First name" and "Surname".'
        )


@dataclass(frozen=True)
class Layout:
    heading_row: int  # 0 when there is none
    columns: dict[str, int]
    note: str = ""


def find_layout(grid: Grid, chosen: Sequence[str] = ()) -> Layout:
    """Find the headings and columns. `chosen` names one column of names, or first and last."""
    number, found = find_heading_row(grid.rows) or (0, {})
    if chosen:
        return _chosen(grid, chosen, number)
    if not found:
        return _guessed(grid)
    headings = grid.rows[number]
    columns = {kind: _likeliest(grid, number, places) for kind, places in found.items()}
    named = sorted(place for kind in NAME_KINDS for place in found.get(kind, []))
    if len({squashed(headings[place]) for place in named}) < len(named):
        raise UnclearColumnError(named)  # two lists side by side, or pupils beside parents
    halves = {"first", "last"} & set(columns)
    sources = listed(quoted(headings[place]) for place in named)
    note = f"Check the names: they were put together from {sources}."
    return Layout(number, columns, note if "full" in columns and len(halves) == 1 else "")


def column_choices(grid: Grid) -> list[tuple[str, str]]:
    """A label and the letter for each column. Only headings and likely names are shown."""
    number, _ = find_heading_row(grid.rows) or (0, {})
    choices = []
    for place in range(max(map(len, grid.rows.values()))):
        if cells := _cells(grid, place, number - 1):
            shown = cells[:1] if number else cells[:3] if _holds_names(cells) else []
            label = f"{_LETTERS[place]}: {', '.join(shown)[:60] or '(does not look like names)'}"
            choices.append((not _holds_names(cells), label, _LETTERS[place]))
    return [(label, letter) for _, label, letter in sorted(choices, key=lambda one: one[0])]


def _likeliest(grid: Grid, heading_row: int, places: list[int]) -> int:
    """Of several columns with the same kind of heading, the first that holds names."""
    return max(places, key=lambda place: _holds_names(_cells(grid, place, heading_row)))


def _cells(grid: Grid, place: int, after: int = 0) -> list[str]:
    rows = (row for number, row in islice(grid.rows.items(), 200) if number > after)
    return [row[place] for row in rows if place < len(row) and row[place]]


def _holds_names(cells: list[str]) -> bool:
    names = [cell for cell in cells if looks_like_a_name(cell)]
    varied = len(names) < 4 or len(set(names)) > max(2, len(names) / 4)
    return len(names) > len(cells) / 2 and varied


def _guessed(grid: Grid) -> Layout:
    width = max(map(len, grid.rows.values()), default=1)
    filled = [place for place in range(width) if _cells(grid, place)]
    if len(filled) < 2:
        return Layout(0, {"full": filled[0] if filled else 0})
    likely = [place for place in filled if _holds_names(_cells(grid, place))]
    if len(likely) != 1:
        raise UnclearColumnError(likely or filled[:26])
    note = f'No column is headed "Name". The names were taken from column {_LETTERS[likely[0]]}.'
    return replace(_chosen(grid, [_LETTERS[likely[0]]], 0), note=note)


def _unknown_heading_row(grid: Grid) -> int:
    """The first full row's number if it looks like headings, or else 0.

    It does if it has a heading that we know, such as Status, or is all words above rows of data.
    """
    width = max(sum(map(bool, row)) for row in grid.rows.values())
    full = [(number, row) for number, row in grid.rows.items() if sum(map(bool, row)) == width]
    (number, first), *rest = full[:4]
    data = re.compile(r"^[\d.,/ -]+$|@")
    plain, below = not any(map(data.search, first)), (row for _, row in rest)
    known = {"status", "role", "level"} & column_kinds(first).keys()
    headed = known or all(any(map(data.search, row)) for row in below)
    return number if plain and rest and headed else 0


def _chosen(grid: Grid, chosen: Sequence[str], heading_row: int) -> Layout:
    if len(chosen) > 2:
        raise ClassroomError("Choose one column of names, or two: first names, then surnames.")
    kinds = ("first", "last") if chosen[1:] else ("full",)
    located = [_locate(grid, wanted) for wanted in chosen]
    heading_row = max(number for number, _ in located) or heading_row or _unknown_heading_row(grid)
    found = column_kinds(grid.rows.get(heading_row, []))
    columns = {kind: places[0] for kind, places in found.items() if kind not in NAME_PARTS}
    names = {kind: place for kind, (_, place) in zip(kinds, located, strict=True)}
    return Layout(heading_row, columns | names)


def _locate(grid: Grid, wanted: str) -> tuple[int, int]:
    """A column by its letter, number or heading, with the heading's row."""
    width = max(map(len, grid.rows.values()), default=1)
    for place in range(width):
        if wanted.strip().upper() in (_LETTERS[place], str(place + 1)):
            return 0, place
    for number, row in islice(grid.rows.items(), 40):
        for place, cell in enumerate(row):
            if cell and squashed(cell) == squashed(wanted):
                return number, place
    raise ClassroomError(
        f"There is no column {quoted(wanted)}. Give its heading, or a letter from A to "
        f"{_LETTERS[width - 1]}."
    )
