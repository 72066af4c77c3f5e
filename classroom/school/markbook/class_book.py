"""A class's mark book: a file for each assignment, kept until the class is deleted."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.school.classlists.classes import classes, saved_classes
from classroom.school.classlists.likeness import as_typed
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.assignments import Assignment, Typed, assignment_kind
from classroom.school.markbook.book import Book, marked
from classroom.school.markbook.filing import filed, names_elsewhere
from classroom.school.markbook.handins import Pile, Skipped
from classroom.school.markbook.matching import Matcher, settle
from classroom.school.markbook.submissions import Submission
from classroom.store.named import title_key
from classroom.store.store import Report

MOST_BYTES = 15_000_000  # in one assignment, which leaves room in its file for typed marks
Change = Callable[[Assignment], Assignment | None]


@dataclass(frozen=True)
class Added:
    """What an import did."""

    new: Mapping[str, int]  # how many submissions were new, by assignment id
    touched: tuple[str, ...]  # the ids of all the assignments that it had work for, fullest first
    skipped: tuple[Skipped, ...]


class ClassBook:
    def __init__(self, context: AppContext, title: str) -> None:
        self.title, self._context, self._store = title, context, context.store
        self.kind = assignment_kind(context.course, f"saved/books/{title_key(title)}")
        self._marked: dict[str, tuple[ClassList, Book]] = {}

    @property
    def register(self) -> ClassList:
        return classes(self._store).load(self.title)

    def assignments(self, report: Report | None = None) -> list[Assignment]:
        """Return them with the latest first."""
        found = self._store.list(self.kind, report=report).values()
        return sorted(found, key=lambda it: (it.done_on, it.heading), reverse=True)

    def find(self, key: str) -> Assignment | None:
        return self._store.read(self.kind, key)

    def latest(self, sheet: str) -> Assignment | None:
        """Return the assignment in which this sheet was last set with a code."""
        found = (it for it in self._store.list(self.kind).values() if it.spec.name == sheet)
        coded = (it for it in found if it.was_set and it.spec.code)
        return max(coded, key=lambda it: it.day, default=None)

    def marked(self, assignment: Assignment, register: ClassList) -> Book:
        used, book = self._marked.get(assignment.id, (None, None))
        if not book or book.assignment is not assignment or used is not register:
            book = marked(assignment, register, self._context.course)
            self._marked[assignment.id] = register, book
        return book

    def books(self) -> list[Book]:
        """Return the marks of each assignment that has any, with the earliest first."""
        register, every = self.register, reversed(self.assignments())
        return [self.marked(it, register) for it in every if it.has_marks]

    def set(self, assignment: Assignment) -> None:
        """Record that work was set. Setting the same work again adds to its record."""
        self._change(assignment.id, lambda now: now.set_again(assignment), assignment)

    def remove(self, key: str, *, only_if: Callable[[Assignment], object] = bool) -> None:
        self.change_if_there(key, lambda now: None if only_if(now) else now)

    def add_files(self, key: str, files: Iterable[str]) -> None:
        self._change(key, lambda now: now.with_files(files))

    def type_marks(self, key: str, marks: Mapping[Typed, str]) -> None:
        self._change(key, lambda now: now.with_typed(marks, date.today().isoformat()))

    def settle(self, copies: Iterable[Submission], pupil: Pupil | None) -> None:
        def settled(register: ClassList) -> ClassList:
            for one in copies:
                register = settle(register, one, pupil)
            return register

        classes(self._store).change(self.title, settled)

    def add(self, pile: Pile, label: str) -> Added:
        """Add hand-ins and grids, as one import. Another class's work is left out."""
        register, elsewhere = self.register, names_elsewhere(self._store, but=self.title)
        own = {as_typed(pupil.name) for pupil in register.by_id.values()}
        names = {as_typed(it.record["name"]) for it in pile.hand_ins}
        mixed_in = {elsewhere[name] for name in names - own if name in elsewhere}
        skipped, adding = {*pile.skipped}, []
        for assignment, sources in filed(
            self._context.course, pile, self.title, self.assignments()
        ):
            set_for, arrived = self._other_class(assignment.id), []
            for one in Matcher(register, assignment, elsewhere).traced(sources):
                namesakes_class = elsewhere.get(as_typed(one.name), "")
                if other := set_for or (not (one.pupil or one.could_be) and namesakes_class):
                    reason = f"It has work from {other}. Choose that class, and add it there."
                    skipped.add(Skipped("Other class", one.source.file, reason))
                elif namesakes_class in mixed_in:  # so the name could be either class's pupil
                    arrived.append(one.traced("", ""))
                elif one.pupil or one.has_marks:
                    arrived.append(one)
            adding += [(assignment, arrived)] if arrived else []
        adding.sort(key=lambda it: -len(it[1]))
        new = {it.id: _how_many_new(it, arrived) for it, arrived in adding}
        if any(new.values()):
            self._import(adding, label)
        return Added({it: n for it, n in new.items() if n}, tuple(new), tuple(sorted(skipped)))

    def _import(self, adding: Sequence[tuple[Assignment, list[Submission]]], label: str) -> None:
        key = datetime.now().isoformat(timespec="microseconds")
        changes = [
            (it, partial(Assignment.with_import, key=key, label=label, arrived=arrived))
            for it, arrived in adding
        ]
        for assignment, change in changes:
            self._check_size(change(assignment))
        for assignment, change in changes:
            self._change(assignment.id, change, assignment)

    def replace_import(
        self, assignment: Assignment, key: str, label: str, arrived: Sequence[Submission]
    ) -> None:
        """Make this all that one import has brought, as work that is still being done changes."""

        def change(now: Assignment) -> Assignment | None:
            rest = now.without_import(key)
            return (rest or assignment).with_import(key, label, arrived) if arrived else rest

        if arrived:
            self._check_size(change(assignment) or assignment)
            self._change(assignment.id, change, assignment)
        else:
            self.change_if_there(assignment.id, change)

    def _check_size(self, assignment: Assignment) -> None:
        if len(self.kind.dump(assignment)) > MOST_BYTES:
            raise ClassroomError(
                f"That would take {assignment.heading} over the limit of {MOST_BYTES // 10**6} "
                "MB for one piece of work. Nothing was added. Undo an earlier import of it, or "
                "leave out the largest files."
            )

    def imports(self) -> dict[str, str]:
        """Return what was chosen for each import, by its time, with the latest first."""
        found = {key: label for it in self.assignments() for key, label in it.imports.items()}
        return dict(sorted(found.items(), reverse=True))

    def undo(self, key: str) -> None:
        for assignment in self.assignments():
            if key in assignment.imports:
                self.change_if_there(assignment.id, lambda now: now.without_import(key))

    def change_if_there(self, key: str, change: Change) -> None:
        self._store.update(self.kind, key, lambda now: now and change(now))

    def _change(self, key: str, change: Change, first: Assignment | None = None) -> None:
        def apply(stored: Assignment | None) -> Assignment | None:
            classes(self._store).load(self.title)  # so that a deleted class's book stays deleted
            if not (now := stored or first):
                raise ClassroomError("That work was taken out of the book in another window.")
            return change(now)

        self._store.update(self.kind, key, apply)

    def _other_class(self, key: str) -> str:
        """Return the other class that was set the assignment with this id, if one was."""
        for title in saved_classes(self._store).keys() - {self.title}:
            if found := ClassBook(self._context, title).find(key):
                return title if found.was_set else ""
        return ""


def _how_many_new(assignment: Assignment, arrived: Iterable[Submission]) -> int:
    """Count those that the assignment does not hold, or holds without knowing whose they are."""
    held = {it.contents: it for it in assignment.submissions}
    new = (
        one
        for one in arrived
        if one.contents not in held or (one.evidence and not held[one.contents].evidence)
    )
    return len({one.key for one in new})
