"""Lesson 11: two events."""

from classroom.exercises.course import Lesson
from classroom.lessons.two_events import practice, questions, teaching
from classroom.pictures.venn import venn
from classroom.rules.game import Game
from classroom.store.notes import Notes
from classroom.store.store import Store


def _explore(_store: Store, _game: Game, _owner: str) -> object:
    from classroom.lessons.two_events.sorting import Sorting

    return Sorting(Notes())


LESSON = Lesson(
    number=11,
    name="two-events",
    title="Two events",
    ages=(11, 15),
    aim="Use Venn diagrams and two-way tables for ‘and’, ‘or’ and ‘not’",
    game="rugby",
    editions={1: questions.EDITION_1},
    explore=_explore,
    prompts=teaching.PROMPTS,
    worked=teaching.WORKED,
    words=teaching.words,
    emblem=lambda: venn(("A", "B"), ("", "both", "", "")),
    suits=lambda game: game.opening.dice == 2,
    practice=practice.PRACTICE,
)
