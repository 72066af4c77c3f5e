"""A running score, one roll at a time: roll, add, and roll again."""

from html import escape

from classroom.exercises.marking.score import MarkedBox, MarkedQuestion
from classroom.exercises.questions.parts import Total
from classroom.exercises.questions.question import Question
from classroom.figures.dice import dice
from classroom.figures.markup import paragraphs
from classroom.figures.numbers import LONGEST_LINE, number_line
from classroom.widgets.elements import Widget, html, notice, row, show, styled
from classroom.widgets.question import QuestionPanel, feedback


def is_running_total(question: Question) -> bool:
    return all(isinstance(part, Total) for part in question.parts)


def totals_so_far(marked: MarkedQuestion, *, points: bool = False) -> str:
    """The pupil's own scoresheet: each turn's dice, and the total that they wrote."""
    cells = [
        f"<li>{part.dice.svg if part.dice else '×'}"
        + (f"<small>+ {part.points}</small>" if points else "")
        + f"<b>{escape(box.tries[-1][0][:8])} {'✓' if box.right else '✗'}</b></li>"
        for box in marked.boxes
        if box.tries and isinstance(part := box.part, Total)
    ]
    return f'<ol class="dc-totals" aria-label="Your totals">{"".join(cells)}</ol>' if cells else ""


class RunningTotal(QuestionPanel):
    def _build(self, onward: Widget) -> None:
        question, self._onward = self.question, onward
        self._steps = [part for part in question.parts if isinstance(part, Total)]
        self._place = -1  # the turn on the table
        self._asked: str | None = None  # what was in the box when it was last checked here
        self._throw, self._line, self._hint, self._sheet = html(), html(), html(), html()
        self._roll = styled(self.button("Roll", self._roll_next, "main"), "big")
        self._box = styled(self.entry("New total", self._check_total), "short")
        self.watch(self._box, self._typed)
        self._check = self.button("Check", self._check_total)
        controls = row(self._roll, self._box, self._check, onward, self.see_working)
        asked = html(paragraphs(question.text), "asked")
        below = (self._hint, self.warning, self._line, self._sheet, self.working)
        self.lay_out(asked, self._throw, controls, *below)

    def refresh(self) -> None:
        marked = self.marked()
        begun = [n for n, box in enumerate(marked.boxes) if box.tries or box.answer.draft]
        self._place = max([self._place, *begun])
        box = marked.boxes[self._place] if self._place >= 0 else None
        with self.quietly():
            self._box.value = box.answer.draft if box else ""
        self.name_box(self._box, max(self._place, 0))
        self._draw_turn(box)
        self._sheet.value = totals_so_far(marked)
        self._roll.disabled = not self._may_roll()
        self._box.disabled = self._check.disabled = not box or box.right
        show(self._roll, not self._on_the_last)
        show(self._onward, self._on_the_last)
        self.draw_working(marked, ready=all(one.tries for one in marked.boxes))

    @property
    def _on_the_last(self) -> bool:
        return self._place + 1 == len(self._steps)

    def _may_roll(self) -> bool:
        tried = self._place < 0 or bool(self.marked().boxes[self._place].tries)
        return tried and not self._on_the_last

    def _roll_next(self) -> None:
        """Check the current total, in case it was corrected, and show the next roll."""
        if self._may_roll():
            done, text = self._place, self._box.value
            self._place, self._asked = done + 1, None
            self.check({done: text} if done >= 0 else {})
            self._box.focus()

    def _typed(self) -> None:
        if self._place >= 0:
            self.type_in(self._place, self._box.value)

    def _check_total(self) -> None:
        if self._place >= 0:
            place, self._asked = self._place, self._box.value
            self.check({place: self._box.value})
            if self.marked().boxes[place].right:
                (self._roll if self._may_roll() else self._onward).focus()

    def _draw_turn(self, box: MarkedBox | None) -> None:
        sheet, step = self.record.value.sheet, self._steps[max(self._place, 0)]
        self._line.value = self._hint.value = ""
        if not box:
            picture, said = dice((0,) * sheet.game.opening.dice).svg, "Press Roll."
        else:
            before = box.before or 0
            picture = step.dice.svg if step.dice else ""
            said = f"Roll {self._place + 1} of {len(self._steps)}. You had {before}. {step.label}."
            if sheet.level == 1 and step.points < LONGEST_LINE - 3:
                hops = (before, before + step.points) if box.tries else None
                self._line.value = number_line(before, before + max(10, step.points + 3), hops).svg
            if box.right and self._on_the_last:
                self._hint.value = notice("Right. That was the last roll. Press Next.", "good")
            elif box.answer.draft in (self._asked, *(typed for typed, _ in box.tries[-1:])):
                self._hint.value = feedback(self.question, box)
        self._throw.value = f'<div class="dc-throw">{picture}{paragraphs(said)}</div>'
