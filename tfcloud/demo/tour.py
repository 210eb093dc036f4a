"""`demo`: from granules to a phase map and a report, offline, on synthetic data."""

from datetime import datetime
from pathlib import Path

from tfcloud.demo.granules import SyntheticGranule
from tfcloud.evaluation.evaluate import evaluate
from tfcloud.prediction.predict import predict
from tfcloud.records.build import build_records
from tfcloud.runtime.files import PathLike, claim
from tfcloud.runtime.progress import log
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
    """Train and test a model of cloud phase on synthetic MODIS granules. It needs no download.

    Args:
        output: The folder for everything that it makes.
        threads: How many to use; by default, as many as this process has cores.

    Returns:
        A summary as text, which says where everything is.

    Raises:
        StoreError: `output` holds something else, or can't be written.
    """
    folder = Path(output)
    claim(folder, "demo", {}, ["granules", "unseen", "records", "run", "masks", "report"])
    log.info("1/5 making synthetic MODIS granules: no real observation is used in this demo")
    for day in range(1, GRANULES + 1):
        SyntheticGranule(datetime(2020, 7, day, 3), ("Terra", "Aqua")[day % 2], seed=day).write(
            folder / "granules"
        )
    unseen = SyntheticGranule(datetime(2020, 8, 1, 5, 30), "Aqua", rows=600, seed=100).write(
        folder / "unseen"
    )
    log.info("2/5 tfcloud build-records")
    build_records(folder / "granules", folder / "records", config=RECIPE, overrides=QUICK, threads=threads)
    log.info("3/5 tfcloud fit")
    model = fit(folder / "records", folder / "run", threads=threads)
    log.info("4/5 tfcloud predict, on a granule that the model has not seen")
    (masked,) = predict(unseen[0], folder / "masks", model=model, quicklook=True, threads=threads)
    log.info("5/5 tfcloud evaluate")
    metrics = evaluate(folder / "unseen", folder / "report", config=RECIPE, model=model, threads=threads)
    iou = ", ".join(f"{name} {value:.3f}" for name, value in metrics["overall"]["iou"].items())
    return "\n".join(
        [
            f"IoU on the unseen granule: {iou}",
            "The data is synthetic, so these scores say nothing about real clouds.",
            f"Picture:     {folder / 'masks' / masked.files[-1].name}",
            f"Phase maps:  {folder / 'masks'}",
            f"Report:      {folder / 'report' / 'report.html'}",
            f"TensorBoard: tensorboard --logdir {folder / 'run' / 'logs'}",
        ]
    )
