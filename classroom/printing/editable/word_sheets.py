"""The pupils' sheets in Word, with somewhere to write each answer."""

from collections.abc import Sequence
from itertools import chain

from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from classroom.printing.blocks import Block
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_text import MM, Area, Bold, Piece, Styled, question_number
from classroom.rules.wording.words import counted

_SHORT_QUESTION = 80  # letters
_NO_BREAK = "\u00a0"
_SHORT_OPTION = 25  # letters
# Each kind of answer box: its style, its width in millimetres, and what is in it.
_BOXES: dict[str, tuple[str, int, Sequence[Piece]]] = {
    "box": ("AnswerBox", 24, ()),
    "tall": ("TallAnswerBox", 24, ()),
    "wide": ("AnswerBox", 55, ()),
    "fraction": ("FractionBox", 24, ("\n", Styled("FractionBar", 12 * _NO_BREAK), "\n")),
}
_IN_A_COLUMN = 0.8  # times a box's usual width
# For each style of sheet, in millimetres: the gap between questions, and a question's least height.
_WORKING_SPACE = {"worksheet": (3, 32), "test": (7, 0), "practice": (0, 0), "one side": (5, 25)}
_FEW_FIGURES = 2
_MOST_TOGETHER = 5  # questions. Word would cut off a group that was taller than the page.
_GUTTER = 3 * MM
_TO_DRAW = 18 * MM  # room for a pupil's own diagram
_LEAST_WORDS = 6  # times the type size: the narrowest that words are set beside a box


def write_sheets(file: WordFile, document: Block) -> None:
    for copy in document["copies"]:
        _Sheet(file, document, copy).write()


class _Sheet:
    """One pupil's copy."""

    def __init__(self, file: WordFile, document: Block, copy: Block) -> None:
        self._file, self._document, self._copy = file, document, copy
        self._style, self._indent = document["style"], file.indent
        self._in_columns = document["in_columns"] and not file.large

    def write(self) -> None:
        file, sheet = self._file, self._copy["sheet"]
        one_side = self._style == "one side" and not file.large
        page = file.new_page(self._copy["footer"], new_leaf=not one_side)
        self._head(page)
        if self._in_columns:
            page = file.columns(2)
        self._example(page, self._document["examples"][sheet])
        self._questions(page, self._document["sheets"][sheet])
        page.paragraph("Gap")

    def _questions(self, page: Area, questions: Sequence[Block]) -> None:
        gap, height = _WORKING_SPACE[self._style]
        if sum(bool(it["figure"] or it["totals"]) for it in questions) > _FEW_FIGURES:
            height = 0  # or it could run on to another side
        area = None
        for first, *rest in self._groups(questions):
            if area:
                space = page.paragraph("WorkingSpace").paragraph_format
                space.space_before = Pt(gap * MM)
                if first["joined"] or self._goes_on(first):
                    area.keep_with_next()
                    space.keep_with_next = True
            self._example(page, first["example"], first["heading"])
            area = page.together(height=height * MM)
            if first["heading"] and not first["example"]:
                area.paragraph("Heading2", first["heading"])
            if first["chart"]:
                _chart(area, first["chart"])
            if rest or self._goes_on(first):
                self._shared_story(area, [first, *rest])
            else:
                self._question(area, first)

    def _goes_on(self, question: Block) -> bool:
        """Whether it has the story and picture of the one before. Columns give those only once."""
        return bool(self._in_columns and question["same_story"])

    def _groups(self, questions: Sequence[Block]) -> list[list[Block]]:
        """Group the questions that must be in one column."""
        groups: list[list[Block]] = []
        for it in questions:
            if not self._goes_on(it) or len(groups[-1]) == _MOST_TOGETHER:
                groups.append([])
            groups[-1].append(it)
        return groups

    def _head(self, page: Area) -> None:
        document, copy = self._document, self._copy
        code: list[Piece] = ["Code ", Bold(copy["code"]), "\u200e " + "•" * copy["level"]]
        self._file.masthead(page, document["title"], document["game"], *code)
        marks = [f"  out of {copy['out_of']}"] if self._style == "test" else []
        line: list[Piece] = ["Name  ", Bold(copy["name"]), "\u200e \t  Date \t"]
        line += ["  Mark \t", *marks] if marks else []
        stops = page.paragraph("NameLine", *line).paragraph_format.tab_stops
        for share in (0.5, 0.71, 1 - 4.6 * page.size / page.width) if marks else (0.7, 1):
            stops.add_tab_stop(Pt(share * page.width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        _chart(page, document["charts"][copy["level"]])
        if bank := document["banks"][copy["sheet"]]:
            words: list[Piece] = [Bold("Word bank")]
            for word, meaning in bank:
                words += ["\u2003", Bold(word.replace(" ", _NO_BREAK)), f":{_NO_BREAK}{meaning}"]
            page.paragraph("WordBank", *words)

    def _example(self, page: Area, it: Block | None, heading: str = "") -> None:
        if it is None:
            return
        if heading:
            page.paragraph("Heading2", heading)
        box = page.together("Example")
        name = "Example. " if self._in_columns else "Worked example. "
        box.paragraph("ExampleText", Bold(name), *it["text"])
        if it["figure"] and it["beside"] and not (self._in_columns or self._file.large):
            box = box.beside(it["figure"])
        elif it["figure"]:
            box.figure(it["figure"])
        for line in it["working"]:
            box.paragraph("ExampleText", *line)
        page.paragraph("WorkingSpace")

    def _shared_story(self, area: Area, questions: Sequence[Block]) -> None:
        if not self._goes_on(first := questions[0]):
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
            _dots(last, words.width)
        if part["room"] and box_width:
            room = part["room"] * MM * (0.75 if self._in_columns else 1)
            words.paragraph("Gap").paragraph_format.space_before = Pt(room)
        for _ in range(part.get("lines", 0)):
            _dots(words.paragraph("WritingLine", _NO_BREAK, "\t", indent=inset), words.width)
        if box_width:
            _box(box or area, part["space"], box_width)

    def _in_pairs(self, area: Area, parts: Sequence[Block]) -> None:
        box_width = max(map(self._box_width, parts))
        label = (area.width - self._indent) / 2 - box_width - _GUTTER
        widths = [label, box_width, 2 * _GUTTER, label, box_width]
        rows = area.table("Layout", widths, (len(parts) + 1) // 2, indent=self._indent)
        places = (pair for row in rows for pair in (row[:2], row[3:]))
        for part, (words, box) in zip(parts, places, strict=False):
            _dots(words.paragraph("Part", *_asked(part), " \t"), words.width - _GUTTER)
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
    return [it.replace(" ", _NO_BREAK) if short and isinstance(it, str) else it for it in runs]


def _started(area: Area, lines: Sequence[Sequence[Piece]], indent: float) -> None:
    for line in lines:
        area.paragraph("Working", *line, indent=indent + area.size / 2)


def _box(area: Area, kind: str, width: float) -> None:
    """Put an answer box at the right. It is a paragraph with a border, so it can be typed in."""
    style, _, inside = _BOXES[kind]
    area.paragraph(style, *inside, indent=area.width - width if area.width > width + 1 else None)


def _dots(paragraph: Paragraph, end: float) -> None:
    paragraph.paragraph_format.tab_stops.add_tab_stop(
        Pt(end), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS
    )


def _chart(page: Area, chart: Block) -> None:
    for table in chart["tables"]:
        page.data_table(table | {"header": []})
        page.paragraph("WorkingSpace")
