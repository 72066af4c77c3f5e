"""Reading a class list, showing what was read, setting levels and saving it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import ipywidgets as w

from classroom.exercises.questions.question import LEVELS
from classroom.rules.wording.words import counted
from classroom.school.classlists.classes import classes
from classroom.school.classlists.columns import UnclearColumnError, column_choices
from classroom.school.classlists.grids import Grid, read_grids
from classroom.school.classlists.headings import find_heading_row
from classroom.school.classlists.reader import (
    choose_sheet,
    class_from_grids,
)
from classroom.school.classlists.register import ClassList, Pupil, names_to_edit, with_names
from classroom.store.named import tidy_title
from classroom.store.store import Store
from classroom.widgets.desks.controls import bullets, only
from classroom.widgets.desks.list_changes import ListChanges
from classroom.widgets.elements import Widget, column, html, offer, row, show, styled
from classroom.widgets.panel import Panel

_ON_A_PAGE = 36
_MOST_OFFERED = 500  # rows to put back
_LEVELS = [("–", 0), *((str(level), level) for level in LEVELS)]


class Levels(Panel):
    """The names, a page at a time, each with its level."""

    def __init__(self, on_change: Callable[[Pupil, int | None], object]) -> None:
        super().__init__()
        self._on_change, self._register = on_change, ClassList(())
        self._menus: list[Widget] = []
        self._grid = styled(w.Box(), "register")
        self._page = self.dropdown("Pupils", [], self._draw)
        self.lay_out(self._grid, self._page)

    def set(self, register: ClassList) -> None:
        self._register, size = register, len(register.pupils)
        pages = [(f"{n + 1} to {min(n + _ON_A_PAGE, size)}", n) for n in range(0, size, _ON_A_PAGE)]
        with self.quietly():
            if pages != list(self._page.options):
                offer(self._page, pages, 0)
            show(self._page, len(pages) > 1)
            self._draw()

    def _draw(self) -> None:
        pupils = self._register.pupils[self._page.value :][:_ON_A_PAGE]
        for place in range(len(self._menus), len(pupils)):
            self._menus.append(self.dropdown("", _LEVELS, partial(self._change, place)))
        for menu, pupil in zip(self._menus, pupils, strict=False):
            menu.description, menu.value = f"{pupil.number}. {pupil.name}", pupil.level or 0
        self._grid.children = self._menus[: len(pupils)]

    def _change(self, place: int) -> None:
        pupil = self._register.pupils[self._page.value + place]
        self._on_change(pupil, self._menus[place].value or None)


class ClassEditor(Panel):
    """The editor for a class list. A new class has a Save button; later edits save themselves."""

    def __init__(self, store: Store, on_saved: Callable[[str], object]) -> None:
        super().__init__(store)
        self._store, self._classes = store, classes(store)
        self._on_saved, self._saved_as = on_saved, ""
        self._register, self._file = ClassList(()), ""
        self._grids: Sequence[Grid] = ()
        self._changes, self._updating = ListChanges(self._update, self._cancel_update), ""
        self._paste, self._choose = self._paste_page(), self._choose_page()
        self._review, self._edit = self._review_page(), self._edit_page()
        self._pages = self._paste, self._choose, self._review, self._edit, self._changes.view
        self.lay_out(self.message, *self._pages)
        self.begin()

    def begin(self, title: str = "") -> None:
        """Ask for a list. If a class already has the title that she gives it, it is updated."""
        self._saved_as, self._grids = "", ()
        self._pasted.value, self._title.value = "", title
        show(self._keep_old, title and self._classes.has(title))
        self.say("")
        only(self._paste, *self._pages)

    def open(self, name: str, register: ClassList) -> None:
        """Show a saved class, unless its names are being edited in this window."""
        busy = (page.layout.display != "none" for page in (self._edit, self._changes.view))
        editing = name == self._saved_as and any(busy)
        notes = self._register.notes if name == self._saved_as else ()
        self._saved_as, self._grids, self._register = name, (), replace(register, notes=notes)
        if not editing:
            self._show(self._register)

    def _paste_page(self) -> Widget:
        self._pasted = w.Textarea(description="Paste or type the names, one on each line", rows=9)
        self._keep_old = self.button("Cancel", lambda: self._on_saved(self._title.value))
        return column(
            self._pasted,
            row(
                self.button("Read these names", self._read_pasted, "main"),
                self.upload("Choose a file", lambda chosen: self._read(*chosen[0])),
                html("A workbook, .csv or .txt from your school's system.", "faint"),
                self._keep_old,
            ),
        )

    def _choose_page(self) -> Widget:
        self._sheet = self.dropdown("Sheet", [], self._offer_columns)
        self._first = w.Dropdown(description="Whole names, or first names")
        self._last = w.Dropdown(description="Surnames, if they have their own column")
        self._headed = w.Checkbox(
            description="The first row is headings, not a pupil", indent=False
        )
        return column(
            html("<h3>Where are the pupils' names?</h3>"),
            *(self._sheet, self._first, self._last, self._headed),
            row(
                self.button("Use these columns", self._use_columns, "main"),
                self.button("Start again", self._start_again),
            ),
            css="card",
        )

    def _review_page(self) -> Widget:
        self._count, self._notes = html(), html(css="small")
        self._levels = Levels(
            lambda pupil, level: self._keep(lambda it: it.with_level(pupil, level))
        )
        self._title = self.entry("Name of the class", self._save, placeholder="such as 7B")
        self._other = self.button("Choose other columns", self._ask)
        self._saving = row(
            self._title,
            self.button("Save the class", self._save, "main"),
            *(self._other, self.button("Start again", self._start_again)),
        )
        self._newer = self.button("Load a newer list", lambda: self.begin(self._saved_as))
        buttons = row(self._saving, self.button("Edit the names", self._edit_names), self._newer)
        self._left_out = w.Dropdown(description="Left out")
        self._putting_back = row(self._left_out, self.button("Put back", self._put_back))
        return column(self._count, self._levels.view, self._notes, self._putting_back, buttons)

    def _edit_page(self) -> Widget:
        self._names = w.Textarea(
            description="One pupil a line. Each keeps their number, and a new pupil needs none",
            rows=12,
        )
        return column(
            self._names,
            row(
                self.button("Keep these names", self._take_names, "main"),
                self.button("Cancel", lambda: self._show(self._register)),
            ),
        )

    def _start_again(self) -> None:
        self.begin(self._title.value.strip())

    def _read_pasted(self) -> None:
        self._read("The list", self._pasted.value.encode(errors="replace"))

    def _read(self, file: str, data: bytes) -> None:
        self._file, self._grids = file, read_grids(data, file)
        try:
            self._show(class_from_grids(self._grids, file))
        except UnclearColumnError:
            self._ask()
            self.say("It is not clear which column holds the pupils' names. Please choose.")

    def _ask(self) -> None:
        self._sheet.options = [grid.sheet for grid in self._grids]
        self._sheet.value = choose_sheet(self._grids).sheet
        show(self._sheet, len(self._grids) > 1)
        self._offer_columns()
        only(self._choose, *self._pages)

    def _offer_columns(self) -> None:
        choices = column_choices(self._grids[self._sheet.index])
        self._first.options, self._last.options = choices, [("No column", ""), *choices]
        self._first.index = self._last.index = 0
        self._headed.value = False
        show(self._headed, not find_heading_row(self._grids[self._sheet.index].rows))

    def _use_columns(self) -> None:
        columns = list(dict.fromkeys(filter(None, (self._first.value, self._last.value))))
        grid = self._grids[self._sheet.index]
        rows = dict(list(grid.rows.items())[1 if self._headed.value else 0 :])
        self._show(class_from_grids([replace(grid, rows=rows)], self._file, columns))

    def _show(self, register: ClassList) -> None:
        self._register = register
        self._levels.set(register)
        self._count.value = (
            f"<p><b>{counted(len(register.pupils), 'pupil')}.</b> Give each a level if you like: "
            "1 is support, 2 is core and 3 is stretch.</p>"
        )
        self._notes.value = bullets(register.report)
        rows = [it.pupil for it in register.left_out if it.can_be_put_back][:_MOST_OFFERED]
        self._left_out.options = [(f"Row {it.row}: {it.name}", it.row) for it in rows]
        self._left_out.index = 0 if rows else None
        show(self._putting_back, rows)
        columns = max((len(row) for grid in self._grids for row in grid.rows.values()), default=0)
        show(self._other, columns > 1 or len(self._grids) > 1)
        show(self._saving, not self._saved_as)
        show(self._newer, self._saved_as)
        only(self._review, *self._pages)

    def _put_back(self) -> None:
        if self._left_out.value:
            self._show(self._register.with_row(self._left_out.value))

    def _keep(self, change: Callable[[ClassList], ClassList]) -> None:
        if not self._saved_as:
            self._register = change(self._register)
            return
        try:
            self._classes.change(self._saved_as, change)
        finally:
            self._on_saved(self._saved_as)  # which puts a level back if it was not saved

    def _save(self) -> None:
        if self._saved_as:  # the second click of a double click
            return
        name = tidy_title(self._title.value)
        if self._classes.has(name):
            self._compare(name, self._register)
            return
        self._classes.add(name, ClassList(self._register.pupils))
        self._saved_as = name
        self._on_saved(name)

    def _compare(self, name: str, newer: ClassList) -> None:
        self._updating = name
        self._changes.open(name, self._classes.load(name), newer)
        only(self._changes.view, *self._pages)

    def _update(self, change: Callable[[ClassList], ClassList]) -> None:
        if name := self._updating:  # or else it is the second click of a double click
            self._classes.change(name, change)
            self._updating = ""
            self._show(self._register)
            self._on_saved(name)

    def _cancel_update(self) -> None:
        self._updating = ""
        self._show(self._register)

    def _edit_names(self) -> None:
        self._names.value = names_to_edit(self._register)
        self._editing = self._register
        only(self._edit, *self._pages)

    def _take_names(self) -> None:
        seen, edited = self._editing, with_names(self._editing, self._names.value)
        before, after = ({pupil.id for pupil in it.pupils} for it in (seen, edited))
        if self._saved_as and before - after and after - before:  # it may be one pupil, renamed
            now = self._classes.load(self._saved_as)
            self._compare(self._saved_as, now.with_edits(seen, edited))
            return
        self._keep(lambda register: register.with_edits(seen, edited))
        self._show(self._register)
