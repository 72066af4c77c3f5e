"""A match, move by move: order of play, cards, overtime, undo, codes and commentary."""

from collections import Counter
from functools import reduce

import pytest
from charts import chart, games, to_the_end
from hypothesis import given
from hypothesis import strategies as st

from classroom import ClassroomError, load_game
from classroom.rules.match import OVERTIME_DIE, Choice, Match, Toss
from classroom.rules.seeded_random import SeededRandom
from classroom.rules.wording.codes import fresh_code, read_code
from classroom.rules.wording.commentary import clock, last_move, result
from classroom.rules.wording.real_dice import play_typed
from classroom.school.league.boards import Play

RUGBY, FOOTBALL = load_game("rugby"), load_game("football")
CARDS = load_game("rugby", "sevens", "yellow-card")
TACKLE, CARD, BLANK = "2 3 ", "1 3 1 ", "1 2 "
LEVEL = BLANK * 40
TEAMS, KICKERS = ("Reds", "Blues"), ("Kim", "")


def play(game, dice):
    return play_typed(Match.start(game, toss=False), dice)


def said(game, dice):
    return " ".join(last_move(play(game, dice), TEAMS, KICKERS))


@pytest.mark.parametrize("first", [0, 1])
def test_rugby_alternates_and_the_other_side_opens_the_second_half(first):
    match = Match.start(RUGBY)
    assert match.awaiting == Toss()
    match = play_typed(match.after(first), TACKLE * 48)
    pair = [first, 1 - first]
    assert [turn.team for turn in match.turns] == pair * 12 + pair[::-1] * 12
    assert [turn.period for turn in match.turns] == [0] * 24 + [1] * 24
    assert (match.finished, match.periods) == (True, [(0, 0), (0, 0)])


def test_the_visitor_takes_five_rolls_in_a_row_in_every_quarter():
    match = play_typed(Match.start(FOOTBALL), LEVEL)
    assert [turn.team for turn in match.turns] == ([0] * 5 + [1] * 5) * 4


def test_points_count_as_they_are_scored_and_a_period_begins_with_its_first_roll():
    assert play(RUGBY, "").periods == play(RUGBY, "6").periods == []
    assert (play(RUGBY, "6 6").score, play(RUGBY, "6 6 3").score) == ((5, 0), (7, 0))
    assert play(RUGBY, TACKLE * 24).periods == [(0, 0)]
    assert play(RUGBY, TACKLE * 24 + "1 1").periods == [(0, 0), (0, 5)]


def test_a_penalty_try_needs_no_kick_and_counts_as_a_try():
    for variations, points in (([], 7), (["league"], 6)):
        match = play(load_game("rugby", "penalty-try", *variations), "6 6")
        assert (match.score, match.team, match.mid_turn) == ((points, 0), 1, False)
        assert (match.count("try", 0), match.count("try", 1)) == (1, 0)


def test_a_card_uses_up_the_next_attack_with_no_dice():
    assert play(CARDS, CARD).carded(0)
    assert not play(CARDS, CARD).carded(1)
    assert not play(CARDS, "1 3 2").carded(0)
    match = play(CARDS, CARD + TACKLE)
    assert [(turn.team, bool(turn.throws)) for turn in match.turns][2:] == [(0, False)]
    assert (match.team, match.carded(0)) == (1, False)
    assert play(CARDS, CARD + TACKLE * 14).finished


def test_a_card_carries_over_half_time():
    match = play(CARDS, TACKLE * 7 + CARD)
    assert (match.turns[-1].period, match.turns[-1].team, match.turns[-1].throws) == (1, 1, ())
    assert (match.period, match.team, match.periods) == (1, 0, [(0, 0)])


def test_a_card_lapses_at_full_time():
    match = play(CARDS, TACKLE * 14 + CARD)
    assert not match.carded(1)
    assert len(play_typed(match, TACKLE).turns) == 16
    always = chart(([6], {"scores": "goal"}), ("otherwise", {"miss_turn": True}), overtime=True)
    assert play(always, "1 1  1  1 1 6").score == (1, 0)


def test_a_team_chooses_after_a_touchdown():
    assert isinstance(play(FOOTBALL, "5 5").awaiting, Choice)
    for dice, points in (("2", 7), ("1", 6), ("kick 2", 7), ("two 1 3", 8), ("TWO 1 2", 6)):
        assert play(FOOTBALL, f"5 5 {dice}").score == (points, 0)
    for dice in ("5 5 1 3", "5 5 two 1 3"):
        assert play(load_game("football", "two-point"), dice).score == (8, 0)


def test_a_roll_named_like_a_die_never_swallows_one():
    rolls = {"2": {"dice": 1, "outcomes": [{"on": "otherwise", "name": "In", "scores": "goal"}]}}
    assert play(chart(("otherwise", {"then": "2"}), rolls=rolls), "1 2").score == (1, 0)


@pytest.mark.parametrize(("die", "starts"), [(1, 0), (2, 1), (3, 0), (4, 1), (5, 0), (6, 1)])
def test_one_die_sets_the_order_of_overtime(die, starts):
    level = play(FOOTBALL, LEVEL)
    assert (level.awaiting, len(level.periods)) == (OVERTIME_DIE, 4)
    match = play_typed(level, f"{die} 3 3")
    assert (match.finished, match.score[starts], match.score[1 - starts]) == (True, 6, 0)
    assert match.periods[4:] == [match.score]


def test_a_missed_field_goal_in_overtime_passes_the_dice():
    match = play(FOOTBALL, LEVEL + "1  4 6 4  1 2  1 2  5 6 3")
    assert (match.finished, match.score) == (True, (0, 3))


def test_every_roll_is_played_when_the_result_is_settled():
    assert not play(FOOTBALL, "1 1 2 " * 5 + BLANK * 34).finished
    assert len(play(FOOTBALL, "1 1 2 " * 5 + BLANK * 35).periods) == 4


@pytest.mark.parametrize(
    ("game", "dice", "message"),
    [
        (RUGBY, "3 7", '"7" is not a die.*takes two dice'),
        (RUGBY, "0", "not a die"),
        (RUGBY, "34", "a space between"),
        (RUGBY, "6 6 two", "takes one die"),
        (RUGBY, "attack 1 2", "not a die"),
        (FOOTBALL, "2 2 tow", "kick or two"),
        (FOOTBALL, "2 2 two 1 two", "not a die"),
        (FOOTBALL, LEVEL + "1 3 3 4", 'ends before "4"'),
    ],
)
def test_bad_dice_get_a_plain_message(game, dice, message):
    with pytest.raises(ClassroomError, match=message):
        play(game, dice)


def test_dice_may_be_typed_with_commas_and_half_a_roll_can_be_refused():
    assert play(RUGBY, "６,6;\n3 · ").score == (7, 0)
    assert play_typed(Match.start(RUGBY), "6 6", whole_rolls=True).score == (5, 0)
    with pytest.raises(ClassroomError, match="A die is missing"):
        play_typed(Match.start(RUGBY), "6 6 3 1", whole_rolls=True)


@pytest.mark.parametrize(
    ("match", "move"),
    [
        (Match.start(RUGBY), (1, 2)),
        (Match.start(RUGBY), 2),
        (play(RUGBY, ""), (1, 7)),
        (play(RUGBY, ""), (1,)),
        (play(FOOTBALL, "2 2"), "punt"),
        (play(RUGBY, TACKLE * 48), (1, 2)),
    ],
)
def test_a_move_that_does_not_fit_is_refused(match, move):
    with pytest.raises(ValueError):
        match.after(move)


@given(games(), st.sampled_from(["otter", "heron", "mole"]))
def test_any_match_can_be_undone_replayed_and_told(game, code):
    steps = [Match.start(game)]
    while not steps[-1].finished and len(steps) < 40:
        steps.append(steps[-1].rolled(code))
        assert last_move(steps[-1], TEAMS, KICKERS)
    match = steps[-1]
    assert reduce(Match.after, match.moves, steps[0]) == match
    assert (match.undone(), match.undone(999)) == (steps[-2], steps[0])
    end = to_the_end(match.undone(3), code)
    assert end == to_the_end(steps[0], code) == end.rolled(code)
    taken = Counter(turn.team for turn in end.turns if turn.period < game.periods)
    assert taken == {0: game.match_turns, 1: game.match_turns}
    assert tuple(map(sum, zip(*end.periods, strict=True))) == end.score
    assert not game.overtime or end.score[0] != end.score[1]


def test_playing_to_the_break():
    half = Play(Match.start(RUGBY), "otter", RUGBY.teams).to_break().match
    assert (len(half.turns), half.finished) == (24, False)
    assert Play(half, "otter", RUGBY.teams).to_break().match == to_the_end(
        Match.start(RUGBY), "otter"
    )


def test_a_code_gives_the_same_dice_for_ever():
    assert SeededRandom("otter", "sheet", 2).dice(8) == (6, 4, 2, 2, 4, 6, 3, 3)
    assert SeededRandom("otter").shuffled("abcde") == ["c", "a", "e", "d", "b"]
    assert [SeededRandom("otter", n).pick(range(1000)) for n in range(3)] == [315, 261, 311]
    rugby, football = (to_the_end(Match.start(game), "otter") for game in (RUGBY, FOOTBALL))
    assert rugby.moves[:5] == (1, (5, 6), (6,), (1, 1), (3,))
    assert rugby.periods == [(10, 16), (0, 7)]
    assert football.periods == [(14, 0), (10, 0), (0, 0), (3, 0)]
    assert (RUGBY.fingerprint, FOOTBALL.fingerprint) == ("eff3b2", "c60d44")


def test_picks_are_fair_even_from_a_huge_range():
    rng, limit = SeededRandom("otter"), 2**64 * 2 // 3
    assert 450 < sum(rng.below(limit) < limit // 2 for _ in range(1000)) < 550
    assert {Match.start(RUGBY).rolled(f"otter{n}").first for n in range(10)} == {0, 1}


def test_codes_as_a_child_copies_them():
    assert {read_code(code) for code in ("otter27", " OTTER 27\n", "Ｏtter２7")} == {"otter27"}
    assert (read_code(7), read_code("x" * 40)) == ("7", "x" * 40)
    assert all(read_code(code) == code for code in (fresh_code() for _ in range(50)))
    for code in ("", "  ", "x" * 41, "a\0"):
        with pytest.raises(ClassroomError, match="cannot be a code"):
            read_code(code)


@pytest.mark.parametrize(
    ("game", "dice", "words"),
    [
        (RUGBY, "", ""),
        (RUGBY, "6 6", "Reds: try! Over the line! 5 points."),
        (RUGBY, "6 6 3", "Kim: converted! Between the posts! 2 points."),
        (RUGBY, TACKLE + "6 6 1", "Blues: missed."),
        (RUGBY, TACKLE * 24, "Blues: tackled. End of the half."),
        (CARDS, CARD, "Reds: yellow card. That costs the next attack."),
        (CARDS, CARD + TACKLE, "Blues: tackled. Reds must sit out one attack."),
        (CARDS, TACKLE * 13 + CARD, "Reds: yellow card. That costs the next attack."),
        (CARDS, TACKLE * 14 + CARD, "Blues: yellow card. Too late to cost any attack."),
        (FOOTBALL, "2 2 two", "The choice of Reds: go for two."),
        (FOOTBALL, LEVEL, "Blues: no score. All level, so it goes to overtime!"),
        (FOOTBALL, LEVEL + "2", "Blues will roll first. The first to score wins."),
    ],
)
def test_commentary(game, dice, words):
    assert said(game, dice) == words


def test_the_toss_the_clock_and_the_result():
    assert last_move(Match.start(RUGBY).after(1), TEAMS, KICKERS) == ["The toss goes to Blues."]
    times = [clock(play(RUGBY, dice)) for dice in ("", "6 6", TACKLE * 26, TACKLE * 48)]
    first = "First half, attack 1 of 12"
    assert times == [first, first, "Second half, attack 2 of 12", "Full time"]
    assert clock(play(FOOTBALL, BLANK * 13)) == "Quarter 2, roll 4 of 5"
    assert clock(play(FOOTBALL, LEVEL)) == "Overtime"
    assert clock(play(RUGBY.lasting(3), "")) == "Attack 1 of 3"
    assert result(play(RUGBY, "6 6"), TEAMS) == "So far: Reds 5, Blues 0."
    assert result(play(RUGBY, TACKLE * 48), TEAMS) == "Full time: Reds 0, Blues 0. A draw."
    assert result(play(FOOTBALL, LEVEL + "2 1 1"), TEAMS).endswith("Blues 6. A win for Blues!")
