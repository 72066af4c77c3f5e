"""A folder that keeps the latest Hand in file of each piece of work on each device."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course
from classroom.exercises.marking.work import MOST_TRIES, Work, work_kind
from classroom.rules.wording.codes import read_code
from classroom.school.live.messages import Message
from classroom.school.markbook.specs import SheetSpec
from classroom.store import files
from classroom.store.formats import Json, exactly

MOST_FILES = 200  # from one device
MOST_LETTERS = 60_000  # in one sheet's answers
_UNREADABLE = "Your teacher's computer cannot read this work. Press Finish, and hand it in."


class RefusedError(ClassroomError):
    """Something that a device sent, which it is no use sending again."""


class Inbox:
    def __init__(self, course: Course, folder: Path) -> None:
        self._course, self._kind, self._folder = course, work_kind(course), folder
        self._latest = defaultdict[str, dict[str, int]](dict)  # messages, by device and file

    def check(self, record: Json) -> tuple[Work, SheetSpec]:
        """Return the answers, on a stand-in sheet, and which sheet they are really for.

        The real one is not made, as a device could choose rules that take minutes to work out.
        """
        try:
            spec = SheetSpec.from_json(record | {"name": record["sheet"]})
            usual = {"game": self._course.find_sheet(spec.name).game, "with": []}
            stand_in = record | {"rules": usual, "code": "check"}
            work = self._kind.load(json.dumps(stand_in).encode())
            spec = replace(spec, code=read_code(spec.code))
            exactly(str, "".join((spec.rules.built_in, spec.rules.text, *spec.rules.variations)))
        except (ClassroomError, LookupError, TypeError, AttributeError, RecursionError):
            raise RefusedError(_UNREADABLE) from None
        tries = (len(it.tries) for boxes in work.answers.values() for it in boxes)
        if max(tries, default=0) > MOST_TRIES or len(repr(work.answers)) > MOST_LETTERS:
            raise RefusedError(_UNREADABLE)
        return work, spec

    def keep(self, message: Message, work: Work, spec: SheetSpec) -> None:
        """Save a message's work, unless a later one has overtaken it."""
        # The name has the device's id, so no device can replace another's file.
        name = work.key if work.id.startswith(message.device) else f"{work.key}-{message.device}"
        latest = self._latest[message.device]
        if name not in latest and len(latest) >= MOST_FILES:
            raise RefusedError("This device has sent too many sheets. Hand this one in.")
        if message.order >= latest.get(name, 0):
            real = {"rules": spec.rules.to_json(), "code": spec.code}
            data = json.dumps(json.loads(self._kind.dump(work)) | real).encode()
            files.save(self._folder / f"{name}.json", data, replace=True)
            latest[name] = message.order


class Collector:
    """Receives work with no lesson open, from any device that has the secret."""

    def __init__(self, course: Course, folder: Path, secret: str) -> None:
        self.folder, self.secret, self.trouble = folder, secret, ""
        self._inbox = Inbox(course, folder)

    def page_for(self, secret: str) -> str | None:
        return f"/?key={secret}" if secret == self.secret else None

    def receive(self, messages: Sequence[Message]) -> list[Json | None]:
        return [*map(self._reply, messages)]

    def _reply(self, message: Message) -> Json | None:
        if not message.work:
            return {}
        try:
            self._inbox.keep(message, *self._inbox.check(message.work))
        except RefusedError as error:
            return {"work": str(error)}
        except files.StorageError as error:
            self.trouble = str(error)
            return None
        self.trouble = ""
        return {"work": ""}

    def close(self) -> None:
        """Every file was saved as it came, so there is nothing to finish."""
