"""One sheet feeds the widget, the PDF, the key and the teacher's marking."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Lesson
from classroom.exercises.questions.parts import Part
from classroom.exercises.questions.question import LEVELS, Question, QuestionContext, UnsuitedError
from classroom.figures.charts import whole_chart
from classroom.figures.figures import Table
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code


@dataclass(frozen=True, repr=False)
class Sheet:
    lesson: Lesson
    edition: int
    game: Game
    level: int
    code: str
    questions: tuple[Question, ...]  # the last is any exit question
    left_out: tuple[str, ...] = ()  # a reason for each question that these rules do not suit

    def __repr__(self) -> str:
        return f"<{self.footer}>"

    @property
    def name(self) -> str:
        return self.lesson.name

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def exit(self) -> Question | None:
        return self.questions[-1] if self.lesson.edition(self.edition).exit else None

    @property
    def chart(self) -> list[Table]:
        if self.level not in self.lesson.edition(self.edition).chart_for:
            return []
        return whole_chart(self.game, pictures=self.level == 1)

    @property
    def example(self) -> Question | None:
        if self.level not in self.lesson.edition(self.edition).example_for:
            return None
        found = self.lesson.example(self.game, self.code, self.edition, self.level)
        return found and replace(found, figure=found.solved or found.figure)

    @property
    def footer(self) -> str:
        return footer_line(self.name, self.edition, self.game, self.level, self.code)

    def boxes(self) -> Iterator[tuple[Question, int, Part]]:
        for question in self.questions:
            for place, part in enumerate(question.parts):
                yield question, place, part


def footer_line(name: str, edition: int, game: Game, level: int, code: str) -> str:
    """All that is needed to make a page again."""
    return f"{name} · edition {edition} · {game.label} · level {level} · code {code}"


def make_sheet(
    lesson: Lesson, game: Game | None, level: int, code: str, edition: int | None = None
) -> Sheet:
    """A lesson's sheet: by default for its own game, and in its newest edition."""
    code, edition = read_code(code), lesson.newest if edition is None else edition
    makers, game = lesson.edition(edition).makers(read_level(level)), game or load_game(lesson.game)
    questions, left_out = {}, []
    for seed, maker in makers.items():
        try:
            question = maker(
                QuestionContext(game, level, code, SeededRandom(code, lesson.name, level, seed))
            )
            questions[question.key] = question
        except UnsuitedError as reason:
            left_out.append(str(reason))
    if lesson.edition(edition).exit:
        last = lesson.exit_question(game, code, edition)
        questions.pop(last.key, None)
        questions[last.key] = last
    reasons = tuple(dict.fromkeys(left_out))
    return Sheet(lesson, edition, game, level, code, tuple(questions.values()), reasons)


def objectives(lesson: Lesson) -> list[str]:
    """Of the curriculum: just those that a question on one of its sheets tests."""
    sheets = (make_sheet(lesson, None, level, "map") for level in LEVELS)
    return sorted({it for sheet in sheets for one in sheet.questions for it in one.objectives})


def read_level(level: int) -> int:
    if type(level) is not int or level not in LEVELS:
        raise ClassroomError(f"There is no level {quoted(level)}. Choose 1, 2 or 3.")
    return level


def own_code(code: str, number: int) -> str:
    """The code of a pupil's own questions, so that the code alone brings their sheet back."""
    return f"{read_code(code)}-{number}"
