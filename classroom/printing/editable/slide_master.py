"""An empty PowerPoint file in our look. Its places match screen.typ, and are in points."""

import re
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.enum.text import MSO_ANCHOR
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Pt

from classroom.figures.theme import COLOURS
from classroom.printing.editable import office


class Place(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def emu(self) -> list[Any]:
        return [*map(Pt, self)]


COVER, WORDS, TITLE_ONLY = "Title Slide", "Title and Content", "Title Only"
BODY, EMBLEM = Place(40, 85, 880, 425), Place(580, 97, 340, 340)
FOOTERS = (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER)
_PLACES = {
    PP_PLACEHOLDER.TITLE: Place(40, 14, 880, 42),
    PP_PLACEHOLDER.BODY: BODY,
    PP_PLACEHOLDER.FOOTER: Place(40, 514, 800, 16),
    PP_PLACEHOLDER.SLIDE_NUMBER: Place(850, 514, 70, 16),
    PP_PLACEHOLDER.CENTER_TITLE: Place(40, 60, 500, 195),
    PP_PLACEHOLDER.SUBTITLE: Place(40, 265, 500, 235),
}
_RULE = Place(40, 57, 880, 3)
# Our colour for each of the theme's, so that a teacher's own shapes and tables match ours.
_THEME = {
    "dk1": "ink",
    "lt1": "card",
    "dk2": "faint",
    "lt2": "paper",
    "accent1": "main",
    "accent2": "gold",
    "accent3": "good",
    "accent4": "soft",
    "accent5": "second",
    "accent6": "line",
    "hlink": "main",
    "folHlink": "purple",
}
_COVER_TYPE = {PP_PLACEHOLDER.CENTER_TITLE: 56, PP_PLACEHOLDER.SUBTITLE: 28}


def xml(text: str) -> Any:
    """Parse an element whose names start with a: or p:."""
    return parse_xml(f"<a:any {nsdecls('a', 'p', 'r')}>{text}</a:any>")[0]


def solid(colour: str) -> str:
    return f'<a:solidFill><a:schemeClr val="{colour}"/></a:solidFill>'


def move(shape: Any, place: Place) -> None:
    shape.left, shape.top, shape.width, shape.height = place.emu()


@cache
def empty_deck() -> bytes:
    deck: Any = pptx.Presentation()
    deck.slide_width, deck.slide_height = Pt(960), Pt(540)
    del deck.element.sldSz.attrib["type"]  # which says 4:3
    for layout in [*deck.slide_layouts]:
        if layout.name not in (COVER, WORDS, TITLE_ONLY):
            deck.slide_layouts.remove(layout)
    _set_theme(deck.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME))
    _set_master(deck.slide_master)
    deck.slide_layouts.get_by_name(COVER).element.set("showMasterSp", "0")
    for sheet in (deck.slide_master, *deck.slide_layouts):
        for shape in [*sheet.placeholders]:
            _set_placeholder(shape, inherits=sheet is not deck.slide_master)
    _list_notes_master(deck)
    office.drop_parts(deck.part.rels, "printerSettings")
    office.drop_parts(deck.part.package._rels, "thumbnail", "extended-properties")
    deck.save(data := BytesIO())
    return data.getvalue()


def _set_theme(part: Any) -> None:
    colours = "".join(
        f'<a:{role}><a:srgbClr val="{COLOURS[name][1:].upper()}"/></a:{role}>'
        for role, name in _THEME.items()
    )
    scheme = f'<a:clrScheme name="Dice Classroom">{colours}</a:clrScheme>'
    theme = re.sub("<a:clrScheme.*</a:clrScheme>", scheme, part.blob.decode())
    theme = re.sub('<a:latin typeface=".*?"', f'<a:latin typeface="{office.FONT}"', theme)
    part.blob = theme.replace("Office Theme", "Dice Classroom").encode()


def _set_master(master: Any) -> None:
    ours = parse_xml(office.template("slide_master.xml", namespaces=nsdecls("a", "p")))
    master.element.replace(master.element.find(qn("p:txStyles")), ours.find(qn("p:txStyles")))
    master.element.xpath("p:cSld/p:bg//a:schemeClr")[0].set("val", "bg2")
    rule = master.shapes._spTree.add_autoshape(99, "Rule", "rect", *_RULE.emu())
    rule.remove(rule.find(qn("p:style")))
    rule.spPr.append(xml(solid("accent2")))


def _set_placeholder(shape: Any, *, inherits: bool) -> None:
    kind = shape.placeholder_format.type
    if kind == PP_PLACEHOLDER.DATE:
        shape.element.getparent().remove(shape.element)
        return
    frame, look = shape.text_frame, ""
    for unstyled in frame.paragraphs[2:]:
        unstyled._p.getparent().remove(unstyled._p)
    if inherits and kind not in _COVER_TYPE:
        return
    move(shape, _PLACES[kind])
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    if kind in _COVER_TYPE:
        look = f'<a:lvl1pPr><a:defRPr sz="{100 * _COVER_TYPE[kind]}"/></a:lvl1pPr>'
        frame.vertical_anchor = (
            MSO_ANCHOR.TOP if shape.placeholder_format.idx else MSO_ANCHOR.BOTTOM
        )
    elif kind in FOOTERS:
        side = "l" if kind == PP_PLACEHOLDER.FOOTER else "r"
        look = f'<a:lvl1pPr algn="{side}"><a:defRPr sz="1000">{solid("tx2")}</a:defRPr></a:lvl1pPr>'
    styles = shape.element.txBody.find(qn("a:lstStyle"))
    styles[:] = [xml(look)] if look else []


def _list_notes_master(deck: Any) -> None:
    """python-pptx leaves its notes master off the file's list, and gives it a 4:3 picture."""
    master = deck.notes_master
    key = deck.part.relate_to(master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listed = xml(f'<p:notesMasterIdLst><p:notesMasterId r:id="{key}"/></p:notesMasterIdLst>')
    deck.element.sldMasterIdLst.addnext(listed)
    for shape in master.placeholders:
        if shape.placeholder_format.type == PP_PLACEHOLDER.SLIDE_IMAGE:
            move(shape, Place(30, 54, 480, 270))
