"""Whatever game a lesson offers, all that the class is shown is true of that game."""

import re

import ipywidgets as w
import pytest
from driving import buttons, control, fill, markup, press, text, visible
from shipped import cells, offered, screens_shown, script

import classroom
from classroom import load_game
from classroom.figures.charts import whole_chart
from classroom.hosting.launch.notebooks import for_the_class
from classroom.lessons import COURSE
from classroom.rules.wording.words import how_to_play, plural
from classroom.script.blanks import BLANK

SPORT = re.compile(r"\b(tr(?:y|ies)|touchdowns?|attacks?|half|halves|quarters?|kicks?|goals?)\b")
PLAIN_ENGLISH = re.compile(
    r"half of (all|the)|half the time|a quarter of|then try|or try"
    r"|chance.of.a.try|half of|clicker tries|to try|will try|try (four|a total)"
)
OWN_KICKER = {
    "how-likely",
    "loaded-die",
    "tree-diagrams",
}  # who is in no game: the screens give the rule
OWN_GAMES = {"rugby", "football"}  # screens that bring a game of their own, and say so


def ticks(view):
    return [one.description for one in visible(view) if isinstance(one, w.Checkbox)]


def its_words(game):
    names = (*game.points, game.turn_word, game.period_word)
    said = [*names, *how_to_play(game), str(whole_chart(game))]
    found = SPORT.findall(" ".join(said).lower().replace("_", " "))
    return {*found, *map(plural, found)}


@pytest.mark.sampled
@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_every_screen_with_every_game_on_offer(lesson):
    view = classroom.lesson(lesson.name)
    own = {"kick", "kicks"} if lesson.name in OWN_KICKER else set()
    assert load_game(lesson.game) in offered(lesson)
    for game in offered(lesson):
        fill(view, "Game", game.source.built_in)
        for name in ticks(view):
            if control(view, name).value != (name in game.source.variations):
                fill(view, name, name in game.source.variations)
        for name in sorted(set(screens_shown(lesson)) - OWN_GAMES):
            screen = view.show(name)
            assert not markup(screen).strip().startswith('<p class="dc-notice'), (game, name)
            if "Reveal" in buttons(screen):
                press(screen, "Reveal")
            words = PLAIN_ENGLISH.sub("", text(screen).lower())
            assert set(SPORT.findall(words)) - own <= its_words(game), (game, name)
            view._screens.pop((name, 0)).slot.fill(list)  # so that the next game is not drawn twice


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_the_notes_and_the_words_under_headings_follow_every_game_on_offer(lesson):
    its, own = script(lesson.name), {"kick", "kicks"} if lesson.name in OWN_KICKER else set()
    words = " ".join(it["source"] for it in cells(lesson.notebook) if it["cell_type"] == "markdown")
    for game in offered(lesson):
        filled = PLAIN_ENGLISH.sub("", its.fill(words, game).lower())
        assert "{{" not in filled and "…" not in filled
        assert set(SPORT.findall(filled)) - own <= its_words(game), game.label


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_the_words_that_cannot_change_name_no_game_and_no_minutes(lesson):
    shown = for_the_class({"cells": cells(lesson.notebook)})["cells"]
    words = " ".join(it["source"] for it in shown if it["cell_type"] == "markdown")
    words = BLANK.sub("", words)
    own = {"kick", "kicks"} if lesson.name in OWN_KICKER else set()
    assert {*SPORT.findall(words.removeprefix(f"# {lesson.title}").lower())} <= own
    assert "minute" not in words


def test_a_menu_offers_only_what_suits_and_the_function_takes_any_game():
    assert [game for _, game in control(classroom.lesson("6"), "Game").options] == [
        "football",
        "pro-football",
    ]
    assert ticks(classroom.lesson("7")) == []
    forced = classroom.lesson("7", load_game("football", "two-point"))
    assert ticks(forced) == ["two-point"]
    assert "with two-point gives a team no choice" in text(forced.show("warm-up"))
    assert "Watch it for 5 attacks." in text(classroom.lesson("6", "rugby").show("guess"))


def test_a_lessons_match_is_always_of_its_game():
    board = classroom.lesson("4").show("match")
    press(board, "Teams and rules")
    assert not [one for one in visible(board) if getattr(one, "description", "") == "Game"]
