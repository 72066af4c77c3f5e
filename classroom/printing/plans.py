"""A lesson's plan: the words of its notebook, teacher notes included, and its worked answers."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from classroom.exercises.course import Lesson
from classroom.exercises.question import UnsuitedError
from classroom.pictures.figures import runs
from classroom.printing.blocks import Block, picture
from classroom.rules.game import Game
from classroom.rulesfile.reader import load_game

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
        "title": f"{lesson.title}: lesson plan",
        "game": game.title,
        "number": lesson.number,
        "footer": f"{lesson.name} · plan · {game.label}",
        "caution": "" if game.fingerprint == usual.fingerprint else caution,
        "cells": list(_cells(lesson, game)),
        "answers": [
            [title, [*map(runs, lines)], drawn and picture(drawn)]
            for title, lines, drawn in answers
        ],
    }


def _cells(lesson: Lesson, game: Game) -> Iterator[Block]:
    from markdown_it import MarkdownIt  # slow to load, and most printing needs none
    from markdown_it.tree import SyntaxTreeNode

    notebook = json.loads((lesson.materials / "notebooks" / lesson.notebook).read_bytes())
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", ())
        if cell["cell_type"] == "markdown" and "lab-only" not in tags:
            tree = SyntaxTreeNode(parser.parse("".join(cell["source"])))
            body = [_node(node) for node in tree.children if node.tag != "h1"]
            yield {"notes": "teacher-notes" in tags, "body": body}
        elif said := _prompt(lesson, cell["metadata"].get("screen", ""), game):
            words = {"tag": "text", "words": runs(said)}
            yield {"notes": False, "body": [{"tag": "p", "body": [words]}]}


def _prompt(lesson: Lesson, screen: str, game: Game) -> str:
    """What a screen would put to the class, for a teacher with no projector."""
    prompts = {"words": lesson.words, "rules": _rules_card, **lesson.prompts}
    try:
        return " ".join(prompts[screen](game)) if screen in prompts else ""
    except UnsuitedError as reason:
        return str(reason)


def _rules_card(_game: Game) -> list[str]:
    return ["Read the rules card together."]


def _node(node: "SyntaxTreeNode") -> Block:
    """Markdown as nested data. A kind that the template does not know prints as its words."""
    if node.children:
        return {"tag": node.tag, "body": [_node(child) for child in node.children]}
    words = "" if node.is_nested else " " if node.type.endswith("break") else node.content
    return {"tag": "text", "words": runs(words)}
