"""A lesson or a starter as a 16:9 PDF, in which each Reveal is a page of its own."""

from collections.abc import Sequence

from classroom.exercises.questions.parts import Choose
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.sheet import Sheet
from classroom.figures import plots as plotting
from classroom.figures.figures import Figure, Picture, Plot, runs
from classroom.figures.theme import COLOURS
from classroom.printing import blocks
from classroom.printing.blocks import Block
from classroom.rules.game import Game
from classroom.rules.wording.words import listed
from classroom.script.deck import play_lesson
from classroom.script.lesson_script import Script
from classroom.script.screens import Slide

_WIDE = 2.4  # times its height: such a picture goes under the words, and others beside them
_WORDY = 170  # letters, which leave only a flatter picture room under them
_DETAILED = 700  # drawing units: a wide picture of this size needs the whole slide
_COLOURED = (
    "svg{{color:{ink}}}rect.dc-lit{{fill:{lit}}}.dc-stroke{{stroke:{main}}}"
    ".dc-aim{{stroke:{second}}}.dc-gold{{fill:{gold};stroke:{ink}}}.dc-die{{fill:{navy}}}"
    ".dc-counter{{fill:{red};color:white}}"
).format_map(COLOURS)


def lesson_slides(script: Script, game: Game, code: str) -> Block:
    plots: list[str] = []

    def figure(shown: Figure | Plot) -> Block:
        if isinstance(shown, Plot):
            block = figure(plotting.canvas.as_picture(shown))
            plots.append(block.pop("svg"))  # kept apart, as matplotlib's versions draw differently
            return block | {"plot": len(plots) - 1}
        if isinstance(shown, Picture):
            return blocks.picture(shown, shown.width, _COLOURED)
        return blocks.figure(shown)

    def page(heading: str, lead: Sequence[str], slide: Slide) -> Block:
        words = [*filter(None, (*slide.words, *slide.legend))]
        lead_asks = not slide.words or any(line.endswith("?") for line in lead)
        return {
            "heading": heading,
            "words": [*map(runs, (*lead, *words))],
            "bold": 0 if lead_asks else len(lead),  # which line is the question
            "figures": [*map(figure, slide.figures)],
            "answer": [*map(runs, slide.answer)],
            "solved": [*map(figure, slide.solved)],
            "stacked": _stacked(slide.figures, [*lead, *words, *slide.answer]),
        }

    lesson, (cover, *_) = script.lesson, (sections := play_lesson(script, game, code))
    return {
        "template": "slides",
        "title": cover.heading or lesson.title,
        "footer": f"{lesson.name} · slides · {game.label} · code {code}",
        "cover": {
            "aim": " ".join(cover.lead),
            "about": f"{script.course.place(lesson)} · {game.title}",
            "emblem": figure(lesson.emblem()),
        },
        "slides": [
            page(section.heading, () if at or section is cover else section.lead, slide)
            for section in sections
            for at, slide in enumerate(section.slides)
        ],
        "plots": plots,
    }


def _stacked(figures: Sequence[Figure | Plot], words: Sequence[str]) -> bool:
    """Whether the figures go under the words, and not beside them."""
    if len(figures) != 1 or isinstance(shown := figures[0], Plot):
        return True
    if isinstance(shown, Picture):
        wordy = sum(map(len, words)) > _WORDY and shown.width < _DETAILED
        return shown.width > (_WIDE + 1.5 if wordy else _WIDE) * shown.height
    return len(shown.header) > (2 if len(shown.rows) < 3 else 5)


def starter_slides(starter: Sheet) -> Block:
    def card(question: Question) -> Block:
        asks = (
            it.label + (f" ({listed(it.options, 'or')})" if isinstance(it, Choose) else "")
            for it in question.parts
        )
        answers = (runs(it.in_words) for it in question.parts)
        return {"text": runs(question.text), "parts": [*zip(map(runs, asks), answers, strict=True)]}

    cards = [*map(card, starter.questions)]
    return {"template": "starter", "title": starter.title, "footer": starter.footer, "cards": cards}
