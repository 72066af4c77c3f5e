"""From the footer of a printed page back to its sheet."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from classroom.common.errors import ClassroomError, nearest, quoted
from classroom.exercises.context import AppContext
from classroom.exercises.sheets.footers import parse_footer
from classroom.exercises.sheets.papers import is_paper, named_paper
from classroom.exercises.sheets.sheet import Sheet, make_sheet
from classroom.printing.jobs import Job, copies_job, plan_job, slides_job
from classroom.printing.sheets import Copy
from classroom.rules.files.house import house_rules, load_house, versions
from classroom.rules.files.reader import BUILT_IN, load_game, read_rules
from classroom.rules.game import Game
from classroom.rules.wording.codes import read_code
from classroom.script.lesson_script import teachers_script
from classroom.store.store import Report, Store

_EXAMPLE = "{}, edition 1, rugby + league, level 2, code otter"


def footer_job(
    context: AppContext,
    typed: str,
    rules_file: str | None = None,
    warn: Report = lambda words: None,
) -> Job:
    """Return the job that prints a page again. House rules are in `rules_file`, or in rules/."""
    if (footer := parse_footer(typed)) and footer.view:
        game = _games(context.store, footer.rules, rules_file, warn)[0]
        script = teachers_script(context, context.course.find(footer.name)).checked()
        job = slides_job if footer.view == "slides" else plan_job
        return job(script, game, read_code(footer.code))
    return copies_job([read_footer(context, typed, rules_file, warn)])


def read_footer(
    context: AppContext,
    typed: str,
    rules_file: str | None = None,
    warn: Report = lambda words: None,
) -> Copy:
    course, footer = context.course, parse_footer(typed)
    if not footer:
        raise ClassroomError(
            f"{quoted(typed)} is not a sheet's footer. Copy the whole line, like this: "
            + _EXAMPLE.format(course.lessons[0].name)
        )
    if footer.doubtful:
        warn(f"The code was read as {quoted(footer.code)}. Check that the page has the same.")
    make: Callable[[Game, int, str, int], Sheet] = (
        partial(named_paper, course, footer.name)
        if is_paper(footer.name)
        else partial(make_sheet, course.find_sheet(footer.name))
    )
    games = _games(context.store, footer.rules, rules_file, warn)
    sheet, *others = (make(game, footer.level, footer.code, footer.edition) for game in games)
    if any(other.questions != sheet.questions for other in others):
        raise ClassroomError(
            "Several files in rules/ fit that footer, and they give different sheets. Take the "
            "others out of the folder, or give the right one to the command with --game."
        )
    return Copy(sheet, number=footer.number)


def _games(store: Store, label: str, rules_file: str | None, warn: Report) -> list[Game]:
    source, *variations = (part.strip() for part in label.casefold().split("+"))
    if not source.startswith("house"):
        if source not in BUILT_IN:
            raise ClassroomError(
                f"There is no game called {quoted(source)}. {nearest(source, BUILT_IN)}"
            )
        return [load_game(source, *variations)]
    mark = source.split()[-1]

    def fits(game: Game) -> bool:
        return mark in (game.digest, game.fingerprint)

    def among(sources: Iterable[str], load: Callable[[str], Game]) -> list[Game]:
        games = []
        for one in sources:
            with suppress(ClassroomError):
                games.append(load(one))
        return [*filter(fits, games)]

    if rules_file:
        fitting = [*filter(fits, [load_game(rules_file, *variations)])]
    else:
        fitting = among(house_rules(store), lambda file: load_house(store, file, *variations))
    fitting = fitting or among(versions(store), lambda text: read_rules(text, "", *variations))
    if not fitting:
        where = f"{rules_file} does not hold them" if rules_file else "no file in rules/ holds them"
        raise ClassroomError(
            f"That page was made with house rules {mark}, and {where}. Find the rules file as "
            "it was then. Put it in the rules folder, or give it to the command with --game."
        )
    if mark == fitting[0].fingerprint:
        warn(
            "That page is from release 1.0, whose footers do not cover a rules file's names or "
            "order. If the file has been edited since, compare the questions with the page."
        )
    return fitting
