import numpy as np
import pytest

from tfcloud.backend import keras
from tfcloud.errors import StoreError
from tfcloud.training.checkpoint import CHECKPOINT, State, load_checkpoint, save_checkpoint
from tfcloud.training.optimizers import FusedAdam


def built(scaled, names="ab"):
    """A model, its optimiser, and the variables of both that every precision has."""
    layers = [keras.layers.Dense(2, name=name) for name in names]
    model, inner = (
        keras.Sequential([keras.Input([2]), *layers, keras.layers.Dropout(0.1, name="d")]),
        FusedAdam(0.1),
    )
    optimizer = keras.optimizers.LossScaleOptimizer(inner) if scaled else inner
    optimizer.build(model.trainable_variables)
    return model, optimizer, [*model.variables, *inner.variables]


def numbered(model, optimizer):
    for number, variable in enumerate([*model.variables, *optimizer.variables], 1):
        variable.assign(np.full(variable.shape, number))


def save_version_1(folder, state, model, optimizer, best):
    arrays = {f"variable_{i}": v.numpy() for i, v in enumerate([*model.variables, *optimizer.variables])}
    arrays |= {f"best_{i}": weights for i, weights in enumerate(best)}
    np.savez(folder / CHECKPOINT, format_version=1, state=state.model_dump_json(), **arrays)


@pytest.mark.parametrize("save", [save_checkpoint, save_version_1])
@pytest.mark.parametrize("scaled_before", [False, True])
@pytest.mark.parametrize("scaled_after", [False, True])
def test_a_run_may_move_to_or_from_float16(tmp_path, save, scaled_before, scaled_after):
    (*saved, before), (*loaded, after) = built(scaled_before), built(scaled_after)
    numbered(*saved)
    save(tmp_path, State(step=7), *saved, [-weights for weights in saved[0].get_weights()])
    state, best = load_checkpoint(tmp_path, *loaded)
    assert state.step == 7
    assert [weights.max() for weights in best] == [-1, -2, -3, -4]
    assert [variable.numpy().max() for variable in after] == [variable.numpy().max() for variable in before]


def test_variables_are_found_by_name_and_not_by_position(tmp_path):
    (*saved, _), (*loaded, _) = built(False, "ab"), built(False, "ba")
    numbered(*saved)
    save_checkpoint(tmp_path, State(), *saved, [])
    load_checkpoint(tmp_path, *loaded)
    assert [weights.max() for weights in loaded[0].get_weights()] == [3, 4, 1, 2]


@pytest.mark.parametrize("save", [save_checkpoint, save_version_1])
def test_another_networks_checkpoint_is_refused(tmp_path, save):
    save(tmp_path, State(), *built(False, "abc")[:2], [])
    with pytest.raises(StoreError, match="another network"):
        load_checkpoint(tmp_path, *built(False)[:2])
