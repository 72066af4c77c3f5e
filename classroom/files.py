"""Reading what people really save, and saving so that nothing is lost."""

import codecs
import json
import os
import re
import secrets
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from classroom.errors import ClassroomError

HOME_VARIABLE = "CLASSROOM_HOME"
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class DamagedFileError(ClassroomError):
    """A file of ours that no longer holds what we wrote."""


class UnreadableFileError(ClassroomError):
    """A file that may be sound, but cannot be opened here and now."""


def home() -> Path:
    """The teacher's folder: the one that holds notebooks/ and worksheets/."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    here = Path.cwd()
    return here.parent if here.name in ("notebooks", "worksheets") else here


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
        raise UnreadableFileError(
            f"Cannot read {path} ({error.strerror}). Close it in other programs and try again."
        ) from None
    if len(data) > most:
        raise ClassroomError(
            f"{path.name} is larger than the limit of {most // 1000:,} kB. Is it the right file?"
        )
    return data


def decode(data: bytes) -> str:
    """Text as Notepad, Excel or TextEdit saves it, with plain line endings."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[1::2].count(0) > len(data) // 4:
        encoding = "utf-16-le"
    elif data[::2].count(0) > len(data) // 4:
        encoding = "utf-16-be"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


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
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ClassroomError(
            f"Cannot save {path} ({error.strerror}). If it is open in another program, close it. "
            "If the folder is read-only or full, choose another."
        ) from None


def check_writable(folder: Path, way_out: str) -> None:
    """Only a real write is a true test: os.access is wrong on Windows and on network drives."""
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

    def candidates() -> Iterator[Path]:
        yield path
        yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))

    return next(candidate for candidate in candidates() if not candidate.exists())


def pack(kind: str, version: int, contents: Mapping[str, object]) -> bytes:
    """One of our stored formats: JSON that says what it is."""
    record = {"format": f"dice-classroom-{kind}", "version": version, **contents}
    return json.dumps(record, indent=1).encode()


def unpack(data: bytes, kind: str, version: int) -> dict[str, Any]:
    """The record that `pack` wrote, at this version or an earlier one."""
    try:
        record = json.loads(decode(data))
    except (ValueError, RecursionError):
        raise DamagedFileError("It is damaged, or was not saved by Dice Classroom.") from None
    if not isinstance(record, dict) or record.get("format") != f"dice-classroom-{kind}":
        raise DamagedFileError(f"It is not a Dice Classroom {kind} file.")
    if not isinstance(record.get("version"), int):
        raise DamagedFileError("It is damaged: it has no version number.")
    if record["version"] > version:
        raise UnreadableFileError("It was saved by a newer Dice Classroom. Upgrade to open it.")
    return record


def set_aside(path: Path) -> str:
    """Move a damaged file out of the way, and say so. It is never deleted."""
    kept = unused(path.with_name(f"{path.name}.damaged"))
    try:
        path.rename(kept)
    except OSError:
        return f"{path.name} is damaged and could not be opened."
    return f"{path.name} is damaged. It has been kept as {kept.name} in {path.parent}."


@contextmanager
def setting_aside(path: Path) -> Iterator[None]:
    """Around the reading of a saved file: if what it holds makes no sense, set it aside."""
    try:
        yield
    except UnreadableFileError as error:
        raise UnreadableFileError(f"{path.name}: {error}") from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise DamagedFileError(set_aside(path)) from None
