"""A pupil's work: what they typed, and enough to make their sheet again. No score is stored."""

import secrets
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from classroom import files
from classroom.errors import ClassroomError
from classroom.exercises.sheet import EDITION, Question, Sheet, make_sheet
from classroom.exercises.typed import LONGEST_ANSWER
from classroom.rules.reader import from_recipe

VERSION = 1
MOST_BYTES = 2_000_000
MOST_TRIES = 20  # kept for one box: the first ones and the latest
LONGEST_NAME = 80


@dataclass
class Answer:
    """One box."""

    tries: list[str] = field(default_factory=list)
    draft: str = ""  # in the box now, whether or not it has been checked
    shown: bool = False  # the working was seen before this was right


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass
class Work:
    sheet: Sheet
    name: str
    number: int | None = None  # in the register
    id: str = field(default_factory=lambda: secrets.token_hex(4))  # names repeat; this does not
    started: str = field(default_factory=_now)
    saved: str = field(default_factory=_now)
    answers: dict[str, list[Answer]] = field(default_factory=dict)
    _written: bytes = field(default=b"", init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.name = " ".join("".join(c if c.isprintable() else " " for c in self.name).split())
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise ClassroomError(f"Type your name first. It can be up to {LONGEST_NAME} letters.")

    def answers_to(self, question: Question) -> list[Answer]:
        answers = self.answers.setdefault(question.key, [])
        answers.extend(Answer() for _ in question.parts[len(answers) :])
        return answers

    @property
    def file_name(self) -> str:
        return f"{self.sheet.topic.name}_{files.safe_name(self.name)}_{self.id}.json"

    def to_bytes(self) -> bytes:
        sheet = self.sheet
        record = {
            "id": self.id,
            "name": self.name,
            "number": self.number,
            "started": self.started,
            "saved": self.saved,
            "sheet": sheet.topic.name,
            "edition": sheet.edition,
            "rules": sheet.game.recipe.to_json(),
            "level": sheet.level,
            "code": sheet.code,
            "answers": {
                key: [asdict(answer) for answer in answers]
                for key, answers in self.answers.items()
                if any(answer != Answer() for answer in answers)
            },
        }
        return files.pack("work", VERSION, record)

    def save(self) -> None:
        path = work_folder() / self.file_name
        if path.is_file() and (on_disk := files.read_bytes(path, MOST_BYTES)) != self._written:
            try:
                self._take_in(read_work(on_disk))
            except files.DamagedFileError:
                files.set_aside(path)
        self.saved = _now()
        self._written = self.to_bytes()
        files.save(path, self._written, replace=True)

    def _take_in(self, other: "Work") -> None:
        """The same work is open in another window. Keep whatever it has got further with."""
        for question, place, _ in self.sheet.boxes():
            mine, theirs = self.answers_to(question)[place], other.answers_to(question)[place]
            if (len(theirs.tries), bool(theirs.draft)) > (len(mine.tries), bool(mine.draft)):
                mine.tries, mine.draft = theirs.tries, theirs.draft
            mine.shown |= theirs.shown


def work_folder() -> Path:
    return files.home() / "saved" / "work"


def read_work(data: bytes) -> Work:
    """Saved or handed-in work. Nothing in it is trusted, and none of it is run."""
    record = files.unpack(data, "work", VERSION)
    try:
        if _typed(record["edition"], int) > EDITION:
            raise ClassroomError("Its questions are from a newer Dice Classroom. Upgrade first.")
        return _work(record)
    except (KeyError, TypeError, AttributeError):
        raise files.DamagedFileError("It is damaged: part of it is missing.") from None


def _work(record: dict[str, Any]) -> Work:
    answers = {
        key: [
            Answer(
                [_typed(one, str)[: LONGEST_ANSWER + 1] for one in _typed(answer["tries"], list)],
                _typed(answer["draft"], str),
                _typed(answer["shown"], bool),
            )
            for answer in _typed(boxes, list)
        ]
        for key, boxes in record["answers"].items()
    }
    try:
        game = from_recipe(record["rules"])
        return Work(
            make_sheet(_typed(record["sheet"], str), game, record["level"], record["code"]),
            _typed(record["name"], str),
            None if record["number"] is None else _typed(record["number"], int),
            files.safe_name(record["id"]),
            datetime.fromisoformat(record["started"]).isoformat(),
            datetime.fromisoformat(record["saved"]).isoformat(),
            answers,
        )
    except ValueError as error:
        raise files.DamagedFileError(f"It is damaged. {error}") from None


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def saved_work(sheet_name: str) -> tuple[list[Work], list[str]]:
    """The work on this computer for a sheet, latest first, and a message for each bad file."""
    found, messages = [], []
    for path in sorted(work_folder().glob(f"{sheet_name}_*.json")):
        try:
            found.append(read_work(files.read_bytes(path, MOST_BYTES)))
        except files.DamagedFileError:
            messages.append(files.set_aside(path))
        except ClassroomError as error:
            messages.append(f"{path.name}: {error}")
    return sorted(found, key=lambda work: work.saved, reverse=True), messages
