"""Handed-in work, or a class's mark book, as a frame."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from warnings import warn

from pandas import DataFrame

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.hosting.teacher import teacher_context
from classroom.school.classlists.classes import as_saved, classes
from classroom.school.classlists.reader import read_class
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.filing import mark_books, names_elsewhere
from classroom.school.markbook.frame import IN_A_BOOK, PUBLIC, boxes_frame
from classroom.school.markbook.handins import read_pile


def marks(
    folder: str | PathLike[str] | None = None,
    class_list: str | PathLike[str] | None = None,
    *,
    book: str | None = None,
) -> DataFrame:
    """A row for each pupil and box, from handed-in work or a test's filled-in grid.

    Or give `book` the name of a saved class, for every mark that counts in its mark book.

    >>> from tempfile import TemporaryDirectory
    >>> with TemporaryDirectory() as handed_in:
    ...     list(marks(handed_in).groupby("pupil")[["marks", "out_of"]].sum())
    ['marks', 'out_of']
    """
    if book is not None and folder is None and class_list is None:
        return _from_book(str(book))
    if folder is None or book is not None:
        raise ClassroomError('Give a folder of work, or else a class, as in marks(book="7B").')
    context = teacher_context()
    pile = read_pile(context.course, Path(folder))
    for one in pile.skipped:
        if one.kind in ("Damaged", "Newer"):
            warn(f"{one.file} was not marked. {one.reason}", stacklevel=2)
    register = as_saved(context.store, read_class(class_list)) if class_list else None
    books = mark_books(context.course, pile, register, names_elsewhere(context.store))
    for entry in (it for one in books for it in one.untraced if not it.work):
        warn(f"The row for {entry.name} is left out. {' '.join(entry.notes)}", stacklevel=2)
    return boxes_frame(books)[PUBLIC]


def _from_book(title: str) -> DataFrame:
    context = teacher_context()
    titles = {it.casefold(): it for it in classes(context.store).titles()}
    if title.casefold() not in titles:
        advice = nearest(title, titles.values())
        raise ClassroomError(f"There is no saved class called {quoted(title)}. {advice}")
    books = ClassBook(context, titles[title.casefold()]).books()
    return boxes_frame([replace(it, entries=tuple(it.counted)) for it in books])[IN_A_BOOK]
