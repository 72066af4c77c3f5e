"""Marks added up by pupil and by skill, for one piece of work or for the whole year."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from classroom.exercises.sheets.sheet import Topic
from classroom.odds.distribution import decimal_text
from classroom.school.markbook.book import Entry

SECURE = 70  # per cent of the marks. Under this, a lesson is worth teaching again.


@dataclass(frozen=True)
class Marks:
    earned: Fraction = Fraction()
    out_of: int = 0

    def __add__(self, other: "Marks") -> "Marks":
        return Marks(self.earned + other.earned, self.out_of + other.out_of)

    @property
    def per_cent(self) -> int | None:
        return share(self.earned, self.out_of)


def share(marks: Fraction | None, out_of: int | None) -> int | None:
    """Return the marks as a whole percentage, or None if there are none."""
    return int(decimal_text(100 * marks / out_of, 0)) if out_of and marks is not None else None


def total(entries: Iterable[Entry]) -> Marks:
    return sum((Marks(it.marks or Fraction(), it.out_of or 0) for it in entries), Marks())


def by_topic(entries: Iterable[Entry]) -> dict[Topic, Marks]:
    found = defaultdict[Topic, Marks](Marks)
    for entry in entries:
        for _, topic, marks in _questions(entry):
            found[topic] += marks
    return dict(found)


def weak_topics(entries: Iterable[Entry]) -> list[Topic]:
    """Return the topics with marks lost: the most marks first, then the greatest share of them.

    A box left empty on screen counts half, as the pupil may have run out of time.
    """
    lost, out_of = defaultdict[Topic, Fraction](Fraction), defaultdict[Topic, int](int)
    for entry in entries:
        for place, topic, marks in _questions(entry):
            boxes = entry.score.questions[place].every_box if entry.score else ()
            blank = sum(box.part.marks for box in boxes if box.status == "blank")
            missed = marks.out_of - marks.earned
            lost[topic] += missed - min(missed, Fraction(blank)) / 2
            out_of[topic] += marks.out_of
    weak = (topic for topic in lost if lost[topic])
    return sorted(weak, key=lambda it: (-lost[it], -lost[it] / out_of[it], it.skill.demand))


def _questions(entry: Entry) -> Iterator[tuple[int, Topic, Marks]]:
    """Yield the place, topic and marks of each question that has a mark and a topic."""
    for place, (item, given) in enumerate(zip(entry.sheet.items, entry.given, strict=True)):
        if item.topic and isinstance(given, Fraction):
            yield place, item.topic, Marks(given, entry.most[place])
