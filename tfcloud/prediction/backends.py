"""Running a stored network on one tile: the compiled copy on a CPU, or the Keras model on a GPU."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from tfcloud.errors import RecipeError, StoreError, TfcloudError
from tfcloud.models.card import CARD, GRAPH, WEIGHTS, Card, model_file, read_card, verified
from tfcloud.models.cpu import CpuGraph
from tfcloud.runtime.hardware import nvidia_card_present
from tfcloud.runtime.parallel import at_fork

Device = Literal["cpu", "gpu"]
# Bytes of input from which a GPU is taken to repay the seconds that TensorFlow needs to start.
GPU_WORTHWHILE = {"xception65": 20e6, "compact": 20e9, "multisensor": 20e9}


class Backend(Protocol):
    """A loaded network."""

    any_size: bool  # False: every tile must be padded to the card's size

    def logits(self, tile: np.ndarray, metres: float | None = None) -> np.ndarray:
        """The logits of a `tile` with pixels of `metres`, bands and classes first. Any thread may call it."""


class CompiledNetwork(CpuGraph):
    """The compiled copy of the model in `folder`. With `exact`, it never uses bfloat16."""

    def __init__(self, folder: Path, card: Card, threads: int, exact: bool = False) -> None:
        self.any_size = card.any_size
        graph, weights = (verified(folder, card, name) for name in (GRAPH, WEIGHTS))
        side = None if self.any_size else card.tiling.tile
        try:
            super().__init__(graph, weights, side, threads, card.bfloat16 and not exact)
        except RuntimeError as error:
            raise StoreError(f"{graph}: can't be loaded ({str(error).strip().splitlines()[-1]})") from error


class KerasNetwork:
    """The Keras model in `folder`, on a GPU if there is one. With `exact`, it computes in float32."""

    def __init__(self, folder: Path, card: Card, exact: bool = False) -> None:
        from tfcloud.backend import tf
        from tfcloud.models.deeplab import logits_function, with_precision
        from tfcloud.models.storage import load_model

        gpu = bool(tf.config.list_physical_devices("GPU"))
        self.any_size = card.any_size and not gpu  # XLA compiles again for each size
        model = load_model(folder, card)
        if gpu and card.bfloat16 and not exact:
            model = with_precision(model, "mixed_float16")
        if exact:  # on recent cards, TensorFlow rounds float32 to ten bits of mantissa unless told not to
            tf.config.experimental.enable_tensor_float_32_execution(False)
        self._run = tf.function(
            logits_function(model),
            input_signature=[tf.TensorSpec((1, len(card.bands), None, None)), tf.TensorSpec([1])],
            jit_compile=gpu,
            autograph=False,
        )

    def logits(self, tile: np.ndarray, metres: float | None = None) -> np.ndarray:
        """As `Backend.logits`."""
        return np.array(self._run(tile[None], np.array([metres or np.nan], np.float32))[0])


def choose_device(device: str, card: Card, input_bytes: float) -> Device:
    """The `device` that was asked for; for `auto`, a GPU if `input_bytes` would repay its start."""
    if device not in ("auto", "cpu", "gpu"):
        raise RecipeError(f"--device must be auto, cpu or gpu, not {device}")
    if device == "gpu" or (
        device == "auto" and input_bytes > GPU_WORTHWHILE[card.backbone] and nvidia_card_present()
    ):
        from tfcloud.backend import tf

        if tf.config.list_physical_devices("GPU"):
            return "gpu"
    if device == "gpu":
        raise TfcloudError("--device gpu: TensorFlow finds no GPU; is tfcloud's `gpu` extra installed?")
    return "cpu"


_loading = threading.Lock()


@lru_cache(maxsize=2)
def _load(folder: Path, _changed: int, device: Device, threads: int, exact: bool) -> tuple[Card, Backend]:
    card = read_card(folder)
    if device == "gpu":
        return card, KerasNetwork(folder, card, exact)
    return card, CompiledNetwork(folder, card, threads, exact)


def load_network(folder: Path, device: Device, threads: int, exact: bool) -> tuple[Card, Backend]:
    """Loaded once in each process, however many scenes or calls use it."""
    with _loading:
        return _load(folder, model_file(folder, CARD).stat().st_mtime_ns, device, threads, exact)


def _unload() -> None:
    """A forked child gets none of a loaded network's threads, and would wait for them for ever."""
    _loading.acquire()
    _load.cache_clear()


at_fork(before=_unload, after_in_parent=_loading.release, after_in_child=_loading.release)
