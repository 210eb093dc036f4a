from collections import Counter

import numpy as np
import pytest

from tests.augmentation.tiles import CIRRUS, CLOUD, FOREST, ROLES, SNOW, SPECTRUM, SWIR16, draws, flat
from tfcloud.augmentation import sensor

OPTIONAL = np.array([False, False, True, True, True])


def drawn(listed):
    return Counter(tuple(sensor.dropped_bands(draws(seed), OPTIONAL, listed).numpy()) for seed in range(200))


def test_every_set_of_optional_bands_is_drawn():
    counts = drawn(np.empty((0, 5), bool))
    assert len(counts) == 7
    assert min(counts.values()) > 8
    assert all(any(lost) and not any(lost[:2]) for lost in counts)


def test_listed_sets_are_drawn_most():
    listed = (False, False, True, False, True)
    counts = drawn(np.array([listed]))
    assert 150 < counts[listed] < 190


def test_saturation_takes_blue_first_and_spares_cirrus_and_kelvin():
    for seed in range(10):
        clipped = sensor.saturated(SPECTRUM, draws(seed), flat(CLOUD)).numpy()[0, 0]
        assert 0.25 <= clipped[0] <= min(0.55, *clipped[1:3])
        np.testing.assert_array_equal(clipped[CIRRUS:], CLOUD[CIRRUS:])


@pytest.mark.parametrize(
    ("lost", "stored", "rows_of_forest", "labelled"),
    [
        ([SWIR16], SNOW, 0, False),
        ([SWIR16], SNOW, 8, True),
        ([CIRRUS], SNOW, 0, True),
        ([SWIR16], np.where(SPECTRUM.swir, np.nan, SNOW), 0, True),  # a user's own image without the band
    ],
)
def test_only_unbroken_snow_that_loses_its_swir_loses_its_labels(lost, stored, rows_of_forest, labelled):
    image, labels = flat(stored), np.zeros((32, 32), np.int32)
    image[:rows_of_forest], labels[-1] = FOREST, 1
    dropped = np.isin(range(6), lost)
    found, kept = (part.numpy() for part in sensor.without_bands(SPECTRUM, ROLES, dropped, (image, labels)))
    np.testing.assert_array_equal(found, np.where(dropped, np.nan, image))
    assert (kept[:-1] == (0 if labelled else 255)).all()
    assert (kept[-1] == 1).all()


def test_a_clipped_field_keeps_every_label_of_cloud_and_half_of_the_others():
    labels = np.indices((32, 32), np.int32).sum(axis=0) % 2
    shares = []
    for seed in range(30):
        image, kept = sensor.with_gaps(
            SPECTRUM, ROLES, draws(seed), np.zeros(6, bool), (flat(FOREST), labels)
        )
        inside, kept = ~np.isnan(image[..., 0]), kept.numpy()
        assert (kept[~inside] == 255).all()
        assert (kept[inside & (labels == 1)] == 1).all()
        shares.append((kept[inside & (labels == 0)] == 0).mean())
    assert {round(2 * share) / 2 for share in shares} == {0.5, 1}
