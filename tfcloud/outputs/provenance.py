"""A mask's own record, in its tags: where it came from, and what tells whether it was edited since."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from pydantic import BaseModel
from rasterio.windows import Window

from tfcloud.classes import Roles, default_role
from tfcloud.outputs.geotiff import BLOCK

MASK, SWATH_MASK, PROBABILITIES, QUICKLOOK = "_mask.tif", "_mask.nc", "_probabilities.tif", "_quicklook.png"
MASK_ENDINGS = (MASK, SWATH_MASK)
ENDINGS = (*MASK_ENDINGS, PROBABILITIES, QUICKLOOK)
_RECORD_TAG = "TFCLOUD_RECORD"
_IN_OTHER_TAGS = {"input_ids", "fingerprint", "model", "classes", "edited"}


class PixelCounter:
    """The checksum of a mask that comes in strips, and how many pixels each class has.

    Args:
        classes: How many there are. Any other value counts as no data, which comes last in `counts`.
        transform: The mask's place, so that moving it counts as an edit too.
    """

    def __init__(self, classes: int, transform: Affine | None = None) -> None:
        self.counts = [0] * (classes + 1)
        place = " ".join(f"{term + 0.0:.10g}" for term in (transform or Affine.identity())[:6])
        self._crc = zlib.crc32(place.encode())

    def add(self, rows: np.ndarray) -> None:
        """Count the next whole `rows`."""
        found = [int(np.count_nonzero(rows == number)) for number in range(len(self.counts) - 1)]
        found.append(rows.size - sum(found))
        self.counts = [before + more for before, more in zip(self.counts, found, strict=True)]
        self._crc = zlib.crc32(np.ascontiguousarray(rows).data, self._crc)

    @property
    def checksum(self) -> str:
        return f"{self._crc:08x}"


class Provenance(BaseModel):
    """What a file that `predict` wrote says about itself. Masks of release 0.2.0 and before have less."""

    input_ids: list[str]  # hashes of the input's path, absolute and from the output folder
    fingerprint: str  # a hash of the input's files, the model and the options
    model: str
    classes: list[str]
    cloud: list[int] = []
    shadow: list[int] = []
    scene: str = ""  # empty for one of several in an archive, which can't tell that the others are done
    input: str = ""
    date: str = ""
    map_crs: str = ""  # only for a swath: `--crs`, or `default`
    area: str = ""  # a hash of the polygons of `--aoi` or `--bbox`
    probabilities: bool = False
    counts: list[int] = []  # pixels of each class, then without data; of a swath, also in its map
    checksum: str = ""  # of the pixels as they were written
    is_of_old_release: bool = False  # it has no `TFCLOUD_RECORD`, so no checksum
    edited: bool = False  # found when the mask is read; `counts` are then those of the edited pixels

    @property
    def roles(self) -> Roles:
        return Roles(tuple(self.classes), tuple(self.cloud), tuple(self.shadow))

    def percent(self, numbers: Iterable[int]) -> float:
        """The share that the classes with these `numbers` have of the pixels with data."""
        return round(100 * sum(self.counts[number] for number in numbers) / max(1, sum(self.counts[:-1])), 2)

    @property
    def no_data_percent(self) -> float:
        return round(100 * self.counts[-1] / sum(self.counts), 2)

    def tags(self) -> dict[str, str]:
        """The tags that hold it, but for `TFCLOUD_MODEL`, which begins with the model's name."""
        return {
            "TFCLOUD_INPUT_ID": " ".join(self.input_ids),
            "TFCLOUD_FINGERPRINT": self.fingerprint,
            _RECORD_TAG: json.dumps(self.model_dump(exclude=_IN_OTHER_TAGS, exclude_defaults=True)),
            **{f"CLASS_{number}": name for number, name in enumerate(self.classes)},
        }


def class_names(tags: Mapping[str, str]) -> list[str]:
    """The classes that a mask's `tags` name, in the order of their values."""
    names: list[str] = []
    while f"CLASS_{len(names)}" in tags:
        names.append(tags[f"CLASS_{len(names)}"])
    return names


def _guessed_roles(classes: list[str]) -> dict[str, list[int]]:
    """For masks from before roles were recorded. Those of cloud phase name no cloud: clear, water, ice."""
    roles = [default_role(name) or "cloud" for name in classes]
    cloud, shadow = ([n for n, found in enumerate(roles) if found == role] for role in ("cloud", "shadow"))
    return {"cloud": cloud or [n for n in range(1, len(classes)) if n not in shadow], "shadow": shadow}


def from_tags(tags: Mapping[str, str]) -> Provenance | None:
    """The record in a file's `tags`; None if tfcloud did not write it."""
    if "TFCLOUD_FINGERPRINT" not in tags:
        return None
    classes = class_names(tags)
    record: dict[str, Any] = {"input": tags.get("TFCLOUD_INPUT", "")}
    record |= json.loads(tags[_RECORD_TAG]) if _RECORD_TAG in tags else _guessed_roles(classes)
    return Provenance(
        input_ids=tags.get("TFCLOUD_INPUT_ID", "").split(),
        fingerprint=tags["TFCLOUD_FINGERPRINT"],
        model=tags.get("TFCLOUD_MODEL", "").rpartition(" ")[0],
        classes=classes,
        is_of_old_release=_RECORD_TAG not in tags,
        **record,
    )


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Mapping[str, str], Affine | None, Iterable[np.ndarray]]]:
    """A file's tags, its transform and, if it is a mask, its rows."""
    if path.suffix == ".nc":
        from tfcloud.outputs.netcdf import read_netcdf

        tags, mask = read_netcdf(path)
        yield tags, None, [mask]
    elif path.suffix == ".png":
        from PIL import Image

        with Image.open(path) as image:
            yield {str(key): str(value) for key, value in image.info.items()}, None, []
    else:
        with rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="TRUE"), rasterio.open(path, driver="GTiff") as file:
            windows = (Window(0, top, file.width, BLOCK) for top in range(0, file.height, BLOCK))
            yield file.tags(), file.transform, (file.read(1, window=window) for window in windows)


def is_prediction(path: Path) -> bool:
    """Whether tfcloud made the GeoTIFF at `path`. Its tags lie in its first bytes."""
    with path.open("rb") as file:
        return b"TFCLOUD_MODEL" in file.read(16384)


def read_provenance(path: Path, known: Provenance | None = None, pixels: bool = True) -> Provenance | None:
    """A file's record; and for a mask, whether its pixels are still those that were written.

    Args:
        path: A mask, or a file that goes with one.
        known: The record that it had, to use if an editor has dropped its tags.
        pixels: False to read the tags alone.

    Returns:
        None if tfcloud did not write it. A mask without a checksum counts as edited.

    Raises:
        OSError, ValueError: It can't be read.
    """
    with _opened(path) as (tags, transform, strips):
        found = from_tags(tags) or known
        if found is None or not pixels or path.name.endswith((PROBABILITIES, QUICKLOOK)):
            return found
        counter = PixelCounter(len(found.classes), transform)
        for rows in strips:
            counter.add(rows)
    if counter.checksum == found.checksum:
        return found
    return found.model_copy(update={"counts": counter.counts, "edited": True})
