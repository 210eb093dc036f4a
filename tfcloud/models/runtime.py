"""OpenVINO, the CPU runtime, imported so that it reports to nobody."""

import sys
from pathlib import Path
from typing import Any

# Its import sends an event and writes an id under the home folder, unless this package can't be imported.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

import openvino  # noqa: E402


def compile_for_cpu(graph: Path, weights: Path, side: int | None, threads: int, bfloat16: bool) -> Any:
    """For square tiles of `side`, or of any size. bfloat16 is used only where the processor has it."""
    core = openvino.Core()
    model = core.read_model(graph, weights)
    if side:
        model.reshape([1, model.input().get_partial_shape()[1].get_length(), side, side])
    reduced = bfloat16 and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    settings = {
        "INFERENCE_PRECISION_HINT": "bf16" if reduced else "f32",
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
    }
    return core.compile_model(model, "CPU", settings)
