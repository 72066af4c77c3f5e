"""The sheet: a set of questions that the widget, the PDF, the key and the marking all read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Edition, Lesson
from classroom.exercises.questions.parts import Choose, Part
from classroom.exercises.questions.question import LEVELS, Question, QuestionContext, UnsuitedError
from classroom.exercises.questions.skills import Skill
from classroom.figures.charts import whole_chart
from classroom.figures.figures import Table
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code

Kind = Literal["worksheet", "homework", "starter", "test", "follow-up"]


@dataclass(frozen=True)
class Topic:
    """One skill of one lesson. A footer writes lesson 4's skill b as "4b"."""

    lesson: Lesson
    name: str

    def __str__(self) -> str:
        return f"{self.lesson.number}{self.skill.letter}"

    @property
    def skill(self) -> Skill:
        return self.lesson.practised.skills[self.name]

    @cache  # noqa: B019 (the course has only about a hundred topics, and keeps them all anyway)
    def sample(self, level: int) -> Question:
        """Return one of its questions. They have the same boxes for every code and game."""
        return next(self.skill.draws(load_game(self.lesson.game), level, "sample"))


@dataclass(frozen=True)
class Item:
    """A question in its place on a sheet."""

    question: Question
    topic: Topic | None = None  # the skill that it tests, if its lesson has skills
    method: str = ""  # what earns a method mark
    example: Question | None = None  # a worked one, shown just before it

    @property
    def marks(self) -> list[int]:
        """The marks for each box. A method mark goes to the last box that is not a choice."""
        marks = [part.marks for part in self.question.parts]
        typed = [n for n, part in enumerate(self.question.parts) if not isinstance(part, Choose)]
        if self.method and typed:
            marks[typed[-1]] += 1
        return marks


@dataclass(frozen=True, kw_only=True, repr=False)
class Sheet:
    kind: Kind
    name: str  # in its footer: a lesson's name, or such as "test 3 4"
    title: str
    lessons: tuple[Lesson, ...]
    edition: int
    game: Game
    level: int
    code: str
    items: tuple[Item, ...]  # the last is any exit question
    left_out: tuple[str, ...] = ()  # a reason for each question that these rules do not suit

    def __repr__(self) -> str:
        return f"<{self.footer}>"

    @property
    def lesson(self) -> Lesson:
        """Its first lesson. A worksheet or a homework has only one."""
        return self.lessons[0]

    @property
    def stem(self) -> str:
        """Its name without any lesson numbers or topics, as its files are called."""
        return self.name.split()[0]

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(item.question for item in self.items)

    @property
    def out_of(self) -> int:
        return sum(sum(item.marks) for item in self.items)

    @property
    def exit(self) -> Question | None:
        return self.questions[-1] if self._layout and self._layout.exit else None

    @property
    def chart(self) -> list[Table]:
        if not self._layout or self.level not in self._layout.chart_for:
            return []
        return whole_chart(self.game, pictures=self.level == 1)

    @property
    def example(self) -> Question | None:
        if not self._layout or self.level not in self._layout.example_for:
            return None
        found = self.lesson.example(self.game, self.code, self.edition, self.level)
        return found and replace(found, figure=found.solved or found.figure)

    @property
    def _layout(self) -> Edition | None:
        """The edition that lists its questions, or None if they were dealt from skills."""
        return self.lesson.edition(self.edition) if self.kind in ("worksheet", "homework") else None

    @property
    def footer(self) -> str:
        """The line at the foot of each page, which is enough to make the sheet again."""
        choices = f"{self.game.label} · level {self.level} · code {self.code}"
        return f"{self.name} · edition {self.edition} · {choices}"

    def boxes(self) -> Iterator[tuple[Question, int, Part]]:
        for question in self.questions:
            for place, part in enumerate(question.parts):
                yield question, place, part


def make_sheet(
    lesson: Lesson, game: Game | None, level: int, code: str, edition: int | None = None
) -> Sheet:
    """Return a lesson's sheet: by default for its own game, and in its newest edition."""
    code, edition = read_code(code), lesson.newest if edition is None else edition
    makers, game = lesson.edition(edition).makers(read_level(level)), game or load_game(lesson.game)
    questions, left_out = {}, []
    for seed, maker in makers.items():
        rng = SeededRandom(code, lesson.name, level, seed)
        try:
            question = maker(QuestionContext(game, level, code, rng))
            questions[question.key] = question
        except UnsuitedError as reason:
            left_out.append(str(reason))
    if lesson.edition(edition).exit:
        last = lesson.exit_question(game, code, edition)
        questions.pop(last.key, None)
        questions[last.key] = last
    return Sheet(
        kind="homework" if lesson.set_after else "worksheet",
        name=lesson.name,
        title=lesson.title,
        lessons=(lesson,),
        edition=edition,
        game=game,
        level=level,
        code=code,
        items=tuple(Item(it, _topic(lesson.set_after or lesson, it)) for it in questions.values()),
        left_out=tuple(dict.fromkeys(left_out)),
    )


def _topic(lesson: Lesson, question: Question) -> Topic | None:
    return Topic(lesson, lesson.practice.following(question)) if lesson.practice else None


def objectives(lesson: Lesson) -> list[str]:
    """Return the curriculum objectives that the questions on its worksheets test."""
    sheets = (make_sheet(lesson, game=None, level=level, code="map") for level in LEVELS)
    return sorted({it for sheet in sheets for one in sheet.questions for it in one.objectives})


def read_level(level: int) -> int:
    if type(level) is not int or level not in LEVELS:
        raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
    return level


def own_code(code: str, number: int) -> str:
    """Return the code for one pupil's own questions: the class's, and their register number."""
    return f"{read_code(code)}-{number}"
