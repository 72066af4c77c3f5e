"""Our stored formats: JSON that says what it is, and which version."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from classroom.common.errors import ClassroomError
from classroom.store.files import StorageError

T = TypeVar("T")
Json = dict[str, Any]


class DamagedFileError(ClassroomError):
    """A file of ours that no longer holds what we wrote."""


class NewerFileError(StorageError):
    """A file that needs something which only a later release has. It is never saved over."""

    def __init__(self, why: str = "It was saved by a newer Dice Classroom.") -> None:
        super().__init__(f"{why} Upgrade to open it.")


@dataclass(frozen=True)
class Kind(Generic[T]):
    """One kind of record. Its values are immutable, and `from_json` reads every version."""

    name: str
    folder: str
    version: int
    from_json: Callable[[Json], T]
    to_json: Callable[[T], Mapping[str, object]]

    def load(self, data: bytes) -> T:
        """The value in a file's bytes. Raises DamagedFileError or NewerFileError if unreadable."""
        record = unpack(data, self.name, self.version)
        try:
            return self.from_json(record)
        except NewerFileError:
            raise
        except ClassroomError as error:
            raise DamagedFileError(f"It is damaged. {error}") from None
        except (LookupError, TypeError, AttributeError, ValueError):
            raise DamagedFileError("It is damaged: part of it is missing.") from None

    def dump(self, value: T) -> bytes:
        return pack(self.name, self.version, self.to_json(value))


def pack(kind: str, version: int, contents: Mapping[str, object]) -> bytes:
    return json.dumps({"format": f"dice-classroom-{kind}", "version": version, **contents}).encode()


def unpack(data: bytes, kind: str, version: int) -> Json:
    """The record that `pack` wrote, at this version or an earlier one."""
    try:
        record = json.loads(data)
    except (ValueError, RecursionError):
        raise DamagedFileError("It is damaged, or was not saved by Dice Classroom.") from None
    if not isinstance(record, dict) or record.get("format") != f"dice-classroom-{kind}":
        raise DamagedFileError(f"It is not a Dice Classroom {kind} file.")
    if not isinstance(record.get("version"), int):
        raise DamagedFileError("It is damaged: it has no version number.")
    if record["version"] > version:
        raise NewerFileError
    return record


def exactly(kind: type[T], value: object) -> T:
    """The value if it has exactly this type, or else TypeError. True does not pass for an int."""
    if type(value) is not kind:
        raise TypeError
    return value
