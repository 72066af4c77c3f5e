"""Two real tabs: JupyterLab beside the projector, and a pupil's link opened twice."""

import json
from pathlib import Path

from browsing import box, button, expect, site_ready
from pupils import boxes, read_work
from shipped import make_sheet

LESSON = "notebooks/04_chance_of_a_try.ipynb"
START = "notebooks/00_start_here.ipynb"
OLD_FOLDER = Path(__file__).parents[1] / "samples/release-1.0"


def test_the_notes_and_the_projector_share_tallies_a_match_and_a_game(lab, turn_to):
    notes, projector = lab.open(LESSON), lab.project(LESSON)
    pool = turn_to(projector, "roll and pool")
    notes.locator(".dc-entries textarea").first.fill("4\n5")
    expect(pool.locator("textarea")).to_have_value("4\n5")
    pool.locator("textarea").fill("4\n5\n3")
    expect(notes.locator(".dc-entries textarea").first).to_have_value("4\n5\n3")
    button(pool, "Clear").click()
    expect(pool.locator("textarea")).to_have_value("")
    button(notes, "Play to the break").click()

    projector.reload()
    projector.wait_for_selector("body[data-lesson=ready]")
    button(pool, "Undo").click()
    expect(pool).to_contain_text("12 out of 108")
    expect(turn_to(projector, "how to play")).to_contain_text("Second half")
    box(notes, "Game").select_option(label="College dice football")
    expect(turn_to(projector, "how to play")).to_contain_text("Visitor")


def test_a_class_and_a_league_in_two_start_pages(lab):
    one, other = lab.open(START), lab.project(START)
    other.evaluate("document.querySelectorAll('.dc-part').forEach(part => part.hidden = false)")
    one.get_by_label("Paste or type").fill("Ann\nBob\nCy\nDi")
    button(one, "Read these names").click()
    box(one, "Name of the class").fill("7B")
    button(one, "Save the class").click()
    other.locator(".dc-part", has_text="Your class").last.get_by_label("Class").first.select_option(
        "7B"
    )
    box(one, "1. Ann").select_option("1")
    box(other, "2. Bob").select_option("3")
    for page in (one, other):
        expect(box(page, "1. Ann")).to_have_value("1")
        expect(box(page, "2. Bob")).to_have_value("3")

    button(one, "Start the league").click()
    box(other, "League").select_option("7B league")
    button(other, "Let the computer roll this round").click()
    expect(button(one, "Change")).to_be_visible()


def test_an_answer_that_is_still_being_typed_survives_a_reload(lab):
    page = lab.open("worksheets/03_two_dice.ipynb")
    box(page, "Your name").fill("Sam")
    page.keyboard.press("Enter")
    page.locator(".dc-answer input").first.press_sequentially("98")
    expect(page.locator(".dc-answer input").first).to_have_value("98")
    page.reload()
    lab.ready(page).get_by_role("button", name="Carry on: Sam").click()
    expect(page.locator(".dc-answer input").first).to_have_value("98")


def test_a_link_opened_twice(site, context):
    """The second tab hears no news, like one that the browser has put to sleep."""
    link = f"{site.link}work.html?sheet=design-a-game&code=otter"
    one, other = context.new_page(), context.new_page()
    other.add_init_script(
        "for (const kind of ['storage', 'visibilitychange'])"
        "  addEventListener(kind, (event) => event.stopImmediatePropagation(), true)"
    )
    one.goto(link)
    box(site_ready(one), "Your name").fill("Sam")
    button(one, "Start").click()
    expect(button(one, "Finish")).to_be_visible()
    other.goto(link)
    site_ready(other).get_by_role("button", name="Carry on: Sam").click()
    first = [page.locator(".dc-answer input").first for page in (one, other)]
    right = make_sheet("design-a-game", None, 2, "otter", 1).questions[0].parts[0].answer
    expect(first[1]).to_be_visible()

    for wrong in ("35/36", "34/36"):
        first[0].fill(wrong)
        first[0].press("Enter")
        expect(one.locator(".dc-answer .dc-bad")).to_be_visible()
    button(one, "8").click()
    one.locator("textarea").fill("More ways")
    expect(button(one, "8 ✎")).to_be_visible()
    button(one, "Finish").click()
    first[1].fill(right)
    first[1].press("Enter")
    expect(button(other, "8 ✎")).to_be_visible()
    expect(one.locator(".dc-finish")).to_contain_text("0 right first time, 1 after a hint")
    with one.expect_download() as download:
        one.get_by_role("link", name="Hand in").click()
    marked = boxes(read_work(download.value.path().read_bytes()))
    assert [typed for typed, _ in marked[0].tries] == ["35/36", "34/36", right]

    for page in (one, other):
        button(page, "Explore").click()
        expect(page.locator(".dc-tile").first).to_be_visible()
    for page, total in ((one, 4), (other, 5)):
        page.locator(".dc-tile").nth(total - 2).click()
        expect(page.locator(".dc-odds")).to_contain_text("7/36" if total == 4 else "11/36")
    expect(one.locator(".dc-odds")).to_contain_text("11/36")

    for page in (one, other):
        button(page, "Play").click()
    for page, dice, score in ((one, "1 1 6", "7"), (other, "2 3 1", "5")):
        box(page, "Real dice").fill(dice)
        button(page, "Use these dice").click()
        expect(page.locator(".dc-banner")).to_contain_text(score)
    expect(one.locator(".dc-score")).to_have_text(["7", "5"])


def test_a_link_and_work_from_release_1(site, context):
    (path,) = (OLD_FOLDER / "saved/work").iterdir()
    stored = json.dumps([f"dice-classroom:saved/work/{path.name}", path.read_text("utf-8")])
    page = context.new_page()
    page.add_init_script(f"localStorage.setItem(...{stored})")
    page.goto(f"{site.link}work.html?sheet=chance-of-a-try&code=otter")
    site_ready(page).get_by_role("button", name="Carry on: Zoë Bell").click()
    button(page, "Finish").click()
    expect(page.locator("#dc-cells")).to_contain_text("2 of 13 marks")
    expect(page.locator("#dc-cells")).to_contain_text("edition 1")
