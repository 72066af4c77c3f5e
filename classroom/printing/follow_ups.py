"""A named page for each pupil in a mark book, on what they got wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from pandas import DataFrame

from classroom.common.errors import ClassroomError
from classroom.exercises.questions.question import LEVELS, Question
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.papers import make_follow_up
from classroom.exercises.sheets.sheet import Topic
from classroom.printing.jobs import Job, class_jobs
from classroom.printing.sheets import Copy
from classroom.rules.game import Game
from classroom.school.classlists.register import Pupil
from classroom.school.markbook.book import Book
from classroom.school.markbook.frame import boxes_frame
from classroom.school.markbook.next_steps import weak_topics

_MOST_BOXES = 3  # in two topics' questions, if they are to share a side
_WORDY = 200  # letters in the first topic's question, times its boxes
_CODES_TRIED = 20


class _Need(NamedTuple):
    pupil: Pupil
    topics: tuple[Topic, ...]
    level: int


def follow_up_jobs(book: Book, stem: str = "follow-up") -> list[Job]:
    frame, sheet = boxes_frame([book]), book.entries[0].sheet
    if frame["topic"].isna().all() or frame["marks"].isna().all():
        raise ClassroomError(f"{book.title} has no marks to follow up. Fill in the grid first.")
    needs = _needs(book, frame)
    code = _fresh_code(sheet.code, needs, sheet.game, frame["asked"])
    make = cache(make_follow_up)
    copies: dict[Pupil | None, Copy] = {
        pupil: Copy(make(topics, sheet.game, level, code), pupil.label, pupil.number or None)
        for pupil, topics, level in needs
    }
    return class_jobs(stem, copies.__getitem__, [it.pupil for it in needs])


def _needs(book: Book, frame: DataFrame) -> list[_Need]:
    """Return each pupil's topics and level.

    A pupil with full marks goes up a level. One with no marks gets the class's weakest topics.
    """
    topics = (it for it in frame["topic"].dropna().unique() if it.name != WHY)
    hardest = sorted(topics, key=lambda it: -it.skill.demand)
    for_all, usual = weak_topics(frame) or hardest, Counter(frame["level"]).most_common()[0][0]
    works: dict[tuple[str, int | None], list[int]] = {}
    levels = {}
    for work, entry in enumerate(book.entries, 1):
        works.setdefault((entry.name, entry.number), []).append(work)
        # The whole class sits a test at one level, so the pupil's own level is a better guide.
        own_level = entry.pupil.level if entry.pupil and book.on_paper else None
        levels[entry.name, entry.number] = own_level or entry.sheet.level
    needs = []
    for (name, number), theirs in works.items():
        own, level = frame[frame["work"].isin(theirs)], levels[name, number]
        weak = weak_topics(own) if own["marks"].notna().any() else for_all
        level = level if weak else min(level + 1, LEVELS[-1])
        pupil = Pupil(name, number=number or 0, label=name)
        needs.append(_Need(pupil, _one_side(weak or hardest, level), level))
    for pupil, _ in book.missing:
        level = pupil.level or usual
        needs.append(_Need(pupil, _one_side(for_all, level), level))
    return sorted(needs, key=lambda it: (not it.pupil.number, it.pupil.number))


def _one_side(topics: Sequence[Topic], level: int) -> tuple[Topic, ...]:
    """Return the first topic, and the next one that fits on the page with it."""
    first, *rest = topics
    return first, *[it for it in rest if share_a_side(first, it, level)][:1]


def share_a_side(one: Topic, other: Topic, level: int) -> bool:
    both = one.sample(level), other.sample(level)
    drawn = any(it.figure or it.solved or it.to_draw for it in both)
    tall = one.skill.tall or other.skill.tall or len(both[0].parts) * len(both[0].text) > _WORDY
    return not (drawn or tall) and sum(len(it.parts) for it in both) <= _MOST_BOXES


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
