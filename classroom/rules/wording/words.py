"""A game's own words, made into English."""

from collections.abc import Iterable
from itertools import groupby

from classroom.rules.game import Game, Outcome, Roll, every_throw

_IRREGULAR = {"half": "halves", "die": "dice", "innings": "innings"}


def spoken(key: str) -> str:
    return key.replace("_", " ")


def plural(noun: str) -> str:
    """
    >>> [plural(noun) for noun in ("try", "play", "six", "half", "drop_goal", "runs")]
    ['tries', 'plays', 'sixes', 'halves', 'drop goals', 'runs']
    """
    noun = spoken(noun)
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    if noun.endswith(("ss", "us", "x", "ch", "sh")):
        return f"{noun}es"
    return noun if noun.endswith("s") else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {spoken(noun) if number == 1 else plural(noun)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def a(noun: object) -> str:
    """
    >>> [a(noun) for noun in ("try", "attack", 8, 11, 12, "one-two")]
    ['a try', 'an attack', 'an 8', 'an 11', 'a 12', 'a one-two']
    """
    word = spoken(str(noun))
    start = word.lower()
    vowel = start.startswith((*"aeiou8", "hour")) and not start.startswith(("one", "uni", "eu"))
    return f"{'an' if vowel or word in ('11', '18') else 'a'} {word}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def headed(title: str, rest: str) -> str:
    """
    >>> headed("Two dice", "answers"), headed("How likely?", "answers")
    ('Two dice: answers', 'How likely? Answers')
    """
    return f"{title} {capital(rest)}" if title.endswith("?") else f"{title}: {rest}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def some_of(items: Iterable[object], most: int = 12) -> str:
    every = list(items)
    return listed([*every[:most], f"{len(every) - most:,} more"] if len(every) > most else every)


def spans(numbers: Iterable[int]) -> list[str]:
    """
    >>> spans([2, 4, 5, 6, 9, 10])
    ['2', '4 to 6', '9', '10']
    """
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda it: it[1] - it[0]))
    return [it for run in runs for it in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))]


def dice_name(dice: int) -> str:
    return ("one die", "two dice", "three dice", "four dice")[dice - 1]


def period_name(game: Game, period: int) -> str:
    if period >= game.periods:
        return "Overtime"
    if game.periods == 2:
        return f"{'Second' if period else 'First'} {game.period_word}"
    return capital(game.period_word) + (f" {period + 1}" if game.periods > 1 else "")


def throws_name(roll: Roll, outcome: Outcome) -> str:
    """What must be rolled for this line. If the line does anything, it is true when read alone."""
    faces = set(outcome.faces)
    totals = sorted({sum(throw) for throw in faces})
    whole = faces == {throw for throw in every_throw(roll.dice) if sum(throw) in totals}
    doubles = sorted(throw[0] for throw in faces if len(throw) == 2 and throw[0] == throw[1])
    if len(faces) == roll.ways:
        return "anything"
    if len(doubles) == len(faces) == 6:
        return "any double"
    if (
        whole
        and roll.dice > 1
        and len(faces) * 2 == roll.ways
        and len({t % 2 for t in totals}) == 1
    ):
        return "any odd total" if totals[0] % 2 else "any even total"
    if outcome is roll.outcomes[-1] and roll.dice > 1 and len(totals) > 3:
        if not (outcome.scores or outcome.then or outcome.miss_turn):
            return "anything else"
        return listed(spans(totals), "or") + ("" if whole else ", not a double")
    if whole:
        run = len(totals) > 2 and totals[-1] - totals[0] == len(totals) - 1
        return f"{totals[0]} to {totals[-1]}" if run else listed(totals, "or")
    if len(doubles) == len(faces):
        return f"double {listed(doubles, 'or')}"
    return f"{listed(totals, 'or')}, not a double"


def effect(game: Game, outcome: Outcome) -> str:
    """What a line is worth, and what comes next."""
    parts = [counted(game.worth(outcome), "point")] if game.worth(outcome) else []
    if outcome.miss_turn:
        parts.append(f"miss the next {game.turn_word}")
    if [roll.name.lower() for roll in outcome.then] == [outcome.name.lower()]:
        parts.append("then roll again")
    elif outcome.then:
        parts.append("then " + listed((roll.name.lower() for roll in outcome.then), "or"))
    return ", ".join(parts)


def how_to_play(game: Game) -> list[str]:
    """The rules around the chart, a sentence at a time."""
    turn, period = game.turn_word, game.period_word
    where = f" in each {period}" if game.periods > 1 else ""
    sentences = [f"A match has {counted(game.periods, period)}."] if game.periods > 1 else []
    sentences.append(
        f"Each team has {counted(game.turns, turn)}{where}, "
        + ("all in a row." if game.in_a_row else "taking it in turns.")
    )
    start = "Toss a coin to see who starts." if game.toss else f"{game.teams[0]} goes first."
    swap = f" The other team starts the next {period}." if game.swap and game.periods > 1 else ""
    sentences.append(start + swap)
    sentences.append(f"Each time, roll {dice_name(game.opening.dice)} and read the chart.")
    if not game.overtime:
        return [*sentences, "The team with more points wins. A draw stands."]
    return [
        *sentences,
        "The team with more points wins.",
        f"If the scores are level, roll one die: odd, {game.teams[0]} goes first; even, "
        f"{game.teams[1]}. Take it in turns until someone scores.",
    ]


def played(game: Game, turns: int) -> str:
    """A phrase for this many turns, which says that missed turns do not count if any can be."""
    missed = " (not counting any that are missed)" if game.has_cards else ""
    return counted(turns, game.turn_word) + missed
