"""Full-size inputs for timing, grown from a small real Landsat product. They say nothing about accuracy."""

import math
import shutil
import tarfile
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from rasterio.windows import Window

import tfcloud
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.demo.hdf4_writing import core_metadata, write_hdf4

LANDSAT_SIDE, SENTINEL_SIDE, TILT = 7800, 10980, np.radians(12)
MODEL_BANDS = {"blue": 2, "green": 3, "red": 4, "swir16": 6}
GENERAL_BANDS = (2, 3, 4, 5, 6, 7, 9, 10)
ALL_BANDS = (1, 2, 3, 4, 5, 6, 7, 9, 10, 11)
PRODUCT_XML = (
    "<Level-1C_User_Product><PRODUCT_URI>S2A_BENCHMARK.SAFE</PRODUCT_URI>"
    "<PROCESSING_BASELINE>02.09</PROCESSING_BASELINE><QUANTIFICATION_VALUE>10000</QUANTIFICATION_VALUE>"
    "</Level-1C_User_Product>"
)


class Inputs:
    """Each is made on first use, and kept in `folder` for later runs."""

    def __init__(self, subset: Path, folder: Path) -> None:
        self.subset, self.folder = subset, folder

    def _once(self, name: str, make: Callable[[Path], object]) -> Path:
        path, partial = self.folder / name, self.folder / "partial"
        if not path.exists():
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir(parents=True)
            make(partial)
            partial.rename(path)
        return path

    def _mirrored(self, band: int, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        with rasterio.open(next(self.subset.glob(f"*_B{band}.TIF"))) as source:
            core = source.read(1)[50:-50, 50:-50]  # inside its fill border
        core = np.pad(core, [(0, side) for side in core.shape], "symmetric")
        return core[rows % core.shape[0]][:, columns % core.shape[1]]

    def _profile(self, side: int, metres: float) -> dict[str, object]:
        place = {"crs": "EPSG:32611", "transform": Affine(metres, 0, 4e5, 0, -metres, 5.3e6)}
        return {"width": side, "height": side, "count": 1, "dtype": "uint16", **place}

    def landsat(self, side: int = LANDSAT_SIDE) -> Path:
        """A tilted footprint with about 30% fill, in tiled DEFLATE GeoTIFFs, like Collection 2."""

        def make(folder: Path) -> None:
            shutil.copy(next(self.subset.glob("*_MTL.txt")), folder)
            storage = {
                "tiled": True,
                "compress": "deflate",
                "predictor": 2,
                "num_threads": "all_cpus",
                "nodata": 0,
            }
            axis, (cos, sin) = (
                np.linspace(-0.5, 0.5, side, dtype=np.float32),
                (math.cos(TILT), math.sin(TILT)),
            )
            for band in ALL_BANDS if side == LANDSAT_SIDE else GENERAL_BANDS:
                name = next(self.subset.glob(f"*_B{band}.TIF")).name
                with rasterio.open(folder / name, "w", "GTiff", **self._profile(side, 30), **storage) as file:
                    for top in range(0, side, 1024):
                        rows = np.arange(top, min(top + 1024, side))
                        y = axis[rows, None]
                        inside = np.maximum(abs(axis * cos + y * sin), abs(y * cos - axis * sin)) < 0.5 / (
                            cos + sin
                        )
                        counts = self._mirrored(band, rows, np.arange(side)) * inside
                        file.write(counts, 1, window=Window(0, top, side, len(rows)))

        return self._once(f"landsat-{side}", make)

    def archive(self, ending: str) -> Path:
        scene = self.landsat()

        def make(folder: Path) -> None:
            packed = ending == "tar.gz"
            path = folder / f"scene.{ending}"
            with tarfile.open(path, "w:gz", compresslevel=1) if packed else tarfile.open(path, "w") as tar:
                tar.add(scene, ".")

        return self._once(ending, make) / f"scene.{ending}"

    def _reflectance(self, band: int, side: int) -> np.ndarray:
        counts = self._mirrored(band, np.arange(side), np.arange(side))
        return (np.maximum(counts, 5010) - 5000) // 4  # times 10,000, near enough

    def sentinel2(self) -> Path:
        """Lossless JPEG 2000 in tiles of 1024, as ESA's, with the swath's edge across one side."""

        def make(folder: Path) -> None:
            (folder / "MTD_MSIL1C.xml").write_text(PRODUCT_XML)
            for name, band, shrink in (("B02", 2, 1), ("B03", 3, 1), ("B04", 4, 1), ("B11", 6, 2)):
                side = SENTINEL_SIDE // shrink
                counts = self._reflectance(band, side) * (
                    np.arange(side) > (side - np.arange(side)[:, None]) // 5
                )
                coding = {
                    "quality": 100,
                    "reversible": True,
                    "resolutions": 5,
                    "blockxsize": 1024,
                    "blockysize": 1024,
                }
                with rasterio.open(
                    folder / f"T11_{name}.jp2",
                    "w",
                    "JP2OpenJPEG",
                    **self._profile(side, 10 * shrink),
                    **coding,
                ) as file:
                    file.write(counts, 1)

        return self._once("sentinel2.SAFE", make)

    def stacks(self, count: int) -> Path:
        def make(folder: Path) -> None:
            with rasterio.open(
                folder / "0.tif", "w", "GTiff", **self._profile(1000, 30) | {"count": 4}, compress="deflate"
            ) as file:
                file.write(np.array([self._reflectance(band, 1000) for band in MODEL_BANDS.values()]))
                file.descriptions, file.scales = tuple(MODEL_BANDS), (1e-4,) * 4
            for index in range(1, count):
                (folder / f"{index}.tif").hardlink_to(folder / "0.tif")

        return self._once(f"stacks-{count}", make)

    @cached_property
    def granules(self) -> Path:
        """Twenty synthetic granules of 2030 x 1354, with their cloud masks."""

        def make(folder: Path) -> None:
            granule = SyntheticGranule(datetime(2020, 7, 1), rows=2030)
            for product, arrays in (("021KM", granule.level1()), ("35_L2", granule.level2("35_L2"))):
                for day in range(20):
                    start = granule.start + timedelta(days=day)
                    name = f"MOD{product}.A{start:%Y%j.%H%M}.061.2020300000000.hdf"
                    write_hdf4(folder / name, arrays, core_metadata(name, "Terra", start, "Day"))

        return self._once("granules", make)

    @cached_property
    def records(self) -> Path:
        """Of one granule, with 36 bands."""
        first = sorted(self.granules.glob("*A2020183*"))
        return self._once("records", lambda folder: tfcloud.build_records(first, folder, config="M-B36"))

    def model(self, backbone: str, recipe: str) -> Path:
        """Trained briefly. That is enough for `compact` to hold in bfloat16, but not for Xception-65."""
        records = self.records
        steps: dict[str, Any] = {
            "epochs": 1,
            "steps_per_epoch": 150,
            "learning_rate": 1e-3,
            "overrides": {"training.crop": 96, "training.schedule": "cosine", "training.settle": 0.2},
        }
        return self._once(
            f"{backbone}-{recipe}",
            lambda run: tfcloud.fit(records, run, config=recipe, backbone=backbone, **steps),
        )
