import json
import os
import shutil
import sys
import zipfile

import numpy as np
import onnx
import pytest

import tfcloud
from tests.generated import FOUR, read, reflectance, write_stack
from tests.support import cli, process, scene_of
from tfcloud.errors import RecipeError, StoreError
from tfcloud.models.card import find_model, read_card

# Each reads the image, and saves the probabilities with classes last and the metadata.
RUNTIMES = {
    "savedmodel": """
import tensorflow as tf
served = tf.saved_model.load(path)
found, metadata = served.serve(image[None]).numpy()[0], json.loads(served.metadata().numpy())
np.save("mask.npy", served.mask(image[None]).numpy()[0])
assert served.serve(image[None, :3, :5]).shape == (1, 3, 5, 3)
""",
    "onnx": """
import onnxruntime
session = onnxruntime.InferenceSession(path)
metadata = {key: json.loads(text) for key, text in session.get_modelmeta().custom_metadata_map.items()}
(port,), (rows, columns, _) = session.get_inputs(), image.shape
sides = [side if isinstance(side, int) else own for side, own in zip(port.shape[2:], (rows, columns))]
tile = np.zeros((1, port.shape[1], *sides), np.float32)
tile[0, :, :rows, :columns] = image.transpose(2, 0, 1)
found = session.run(None, {port.name: tile})[0][0, :, :rows, :columns].transpose(1, 2, 0)
""",
}


def run_elsewhere(format, path, image):
    """The mask by the rule of docs/export.md, and the metadata, from a process without tfcloud."""
    np.save(path.parent / "image.npy", image.transpose(1, 2, 0))
    code = (
        f"import json, sys, numpy as np\npath, image = sys.argv[1], np.load('image.npy'){RUNTIMES[format]}"
        "assert 'tfcloud' not in sys.modules\nnp.save('found.npy', found)\nprint(json.dumps(metadata))"
    )
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "1"}
    result = process("-c", code, path, command=[sys.executable], cwd=path.parent, env=environment)
    assert result.returncode == 0, result.stderr
    clear, cloud, shadow = np.load(path.parent / "found.npy").transpose(2, 0, 1)
    mask = np.select([np.isnan(image[:3]).any(axis=0), cloud >= 0.5, shadow > clear], [255, 1, 2], 0)
    return mask, json.loads(result.stdout)


@pytest.mark.parametrize("format", RUNTIMES)
def test_an_export_gives_tfclouds_mask_of_a_real_scene_in_its_own_runtime(format, subset, tmp_path):
    assert cli("export", "general", "--format", format, "-o", tmp_path / "exported").exit_code == 0
    bands = read_card(find_model("general")).bands
    with scene_of(subset) as scene:
        found, metadata = run_elsewhere(format, tmp_path / "exported", scene.read(bands))
    own = read(tfcloud.predict(subset, tmp_path / "masks", model="general", exact=True)[0].mask)
    assert 0.01 < (own == 255).mean() < 0.5
    # Beside the edges that it pads, ONNX sees no data, where tfcloud sees the image mirrored.
    assert (found == own)[:-160, :-160].mean() > 0.9999
    assert (found == own).mean() > 0.998
    assert (metadata["bands"], metadata["pixel_size"]) == (bands, 30)
    assert metadata["classes"] == ["clear", "cloud", "shadow"]
    if format == "savedmodel":
        np.testing.assert_array_equal(np.load(tmp_path / "mask.npy"), found)


def test_onnx_takes_fewer_bands_another_pixel_size_and_any_size_and_speaks_to_deepness(tmp_path):
    bands, options = ["red", "green", "blue", "lwir11"], {"model": "general", "pixel_size": 500}
    path = tfcloud.export(output=tmp_path / "a.onnx", format="ONNX", bands=bands, size=0, **options)
    image = reflectance((70, 41), 0, bands)
    image[:, :9, :9] = np.nan
    found, metadata = run_elsewhere("onnx", path, image)
    own, chances = tfcloud.predict_array(image, bands, exact=True, probabilities=True, **options)
    assert (found == own).mean() > 0.999
    theirs = np.load(tmp_path / "found.npy").transpose(2, 0, 1)
    np.testing.assert_allclose(theirs[:, 9:], chances[:, 9:], atol=2e-3)
    onnx.checker.check_model(path)
    assert (metadata["model_type"], metadata["resolution"]) == ("Segmentor", 50_000)
    assert metadata["class_names"] == {"0": "clear", "1": "cloud", "2": "shadow"}
    assert (280 / 255 - metadata["standardization_mean"][3]) / metadata["standardization_std"][3] == 280


@pytest.mark.parametrize("how", ["export", "by hand", "renamed"])
def test_a_model_travels_as_one_zip(how, tmp_path):
    if how == "export":
        path = tfcloud.export("sparcs", tmp_path / "shared.zip", format="zip")
    else:
        folder = shutil.copytree(find_model("sparcs"), tmp_path / "mine" / "model")
        path = shutil.make_archive(tmp_path / "mine", "zip", folder.parent)
        path = shutil.move(path, tmp_path / ("MINE.ZIP" if how == "by hand" else "mine.model"))
    stack = write_stack(tmp_path / "scene.tif")
    masks = [
        tfcloud.predict(stack, tmp_path / str(n), model=m)[0].mask for n, m in enumerate((path, "sparcs"))
    ]
    np.testing.assert_array_equal(*map(read, masks))
    assert tfcloud.load_model(path).input.shape[-1] == len(FOUR)


def test_a_damaged_or_foreign_zip_is_named(tmp_path):
    path = tfcloud.export("sparcs", tmp_path / "shared.zip", format="zip")
    content = bytearray(path.read_bytes())
    (tmp_path / "short.zip").write_bytes(content[:100_000])
    content[500_000] ^= 255
    (tmp_path / "flipped.zip").write_bytes(content)
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("notes.txt", "")
    for name in ("short.zip", "flipped.zip", "other.zip"):
        with pytest.raises(StoreError, match=name):
            tfcloud.predict_array(reflectance(), FOUR, model=tmp_path / name)


def test_nothing_is_overwritten_and_wrong_options_are_refused(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(StoreError, match="is there already"):
        tfcloud.export("sparcs", tmp_path / "taken", format="zip")
    for options in ({"format": "tflite"}, {"bands": "red,swir16"}, {"size": 100}, {"pixel_size": -1}):
        with pytest.raises(RecipeError):
            tfcloud.export("sparcs", tmp_path / "new", **{"format": "onnx", **options})
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("taken", "mine")]
