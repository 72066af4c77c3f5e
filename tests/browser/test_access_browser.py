"""JupyterLab with no mouse, and in its dark theme."""

from browsing import box, button, expect
from shipped import make_sheet

from classroom.exercises.questions.parts import Choose, Explain

START_PAGE = "notebooks/00_start_here.ipynb"


def tab_to(page, control):
    control.wait_for()
    for _ in range(120):
        if control.evaluate("control => control === document.activeElement"):
            return
        later = "control => document.activeElement.compareDocumentPosition(control) & 4"
        page.keyboard.press("Tab" if control.evaluate(later) else "Shift+Tab")
    raise AssertionError(f"Tab never reached {control}")


def press(page, control):
    tab_to(page, control)
    page.keyboard.press("Enter")


def type_into(page, control, words):
    tab_to(page, control)
    page.keyboard.press("Control+A")
    page.keyboard.type(words)


def test_the_published_quarter_then_a_match_to_full_time_by_keyboard(lab):
    page = lab.open(START_PAGE)
    board = page.locator(".dc-scoreboard").first
    press(page, button(board, "Teams and rules"))
    tab_to(page, box(board, "Game"))
    page.keyboard.type("College")
    expect(board.locator(".dc-banner")).to_contain_text("Visitor")
    press(page, button(board, "Back to the match"))
    type_into(page, box(board, "Real dice"), "1 2 3 4 2 6 2 2 4 5 6 2 1 3 2 5 4 6 5 3 3 2 6 6 6")
    page.keyboard.press("Enter")
    expect(board.locator(".dc-score")).to_have_text(["10", "14"])

    roll, throw = board.get_by_role("button", name="Roll").first, board.locator(".dc-throw")
    tab_to(page, roll)
    while "Full time" not in throw.inner_text():
        before = throw.get_attribute("data-throws")
        page.keyboard.press("Space")
        expect(throw).not_to_have_attribute("data-throws", before)
    expect(roll).to_be_disabled()


def test_a_worksheet_by_keyboard(lab):
    page = lab.open("worksheets/04_chance_of_a_try.ipynb")
    type_into(page, box(page, "Your name"), "Ana")
    type_into(page, box(page, "Code"), "otter")
    page.keyboard.press("Enter")
    for question in make_sheet("chance-of-a-try", None, 2, "otter").questions:
        expect(page.locator(".dc-asked")).to_contain_text(question.text)
        for row, part in zip(page.locator(".dc-answer").all(), question.parts, strict=True):
            if isinstance(part, Choose):
                press(page, button(row, part.in_words))
                press(page, button(page, "Check"))
            elif isinstance(part, Explain):
                type_into(page, row.get_by_role("textbox"), "A fraction of a fraction.")
                press(page, button(page, "Save"))
            else:
                type_into(page, row.get_by_role("textbox"), part.answer)
                page.keyboard.press("Enter")
            expect(row.locator(".dc-good")).to_be_visible()
        press(page, button(page, "Next"))
    expect(page.locator(".dc-finish")).not_to_contain_text("not ")
    with page.expect_download() as download:
        press(page, page.get_by_role("link", name="Hand in"))
    assert download.value.suggested_filename.startswith("chance-of-a-try_Ana")


def test_the_dark_theme_keeps_its_contrast(lab, axe):
    page = lab.open(START_PAGE)
    button(page, "Play to the break").click()
    try:
        choose_theme(page, "JupyterLab Dark")
        assert axe(page, ".dc-page") == []
    finally:
        choose_theme(page, "JupyterLab Light")


def choose_theme(page, name):
    page.get_by_role("menuitem", name="Settings", exact=True).click()
    for item in ("Theme", name):
        page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", name)
    page.wait_for_selector("#jupyterlab-splash", state="detached")
