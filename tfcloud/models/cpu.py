"""Running a model's compiled copy on the CPU."""

import queue
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.models.openvino_import import openvino

# OpenVINO compiles each layer again for each size of tile. By default it keeps 5,000, which take a gigabyte.
CACHED_KERNELS = 200


class CpuGraph:
    """One tile to a core, which beats spreading each tile over all cores.

    For square tiles of `side`, or of any size. bfloat16 is used only where the processor has it.
    """

    def __init__(self, graph: Path, weights: Path, side: int | None, threads: int, bfloat16: bool) -> None:
        core = openvino.Core()
        model = core.read_model(graph, weights)
        bands, self._inputs = model.input(0).get_partial_shape()[1].get_length(), len(model.inputs)
        if side:
            model.reshape({0: [1, bands, side, side]})
        reduced = bfloat16 and "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        settings = {
            "INFERENCE_PRECISION_HINT": "bf16" if reduced else "f32",
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "CPU_RUNTIME_CACHE_CAPACITY": str(CACHED_KERNELS),
        }
        self.compiled = core.compile_model(model, "CPU", settings)
        self._requests: queue.LifoQueue[Any] = queue.LifoQueue()
        for _ in range(threads):
            self._requests.put(self.compiled.create_infer_request())
        # OpenVINO's Python bindings deadlock if two threads make their very first call at once.
        self.logits(np.zeros((bands, side or 16, side or 16), np.float32))

    def logits(self, tile: np.ndarray, metres: float | None = None) -> np.ndarray:
        """The logits of a `tile` with pixels of `metres`, bands and classes first. Any thread may call it."""
        inputs = [np.ascontiguousarray(tile[None]), np.array([metres or np.nan], np.float32)]
        request = self._requests.get()
        try:
            answer = request.infer(inputs[: self._inputs], share_inputs=True, share_outputs=True)
            return answer[0][0].copy()
        finally:
            self._requests.put(request)
