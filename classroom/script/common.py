"""The screens that every lesson has, and a question as a slide."""

from string import ascii_lowercase

from classroom.exercises.course import Lesson
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question, UnsuitedError
from classroom.figures.emblems import pencil
from classroom.rules.game import Game
from classroom.rules.wording.words import listed
from classroom.script.screens import ScreenMaker, Slide
from classroom.script.tools import Rules


def in_every_lesson(lesson: Lesson) -> dict[str, ScreenMaker]:
    """The example and the exit question are the same for every code, so notes can quote them."""
    return {
        "words": lambda game, code: Slide(figures=[lesson.emblem()]),
        "rules": lambda game, code: Rules(game),
        "example": lambda game, code: worked_example(lesson, game),
        "exit": lambda game, code: ask(lesson.exit_question(game)),
    }


def worked_example(lesson: Lesson, game: Game) -> Slide:
    if not (question := lesson.example(game)):
        raise UnsuitedError("This lesson has no worked example.")
    return demonstrate(question)


def ask(question: Question) -> Slide:
    """A question for the whole class, with its parts lettered."""
    asked = [
        f"{it.label.rstrip(':')} ({listed(it.options, 'or')})"
        if isinstance(it, Choose)
        else it.label
        for it in question.parts
    ]
    answers = question.answer_lines[:1]
    if question.parts[1:]:
        asked, answers = _lettered(asked), _lettered([it.in_words for it in question.parts])
    return Slide(
        [question.text, *asked],
        [question.figure or pencil()],
        answer=["\N{EM SPACE}".join(answers), *question.working],
        for_plan=[question.figure] if question.figure else [],
    )


def _lettered(parts: list[str]) -> list[str]:
    pairs = zip(ascii_lowercase, parts, strict=False)
    return [f"({letter})\N{NO-BREAK SPACE}{part}" for letter, part in pairs]


def demonstrate(example: Question) -> Slide:
    """A question whose working is revealed in full."""
    finished = example.solved or example.figure
    return Slide(
        [example.text],
        [example.figure or pencil()],
        answer=example.working,
        solved=[example.solved] if example.solved else [],
        for_plan=[finished] if finished else [],
    )
