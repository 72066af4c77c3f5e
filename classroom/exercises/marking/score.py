"""The score for a piece of work, wherever it is shown. It is worked out from what was typed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from classroom.exercises.marking.reading import readings
from classroom.exercises.marking.verdict import BLANK, Mark
from classroom.exercises.marking.work import Answer, Work
from classroom.exercises.questions.parts import Explain, Part, Total
from classroom.exercises.questions.question import Question
from classroom.odds.distribution import decimal_text

Status = Literal["first try", "after a hint", "after the working", "wrong", "written", "blank"]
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
TONES = dict(zip(SIGNS, ("good", "good", "note", "bad", "bad", "plain", "plain"), strict=True))


@dataclass(frozen=True)
class MarkedBox:
    part: Part
    answer: Answer
    tries: tuple[tuple[str, Mark], ...]  # those that count, up to the first right one
    before: int | None = None  # in a running score, the total that this box adds on to

    @property
    def mark(self) -> Mark:
        return self.tries[-1][1] if self.tries else BLANK

    @property
    def right(self) -> bool:
        return self.mark.verdict == "right"

    @property
    def status(self) -> Status:
        if isinstance(self.part, Explain):
            return "written" if self.answer.draft.strip() else "blank"
        if not self.right:
            return "wrong" if self.tries else "blank"
        if self.answer.shown:
            return "after the working"
        return "first try" if len(self.tries) == 1 else "after a hint"

    @property
    def credit(self) -> Fraction:
        """The share of its mark earned. An answer copied from the working earns nothing."""
        return Fraction(0) if self.status == "after the working" else self.mark.credit

    @property
    def marks(self) -> Fraction:
        return self.credit * self.part.marks

    def judge(self, typed: str) -> Mark:
        if isinstance(self.part, Total):
            return self.part.mark(typed, self.before)
        return self.part.mark(typed)

    @property
    def settled_answer(self) -> Answer:
        """Its answer, in a form that is marked the same whatever happens to the box before."""
        begun = self.answer.tries or self.answer.draft
        return replace(self.answer, before=self.before) if begun else self.answer


@dataclass(frozen=True)
class MarkedQuestion:
    """A question with its boxes marked. The teacher marks written answers."""

    number: int
    question: Question
    every_box: tuple[MarkedBox, ...]

    @property
    def boxes(self) -> list[MarkedBox]:
        return [box for box in self.every_box if not isinstance(box.part, Explain)]

    @property
    def marks(self) -> Fraction:
        return sum((box.marks for box in self.boxes), Fraction())

    @property
    def outcome(self) -> str:
        statuses = {box.status for box in self.boxes or self.every_box}
        if statuses == {"blank"}:
            return "not answered"
        if not self.boxes:
            return "written, for you to mark"
        if all(box.credit == 1 for box in self.boxes):
            return "right first time" if statuses == {"first try"} else "right after a hint"
        if any(box.answer.shown for box in self.boxes):
            return "saw the working"
        return "partly right" if self.marks else "wrong"


@dataclass(frozen=True)
class Score:
    questions: tuple[MarkedQuestion, ...]

    def __str__(self) -> str:
        return marks_text(self.marks, self.out_of)

    @property
    def boxes(self) -> Iterator[MarkedBox]:
        return (box for question in self.questions for box in question.boxes)

    @property
    def marks(self) -> Fraction:
        return sum((question.marks for question in self.questions), Fraction())

    @property
    def out_of(self) -> int:
        return sum(box.part.marks for box in self.boxes)

    def count(self, status: Status) -> int:
        return sum(box.status == status for box in self.boxes)

    def of(self, question: Question) -> MarkedQuestion:
        return next(one for one in self.questions if one.question.key == question.key)


def marks_text(marks: Fraction, out_of: int) -> str:
    """
    >>> marks_text(Fraction(2, 3), 15), marks_text(Fraction(10), 10)
    ('0.67 of 15', '10 of 10')
    """
    return f"{decimal_text(marks, 2).rstrip('0').rstrip('.')} of {out_of}"


def score(work: Work, *, drafts: bool = True) -> Score:
    """Mark the work. With `drafts`, an answer that was typed but never checked is a last try."""
    questions = []
    running = 0  # the pupil's own total so far, in a running score
    for number, question in enumerate(work.sheet.questions, 1):
        boxes = []
        for place, part in enumerate(question.parts):
            answer, before = work.answer(question, place), None
            if isinstance(part, Total):
                carried = part.before if part.opens else running
                before = carried if answer.before is None else answer.before
                running = _last_total(answer, otherwise=before + part.points)
            typed = with_draft(answer) if drafts else answer.tries
            boxes.append(_marked(part, answer, typed, before))
        questions.append(MarkedQuestion(number, question, tuple(boxes)))
    return Score(tuple(questions))


def with_draft(answer: Answer) -> tuple[str, ...]:
    unchecked = answer.draft.strip() not in map(str.strip, answer.tries[-1:])
    return (*answer.tries, answer.draft) if unchecked else answer.tries


def counts(mark: Mark) -> bool:
    """Whether an answer with this mark uses up a try. A blank or unreadable one does not."""
    return mark.verdict in ("right", "close", "wrong")


def _last_total(answer: Answer, otherwise: int) -> int:
    """Return the last whole number that was typed in a box."""
    values = (one.value for text in with_draft(answer) for one in readings(text))
    return [otherwise, *(int(value) for value in values if value.denominator == 1)][-1]


def _marked(part: Part, answer: Answer, typed: tuple[str, ...], before: int | None) -> MarkedBox:
    box = MarkedBox(part, answer, (), before)
    for text in typed:
        if not box.right and text.strip() and counts(mark := box.judge(text)):
            box = MarkedBox(part, answer, (*box.tries, (text, mark)), before)
    return box
