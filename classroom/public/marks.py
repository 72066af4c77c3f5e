"""Handed-in work as a frame."""

from os import PathLike
from pathlib import Path
from warnings import warn

from pandas import DataFrame

from classroom.hosting.teacher import teacher_context
from classroom.school.classlists.classes import as_saved
from classroom.school.classlists.reader import read_class
from classroom.school.markbook.book import mark_books
from classroom.school.markbook.frame import PUBLIC, boxes_frame
from classroom.school.markbook.handins import read_pile


def marks(folder: str | PathLike[str], class_list: str | PathLike[str] | None = None) -> DataFrame:
    """A row for each pupil and box, from handed-in work or a test's filled-in grid.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as handed_in:
    ...     list(marks(handed_in).groupby("pupil")[["marks", "out_of"]].sum())
    ['marks', 'out_of']
    """
    context = teacher_context()
    pile = read_pile(context.course, Path(folder))
    for one in pile.skipped:
        if one.kind in ("Damaged", "Newer"):
            warn(f"{one.file} was not marked. {one.reason}", stacklevel=2)
    register = as_saved(context.store, read_class(class_list)) if class_list else None
    return boxes_frame(mark_books(pile, register))[PUBLIC]
