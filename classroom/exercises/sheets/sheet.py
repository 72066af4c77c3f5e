"""The sheet: a set of questions that the widget, the PDF, the key and the marking all read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Lesson
from classroom.exercises.editions import Edition
from classroom.exercises.questions.glossary import word_bank
from classroom.exercises.questions.parts import Number, Part
from classroom.exercises.questions.question import (
    BOARD,
    LEVELS,
    Question,
    QuestionContext,
    UnsuitedError,
)
from classroom.exercises.questions.skills import Skill
from classroom.figures.charts import whole_chart
from classroom.figures.figures import Table
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code

Kind = Literal["worksheet", "practice", "homework", "starter", "test", "follow-up"]
_OTHER_EXAMPLES = 30


@dataclass(frozen=True)
class Topic:
    """One skill of one lesson. A footer writes lesson 4's skill b as "4b"."""

    lesson: Lesson
    letter: str

    def __str__(self) -> str:
        return f"{self.lesson.number}{self.letter}"

    @cached_property
    def skill(self) -> Skill:
        return self.lesson.skills_by_letter()[self.letter]

    @cache  # noqa: B019 (the course has under two hundred topics, and keeps them all anyway)
    def sample(self, level: int) -> Question:
        """Return one of its questions. They have the same boxes for every code and game."""
        return next(self.skill.draws(load_game(self.lesson.game), level, "sample"))


@dataclass(frozen=True)
class Item:
    """A question in its place on a sheet."""

    question: Question
    topic: Topic | None = None  # the skill that it tests, if its lesson has skills

    @property
    def marks(self) -> list[int]:
        """The marks for each box."""
        return [part.marks for part in self.question.parts]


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
    graded: bool = False  # practice, homework or a test, from graded skills

    def __repr__(self) -> str:
        return f"<{self.footer}>"

    @property
    def lesson(self) -> Lesson:
        """Its first lesson. Only a starter, a test or a follow-up has more."""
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

    @cached_property
    def example(self) -> Question | None:
        """Its worked example. A worksheet has the board's, unless that gives an answer away."""
        if not self._layout or self.level not in self._layout.example_for:
            return None
        answers = {part.value for *_, part in self.boxes() if isinstance(part, Number)}
        keys = {it.key for it in self.questions}
        others = (f"{self.code}/{n}" for n in range(_OTHER_EXAMPLES))
        for code in (BOARD, *others) if self.kind == "worksheet" else (self.code,):
            found = self.lesson.example(self.game, code, self.edition, self.level)
            if not found or (found.key not in keys and answers.isdisjoint(found.arrives_at)):
                break
        return found and replace(found, figure=found.solved or found.figure)

    def example_for(self, question: Question) -> Question | None:
        """Return the worked example that helps with a question: its skill's, or the sheet's."""
        own = (it.example for it in self.questions if it.example and it.skill == question.skill)
        return next(own, self.example)

    @property
    def word_bank(self) -> dict[str, str]:
        """Support's help with the words that this sheet uses."""
        wanted = self.graded and self.level == 1
        return word_bank(" ".join(it.wording for it in self.questions)) if wanted else {}

    @property
    def _layout(self) -> Edition | None:
        """The edition that lists its questions, or None if they were dealt from skills."""
        return self.lesson.edition(self.edition) if self.kind == self.lesson.kind else None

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
        kind=lesson.kind,
        name=lesson.name,
        title=lesson.title,
        lessons=(lesson,),
        edition=edition,
        game=game,
        level=level,
        code=code,
        items=tuple(Item(it, _topic(lesson.set_after or lesson, it)) for it in questions.values()),
        left_out=tuple(dict.fromkeys(left_out)),
        graded=lesson.edition(edition).graded,
    )


def _topic(lesson: Lesson, question: Question) -> Topic | None:
    return Topic(lesson, lesson.skill_for(question)) if lesson.skills else None


def objectives(lesson: Lesson) -> list[str]:
    """Return the curriculum objectives that its worksheets and its practice test."""
    kinds = (lesson, lesson.practice) if lesson.skills else (lesson,)
    sheets = (
        make_sheet(it, game=None, level=level, code="map") for it in kinds for level in LEVELS
    )
    return sorted({it for sheet in sheets for one in sheet.questions for it in one.objectives})


def read_level(level: int) -> int:
    if type(level) is not int or level not in LEVELS:
        raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
    return level


def own_code(code: str, number: int) -> str:
    """Return the code for one pupil's own questions: the class's, and their register number."""
    return f"{read_code(code)}-{number}"
