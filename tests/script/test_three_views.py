"""The projector, the slides and the plan are three views of one script."""

import re

import pytest
from driving import click, enter, markup, text
from printed import pages, squeezed, words
from rooms import run
from shipped import played, script

import classroom
from classroom import load_game
from classroom.figures.figures import Picture, Plot
from classroom.figures.markup import figure, paragraphs
from classroom.lessons import COURSE
from classroom.printing.plans import plan_document
from classroom.printing.slides import lesson_slides
from classroom.script import tools
from classroom.script.deck import play_lesson

each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda it: it.name)


def plain(value):
    """The words in a document's data, with its fractions written in line."""
    if isinstance(value, tuple):
        return "/".join(value)
    if isinstance(value, dict):
        return " ".join(plain(it) for key, it in value.items() if key != "svg")
    return "".join(map(plain, value)) if isinstance(value, list) else str(value)


def shows(screen, lines, figures):
    drawn = markup(screen).replace("&#x27;", "'")
    pictures = (it.alt if isinstance(it, Plot | Picture) else figure(it) for it in figures)
    wanted = [*map(paragraphs, lines), *pictures]
    return all(it.replace("&#x27;", "'") in drawn for it in wanted)


@pytest.mark.sampled
@each_lesson
def test_each_press_of_the_clicker_shows_the_next_slide(lesson):
    game, view = load_game(lesson.game), classroom.lesson(lesson.name, code="heron")
    for name, on_paper in played(lesson.name, game, "heron").items():
        screen, activity = view.show(name), script(lesson.name).screen(name, game, "heron")[1]
        assert all(paragraphs(line)[3:-4] in markup(screen) for line in on_paper.prompt), name
        if type(activity).__module__ == tools.__name__ or isinstance(activity, tools.ClassMatch):
            continue
        for at, slide in enumerate(on_paper.slides):
            assert at == 0 or click(screen)
            assert shows(screen, slide.words, slide.figures), (name, at)
            if slide.has_answer:
                assert click(screen) and shows(screen, slide.answer, slide.solved), (name, at)
        assert not click(screen), name


@pytest.mark.parametrize("lesson", [1, 4, 6])
def test_the_clicker_rolls_the_match_that_the_slides_score(lesson):
    board = classroom.lesson(str(lesson)).show("match")
    (_, table), seen = played(lesson)["match"].slides[0].solved, []
    while click(board):
        seen.append(text(board))
    for team, _, _, so_far in table.rows:
        assert any(
            re.search(rf"{team} (\W )?{so_far}\b|\b{so_far} (\W )?{team}", it) for it in seen
        )
    assert len(seen) >= len(table.rows)


@each_lesson
def test_no_answer_is_revealed_over_an_empty_plot(lesson):
    for screen in played(lesson.name).values():
        for slide in screen.slides:
            plots = [it.alt for it in slide.solved if isinstance(it, Plot)]
            assert all(re.search(r"in [\d,]{5,} |after 1,000,000", it) for it in plots)


@pytest.mark.sampled
@each_lesson
def test_the_plan_has_the_slides_answers_and_their_numbers(lesson):
    its, game = script(lesson.name), load_game(lesson.game)
    deck, plan = lesson_slides(its, game, "heron"), plan_document(its, game, "heron")
    numbered = [
        slide
        for slide in deck["slides"]
        for _ in range(2 if slide["answer"] or slide["solved"] else 1)
    ]
    covered = []
    for section in plan["sections"][1:]:
        first, last = re.match(r"slides? (\d+)(?:–(\d+))?", section["about"]).groups()
        its_slides = numbered[int(first) - 2 : int(last or first) - 1]
        assert {it["heading"] for it in its_slides} == {section["heading"]}
        for line in (line for it in its_slides for line in it["answer"]):
            assert plain(line) in plain(section["parts"])
        covered += its_slides
    assert covered == numbered


def test_a_slide_number_in_the_plan_is_the_number_on_the_page(tmp_path):
    run("print", "1", "--as", "slides", "--plan", "--code", "heron", "--out", tmp_path)
    plan, deck = (
        words(tmp_path / "running-score-plan.pdf"),
        pages(tmp_path / "running-score-slides.pdf"),
    )
    asked, answered, step = re.search(r"findtheslipslides(\d+)–(\d+)·.*?Step(\d):", plan).groups()
    assert (
        f"page{answered}" in deck[int(answered) - 1] and f"Step{step}:" in deck[int(answered) - 1]
    )
    assert "findtheslip" in deck[int(asked) - 1] and "Step" + step + ":" not in deck[int(asked) - 1]
    assert squeezed("type heron in the Code box") in plan


def test_with_no_code_all_three_have_the_same_dice(tmp_path):
    run("print", "3", "--plan", "--out", tmp_path)
    shape = classroom.lesson("3").show("shape")
    while click(shape):
        pass
    sevens = re.search(r"; 7: ([\d,]+);", markup(shape))[1]
    assert f";7:{sevens};" in words(tmp_path / "two-dice-plan.pdf")


def test_another_code_gives_other_dice_and_the_same_questions():
    one, other = (play_lesson(script(3), load_game("rugby"), it) for it in ("otter", "heron"))
    differing = [a.heading for a, b in zip(one, other, strict=True) if _said(a) != _said(b)]
    assert differing == ["Extension: thousands of rolls", "Extension: the shape again"]


def _said(section):
    return [(it.words, it.answer, it.for_plan) for it in section.slides]


def test_a_code_that_is_typed_on_the_cover_changes_the_dice():
    view = classroom.lesson("1")
    enter(view, "Code", "Heron")
    assert shows(view.show("slip"), (), played(1, code="heron")["slip"].slides[0].figures)
    enter(view, "Code", "x" * 50)
    assert "cannot be a code" in text(view)


def test_a_plans_footer_prints_it_again(tmp_path):
    run("print", "13", "--plan", "--code", "heron", "--out", tmp_path)
    run("print", "--footer", "loaded-die · plan · rugby · code heron", "--out", tmp_path / "again")
    assert words(tmp_path / "again/loaded-die-plan.pdf") == words(tmp_path / "loaded-die-plan.pdf")
