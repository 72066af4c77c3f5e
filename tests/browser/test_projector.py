"""What happens to a projector in a real lesson: double clicks, reloads, and a closed window."""

import json
import re
import time

import nbformat
import psutil
import pytest
from browsing import box, button, expect
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

LESSON = "notebooks/04_chance_of_a_try.ipynb"


def reloaded(page):
    page.reload()
    page.wait_for_selector("body[data-lesson=ready]", timeout=90_000)
    return page.locator(".dc-part:visible")


def test_a_reload_keeps_everything_but_the_old_kernel(lab, turn_to):
    page = lab.project(LESSON)
    box(page, "Game").select_option("Dice hockey")
    part = turn_to(page, "computer's dice again")
    expect(part.locator("img")).to_have_attribute("alt", re.compile("Goal or not"))
    button(part, "+100").dblclick()
    expect(part.locator(".dc-status")).to_contain_text("200 attacks")
    button(part, "Reveal").dblclick()
    expect(button(part, "Hide")).to_be_visible()
    for _ in range(2):
        part = reloaded(page)
        expect(part.locator(".dc-status")).to_contain_text("200 attacks")
        expect(part.locator("img")).to_have_attribute("alt", re.compile("Goal or not.*Exactly"))
    for _ in range(100):  # the last page's kernel may still be ending
        if len(lab.kernels()) == 1:
            break
        page.wait_for_timeout(200)
    (kernel,) = lab.kernels()
    with page.expect_navigation():  # as after a long sleep: the page gets itself a new one
        lab.api(f"kernels/{kernel}", "DELETE")
    expect(page.locator(".dc-status:visible")).to_contain_text("200 attacks", timeout=90_000)


def test_a_double_click_is_one_press_and_motion_holds_nothing_up(lab, turn_to):
    page = lab.project(LESSON)
    part = turn_to(page, "a match")
    button(part, "Play to the break").dblclick(delay=120)
    expect(part.locator(".dc-clock")).to_contain_text("Second half, attack 1")
    button(part, "Teams and rules").dblclick(delay=200)
    button(part, "Back to the match").click()
    expect(part.locator(".dc-clock")).to_contain_text("Second half, attack 1")

    moving = "document.getAnimations().length"
    for motion, animated in (("no-preference", True), ("reduce", False)):
        page.emulate_media(reduced_motion=motion)
        throws = int(part.locator(".dc-throw").get_attribute("data-throws"))
        part.locator(".dc-big.dc-main").dblclick()
        expect(part.locator(".dc-throw")).to_have_attribute("data-throws", str(throws + 2))
        assert bool(page.evaluate(moving)) == animated


def test_a_screen_is_made_when_it_is_next(lab, turn_to):
    page = lab.project(LESSON)
    made = page.locator(".dc-screen:has(.dc-style + *)")
    expect(made).to_have_count(1)
    turn_to(page, "Today")
    expect(made).to_have_count(2)


def test_a_double_click_turns_one_screen_and_answers_one_question(lab, turn_to):
    page = lab.project("notebooks/11_two_events.ipynb")
    page.locator("#dc-next").dblclick()
    assert page.url.endswith("#2")
    part = turn_to(page, "sort the outcomes")
    button(part, "Double only").dblclick(delay=150)
    button(part, "10 or 11 only").click()
    expect(part.locator("svg text", has_text="4,6")).to_be_visible()
    assert "Not there" not in part.inner_text() and "1,3" not in part.text_content()


def test_a_quick_clicker_loses_no_press_and_skips_no_answer(lab, turn_to):
    page = lab.project("notebooks/03_two_dice.ipynb")
    shape = turn_to(page, "thousands of rolls")
    for _ in range(2 + 1 + 1):  # two rolls, a turn and Reveal
        page.keyboard.press("PageDown")
    expect(page.locator(".dc-part:visible")).to_contain_text("7 comes most")
    expect(shape).to_contain_text("10,000 rolls")


def test_arrow_keys_edit_a_tally_and_then_turn_the_page(lab, turn_to):
    page = lab.project(LESSON)
    box(page, "Game").focus()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("#2$"))
    tallies = turn_to(page, "roll and pool").locator("textarea")
    tallies.click()
    for key in ("4", "ArrowLeft", "1", "ArrowRight"):
        page.keyboard.press(key)
    expect(tallies).to_have_value("14")
    assert page.url.endswith("#5")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("#6$"))
    expect(page.locator("main")).to_contain_text("The whole class: 14 out of 36")


def test_the_page_says_when_its_server_has_stopped(projector, serve, turn_to, context):
    page = projector("4")
    tallies = turn_to(page, "roll and pool").locator("textarea")
    tallies.fill("4")
    expect(page.locator("main")).to_contain_text("The whole class: 4 out of 36")
    # A second page's kernel is slow to end, so the server outlives the first page's kernel.
    other = context.new_page()
    other.goto(page.url.split("?")[0])
    kernel = json.loads(other.locator("#jupyter-config-data").text_content())["kernelId"]
    expect(other.locator("body")).to_have_attribute("data-lesson", "ready")
    (slow,) = (p for p in psutil.process_iter(["cmdline"]) if f"kernel-{kernel}" in str(p.info))
    slow.suspend()
    serve.stop()
    expect(page.get_by_role("alert")).to_contain_text("Dice Classroom has stopped")
    page.keyboard.type("56")
    expect(tallies).to_have_value("4")


def test_home_opens_though_it_is_slow_to_come(lab):
    def slowly(route):
        time.sleep(4)
        route.continue_()

    page = lab.project(LESSON)
    page.route("**/home.ipynb*", slowly)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("heading", name="Dice Classroom")).to_be_visible(timeout=90_000)


def test_a_browser_too_busy_for_its_timers_still_gets_every_screen(lab, turn_to):
    lab.context.add_init_script("""const wait = setTimeout;
        window.setTimeout = (work, delay, ...rest) =>
            wait(work, delay === 100 ? 4000 : delay, ...rest);""")
    page = lab.project(LESSON)
    expect(turn_to(page, "more dice").locator(".dc-plot img")).to_be_visible()
    assert "Error displaying" not in page.locator("main").text_content()


@pytest.mark.parametrize("cover", ["lesson", "pass"])
def test_a_teachers_own_page_has_its_plot_with_a_cover_or_without(lab, cover):
    start = f'import classroom\nlesson = classroom.lesson("chance-of-a-try")\n{cover}'
    cells = [new_code_cell(start), new_code_cell('lesson.show("experiment")')]
    nbformat.write(new_notebook(cells=cells), lab.folder / "own.ipynb")
    expect(lab.project("own.ipynb").locator(".dc-plot img")).to_be_visible()


def test_her_own_code_and_a_misspelt_screen_keep_their_places(lab, turn_to):
    cells = [new_code_cell('import classroom\nlesson = classroom.lesson("two-dice")\nlesson')]
    for heading, code in (("A", "warm-up"), ("B", "wram-up"), ("C", None), ("D", "method")):
        source = f'lesson.show("{code}")' if code else "print(6 * 7)"
        cells += [new_markdown_cell(f"## Part {heading}"), new_code_cell(source)]
    nbformat.write(new_notebook(cells=cells), lab.folder / "mixed.ipynb")
    page = lab.project("mixed.ipynb")
    shown = "a better pick", 'Did you mean "warm-up"', "42", "Count the outcomes"
    for heading, words in zip("ABCD", shown, strict=True):
        expect(turn_to(page, f"Part {heading}")).to_contain_text(words)


def test_what_a_teachers_own_cell_prints_is_shown_as_text(lab):
    code = "import sys; print('<b>3 & 4</b>'); print('a warning', file=sys.stderr)"
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), lab.folder / "prints.ipynb")
    expect(lab.project("prints.ipynb").locator("main")).to_have_text("<b>3 & 4</b>")


def test_a_cells_printing_and_its_value_are_as_large_as_the_words_round_them(lab):
    cells = [new_code_cell("print('six sevens')"), new_code_cell("6 * 7")]
    nbformat.write(new_notebook(cells=cells), lab.folder / "values.ipynb")
    page = lab.project("values.ipynb")
    size = page.locator(".dc-part").evaluate("part => getComputedStyle(part).fontSize")
    for words in ("six sevens", "42"):
        expect(page.locator("main pre", has_text=words)).to_have_css("font-size", size)
