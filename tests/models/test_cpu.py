import sys

import numpy as np

from tests.support import process
from tfcloud.models.card import GRAPH, WEIGHTS, find_model
from tfcloud.models.cpu import CpuGraph
from tfcloud.models.openvino_import import openvino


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
