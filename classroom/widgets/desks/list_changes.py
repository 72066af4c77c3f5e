"""Showing who has joined and left before a class takes a newer list, and asking who is who."""

from collections.abc import Callable
from html import escape

from classroom.common.errors import ClassroomError
from classroom.rules.wording.words import counted, some_of
from classroom.school.classlists.newer_list import NEW, compare, updated
from classroom.school.classlists.register import ClassList, Pupil
from classroom.widgets.elements import Widget, column, html, row, styled
from classroom.widgets.panel import Panel
from classroom.widgets.slots import Slot

_MOST_MENUS = 60  # past this, only the pupils who must be asked about have one
_MOST_NAMED = 40
_UNSAID = "?"


class ListChanges(Panel):
    """`on_update` is given the change to make to the stored class."""

    def __init__(
        self,
        on_update: Callable[[Callable[[ClassList], ClassList]], object],
        on_cancel: Callable[[], object],
    ) -> None:
        super().__init__()
        self._summary, self._menus = html(), Slot(column(css="who-is-who"))
        update = self.button("Update the class", lambda: on_update(self._change), "main")
        buttons = row(update, self.button("Cancel", on_cancel))
        self.lay_out(self._summary, self._menus.view, self.message, buttons)
        styled(self.view, "card")

    def open(self, title: str, old: ClassList, newer: ClassList) -> None:
        self._title, self._old, self._newer = title, old, newer
        self._comparison = found = compare(old, newer)
        self._who: dict[str, str | None] = {**found.same, **found.guesses}
        asked = [it for it in newer.pupils if it.id in found.guesses and found.unmatched]
        if len(asked) > _MOST_MENUS:
            asked = [it for it in asked if found.guesses[it.id] != NEW]
        self._menus.fill(lambda: [*map(self._menu, asked)])
        self._draw()

    def _menu(self, pupil: Pupil) -> Widget:
        def answered() -> None:
            self._who[pupil.id] = None if menu.value == _UNSAID else menu.value
            self._draw()

        guess, earlier = self._who[pupil.id], self._comparison.unmatched
        choices = [
            ("new to the class", NEW),
            *((f"the same pupil as {it.label}", it.id) for it in earlier),
        ]
        menu = self.dropdown(
            f"{pupil.label} is",
            [*([("Choose", _UNSAID)] if guess is None else []), *choices],
            answered,
        )
        with self.quietly():
            menu.value = _UNSAID if guess is None else guess
        return menu

    def _draw(self) -> None:
        staying = set(self._who.values())
        joined = [it.label for it in self._newer.pupils if self._who[it.id] == NEW]
        left = [it.label for it in self._old.pupils if it.id not in staying]
        kept = counted(len(staying - {NEW, None}), "pupil")
        lines = (
            f"<b>Joined:</b> {escape(some_of(joined, _MOST_NAMED)) or 'nobody'}.",
            f"<b>Left:</b> {escape(some_of(left, _MOST_NAMED)) or 'nobody'}."
            + (" Their marks stay in the book." if left else ""),
            f"<b>Staying, with their levels, teams and marks:</b> {kept}.",
        )
        paragraphs = "".join(f"<p>{line}</p>" for line in lines)
        self._summary.value = f"<h3>Changes to {escape(self._title)}</h3>{paragraphs}"

    def _change(self, stored: ClassList) -> ClassList:
        if [(it.id, it.name) for it in stored.pupils] != [
            (it.id, it.name) for it in self._old.pupils
        ]:
            self.open(self._title, stored, self._newer)
            raise ClassroomError("The class has changed in another window. Check these again.")
        return updated(stored, self._newer, self._who)
