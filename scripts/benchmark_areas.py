"""Measure what a field costs in a remote scene, what 100,000 polygons cost, and what a cube on Dask does.

The scenes are grown from a small Landsat product and served on loopback, so no network delay is counted.
"""

import importlib
import json
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
import numpy as np
import rasterio
import rasterio.shutil
import shapely
from affine import Affine
from rasterio import warp

import tfcloud

sys.path.insert(0, str(Path(__file__).parents[1]))
catalogues = importlib.import_module("tests.catalogues")  # the tests' own server and items

CRS, WEST, NORTH = "EPSG:32611", 4e5, 5.3e6
LANDSAT_NUMBERS = {"blue": 2, "green": 3, "red": 4, "swir16": 6}
# The side and pixel size of each band; then the side of a block, and of a block of an overview.
LAYOUTS = {
    "Sentinel-2": (dict.fromkeys(["blue", "green", "red"], (10980, 10)) | {"swir16": (5490, 20)}, 1024, 512),
    "Landsat": (dict.fromkeys(LANDSAT_NUMBERS, (7800, 30)), 512, 512),
}
UNITS = {"raster:bands": [{"nodata": 0, "scale": 1e-4, "offset": 0}]}
FIELD_METRES, FIELDS, POLYGONS = 2000, 8, 100_000


def counts(subset: Path, band: str, side: int) -> np.ndarray:
    """Reflectance times 10,000, near enough, mirrored to any size."""
    with rasterio.open(next(subset.glob(f"*_B{LANDSAT_NUMBERS[band]}.TIF"))) as file:
        core = (np.maximum(file.read(1)[50:-50, 50:-50], 5010) - 5000) // 4
    return np.pad(core, [(0, side - own) for own in core.shape], "symmetric")


def write_cog(path: Path, values: np.ndarray, metres: float, block: int, overview_block: int) -> Path:
    place = {"crs": CRS, "transform": Affine(metres, 0, WEST, 0, -metres, NORTH)}
    storage = {"tiled": True, "blockxsize": block, "blockysize": block, "compress": "deflate", "predictor": 2}
    count, height, width = values.shape
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open("", "w+", "MEM", width, height, count, dtype="uint16", nodata=0, **place) as draft:
        draft.write(values)
        draft.build_overviews([2, 4, 8, 16], rasterio.enums.Resampling.average)
        with rasterio.Env(GDAL_TIFF_OVR_BLOCKSIZE=overview_block):
            rasterio.shutil.copy(draft, path, driver="GTiff", copy_src_overviews=True, zlevel=1, **storage)
    return path


def band_files(subset: Path, work: Path, layout: str) -> dict[str, Path]:
    sizes, *blocks = LAYOUTS[layout]
    files = {band: work / "www" / layout / f"{band}.tif" for band in sizes}
    for band, (side, metres) in sizes.items():
        if not files[band].exists():
            write_cog(files[band], counts(subset, band, side)[None], metres, *blocks)
    return files


def polygons(path: Path, east: np.ndarray, south: np.ndarray, metres: float) -> Path:
    """Squares in degrees, so far `east` and `south` of the scenes' corner."""
    squares = shapely.box(WEST + east, NORTH - south - metres, WEST + east + metres, NORTH - south)
    shapes = shapely.transform(squares, lambda xy: np.transpose(warp.transform(CRS, "EPSG:4326", *xy.T)))
    features = [
        {"type": "Feature", "properties": {}, "geometry": json.loads(t)} for t in shapely.to_geojson(shapes)
    ]
    return catalogues.save(features, path)


def seconds(action: Callable[[], Any], who: int) -> np.ndarray:
    """Wall and CPU time."""
    before = time.perf_counter(), sum(resource.getrusage(who)[:2])
    action()
    return np.subtract((time.perf_counter(), sum(resource.getrusage(who)[:2])), before)


def command(work: Path, *arguments: object) -> np.ndarray:
    shutil.rmtree(work / "out", ignore_errors=True)
    line = [sys.executable, "-m", "tfcloud", "predict", *map(str, arguments), "-o", str(work / "out")]
    return seconds(lambda: subprocess.run(line, check=True, capture_output=True), resource.RUSAGE_CHILDREN)


def ratios(pairs: list[np.ndarray]) -> str:
    wall, cpu = map(statistics.median, zip(*pairs, strict=True))
    return f"{wall:.2f} times the wall time and {cpu:.2f} times the CPU time"


def fields(subset: Path, work: Path, runs: int) -> Iterator[str]:
    stack = np.array([counts(subset, band, 1000) for band in LANDSAT_NUMBERS])
    local = (
        write_cog(work / "local.tif", stack, 30, 512, 512),
        "--bands",
        ",".join(LANDSAT_NUMBERS),
        "--scale",
        1e-4,
    )
    for layout in LAYOUTS:
        files, shares, times = band_files(subset, work, layout), [], []
        size = sum(path.stat().st_size for path in files.values())
        with catalogues.serving(work / "www") as server:
            item = catalogues.save(
                catalogues.item_of(layout, files, catalogues.on(server), fields=lambda _: UNITS),
                work / "www" / "item.json",
            )
            for east, south in np.random.default_rng(0).uniform(0, 100_000, (max(runs, FIELDS), 2, 1)):
                aoi, server.sent = polygons(work / "field.geojson", east, south, FIELD_METRES), 0
                times.append(command(work, catalogues.on(server)(item), "--aoi", aoi) / command(work, *local))
                shares.append(server.sent / size)
        yield f"A 2 km field in a remote {layout} scene: {ratios(times)} of a local file of 1000 x 1000"
        yield f"  It fetches {statistics.median(shares):.2%} of the bands' bytes; at most {max(shares):.2%}"


def many_polygons(subset: Path, work: Path, runs: int) -> Iterator[str]:
    scene = band_files(subset, work, "Sentinel-2")["red"].parent, "--scale", 1e-4
    east, south = np.random.default_rng(0).uniform(0, 109_000, (2, POLYGONS))
    aoi = polygons(work / "many.geojson", east, south, 250)
    times = [command(work, *scene, "--aoi", aoi) / command(work, *scene) for _ in range(runs)]
    yield f"{len(east):,} polygons all over a Sentinel-2 scene: {ratios(times)} of its whole mask"


def cubes(subset: Path, _work: Path, runs: int) -> Iterator[str]:
    import xarray

    for dates, side in ((2, 3000), (100, 256)):
        values = np.array([counts(subset, band, max(side, 600))[:side, :side] for band in LANDSAT_NUMBERS])
        cube = xarray.DataArray([values] * dates, {"band": list(LANDSAT_NUMBERS)}, ("time", "band", "y", "x"))
        lazy = cube.chunk(time=1, band=1, y=1024, x=1024)

        def on_dask(lazy: Any = lazy) -> None:
            tfcloud.predict_xarray(lazy, scale=1e-4).compute()

        def as_arrays(cube: Any = cube) -> None:
            for date in cube.values:
                tfcloud.predict_array(date, list(LANDSAT_NUMBERS), scale=1e-4)

        as_arrays(cube[:1])
        times = [
            seconds(on_dask, resource.RUSAGE_SELF) / seconds(as_arrays, resource.RUSAGE_SELF)
            for _ in range(runs)
        ]
        yield f"A cube of {dates} dates of {side} x {side} on Dask: {ratios(times)} of predict_array"


CASES = {"fields": fields, "polygons": many_polygons, "cubes": cubes}


@click.command(help=__doc__)
@click.argument("subset", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--runs", default=3, show_default=True, help="Alternating runs, of which the median counts.")
@click.option("--only", type=click.Choice(list(CASES)), multiple=True)
def main(subset: Path, work: Path, runs: int, only: tuple[str, ...]) -> None:
    for name in only or CASES:
        for line in CASES[name](subset, work.absolute(), runs):
            click.echo(line)


if __name__ == "__main__":
    main()
