"""The commands. Each calls the function of the same name in `tfcloud`."""

import json
import logging
from pathlib import Path
from typing import Any

import click

import tfcloud
from tfcloud.cli import options
from tfcloud.cli.reporting import Commands
from tfcloud.cli.scores import percentages, score_lines


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(tfcloud.__version__, prog_name="tfcloud")
def main() -> None:
    """Cloud masks and cloud phase for MODIS, Landsat and Sentinel-2.

    An INPUT is a product as it was downloaded, a GeoTIFF, a set of band files, a netCDF or Zarr cube, STAC
    items, or a folder of those; or the URL of a COG, a STAC item or a search.
    """
    from tfcloud.runtime.hardware import reuse_freed_memory

    reuse_freed_memory()


@main.command()
@options.inputs
@options.output("DIR", "Folder for the masks; or, for one scene, a .tif file.")
@options.area
@options.model
@click.option("--probabilities", is_flag=True, help="Also write each class's probability.")
@click.option("--quicklook", is_flag=True, help="Also draw the scene beside its mask.")
@click.option("--buffer", type=float, default=0, metavar="METRES", help="Grow cloud and shadow by this much.")
@click.option(
    "--format", type=click.Choice(["both", "geotiff", "netcdf"], False), default="both", help="For swaths."
)
@click.option("--crs", metavar="CRS", help="Of a swath's GeoTIFF. Default: equal-area, around the granule.")
@click.option(
    "--replace-edited", is_flag=True, help="Replace masks that you have edited. Otherwise they stay."
)
@click.option("-q", "--quiet", is_flag=True, help="Print only warnings and errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as one JSON list.")
@options.threads
@options.scheduler
@options.stack
def predict(quiet: bool, as_json: bool, **given: Any) -> None:
    """Mask scenes: 0 clear, 1 cloud, 2 shadow, 255 no data."""
    output, done = Path(given["output"]), []

    def show(result: Any) -> None:
        done.append(result)
        shadow = f", {result.shadow_percent:.1f}% shadow" if result.shadow_percent else ""
        cover = "no data" if result.no_data_percent == 100 else f"{result.cloud_percent:.1f}% cloud{shadow}"
        again = (
            " (edited, so left as it is)" if result.edited else " (already done)" if result.skipped else ""
        )
        path = output / result.mask.name if output.is_dir() else output
        if not (quiet or as_json):
            click.echo(f"{click.format_filename(path)}: {cover}{again}")

    if quiet:
        logging.getLogger("tfcloud").setLevel(logging.WARNING)
    try:
        tfcloud.predict(**given, on_result=show)
    finally:
        if as_json:
            click.echo(json.dumps([vars(one) | {"mask": one.mask} for one in done], indent=1, default=str))


@main.command("build-records")
@options.inputs
@options.output("RECORDS", "Folder for the shards and their manifest.")
@options.labels
@options.config(required=True, help="A shipped recipe or a YAML file.")
@options.overrides
@options.bbox
@options.threads
@options.scheduler
@options.stack
def build_records(**given: Any) -> None:
    """Cut labelled scenes into tiles for training."""
    manifest = tfcloud.build_records(**given)
    tiles = [tile.split for shard in manifest.shards for tile in shard.tiles]
    for split, scenes in manifest.scenes.items():
        count = "set aside" if split == "test" else f"{tiles.count(split):,} tiles"
        click.echo(f"{split}: {len(scenes)} scenes, {count}")
    click.echo(f"labels: {percentages(manifest.label_shares)}")


@main.command()
@click.argument("records", nargs=-1, required=True)
@options.output("RUN", "Folder for the model, its checkpoint and TensorBoard's logs.")
@options.config(help="Default: the records' own recipe.")
@click.option("--init", metavar="MODEL", help="Fine-tune this model, run or bundled model.")
@options.training
@options.overrides
@options.threads
def fit(**given: Any) -> None:
    """Train a model on one or more folders of records. Run it again to carry on."""
    tfcloud.fit(**given)
    click.echo(f"model: {Path(given['output'], 'model')}\nTensorBoard logs: {Path(given['output'], 'logs')}")


@main.command()
@options.inputs
@options.output("DIR", "Folder for report.html, metrics.json, scenes.csv and figures/.")
@options.labels
@options.config(help="A recipe that says how to read the labels. Default: the model's own.")
@options.overrides
@options.bbox
@options.model
@click.option("--split", type=click.Choice(["test", "validation", "train"], False), help="Only these scenes.")
@click.option("--cloud-only", is_flag=True, help="Score cloud against everything else.")
@click.option(
    "--baseline", "baselines", multiple=True, metavar="DIR", help="Another tool's masks, to score too."
)
@click.option(
    "--baseline-values", metavar="MAP", help="fmask, tfcloud, or a mapping like '{0: clear, 1: cloud}'."
)
@options.threads
@options.scheduler
@options.stack
def evaluate(**given: Any) -> None:
    """Score a model on whole scenes, and write a report."""
    metrics = tfcloud.evaluate(**given)
    click.echo("\n".join([*score_lines(metrics), f"report: {Path(given['output'], 'report.html')}"]))


@main.command()
@click.argument("name", metavar="NAME|FILE")
@options.inputs
@options.output("DIR", "Folder for records, runs and the report.")
@options.labels
@click.option("--dry-run", is_flag=True, help="Only list the runs and the disk that they need.")
@options.training
@options.overrides
@options.bbox
@options.threads
@options.scheduler
@options.stack
def experiment(**given: Any) -> None:
    """Train and test a grid of models, beside the published table."""
    click.echo(tfcloud.experiment(**given))


@main.command()
@click.argument("path")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not YAML.")
@options.stack
def inspect(as_json: bool, **given: Any) -> None:
    """Show a product, a label file, a recipe, records or a model as tfcloud understands it."""
    import yaml

    found = tfcloud.inspect(**given)
    text = yaml.safe_dump(found, sort_keys=False, allow_unicode=True, default_flow_style=None, width=100)
    click.echo(json.dumps(found, indent=1) if as_json else text.rstrip())


@main.command()
@options.output("DIR", "Folder for everything that it makes.", default="tfcloud-demo", show_default=True)
@options.threads
def demo(**given: Any) -> None:
    """Train and test a cloud-phase model on synthetic MODIS granules."""
    click.echo(tfcloud.run_demo(**given))
