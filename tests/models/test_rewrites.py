import sys

import numpy as np
import pytest

from tests.support import process
from tfcloud.models.card import GRAPH, WEIGHTS, find_model
from tfcloud.models.cpu import CpuGraph
from tfcloud.models.openvino_import import openvino
from tfcloud.models.rewrites import rewrite


@pytest.fixture(params=["bundled", "new"])
def folder(request):
    return find_model(None if request.param == "bundled" else request.getfixturevalue("run"))


@pytest.mark.parametrize("shape", [(16, 16), (112, 208)])
def test_the_rewritten_graph_gives_the_stored_graphs_logits(folder, shape):
    tile = np.random.default_rng(0).random((4, *shape), np.float32)
    tile[:, :5, :9] = np.nan
    stored = openvino.Core().compile_model(folder / GRAPH, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    graph = CpuGraph(folder / GRAPH, folder / WEIGHTS, None, 1, bfloat16=False)
    logits = graph.logits(tile)
    graph.logits(tile / 2)  # which must not overwrite the first answer
    np.testing.assert_allclose(logits, stored(tile[None])[0][0], atol=1e-3, rtol=1e-4)


def test_no_pixels_are_left_to_shuffle(folder):
    model = openvino.Core().read_model(folder / GRAPH)
    assert rewrite(model)
    kinds = {node.get_type_name() for node in model.get_ordered_ops()}
    assert not kinds & {"SpaceToBatch", "BatchToSpace", "DepthToSpace"}


def test_the_converter_is_imported_only_when_it_is_used():
    code = (
        "import sys, tfcloud.models.cpu, openvino; name = 'openvino.tools.ovc';"
        "print(name in sys.modules, callable(openvino.convert_model), name in sys.modules)"
    )
    assert process("-c", code, command=[sys.executable]).stdout.split() == ["False", "True", "True"]
