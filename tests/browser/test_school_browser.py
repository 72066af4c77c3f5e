"""The mini league lesson, and a class's work from the worksheet to the mark book."""

import pupils
from browsing import button, expect, finish_worksheet
from openpyxl import load_workbook


def upload(page, label, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=label).click()
    chooser.value.set_files(file)


def test_the_lesson_from_the_warm_up_to_the_exit_question(lab, turn_to, axe):
    page = lab.project("notebooks/08_mini_league.ipynb")
    expect(turn_to(page, "Warm-up")).to_contain_text("Line break")
    part = turn_to(page, "league points")
    button(part, "Reveal").click()
    expect(part).to_contain_text("0 for losing + 1 bonus = 1")

    part = turn_to(page, "our league")
    part.get_by_label("Teams", exact=True).select_option("3")
    button(part, "Start the league").click()
    button(part, "Type in").click()
    for side, typed in enumerate((("21", "3"), ("20", "4"))):
        part.get_by_label("Score", exact=True).nth(side).fill(typed[0])
        part.get_by_label("Tries", exact=True).nth(side).fill(typed[1])
    page.keyboard.press("Enter")
    expect(part).to_contain_text("21 – 20")
    button(part, "Next round").click()
    button(part, "Play").click()
    for _ in range(2):
        button(part, "Play to the break").click()
    expect(part).to_contain_text("The result is in the table")
    button(part, "Back to the league").click()
    button(part, "Next round").click()
    button(part, "Let the computer roll this round").click()
    expect(part).to_contain_text("hampions: ")
    assert not axe(page)

    part = turn_to(page, "better or luckier")
    button(part, "Play 1,000 leagues").click()
    expect(part).to_contain_text("In ours, it was")
    assert part.bounding_box()["height"] <= 720 and not axe(page)
    for heading, answer in (("verdict", "Luckier."), ("Exit", "bonus = 23")):
        part = turn_to(page, heading)
        expect(part).not_to_contain_text(answer)
        button(part, "Reveal").click()
        expect(part).to_contain_text(answer)


def test_a_finished_worksheet_reaches_the_mark_book(lab, tmp_path):
    page = lab.open("worksheets/08_mini_league.ipynb")
    finish_worksheet(page, pupils.blank("Zoë", edition=2).sheet, "zoe oneill")
    with page.expect_download() as handed_in:
        page.get_by_role("link", name="Hand in").click()
    handed_in.value.save_as(tmp_path / "work.json")

    page = lab.open("notebooks/00_start_here.ipynb")
    page.get_by_label("Paste or type the names").fill("\n".join(pupils.NAMES))
    button(page, "Read these names").click()
    page.get_by_label("Name of the class").fill("7B")
    button(page, "Save the class").click()
    expect(button(page, "Name picker")).to_be_visible()
    upload(page, "Choose files or a zip", tmp_path / "work.json")
    expect(button(page, "Not handed in (29)")).to_be_visible()
    button(page.locator(".dc-report"), "Save").click()
    with page.expect_download() as book:
        page.get_by_role("link", name="Save as .xlsx").click()
    book.value.save_as(tmp_path / "marks.xlsx")
    _, first, *_ = load_workbook(tmp_path / "marks.xlsx")["Marks"].values
    assert first[:6] == ("Zoë O'Neill", 1, "Mini league", 2, 17, 17)


def test_an_upload_that_is_too_large_is_refused_before_it_is_sent(lab, tmp_path):
    with (tmp_path / "videos.zip").open("wb") as file:
        file.truncate(251_000_000)
    (tmp_path / "work.json").write_bytes(pupils.finished("Ann").to_bytes())
    home = lab.project("notebooks/home.ipynb")
    button(home, "Marks").click()
    for page in (home, lab.open("notebooks/00_start_here.ipynb")):
        page.evaluate("void Object.freeze(HTMLInputElement.prototype)")  # it must need no patch
        upload(page, "Choose files or a zip", tmp_path / "videos.zip")
        expect(page.locator(".dc-too-large")).to_contain_text("251 MB, and the limit is 250 MB")
        upload(page, "Choose files or a zip", tmp_path / "work.json")
        expect(page.get_by_text("15 of 15")).to_be_visible()
        expect(page.locator(".dc-too-large")).to_have_count(0)
