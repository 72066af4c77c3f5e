"""Printing from a desk. Each printing goes in a new folder, so that nothing is replaced."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from urllib.parse import quote

from classroom.exercises.context import AppContext
from classroom.printing import jobs, runner
from classroom.store import files
from classroom.widgets.elements import download_link, html, link, notice
from classroom.widgets.panel import Panel

_MOST_LINKED = 30_000_000  # bytes: a link holds the whole of its file
_MOST_WARNINGS = 30


class Printer:
    """The choice of paper and type, and links to what was last printed."""

    def __init__(
        self, panel: Panel, context: AppContext, folder: Path, changed: Callable[[], object]
    ) -> None:
        """`folder` is the teacher's."""
        self._panel, self._context, self._folder = panel, context, folder
        self.paper = panel.dropdown("Paper", [("A4", "a4"), ("US Letter", "letter")], changed)
        self.large = panel.checkbox("Large print", changed)
        self.results = html(css="printed")
        self._done: dict[object, tuple[Path, list[str]]] = {}

    def clear(self) -> None:
        """Remove the links to the last printing, so they are not taken for the next one's."""
        self.results.value = ""

    def print(self, work: Sequence[jobs.Job], title: str, details: object) -> None:
        """Print the jobs and show links. The same title and `details` reuse the last files."""
        self.clear()
        names, paper, large = jobs.file_names(work), self.paper.value, self.large.value
        asked = (title, details, paper, large)
        folder, warnings = self._done.get(asked, (None, []))
        if not folder or not all((folder / name).is_file() for name in names):
            folder = files.unused(self._folder / "printed" / files.safe_name(title))
            self._panel.under_way(f"Making {names[0]}…")
            warnings = runner.run(work, folder, paper, large=large, progress=self._panel.under_way)
            self._done[asked] = folder, warnings
        self._panel.say(f"Saved in the folder printed/{folder.name}.", "good")
        if len(warnings) > _MOST_WARNINGS:
            more = len(warnings) - _MOST_WARNINGS
            warnings = [*warnings[:_MOST_WARNINGS], f"There are {more} more names like these."]
        if work[0].about and self._context.window.server:
            links = _by_lesson(work, folder)
        else:
            links = printed_links(self._context, [folder / name for name in names])
        self.results.value = links + "".join(map(notice, warnings))


def _by_lesson(work: Sequence[jobs.Job], folder: Path) -> str:
    lines = []
    for about, some in groupby(work, attrgetter("about")):
        links = (
            link(
                Path(name).stem.removeprefix(about.name).replace("-", " ").strip() or "worksheet",
                _address(folder / name),
                "notes",
                name,
            )
            for name in jobs.file_names(some)
        )
        lines.append(
            f'<tr><th scope="row">{escape(about.title)}</th><td>{" · ".join(links)}</td></tr>'
        )
    return f"<table>{''.join(lines)}</table>"


def _address(path: Path) -> str:
    return f"/classroom/printed/{quote(path.parent.name)}/{quote(path.name)}"


def printed_links(context: AppContext, paths: Sequence[Path]) -> str:
    """Links to printed files. On our own server they open, and elsewhere they download."""
    if context.window.server:
        verbs = ((path, "Open" if path.suffix == ".pdf" else "Download") for path in paths)
        return "".join(link(f"{verb} {path.name}", _address(path)) for path, verb in verbs)
    if sum(path.stat().st_size for path in paths) > _MOST_LINKED:
        return f"<p>These are too large for a link. They are in {escape(str(paths[0].parent))}.</p>"
    return "".join(download_link(f"Download {it.name}", it.name, it.read_bytes()) for it in paths)
