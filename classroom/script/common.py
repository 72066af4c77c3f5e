"""The screens that every lesson has, and a question as a slide."""

from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from classroom.exercises.course import Lesson
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import BOARD, Question, UnsuitedError
from classroom.exercises.questions.skills import Skill, Skills
from classroom.exercises.questions.worked import worked
from classroom.figures.emblems import pencil
from classroom.rules.game import Game
from classroom.rules.wording.words import listed
from classroom.script import hinge
from classroom.script.screens import ScreenMaker, Slide
from classroom.script.tools import Rules


def in_every_lesson(lesson: Lesson) -> dict[str, ScreenMaker]:
    """Their questions are the same for every code, so notes can quote them."""
    return {
        "words": lambda game, code: Slide(figures=[lesson.emblem()]),
        "rules": lambda game, code: Rules(game),
        "example": lambda game, code: worked_example(lesson, game),
        "exit": lambda game, code: ask(lesson.exit_question(game)),
        **(_from_skills(lesson.graded) if lesson.skills else {}),
    }


def _from_skills(skills: Skills) -> dict[str, ScreenMaker]:
    """The hinge question, and for each skill an example and a question like it."""

    def example(skill: Skill, game: Game, _code: str, *, your_turn: bool = False) -> Slide:
        level = min(skill.levels, key=lambda it: abs(it - 2))
        first = next(draws := skill.draws(game, level, f"{BOARD}/{skill.letter}"))
        alike = (it for it in draws if len(it.working) == len(first.working))
        # A plan is one leaf, so it has only the example's picture.
        return replace(ask(next(alike)), for_plan=[]) if your_turn else ask(first)

    screens: dict[str, ScreenMaker] = {"hinge": lambda game, code: hinge.slide(skills, game)}
    for name, skill in {**skills.taught, **skills.exam}.items():
        screens[f"example-{name}"] = partial(example, skill)
        screens[f"your-turn-{name}"] = partial(example, skill, your_turn=True)
    return screens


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
    answers = [it.in_words for it in question.parts]
    if question.parts[1:]:
        asked, answers = _lettered(asked), _lettered(answers)
    elif asked[0].endswith(("=", ":")):
        answers = question.answer_lines[:1]
    # A skill's working ends with its answers, so they need no line of their own.
    given = [] if question.skill else ["\N{EM SPACE}".join(answers)]
    return Slide(
        [question.text, *asked[question.in_figure :]],
        [question.figure or pencil()],
        answer=[*given, *(worked(question) if question.skill else question).working],
        solved=[question.solved] if question.skill and question.solved else [],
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
