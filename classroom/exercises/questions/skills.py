"""A lesson's skills, which practice, homework, starters, tests and follow-ups are made from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain, count
from typing import Any, TypeVar

from classroom.common.frozen import FrozenMap, freeze
from classroom.exercises.questions.question import LEVELS, Maker, Question, QuestionContext
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom

T = TypeVar("T")
WHY = "w"  # the letter of each lesson's written question
# These are part of each edition.
_TRIES_AT_AN_EVENT, _TRIES_AT_A_CHANGE, _MOST_DRAWS = 20, 8, 60
_Drawn = tuple[Question, list[Any]]  # with the picks that made it


@dataclass(frozen=True)
class Skill:
    """One thing to practise. At one level, its question has the same boxes for every code.

    Its working has one step to a line, written as "Reason: calculation."
    """

    title: str
    make: Maker
    _: KW_ONLY
    letter: str  # seeds the dice, and goes in footers. A skill that replaces another keeps it.
    demand: int  # from 1 to 3. A test puts the lowest first.
    levels: tuple[int, ...] = LEVELS  # whose practice and tests have it
    method: tuple[str, ...] = ()  # what earns each method mark
    most: int = 7  # of its questions on a practice sheet
    follows: str = ""  # the kinds of worksheet question that it follows up
    # Its example always has its finished picture, so a follow-up has room for only one question.
    tall: bool = False
    pitch: bool = False  # it is about a match, as only those of release 1.1 are

    def draws(
        self, game: Game, level: int, code: str, *, varied: bool = False
    ) -> Iterator[Question]:
        """Yield different questions. None has the first one's answer, so that can be an example.

        If they are `varied`, each from the third on changes
        just one thing in the one before, where it can.
        """
        level, met, picks = max(level, self.levels[0]), list[Question](), list[Any]()

        def made(rngs: Iterable[_Variation]) -> Iterator[_Drawn]:
            for rng in rngs:
                question = self.make(QuestionContext(game, level, rng.code, rng))
                if not rng.before or rng.is_one_change:
                    yield question, rng.picks

        for place in count():
            seed, before = f"{code}/{level}/{place}", picks if varied and place > 1 else []
            # The last pick is the event. Changing that first lets one picture serve for several.
            events = _changes(
                seed, before, [-1] * _TRIES_AT_AN_EVENT if met and met[-1].figure else []
            )
            alike = [it for it in made(events) if it[0].figure == met[-1].figure]
            order = [
                -1 - (place + n) for n in range(len(before)) for _ in range(_TRIES_AT_A_CHANGE)
            ]
            fresh = (_Variation(f"{seed}/{n}") for n in range(_MOST_DRAWS))
            found = _newest(alike, met) or _newest(
                made(chain(_changes(seed, before, order), fresh)), met
            )
            question, picks = found or next(made([_Variation(seed)]))
            met.append(question)
            yield replace(question, skill=self.letter, hint=question.hint or _reasons(question))

    def marked(self, question: Question) -> Question:
        """Return the question as an exam sets it. Its last typed box has the method marks."""
        parts = [*question.parts]
        if typed := [n for n, it in enumerate(parts) if it.is_typed]:
            parts[typed[-1]] = replace(parts[typed[-1]], method=self.method)
        return replace(question, parts=tuple(parts), exam_style=True)


class _Variation(SeededRandom):
    """Picks what was picked `before`, except at the place `change`."""

    def __init__(self, code: str, before: Sequence[Any] = (), change: int = 0) -> None:
        super().__init__(code)
        self.code, self.before, self._change, self.picks = code, before, change, list[Any]()

    def pick(self, items: Iterable[T]) -> T:
        pool, place = list(items), len(self.picks)
        if place < len(self.before):
            keep = place != self._change
            pool = [it for it in pool if (it == self.before[place]) == keep] or pool
        self.picks.append(super().pick(pool))
        return self.picks[-1]  # type: ignore[no-any-return]

    @property
    def is_one_change(self) -> bool:
        pairs = zip(self.picks, self.before, strict=False)
        return len(self.picks) == len(self.before) and sum(a != b for a, b in pairs) == 1


def _changes(seed: str, picks: list[Any], places: Sequence[int]) -> Iterator[_Variation]:
    """Yield a way to change the pick at each of these places, which wrap round."""
    for attempt, place in enumerate(places if picks else ()):
        yield _Variation(f"{seed}/{place}/{attempt}", picks, place % len(picks))


def _newest(drawn: Iterable[_Drawn], met: Sequence[Question]) -> _Drawn | None:
    """Return the first with a new answer, or else a new question without the example's answer."""
    answers, keys, spare = [*map(last_answer, met)], {it.key for it in met}, None
    for question, picks in drawn:
        if last_answer(question) not in answers:
            return question, picks
        if not spare and question.key not in keys and last_answer(question) != answers[0]:
            spare = question, picks
    return spare


def last_answer(question: Question) -> str:
    """Return the answer that a question ends with. A choice has too few to tell questions apart."""
    return [question.parts[0], *(it for it in question.parts if it.is_typed)][-1].answer


def _reasons(question: Question) -> str:
    return " ".join(f"{line.partition(': ')[0]}." for line in question.working if ": " in line)


@dataclass(frozen=True, kw_only=True)
class Skills:
    """A lesson's skills in one edition, each by a name. Once released, they never change."""

    taught: Mapping[str, Skill]  # two to four at each level, in order
    exam: Mapping[str, Skill]  # questions of several steps, for 3 to 5 marks. The hardest is last.
    written: Maker
    hinge: Maker  # its last box has three usual mistakes
    homework: tuple[
        Mapping[str, int], ...
    ]  # for each level, how many of which. The first is worked.
    starter: tuple[str, ...]  # those that can be asked with no picture

    def __post_init__(self) -> None:
        freeze(self, "taught", "exam")
        object.__setattr__(self, "homework", tuple(map(FrozenMap, self.homework)))

    @property
    def skills(self) -> Mapping[str, Skill]:
        return {**self.taught, **self.exam, "why": in_writing(self.written)}


def at(level: int, skills: Mapping[str, Skill]) -> list[Skill]:
    return [it for it in skills.values() if level in it.levels]


def in_writing(make: Maker) -> Skill:
    """Return the skill for a lesson's written question."""
    return Skill("Give a reason", make, letter=WHY, demand=2)
