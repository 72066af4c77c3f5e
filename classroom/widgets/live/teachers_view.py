"""The teacher's own window on a live class. Unlike the projector, it has names and answers."""

import re
from collections.abc import Sequence
from functools import partial
from html import escape
from textwrap import shorten

from classroom.exercises.context import AppContext
from classroom.school.classlists.register import Pupil
from classroom.school.live.leading import LiveClass
from classroom.school.live.sharing import SHARING
from classroom.school.live.sheets import file_work
from classroom.school.markbook.class_book import ClassBook
from classroom.school.markbook.submissions import Submission
from classroom.widgets.desks.whose_work import WhoseWork
from classroom.widgets.elements import column, html, offer, row, show, styled
from classroom.widgets.live.controls import LiveControls
from classroom.widgets.live.leader import where_work_goes
from classroom.widgets.live.network import TYPE_INSTEAD, NetworkNews
from classroom.widgets.live.pupil_table import PupilTable
from classroom.widgets.panel import Panel, later

_DRAW_EVERY = 1  # second
_FOR_HER_ALONE = "<p>This has pupils' names and answers. Move it to a screen that only you see.</p>"


class TeachersView(Panel):
    def __init__(self, context: AppContext, key: str) -> None:
        super().__init__()
        self._context, self._live = context, LiveClass(context, re.sub(r"[^\w-]", "", key)[:80])
        self._heading, self._where = html(), html(css="faint")
        self._controls = LiveControls(self, self._live)
        self._news = NetworkNews(self, context.window.server, TYPE_INSTEAD)
        self._whose = WhoseWork(self._settle)
        self._tasks = self.dropdown("Look at", [], lambda: None)
        self._table = PupilTable(self, self._live)
        self._body = column(
            styled(row(self._controls.view, self._tasks, css="spread"), "small"),
            self._news.view,
            styled(self._whose.view, "small"),
            self._table.view,
            self._where,
        )
        drawn = self.place_box(lambda: None, projector=context.window.projector)
        self._tab = context.window.tab.within("teacher's view")
        uncover = self.button("Show it", partial(self._tab.put, "shown", value=True), "main")
        self._cover = column(html(_FOR_HER_ALONE), row(uncover))
        self.lay_out(self._heading, self.message, self._cover, self._body, drawn)
        styled(self.view, "teachers-view")
        self.follow(SHARING.folder, self._draw, context.window.server)  # and after each press
        if self._live.exists:
            self.attempt(lambda: file_work(context, self._live.session))
        self._keep_drawing()

    def _keep_drawing(self) -> None:
        later(_DRAW_EVERY, self._keep_drawing)
        self.attempt(self._draw)

    def _settle(self, names: Sequence[Submission], pupil: Pupil | None) -> None:
        session = self._live.session
        ClassBook(self._context, session.class_title).settle(names, pupil)
        file_work(self._context, session)
        self._draw()

    def _draw(self) -> None:
        uncovered = self._tab.get("shown", default=False)  # it may have opened on the projector
        show(self._cover, not uncovered)
        show(self._body, uncovered and self._live.exists)
        session, roster, running = self._live.session, self._live.roster, self._live.is_running
        title = self._context.course.find(session.lesson).title
        title = ": ".join(filter(None, (session.class_title, title)))
        state = (
            "" if running else "<p>It has stopped. To carry on, press Live on the projector.</p>"
        )
        self._heading.value = f"<h1>{escape(title)}</h1>{state}"
        self._where.value = f"<p>{escape(where_work_goes(session, roster))}</p>"
        self._controls.draw()
        self._news.draw(self._live.sharing, warn=running)
        if roster.register:
            names = [name for it in roster.members.values() for name in it.names]
            self._whose.ask_about(names, roster.register, roster.elsewhere)
        tasks = sorted(
            (shorten(it.title, 30, placeholder="…"), it.id) for it in session.tasks.values()
        )
        offer(self._tasks, [("What devices show", ""), *tasks], self._tasks.value or "")
        latest = next(reversed([*session.tasks.values()]), None)
        self._table.draw(session.tasks.get(self._tasks.value) or session.task or latest)
