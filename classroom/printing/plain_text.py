"""A sheet with no layout: as lines to paste, or as JSON."""

from collections.abc import Iterator, Sequence

from classroom.exercises.questions.parts import Choose, Explain, Part, Total
from classroom.exercises.questions.question import Question
from classroom.exercises.sheets.sheet import Item, Sheet
from classroom.figures.figures import Cell, Figure, Picture
from classroom.printing.blocks import Block
from classroom.printing.sheets import letters
from classroom.rules.wording.words import counted, listed


def sheet_lines(sheet: Sheet) -> Iterator[str]:
    """Yield all the questions, and then all the answers."""
    yield from (sheet.title, sheet.footer)
    for chart in sheet.chart:
        yield from ("", *_figure(chart))
    if bank := sheet.word_bank:
        yield from ("", "Word bank", *(f"{word}: {meaning}" for word, meaning in bank.items()))
    yield from _example(sheet.example)
    for number, item in enumerate(sheet.items, 1):
        question = item.question
        marks = f" ({counted(sum(item.marks), 'mark')})" if question.exam_style else ""
        yield from _example(question.example)
        yield from ("", f"{number}. {question.text}{marks}", *_shown(question))
        yield from (f"   {letter}{_asked(question, part)}" for letter, part in _lettered(question))
        yield from (f"   {line}" for line in question.started)
    yield from ("", "Answers")
    for number, item in enumerate(sheet.items, 1):
        answers = (letter + part.in_words for letter, part in _lettered(item.question))
        yield f"{number}. {'; '.join(answers)}"
        for part in item.question.parts:
            yield from (f"   Method (1 mark): {line}" for line in part.method)


def _example(example: Question | None) -> list[str]:
    if not example:
        return []
    return ["", f"Worked example. {example.text}", *_shown(example), *example.working]


def sheet_json(sheets: Sequence[Sheet]) -> dict[str, object]:
    """Return the sheets as JSON. They may differ in edition, so each question has a footer."""
    return {
        "edition": max(sheet.edition for sheet in sheets),
        "code": sheets[0].code,
        "questions": [_question_json(sheet, item) for sheet in sheets for item in sheet.items],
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


def _question_json(sheet: Sheet, item: Item) -> dict[str, object]:
    question, parts = item.question, [*map(_part_json, item.question.parts)]
    return {
        "text": question.text,
        "figure": "\n".join(_shown(question)) or None,
        "objectives": question.objectives,
        "parts": parts,
        "footer": sheet.footer,
    }


def _part_json(part: Part) -> dict[str, object]:
    answer = part.in_words if isinstance(part, Choose) else part.answer
    found = {"label": part.label, "answer": answer, "marks": part.marks}
    if part.method:
        found["method"] = " ".join(part.method)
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


def _asked(question: Question, part: Part) -> str:
    match part:
        case Choose():
            return f"{part.label} ({listed(part.options, 'or')})"
        case Total(dice=Picture(alt=dice)):
            return f"{dice}. {part.label}. Total:"
    return f"{part.label} ({form})" if (form := question.format_of(part)) else part.label


def _shown(question: Question) -> list[str]:
    return [*_figure(question.chart), *_figure(question.figure)]


def _figure(shown: Figure | None) -> list[str]:
    """Return a figure as lines. Tabs separate cells, so a word processor can rebuild a table."""
    if shown is None or isinstance(shown, Picture):
        return [f"[{shown.alt}]"] if shown else []
    rows = ("\t".join(map(_cell, row)) for row in (shown.header, *shown.rows))
    return [*filter(None, [shown.caption]), *rows]


def _cell(cell: Cell) -> str:
    return cell if isinstance(cell, str) else cell.alt
