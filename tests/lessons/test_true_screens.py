"""What a screen or a question says is true, and is enough to answer it from."""

import re
from itertools import islice, permutations, product
from math import comb

import pytest
from driving import fill, markup, press, text
from second_route import numbers
from shipped import make_sheet, reveals, slides

import classroom
from classroom import load_game
from classroom.exercises.sheets.papers import named_paper
from classroom.figures.scale import scale
from classroom.lessons import COURSE


def test_lesson_1_names_every_pair_that_makes_ten():
    (slide,) = slides(1, "warm-up")
    assert sorted(numbers(slide.answer[1])) == sorted(numbers(slide.figures[0].alt))


def test_lesson_2_says_which_scores_the_computer_cannot_reach():
    assert (
        "can make 8 or 11, but the computer cannot"
        in slides(2, "matches", load_game("football"))[-1].answer[1]
    )
    assert "computer" not in " ".join(slides(2, "matches")[-1].answer)


def test_lesson_2s_rows_are_as_long_as_the_score_that_is_added():
    (slide,) = slides(2, "proof")
    heights = re.findall(r'<text x="[\d.]+" y="([\d.]+)"', slide.figures[0].strokes)
    assert {heights.count(it) for it in heights} == {3} and "add 3" in slide.words[-1]


def test_lesson_5_puts_each_figure_under_its_own_plot():
    scores, tries = (it for it in slides(5, "final-scores") if it.answer)
    assert "20.9" in scores.answer[0] and "final score" in scores.solved[0].alt
    assert (
        "20.9" not in tries.answer[0]
        and "tries" in tries.answer[0]
        and "tries" in tries.solved[0].alt
    )
    screen = classroom.lesson("5").show("final-scores")
    press(screen, "Reveal")
    assert "20.9" in text(screen)
    fill(screen, "Show", 1)
    assert "20.9" not in text(screen)
    press(screen, "Reveal")
    assert "20.9" not in text(screen) and "27% for 4 or more" in text(screen)


def test_lesson_6_shades_the_lines_of_its_own_chart():
    assert [it.words[0].partition(" (")[0] for it in slides(6, "grid")[1:]] == [
        "Touchdown",
        "Field goal attempt",
    ]


def test_a_lesson_says_when_its_stored_game_does_not_suit():
    assert "Dice cricket does not suit this lesson" in text(classroom.lesson("6", "cricket"))


def test_support_gets_cores_question_and_edition_1_keeps_its_own():
    def asked(level, edition):
        homework = make_sheet("go-for-two-homework", None, level, "otter", edition)
        papers = (
            named_paper(COURSE, it, None, level, "otter", edition)
            for it in ("test 7", "follow-up 7e")
        )
        every = (it for paper in (homework, *papers) for it in paper.questions)
        return {it.parts[1].label for it in every if it.kind == "unequal-sudden-death"}

    assert asked(1, 3) == asked(2, 3) == {"Work out the probability of a second round."}
    assert asked(1, 1) == {"Work out the probability that Town win in the end."}


def test_supports_chart_needs_no_more_outcomes_than_cores():
    def most(level):
        draws = COURSE.find(9).skills[3].skills["change"].draws(load_game("rugby"), level, "otter")
        return max(it.givens[-1] for it in islice(draws, 12))

    assert most(1) <= most(2) < most(3)


def test_lesson_9_never_gives_dice_a_target_that_they_cannot_hit():
    question = make_sheet("9", None, 2, "h").questions[5]
    assert "1/5" in question.text and "spinner" in question.text
    assert "chart" not in question.text + question.parts[1].label


@pytest.mark.parametrize(("lesson", "screen"), [(4, "guess"), (9, "editor")])
def test_a_question_on_tries_shows_what_a_line_break_needs(lesson, screen):
    assert "5 or 6: try" in slides(lesson, screen)[0].figures[0].rows[-1][1]


def test_five_guesses_on_one_mark_take_no_more_room_than_one():
    one, five = (
        scale(10, dict.fromkeys(it, 0), below=dict.fromkeys(it, 1)) for it in ("A", "ABCDE")
    )
    places = sorted(map(float, re.findall(r'<text x="([\d.]+)"[^>]*>[A-E]<', five.strokes)))
    assert five.height == one.height and len(set(places)) == 10
    assert places[0] > 7 and places[-1] < five.width - 7


def test_lesson_10_shows_the_events_before_their_answers():
    before = text(classroom.lesson("10").show("judge"))
    assert len(re.findall(r"\b[A-E]\. ", before)) == 5 and "A: unlikely" not in before


def test_no_region_of_lesson_11s_emblem_is_called_or():
    assert (
        ">or<" not in markup(classroom.lesson("11"))
        and "Both: both" in COURSE.find(11).emblem().alt
    )


@pytest.mark.parametrize("lesson", ["two-events", "the-draw"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_venn_diagram_to_read_says_that_its_numbers_are_counts(lesson, level):
    questions = make_sheet(lesson, None, level, "otter", 1).questions
    read = [it for it in questions if it.kind in ("read-a-venn", "given-in-a-table")]
    assert read and all("shows how many pupils" in it.text for it in read)


def test_lesson_13_says_what_it_counts():
    assert "We count the good kicks" in slides(13, "enough")[0].words[1]
    (part,) = make_sheet("13", None, 2, "otter").questions[-2].parts
    assert "two or more sixes in 6 rolls 26% of the time" in part.full


def revealed(lesson, screen):
    return " ".join(reveals(lesson, None)[screen])


def test_lesson_12s_experiment_tells_its_two_trees_apart_with_ten_pairs():
    draws, hat = 300, "FFFBB"

    def mixed(pairs):
        return sum(a != b for a, b in pairs) / len(pairs)

    def up_to(most, p):
        return sum(comb(draws, n) * p**n * (1 - p) ** (draws - n) for n in range(most + 1))

    replaced, kept_out = mixed([*product(hat, repeat=2)]), mixed([*permutations(hat, 2)])
    (expected,) = slides("the-draw", "which-tree")[-1].solved
    assert [str(round(it * draws)) for it in (1, replaced, kept_out)] in [
        [*map(str, row)] for row in expected.rows
    ]
    between = round(draws * (replaced + kept_out) / 2)
    assert up_to(between, replaced) > 0.97 and up_to(between, kept_out) < 0.03


def test_lesson_14s_two_kicks():
    good = [(a > 2) + (b > 2) for a, b in product(range(1, 7), repeat=2)]
    stated = re.findall(r"= (\d+)/36 = (\d/\d)", revealed("tree-diagrams", "fractions"))
    assert [int(ways) for ways, _ in stated] == [good.count(n) for n in (2, 0, 1)]
    assert [simplest for _, simplest in stated] == ["4/9", "1/9", "4/9"]


def test_lesson_16_turns_its_condition_round():
    throws = [*product(range(1, 7), repeat=2)]
    high, six = {it for it in throws if sum(it) >= 8}, {it for it in throws if 6 in it}
    said = revealed("given-that", "exact")
    assert f"top row: {len(high & six)}/{len(high)}" in said
    assert f"first column: {len(high & six)}/{len(six)}" in said


def test_lesson_17s_bag():
    (total,) = (n for n in range(4, 99) if 15 * comb(4, 2) == 2 * comb(n, 2))
    said = revealed("unknown-bags", "quadratic")
    assert "n² − n − 90 = 0" in said and f"(n − {total})(n + {total - 1}) = 0" in said
