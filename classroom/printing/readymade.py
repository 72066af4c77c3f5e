"""The packs in worksheets/printable/. To remake them: python -m classroom.printing.readymade"""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from classroom.exercises.course import Course, Lesson, materials
from classroom.exercises.question import LEVEL_NAMES, LEVELS
from classroom.exercises.sheet import make_sheet, objectives
from classroom.printing.blocks import Block
from classroom.printing.forms import FORMS
from classroom.printing.keys import keys_document
from classroom.printing.plans import plan_document
from classroom.printing.sheets import Copy, sheets_document
from classroom.printing.typeset import TEMPLATES, typeset
from classroom.rulesfile.reader import load_game
from classroom.store import files

CODE = "otter"
FOLDER = materials() / "worksheets" / "printable"
_FOR_PLAY = ("rules", "chart-cards", "scoresheet")
_FORMS = {  # by game, with any variation
    "rugby": tuple(FORMS),
    "rugby-sevens": ("rules", "scoresheet", "league-table"),
    "practice": _FOR_PLAY,
    "football": (*_FOR_PLAY, "tally"),
}
_INTRODUCTION = """\
# Ready to print

Every lesson can be taught from these pages, with dice and no computer. Print the plan for yourself
and a sheet for each pupil. All three levels end with the same exit question. The teacher's
guide says what each objective means.

The pages are A4. For US Letter, choose "Fit to page" when you print. For pupils' names, fresh
questions or your own rules, use the Print tab of the home page, or `classroom print`.
"""


def documents(course: Course) -> Iterator[tuple[str, Block]]:
    """Each file, and what is on it."""
    for lesson in course:
        game = load_game(lesson.game)
        copies = [Copy(make_sheet(lesson, game, level, CODE)) for level in LEVELS]
        yield _file(lesson, "plan"), plan_document(lesson, game)
        for copy in copies:
            yield _file(lesson, f"level-{copy.sheet.level}"), sheets_document([copy])
        yield _file(lesson, "answers"), keys_document(copies)
    for name, forms in _FORMS.items():
        for form in forms:
            yield f"games/{name}-{form}.pdf", FORMS[form].document(load_game(*name.split("-")))


def _file(lesson: Lesson, part: str) -> str:
    return f"{Path(lesson.notebook).stem}/{lesson.name}-{part}.pdf"


def index(course: Course) -> str:
    def row(*cells: str) -> str:
        return f"| {' | '.join(cells)} |"

    lines = [
        _INTRODUCTION,
        row("Lesson", "Plan", "Sheets", "Answers", "Objectives tested"),
        row(*["---"] * 5),
    ]
    for lesson in course:
        sheets = (f"[{LEVEL_NAMES[n]}]({_file(lesson, f'level-{n}')})" for n in LEVELS)
        plan, answers = (f"[{part}]({_file(lesson, part)})" for part in ("plan", "answers"))
        title, tested = f"{lesson.number}. {lesson.title}", ", ".join(objectives(lesson))
        lines.append(row(title, plan, ", ".join(sheets), answers, tested))
    lines += ["", row("Game", "For playing it"), row("---", "---")]
    for name, forms in _FORMS.items():
        links = (f"[{FORMS[form].title}](games/{name}-{form}.pdf)" for form in forms)
        lines.append(row(load_game(*name.split("-")).title, ", ".join(links)))
    return "\n".join(lines) + "\n"


def stamp(document: Block) -> str:
    """A digest of a page's content and layout, kept in its PDF. Typst's version plays no part."""
    names = ("paper", document["template"])
    layout = [(TEMPLATES / f"{name}.typ").read_text("utf-8") for name in names]
    return hashlib.sha256(json.dumps([document, layout]).encode()).hexdigest()[:16]


def stale(course: Course, folder: Path = FOLDER) -> dict[str, Block]:
    """The files that are missing, or no longer show what the lessons say."""
    return {
        name: document
        for name, document in documents(course)
        if not (folder / name).exists()
        or stamp(document).encode() not in (folder / name).read_bytes()
    }


def remake(course: Course, folder: Path = FOLDER) -> list[str]:
    """Only stale files are touched, which keeps the repository's history small."""
    due = stale(course, folder)
    for name, document in due.items():
        pdf = typeset({**document, "stamp": stamp(document)}, "a4")
        files.save(folder / name, pdf.data, replace=True)
    files.save(folder / "README.md", index(course).encode(), replace=True)
    return list(due)


if __name__ == "__main__":
    from classroom.lessons import COURSE

    print(f"Remade {len(remake(COURSE))} PDFs in {FOLDER}.")
