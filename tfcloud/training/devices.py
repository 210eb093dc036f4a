"""Where training runs: one device, every local GPU, or the cluster that TF_CONFIG describes."""

from dataclasses import dataclass

from tfcloud.backend import tf, use_threads
from tfcloud.runtime.hardware import cpu_has_bfloat16, nvidia_card_present
from tfcloud.runtime.progress import log
from tfcloud.training.cluster import place_in_cluster


@dataclass(frozen=True)
class Devices:
    strategy: tf.distribute.Strategy
    precision: str
    chief: bool
    description: str

    @property
    def replicas(self) -> int:
        return int(self.strategy.num_replicas_in_sync)


def _best_precision(gpus: list[tf.config.PhysicalDevice]) -> str:
    if not gpus:
        return "mixed_bfloat16" if cpu_has_bfloat16() else "float32"
    oldest = min(
        tf.config.experimental.get_device_details(gpu).get("compute_capability", (0, 0)) for gpu in gpus
    )
    return "mixed_bfloat16" if oldest >= (8, 0) else "mixed_float16" if oldest >= (7, 0) else "float32"


def choose_devices(precision: str, threads: int, strategy: tf.distribute.Strategy | None = None) -> Devices:
    use_threads(threads)
    workers, chief = place_in_cluster()
    gpus = tf.config.list_physical_devices("GPU")
    if strategy is None and workers > 1:
        log.info("waiting for all %d workers of TF_CONFIG", workers)
        strategy = tf.distribute.MultiWorkerMirroredStrategy()
    elif strategy is None:
        strategy = tf.distribute.MirroredStrategy() if len(gpus) > 1 else tf.distribute.get_strategy()
    if not gpus and nvidia_card_present():
        log.warning(
            "there is an NVIDIA card, but TensorFlow can't use it; install tfcloud with its `gpu` extra, "
            "and check the driver and CUDA_VISIBLE_DEVICES"
        )
    description = f"{len(gpus)} GPU" if gpus else f"CPU, {threads} threads"
    description += f", one of {workers} workers" if workers > 1 else ""
    return Devices(strategy, _best_precision(gpus) if precision == "auto" else precision, chief, description)
