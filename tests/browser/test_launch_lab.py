"""`classroom start` and `classroom present`, used by someone who has never seen a cell."""

import json
import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from browsing import box, expect
from printed import words
from rooms import room, run


def write_notebook(path, *cells):
    """Each cell is (kind, source, *tags)."""
    made = [
        {"cell_type": kind, "id": f"c{number}", "source": source, "metadata": {"tags": tags}}
        | ({"outputs": [], "execution_count": None} if kind == "code" else {})
        for number, (kind, source, *tags) in enumerate(cells)
    ]
    metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = {"cells": made, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), "utf-8")


LESSON = (
    ("markdown", "# Léa's lesson\nThe aim."),
    ("markdown", "Only for the teacher", "teacher-notes"),
    ("markdown", "## Play (5 minutes)"),
    ("code", "import classroom\nclassroom.scoreboard()"),
)


def roll_real_dice(page, dice, words):
    page.get_by_label("Real dice").fill(dice)
    page.get_by_role("button", name="Use these dice").click()
    expect(page.locator(".dc-throw:visible")).to_contain_text(words)


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def test_jupyterlab_is_one_click_from_the_printed_address_and_its_lessons_work(lab):
    home = lab.context.new_page()
    home.goto(lab.address)
    with lab.context.expect_page() as opened:
        home.get_by_role("link", name="JupyterLab").click(timeout=90_000)
    page = lab.ready(opened.value)
    page.locator(".jp-Notebook a[href*='03_two_dice']").first.click()
    expect(page).to_have_title(re.compile("03_two"))
    lesson = lab.ready(page).locator(".jp-NotebookPanel:visible")
    expect(lesson.locator(".dc-button:visible").first).to_be_enabled()
    expect(lesson.locator(".jp-CodeCell .jp-InputArea:visible")).to_have_count(0)
    page.locator(".dc-tool:visible", has_text="Start page").click()
    expect(page).to_have_title(re.compile("00_start"))


def test_buttons_work_after_stray_keys_a_restart_a_reload_and_reopening(lab):
    path = lab.folder / "notebooks" / "Léa.ipynb"
    write_notebook(path, *LESSON)
    page = lab.open("notebooks/Léa.ipynb")
    page.locator("p", has_text="The aim.").dblclick()
    page.keyboard.type("ddxm")
    expect(page.locator(".jp-Cell")).to_have_count(len(LESSON))
    expect(page.locator(".jp-InputArea-editor:visible")).to_have_count(0)
    roll_real_dice(page, "1 1", "try")

    choose(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.wait_for_selector("[data-lesson=loading]", timeout=60_000)
    expect(lab.ready(page).locator(".dc-throw")).to_contain_text("try")  # the match is as it was
    roll_real_dice(page, "1 3 4", "line break")

    with page.expect_response(lambda got: got.request.method == "PUT" and "contents" in got.url):
        choose(page, "File", "Save Notebook")
    assert "widget-view" not in path.read_text("utf-8")
    roll_real_dice(lab.ready(page.reload() and page), "1 5 6", "penalty")

    choose(page, "File", "Close Tab")
    expect(page.locator(".jp-NotebookPanel")).to_have_count(0)  # and no "Save your work?"
    page.close()
    roll_real_dice(lab.open("notebooks/Léa.ipynb"), "1 1 2", "drop goal")


def retype(page, old, new):
    cell = page.locator(".jp-MarkdownCell", has_text=old)
    cell.locator(".jp-MarkdownOutput").dblclick()
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(new)


@pytest.mark.journey
def test_words_that_are_edited_show_on_the_projector_the_slides_and_the_plan(
    lab, turn_to, tmp_path
):
    path = lab.folder / "notebooks/04_chance_of_a_try.ipynb"
    shipped = path.read_bytes()
    try:
        page = lab.open(f"notebooks/{path.name}")
        notebook = page.locator(".jp-Notebook")
        expect(notebook.get_by_text("How many routes lead to a try?")).to_be_visible()
        expect(notebook.locator("p:visible", has_text="write down your guess")).to_have_count(1)
        page.locator(".dc-tool", has_text="Edit or lock").click()
        retype(page, "Warm-up: a guess", "## Bets on {{a main score}} <now> (3 minutes)")
        retype(page, "write down your guess", "Whisper: how many {{main scores}}?")
        retype(page, "Everyone writes a guess", "Mr Roy counts the {{main scores}}.")
        page.locator(".dc-tool", has_text="Edit or lock").click()
        expect(notebook.locator(".dc-posed", has_text="Whisper: how many tries?")).to_be_visible()
        box(lab.ready(page), "Game").select_option("Dice hockey")
        expect(notebook.get_by_text("Mr Roy counts the goals.")).to_be_visible()

        with lab.context.expect_page() as opened:
            page.locator(".dc-tool", has_text="Projector view").click()
        opened.value.wait_for_selector("body[data-lesson=ready]", timeout=90_000)
        part = turn_to(opened.value, "Bets on a goal <now>")
        assert part.inner_text().count("Whisper: how many goals?") == 1
        assert "Mr Roy" not in opened.value.content()

        context = replace(room(), folder=lab.folder)
        run("print", "4", "--as", "slides", "--plan", "--out", tmp_path, room=context)
        slides, plan = (words(tmp_path / f"chance-of-a-try-{it}.pdf") for it in ("slides", "plan"))
        assert all(
            "Betsonatry<now>" in it and "Whisper:howmanytries?" in it for it in (slides, plan)
        )
        assert "MrRoycountsthetries." in plan and "MrRoy" not in slides
    finally:
        path.write_bytes(shipped)


def test_a_lesson_that_is_saved_under_a_new_name_shows_its_own_prompts(lab):
    page = lab.open("notebooks/13_loaded_die.ipynb")
    choose(page, "File", "Save Notebook As…")
    page.locator(".jp-Dialog input").fill("notebooks/For 9C.ipynb")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page).to_have_title(re.compile("For 9C"))
    page.locator(".dc-tool:visible", has_text="Edit or lock").click()
    retype(page, "Is this die loaded?", "9C, is it loaded?")
    page.locator(".dc-tool:visible", has_text="Edit or lock").click()
    expect(page.locator(".dc-posed", has_text="9C, is it loaded?")).to_be_visible(timeout=60_000)


def test_a_notebook_with_other_code_never_runs_by_itself(lab):
    write_notebook(lab.folder / "sent.ipynb", ("code", "import classroom\nopen('ran', 'w')"))
    page = lab.open("sent.ipynb", wait=False)
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_visible(
        timeout=90_000
    )
    expect(page.locator(".jp-InputArea-editor")).to_be_visible()
    expect(page.locator(".jp-NotebookPanel[data-lesson]")).to_have_count(0)
    assert not (lab.folder / "ran").exists()


def test_the_server_is_for_this_computer_and_needs_the_token(lab):
    assert urlsplit(lab.address).hostname == "127.0.0.1"
    lesson = "notebooks/03_two_dice.ipynb"
    jupyters = ("api/contents", "api/kernels", "lab", f"files/{lesson}", f"voila/render/{lesson}")
    for path in (*jupyters, "classroom/printed/pack/two-dice.pdf"):
        answer = lab.context.request.get(f"{lab.origin}/{path}", max_redirects=0)
        assert answer.status == 403 or "/login" in answer.headers["location"], path
    assert not lab.context.request.get(f"{lab.origin}/voila/files/{lesson}", max_redirects=0).ok
    assert lab.api("contents").ok


def test_present_shows_the_teachers_copy_large_with_no_code_or_notes(projector, home, turn_to, axe):
    write_notebook(home / "notebooks" / "03_two_dice.ipynb", *LESSON)
    page = projector("two-dice")
    expect(page.get_by_role("heading", name="Léa's lesson")).to_be_visible()
    assert "token" not in page.url
    assert "Only for the teacher" not in page.content()
    assert "import classroom" not in page.content()
    part = turn_to(page, "Play")
    roll_real_dice(page, "1 1", "try")
    assert part.evaluate("part => parseFloat(getComputedStyle(part).fontSize)") >= 16
    assert part.bounding_box()["height"] <= 720
    assert axe(page) == []
    assert list((home / "saved").rglob("*.json"))


def test_an_open_notebook_shows_its_code_and_its_saved_results(lab):
    page = lab.open("notebooks/python/chance_of_a_try.ipynb", wait=False)
    expect(page.locator(".jp-CodeCell .jp-InputArea-editor").first).to_be_visible(timeout=90_000)
    expect(page.locator(".jp-OutputArea-output").first).to_contain_text("Line break")
