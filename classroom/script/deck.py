"""A lesson as the clicker would run it: every slide in order, for the slides and the plan."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from classroom.figures.figures import Table, table
from classroom.rules.game import Game
from classroom.script.lesson_script import Script
from classroom.script.notebook import Section, Show, Words, lines, rows
from classroom.script.screens import Activity, Move, Slide


@dataclass(frozen=True)
class PlayedScreen:
    prompt: Sequence[str]
    slides: Sequence[Slide]


@dataclass(frozen=True)
class PlayedSection:
    section: Section
    heading: str
    lead: Sequence[str]  # the words for the class that are in no prompt
    notes: Sequence[str]  # for the teacher
    screens: dict[int, PlayedScreen]  # by the cell that shows each
    slides: Sequence[Slide]  # of all its screens, each screen's first with its prompt
    pages: range  # the slides' numbers. The cover is 1, and each Reveal is a page of its own.


def play_through(activity: Activity, moves: list[Move]) -> Iterator[Slide]:
    """Each slide that the clicker reaches from these moves, to which it adds its own."""
    while True:
        position = activity.after(moves)
        slide = position.slide
        yield slide if position.answer_due else replace(slide, answer=(), solved=())
        if position.next_move is None:
            return
        moves.append(position.next_move)


def play_lesson(script: Script, game: Game, code: str) -> list[PlayedSection]:
    """The first section is the cover."""
    shared: dict[str, list[Move]] = defaultdict(list)
    showings: Counter[str] = Counter()

    def play(show: Show) -> PlayedScreen:
        prompt, activity = script.screen(show.name, game, code, showings[show.name])
        showings[show.name] += 1
        moves = shared[activity.shared] if activity.shared else []
        return PlayedScreen(prompt, [*play_through(activity, moves)])

    played: list[PlayedSection] = []
    for section in script.notebook.sections:
        screens = {it.cell: play(it) for it in script.shows if it in section.parts}
        lead, tables = _own_words(script, section, game)
        slides = [Slide(figures=[it]) for it in tables]
        for screen in screens.values():
            first, *rest = screen.slides
            slides += [replace(first, words=[*screen.prompt, *first.words]), *rest]
        if played and not slides:
            slides = [Slide()]
        start = played[-1].pages.stop if played else 2
        pages = range(start, start + sum(2 if it.has_answer else 1 for it in slides))
        heading = script.fill(section.heading, game)
        noted = (it.node for it in section.parts if isinstance(it, Words) and it.notes)
        notes = [script.fill(line, game) for it in noted for line in lines(it)]
        played.append(PlayedSection(section, heading, lead, notes, screens, slides, pages))
    return played


def _own_words(script: Script, section: Section, game: Game) -> tuple[list[str], list[Table]]:
    nodes = [it.node for it in section.parts if isinstance(it, Words) and not it.notes]
    lead = [script.fill(line, game) for it in nodes if it.tag != "table" for line in lines(it)]
    filled = (
        [[script.fill(cell, game) for cell in row] for row in rows(it)]
        for it in nodes
        if it.tag == "table"
    )
    return lead, [table(header, body) for header, *body in filled]
