"""How release 1.1 listed and drew a lesson's skills: editions 1 and 3 of homework and papers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count

from classroom.common.frozen import freeze
from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.exercises.questions.skills import Skill
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom

_MOST_DRAWS = 30


@dataclass(frozen=True, kw_only=True)
class SkillLists:
    """A lesson's skills by name, and those that each kind of sheet takes."""

    place: int  # of the lesson, in that release's teaching order
    skills: Mapping[str, Skill]
    examples: tuple[str, str, str]  # the worked example on each level's homework
    homework: tuple[tuple[str, ...], ...]  # the questions on each level's homework
    starter: tuple[str, ...]
    test: tuple[str, ...]  # in the order that a test takes them

    def __post_init__(self) -> None:
        freeze(self, "skills")

    def with_maker(self, name: str, make: Maker) -> "SkillLists":
        return replace(self, skills={**self.skills, name: replace(self.skills[name], make=make)})


def draws(skill: Skill, game: Game, level: int, code: str) -> Iterator[Question]:
    """Yield questions for ever, each with a first answer that no earlier one had.

    When new answers run out, any new question will do, and when those run out too, they repeat.
    """
    met: list[Question] = []
    for draw in count():
        own = f"{code}/{draw}"
        new = skill.make(QuestionContext(game, level, own, SeededRandom(own)))
        fresh = all(it.parts[0].answer != new.parts[0].answer for it in met)
        if fresh or (draw >= _MOST_DRAWS and new not in met) or draw >= 2 * _MOST_DRAWS:
            met.append(new)
            yield replace(new, skill=skill.letter)


def at_level(level: int, make: Maker) -> Maker:
    """Return a maker that always asks this level's question."""
    return lambda s: make(replace(s, level=level))


def core_for_support(make: Maker) -> Maker:
    """Return a maker that gives support the core question, as it has none of its own."""
    return lambda s: make(replace(s, level=max(s.level, 2)))


def unaided(make: Maker) -> Maker:
    """Return a maker that leaves out the picture which helps on a worksheet."""
    return lambda s: replace(make(s), figure=None, solved=None)
