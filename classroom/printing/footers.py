"""From the footer of a printed page back to its sheet."""

import re
from contextlib import suppress

from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.sheet import make_sheet
from classroom.printing.sheets import Copy
from classroom.room import Room
from classroom.rules.game import Game
from classroom.rulesfile.house import house_rules, load_house
from classroom.rulesfile.reader import BUILT_IN, load_game
from classroom.store.store import Report, Store

# A keyboard has no middle dot, so other marks will do between the parts, or none.
_GAP = r"[\s·•,;.|-]+"
_FOOTER = re.compile(
    rf"(?P<sheet>[\w -]+?){_GAP}edition ?(?P<edition>\d{{1,4}}){_GAP}(?P<rules>.+?){_GAP}"
    rf"level ?(?P<level>\d){_GAP}code:? (?P<code>\S+?)(?P<stop>[.,;:!]*)(?P<dot> ·)?"
    rf"(?:[ ,;][·•,;.| -]*no\.? ?(?P<number>\d{{1,4}}))?(?:[.,;]? [·•,;.| -]*page \d+)?[·•,;.| ]*",
    re.IGNORECASE,
)
_EXAMPLE = "{}, edition 1, rugby + league, level 2, code otter"
_LONGEST = 1000


def read_footer(
    room: Room, typed: str, rules_file: str | None = None, warn: Report = lambda words: None
) -> Copy:
    """House rules are looked for in `rules_file`, or else in the teacher's folder."""
    line = " ".join(typed[:_LONGEST].split())
    found = _FOOTER.fullmatch(re.sub("^[\"“'‘](.*)[\"”'’]\\.?$", r"\1", line))
    if not found:
        raise ClassroomError(
            f"{quoted(typed)} is not a sheet's footer. Copy the whole line, like this: "
            + _EXAMPLE.format(room.course.lessons[0].name)
        )
    # A code may end in a stop, but only the page's own dot after it shows that it does.
    code = found["code"] + found["stop"] * bool(found["dot"])
    if found["stop"].strip(",;") and not found["dot"]:
        warn(f"The code was read as {quoted(code)}. Check that the page has the same.")
    lesson, level, edition = (
        room.course.find(found["sheet"]),
        int(found["level"]),
        int(found["edition"]),
    )
    games = _games(room.store, found["rules"], rules_file, warn)
    sheet, *others = (make_sheet(lesson, game, level, code, edition) for game in games)
    if any(other.questions != sheet.questions for other in others):
        raise ClassroomError(
            "Several files in rules/ fit that footer, and they give different sheets. Take the "
            "others out of the folder, or give the right one to the command with --game."
        )
    return Copy(sheet, number=int(found["number"] or 0) or None)


def _games(store: Store, label: str, rules_file: str | None, warn: Report) -> list[Game]:
    source, *variations = (part.strip() for part in label.casefold().split("+"))
    if not source.startswith("house"):
        if source not in BUILT_IN:
            raise ClassroomError(
                f"There is no game called {quoted(source)}. {nearest(source, BUILT_IN)}"
            )
        return [load_game(source, *variations)]
    games = [load_game(rules_file, *variations)] if rules_file else []
    for file in [] if rules_file else house_rules(store):
        with suppress(ClassroomError):
            games.append(load_house(store, file, *variations))
    mark = source.split()[-1]
    fitting = [game for game in games if mark in (game.digest, game.fingerprint)]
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
