"""`classroom pupils` and `classroom mark`."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from classroom.cli.options import AsJson, room_of
from classroom.errors import ClassroomError, quoted
from classroom.store import files
from classroom.wording.words import counted, listed

if TYPE_CHECKING:
    from classroom.school.markbook import Book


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


def mark(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A folder or zip of handed-in work.")],
    out: Annotated[Path, typer.Option(help="The mark book to write: .xlsx or .csv.")],
    class_list: Annotated[
        Path | None,
        typer.Option("--class", help="A class list, to see who has not handed in."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the mark book.")] = False,
) -> None:
    """Mark handed-in work into a mark book."""
    from classroom.school.classlist import read_class
    from classroom.school.handins import read_pile
    from classroom.school.markbook import mark_books
    from classroom.school.spreadsheets import FORMATS

    if out.suffix.lower() not in FORMATS:
        raise ClassroomError(f"Give --out a name that ends in .xlsx or .csv, not {quoted(out)}.")
    if os.path.lexists(out) and not force:
        raise ClassroomError(f"{out} is already there. Choose another name, or add --force.")
    register = read_class(class_list) if class_list else None
    pile = read_pile(room_of(context).course, folder)
    for one in pile.skipped:
        print(f"{one.kind}: {one.file}. {one.reason}", file=sys.stderr)
    books = mark_books(pile, register)
    if not books:
        raise ClassroomError(
            f"There is no work to mark in {folder}. Collect the files from the Hand in button."
        )
    files.save(out, FORMATS[out.suffix.lower()](books, pile.skipped), replace=force)
    for book in books:
        print(*_summary(book), sep="\n")
    print(f"Saved {out}")


def _summary(book: "Book") -> Iterator[str]:
    from classroom.school.frame import boxes_frame
    from classroom.school.pivots import what_to_reteach

    yield f"{book.lesson.title}: marked {counted(len(book.entries), 'hand-in')}."
    yield from (f"  {entry.name}: {' '.join(entry.notes)}" for entry in book.entries if entry.notes)
    if book.missing:
        yield f"  Not handed in: {listed(pupil.label for pupil, _ in book.missing)}."
    for it in what_to_reteach(boxes_frame([book])).head(3).to_dict("records"):
        yield f"  {it['mistake']} ({counted(it['pupils'], 'pupil')}). {it['example']}. {it['idea']}"
