"""A lesson's short questions, which homework, starters, tests and follow-ups are made from."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import count, islice

from classroom.common.frozen import freeze
from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

WHY = "why"  # the name of each lesson's written question
_MOST_DRAWS = 30


@dataclass(frozen=True)
class Skill:
    """One thing to practise. Its question has the same boxes for every code and game."""

    title: str
    make: Maker
    _: KW_ONLY
    letter: str  # never changes: it seeds the dice, and follow-ups print it in their footers
    demand: int  # from 1 to 3. A test puts the lowest first.
    method: str = ""  # what earns a method mark on a test
    pitch: bool = False  # it is about a match, and not about a spinner or a bag
    follows: str = ""  # the kinds of worksheet question that it follows up
    tall: bool = False  # a side has room for its example and only one question
    same_answer: tuple[int, ...] = ()  # levels whose written questions would give each other away
    before_edition: Mapping[int, Maker] = field(default_factory=dict)  # the makers it replaced

    def __post_init__(self) -> None:
        freeze(self, "before_edition")

    def in_edition(self, number: int) -> "Skill":
        """Return this skill with the maker that it had in that edition."""
        later = [it for it in self.before_edition if it > number]
        return replace(self, make=self.before_edition[min(later)]) if later else self

    def draws(self, game: Game, level: int, code: str) -> Iterator[Question]:
        """Yield questions for ever, each with a first answer that no earlier one had.

        So a worked example gives nothing away. When new answers run out, any new question will
        do, and when those run out too, questions repeat.
        """
        met: list[Question] = []
        for draw in count():
            own = f"{code}/{draw}"
            new = self.make(QuestionContext(game, level, own, SeededRandom(own)))
            fresh = all(it.parts[0].answer != new.parts[0].answer for it in met)
            if fresh or (draw >= _MOST_DRAWS and new not in met) or draw >= 2 * _MOST_DRAWS:
                met.append(new)
                yield new


@dataclass(frozen=True, kw_only=True)
class Practice:
    """A lesson's skills by name, and those that each kind of sheet takes.

    Once a list of names is released, it never changes.
    """

    skills: Mapping[str, Skill]
    examples: tuple[str, str, str]  # the worked example on each level's homework
    homework: tuple[tuple[str, ...], ...]  # the questions on each level's homework
    starter: tuple[str, ...]  # these have no figure
    test: tuple[str, ...]  # in the order that a test takes them

    def __post_init__(self) -> None:
        freeze(self, "skills")

    @property
    def editions(self) -> set[int]:
        """Edition 1, and each edition in which a skill changed its question."""
        return {1}.union(*(skill.before_edition for skill in self.skills.values()))

    @property
    def main(self) -> str:
        """The name of the lesson's main skill, which is the worked example at core level."""
        return self.examples[1]

    def homework_question(
        self, name: str, sheet: str, edition: int, s: QuestionContext, place: int
    ) -> Question:
        """Return a skill's draw at this place. An example takes place 0, and a question place 1."""
        skill = self.skills[name].in_edition(edition)
        draws = skill.draws(s.game, s.level, f"{s.code}/{sheet}/{skill.letter}")
        return replace(next(islice(draws, place, None)), skill=name)

    def following(self, question: Question) -> str:
        """Return the name of the skill to practise after getting this question wrong."""
        if question.written:
            return WHY
        found = (key for key, it in self.skills.items() if question.kind in it.follows.split())
        return question.skill or next(found, self.main)


def in_writing(make: Maker, same_answer: tuple[int, ...] = ()) -> Skill:
    """Return the skill for a lesson's written question."""
    return Skill("Give a reason", make, letter="w", demand=2, same_answer=same_answer)


def at_level(level: int, make: Maker) -> Maker:
    """Return a maker that always asks this level's question."""
    return lambda s: make(replace(s, level=level))


def core_for_support(make: Maker) -> Maker:
    """Return a maker that gives support the core question, as it has none of its own."""
    return lambda s: make(replace(s, level=max(s.level, 2)))


def unaided(make: Maker) -> Maker:
    """Return a maker that leaves out the picture which helps on a worksheet."""
    return lambda s: replace(make(s), figure=None, solved=None)


def worked(question: Question) -> Question:
    """Return the question as a worked example, with its answers filled in."""
    boxes = question.parts[question.in_figure if question.solved else 0 :]
    asked = [it.label for it in boxes if it.label.endswith(("?", "."))]
    wanted = [
        it.label.removesuffix(" =")
        for it in boxes
        if it.label.startswith("P(") and it.label.endswith("=")
    ]
    find = [f"Find {listed(wanted)}."] if wanted else []
    text = " ".join([question.text, *find, *asked])
    answers = (
        f"{'Answer:' if it.label in asked and len(boxes) == 1 else it.label} {it.in_words}."
        for it in boxes
    )
    working = (*question.working, *filter(None, [" ".join(answers)]))
    return replace(
        question, text=text, parts=(), working=working, figure=question.solved or question.figure
    )
