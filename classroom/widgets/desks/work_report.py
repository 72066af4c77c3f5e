"""One piece of work's marks, and what they say about the class."""

from collections.abc import Sequence
from pathlib import Path

from classroom.exercises.context import AppContext
from classroom.printing import jobs
from classroom.rules.wording.words import counted
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.book import Book
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.filing import names_elsewhere
from classroom.school.markbook.handins import Skipped
from classroom.school.markbook.submissions import Submission
from classroom.store import files
from classroom.store.tab_state import TabState
from classroom.widgets.desks import typing_pages
from classroom.widgets.desks.controls import Confirm, Tabs, bullets
from classroom.widgets.desks.printer import Printer
from classroom.widgets.desks.whose_work import WhoseWork, cases
from classroom.widgets.elements import (
    column,
    download_link,
    html,
    notice,
    row,
    scrolling,
    show,
    styled,
)
from classroom.widgets.live_table import LiveTable
from classroom.widgets.panel import Panel

_ON_SCREEN, _ON_PAPER, _WRITTEN = "Marks", "Marks from paper", "Written answers"
_MISSING, _WHOSE, _FOLLOW_UP, _SAVE = "Not handed in", "Whose work?", "Follow-ups", "Save"
_PIVOTS = _ON_SCREEN, "Next steps", "Objectives", "Reteach"
_ABOUT_FOLLOW_UPS = "Each pupil gets one named side, on the topic where they lost the most marks."


class WorkReport(Panel):
    """Only the page that is open is drawn. With no `class_book`, nothing can be changed."""

    book: Book | None = None

    def __init__(
        self, context: AppContext, folder: Path, class_book: ClassBook | None, tab: TabState
    ) -> None:
        """`folder` is the teacher's."""
        super().__init__()
        self._context, self._class_book, self._tab = context, class_book, tab
        self._skipped: Sequence[Skipped] = ()
        self._drawn: dict[str, Book] = {}
        live = bool(context.window.server and class_book)
        self._paper, self._written = (
            LiveTable(self, live=live, on_edit=self._type) for _ in range(2)
        )
        self._plain = {name: html() for name in (*_PIVOTS, _MISSING, _SAVE)}
        self._whose, self._notes = WhoseWork(self._settle), html()
        self._printer = printer = Printer(context, folder, tab.within("follow-ups"))
        follow_up = self.button("Print a follow-up for each pupil", self._follow_up, "main")
        self._remove = Confirm(
            self, "Take this work out of the book", self._take_out, self._warning
        )
        show(self._remove.view, class_book)
        how = html(typing_pages.HOW_TO_TYPE if live else "", "faint")
        pages = {
            _ON_SCREEN: self._plain[_ON_SCREEN],
            _ON_PAPER: column(styled(how, "small"), self._paper.view),
            _WRITTEN: self._written.view,
            **{name: self._plain[name] for name in (*_PIVOTS[1:], _MISSING)},
            _WHOSE: self._whose.view,
            _FOLLOW_UP: column(
                html(_ABOUT_FOLLOW_UPS),
                row(follow_up, printer.paper, printer.large, printer.editable),
                printer.view,
            ),
            _SAVE: column(self._plain[_SAVE], self._remove.view),
        }
        self._tabs = Tabs(self, pages, self._opened)
        self.lay_out(styled(self._tabs.bar, "small"), self.message, self._notes, self._tabs.body)
        styled(self.view, "report")

    def show(self, book: Book, skipped: Sequence[Skipped] = (), *, afresh: bool = False) -> None:
        """Show this book. With `afresh`, open the page that she most likely wants first."""
        self.book, self._skipped = book, skipped
        if afresh:
            self._drawn.clear()
            self._printer.clear()
            self._remove.close()
        offered, counts = self._offered(book), {_MISSING: book.missing, _WHOSE: cases(book)[0]}
        for name, button in self._tabs.buttons.items():
            button.description = f"{name} ({len(counts[name])})" if counts.get(name) else name
            show(button, name in offered)
        self._notes.value = "".join(map(notice, book.notes))
        first = _WHOSE if counts[_WHOSE] and _WHOSE in offered else offered[0]
        wanted = self._tab.get("page", "")
        self._tabs.open(wanted if wanted in offered and not afresh else first)

    def _offered(self, book: Book) -> list[str]:
        on_screen, spec = any(it.work for it in book.entries), book.assignment.spec
        has_marks = any(it.out_of for it in book.counted)
        to_type = self._class_book and spec.code and book.missing
        on_paper = to_type or not all(it.work for it in book.entries)
        pages = {
            _ON_SCREEN: on_screen,
            _ON_PAPER: on_paper,
            _WRITTEN: typing_pages.written_answers(book),
            **dict.fromkeys(("Next steps", "Objectives", _FOLLOW_UP), has_marks),
            "Reteach": any(it.work for it in book.counted),
            _MISSING: self._class_book or book.untraced,
            _WHOSE: self._class_book and any(cases(book)),
            _SAVE: True,
        }
        return [name for name, wanted in pages.items() if wanted]

    def _opened(self, page: str) -> None:
        if not (book := self.book):
            return
        if page != self._tab.get("page", ""):
            self._tab.put("page", page)
        if self._drawn.get(page) is book:
            return
        register = self._class_book.register if self._class_book else None
        if page == _ON_PAPER:
            typing_pages.show_paper_marks(self._paper, book, register, self._context.course)
        elif page == _WRITTEN:
            typing_pages.show_written(self._written, book, editable=bool(register))
        elif page == _WHOSE and register and self._class_book:
            elsewhere = names_elsewhere(self._context.store, but=self._class_book.title)
            self._whose.ask(book, register, elsewhere)
        elif page == _MISSING:
            self._plain[page].value = scrolling(self._missing(book), page)
        elif page == _SAVE:
            self._plain[page].value = self._downloads(book)
        elif page in _PIVOTS:
            from classroom.widgets.desks.mark_pages import page_of

            self._plain[page].value = scrolling(page_of(book, page), page)
        self._drawn[page] = book

    def _missing(self, book: Book) -> str:
        if self._class_book:
            lines = [f"{it.label}. {note}" if note else it.label for it, note in book.missing]
        else:
            lines = [f"Not counted: {it.name}. {' '.join(it.notes)}" for it in book.untraced]
        return bullets(lines) or "<p>Everyone has handed in.</p>"

    def _downloads(self, book: Book) -> str:
        from classroom.school.markbook.spreadsheets import CSV_ADVICE, FORMATS

        name = files.safe_name(f"{self._class_title} {book.name}") + "-marks"
        links = (
            download_link(f"Save as {ending}", name + ending, write([book], self._skipped))
            for ending, write in FORMATS.items()
        )
        return f'{" ".join(links)}<p class="dc-faint">{CSV_ADVICE}</p>'

    @property
    def _class_title(self) -> str:
        return self._class_book.title if self._class_book else ""

    def _type(self, edits: dict[str, str]) -> None:
        assert self._class_book
        for its_id, marks in typing_pages.read_edits(edits).items():
            self._class_book.type_marks(its_id, marks)

    def _settle(self, copies: Sequence[Submission], pupil: Pupil | None) -> None:
        assert self._class_book
        self._class_book.settle(copies, pupil)

    def _warning(self) -> str:
        assert self.book
        marked = counted(sum(bool(it.out_of) for it in self.book.counted), "pupil")
        return f"<p>It has marks for {marked}. This cannot be undone. Its printed files stay.</p>"

    def _take_out(self) -> None:
        assert self.book and self._class_book
        self._class_book.remove(self.book.assignment.id)

    def _follow_up(self) -> None:
        from classroom.printing.follow_ups import follow_up_jobs

        def record(printed: Sequence[jobs.Job], pack: str) -> None:
            if self._class_book:
                paths = [f"{pack}/{name}" for name in jobs.file_names(printed)]
                self._class_book.add_files(book.assignment.id, paths)

        assert self.book
        self._printer.under_way("Choosing each pupil's questions…")
        try:
            work = follow_up_jobs(book := self.book)
        finally:
            self._printer.say("")
        title = f"{self._class_title} follow-up {book.name}"
        marks = tuple((it.pupil, it.name, it.given) for it in book.counted), book.missing
        self._printer.print(work, title, marks, self._class_title, record)
