"""A lesson's plan: the words of its notebook, teacher notes included, and its worked answers."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from classroom.exercises.course import Lesson
from classroom.exercises.questions.question import UnsuitedError
from classroom.figures.figures import runs
from classroom.printing.blocks import Block, figure
from classroom.rules.files.reader import load_game
from classroom.rules.game import Game
from classroom.rules.wording.words import headed

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


def plan_document(lesson: Lesson, game: Game) -> Block:
    last = lesson.exit_question(game)
    answers = [(one.heading, one.lines(game), one.figure(game)) for one in lesson.worked]
    answers.append(("Exit question", [last.text, *last.answer_lines], None))
    usual = load_game(lesson.game)
    caution = f"The notes are written for {usual.name}. The answers follow {game.title}."
    return {
        "template": "plan",
        "title": headed(lesson.title, "lesson plan"),
        "game": game.title,
        "number": lesson.number,
        "footer": f"{lesson.name} · plan · {game.label}",
        "caution": "" if game.fingerprint == usual.fingerprint else caution,
        "cells": list(_cells(lesson, game)),
        "answers": [
            [title, [*map(runs, lines)], drawn and figure(drawn)] for title, lines, drawn in answers
        ],
    }


def notebook_cells(lesson: Lesson) -> list[Block]:
    notebook = json.loads((lesson.materials / "notebooks" / lesson.notebook).read_bytes())
    return list(notebook["cells"])


def _cells(lesson: Lesson, game: Game) -> Iterator[Block]:
    from markdown_it import MarkdownIt  # slow to load, and most printing needs none
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    for cell in notebook_cells(lesson):
        tags = cell["metadata"].get("tags", ())
        if cell["cell_type"] == "markdown" and "lab-only" not in tags:
            tree = SyntaxTreeNode(parser.parse("".join(cell["source"])))
            body = [_node(node) for node in tree.children if node.tag != "h1"]
            yield {"notes": "teacher-notes" in tags, "body": body}
        elif body := _on_paper(lesson, cell["metadata"].get("screen", ""), game):
            yield {"notes": False, "body": body}


def _on_paper(lesson: Lesson, screen: str, game: Game) -> list[Block]:
    """What a screen would put to the class, for a teacher with no projector."""
    prompts = {"words": lesson.words, "rules": _rules_card, **lesson.prompts}
    try:
        if screen in prompts:
            return [_paragraph(" ".join(prompts[screen](game)))]
    except UnsuitedError as reason:
        return [_paragraph(str(reason))]
    if not (example := screen == "example" and lesson.example(game)):
        return []
    shown = example.solved or example.figure
    drawn = [{"tag": "figure", "figure": figure(shown)}] if shown else []
    return [_paragraph(example.text), *drawn, _paragraph(" ".join(example.working))]


def _paragraph(words: str) -> Block:
    return {"tag": "p", "body": [{"tag": "text", "words": runs(words)}]}


def _rules_card(_game: Game) -> list[str]:
    return ["Read the rules card together."]


def _node(node: "SyntaxTreeNode") -> Block:
    """Markdown as nested data. A kind that the template does not know prints as its words."""
    if node.children:
        return {"tag": node.tag, "body": [_node(child) for child in node.children]}
    words = "" if node.is_nested else " " if node.type.endswith("break") else node.content
    return {"tag": "text", "words": runs(words)}
