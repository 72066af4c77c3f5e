"""The server's side of live classes: saving what devices send, and saying what each should show.

Nothing is called received until it is on the disk. A reply holds nothing of any other pupil's.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.context import AppContext
from classroom.exercises.marking.work import pupils_name
from classroom.school.live.inbox import Inbox, RefusedError
from classroom.school.live.messages import Item, Message
from classroom.school.live.replies import shown_to
from classroom.school.live.roster import Roster, roster_of
from classroom.school.live.session import SESSION, Answer, Device, Rolling, Session, secret_of
from classroom.school.live.sharing import read_sharing
from classroom.school.live.sheets import file_work, work_id
from classroom.school.markbook.specs import SheetSpec
from classroom.school.tallies import TALLIES, Tallies, Trial
from classroom.store.formats import Json

MOST_DEVICES = 600
_AWAY_AFTER = 10  # seconds of silence
_FILE_EVERY = 2  # seconds
_GONE = {"state": "gone"}


class LiveClasses:
    """A class that has stopped takes no new device, but still receives what was left unsent."""

    def __init__(self, context: AppContext, folder: Path) -> None:
        """`folder` is the teacher's."""
        self._context, self._folder = context, folder
        self._keys: dict[str, str] = {}  # by secret
        self._open: dict[str, _Receiver] = {}
        self.receive([])

    @property
    def trouble(self) -> str:
        return " ".join({it.trouble for it in [*self._open.values()] if it.trouble})

    def page_for(self, secret: str) -> str | None:
        return f"/work.html?sheet=live&key={secret}" if secret in self._keys else None

    def receive(self, messages: Sequence[Message]) -> list[Json | None]:
        self._keys = {secret_of(key): key for key in self._context.store.keys(SESSION)}
        running = read_sharing(self._context.window.server).leaders
        batches: dict[str, list[Message]] = {key: [] for key in (*running, *self._open)}
        for message in messages:
            batches.setdefault(self._keys.get(message.secret, ""), []).append(message)
        replies: dict[int, Json | None] = {}
        for key, batch in batches.items():
            if key not in self._open:
                self._open[key] = _Receiver(self._context, self._folder, key)
            answered = self._open[key].receive(batch, running=key in running)
            replies |= zip(map(id, batch), answered, strict=True)
        return [replies[id(message)] for message in messages]

    def close(self) -> None:
        for receiver in self._open.values():
            receiver.file_new_work()


class _Receiver:
    def __init__(self, context: AppContext, folder: Path, key: str) -> None:
        self._context, self._store, self._folder, self._key = context, context.store, folder, key
        self._inbox: Inbox | None = None
        self._began, self._heard = time.monotonic(), dict[str, float]()
        self._filed: Roster | None = None  # that the book is up to date with, if it is
        self._filed_at = 0.0
        self._cannot_save = self._cannot_file = ""

    @property
    def trouble(self) -> str:
        return self._cannot_save or self._cannot_file

    def receive(self, messages: Sequence[Message], *, running: bool) -> list[Json | None]:
        """Return a reply to each, or None if it must be sent again."""
        try:
            session = self._store.read(SESSION, self._key) if self._key else None
            if not session:
                return [_GONE for _ in messages]
            replies = self._take(session, messages, running=running)
        except ClassroomError as error:
            self._cannot_save = f"{error} Pupils' devices are keeping their work meanwhile."
            return [None for _ in messages]
        if any(it.items or it.work for it in messages):
            self._cannot_save = ""
        if time.monotonic() > self._filed_at + _FILE_EVERY:
            self.file_new_work()
        return [*replies]

    def file_new_work(self) -> None:
        self._filed_at = time.monotonic()
        try:
            session = self._store.read(SESSION, self._key) if self._key else None
            if session and self._filed is not (roster := roster_of(self._context, session)):
                file_work(self._context, session)
                self._filed, self._cannot_file = roster, ""
        except ClassroomError as error:
            self._cannot_file = f"The latest work is not in the mark book yet. {error}"

    def _take(self, session: Session, messages: Sequence[Message], *, running: bool) -> list[Json]:
        now = time.monotonic()
        self._heard |= {it.device: now for it in messages}
        away = (
            it for it in session.devices if now - self._heard.get(it, self._began) > _AWAY_AFTER
        )
        batch = _Batch(messages, tuple(away) if running else session.away, running=running)
        if batch.applied_to(session) != session:
            changed = self._store.update(SESSION, self._key, lambda it: it and batch.applied_to(it))
            session = changed or session
        for pool, trials in batch.trials.items():
            self._store.update(TALLIES, pool.key, partial(_with_trials, pool, trials))
        if not messages:
            return []
        shown = shown_to(self._context, session, running=running)
        return [
            reply if "state" in reply else reply | self._keep_work(session, it) | shown(it)
            for it, reply in zip(messages, batch.replies, strict=True)
        ]

    def _keep_work(self, session: Session, message: Message) -> Json:
        if not message.work:
            return {}
        self._inbox = self._inbox or Inbox(self._context.course, self._folder / session.work_folder)
        try:
            work, spec = self._inbox.check(message.work)
            its_own = (
                work.id == work_id(message.device, task) and _is_copy(spec, of)
                for task, of in session.sheets.items()
            )
            device = session.devices[message.device]
            if not any(its_own) or work.name != device.name:
                raise RefusedError("That sheet was not set in this lesson. Hand it in.")
            self._inbox.keep(message, work, spec)
        except RefusedError as error:
            return {"work": str(error)}
        self._filed = None
        return {"work": ""}


def _is_copy(spec: SheetSpec, of: SheetSpec) -> bool:
    """Whether they differ only in their level, or in a pupil's own ending to the code."""
    return spec.code.startswith(of.code) and replace(spec, level=of.level, code=of.code) == of


def _with_trials(pool: Rolling, trials: Sequence[Trial], now: Tallies | None) -> Tallies:
    return (now or Tallies("", str(pool.each))).with_trials(trials)


class _Batch:
    """What some messages do to a session, with their replies so far and the trials in them."""

    def __init__(
        self, messages: Sequence[Message], away: tuple[str, ...], *, running: bool
    ) -> None:
        self._messages, self._away, self._running = messages, away, running

    def applied_to(self, session: Session) -> Session:
        self.replies: list[Json] = []
        self.trials = defaultdict[Rolling, list[Trial]](list)
        for message in self._messages:
            try:
                session = self._joined(session, message)
            except ClassroomError as error:
                self.replies.append({"state": "refused", "why": str(error)})
                continue
            outcomes = {}
            # What is not taken now stays on the device, and comes again.
            held = session.devices[message.device].removed or (session.paused and self._running)
            for item in () if held else message.items:
                try:
                    session, outcomes[item.id] = self._with_item(session, message.device, item), ""
                except ClassroomError as error:
                    outcomes[item.id] = str(error)
            self.replies.append({"items": outcomes})
        return replace(session, away=self._away)

    def _joined(self, session: Session, message: Message) -> Session:
        if message.device in session.devices:
            return session
        if not self._running:
            raise RefusedError("That lesson has finished. Ask your teacher for the new link.")
        if len(session.devices) >= MOST_DEVICES:
            raise RefusedError("This class is full. Tell your teacher.")
        return session.with_device(
            Device(message.device, pupils_name(message.name), message.number)
        )

    def _with_item(self, session: Session, device: str, item: Item) -> Session:
        task = session.tasks.get(item.task)
        if task and isinstance(task.asks, Rolling) and item.trial:
            out = "undone" if item.undone else ""
            self.trials[task.asks].append(Trial(device, item.trial, item.hit, out))
            return session
        if not task or isinstance(task.asks, Rolling | SheetSpec):
            raise RefusedError("That is not part of this lesson.")
        task.asks.read(item.text)
        return session.with_answer(task, device, Answer(item.text, item.order))
