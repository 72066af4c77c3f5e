"""What a teacher asks for, by command or by button, and the jobs that make it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.context import AppContext
from classroom.exercises.course import Lesson, Unit
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.sheets import papers
from classroom.exercises.sheets.sheet import Sheet, make_sheet, read_level
from classroom.printing import jobs
from classroom.printing.jobs import Job
from classroom.printing.overviews import overview_document
from classroom.printing.sheets import Copy
from classroom.rules.game import Game
from classroom.script.lesson_script import Script, teachers_script
from classroom.script.screens import USUAL_CODE

if TYPE_CHECKING:
    from classroom.school.classlists.register import Pupil

KINDS = ("sheet", "practice", "homework", "slides", "starter", "test", "overview", "everything")


def read_kind(typed: str, kinds: Sequence[str] = KINDS) -> str:
    if (kind := typed.strip().casefold()) not in kinds:
        raise ClassroomError(
            f"There is no kind of paper called {quoted(typed)}. {nearest(kind, kinds)}"
        )
    return kind


@dataclass(frozen=True)
class Order:
    context: AppContext
    lessons: Sequence[Lesson]
    game: Callable[[str], Game]  # gives the game to use, from the name of a lesson's usual one
    level: int
    code: str
    pupils: Sequence["Pupil"] = ()
    different: bool = False
    edition: int | None = None
    lesson_code: str = USUAL_CODE  # for slides and plans. The projector starts with the usual one.
    class_title: str = ""  # of the saved class that the pupils are in
    one_level: bool = False  # every pupil sits a test at `level`, whatever their own is
    named: Collection[Lesson] = ()  # those asked for by name, and not as part of a unit

    def jobs(self, kind: str) -> list[Job]:
        read_level(self.level)
        match read_kind(kind):
            case "sheet" | "practice" | "homework" as sheet:
                return self._sheets(self._of_kind(sheet))
            case "slides":
                return [jobs.slides_job(*self._script(it)) for it in self.lessons]
            case "starter":
                return [self._starter()]
            case "test":
                return self._test("test", self.code)
            case "overview":
                return [*map(self._overview, self._units())]
        return self._everything()

    def made(self, kind: str) -> Sequence[Sheet]:
        """Return the sheets of this kind, without printing them."""
        if kind in papers.MAKERS:
            return [self.paper(kind)(self.level, self.code)]
        choices = self.level, self.code, self.edition
        return [make_sheet(it, self.game(it.game), *choices) for it in self._of_kind(kind)]

    def paper(self, kind: str) -> Callable[[int, str], Sheet]:
        """Return a function that makes a starter or a test on these lessons, by level and code."""
        course = self.context.course
        lessons = [it for it in course.in_order if it in self._in_edition]
        edition = papers.paper_edition(kind, lessons, self.edition)
        sets = {it: it.skills_as_of(edition) for it in lessons}
        if places := {it: its.place for it, its in sets.items() if isinstance(its, SkillLists)}:
            lessons.sort(key=places.__getitem__)
        elif kind == "test":
            lessons = [it for it in lessons if it in self.named or not it.optional] or lessons
        game = self.game(papers.usual_game(lessons))
        return partial(papers.MAKERS[kind], course, lessons, game, edition=edition)

    def plans(self) -> list[Job]:
        return [jobs.plan_job(*self._script(it)) for it in self.lessons]

    @property
    def _in_edition(self) -> Sequence[Lesson]:
        """Its lessons, less any that joined their unit after the edition that is wanted."""
        wanted = self.edition or self.context.course.newest
        older = [it for it in self.lessons if it in self.named or min(it.editions) <= wanted]
        return older or self.lessons

    def _of_kind(self, kind: str) -> list[Lesson]:
        if kind == "practice":
            return [it.practice for it in self._in_edition]
        return [it.homework if kind == "homework" else it for it in self._in_edition]

    def _starter(self, prefix: str = "") -> Job:
        return jobs.copies_job([Copy(self.paper("starter")(self.level, self.code))], prefix)

    def _script(self, lesson: Lesson) -> tuple[Script, Game, str]:
        script = teachers_script(self.context, lesson).checked()
        return script, self.game(lesson.game), self.lesson_code

    def _sheets(self, lessons: Sequence[Lesson]) -> list[Job]:
        pack = partial(jobs.sheet_jobs, different=self.different, edition=self.edition)
        choices = self.level, self.code, self.pupils
        return [job for it in lessons for job in pack(it, self.game(it.game), *choices)]

    def _test(self, stem: str, code: str) -> list[Job]:
        test = self.paper("test")
        return jobs.test_jobs(
            stem,
            test,
            self.level,
            code,
            [replace(it, level=None) for it in self.pupils] if self.one_level else self.pupils,
            different=self.different,
            class_title=self.class_title,
        )

    def _units(self) -> list[Unit]:
        return [it for it in self.context.course.by_unit if set(it.lessons) & set(self.lessons)]

    def _overview(self, unit: Unit) -> Job:
        return Job(
            (f"{unit.name}-overview.pdf",),
            lambda: [overview_document(self.context, unit, self.game)],
        )

    def _everything(self) -> list[Job]:
        """Return all that the lessons need. A whole unit also gets an overview and two tests."""
        units = [it for it in self._units() if set(it.lessons) <= set(self.lessons)]
        work: list[Job] = []
        for unit in units:
            its, codes = (
                replace(self, lessons=unit.lessons, named=()),
                {"a": self.code, "b": f"{self.code}b"},
            )
            tests = (
                job for n, code in codes.items() for job in its._test(f"{unit.name}-test-{n}", code)
            )
            work += [replace(job, about=unit) for job in (self._overview(unit), *tests)]
        for lesson in self._in_edition:
            game = self.game(lesson.game)
            practice = (
                [lesson.practice]
                if not self.edition or self.edition in lesson.practice.editions
                else []
            )
            its_own = (
                jobs.plan_job(*self._script(lesson)),
                jobs.slides_job(*self._script(lesson)),
                *(jobs.form_job(it, lesson.played(game), f"{lesson.name}-") for it in lesson.forms),
                *self._sheets([*practice, lesson, lesson.homework]),
                replace(self, lessons=[lesson])._starter(f"{lesson.name}-"),
            )
            work += [replace(job, about=lesson) for job in its_own]
        return work
