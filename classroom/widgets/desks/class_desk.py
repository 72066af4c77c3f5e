"""The teacher's classes: the list, a name picker and fair teams."""

from html import escape
from pathlib import Path

from classroom.exercises.context import AppContext
from classroom.rules.wording.words import listed
from classroom.school.league.saved import upgrade_teams
from classroom.widgets.desks.class_editor import ClassEditor
from classroom.widgets.desks.controls import Confirm, Tabs, bullets
from classroom.widgets.desks.team_maker import Attendance, NamePicker, TeamMaker, labels
from classroom.widgets.desks.window_class import ClassPanel
from classroom.widgets.elements import column, notice, row, show, styled

_LIST = "Class list"


class ClassDesk(ClassPanel):
    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(context)
        upgrade_teams(store := context.store)  # before any name can be changed
        self._folder = folder
        self._class: tuple[str, dict[str, str]] = "", {}
        self._editor = ClassEditor(store, self._saved)
        self._attendance = Attendance(store, self._recount)
        self._picker, self._teams = NamePicker(self._attendance), TeamMaker(self._attendance)
        self._today = column(self._attendance.view)
        self._delete = Confirm(self, "Delete the class", self._erase, self._what_will_go)
        pages = {
            _LIST: column(self._editor.view, styled(self._delete.view, "small")),
            "Name picker": self._picker.view,
            "Fair teams": column(self._teams.controls, self._teams.view),
        }
        self._tabs = Tabs(self, pages, lambda page: show(self._today, page != _LIST))
        self._add = self.button("Add a class", self._begin)
        self._back = self.button("Back to the class", self._open)
        top = row(self._tabs.bar, self._add, self._back, css="spread")
        self.lay_out(top, self.message, self._today, self._tabs.body)
        self._tabs.open("Name picker")  # the list shows levels, and the projector may be on
        self.follow_class(self._open)

    def _open(self) -> None:
        self._delete.close()
        self._offer(adding=not self.register)
        if not self.register:
            self._editor.begin(self.title)
            return
        self._editor.open(self.title, self.register)
        if (its := (self.title, labels(self.register))) != self._class:
            self._class = its
            self._attendance.take(*its)
            self._picker.reset()
            self._teams.refresh()

    def _offer(self, *, adding: bool) -> None:
        if adding:
            self._tabs.open(_LIST)
        show(self._tabs.bar, not adding)
        show(self._add, not adding)
        show(self._back, adding and self.register)
        show(self._delete.view, self.title and not (adding and self.register))

    def _recount(self) -> None:
        self._picker.refresh()
        self._teams.refresh()

    def _begin(self) -> None:
        self._offer(adding=True)
        self._editor.begin()

    def _saved(self, title: str) -> None:
        if title != self.title:
            self.chosen.choose(title)
        self.catch_up()
        self._open()

    def _what_will_go(self) -> str:
        from classroom.school.erasing import Erasure

        self._doomed = self.title
        erasure = Erasure(self.context, self._folder, self.title)
        mixed = erasure.left_behind
        kept = f"{listed(mixed)} will stay, as other things are mixed in. Delete any that you can."
        heading = f"<p><b>All this about {escape(self.title)} will go, for good.</b></p>"
        return heading + bullets(erasure.summary) + (notice(kept) if mixed else "")

    def _erase(self) -> None:
        from classroom.school.erasing import Erasure

        Erasure(self.context, self._folder, self._doomed).carry_out()
        self.say(f"{self._doomed} has been deleted.", "good")
