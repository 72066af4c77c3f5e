"""`classroom print`, with each PDF read back."""

import re
import sys
from pathlib import Path

import pytest
from printed import pages, reader, size, squeezed, tags, words
from shipped import make_sheet

from classroom import cli
from classroom.exercises.questions.parts import Total
from classroom.lessons import COURSE
from classroom.printing import jobs, long_packs, typeset
from classroom.printing.forms import FORMS
from classroom.rules.files.reader import load_game

HOSTILE = "<b>$x$ #panic() *a* _b_ `c` @d ] \\ //"
NAMES = ["Zoë O'Neill", "Νίκος Παππάς", "Анна Иванова", "Sam Lee", "Nguyễn Thị Minh", "Sam Lee"]
LEVELS = [1, 3, None, 2, 1, None]
HOUSE = 'name = "Our rugby"\nbased_on = "rugby"\n[points]\ntry = 6\n'


@pytest.fixture
def out(tmp_path):
    return tmp_path / "Léa's printing"


@pytest.fixture
def run(out, monkeypatch, capsys):
    """Run the command, and give its exit status and all that it said."""

    def command(*arguments, to=out):
        monkeypatch.setattr(sys, "argv", ["classroom", "print", "--out", str(to)])
        sys.argv += map(str, arguments)
        with pytest.raises(SystemExit) as end:
            cli.main()
        status = end.value.code
        said = "".join(capsys.readouterr())
        return (1, said + status) if isinstance(status, str) else (status or 0, said)

    return command


@pytest.fixture
def class_list(tmp_path):
    def write(names=NAMES, levels=LEVELS):
        rows = [f'"{name}",{level or ""}' for name, level in zip(names, levels, strict=False)]
        (tmp_path / "class.csv").write_text("\n".join(["Name,Level", *rows]), encoding="utf-8")
        return tmp_path / "class.csv"

    return write


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def by_pupil(pdf):
    """Each leaf's two sides, under the register numbers in their footers."""
    sides, found = pages(pdf), {}
    assert len(sides) % 2 == 0
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        (number,) = set(re.findall(r"·no\.(\d+)page", front + back))
        found[int(number)] = found.get(int(number), "") + front + back
    return found


def test_by_default_it_prints_every_lesson_at_level_2_on_a4_with_a_fresh_code(run, out):
    status, said = run()
    code = re.search(r"The code is (\w+)\.", said)[1]
    assert status == 0
    assert names_in(out) == sorted(f"{t.name}{end}.pdf" for t in COURSE for end in ("", "-answers"))
    for lesson in COURSE:
        footer = squeezed(f"{lesson.name} · edition {lesson.newest} · {lesson.game} · level 2")
        footer += f"·code{code}"
        for file in (out / f"{lesson.name}.pdf", out / f"{lesson.name}-answers.pdf"):
            assert size(file) == (595, 842)
            assert all(footer in page for page in pages(file))


def test_the_options_reach_the_page_and_only_the_key_has_the_answer(run, out):
    options = "--game rugby --with league --level 3 --code Otter --paper Letter --edition 1"
    assert run("chance-of-a-try", *options.split())[0] == 0
    sheet, key = out / "chance-of-a-try.pdf", out / "chance-of-a-try-answers.pdf"
    assert size(sheet) == size(key) == (612, 792)
    assert "rugby+league·level3·codeotter" in words(sheet)
    assert "4points,thenconversion" in words(sheet)
    assert "2/36+6/36×2/6=1/9" in words(key)
    assert "1/9" not in words(sheet)
    assert "stretch" not in words(sheet).lower()


def test_a_class_pack_is_in_register_order_with_no_leaf_shared(run, out, class_list):
    run("two-dice", "--class", class_list(), "--level", 3, "--code", "otter")
    sheets = by_pupil(out / "two-dice.pdf")
    assert list(sheets) == [1, 2, 3, 4, 5, 6]
    for (number, sheet), name, level in zip(sheets.items(), NAMES, LEVELS, strict=True):
        label = f"{name} (no. {number})" if name == "Sam Lee" else name
        assert squeezed(f"Name {label} Date") in sheet
        assert f"level{level or 3}·codeotter·no.{number}page1" in sheet
    grid, *keys = pages(out / "two-dice-answers.pdf")
    assert squeezed("Level 1 (support) · code otter 1 Zoë O'Neill, 5 Nguyễn Thị Minh") in grid
    assert sum("Level" in key for key in keys) == 3


def test_a_sheet_of_three_pages_is_followed_by_a_blank_side(run, out, class_list, tmp_path):
    lines = ",".join(f'{{on=[{n}],name="Row {n}",scores="goal"}}' for n in range(4, 24))
    rules = tmp_path / "long.toml"
    rules.write_text(
        'name="Long"\nperiods=2\nturns=12\n[points]\ngoal=3\n[roll.go]\ndice=4\n'
        f'outcomes=[{lines},{{on="otherwise",name="Miss"}}]'
    )
    run("running-score", "--game", rules, "--class", class_list(NAMES[:2], [2, 2]), "--edition", 1)
    sides = pages(out / "running-score.pdf")
    assert [number for number, side in enumerate(sides) if "Exitquestion" in side] == [2, 6]
    assert squeezed(NAMES[1]) in sides[4]


def test_with_their_own_questions_each_key_belongs_to_its_sheet(run, out, class_list):
    run("running-score", "--class", class_list(), "--different", "--code", "otter", "--edition", 1)
    sheets, key = by_pupil(out / "running-score.pdf"), words(out / "running-score-answers.pdf")
    grid, worked = key.split("Workedkeysfollow")[1].split("Workedkeys", 1)
    seen = set()
    for number, (name, level) in enumerate(zip(NAMES, LEVELS, strict=True), 1):
        sheet = make_sheet("running-score", None, level or 2, f"otter-{number}", 1)
        assert all(squeezed(question.text) in sheets[number] for question in sheet.questions)
        steps = [part for part in sheet.questions[0].parts if isinstance(part, Total)]
        totals = ",".join(step.answer for step in steps)
        assert re.search(rf"{number}{squeezed(name)}(\(no\.\d\))?{totals}", grid)
        after_footer = worked.split(squeezed(f"{sheet.footer} · no. {number}"))[1]
        assert after_footer.split("Totals:")[1].startswith(totals)
        seen.add(totals)
    assert len(seen) == len(NAMES)


def test_a_very_long_class_goes_in_several_files_and_shows_progress(
    run, out, class_list, monkeypatch
):
    monkeypatch.setattr(jobs, "PUPILS_IN_A_FILE", 4)
    monkeypatch.setattr(long_packs, "PIECE", 2)
    _, said = run("2", "--class", class_list())
    assert list(by_pupil(out / "impossible-scores.pdf")) == [1, 2, 3, 4]
    assert list(by_pupil(out / "impossible-scores-part-2.pdf")) == [5, 6]
    assert "5Nguyễn" in words(out / "impossible-scores-part-2-answers.pdf")
    assert "Making impossible-scores-part-2.pdf for 2 pupils (2 of 2)" in said


def test_urdu_is_drawn_and_a_name_with_no_font_is_named(run, out, class_list, monkeypatch):
    own_fonts = typeset._fonts(False)  # what a computer has installed must not matter
    monkeypatch.setattr(typeset, "_fonts", lambda system: own_fonts)
    typeset._can_draw.cache_clear()
    status, said = run("2", "--class", class_list(["ٹیپو ہاشمی", "Priya 王芳", "Zoë शर्मा"]))
    typeset._can_draw.cache_clear()
    typeset._families.cache_clear()
    sheets = by_pupil(out / "impossible-scores.pdf")
    assert status == 0
    assert set("ٹیپوہاشمی") <= set(sheets[1])
    assert "Priya□□" in sheets[2]
    assert said.count("Warning") == 1
    assert "the name Priya 王芳 (register number 2)" in said


def test_hostile_text_stays_text_everywhere(run, out, class_list, tmp_path):
    rules = tmp_path / "odd.toml"
    rules.write_text(
        f"name = '{HOSTILE}'\nperiods = 1\nturns = 4\n[points]\n'<i>&$#' = 2\n[roll.go]\ndice = 1\n"
        f"outcomes = [{{on=[6], name='</text>&#x', scores='<i>&$#'}}, {{on='otherwise', name='*'}}]"
    )
    pupils = class_list([HOSTILE, "Ann Lee"])
    options = ("--plan", "--game", rules, "--class", pupils, "--code", "#$*[")
    assert run("4", *options)[0] == 0
    assert "P(<i>&$#)" in words(out / "chance-of-a-try.pdf")
    status, said = run("4", *FORMS, *options, "--edition", 1, "--force")
    assert status == 0, said
    assert all(squeezed(HOSTILE) in words(file) for file in out.iterdir())
    sheet = words(out / "chance-of-a-try.pdf")
    assert squeezed(f"Name {HOSTILE} Date") in sheet
    assert "Code#$*[" in sheet
    assert sheet.count("</text>&#x") > 2


def test_the_pdfs_have_a_title_a_language_and_tags(run, out):
    run("4", "rules", "--plan")
    for file in out.iterdir():
        pdf = reader(file)
        assert pdf.metadata.title.startswith(("The chance of a try", "Rules card"))
        assert pdf.root_object["/Lang"] == "en-GB"
        assert b"pdfuaid:part" in pdf.root_object["/Metadata"].get_data()
        assert "/H1" in {tag["/S"] for tag in tags(file)}
    alts = [tag["/Alt"] for tag in tags(out / "chance-of-a-try.pdf") if tag["/S"] == "/Figure"]
    assert any(alt.startswith("Tree") for alt in alts)


def printed_footer(pdf, page):
    return re.search(r"\S+ · edition.*", reader(pdf).pages[page].extract_text())[0]


def test_a_footer_brings_back_its_sheet_and_key(run, out, class_list, tmp_path):
    options = ["--game", "rugby", "--with", "sevens", "--with", "yellow-card", "--different"]
    run("running-score", "--class", class_list(), "--code", "otter12", *options)
    footer, again = printed_footer(out / "running-score.pdf", 3), tmp_path / "again"
    assert run("--footer", footer, to=again)[0] == 0
    original = by_pupil(out / "running-score.pdf")[2].replace(squeezed(NAMES[1]), "")
    assert words(again / "running-score.pdf") == original
    totals = re.search(r"Totals:([\d,]+),", words(again / "running-score-answers.pdf"))[1]
    assert squeezed(NAMES[1]) + totals in words(out / "running-score-answers.pdf")


def test_a_footer_finds_its_house_rules_by_their_fingerprint(run, out, home, tmp_path):
    (rules := tmp_path / "ours.toml").write_text(HOUSE)
    run("2", "--game", rules, "--with", "short")
    footer = printed_footer(out / "impossible-scores.pdf", 0).replace(" ·", ",")
    assert "Find the rules file" in run("--footer", footer, "--force")[1]
    assert run("--footer", footer, "--game", rules, to=tmp_path / "named")[0] == 0
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "broken.toml").write_text("=")
    (home / "rules" / "ours.toml").write_text(HOUSE)
    assert run("--footer", footer, to=tmp_path / "found")[0] == 0
    key = "impossible-scores-answers.pdf"
    assert words(out / key) == words(tmp_path / "named" / key) == words(tmp_path / "found" / key)
    rules.write_text(HOUSE.replace("6", "7"))
    assert "does not hold them" in run("--footer", footer, "--game", rules, "--force")[1]


def test_a_variation_goes_to_the_games_that_have_it(run, out):
    _, said = run("two-dice", "dice-football", "scoresheet", "--with", "league")
    assert "rugby+league" in words(out / "two-dice.pdf")
    assert "rugby+league" in words(out / "scoresheet.pdf")
    assert "·football·" in words(out / "dice-football.pdf")
    assert f"{load_game('football').name} cannot take league" in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["two-dise"], 'Did you mean "two-dice"?'),
        (["scorsheet"], 'Did you mean "scoresheet"?'),
        (["--with", "leage"], 'Did you mean "league"?'),
        (["--with", "short", "--with", "sevens"], "Choose one"),
        (["--game", "rugbi"], 'Did you mean "rugby"?'),
        (["--paper", "leter"], 'Did you mean "letter"?'),
        (["--level", "4"], "Choose 1, 2 or 3"),
        (["--level", "0"], "Choose 1, 2 or 3"),
        (["--code", " "], "cannot be a code"),
        (["--different"], "choose a class list"),
        (["--class", "nowhere.csv"], "There is no file"),
        (["--footer", "hello"], "Copy the whole line"),
        (["--footer", "two-dice edition 99 rugby level 2 code a"], "edition 99"),
        (["--footer", "two-dice edition 1 rugbi level 2 code a"], 'Did you mean "rugby"?'),
        (["--footer", "two-dice edition 1 rugby level 2 code a", "--level", "1"], "alone"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(run, out, arguments, message):
    status, said = run(*arguments)
    assert status != 0
    assert message in said
    assert not out.exists()


def test_nothing_is_replaced_without_force_and_no_work_starts(run, out):
    out.mkdir()
    (out / "two-dice-answers.pdf").write_text("mine")
    status, said = run("running-score", "two-dice")
    assert status == 1
    assert "two-dice-answers.pdf" in said
    assert "--force" in said
    assert names_in(out) == ["two-dice-answers.pdf"]
    assert (out / "two-dice-answers.pdf").read_text() == "mine"
    assert run("two-dice", "--force")[0] == 0
    assert "answers" in words(out / "two-dice-answers.pdf")


def refuse(monkeypatch, method, fits):
    """As Windows does for an open file, and any system for a read-only folder."""
    real = getattr(Path, method)

    def refusing(path, *arguments, **options):
        if fits(path):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, refusing)


def test_a_key_held_open_keeps_its_sheet_too(run, out, monkeypatch):
    run("two-dice")
    before = (out / "two-dice.pdf").read_bytes()
    refuse(monkeypatch, "open", lambda path: path.name == "two-dice-answers.pdf")
    status, said = run("two-dice", "--force")
    assert status == 1
    assert "open in a PDF viewer, close it" in said
    assert (out / "two-dice.pdf").read_bytes() == before


def test_a_folder_that_cannot_be_written_gets_a_message(run, out, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert "is a file" in run("two-dice", to=tmp_path / "file")[1]
    refuse(monkeypatch, "touch", lambda path: path.parent == out)
    assert "Choose a folder that you can write to" in run("two-dice")[1]


def test_the_manual_and_the_help_name_every_form(run):
    manual = (Path(__file__).parents[2] / "docs" / "printing.md").read_text("utf-8")
    assert all(f"`{form}`" in manual and form in squeezed(run("--help")[1]) for form in FORMS)
