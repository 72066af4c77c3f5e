"""The options of every command that reads a class list."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from classroom.cli.sheet_games import tell
from classroom.common.errors import ClassroomError

if TYPE_CHECKING:
    from classroom.school.classlists.register import ClassList

Columns = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        help="The names' column, by heading or letter. Give two for first name and surname.",
    ),
]
WorkbookSheet = Annotated[
    str | None, typer.Option("--sheet", help="Which sheet of the class list's workbook to read.")
]
Rows = Annotated[
    list[int] | None,
    typer.Option("--keep", metavar="ROW", help="Put back a row that was left out. May repeat."),
]


def read_register(
    file: Path, columns: Sequence[str] | None, sheet: str | None, keep: Sequence[int] | None
) -> "ClassList":
    from classroom.school.classlists.columns import UnclearColumnError
    from classroom.school.classlists.reader import read_class
    from classroom.school.classlists.register import ClassList

    try:
        register = read_class(file, columns or (), sheet)
    except UnclearColumnError as error:
        raise ClassroomError(
            f"{error} To choose, add --column {error.choices[0]}. For first names and surnames, "
            "give --column twice, in that order."
        ) from None
    register = reduce(ClassList.with_row, dict.fromkeys(keep or ()), register)
    for line in register.report:
        tell(line)
    if back := [one.pupil.row for one in register.left_out if one.can_be_put_back]:
        tell(f"To put a row back, add --keep and its number, such as --keep {back[0]}.")
    return register
