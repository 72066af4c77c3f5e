"""Printing by buttons: sheets, practice, homework, slides, tests, whole units and blank forms."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import ipywidgets as w

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson, Unit
from classroom.exercises.sheets.papers import MAKERS, usual_game
from classroom.printing import jobs
from classroom.printing.footers import footer_job
from classroom.printing.forms import FORMS
from classroom.printing.orders import Order
from classroom.printing.set_work import assignments_in
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.school.classlists.classes import class_prefix
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.class_book import ClassBook
from classroom.school.settings import SETTINGS
from classroom.script.screens import USUAL_CODE
from classroom.widgets.desks.controls import LEVEL_CHOICES
from classroom.widgets.desks.printer import Printer
from classroom.widgets.desks.window_class import ClassPanel
from classroom.widgets.elements import column, html, row, show, styled
from classroom.widgets.picker import GamePicker

# Each kind's name in the menu, and its button.
_KINDS = {
    "sheet": ("Worksheet", "Make sheets and answers"),
    "practice": ("Practice", "Make practice and answers"),
    "homework": ("Homework", "Make homework and answers"),
    "slides": ("Slides", "Make slides"),
    "starter": ("Starter", "Make a starter"),
    "test": ("Test", "Make a test and mark scheme"),
    "overview": ("Unit overview", "Make the overview"),
    "everything": ("Everything", "Make everything"),
}
_SHEETS = ("sheet", "practice", "homework")
_WITH_A_TEST = ("test", "everything")
_FOR_PUPILS = (*_SHEETS, *_WITH_A_TEST)
_IN_A_FOLDER_NAME = 14  # letters of the class's title, to leave room for the lesson and the code


class PrintDesk(ClassPanel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(context)
        self._printer = Printer(context, folder, context.window.tab.within("print"))
        course = context.course
        lessons = [
            (f"{unit.title} {place}: {lesson.title}", lesson)
            for unit in course.by_unit
            for place, lesson in enumerate(unit.lessons, 1)
        ]
        units = [(f"All of {unit.title}", unit) for unit in course.by_unit]
        self._lesson = self.dropdown("Lesson", [*lessons, *units], self._follow_lesson)
        self._kind = self.dropdown(
            "What", ((it[0], kind) for kind, it in _KINDS.items()), self._changed
        )
        self._ticks = {
            it: self.checkbox(it.title, self._changed) for it in course.in_order if it.skills
        }
        self._ticked = row(html("<b>Take questions from</b>"), *self._ticks.values(), css="ticks")
        self._usual = load_game(self._lesson.value.game)
        self._picker = GamePicker(context.store, self._usual, lambda game: self._changed())
        self._level = self.dropdown("Level", LEVEL_CHOICES, self._changed)
        self._named = self.checkbox("", self._changed, value=True)
        self._about_class = html(css="faint")
        self._different = self.checkbox("Own questions for each pupil", self._changed)
        self._one_level = self.checkbox("All sit the test at this level", self._changed)
        self._for_class = row(self._named, self._different, self._one_level, self._about_class)
        self._make = self.button("", self._print_order, "main")
        self._offered_code = self._fresh_code = fresh_code()
        self._code = self.watch(w.Text(self._offered_code, description="Code"), self._changed)
        example = f"{self._lesson.value.name}, edition 1, …"
        self._footer = self.entry("Footer", self._bring_back, placeholder=example)
        forms = (
            self.button(form.title, partial(self._print_form, name)) for name, form in FORMS.items()
        )
        self.lay_out(
            row(self._lesson, self._kind, self._level),
            row(self._printer.paper, self._printer.large, self._printer.editable),
            self._ticked,
            self._picker.view,
            self._for_class,
            row(
                self._make,
                self.button("Make lesson plan", self._print_plans),
                self._code,
                self.button("New code", self._new_code),
            ),
            self.message,
            self._printer.view,
            column(
                html("<b>For playing with real dice</b>"),
                row(*forms),
                html("<b>Lost a key?</b> Copy the line at the foot of the pupil's page."),
                row(styled(self._footer, "footer"), self.button("Bring it back", self._bring_back)),
                css="card",
            ),
        )
        with self.quietly():
            self._level.value = 2
            self._tick_chosen()
        self.follow_class(self._draw, self._printer.clear)  # its links have the last class's names

    def choose(self, wanted: Lesson | Unit, *, at_once: bool = False) -> None:
        """Select a lesson's practice or a whole unit, and with `at_once` print straight away."""

        def pick() -> None:
            self._lesson.value = wanted
            if isinstance(wanted, Unit):
                self._kind.value = "everything"
            else:
                self._kind.value = "practice" if wanted.skills else "sheet"
            self._named.value = True
            self._follow_lesson()
            settings, prefix = self.context.store.list(SETTINGS), class_prefix(self.title)
            own = settings.get(prefix + wanted.name) or settings.get(wanted.name)
            self._picker.set(own.game if own else self._usual)
            if at_once:
                self._print_order()

        self.guarded(pick)()

    @property
    def _chosen(self) -> tuple[Lesson, ...]:
        chosen: Lesson | Unit = self._lesson.value
        return chosen.lessons if isinstance(chosen, Unit) else (chosen,)

    @property
    def _pupils(self) -> tuple[Pupil, ...]:
        return self.register.pupils if self.register and self._named.value else ()

    def _follow_lesson(self) -> None:
        self._tick_chosen()
        self._changed()

    def _tick_chosen(self) -> None:
        """Tick the chosen lessons, and select their game unless the teacher has picked another."""
        before, self._usual = self._usual, load_game(usual_game(self._chosen))
        if self._picker.game.source == before.source:
            self._picker.set(self._usual)
        for lesson, tick in self._ticks.items():
            tick.value = lesson in self._chosen and not (lesson.optional and self._chosen[1:])

    def _game(self, usual: str) -> Game:
        picked = self._picker.game
        return load_game(usual) if picked.source == self._usual.source else picked

    def _changed(self) -> None:
        self._printer.clear()
        self._draw()

    def _draw(self) -> None:
        kind = self._kind.value
        self._make.description = _KINDS[kind][1]
        self._named.description = f"For {self.title}, with their names"
        show(self._ticked, kind in MAKERS)
        show(self._for_class, kind in _FOR_PUPILS)
        show(self._named, self.register)
        show(self._different, self._pupils)
        show(self._one_level, self._pupils and kind in _WITH_A_TEST)
        self._offer_code()
        if not self._pupils:
            about = "" if self.register else "To print pupils' names, choose a class with a list."
        elif kind == "test" and self._one_level.value:
            about = "You also get a grid for their marks."
        else:
            about = "Pupils with a level in the class list keep it."
        self._about_class.value = about

    def _offer_code(self) -> None:
        """Unless she has chosen one, offer the code of this sheet's link or its last printing."""
        kind, (lesson, *others) = self._kind.value, self._chosen
        earlier = None
        if self._pupils and kind in _SHEETS and not others:
            name = lesson.name if kind == "sheet" else f"{lesson.name}-{kind}"
            earlier = ClassBook(self.context, self.title).latest(name)
        if self._code.value == self._offered_code:
            unmarked = earlier.spec.code if earlier and not earlier.has_marks else ""
            self._code.value = self._offered_code = unmarked or self._fresh_code

    def _new_code(self) -> None:
        self._code.value = fresh_code()
        self._changed()

    def _order(self, kind: str) -> Order:
        if not self._code.value.strip():
            self._new_code()
        ticked = tuple(lesson for lesson, tick in self._ticks.items() if tick.value)
        if kind in MAKERS and not ticked:
            raise ClassroomError("Tick at least one lesson to take the questions from.")
        self.catch_up()  # another window may have just changed the class
        pupils = self._pupils if kind in _FOR_PUPILS else ()
        code = read_code(self._code.value)
        # Until she chooses a code, slides and plans have the dice that the projector starts with.
        lesson_code = USUAL_CODE if code == self._offered_code else code
        return Order(
            self.context,
            ticked if kind in MAKERS else self._chosen,
            self._game,
            self._level.value,
            lesson_code if kind == "slides" else code,
            pupils,
            different=bool(pupils) and self._different.value,
            lesson_code=lesson_code,
            class_title=self.title if pupils else "",
            one_level=self._one_level.value,
            named=ticked if kind in MAKERS else (),
        )

    def _print_order(self) -> None:
        kind = self._kind.value
        order = self._order(kind)
        lesson = "" if kind in MAKERS else self._lesson.value.name
        parts = (
            order.class_title[:_IN_A_FOLDER_NAME],
            lesson,
            "" if kind == "sheet" else kind,
            order.code,
        )
        choices = (
            order.lessons,
            order.level,
            order.code,
            order.pupils,
            order.different,
            order.one_level,
        )
        work = order.jobs(kind)

        def record(printed: Sequence[jobs.Job], pack: str) -> None:
            for assignment in assignments_in(printed, order.class_title, pack):
                ClassBook(self.context, order.class_title).set(assignment)

        details = choices, self._picker.game.source
        self._printer.print(work, " ".join(filter(None, parts)), details, order.class_title, record)

    def _print_plans(self) -> None:
        order = self._order("slides")
        self._print(order.plans(), f"{self._lesson.value.name} plan {order.code}")

    def _print_form(self, name: str) -> None:
        game = self._picker.game
        self._print([jobs.form_job(name, game)], f"{name} {game.label}")

    def _bring_back(self) -> None:
        self._changed()
        warnings: list[str] = []
        job = footer_job(self.context, self._footer.value, warn=warnings.append)
        self._print([job], f"{Path(job.files[0]).stem} again", self._footer.value)
        self._printer.warn(warnings)

    def _print(self, work: list[jobs.Job], title: str, details: object = None) -> None:
        self._printer.print(work, title, (details, self._picker.game.source))
