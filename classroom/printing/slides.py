"""A lesson or a starter as a 16:9 PDF, in which each Reveal is a page of its own."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from classroom.exercises.course import Lesson
from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.papers import Paper
from classroom.figures.figures import Figure, Picture, runs
from classroom.figures.stills import Plotted, Still
from classroom.figures.theme import COLOURS
from classroom.printing import blocks
from classroom.printing.blocks import Block
from classroom.printing.plans import notebook_cells
from classroom.rules.game import Game
from classroom.rules.wording.words import listed

_WIDE = 2.4  # times its height: such a picture goes under the words, and others beside them
_WORDY = 170  # letters, which leave only a flatter picture room under them
_COLOURED = (
    "svg{{color:{ink}}}rect.dc-lit{{fill:{lit}}}.dc-stroke{{stroke:{main}}}"
    ".dc-aim{{stroke:{second}}}.dc-gold{{fill:{gold};stroke:{ink}}}.dc-die{{fill:{navy}}}"
    ".dc-counter{{fill:{red};color:white}}"
).format_map(COLOURS)


def lesson_slides(
    lesson: Lesson, game: Game, code: str, stills: Callable[[str], Sequence[Still]]
) -> Block:
    """`stills` gives a screen's, by its name. The exit question goes last, after any extension."""
    plots: list[str] = []

    def figure(shown: Figure) -> Block:
        if not isinstance(shown, Picture):
            return blocks.figure(shown)
        block = blocks.picture(shown, shown.width, _COLOURED)
        if isinstance(shown, Plotted):
            plots.append(block.pop("svg"))
            block |= {"plot": len(plots) - 1, "alt": shown.alt}
        return block

    def slide(heading: str, still: Still) -> Block:
        return {
            "heading": heading,
            "words": [*map(runs, filter(None, still.words))],
            "figures": [*map(figure, still.figures)],
            "answer": [*map(runs, still.answer)],
            "solved": [*map(figure, still.solved)],
            "stacked": _stacked(still),
        }

    (_, aim, _), *screens = _sections(lesson)
    slides = [
        slide(heading, replace(still, words=[*lead * (not place), *still.words]))
        | {"led": len(lead) * (not place) * bool(still.words)}
        for heading, lead, screen in sorted(screens, key=lambda it: it[2] == "exit")
        for place, still in enumerate(stills(screen))
    ]
    return {
        "template": "slides",
        "title": lesson.title,
        "footer": f"{lesson.name} · slides · {game.label} · code {code}",
        "cover": {"aim": " ".join(aim), "game": game.title, "emblem": figure(lesson.emblem())},
        "slides": slides,
        "plots": plots,
    }


def _stacked(still: Still) -> bool:
    figures, wordy = still.figures, sum(map(len, (*still.words, *still.answer))) > _WORDY

    def wide(it: Figure) -> bool:
        if isinstance(it, Picture):
            return isinstance(it, Plotted) or it.width > (_WIDE + 1.5 * wordy) * it.height
        return len(it.header) > (2 if len(it.rows) < 3 else 5)

    return len(figures) != 1 or wide(figures[0])


def _sections(lesson: Lesson) -> Iterator[tuple[str, list[str], str]]:
    """Each heading of the notebook, the words under it, and its screen. The first is the cover."""
    heading, lead = "", list[str]()
    for cell in notebook_cells(lesson):
        if cell["cell_type"] != "markdown":
            yield heading, lead, cell["metadata"].get("screen", "")
            lead = []
        elif not cell["metadata"].get("tags"):
            heading, *lead = "".join(cell["source"]).replace("**", "").split("\n\n")
            heading = re.sub(r"^#+ | \(\d+ minutes?\)$", "", heading)


def starter_slides(starter: Paper) -> Block:
    def card(question: Question) -> Block:
        asks = (
            it.label + (f" ({listed(it.options, 'or')})" if isinstance(it, Choose) else "")
            for it in question.parts
        )
        answers = (runs(it.in_words) for it in question.parts)
        return {"text": runs(question.text), "parts": [*zip(map(runs, asks), answers, strict=True)]}

    cards = [*map(card, starter.questions)]
    return {"template": "starter", "title": starter.title, "footer": starter.footer, "cards": cards}
