"""The projector's Live button, and the link that it shows. projector.js puts it among its own."""

import secrets
from collections.abc import Callable
from functools import lru_cache, partial
from html import escape
from urllib.parse import urlencode

from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson
from classroom.figures.qr import board
from classroom.rules.game import Game
from classroom.school.classlists.classes import CLASS
from classroom.school.live import leading
from classroom.school.live.leading import LiveClass
from classroom.school.live.roster import Roster
from classroom.school.live.session import SESSION, Session, Task, is_for_class
from classroom.school.live.sharing import SHARING, Sharing, read_sharing
from classroom.school.live.sheets import sheet_task
from classroom.widgets.desks.controls import Confirm
from classroom.widgets.elements import (
    Widget,
    column,
    highlight,
    html,
    link,
    page,
    row,
    styled,
)
from classroom.widgets.live.controls import LiveControls
from classroom.widgets.live.network import TYPE_INSTEAD, NetworkNews
from classroom.widgets.panel import Panel, later
from classroom.widgets.slots import Slot

_LOOK_EVERY = 0.2  # seconds
_NEW_LINK = "<p>The old link stops, and everyone joins again. Their rolls and marks stay.</p>"


class Leader(Panel):
    """`on_change` is called when this window starts or stops leading a class."""

    live: LiveClass | None = None

    def __init__(
        self, context: AppContext, lesson: Lesson, on_change: Callable[[], object]
    ) -> None:
        super().__init__(context.store)
        self._context, self._lesson, self._on_change = context, lesson, on_change
        self._tab, self._title = context.window.tab.within("live"), ""
        self._window = self._tab.get("window", "") or secrets.token_hex(4)
        self._sheets_for: tuple[LiveClass | None, Game] | None = None
        self._looking = self._warned = False
        self._button = self.button("Live", self._press)
        self._card = Slot(column(css="joining"))
        self._draw_card: Callable[[], object] = lambda: None
        self.lay_out(self._button, self._card.view, self.message)
        self.view = styled(page(self.view), "leader")
        self.follow(SHARING.folder, self._catch_up, context.window.server)
        for folder in (SESSION.folder, CLASS.folder):
            self.follow(folder, self._catch_up)

    def set_class(self, title: str) -> None:
        """A window leads only its own class, so choosing another stops the live one."""
        if self.live and title != self._title:
            self.live.stop()
        self._title = title
        self.attempt(self._catch_up)

    def show(self, task: Task | None, game: Game, *, revealed: bool, practice: bool) -> None:
        """Tell the devices what is on show. With `practice`, it is the lesson's practice."""
        if self.live:
            self.attempt(partial(self._show, self.live, task, game, revealed, practice))

    def _show(
        self, live: LiveClass, task: Task | None, game: Game, revealed: bool, practice: bool
    ) -> None:
        sheets = [self._lesson.practice if self._lesson.skills else self._lesson, self._lesson]
        if self._sheets_for != (live, game):
            for sheet in reversed(sheets):
                made = sheet_task(self._context, live.session, sheet, game)
                live.change(partial(Session.with_task, task=made))
            self._sheets_for = live, game
        if practice:
            task = sheet_task(self._context, live.session, sheets[0], game)
        live.show(task, revealed=revealed)

    def _press(self) -> None:
        if not self.live:
            self._start(afresh=False)
        self._open()

    def _start(self, *, afresh: bool) -> None:
        self._tab.put("window", self._window)
        leading.start(self._context, self._title, self._lesson.name, self._window, afresh=afresh)
        self._catch_up()

    def _close(self) -> None:
        self._draw_card = lambda: None
        self._card.fill(list)

    def _look(self) -> None:
        """Panels look once a second, which is too seldom for a class's dice."""
        self._looking = bool(self.live and later(_LOOK_EVERY, self._look))
        self._context.store.poll()

    def _catch_up(self) -> None:
        sharing = read_sharing(self._context.window.server)
        ours = (key for key, window in sharing.leaders.items() if window == self._window)
        key = next((it for it in ours if is_for_class(it, self._title)), "")
        live = LiveClass(self._context, key) if key else None
        if live and not live.exists:  # its class has been deleted
            return live.stop()
        if key != (self.live.key if self.live else ""):
            was_open, self.live = self._card.view.children, live
            self._close()
            self._on_change()
            if was_open and self.live:
                self._open()
            elif was_open and sharing.trouble and not sharing.addresses:
                self.say(sharing.trouble)
        if self.live and not self._looking:
            self._looking = bool(later(_LOOK_EVERY, self._look))
        self._draw(sharing)

    def _draw(self, sharing: Sharing) -> None:
        highlight(self._button, bool(self.live))
        if not (live := self.live):
            self._button.description = "Live"
            return
        size, alone = live.roster.size, sharing.unreached and not live.roster.size
        sign = " !" if alone or sharing.trouble else ""
        self._button.description = ("Paused" if live.session.paused else f"Live: {size}") + sign
        if alone and not self._warned:
            self._warned = True
            self._open()
        self._draw_card()

    def _open(self) -> None:
        if self.live and not self._card.view.children:
            self._card.fill(partial(self._make_card, self.live))

    def _make_card(self, live: LiveClass) -> list[Widget]:
        def draw() -> None:
            sharing, session, roster = live.sharing, live.session, live.roster
            starting = "<p><progress aria-label='Starting'></progress> Starting…</p>"
            code.value = _board(sharing.address + session.secret) if sharing.address else starting
            joined = f"{roster.size} {'has' if roster.size == 1 else 'have'} joined."
            words.value = f"<h2>Scan this, or type the link</h2><p>{joined}</p>"
            where.value = f'<p class="dc-faint">{escape(where_work_goes(session, roster))}</p>'
            news.draw(sharing, warn=True)
            controls.draw()

        code, words, where = html(), html(), styled(html(css="where"), "small")
        news = NetworkNews(self, self._context.window.server, TYPE_INSTEAD)
        controls = LiveControls(self, live)
        address = "?" + urlencode({"live": live.key})
        own = html(link("Your own view", address, "download"))
        afresh = Confirm(
            self, "New link", partial(self._start, afresh=True), lambda: _NEW_LINK, "Yes, change it"
        )
        close = styled(self.button("Back to the lesson", self._close, "main"), "leave")
        self._draw_card = draw
        with self.quietly():
            draw()
        others = styled(row(own, news.menu, afresh.view), "small")
        side = column(
            words,
            styled(news.view, "small"),
            row(close),
            styled(controls.view, "small"),
            others,
            where,
        )
        return [row(code, side, css="split")]


def where_work_goes(session: Session, roster: Roster) -> str:
    if roster.register:
        return f"Work goes into the mark book of {session.class_title}."
    return f"No class list is chosen, so work is only saved as files, in {session.work_folder}."


_board = lru_cache(maxsize=1)(board)
