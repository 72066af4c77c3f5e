"""A sheet with no layout: as lines to paste, or as JSON."""

from collections.abc import Iterator, Sequence

from classroom.exercises.questions.parts import Choose, Explain, Part, Total
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.papers import Item, Paper
from classroom.exercises.sheets.sheet import Sheet
from classroom.figures.figures import Cell, Figure, Picture
from classroom.printing.blocks import Block
from classroom.printing.sheets import letters
from classroom.rules.wording.words import counted, listed


def sheet_lines(sheet: Sheet | Paper) -> Iterator[str]:
    """The questions, and then apart from them the answers."""
    yield from (sheet.title, sheet.footer)
    for chart in sheet.chart:
        yield from ("", *_figure(chart))
    if example := sheet.example:
        yield from ("", f"Worked example. {example.text}", *_shown(example), *example.working)
    for number, (question, item) in enumerate(_with_marks(sheet), 1):
        marks = f" ({counted(sum(item.marks), 'mark')})" if item else ""
        yield from ("", f"{number}. {question.text}{marks}", *_shown(question))
        yield from (f"   {letter}{_asked(part)}" for letter, part in _lettered(question))
    yield from ("", "Answers")
    for number, (question, item) in enumerate(_with_marks(sheet), 1):
        answers = (letter + part.in_words for letter, part in _lettered(question))
        yield f"{number}. {'; '.join(answers)}"
        if item and item.topic.skill.method:
            yield f"   Method (1 mark): {item.topic.skill.method}"


def sheet_json(sheets: Sequence[Sheet | Paper]) -> dict[str, object]:
    """Sheets may differ in edition, so each question has its own footer."""
    return {
        "edition": max(sheet.edition for sheet in sheets),
        "code": sheets[0].code,
        "questions": [
            _question_json(*pair) | {"footer": sheet.footer}
            for sheet in sheets
            for pair in _with_marks(sheet)
        ],
    }


def slide_lines(deck: Block) -> Iterator[str]:
    def plain(words: Sequence[str | Sequence[str]]) -> str:
        return "".join(run if isinstance(run, str) else "/".join(run) for run in words)

    def shown(figure: Block) -> list[str]:
        if figure["kind"] == "picture":
            return [f"[{figure['alt']}]"]
        rows = (figure["header"], *figure["rows"])
        return [
            "\t".join(it["alt"] if isinstance(it, dict) else plain(it) for it in row)
            for row in rows
        ]

    yield from (deck["title"], deck["footer"])
    for slide in deck["slides"]:
        yield from ("", slide["heading"], *map(plain, slide["words"]))
        yield from (line for figure in slide["figures"] for line in shown(figure))
        revealed = [
            *(line for it in slide["solved"] for line in shown(it)),
            *map(plain, slide["answer"]),
        ]
        yield from ["Reveal:", *revealed] if revealed else ()


def _with_marks(sheet: Sheet | Paper) -> list[tuple[Question, Item | None]]:
    """Only a test has marks beyond one for each box."""
    if isinstance(sheet, Paper) and sheet.kind == "test":
        return [(item.question, item) for item in sheet.items]
    return [(question, None) for question in sheet.questions]


def _question_json(question: Question, item: Item | None) -> dict[str, object]:
    parts = [*map(_part_json, question.parts)]
    for part, marks in zip(parts, item.marks if item else (), strict=False):
        if item and marks != part["marks"]:
            part |= {"marks": marks, "method": item.topic.skill.method}
    return {
        "text": question.text,
        "figure": "\n".join(_shown(question)) or None,
        "objectives": question.objectives,
        "parts": parts,
    }


def _part_json(part: Part) -> dict[str, object]:
    answer = part.in_words if isinstance(part, Choose) else part.answer
    found = {"label": part.label, "answer": answer, "marks": part.marks}
    match part:
        case Explain():
            return found | {"answer": None, "guide": answer}
        case Choose():
            return found | {"options": part.options}
        case Total(dice=Picture(alt=dice)):
            return found | {"dice": dice}
    return found


def _lettered(question: Question) -> list[tuple[str, Part]]:
    pairs = zip(letters(question), question.parts, strict=True)
    return [(f"({letter}) " if letter else "", part) for letter, part in pairs]


def _asked(part: Part) -> str:
    match part:
        case Choose():
            return f"{part.label} ({listed(part.options, 'or')})"
        case Total(dice=Picture(alt=dice)):
            return f"{dice}. {part.label}. Total:"
    return part.label + f" ({part.format})" * bool(part.format)


def _shown(question: Question) -> list[str]:
    return [*_figure(question.chart), *_figure(question.figure)]


def _figure(shown: Figure | None) -> list[str]:
    """Tabs part a table's cells, so that a word processor can make a table of it again."""
    if shown is None or isinstance(shown, Picture):
        return [f"[{shown.alt}]"] if shown else []
    rows = ("\t".join(map(_cell, row)) for row in (shown.header, *shown.rows))
    return [*filter(None, [shown.caption]), *rows]


def _cell(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.alt
