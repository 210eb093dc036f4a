"""TFRecords of `tf.train.Example`, written without the seconds that it takes to import TensorFlow."""

import os
import struct
from collections.abc import Mapping
from typing import Any, BinaryIO

import google_crc32c
import numpy as np

Parts = list[Any]  # bytes and flat uint8 arrays, which are never copied into one


def _field(number: int, parts: Parts) -> Parts:
    """A length-delimited field of a protocol buffer."""
    head, length = [number << 3 | 2], sum(map(len, parts))
    while length > 127:
        head.append(length & 127 | 128)
        length >>= 7
    return [bytes([*head, length]), *parts]


def _checked(parts: Parts) -> Parts:
    crc = 0
    for part in parts:
        crc = google_crc32c.extend(crc, part)
    return [*parts, struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)]


def example_record(features: Mapping[str, np.ndarray]) -> Parts:
    """One record, to be written part by part. Each array becomes a feature of one string of bytes."""
    entries: Parts = []
    for name, values in features.items():
        feature = _field(1, _field(1, [values.ravel().view(np.uint8)]))  # bytes_list, and its value
        entries += _field(1, _field(1, [name.encode()]) + _field(2, feature))
    example = _field(1, entries)
    return _checked([struct.pack("<Q", sum(map(len, example)))]) + _checked(example)


def write_record(file: BinaryIO, record: Parts) -> None:
    """Append a record and send it on to the disk, so that gigabytes of them never pile up in memory."""
    file.writelines(record)
    if hasattr(os, "posix_fadvise"):
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
