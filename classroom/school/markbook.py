"""What a pile of work says about a class. Every mark is worked out afresh from what was typed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from classroom.course import TOPICS, Topic
from classroom.errors import quoted
from classroom.exercises.marking import Result
from classroom.exercises.parts import Explain
from classroom.exercises.sheet import LEVEL_NAMES, Question, Sheet
from classroom.exercises.typed import LONGEST_ANSWER
from classroom.rules.words import listed
from classroom.school.classlist import ClassList, Pupil
from classroom.school.handins import HandIn, Pile, plain
from classroom.school.matching import candidates

# How a question went, and its sign in the pupil-by-question picture.
SIGNS = {
    "right first time": "✓",
    "right after a hint": "(✓)",
    "partly right": "½",
    "wrong": "✗",
    "saw the working": "W",
    "written, for you to mark": "✎",
    "not answered": "–",
}


@dataclass(frozen=True)
class Marked:
    """One pupil's answer to one question. Each box is worth one mark, and words are not marked."""

    number: int
    question: Question
    results: tuple[Result, ...]

    @property
    def boxes(self) -> list[Result]:
        return [result for result in self.results if not isinstance(result.part, Explain)]

    @property
    def marks(self) -> Fraction:
        return sum((box.credit for box in self.boxes), Fraction())

    @property
    def outcome(self) -> str:
        statuses = {result.status for result in self.boxes or self.results}
        if statuses == {"blank"}:
            return "not answered"
        if not self.boxes:
            return "written, for you to mark"
        if self.marks == len(self.boxes):
            return "right first time" if statuses == {"first try"} else "right after a hint"
        if any(box.answer.shown for box in self.boxes):
            return "saw the working"
        return "partly right" if self.marks else "wrong"


@dataclass(frozen=True)
class Entry:
    """One piece of work."""

    hand_in: HandIn
    name: str  # as in the register, where that is clear
    number: int | None
    notes: tuple[str, ...]
    questions: tuple[Marked, ...]

    @property
    def sheet(self) -> Sheet:
        return self.hand_in.work.sheet

    @property
    def marks(self) -> Fraction:
        return sum((question.marks for question in self.questions), Fraction())

    @property
    def out_of(self) -> int:
        return sum(len(question.boxes) for question in self.questions)

    def count(self, status: str) -> int:
        return sum(box.status == status for one in self.questions for box in one.boxes)

    def written(self) -> Iterator[tuple[Marked, Explain, str]]:
        for one in self.questions:
            for result in one.results:
                if isinstance(result.part, Explain):
                    words = plain(result.answer.draft[: 5 * LONGEST_ANSWER])
                    yield one, result.part, words


@dataclass(frozen=True)
class Book:
    """The marks for one lesson."""

    topic: Topic
    entries: tuple[Entry, ...]
    missing: tuple[tuple[Pupil, str], ...]  # each with a note, if some work might be theirs

    def by_sheet(self) -> list[tuple[str, list[Entry]]]:
        """In groups whose questions match, number for number."""
        groups = defaultdict(list)
        for entry in sorted(self.entries, key=lambda entry: entry.sheet.level):
            kinds = tuple(question.kind for question in entry.sheet.questions)
            groups[entry.sheet.level, entry.sheet.game.title, kinds].append(entry)
        return [
            (f"Level {level} ({LEVEL_NAMES[level]}), {game}", entries)
            for (level, game, _), entries in groups.items()
        ]


def mark_books(pile: Pile, register: ClassList | None = None) -> list[Book]:
    """A book for each lesson in the pile, the fullest first."""
    books = []
    for topic in TOPICS:
        if hand_ins := [one for one in pile.hand_ins if one.work.sheet.topic == topic]:
            books.append(_book(topic, hand_ins, register.pupils if register else ()))
    return sorted(books, key=lambda book: -len(book.entries))


def marks_text(marks: Fraction) -> str:
    return f"{round(float(marks), 2):g}"


def _book(topic: Topic, hand_ins: Sequence[HandIn], pupils: Sequence[Pupil]) -> Book:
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
        entries.append(Entry(one, name, number, tuple(notes), tuple(_questions(one))))
    entries.sort(key=lambda it: (it.number is None, it.number, it.name.casefold()))
    return Book(topic, tuple(entries), tuple(_missing(pupils, owners)))


def _questions(hand_in: HandIn) -> Iterator[Marked]:
    boxes = groupby(hand_in.results, key=lambda result: result.question)
    for number, (question, results) in enumerate(boxes, 1):
        yield Marked(number, question, tuple(results))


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
