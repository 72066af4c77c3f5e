"""One question in Word, with somewhere to write each answer."""

from collections.abc import Sequence
from itertools import chain

from docx.enum.text import WD_TAB_LEADER
from docx.shared import Pt

from classroom.printing.blocks import Block
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_text import (
    MM,
    Area,
    Bold,
    Piece,
    Styled,
    question_number,
    right_tab,
)
from classroom.rules.wording.words import counted

NO_BREAK = "\u00a0"
# Each kind of answer box: its style, its width in millimetres, and what is in it.
_BOXES: dict[str, tuple[str, int, Sequence[Piece]]] = {
    "box": ("AnswerBox", 24, ()),
    "tall": ("TallAnswerBox", 24, ()),
    "wide": ("AnswerBox", 55, ()),
    "fraction": ("FractionBox", 24, ("\n", Styled("FractionBar", 12 * NO_BREAK), "\n")),
}
_IN_A_COLUMN = 0.8  # times a box's usual width
_SHORT_QUESTION, _SHORT_OPTION = 80, 25  # letters
_GUTTER = 3 * MM
_TO_DRAW = 18 * MM  # room for a pupil's own diagram
_LEAST_WORDS = 6  # times the type size: the narrowest that words are set beside a box


class QuestionWriter:
    def __init__(self, file: WordFile, *, in_columns: bool) -> None:
        self._file, self._indent, self._in_columns = file, file.indent, in_columns

    def write(self, area: Area, first: Block, *rest: Block) -> None:
        """Write a question, or several that have one story."""
        if rest or self.shares_story(first):
            self._shared_story(area, [first, *rest])
        else:
            self._question(area, first)

    def shares_story(self, question: Block) -> bool:
        """Whether it has the story and picture of the one before. Columns give those only once."""
        return bool(self._in_columns and question["same_story"])

    def _shared_story(self, area: Area, questions: Sequence[Block]) -> None:
        if not self.shares_story(first := questions[0]):
            area.paragraph("Part", *first["text"])
            if first["figure"]:
                area.figure(first["figure"])
        for it in questions:
            self._answer(area, it["parts"][0], 0, question_number(it["number"]), it["started"])

    def _question(self, area: Area, it: Block) -> None:
        number, parts = question_number(it["number"]), it["parts"]
        text = [Bold("Exit question. "), *it["text"]] if it["exit"] else it["text"]
        if len(parts) == 1 and not (it["figure"] or it["totals"] or self._is_long(it)):
            joint = "\n" if parts[0]["own_line"] and not self._in_columns else " "
            self._answer(area, parts[0], 0, [*number, *text, joint], it["started"])
        else:
            area.paragraph("Question", *number, *text)
            self._figure_and_answers(area, it)
        if it["to_draw"]:
            area.paragraph("Gap").paragraph_format.space_before = Pt(_TO_DRAW)
        if it["marks"]:
            area.paragraph("Marks", f"({counted(it['marks'], 'mark')})")

    def _is_long(self, it: Block) -> bool:
        """Whether a question's words would make a tall, thin strip beside its box."""
        letters = sum(map(len, (*it["text"], *it["parts"][0]["label"])))
        return letters > _SHORT_QUESTION and (self._in_columns or self._file.large)

    def _figure_and_answers(self, area: Area, it: Block) -> None:
        indent, figure, parts = self._indent, it["figure"], it["parts"]
        whole_width = not (self._in_columns or self._file.large)
        beside = whole_width and (it["beside"] or it["in_margin"]) and parts
        if figure and beside:
            area, indent = area.beside(figure, indent), 0
        elif figure:
            area.figure(figure, indent if area.width_of(figure) < area.width - indent else 0)
        if it["totals"]:
            self._running_total(area, it)
        if len(parts) == 1:
            self._answer(area, parts[0], indent, started=it["started"])
            return
        _started(area, it["started"], indent)
        if it["columns"] == 2 and whole_width and not beside:
            self._in_pairs(area, parts)
        else:
            for part in parts:
                self._answer(area, part, indent)

    def _answer(
        self,
        area: Area,
        part: Block,
        indent: float,
        lead: Sequence[Piece] = (),
        started: Sequence[Sequence[Piece]] = (),
    ) -> None:
        """Write a part, with its box or its lines. A `lead` starts with the question's number."""
        inset = self._indent if lead else indent
        box_width = self._box_width(part) if part["space"] in _BOXES else 0
        spare = area.width - inset - box_width - _GUTTER
        words, box = area, None
        if box_width and spare > max(_LEAST_WORDS * area.size, box_width):
            align = "bottom" if part["room"] or started else "top" if lead else "center"
            widths = [area.width - indent - box_width - _GUTTER, _GUTTER, box_width]
            ((words, _, box),) = area.table("Layout", widths, indent=indent, align=align)
            inset -= indent
        ticks = (["\u2003 ☐\u00a0", *_unbroken(it)] for it in part.get("options", ()))
        asked = [*lead, *_asked(part), *chain(*ticks)]
        last = words.paragraph("Question" if lead else "Part", *asked, indent=inset)
        _started(words, started, inset)
        if box and part["leader"] and not (lead or started or part["room"]):
            last.add_run(" \t")
            right_tab(last, words.width, WD_TAB_LEADER.DOTS)
        if part["room"] and box_width:
            room = part["room"] * MM * (0.75 if self._in_columns else 1)
            words.paragraph("Gap").paragraph_format.space_before = Pt(room)
        for _ in range(part.get("lines", 0)):
            line = words.paragraph("WritingLine", NO_BREAK, "\t", indent=inset)
            right_tab(line, words.width, WD_TAB_LEADER.DOTS)
        if box_width:
            _box(box or area, part["space"], box_width)

    def _in_pairs(self, area: Area, parts: Sequence[Block]) -> None:
        box_width = max(map(self._box_width, parts))
        label = (area.width - self._indent) / 2 - box_width - _GUTTER
        widths = [label, box_width, 2 * _GUTTER, label, box_width]
        rows = area.table("Layout", widths, (len(parts) + 1) // 2, indent=self._indent)
        places = (pair for row in rows for pair in (row[:2], row[3:]))
        for part, (words, box) in zip(parts, places, strict=False):
            line = words.paragraph("Part", *_asked(part), " \t")
            right_tab(line, words.width - _GUTTER, WD_TAB_LEADER.DOTS)
            _box(box, part["space"], box_width)

    def _running_total(self, area: Area, it: Block) -> None:
        across = it["across"] // 2 if self._file.large else it["across"]
        widths = [(area.width - self._indent) / across] * across
        count = -(-len(it["totals"]) // across)
        rows = area.table("DataTable", widths, count, indent=self._indent, align="bottom")
        for step, cell in zip(it["totals"], chain(*rows), strict=False):
            if step["dice"]:
                cell.picture(step["dice"], style="TableValue")
            if step["label"]:
                cell.paragraph("TableValue", step["label"])
            cell.paragraph("AnswerBox")

    def _box_width(self, part: Block) -> float:
        scale = _IN_A_COLUMN if self._in_columns else self._file.grown
        return _BOXES[part["space"]][1] * MM * scale


def _asked(part: Block) -> list[Piece]:
    letter: list[Piece] = [Bold(part["letter"]), "\u2002"] if part["letter"] else []
    return [*letter, *part["label"], *([f" ({part['form']})"] if part["form"] else [])]


def _unbroken(runs: Sequence[Piece]) -> list[Piece]:
    """Keep a short option on one line with its tick box."""
    short = sum(len(it) for it in runs if isinstance(it, str)) < _SHORT_OPTION
    return [it.replace(" ", NO_BREAK) if short and isinstance(it, str) else it for it in runs]


def _started(area: Area, lines: Sequence[Sequence[Piece]], indent: float) -> None:
    for line in lines:
        area.paragraph("Working", *line, indent=indent + area.size / 2)


def _box(area: Area, kind: str, width: float) -> None:
    """Put an answer box at the right. It is a paragraph with a border, so it can be typed in."""
    style, _, inside = _BOXES[kind]
    area.paragraph(style, *inside, indent=area.width - width if area.width > width + 1 else None)
