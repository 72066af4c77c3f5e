"""The first screen of a worksheet: a name, and the way back to saved work."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import ipywidgets as w

from classroom.course import Topic
from classroom.errors import ClassroomError, quoted
from classroom.exercises.sheet import LEVELS, make_sheet
from classroom.exercises.work import Work, saved_work
from classroom.rules.game import Game
from classroom.rules.luck import fresh_code
from classroom.rules.reader import load_game
from classroom.widgets.kit import Panel, Widget, column, html, row, show, styled
from classroom.widgets.picker import GamePicker

_MOST_LISTED = 6  # earlier work is found by typing the name


class SignIn(Panel):
    """Whatever the teacher has fixed is not asked."""

    def __init__(
        self,
        topic: Topic,
        game: Game | None,
        level: int | None,
        code: str | None,
        begin: Callable[[Work], object],
    ) -> None:
        super().__init__()
        self._topic, self._begin, self._begun = topic, begin, False
        self._name = self.entry("Your name", self._start, placeholder="first and last")
        self._number = styled(self.entry("Register number", self._start), "short")
        self._level = w.Dropdown(description="Level", options=LEVELS, value=level or 2)
        self._code = self.entry("Code", self._start, value=code or "", placeholder="from the board")
        self._picker = GamePicker(game or load_game(topic.game))
        for control, fixed in ((self._level, level), (self._code, code), (self._picker.view, game)):
            show(control, not fixed)
        self._saved = column()
        form = column(
            row(styled(self._name, "long"), self._number),
            row(self._level, self._code),
            self._picker.view,
            html('<p class="dc-faint">Only your name is needed. Your work saves itself.</p>'),
            row(styled(self.button("Start", self._start, "main"), "big")),
            look="card",
        )
        self.lay_out(form, self.message, self._saved)
        self.guarded(self.refresh)()

    def refresh(self) -> None:
        self._begun = False
        self._name.value = self._number.value = ""
        self._offer("Or carry on with saved work", self._saved_work()[:_MOST_LISTED])

    def _saved_work(self) -> list[Work]:
        found, messages = saved_work(self._topic.name)
        self.say(" ".join(messages))
        return found

    def _offer(self, heading: str, works: list[Work], *others: Widget) -> None:
        buttons = [self.button(_label(work), partial(self._carry_on, work)) for work in works]
        offer = [html(f"<h3>{heading}</h3>"), row(*buttons, *others)]
        self._saved.children = offer if works else ()

    def _start(self) -> None:
        if self._begun:  # the second click of a double click
            return
        name = self._new_work().name.casefold()
        if same := [work for work in self._saved_work() if work.name.casefold() == name]:
            fresh = self.button("No, start a new sheet", lambda: self._open(self._new_work()))
            self._offer("There is saved work with that name. Is it yours?", same, fresh)
        else:
            self._open(self._new_work())

    def _new_work(self) -> Work:
        number = self._number.value.strip().rstrip(".")
        if number and not (number.isdecimal() and len(number) <= 4):
            raise ClassroomError(f"{quoted(number)} is not a number. You may leave that box empty.")
        code = self._code.value.strip() or fresh_code()
        sheet = make_sheet(self._topic.name, self._picker.game, self._level.value, code)
        return Work(sheet, self._name.value, int(number) if number else None)

    def _carry_on(self, work: Work) -> None:
        """Another window may have saved more since this list was made."""
        self._open(next((one for one in self._saved_work() if one.id == work.id), work))

    def _open(self, work: Work) -> None:
        if not self._begun:
            self._begun = True
            self._begin(work)


def _label(work: Work) -> str:
    number = f" ({work.number})" if work.number is not None else ""
    when = datetime.fromisoformat(work.saved)
    return f"Carry on: {work.name}{number}, {when.day} {when:%b, %H:%M}"
