"""Scenes whose bands lie in raster files or in an array."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from tfcloud.bands import KNOWN, VISIBLE
from tfcloud.errors import InputError
from tfcloud.runtime.progress import log
from tfcloud.scenes import no_data
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.grid import Grid, covering
from tfcloud.scenes.no_data import Fill
from tfcloud.scenes.rasters import Pixels, hidden_pixels
from tfcloud.scenes.sample import Sample
from tfcloud.scenes.scene import Plane, Scene
from tfcloud.tiling import Box

AGENCY_FILL = Fill()


class RasterScene(Scene):
    """Bands from rasters that cover the same ground, perhaps at different resolutions.

    Args:
        name: The product's id, or the file's stem.
        sensor: Its reader's name for the sensor.
        channels: Where each band is, and its calibration, by common name.
        open_raster: Opens a channel's file. It is called only for the files in use.
        details: What `inspect` shows.
        fill: How no data is marked.
    """

    highest_reflectance = 12.0  # a sun at the horizon takes a product's far beyond 1
    units_advice = "the pixels don't fit the product's metadata; if they were converted, stack them"

    def __init__(
        self,
        name: str,
        sensor: str,
        channels: dict[str, Channel],
        open_raster: Callable[[str], Pixels],
        details: dict[str, Any],
        fill: Fill = AGENCY_FILL,
    ) -> None:
        if not channels:
            raise InputError("none of its band files is there")
        self.name, self.sensor, self.details, self.fill = name, sensor, details, fill
        self.channels, self.bands = channels, list(channels)
        self._open_raster = open_raster
        self._lock = threading.RLock()
        reference = next(band for band in ("red", "green", "blue", "nir", *channels) if band in channels)
        self._reference_file = channels[reference].file
        self._rasters = {self._reference_file: open_raster(self._reference_file)}
        self.grid = self._rasters[self._reference_file].grid
        self._sample: Sample | None = None
        self._sampled: dict[tuple[str, int], np.ndarray] = {}
        self._faults: dict[str, str] = {}
        self.on_close: Callable[[], object] = lambda: None  # releases what its rasters were read from

    def raster(self, file: str) -> Any:
        """The open raster of `file`, which must cover the scene's ground."""
        with self._lock:
            if file not in self._rasters:
                raster: Any = self._open_raster(file)
                try:
                    raster.check_covers(self.grid)
                except InputError:
                    raster.close()
                    raise
                self._rasters[file] = raster
            return self._rasters[file]

    def _in_file(self, file: str, bands: Sequence[str]) -> list[str]:
        return [band for band in bands if band in self.channels and self.channels[band].file == file]

    @property
    def _telling_bands(self) -> list[str]:
        """The bands that tell where the scene has data."""
        file = self._reference_file
        return self._in_file(file, VISIBLE) or self._in_file(file, self.bands)[:3]

    @property
    def sample_places(self) -> Sample:
        """The places at which `sampled` takes its pixels."""
        with self._lock:
            if self._sample is None:
                file = self._reference_file
                bands = dict.fromkeys([*self._telling_bands, *self._in_file(file, no_data.WITNESSES)])
                channels = [self.channels[band] for band in bands]
                self._sample = Sample(self.raster(file), channels, len(self._telling_bands), self.fill.alpha)
                keys = ((file, channel.index) for channel in channels)
                self._sampled.update(zip(keys, self._sample.first_counts, strict=True))
            return self._sample

    def sampled(self, bands: Sequence[str]) -> dict[str, np.ndarray]:
        """A sample of the counts of those of `bands` that the scene has. NaN is declared as no data."""
        keys = {band: (c.file, c.index) for band in bands if (c := self.channels.get(band))}
        with self._lock:
            places = self.sample_places
            unread = [band for band, key in keys.items() if key not in self._sampled]
            for file in {keys[band][0] for band in unread}:
                group = self._in_file(file, unread)
                counts = places.counts(self.raster(file), [self.channels[band] for band in group])
                self._sampled.update(zip((keys[band] for band in group), counts, strict=True))
            return {band: self._sampled[key] for band, key in keys.items()}

    def require(self, bands: Sequence[str], optional: Sequence[str]) -> None:
        if self.fill.physical:
            self.sampled([band for band in bands if band in KNOWN])  # together, in case they are remote
        super().require(bands, optional)

    def _judge(self, band: str) -> str:
        if not self.fill.physical or band not in KNOWN:
            return ""
        counts, inland = self.sampled([band, *self._telling_bands]), self.sample_places.inland
        own, channel = counts.pop(band)[inland], self.channels[band]
        others = [self.channels[other].calibrate(layer[inland]) for other, layer in counts.items()]
        if fault := no_data.dead(band, own, channel, others):
            return fault
        values = channel.calibrate(own[own != 0])
        if fault := no_data.out_of_range(band, values, self.highest_reflectance, self.fill.top_of_air):
            fault = f"{fault}; {self.units_advice}"
            if band not in VISIBLE:  # without one of those there is no mask, and the error says why
                log.warning("%s is read without a band: %s", self.name, fault)
        return fault

    def fault_of(self, band: str) -> str:
        with self._lock:
            if band not in self._faults:
                self._faults[band] = self._judge(band)
                if self._faults[band]:
                    self.details.setdefault("unused_bands", {})[band] = self._faults[band]
            return self._faults[band]

    def planes(self, bands: Sequence[str], box: Box, grid: Grid) -> Iterator[Plane]:
        for file in dict.fromkeys(self.channels[band].file for band in bands):
            raster = self.raster(file)
            group = self._in_file(file, bands)
            witnesses = self._in_file(file, no_data.WITNESSES)
            group += [band for band in witnesses if band not in group and not self.fault_of(band)]
            level, shape = raster.overview(min(grid.step) * raster.grid.width / self.grid.width)
            read = partial(self._plane, raster, group, grid)
            exact = None if level is None else partial(read, None, raster.grid.box.shape)
            yield read(level, shape, box)._replace(exact=exact)

    def _plane(
        self,
        raster: Pixels,
        bands: list[str],
        grid: Grid,
        level: int | None,
        shape: tuple[int, int],
        box: Box,
    ) -> Plane:
        ratio = (grid.step[0] * shape[0] / self.grid.height, grid.step[1] * shape[1] / self.grid.width)
        source = covering(box, ratio, shape)
        wavelet, shift = level is not None and raster.wavelet, 0.0
        if wavelet and ratio != (1, 1):
            # A level's pixel is centred on the first of those that it stands for, not on their middle.
            shift, source = (1 - shape[1] / raster.grid.width) / 2, source.grown(1).overlap(Box(0, 0, *shape))
        indexes = [self.channels[band].index for band in bands]
        counts = dict(zip(bands, raster.read(indexes, source, level), strict=True))
        layers = np.empty((len(bands), *source.shape), np.float32)
        values = {
            band: self.channels[band].calibrate(counts[band], out)
            for band, out in zip(bands, layers, strict=True)
        }
        missing = no_data.undeclared(counts, values, self.fill)
        for band, index in zip(bands, indexes, strict=True):
            nodata = raster.nodata[index - 1]
            if counts[band].dtype.kind != "u" or not (
                nodata is None or (nodata == 0 and self.fill.zero_is_fill)
            ):
                missing[band] |= no_data.declared(counts[band], nodata, self.channels[band])
            if wavelet:  # its levels ring, which takes thin lines beside bright cloud to zero
                missing[band] = no_data.solid(missing[band])
            if missing[band].any():
                np.copyto(values[band], np.float32("nan"), where=missing[band])
        if (masked := hidden_pixels(raster, indexes, source, level, self.fill.alpha)) is not None:
            np.copyto(layers, np.float32("nan"), where=masked)
        return Plane(bands, layers, source, ratio, shift=(shift, shift))

    def close(self) -> None:
        for raster in self._rasters.values():
            raster.close()
        self.on_close()
