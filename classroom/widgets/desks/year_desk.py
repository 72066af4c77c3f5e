"""A class's whole year: the table and plot, and a page for each pupil."""

from classroom.exercises.context import AppContext
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.year import Year
from classroom.store import files
from classroom.store.tab_state import TabState
from classroom.widgets.desks import year_pages
from classroom.widgets.elements import download_link, html, offer, row, show, styled
from classroom.widgets.live_table import LiveTable
from classroom.widgets.panel import Panel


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
        year, self._download.value = Year(self._context.course, self._book.books()), ""
        pupils = year.pupils_in(register)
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
