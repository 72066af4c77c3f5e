"""Words on a slide, with stacked fractions where PowerPoint shows them."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.util import Pt

from classroom.printing.editable.office import (
    FRACTION_SCALE,
    MATH_FONT,
    Run,
    fraction,
    with_sums_whole,
)
from classroom.printing.editable.slide_master import xml

# Its usual prefix is a14. LibreOffice goes by that name, and would then show no fraction at all.
_OFFICE_2010 = 'xmlns:eq="http://schemas.microsoft.com/office/drawing/2010/main"'
_CHOICE = (
    '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
    f'<mc:Choice {_OFFICE_2010} Requires="eq"/><mc:Fallback/></mc:AlternateContent>'
)


class Words(NamedTuple):
    runs: Sequence[Run]
    size: float
    bold: bool = False
    highlight: str = ""  # a colour, as six hex digits


class SlideText:
    """Writes the text of one slide's shapes, and keeps track of its fractions."""

    def __init__(self) -> None:
        self._fractions: dict[Any, str] = {}  # each run that stands for one, and its equation

    def write(self, frame: Any, lines: Iterable[Sequence[Words]]) -> list[Any]:
        """Fill a text frame with a paragraph for each line, and return the paragraphs."""
        for place, line in enumerate(lines):
            paragraph = frame.add_paragraph() if place else frame.paragraphs[0]
            for words in line:
                for run in words.runs:
                    self._add(paragraph, run, words)
            # An empty line takes its height from this.
            paragraph._p.get_or_add_endParaRPr().set("sz", str(round(100 * line[-1].size)))
        return [*frame.paragraphs]

    def stack_fractions(self, shapes: Iterable[Any]) -> None:
        """Store each shape that has fractions twice, as PowerPoint does.

        It reads the copy with equations. Other programs would drop that, and read 3/8 instead.
        """
        for shape in [it.element for it in shapes]:
            runs = [it for it in shape.iter(qn("a:r")) if it in self._fractions]
            if not runs:
                continue
            choice, fallback = either = parse_xml(_CHOICE)
            fallback.append(deepcopy(shape))
            shape.addprevious(either)
            choice.append(shape)
            for run in runs:
                equation = parse_xml(f"<eq:m {_OFFICE_2010}>{self._fractions[run]}</eq:m>")
                run.getparent().replace(run, equation)

    def _add(self, paragraph: Any, run: Run, words: Words) -> None:
        added = paragraph.add_run()
        added.text = with_sums_whole(run) if isinstance(run, str) else "/".join(run)
        added.font.size, added.font.bold = Pt(words.size), words.bold or None
        lit = words.highlight and f'<a:highlight><a:srgbClr val="{words.highlight}"/></a:highlight>'
        if lit:
            added._r.rPr.append(xml(lit))
        if not isinstance(run, str):
            size = round(100 * words.size * FRACTION_SCALE)
            look = (
                f'<a:rPr {nsdecls("a")} sz="{size}" b="{words.bold:d}" i="0">'
                f'{lit}<a:latin typeface="{MATH_FONT}"/></a:rPr>'
            )
            self._fractions[added._r] = fraction(run, look, bold=words.bold)
