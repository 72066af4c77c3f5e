"""A lesson's plan, in Word."""

from collections.abc import Iterator
from itertools import chain

from classroom.printing.blocks import Block
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_text import Area, Bold, Piece, Styled, right_tab

_CHARACTER_STYLES = {"strong": "Strong", "em": "Emphasis"}


def write_plan(file: WordFile, document: Block) -> None:
    file.masthead(file.new_page(document["footer"]), document["title"], document["about"])
    page = file.columns(2)
    if document["advice"]:
        page.paragraph("Normal", Styled("Emphasis", document["advice"]))
    for section in document["sections"]:
        if section["heading"] is not None:
            about = Styled("Small", section["about"].replace(" ", "\u00a0"))
            line = page.paragraph("PlanHeading", section["heading"], "\t", about)
            right_tab(line, page.width)
        for part in section["parts"]:
            if part["body"]["tag"] == "figure":
                _figure(file, page, part["body"], section["heading"] or "")
            else:
                _markdown(file, page, part["body"], "TeacherNotes" if part["notes"] else "Normal")


def _figure(file: WordFile, page: Area, it: Block, heading: str) -> None:
    figure, wide = it["figure"], it["wide"] and not file.large
    if figure["kind"] == "picture" and not file.large:
        figure = figure | {"width": figure["in_column"]}
    if wide:
        page = file.columns(1)
        page.paragraph("Caption", heading)
    page.figure(figure)
    page.paragraph("WorkingSpace")
    if wide:
        file.columns(2)


def _markdown(file: WordFile, page: Area, node: Block, style: str, numbering: int = 0) -> None:
    match node["tag"]:
        case "ul" | "ol":
            numbering = file.new_numbering() if node["tag"] == "ol" else 0
            for item in node["body"]:
                _markdown(file, page, item, "ListNumber" if numbering else "ListBullet", numbering)
        case "li" | "blockquote":
            for child in node["body"]:
                _markdown(file, page, child, style, numbering)
        case "table":
            lines = chain(*(part["body"] for part in node["body"]))
            header, *rows = ([_runs(cell) for cell in line["body"]] for line in lines)
            page.data_table({"caption": "", "header": header, "rows": rows, "widths": []})
        case "h1" | "h2" | "h3" | "h4":
            page.paragraph("Caption", *_inline(node))
        case tag:
            opening = [Bold("Answer. ")] if tag == "answer" else []
            paragraph = page.paragraph(style, *opening, *_inline(node))
            if numbering:
                paragraph._p.pPr.get_or_add_numPr().get_or_add_numId().val = numbering


def _inline(node: Block, style: str = "") -> Iterator[Styled]:
    if node["tag"] == "text":
        yield Styled(style, *node["words"])
    for child in node.get("body", ()):
        yield from _inline(child, _CHARACTER_STYLES.get(node["tag"], style))


def _runs(node: Block) -> list[Piece]:
    return [run for it in _inline(node) for run in it.runs]
