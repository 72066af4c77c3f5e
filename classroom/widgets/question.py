"""One question of a worksheet, with its boxes, hints and working."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from string import ascii_lowercase

import ipywidgets as w

from classroom.exercises.marking import edits
from classroom.exercises.marking.reading import LONGEST_ANSWER
from classroom.exercises.marking.score import MarkedBox, MarkedQuestion
from classroom.exercises.marking.work import Work
from classroom.exercises.questions.algebra import Expression
from classroom.exercises.questions.lists import NumberSet, Ways
from classroom.exercises.questions.parts import Choose, Explain, Part
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.totals import Totals
from classroom.figures.figures import Picture, Table
from classroom.figures.markup import figure, paragraphs, prose
from classroom.store.live_record import LiveRecord
from classroom.widgets.elements import Widget, column, highlight, html, notice, row, show, styled
from classroom.widgets.fill_in import FillIn
from classroom.widgets.panel import Panel
from classroom.widgets.shared_text import SharedText

_TONES = {"right": "good", "wrong": "bad"}


def feedback(question: Question, box: MarkedBox, place: int = 0) -> str:
    mark = edits.feedback(question, box)
    letter = f"({ascii_lowercase[place]}) " if place < question.in_figure else ""
    tone = "good" if box.status == "written" else _TONES.get(mark.verdict, "note")
    return notice(letter + mark.message, tone)


class QuestionPanel(Panel, ABC):
    """What every kind of question has. `refresh` shows the work as it now is."""

    def __init__(
        self,
        record: LiveRecord[Work],
        question: Question,
        changed: Callable[[], object],
        onward: Widget,
    ) -> None:
        super().__init__()
        self.record, self.question, self._changed = record, question, changed
        self.working, self._looking = html(css="card"), False
        self.see_working = self.button("Show the working", self._ask_for_working)
        self.warning = row(
            html(notice("If you look, the boxes that are not right yet will earn no marks.")),
            self.button("Yes, show it", self._show_working),
            self.button("No, keep trying", lambda: show(self.warning, False)),
        )
        show(self.warning, False)
        self._build(onward)

    @abstractmethod
    def _build(self, onward: Widget) -> None:
        """Make and lay out the controls. `onward` is the button for the next question."""

    @abstractmethod
    def refresh(self) -> None: ...

    def marked(self) -> MarkedQuestion:
        return edits.checked_so_far(self.record.value, self.question)

    def change(self, change: Callable[[Work], Work]) -> None:
        self.record.change(change)
        self._changed()

    def name_box(self, box: Widget, place: int) -> None:
        """Say which answer a text box holds, so that the site can save it as the page goes."""
        work = self.record.value
        name = f"dc-box-{work.key}.{work.sheet.questions.index(self.question)}.{place}"
        box._dom_classes = (*(it for it in box._dom_classes if "dc-box-" not in it), name)

    def type_in(self, place: int, text: str, seen: str = "") -> None:
        self.change(lambda work: edits.typed(work, self.question, place, text, seen))
        if len(text) > max(LONGEST_ANSWER, len(seen)):
            self.say(f"That is too long. Only the first {LONGEST_ANSWER:,} letters are kept.")

    def check(self, texts: Mapping[int, str]) -> None:
        """Mark these boxes as this window shows them, whatever another has typed since."""

        def checked(work: Work) -> Work:
            for place, text in texts.items():
                work = edits.typed(work, self.question, place, text, seen=text)
                work = edits.checked(work, self.question, place)
            return work

        self.change(checked)

    def draw_working(self, marked: MarkedQuestion, *, ready: bool = True) -> None:
        seen = self._looking or any(box.answer.shown for box in marked.every_box)
        parts = [part for part in self.question.parts if not isinstance(part, Explain)]
        answers = [f"{part.label} {part.in_words}" for part in parts if len(parts) <= 6]
        solution = figure(self.question.solved) + paragraphs(*self.question.working, *answers)
        self.working.value = solution if seen else ""
        show(self.see_working, ready and not seen and edits.may_see_working(marked))
        if seen or all(box.right for box in marked.boxes):
            show(self.warning, False)

    def _ask_for_working(self) -> None:
        if all(box.right for box in self.marked().boxes):
            self._show_working()
        else:
            show(self.warning, True)

    def _show_working(self) -> None:
        self._looking = True
        self.change(lambda work: edits.working_seen(work, self.question))


class BoxesPanel(QuestionPanel):
    """A question whose boxes are all on show."""

    def _build(self, onward: Widget) -> None:
        question = self.question
        self._asked: dict[int, str] = {}  # what was in each box when it was last checked here
        self._boxes = [self._box(place, part) for place, part in enumerate(question.parts)]
        self._hints = [html() for _ in question.parts]
        drawn = question.in_figure
        answers = zip(question.parts, self._boxes, self._hints, strict=True)
        rows = [
            column(
                row(html(prose(part.label), "label"), box, _form(question, part)),
                hint,
                css="answer",
            )
            for part, box, hint in list(answers)[drawn:]
        ]
        self._fill_in = None
        if isinstance(question.figure, Picture) and drawn:
            self._fill_in = FillIn(self, question.figure, self._boxes, self._hints, self.type_in)
            rows.insert(0, self._fill_in.view)
        only_words = all(isinstance(part, Explain) for part in question.parts)
        self._check = self.button("Save" if only_words else "Check", self._check_all, "main")
        asked = html(paragraphs(question.text) + _picture(question), "asked")
        buttons = row(self._check, onward, self.see_working)
        self.lay_out(asked, *rows, buttons, self.warning, self.working)

    def refresh(self) -> None:
        marked = self.marked()
        with self.quietly():
            for place, (control, box) in enumerate(zip(self._boxes, marked.every_box, strict=True)):
                text = box.tries[-1][0] if box.right else box.answer.draft
                if isinstance(box.part, Choose):
                    _mark_option(control, text)
                elif isinstance(control, SharedText):
                    control.show(text)
                else:
                    control.value = text
                for one in getattr(control, "children", [control]):
                    one.disabled = box.right
                tried = [typed.strip() for typed, _ in box.tries[-1:]]
                told = text.strip() in tried or self._asked.get(place) == text
                self._hints[place].value = feedback(self.question, box, place) if told else ""
        if self._fill_in:
            self._fill_in.refresh()
        self.draw_working(marked)

    def _box(self, place: int, part: Part) -> Widget:
        if isinstance(part, Choose):
            options = enumerate(part.options)
            return row(
                *(self.button(it, partial(self.type_in, place, str(n))) for n, it in options)
            )
        if isinstance(part, Explain):
            box = SharedText(
                self,
                lambda seen, text: self.type_in(place, text, seen),
                value=self.record.value.answer(self.question, place).draft,
                description=part.label,
                rows=4,
            )
        else:
            box = self.entry(part.label, partial(self._check_one, place))
            self.watch(box, lambda: self.type_in(place, box.value))
            styled(
                box, "long" if isinstance(part, NumberSet | Ways | Totals | Expression) else "short"
            )
        self.name_box(box, place)
        return styled(box, "unlabelled")

    def _check_one(self, place: int) -> None:
        self._mark([place])
        if self.marked().every_box[place].right:
            later = [box for box in self._boxes[place + 1 :] if isinstance(box, w.Text)]
            next((box for box in later if not box.disabled), self._check).focus()

    def _check_all(self) -> None:
        boxes = self.marked().every_box
        open_places = [place for place, box in enumerate(boxes) if not box.right]
        self._mark([n for n in open_places if boxes[n].answer.draft.strip()] or open_places[:1])

    def _mark(self, places: list[int]) -> None:
        texts = {place: self.record.value.answer(self.question, place).draft for place in places}
        self._asked |= texts
        self.check(texts)


def _picture(question: Question) -> str:
    """The question's figure as markup, unless it has boxes in it or is a table for a pencil."""
    shown = question.figure
    blank = isinstance(shown, Table) and all(cell == "" for row in shown.rows for cell in row[1:])
    return "" if blank or question.in_figure else figure(shown)


def _form(question: Question, part: Part) -> Widget:
    if isinstance(part, Explain):
        return html(prose(part.help), "faint")
    return html(f"({prose(form)})" if (form := question.format_of(part)) else "", "faint")


def _mark_option(options: Widget, chosen: str) -> None:
    """Show which option is chosen, with a dot as well as a colour."""
    for number, button in enumerate(options.children):
        picked = str(number) == chosen
        label = button.description.removeprefix("● ")
        button.description = f"● {label}" if picked else label
        highlight(button, picked)
