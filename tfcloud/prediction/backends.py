"""Running a stored network on one tile: the compiled copy on a CPU, or the Keras model on a GPU."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from tfcloud.errors import RecipeError, StoreError, TfcloudError
from tfcloud.models.card import CARD, GRAPH, WEIGHTS, Card, read_card, verified
from tfcloud.models.cpu import CpuGraph
from tfcloud.runtime.hardware import nvidia_card_present

Device = Literal["cpu", "gpu"]
# Bytes of input from which a GPU is taken to repay the seconds that TensorFlow needs to start.
GPU_WORTHWHILE = {"xception65": 20e6, "compact": 20e9}


class Network(Protocol):
    any_size: bool  # False: every tile must be padded to the card's size

    def logits(self, tile: np.ndarray) -> np.ndarray:
        """Bands first in, classes first out. Called from several threads at once."""


class CompiledNetwork(CpuGraph):
    def __init__(self, folder: Path, card: Card, threads: int, exact: bool = False) -> None:
        self.any_size = card.backbone == "compact"
        graph, weights = (verified(folder, card, name) for name in (GRAPH, WEIGHTS))
        side = None if self.any_size else card.tiling.tile
        try:
            super().__init__(graph, weights, side, threads, card.bfloat16 and not exact)
        except RuntimeError as error:
            raise StoreError(f"{graph}: can't be loaded ({str(error).strip().splitlines()[-1]})") from error


class KerasNetwork:
    def __init__(self, folder: Path, card: Card, exact: bool = False) -> None:
        from tfcloud.backend import tf
        from tfcloud.models.deeplab import logits_of, with_precision
        from tfcloud.models.storage import load_model

        gpu = bool(tf.config.list_physical_devices("GPU"))
        self.any_size = card.backbone == "compact" and not gpu  # XLA compiles again for each size
        model = load_model(folder, card)
        network = logits_of(
            with_precision(model, "mixed_float16") if gpu and card.bfloat16 and not exact else model
        )
        self._run = tf.function(
            lambda tile: tf.transpose(network(tf.transpose(tile, (1, 2, 0))[None])[0], (2, 0, 1)),
            input_signature=[tf.TensorSpec((len(card.bands), None, None))],
            jit_compile=gpu,
            autograph=False,
        )

    def logits(self, tile: np.ndarray) -> np.ndarray:
        return np.array(self._run(tile))


def choose_device(device: str, card: Card, input_bytes: float) -> Device:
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
def _load(folder: Path, _changed: int, device: Device, threads: int, exact: bool) -> tuple[Card, Network]:
    card = read_card(folder)
    if device == "gpu":
        return card, KerasNetwork(folder, card, exact)
    return card, CompiledNetwork(folder, card, threads, exact)


def load_network(folder: Path, device: Device, threads: int, exact: bool) -> tuple[Card, Network]:
    """Loaded once in each process, however many scenes or calls use it."""
    with _loading:
        return _load(folder, (folder / CARD).stat().st_mtime_ns, device, threads, exact)
