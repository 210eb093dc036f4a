"""TensorFlow and Keras, imported without their log noise. Import this late: it takes seconds."""

import logging
import os
import platform
import sys
from contextlib import suppress

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
os.environ["KERAS_BACKEND"] = "tensorflow"
if platform.machine() == "x86_64":
    # TensorFlow leaves oneDNN off on processors with only AVX2, though it trains a third faster there too.
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")

# The libraries write to the descriptor itself while they load, before any log level applies.
sys.stderr.flush()
_stderr = os.dup(2)
try:
    with open(os.devnull, "wb") as _nowhere:
        os.dup2(_nowhere.fileno(), 2)
    import keras
    import tensorflow as tf
finally:
    os.dup2(_stderr, 2)
    os.close(_stderr)
tf.get_logger().setLevel(logging.ERROR)

__all__ = ["keras", "tf", "use_threads"]


def use_threads(threads: int) -> None:
    """Size TensorFlow's thread pools. They are fixed for good once it has run anything."""
    with suppress(RuntimeError):
        tf.config.threading.set_intra_op_parallelism_threads(threads)
        tf.config.threading.set_inter_op_parallelism_threads(min(threads, 2))
