import numpy as np
import pytest

import tfcloud
from tests.generated import write_labelled
from tfcloud.recipes.loading import load_recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.training.pipeline import Pipeline
from tfcloud.training.selection import DataSet, select

OFF = {"gamma": 0, "rotation": "none", "mean_filter": 0, "noise": 0, "noise_kelvin": 0, "flips": False}


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory, recipe):
    folder, bands = tmp_path_factory.mktemp("pipeline"), ["blue", "swir16", "lwir11"]
    write_labelled(folder, 5, (48, 48), bands)
    tfcloud.build_records(folder, folder / "r", config=recipe, overrides={"bands": bands, "split.test": 0})
    manifest = read_manifest(folder / "r")

    def make(others=None, **augmentation):
        changed = load_recipe(manifest.recipe, {"augmentation": OFF | augmentation, **(others or {})})
        return Pipeline(select([DataSet(folder / "r", manifest)], changed), 2)

    return make


def arrays(dataset):
    """Images and labels."""
    return [np.concatenate(part) for part in zip(*dataset.as_numpy_iterator(), strict=True)][:2]


def test_geometry_moves_labels_with_the_image(pipeline):
    images, labels = arrays(pipeline(rotation="any", flips=True, zoom=0).training(0, 10, 4))
    np.testing.assert_array_equal(labels, np.where(np.isnan(images[..., 0]), 255, images[..., 0] > 0.18))
    assert (labels == 255).any()
    assert len({label.tobytes() for label in labels}) > 25


@pytest.mark.parametrize(
    ("change", "most"),
    [
        ({"gamma": 0.1}, (0.05, 7)),
        ({"noise": 0.003, "noise_kelvin": 0.2}, (0.02, 1.2)),
        ({"mean_filter": 0.5}, (0.4, 20)),
    ],
)
def test_radiometry_suits_both_reflectance_and_kelvin(pipeline, change, most):
    (plain, labels), (changed, same) = (arrays(pipeline(**c).training(0, 4, 4)) for c in ({}, change))
    np.testing.assert_array_equal(labels, same)
    difference = abs(changed - plain).max(axis=(0, 1, 2))
    assert most[0] / 20 < difference[0] < most[0]
    assert most[1] / 20 < difference[2] < most[1]


def test_the_stream_is_seeded_and_can_start_anywhere_on_any_number_of_workers(pipeline):
    everything = {"rotation": "any", "flips": True, "gamma": 0.1, "noise": 0.003}
    one = pipeline(**everything)
    whole = arrays(one.training(0, 6, 4))[0]
    np.testing.assert_array_equal(arrays(one.training(4, 6, 4))[0], whole[16:])
    np.testing.assert_array_equal(arrays(one.training(0, 6, 4, 2, 1, 2))[0], whole[np.arange(24) % 4 >= 2])
    assert not np.array_equal(
        arrays(pipeline({"seed": 1}, **everything).training(0, 6, 4))[0], whole, equal_nan=True
    )


def test_each_pass_has_every_tile_once_and_validation_is_never_augmented(pipeline):
    images = arrays(pipeline().training(0, 2, 4))[0]
    assert len({image.tobytes() for image in images[:4]}) == len({image.tobytes() for image in images}) == 4
    plain, busy = (arrays(p.validation(4)) for p in (pipeline(), pipeline(rotation="any", gamma=0.5, gaps=1)))
    np.testing.assert_array_equal(plain[0], busy[0])
    assert [(label != 255).any() for label in busy[1]] == [True, False, False, False]


def test_synthetic_cloud_is_bright_cold_and_labelled(pipeline):
    (plain, before), (cloudy, after) = (arrays(pipeline(synthetic_cloud=p).training(0, 8, 4)) for p in (0, 1))
    added = (before == 0) & (after == 1)
    assert added.mean() > 0.1
    assert (after[before == 1] == 1).all()
    assert np.median((cloudy - plain)[added], axis=0)[0] > 0.05
    assert np.median((cloudy - plain)[added], axis=0)[2] < -3


def test_other_grounds_come_from_the_seed_and_change_no_label(tmp_path, recipe):
    write_labelled(tmp_path, 5, (48, 48), ["blue", "red"])
    changes = {
        "bands": ["blue", "red"],
        "split.test": 0,
        "labels.values": {0: "clear", 1: "clear", 2: "clear"},
    }
    tfcloud.build_records(tmp_path, tmp_path / "r", config=recipe, overrides=changes)
    manifest = read_manifest(tmp_path / "r")

    def stream(start, **augmentation):
        changed = load_recipe(manifest.recipe, {"augmentation": OFF | augmentation})
        return arrays(Pipeline(select([DataSet(tmp_path / "r", manifest)], changed), 2).training(start, 4, 4))

    plain = stream(0)
    for key in ("other_ground", "bare_ground"):
        images, labels = stream(0, **{key: 1})
        np.testing.assert_array_equal(labels, plain[1])
        assert np.nanmean(abs(images - plain[0])) > 0.01
        np.testing.assert_array_equal(stream(3, **{key: 1})[0], images[12:])


def test_gaps_lose_their_labels_and_dropped_bands_do_not(pipeline):
    images, labels = arrays(
        pipeline({"optional_bands": ["swir16"]}, gaps=1, band_dropout=1).training(0, 2, 4)
    )
    assert np.isnan(images[..., 1]).all()
    gaps = np.isnan(images[..., 0])
    assert 0 < gaps.mean() < 0.6
    assert (labels[gaps] == 255).all()
    assert (labels[~gaps] != 255).mean() > 0.5  # a field keeps half of the labels that are not cloud


def test_a_subset_of_bands_needs_no_rebuild(pipeline):
    whole, part = (
        arrays(pipeline(others).validation(2))[0] for others in ({}, {"bands": ["lwir11", "blue"]})
    )
    np.testing.assert_array_equal(part, whole[..., [2, 0]])
