"""Run notebooks in this very Python, whatever kernel specs the user has installed."""

from typing import Any

import papermill
import zmq
from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager

from clusterval.lessons.reopening import WIDGET

_ARGUMENTS = [
    "--IPKernelApp.log_level=CRITICAL",  # an ordinary shutdown can log an error
    "--ext=clusterval.lessons.reopening",
]


class OwnSpecs(KernelSpecManager):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        if kernel_name == "python3":
            return KernelSpec(resource_dir=RESOURCES, **get_kernel_dict(extra_arguments=_ARGUMENTS))
        return super().get_kernel_spec(kernel_name)


class OwnKernel(AsyncKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, kernel_spec_manager=OwnSpecs())
        if zmq.has("curve"):
            self.transport_encryption = "auto"  # or the kernel warns of plain text at every start


def execute(notebook: Any, parameters: dict[str, Any]) -> Any:
    """The notebook as papermill runs it, less all that differs from run to run: times, paths, widget ids."""
    options = {"progress_bar": False, "kernel_manager_class": OwnKernel, "coalesce_streams": True}
    done = papermill.execute_notebook(notebook, None, parameters, **options)
    done.metadata = notebook.metadata
    for cell in done.cells:
        cell.metadata = {key: cell.metadata[key] for key in ("tags", "jupyter") if cell.metadata.get(key)}
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)  # without a kernel, the slider's still picture shows
    return done
