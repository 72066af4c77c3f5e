"""How a live class is getting on with a sheet: who is stuck, and the commonest mistake."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from classroom.exercises.marking.edits import TRIES_BEFORE_WORKING
from classroom.exercises.marking.score import MarkedQuestion, Score, score
from classroom.exercises.marking.work import Work

IDLE_MINUTES = 4


@dataclass(frozen=True)
class Progress:
    work: Work
    arrived: float  # when it last changed, by the teacher's clock

    @cached_property
    def score(self) -> Score:
        return score(self.work, drafts=False)

    @property
    def unsolved(self) -> list[MarkedQuestion]:
        """The questions with a wrong answer in them, whose working has not been seen."""
        wrong = (it for it in self.score.questions if it.outcome != "saw the working")
        return [it for it in wrong if any(box.status == "wrong" for box in it.boxes)]

    @property
    def stuck(self) -> str:
        """Why the pupil needs help, or "" if they do not."""
        for question in reversed(self.unsolved):
            tries = sum(len(box.tries) for box in question.boxes if not box.right)
            if tries >= TRIES_BEFORE_WORKING:
                return f"{tries} wrong tries at question {question.number}"
        minutes = int(time.time() - self.arrived) // 60
        to_do = self.unsolved or any(it.outcome == "not answered" for it in self.score.questions)
        return f"Nothing new for {minutes} minutes" if to_do and minutes >= IDLE_MINUTES else ""


def commonest_mistake(every: Iterable[Progress]) -> tuple[str, str, int] | None:
    """Return the usual mistake that most pupils have yet to put right, its hint, and how many."""
    pupils, hints = Counter[str](), dict[str, str]()
    for one in every:
        marks = (box.mark for it in one.unsolved for box in it.boxes if not box.right)
        made = {mark.mistake: mark.message for mark in marks if mark.mistake}
        pupils.update(made.keys())
        hints |= made
    return next(((name, hints[name], many) for name, many in pupils.most_common(1)), None)
