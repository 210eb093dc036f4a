"""Cloud masks and cloud phase for MODIS, Landsat and Sentinel-2.

Each command is one function here. They are imported on first use, so that `import tfcloud` is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tfcloud.errors import TfcloudError

if TYPE_CHECKING:
    from tfcloud.demo.tour import run_demo
    from tfcloud.evaluation.evaluate import evaluate
    from tfcloud.experiments.experiment import experiment
    from tfcloud.inspection import inspect
    from tfcloud.models.export import export
    from tfcloud.prediction.arrays import predict_array
    from tfcloud.prediction.cubes import predict_xarray
    from tfcloud.prediction.predict import predict
    from tfcloud.readers.stacks import StackOptions
    from tfcloud.records.build import build_records
    from tfcloud.summaries.aggregate import aggregate
    from tfcloud.summaries.composite import composite
    from tfcloud.training.fit import fit
    from tfcloud.training.plain_keras import build_model, dataset, load_model, save_model

__version__ = "0.3.0"
__all__ = [
    "StackOptions",
    "TfcloudError",
    "aggregate",
    "build_model",
    "build_records",
    "composite",
    "dataset",
    "evaluate",
    "experiment",
    "export",
    "fit",
    "inspect",
    "load_model",
    "predict",
    "predict_array",
    "predict_xarray",
    "run_demo",
    "save_model",
]

_HOMES = {
    "StackOptions": "readers.stacks",
    "aggregate": "summaries.aggregate",
    "build_model": "training.plain_keras",
    "build_records": "records.build",
    "composite": "summaries.composite",
    "dataset": "training.plain_keras",
    "evaluate": "evaluation.evaluate",
    "experiment": "experiments.experiment",
    "export": "models.export",
    "fit": "training.fit",
    "inspect": "inspection",
    "load_model": "training.plain_keras",
    "predict": "prediction.predict",
    "predict_array": "prediction.arrays",
    "predict_xarray": "prediction.cubes",
    "run_demo": "demo.tour",
    "save_model": "training.plain_keras",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tfcloud' has no attribute {name!r}")
    from tfcloud.calling import public

    found = getattr(import_module(f"tfcloud.{_HOMES[name]}"), name)
    if not isinstance(found, type):
        found = public(found)
        found.__module__ = __name__  # where pickle looks for it
    return globals().setdefault(name, found)
