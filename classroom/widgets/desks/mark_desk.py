"""Marking handed-in work, and what it says about the class."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.course import Course
from classroom.rules.wording.words import counted
from classroom.school.classlists.classes import classes
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.book import Book, mark_books
from classroom.school.markbook.handins import Pile, Skipped, read_pile, read_uploads
from classroom.school.markbook.matching import Owner, likeliest_class, settle
from classroom.store import files
from classroom.widgets.desks.controls import ClassMenu, Tabs, bullets
from classroom.widgets.desks.printer import Printer
from classroom.widgets.desks.whose_work import WhoseWork
from classroom.widgets.elements import column, download_link, html, row, scrolling, show, styled
from classroom.widgets.panel import Panel

T = TypeVar("T")
_PAGES = (
    "Marks",
    "Next steps",
    "Objectives",
    "Reteach",
    "Written answers",
    "Not handed in",
    "Files not marked",
)
_WHOSE = "Whose work?"


class MarkDesk(Panel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's own, which holds handed-in/ and the saved work."""
        super().__init__(context.store)
        self._context, self._folder = context, folder
        self._pile = Pile((), ())
        self._books: list[Book] = []
        self._doubts = self._markings = 0
        self._menu = ClassMenu(context.store, self._mark, none="No class list")
        upload = self.upload(
            "Choose files or a zip", lambda it: self._take(self._reading(read_uploads, it))
        )
        upload.multiple = True
        styled(upload, "main", "many")
        sources = row(
            upload,
            self.button("Mark the handed-in folder", self._take_handed_in),
            self.button("Mark the work on this computer", self._take_saved),
            self._menu.view,
        )
        self._lesson = self.dropdown("Lesson", [], self._draw)
        self._downloads, self._pages = html(css="small"), {name: html() for name in _PAGES}
        self._whose = WhoseWork(self._settle)
        self._tabs = Tabs(self, {**self._pages, _WHOSE: self._whose.view})
        self._tabs.bar.add_class("dc-small")
        summary = row(self._lesson, self._downloads, css="spread")
        self._printer = printer = Printer(self, context, folder, lambda: self._printer.clear())
        follow_up = self.button("Print a follow-up for each pupil", self._follow_up, "main")
        self._printing = row(follow_up, printer.paper, printer.large, printer.results, css="small")
        self._report = column(
            summary, self._printing, self._tabs.bar, self._tabs.body, css="report"
        )
        self._tip = html(
            "Choose the pupils' files, or the zip that Google Classroom or Teams gives you. "
            "For a test on paper, choose its filled-in grid. Nothing leaves this computer.",
            "faint",
        )
        self._place = self.entry("A folder or zip", self._take_place, placeholder="its full path")
        elsewhere = row(self._place, self.button("Mark it", self._take_place), css="small")
        self.lay_out(sources, elsewhere, self.message, self._tip, self._report)
        show(self._report, False)

    def _take_handed_in(self) -> None:
        folder = self._folder / "handed-in"
        self._take_folder(folder, f"Put the pupils' files or the zip in the folder {folder}.")

    def _take_place(self) -> None:
        if not (typed := self._place.value.strip().strip("\"'")):  # Windows copies it in quotes
            raise ClassroomError("Type or paste the path of the folder or zip first.")
        self._take(self._reading(read_pile, self._folder / typed))

    def _settle(self, owner: Owner, pupil: Pupil | None) -> None:
        classes(self._context.store).change(self._menu.name, lambda now: settle(now, owner, pupil))

    def _take_saved(self) -> None:
        self._take_folder(
            self._folder / self._context.work.folder,
            "No pupil has used a worksheet on this computer.",
        )

    def _take_folder(self, folder: Path, way_out: str) -> None:
        pile = self._reading(read_pile, folder) if folder.is_dir() else Pile((), ())
        if not (pile.hand_ins or pile.grid_rows or pile.skipped):
            raise ClassroomError(f"There is nothing to mark yet. {way_out}")
        self._take(pile)

    def _reading(self, read: Callable[[Course, T], Pile], source: T) -> Pile:
        self.under_way("Marking the work…")
        return read(self._context.course, source)

    def _take(self, pile: Pile) -> None:
        self._pile = pile
        if self._menu.name:
            self._menu.choose(likeliest_class(classes(self._context.store), pile, self._menu.name))
        self._mark()
        self._tabs.open(_WHOSE if self._doubts else _PAGES[0] if self._books else _PAGES[-1])
        if not self._books:
            self.say(
                "There is no work to mark here. "
                "Choose the files from the Hand in button, or a test's grid."
            )
        elif queries := sum(len(it.queries) for it in pile.grid_rows):
            self.say(
                f"Check {counted(queries, 'cell')} of the grid: see the notes below. "
                "The other marks are kept."
            )
        else:
            self.say("")

    def _follow_up(self) -> None:
        from classroom.printing.follow_ups import follow_up_jobs

        book = self._books[self._lesson.index]
        self.under_way("Choosing each pupil's questions…")
        title = f"follow-up {self._menu.name} {book.name}"
        self._printer.print(follow_up_jobs(book), title, self._markings)

    def _mark(self) -> None:
        self._books = mark_books(self._pile, self._menu.register)
        self._markings += 1
        titles = [
            it.title if it.on_paper else f"{it.title} ({len(it.entries)} handed in)"
            for it in self._books
        ]
        if titles != list(self._lesson.options):
            with self.quietly():
                self._lesson.options = titles
                self._lesson.index = 0 if titles else None
        self._draw()

    def _draw(self) -> None:
        book = self._books[self._lesson.index] if self._books else None
        skipped = self._pile.skipped
        pages = dict.fromkeys(_PAGES, "") | {"Files not marked": _skipped(skipped)}
        self._downloads.value = ""
        self._printer.clear()
        if book:
            from classroom.school.markbook.spreadsheets import CSV_ADVICE, FORMATS
            from classroom.widgets.desks.mark_pages import pages_of

            missing = _missing(book) if self._menu.name else "<p>Choose a saved class to see.</p>"
            pages |= pages_of(book) | {"Not handed in": missing}
            name = files.safe_name(f"{self._menu.name} {book.name}") + "-marks"
            self._downloads.value = (
                " ".join(
                    download_link(f"Save as {ending}", name + ending, write([book], skipped))
                    for ending, write in FORMATS.items()
                )
                + f'<p class="dc-faint">{CSV_ADVICE}</p>'
            )
        counts = {"Not handed in": book.missing if book else (), "Files not marked": skipped}
        for name, markup in pages.items():
            self._pages[name].value = scrolling(markup, name)
            count = f" ({len(counts[name])})" if counts.get(name) else ""
            self._tabs.buttons[name].description = name + count
            show(self._tabs.buttons[name], markup)
        self._ask_whose(book)
        show(self._lesson, book)
        show(self._printing, book)
        show(self._report, book or skipped)
        show(self._tip, not (book or skipped))

    def _ask_whose(self, book: Book | None) -> None:
        register = self._menu.register
        owners = book.owners if book and register else []
        self._whose.ask(owners, register.pupils if register else ())
        self._doubts = sum(owner.in_doubt for owner in owners)
        count = f" ({self._doubts})" if self._doubts else ""
        self._tabs.buttons[_WHOSE].description = _WHOSE + count
        show(self._tabs.buttons[_WHOSE], any(owner.evidence != "name" for owner in owners))


def _missing(book: Book) -> str:
    lines = (f"{pupil.label}. {note}" if note else pupil.label for pupil, note in book.missing)
    return bullets(lines) or "<p>Everyone has handed in.</p>"


def _skipped(skipped: Sequence[Skipped]) -> str:
    return bullets(f"{one.kind}: {one.file}. {one.reason}" for one in skipped)
