"""The Pythons behind the server's windows: always our own, and none left behind."""

import os
from typing import Any
from uuid import uuid4

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from classroom.hosting.teachers_room import KERNEL_VARIABLE


class OwnPython(KernelSpecManager):
    """With nowhere to look for kernels, Jupyter falls back on the Python that it runs in."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> Any:
        spec = super().get_kernel_spec("python3")
        spec.argv = [
            *spec.argv,
            "--IPKernelApp.log_level=CRITICAL",
            "--HistoryManager.enabled=False",
        ]
        return spec


class Kernels(AsyncMappingKernelManager):
    """A projector page ends its kernel as it goes. Culling is for a page that could not."""

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        name = options["kernel_id"] = options.get("kernel_id") or str(uuid4())
        options["env"] = {**options.get("env", os.environ), KERNEL_VARIABLE: name}
        return await super().start_kernel(**options)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """JupyterLab's kernels hold the user's own variables, so they wait for her."""
        server: Any = self.parent
        sessions = await server.session_manager.list_sessions()
        if all(session["kernel"]["id"] != kernel_id for session in sessions):
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]
