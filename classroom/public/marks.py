"""Handed-in work as a frame."""

from os import PathLike
from pathlib import Path
from warnings import warn

from pandas import DataFrame

from classroom.hosting.teachers_room import teachers_room
from classroom.school.classes import as_saved
from classroom.school.classlist import read_class
from classroom.school.frame import PUBLIC, boxes_frame
from classroom.school.handins import read_pile
from classroom.school.markbook import mark_books


def marks(folder: str | PathLike[str], class_list: str | PathLike[str] | None = None) -> DataFrame:
    """A row for each pupil and box, from handed-in work or a test's filled-in grid.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as handed_in:
    ...     list(marks(handed_in).groupby("pupil")[["marks", "out_of"]].sum())
    ['marks', 'out_of']
    """
    room = teachers_room()
    pile = read_pile(room.course, Path(folder))
    for one in pile.skipped:
        if one.kind in ("Damaged", "Newer"):
            warn(f"{one.file} was not marked. {one.reason}", stacklevel=2)
    register = as_saved(room.store, read_class(class_list)) if class_list else None
    return boxes_frame(mark_books(pile, register))[PUBLIC]
