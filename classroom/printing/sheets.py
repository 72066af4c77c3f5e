"""The pupils' sheets: one copy each, with nothing on it that gives an answer away."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from classroom.exercises.questions.lists import Ways
from classroom.exercises.questions.parts import Choose, Explain, Number, Part, Total
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.dealing import MINUTES
from classroom.exercises.sheets.sheet import Item, Sheet
from classroom.figures.figures import runs
from classroom.printing import blocks
from classroom.printing.blocks import Block

_BOXES = ("box", "tall", "fraction")
_NARROW = 250  # points: a figure with room for the answers beside it
_WITH_A_BOX = 375  # points: one with room for just a box
_IN_A_COLUMN = 190  # points: one with room for a box in the same column
_STEP = 8  # millimetres, for a line of a pupil's working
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
        "in_columns": first.graded and first.kind != "test",
        "charts": {level: blocks.chart(sheet.chart) for level, sheet in levels.items()},
        "sheets": {key: _questions(sheet) for key, sheet in sheets.items()},
        "examples": {key: _example(sheet.example) for key, sheet in sheets.items()},
        "banks": {key: [*sheet.word_bank.items()] for key, sheet in sheets.items()},
        "copies": [
            {
                "sheet": copy.sheet.footer,
                "name": copy.name,
                "level": copy.sheet.level,
                "code": copy.sheet.code,
                "out_of": copy.sheet.out_of,
                "footer": copy.footer,
            }
            for copy in copies
        ],
    }


def _style(sheet: Sheet) -> Block:
    """Return how its pages are laid out, and any line that goes under its title."""
    match sheet.kind:
        case "worksheet":
            return {"style": "worksheet"}
        case "test":
            advice = "Answer every question. Show your working, as it can earn marks."
            return {"style": "test", "game": f"{MINUTES} minutes. {advice}"}
        case "practice":
            return {"style": "practice", "game": "Read each example. Then try its questions."}
    return {"style": "one side", "game": "Read the worked example. Then try the questions."}


def letters(question: Question) -> list[str]:
    """Return the letter of each part, for the sheet and its key. Steps of a total have none."""
    lettered = [place for place, part in enumerate(question.parts) if not isinstance(part, Total)]
    names = dict(zip(lettered, ascii_lowercase, strict=False)) if len(lettered) > 1 else {}
    return [names.get(place, "") for place in range(len(question.parts))]


def _questions(sheet: Sheet) -> list[Block]:
    """Return its questions. Neighbours print their chart once, and in columns their story too."""
    found, chart, shared = list[Block](), None, None
    for number, item in enumerate(sheet.items, 1):
        question, repeated = item.question, bool(chart and item.question.chart == chart)
        place = {
            "number": number,
            "heading": _heading(sheet, item, sheet.questions[: number - 1]),
            "exit": question is sheet.exit,
            "marks": sum(item.marks) if question.exam_style else 0,
            "example": _example(question.example),
            "chart": blocks.chart([question.chart]) if question.chart and not repeated else None,
            "joined": question.looks_back or repeated,
            "same_story": _story(question) is not None and _story(question) == shared,
        }
        found.append(_question(question) | place)
        chart, shared = question.chart, _story(question)
    return found


def _story(it: Question) -> object:
    """Return what a short question may have in common with the next."""
    alone = it.exam_style or it.in_figure or it.written or it.parts[1:]
    return None if alone else (it.skill, it.text, it.figure)


def _heading(sheet: Sheet, item: Item, earlier: Sequence[Question]) -> str:
    if item.question.example and item.topic:
        return item.topic.skill.title
    first = item.question.exam_style and not any(it.exam_style for it in earlier)
    return "Exam-style questions" if first and sheet.kind == "practice" else ""


def _example(example: Question | None) -> Block | None:
    if example is None:
        return None
    figure = example.figure
    return {
        "text": runs(example.text),
        "figure": figure and blocks.figure(figure),
        "beside": bool(figure and blocks.width(figure) < _WITH_A_BOX - 40),
        "working": [*map(runs, example.working)],
    }


def _question(question: Question) -> Block:
    totals = [part for part in question.parts if isinstance(part, Total)]
    parts = [
        _part(part, letter, question)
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
    short = len(parts) > 1 and all(part["short"] and not part["room"] for part in parts)
    return {
        "text": runs(text),
        "started": [*map(runs, question.started)],
        "figure": figure,
        "beside": bool(question.figure and compact and blocks.width(question.figure) < _NARROW),
        "parts": parts,
        "columns": 2 if short else 1,
        "across": across,
        "box_beside": bool(
            figure and figure["kind"] == "picture" and figure["width"] < _IN_A_COLUMN
        )
        and boxes_only
        and [part["room"] for part in parts] == [0],
        "to_draw": question.to_draw,
        "in_margin": boxes_only
        and not question.skill
        and bool(question.in_figure and figure and figure["width"] < _WITH_A_BOX),
        "totals": [
            {
                "label": "" if one_label else total.label,
                "dice": total.dice and blocks.picture(total.dice, blocks.TEXT_WIDTH / across - 12),
            }
            for total in totals
        ],
    }


def _part(part: Part, letter: str, question: Question) -> Block:
    label, form = part.label, question.format_of(part)
    space: Block
    match part:
        case Choose():
            space = {"space": "options", "options": [runs(option) for option in part.options]}
        case Explain():
            told = (
                "" if question.text.endswith(".") else label
            )  # such a text has already said what to do
            space, label = {"space": "lines", "lines": 3}, f"{told} {part.help}".strip()
        case Ways() if not part.just_one:
            space, form = {"space": "lines", "lines": 2}, ""
        case Number(form="fraction"):
            space, form = {"space": "fraction"}, ""  # the bar in the box says so
        case Number(form="lowest"):
            space, form = {"space": "fraction"}, "lowest terms"
        case Number(form="chance" | "probability"):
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
        "room": _STEP * len(question.working) if part.method and not question.to_draw else 0,
        "own_line": own_line,
        "leader": own_line or not question.skill,  # dots after a whole sentence would be clutter
    }
