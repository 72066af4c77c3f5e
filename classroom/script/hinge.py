"""A hinge question has four answers. Each wrong one shows a usual mistake."""

from fractions import Fraction
from typing import NamedTuple

from classroom.exercises.questions.parts import Mistake, Number
from classroom.exercises.questions.polls import LETTERS, Vote
from classroom.exercises.questions.question import Question, QuestionContext
from classroom.exercises.questions.skills import Skills
from classroom.figures.figures import Picture, one_above
from classroom.figures.models import options
from classroom.odds.distribution import decimal
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.script.screens import Slide


class Option(NamedTuple):
    answer: str
    mistake: Mistake | None


def hinge_question(skills: Skills, game: Game) -> tuple[Question, dict[str, Option]]:
    """Return the question, and its four answers by letter."""
    question = skills.hinge(QuestionContext(game, 2, "hinge", SeededRandom("hinge")))
    box = question.parts[-1]
    assert isinstance(box, Number)

    def written(value: Fraction | int, out_of: int = 0) -> str:
        if "." in box.worked_as or box.form == "decimal" or "/" not in box.in_words:
            return decimal(value)
        return f"{value * out_of}/{out_of}" if out_of else str(value)

    mistakes = [*{it.name: it for it in reversed(box.mistakes)}.values()][-3:]
    every = [Option(written(it.value, it.out_of), it) for it in mistakes]
    every.append(Option(box.worked_as or written(box.value), None))
    return question, dict(zip(LETTERS[:4], SeededRandom(question.key).shuffled(every), strict=True))


def slide(skills: Skills, game: Game) -> Slide:
    question, choices = hinge_question(skills, game)
    answers = {letter: it.answer for letter, it in choices.items()}
    figure = options(answers, across=2)
    if isinstance(question.figure, Picture):
        figure = one_above(question.figure, options(answers, across=4))
    right = next(letter for letter, it in choices.items() if not it.mistake)
    mistakes = (it.mistake.name if it.mistake else "" for it in choices.values())
    return Slide(
        [question.text, question.parts[-1].label],
        [figure],
        answer=[f"{right} is right.", *question.working],
        for_plan=[figure.alt],
        poll=Vote(tuple(answers.values()), tuple(mistakes)),
        beside_votes=question.figure if isinstance(question.figure, Picture) else None,
    )


def diagnosis(skills: Skills, game: Game) -> str:
    """Return what each wrong answer shows, and what to say to those who chose it."""
    _, choices = hinge_question(skills, game)
    return " ".join(
        f"{letter}: {it.mistake.name[0].lower()}{it.mistake.name[1:]}. Say “{it.mistake.hint}”"
        for letter, it in choices.items()
        if it.mistake
    )
