"""Records by kind and key. A change is applied to what is stored now, never to an old copy."""

from collections.abc import Callable, Sequence
from itertools import count
from posixpath import basename
from typing import Any, Protocol, TypeVar

from classroom.common.errors import ClassroomError
from classroom.store.files import StorageError
from classroom.store.formats import DamagedFileError, Kind, NewerFileError

T = TypeVar("T")
Rewrite = Callable[[bytes | None], bytes | None]  # None is a file that is not there
Report = Callable[[str], object]


class StorageBackend(Protocol):
    """Where a store keeps its files. Their names are paths, such as "saved/work/a.json"."""

    def names(self, folder: str) -> Sequence[str]:
        """The names of the files in a folder, latest saved first where that is known."""

    def read(self, name: str) -> bytes | None: ...

    def rewrite(self, name: str, change: Rewrite) -> None:
        """Read, change and write a file, with no other window's save in between."""

    def decode(self, data: bytes) -> str:
        """The text of a file that someone has saved or uploaded here."""

    def stamp(self, folder: str) -> object:
        """A value that is quick to get, and is different once the folder has changed."""


class Store:
    def __init__(self, backend: StorageBackend) -> None:
        self.backend = backend
        self._loaded: dict[str, tuple[bytes, Any]] = {}
        self._watchers: list[tuple[str, Callable[[], object]]] = []
        self._stamps: dict[str, object] = {}

    def read(self, kind: Kind[T], key: str) -> T | None:
        name = _name(kind, key)
        try:
            return self._load(kind, name, self.backend.read(name))
        except DamagedFileError:
            raise DamagedFileError(self._set_aside(kind, name)) from None

    def update(self, kind: Kind[T], key: str, change: Callable[[T | None], T | None]) -> T | None:
        """Apply `change`, again if another window saved first, and return the record or None."""
        name, result = _name(kind, key), None

        def rewrite(data: bytes | None) -> bytes | None:
            nonlocal result
            before = self._load(kind, name, data)
            result = change(before)
            if result is before or result is None:
                return data if result is before else None
            self._loaded[name] = kind.dump(result), result
            return self._loaded[name][0]

        try:
            self.backend.rewrite(name, rewrite)
        except DamagedFileError:
            raise DamagedFileError(self._set_aside(kind, name)) from None
        self.announce(kind.folder)
        return result

    def delete(self, kind: Kind[Any], key: str) -> None:
        self.backend.rewrite(_name(kind, key), lambda _: None)
        self.announce(kind.folder)

    def keys(self, kind: Kind[Any], prefix: str = "") -> Sequence[str]:
        names = (name for name in self.backend.names(kind.folder) if name.startswith(prefix))
        return [name.removesuffix(".json") for name in names if name.endswith(".json")]

    def list(self, kind: Kind[T], prefix: str = "", report: Report | None = None) -> dict[str, T]:
        """The records that open. A damaged one is set aside only if `report` can say so."""
        found, faults = {}, []
        for key in self.keys(kind, prefix):
            name = _name(kind, key)
            try:
                if (value := self._load(kind, name, self.backend.read(name))) is not None:
                    found[key] = value
            except DamagedFileError:
                faults += [self._set_aside(kind, name)] if report else []
            except ClassroomError as error:
                faults.append(str(error))
        if faults and report:
            report(" ".join(faults))
        return found

    def watch(self, folder: str, callback: Callable[[], object]) -> Callable[[], None]:
        """Call back when the folder may have changed. Returns a function that stops this."""
        self._stamps.setdefault(folder, self.backend.stamp(folder))
        self._watchers.append(watcher := (folder, callback))
        return lambda: self._watchers.remove(watcher)

    def announce(self, folder: str) -> None:
        for watcher in tuple(self._watchers):
            if watcher[0] == folder and watcher in self._watchers:  # one may have closed another
                watcher[1]()

    def poll(self) -> None:
        """Announce what other windows have changed."""
        for folder, before in tuple(self._stamps.items()):
            self._stamps[folder] = self.backend.stamp(folder)
            if self._stamps[folder] != before:
                self.announce(folder)

    def _load(self, kind: Kind[T], name: str, data: bytes | None) -> T | None:
        """Parse a file. Unchanged bytes give the same object, so callers can compare with `is`."""
        if data is None:
            return None
        if self._loaded.get(name, (None,))[0] != data:
            try:
                self._loaded[name] = data, kind.load(data)
            except NewerFileError as error:
                raise StorageError(f"{basename(name)} is left as it is. {error}") from None
        value: T = self._loaded[name][1]
        return value

    def _set_aside(self, kind: Kind[Any], name: str) -> str:
        """Rename a damaged file, which is never deleted, and return a message that says so."""
        spare = (f"{name}.damaged-{n}" if n > 1 else f"{name}.damaged" for n in count(1))

        def remove(data: bytes | None) -> bytes | None:
            try:
                self._load(kind, name, data)
            except DamagedFileError:
                self.backend.rewrite(backup, lambda _: data)
                return None
            return data  # another window has just replaced it

        try:
            backup = next(one for one in spare if self.backend.read(one) is None)
            self.backend.rewrite(name, remove)
        except StorageError:
            return f"{basename(name)} is damaged and could not be opened."
        where = f"{basename(backup)} in {kind.folder}"
        return f"{basename(name)} is damaged. It has been kept as {where}."


def _name(kind: Kind[Any], key: str) -> str:
    return f"{kind.folder}/{key}.json"
