"""A lesson's plan: its notebook with the notes, and each screen's words, numbers and answers."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from markdown_it.tree import SyntaxTreeNode

from classroom.figures.figures import EM, Figure, Picture, runs
from classroom.printing.blocks import Block, figure
from classroom.rules.game import Game
from classroom.rules.wording.words import headed
from classroom.script.deck import PlayedScreen, PlayedSection, play_lesson
from classroom.script.lesson_script import Script
from classroom.script.notebook import Show, Words, text_of
from classroom.script.screens import USUAL_CODE

_COLUMN, _SMALLEST_TYPE = 245, 9  # points
_OWN_CODE = "A cell of your own Python runs here. It shows only on the projector."


def plan_document(script: Script, game: Game, code: str) -> Block:
    lesson, sections = script.lesson, play_lesson(script, game, code)
    advice = [script.caution(game)]
    if code != USUAL_CODE:
        advice.append(f"To get these dice on the projector, type {code} in the Code box.")
    return {
        "template": "plan",
        "title": headed(sections[0].heading or lesson.title, "lesson plan"),
        "about": f"{script.course.place(lesson)} · {game.title}",
        "footer": f"{lesson.name} · plan · {game.label} · code {code}",
        "advice": " ".join(advice).strip(),
        "sections": [
            {
                "heading": it.heading if it is not sections[0] else None,
                "about": _slides_and_minutes(it),
                "parts": [*_parts(it, partial(script.fill, game=game))],
            }
            for it in sections
        ],
    }


def _slides_and_minutes(played: PlayedSection) -> str:
    pages, minutes = played.pages, played.section.minutes
    slides = f"slides {pages[0]}–{pages[-1]}" if pages[1:] else f"slide {pages.start}"
    return f"{slides} · {minutes} min" if minutes else slides


def _parts(played: PlayedSection, fill: Callable[[str], str]) -> Iterator[Block]:
    drawn = bool(played.section.minutes)  # an extension's pictures are left to the slides
    for part in played.section.parts:
        if isinstance(part, Words):
            yield {"notes": part.notes, "body": _markdown(part.node, fill)}
        elif isinstance(part, Show) and part.cell in played.screens:
            yield from (
                {"notes": False, "body": it} for it in _screen(played.screens[part.cell], drawn)
            )
        else:
            yield {"notes": False, "body": _paragraph([_OWN_CODE])}


def _screen(screen: PlayedScreen, drawn: bool) -> Iterator[Block]:
    """All that a teacher with no projector needs. A line that later slides repeat is given once."""
    said: set[str | Figure] = set()
    words = [*screen.prompt]
    for slide in screen.slides:
        new = [it for it in (*slide.words, *slide.for_plan) if it not in said]
        said.update(new)
        words += [it for it in new if isinstance(it, str)]
        figures = [it for it in new if drawn and not isinstance(it, str)]
        if words and (figures or slide.answer):
            yield _paragraph(words)
            words = []
        yield from (_figure(it) for it in figures)
        if slide.answer:
            yield _paragraph(slide.answer) | {"tag": "answer"}
    if words:
        yield _paragraph(words)


def _figure(shown: Figure) -> Block:
    """A picture shrinks to fit a column, unless its labels would be too small to read."""
    block, wide = figure(shown), False
    if isinstance(shown, Picture):
        labels = re.findall(r'font-size="([\d.]+)"', shown.strokes)
        least = shown.width * _SMALLEST_TYPE / min(map(float, labels), default=EM)
        block["in_column"] = max(least, min(0.76 * block["width"], _COLUMN))
        wide = least > _COLUMN
    return {"tag": "figure", "figure": block, "wide": wide}


def _paragraph(lines: Iterable[str]) -> Block:
    return {"tag": "p", "body": [{"tag": "text", "words": runs("\n".join(lines))}]}


def _markdown(node: SyntaxTreeNode, fill: Callable[[str], str]) -> Block:
    """Markdown as nested data. A kind that the template does not know prints as its words."""
    if node.is_nested or node.type == "inline":
        return {"tag": node.tag, "body": [_markdown(child, fill) for child in node.children]}
    return {"tag": "text", "words": runs(fill(text_of(node)))}
