"""The context on the teacher's computer: her folder, our course, and her open window."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from classroom.exercises.context import AppContext, Window
from classroom.lessons import COURSE
from classroom.store import files
from classroom.store.folder import FolderBackend
from classroom.store.store import Store
from classroom.store.tab_state import TabState

SCRATCH_VARIABLE = "CLASSROOM_SCRATCH"  # a folder that lasts as long as our server
KERNEL_VARIABLE = "CLASSROOM_KERNEL"
LINK_VARIABLE = "CLASSROOM_LINK"  # the query that JupyterLab was opened with, from lessons.js


def teacher_context() -> AppContext:
    context = _context_in(files.home().absolute())
    if "class" not in (link := _query(LINK_VARIABLE)):
        return context
    window = replace(context.window, class_title=link["class"], opened=link.get("opened", ""))
    return replace(context, window=window)


def teachers_view() -> object:
    """Her own view of the live class that this page's link names."""
    from classroom.widgets.live.teachers_view import TeachersView

    return TeachersView(teacher_context(), _query("QUERY_STRING")["live"])


def _query(variable: str) -> dict[str, str]:
    return dict(parse_qsl(os.environ.get(variable, ""), keep_blank_values=True))


@cache  # so that what one cell saves is announced to the panels of the others
def _context_in(folder: Path) -> AppContext:
    # A command that is run from anywhere should still find the lessons that she has changed.
    named = os.environ.get(files.HOME_VARIABLE) or (folder / "notebooks").is_dir()
    lessons = folder if named else files.default_folder()
    return AppContext(Store(FolderBackend(folder)), COURSE, window=_window(), folder=lessons)


def _window() -> Window:
    """This kernel's window. It is named after its first kernel, so its state survives a reload."""
    if not (scratch := os.environ.get(SCRATCH_VARIABLE)):
        return Window()
    link = _query("QUERY_STRING")
    server = Store(FolderBackend(Path(scratch)))
    name = files.safe_name(link.get("window") or os.environ.get(KERNEL_VARIABLE, ""))
    projector = "QUERY_STRING" in os.environ
    # Voilà and JupyterLab each name the notebook, and run it in its own folder.
    address = unquote(os.environ.get("SCRIPT_NAME", ""))
    running = address if projector else os.environ.get("JPY_SESSION_NAME", "")
    notebook = Path.cwd() / Path(running).name if running else None
    return Window(TabState(server, name), link.get("class"), server, projector, notebook)
