"""Sorting a pile of files into the assignments that they belong to."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date

from classroom.exercises.course import Course
from classroom.school.classlists.classes import saved_classes
from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import ClassList
from classroom.school.markbook.assignments import Assignment
from classroom.school.markbook.book import Book, marked
from classroom.school.markbook.grid_rows import GridRow
from classroom.school.markbook.handins import HandIn, Pile
from classroom.school.markbook.matching import Matcher
from classroom.school.markbook.specs import SheetSpec
from classroom.store.store import Store

Filed = tuple[Assignment, list[HandIn | GridRow]]


def mark_books(
    course: Course, pile: Pile, register: ClassList | None = None, elsewhere: Collection[str] = ()
) -> list[Book]:
    """Mark files alone. Returns a book for each sheet and each test, the fullest first."""
    books, register = [], register or ClassList(())
    for assignment, sources in filed(course, pile):
        arrived = Matcher(register, assignment, elsewhere).traced(sources)
        books.append(marked(assignment.with_import("", "", arrived), register, course))
    return sorted(books, key=lambda book: (-len(book.entries), book.name))


def names_elsewhere(store: Store, but: str = "") -> dict[str, str]:
    """Return the class of each pupil in the other saved classes, by name as `as_typed` gives it."""
    others = ((title, it) for title, it in saved_classes(store).items() if title != but)
    return {as_typed(pupil.name): title for title, it in others for pupil in it.pupils}


def filed(
    course: Course, pile: Pile, class_title: str = "", existing: Sequence[Assignment] = ()
) -> list[Filed]:
    """Return each assignment with its part of the pile. Work that was not set gets a new one."""
    by_id, groups = {it.id: it for it in existing}, dict[str, Filed]()
    today = date.today().isoformat()
    held = {
        one.source.record["id"]: it
        for it in existing
        for one in it.submissions
        if isinstance(one.source, HandIn)
    }
    sources: list[HandIn | GridRow] = [*pile.hand_ins, *pile.grid_rows]
    for source in sources:
        if isinstance(source, GridRow):
            home = Assignment.of(class_title, source.test.sheet(course), today)
            home = replace(home, id=source.work_id or home.id)
        else:
            work = source.work
            earlier = held.get(work.id)
            home = (
                (earlier if earlier and earlier.spec.name == work.sheet.name else None)
                or _set_with(SheetSpec.of(work.sheet), existing)
                or Assignment.of(
                    class_title, work.sheet, min(work.saved[:10], today), any_code=True
                )
            )
        groups.setdefault(home.id, (by_id.get(home.id, home), []))[1].append(source)
    return [*groups.values()]


def _set_with(spec: SheetSpec, existing: Iterable[Assignment]) -> Assignment | None:
    """Return the assignment in which this sheet was set with this code, if there is one."""
    fitting = (
        it
        for it in existing
        if it.spec.name == spec.name
        and spec.code in (it.spec.code, *(copy.code for copy in it.copies.values()))
    )
    return max(
        fitting,
        key=lambda it: (
            it.spec.rules == spec.rules,
            it.spec.edition == spec.edition,
            it.day,
            it.id,
        ),
        default=None,
    )
