import pickle

import numpy as np
import pytest

import tfcloud
from tests.generated import FOUR, reflectance, write_raster
from tests.support import cli
from tfcloud.calling import with_arguments
from tfcloud.errors import InputsFailed, RecipeError


@pytest.mark.parametrize(
    ("message", "through_stack", "expected"),
    [
        ("give --scale 2.75e-05 --offset -0.2; or", False, "give scale=2.75e-05, offset=-0.2; or"),
        ("give --scale 1 --offset 0", True, "give stack=StackOptions(scale=1, offset=0)"),
        ("list them with --bands, with -", True, "list them with StackOptions(bands=...), with -"),
        ("--baseline-values: wrong", True, "`baseline_values`: wrong"),
        ("add --set 'labels.values={0: clear}'.", True, "add overrides={'labels.values': {0: 'clear'}}."),
        ("or --set training.shares=[]", False, "or overrides={'training.shares': []}"),
        ("data/a--b/--old/x.tif: damaged", True, "data/a--b/--old/x.tif: damaged"),
    ],
)
def test_flags_become_arguments(message, through_stack, expected):
    assert with_arguments(message, through_stack) == expected


def test_the_same_fault_names_a_flag_on_the_command_line_and_an_argument_in_python(tmp_path):
    path = write_raster(tmp_path / "unnamed.tif", reflectance())
    assert "--bands" in cli("predict", path, "-o", tmp_path / "out").stderr
    with pytest.raises(InputsFailed, match=r"StackOptions\(bands=") as caught:
        tfcloud.predict(path, tmp_path / "out")
    assert "--" not in str(caught.value) + caught.value.failures[0].cause
    with pytest.raises(RecipeError, match=r"^`scale` must be above 0"):
        tfcloud.StackOptions(scale=0)


@pytest.mark.parametrize(
    ("name", "arguments", "keywords", "message"),
    [
        ("predict", ("in", None), {}, "`output` must be text or a path, not NoneType"),
        ("predict", ("in", "out"), {"threshold": "0.5"}, "`threshold` must be a number, not str"),
        ("predict", ("in", "out"), {"stack": {"scale": 1}}, "`stack` must be a StackOptions, not dict"),
        (
            "predict",
            ("in", "out"),
            {"bbox": ["a", 1, 2, 3]},
            "`bbox` must be a list, not list of int and str",
        ),
        ("predict", (42, "out"), {}, "an input is a path"),
        ("predict_array", (reflectance(), FOUR), {"threads": 1.5}, "`threads` must be a whole number"),
        ("predict_array", ("scene.tif", FOUR), {}, "array"),
        ("fit", (3, "run"), {}, "`records` must be text or a path or a list, not int"),
        ("build_model", (4, ["clear", "cloud"]), {}, "`bands` must be"),
        ("load_model", (3,), {}, "`name_or_path` must be"),
        ("save_model", ("model", "out"), {}, "takes a model of build_model"),
        ("StackOptions", (), {"scale": "small"}, "`scale` must be"),
    ],
)
def test_a_wrong_type_is_a_tfcloud_error(name, arguments, keywords, message):
    with pytest.raises(tfcloud.TfcloudError, match=message):
        getattr(tfcloud, name)(*arguments, **keywords)


def test_numpys_numbers_and_lists_are_right_types_and_the_functions_can_be_pickled():
    options = {"threshold": np.float32(0.5), "threads": np.int64(1), "exact": np.True_, "scale": np.ones(4)}
    found = tfcloud.predict_array(reflectance(), np.array(FOUR), **options)
    np.testing.assert_array_equal(found, tfcloud.predict_array(reflectance(), FOUR, exact=True))
    assert pickle.loads(pickle.dumps(tfcloud.predict)) is tfcloud.predict
