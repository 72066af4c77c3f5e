"""A lesson's short questions, which homework, starters, tests and follow-ups are made from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from classroom.common.frozen import freeze
from classroom.exercises.questions.question import Maker, Question, QuestionContext
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.words import listed

WHY = "w"  # the letter of a lesson's written question
_MOST_DRAWS = 30


@dataclass(frozen=True)
class Skill:
    """One thing to practise. Its question has the same boxes for every code and game."""

    title: str
    make: Maker
    demand: int  # from 1 to 3. A test rises in these.
    method: str = ""  # what earns a method mark on a test
    pitch: bool = False  # it is about a match, and not about a spinner or a bag
    follows: str = ""  # the kinds of worksheet question that it follows up
    tall: bool = False  # a side has room for its example and only one question
    before_edition: Mapping[int, Maker] = field(default_factory=dict)  # what each one replaced

    def __post_init__(self) -> None:
        freeze(self, "before_edition")

    def in_edition(self, number: int) -> "Skill":
        """This skill with the question that it had in that edition."""
        later = [it for it in self.before_edition if it > number]
        return replace(self, make=self.before_edition[min(later)]) if later else self

    def draws(self, game: Game, level: int, code: str) -> Iterator[Question]:
        """Endless. Each starts with a new answer, so that an example gives nothing away.

        When those run out, it is at least a new question; and at last they come round again.
        """
        met: list[Question] = []
        for draw in count():
            own = f"{code}/{draw}"
            new = self.make(QuestionContext(game, level, own, SeededRandom(own)))
            fresh = all(it.parts[0].answer != new.parts[0].answer for it in met)
            if fresh or (draw >= _MOST_DRAWS and new not in met) or draw >= 2 * _MOST_DRAWS:
                met.append(new)
                yield new


@dataclass(frozen=True)
class Practice:
    """Skills by letter, and which each paper takes. A released paper's choice never changes."""

    skills: Mapping[str, Skill]
    homework: tuple[str, str, str]  # for each level. The first letter is its worked example.
    starter: str  # these have no figure
    test: str  # in the order that a test takes them

    def __post_init__(self) -> None:
        freeze(self, "skills")

    @property
    def editions(self) -> set[int]:
        """The first, and each in which one of its skills took a different question."""
        return {1}.union(*(skill.before_edition for skill in self.skills.values()))

    @property
    def main(self) -> str:
        """The letter of its main idea, which is core's worked example."""
        return self.homework[1][0]

    def following(self, question: Question) -> str:
        """The letter of the skill that follows it up."""
        found = (key for key, it in self.skills.items() if question.kind in it.follows.split())
        return question.skill or next(found, self.main)


def in_writing(make: Maker) -> Skill:
    return Skill("Give a reason", make, 2)


def at_level(level: int, make: Maker) -> Maker:
    """For a maker that asks something else at other levels."""
    return lambda s: make(replace(s, level=level))


def core_for_support(make: Maker) -> Maker:
    """For a maker that has questions for core and stretch only."""
    return lambda s: make(replace(s, level=max(s.level, 2)))


def unaided(make: Maker) -> Maker:
    """Without the picture that helps on a worksheet."""
    return lambda s: replace(make(s), figure=None, solved=None)


def worked(question: Question) -> Question:
    """The question as an example, with its answers filled in."""
    boxes = question.parts[question.in_figure if question.solved else 0 :]
    asked = [it.label for it in boxes if it.label.endswith(("?", "."))]
    wanted = [
        it.label.removesuffix(" =")
        for it in boxes
        if it.label.startswith("P(") and it.label.endswith("=")
    ]
    text = " ".join([question.text, *[f"Find {listed(wanted)}."] * bool(wanted), *asked])
    answers = (
        f"{'Answer:' if it.label in asked and len(boxes) == 1 else it.label} {it.in_words}."
        for it in boxes
    )
    working = (*question.working, *filter(None, [" ".join(answers)]))
    return replace(
        question, text=text, parts=(), working=working, figure=question.solved or question.figure
    )
