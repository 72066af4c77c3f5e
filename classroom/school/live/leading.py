"""What the teacher does to a live class, from any of her windows."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.school.classlists.classes import class_prefix
from classroom.school.live.roster import Roster, roster_of
from classroom.school.live.session import SESSION, Rolling, Session, Task, is_for_class, new_secret
from classroom.school.live.sharing import Sharing, change_sharing, read_sharing
from classroom.school.live.sheets import file_work
from classroom.school.tallies import TALLIES

RESULT_REMOVED, PUPIL_REMOVED = "result removed", "pupil removed"
KEPT_FOR = timedelta(days=7)


def todays_session(context: AppContext, title: str, lesson: str) -> Session | None:
    wanted = title.casefold(), lesson, date.today().isoformat()
    every = context.store.list(SESSION, class_prefix(title)).values()
    found = (it for it in every if (it.class_title.casefold(), it.lesson, it.day) == wanted)
    return max(found, key=lambda it: it.started, default=None)


def start(context: AppContext, title: str, lesson: str, window: str, *, afresh: bool) -> None:
    """Lead a class from this window. Today's lesson carries on, so that its link still works."""
    store, now = context.store, datetime.now()
    for key, old in store.list(SESSION).items():
        if old.day < (now - KEPT_FOR).date().isoformat():
            store.delete(SESSION, key)
    before = todays_session(context, title, lesson)
    fresh = Session(secret=new_secret(), class_title=title, lesson=lesson, started=now.isoformat())
    session = fresh if afresh else before or fresh
    store.update(SESSION, session.key, lambda it: replace(it or session, paused=False, named=False))
    same_class = partial(is_for_class, title=title)
    change_sharing(context.window.server, lambda it: it.leading(session.key, window, same_class))


class LiveClass:
    def __init__(self, context: AppContext, key: str) -> None:
        self.context, self.key = context, key
        self._store, self._server = context.store, context.window.server

    @property
    def exists(self) -> bool:
        return bool(self._store.read(SESSION, self.key))

    @property
    def session(self) -> Session:
        if not (session := self._store.read(SESSION, self.key)):
            raise ClassroomError("This live class has been deleted.")
        return session

    @property
    def roster(self) -> Roster:
        return roster_of(self.context, self.session)

    @property
    def sharing(self) -> Sharing:
        return read_sharing(self._server)

    @property
    def is_running(self) -> bool:
        return self.key in self.sharing.leaders

    def change(self, change: Callable[[Session], Session]) -> None:
        self._store.update(SESSION, self.key, lambda now: now and change(now))

    def show(self, task: Task | None, *, revealed: bool) -> None:
        self.change(lambda it: it.showing(task, revealed=revealed))
        change_sharing(self._server, lambda it: replace(it, last_used=time.time()))

    def stop(self) -> None:
        change_sharing(self._server, lambda it: it.without(self.key))

    def set_removed(self, device: str, *, removed: bool) -> None:
        """Take a device's answers, trials and work out of everything, or put them back."""
        self.change(lambda it: it.with_device(it.devices[device]._replace(removed=removed)))
        for task in self.session.tasks.values():
            self._relabel(task, device, PUPIL_REMOVED, out=removed)
        file_work(self.context, self.session)

    def set_result_removed(self, task: Task, device: str, *, removed: bool) -> None:
        """Leave out what a device has sent for one task so far, or count it again."""
        if isinstance(task.asks, Rolling):
            self._relabel(task, device, RESULT_REMOVED, out=removed)
        else:
            self.change(lambda it: it.with_answer_removed(task, device, removed=removed))

    def _relabel(self, task: Task, device: str, reason: str, *, out: bool) -> None:
        was, now = ("", reason) if out else (reason, "")
        if isinstance(task.asks, Rolling):
            self._store.update(
                TALLIES, task.asks.key, lambda it: it and it.relabelled(was, now, device)
            )
