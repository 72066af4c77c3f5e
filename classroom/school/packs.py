"""Folders of printed files. One is made out of sight, and has its name only once it is whole."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout

from classroom.store import files
from classroom.store.formats import Json, Kind, exactly
from classroom.store.store import Store


@dataclass(frozen=True)
class Pack:
    class_title: str  # whose names may be in it
    files: tuple[tuple[str, str, str], ...]  # each with the name and title of its lesson, if any
    warnings: tuple[str, ...] = ()
    whole: bool = False


def _pack(record: Json) -> Pack:
    listed = tuple((name, about, title) for name, about, title in record["files"])
    whole = exactly(bool, record["whole"])
    return Pack(exactly(str, record["class_title"]), listed, tuple(record["warnings"]), whole)


PACK: Kind[Pack] = Kind("pack", "saved/packs", 1, _pack, vars)


class Packs:
    """The packs in printed/, inside the teacher's `folder`. A pack's key is its folder's name."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self.printed = store, folder / "printed"

    def find(self, name: str) -> Pack | None:
        return self._store.read(PACK, name)

    def draft(self, name: str) -> Path:
        return self.printed / f".{name}.unfinished"

    def is_being_made(self, name: str) -> bool:
        """Whether any window is making it. The lock goes with its process, even in a crash."""
        if not (lock := self.draft(name) / "lock").exists():
            return False
        try:
            with FileLock(lock, timeout=0):
                return False
        except Timeout:
            return True
        except OSError:  # it has just been finished
            return False

    @contextmanager
    def making(self, title: str, pack: Pack) -> Iterator[tuple[str, Path, list[str]]]:
        """Give an unused name, the folder to write in, and a list to put any warnings in."""
        self._sweep()
        name, warnings = self._claim(files.safe_name(title)), list[str]()
        try:
            with FileLock(self.draft(name) / "lock"):
                self._store.update(PACK, name, lambda _: pack)
                yield name, self.draft(name) / "files", warnings
                self._finish(name)
                whole = replace(pack, warnings=tuple(warnings), whole=True)
                self._store.update(PACK, name, lambda _: whole)
        finally:
            shutil.rmtree(self.draft(name), ignore_errors=True)

    def _claim(self, stem: str) -> str:
        files.check_writable(self.printed, "Choose a folder that you can write to.")
        for name in chain([stem], (f"{stem}-{number}" for number in count(2))):
            with suppress(FileExistsError):  # another window has it
                if not (self.printed / name).exists():
                    self.draft(name).mkdir()
                    break
        return name

    def _finish(self, name: str) -> None:
        try:
            files.patiently(lambda: (self.draft(name) / "files").rename(self.printed / name))
        except OSError as error:
            raise files.StorageError(
                f"Cannot save {self.printed / name} ({error.strerror}). Try again."
            ) from None

    def _sweep(self) -> None:
        """Clear away packs that were never finished, and records of those that have gone."""
        for name in self._store.keys(PACK):
            if not self.is_being_made(name) and not (self.printed / name).exists():
                shutil.rmtree(self.draft(name), ignore_errors=True)
                self._store.delete(PACK, name)
