"""What a lesson is, and the course that lessons make up. No lesson is named here."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.common.frozen import freeze
from classroom.exercises import editions
from classroom.exercises.editions import Edition
from classroom.exercises.questions.question import BOARD, Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import WHY, Skill, Skills
from classroom.figures.emblems import pencil
from classroom.figures.figures import Picture
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import headed, listed
from classroom.store.store import Store

HOME_PAGE, START_PAGE = "home.ipynb", "00_start_here.ipynb"  # the second is JupyterLab's


def materials() -> Path:
    """Return the folder that holds notebooks/ and worksheets/ as shipped."""
    package = Path(__file__).parents[1]
    in_wheel = package / "materials"
    return in_wheel if in_wheel.is_dir() else package.parent


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Lesson:
    """What the course and the pupils' site know of a lesson. Its notebook has its words."""

    number: int
    name: str
    title: str
    ages: tuple[int, int]
    aim: str
    game: str  # the game it is taught with unless the teacher picks another
    editions: Mapping[int, Edition]  # of its sheet, by number
    explore: Callable[[Store, Game, str], Any]  # a panel to play with, given its owner's id
    package: str  # holds its screens.py, which is imported only to teach or print the lesson
    emblem: Callable[[], Picture] = pencil  # on its card, and its first screen
    suits: Callable[[Game], object] = lambda game: True  # whether its menu offers a game
    materials: Path = field(default_factory=materials)
    forms: tuple[str, ...] = ()  # the blank forms that each pair needs
    played: Callable[[Game], Game] = lambda game: game  # what the pairs play, if it differs
    skills: Mapping[int, Skills | SkillLists] = field(default_factory=dict)  # by edition
    optional: bool = False  # a test has it only if it is named
    kind: Literal["worksheet", "practice", "homework"] = "worksheet"  # of its sheet
    set_after: "Lesson | None" = None  # the lesson that this is the practice or homework of

    def __post_init__(self) -> None:
        freeze(self, "editions", "skills")

    def __repr__(self) -> str:
        return f"<Lesson {self.number}: {self.title}>"

    @property
    def notebook(self) -> str:
        """The file's name, in both notebooks/ and worksheets/."""
        return f"{self.number:02}_{self.name.replace('-', '_')}.ipynb"

    def is_called(self, typed: object) -> bool:
        """Whether this is its name, its number or its notebook's name."""
        number = f"{self.number:02}"
        return _as_name(typed) in (self.name, str(self.number), number, f"{number}-{self.name}")

    @property
    def newest(self) -> int:
        return max(self.editions)

    def edition(self, number: int) -> Edition:
        return self.editions[read_edition(number, self.editions, self.name)]

    def edition_as_of(self, number: int) -> int:
        """Return the edition that it had when the course's newest was `number`, or its first."""
        return max((it for it in self.editions if it <= number), default=min(self.editions))

    @cached_property
    def practice(self) -> "Lesson":
        """A copy of this lesson, named NAME-practice, whose sheet is the graded practice."""
        name, graded = f"{self.name}-practice", self._with_skills.items()
        made = {n: editions.practice(it, name) for n, it in graded if isinstance(it, Skills)}
        return self._set("practice", made)

    @cached_property
    def homework(self) -> "Lesson":
        """A copy of this lesson, named NAME-homework, whose sheet is the homework."""
        name = f"{self.name}-homework"
        return self._set(
            "homework", {n: editions.homework(it, name) for n, it in self._with_skills.items()}
        )

    def _set(self, kind: Literal["practice", "homework"], made: Mapping[int, Edition]) -> "Lesson":
        name, title = f"{self.name}-{kind}", headed(self.title, kind)
        return replace(self, name=name, title=title, editions=made, kind=kind, set_after=self)

    @property
    def _with_skills(self) -> Mapping[int, Skills | SkillLists]:
        if not self.skills:
            raise ClassroomError(f"{self.name} has a worksheet only. Leave that lesson out.")
        return self.skills

    def skills_as_of(self, edition: int | None = None) -> Skills | SkillLists:
        """Return its skills as they were in this edition, or by default as they are now."""
        numbers = sorted(self._with_skills)
        released = [it for it in numbers if edition is None or it <= edition]
        return self.skills[
            released[-1] if released else read_edition(edition or 0, numbers, self.name)
        ]

    @property
    def graded(self) -> Skills:
        """Its skills as they are now."""
        skills = self.skills_as_of()
        assert isinstance(skills, Skills)
        return skills

    def skills_by_letter(self, edition: int | None = None) -> dict[str, Skill]:
        """Return every skill up to an edition, newest first. Each letter has its latest skill."""
        found: dict[str, Skill] = {}
        for number in sorted(self.skills, reverse=True):
            if edition is None or number <= edition:
                its = self.skills[number].skills.values()
                found |= {it.letter: it for it in its if it.letter not in found}
        return found

    def skill_for(self, question: Question) -> str:
        """Return the letter of the skill to practise after getting this question wrong."""
        newest_first = (self.skills[it] for it in sorted(self.skills, reverse=True))
        every = (skill for some in newest_first for skill in some.skills.values())
        following = (it.letter for it in every if question.kind in it.follows.split())
        main = next(iter(self.graded.taught.values())).letter
        return question.skill or (WHY if question.written else next(following, main))

    def example(
        self, game: Game, code: str = BOARD, edition: int = 0, level: int = 1
    ) -> Question | None:
        make = self.edition(edition or self.newest).example
        rng = SeededRandom(code, self.name, "example")
        return make(QuestionContext(game, level, code, rng)) if make else None

    def exit_question(self, game: Game, code: str = BOARD, edition: int = 0) -> Question:
        make = self.edition(edition or self.newest).exit
        assert make
        return make(QuestionContext(game, 2, code, SeededRandom(code, self.name, "exit")))


@dataclass(frozen=True)
class Unit:
    name: str
    ages: tuple[int, int]
    lessons: tuple[Lesson, ...]  # in teaching order

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()

    @property
    def heading(self) -> str:
        return f"{self.title} · ages {self.ages[0]} to {self.ages[1]}"


@dataclass(frozen=True)
class Course:
    lessons: tuple[Lesson, ...]
    units: tuple[Unit, ...] = ()

    @property
    def by_unit(self) -> list[Unit]:
        """Every lesson, once. Those that no unit names come last."""
        rest = tuple(it for it in self if not any(it in unit.lessons for unit in self.units))
        if not rest:
            return [*self.units]
        ages = [age for lesson in rest for age in lesson.ages]
        return [*self.units, Unit("more-lessons", (min(ages), max(ages)), rest)]

    @property
    def newest(self) -> int:
        """The latest edition of any sheet."""
        return max(sheet.newest for sheet in self.sheets)

    @property
    def in_order(self) -> list[Lesson]:
        """The lessons in the order that they are taught."""
        return [lesson for unit in self.by_unit for lesson in unit.lessons]

    def place(self, lesson: Lesson) -> str:
        """Return where a lesson comes in its unit, as in "Probability, lesson 3 of 7"."""
        unit = next(it for it in self.by_unit if lesson in it.lessons)
        return f"{unit.title}, lesson {unit.lessons.index(lesson) + 1} of {len(unit.lessons)}"

    def after(self, lesson: Lesson) -> Lesson | None:
        """Return the next lesson in its unit, or the first of the next unit."""
        order = self.in_order
        return next(iter(order[order.index(lesson) + 1 :]), None)

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self.lessons)

    def find(self, name: object) -> Lesson:
        """Return a lesson by its name, its number or its notebook's name."""
        wanted = _as_name(name)
        for lesson in self:
            if lesson.is_called(name):
                return lesson
        names = (lesson.name for lesson in self)
        raise ClassroomError(f"There is no lesson called {quoted(name)}. {nearest(wanted, names)}")

    @property
    def sheets(self) -> list[Lesson]:
        """All that a pupil can work on screen: each lesson, then its practice and its homework."""
        each = ((it, it.practice, it.homework) if it.skills else (it,) for it in self.in_order)
        return [one for its in each for one in its]

    def find_sheet(self, name: object) -> Lesson:
        """As `find`, but a lesson's name may have "-practice" or "-homework" after it."""
        lesson, _, kind = _as_name(name).rpartition("-")
        if kind == "practice":
            return self.find(lesson).practice
        return self.find(lesson).homework if kind == "homework" else self.find(name)

    def named(self, names: Collection[object]) -> list[Lesson]:
        """Return the lessons whose own names are among these."""
        return [lesson for lesson in self if any(map(lesson.is_called, names))]

    def find_all(self, names: Iterable[object], others: Iterable[str] = ()) -> list[Lesson]:
        """Return the named lessons and units' lessons. An error may also suggest `others`."""
        units, found = {unit.name: unit.lessons for unit in self.units}, list[Lesson]()
        for name in names:
            try:
                found += units.get(_as_name(name)) or [self.find(name)]
            except ClassroomError:
                known = [*(lesson.name for lesson in self), *units, *others]
                raise ClassroomError(
                    f"There is no sheet called {quoted(name)}. {nearest(_as_name(name), known)}"
                ) from None
        return list(dict.fromkeys(found))


def read_edition(number: int, editions: Collection[int], name: str) -> int:
    """Return the number if it is one of the named sheet's editions, or else refuse it."""
    if type(number) is not int or number not in editions:
        raise ClassroomError(
            f"There is no edition {number!r:.20} of {name}. "
            f"Choose {listed(sorted(editions), 'or')}, or upgrade Dice Classroom."
        )
    return number


def _as_name(typed: object) -> str:
    return "-".join(Path(str(typed)).stem.casefold().replace("_", " ").split())
