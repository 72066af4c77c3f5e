"""A lesson's plan: the words of its notebook, teacher notes included, and its worked answers."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from classroom.course import Topic, materials
from classroom.exercises.prompts import PROMPTS
from classroom.exercises.reveals import EXIT, reveals
from classroom.exercises.sheet import NoSenseError, sheet_module
from classroom.pictures.figures import runs
from classroom.printing.blocks import Block
from classroom.rules.game import Game
from classroom.rules.reader import load_game

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


def plan_document(topic: Topic, game: Game) -> Block:
    answers = dict(reveals(topic.name, game))
    answers[EXIT] = [sheet_module(topic).exit_question(game).text, *answers[EXIT]]
    usual = load_game(topic.game)
    caution = f"The notes are written for {usual.name}. The answers follow {game.title}."
    return {
        "template": "plan",
        "title": f"{topic.title}: lesson plan",
        "game": game.title,
        "number": topic.number,
        "footer": f"{topic.name} · plan · {game.label}",
        "caution": "" if game.fingerprint == usual.fingerprint else caution,
        "cells": list(_cells(topic, game)),
        "answers": [[title, [runs(line) for line in lines]] for title, lines in answers.items()],
    }


def _cells(topic: Topic, game: Game) -> Iterator[Block]:
    from markdown_it import MarkdownIt  # slow to load, and most printing needs none
    from markdown_it.tree import SyntaxTreeNode

    notebook = json.loads((materials() / "notebooks" / topic.notebook).read_bytes())
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", ())
        if cell["cell_type"] == "markdown" and "lab-only" not in tags:
            tree = SyntaxTreeNode(parser.parse("".join(cell["source"])))
            body = [_node(node) for node in tree.children if node.tag != "h1"]
            yield {"notes": "teacher-notes" in tags, "body": body}
        elif said := _prompt(topic, "".join(cell["source"]), game):
            words = {"tag": "text", "words": runs(said)}
            yield {"notes": False, "body": [{"tag": "p", "body": [words]}]}


def _prompt(topic: Topic, code: str, game: Game) -> str:
    """What a code cell would put to the class, for a teacher with no screen."""
    part = code.removeprefix('lesson.show("').removesuffix('")')
    try:
        return " ".join(PROMPTS[topic.name, part](game)) if (topic.name, part) in PROMPTS else ""
    except NoSenseError as reason:
        return str(reason)


def _node(node: "SyntaxTreeNode") -> Block:
    """Markdown as nested data. A kind that the template does not know prints as its words."""
    if node.children:
        return {"tag": node.tag, "body": [_node(child) for child in node.children]}
    words = "" if node.is_nested else " " if node.type.endswith("break") else node.content
    return {"tag": "text", "words": runs(words)}
