"""A lesson's homework is a sheet like any other: it prints, marks itself and is handed in."""

from dataclasses import replace
from itertools import islice

from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.exercises.questions.skills import Practice, Skill, worked


def homework_makers(practice: Practice, name: str, level: int, edition: int) -> dict[object, Maker]:
    def maker(letter: str) -> Maker:
        return lambda s: _drawn(practice.skills[letter].in_edition(edition), name, letter, s, 1)

    return {letter: maker(letter) for letter in practice.homework[level - 1][1:]}


def homework_example(practice: Practice, name: str, edition: int) -> Maker:
    def make(s: QuestionContext) -> Question:
        letter = practice.homework[s.level - 1][0]
        return worked(_drawn(practice.skills[letter].in_edition(edition), name, letter, s, 0))

    return make


def _drawn(skill: Skill, name: str, letter: str, s: QuestionContext, place: int) -> Question:
    draws = skill.draws(s.game, s.level, f"{s.code}/{name}/{letter}")
    return replace(next(islice(draws, place, None)), skill=letter)
