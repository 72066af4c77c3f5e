"""A starter for one class, on the skills that its book says it needs."""

from pathlib import Path
from statistics import mode

from classroom.exercises.context import AppContext
from classroom.exercises.sheets.papers import make_class_starter, usual_game
from classroom.printing import jobs
from classroom.printing.sheets import Copy
from classroom.rules.files.reader import load_game
from classroom.rules.wording.codes import fresh_code
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.year import Year
from classroom.school.week import live_week
from classroom.store.tab_state import TabState
from classroom.widgets.desks.controls import LEVEL_CHOICES, bullets
from classroom.widgets.desks.printer import Printer
from classroom.widgets.elements import column, html, row, show
from classroom.widgets.panel import Panel


class StarterPage(Panel):
    def __init__(self, context: AppContext, folder: Path, book: ClassBook, tab: TabState) -> None:
        """`folder` is the teacher's."""
        super().__init__()
        self._context, self._book = context, book
        self._printer, self._skills = Printer(context, folder, tab.within("starter")), html()
        self._level = self.dropdown("Level", LEVEL_CHOICES, self._printer.clear)
        usual = mode(pupil.level or 2 for pupil in book.register.pupils)
        with self.quietly():
            self._level.value = usual
        self._making = row(
            self.button("Make the starter", self._make, "main"), self._level, self._printer.editable
        )
        self._code = fresh_code()
        self.lay_out(self.message, self._skills, self._making, column(self._printer.view))

    def draw(self) -> None:
        show(self._making, False)
        self._skills.value = ""
        self.under_way("Adding up the year…")
        progress = live_week(self._context.store).value.of(self._book.title)
        self._topics = Year(self._context.course, self._book.books()).starter_topics(progress)
        lines = (f"{it.skill.title} ({it.lesson.title}): {why}" for it, why in self._topics.items())
        self._skills.value = (
            f"<p>Five questions for the board, on these skills.</p>{bullets(lines)}"
        )
        show(self._making, True)
        self.say("")

    def _make(self) -> None:
        topics, title = [*self._topics], self._book.title
        game = load_game(usual_game([it.lesson for it in topics]))
        sheet = make_class_starter(topics, game, self._level.value, self._code)
        work = [jobs.copies_job([Copy(sheet)])]
        self._printer.print(work, f"{title} starter {self._code}", sheet.footer, title)
