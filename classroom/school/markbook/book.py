"""What a pile of work says about a class. Every mark is worked out afresh from what was typed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from classroom.common.errors import quoted
from classroom.exercises.course import Lesson
from classroom.exercises.marking.score import Score
from classroom.exercises.sheets.sheet import Sheet
from classroom.rules.wording.words import listed
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.handins import HandIn, Pile
from classroom.school.markbook.matching import Owner, owners
from classroom.school.markbook.scripts import Script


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

    @property
    def name(self) -> str:
        return self.lesson.name

    @property
    def title(self) -> str:
        return self.lesson.title


@dataclass(frozen=True)
class PaperEntry:
    """One pupil's test."""

    script: Script
    pupil: Pupil | None
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.pupil.label if self.pupil else self.script.name

    @property
    def number(self) -> int | None:
        return self.pupil.number if self.pupil else self.script.number


@dataclass(frozen=True)
class PaperBook:
    """The marks for one sitting of a test."""

    entries: tuple[PaperEntry, ...]
    missing: tuple[tuple[Pupil, str], ...]

    @property
    def name(self) -> str:
        return f"test {self.entries[0].script.sitting[-1]}"

    @property
    def title(self) -> str:
        first = self.entries[0].script
        return f"{first.paper.title} ({first.sitting[-1]})"


AnyBook = Book | PaperBook


def mark_books(pile: Pile, register: ClassList | None = None) -> list[AnyBook]:
    """A book for each lesson and each test in the pile, the fullest first."""
    books: list[AnyBook] = []
    register = register or ClassList(())
    for lesson in sorted(
        {it.work.sheet.lesson for it in pile.hand_ins}, key=lambda it: (it.number, it.name)
    ):
        hand_ins = [one for one in pile.hand_ins if one.work.sheet.lesson == lesson]
        books.append(_book(lesson, hand_ins, register))
    for sitting in dict.fromkeys(script.sitting for script in pile.scripts):
        books.append(_paper_book([it for it in pile.scripts if it.sitting == sitting], register))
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


def _paper_book(scripts: Sequence[Script], register: ClassList) -> PaperBook:
    """The grid's names came from a class list, so they are matched as they stand."""
    by_label = {pupil.label.casefold(): pupil for pupil in register.pupils}
    entries = []
    for script in scripts:
        pupil = by_label.get(script.name.casefold())
        stranger = ["Not on the class list."] * bool(by_label and not pupil)
        entries.append(PaperEntry(script, pupil, (*script.notes, *stranger)))
    entries.sort(key=lambda it: (it.number is None, it.number, it.name.casefold()))
    found = {entry.pupil for entry in entries}
    missing = ((it, "They have no row in the grid.") for it in register.pupils if it not in found)
    return PaperBook(tuple(entries), tuple(missing))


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
