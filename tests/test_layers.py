import ast
import sys
from pathlib import Path

from importlinter.cli import lint_imports

from classroom.site.packages import classroom_files


def test_imports_follow_the_contracts_in_pyproject():
    assert lint_imports(str(Path(__file__).parents[1] / "pyproject.toml"), no_cache=True) == 0


def test_the_pupils_code_imports_only_what_their_browser_has():
    allowed = {*sys.stdlib_module_names, "classroom", "ipywidgets", "IPython", "comm"}
    only_for_teachers = {"classroom/site/links.py": {"segno"}}  # the site carries it for them
    for name, source in classroom_files().items():
        nodes = list(ast.walk(ast.parse(source if name.endswith(".py") else "")))
        modules = [one.name for it in nodes if isinstance(it, ast.Import) for one in it.names]
        modules += [it.module for it in nodes if isinstance(it, ast.ImportFrom)]
        strangers = {module.partition(".")[0] for module in modules} - allowed
        assert strangers == only_for_teachers.get(name, set()), name
