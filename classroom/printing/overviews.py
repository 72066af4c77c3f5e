"""A unit on one page: its order, objectives, words, and what to print."""

from collections.abc import Callable

from classroom.exercises.context import AppContext
from classroom.exercises.course import Unit
from classroom.exercises.questions.objectives import MEANINGS, in_order
from classroom.exercises.sheets.dealing import MINUTES
from classroom.exercises.sheets.sheet import objectives
from classroom.printing.blocks import Block
from classroom.printing.forms import FORMS
from classroom.rules.game import Game
from classroom.rules.wording.words import capital, counted, headed, listed
from classroom.script.lesson_script import Script, teachers_script

_TO_PRINT = (
    ("For you", "each lesson’s plan and answers. Its slides and starter need only a PDF viewer."),
    (
        "For each pupil",
        "each lesson’s practice and homework, at their level. Its worksheet makes a second lesson.",
    ),
    (
        "At the end",
        f"test A ({MINUTES} minutes) at each level, and its mark scheme. "
        "Test B has the same questions with "
        "other numbers, for revision or a second try.",
    ),
)


def overview_document(context: AppContext, unit: Unit, game: Callable[[str], Game]) -> Block:
    """The overview's document. `game` maps the name of a lesson's usual game to the one to use."""
    tested = {lesson: in_order(objectives(lesson)) for lesson in unit.lessons}
    codes = in_order(code for some in tested.values() for code in some)
    return {
        "template": "overview",
        "title": headed(unit.title, "unit overview"),
        "about": f"Ages {unit.ages[0]} to {unit.ages[1]}. "
        f"{counted(len(tested), 'lesson')} of about 55 minutes, in this order, and then a test.",
        "footer": f"{unit.name} · overview",
        "lessons": [
            _row(teachers_script(context, it), game(it.game), some) for it, some in tested.items()
        ],
        "objectives": [(code, MEANINGS.get(code, "")) for code in codes],
        "to_print": _TO_PRINT,
    }


def _row(script: Script, game: Game, codes: list[str]) -> Block:
    lesson, words = script.lesson, (script.fill(it, game) for it in script.prompt("words"))
    forms = capital(listed(FORMS[it].title.lower() for it in lesson.forms))
    played = f" ({lesson.played(game).title.lower()})" if "rules" in lesson.forms else ""
    return {
        "title": lesson.title,
        "aim": lesson.aim,
        "objectives": ", ".join(codes),
        "words": "; ".join(it.partition(":")[0] for it in words if ":" in it),
        "forms": forms + played or "Nothing",
    }
