"""The machine itself, without importing TensorFlow."""

import ctypes
import platform
import re
import shutil
from pathlib import Path


def nvidia_card_present() -> bool:
    return Path("/dev/nvidia0").exists() or shutil.which("nvidia-smi") is not None


def cpu_has_bfloat16() -> bool:
    """Without these instructions bfloat16 is emulated, and slower than float32."""
    description = Path("/proc/cpuinfo")
    return description.exists() and bool(re.search(r"avx512_bf16|amx_bf16", description.read_text()))


def reuse_freed_memory() -> None:
    """Stop glibc from handing each freed tile back to the kernel, which must then clear it again.

    That costs a sixth of a scene's time. It applies to the whole process, so only the command does it.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, top_pad, mmap_threshold = -1, -2, -3
        for option, size in ((trim_threshold, 256 << 20), (top_pad, 64 << 20), (mmap_threshold, 32 << 20)):
            ctypes.CDLL(None).mallopt(option, size)
