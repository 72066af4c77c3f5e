"""One sheet feeds the widget, the PDF, the key and the teacher's marking."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from classroom.course import Topic, find_topic
from classroom.errors import ClassroomError, quoted
from classroom.exercises.parts import Part
from classroom.pictures.charts import whole_chart
from classroom.pictures.figures import Figure, Table
from classroom.rules.game import Game
from classroom.rules.luck import Luck, read_code
from classroom.rules.reader import load_game

# An edition fixes which questions a code gives, and their answers. Wording is free to change.
EDITION = 1
LEVELS = (1, 2, 3)
LEVEL_NAMES = {1: "support", 2: "core", 3: "stretch"}


@dataclass(frozen=True)
class Question:
    kind: str  # never changes: saved work is filed under it
    givens: tuple[object, ...]  # the numbers and keys that, with the rules, settle the answer
    text: str
    parts: tuple[Part, ...]
    working: tuple[str, ...] = ()  # a line at a time
    figure: Figure | None = None
    hint: str = ""  # for a wrong answer that is no usual mistake

    @property
    def key(self) -> str:
        return " ".join([self.kind, *map(str, self.givens)])


class NoSenseError(Exception):
    """A question does not suit these rules. The message gives the teacher the reason."""


@dataclass(frozen=True)
class Setting:
    """What a question is made from."""

    game: Game
    level: int
    code: str
    luck: Luck  # this question's own


Maker = Callable[[Setting], Question]


@dataclass(frozen=True)
class Sheet:
    topic: Topic
    game: Game
    level: int
    code: str
    questions: tuple[Question, ...]  # the last is the exit question
    left_out: tuple[str, ...]  # a reason for each question that these rules do not suit
    edition: int = EDITION

    @property
    def chart(self) -> list[Table]:
        if not getattr(sheet_module(self.topic), "NEEDS_CHART", True):
            return []
        return whole_chart(self.game, pictures=self.level == 1)

    @property
    def footer(self) -> str:
        """All that is needed to make this sheet again."""
        return (
            f"{self.topic.name} · edition {self.edition} · {self.game.label} · "
            f"level {self.level} · code {self.code}"
        )

    def boxes(self) -> Iterator[tuple[Question, int, Part]]:
        for question in self.questions:
            for place, part in enumerate(question.parts):
                yield question, place, part


def make_sheet(name: str, game: Game | None, level: int, code: str) -> Sheet:
    """A lesson's sheet, for its own game unless another is given."""
    topic, code = find_topic(name), read_code(code)
    if type(level) is not int or level not in LEVELS:
        raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
    game = game or load_game(topic.game)
    module = sheet_module(topic)
    questions, left_out = {}, []
    for place, maker in enumerate(module.QUESTIONS[level]):
        try:
            question = maker(Setting(game, level, code, Luck(code, topic.name, level, place)))
            questions[question.key] = question
        except NoSenseError as reason:
            left_out.append(str(reason))
    last = module.exit_question(game)
    questions.pop(last.key, None)
    reasons = tuple(dict.fromkeys(left_out))
    return Sheet(topic, game, level, code, (*questions.values(), last), reasons)


def sheet_module(topic: Topic) -> ModuleType:
    return import_module(f"classroom.exercises.sheets.{topic.name.replace('-', '_')}")


def own_code(code: str, number: int) -> str:
    """The code of a pupil's own questions, so that the code alone brings their sheet back."""
    return f"{read_code(code)}-{number}"
