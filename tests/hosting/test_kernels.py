"""The server's spare kernel, and its round of idle ones."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

import pytest
from traitlets.config import Configurable

from classroom.hosting.launch.kernels import Kernels, OwnPython


def run(coroutine):
    with ThreadPoolExecutor() as elsewhere:  # Playwright's event loop may have this thread
        return elsewhere.submit(asyncio.run, coroutine).result()


@pytest.fixture
def kernels(tmp_path):
    return Kernels(connection_dir=str(tmp_path), kernel_spec_manager=OwnPython())


def test_a_kernel_stopped_as_it_starts_leaves_the_terminal_clean(kernels, capfd):
    async def start_and_stop():
        name = await kernels.start_kernel()
        await asyncio.sleep(0.15)  # it is still importing
        await kernels.shutdown_kernel(name)

    run(start_and_stop())
    assert "Traceback" not in capfd.readouterr().err


def test_the_spare_is_not_listed_at_any_moment_of_its_start(kernels):
    async def watch():
        preparing, listed = asyncio.create_task(kernels._prepare_spare()), []
        while not preparing.done():
            await asyncio.sleep(0)
            listed += kernels.list_kernels()
        started = len(kernels)
        await kernels.shutdown_all(now=True)
        return started, listed

    assert run(watch()) == (1, [])


def test_a_kernel_that_its_page_ends_during_the_round_is_passed_over():
    server = Configurable()
    server.session_manager = AsyncMock(**{"list_sessions.return_value": []})
    kernels = Kernels(parent=server)
    kernels.shutdown_kernel = AsyncMock()
    run(kernels.cull_kernel_if_idle("just ended"))
    kernels.shutdown_kernel.assert_not_called()
