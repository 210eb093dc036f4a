import numpy as np
import pytest

from tfcloud.backend import keras
from tfcloud.errors import StoreError
from tfcloud.training.checkpoint import State, load_checkpoint, save_checkpoint
from tfcloud.training.optimizers import FusedAdam


def variables(scaled, count=2):
    """Those of a model and its optimiser, and those among them that every precision has."""
    weights, inner = [keras.Variable(np.zeros(3, np.float32)) for _ in range(count)], FusedAdam(0.1)
    optimizer = keras.optimizers.LossScaleOptimizer(inner) if scaled else inner
    optimizer.build(weights)
    return [*weights, *optimizer.variables], [*weights, *inner.variables]


@pytest.mark.parametrize("scaled_before", [False, True])
@pytest.mark.parametrize("scaled_after", [False, True])
def test_a_run_may_move_to_or_from_float16(tmp_path, scaled_before, scaled_after):
    (saved, saved_common), (loaded, loaded_common) = variables(scaled_before), variables(scaled_after)
    for number, variable in enumerate(saved, 1):
        variable.assign(np.full(variable.shape, number))
    save_checkpoint(tmp_path, State(step=7), saved, [])
    assert load_checkpoint(tmp_path, loaded)[0].step == 7
    pairs = (saved, loaded) if scaled_before == scaled_after else (saved_common, loaded_common)
    for before, after in zip(*pairs, strict=True):
        np.testing.assert_array_equal(after.numpy(), before.numpy())


def test_another_networks_checkpoint_is_refused(tmp_path):
    save_checkpoint(tmp_path, State(), variables(False, 3)[0], [])
    with pytest.raises(StoreError, match="another network"):
        load_checkpoint(tmp_path, variables(False)[0])
