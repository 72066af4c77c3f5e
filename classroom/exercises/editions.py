"""An edition of a sheet. A worksheet lists its questions, and the others come from skills."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import cycle, islice

from classroom.common.frozen import freeze
from classroom.exercises.questions import release_1_skills
from classroom.exercises.questions.question import LEVELS, Maker, Question, QuestionContext
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import Skill, Skills, at
from classroom.exercises.questions.worked import half_worked, worked
from classroom.rules.game import Game

_DRILLS, _EXAM_STYLE = 14, 2  # the least of each on a practice sheet


@dataclass(frozen=True, kw_only=True)
class Edition:
    """Each level's question makers, in order. Released editions are pinned."""

    support: tuple[Maker, ...]
    core: tuple[Maker, ...]
    stretch: tuple[Maker, ...]
    # What seeds each maker's dice, wherever it comes. With none, a maker's position is its seed.
    seeds: Mapping[Maker, object] = field(default_factory=dict)
    exit: Maker | None = None  # for one code, the same at every level. Homework has none.
    chart_for: tuple[int, ...] = LEVELS  # the levels whose sheets show the game's chart
    example: Maker | None = None  # worked in full: on the board, and on some sheets
    example_for: tuple[int, ...] = (1,)  # the levels of those
    graded: bool = False  # it is made from graded skills, and has a word bank at support

    def __post_init__(self) -> None:
        freeze(self, "seeds")

    def makers(self, level: int) -> dict[object, Maker]:
        """Return a level's makers in order, by their seeds."""
        makers = (self.support, self.core, self.stretch)[level - 1]
        return {self.seeds[it] if self.seeds else place: it for place, it in enumerate(makers)}


def practice(skills: Skills, sheet: str) -> Edition:
    """For each skill, an example, a half-worked question and variations. Then exam questions."""

    def drill(skill: Skill, place: int, s: QuestionContext) -> Question:
        question = _drawn(skill, sheet, place, s)
        if place > 1:
            return question
        example = _drawn(skill, sheet, 0, s)
        if not (example.figure or skill.tall):  # paper is short, and the method needs no picture
            example = replace(example, solved=None)
        return replace(half_worked(question), example=worked(example))

    def makers(level: int) -> Iterator[Maker]:
        taught, exam = at(level, skills.taught), at(level, skills.exam)
        turns = (it for n in range(_DRILLS) for it in taught if n < it.most)
        for skill, many in Counter(islice(turns, _DRILLS)).items():
            yield from (partial(drill, skill, place) for place in range(1, many + 1))
        for skill, many in Counter(islice(cycle(exam), max(len(exam), _EXAM_STYLE))).items():
            yield from (partial(_exam_style, skill, sheet, place) for place in range(many))

    return _from_skills(makers)


def homework(skills: Skills | SkillLists, sheet: str) -> Edition:
    """One worked example, and then a few questions on each of some skills."""
    if isinstance(skills, SkillLists):
        return _release_1_homework(skills, sheet)

    def makers(level: int) -> Iterator[Maker]:
        for name, many in skills.homework[level - 1].items():
            yield from (partial(_drawn, skills.skills[name], sheet, n + 1) for n in range(many))

    def example(s: QuestionContext) -> Question:
        first, *_ = skills.homework[s.level - 1]
        return worked(_drawn(skills.skills[first], sheet, 0, s))

    return replace(_from_skills(makers), example=example)


def _from_skills(makers: Callable[[int], Iterator[Maker]]) -> Edition:
    support, core, stretch = (tuple(makers(level)) for level in LEVELS)
    return Edition(
        support=support,
        core=core,
        stretch=stretch,
        chart_for=(),
        example_for=LEVELS,
        graded=True,
    )


def _exam_style(skill: Skill, sheet: str, place: int, s: QuestionContext) -> Question:
    draws = skill.draws(s.game, s.level, f"{s.code}/{sheet}/{skill.letter}")
    return skill.marked(next(islice(draws, place, None)))


def _drawn(skill: Skill, sheet: str, place: int, s: QuestionContext) -> Question:
    """Return one of a skill's variations. An example takes place 0."""
    return _variations(skill, s.game, s.level, f"{s.code}/{sheet}/{skill.letter}")[place]


@lru_cache(maxsize=8)
def _variations(skill: Skill, game: Game, level: int, code: str) -> Sequence[Question]:
    return tuple(islice(skill.draws(game, level, code, varied=True), skill.most + 1))


def _release_1_homework(lists: SkillLists, sheet: str) -> Edition:
    def draw(name: str, s: QuestionContext, place: int = 1) -> Question:
        skill = lists.skills[name]
        draws = release_1_skills.draws(skill, s.game, s.level, f"{s.code}/{sheet}/{skill.letter}")
        return next(islice(draws, place, None))

    return replace(
        _from_skills(lambda level: (partial(draw, it) for it in lists.homework[level - 1])),
        example=lambda s: worked(draw(lists.examples[s.level - 1], s, place=0)),
        graded=False,
    )
