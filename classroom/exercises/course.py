"""What a lesson is, and the course that lessons make up. No lesson is named here."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.common.frozen import freeze
from classroom.exercises.questions.question import LEVELS, Maker, Question, QuestionContext
from classroom.exercises.questions.skills import Practice, worked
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


@dataclass(frozen=True, kw_only=True)
class Edition:
    """Each level's question makers, in order. Released editions are pinned."""

    support: tuple[Maker, ...]
    core: tuple[Maker, ...]
    stretch: tuple[Maker, ...]
    # What seeds each maker's dice, wherever it comes. With none, a maker's position is its seed.
    seeds: Mapping[Maker, object] = field(default_factory=dict)
    exit: Maker | None = None  # for one code, the same at every level. Homework has none.
    chart_for: tuple[int, ...] = LEVELS  # the levels whose sheets show the game's chart
    example: Maker | None = None  # worked in full: on the board, and on some sheets
    example_for: tuple[int, ...] = (1,)  # the levels of those

    def __post_init__(self) -> None:
        freeze(self, "seeds")

    def makers(self, level: int) -> dict[object, Maker]:
        """Return a level's makers in order, by their seeds."""
        makers = (self.support, self.core, self.stretch)[level - 1]
        return {self.seeds[it] if self.seeds else place: it for place, it in enumerate(makers)}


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
    practice: Practice | None = None
    set_after: "Lesson | None" = None  # the lesson that this is the homework of

    def __post_init__(self) -> None:
        freeze(self, "editions")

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
        """Return the edition that this sheet had when the course's newest was `number`."""
        return max((it for it in self.editions if it <= number), default=number)

    @cached_property
    def homework(self) -> "Lesson":
        """A copy of this lesson, named NAME-homework, whose sheet is the homework."""
        name, practice = f"{self.name}-homework", self.practised

        def edition(number: int) -> Edition:
            def draw(skill: str, s: QuestionContext, place: int = 1) -> Question:
                return practice.homework_question(skill, name, number, s, place)

            support, core, stretch = (
                tuple(partial(draw, skill) for skill in skills) for skills in practice.homework
            )
            return Edition(
                support=support,
                core=core,
                stretch=stretch,
                chart_for=(),
                example=lambda s: worked(draw(practice.examples[s.level - 1], s, place=0)),
                example_for=LEVELS,
            )

        editions = {number: edition(number) for number in practice.editions}
        title = headed(self.title, "homework")
        return replace(self, name=name, title=title, editions=editions, set_after=self)

    @property
    def practised(self) -> Practice:
        if not self.practice:
            raise ClassroomError(f"{self.name} has a worksheet only. Leave that lesson out.")
        return self.practice

    def example(
        self, game: Game, code: str = "board", edition: int = 0, level: int = 1
    ) -> Question | None:
        make = self.edition(edition or self.newest).example
        rng = SeededRandom(code, self.name, "example")
        return make(QuestionContext(game, level, code, rng)) if make else None

    def exit_question(self, game: Game, code: str = "board", edition: int = 0) -> Question:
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
        """All that a pupil can work on screen: each lesson, and then its homework."""
        pairs = ((it, it.homework) if it.practice else (it,) for it in self.in_order)
        return [one for pair in pairs for one in pair]

    def find_sheet(self, name: object) -> Lesson:
        """As `find`, but a lesson's name with "-homework" after it gives its homework."""
        wanted = _as_name(name)
        if wanted.endswith("-homework"):
            return self.find(wanted.removesuffix("-homework")).homework
        return self.find(name)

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
