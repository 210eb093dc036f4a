import sys

import numpy as np
import pytest

from tests.support import process
from tfcloud.models.card import GRAPH, WEIGHTS, find_model, read_card
from tfcloud.models.cpu import CpuGraph
from tfcloud.models.openvino_import import openvino
from tfcloud.prediction.backends import CompiledNetwork, KerasNetwork


def test_a_compressed_graph_runs_and_an_answer_outlasts_the_next(tmp_path):
    folder = find_model("sparcs")
    openvino.save_model(openvino.Core().read_model(folder / GRAPH), tmp_path / GRAPH, compress_to_fp16=True)
    tile = np.random.default_rng(0).random((4, 112, 208), np.float32)
    exact, compressed = (
        CpuGraph(f / GRAPH, f / WEIGHTS, None, 1, bfloat16=False) for f in (folder, tmp_path)
    )
    logits = compressed.logits(tile)
    compressed.logits(tile / 2)
    np.testing.assert_allclose(logits, exact.logits(tile), atol=0.1)


def test_the_converter_is_imported_only_when_it_is_used():
    code = (
        "import sys, tfcloud.models.cpu, openvino; name = 'openvino.tools.ovc';"
        "print(name in sys.modules, callable(openvino.convert_model), name in sys.modules)"
    )
    assert process("-c", code, command=[sys.executable]).stdout.split() == ["False", "True", "True"]


@pytest.mark.parametrize("name", ["general", "sparcs"])
def test_a_bundled_graph_is_rewritten_and_gives_the_logits_of_keras(name):
    folder = find_model(name)
    card = read_card(folder)
    kinds = {node.get_type_name() for node in openvino.Core().read_model(folder / GRAPH).get_ops()}
    assert not kinds & {"SpaceToBatch", "BatchToSpace"}
    tile = np.random.default_rng(0).random((len(card.bands), 112, 208), np.float32)
    tile[np.isin(card.bands, ["lwir11"])] += 280
    tile[:, :5, :9] = np.nan
    compiled, keras = CompiledNetwork(folder, card, 1, exact=True), KerasNetwork(folder, card, exact=True)
    np.testing.assert_allclose(compiled.logits(tile, 90), keras.logits(tile, 90), atol=2e-3, rtol=1e-4)
