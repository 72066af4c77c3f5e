"""A teacher's week, with no terminal after `classroom start`."""

import re

import openpyxl
import pupils
import pytest
from browsing import box, button, expect, site_ready
from printed import pages, words

from classroom.school.classlists.classes import classes
from classroom.store.folder import FolderBackend
from classroom.store.store import Store

HOME = "notebooks/home.ipynb"
FIRST_NAMES = ("Amelia", "Kofi", "Muhammad", "Wei", "Zoë", "Oscar")
SURNAMES = ("Adams", "Kaur", "Nkrumah", "O'Brien", "Zielinski")


def test_teach_come_back_and_print_the_next_lesson(lab, axe, turn_to, tmp_path):
    classes(Store(FolderBackend(lab.folder))).add(
        "7/B & co", pupils.class_from_text("Ann Lee\nBo Day")
    )
    home = lab.project(HOME)
    with lab.context.expect_page() as opened:
        home.get_by_role("link", name="Teach: Two dice").dblclick()
    lesson = opened.value
    expect(box(lesson, "Class").locator(":checked")).to_have_text("7/B & co", timeout=90_000)
    lesson.wait_for_selector("body[data-lesson=ready]")
    for _ in range(3):
        button(lesson, "Next").click()
    expect(home.locator(".dc-news")).to_have_text("7/B & co got to screen 4 of Two dice.")
    turn_to(lesson, "Exit")
    expect(home.locator(".dc-news")).to_contain_text("Next: Two events")
    assert len(lab.context.pages) == 2

    button(home, "Print the pack").click()
    key = home.get_by_role("link", name="Open two-events-practice-answers.pdf")
    answer = lab.context.request.get(lab.origin + key.get_attribute("href"))
    assert answer.headers["content-type"] == "application/pdf"
    (tmp_path / "key.pdf").write_bytes(answer.body())
    assert "AnnLee" in words(tmp_path / "key.pdf")

    for theme in ("light", "dark"):
        for tab in home.locator(".dc-tabs > button").all():
            tab.click()
            expect(tab).to_have_class(re.compile("dc-chosen"))
            assert axe(home) == [], (theme, tab.inner_text())
        button(home, "Light or dark").click()


@pytest.mark.journey
def test_the_site_is_built_and_shared_and_outlives_a_reload(serve, context, home, sharing):
    page = context.new_page()
    page.goto(serve("start", home, **sharing))
    button(page, "Pupils' link").click(timeout=90_000)
    button(page, "Share it for this lesson").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    link = page.locator(".dc-board-link a").get_attribute("href", timeout=90_000)
    page.reload()
    expect(button(page, "Stop sharing")).to_be_visible(timeout=90_000)
    pupil = context.new_page()
    pupil.goto(re.sub(r"//[^:]+", "//127.0.0.1", link))
    expect(box(site_ready(pupil), "Your name")).to_be_visible()
    assert pupil.evaluate("[...document.fonts].some(it => it.family + it.status == 'FiraGOloaded')")
    with page.expect_download() as download:
        button(page, "Save as a zip").click()
        page.get_by_role("link", name="Download pupils-site.zip").click(timeout=90_000)
    assert download.value.suggested_filename == "pupils-site.zip"


def test_a_unit_from_preparing_it_to_its_follow_ups(lab, axe, tmp_path):
    names = "\n".join(f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES)
    classes(Store(FolderBackend(lab.folder))).add("8C", pupils.class_from_text(names))
    home = lab.project(HOME)
    assert axe(home) == []
    home.get_by_title("Print all of Probability").click()
    box(home, "Code").fill("otter")
    button(home, "Make everything").click()
    with home.expect_download(timeout=180_000) as download:
        home.get_by_role("link", name="probability-test-a-marks.xlsx").click(timeout=180_000)
    download.value.save_as(grid := tmp_path / "grid.xlsx")
    assert axe(home) == []
    box(home, "What").select_option(label="Starter")
    box(home, "Design a game").uncheck()
    button(home, "Make a starter").click()
    starter = home.get_by_role("link", name="Open starter.pdf").get_attribute("href")
    assert "starter1031114456·" in words(lab.context.request.get(lab.origin + starter).body())
    assert axe(home) == []

    book = openpyxl.load_workbook(grid)
    for row in book.active.iter_rows(min_row=2, min_col=3, max_col=book.active.max_column - 3):
        for cell in row:
            cell.value = int(cell.row * cell.column % 7 > 1)
    book.active["E4"] = 12
    book.save(grid)
    button(home, "Marks").click()
    with home.expect_file_chooser() as chooser:
        home.get_by_role("button", name="Choose files or a zip").click()
    chooser.value.set_files(grid)
    expect(home.get_by_text("Cell E4 (Q3) has 12")).to_be_visible()
    assert box(home, "Amelia Nkrumah, Q3").input_value() == "?"
    for tab in ("Objectives", "Next steps"):
        assert axe(home) == []
        button(home, tab).click()
    expect(home.get_by_text("Teach again:")).to_be_visible()
    button(home, "Follow-ups").click()
    button(home, "Print a follow-up for each pupil").dblclick()
    link = home.get_by_role("link", name="Open follow-up.pdf").get_attribute("href")
    assert len(pages(lab.context.request.get(lab.origin + link).body())) == 30
    assert axe(home) == []
