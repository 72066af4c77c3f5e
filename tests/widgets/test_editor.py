"""The chart editor without a browser, and the rules files that it writes."""

import base64
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path
from random import Random

import brute
import charts
import ipywidgets as w
import pytest
from driving import control, fill, markup, press, text, visible
from hypothesis import given
from rooms import store

from classroom import load_game
from classroom.exercises.questions.targets import targets
from classroom.rules.files.draft import Draft
from classroom.rules.files.reader import read_rules
from classroom.rules.files.writer import write_rules
from classroom.widgets.editor.panel import ChartEditor
from classroom.widgets.picker import GamePicker

SAMPLE = Path(__file__).parents[1] / "samples/design-1.json"


@pytest.fixture
def editor():
    return ChartEditor(store(), load_game("rugby"))


def tap(editor, *totals):
    for total in totals:
        press(editor, f"{total}\n")


def pick(editor, menu, label):
    control(editor, menu, w.Dropdown).label = label


def chance(editor):
    return brute.event_chance(editor.design.game, editor.design.original.main)


def upload(editor, name, data):
    file = {"name": name, "type": "", "size": len(data), "last_modified": datetime.now(UTC)}
    control(editor, "Upload", w.FileUpload).value = [{**file, "content": memoryview(data)}]


def rewritten(game):
    return read_rules(write_rules(Draft.of(game)), "written.toml")


def assert_same_game(game):
    copy = rewritten(game)
    assert all(game.points[event] == points for event, points in copy.points.items())
    assert replace(copy, points=game.points) == game


@pytest.mark.parametrize("name", charts.BUILT_IN)
def test_a_built_in_game_is_written_and_read_back_unchanged(name):
    assert_same_game(charts.built_in(name))


@given(charts.games())
def test_any_game_is_written_and_read_back_unchanged(game):
    assert_same_game(game)


def test_tapping_a_total_changes_the_odds_beside_the_original(editor):
    assert "Too low" in text(editor)
    tap(editor, 4)
    assert chance(editor) == Fraction(7, 36)
    assert "A try 4 / 36 = 1 / 9 11% 7 / 36 19% ▲" in text(editor)
    assert "Too high" in text(editor)
    mean = brute.mean(brute.team_score(editor.design.game))
    assert f"Yours: average {float(mean):.1f}" in text(editor)
    assert "Original: average 20.9, usually 8 to 34" in text(editor)


def test_a_second_tap_puts_a_total_back_where_it_was(editor):
    before = editor.design.draft
    tap(editor, 7, 7, 2, 2)
    assert editor.design.draft == before
    tap(editor, 2)
    assert chance(editor) == Fraction(3, 36)
    press(editor, "Undo")
    assert editor.design.draft == before


@pytest.mark.parametrize("name", ["rugby", "football", "practice", "cricket"])
def test_every_target_can_be_hit_with_the_editors_own_controls(name):
    editor = ChartEditor(store(), load_game(name))
    for target in targets(editor.design.original):
        plan = target.plan
        fill(editor, "Target", target.key)
        press(editor, "Save or open")
        press(editor, "Empty chart")
        assert "Nothing scores yet" in text(editor)
        tap(editor, *plan.totals)
        if plan.points:
            fill(editor, "worth", plan.points)
        if plan.faces < 6:
            pick(editor, "Then roll", "a new roll, to score")
            tap(editor, *{4, 5, 6} ^ set(range(7 - plan.faces, 7)))
        assert "Target hit, exactly" in text(editor), target.text
        already = target.measure(editor.design.original) == target.value
        assert control(editor, "Target").label.startswith("★") != already


def test_a_new_line_with_a_score_and_a_bonus_roll_of_its_own(editor):
    press(editor, "Add a line")
    press(editor, "Add a line")
    assert len(editor.design.draft.rolls["attack"].lines) == 6
    tap(editor, 5)
    fill(editor, "Name", " Super   kick ")
    pick(editor, "Scores", "a new score")
    fill(editor, "worth", 10)
    pick(editor, "Then roll", "a new roll, for a bonus")
    assert control(editor, "Chart", w.Dropdown).label == "Extra roll"
    points = brute.turn_points(editor.design.game)
    assert points[10] == points[11] == Fraction(4, 36) / 2
    assert editor.design.game.points["super_kick"] == 10
    press(editor, "‹ Back")
    press(editor, "E  Super kick")
    press(editor, "Remove")
    press(editor, "Remove")
    assert editor.design.game.fingerprint == load_game("rugby").fingerprint


def test_doubles_come_before_totals(editor):
    press(editor, "B  Line break")
    press(editor, "Any double")
    assert chance(editor) == Fraction(12, 36) / 3
    press(editor, "B  Try")
    tap(editor, 4)
    assert chance(editor) == Fraction(12, 36) / 3 + Fraction(2, 36)
    tap(editor, 2)
    assert "2 is always a double" in text(editor)
    reopened = Draft.of(editor.design.game).rolls["attack"]
    assert reopened.throws == editor.design.draft.rolls["attack"].throws


def test_no_roll_is_offered_that_leads_back(editor):
    pick(editor, "Chart", "Conversion")
    offered = [label for label, _ in control(editor, "Then roll").options]
    assert "penalty kick" in offered
    assert not {"attack", "line break", "conversion"} & set(offered)


def test_an_edit_past_a_limit_is_refused_and_the_control_goes_back(editor):
    press(editor, "Points and match")
    fill(editor, "Attacks for a team", 120)
    fill(editor, "Halves", 5)
    assert "The limit is 500" in text(editor)
    assert control(editor, "Halves").value == editor.design.game.periods == 2


def test_hidden_odds_stay_hidden_in_the_test_too(editor):
    fill(editor, "Hide my odds", True)
    tap(editor, 11)
    press(editor, "Test")
    press(editor, "Roll 3,600")
    assert not re.search("Target hit|Yours:|expect|▲", text(editor))
    assert "★" not in control(editor, "Target").label
    fill(editor, "Hide my odds", False)
    assert "You should expect about 600." in text(editor)
    assert 450 < int(re.search(r"(\d+) of 3,600 attacks gave a try", text(editor))[1]) < 750
    press(editor, "Undo")
    assert "Predict first" in text(editor)


def test_play_uses_the_design(editor):
    tap(editor, 4)
    press(editor, "Play")
    fill(editor, "Real dice", "1 3 6")
    press(editor, "Use these dice")
    assert re.search(r"Reds\D*7\b", text(editor))


def test_saving_never_overwrites_unasked_and_the_game_menu_finds_it(editor, home):
    first, second = home / "rules/My-game.toml", home / "rules/My-game-2.toml"
    for total in (4, 5):
        press(editor, "Chart")
        tap(editor, total)
        press(editor, "Save or open")
        control(editor, "Save", w.Button).click()
    assert "Keep both, or replace it?" in text(editor)
    both = control(editor, "Keep both")
    both.click()
    both.click()
    assert set(first.parent.iterdir()) == {first, second}
    assert [brute.event_chance(load_game(path), "try") * 36 for path in (first, second)] == [7, 11]
    before = first.read_bytes()
    press(editor, "Save")
    assert first.read_bytes() == before and "My-game-2" in text(editor)
    fill(editor, "Name of your game", "My game")
    press(editor, "Save")
    press(editor, "Replace it")
    assert load_game(first).opening == load_game(second).opening
    assert base64.b64encode(first.read_bytes()).decode() in markup(editor)
    picker = GamePicker(store(), load_game("rugby"))
    pick(picker, "Game", "House rules: My-game")
    assert picker.game == editor.design.game


def test_an_upload_opens_and_a_faulty_one_loses_nothing(editor):
    tap(editor, 4)
    press(editor, "Save or open")
    upload(editor, "bad.toml", "name = “Mine”".encode("cp1252"))
    assert "bad.toml, line 1: This line has curly quotes" in text(editor)
    upload(editor, "big.toml", b"#" * 5_000_000)
    assert "over the limit" in text(editor)
    upload(editor, "mine.toml", 'based_on = "hockey"\r\nturns = 3'.encode("utf-16"))
    assert (editor.design.game.turns, chance(editor)) == (3, Fraction(7, 27))
    assert control(editor, "Target").label == "A goal one time in 6"
    press(editor, "Undo")
    assert chance(editor) == Fraction(7, 36)


@pytest.mark.parametrize("name", ['<b>$x$ "q" \\ ', "نور\u200c 🏉", "../NUL", "a\tb\x7f"])
def test_any_name_stays_text_on_screen_and_in_the_file(editor, home, name):
    fill(editor, "Name", name)
    pick(editor, "Scores", "a new score")
    press(editor, "Save or open")
    fill(editor, "Name of your game", name)
    press(editor, "Save")
    (path,) = (home / "rules").iterdir()
    game = load_game(path)
    assert game.name == game.opening.outcomes[0].name == " ".join(name.strip("\x7f").split())
    press(editor, "Open")
    assert "<b>$" not in markup(editor)


@pytest.mark.parametrize("name", ["", "x" * 81])
def test_a_name_that_will_not_do_is_put_back(editor, name):
    fill(editor, "Name", name)
    assert "A name needs 1 to 80 letters" in text(editor)
    assert control(editor, "Name").value == "Try"


def test_a_half_made_design_comes_back_to_its_owner_alone():
    editor = ChartEditor(store(), load_game("rugby"), owner="ana")
    tap(editor, 11)
    press(editor, "Save or open")
    press(editor, "Empty chart")
    again = ChartEditor(store(), load_game("rugby"), owner="ana")
    assert (again.design.draft, again.design.value.hit) == (editor.design.draft, {"one-in-6"})
    assert "your design from last time" in text(again)
    assert chance(ChartEditor(store(), load_game("rugby"), owner="bo")) == Fraction(1, 9)


def saved_design(editor, home):
    tap(editor, 4)
    (path,) = (home / "saved/designs").iterdir()
    return path


def test_the_first_stored_format_still_opens(editor, home):
    shutil.copy(SAMPLE, saved_design(editor, home))
    assert chance(ChartEditor(store(), load_game("rugby"))) == Fraction(1, 6)


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ('"dice": 1', '"dice": 99'), ('"turns": 12', '"turns": "x"'), ('"then"', '"x"')],
)
def test_a_damaged_design_is_set_aside(editor, home, old, new):
    path = saved_design(editor, home)
    damaged = path.read_text("utf-8").replace(old, new)
    path.write_text(damaged, "utf-8")
    assert "It has been kept as" in text(ChartEditor(store(), load_game("rugby")))
    assert [one.read_text("utf-8") for one in path.parent.iterdir()] == [damaged]


def test_a_design_from_a_later_release_is_left_alone(editor, home):
    path = saved_design(editor, home)
    path.write_text(later := json.dumps({**json.loads(path.read_bytes()), "version": 99}), "utf-8")
    editor = ChartEditor(store(), load_game("rugby"))
    assert "newer Dice Classroom" in text(editor)
    tap(editor, 5)
    assert path.read_text("utf-8") == later


def test_editing_goes_on_where_nothing_can_be_saved(editor, home):
    home.write_bytes(b"")
    tap(editor, 4)
    assert "Cannot save" in text(editor)
    assert "7 / 36 19%" in text(editor)


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["rugby", "football", "practice", "cricket"])
def test_a_pupil_who_presses_everything_always_has_a_sound_design(name):
    editor, rng = ChartEditor(store(), load_game(name)), Random(name)
    away = ("Play", "Test", "Points and match", "Save or open")
    for _ in range(60):
        controls = [one for one in visible(editor) if isinstance(one, w.Button | w.Dropdown)]
        chosen = rng.choice([one for one in controls if one.description not in away])
        if isinstance(chosen, w.Button):
            chosen.click()
        else:
            chosen.index = rng.randrange(min(len(chosen.options), 9))
        draft, game = editor.design.draft, editor.design.game
        assert not re.search(r"Your game, \[.*(reached|outcome\.|itself)", text(editor))
        for roll in game.rolls if game else ():
            drawn = draft.rolls[roll.key]
            for line, throws in zip(drawn.lines, drawn.throws, strict=True):
                rows = {brute.row_for(roll, throw) for throw in throws}
                assert all((row.name, row.scores) == (line.name, line.scores) for row in rows)


def test_the_editor_needs_no_numpy_or_matplotlib():
    script = (
        "import sys; sys.modules.update(numpy=None, matplotlib=None, typst=None)\n"
        "from classroom.widgets.editor.panel import ChartEditor\n"
        "from classroom.hosting.teacher import teacher_context\n"
        "print([tab.click() for tab in ChartEditor(teacher_context().store)._tabs.values()])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.count("None"), done.stderr) == (5, "")


def test_a_line_with_no_totals_is_never_dropped_in_silence(editor, home):
    press(editor, "Add a line")
    press(editor, "Save or open")
    press(editor, "Save")
    assert '"New line" of Attack has no totals' in text(editor)
    assert not list(home.glob("rules/*")) and "Download" not in text(editor)
