"""Starters, tests and follow-ups: papers across lessons. The pupils' site has none of this."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, cycle, islice
from typing import Literal, get_args

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Course, Lesson, read_edition
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.skills import WHY, Skill, worked
from classroom.exercises.sheets.sheet import footer_line, read_level
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code
from classroom.rules.wording.words import headed, listed

MINUTES = MARKS = 40  # a test's. It stops within a question of these marks.
STARTER_LENGTH = 5
Kind = Literal["starter", "test", "follow-up"]
_NAME = re.compile(r"(starter|test|follow-up)((?:[ -]\d{1,3}[a-z]?){1,40})")


@dataclass(frozen=True)
class Topic:
    """A skill, as a footer names it: 4b is lesson 4's second."""

    lesson: Lesson
    name: str

    def __str__(self) -> str:
        return f"{self.lesson.number}{self.skill.letter}"

    @property
    def skill(self) -> Skill:
        return self.lesson.practised.skills[self.name]

    @property
    def objectives(self) -> tuple[str, ...]:
        return self.sample(2).objectives

    @cache  # noqa: B019 (the course has about a hundred topics, and they last)
    def sample(self, level: int) -> Question:
        """For its shape, which no code or game changes."""
        return next(self.skill.draws(load_game(self.lesson.game), level, "sample"))


@dataclass(frozen=True)
class Item:
    topic: Topic
    question: Question
    example: Question | None = None  # worked, just before it

    @property
    def marks(self) -> list[int]:
        """For each box on a test. A method mark goes with the last that is not a choice."""
        parts = self.question.parts
        last = max((n for n, it in enumerate(parts) if not isinstance(it, Choose)), default=None)
        method = bool(self.topic.skill.method)
        return [part.marks + (method and n == last) for n, part in enumerate(parts)]


@dataclass(frozen=True, repr=False)
class Paper:
    kind: Kind
    name: str  # in its footer: the kind, then lessons' numbers or topics
    title: str
    game: Game
    level: int
    code: str
    items: tuple[Item, ...]
    edition: int
    # Unlike a worksheet, it has none of these.
    chart: tuple[()] = ()
    left_out: tuple[()] = ()
    example: None = None
    exit: None = None

    def __repr__(self) -> str:
        return f"<{self.footer}>"

    @property
    def footer(self) -> str:
        return footer_line(self.name, self.edition, self.game, self.level, self.code)

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(item.question for item in self.items)

    @property
    def out_of(self) -> int:
        return sum(sum(item.marks) for item in self.items)


class _Dealer:
    """Gives each topic's questions in turn, so that one which comes twice has new numbers."""

    def __init__(
        self,
        kind: Kind,
        lessons: Iterable[Lesson],
        game: Game,
        level: int,
        code: str,
        edition: int | None,
    ) -> None:
        self.edition = paper_edition(kind, lessons, edition)
        self.kind, self.game, self.level, self.code = kind, game, read_level(level), read_code(code)
        self._draws = cache(self._draw)

    def _draw(self, topic: Topic) -> Iterator[Question]:
        skill = topic.skill.in_edition(self.edition)
        return skill.draws(self.game, self.level, f"{self.code}/{self.kind}/{topic}")

    def item(self, topic: Topic, *, example: bool = False) -> Item:
        shown = worked(next(self._draws(topic))) if example else None
        return Item(topic, next(self._draws(topic)), shown)

    def paper(self, about: Sequence[object], title: str, items: Sequence[Item]) -> Paper:
        name = " ".join(map(str, [self.kind, *about]))
        return Paper(
            self.kind, name, title, self.game, self.level, self.code, tuple(items), self.edition
        )


def usual_game(lessons: Sequence[Lesson]) -> str:
    names = [lesson.game for lesson in lessons]
    return max(names, key=names.count)


def paper_edition(kind: str, lessons: Iterable[Lesson], wanted: int | None) -> int:
    """A paper has every edition that its lessons' skills have. By default, it is the newest."""
    editions = {number for lesson in lessons for number in lesson.practised.editions}
    return (
        max(editions)
        if wanted is None
        else read_edition(wanted, editions, f"a {kind} on those lessons")
    )


def make_starter(
    course: Course,
    lessons: Sequence[Lesson],
    game: Game,
    level: int,
    code: str,
    edition: int | None = None,
) -> Paper:
    dealer = _Dealer("starter", lessons, game, level, code, edition)
    rng = SeededRandom(dealer.code, "starter")
    piles = [(it, cycle(rng.shuffled(it.practised.starter))) for it in rng.shuffled(lessons)]
    topics = [Topic(it, next(pile)) for it, pile in islice(cycle(piles), STARTER_LENGTH)]
    items = [dealer.item(it) for it in sorted(topics, key=lambda it: it.skill.demand)]
    return dealer.paper([it.number for it in lessons], _title(course, lessons, "starter"), items)


def make_test(
    course: Course,
    lessons: Sequence[Lesson],
    game: Game,
    level: int,
    code: str,
    edition: int | None = None,
) -> Paper:
    """The code picks the numbers and nothing else, so that any two papers have one shape."""
    dealer = _Dealer("test", lessons, game, level, code, edition)
    written = dict.fromkeys((lessons[len(lessons) // 3], lessons[-1]))
    items = [dealer.item(Topic(lesson, WHY)) for lesson in written]
    for topic in _test_topics(lessons):
        total, item = sum(sum(it.marks) for it in items), dealer.item(topic)
        if total + sum(item.marks) / 2 > MARKS:
            break
        items.append(item)
    items.sort(
        key=lambda it: (
            it.topic.skill.demand,
            it.topic.name == WHY,
            lessons.index(it.topic.lesson),
        )
    )
    return dealer.paper([it.number for it in lessons], _title(course, lessons, "test"), items)


def _test_topics(lessons: Sequence[Lesson]) -> Iterator[Topic]:
    """A question from each lesson in turn: off the pitch, then on it."""

    def pile(lesson: Lesson, *, pitch: bool) -> Iterator[Topic]:
        topics = (Topic(lesson, name) for name in lesson.practised.test)
        return cycle(it for it in topics if it.skill.pitch == pitch)

    piles = [(pile(it, pitch=False), pile(it, pitch=True)) for it in lessons]
    for turn in count():
        for place, pair in enumerate(piles):
            yield next(pair[(turn + place) % 2])


def make_follow_up(
    topics: Sequence[Topic], game: Game, level: int, code: str, edition: int | None = None
) -> Paper:
    """For each topic, a worked example and a question. The first has two, if they fit."""
    dealer = _Dealer("follow-up", (it.lesson for it in topics), game, level, code, edition)
    items = [dealer.item(topic, example=True) for topic in topics]
    items[1:1] = [] if topics[0].skill.tall else [dealer.item(topics[0])]
    return dealer.paper(topics, "Next steps", items)


def _title(course: Course, lessons: Sequence[Lesson], kind: str) -> str:
    whole = (unit.title for unit in course.by_unit if set(unit.lessons) == set(lessons))
    some = f"Lessons {listed(it.number for it in lessons)}" if len(lessons) < 6 else "Mixed topics"
    return headed(next(whole, some) if lessons[1:] else lessons[0].title, kind)


def is_paper(name: str) -> bool:
    return name.casefold().startswith(get_args(Kind))


def named_paper(
    course: Course, name: str, game: Game | None, level: int, code: str, edition: int
) -> Paper:
    """From the parts of a footer. With no game, it takes the one that its lessons usually play."""
    found = _NAME.fullmatch(name.casefold())
    unknown = ClassroomError(f"There is no paper called {quoted(name)}. Check it against the page.")
    if not found:
        raise unknown
    named = [(course.find(n), letter) for n, letter in re.findall(r"(\d+)([a-z]?)", found[2])]
    lessons = list(dict.fromkeys(lesson for lesson, _ in named))
    game = game or load_game(usual_game(lessons))
    if found[1] != "follow-up":
        return MAKERS[found[1]](course, lessons, game, level, code, edition)
    known = {str(topic): topic for it in lessons for topic in _follow_up_topics(it)}
    wanted = [f"{lesson.number}{letter}" for lesson, letter in named]
    if not known.keys() >= set(wanted):
        raise unknown
    return make_follow_up([known[it] for it in wanted], game, level, code, edition)


def _follow_up_topics(lesson: Lesson) -> list[Topic]:
    return [Topic(lesson, name) for name in lesson.practised.skills if name != WHY]


MAKERS = {"starter": make_starter, "test": make_test}
