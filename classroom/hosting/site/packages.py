"""The Python code that a pupil's browser needs, copied from this installation into zip files."""

import ast
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from io import BytesIO
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

Files = dict[str, bytes]
_PACKAGE = Path(__file__).parents[2]
_ENTRY = Path(__file__).with_name("browser.py")
_DATA = ("rulesfile/games/*.toml", "widgets/styles/*.css")
_IN_BROWSER = {"sys_platform": "emscripten", "python_version": "3.14", "extra": ""}
_UNUSED = {"jedi", "jupyterlab-widgets", "widgetsnbextension"}  # code completion, and JavaScript


def classroom_files() -> Files:
    """The pupils' pages, and every module of ours that they import."""
    waiting = [_ENTRY, *(path for pattern in _DATA for path in _PACKAGE.glob(pattern))]
    found = {_PACKAGE / "__init__.py"}  # not followed: it names the teacher's modules too
    while waiting:
        path = waiting.pop()
        if path.is_file() and path not in found:
            found.add(path)
            above = (it for it in path.parents if it.is_relative_to(_PACKAGE))
            waiting += [*(folder / "__init__.py" for folder in above), *_imports(path)]
    return {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in found}


def _imports(path: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(path.read_bytes() if path.suffix == ".py" else "")):
        if isinstance(node, ast.ImportFrom) and node.module:
            module = _PACKAGE.parent.joinpath(*node.module.split("."))
            for one in (module, *(module / alias.name for alias in node.names)):
                if one.is_relative_to(_PACKAGE):
                    yield from (one.with_suffix(".py"), one / "__init__.py")


def library_files(kernel_wheels: Iterable[Path]) -> Files:
    """The kernel, ipywidgets, the QR code maker and all that they need. It is all pure Python."""
    # The kernel sets up its installer, piplite, as it starts. Nothing is installed, so it is empty.
    found = {"piplite/__init__.py": b"", "piplite/piplite.py": b""}
    for wheel in kernel_wheels:
        with zipfile.ZipFile(wheel) as archive:
            found |= {name: archive.read(name) for name in archive.namelist()}
    for name in _with_requirements("ipywidgets", "segno"):
        for file in filter(_is_portable, metadata.files(name) or []):
            found[file.as_posix()] = file.read_binary()
    return found


def _is_portable(file: PurePath) -> bool:
    """A library's code, data and licence, but nothing that was made for this computer."""
    if file.parts[0].endswith(".dist-info"):
        return file.name.startswith(("LICEN", "COPYING", "METADATA"))
    return not ({"..", "tests"} & set(file.parts) or file.suffix in (".pyc", ".so", ".pyd"))


def _with_requirements(*names: str) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found | _UNUSED:
            found.add(name)
            needs = map(Requirement, metadata.requires(name) or [])
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate(_IN_BROWSER)]
    return found


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes, so browsers keep what has not changed."""
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()
