"""A picture that the class completes at the board."""

from functools import partial
from string import ascii_lowercase

from classroom.exercises.questions.question import Question
from classroom.figures.figures import Picture
from classroom.figures.markup import figure, paragraphs
from classroom.store.tab_state import TabState
from classroom.widgets.elements import column, html, row, show, styled
from classroom.widgets.fill_in import FillIn
from classroom.widgets.panel import Panel
from classroom.widgets.screens.reveal import Reveal


class Together(Panel):
    """Each box is marked as it is typed, and Reveal finishes the picture."""

    def __init__(self, tab: TabState, question: Question) -> None:
        super().__init__()
        assert isinstance(question.figure, Picture)
        self._tab, self._question = tab, question
        self._boxes = [
            styled(self.watch(self.entry(part.label), partial(self._typed, place)), "unlabelled")
            for place, part in enumerate(question.parts[: question.in_figure])
        ]
        hints = [html() for _ in self._boxes]
        self._to_fill = FillIn(self, question.figure, self._boxes, hints, lambda *_: None).view
        self._solved = html()
        self._reveal = Reveal(self, tab, self._draw)
        rest = (part.label for part in question.parts[question.in_figure :])
        words = column(
            html(paragraphs(question.text), "long-posed"),
            html(paragraphs(*rest), "more"),
            self._reveal.buttons,
            self.message,
            self._reveal.answer,
        )
        self.lay_out(
            row(column(self._to_fill, self._solved, css="together"), words, css="beside-figure")
        )
        styled(self.view, "slide")
        with self.quietly():
            self._draw()

    def _typed(self, place: int) -> None:
        typed = self._boxes[place].value
        self._tab.put(f"box {place}", typed)
        mark = self._question.parts[place].mark(typed)
        if mark.verdict != "blank":
            tone = {"right": "good", "wrong": "bad"}.get(mark.verdict, "note")
            self.say(f"({ascii_lowercase[place]}) {mark.message}", tone)
        self._draw()

    def _draw(self) -> None:
        for place, (box, part) in enumerate(zip(self._boxes, self._question.parts, strict=False)):
            box.value = self._tab.get(f"box {place}", "")
            box.disabled = part.mark(box.value).verdict == "right"
        self._reveal.draw(self._question.working)
        show(self._to_fill, not self._reveal.shown)
        self._solved.value = figure(self._question.solved) if self._reveal.shown else ""
