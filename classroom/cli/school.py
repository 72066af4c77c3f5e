"""`classroom pupils` and `classroom mark`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from classroom.cli.options import AsJson
from classroom.errors import ClassroomError


def pupils(
    file: Annotated[Path, typer.Argument(help="A .txt, .csv, .tsv or .xlsx class list.")],
    columns: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            help="The names' column, by heading or letter. Give two for first name and surname.",
        ),
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook to read.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the names read from a class list."""
    from classroom.school.classlist import read_class
    from classroom.school.columns import UnclearColumnError

    try:
        register = read_class(file, columns or (), sheet)
    except UnclearColumnError as error:
        raise ClassroomError(
            f"{error} To choose, add --column {error.choices[0]}. For first names and surnames, "
            "give --column twice, in that order."
        ) from None
    if as_json:
        print(json.dumps([pupil.name for pupil in register.pupils]))
    else:
        for pupil in register.pupils:
            print(
                f"{pupil.number:>4}  {pupil.label}" + f"  level {pupil.level}" * bool(pupil.level)
            )
    for note in register.notes:
        print(note, file=sys.stderr)
