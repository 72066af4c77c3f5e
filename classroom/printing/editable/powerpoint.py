"""Slides or a starter as a PowerPoint file. Each thing goes where the PDF has it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from io import BytesIO
from itertools import accumulate
from typing import Any

import pptx
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_SHAPE, PP_PLACEHOLDER
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml.ns import qn
from pptx.util import Pt

from classroom.figures.theme import COLOURS
from classroom.printing.blocks import Block
from classroom.printing.editable import office, pictures
from classroom.printing.editable import slide_master as master
from classroom.printing.editable.slide_master import BODY, EMBLEM, Place, xml
from classroom.printing.editable.slide_text import SlideText, Words
from classroom.printing.typeset import Printed, slide_frames

_PPI = 144  # a slide is then 1920 pixels wide, as most projectors are
# As multiples of a frame's type size:
_SMALL = 0.85  # all but the question
_OVERHANG = 0.25  # of a line of text, above its capitals and below its baseline
_MARGIN = 0.5
_PLAIN_GRID = "{5940675A-B579-460E-94D1-54222C63F5DA}"  # PowerPoint's "No Style, Table Grid"


def powerpoint_file(document: Block) -> Printed:
    document = office.xml_safe(document)
    slides, cover = slide_frames(document), document.get("cover")
    frames = [frame for slide in slides for frame in slide["frames"]]
    shown = [it for frame in frames for it in _pictures_in(frame)]
    emblem = [cover["emblem"] | {"width": EMBLEM.width}] if cover else []
    pngs, undrawn = pictures.draw([*emblem, *shown], _PPI, document["title"])
    deck = pptx.Presentation(BytesIO(master.empty_deck()))
    for layout in (deck.slide_master, *deck.slide_layouts):
        for shape in layout.placeholders:
            if shape.placeholder_format.type == PP_PLACEHOLDER.FOOTER:
                shape.text = document["footer"]
    if cover:
        _Slide(deck, master.COVER, document["title"], cover["notes"], pngs).cover(cover)
    for it in slides:
        worded = any(frame["kind"] in ("words", "cards") for frame in it["frames"])
        layout_name = master.WORDS if worded else master.TITLE_ONLY
        _Slide(deck, layout_name, it["heading"], it["notes"], pngs).fill(it["frames"])
    return Printed(office.saved(deck, document), undrawn)


def _pictures_in(frame: Block) -> Iterator[Block]:
    """Yield a frame's pictures as frames. A PowerPoint table holds none, so they lie over it."""
    if frame["kind"] == "picture":
        yield frame
    if frame["kind"] != "table":
        return
    bottom = frame["y"] + frame["height"]
    tops = accumulate(frame["heights"][1:], initial=bottom - sum(frame["heights"][1:]))
    for row, y, height in zip(frame["rows"], tops, frame["heights"][1:], strict=False):
        lefts = accumulate(frame["columns"], initial=frame["x"] + _MARGIN * frame["size"])
        for cell, x in zip(row, lefts, strict=False):
            if isinstance(cell, dict):
                width = cell["width"] / 12 * _SMALL * frame["size"]
                yield cell | {"x": x, "y": y, "width": width, "height": height}


def _place(frame: Block, overhang: float = 0) -> Place:
    top, height = frame["y"] - overhang, frame["height"] + 2 * overhang
    return Place(BODY.left + frame["x"], BODY.top + top, frame["width"], height)


class _Slide:
    def __init__(
        self,
        deck: Any,
        layout_name: str,
        title: str,
        notes: Sequence[str],
        pngs: Mapping[str, pictures.Png],
    ) -> None:
        layout = deck.slide_layouts.get_by_name(layout_name)
        self._slide, self._pngs, self._text = deck.slides.add_slide(layout), pngs, SlideText()
        self._shapes, self._layout = self._slide.shapes, layout
        self._shapes.title.text = title
        if notes:
            self._slide.notes_slide.notes_text_frame.text = "\n".join(notes)

    def cover(self, cover: Block) -> None:
        lines = [Words([cover["aim"]], 28)], [Words([cover["about"]], 20)]
        _, about = self._text.write(self._slide.placeholders[1].text_frame, lines)
        about.space_before, about.runs[0].font.color.theme_color = Pt(20), MSO_THEME_COLOR.TEXT_2
        self._picture(cover["emblem"], EMBLEM)
        self._finish()

    def fill(self, frames: Sequence[Block]) -> None:
        writers = {
            "words": self._words,
            "answer": self._answer,
            "table": self._table,
            "cards": self._cards,
        }
        for frame in frames:
            if frame["kind"] in writers:
                writers[frame["kind"]](frame)
            for picture in _pictures_in(frame):
                self._picture(picture, _place(picture))
        self._finish()

    def _finish(self) -> None:
        for shape in self._layout.placeholders:
            if shape.placeholder_format.type in master.FOOTERS:
                footer = deepcopy(shape.element)
                footer.nvSpPr.cNvPr.id = self._shapes._next_shape_id
                self._shapes._spTree.append(footer)
        self._text.stack_fractions(self._shapes)

    def _words(self, it: Block) -> None:
        size, body = it["size"], self._slide.placeholders[1]
        master.move(body, _place(it, _OVERHANG * size))
        lines = (
            [Words(line, size, bold=True) if place == it["bold"] else Words(line, _SMALL * size)]
            for place, line in enumerate(it["words"])
        )
        self._text.write(body.text_frame, lines)

    def _answer(self, it: Block) -> None:
        card = self._shapes.add_shape(MSO_SHAPE.ROUNDED_RECTANGLE, *_place(it).emu())
        card.name, card.adjustments[0] = "Answer", 8 / min(it["width"], it["height"])
        card.element.remove(card.element.find(qn("p:style")))  # its shadow and white text
        card.fill.solid()
        card.fill.fore_color.theme_color = MSO_THEME_COLOR.ACCENT_3
        frame = card.text_frame
        frame.word_wrap, frame.margin_top, frame.margin_bottom = True, 0, 0
        frame.margin_left = frame.margin_right = Pt(_MARGIN * it["size"])
        lines = ([Words(line, _SMALL * it["size"])] for line in it["answer"])
        for paragraph in self._text.write(frame, lines):
            paragraph.alignment = PP_ALIGN.LEFT

    def _cards(self, it: Block) -> None:
        size, lit = it["size"], COLOURS["lit"][1:].upper()

        def line(card: Block) -> Iterator[Words]:
            yield Words(card["text"], size)
            for asked, answer in card["parts"]:
                yield Words([" ", *asked, " "], size, bold=True)
                if it["revealed"]:
                    yield Words(answer, size, bold=True, highlight=lit)

        frame = self._slide.placeholders[1].text_frame
        frame.vertical_anchor = MSO_ANCHOR.MIDDLE
        for paragraph in self._text.write(frame, ([*line(card)] for card in it["cards"])):
            paragraph.space_before = Pt(0.6 * size)
            look = paragraph._p.pPr
            look.attrib.update({"marL": str(Pt(1.5 * size)), "indent": str(-Pt(1.5 * size))})
            look.append(xml('<a:buClr><a:schemeClr val="accent1"/></a:buClr>'))
            look.append(xml('<a:buAutoNum type="arabicPeriod"/>'))

    def _table(self, it: Block) -> None:
        size, whole, height = it["size"], _place(it), sum(it["heights"])
        if it["caption"]:
            above = whole._replace(
                top=whole.top - 0.35 * size, height=whole.height - height + 0.35 * size
            )
            frame = self._shapes.add_textbox(*above.emu()).text_frame
            frame.word_wrap = True
            frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
            self._text.write(frame, [[Words([it["caption"]], size, bold=True)]])
        place = Place(whole.left, whole.top + whole.height - height, sum(it["columns"]), height)
        rows = [it["header"], *it["rows"]]
        table = self._shapes.add_table(len(rows), len(it["header"]), *place.emu()).table
        table.horz_banding, table._tbl.tblPr[0].text = False, _PLAIN_GRID
        for column, width in zip(table.columns, it["columns"], strict=True):
            column.width = Pt(width)
        for number, (row, contents) in enumerate(zip(table.rows, rows, strict=True)):
            row.height = Pt(it["heights"][number])
            for cell, content, centred in zip(row.cells, contents, it["centred"], strict=True):
                runs = [] if isinstance(content, dict) else content
                (line,) = self._text.write(cell.text_frame, [[Words(runs, size, not number)]])
                line.alignment = PP_ALIGN.CENTER if centred else PP_ALIGN.LEFT
                _style_cell(cell, size, "bg1" if number else "accent4")

    def _picture(self, it: Block, room: Place) -> None:
        """Add a picture in the middle of the room, as large as fits."""
        png = self._pngs[it["svg"]]
        width = min(room.width, room.height / png.height)
        height = width * png.height
        left, top = room.left + (room.width - width) / 2, room.top + (room.height - height) / 2
        shape = self._shapes.add_picture(BytesIO(png.data), *Place(left, top, width, height).emu())
        shape.element.nvPicPr.cNvPr.set("descr", it["alt"])


def _style_cell(cell: Any, size: float, fill: str) -> None:
    cell.vertical_anchor, cell.margin_top, cell.margin_bottom = MSO_ANCHOR.MIDDLE, 0, 0
    cell.margin_left = cell.margin_right = Pt(0.8 * _MARGIN * size)  # a little to spare
    sides = (f'<a:ln{it} w="12700">{master.solid("accent6")}</a:ln{it}>' for it in "LRTB")
    cell._tc.tcPr.extend(map(xml, (*sides, master.solid(fill))))
