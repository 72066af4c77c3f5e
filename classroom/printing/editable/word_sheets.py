"""The pupils' sheets in Word: a copy for each, with their name and footer."""

from collections.abc import Sequence

from docx.enum.text import WD_TAB_LEADER
from docx.shared import Pt

from classroom.printing.blocks import Block
from classroom.printing.editable.word_pages import WordFile
from classroom.printing.editable.word_questions import NO_BREAK, QuestionWriter
from classroom.printing.editable.word_text import MM, Area, Bold, Piece, right_tab

# For each style of sheet, in millimetres: the gap between questions, and a question's least height.
_WORKING_SPACE = {"worksheet": (3, 32), "test": (7, 0), "practice": (0, 0), "one side": (5, 25)}
_FEW_FIGURES = 2
_MOST_TOGETHER = 5  # questions. Word would cut off a group that was taller than the page.


def write_sheets(file: WordFile, document: Block) -> None:
    for copy in document["copies"]:
        _Sheet(file, document, copy).write()


class _Sheet:
    """One pupil's copy."""

    def __init__(self, file: WordFile, document: Block, copy: Block) -> None:
        self._file, self._document, self._copy = file, document, copy
        self._style = document["style"]
        self._in_columns = document["in_columns"] and not file.large
        self._writer = QuestionWriter(file, in_columns=self._in_columns)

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
                if first["joined"] or self._writer.shares_story(first):
                    area.keep_with_next()
                    space.keep_with_next = True
            self._example(page, first["example"], first["heading"])
            area = page.together(height=height * MM)
            if first["heading"] and not first["example"]:
                area.paragraph("Heading2", first["heading"])
            if first["chart"]:
                _chart(area, first["chart"])
            self._writer.write(area, first, *rest)

    def _groups(self, questions: Sequence[Block]) -> list[list[Block]]:
        """Group the questions that must be in one column."""
        groups: list[list[Block]] = []
        for it in questions:
            if not self._writer.shares_story(it) or len(groups[-1]) == _MOST_TOGETHER:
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
        blanks = page.paragraph("NameLine", *line)
        for share in (0.5, 0.71, 1 - 4.6 * page.size / page.width) if marks else (0.7, 1):
            right_tab(blanks, share * page.width, WD_TAB_LEADER.LINES)
        _chart(page, document["charts"][copy["level"]])
        if bank := document["banks"][copy["sheet"]]:
            words: list[Piece] = [Bold("Word bank")]
            for word, meaning in bank:
                words += ["\u2003", Bold(word.replace(" ", NO_BREAK)), f":{NO_BREAK}{meaning}"]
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


def _chart(page: Area, chart: Block) -> None:
    for table in chart["tables"]:
        page.data_table(table | {"header": []})
        page.paragraph("WorkingSpace")
