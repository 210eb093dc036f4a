"""`demo`: from granules to a report and a season's map of cloud phase, offline, on synthetic data."""

from datetime import datetime
from pathlib import Path

from tfcloud.demo.granules import SyntheticGranule
from tfcloud.evaluation.evaluate import evaluate
from tfcloud.prediction.predict import predict
from tfcloud.records.build import build_records
from tfcloud.runtime.files import PathLike, claim
from tfcloud.runtime.progress import log
from tfcloud.summaries.aggregate import aggregate
from tfcloud.training.fit import fit

RECIPE, GRANULES = "P-B10", 6
QUICK = {
    "name": "demo-synthetic",
    "credits": "Trained on synthetic granules only. It says nothing about real clouds.",
    "split.test": 0,
    "network.backbone": "compact",
    "training.crop": 128,
    "training.batch_size": 8,
    "training.epochs": 6,
    "training.steps_per_epoch": 80,
    "training.learning_rate": 0.004,
    "training.schedule": "cosine",
    "training.settle": 0.2,
}


def run_demo(output: PathLike, *, threads: int | None = None) -> str:
    """Train and test a model of cloud phase on synthetic MODIS granules, and map a season. It is offline.

    Args:
        output: The folder for everything that it makes.
        threads: How many to use; by default, as many as this process has cores.

    Returns:
        A summary as text, which says where everything is.

    Raises:
        StoreError: `output` holds something else, or can't be written.
    """
    folder = Path(output)
    claim(folder, "demo", {}, ["granules", "unseen", "records", "run", "masks", "report", "season"])
    log.info("1/6 making synthetic MODIS granules: no real observation is used in this demo")
    for day in range(1, GRANULES + 1):
        satellite, centre = ("Terra", "Aqua")[day % 2], (109 + 0.4 * day, 23.5 + 2 * day)
        SyntheticGranule(datetime(2020, 7, day, 3), satellite, centre=centre, seed=day).write(
            folder / "granules"
        )
    unseen = SyntheticGranule(datetime(2020, 8, 1, 5, 30), "Aqua", rows=600, seed=100).write(
        folder / "unseen"
    )
    log.info("2/6 tfcloud build-records")
    build_records(folder / "granules", folder / "records", config=RECIPE, overrides=QUICK, threads=threads)
    log.info("3/6 tfcloud fit")
    model = fit(folder / "records", folder / "run", threads=threads)
    log.info("4/6 tfcloud predict, on a granule that the model has not seen")
    (masked,) = predict(unseen[0], folder / "masks", model=model, quicklook=True, threads=threads)
    log.info("5/6 tfcloud evaluate")
    metrics = evaluate(folder / "unseen", folder / "report", config=RECIPE, model=model, threads=threads)
    log.info("6/6 tfcloud aggregate, on the masks of all the granules")
    season = folder / "season"
    predict(folder / "granules", season, model=model, format="netcdf", threads=threads)
    counted = aggregate(
        [season, folder / "masks"], season / "phase.nc", grid=0.5, by="season", threads=threads
    )
    iou = ", ".join(f"{name} {value:.3f}" for name, value in metrics["overall"]["iou"].items())
    return "\n".join(
        [
            f"IoU on the unseen granule: {iou}",
            "The data is synthetic, so these scores say nothing about real clouds.",
            f"Picture:     {folder / 'masks' / masked.files[-1].name}",
            f"Phase masks: {folder / 'masks'}",
            f"Report:      {folder / 'report' / 'report.html'}",
            f"TensorBoard: tensorboard --logdir {folder / 'run' / 'logs'}",
            f"Phase in {counted.periods[0]}: {season / 'phase.nc'}, with a map of each fraction:",
            *(f"  {season / drawn.name}" for drawn in counted.maps),
        ]
    )
