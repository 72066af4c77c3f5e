"""Starters, tests and follow-ups, dealt from lessons' skills. The pupils' site has none of this."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, cycle, islice

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Course, Lesson, read_edition
from classroom.exercises.questions.parts import Explain
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.skills import WHY, worked
from classroom.exercises.sheets.sheet import Item, Kind, Sheet, Topic, read_level
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code
from classroom.rules.wording.words import headed, listed

MINUTES = MARKS = 40  # for a test, whose total is as near to this as whole questions allow
STARTER_LENGTH = 5
_NAME = re.compile(r"(starter|test|follow-up)((?:[ -]\d{1,3}[a-z]?){1,40})")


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
        self.lessons = tuple(dict.fromkeys(lessons))
        self.edition = paper_edition(kind, self.lessons, edition)
        self.kind, self.game, self.level, self.code = kind, game, read_level(level), read_code(code)
        self._draws = cache(self._draw)

    def _draw(self, topic: Topic, level: int = 0) -> Iterator[Question]:
        skill = topic.skill.in_edition(self.edition)
        return skill.draws(self.game, level or self.level, f"{self.code}/{self.kind}/{topic}")

    def item(self, topic: Topic, *, example: bool = False) -> Item:
        if example and topic.name == WHY:
            return self._written_item(topic)
        shown = worked(next(self._draws(topic))) if example else None
        return Item(next(self._draws(topic)), topic, method=topic.skill.method, example=shown)

    def _written_item(self, topic: Topic) -> Item:
        """A written question has no fresh numbers. So it is answered, and another level's set.

        If those two have the same answer, the easier is set, with no example.
        """
        other = self.level - 1 or self.level + 1
        if {self.level, other} <= {*topic.skill.same_answer}:
            return Item(next(self._draw(topic, min(self.level, other))), topic)
        shown = next(self._draws(topic))
        guide = (
            f"What earns full marks: {it.full}" for it in shown.parts if isinstance(it, Explain)
        )
        asked = next(self._draw(topic, other))
        return Item(asked, topic, example=replace(shown, parts=(), working=tuple(guide)))

    def sheet(self, about: Iterable[object], title: str, items: Iterable[Item]) -> Sheet:
        return Sheet(
            kind=self.kind,
            name=" ".join(map(str, [self.kind, *about])),
            title=title,
            lessons=self.lessons,
            edition=self.edition,
            game=self.game,
            level=self.level,
            code=self.code,
            items=tuple(items),
        )


def usual_game(lessons: Sequence[Lesson]) -> str:
    names = [lesson.game for lesson in lessons]
    return max(names, key=names.count)


def paper_edition(kind: str, lessons: Iterable[Lesson], wanted: int | None) -> int:
    """Return the wanted edition if these lessons' skills have it, or by default their newest."""
    editions = {number for lesson in lessons for number in lesson.practised.editions}
    if wanted is None:
        return max(editions)
    return read_edition(wanted, editions, f"a {kind} on those lessons")


def make_starter(
    course: Course,
    lessons: Sequence[Lesson],
    game: Game,
    level: int,
    code: str,
    edition: int | None = None,
) -> Sheet:
    dealer = _Dealer("starter", lessons, game, level, code, edition)
    rng = SeededRandom(dealer.code, "starter")
    piles = [(it, cycle(rng.shuffled(it.practised.starter))) for it in rng.shuffled(lessons)]
    topics = [Topic(it, next(pile)) for it, pile in islice(cycle(piles), STARTER_LENGTH)]
    items = [dealer.item(it) for it in sorted(topics, key=lambda it: it.skill.demand)]
    return dealer.sheet([it.number for it in lessons], _title(course, lessons, "starter"), items)


def make_class_starter(
    topics: Sequence[Topic], game: Game, level: int, code: str, edition: int | None = None
) -> Sheet:
    """Return a starter on these topics. Those with a picture come last, as each needs a slide."""
    dealer = _Dealer("starter", (it.lesson for it in topics), game, level, code, edition)
    items = [dealer.item(it) for it in islice(cycle(topics), STARTER_LENGTH)]
    items.sort(key=lambda it: (bool(it.question.figure), it.topic and it.topic.skill.demand))
    return dealer.sheet(topics, "Our starter", items)


def make_test(
    course: Course,
    lessons: Sequence[Lesson],
    game: Game,
    level: int,
    code: str,
    edition: int | None = None,
) -> Sheet:
    """Return a test. The code picks only the numbers, so two codes give the same topics."""
    dealer = _Dealer("test", lessons, game, level, code, edition)
    written = dict.fromkeys((lessons[len(lessons) // 3], lessons[-1]))
    dealt = [(topic, dealer.item(topic)) for topic in (Topic(it, WHY) for it in written)]
    for topic in _test_topics(lessons):
        total, item = sum(sum(it.marks) for _, it in dealt), dealer.item(topic)
        if total + sum(item.marks) / 2 > MARKS:
            break
        dealt.append((topic, item))
    order = {it: (it.skill.demand, it.name == WHY, lessons.index(it.lesson)) for it, _ in dealt}
    items = [item for _, item in sorted(dealt, key=lambda pair: order[pair[0]])]
    return dealer.sheet([it.number for it in lessons], _title(course, lessons, "test"), items)


def _test_topics(lessons: Sequence[Lesson]) -> Iterator[Topic]:
    """Yield a topic from each lesson in turn. Every other one is about a match."""

    def pile(lesson: Lesson, *, pitch: bool) -> Iterator[Topic]:
        topics = (Topic(lesson, name) for name in lesson.practised.test)
        return cycle(it for it in topics if it.skill.pitch == pitch)

    piles = [(pile(it, pitch=False), pile(it, pitch=True)) for it in lessons]
    for turn in count():
        for place, pair in enumerate(piles):
            yield next(pair[(turn + place) % 2])


def make_follow_up(
    topics: Sequence[Topic], game: Game, level: int, code: str, edition: int | None = None
) -> Sheet:
    """Return an example and a question for each topic. The first gets two questions if they fit."""
    dealer = _Dealer("follow-up", (it.lesson for it in topics), game, level, code, edition)
    items = [dealer.item(topic, example=True) for topic in topics]
    if not topics[0].skill.tall and topics[0].name != WHY:
        items.insert(1, dealer.item(topics[0]))
    return dealer.sheet(topics, "Next steps", items)


def _title(course: Course, lessons: Sequence[Lesson], kind: str) -> str:
    whole = (unit.title for unit in course.by_unit if set(unit.lessons) == set(lessons))
    some = "Mixed topics" if lessons[2:] else listed(it.title for it in lessons)
    return headed(next(whole, some) if lessons[1:] else some, kind)


def is_paper(name: str) -> bool:
    return name.casefold().startswith(("starter", "test", "follow-up"))


def named_paper(
    course: Course, name: str, game: Game | None, level: int, code: str, edition: int
) -> Sheet:
    """Return the sheet that a footer names. The game defaults to its lessons' usual one."""
    found = _NAME.fullmatch(name.casefold())
    unknown = ClassroomError(f"There is no paper called {quoted(name)}. Check it against the page.")
    if not found:
        raise unknown
    named = [(course.find(n), letter) for n, letter in re.findall(r"(\d+)([a-z]?)", found[2])]
    lessons = list(dict.fromkeys(lesson for lesson, _ in named))
    game = game or load_game(usual_game(lessons))
    if found[1] == "test" or (found[1] == "starter" and not any(letter for _, letter in named)):
        return MAKERS[found[1]](course, lessons, game, level, code, edition)
    topics = (Topic(lesson, skill) for lesson in lessons for skill in lesson.practised.skills)
    known = {str(it): it for it in topics}
    wanted = [f"{lesson.number}{letter}" for lesson, letter in named]
    if not known.keys() >= set(wanted):
        raise unknown
    make = make_follow_up if found[1] == "follow-up" else make_class_starter
    return make([known[it] for it in wanted], game, level, code, edition)


MAKERS = {"starter": make_starter, "test": make_test}
