"""From the footer of a printed page back to its sheet."""

import re
from os import PathLike

from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.sheet import EDITION, make_sheet
from classroom.printing.sheets import Copy
from classroom.rules.game import Game
from classroom.rules.reader import BUILT_IN, house_rules, load_game

# A keyboard has no middle dot, so other marks will do between the parts, or none.
_GAP = r"[\s·•,;.|-]+"
_FOOTER = re.compile(
    rf"(?P<sheet>[\w -]+?){_GAP}edition ?(?P<edition>\d{{1,4}}){_GAP}(?P<rules>.+?){_GAP}"
    rf"level ?(?P<level>\d){_GAP}code (?P<code>\S+?)"
    rf"(?:[,;]? [·•,;.| -]*no\.? ?(?P<number>\d{{1,4}}))?(?:[,;]? [·•,;.| -]*page \d+)?",
    re.IGNORECASE,
)
_EXAMPLE = "two-dice, edition 1, rugby + league, level 2, code otter"
_LONGEST = 1000


def read_footer(typed: str, rules_file: str | PathLike[str] | None = None) -> Copy:
    """House rules are looked for in `rules_file`, or else in the teacher's folder.

    >>> read_footer("two-dice, edition 1, rugby+league, level 3, code Otter-7, no 7").footer
    'two-dice · edition 1 · rugby + league · level 3 · code otter-7 · no. 7'
    """
    found = _FOOTER.fullmatch(" ".join(typed[:_LONGEST].split()))
    if not found:
        raise ClassroomError(
            f"{quoted(typed)} is not a sheet's footer. Copy the whole line, like this: {_EXAMPLE}"
        )
    if int(found["edition"]) != EDITION:
        raise ClassroomError(
            f"That page is from edition {found['edition']} of the sheets, and this Dice Classroom "
            f"makes edition {EDITION}. Check the number, or use the release that printed it."
        )
    game = _game(found["rules"], rules_file)
    sheet = make_sheet(found["sheet"], game, int(found["level"]), found["code"])
    return Copy(sheet, number=int(found["number"] or 0) or None)


def _game(label: str, rules_file: str | PathLike[str] | None) -> Game:
    source, *variations = (part.strip() for part in label.casefold().split("+"))
    if not source.startswith("house"):
        if source not in BUILT_IN:
            raise ClassroomError(
                f"There is no game called {quoted(source)}. {nearest(source, BUILT_IN)}"
            )
        return load_game(source, *variations)
    fingerprint = source.split()[-1]
    for path in [rules_file] if rules_file else house_rules():
        try:
            game = load_game(path, *variations)
        except ClassroomError:
            if rules_file:
                raise
        else:
            if game.fingerprint == fingerprint:
                return game
    where = f"{rules_file} does not hold them" if rules_file else "no file in rules/ holds them"
    raise ClassroomError(
        f"That page was made with house rules {fingerprint}, and {where}. Find the rules file as "
        "it was then. Put it in the rules folder, or give it to the command with --game."
    )
