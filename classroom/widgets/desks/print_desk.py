"""Printing by buttons: sheets, class packs, plans and blank forms."""

from collections.abc import Sequence
from functools import partial
from html import escape
from pathlib import Path
from urllib.parse import quote

import ipywidgets as w

from classroom.exercises.course import Lesson
from classroom.exercises.question import LEVEL_NAMES
from classroom.printing import jobs, press
from classroom.printing.footers import read_footer
from classroom.printing.forms import FORMS
from classroom.room import Room
from classroom.rulesfile.reader import load_game
from classroom.school.classes import classes
from classroom.school.settings import lesson_game
from classroom.store import files
from classroom.widgets.desks.controls import ClassMenu
from classroom.widgets.kit import (
    Panel,
    column,
    download_link,
    html,
    link,
    notice,
    row,
    show,
    styled,
)
from classroom.widgets.picker import GamePicker
from classroom.wording.codes import fresh_code, read_code

_MOST_LINKED = 30_000_000  # bytes: a link holds the whole of its file
_MOST_WARNINGS = 30


class PrintDesk(Panel):
    """Each printing goes in a new folder, so nothing is replaced and a key stays by its sheet."""

    def __init__(self, room: Room, folder: Path) -> None:
        """`folder` is the teacher's."""
        super().__init__(room.store)
        self._room, self._folder = room, folder
        lessons = [(f"{lesson.number}. {lesson.title}", lesson) for lesson in room.course.in_order]
        self._lesson = self.dropdown("Lesson", lessons, self._follow_lesson)
        self._usual = load_game(self._lesson.value.game)
        self._picker = GamePicker(room.store, self._usual, lambda game: self._changed())
        levels = [(f"{level} ({name})", level) for level, name in LEVEL_NAMES.items()]
        self._level = self.dropdown("Level", levels, self._changed)
        self._paper = self.dropdown("Paper", [("A4", "a4"), ("US Letter", "letter")], self._changed)
        self._class = ClassMenu(room.store, self._changed, none="No names")
        self._about_class = html(look="faint")
        self._different = self.checkbox("Own questions for each pupil", self._changed)
        self._code = self.watch(w.Text(fresh_code(), description="Code"), self._changed)
        example = f"{self._lesson.value.name}, edition 1, …"
        self._footer = self.entry("Footer", self._bring_back, placeholder=example)
        self._results = html(look="printed")
        self._done: dict[object, tuple[Path, list[str]]] = {}
        forms = (
            self.button(form.title, partial(self._print_form, name)) for name, form in FORMS.items()
        )
        self.lay_out(
            row(self._lesson, self._level, self._paper),
            self._picker.view,
            row(self._class.view, self._different, self._about_class),
            row(
                self.button("Make sheets and answers", self._print_sheets, "main"),
                self.button("Make lesson plan", self._print_plan),
                self._code,
                self.button("New code", self._new_code),
            ),
            self.message,
            self._results,
            column(
                html("<b>For playing with real dice</b>"),
                row(*forms),
                html("<b>Lost a key?</b> Copy the line at the foot of the pupil's page."),
                row(styled(self._footer, "footer"), self.button("Bring it back", self._bring_back)),
                look="card",
            ),
        )
        self._level.value = 2
        self._changed()

    def choose(self, lesson: Lesson, class_title: str, *, at_once: bool = False) -> None:
        """As if the teacher had picked these, and perhaps pressed the main button."""

        def pick() -> None:
            self._lesson.value = lesson
            self._class.choose(class_title)
            self._follow_lesson()
            self._picker.set(lesson_game(self._room.store, lesson.name) or self._usual)
            if at_once:
                self._print_sheets()

        self.guarded(pick)()

    def _follow_lesson(self) -> None:
        """A lesson brings its own game, unless the teacher has picked another."""
        before, self._usual = self._usual, load_game(self._lesson.value.game)
        if self._picker.game.source == before.source:
            self._picker.set(self._usual)
        self._changed()

    def _changed(self) -> None:
        """Links to the last printing would now pass for this one's."""
        self._results.value = ""
        show(self._different, self._class.name)
        self._about_class.value = (
            "Pupils with a level in the class list keep it."
            if self._class.name
            else "To print pupils' names, first save your class."
            * (not classes(self._room.store).titles())
        )

    def _new_code(self) -> None:
        self._code.value = fresh_code()
        self._changed()

    def _print_sheets(self) -> None:
        if not self._code.value.strip():
            self._new_code()
        lesson, code, name = self._lesson.value, read_code(self._code.value), self._class.name
        pupils = classes(self._room.store).load(name).pupils if name else ()
        level, own = self._level.value, bool(pupils) and self._different.value
        work = jobs.sheet_jobs(lesson, self._picker.game, level, code, pupils, different=own)
        self._print(work, f"{lesson.name} {name} {code}", (level, code, pupils, own))

    def _print_plan(self) -> None:
        lesson = self._lesson.value
        self._print([jobs.plan_job(lesson, self._picker.game)], f"{lesson.name} plan")

    def _print_form(self, name: str) -> None:
        game = self._picker.game
        self._print([jobs.form_job(name, game)], f"{name} {game.label}")

    def _bring_back(self) -> None:
        self._changed()
        warnings: list[str] = []
        copy = read_footer(self._room, self._footer.value, warn=warnings.append)
        name = copy.sheet.name
        self._print([jobs.copies_job([copy])], f"{name} {copy.sheet.code}", copy.footer)
        self._results.value += "".join(map(notice, warnings))

    def _print(self, work: Sequence[jobs.Job], title: str, details: object = None) -> None:
        self._changed()
        names, paper = jobs.file_names(work), self._paper.value
        asked = (title, details, self._picker.game.source, paper)
        folder, warnings = self._done.get(asked, (None, []))  # so a double click prints once
        if not folder or not all((folder / name).is_file() for name in names):
            printed = self._folder / "printed"
            folder = files.unused(printed / files.safe_name(title))
            self.under_way(f"Making {names[0]}…")
            warnings = press.run(work, folder, paper, progress=self.under_way)
            self._done[asked] = folder, warnings
        self.say(f"Saved in the folder printed/{folder.name}.", "good")
        if len(warnings) > _MOST_WARNINGS:
            more = len(warnings) - _MOST_WARNINGS
            warnings = [*warnings[:_MOST_WARNINGS], f"There are {more} more names like these."]
        links = printed_links(self._room, [folder / name for name in names])
        self._results.value = links + "".join(map(notice, warnings))


def printed_links(room: Room, paths: Sequence[Path]) -> str:
    """For files in a folder of printed/. Our own server opens them, and elsewhere they download."""
    if room.window.server:
        return "".join(
            link(
                f"{'Open' if path.suffix == '.pdf' else 'Download'} {path.name}",
                f"/classroom/printed/{quote(path.parent.name)}/{quote(path.name)}",
            )
            for path in paths
        )
    if sum(path.stat().st_size for path in paths) > _MOST_LINKED:
        return f"<p>These are too large for a link. They are in {escape(str(paths[0].parent))}.</p>"
    return "".join(download_link(f"Download {it.name}", it.name, it.read_bytes()) for it in paths)
