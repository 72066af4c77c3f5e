"""Real dice, typed in the order rolled."""

import re
import unicodedata

from classroom.common.errors import ClassroomError, quoted
from classroom.rules.game import Faces, Roll
from classroom.rules.match import Choice, Match, Toss
from classroom.rules.wording.words import dice_name, listed


def play_typed(match: Match, text: str, *, whole_rolls: bool = False) -> Match:
    """The match after these dice. A roll's key before its dice chooses that roll."""
    match = match.after(0) if isinstance(match.awaiting, Toss) else match
    hand: Faces = ()
    words = re.findall(r"[^\s,;·]+", unicodedata.normalize("NFKC", text).casefold())
    for place, word in enumerate(words):
        if match.finished:
            extra = quoted(" ".join(words[place:]))
            raise ClassroomError(f"The match ends before {extra}. Take those dice off.")
        if word not in set("123456"):
            if not hand and (key := _roll_named(match, word)):
                match = match.after(key) if isinstance(match.awaiting, Choice) else match
                continue
            raise ClassroomError(
                f"{quoted(word)} is not a die. Type numbers from 1 to 6, with a space between "
                f"them. {_needs(match)}"
            )
        if isinstance(match.awaiting, Choice):
            match = match.after(match.awaiting.rolls[0].key)
        hand += (int(word),)
        if isinstance(match.awaiting, Roll) and len(hand) == match.awaiting.dice:
            match, hand = match.after(hand), ()
    if hand and whole_rolls:
        raise ClassroomError(f"A die is missing at the end. {_needs(match)}")
    return match


def _roll_named(match: Match, word: str) -> str | None:
    match match.awaiting:
        case Choice(rolls):
            return next((roll.key for roll in rolls if roll.key.casefold() == word), None)
        case Roll(key=key) if match.mid_turn and key.casefold() == word:
            return key
    return None


def _needs(match: Match) -> str:
    if isinstance(match.awaiting, Choice):
        return f"The choice here is {listed((roll.key for roll in match.awaiting.rolls), 'or')}."
    assert isinstance(match.awaiting, Roll)
    return f"This roll takes {dice_name(match.awaiting.dice)}."
