"""JupyterLite, Pyodide and the libraries: the large part of the site, which seldom changes."""

import hashlib
import json
import tarfile
from importlib import resources
from pathlib import Path
from typing import Any

from jupyter_core.paths import ENV_JUPYTER_PATH, jupyter_path

from classroom.errors import ClassroomError
from classroom.hosting.site.packages import Files, library_files, zipped

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager")
# The kernel fetches each of these unless it is told that Pyodide has loaded it.
_PRELOADED = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")


def engine_files(pyodide: Files) -> Files:
    found = {**_app(), **_python(pyodide)}
    extensions = []
    for name in _EXTENSIONS:
        folder = _extension(name)
        for path in (folder / "static").glob("*"):
            if path.is_file() and path.suffix != ".map":
                found[f"extensions/{name}/static/{path.name}"] = path.read_bytes()
        about = json.loads((folder / "package.json").read_bytes())
        extensions.append({"name": name, **about["jupyterlab"]["_build"]})
    found["settings.json"] = json.dumps({"extensions": extensions, "preload": _PRELOADED}).encode()
    return found


def _app() -> Files:
    """JupyterLite's scripts. Its own pages, with their menus and editors, are left out."""
    core = resources.files("jupyterlite_core")
    archive = next(one for one in core.iterdir() if one.name.startswith("jupyterlite-app-"))
    found = {"build/schemas/all_federated.json": b"[]"}
    found |= {f"api/translations/{name}.json": b'{"data": {}}' for name in ("all", "en")}
    with archive.open("rb") as packed, tarfile.open(fileobj=packed) as members:
        for member in members:
            wanted = member.name.startswith("package/build/") and not member.name.endswith(".map")
            if wanted and (file := members.extractfile(member)):
                found[member.name.removeprefix("package/")] = file.read()
    return found


def _python(pyodide: Files) -> Files:
    wheels = _extension(_KERNEL) / "static" / "pypi"
    libraries = library_files([*wheels.glob("pyodide_kernel-*"), *wheels.glob("ipykernel-*")])
    full, empty = zipped(libraries), zipped({})
    packages = {name: _package(name, "empty.zip", empty) for name in _PRELOADED}
    packages["ipython"] = _package("ipython", "libraries.zip", full)
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": packages}
    # Many web servers give .mjs and .whl files a type that browsers refuse, so none is used.
    return {
        "python/pyodide.js": pyodide["pyodide.mjs"].replace(b".asm.mjs", b".asm.js"),
        "python/pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python/python_stdlib.zip": pyodide["python_stdlib.zip"],
        "python/pyodide-lock.json": json.dumps(lock).encode(),
        "python/libraries.zip": full,
        "python/empty.zip": empty,
    }


def _package(name: str, file: str, data: bytes) -> dict[str, Any]:
    return {
        "name": name,
        "version": "1",
        "file_name": file,
        "package_type": "package",
        "install_dir": "site",
        "sha256": hashlib.sha256(data).hexdigest(),
        "imports": [],
        "depends": [],
    }


def _extension(name: str) -> Path:
    for place in (*ENV_JUPYTER_PATH, *jupyter_path()):
        if (folder := Path(place, "labextensions", name)).is_dir():
            return folder
    raise ClassroomError(f"A part of Jupyter is missing ({name}). Install Dice Classroom again.")
