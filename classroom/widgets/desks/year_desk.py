"""A class's whole year: the table and plot, a page for each pupil, and a starter made from it."""

from collections import Counter
from pathlib import Path

from classroom.exercises.context import AppContext
from classroom.exercises.questions.question import LEVEL_NAMES
from classroom.exercises.sheets.papers import make_class_starter, usual_game
from classroom.printing import jobs
from classroom.printing.sheets import Copy
from classroom.rules.files.reader import load_game
from classroom.rules.wording.codes import fresh_code
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.year import Year
from classroom.school.week import live_week
from classroom.store import files
from classroom.store.tab_state import TabState
from classroom.widgets.desks import year_pages
from classroom.widgets.desks.controls import bullets
from classroom.widgets.desks.printer import Printer
from classroom.widgets.elements import column, download_link, html, offer, row, show, styled
from classroom.widgets.live_table import LiveTable
from classroom.widgets.panel import Panel


def _year(context: AppContext, book: ClassBook) -> Year:
    return Year(context.course, book.books())


class YearPage(Panel):
    """The whole class, or the one pupil who is chosen."""

    def __init__(self, context: AppContext, book: ClassBook, tab: TabState) -> None:
        super().__init__()
        self._context, self._book, self._tab = context, book, tab
        self._pupil = self.dropdown("Pupil", [], lambda: self._choose(self._pupil.value))
        self._columns = self.dropdown("Against", year_pages.COLUMNS, self.draw)
        self._table = LiveTable(self, live=bool(context.window.server), on_pick=self._choose)
        self._above, self._download = html(), html()
        self._drawn: object = None
        self._save = self.button("Make an .xlsx of it all", self._make_workbook)
        controls = row(
            row(self._pupil, self._columns), row(self._download, self._save), css="spread"
        )
        self.lay_out(styled(controls, "small"), self.message, self._above, self._table.view)
        styled(self.view, "report")

    def _choose(self, pupil: str) -> None:
        self._tab.put("pupil", pupil)
        self.draw()

    def draw(self) -> None:
        register, assignments = self._book.register, self._book.assignments()
        wanted = register, assignments, self._tab.get("pupil", ""), self._columns.value
        if wanted == self._drawn:
            return
        self.under_way("Adding up the year…")
        year, self._download.value = _year(self._context, self._book), ""
        pupils = [it for it in register.by_id.values() if it.number or year.work_of(it.id)]
        pupil = next((it for it in pupils if it.id == self._tab.get("pupil", "")), None)
        with self.quietly():
            choices = [("The whole class", ""), *((it.label, it.id) for it in pupils)]
            offer(self._pupil, choices, pupil.id if pupil else "")
        if not year.books:
            self._above.value = year_pages.NO_MARKS
        else:
            page = year_pages.pupil_page(year, pupil) if pupil else year_pages.year_plot(year)
            self._above.value = page
        whole_class = bool(year.books and not pupil)
        self._table.show(lambda: self._year_table(year, pupils) if whole_class else "", "The year")
        show(self._columns, whole_class)
        show(self._save, year.books)
        self.say("")
        self._drawn = wanted

    def _year_table(self, year: Year, pupils: list[Pupil]) -> str:
        columns = self._columns.value
        return year_pages.year_table(
            year, pupils, columns, lambda it: self._table.button(it.id, it.label)
        )

    def _make_workbook(self) -> None:
        from classroom.school.markbook.spreadsheets import year_as_xlsx

        self.under_way("Making the workbook…")
        books = self._book.books()
        data = year_as_xlsx(Year(self._context.course, books), self._book.register, books)
        name = f"{files.safe_name(self._book.title)}-mark-book.xlsx"
        self._download.value = download_link(f"Download {name}", name, data)
        self.say("")


class StarterPage(Panel):
    def __init__(self, context: AppContext, folder: Path, book: ClassBook, tab: TabState) -> None:
        """`folder` is the teacher's."""
        super().__init__()
        self._context, self._book = context, book
        self._printer, self._skills = Printer(context, folder, tab.within("starter")), html()
        levels = [(f"{level} ({name})", level) for level, name in LEVEL_NAMES.items()]
        self._level = self.dropdown("Level", levels, self._printer.clear)
        usual = Counter(pupil.level or 2 for pupil in book.register.pupils).most_common()[0][0]
        with self.quietly():
            self._level.value = usual
        self._making = row(self.button("Make the starter", self._make, "main"), self._level)
        self._code = fresh_code()
        self.lay_out(self.message, self._skills, self._making, column(self._printer.view))

    def draw(self) -> None:
        show(self._making, False)
        self._skills.value = ""
        self.under_way("Adding up the year…")
        progress = live_week(self._context.store).value.of(self._book.title)
        self._topics = _year(self._context, self._book).starter_topics(progress)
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
