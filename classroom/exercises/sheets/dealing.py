"""Which skills a starter or a test takes from its lessons. The code picks only a test's numbers."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import count, cycle, islice, zip_longest

from classroom.exercises.course import Lesson
from classroom.exercises.questions.release_1_skills import SkillLists
from classroom.exercises.questions.skills import WHY, Skill, Skills, at
from classroom.exercises.sheets.sheet import Item, Topic
from classroom.rules.files.reader import load_game
from classroom.rules.seeded_random import SeededRandom

MINUTES = MARKS = 40  # for a test, whose total is as near to this as whole questions allow
STARTER_LENGTH = 5
_WRITTEN = 2  # questions on a test
Deal = Callable[[Topic], Item]


def starter_topics(
    sets: Mapping[Lesson, Skills | SkillLists], level: int, rng: SeededRandom
) -> list[Topic]:
    """Return a topic from each lesson in turn."""

    def pile(lesson: Lesson) -> Iterator[Topic]:
        quick = (sets[lesson].skills[name] for name in sets[lesson].starter)
        letters = [it.letter for it in quick if it.levels[0] <= level]
        return cycle(Topic(lesson, it) for it in rng.shuffled(letters))

    piles = [*map(pile, rng.shuffled(sets))]
    return [next(it) for it in islice(cycle(piles), STARTER_LENGTH)]


def test_items(sets: Mapping[Lesson, Skills], level: int, deal: Deal) -> list[Item]:
    """Return a test's questions, easiest first. Each lesson has about the same share of the marks.

    The lesson with the fewest marks so far gives its next question that still fits.
    """
    lessons, marks = sorted(sets, key=lambda it: it.number), Counter[Lesson]()
    # Stretch starts with each lesson's hardest questions, and core with every other lesson's.
    hard = {1: [], 2: lessons[1::2], 3: lessons}[level]
    piles = {it: _in_turn(sets[it], level, hardest_first=it in hard) for it in lessons}
    items: list[Item] = []

    def take(lesson: Lesson, letter: str) -> None:
        items.append(deal(Topic(lesson, letter)))
        marks[lesson] += sum(items[-1].marks)

    for lesson in lessons[-_WRITTEN:]:
        take(lesson, WHY)
    while fitting := [
        (lesson, skill)
        for lesson in sorted(lessons, key=marks.__getitem__)
        for skill in piles[lesson]
        if marks.total() + _worth(skill, lesson.game, level) <= MARKS
    ]:
        lesson, skill = fitting[0]
        take(lesson, skill.letter)
        piles[lesson] = [*(it for it in piles[lesson] if it is not skill), skill]
    return sorted(items, key=lambda it: _difficulty(it, sets))


@cache
def _worth(skill: Skill, game: str, level: int) -> int:
    question = skill.marked(next(skill.draws(load_game(game), level, "sample")))
    return sum(part.marks for part in question.parts)


def _in_turn(skills: Skills, level: int, *, hardest_first: bool) -> list[Skill]:
    """Return exam questions and short ones by turns."""
    exam, taught = at(level, skills.exam), at(level, skills.taught)
    if hardest_first:
        exam, taught = exam[::-1], taught[::-1]
    pairs = zip_longest(taught, exam) if level == 1 else zip_longest(exam, taught)
    return [it for pair in pairs for it in pair if it]


def _difficulty(item: Item, sets: Mapping[Lesson, Skills]) -> tuple[int, int]:
    assert item.topic
    skills = sets[item.topic.lesson].skills.values()
    return next(it.demand for it in skills if it.letter == item.topic.letter), sum(item.marks)


def release_1_test_items(sets: Mapping[Lesson, SkillLists], deal: Deal) -> list[Item]:
    """Return a test of edition 1 or 3: a question from each lesson in turn, half about a match."""
    lessons = [*sets]

    def pile(lesson: Lesson, *, pitch: bool) -> Iterator[tuple[Lesson, Skill]]:
        skills = (sets[lesson].skills[name] for name in sets[lesson].test)
        return cycle((lesson, it) for it in skills if it.pitch == pitch)

    piles = [(pile(it, pitch=False), pile(it, pitch=True)) for it in lessons]
    written = dict.fromkeys((lessons[len(lessons) // 3], lessons[-1]))
    dealt = [((2, True, lessons.index(it)), deal(Topic(it, WHY))) for it in written]
    turns = (next(pair[(turn + n) % 2]) for turn in count() for n, pair in enumerate(piles))
    for lesson, skill in turns:
        total, item = sum(sum(it.marks) for _, it in dealt), deal(Topic(lesson, skill.letter))
        if total + sum(item.marks) / 2 > MARKS:
            break
        dealt.append(((skill.demand, False, lessons.index(lesson)), item))
    return [item for _, item in sorted(dealt, key=lambda pair: pair[0])]
