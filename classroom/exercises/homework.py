"""A lesson's homework is a sheet like any other: it prints, marks itself and is handed in."""

from dataclasses import replace
from itertools import islice

from classroom.exercises.practice import Practice, worked
from classroom.exercises.question import Maker, Question, Setting


def homework_makers(practice: Practice, name: str, level: int) -> dict[object, Maker]:
    def maker(letter: str) -> Maker:
        return lambda s: _drawn(practice, name, letter, s, 1)

    return {letter: maker(letter) for letter in practice.homework[level - 1][1:]}


def homework_example(practice: Practice, name: str) -> Maker:
    return lambda s: worked(_drawn(practice, name, practice.homework[s.level - 1][0], s, 0))


def _drawn(practice: Practice, name: str, letter: str, s: Setting, place: int) -> Question:
    draws = practice.skills[letter].draws(s.game, s.level, f"{s.code}/{name}/{letter}")
    return replace(next(islice(draws, place, None)), skill=letter)
