"""Read files with clear errors, and save them so that a failure loses nothing."""

import os
import re
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from classroom.common.errors import ClassroomError

T = TypeVar("T")
HOME_VARIABLE = "CLASSROOM_HOME"
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class StorageError(ClassroomError):
    """A file cannot be read or saved here and now. What it holds may be sound."""


def home() -> Path:
    """The teacher's folder: the one that holds notebooks/ and worksheets/."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    here = Path.cwd()
    inside = (it for it in (here, here.parent) if it.name in ("notebooks", "worksheets"))
    return next((folder.parent for folder in inside if here.name in (folder.name, "python")), here)


def read_bytes(path: Path, most: int) -> bytes:
    """The file's contents, unless it is larger than `most` bytes."""
    try:
        if path.is_dir():
            raise ClassroomError(f"{path} is a folder. Choose a file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise ClassroomError(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise StorageError(
            f"Cannot read {path} ({error.strerror}). Close it in other programs and try again."
        ) from None
    if len(data) > most:
        raise ClassroomError(
            f"{path.name} is larger than the limit of {most // 1000:,} kB. Is it the right file?"
        )
    return data


def save(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write the whole file or none of it. An existing file stays unless `replace` is given."""
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        if not replace and path.exists():
            raise ClassroomError(f"{path} is already there. Choose another name, or move it.")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            patiently(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            f"Cannot save {path} ({error.strerror}). If it is open in another program, close it. "
            "If the folder is read-only or full, choose another."
        ) from None


def delete(path: Path) -> None:
    """Delete a file, and then each folder above it that this leaves empty."""
    path.unlink()
    with suppress(OSError):  # the folder has other files in it
        os.removedirs(path.parent)


def patiently(action: Callable[[], T]) -> T:
    """Run the action, retrying while a file is held, as by a virus scanner on Windows."""
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def check_writable(folder: Path, way_out: str) -> None:
    """Try writing in the folder, since os.access is wrong on Windows and network drives."""
    trial = folder / f".{secrets.token_hex(6)}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        trial.touch()
        trial.unlink()
    except FileExistsError:
        raise ClassroomError(f"{folder} is a file. {way_out}") from None
    except OSError as error:
        raise ClassroomError(f"Cannot save in {folder} ({error.strerror}). {way_out}") from None


def safe_name(text: str) -> str:
    """Users' text as part of a file name that is legal everywhere.

    >>> safe_name("../Zoë O'Neill?"), safe_name("NUL")
    ('Zoë-O-Neill', 'NUL-file')
    """
    alphabet = sys.getfilesystemencoding()  # not every computer can put Ł in a file's name
    name = (
        re.sub(r"\W+", "-", text.encode(alphabet, "replace").decode(alphabet))[:40].strip("-")
        or "unnamed"
    )
    return f"{name}-file" if _WINDOWS_DEVICES.fullmatch(name) else name


def unused(path: Path) -> Path:
    """This path if it is free, or else the first free one of name-2, name-3…"""

    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(candidate for candidate in chain([path], numbered) if not candidate.exists())


def default_folder() -> Path:
    return Path.home() / "Dice Classroom"
