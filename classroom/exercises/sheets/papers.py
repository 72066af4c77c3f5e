"""Starters, tests and follow-ups, dealt from lessons' skills. The pupils' site has none of this."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from classroom.common.errors import ClassroomError, quoted
from classroom.exercises.course import Course, Lesson, Unit, read_edition
from classroom.exercises.questions import release_1_skills
from classroom.exercises.questions.question import Question
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import WHY, Skill, Skills, at
from classroom.exercises.questions.worked import worked
from classroom.exercises.sheets import dealing
from classroom.exercises.sheets.dealing import STARTER_LENGTH
from classroom.exercises.sheets.sheet import Item, Kind, Sheet, Topic, read_level
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import read_code
from classroom.rules.wording.words import headed, listed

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
        self.sets = {it: it.skills_as_of(self.edition) for it in self.lessons}
        self.graded = {it: its for it, its in self.sets.items() if isinstance(its, Skills)}
        self._draws = cache(self._draw)

    def skill(self, topic: Topic) -> Skill:
        return topic.lesson.skills_by_letter(self.edition)[topic.letter]

    def _draw(self, topic: Topic) -> Iterator[Question]:
        draws = Skill.draws if self.graded else release_1_skills.draws
        return draws(self.skill(topic), self.game, self.level, f"{self.code}/{self.kind}/{topic}")

    def item(self, topic: Topic, *, example: bool = False) -> Item:
        shown = worked(next(self._draws(topic))) if example else None
        question = replace(next(self._draws(topic)), example=shown)
        return Item(self.skill(topic).marked(question) if self.kind == "test" else question, topic)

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
            graded=self.kind == "test" and bool(self.graded),
        )


def usual_game(lessons: Sequence[Lesson]) -> str:
    names = [lesson.game for lesson in lessons]
    return max(names, key=names.count)


def paper_edition(kind: str, lessons: Iterable[Lesson], wanted: int | None) -> int:
    """Return the wanted edition if these lessons' skills have it, or by default their newest."""
    editions = {number for lesson in lessons for number in lesson.homework.editions}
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
    topics = dealing.starter_topics(dealer.sets, level, SeededRandom(dealer.code, "starter"))
    dealt = map(dealer.item, sorted(topics, key=lambda it: dealer.skill(it).demand))
    items = (replace(it, question=replace(it.question, figure=None, solved=None)) for it in dealt)
    return dealer.sheet([it.number for it in lessons], _title(course, lessons, "starter"), items)


def make_class_starter(
    topics: Sequence[Topic], game: Game, level: int, code: str, edition: int | None = None
) -> Sheet:
    """Return a starter on these topics. Those with a picture come last, as each needs a slide."""
    dealer = _Dealer("starter", (it.lesson for it in topics), game, level, code, edition)
    items = [dealer.item(it) for it in islice(cycle(topics), STARTER_LENGTH)]
    items.sort(
        key=lambda it: (bool(it.question.figure), it.topic and dealer.skill(it.topic).demand)
    )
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
    if dealer.graded:
        items = dealing.test_items(dealer.graded, level, dealer.item)
    else:
        lists = {it: its for it, its in dealer.sets.items() if isinstance(its, SkillLists)}
        items = dealing.release_1_test_items(lists, dealer.item)
    return dealer.sheet([it.number for it in lessons], _title(course, lessons, "test"), items)


def make_follow_up(
    topics: Sequence[Topic], game: Game, level: int, code: str, edition: int | None = None
) -> Sheet:
    """Return an example and a question for each topic. The first gets two questions if they fit.

    An example would give a written answer away. So a written question that is alone comes after
    its lesson's first skill.
    """
    dealer = _Dealer("follow-up", (it.lesson for it in topics), game, level, code, edition)
    items, first = [dealer.item(it, example=it.letter != WHY) for it in topics], topics[0]
    if first.letter != WHY and not dealer.skill(first).tall:
        items.insert(1, dealer.item(first))
    elif first.letter == WHY and not topics[1:] and first.lesson in dealer.graded:
        skill, *_ = at(dealer.level, dealer.graded[first.lesson].taught)
        items.insert(0, dealer.item(Topic(first.lesson, skill.letter), example=True))
    return dealer.sheet(topics, "Next steps", items)


def _title(course: Course, lessons: Sequence[Lesson], kind: str) -> str:
    whole = (it.title for it in course.by_unit if lessons[2:] and _is_all_of(it, lessons))
    some = "Mixed topics" if lessons[2:] else listed(it.title for it in lessons)
    return headed(next(whole, some) if lessons[1:] else some, kind)


def _is_all_of(unit: Unit, lessons: Sequence[Lesson]) -> bool:
    """Whether these are the unit's lessons, less any that are optional or newer than the rest."""
    first = max(min(it.skills) for it in lessons)
    needed = {it for it in unit.lessons if not it.optional and min(it.editions) <= first}
    return needed <= set(lessons) <= set(unit.lessons)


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
    topics = (
        Topic(lesson, skill) for lesson in lessons for skill in lesson.skills_by_letter(edition)
    )
    known = {str(it): it for it in topics}
    wanted = [f"{lesson.number}{letter}" for lesson, letter in named]
    if not known.keys() >= set(wanted):
        raise unknown
    make = make_follow_up if found[1] == "follow-up" else make_class_starter
    return make([known[it] for it in wanted], game, level, code, edition)


MAKERS = {"starter": make_starter, "test": make_test}
