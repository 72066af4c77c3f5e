"""The record of one live class: its secret, its devices, its tasks and their answers."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from classroom.common.frozen import freeze
from classroom.exercises.questions.polls import Guess, Poll, Vote
from classroom.school.classlists.classes import class_prefix
from classroom.school.markbook.specs import SheetSpec
from classroom.store.formats import Json, Kind, exactly

WORK_FOLDER = "handed-in/live"
SECRET_LENGTH = 8
_SECRET_SIGNS = "abcdefghjkmnpqrstuvwxyz23456789"  # no two look alike on a board


def new_secret() -> str:
    return "".join(secrets.SystemRandom().choices(_SECRET_SIGNS, k=SECRET_LENGTH))


@dataclass(frozen=True)
class Rolling:
    """Trials for the pool whose tallies are saved under `key`. `steps` are its procedure."""

    key: str
    what: str
    trial: str
    each: int
    chance: float  # which no device is sent
    steps: Sequence[Json] = field(compare=False)


@dataclass(frozen=True)
class Task:
    """Something for devices to do. A sheet's task has the id of its assignment."""

    id: str
    title: str  # for the teacher
    asks: Poll | Rolling | SheetSpec
    markup: str = ""  # the question


class Device(NamedTuple):
    """A pupil's browser, and the name that was typed in it."""

    id: str
    name: str
    number: int | None = None  # in the register
    removed: bool = False


class Answer(NamedTuple):
    """A guess or a vote, as it was sent."""

    text: str
    order: int  # among what its device has sent
    late: bool = False  # it came after Reveal
    removed: bool = False


@dataclass(frozen=True, kw_only=True)
class Session:
    secret: str
    class_title: str
    lesson: str
    started: str  # the date and time
    tasks: Mapping[str, Task] = field(default_factory=dict)  # the latest shown is last
    screen: str = ""  # the id of the projector's task
    sheet: str = ""  # the id of a sheet that she has opened in its place
    revealed: tuple[str, ...] = ()  # the ids of the tasks whose answers have been shown
    named: bool = False  # whether the projector shows who gave which answer
    paused: bool = False
    devices: Mapping[str, Device] = field(default_factory=dict)  # in the order that they joined
    away: tuple[str, ...] = ()  # the devices that have not been heard from lately
    answers: Mapping[str, Mapping[str, Answer]] = field(default_factory=dict)  # by task and device

    def __post_init__(self) -> None:
        freeze(self, "tasks", "devices", "answers")

    @property
    def key(self) -> str:
        return class_prefix(self.class_title) + self.secret

    @property
    def day(self) -> str:
        return self.started[:10]

    @property
    def work_folder(self) -> str:
        return f"{WORK_FOLDER}/{class_prefix(self.class_title)}{self.lesson}-{self.day}"

    @property
    def task(self) -> Task | None:
        """What the devices have on show."""
        return self.tasks.get(self.sheet or self.screen)

    @property
    def sheets(self) -> dict[str, SheetSpec]:
        return {it.id: it.asks for it in self.tasks.values() if isinstance(it.asks, SheetSpec)}

    def with_task(self, task: Task) -> "Session":
        others = {key: it for key, it in self.tasks.items() if key != task.id}
        return replace(self, tasks={**others, task.id: task})

    def showing(self, task: Task | None, *, revealed: bool) -> "Session":
        """Follow the projector. A new task closes any sheet that she opened, and hides names."""
        if not task:
            return replace(self, screen="", named=False)
        others = tuple(it for it in self.revealed if it != task.id)
        now = replace(self, revealed=(*others, task.id) if revealed else others)
        if task.id == self.screen:
            return now
        return replace(now.with_task(task), screen=task.id, sheet="", named=False)

    def is_closed(self, task: Task) -> bool:
        """Whether it is a hinge question whose answer has been shown."""
        has_answer = isinstance(task.asks, Vote) and bool(task.asks.mistakes)
        return has_answer and task.id in self.revealed

    def with_device(self, device: Device) -> "Session":
        return replace(self, devices={**self.devices, device.id: device})

    def with_answer(self, task: Task, device: str, answer: Answer) -> "Session":
        """Take a device's latest answer. After Reveal, none can change."""
        before, late = self.answers.get(task.id, {}).get(device), self.is_closed(task)
        if before and (late or before.order >= answer.order):
            return self
        return self._answered(task, device, answer._replace(late=late))

    def with_answer_removed(self, task: Task, device: str, *, removed: bool) -> "Session":
        answer = self.answers.get(task.id, {}).get(device)
        return self._answered(task, device, answer._replace(removed=removed)) if answer else self

    def _answered(self, task: Task, device: str, answer: Answer) -> "Session":
        given = {**self.answers.get(task.id, {}), device: answer}
        return replace(self, answers={**self.answers, task.id: given})


def secret_of(key: str) -> str:
    return key[-SECRET_LENGTH:]


def is_for_class(key: str, title: str) -> bool:
    return key == class_prefix(title) + secret_of(key)


def _asks_json(asks: Poll | Rolling | SheetSpec) -> Json:
    if isinstance(asks, SheetSpec):
        return {"sheet": asks.to_json()}
    return {type(asks).__name__.lower(): vars(asks)}


def _asks(record: Json) -> Poll | Rolling | SheetSpec:
    match record:
        case {"sheet": spec}:
            return SheetSpec.from_json(spec)
        case {"vote": vote}:
            return Vote(tuple(vote["options"]), tuple(vote["mistakes"]))
        case {"guess": guess}:
            return Guess(**guess)
    return Rolling(**record["rolling"])


def _json(session: Session) -> Json:
    return vars(session) | {
        "tasks": [vars(it) | {"asks": _asks_json(it.asks)} for it in session.tasks.values()],
        "devices": [*session.devices.values()],
        "answers": {task: dict(given) for task, given in session.answers.items()},
    }


def _session(record: Json) -> Session:
    words = ("secret", "class_title", "lesson", "started", "screen", "sheet")
    plain: dict[str, Any] = {name: exactly(str, record[name]) for name in words}
    plain |= {name: exactly(bool, record[name]) for name in ("named", "paused")}
    return Session(
        **plain,
        tasks={it["id"]: Task(**it | {"asks": _asks(it["asks"])}) for it in record["tasks"]},
        devices={it[0]: Device(*it) for it in record["devices"]},
        revealed=tuple(record["revealed"]),
        away=tuple(record["away"]),
        answers={
            task: {device: Answer(*it) for device, it in given.items()}
            for task, given in record["answers"].items()
        },
    )


SESSION: Kind[Session] = Kind("live", "saved/live", 1, _session, _json)
