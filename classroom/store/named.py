"""Saved things, each under a name that the teacher gave it."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Generic, TypeVar
from unicodedata import normalize

from classroom.common.errors import ClassroomError, quoted
from classroom.store.files import safe_name
from classroom.store.formats import Json, Kind
from classroom.store.store import Report, Store

T = TypeVar("T")
LONGEST_TITLE = 40


def tidy_title(name: str) -> str:
    name = " ".join(normalize("NFC", name).split())
    if not 0 < len(name) <= LONGEST_TITLE or not name.isprintable():
        raise ClassroomError(f"Give it a name, such as 7B, of up to {LONGEST_TITLE} letters.")
    return name


def title_key(title: str) -> str:
    """A title's file name. It ignores capitals, and its digest keeps "7/B" and "7 B" apart."""
    plain = tidy_title(title).casefold()
    return f"{safe_name(plain)}-{sha256(plain.encode()).hexdigest()[:4]}"


def titled(
    name: str, folder: str, version: int, read: Callable[[Json], T], write: Callable[[T], Json]
) -> Kind[tuple[str, T]]:
    return Kind(
        name,
        folder,
        version,
        lambda record: (tidy_title(record["name"]), read(record)),
        lambda pair: {"name": pair[0], **write(pair[1])},
    )


@dataclass(frozen=True)
class NamedRecords(Generic[T]):
    store: Store
    kind: Kind[tuple[str, T]]

    def titles(self, report: Report | None = None) -> list[str]:
        """The titles of the saved records, with the latest saved first."""
        found = self.store.list(self.kind, report=report).values()
        return list(dict.fromkeys(title for title, _ in found))

    def has(self, title: str) -> bool:
        return self._key(title) in self.store.keys(self.kind)

    def load(self, title: str) -> T:
        return self._found(title, self.store.read(self.kind, self._key(title)))[1]

    def add(self, title: str, value: T) -> None:
        def put(stored: tuple[str, T] | None) -> tuple[str, T]:
            if stored:
                raise ClassroomError(
                    f"There is already a {self.kind.name} called {quoted(title)}. "
                    "Choose another name."
                )
            return tidy_title(title), value

        self.store.update(self.kind, self._key(title), put)

    def change(self, title: str, change: Callable[[T], T]) -> None:
        """Change the stored record. Raises ClassroomError if another window has deleted it."""

        def apply(stored: tuple[str, T] | None) -> tuple[str, T]:
            its_title, value = self._found(title, stored)
            return its_title, change(value)

        self.store.update(self.kind, self._key(title), apply)

    def remove(self, title: str) -> None:
        self.store.delete(self.kind, self._key(title))

    def _found(self, title: str, stored: tuple[str, T] | None) -> tuple[str, T]:
        if stored is None:
            raise ClassroomError(f"The {self.kind.name} {quoted(title)} has been deleted.")
        return stored

    def _key(self, title: str) -> str:
        """The key of this title's file, even one renamed or copied in from another computer."""
        usual = title_key(title)
        if usual in self.store.keys(self.kind):
            return usual
        found = self.store.list(self.kind).items()
        return next((key for key, (its_title, _) in found if its_title == title), usual)
