"""The kernel that waits for the next page must serve it as a new one would."""

import json

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from classroom.hosting.teacher import KERNEL_VARIABLE

REPORT = """
import json, os
print(json.dumps([os.getpid(), os.getcwd(), os.environ.get("QUERY_STRING")]))
"""


@pytest.fixture
def probe(lab):
    """Open a page, and give the process, folder and query that its kernel has."""
    path = lab.folder / "Léa's own" / "probe.ipynb"
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(REPORT)]), path)

    def open_page(query="class=7B"):
        page = lab.project("Léa's own/probe.ipynb", f"&{query}")
        process, folder, asked = json.loads(page.inner_text("main pre"))
        assert path.parent.samefile(folder)
        assert asked.endswith(f"&{query}")
        return page, process

    return open_page


def spare(lab, page, in_use):
    for _ in range(300):
        for process in psutil.Process().children(recursive=True):
            try:
                waiting = process.cwd() == process.environ()["CLASSROOM_SCRATCH"]
                ours = lab.folder.samefile(process.environ()["CLASSROOM_HOME"])
                name = process.environ()[KERNEL_VARIABLE]
            except (psutil.Error, KeyError, OSError):
                continue
            if waiting and ours and process.pid != in_use:
                return process, name
        page.wait_for_timeout(200)
    pytest.fail("no spare kernel was started")


def test_the_next_page_takes_the_spare_with_its_own_folder_and_link(lab, probe):
    waiting, name = spare(lab, *probe())
    (in_use,) = lab.kernels()
    assert in_use != name
    _, process = probe("class=O%27Neill%22%5C")
    assert process == waiting.pid
    assert lab.kernels() == {in_use, name}


def test_a_page_opens_though_the_spare_has_been_killed(lab, probe):
    killed, _ = spare(lab, *probe())
    killed.kill()
    _, process = probe()
    assert process != killed.pid
