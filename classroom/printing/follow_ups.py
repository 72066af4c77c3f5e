"""A named page for each pupil in a mark book, on what they got wrong."""

from collections.abc import Iterable, Sequence
from functools import cache
from statistics import mode
from typing import NamedTuple

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.question import LEVELS, Question
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.papers import make_follow_up
from classroom.exercises.sheets.sheet import Topic
from classroom.printing.jobs import Job, class_jobs
from classroom.printing.sheets import Copy
from classroom.rules.game import Game
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.book import Book, Entry
from classroom.school.markbook.shares import by_topic, weak_topics

_MOST_BOXES = 3  # in two topics' questions, if they are to share a side
_MOST_STEPS = 2  # that earn method marks, in either
_WORDY = 200  # letters in either topic's question, times its boxes
_CODES_TRIED = 20


class _Need(NamedTuple):
    pupil: Pupil
    topics: tuple[Topic, ...]
    level: int


def follow_up_jobs(book: Book, stem: str = "follow-up") -> list[Job]:
    if not by_topic(book.counted):
        raise ClassroomError(f"{book.title} has no marks to follow up. Fill in the grid first.")
    needs, game = _needs(book), book.counted[0].sheet.game
    met = (question for entry in book.counted for question in entry.sheet.questions)
    code = _fresh_code(book.assignment.spec.code or book.counted[0].sheet.code, needs, game, met)
    make = cache(make_follow_up)
    copies: dict[Pupil | None, Copy] = {
        pupil: Copy(make(topics, game, level, code), pupil.label, pupil.number or None)
        for pupil, topics, level in needs
    }
    return class_jobs(stem, copies.__getitem__, [it.pupil for it in needs])


def _needs(book: Book) -> list[_Need]:
    """Return each pupil's topics and level. One with no work gets the class's weakest topics."""
    topics = dict.fromkeys(it.topic for entry in book.counted for it in entry.sheet.items)
    hardest = sorted(
        (it for it in topics if it and it.letter != WHY), key=lambda it: -it.skill.demand
    )
    for_all = weak_topics(book.counted) or hardest
    usual = mode(entry.sheet.level for entry in book.counted)
    present = (it for it in book.counted if not it.pupil or it.pupil.number)
    needs = [_need(entry, for_all, hardest) for entry in present]
    for pupil, _ in book.missing:
        level = pupil.level or usual
        needs.append(_Need(pupil, _one_side(for_all, level), level))
    return sorted(needs, key=lambda it: (not it.pupil.number, it.pupil.number))


def _need(entry: Entry, for_all: Sequence[Topic], hardest: Sequence[Topic]) -> _Need:
    """Go by the marks that a pupil lost. Only a whole paper with none lost earns a level up."""
    pupil = entry.pupil or Pupil(entry.name, number=entry.number or 0, label=entry.name)
    # A whole class may sit a test at one level, so the pupil's own level is a better guide.
    level = entry.sheet.level if entry.work else pupil.level or entry.sheet.level
    pairs = zip(entry.sheet.items, entry.given, strict=True)
    unmarked = {it.topic for it, given in pairs if isinstance(given, str) and not entry.work}
    if weak := weak_topics([entry]):
        return _Need(pupil, _one_side(weak, level), level)
    if unmarked:
        wanted = [it for it in (*for_all, *hardest) if it in unmarked] or for_all
        return _Need(pupil, _one_side(list(dict.fromkeys(wanted)), level), level)
    level = min(level + 1, LEVELS[-1])
    return _Need(pupil, _one_side(hardest, level), level)


def _one_side(topics: Sequence[Topic], level: int) -> tuple[Topic, ...]:
    """Return the first topic, and the next one that fits on the page with it."""
    first, *rest = topics
    return first, *[it for it in rest if share_a_side(first, it, level)][:1]


def share_a_side(one: Topic, other: Topic, level: int) -> bool:
    both = one.sample(level), other.sample(level)
    drawn = any(it.figure or it.solved or it.to_draw for it in both)
    steps = max(len(it.skill.method) for it in (one, other))
    long = steps > _MOST_STEPS or any(len(it.parts) * len(it.text) > _WORDY for it in both)
    return not (drawn or long) and sum(len(it.parts) for it in both) <= _MOST_BOXES


def _fresh_code(code: str, needs: Sequence[_Need], game: Game, met: Iterable[Question]) -> str:
    """Return one code for the whole class: the one that repeats the fewest questions it has met."""
    keys, wanted = {it.key for it in met}, {(t, it.level) for it in needs for t in it.topics}

    def repeats(candidate: str) -> int:
        papers = (make_follow_up([topic], game, level, candidate) for topic, level in wanted)
        return sum(question.key in keys for paper in papers for question in paper.questions)

    tried: dict[str, int] = {}
    for candidate in (f"{code[:30]}-next{n or ''}" for n in range(_CODES_TRIED)):
        if not tried.setdefault(candidate, repeats(candidate)):
            break
    return min(tried, key=tried.__getitem__)
