"""The teacher's file: a grid to mark a pile from, then each sheet's answers with their working."""

from collections.abc import Sequence
from string import ascii_uppercase

from classroom.exercises.questions.parts import Explain, Part, Total
from classroom.exercises.questions.question import LEVEL_NAMES, Question
from classroom.exercises.sheets.sheet import Item, Sheet, Topic
from classroom.figures.figures import runs
from classroom.printing import blocks
from classroom.printing.blocks import Block
from classroom.printing.sheets import Copy, by_sheet, letters
from classroom.rules.wording.words import headed


def keys_document(copies: Sequence[Copy]) -> Block:
    first = copies[0].sheet
    test, scheme = first.kind == "test", "A right answer earns its method marks too."
    levels = sorted({copy.sheet.level for copy in copies})
    at_level = [[copy for copy in copies if copy.sheet.level == level] for level in levels]
    own = len(by_sheet(copies)) > len(levels)
    keys = _by_topic if first.kind == "follow-up" else _keys
    gridded = [group for group in at_level if group[0].name and (own or not test)]
    return {
        "template": "keys",
        "title": f"{first.title}, mark scheme" if test else _answers_to(first.title),
        "game": scheme if test else first.game.title if first.kind == "worksheet" else "",
        "footer": f"{first.stem} · edition {first.edition} · {first.game.label}",
        "grids": [_grid(group, own) for group in gridded],
        "own": own,
        "narrow": own or first.kind == "practice",  # it is set in two columns
        "keys": [key for group in at_level for key in (keys(group) if own else [_key(group)])],
    }


def _answers_to(title: str) -> str:
    named = title.casefold().endswith(("homework", "practice"))
    return f"{title} answers" if named else headed(title, "answers")


def _level(level: int) -> str:
    return f"Level {level} ({LEVEL_NAMES[level]})"


def _key(group: Sequence[Copy]) -> Block:
    sheet, alone = group[0].sheet, len(group) == 1
    owner = f"{group[0].name}\u200e · " if alone and group[0].name else ""
    marks = f" · {sheet.out_of} marks" if sheet.kind == "test" else ""
    return {
        "heading": f"{owner}{_level(sheet.level)} · code {sheet.code}{marks}",
        "footer": group[0].footer if alone else sheet.footer,
        "questions": _all_worked(sheet),
        "in_brief": [*map(_in_brief, sheet.questions)] if sheet.kind == "practice" else [],
        "left_out": sheet.left_out,
    }


def _keys(copies: Sequence[Copy]) -> list[Block]:
    """Return keys for pupils with their own questions. What they all share is given once, first."""
    keys = [_key([copy]) for copy in copies]
    if len(keys) == 1:
        return keys
    shared = {
        kind: [one for one in keys[0][kind] if all(one in key[kind] for key in keys)]
        for kind in ("questions", "left_out")
    }
    rest = [
        {**key, **{kind: [one for one in key[kind] if one not in shared[kind]] for kind in shared}}
        for key in keys
    ]
    heading = f"{_level(copies[0].sheet.level)} · the same for everyone"
    return [
        {**shared, "heading": heading, "footer": ""},
        *(key for key in rest if key["questions"]),
    ]


def _by_topic(copies: Sequence[Copy]) -> list[Block]:
    """Return a key for each topic on some follow-ups. A topic has the same questions for all."""
    topics: dict[Topic, dict[Question, Block]] = {}
    for item in (item for copy in copies for item in copy.sheet.items):
        if item.topic:
            found = topics.setdefault(item.topic, {})
            found.setdefault(item.question, _worked(ascii_uppercase[len(found)], item.question))
    level = _level(copies[0].sheet.level)
    return [
        {
            "heading": f"{it.skill.title} · {level}",
            "footer": "",
            "questions": [*found.values()],
            "left_out": (),
        }
        for it, found in topics.items()
    ]


def _all_worked(sheet: Sheet) -> list[Block]:
    worked = [_worked(*numbered) for numbered in enumerate(sheet.questions, 1)]
    pairs = zip(worked, sheet.items, strict=True)
    return [one | _marks(item) if item.question.exam_style else one for one, item in pairs]


def _marks(item: Item) -> Block:
    """Return what a mark scheme adds to a key. It lists even the boxes inside a figure."""
    assert item.topic
    question, lesson = item.question, item.topic.lesson
    return {
        "answers": _answers(question),
        "marks": sum(item.marks),
        "method": [runs(line) for part in question.parts for line in part.method],
        "objectives": f"{', '.join(question.objectives)}; {lesson.title}",
    }


def _answers(question: Question) -> list[Block]:
    return [
        {"letter": letter, "label": runs(part.label), "answer": runs(part.in_words)}
        for part, letter in zip(question.parts, letters(question), strict=True)
        if not isinstance(part, Total | Explain)
    ]


def _worked(number: int | str, question: Question) -> Block:
    answers = _answers(question)[question.in_figure :]
    if totals := _totals(question):
        answers.insert(0, {"letter": "", "label": ["Totals:"], "answer": [totals]})
    guides = [part for part in question.parts if isinstance(part, Explain)]
    return {
        "number": number,
        "text": runs(question.text),
        "solved": question.solved and blocks.figure(question.solved),
        "objectives": ", ".join(question.objectives),
        "answers": answers,
        "marks": 0,
        "method": [],
        "guides": [{"full": runs(part.full), "partial": runs(part.partial)} for part in guides],
        "working": [runs(line) for line in question.working],
    }


def _totals(question: Question) -> str:
    return ", ".join(part.answer for part in question.parts if isinstance(part, Total))


def _grid(copies: Sequence[Copy], different: bool) -> Block:
    """Return one level's answers as a grid. Those that all its pupils share are given once."""
    rows = [[_in_brief(question) for question in copy.sheet.questions] for copy in copies]
    length = max(map(len, rows))
    rows = [row + [[]] * (length - len(row)) for row in rows]
    own = [place for place in range(length) if any(row[place] != rows[0][place] for row in rows)]
    if different and (len(copies) == 1 or not own):
        own = list(range(length))
    sheet = copies[0].sheet
    return {
        "heading": _level(sheet.level) + ("" if different else f" · code {sheet.code}"),
        "level": sheet.level,
        "shared": [[place + 1, rows[0][place]] for place in range(length) if place not in own],
        "own": [place + 1 for place in own],
        "pupils": [
            {
                "number": copy.number or "",
                "name": copy.name,
                "answers": [row[place] for place in own],
            }
            for copy, row in zip(copies, rows, strict=True)
        ],
    }


def _in_brief(question: Question) -> list[tuple[str, str]]:
    def brief(part: Part) -> str:
        if isinstance(part, Explain):
            return "0, 1 or 2: see the guide"
        return part.answer if part.in_words.startswith(f"{part.answer} (") else part.in_words

    pairs = zip(letters(question), question.parts, strict=True)
    rest = [(letter, brief(part)) for letter, part in pairs if not isinstance(part, Total)]
    return [("", _totals(question)), *rest] if _totals(question) else rest
