"""Games to test with: every built-in one, and a Hypothesis strategy for random valid charts."""

import json
from itertools import product

from hypothesis import strategies as st

from classroom import load_game
from classroom.rules.files.reader import read_rules

BUILT_IN = [
    "rugby",
    "rugby short",
    "rugby sevens",
    "rugby league",
    "rugby yellow-card",
    "rugby penalty-try",
    "rugby sevens league yellow-card penalty-try",
    "football",
    "football two-point",
    "pro-football",
    "practice",
    "practice sevens league",
    "hockey",
    "hockey golden-goal",
    "cricket",
]
FLAVOURS = ("plain", "cards", "choices", "always scores", "twos", "no gaps", "many dice")
EVENTS = ("goal", "basket", "bonus")
ROLLS = ("serve", "volley", "lob", "smash")  # a roll leads only to later ones, so none loops


def built_in(name):
    return load_game(*name.split())


def throws(dice):
    return list(product(range(1, 7), repeat=dice))


def fits(on, throw):
    if on == "doubles":
        return throw[0] == throw[1]
    if on in ("even", "odd"):
        return sum(throw) % 2 == (on == "odd")
    return on == "otherwise" or sum(throw) in on


@st.composite
def _rows(draw, key, dice):
    """Two to four rows, each of which some throw reaches."""
    words = ["even", "odd"] + ["doubles"] * (dice == 2)
    totals = st.lists(st.integers(dice, 6 * dice), min_size=1, max_size=3, unique=True)
    left, ons = throws(dice), []
    for on in draw(st.lists(totals | totals | st.sampled_from(words), min_size=1, max_size=3)):
        rest = [throw for throw in left if not fits(on, throw)]
        if 0 < len(rest) < len(left):
            left, ons = rest, [*ons, on]
    names = (f"{key} {letter}".title() for letter in "wxyz")
    return [{"on": on, "name": next(names)} for on in [*ons, "otherwise"]]


@st.composite
def rule_files(draw, flavours=FLAVOURS, most_turns=6):
    """What a valid rules file holds, as plain data."""
    wanted = draw(st.sets(st.sampled_from(flavours), min_size=1, max_size=2))
    many = "many dice" in wanted
    keys = ROLLS[: draw(st.integers(3 if many or "choices" in wanted else 1, 4))]
    points = {event: draw(st.integers(1, 7)) * (1 + ("twos" in wanted)) for event in EVENTS}
    rolls = {}
    for place, key in enumerate(keys):
        dice = draw(st.sampled_from((3, 2) if many else (2, 1)))
        rows, later = draw(_rows(key, dice)), keys[place + 1 :]
        for row in rows:
            row["scores"] = draw(st.sampled_from([[], [], *([one] for one in EVENTS), EVENTS[:2]]))
            row["then"] = draw(st.sampled_from([[], [], *([one] for one in later)]))
            row["miss_turn"] = "cards" in wanted and draw(st.booleans())
        rows[0]["then"] = later[: 2 if "choices" in wanted else 1]  # so every roll is reached
        rolls[key] = {"dice": dice, "outcomes": rows}
    opening = rolls[keys[0]]["outcomes"]
    certain = draw(st.sampled_from([opening[-1], rolls[keys[:2][-1]]["outcomes"][0]]))
    certain["scores"] = certain["scores"] or EVENTS[:1]
    if "always scores" in wanted:
        for row in opening:
            row["scores"] = row["scores"] or EVENTS[1:2]
    if "no gaps" in wanted:
        points = dict.fromkeys(EVENTS, 1)
    periods = draw(st.integers(1, min(2, most_turns)))
    return {
        "name": "Random game",
        "periods": periods,
        "turns": draw(st.integers(1, most_turns // periods)),
        "order": draw(st.sampled_from(["alternate", "in-a-row"])),
        "toss": draw(st.booleans()),
        "overtime": draw(st.booleans()),
        "points": points,
        "roll": rolls,
    }


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(one)}" for key, one in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)


def game_of(rules):
    text = "\n".join(f"{key} = {_toml(value)}" for key, value in rules.items())
    return read_rules(text, "random.toml")


def games(flavours=FLAVOURS, most_turns=6):
    return rule_files(flavours, most_turns).map(game_of)


def chart(*rows, points=None, turns=2, **settings):
    """A one-die game from rows of (faces, what else the row says)."""
    outcomes = [
        {"on": on, "name": f"Row {letter}", **more}
        for (on, more), letter in zip(rows, "abcdef", strict=False)
    ]
    rolls = {"serve": {"dice": 1, "outcomes": outcomes}, **settings.pop("rolls", {})}
    basics = {"name": "Test game", "periods": 1, "turns": turns, "points": points or {"goal": 1}}
    return game_of({**basics, **settings, "roll": rolls})


def to_the_end(match, code):
    return [match, *match.onwards(code)][-1]
