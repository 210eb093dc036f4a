"""What tfcloud is compared with, each as a whole process: `peers.py NAME OUTPUT INPUT...`.

This runs in the peers' own environment, so it imports nothing of tfcloud.
"""

import sys
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np
import rasterio


def _read(product: Path, bands: list[str]) -> Any:
    for band in bands:
        with rasterio.open(next(product.glob(f"*_B{band}.*"))) as file:
            yield file.read(1), {"crs": file.crs, "transform": file.transform}


def _write(output: Path, mask: np.ndarray, place: dict[str, Any]) -> None:
    shape = {"height": mask.shape[0], "width": mask.shape[1], "count": 1, "dtype": "uint8"}
    with rasterio.open(output / "mask.tif", "w", "COG", compress="deflate", **shape, **place) as file:
        file.write(mask.astype(np.uint8, copy=False), 1)


def floor(output: Path, product: Path) -> None:
    """Read the four bands of `sparcs`, and write a mask."""
    sentinel2 = product.suffix == ".SAFE"
    bands = ["11", "02", "03", "04"] if sentinel2 else list("6234")
    ((counts, place),) = deque(_read(product, bands), maxlen=1)
    _write(output, (counts > (2500 if sentinel2 else 15000)).view(np.uint8), place)


def _physical(product: Path, bands: list[str]) -> tuple[list[np.ndarray], dict[str, Any]]:
    layers = []
    for band, (counts, place) in zip(bands, _read(product, bands), strict=True):  # noqa: B007
        values = counts.astype(np.float32)
        if band == "10":
            layers.append(1321.0789 / np.log(774.8853 / (values * 3.342e-4 + 0.1) + 1) - 273.15)
        else:
            layers.append((values * 2e-5 - 0.1) / 0.88)
    return layers, place


def ukis_csmask(output: Path, product: Path) -> None:
    from ukis_csmask.mask import CSmask

    layers, place = _physical(product, list("234567"))
    image = np.dstack(layers)
    del layers
    _write(output, CSmask(image, ["blue", "green", "red", "nir", "swir16", "swir22"]).csm[..., 0], place)


def rio_cloudmask(output: Path, product: Path) -> None:
    from rio_cloudmask.equations import cloudmask

    layers, place = _physical(product, [*"2345679", "10"])
    _write(output, cloudmask(*layers)[0], place)


def satpy_load(_output: Path, *granules: Path) -> None:
    import dask
    import satpy

    names = [f"{number}lo" if number in (13, 14) else str(number) for number in range(1, 37)]
    for granule in granules:
        scene = satpy.Scene(reader="modis_l1b", filenames=[str(granule)])
        scene.load(names)
        dask.compute(*(scene[name].data for name in names), *scene["1"].attrs["area"].get_lonlats())


def plain_records(output: Path, *granules: Path) -> None:
    """Read, calibrate and write all of each granule's pixels, with nothing but pyhdf and NumPy."""
    from pyhdf.SD import SD

    for granule in granules:
        source = SD(str(granule))
        with (output / granule.stem).open("wb") as file:
            for name in ("EV_250_Aggr1km_RefSB", "EV_500_Aggr1km_RefSB", "EV_1KM_RefSB", "EV_1KM_Emissive"):
                array, kind = source.select(name), "radiance" if "Emissive" in name else "reflectance"
                scales, offsets = (array.attributes()[f"{kind}_{key}"] for key in ("scales", "offsets"))
                for counts, scale, offset in zip(array[:], scales, offsets, strict=True):
                    values = (counts.astype(np.float32) - offset) * scale
                    if kind == "radiance":
                        values = 1304.4 / np.log1p(729.5 / np.maximum(values, 1e-6)) / 200
                    file.write((values * 2e4).astype(np.uint16).data)


if __name__ == "__main__":
    with rasterio.Env(GDAL_NUM_THREADS="ALL_CPUS"), np.errstate(all="ignore"):
        globals()[sys.argv[1]](*map(Path, sys.argv[2:]))
