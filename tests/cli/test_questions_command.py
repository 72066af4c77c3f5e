import json

import pytest
from shipped import make_sheet
from typer.testing import CliRunner

from classroom import ClassroomError, load_game
from classroom.cli import app
from classroom.lessons import COURSE


def questions(*arguments):
    return CliRunner().invoke(app, ["questions", *arguments], catch_exceptions=False).stdout


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
def test_it_gives_the_sheet_that_print_would(lesson):
    first = min(lesson.editions)
    options = (lesson.name, "--code", "Otter", "--level", "3", "--edition", str(first))
    sheet, found = make_sheet(lesson.name, None, 3, "otter", first), questions(*options, "--json")
    asked, answers = questions(*options).split("\nAnswers\n")
    assert json.loads(found)["edition"] == first and sheet.footer in asked
    for question, given in zip(sheet.questions, json.loads(found)["questions"], strict=True):
        assert question.text == given["text"] and question.text in asked
        for part, box in zip(question.parts, given["parts"], strict=True):
            assert part.label == box["label"] and part.in_words in answers
            assert box["answer"] in (part.answer, part.in_words) or box["marks"] == 2


def test_the_json_of_a_fraction_a_choice_and_a_written_answer():
    found = json.loads(questions("4", "--code", "otter", "--edition", "1", "--json"))["questions"]
    assert found[3]["objectives"] == []
    assert found[3]["parts"] == [{"label": "Chance of a try:", "answer": "1/9", "marks": 1}]
    assert found[5]["parts"][0]["answer"] == "The same as usual"
    assert (found[7]["parts"][0]["answer"], found[7]["parts"][0]["marks"]) == (None, 2)


def test_several_sheets_and_another_game():
    found = questions("3", "4", "--game", "rugby", "--with", "league", "--code", "a")
    for name in ("3", "4"):
        assert make_sheet(name, load_game("rugby", "league"), 2, "a").footer in found


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["two-dise"], 'Did you mean "two-dice"'),
        (["3", "--edition", "0"], "no edition 0"),
        (["3", "--level", "4"], "Choose 1, 2 or 3"),
        (["3", "--as", "sheat"], 'Did you mean "sheet"'),
    ],
)
def test_a_mistake_names_the_way_out(arguments, advice):
    with pytest.raises(ClassroomError, match=advice):
        questions(*arguments)
