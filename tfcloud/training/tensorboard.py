"""What TensorBoard shows."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from tfcloud.backend import tf
from tfcloud.outputs.pictures import palette, picture, side_by_side
from tfcloud.recipes.schema import Recipe

LOGS = "logs"
PANELS = 3


class Board:
    """The logs of the run in `folder`. `logits` is the model's answer for images and pixel sizes."""

    def __init__(self, folder: Path, recipe: Recipe, logits: Callable[..., tf.Tensor]) -> None:
        self.recipe = recipe
        self.predict = tf.function(logits, autograph=False)
        self.writers = {
            s: tf.summary.create_file_writer(str(folder / LOGS / s)) for s in ("train", "validation")
        }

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
            tf.summary.image("image_label_prediction", np.stack(panels), epoch, max_outputs=PANELS)
        self.writers[split].flush()

    def close(self) -> None:
        for writer in self.writers.values():
            writer.close()
