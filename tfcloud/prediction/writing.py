"""All the files of one scene, written to a folder of their own until they are whole."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tfcloud import __version__
from tfcloud.classes import NO_DATA
from tfcloud.errors import Unusable
from tfcloud.inputs.identity import possible_names
from tfcloud.labels.areas import Area
from tfcloud.outputs.folder import OutputOptions, SceneFiles
from tfcloud.outputs.geotiff import CogWriter
from tfcloud.outputs.pictures import palette
from tfcloud.outputs.provenance import MASK, PROBABILITIES, QUICKLOOK, SWATH_MASK, PixelCounter, Provenance
from tfcloud.outputs.quicklook import write_quicklook
from tfcloud.prediction.buffering import mask_rows
from tfcloud.prediction.engine import Masker, Settings
from tfcloud.readers.source import Source
from tfcloud.runtime.files import digest, flush_to_disk, writing_in
from tfcloud.runtime.parallel import openmp_threads
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.scenes.swath import ANGLES, Swath

MAP_ROWS, QUICKLOOK_SIDE = 256, 900
TakeRows = Callable[[np.ndarray], None]


def _printable(text: str) -> str:
    """A file's name need not be valid Unicode, but a tag must be."""
    return text.encode(errors="replace").decode()


class _SceneWriter:
    """Writes one scene's files into `folder`, and keeps the provenance of each in `written`."""

    def __init__(
        self, masker: Masker, product: Source, options: OutputOptions, folder: Path, provenance: Provenance
    ) -> None:
        self.masker, self.options, self.folder, self.provenance = masker, options, folder, provenance
        self.written: dict[str, Provenance] = {}
        self.preview = masker.preview.blank_mask() if masker.preview else None
        card, scene = masker.card, masker.scene
        self.bands = [band for band in card.bands if scene.source_of(band, card.bands)]
        self.tags = {
            "TFCLOUD_MODEL": f"{card.name} {card.identity}",
            "TFCLOUD_VERSION": __version__,
            "TFCLOUD_INPUT": _printable(Path(product.main).name),
            "TFCLOUD_BANDS": ",".join(self.bands),
            "TFCLOUD_CALIBRATION": json.dumps(scene.details),
            "TFCLOUD_NETWORK_METRES": f"{masker.network_grid.pixel_size or 0:g}",
            "TFCLOUD_THRESHOLD": f"{masker.settings.threshold:g}",
            "TFCLOUD_BUFFER_METRES": f"{options.buffer:g}",
        }

    def _tags_of(self, ending: str, checksum: str = "") -> dict[str, str]:
        self.written[ending] = self.provenance.model_copy(update={"checksum": checksum})
        return self.tags | self.written[ending].tags()

    def _rows(self, take_probabilities: TakeRows | None) -> Iterator[np.ndarray]:
        """The mask from top to bottom, sampled for the quick-look as it passes."""
        top = 0
        for rows in mask_rows(self.masker, self.options.buffer, take_probabilities):
            if self.masker.preview and self.preview is not None:
                self.masker.preview.sample(rows, top, self.preview)
            top += len(rows)
            yield rows

    @contextmanager
    def _geotiffs(self, grid: Grid) -> Iterator[tuple[TakeRows, TakeRows | None]]:
        """Yield what takes the mask's rows, and what takes those of the probabilities if they are wanted."""
        roles, threads = self.masker.card.roles, self.masker.workers
        pixels, layers = PixelCounter(len(roles.names), grid.transform), None
        with ExitStack() as stack:
            mask = CogWriter(self.folder / MASK, grid, ["mask"], palette(roles), threads)
            stack.enter_context(closing(mask))
            if self.options.probabilities:
                layers = CogWriter(self.folder / PROBABILITIES, grid, roles.names, None, threads)
                stack.enter_context(closing(layers))

            def take_mask(rows: np.ndarray) -> None:
                pixels.add(rows)
                mask.write(rows[None])

            yield take_mask, layers.write if layers else None
            self.provenance.counts = self.provenance.counts or pixels.counts  # a map keeps its swath's
            mask.finish(self._tags_of(MASK, pixels.checksum))
            if layers:
                layers.finish(self._tags_of(PROBABILITIES))

    def _write_grid(self) -> None:
        with self._geotiffs(self.masker.grid) as (take_mask, take_probabilities):
            for rows in self._rows(take_probabilities):
                take_mask(rows)

    def _write_swath(self) -> None:
        scene, card, endings = self.masker.scene, self.masker.card, self.options.endings(swath=True)
        window, parts = self.masker.grids.window, list[np.ndarray]()
        mask = np.vstack(list(self._rows(parts.append if self.options.probabilities else None)))
        swath = scene.swath.crop(window)
        if (mask == NO_DATA).all():
            if (dark := scene.dark()) is not None and dark[window.slices].any():
                raise self.masker.at_night()
            raise Unusable(f"has no pixel with data in all of {', '.join(card.bands)}", "empty granules")
        pixels = PixelCounter(len(card.classes))
        pixels.add(mask)
        self.provenance.counts = pixels.counts
        probabilities = np.concatenate(parts, axis=1) if parts else None
        if SWATH_MASK in endings:
            self._write_netcdf(swath, mask, probabilities, self._tags_of(SWATH_MASK, pixels.checksum))
        if MASK in endings:
            self._write_map(swath, mask, probabilities)

    def _write_netcdf(
        self, swath: Swath, mask: np.ndarray, probabilities: np.ndarray | None, tags: dict[str, str]
    ) -> None:
        from tfcloud.outputs.netcdf import write_netcdf

        scene, classes = self.masker.scene.crop(self.masker.grids.window), self.masker.card.classes
        angles = ((name, degrees) for name in ANGLES if (degrees := scene.angle(name)) is not None)
        path = self.folder / SWATH_MASK
        write_netcdf(path, swath, mask, probabilities, classes, tags, scene.row_times(), angles)

    def _write_map(self, swath: Swath, mask: np.ndarray, probabilities: np.ndarray | None) -> None:
        from tfcloud.outputs.swath_map import UNCOVERED, SwathMap, parse_crs

        masker, crs = self.masker, parse_crs(self.options.crs) if self.options.crs else None
        onto = SwathMap(swath, crs, masker.settings.resolution or masker.grid.pixel_size or 0)
        with openmp_threads(masker.workers), self._geotiffs(onto.grid) as takers:
            take_mask, take_probabilities = takers
            for top in range(0, onto.grid.height, MAP_ROWS):
                sources = onto.sources(top, min(top + MAP_ROWS, onto.grid.height))
                take_mask(np.where(sources == UNCOVERED, np.uint8(NO_DATA), mask.take(sources)))
                if take_probabilities and probabilities is not None:
                    layers = probabilities.reshape(len(probabilities), -1).take(sources, axis=1)
                    take_probabilities(np.where(sources == UNCOVERED, np.float32("nan"), layers))

    def write(self) -> None:
        if self.masker.scene.swath_like:
            self._write_swath()
        else:
            self._write_grid()
        if self.masker.preview and self.preview is not None:
            (image, caption), tags = (
                self.masker.preview.picture(self.provenance.roles),
                self._tags_of(QUICKLOOK),
            )
            write_quicklook(self.folder / QUICKLOOK, image, caption, self.preview, self.provenance, tags)
        for ending in self.written:
            flush_to_disk(self.folder / ending)


@dataclass(frozen=True)
class WritingJob:
    """Masks each scene of one input. It travels to cluster workers."""

    settings: Settings
    options: OutputOptions
    area: Area | None
    workers: int
    scratch: Path  # in the output folder
    input_ids: list[str]
    fingerprint: str

    def _provenance(self, masker: Masker, product: Source) -> Provenance:
        card, scene = masker.card, masker.scene
        one_of_several = product.title.endswith(f": {product.member}")
        return Provenance(
            input_ids=[digest(one, product.member) if one_of_several else one for one in self.input_ids],
            fingerprint=self.fingerprint,
            model=card.name,
            classes=card.classes,
            cloud=list(card.roles.cloud),
            shadow=list(card.roles.shadow),
            scene="" if one_of_several else _printable(scene.name),
            input=_printable(product.title),
            date=scene.date or "",
            map_crs=self.options.map_crs if scene.swath_like else "",
            area=self.area.identity if self.area else "",
            probabilities=self.options.probabilities,
        )

    def __call__(self, product: Source, scene: Scene) -> SceneFiles:
        preview = QUICKLOOK_SIDE if self.options.quicklook else 0
        masker = Masker(scene, self.settings, self.workers, preview, self.area)
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        writer = _SceneWriter(masker, product, self.options, folder, self._provenance(masker, product))
        try:
            with writing_in(self.scratch.parent):
                writer.write()
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        # Sensors differ in their other bands as a matter of course, but this one tells cloud from snow.
        telling = ["swir16"] if "swir16" in masker.card.bands else masker.card.bands
        lacking = [band for band in telling if band not in writer.bands]
        return SceneFiles(folder, writer.written, possible_names(product, scene), scene.sensor, lacking)
