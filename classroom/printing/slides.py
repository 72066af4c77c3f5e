"""A lesson or a starter as 16:9 slides, in which each Reveal is a slide of its own."""

from collections.abc import Sequence
from dataclasses import replace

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
from classroom.script.common import ask
from classroom.script.deck import PlayedSection, play_lesson
from classroom.script.lesson_script import Script
from classroom.script.screens import Slide

_WIDE = 2.4  # times its height: such a picture goes under the words, and others beside them
_WORDY = 170  # letters, which leave only a flatter picture room under them
_LONG = 110  # letters, beyond which a line is too heavy in bold
_DETAILED = 700  # drawing units: a wide picture of this size needs the whole slide
_COLOURED = (
    "svg{{color:{ink}}}rect.dc-lit{{fill:{lit}}}.dc-stroke{{stroke:{main}}}"
    ".dc-aim{{stroke:{second}}}.dc-gold{{fill:{gold};stroke:{ink}}}.dc-die{{fill:{navy}}}"
    ".dc-counter{{fill:{red};color:white}}"
).format_map(COLOURS)


def lesson_slides(script: Script, game: Game, code: str) -> Block:
    plots: list[str] = []

    lesson, (cover, *_) = script.lesson, (sections := play_lesson(script, game, code))
    return {
        "template": "slides",
        "title": cover.heading or lesson.title,
        "footer": f"{lesson.name} · slides · {game.label} · code {code}",
        "cover": {
            "aim": " ".join(cover.lead),
            "about": f"{script.course.place(lesson)} · {game.title}",
            "emblem": _figure(lesson.emblem(), plots),
            "notes": [*filter(None, [script.caution(game)]), *_notes(cover)],
        },
        "slides": [
            _page(section.heading, () if at or section is cover else section.lead, slide, plots)
            | {"notes": _notes(section)}
            for section in sections
            for at, slide in enumerate(section.slides)
        ],
        "plots": plots,
    }


def _notes(played: PlayedSection) -> list[str]:
    minutes = played.section.minutes
    return [f"{played.heading}: {minutes} min", *played.notes] if minutes else [*played.notes]


def _figure(shown: Figure | Plot, plots: list[str]) -> Block:
    """A plot's SVG is put in `plots`, apart from the rest, as matplotlib's versions differ."""
    if isinstance(shown, Plot):
        block = _figure(plotting.canvas.as_picture(shown), plots)
        plots.append(block.pop("svg"))
        return block | {"plot": len(plots) - 1}
    if isinstance(shown, Picture):
        return blocks.picture(shown, shown.width, _COLOURED)
    return blocks.figure(shown)


def _page(heading: str, lead: Sequence[str], slide: Slide, plots: list[str]) -> Block:
    words = [*filter(None, (*slide.words, *slide.legend))]
    lead_asks = not slide.words or any(line.endswith("?") for line in lead)
    asks = 0 if lead_asks else len(lead)  # which line is the question
    return {
        "heading": heading,
        "words": [*map(runs, (*lead, *words))],
        "bold": asks if len([*lead, *words, ""][asks]) <= _LONG else None,
        "figures": [_figure(it, plots) for it in slide.figures],
        "answer": [*map(runs, slide.answer)],
        "solved": [_figure(it, plots) for it in slide.solved],
        "stacked": _stacked(slide.figures, [*lead, *words, *slide.answer]),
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

    def pictured(number: int, question: Question) -> Block:
        slide = replace(ask(question), solved=[question.solved] if question.solved else [])
        return _page(f"question {number}", (), slide, []) | {"notes": []}

    numbered = list(enumerate(starter.questions, 1))
    return {
        "template": "starter",
        "title": starter.title,
        "footer": starter.footer,
        "cards": [card(it) for _, it in numbered if not it.figure],
        "pictured": [pictured(*it) for it in numbered if it[1].figure],
    }
