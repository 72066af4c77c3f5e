"""A Word file's pages: its styles, paper, footers and columns."""

from functools import cache
from io import BytesIO
from typing import Any

import docx
from docx.enum.section import WD_ORIENT, WD_SECTION
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.oxml.shape import CT_Inline
from docx.shared import Pt

from classroom.figures.theme import SIZES
from classroom.printing.blocks import Block
from classroom.printing.editable import office, pictures
from classroom.printing.editable.word_text import MM, Area, Drawing, Piece, element, right_tab
from classroom.printing.typeset import Printed

_PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
_SIDE, _TOP, _BOTTOM, _FOOTER, _GUTTER = (mm * MM for mm in (15, 13, 18, 10, 7))
_LARGE_TYPE = 18
_INDENT = 2  # of a question past its number, as a multiple of the type size
_PPI = 240


class WordFile:
    def __init__(self, paper: str, size: float, *, large: bool) -> None:
        self.large, self.grown = large, 1.5 if large else 1
        self.size = _LARGE_TYPE if large else size
        self.indent = _INDENT * self.size
        self._document: Any = docx.Document(BytesIO(_empty_file(self.size, self.grown)))
        self._paper, self._drawings = _PAPERS[paper], list[Drawing]()
        self._section: Any = None

    def new_page(self, footer: str, *, new_leaf: bool = False, landscape: bool = False) -> Area:
        """Start at page 1, with a footer of its own. A `new_leaf` is never the back of another."""
        section = self._start(WD_SECTION.ODD_PAGE if new_leaf else WD_SECTION.NEW_PAGE, 1)
        section.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = map(Pt, sorted(self._paper, reverse=landscape))
        section.left_margin = section.right_margin = Pt(_SIDE)
        section.top_margin, section.bottom_margin = Pt(_TOP), Pt(_BOTTOM)
        section.header_distance, section.footer_distance = Pt(_TOP / 2), Pt(_FOOTER)
        section._sectPr.find(qn("w:cols")).addprevious(element("pgNumType", start=1))
        section.footer.is_linked_to_previous = False
        page = self._area(1)
        line = Area(section.footer, page.width, self.size, self._drawings).paragraph(
            "Footer", footer, "\tpage "
        )
        right_tab(line, page.width)
        line._p.append(number := element("fldSimple", instr="PAGE"))
        number.append(line.add_run("1")._r)
        return page

    def columns(self, count: int) -> Area:
        """Go on down the same page, in this many columns. Large print keeps to one."""
        if self.large:
            return self._area(1)
        self._start(WD_SECTION.CONTINUOUS, count)
        return self._area(count)

    def masthead(self, page: Area, title: str, below: str, *corner: Piece) -> None:
        page.paragraph("Heading1", title)
        line = page.paragraph("Subtitle", below, "\t", *corner)
        right_tab(line, page.width)

    def new_numbering(self) -> int:
        """Return the id of a numbered list that starts at 1."""
        lists = self._document.part.numbering_part.element
        model = self._document.styles["List Number"].element.pPr.numPr.numId.val
        numbering = lists.add_num(lists.num_having_numId(model).abstractNumId.val)
        numbering.add_lvlOverride(0).add_startOverride(1)
        return int(numbering.numId)

    def finish(self, document: Block) -> Printed:
        """Draw all the pictures, which is quicker than one at a time, and return the file."""
        wanted = (it.picture for it in self._drawings)
        pngs, undrawn = pictures.draw(wanted, _PPI, document["title"])
        part = self._document.part
        ids = {svg: part.get_or_add_image(BytesIO(png.data))[0] for svg, png in pngs.items()}
        for number, (run, picture) in enumerate(self._drawings, 1):
            svg, width = picture["svg"], picture["width"]
            size = Pt(width), Pt(width * pngs[svg].height)
            inline = CT_Inline.new_pic_inline(number, ids[svg], f"picture-{number}.png", *size)
            inline.docPr.set("descr", picture["alt"])
            for side in "TBLR":  # or LibreOffice leaves 3 mm on each
                inline.set(f"dist{side}", "0")
            run._r.add_drawing(inline)
        return Printed(office.saved(self._document, document), undrawn)

    def _start(self, start: WD_SECTION, columns: int) -> Any:
        if self._section is None:
            self._section = self._document.sections[0]
        else:
            self._section = self._document.add_section()
            self._close_section()
        self._section.start_type = start
        settings = self._section._sectPr
        for restart in settings.findall(qn("w:pgNumType")):
            settings.remove(restart)
        laid_out = element("cols", num=columns, space=round(20 * _GUTTER))
        settings.replace(settings.find(qn("w:cols")), laid_out)
        return self._section

    def _close_section(self) -> None:
        """Store a section's end in its last paragraph. One of its own could make an empty page."""
        holder = self._section._sectPr.getprevious()
        last = holder.getprevious()
        last.set_sectPr(holder.pPr.sectPr)
        holder.getparent().remove(holder)
        if not last.r_lst:  # LibreOffice would drop it, and put the table above on a new page
            last.add_r().text = "\u00a0"

    def _area(self, columns: int) -> Area:
        width = (self._section.page_width.pt - 2 * _SIDE + _GUTTER) / columns - _GUTTER
        return Area(self._document._body, width, self.size, self._drawings)


@cache
def _empty_file(size: float, grown: float) -> bytes:
    """Return the library's empty file, with our few styles in place of its hundreds."""
    document: Any = docx.Document()
    half_points = {
        "size": size,
        "small": size * SIZES["small"],
        "title": 12 * SIZES["title"] * 1.1 * grown**0.5,
        "heading": size * 1.15,
        "fraction": size * office.FRACTION_SCALE,
    }
    twentieths = {
        "indent": _INDENT * size,
        "box": 9 * MM * grown,
        "tall_box": 13 * MM * grown,
        "writing": 8.5 * MM * grown,
    }
    styles = office.template(
        "word_styles.xml",
        namespaces=nsdecls("w"),
        font=office.FONT,
        **{name: round(2 * it) for name, it in half_points.items()},
        **{name: round(20 * it) for name, it in twentieths.items()},
    )
    document.styles.element[:] = parse_xml(styles).findall(qn("w:*"))
    settings = document.settings.element
    for unwanted in settings.xpath("w:zoom | w:proofState | w:savePreviewPicture | w:rsids"):
        settings.remove(unwanted)
    (mode,) = settings.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']")
    mode.set(qn("w:val"), "15")  # or Word opens it in compatibility mode
    office.drop_parts(document.part.rels, "stylesWithEffects", "customXml", "webSettings")
    office.drop_parts(document.part.package.rels, "thumbnail", "extended-properties")
    document.save(data := BytesIO())
    return data.getvalue()
