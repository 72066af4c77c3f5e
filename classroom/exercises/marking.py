"""Marking work afresh from what was typed, the same for the pupil and for the teacher."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from classroom.exercises.parts import Explain, Part, Total, own_totals
from classroom.exercises.sheet import Question
from classroom.exercises.typed import BLANK, NOT_YET, Mark
from classroom.exercises.work import MOST_TRIES, Answer, Work

Status = Literal["first try", "after a hint", "after the working", "wrong", "written", "blank"]
TRIES_BEFORE_WORKING = 3


@dataclass(frozen=True)
class Result:
    """How one box went."""

    question: Question
    part: Part
    answer: Answer
    tries: tuple[tuple[str, Mark], ...]  # those that count, up to the first right one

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
        """Up to 1. An answer copied from the working earns nothing."""
        return Fraction(0) if self.status == "after the working" else self.mark.credit


def results(work: Work, *, drafts: bool = True) -> list[Result]:
    """Every box on the sheet. With `drafts`, an answer typed but never checked is a last try."""
    found = []
    for question, place, part in work.sheet.boxes():
        answer = work.answers_to(question)[place]
        typed = _typed(answer) if drafts else answer.tries
        tries: list[tuple[str, Mark]] = []
        for text in typed:
            mark = _mark(work, question, place, text)
            if _counts(mark) and not (tries and tries[-1][1].verdict == "right"):
                tries.append((text, mark))
        found.append(Result(question, part, answer, tuple(tries)))
    return found


def check(work: Work, question: Question, place: int) -> Mark:
    """Mark what is in a box and record the try. Nonsense or a second click costs nothing."""
    answer = work.answers_to(question)[place]
    mark = _mark(work, question, place, answer.draft)
    if _counts(mark):
        tries = _typed(answer)
        answer.tries = tries if len(tries) <= MOST_TRIES else [*tries[: MOST_TRIES - 1], tries[-1]]
    if mark.verdict == "wrong" and question.hint and mark.message == NOT_YET.message:
        return replace(mark, message=f"Not yet. {question.hint}")
    return mark


def may_see_working(work: Work, question: Question) -> bool:
    """After a few wrong tries, or once everything is right."""
    own = [one for one in results(work, drafts=False) if one.question is question]
    unsolved = [one for one in own if not one.right]
    wrong_tries = sum(len(one.tries) for one in unsolved)
    return bool(question.working) and (not unsolved or wrong_tries >= TRIES_BEFORE_WORKING)


def see_working(work: Work, question: Question) -> None:
    for result in results(work, drafts=False):
        if result.question is question and not result.right:
            result.answer.shown = True


def _counts(mark: Mark) -> bool:
    return mark.verdict in ("right", "close", "wrong")


def _typed(answer: Answer) -> list[str]:
    unchecked = answer.draft.strip() not in map(str.strip, answer.tries[-1:])
    return [*answer.tries, answer.draft] if unchecked else answer.tries


def _mark(work: Work, question: Question, place: int, typed: str) -> Mark:
    part = question.parts[place]
    if isinstance(part, Total):
        return part.mark(typed, earlier_totals(work, part))
    return part.mark(typed)


def own_total_before(work: Work, total: Total) -> int:
    """The total that the pupil is adding to: their own if they wrote one."""
    return [total.before, *own_totals(earlier_totals(work, total))][-1]


def earlier_totals(work: Work, total: Total) -> list[str]:
    """The pupil's own tries at the total before this one. A slip carries over a skipped box."""
    earlier: list[int] = []
    for question, place, part in work.sheet.boxes():
        if not isinstance(part, Total):
            continue
        if part.opens:
            earlier = []
        if part is total:
            break
        typed = own_totals(_typed(work.answers_to(question)[place]))
        earlier = typed or [before + part.points for before in earlier]
    return [str(before) for before in earlier]
