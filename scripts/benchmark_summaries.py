"""Time `composite` beside `predict`, and `aggregate` beside pyresample's buckets. Linux or macOS."""

import re
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

import click
import numpy as np
from benchmark import Bench, Row

from tfcloud.demo.orbit import footprint
from tfcloud.demo.world import World
from tfcloud.outputs.netcdf import write_netcdf
from tfcloud.scenes.swath import Swath, unit_vectors

SCENES, GRANULES, MANY_GRANULES, DEGREES = 10, 20, 200, 0.5
# The same counts and nothing else: no file and no maps. Dask shares each granule's cells among its classes.
BUCKETS = f"""
import sys, pathlib, dask, dask.array as da, h5py
from pyresample import create_area_def
from pyresample.bucket import BucketResampler
area = create_area_def("world", "EPSG:4326", area_extent=(-180, -90, 180, 90), resolution={DEGREES})
total = 0
for path in pathlib.Path(sys.argv[1]).iterdir():
    with h5py.File(path) as file:
        lon, lat, mask = (da.from_array(file[n][...], (1015, -1)) for n in ("longitude", "latitude", "mask"))
    buckets = BucketResampler(area, lon, lat)
    total += da.stack([buckets.get_sum((mask == n).astype(float)) for n in range(3)]).compute()
"""


class SummaryBench(Bench):
    model = "general"

    def _dates(self, folder: Path) -> None:
        """The full scene on several dates. Its band files are links, but each is read by itself."""
        for number in range(SCENES):
            (scene := folder / str(number)).mkdir()
            day = datetime(2015, 6, 4) + timedelta(days=16 * number)
            for file in self.inputs.landsat().iterdir():
                copy = scene / file.name.replace("20150604", f"{day:%Y%m%d}")
                if file.suffix == ".txt":
                    copy.write_text(re.sub(r"2015(-?)06-?04", rf"{day:%Y\g<1>%m\g<1>%d}", file.read_text()))
                else:
                    copy.hardlink_to(file)

    def composite(self) -> Iterator[Row]:
        self.inputs.landsat()
        scenes, model = self.inputs._once("dates", self._dates), ("--model", self.model)
        predicting = self.ours("predict", scenes, *model)
        command = sys.executable, "-m", "tfcloud", "composite", scenes, *model, "-o", self.out / "all.tif"
        yield f"Composite of {SCENES} Landsat scenes", self.time(*command), "predict", predicting

    def _masks(self, folder: Path) -> None:
        """Phase masks of whole granules, all over the Earth."""
        for number in range(GRANULES):
            where = footprint(2030, 1354, 47 * number % 360 - 180, 8 * number - 76)
            swath, phase = Swath(unit_vectors(where.lon, where.lat), 10), World(where, number).phase
            path = folder / f"2020-07-{number + 1:02}_mask.nc"
            write_netcdf(path, swath, phase, None, ["clear", "water", "ice"], {})

    def _many_masks(self, folder: Path) -> None:
        masks = sorted((folder.parent / "swath-masks").iterdir())
        for number in range(MANY_GRANULES):
            day = np.datetime64("2020-01-01") + np.timedelta64(number, "D")
            (folder / f"{day}_mask.nc").hardlink_to(masks[number % GRANULES])

    def aggregate(self) -> Iterator[Row]:
        masks = self.inputs._once("swath-masks", self._masks)
        command = sys.executable, "-m", "tfcloud", "aggregate", "--grid", DEGREES, "-o", self.out / "all.nc"
        ours, buckets = self.time(*command, masks), self.time(sys.executable, "-c", BUCKETS, masks)
        yield f"Aggregating {GRANULES} granules, with maps", ours, "pyresample", buckets
        many = self.time(*command, self.inputs._once("many-swath-masks", self._many_masks))
        yield f"Aggregating {MANY_GRANULES}", many, f"{GRANULES}", ours


@click.command(help=__doc__)
@click.argument("subset", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["composite", "aggregate"]), multiple=True)
@click.option("--model", default=SummaryBench.model, show_default=True)
@click.option("--runs", default=3, show_default=True)
def main(subset: Path, work: Path, only: tuple[str, ...], model: str, runs: int) -> None:
    bench = SummaryBench(subset, work.absolute(), runs)
    bench.model = model
    click.echo(
        "| Work | tfcloud | Compared with | Its figures | Ratio of times | Of CPU times |\n"
        + "|---" * 6
        + "|"
    )
    for case in only or ("composite", "aggregate"):
        for title, ours, other, theirs in getattr(bench, case)():
            ratios = f"{ours.seconds / theirs.seconds:.3g} | {ours.cpu / theirs.cpu:.3g}"
            click.echo(f"| {title} | {ours} | {other} | {theirs} | {ratios} |")


if __name__ == "__main__":
    main()
