from pathlib import Path

from importlinter.cli import lint_imports


def test_imports_follow_the_contracts_in_pyproject():
    assert lint_imports(str(Path(__file__).parents[1] / "pyproject.toml"), no_cache=True) == 0
