"""A pytest plugin. It reaches the notebooks' kernels too, which fixtures do not."""

import os
import tempfile
from pathlib import Path

import pytest
from startup import sitecustomize

SAMPLE = "chance-of-a-try"  # the lesson that stands for the others in the quick run


def pytest_configure(config):
    """A fault in any panel is raised, and nothing is saved in the checkout."""
    home = tempfile.TemporaryDirectory(prefix="classroom-tests-")
    config.add_cleanup(home.cleanup)
    os.environ.update(CLASSROOM_STRICT="1", CLASSROOM_HOME=home.name)
    paths = [str(Path(sitecustomize.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture or a test that gives no code gets the same one on every run, in any order."""
    sitecustomize.dice.seed(fixturedef.argname)
    return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    sitecustomize.dice.seed(item.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A notebook's cells must stay with one worker. Browser tests go first, to be shared evenly."""
    samples = {}
    for item in sorted(items, key=lambda item: SAMPLE not in item.name):
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
            slow = item.path.stem[:2].isdecimal() and item.path.stem[:2] not in ("00", "04")
        elif item.get_closest_marker("sampled"):
            slow = samples.setdefault(item.nodeid.partition("[")[0], item) is not item
        else:
            slow = item.path.parent.name == "browser" and not item.get_closest_marker("journey")
        if slow:
            item.add_marker(pytest.mark.slow)
    items.sort(key=lambda item: item.path.parent.name != "browser")
