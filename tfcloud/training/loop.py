"""The training loop."""

import math
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.backend import tf
from tfcloud.errors import StoreError, TfcloudError
from tfcloud.evaluation.metrics import scores
from tfcloud.models.card import RUN_MODEL, read_card, verified
from tfcloud.runtime.progress import log, progress_bar
from tfcloud.training.checkpoint import State, load_checkpoint, save_checkpoint
from tfcloud.training.devices import Devices
from tfcloud.training.optimizers import learning_rate
from tfcloud.training.pipeline import Pipeline
from tfcloud.training.steps import Stepper
from tfcloud.training.tensorboard import Board

CHECKPOINT_SECONDS = 120
EXPORT_SECONDS = 600
SCORE = "validation_mean_iou"  # by which epochs are compared
Export = Callable[[list[np.ndarray], State], None]


class Loop:
    """Epochs of steps, with validation, checkpoints, logs and the export of the best model.

    Args:
        folder: The run.
        pipeline: Its batches.
        stepper: Its model and optimiser.
        devices: Where it trains.
        export: Saves some weights as the run's model.
        settle: The last share of steps, in which batch normalisation is frozen.
    """

    def __init__(
        self,
        folder: Path,
        pipeline: Pipeline,
        stepper: Stepper,
        devices: Devices,
        export: Export,
        settle: float,
    ) -> None:
        self.folder, self.pipeline, self.stepper, self.devices = folder, pipeline, stepper, devices
        self.recipe, self.training, self._export = pipeline.recipe, pipeline.recipe.training, export
        self.batch = math.ceil(self.training.batch_size / devices.replicas) * devices.replicas
        tiles = pipeline.selection.tiles
        self.epoch_steps = pipeline.selection.epoch_steps(self.batch)
        self.steps = self.epoch_steps * self.training.epochs
        self.settled_from = self.steps - int(settle * self.steps)
        self.state, self.best = load_checkpoint(folder, stepper.model, stepper.optimizer)
        self.validation = (
            self._distribute(partial(pipeline.validation, self.batch)) if tiles["validation"] else None
        )
        self.board = Board(folder, self.recipe, stepper.logits) if devices.chief else None
        self._exported = self._saved_model()
        self._saved_at = self._exported_at = time.monotonic()

    def _saved_model(self) -> tuple[int, int]:
        """The epoch of the model in the run's folder, and how long its card's history is."""
        try:
            card = read_card(self.folder / RUN_MODEL)
            for name in card.sha256:
                verified(self.folder / RUN_MODEL, card, name)
        except StoreError, OSError:
            return 0, 0
        return int(card.scores["epoch"]), len(card.history)

    def _distribute(self, dataset: Callable[..., tf.data.Dataset]) -> Any:
        return self.devices.strategy.distribute_datasets_from_function(
            lambda context: dataset(
                self.devices.replicas, context.input_pipeline_id, context.num_input_pipelines
            )
        )

    def _check_agreement(self) -> None:
        """Workers that restored different checkpoints would drift apart without a sign."""
        strategy, step = self.devices.strategy, self.state.step
        total = strategy.reduce(
            "SUM", strategy.run(tf.function(lambda: tf.constant(step, tf.int64))), axis=None
        )
        if int(total) != step * self.devices.replicas:
            raise StoreError(
                f"{self.folder}: the workers see different checkpoints; it must be a shared folder"
            )

    def _summary(self, loss: float, matrix: np.ndarray, prefix: str = "") -> dict[str, float]:
        found = scores(matrix, self.recipe.classes)
        row = {
            "loss": loss / max(matrix.sum(), 1),
            **{key: found[key] for key in ("pixel_accuracy", "mean_iou")},
        }
        row |= {f"iou/{name}": value for name, value in found["iou"].items()}
        return {prefix + key: float(value) for key, value in row.items() if not math.isnan(value)}

    def _check_finite(self, loss: float) -> None:
        if not math.isfinite(loss):
            raise TfcloudError(
                f"{self.folder}: the loss became NaN by step {self.state.step + 1}. What was saved before is "
                "intact; train with a lower --learning-rate in a new folder"
            )

    def _step(self, batch: Any) -> None:
        state, started = self.state, time.monotonic()
        self.stepper.optimizer.learning_rate = learning_rate(self.training, state.step, self.steps)
        step = self.stepper.train if state.step < self.settled_from else self.stepper.train_settled
        loss, matrix = step(*batch)
        self._check_finite(float(loss))
        state.step, state.loss = state.step + 1, state.loss + float(loss)
        state.matrix = (matrix.numpy().astype(float) + (state.matrix or 0)).tolist()
        state.seconds += time.monotonic() - started
        if self.board:
            self.board.step(state.step, float(loss), float(np.sum(matrix)))

    def _validate(self, epoch: int) -> dict[str, float]:
        if self.validation is None:
            return {}
        loss, matrix = 0.0, np.zeros((len(self.recipe.classes),) * 2)
        for index, batch in enumerate(self.validation):
            totals = self.stepper.validate(*batch)
            loss, matrix = loss + float(totals[0]), matrix + totals[1].numpy()
            if not index:
                self._show("validation", epoch, batch)
        self._check_finite(loss)
        return self._summary(loss, matrix, "validation_")

    def _show(self, split: str, epoch: int, batch: Any) -> None:
        if self.board:
            self.board.panels(
                split, epoch, *(self.devices.strategy.experimental_local_results(p)[0] for p in batch)
            )

    def _is_best(self, row: dict[str, float]) -> bool:
        """Whether the epoch of `row` is the one to keep. Without validation, that is the last."""
        history = self.state.history
        if self.training.keep == "last" or self.recipe.published or not history or SCORE not in row:
            return True
        return row[SCORE] > history[self.state.best_epoch - 1].get(SCORE, 0)

    @property
    def _finished(self) -> bool:
        """Whether the last step is taken, or validation has stopped getting better for too long."""
        scores = [row.get(SCORE, 0) for row in self.state.history]
        patience = self.training.patience
        stalled = patience and scores and len(scores) - 1 - np.argmax(scores) >= patience
        return bool(stalled) or self.state.step >= self.steps

    def _end_epoch(self, batch: Any) -> dict[str, float]:
        state, epoch = self.state, len(self.state.history) + 1
        self._check_weights()
        row = {
            "epoch": epoch,
            **self._summary(state.loss, np.array(state.matrix)),
            "learning_rate": learning_rate(self.training, state.step - 1, self.steps),
            "tiles_per_second": self.epoch_steps * self.batch / state.seconds,
            **self._validate(epoch),
        }
        if self._is_best(row):
            state.best_epoch, self.best = epoch, self.stepper.model.get_weights()
        state.history.append(row)
        state.loss, state.matrix, state.seconds = 0, [], 0
        if self.board:
            self.board.scalars(row)
            self._show("train", epoch, batch)
        return row

    def _check_weights(self) -> None:
        self._check_finite(sum(float(np.abs(weights).max()) for weights in self.stepper.model.get_weights()))

    def _save(self, export: bool = False) -> None:
        state = self.state
        if self.devices.chief:
            self._check_weights()
            save_checkpoint(self.folder, state, self.stepper.model, self.stepper.optimizer, self.best)
            if export and self._exported != (state.best_epoch, len(state.history)):
                self._export(self.best, state)
                self._exported, self._exported_at = (state.best_epoch, len(state.history)), time.monotonic()
        self._saved_at = time.monotonic()

    def _report(self, row: dict[str, float], seconds_left: float) -> None:
        shown = (
            "loss",
            "pixel_accuracy",
            "validation_loss",
            "validation_pixel_accuracy",
            "validation_mean_iou",
        )
        figures = ", ".join(f"{key.replace('_', ' ')} {row[key]:.4f}" for key in shown if key in row)
        left = timedelta(seconds=round(seconds_left))
        log.info("epoch %d/%d: %s; %s left", row["epoch"], self.training.epochs, figures, left)

    def _batches(self) -> Iterator[Any]:
        return iter(
            self._distribute(partial(self.pipeline.training, self.state.step, self.steps, self.batch))
        )

    def run(self) -> State:
        """Train from the checkpoint's step to the last."""
        state, first, started = self.state, self.state.step, time.monotonic()
        if self.devices.replicas > 1:
            self._check_agreement()
        if first:
            log.info("carrying on from step %d of %d", first, self.steps)
        try:
            batches = self._batches()
            with progress_bar("training", self.steps, first) as advance:
                while not self._finished:
                    waited = time.monotonic()
                    batch = next(batches)
                    state.seconds += time.monotonic() - waited
                    self._step(batch)
                    advance()
                    if state.step % self.epoch_steps == 0:
                        row = self._end_epoch(batch)
                        # A long run always has a model to try: the first, then now and then the best.
                        due = not self._exported[0] or time.monotonic() - self._exported_at > EXPORT_SECONDS
                        self._save(export=self._finished or (due and state.best_epoch > self._exported[0]))
                        pace = (time.monotonic() - started) / (state.step - first)
                        self._report(row, pace * (self.steps - state.step))
                    elif time.monotonic() - self._saved_at > CHECKPOINT_SECONDS:
                        self._save()
            if first == state.step:
                self._save(export=True)
            if state.step < self.steps:
                log.info("stopped early: no better in %d epochs", self.training.patience)
        finally:
            if self.board:
                self.board.close()
        return state
