"""The marking grid and the worked keys, in Word."""

from collections.abc import Sequence
from itertools import chain

from classroom.printing.blocks import Block
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_text import MM, Area, Bold, Piece, Styled, question_number

_Brief = Sequence[Sequence[str]]  # a letter and an answer, for each part
_NUMBER, _NAME = 3, 42 * MM  # a number's column is a multiple of the type size


def write_keys(file: WordFile, document: Block) -> None:
    title, game = document["title"], document["game"]
    if grids := document["grids"]:
        wide = any(len(it["own"]) > 3 for it in grids)
        page = file.new_page(f"{document['footer']} · marking grid", landscape=wide)
        file.masthead(page, title, game, Bold("Marking grid"))
        advice = "Any equal value is right, unless the question asks for a form."
        page.paragraph("Normal", f"{advice} Worked keys follow.")
        for grid in grids:
            _marking_grid(page, grid)
    if document["own"]:
        page = file.new_page(f"{document['footer']} · worked keys")
        file.masthead(page, title, game, Bold("Worked keys"))
        page = file.columns(2)
        for key in document["keys"]:
            page.paragraph("Heading2", key["heading"])
            if key["footer"]:
                page.paragraph("Caption", Styled("Small", key["footer"]))
            _worked_key(file, page, key, narrow=True)
        return
    for key in document["keys"]:
        page = file.new_page(key["footer"])
        file.masthead(page, title, "\n".join(filter(None, (key["heading"], game))))
        if in_brief := key.get("in_brief"):
            numbered = [(str(number), it) for number, it in enumerate(in_brief, 1)]
            _short_answers(page, numbered, 2 if file.large else 4)
        page = file.columns(2) if document["narrow"] else page
        _worked_key(file, page, key, narrow=document["narrow"])


def _brief(answers: _Brief) -> list[Piece]:
    pieces: list[Piece] = []
    for letter, answer in answers:
        pieces += [" \u2002", letter and f"{letter}\u00a0", Bold(answer)]
    return pieces[1:]


def _short_answers(page: Area, numbered: Sequence[tuple[str, _Brief]], across: int) -> None:
    number = _NUMBER * page.size
    widths = [number, page.width / across - number] * across
    cells = chain(*page.table("DataTable", widths, -(-len(numbered) // across)))
    for label, answers in numbered:
        next(cells).paragraph("TableText", label)
        next(cells).paragraph("TableText", *_brief(answers))
    page.paragraph("WorkingSpace")


def _marking_grid(page: Area, grid: Block) -> None:
    page.paragraph("Heading2", grid["heading"])
    if not grid["own"]:
        names = (f"{it['number']}\u00a0{it['name']}\u200e" for it in grid["pupils"])
        page.paragraph("Normal", ", ".join(names))
    elif grid["shared"]:
        page.paragraph("Caption", "The same for everyone at this level:")
    if shared := [(f"Q{number}", answers) for number, answers in grid["shared"]]:
        _short_answers(page, shared, min(3, len(shared)))
    if not grid["own"]:
        return
    header = ["No.", f"Level {grid['level']} pupil", *(f"Q{number}" for number in grid["own"])]
    rows: list[list[Sequence[Piece]]] = [[[it] for it in header]]
    rows += [
        [[str(it["number"])], [it["name"]], *map(_brief, it["answers"])] for it in grid["pupils"]
    ]
    number = _NUMBER * page.size
    longest = (
        max(len("".join(chain(*it["answers"][place]))) for it in grid["pupils"])
        for place in range(len(grid["own"]))
    )
    shares = [(letters + 4) ** 0.5 for letters in longest]
    widths = [number, _NAME, *((page.width - number - _NAME) * it / sum(shares) for it in shares)]
    cells = page.table("DataTable", widths, len(rows), header=True)
    for words, cell in zip(chain(*rows), chain(*cells), strict=True):
        cell.paragraph("MarkingGrid", *words)
    page.paragraph("WorkingSpace")


def _worked_key(file: WordFile, page: Area, key: Block, *, narrow: bool) -> None:
    for it in key["questions"]:
        out_of = f"Out of {it['marks']}. " if it["marks"] else ""
        objectives = Styled("Small", it["objectives"] and f" ({it['objectives']})")
        area, indent, solved = page.together(), file.indent, it["solved"]
        area.paragraph(
            "Question", *question_number(it["number"]), Bold(out_of), *it["text"], objectives
        )
        if solved and solved["kind"] == "picture":
            solved = solved | {"width": min(0.75 * solved["width"], 215 if narrow else 270)}
        if solved and not (narrow or file.large) and page.width_of(solved) < 0.6 * page.width:
            area, indent = area.beside(solved, indent), 0
        elif solved:
            area.figure(solved, indent)
        _solution(area, it, indent)
        page.paragraph("WorkingSpace")
    if key["left_out"]:
        page.paragraph("Caption", "Left out under these rules")
        for reason in key["left_out"]:
            page.paragraph("ListBullet", reason)


def _solution(area: Area, it: Block, indent: float) -> None:
    mark = "\u2002(1\u00a0mark)" if it["marks"] else ""
    lines: list[list[Piece]] = [
        [part["letter"] and f"{part['letter']}) ", *part["label"], " ", Bold(*part["answer"]), mark]
        for part in it["answers"]
    ]
    lines += [["Method (1 mark): ", *line] for line in it["method"]]
    for guide in it["guides"]:
        lines += [[Bold("2 marks: "), *guide["full"]], [Bold("1 mark: "), *guide["partial"]]]
        lines += [[Bold("0 marks: "), "Neither of these."]]
    for line in lines:
        area.paragraph("Answer", *line, indent=indent)
    for line in it["working"]:
        area.paragraph("Working", *line, indent=indent + area.size / 2)
