"""From the footer of a printed page back to its sheet."""

import re
from functools import partial
from os import PathLike

from classroom.errors import ClassroomError, nearest, quoted
from classroom.exercises.sheet import make_sheet
from classroom.printing.sheets import Copy
from classroom.room import Room
from classroom.rules.game import Game
from classroom.rulesfile.house import house_rules, load_house
from classroom.rulesfile.reader import BUILT_IN, load_game
from classroom.store.store import Store

# A keyboard has no middle dot, so other marks will do between the parts, or none.
_GAP = r"[\s·•,;.|-]+"
_FOOTER = re.compile(
    rf"(?P<sheet>[\w -]+?){_GAP}edition ?(?P<edition>\d{{1,4}}){_GAP}(?P<rules>.+?){_GAP}"
    rf"level ?(?P<level>\d){_GAP}code (?P<code>\S+?)"
    rf"(?:[,;]? [·•,;.| -]*no\.? ?(?P<number>\d{{1,4}}))?(?:[,;]? [·•,;.| -]*page \d+)?",
    re.IGNORECASE,
)
_EXAMPLE = "{}, edition 1, rugby + league, level 2, code otter"
_LONGEST = 1000


def read_footer(room: Room, typed: str, rules_file: str | PathLike[str] | None = None) -> Copy:
    """House rules are looked for in `rules_file`, or else in the teacher's folder."""
    found = _FOOTER.fullmatch(" ".join(typed[:_LONGEST].split()))
    if not found:
        raise ClassroomError(
            f"{quoted(typed)} is not a sheet's footer. Copy the whole line, like this: "
            + _EXAMPLE.format(room.course.lessons[0].name)
        )
    lesson, game = room.course.find(found["sheet"]), _game(room.store, found["rules"], rules_file)
    sheet = make_sheet(lesson, game, int(found["level"]), found["code"], int(found["edition"]))
    return Copy(sheet, number=int(found["number"] or 0) or None)


def _game(store: Store, label: str, rules_file: str | PathLike[str] | None) -> Game:
    source, *variations = (part.strip() for part in label.casefold().split("+"))
    if not source.startswith("house"):
        if source not in BUILT_IN:
            raise ClassroomError(
                f"There is no game called {quoted(source)}. {nearest(source, BUILT_IN)}"
            )
        return load_game(source, *variations)
    fingerprint = source.split()[-1]
    for path in [str(rules_file)] if rules_file else house_rules(store):
        try:
            game = (load_game if rules_file else partial(load_house, store))(path, *variations)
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
