"""A store's backend in the teacher's folder, which several processes share."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from classroom.store import files
from classroom.store.files import StorageError
from classroom.store.store import Rewrite
from classroom.store.text import decode

_MOST_BYTES = 20_000_000
_PATIENCE = 10  # seconds to wait for another window


class FolderBackend:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._lock = FileLock(root / "saved" / ".lock", timeout=_PATIENCE)

    def names(self, folder: str) -> list[str]:
        stamps = self.stamp(folder)
        return sorted(stamps, key=stamps.__getitem__, reverse=True)

    def stamp(self, folder: str) -> dict[str, tuple[int, int]]:
        found = {}
        with suppress(OSError), os.scandir(self.root / folder) as entries:
            for entry in entries:
                with suppress(OSError):  # another window has just deleted it
                    if entry.is_file() and not entry.name.startswith("."):
                        found[entry.name] = entry.stat().st_mtime_ns, entry.stat().st_size
        return found

    def read(self, name: str) -> bytes | None:
        def contents() -> bytes:
            with (self.root / name).open("rb") as file:
                return file.read(_MOST_BYTES + 1)

        try:
            data = files.patiently(contents)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StorageError(f"Cannot read {name} ({error.strerror}). Try again.") from None
        if len(data) > _MOST_BYTES:
            raise StorageError(f"{name} is over the limit of {_MOST_BYTES // 10**6} MB. Move it.")
        return data

    def decode(self, data: bytes) -> str:
        return decode(data)

    def rewrite(self, name: str, change: Rewrite) -> None:
        try:
            with self._lock:
                before = self.read(name)
                if (after := change(before)) == before:
                    return
                if after is None:
                    files.patiently((self.root / name).unlink)
                else:
                    files.save(self.root / name, after, replace=True)
        except Timeout:
            raise StorageError(
                "Cannot save, as another Dice Classroom window is stuck. Close it and try again."
            ) from None
        except OSError as error:
            raise StorageError(
                f"Cannot save in {self.root} ({error.strerror}). "
                "If the folder is read-only or full, choose another."
            ) from None
