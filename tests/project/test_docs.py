"""The manual's examples run, and its links lead somewhere. Rules files have their own tests."""

import doctest
import re
import shlex
from pathlib import Path

import pupils
import pytest
from typer.main import get_command
from typer.testing import CliRunner

import classroom
from classroom.cli import app
from classroom.script.blanks import IN_EVERY_LESSON

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(sign):
    found = [page for page in PAGES if sign in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def commands(page):
    """Each command in a block or in a sentence, with the output that is shown for it."""
    text = page.read_text("utf-8")
    for block in re.findall(r"^```(?:console|sh|bat)\n(.*?)^```", text, re.M | re.S):
        yield from re.findall(r"^\$ classroom (.*)\n([^$]*)", block, re.M)
        unprompted = re.findall(r"^(?!\$ )(?:.*[/\\ ])?classroom (.*)", block, re.M)
        yield from ((command, "") for command in unprompted)
    yield from ((command, "") for command in re.findall(r"`(?:\S+[/\\])?classroom ([^`]+)`", text))


@pytest.mark.sampled
@pages_with("classroom ")
def test_commands(page, tmp_path, monkeypatch):
    """Those that would serve pages until stopped are only parsed. The browser tests run them."""
    monkeypatch.chdir(tmp_path)
    Path("7B.csv").write_bytes(pupils.export())
    for folder in ("handed-in", "rules"):
        Path(folder).mkdir()
    Path("handed-in/work.json").write_bytes(pupils.finished(pupils.NAMES[0]).to_bytes())
    Path("rules/hockey.toml").write_text('based_on = "hockey"', "utf-8")
    known = get_command(app).commands
    for command, shown in commands(page):
        name, *arguments = shlex.split(command.replace("GAME", "rugby").replace("NAME", "short"))
        assert name in (*known, "--help"), command
        if name in ("start", "present", "site") and arguments:
            known[name].make_context(name, arguments)
        elif arguments:
            result = CliRunner().invoke(app, [name, *arguments], catch_exceptions=False)
            assert result.exit_code == 0 and shown in result.output, command


def test_every_option_that_is_named_exists():
    commands = get_command(app).commands.values()
    options = {name for command in commands for one in command.params for name in one.opts}
    named = {
        name for page in PAGES for name in re.findall(r"--[a-z-]*[a-z]", page.read_text("utf-8"))
    }
    assert named - options == {"--help", "--prefer-binary"}  # which is pip's


@pages_with("](")
def test_links(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        assert (page.parent / file).exists(), link
        if anchor:
            headings = re.findall(
                r"^#+ (.*)", (page.parent / (file or page)).read_text("utf-8"), re.M
            )
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link


def test_the_public_names_are_those_in_the_manual():
    listed = re.findall(
        r"^\| `(\w+)", (ROOT / "docs/python.md").read_text("utf-8").split("##")[0], re.M
    )
    assert sorted(listed) == classroom.__all__


def test_ci_runs_the_readmes_test_command_and_then_the_slow_tests():
    command = re.search(r"\.venv/bin/pytest.*", (ROOT / "README.md").read_text("utf-8"))[0]
    assert (ROOT / ".ci/run").read_text("utf-8").endswith(f"{command}\n{command} -m slow\n")


def test_the_blanks_are_those_in_the_manual():
    page = (ROOT / "docs/changing-a-lesson.md").read_text("utf-8")
    listed = dict(re.findall(r"^\| `\{\{(.+)\}\}` \| (.+) \|$", page, re.M))
    rugby = classroom.load_game("rugby")
    assert listed == {name: value(rugby) for name, value in IN_EVERY_LESSON.items()}
