"""What a pile of work says about a class. Every mark is worked out afresh from what was typed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classroom.errors import quoted
from classroom.exercises.course import Lesson
from classroom.exercises.score import Score
from classroom.exercises.sheet import Sheet
from classroom.school.handins import HandIn, Pile
from classroom.school.matching import Owner, owners
from classroom.school.register import ClassList, Pupil
from classroom.wording.words import listed


@dataclass(frozen=True)
class Entry:
    """One pupil's piece of work."""

    owner: Owner
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.owner.pupil.label if self.owner.pupil else self.owner.typed

    @property
    def number(self) -> int | None:
        return self.owner.pupil.number if self.owner.pupil else None

    @property
    def sheet(self) -> Sheet:
        return self.owner.hand_in.work.sheet

    @property
    def score(self) -> Score:
        return self.owner.hand_in.score


@dataclass(frozen=True)
class Book:
    """The marks for one lesson."""

    lesson: Lesson
    entries: tuple[Entry, ...]
    missing: tuple[tuple[Pupil, str], ...]  # each with a note, if some work might be theirs


def mark_books(pile: Pile, register: ClassList | None = None) -> list[Book]:
    """A book for each lesson in the pile, the fullest first."""
    books = []
    for lesson in sorted({it.work.sheet.lesson for it in pile.hand_ins}, key=lambda it: it.number):
        hand_ins = [one for one in pile.hand_ins if one.work.sheet.lesson == lesson]
        books.append(_book(lesson, hand_ins, register or ClassList(())))
    return sorted(books, key=lambda book: -len(book.entries))


def _book(lesson: Lesson, hand_ins: Sequence[HandIn], register: ClassList) -> Book:
    found = owners(hand_ins, register)
    pieces = Counter(one.pupil or one.name_key for one in found)
    ids = Counter(one.work.id for one in hand_ins)
    entries = []
    for one in found:
        work, notes = one.hand_in.work, [*_about_the_name(one)] if register.pupils else []
        if one.partners:
            notes.append(f"Worked with {listed(one.partners)}.")
        if (count := pieces[one.pupil or one.name_key]) > (
            1 if one.pupil else len(one.could_be) or 1
        ):
            notes.append(f"One of {count} pieces of work with this name. Each is marked.")
        if ids[work.id] > 1:
            notes.append("Began as the same file as another piece of work.")
        if set(work.answers) - {question.key for question in work.sheet.questions}:
            notes.append("Some answers are to questions that are not on this sheet.")
        entries.append(Entry(one, tuple(notes)))
    entries.sort(key=lambda it: (it.number is None, it.number, it.name.casefold()))
    return Book(lesson, tuple(entries), tuple(_missing(register.pupils, found)))


def _about_the_name(owner: Owner) -> Iterator[str]:
    if owner.pupil:
        if owner.pupil.name.casefold() != owner.typed.casefold():
            yield f"Typed their name as {quoted(owner.typed)}."
    elif owner.in_doubt and owner.could_be:
        yield f"Could be {listed((pupil.label for pupil in owner.could_be[:6]), 'or')}."
    else:
        yield "Not on the class list."


def _missing(pupils: Sequence[Pupil], found: Sequence[Owner]) -> Iterator[tuple[Pupil, str]]:
    done = {one.pupil for one in found}
    perhaps = {pupil: one.typed for one in found if one.in_doubt for pupil in one.could_be}
    for pupil in pupils:
        if pupil not in done:
            maybe = pupil in perhaps
            yield pupil, f"The work named {quoted(perhaps[pupil])} may be theirs." if maybe else ""
