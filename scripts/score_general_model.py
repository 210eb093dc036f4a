"""Print the tables of docs/model.md, from the `val` sets under DATA."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
import numpy as np
from general_model.checks import (
    CLEAR,
    Masker,
    ValidationSets,
    clipped_recalls,
    cloud_accuracy,
    shadow_f1,
    shadow_share,
    tfcloud_masker,
)

import tfcloud

BAND_SETS = {
    "All eight: Landsat 8/9 Level 1, MODIS": [],
    "No lwir11: Sentinel-2 L1C": ["lwir11"],
    "No cirrus: TM, ETM+, Landsat Level 2": ["cirrus"],
    "Neither: Sentinel-2 L2A": ["cirrus", "lwir11"],
    "RGB and nir08": ["swir16", "swir22", "cirrus", "lwir11"],
    "RGB": ["nir08", "swir16", "swir22", "cirrus", "lwir11"],
    "No nir08": ["nir08"],
    "No swir16": ["swir16"],
    "No swir22": ["swir22"],
}
PIXEL_SIZES = (None, 100, 300, 1000, 4000)


def by_evaluate(data: Path, model: str) -> Iterator[tuple[str, float]]:
    """The scores that `tfcloud evaluate` gives."""

    def scored(folder: str, config: str, values: Any = None, **options: Any) -> dict[str, Any]:
        overrides = {"labels.values": values} if values else {}
        with tempfile.TemporaryDirectory() as report:
            return tfcloud.evaluate(
                data / folder, report, config=config, overrides=overrides, model=model, **options
            )

    def accuracy(*arguments: Any, **options: Any) -> float:
        return scored(*arguments, **options)["cloud"]["pixel_accuracy"]

    sparcs = scored("labelled/sparcs/val", "sparcs")
    yield "SPARCS", sparcs["cloud"]["pixel_accuracy"]
    yield "The same, shadow F1", sparcs["overall"]["f1"]["shadow"]
    yield "The same at 240 m", accuracy("labelled/sparcs/val", "sparcs", resolution=240)
    yield "L8 Biome", accuracy("labelled/biome/val", "L8-RGB")
    yield "On Cloud N", accuracy("labelled/on-cloud-n/val", "sparcs", {0: ["clear", "shadow"], 1: "cloud"})
    shadows = scored("labelled/shadows/val", "sparcs", {0: ["clear", "cloud"], 1: "shadow"})
    yield "Alberta, shadow F1", shadows["overall"]["f1"]["shadow"]
    yield "MODIS by day", accuracy("modis/a-train/val", "M-B3")


def gross_failures(sets: ValidationSets, model: str) -> Iterator[tuple[str, float]]:
    """The worst case of each kind."""
    masker = tfcloud_masker(model)
    ice = [tfcloud_masker(model, without) for without in ([], ["cirrus"], ["lwir11"])]
    yield "Ice cloud that is found", min(cloud_accuracy(one, [patch]) for one in ice for patch in sets.ice)
    errors = {example.name: 1 - cloud_accuracy(masker, [example]) for example in sets.plain}
    yield (
        f"The worst of {len(errors)} plain images ({max(errors, key=errors.__getitem__)})",
        max(errors.values()),
    )
    yield from zip(
        ("Recall in fields", "The same, clipped"), clipped_recalls(masker, sets.sparcs), strict=True
    )
    clear = [example for example in sets.plain if np.all(example.labels == CLEAR)]
    for metres in PIXEL_SIZES:
        shares = [shadow_share(masker, example, metres) for example in clear]
        yield f"Most shadow on a clear image, at {metres or 'its own'} m", max(shares)


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", default="general", show_default=True)
def main(data: Path, model: str) -> None:
    sets = ValidationSets(data)
    for title, score in (*by_evaluate(data, model), *gross_failures(sets, model)):
        click.echo(f"| {title} | {score:.3f} |")
    columns: dict[str, Callable[[Masker], float]] = {
        "SPARCS": lambda masker: cloud_accuracy(masker, sets.sparcs),
        "L8 Biome": lambda masker: cloud_accuracy(masker, sets.biome),
        "Ice cloud": lambda masker: cloud_accuracy(masker, sets.ice),
        "Plain images": lambda masker: float(np.mean([cloud_accuracy(masker, [one]) for one in sets.plain])),
        "MODIS": lambda masker: cloud_accuracy(masker, sets.modis),
        "On Cloud N": lambda masker: cloud_accuracy(masker, sets.on_cloud_n),
        "Alberta, shadow F1": lambda masker: shadow_f1(masker, sets.shadows),
    }
    click.echo(f"\n| Bands | {' | '.join(columns)} |")
    for title, without in BAND_SETS.items():
        scores = (f"{column(tfcloud_masker(model, without)):.3f}" for column in columns.values())
        click.echo(f"| {title} | {' | '.join(scores)} |")


if __name__ == "__main__":
    main()
