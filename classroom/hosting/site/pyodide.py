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

RELEASES = "https://github.com/pyodide/pyodide/releases/download"
ARCHIVE = f"pyodide-core-{PYODIDE_VERSION}.tar.bz2"
_NEEDED = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def runtime(local: Path | None) -> dict[str, bytes]:
    """The files that start Python, by name."""
    if local:
        return _read(local)
    cache = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME")
    cached = Path(cache or Path.home() / ".cache", "dice-classroom", ARCHIVE)
    try:
        return _read(cached)
    except ClassroomError:  # not there yet, or damaged
        files.save(cached, _download(), replace=True)
        return _read(cached)


def _address() -> str:
    return f"{RELEASES}/{PYODIDE_VERSION}/{ARCHIVE}"


def _download() -> bytes:
    print(f"Downloading Pyodide {PYODIDE_VERSION}. This is needed only once.", flush=True)
    try:
        with urlopen(_address(), timeout=60) as response:
            data: bytes = response.read()
        _check(_unpack(BytesIO(data)))  # a school's filter may answer with a page of its own
    except (OSError, HTTPException, ValueError) as error:
        raise ClassroomError(
            f"Could not download Pyodide ({error}). Check the connection and try again. Or save "
            f"{_address()} with your browser, and add --pyodide and the path of that file."
        ) from None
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
