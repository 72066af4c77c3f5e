"""What a lesson keeps back until the teacher presses Reveal, worked out from the rules."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from classroom.course import find_topic
from classroom.exercises.sheet import Question, sheet_module
from classroom.rules.game import Game

EXIT = "Exit question"


@lru_cache(maxsize=16)
def reveals(lesson: str, game: Game) -> Mapping[str, Sequence[str]]:
    """The lines under each heading, in the order of the lesson."""
    module = sheet_module(find_topic(lesson))
    return {**module.reveals(game), EXIT: answer_lines(module.exit_question(game))}


def answer_lines(question: Question) -> list[str]:
    return [*(f"{part.label} {part.in_words}" for part in question.parts), *question.working]
