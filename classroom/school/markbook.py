"""What a pile of work says about a class. Every mark is worked out afresh from what was typed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classroom.errors import quoted
from classroom.exercises.course import Lesson
from classroom.exercises.score import Score
from classroom.exercises.sheet import Sheet
from classroom.school.handins import HandIn, Pile
from classroom.school.matching import candidates
from classroom.school.register import ClassList, Pupil
from classroom.wording.words import listed


@dataclass(frozen=True)
class Entry:
    """One piece of work."""

    hand_in: HandIn
    name: str  # as in the register, where that is clear
    number: int | None
    notes: tuple[str, ...]

    @property
    def sheet(self) -> Sheet:
        return self.hand_in.work.sheet

    @property
    def score(self) -> Score:
        return self.hand_in.score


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
        books.append(_book(lesson, hand_ins, register.pupils if register else ()))
    return sorted(books, key=lambda book: -len(book.entries))


def _book(lesson: Lesson, hand_ins: Sequence[HandIn], pupils: Sequence[Pupil]) -> Book:
    owners = [(one, tuple(candidates(one, pupils))) for one in hand_ins]
    pieces = Counter(could_be or one.work.name.casefold() for one, could_be in owners)
    ids = Counter(one.work.id for one in hand_ins)
    entries = []
    for one, could_be in owners:
        notes = [*_about_the_name(one, could_be)] if pupils else []
        if (count := pieces[could_be or one.work.name.casefold()]) > max(1, len(could_be)):
            notes.append(f"One of {count} pieces of work with this name. Each is marked.")
        if ids[one.work.id] > 1:
            notes.append("Began as the same file as another piece of work.")
        if set(one.work.answers) - {question.key for question in one.work.sheet.questions}:
            notes.append("Some answers are to questions that are not on this sheet.")
        sure = could_be[0] if len(could_be) == 1 else None
        name, number = (sure.label, sure.number) if sure else (one.work.name, None)
        entries.append(Entry(one, name, number, tuple(notes)))
    entries.sort(key=lambda it: (it.number is None, it.number, it.name.casefold()))
    return Book(lesson, tuple(entries), tuple(_missing(pupils, owners)))


def _about_the_name(hand_in: HandIn, could_be: Sequence[Pupil]) -> Iterator[str]:
    if not could_be:
        yield "Not on the class list."
    elif len(could_be) > 1:
        yield f"Could be {listed((pupil.label for pupil in could_be[:6]), 'or')}."
    elif could_be[0].name.casefold() != hand_in.work.name.casefold():
        yield f"Typed their name as {quoted(hand_in.work.name)}."


def _missing(
    pupils: Sequence[Pupil], owners: Sequence[tuple[HandIn, tuple[Pupil, ...]]]
) -> Iterator[tuple[Pupil, str]]:
    """Two pieces of work from two Sam Lees account for both, whichever is whose."""
    pieces = Counter(could_be for _, could_be in owners)
    done = {pupil for group, count in pieces.items() if count >= len(group) for pupil in group}
    perhaps = {pupil: one.work.name for one, could_be in owners for pupil in could_be}
    for pupil in pupils:
        if pupil not in done:
            maybe = pupil in perhaps
            yield pupil, f"The work named {quoted(perhaps[pupil])} may be theirs." if maybe else ""
