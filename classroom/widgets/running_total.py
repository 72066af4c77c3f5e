"""A running score, one roll at a time: roll, add, and roll again."""

from collections.abc import Callable
from html import escape

from classroom.exercises import marking
from classroom.exercises.parts import Total
from classroom.exercises.sheet import Question
from classroom.exercises.work import Work
from classroom.pictures.dice import dice
from classroom.pictures.numbers import LONGEST_LINE, number_line
from classroom.widgets.kit import Widget, html, notice, row, show, styled
from classroom.widgets.markup import paragraphs
from classroom.widgets.question import QuestionPanel, feedback


def is_running_total(question: Question) -> bool:
    return all(isinstance(part, Total) for part in question.parts)


def totals_so_far(work: Work, question: Question, *, points: bool = False) -> str:
    """The pupil's own scoresheet: each turn's dice, and the total that they wrote."""
    cells = [
        f"<li>{part.dice.svg if part.dice else '×'}"
        + (f"<small>+ {part.points}</small>" if points else "")
        + f"<b>{escape(result.tries[-1][0][:8])} {'✓' if result.right else '✗'}</b></li>"
        for result in marking.results(work, drafts=False)
        if result.question is question and result.tries and isinstance(part := result.part, Total)
    ]
    return f'<ol class="dc-totals" aria-label="Your totals">{"".join(cells)}</ol>' if cells else ""


class RunningTotal(QuestionPanel):
    def __init__(
        self, work: Work, question: Question, changed: Callable[[], object], onward: Widget
    ) -> None:
        super().__init__(work, question, changed)
        self._onward = onward
        self._steps = [part for part in question.parts if isinstance(part, Total)]
        tried = sum(bool(result.tries) for result in self.results())
        typed = sum(bool(answer.draft) for answer in self.answers)
        self._place = max(tried, typed) - 1  # the turn on the table
        self._throw, self._line, self._hint, self._sheet = html(), html(), html(), html()
        self._roll = styled(self.button("Roll", self._roll_next, "main"), "big")
        self._box = styled(self.entry("New total", self._check_total), "short")
        self._box.value = self.answers[self._place].draft if self._place >= 0 else ""
        self.watch(self._box, self._typed)
        self._check = self.button("Check", self._check_total)
        controls = row(self._roll, self._box, self._check, onward, self.see_working)
        asked = html(paragraphs(question.text), "asked")
        self.lay_out(
            asked, self._throw, controls, self._hint, self._line, self._sheet, self.working
        )
        self._draw()

    def _roll_next(self) -> None:
        if self._may_roll():
            self._place += 1
            self._box.value = self._hint.value = ""
            self._draw()
            self._box.focus()

    def _may_roll(self) -> bool:
        more = self._place + 1 < len(self._steps)
        return more and (self._place < 0 or bool(self.results()[self._place].tries))

    def _typed(self) -> None:
        if self._place >= 0:
            self.keep(self._place, self._box.value)
            self.changed()

    def _check_total(self) -> None:
        if self._place < 0:
            return
        mark = marking.check(self.work, self.question, self._place)
        self._hint.value = feedback(mark)
        if mark.verdict == "right" and self._place + 1 == len(self._steps):
            self._hint.value = notice("Right. That was the last roll. Press Next.", "good")
        self._draw()
        if mark.verdict == "right":
            (self._roll if self._may_roll() else self._onward).focus()
        self.changed()

    def _draw(self) -> None:
        result = self.results()[self._place] if self._place >= 0 else None
        step = self._steps[max(self._place, 0)]
        before = marking.own_total_before(self.work, step)
        if result:
            picture = step.dice.svg if step.dice else ""
            said = f"Roll {self._place + 1} of {len(self._steps)}. You had {before}. {step.label}."
        else:
            picture, said = dice((0,) * self.work.sheet.game.opening.dice).svg, "Press Roll."
        self._throw.value = f'<div class="dc-throw">{picture}{paragraphs(said)}</div>'
        self._line.value = ""
        if result and self.work.sheet.level == 1 and step.points < LONGEST_LINE - 3:
            hops = (before, before + step.points) if result.tries else None
            self._line.value = number_line(before, before + max(10, step.points + 3), hops).svg
        self._sheet.value = totals_so_far(self.work, self.question)
        self._roll.disabled = not self._may_roll()
        self._box.disabled = self._check.disabled = not result or result.right
        show(self._roll, self._place + 1 < len(self._steps))
        show(self._onward, self._place + 1 == len(self._steps))
        self.offer_working(all(one.tries for one in self.results()))
