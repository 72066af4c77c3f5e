"""What a pile of work says about a class. Every mark is worked out afresh from what was typed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from classroom.common.errors import quoted
from classroom.exercises.sheets.sheet import Sheet
from classroom.rules.wording.words import listed
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.grid_rows import Given, GridRow
from classroom.school.markbook.handins import HandIn, Pile
from classroom.school.markbook.matching import Owner, owners


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One pupil's marks for one sheet, from a hand-in or from a row of a grid."""

    pupil: Pupil | None  # None if it cannot be traced to anyone on the class list
    name: str
    number: int | None  # in the register
    sheet: Sheet
    file: str
    given: tuple[Given, ...]  # each question's mark, or why it has none
    marks: Fraction | None
    out_of: int | None  # on the questions that have a mark
    notes: tuple[str, ...]
    owner: Owner | None = None  # the hand-in, and how it was traced. A grid's row has none.


@dataclass(frozen=True, kw_only=True)
class Book:
    """The marks for one lesson's sheet, or for one sitting of a test."""

    name: str
    title: str
    entries: tuple[Entry, ...]
    missing: tuple[tuple[Pupil, str], ...]  # each with a note, if some work might be theirs

    @property
    def owners(self) -> list[Owner]:
        return [entry.owner for entry in self.entries if entry.owner]

    @property
    def on_paper(self) -> bool:
        """Whether all its marks come from grids, so that it holds no typed answers."""
        return not self.owners


def mark_books(pile: Pile, register: ClassList | None = None) -> list[Book]:
    """Return a book for each lesson and each test in the pile, the fullest first."""
    books, register = [], register or ClassList(())
    lessons = {it.work.sheet.lesson for it in pile.hand_ins}
    for lesson in sorted(lessons, key=lambda it: (it.number, it.name)):
        hand_ins = [it for it in pile.hand_ins if it.work.sheet.lesson == lesson]
        books.append(_from_hand_ins(hand_ins, register))
    for sitting in dict.fromkeys(row.sitting for row in pile.grid_rows):
        books.append(_from_grid([it for it in pile.grid_rows if it.sitting == sitting], register))
    return sorted(books, key=lambda book: -len(book.entries))


def _from_hand_ins(hand_ins: Sequence[HandIn], register: ClassList) -> Book:
    found = owners(hand_ins, register)
    pieces = Counter(one.pupil or one.name_key for one in found)
    ids = Counter(one.work.id for one in hand_ins)
    entries = []
    for one in found:
        work, score = one.hand_in.work, one.hand_in.score
        notes = [*_about_the_name(one)] if register.pupils else []
        if one.partners:
            notes.append(f"Worked with {listed(one.partners)}.")
        expected = 1 if one.pupil else len(one.could_be) or 1
        if (count := pieces[one.pupil or one.name_key]) > expected:
            notes.append(f"One of {count} pieces of work with this name. Each is marked.")
        if ids[work.id] > 1:
            notes.append("Began as the same file as another piece of work.")
        if set(work.answers) - {question.key for question in work.sheet.questions}:
            notes.append("Some answers are to questions that are not on this sheet.")
        entry = Entry(
            pupil=one.pupil,
            name=one.pupil.label if one.pupil else one.typed,
            number=one.pupil.number if one.pupil else None,
            sheet=work.sheet,
            file=one.hand_in.file,
            given=tuple(it.marks if it.boxes else "not marked" for it in score.questions),
            marks=score.marks,
            out_of=score.out_of,
            notes=tuple(notes),
            owner=one,
        )
        entries.append(entry)
    sheet, missing = hand_ins[0].work.sheet, tuple(_missing(register.pupils, found))
    return Book(name=sheet.name, title=sheet.title, entries=_in_order(entries), missing=missing)


def _from_grid(rows: Sequence[GridRow], register: ClassList) -> Book:
    """Return a test's book. A grid's names came from a class list, so they must match exactly."""
    by_label = {pupil.label.casefold(): pupil for pupil in register.pupils}
    entries = []
    for row in rows:
        pupil = by_label.get(row.name.casefold())
        stranger = ["Not on the class list."] if by_label and not pupil else []
        entry = Entry(
            pupil=pupil,
            name=pupil.label if pupil else row.name,
            number=pupil.number if pupil else row.number,
            sheet=row.sheet,
            file=row.file,
            given=row.given,
            marks=row.marks,
            out_of=row.out_of,
            notes=(*row.notes, *stranger),
        )
        entries.append(entry)
    found, (*_, code) = {entry.pupil for entry in entries}, rows[0].sitting
    missing = ((it, "They have no row in the grid.") for it in register.pupils if it not in found)
    name, title = f"test {code}", f"{rows[0].sheet.title} ({code})"
    return Book(name=name, title=title, entries=_in_order(entries), missing=tuple(missing))


def _in_order(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda it: (it.number is None, it.number, it.name.casefold())))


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
