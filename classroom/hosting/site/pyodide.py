"""Pyodide, the Python that runs in a browser: from a local copy, or downloaded once."""

import json
import os
import tarfile
from http.client import HTTPException
from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from classroom.errors import ClassroomError
from classroom.store import files
from classroom.store.store import Report

RELEASES = "https://github.com/pyodide/pyodide/releases/download"
ARCHIVE = f"pyodide-core-{PYODIDE_VERSION}.tar.bz2"
_NEEDED = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


class DownloadError(ClassroomError):
    def __init__(self, reason: object) -> None:
        self.advice = (
            f"Could not download Pyodide ({reason}). Check the connection and try again. "
            f"Or save {_address()} with your browser"
        )
        super().__init__(f"{self.advice}, and add --pyodide and the path of that file.")


def runtime(local: Path | None, progress: Report = print) -> dict[str, bytes]:
    """The files that start Python, by name."""
    if local:
        return _read(local)
    try:
        return _read(_cached())
    except ClassroomError:  # not there yet, or damaged
        files.save(_cached(), _download(progress), replace=True)
        return _read(_cached())


def keep(archive: bytes) -> None:
    """Use a copy that the teacher has downloaded herself."""
    try:
        _check(_unpack(BytesIO(archive)))
    except ValueError as error:
        raise ClassroomError(f"Cannot use that file ({error}). Choose {ARCHIVE}.") from None
    files.save(_cached(), archive, replace=True)


def _cached() -> Path:
    cache = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME")
    return Path(cache or Path.home() / ".cache", "dice-classroom", ARCHIVE)


def _address() -> str:
    return f"{RELEASES}/{PYODIDE_VERSION}/{ARCHIVE}"


def _download(progress: Report) -> bytes:
    progress(f"Downloading Pyodide {PYODIDE_VERSION}. This is needed only once.")
    try:
        with urlopen(_address(), timeout=60) as response:
            data: bytes = response.read()
        _check(_unpack(BytesIO(data)))  # a school's filter may answer with a page of its own
    except (OSError, HTTPException, ValueError) as error:
        raise DownloadError(error) from None
    return data


def _read(path: Path) -> dict[str, bytes]:
    try:
        if path.is_dir():
            return _check({one.name: one.read_bytes() for one in _find(path)})
        return _check(_unpack(BytesIO(path.read_bytes())))
    except (OSError, ValueError) as error:
        raise ClassroomError(
            f"Cannot use {path} ({getattr(error, 'strerror', None) or error}). Give --pyodide the "
            f"file from {_address()} or the npm package pyodide@{PYODIDE_VERSION}."
        ) from None


def _find(folder: Path) -> list[Path]:
    places = (folder / "package", folder / "pyodide", folder)
    return [place / name for place in places for name in _NEEDED if (place / name).is_file()]


def _unpack(archive: BytesIO) -> dict[str, bytes]:
    found = {}
    try:
        with tarfile.open(fileobj=archive) as members:
            for member in members:
                name = PurePosixPath(member.name).name
                if name in _NEEDED and member.isfile() and (file := members.extractfile(member)):
                    found[name] = file.read()
    except (tarfile.TarError, EOFError):
        raise ValueError("it is not a whole Pyodide archive") from None
    return found


def _check(found: dict[str, bytes]) -> dict[str, bytes]:
    if missing := [name for name in _NEEDED if name not in found]:
        raise ValueError(f"it has no {missing[0]}")
    if json.dumps(PYODIDE_VERSION).encode() not in found["pyodide.mjs"]:
        raise ValueError(f"it is not Pyodide {PYODIDE_VERSION}")
    return found
