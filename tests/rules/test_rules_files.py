"""Rules files as teachers write and save them, and the message for each fault."""

import re
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rooms import store

from classroom import ClassroomError, load_game, team_score
from classroom.odds.paths import chance_of, turn_points
from classroom.rules.files import limits, reader
from classroom.rules.files.house import house_rules, load_house
from classroom.rules.files.reader import BUILT_IN, read_rules

GUIDE = (Path(__file__).parents[2] / "docs/house-rules.md").read_text("utf-8")
HOCKEY = """name = "Dice hockey"
periods = 2
turns = 6

[points]
goal = 1

[roll.attack]
dice = 2
outcomes = [
  { on = "doubles", name = "Breakaway", scores = "goal" },
  { on = [7, 8], name = "Penalty corner", then = "shot" },
  { on = "otherwise", name = "Cleared" },
]

[roll.shot]
dice = 1
outcomes = [
  { on = [5, 6], name = "Goal", scores = "goal" },
  { on = "otherwise", name = "Saved" },
]
"""
RUGBY = 'based_on = "rugby"\n'
SPARE = '[roll.spare]\ndice = 1\noutcomes = [{ on = "otherwise", name = "Rest" }]\n'
CORNER = "[roll.attack], outcome 2 (Penalty corner)"


def changed(old, new):
    assert old in HOCKEY
    return HOCKEY.replace(old, new)


def fault(text, *variations):
    with pytest.raises(ClassroomError) as caught:
        read_rules(text, "mine.toml", *variations)
    return str(caught.value)


def chain(dice, *, lines=1, turns=1):
    """Rolls that each lead to the next from every line, and then score."""
    text = f'name = "Chain"\nperiods = 1\nturns = {turns}\n[points]\ngoal = 1\n'
    for number, count in enumerate(dice, 1):
        does = f'then = "r{number + 1}"' if number < len(dice) else 'scores = "goal"'
        ons = [*range(count, count + lines - 1), '"otherwise"']
        outcomes = ", ".join(f'{{ on = {on}, name = "On", {does} }}' for on in ons)
        text += f"[roll.r{number}]\ndice = {count}\noutcomes = [{outcomes}]\n"
    return text


def test_a_file_gives_the_odds_worked_by_hand():
    game = read_rules(HOCKEY, "mine.toml")
    goal = Fraction(6, 36) + Fraction(6 + 4, 36) * Fraction(2, 6)  # 4 and 4 is a breakaway
    assert turn_points(game) == {0: 1 - goal, 1: goal}
    assert team_score(game).mean == 12 * goal
    assert (game.main, game.in_a_row, game.overtime) == ("goal", False, False)


def test_the_example_games_have_the_odds_worked_by_hand():
    assert chance_of(load_game("hockey"), "goal") == Fraction(7, 27)
    big_hit = Fraction(4, 36)
    assert turn_points(load_game("cricket")) == {
        0: Fraction(10, 36) + big_hit / 3,
        1: Fraction(16, 36),
        4: Fraction(6, 36) + big_hit / 3,
        6: big_hit / 3,
    }


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_copy_of_a_built_in_game_is_a_sound_file(name):
    copy = load_game(Path(reader.__file__).with_name("games") / f"{name}.toml")
    assert copy == load_game(name)


FAULTS = [
    (changed('  { on = "otherwise", name = "Cleared" },\n', ""), "[roll.attack]", "3, 4, 5, 6, 9"),
    (changed('"doubles"', '"otherwise"'), CORNER, "never be reached"),
    (changed("[7, 8]", "[2, 12]"), CORNER, "Move it up"),
    (changed("[7, 8]", "[7, 13]"), CORNER, "Two dice cannot make 13. Use totals from 2 to 12."),
    (changed("[7, 8]", "[1]"), CORNER, "cannot make 1."),
    (changed("[7, 8]", '["7", "8"]'), CORNER, "with no quotes"),
    (changed("[7, 8]", "[]"), CORNER, "Write on = [7, 8]"),
    (changed("on = [7, 8], ", ""), CORNER, "on is missing"),
    (changed('"doubles"', '"dubbles"'), "outcome 1", 'Did you mean "doubles"?'),
    (changed("[5, 6]", '"doubles"'), "[roll.shot], outcome 1", "needs two dice"),
    (changed('"Saved"', '"Saved", then = "shot"'), "(Saved)", "back to itself (shot → shot)"),
    (changed('"Saved"', '"Saved", then = "attack"'), "(Saved)", "attack → shot → attack"),
    (changed('then = "shot"', 'then = "shoot"'), CORNER, 'Did you mean "shot"?'),
    (changed('then = "shot"', 'than = "shot"'), CORNER, 'Did you mean "then"?'),
    (changed("periods", "peroids"), "mine.toml:", 'Did you mean "periods"?'),
    (changed("dice = 1", "die = 1"), "[roll.shot]", 'Did you mean "dice"?'),
    (changed("[points]", "[point]"), "mine.toml:", 'Did you mean "points"?'),
    (changed("goal = 1", "goals = 1"), "(Breakaway)", '"goal" is not under [points]'),
    (changed("goal = 1", "goal = -1"), "[points]", "goal is -1. Write a whole number from 0"),
    (changed("goal = 1", "goal = 1.5"), "[points]", "whole number"),
    (changed("goal = 1", "goal = 0"), "mine.toml:", "every match would end 0–0"),
    ("overtime = true\n" + changed(', scores = "goal"', ""), ":", "overtime could never end"),
    ('overtime = "yes"\n' + HOCKEY, "mine.toml:", "overtime = true or overtime = false"),
    ('order = "in a row"\n' + HOCKEY, "mine.toml:", 'Did you mean "in-a-row"?'),
    ('teams = ["Us"]\n' + HOCKEY, "mine.toml:", "two names"),
    (changed("turns = 6", 'turns = "6"'), "mine.toml:", "with no quotes"),
    (changed("turns = 6", "turns = true"), "mine.toml:", "whole number"),
    (changed("turns = 6", ""), "mine.toml:", "turns is missing"),
    (changed('name = "Dice hockey"', ""), "mine.toml:", "name is missing"),
    (changed(', name = "Saved"', ""), "[roll.shot], outcome 2", "name is missing"),
    (HOCKEY + "overtime = true", "[roll.shot]", "Move overtime to the top"),
    (HOCKEY + SPARE, "[roll.spare]", 'Put then = "spare" on a line'),
    (HOCKEY + '[words]\nturns = "go"', "[words]", "Move turns"),
    (HOCKEY + '[words]\ntrun = "go"', "[words]", 'Did you mean "turn"?'),
    ("", "mine.toml:", "There is no chart"),
    ('based_on = "rugbi"', "mine.toml:", 'Did you mean "rugby"?'),
    (RUGBY + "[points]\ntry = 6\nturns = 10", "[points]", "Move turns to the top"),
    (RUGBY + "[points]\ntries = 6", "[points]", 'Did you mean "try"?'),
    (RUGBY + SPARE.replace("spare", "atack"), "[roll.atack]", 'Did you mean "attack"?'),
    (RUGBY + "points = 5", "mine.toml:", "under the heading [points]"),
    # What TOML itself refuses.
    (changed('"Goal"', "“Goal”"), "line 19", "curly quotes"),
    (changed('"Goal"', '"Goal”'), "line 19", "curly quotes"),
    (changed('"Dice hockey"', "‘Dice hockey’"), "line 1", "curly quotes"),
    (changed('"Goal", scores', '"It’s in" scores'), "line 19", "cannot be read"),
    (changed('"Dice hockey"', "Dice hockey"), "line 1", 'Words need "quotes"'),
    (changed('"shot" },', '"shot" }'), "line 13", "Check the line above"),
    (changed("[7, 8]", "[7-9]"), "line 12", "List every total"),
    (changed("goal = 1", "own goal = 1"), "line 6", "cannot have spaces"),
    (changed("turns = 6", "turns: 6"), "line 3", "in place of the colon"),
    ("toss = True\n" + HOCKEY, "line 1", "small letters"),
    ("turns = 3\n" + HOCKEY, "line 4", "set twice"),
    (HOCKEY + "[points]\n", "line 22", "set twice"),
    (HOCKEY.removesuffix("]\n"), "line 20", "bracket needs its partner"),
    ("{\\rtf1\\ansi name}", "mine.toml", "Save it as plain text"),
    ("\x89PNG\n\0\0\0\rIHDR", "mine.toml", "Save it as plain text"),
    # A variation of the file's own is checked before anyone chooses it.
    (HOCKEY + "[variation.v]\nturns = 0", "[variation.v]", "turns is 0"),
    (HOCKEY + "[variation.v]\nturns = 400", "[variation.v]", "The limit is 500"),
    (HOCKEY + "[variation.v]\ntruns = 3", "[variation.v]", 'Did you mean "turns"?'),
    (HOCKEY + "[variation.v]\npoints.gaol = 2", "[variation.v.points]", 'Did you mean "goal"?'),
    (HOCKEY + "[variation.v]\npoints.goal = 0", "[variation.v]", "No turn can score"),
    (HOCKEY + '[variation.v]\nremove = "shoot"', "[variation.v]", 'Did you mean "shot"?'),
    (HOCKEY + '[variation.v]\nadd.shot = [{ on = 7, name = "Post" }]', "(Post)", "cannot make 7"),
    (HOCKEY + SPARE.replace("roll.", "variation.v.roll."), "[variation.v.roll.spare]", "never be"),
]
if sys.version_info < (3, 15):  # which reads TOML 1.1, where these are allowed
    FAULTS += [
        (changed('"shot" },', '"shot", }'), "line 12", "comma before }"),
        (changed('corner", then', 'corner",\nthen'), "line 12", "on one line"),
    ]


@pytest.mark.parametrize(("text", "place", "cure"), FAULTS, ids=[cure for *_, cure in FAULTS])
def test_a_fault_names_the_file_the_place_and_the_cure(text, place, cure):
    message = fault(text)
    assert message.startswith("mine.toml")
    assert place in message
    assert cure in message


@given(st.data())
def test_any_slip_of_the_hand_gives_a_game_or_a_message(data):
    text = Path(reader.__file__).with_name("games").joinpath("rugby.toml").read_text("utf-8")
    words = re.findall(r'"[^"]*"|\w+|\W', text)
    strays = st.sampled_from([*words, "", "[]", "{}", "true", "1.5", "1979-05-27", "[[1]]"])
    for _ in range(15):
        slipped = list(words)
        slipped[data.draw(st.integers(0, len(words) - 1))] = data.draw(strays)
        try:
            assert sum(turn_points(read_rules("".join(slipped), "mine.toml")).values()) == 1
        except ClassroomError as error:
            assert str(error).startswith("mine.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    text = changed("Dice hockey", "Léa’s “big” game")
    path = tmp_path / "mine.toml"
    path.write_bytes(text.replace("\n", ending).encode(encoding))
    assert load_game(path) == read_rules(text, "clean")
    assert load_game(path).name == "Léa’s “big” game"


def test_what_comes_with_text_pasted_from_a_web_page_does_no_harm():
    pasted = changed(" = ", "\u00a0=\u202f").replace("[roll", "\u200b[roll")
    pasted = f"```toml\n{pasted}```\n\x1a"
    assert read_rules(pasted, "mine.toml") == read_rules(HOCKEY, "mine.toml")


def test_the_rules_folder_lists_what_notepad_saves_and_no_clutter(home):
    assert house_rules(store()) == []
    (home / "rules").mkdir(parents=True)
    for name in ("a.toml", "b.toml.txt", "c.TOML", "._a.toml", "notes.txt"):
        (home / "rules" / name).write_text(HOCKEY, encoding="utf-8")
    assert house_rules(store()) == ["a.toml", "b.toml.txt", "c.TOML"]
    assert {load_house(store(), file).name for file in house_rules(store())} == {"Dice hockey"}


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for game, words in (
        (tmp_path / "no.toml", "no file"),
        (tmp_path, "folder"),
        ("hocky", "hockey"),
    ):
        with pytest.raises(ClassroomError, match=words):
            load_game(game)


def test_based_on_merges_points_replaces_rolls_and_applies_variations_last():
    kick = '[roll.conversion]\ndice = 1\noutcomes = [{ on = "otherwise", name = "Sure", '
    text = f'{RUGBY}turns = 10\n[points]\ntry = 6\n{kick}scores = "conversion" }}]'
    game = read_rules(text, "mine.toml")
    assert (game.name, game.match_turns, game.main) == ("Dice rugby, house rules", 20, "try")
    assert turn_points(game) == {0: Fraction(5, 6), 3: Fraction(1, 18), 8: Fraction(1, 9)}
    varied = read_rules(text, "mine.toml", "league", "sevens")
    assert (varied.points["try"], varied.match_turns) == (4, 8)


def test_a_variation_that_does_not_fit_the_house_rules_is_named():
    one_die = (
        '[roll.attack]\ndice = 1\noutcomes = [{ on = "otherwise", name = "T", scores = "try" }]'
    )
    assert 'cannot be played with "penalty-try"' in fault(RUGBY + one_die, "penalty-try")


def test_a_roll_may_be_kept_for_a_variation():
    text = HOCKEY + SPARE + '[variation.v]\nadd.shot = [{ on = 6, name = "Post", then = "spare" }]'
    assert chance_of(read_rules(text, "mine.toml", "v"), "goal") == Fraction(46, 216)


def scores(count):
    return changed('"Breakaway", scores = "goal"', f'"B", scores = {["goal"] * count}')


LIMITS = {
    "FILE_BYTES": lambda n: HOCKEY.ljust(n, "#"),
    "PERIODS": lambda n: changed("periods = 2", f"periods = {n}"),
    "TURNS": lambda n: chain([1], turns=n),
    "DICE": lambda n: chain([n]),
    "DEPTH": lambda n: chain([1] * n),
    "DICE_IN_A_TURN": lambda n: chain([4, 4, 3, n - 11]),
    "SCORES": scores,
    "VARIATIONS": lambda n: HOCKEY + "".join(f"[variation.v{v}]\n" for v in range(n)),
    "POINTS": lambda n: changed("goal = 1", f"goal = {n}"),
    "TEAM_SCORE": lambda n: chain([1], turns=100 + n % 100).replace("goal = 1", "goal = 100"),
    "TEXT": lambda n: changed("Dice hockey", "x" * n),
    "PATHS": lambda n: chain([2] * 3, lines=7 + n % 500),  # 343 paths, then 512
}


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_each_limit_is_stated_allowed_and_enforced(name):
    most = getattr(limits, name)
    stated = f"{most // 1000} kB" if name == "FILE_BYTES" else f"{most:,}"
    assert f"| {stated} |" in GUIDE
    assert read_rules(LIMITS[name](most), "mine.toml").main == "goal"
    assert stated in fault(LIMITS[name](most + 1))


def test_a_chart_far_past_the_limits_is_refused_before_it_is_built():
    assert "6 rolls in one turn" in fault(chain([1] * 1100))
    assert "500 paths" in fault(chain([2] * 6, lines=11))


def test_the_guides_examples_load_and_have_the_odds_that_it_gives():
    examples = re.findall(r"```toml\n(.*?)```\s+([^\n]*)", GUIDE, re.DOTALL)
    assert len(examples) >= 3
    for text, sentence in examples:
        offered = read_rules(text, "guide.toml").offers
        game = read_rules(text, "guide.toml", *(name for name in offered if name in text))
        assert f" {chance_of(game, game.main)}" in sentence


def test_the_guide_lists_every_key():
    from classroom.rules.files import chart

    for key in {*reader._FILE_KEYS, *reader._VARIATION_KEYS, *chart._ROLL_KEYS, *chart._LINE_KEYS}:
        assert re.search(rf"`\[?{key}\b", GUIDE), key


def test_the_guides_message_is_the_real_one():
    assert fault(changed("[7, 8]", "[7, 13]")).replace("mine", "hockey") in GUIDE
