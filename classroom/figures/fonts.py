"""The typeface's files. Their package holds them as bytes, and Typst and matplotlib want paths."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import pymupdf_fonts

_CODES = {"FiraGO-Regular.ttf": "figo", "FiraGO-Bold.ttf": "figbo", "FiraGO-Italic.ttf": "figit"}
_unpacking = Lock()  # a sheet and its key are set on two threads


def font_bytes(file: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(_CODES[file]))


def font_folder() -> Path:
    with _unpacking:
        return Path(_unpacked().name)


@cache  # which keeps the folder until Python ends
def _unpacked() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="classroom-fonts-", ignore_cleanup_errors=True)
    for file in _CODES:
        Path(folder.name, file).write_bytes(font_bytes(file))
    return folder
