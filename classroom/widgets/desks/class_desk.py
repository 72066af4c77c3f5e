"""The teacher's classes: the list, a name picker and fair teams."""

from classroom.school.classlists.classes import classes
from classroom.store.store import Store
from classroom.widgets.desks.class_editor import ClassEditor
from classroom.widgets.desks.controls import ClassMenu, Tabs
from classroom.widgets.desks.team_maker import Attendance, NamePicker, TeamMaker
from classroom.widgets.elements import column, row, show
from classroom.widgets.panel import Panel


class ClassDesk(Panel):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._classes = classes(store)
        self._class: tuple[str, list[str]] = "", []
        self._editor = ClassEditor(store, self._saved)
        self._attendance = Attendance(store, self._recount)
        self._picker, self._teams = NamePicker(self._attendance), TeamMaker(self._attendance)
        self._menu = ClassMenu(store, self._open)
        self._today = column(self._attendance.view)
        pages = {
            "Class list": self._editor.view,
            "Name picker": self._picker.view,
            "Fair teams": column(self._teams.controls, self._teams.view),
        }
        self._tabs = Tabs(self, pages, lambda page: show(self._today, page != "Class list"))
        self._add = self.button("Add a class", self._begin)
        self._top = row(self._menu.view, self._tabs.bar, self._add, css="spread")
        self.lay_out(self._top, self.message, self._today, self._tabs.body)
        self._tabs.open("Name picker")  # the list shows levels, and the projector may be on
        self.guarded(self._open)()

    def _open(self) -> None:
        if not self._menu.name:
            self._menu.choose(next(iter(self._classes.titles()), ""))
        register = self._menu.register
        show(self._tabs.bar, register)
        show(self._add, register)
        if not register:
            self._tabs.open("Class list")
            self._editor.begin()
            return
        self._editor.open(self._menu.name, register)
        if (its := (self._menu.name, [pupil.label for pupil in register.pupils])) != self._class:
            self._class = its
            self._attendance.take(*its)
            self._picker.reset()
            self._teams.refresh()

    def _recount(self) -> None:
        self._picker.refresh()
        self._teams.refresh()

    def _begin(self) -> None:
        self._tabs.open("Class list")
        self._editor.begin()
        self._menu.choose("")
        show(self._tabs.bar, False)

    def _saved(self, name: str) -> None:
        self._menu.choose(name)
        self._open()
