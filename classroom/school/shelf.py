"""A folder of saved things, each under a name that the teacher gave it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

from classroom import files
from classroom.errors import ClassroomError, nearest, quoted

T = TypeVar("T")
LONGEST_TITLE = 40
_MOST_BYTES = 20_000_000


def tidy_title(name: str) -> str:
    name = " ".join(normalize("NFC", name).split())
    if not 0 < len(name) <= LONGEST_TITLE or not name.isprintable():
        raise ClassroomError(f"Give it a name, such as 7B, of up to {LONGEST_TITLE} letters.")
    return name


@dataclass(frozen=True)
class Shelf:
    kind: str
    folder: str
    version: int

    def path(self, name: str) -> Path:
        # The digest keeps "7/B" and "7 B" apart. Capitals make no difference, as on Windows.
        plain = tidy_title(name).casefold()
        stem = f"{files.safe_name(plain)}-{sha256(plain.encode()).hexdigest()[:4]}"
        return self._home() / f"{stem}.json"

    def names(self) -> list[str]:
        """Latest saved first."""
        return list(self._files(move=False)[0])

    def check(self) -> list[str]:
        """Set damaged files aside, with a message for each file that cannot be opened."""
        return self._files(move=True)[1]

    def save(self, name: str, contents: Mapping[str, object], *, replace: bool) -> None:
        path = self._find(name)
        if path.exists() and not replace:
            raise ClassroomError(
                f"There is already a {self.kind} called {quoted(name)}. Choose another name."
            )
        record = {"name": tidy_title(name), **contents}
        files.save(path, files.pack(self.kind, self.version, record), replace=True)

    def load(self, name: str, build: Callable[[dict[str, Any]], T]) -> T:
        path = self._find(name)
        if not path.exists():
            others = nearest(name, self.names())
            raise ClassroomError(f"There is no saved {self.kind} {quoted(name)}. {others}")
        return self._read(path, build)

    def has(self, name: str) -> bool:
        return self._find(name).exists()

    def remove(self, name: str) -> None:
        try:
            self._find(name).unlink(missing_ok=True)
        except OSError as error:
            raise ClassroomError(f"Cannot delete {quoted(name)} ({error.strerror}).") from None

    def _home(self) -> Path:
        return files.home() / "saved" / self.folder

    def _find(self, name: str) -> Path:
        """Its usual file, or one that was renamed or copied in from another computer."""
        usual = self.path(name)
        return usual if usual.exists() else self._files(move=False)[0].get(name, usual)

    def _files(self, *, move: bool) -> tuple[dict[str, Path], list[str]]:
        found: dict[str, Path] = {}
        messages = []
        paths = (path for path in self._home().glob("[!.]*.json") if path.is_file())
        for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns):
            try:
                found.setdefault(self._read(path, lambda it: tidy_title(it["name"]), move), path)
            except ClassroomError as error:
                messages.append(str(error))
        return found, messages

    def _read(self, path: Path, build: Callable[[dict[str, Any]], T], move: bool = True) -> T:
        data = files.read_bytes(path, _MOST_BYTES)
        try:
            record = files.unpack(data, self.kind, self.version)
        except files.DamagedFileError:
            record = {}
        except ClassroomError as error:
            raise ClassroomError(f"{path.name}: {error}") from None
        try:
            return build(record)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise files.DamagedFileError(files.set_aside(path) if move else "") from None
