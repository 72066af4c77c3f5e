"""A question, and what it is made from."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import TypeVar

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.parts import Explain, Part
from classroom.figures.figures import Figure, Picture, Table
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom

T = TypeVar("T")
BOARD = "board"  # the code of the questions that a lesson's screens show
LEVELS = (1, 2, 3)
LEVEL_NAMES = {1: "support", 2: "core", 3: "stretch"}


@dataclass(frozen=True)
class Question:
    kind: str  # never changes: saved work is filed under it
    _: KW_ONLY
    givens: tuple[object, ...] = ()  # the numbers and keys that, with the rules, settle the answer
    text: str
    parts: tuple[Part, ...] = ()  # its answer boxes. A worked example has none.
    working: tuple[str, ...] = ()  # a line at a time
    figure: Figure | None = None
    hint: str = ""  # for a wrong answer that is no usual mistake
    objectives: tuple[str, ...] = ()  # of the curriculum, such as "P8"
    looks_back: bool = False  # at the pupil's own totals in the question before
    chart: Table | None = None  # the one that it is about, if that is not the sheet's own
    solved: Figure | None = None  # the figure when it is complete, for the key
    to_draw: bool = False  # pupils draw the solved figure, so paper leaves room for it
    skill: str = ""  # the letter of the skill that it was made from, if any
    example: "Question | None" = None  # a worked one, shown just before it
    started: tuple[str, ...] = ()  # the working that a half-worked question shows
    arrives_at: tuple[Fraction | int, ...] = ()  # an example's results, which must be no answer
    exam_style: bool = False  # it shows its marks, and has room for working

    @property
    def in_figure(self) -> int:
        """How many of its first boxes are written in the figure itself."""
        return len(self.figure.blanks) if isinstance(self.figure, Picture) else 0

    @property
    def written(self) -> bool:
        """Whether it is answered in words, which the teacher marks."""
        return any(isinstance(part, Explain) for part in self.parts)

    @property
    def wording(self) -> str:
        return " ".join([self.text, *(part.label for part in self.parts)])

    def format_of(self, part: Part) -> str:
        """Return the form that a box's answer must take, unless the question has said so."""
        return "" if f" as {part.format}" in self.wording else part.format

    @property
    def key(self) -> str:
        return " ".join([self.kind, *map(str, self.givens)])

    @property
    def answer_lines(self) -> list[str]:
        return [*(f"{part.label} {part.in_words}" for part in self.parts), *self.working]


class UnsuitedError(ClassroomError):
    """A question or a screen does not suit these rules. The message tells the teacher why."""


@dataclass(frozen=True)
class QuestionContext:
    """What a question is made from."""

    game: Game
    level: int
    code: str
    rng: SeededRandom  # seeded for this question alone

    def usual_or_other(self, usual: T, others: Iterable[T]) -> T:
        """Return `usual` for the board's example. A sheet that it would give away gets another."""
        return usual if self.code == BOARD else self.rng.pick(others)


Maker = Callable[[QuestionContext], Question]
