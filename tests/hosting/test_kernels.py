"""The server's round of idle kernels."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

from traitlets.config import Configurable

from classroom.hosting.launch.kernels import Kernels


def test_a_kernel_that_its_page_ends_during_the_round_is_passed_over():
    server = Configurable()
    server.session_manager = AsyncMock(**{"list_sessions.return_value": []})
    kernels = Kernels(parent=server)
    kernels.shutdown_kernel = AsyncMock()
    with ThreadPoolExecutor() as elsewhere:  # Playwright's event loop may have this thread
        elsewhere.submit(asyncio.run, kernels.cull_kernel_if_idle("just ended")).result()
    kernels.shutdown_kernel.assert_not_called()
