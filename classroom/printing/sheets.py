"""The pupils' sheets: one copy each, with nothing on it that gives an answer away."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from classroom.exercises.questions.lists import Ways
from classroom.exercises.questions.parts import Choose, Explain, Number, Part, Total
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.papers import MINUTES
from classroom.exercises.sheets.sheet import Sheet
from classroom.figures.figures import runs
from classroom.printing import blocks
from classroom.printing.blocks import Block

_BOXES = ("box", "tall", "fraction")
_NARROW = 230  # points: a figure with room for the answers beside it
_WITH_A_BOX = 375  # points: one with room for just a box
_SHORT_LABEL = 21  # letters that leave room for two boxes side by side


@dataclass(frozen=True)
class Copy:
    """A sheet, and whose it is."""

    sheet: Sheet
    name: str = ""
    number: int | None = None  # in the register

    @property
    def footer(self) -> str:
        return self.sheet.footer + (f" · no. {self.number}" if self.number else "")


def by_sheet(copies: Sequence[Copy]) -> list[list[Copy]]:
    """Group the copies that have the same questions."""
    groups: dict[str, list[Copy]] = {}
    for copy in copies:
        groups.setdefault(copy.sheet.footer, []).append(copy)
    return list(groups.values())


def sheets_document(copies: Sequence[Copy]) -> Block:
    first = copies[0].sheet
    sheets = {group[0].sheet.footer: group[0].sheet for group in by_sheet(copies)}
    levels = {sheet.level: sheet for sheet in sheets.values()}
    return {
        "template": "sheets",
        "title": first.title,
        "game": first.game.title,
        **_style(first),
        "charts": {level: blocks.chart(sheet.chart) for level, sheet in levels.items()},
        "sheets": {key: _questions(sheet) for key, sheet in sheets.items()},
        "examples": {key: _example(sheet.example) for key, sheet in sheets.items()},
        "copies": [
            {
                "sheet": copy.sheet.footer,
                "name": copy.name,
                "level": copy.sheet.level,
                "code": copy.sheet.code,
                "footer": copy.footer,
            }
            for copy in copies
        ],
    }


def _style(sheet: Sheet) -> Block:
    if sheet.kind in ("worksheet", "homework"):
        return {"style": "one side" if sheet.kind == "homework" else "worksheet"}
    if sheet.kind != "test":
        return {"style": "one side", "game": "Read any worked example. Then try the questions."}
    advice = "Answer every question. Show your working, as it can earn marks."
    return {"style": "test", "game": f"{MINUTES} minutes. {advice}", "out_of": sheet.out_of}


def letters(question: Question) -> list[str]:
    """Return the letter of each part, for the sheet and its key. Steps of a total have none."""
    lettered = [place for place, part in enumerate(question.parts) if not isinstance(part, Total)]
    names = dict(zip(lettered, ascii_lowercase, strict=False)) if len(lettered) > 1 else {}
    return [names.get(place, "") for place in range(len(question.parts))]


def _questions(sheet: Sheet) -> list[Block]:
    """Return its questions. Neighbours with one chart print it once, and stay on one side."""
    found, chart = [], None
    for item in sheet.items:
        question, repeated = item.question, bool(chart and item.question.chart == chart)
        chart = question.chart
        place = {
            "exit": question is sheet.exit,
            "marks": sum(item.marks),
            "example": item.topic and _example(item.example, item.topic.skill.title),
            "chart": blocks.chart([chart]) if chart and not repeated else None,
            "joined": question.looks_back or repeated,
        }
        found.append(_question(question) | place)
    return found


def _example(example: Question | None, topic: str = "") -> Block | None:
    if example is None:
        return None
    figure = example.figure and blocks.figure(example.figure)
    return {
        "topic": topic,
        "text": runs(example.text),
        "figure": figure,
        "working": [*map(runs, example.working)],
    }


def _question(question: Question) -> Block:
    totals = [part for part in question.parts if isinstance(part, Total)]
    parts = [
        _part(part, letter, question.text)
        for part, letter in zip(question.parts, letters(question), strict=True)
        if not isinstance(part, Total)
    ][question.in_figure :]
    one_label = len({total.label for total in totals}) == 1
    text = f"{question.text} {totals[0].label}." if one_label else question.text
    widest = max((total.dice.width for total in totals if total.dice), default=0)
    across = 6 if widest <= 90 and len(totals) % 6 == 0 else 4
    figure = blocks.figure(question.figure) if question.figure else None
    boxes_only = all(part["space"] in _BOXES for part in parts) and not totals
    compact = all(part["space"] != "lines" for part in parts) and not totals
    short = len(parts) > 1 and all(part["short"] for part in parts)
    return {
        "text": runs(text),
        "figure": figure,
        "beside": bool(question.figure and compact and blocks.width(question.figure) < _NARROW),
        "parts": parts,
        "columns": 2 if short else 1,
        "across": across,
        "to_draw": question.to_draw,
        "in_margin": boxes_only
        and bool(question.in_figure and figure and figure["width"] < _WITH_A_BOX),
        "totals": [
            {
                "label": "" if one_label else total.label,
                "dice": total.dice and blocks.picture(total.dice, blocks.TEXT_WIDTH / across - 12),
            }
            for total in totals
        ],
    }


def _part(part: Part, letter: str, text: str) -> Block:
    label, form = part.label, part.format
    space: Block
    match part:
        case Choose():
            space = {"space": "options", "options": [runs(option) for option in part.options]}
        case Explain():
            told = "" if text.endswith(".") else label  # such a text has already said what to do
            space, label = {"space": "lines", "lines": 3}, f"{told} {part.help}".strip()
        case Ways() if not part.just_one:
            space, form = {"space": "lines", "lines": 2}, ""
        case Number(form="fraction"):
            space, form = {"space": "fraction"}, ""  # the bar in the box says so
        case Number(form="lowest"):
            space, form = {"space": "fraction"}, "lowest terms"
        case Number(form="chance"):
            space = {"space": "tall"}
        case Number():
            space = {"space": "box"}
        case _:
            space, form = {"space": "wide"}, ""  # its format tells how to type a list
    own_line = label.endswith(("=", ":"))
    short = space["space"] in _BOXES and len(label + form) <= _SHORT_LABEL
    return {
        **space,
        "letter": letter,
        "label": runs(label),
        "form": form,
        "short": short,
        "own_line": own_line,
    }
