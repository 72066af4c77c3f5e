"""A class's year: every pupil against every skill and every piece of work."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice

from classroom.common.errors import ClassroomError
from classroom.exercises.course import Course
from classroom.exercises.questions.skills import WHY
from classroom.exercises.sheets.dealing import STARTER_LENGTH
from classroom.exercises.sheets.sheet import Topic
from classroom.school.classlists.register import ClassList, Pupil
from classroom.school.markbook.book import Book, Entry
from classroom.school.markbook.shares import Marks, by_topic, total
from classroom.school.week import Progress

_WEAKEST = 3  # of a starter's questions. The rest are those met longest ago.


class Year:
    """`books` are in the order that the work was done. Only entries that count are used."""

    def __init__(self, course: Course, books: Iterable[Book]) -> None:
        self._course = course
        self.books = [book for book in books if total(book.counted).out_of]
        self._entries: dict[str, dict[str, Entry]] = {}
        for book in self.books:
            for entry in book.counted:
                if entry.pupil and entry.out_of:
                    self._entries.setdefault(entry.pupil.id, {})[book.assignment.id] = entry

    def work_of(self, pupil: str) -> dict[str, Entry]:
        """Return a pupil's entries, by assignment id."""
        return self._entries.get(pupil, {})

    def pupils_in(self, register: ClassList) -> list[Pupil]:
        """Return the class, and then any former pupils who have marks."""
        return [it for it in register.by_id.values() if it.number or self.work_of(it.id)]

    def skills_of(self, pupil: str) -> dict[Topic, Marks]:
        return by_topic(self.work_of(pupil).values())

    @cached_property
    def skills(self) -> dict[Topic, Marks]:
        """The whole class's marks on each skill that has any, in teaching order."""
        found = by_topic(entry for book in self.books for entry in book.counted)
        lessons = self._course.in_order
        every = (Topic(lesson, it) for lesson in lessons for it in lesson.skills_by_letter())
        return {topic: found[topic] for topic in every if topic in found}

    def starter_topics(self, progress: Progress) -> dict[Topic, str]:
        """Return the skills for a starter, each with the reason: weakest first, then oldest."""
        met = self._last_met(progress)
        if not met:
            raise ClassroomError(
                "This class has no marks and no finished lesson yet. For a starter on any lessons, "
                "choose Starter under Print."
            )
        short = {topic: it for topic, it in self.skills.items() if topic in met}
        lost = (topic for topic, it in short.items() if it.earned < it.out_of)
        weak = sorted(lost, key=lambda it: short[it].earned / short[it].out_of)
        chosen = {it: f"the class got {short[it].per_cent}%" for it in weak[:_WEAKEST]}
        oldest = _spread(sorted((it for it in met if it not in chosen), key=met.__getitem__))
        for topic in islice(oldest, STARTER_LENGTH - len(chosen)):
            chosen[topic] = "met longest ago"
        return chosen

    def _last_met(self, progress: Progress) -> dict[Topic, str]:
        """Return the day that each short skill was last taught or marked."""
        met = {
            Topic(lesson, lesson.graded.skills[name].letter): progress.done[lesson.name]
            for lesson in self._course.in_order
            if lesson.name in progress.done and lesson.skills
            for name in lesson.graded.starter
        }
        for book in self.books:
            for topic in by_topic(book.counted):
                met[topic] = max(met.get(topic, ""), book.assignment.done_on)
        return {topic: day for topic, day in met.items() if topic.letter != WHY}


def _spread(topics: Sequence[Topic]) -> list[Topic]:
    """Return the topics with the first of each lesson ahead of the rest."""
    firsts = {topic.lesson: topic for topic in reversed(topics)}.values()
    return sorted(topics, key=lambda it: it not in firsts)
