"""Writing paragraphs, tables and pictures into part of a Word file. Lengths are in points."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.table import CT_Tbl
from docx.shared import Pt
from docx.table import Table

from classroom.printing.blocks import Block
from classroom.printing.editable.office import MATH_FONT, Run, fraction, with_sums_whole

MM = 72 / 25.4
_RIGHT_TO_LEFT = re.compile(r"([\u0590-\u08ff]+(?:[ \u200c\u200d-]+[\u0590-\u08ff]+)*)")
_FRACTION = (
    f'<w:rPr {nsdecls("w")}><w:rStyle w:val="Fraction"/>'
    f'<w:rFonts w:ascii="{MATH_FONT}" w:hAnsi="{MATH_FONT}"/></w:rPr>'
)
_LETTER, _CELL_MARGINS = 0.53, 1.2  # as multiples of the type size


class Styled:
    """Some runs in a character style."""

    def __init__(self, style: str, *runs: Run) -> None:
        self.style, self.runs = style, runs


class Bold(Styled):
    def __init__(self, *runs: Run) -> None:
        super().__init__("Strong", *runs)


Piece = Run | Styled


class Drawing(NamedTuple):
    """A picture that is still to be drawn, and the run that will hold it."""

    run: Any
    picture: Block


def element(name: str, /, **attributes: object) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(it) for key, it in attributes.items()})


def right_tab(paragraph: Any, end: float, leader: WD_TAB_LEADER = WD_TAB_LEADER.SPACES) -> None:
    """Add a tab stop, so that the words after a tab finish at `end`."""
    paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(end), WD_TAB_ALIGNMENT.RIGHT, leader)


def question_number(number: object) -> list[Piece]:
    """Return a question's number. It is typed, so it still matches the key if another is cut."""
    return [Styled("QuestionNumber", str(number)), "\t"]


class Area:
    """Somewhere to write: a page, a column or a table's cell."""

    def __init__(self, container: Any, width: float, size: float, drawings: list[Drawing]) -> None:
        self.width, self.size = width, size
        self._container, self._drawings = container, drawings
        # A cell or a footer must end in a paragraph. A spare one stands there until we write.
        self._needs_ending = container._element.tag != qn("w:body")
        self._spare: Any = container._element.p_lst[0] if self._needs_ending else None

    def paragraph(self, style: str, *pieces: Piece, indent: float | None = None) -> Any:
        """Add a paragraph. An `indent` takes the place of its style's."""
        paragraph = self._container.add_paragraph()
        if self._spare is not None:
            self._spare.getparent().remove(self._spare)
            self._spare = None
        paragraph._p.style = style
        if indent is not None:
            paragraph.paragraph_format.left_indent = Pt(indent)
        runs: list[tuple[Run, str]] = []
        for piece in pieces:
            in_style = piece if isinstance(piece, Styled) else Styled("", piece)
            runs += [(run, in_style.style) for run in in_style.runs if run]
        _add_runs(paragraph, runs)
        if pieces and not paragraph._p.r_lst:
            paragraph.add_run(" ")  # Word would set a fraction that is alone as a display
        return paragraph

    def picture(self, picture: Block, indent: float = 0, style: str = "Figure") -> None:
        """Add a picture, grown with the type if there is room."""
        width = min(self.width_of(picture), self.width - indent)
        run = self.paragraph(style, indent=indent or None).add_run()
        self._drawings.append(Drawing(run, picture | {"width": width}))

    def table(
        self,
        style: str,
        widths: Sequence[float],
        rows: int = 1,
        *,
        indent: float = 0,
        align: str = "center",
        header: bool = False,
    ) -> list[list["Area"]]:
        """Add a table, and return its cells. No row splits across pages."""
        blocks = self._container._element.iterchildren(qn("w:p"), qn("w:tbl"), reversed=True)
        if next((it.tag for it in blocks if it is not self._spare), "") == qn("w:tbl"):
            self.paragraph("Gap")  # or Word would join the two tables
        table = Table(CT_Tbl.new_tbl(rows, len(widths), Pt(sum(widths))), self._container)
        self._container._element._insert_tbl(table._tbl)
        if self._needs_ending:
            self._spare = self.paragraph("Gap")._p
        table._tbl.tblStyle_val, table.autofit = style, False
        settings = table._tbl.tblPr
        whole = settings.find(qn("w:tblW"))
        whole.addnext(element("tblInd", w=round(20 * indent), type="dxa"))
        settings.replace(whole, element("tblW", w=round(20 * sum(widths)), type="dxa"))
        look = element("tblLook", val="0020" if header else "0000", firstRow=int(header))
        settings.replace(settings.find(qn("w:tblLook")), look)
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        margins = 0 if style == "Layout" else 8
        found = []
        for place, row in enumerate(table.rows):
            marks = ["cantSplit", "tblHeader"] if header and not place else ["cantSplit"]
            row._tr.get_or_add_trPr().extend(map(element, marks))
            cells = [*zip(row.cells, widths, strict=True)]
            for cell, width in cells:
                cell.width = Pt(width)
                cell._tc.get_or_add_tcPr().append(element("vAlign", val=align))
                cell._tc.p_lst[0].style = "Gap"
            found.append([Area(it, w - margins, self.size, self._drawings) for it, w in cells])
        return found

    def together(self, style: str = "Layout", height: float = 0) -> "Area":
        """Return an area that is at least this high, and is never split across pages or columns.

        It is a table of one cell, since LibreOffice ignores "keep with next" after a table.
        """
        ((cell,),) = self.table(style, [self.width], align="top")
        if height:
            cell._container._tc.getparent().trHeight_val = Pt(height)
        return cell

    def keep_with_next(self) -> None:
        """Ask Word to keep this area on the page of what follows it."""
        for paragraph in self._container._element.iter(qn("w:p")):
            paragraph.get_or_add_pPr().keepNext_val = True

    def figure(self, block: Block, indent: float = 0) -> None:
        if block["kind"] == "picture":
            self.picture(block, indent)
        else:
            self.data_table(block, indent)

    def beside(self, figure: Block, indent: float = 0) -> "Area":
        """Add a figure, and return the room to its right."""
        left = self.width_of(figure) + self.size
        ((shown, right),) = self.table("Layout", [left, self.width - indent - left], indent=indent)
        shown.figure(figure)
        return right

    def data_table(self, block: Block, indent: float = 0) -> None:
        """Add a table of values. A game's chart has a caption in place of its header."""
        rows = block["rows"] if not block["header"] else [block["header"], *block["rows"]]
        if block["caption"]:
            self.paragraph("Caption", block["caption"], indent=indent)
        widths = self._shared_out(block, self.width - indent)
        cells = self.table(
            "DataTable", widths, len(rows), indent=indent, header=bool(block["header"])
        )
        for row, areas in zip(rows, cells, strict=True):
            for place, (content, cell) in enumerate(zip(row, areas, strict=True)):
                style = "TableValue" if place and block["header"] else "TableText"
                if isinstance(content, dict):
                    cell.picture(content, style=style)
                else:
                    cell.paragraph(style, *content)
        self.paragraph("Gap")

    def width_of(self, figure: Block) -> float:
        """Return about how wide a figure is, if no line in it is broken."""
        if figure["kind"] == "picture":
            return float(figure["width"] * max(1, self.size / 12))
        return sum(self._needs(figure))

    def _needs(self, table: Block) -> list[float]:
        def width(content: Any) -> float:
            if isinstance(content, dict):
                return self.width_of(content)
            letters = (len(it) if isinstance(it, str) else max(map(len, it)) for it in content)
            return _LETTER * self.size * max(2, sum(letters))

        columns = zip(*filter(None, [table["header"], *table["rows"]]), strict=True)
        return [max(map(width, it)) + _CELL_MARGINS * self.size for it in columns]

    def _shared_out(self, table: Block, room: float) -> list[float]:
        """Give a narrow column what it needs, and let the wide ones share the rest."""
        widths = self._needs(table)
        for done, place in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
            widths[place] = min(widths[place], room / (len(widths) - done))
            room -= widths[place]
        if any(table["widths"]):  # it is meant to fill the width
            widths[-1] += room
        return widths


def _add_runs(paragraph: Any, runs: Sequence[tuple[Run, str]]) -> None:
    stop = ""
    for (run, style), (following, _) in pairwise([*runs, ("", "")]):
        if isinstance(run, str):
            _add_words(paragraph, with_sums_whole(run.removeprefix(stop)), style)
            stop = ""
            continue
        stop = following[0] if following and following[0] in (".", ",") else ""
        paragraph._p.append(parse_xml(fraction(run, _FRACTION, bold=style == "Strong", stop=stop)))


def _add_words(paragraph: Any, run: str, style: str) -> None:
    for place, words in enumerate(_RIGHT_TO_LEFT.split(run)):
        if words:
            added = paragraph.add_run(words)
            if style:
                added._r.style = style
            if place % 2:  # unless it is told, Word puts an Arabic name's words in reverse order
                added.font.rtl = True
