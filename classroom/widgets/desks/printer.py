"""Printing from a desk. Each printing goes in a new folder, so that nothing is replaced."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from classroom.exercises.context import AppContext
from classroom.printing import jobs, runner
from classroom.school.packs import PACK, Pack, Packs
from classroom.store.tab_state import TabState
from classroom.widgets.elements import download_link, html, link, notice
from classroom.widgets.panel import Panel, later

_MOST_LINKED = 30_000_000  # bytes: a link holds the whole of its file
_MOST_WARNINGS = 30
_TO_EDIT = {jobs.WORD: " (Word)", jobs.POWERPOINT: " (PowerPoint)"}
_LOOK_EVERY = 2  # seconds, in case the window that is making a pack has crashed


class Printer(Panel):
    """The choice of paper, type and kind of file, and links to what was last printed.

    `tab` has the name of that pack, so a reload shows it, or waits for it to be finished.
    """

    def __init__(self, context: AppContext, folder: Path, tab: TabState) -> None:
        """`folder` is the teacher's."""
        super().__init__(context.store)
        self._context, self._tab, self._packs = context, tab, Packs(context.store, folder)
        self.paper = self.dropdown("Paper", [("A4", "a4"), ("US Letter", "letter")], self.clear)
        self.large = self.checkbox("Large print", self.clear)
        self.editable = self.checkbox("Word or PowerPoint, to edit", self.clear)
        self._results = html(css="printed")
        self._done: dict[object, str] = {}
        self._waiting = False
        self.lay_out(self.message, self._results)
        self.follow(PACK.folder, self._look_again)
        self.attempt(self._show)

    def clear(self) -> None:
        """Remove the links to the last printing, so they are not taken for the next one's."""
        if self._tab.get("pack", ""):
            self._tab.put("pack", "")
        self._show()

    def warn(self, warnings: Sequence[str]) -> None:
        self._results.value += "".join(map(notice, warnings))

    def print(
        self,
        work: Sequence[jobs.Job],
        title: str,
        details: object,
        class_title: str = "",
        record: Callable[[Sequence[jobs.Job], str], object] = lambda work, pack: None,
    ) -> None:
        """Print the jobs and show links. The same title and `details` reuse the last files.

        `record` is given the jobs as printed and the name of their folder, once that is whole.
        """
        self.clear()
        if self.editable.value:
            work = [job.editable() for job in work]
        names, paper, large = jobs.file_names(work), self.paper.value, self.large.value
        notebooks = self._context.store.backend.stamp("notebooks")  # which have slides' words
        asked = title, details, tuple(names), paper, large, repr(notebooks)
        name = self._done.get(asked, "")
        try:
            if not name or not all((self._packs.printed / name / it).is_file() for it in names):
                self.under_way(f"Making {names[0]}…")
                pack = Pack(class_title, tuple(_listed(work)))
                with self._packs.making(title, pack) as (name, draft, warnings):
                    self._tab.put("pack", name)
                    warnings += runner.run(work, draft, paper, large=large, progress=self.under_way)
                self._done[asked] = name
        except Exception:
            self.clear()
            raise
        self._tab.put("pack", name)
        self._show()
        record(work, name)

    def _look_again(self) -> None:
        if self._waiting:
            self._show()

    def _show(self) -> None:
        name = self._tab.get("pack", "")
        self._waiting = bool(name) and self._packs.is_being_made(name)
        self._results.value = ""
        pack = self._packs.find(name) if name else None
        if pack and pack.whole and (self._packs.printed / name).is_dir():
            self._waiting = False
            self.say(f"Saved in the folder printed/{name}.", "good")
            self._results.value = self._links(pack, self._packs.printed / name)
            more = len(pack.warnings) - _MOST_WARNINGS
            rest = [f"There are {more} more names like these."] if more > 0 else []
            self.warn([*pack.warnings[:_MOST_WARNINGS], *rest])
        elif self._waiting:
            self.under_way(f"Still making printed/{name}…")
            later(_LOOK_EVERY, lambda: self.attempt(self._look_again))
        else:
            self.say("The last printing was stopped. Make it again." if pack else "")

    def _links(self, pack: Pack, folder: Path) -> str:
        if not (pack.files[0][1] and self._context.window.server):
            return printed_links(self._context, [folder / name for name, *_ in pack.files])
        lines = []
        for (about, title), some in groupby(pack.files, lambda it: it[1:]):
            links = " · ".join(file_link(f"{folder.name}/{name}", about) for name, *_ in some)
            lines.append(f'<tr><th scope="row">{escape(title)}</th><td>{links}</td></tr>')
        return f"<table>{''.join(lines)}</table>"


def _listed(work: Sequence[jobs.Job]) -> list[tuple[str, str, str]]:
    return [
        (name, job.about.name if job.about else "", job.about.title if job.about else "")
        for job in work
        for name in jobs.file_names([job])
    ]


def file_link(path: str, stem: str, otherwise: str = "worksheet") -> str:
    """A short link to a file in printed/. It is labelled with what follows `stem` in its name."""
    file = Path(path)
    label = file.stem.removeprefix(stem).replace("-", " ").strip() or otherwise
    label += _TO_EDIT.get(file.suffix, "")
    return link(label, _address(file), "notes", file.name)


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
