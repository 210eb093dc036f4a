"""All the files of one scene, written to a folder of their own until they are whole."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud import __version__
from tfcloud.classes import NO_DATA
from tfcloud.errors import Unusable
from tfcloud.outputs.geotiff import cog_writer
from tfcloud.prediction.buffering import buffered
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.source import Source
from tfcloud.runtime.files import digest, writing_in
from tfcloud.scenes.scene import Scene

MASK, SWATH_MASK, PROBABILITIES, QUICKLOOK = "_mask.tif", "_mask.nc", "_probabilities.tif", "_quicklook.png"
INPUT_TAG, FINGERPRINT_TAG = "TFCLOUD_INPUT_ID", "TFCLOUD_FINGERPRINT"
MAP_ROWS, QUICKLOOK_SIDE = 256, 900


@dataclass(frozen=True)
class Wanted:
    probabilities: bool = False
    quicklook: bool = False
    buffer: float = 0
    format: str = "both"
    crs: str | None = None


@dataclass
class Staged:
    name: str
    folder: Path  # holds files named by their endings alone
    tags: dict[str, str]
    counts: list[int]  # of each class, then of no data
    sensor: str
    lacking: list[str]  # optional bands


def growing_classes(masker: Masker) -> list[int]:
    return [*masker.card.roles.cloud, *masker.card.roles.shadow]


def percentages(counts: list[int], classes: list[str]) -> dict[str, float]:
    """Each class's share of the pixels with data."""
    return {
        name: 100 * count / max(1, sum(counts[:-1])) for name, count in zip(classes, counts, strict=False)
    }


def _provenance(masker: Masker, product: Source, wanted: Wanted) -> dict[str, str]:
    card, scene = masker.card, masker.scene
    return {
        "TFCLOUD_MODEL": f"{card.name} {card.identity}",
        "TFCLOUD_VERSION": __version__,
        "TFCLOUD_INPUT": Path(product.main).name.encode(errors="replace").decode(),
        "TFCLOUD_BANDS": ",".join(band for band in card.bands if scene.source_of(band, card.bands)),
        "TFCLOUD_CALIBRATION": json.dumps(scene.details),
        "TFCLOUD_NETWORK_METRES": f"{masker.network_grid.pixel_size or 0:g}",
        "TFCLOUD_THRESHOLD": f"{masker.settings.threshold:g}",
        "TFCLOUD_BUFFER_METRES": f"{wanted.buffer:g}",
        **{f"CLASS_{number}": name for number, name in enumerate(card.classes)},
    }


class _Writer:
    def __init__(self, masker: Masker, wanted: Wanted, folder: Path, tags: dict[str, str]) -> None:
        self.masker, self.wanted, self.folder, self.tags = masker, wanted, folder, tags
        self.classes = masker.card.classes
        self.counts = np.zeros(len(self.classes) + 1, np.int64)
        self.preview = None if masker.preview is None else masker.preview.blank_mask()

    def rows(self, take_probabilities: Any) -> Iterator[np.ndarray]:
        """The finished mask, counted and sketched as it passes."""
        masker, top = self.masker, 0

        def decided() -> Iterator[np.ndarray]:
            for strip in masker.strips(self.wanted.probabilities):
                for layers in masker.probability_rows(strip) if self.wanted.probabilities else ():
                    take_probabilities(layers)
                yield strip.classes

        for rows in buffered(decided(), masker.grid, self.wanted.buffer, growing_classes(masker)):
            self.counts += [np.count_nonzero(rows == value) for value in (*range(len(self.classes)), NO_DATA)]
            if masker.preview and self.preview is not None:
                masker.preview.sample(rows, top, self.preview)
            top += len(rows)
            yield rows

    def _cogs(self, stack: ExitStack, grid: Any) -> tuple[Any, Any]:
        def writer(ending: str, mask: bool) -> Any:
            path, threads = self.folder / ending, self.masker.workers
            return stack.enter_context(
                cog_writer(path, grid, self.masker.card.roles, self.tags, threads, mask)
            )

        return writer(MASK, True), writer(PROBABILITIES, False) if self.wanted.probabilities else None

    def gridded(self) -> None:
        with ExitStack() as stack:
            write_mask, write_probabilities = self._cogs(stack, self.masker.grid)
            for rows in self.rows(write_probabilities):
                write_mask(rows)

    def swath(self) -> None:
        scene, wanted = self.masker.scene, self.wanted
        parts: list[np.ndarray] = []
        mask = np.vstack(list(self.rows(parts.append)))
        if not self.counts[:-1].any():
            if (dark := scene.dark()) is not None and dark.any():
                raise self.masker.at_night()
            raise Unusable(
                f"has no pixel with data in all of {', '.join(self.masker.card.bands)}", "empty granules"
            )
        probabilities = np.concatenate(parts, axis=1) if parts else None
        if wanted.format != "geotiff":
            from tfcloud.outputs.netcdf import write_netcdf

            write_netcdf(self.folder / SWATH_MASK, scene.swath, mask, probabilities, self.classes, self.tags)
        if wanted.format != "netcdf":
            self._map(mask, probabilities)

    def _map(self, mask: np.ndarray, probabilities: np.ndarray | None) -> None:
        from threadpoolctl import threadpool_limits

        from tfcloud.outputs.swath_map import UNCOVERED, SwathMap, parse_crs

        masker, crs = self.masker, parse_crs(self.wanted.crs) if self.wanted.crs else None
        onto = SwathMap(masker.scene.swath, crs, masker.settings.resolution or masker.grid.pixel_size or 0)
        with ExitStack() as stack, threadpool_limits(masker.workers, "openmp"):
            write_mask, write_probabilities = self._cogs(stack, onto.grid)
            for top in range(0, onto.grid.height, MAP_ROWS):
                sources = onto.sources(top, min(top + MAP_ROWS, onto.grid.height))
                write_mask(np.where(sources == UNCOVERED, np.uint8(NO_DATA), mask.take(sources)))
                if probabilities is not None:
                    layers = probabilities.reshape(len(probabilities), -1).take(sources, axis=1)
                    write_probabilities(np.where(sources == UNCOVERED, np.float32("nan"), layers))


def stage(
    settings: Settings,
    wanted: Wanted,
    workers: int,
    parent: Path,
    tags: dict[str, str],
    product: Source,
    scene: Scene,
) -> Staged:
    masker = Masker(scene, settings, workers, QUICKLOOK_SIDE * wanted.quicklook)
    tags = _provenance(masker, product, wanted) | tags
    if product.title.endswith(f": {product.main}"):  # one of several in an archive
        tags[INPUT_TAG] = " ".join(digest(one, product.main) for one in tags[INPUT_TAG].split())
    folder = Path(tempfile.mkdtemp(dir=parent))
    try:
        writer = _Writer(masker, wanted, folder, tags)
        with writing_in(parent.parent):
            writer.swath() if scene.swath_like else writer.gridded()
        if masker.preview is not None and writer.preview is not None:
            from tfcloud.outputs.pictures import write_quicklook

            shares = percentages(writer.counts.tolist(), writer.classes)
            write_quicklook(
                folder / QUICKLOOK, masker.preview.image, writer.preview, masker.card.roles, shares, tags
            )
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    lacking = [band for band in masker.card.bands if not scene.source_of(band, masker.card.bands)]
    return Staged(scene.name, folder, tags, writer.counts.tolist(), scene.sensor, lacking)
