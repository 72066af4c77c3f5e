"""A lesson's notebook, joined to the screens and blanks that its Python gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.context import AppContext
from classroom.exercises.course import Course, Lesson
from classroom.exercises.questions.question import UnsuitedError
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.script import blanks, common, hinge
from classroom.script.notebook import Notebook, Show, read_notebook
from classroom.script.screens import Activity, Screens, Slide, as_activity


@dataclass(frozen=True)
class Script:
    course: Course
    lesson: Lesson
    notebook: Notebook
    fallback: "Script | None" = None  # has the prompts that this notebook lacks

    @cached_property
    def screens(self) -> Screens:
        own = import_module(f"{self.lesson.package}.screens").SCREENS
        return {**common.in_every_lesson(self.lesson), **own}

    @cached_property
    def blanks(self) -> blanks.Blanks:
        own = import_module(f"{self.lesson.package}.screens").BLANKS
        if self.lesson.skills:
            own = {"hinge mistakes": partial(hinge.diagnosis, self.lesson.graded), **own}
        return {**blanks.IN_EVERY_LESSON, **own}

    @cached_property
    def shows(self) -> list[Show]:
        """This lesson's screens in the notebook's order. It may hold another lesson's too."""
        parts = (part for section in self.notebook.sections for part in section.parts)
        return [it for it in parts if isinstance(it, Show) and self.lesson.is_called(it.lesson)]

    @cached_property
    def blanks_in_cells(self) -> list[str]:
        """The names of the blanks that the notebook uses, and that we know."""
        typed = (it for cell, _ in self.notebook.cells for it in blanks.BLANK.findall(cell.source))
        return sorted({*map(blanks.blank_name, typed)} & {*self.blanks})

    def prompt(self, name: str, showing: int = 0) -> Sequence[str]:
        """The words for a screen. One that is shown twice can have other words the second time."""
        prompts = [it.prompt for it in self.shows if it.name == name] or [None]
        if (prompt := prompts[showing % len(prompts)]) is not None:
            return prompt
        return self.fallback.prompt(name) if self.fallback else ()

    def fill(self, text: str, game: Game) -> str:
        return blanks.fill(text, self.blanks, game)

    def screen(
        self, name: str, game: Game, code: str, showing: int = 0
    ) -> tuple[list[str], Activity]:
        """A screen's prompt, filled in, and its activity. If it does not suit the game, why not."""
        try:
            activity = as_activity(self.screens[name](game, code))
        except UnsuitedError as reason:
            return [], as_activity(Slide([str(reason)]))
        filled = (self.fill(line, game).strip() for line in self.prompt(name, showing))
        return [*filter(None, filled)], activity

    def no_such_screen(self, name: object) -> str:
        return f"This lesson has no part called {quoted(name)}. {nearest(str(name), self.screens)}"

    @cached_property
    def faults(self) -> list[str]:
        """A message for each unknown screen or blank. In a version 1 notebook, braces are text."""
        found = [
            (it.cell, self.no_such_screen(it.name))
            for it in self.shows
            if it.name not in self.screens
        ]
        found += [
            (cell.number, self._no_such_blank(typed))
            for cell, _ in self.notebook.cells
            if cell.kind == "markdown" and self.notebook.version > 1
            for typed in blanks.BLANK.findall(cell.source)
            if blanks.blank_name(typed) not in self.blanks
        ]
        return [f"{self._where(number)}: {fault}" for number, fault in sorted(set(found))]

    def checked(self) -> "Script":
        if self.faults:
            raise ClassroomError(self.faults[0])
        return self

    def caution(self, game: Game) -> str:
        """What the teacher should know about teaching this lesson with this game."""
        usual = load_game(self.lesson.game)
        if game.fingerprint == usual.fingerprint:
            return ""
        if not self.lesson.suits(game):
            return f"{game.title} does not suit this lesson. Choose another game."
        if self.notebook.version == 1:
            return f"The notes in your older notebook are written for {usual.name}."
        return ""

    def _no_such_blank(self, typed: str) -> str:
        others = nearest(blanks.blank_name(typed), self.blanks)
        return f"There is no blank called {quoted(typed.strip())}. {others}"

    def _where(self, number: int) -> str:
        _, heading = self.notebook.cells[number - 1]
        under = f", under {quoted(heading)}" if heading else ""
        return f"Cell {number} of {self.notebook.path.name}{under}"


def packaged_script(course: Course, lesson: Lesson) -> Script:
    return Script(course, lesson, read_notebook(lesson.materials / "notebooks" / lesson.notebook))


def teachers_script(context: AppContext, lesson: Lesson) -> Script:
    """From the notebook that is open, or else from her own copy, or else from ours."""
    script = packaged_script(context.course, lesson)
    own: list[Path | None] = [context.window.notebook]
    if context.folder:
        own.insert(0, context.folder / "notebooks" / lesson.notebook)
    for path in dict.fromkeys(it for it in own if it and it.is_file()):
        found = Script(context.course, lesson, read_notebook(path), script)
        if found.shows or path.name == lesson.notebook:
            script = found
    return script
