"""The Marks desk: bringing work in to a class's book, and reading what it says."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import ipywidgets as w

from classroom.exercises.context import AppContext
from classroom.rules.wording.words import counted, listed
from classroom.school.classlists.classes import CLASS, classes
from classroom.school.markbook.assignments import Assignment
from classroom.school.markbook.book import Book
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.filing import mark_books
from classroom.school.markbook.handins import Pile, Skipped
from classroom.store.tab_state import TabState
from classroom.widgets.desks.controls import Confirm, Tabs, bullets
from classroom.widgets.desks.mark_sources import MarkSources
from classroom.widgets.desks.set_work import SetWorkList, short_date
from classroom.widgets.desks.starter_page import StarterPage
from classroom.widgets.desks.work_report import WorkReport
from classroom.widgets.desks.year_desk import YearPage
from classroom.widgets.elements import column, html, offer, row, scrolling, show, styled
from classroom.widgets.panel import Panel

_WORK, _YEAR, _STARTER = "Set work", "The year", "A starter for this class"
_NOTHING = (
    "There is no work to mark here. Choose the files from the Hand in button, or a test's grid."
)
_TIP = (
    "Choose the pupils' files, or the zip that Google Classroom or Teams gives you. For a test on "
    "paper, {}. Nothing leaves this computer."
)


def mark_desk(context: AppContext, folder: Path, class_title: str) -> "BookDesk | FilesDesk":
    """`folder` is the teacher's own, which holds handed-in/ and the saved work."""
    if class_title and classes(context.store).has(class_title):
        return BookDesk(context, folder, class_title)
    return FilesDesk(context, folder)


def _not_marked(skipped: Sequence[Skipped]) -> str:
    lines = bullets(f"{one.kind}: {one.file}. {one.reason}" for one in skipped)
    serious = (
        " open" if any(it.kind in ("Damaged", "Newer", "Other class") for it in skipped) else ""
    )
    heading = f"<summary>Files not marked ({len(skipped)})</summary>"
    return lines and f"<details{serious}>{heading}{scrolling(lines, 'Files not marked')}</details>"


class FilesDesk(Panel):
    """Marks files with no saved class, and so with no book to keep them in."""

    def __init__(self, context: AppContext, folder: Path) -> None:
        super().__init__()
        self._course, self._books, self._pile = context.course, list[Book](), Pile((), ())
        sources = MarkSources(self, context, folder, self._take)
        self._work, self._skipped = self.dropdown("Work", [], self._draw), html(css="skipped")
        self._report = WorkReport(context, folder, None, TabState())
        keeping = (
            "These marks are not kept. To keep them all year, choose a class with a saved list."
        )
        tip = html(f"{_TIP.format('choose its filled-in grid')} {keeping}", "faint")
        self._marks = column(row(self._work), self._report.view)
        self.lay_out(sources.upload, sources.others, tip, self.message, self._skipped, self._marks)
        show(self._marks, False)

    def _take(self, pile: Pile, _label: str) -> None:
        self._pile, self._books = pile, mark_books(self._course, pile)
        self._skipped.value = _not_marked(pile.skipped)
        offer(
            self._work,
            ((it.title, n) for n, it in enumerate(self._books)),
            0 if self._books else None,
        )
        show(self._marks, self._books)
        self.say("" if self._books else _NOTHING)
        self._draw()

    def _draw(self) -> None:
        if self._books:
            self._report.show(self._books[self._work.value], self._pile.skipped, afresh=True)


class BookDesk(Panel):
    def __init__(self, context: AppContext, folder: Path, class_title: str) -> None:
        super().__init__(context.store)
        self._book, self._store = ClassBook(context, class_title), context.store
        self._tab = tab = context.window.tab.within("marks", class_title)
        sources = MarkSources(self, context, folder, self._add)
        self._work = self.dropdown("Work", [], lambda: self.open(self._work.value))
        self._list = SetWorkList(self, context, folder, self.open, None)
        self._report = WorkReport(context, folder, self._book, tab)
        self._skipped, self._imports = html(css="skipped"), w.Dropdown(description="Imports")
        self._undo = Confirm(
            self, "Undo this import", self._undo_import, self._warning, "Yes, undo it"
        )
        self._undoing = row(self._imports, self._undo.view, css="small")
        tip = html(
            _TIP.format("choose its filled-in grid, or open it here and type the marks"), "faint"
        )
        self._overview = column(
            self._list.view, styled(tip, "small"), sources.others, self._undoing
        )
        self._pages: dict[str, YearPage | StarterPage] = {
            _YEAR: YearPage(context, self._book, tab),
            _STARTER: StarterPage(context, folder, self._book, tab),
        }
        work = column(self._skipped, self._overview, self._report.view)
        self._choosing = row(self._work, sources.upload)
        pages = {_WORK: work, **{name: page.view for name, page in self._pages.items()}}
        self._tabs = Tabs(self, pages, self._opened)
        top = styled(row(self._tabs.bar, self._choosing, css="spread"), "small")
        self.lay_out(top, self.message, self._tabs.body)
        self.attempt(lambda: self._tabs.open(tab.get("desk", _WORK)))
        for watched in (self._book.kind.folder, CLASS.folder):
            self.follow(watched, self._draw)

    def open(self, key: str) -> None:
        """Show the assignment with this id, or with none the list of them all."""
        self._tab.put("work", key)
        self._skipped.value = ""
        with self.quietly():
            self._tab.put("desk", _WORK)
            self._draw(afresh=True)
            self._tabs.open(_WORK)

    def _opened(self, page: str) -> None:
        self._tab.put("desk", page)
        show(self._choosing, page == _WORK)
        self._draw()

    def _draw(self, *, afresh: bool = False) -> None:
        if not classes(self._store).has(self._book.title):  # so this desk is about to go
            return
        if page := self._pages.get(self._tab.get("desk", _WORK)):
            page.attempt(page.draw)
            return
        register, every = self._book.register, self._book.assignments(self.say)
        chosen = next((it for it in every if it.id == self._tab.get("work", "")), None)
        choices = ((f"{short_date(it.done_on)}: {it.heading}", it.id) for it in every)
        offer(self._work, [("All of it", ""), *choices], chosen.id if chosen else "")
        show(self._work, every)
        show(self._overview, not chosen)
        show(self._report.view, chosen)
        if chosen:
            self._report.show(self._book.marked(chosen, register), afresh=afresh)
            return
        self._list.show(every, register)
        imports = [(f"{_when(key)}: {label}", key) for key, label in self._book.imports().items()]
        if self._imports.options != tuple(imports):
            offer(self._imports, imports, imports[0][1] if imports else None)
        show(self._undoing, imports)

    def _add(self, pile: Pile, label: str) -> None:
        added = self._book.add(pile, label)
        self.open(next(iter(added.new or added.touched), ""))
        self._skipped.value = _not_marked(added.skipped)
        found = ((self._book.find(key), count) for key, count in added.new.items())
        if parts := [f"{_pieces(it, count)} to {it.heading}" for it, count in found if it]:
            self.say(f"Added {listed(parts)}.", "good")
        else:
            self.say("That is all in the book already." if added.touched else _NOTHING)

    def _warning(self) -> str:
        self._undone = key = self._imports.value
        every = (one for it in self._book.assignments() for one in it.submissions)
        pieces = counted(len({one.key for one in every if one.imports == {key}}), "piece")
        return f"<p>{escape(self._imports.label)} brought in {pieces} of work, which will go.</p>"

    def _undo_import(self) -> None:
        self._book.undo(self._undone)
        self.say("That import is undone. Marks that you typed here are still in the book.", "good")


def _pieces(assignment: Assignment, count: int) -> str:
    return counted(count, "row" if assignment.spec.is_test else "hand-in")


def _when(key: str) -> str:
    return f"{short_date(key[:10])}, {key[11:16]}"
