"""What TensorBoard shows."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from tensorboard.plugins.hparams import api as hparams

from tfcloud.backend import tf
from tfcloud.outputs.pictures import palette, picture, side_by_side
from tfcloud.recipes.schema import Recipe

LOGS = "logs"
PANELS = 3
LOSS_STEPS = 10  # the loss within an epoch is the mean over this many


def _hyperparameters(recipe: Recipe) -> dict[str, Any]:
    """The keys that shape training, as `--set` names them. TensorBoard takes only numbers and text."""
    found = {"name": recipe.name, "bands": ",".join(recipe.bands), "seed": recipe.seed}
    for section, keys in recipe.model_dump(include={"network", "training", "augmentation"}).items():
        found |= {f"{section}.{key}": value for key, value in keys.items()}
    return {key: value if isinstance(value, int | float) else str(value) for key, value in found.items()}


class Board:
    """The logs of the run in `folder`. `logits` is the model's answer for images and pixel sizes."""

    def __init__(self, folder: Path, recipe: Recipe, logits: Callable[..., tf.Tensor]) -> None:
        self.recipe = recipe
        self.predict = tf.function(logits, autograph=False)
        self.writers = {
            s: tf.summary.create_file_writer(str(folder / LOGS / s)) for s in ("train", "validation")
        }
        self._loss = self._pixels = 0.0
        # Above the two splits, so that TensorBoard finds the scores of both.
        self.writers["run"] = tf.summary.create_file_writer(str(folder / LOGS))
        with self.writers["run"].as_default():
            hparams.hparams(_hyperparameters(recipe), trial_id=folder.name)

    def step(self, step: int, loss: float, pixels: float) -> None:
        """One `step` of training, with its summed `loss` over this many labelled `pixels`."""
        self._loss, self._pixels = self._loss + loss, self._pixels + pixels
        if step == 1 or step % LOSS_STEPS == 0:
            with self.writers["train"].as_default():
                tf.summary.scalar("step_loss", self._loss / max(self._pixels, 1), step)
            self._loss = self._pixels = 0.0

    def scalars(self, row: Mapping[str, float]) -> None:
        """One epoch. Keys that start with `validation_` go to that run, under the same tag."""
        for key, value in row.items():
            split = "validation" if key.startswith("validation_") else "train"
            if key != "epoch":
                with self.writers[split].as_default():
                    tf.summary.scalar(key.removeprefix("validation_"), value, int(row["epoch"]))

    def panels(self, split: str, epoch: int, images: tf.Tensor, labels: tf.Tensor, metres: tf.Tensor) -> None:
        """Show the first tiles of a batch of `split`, with their labels and the model's answer."""
        colours, images = palette(self.recipe.roles), images[:PANELS]
        predictions = self.predict(images, metres[:PANELS]).numpy().argmax(axis=-1)
        panels = [
            side_by_side(
                [picture(image.transpose(2, 0, 1), self.recipe.bands), colours[label], colours[found]]
            )
            for image, label, found in zip(images.numpy(), labels.numpy(), predictions, strict=False)
        ]
        with self.writers[split].as_default():
            if (split, epoch) == ("train", 1):
                tf.summary.graph(self.predict.get_concrete_function(images, metres[:PANELS]).graph)
            tf.summary.image("image_label_prediction", np.stack(panels), epoch, max_outputs=PANELS)
        self.writers[split].flush()

    def close(self) -> None:
        for writer in self.writers.values():
            writer.close()
