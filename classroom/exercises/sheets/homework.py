"""A lesson's homework is a sheet like any other: it prints, marks itself and is handed in."""

from dataclasses import replace
from functools import partial
from itertools import islice

from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.exercises.questions.skills import Practice, worked


def homework_makers(practice: Practice, name: str, level: int, edition: int) -> dict[object, Maker]:
    """Return the makers for one level of the homework called `name`."""
    skills = practice.homework[level - 1]
    return {it: partial(_draw, practice, it, name, edition, place=1) for it in skills}


def homework_example(practice: Practice, name: str, edition: int) -> Maker:
    """Return the maker of its worked example."""
    return lambda s: worked(_draw(practice, practice.examples[s.level - 1], name, edition, s, 0))


def _draw(
    practice: Practice, skill: str, name: str, edition: int, s: QuestionContext, place: int
) -> Question:
    """Return a skill's draw at this place. The example takes the first, so the two differ."""
    found = practice.skills[skill].in_edition(edition)
    draws = found.draws(s.game, s.level, f"{s.code}/{name}/{found.letter}")
    return replace(next(islice(draws, place, None)), skill=skill)
