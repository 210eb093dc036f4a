"""What this machine has, found without importing TensorFlow."""

import re
import shutil
from pathlib import Path


def nvidia_card_present() -> bool:
    return Path("/dev/nvidia0").exists() or shutil.which("nvidia-smi") is not None


def cpu_has_bfloat16() -> bool:
    """Without these instructions bfloat16 is emulated, and slower than float32."""
    description = Path("/proc/cpuinfo")
    return description.exists() and bool(re.search(r"avx512_bf16|amx_bf16", description.read_text()))
