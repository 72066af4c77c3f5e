"""The typeface's files. Their package holds them as bytes, and Typst and matplotlib want paths."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import pymupdf_fonts

from classroom.figures.theme import FACE, variables

_CODES = {"FiraGO-Regular.ttf": "figo", "FiraGO-Bold.ttf": "figbo", "FiraGO-Italic.ttf": "figit"}
_unpacking = Lock()  # a sheet and its key are set on two threads


def web_theme() -> dict[str, bytes]:
    """The files that give a web page our theme, by name: theme.css and the fonts that it uses."""
    weights = {"FiraGO-Regular.ttf": 400, "FiraGO-Bold.ttf": 700}
    faces = "".join(
        f"@font-face {{ font-family: {FACE}; font-weight: {weight}; font-display: swap; "
        f'src: url("{file}"); }}\n'
        for file, weight in weights.items()
    )
    fonts = {file: pymupdf_fonts.myfont(_CODES[file]) for file in weights}
    return {**fonts, "theme.css": (faces + variables()).encode()}


def font_folder() -> Path:
    with _unpacking:
        return Path(_unpacked().name)


@cache  # which keeps the folder until Python ends
def _unpacked() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="classroom-fonts-", ignore_cleanup_errors=True)
    for file, code in _CODES.items():
        Path(folder.name, file).write_bytes(pymupdf_fonts.myfont(code))
    return folder
