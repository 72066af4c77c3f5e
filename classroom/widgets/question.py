"""One question of a worksheet, with its boxes, hints and working."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from classroom.exercises import marking
from classroom.exercises.lists import Numbers, Ways
from classroom.exercises.marking import Result
from classroom.exercises.parts import Choose, Explain, Part
from classroom.exercises.sheet import Question
from classroom.exercises.totals import Totals
from classroom.exercises.typed import LONGEST_ANSWER, RIGHT, Mark
from classroom.exercises.work import Work
from classroom.pictures.figures import Table
from classroom.widgets.kit import Panel, Widget, column, highlight, html, notice, row, show, styled
from classroom.widgets.markup import figure, paragraphs, prose

_TONES = {"right": "good", "wrong": "bad"}


def feedback(mark: Mark) -> str:
    return notice(mark.message, _TONES.get(mark.verdict, "note"))


class QuestionPanel(Panel):
    """What every kind of question has. `changed` saves the work."""

    def __init__(self, work: Work, question: Question, changed: Callable[[], object]) -> None:
        super().__init__()
        self.work, self.question, self.changed = work, question, changed
        self.answers = work.answers_to(question)
        self.working = html(look="card")
        self.see_working = self.button("Show the working", self._show_working)

    def results(self) -> list[Result]:
        every = marking.results(self.work, drafts=False)
        return [result for result in every if result.question is self.question]

    def offer_working(self, ready: bool = True) -> None:
        allowed = ready and marking.may_see_working(self.work, self.question)
        show(self.see_working, allowed and not self.working.value)

    def keep(self, place: int, typed: str) -> None:
        self.answers[place].draft = typed[: LONGEST_ANSWER + 1]
        if len(typed) > LONGEST_ANSWER:
            self.say(f"That is too long. Only the first {LONGEST_ANSWER:,} letters are kept.")

    def _show_working(self) -> None:
        marking.see_working(self.work, self.question)
        parts = [part for part in self.question.parts if not isinstance(part, Explain)]
        answers = [f"{part.label} {part.in_words}" for part in parts if len(parts) <= 6]
        self.working.value = paragraphs(*self.question.working, *answers)
        self.offer_working()
        self.changed()


class BoxesPanel(QuestionPanel):
    """A question whose boxes are all on show."""

    def __init__(
        self, work: Work, question: Question, changed: Callable[[], object], onward: Widget
    ) -> None:
        super().__init__(work, question, changed)
        self._boxes = [self._box(place, part) for place, part in enumerate(question.parts)]
        self._hints = [html() for _ in question.parts]
        rows = [
            column(row(html(prose(part.label), "label"), box, _form(part)), hint, look="answer")
            for part, box, hint in zip(question.parts, self._boxes, self._hints, strict=True)
        ]
        only_words = all(isinstance(part, Explain) for part in question.parts)
        self._check = self.button("Save" if only_words else "Check", self._check_all, "main")
        asked = html(paragraphs(question.text) + _picture(question), "asked")
        self.lay_out(asked, *rows, row(self._check, onward, self.see_working), self.working)
        for place, result in enumerate(self.results()):
            if result.tries and (result.right or result.tries[-1][0] == result.answer.draft):
                self._hints[place].value = feedback(result.mark)
        self._lock_right_answers()

    def _box(self, place: int, part: Part) -> Widget:
        draft = self.answers[place].draft
        if isinstance(part, Choose):
            options = [
                self.button(option, partial(self._choose, place, str(number)))
                for number, option in enumerate(part.options)
            ]
            return _marked(row(*options), draft)
        if isinstance(part, Explain):
            box = w.Textarea(draft, description=part.label, rows=4)
        else:
            box = self.entry(part.label, partial(self._check_one, place), value=draft)
            styled(box, "long" if isinstance(part, Numbers | Ways | Totals) else "short")
        return styled(self.watch(box, lambda: self._typed(place, box.value)), "unlabelled")

    def _choose(self, place: int, option: str) -> None:
        _marked(self._boxes[place], option)
        self._typed(place, option)

    def _typed(self, place: int, typed: str) -> None:
        self.keep(place, typed)
        self._hints[place].value = ""
        self.changed()

    def _check_one(self, place: int) -> None:
        if self._mark([place]):
            later = [box for box in self._boxes[place + 1 :] if isinstance(box, w.Text)]
            next((box for box in later if not box.disabled), self._check).focus()

    def _check_all(self) -> None:
        open_places = [place for place, result in enumerate(self.results()) if not result.right]
        filled = [place for place in open_places if self.answers[place].draft.strip()]
        self._mark(filled or open_places[:1])

    def _mark(self, places: list[int]) -> bool:
        marks = [marking.check(self.work, self.question, place) for place in places]
        for place, mark in zip(places, marks, strict=True):
            written = isinstance(self.question.parts[place], Explain) and mark.verdict != "blank"
            self._hints[place].value = notice(mark.message, "good") if written else feedback(mark)
        self._lock_right_answers()
        self.changed()
        return all(mark == RIGHT for mark in marks)

    def _lock_right_answers(self) -> None:
        for box, result in zip(self._boxes, self.results(), strict=True):
            for control in getattr(box, "children", [box]):
                control.disabled = result.right
        self.offer_working()


def _picture(question: Question) -> str:
    """A table that is only blanks to tick is no use without a pencil."""
    shown = question.figure
    blank = isinstance(shown, Table) and all(cell == "" for row in shown.rows for cell in row[1:])
    return "" if blank else figure(shown)


def _form(part: Part) -> Widget:
    return html(f"({prose(part.format)})" if part.format else "", "faint")


def _marked(options: Widget, chosen: str) -> Widget:
    """A dot as well as a colour on the option that is chosen."""
    for number, button in enumerate(options.children):
        picked = str(number) == chosen
        button.description = "● " * picked + button.description.removeprefix("● ")
        highlight(button, picked)
    return options
