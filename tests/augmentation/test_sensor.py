from collections import Counter

import numpy as np

from tests.augmentation.tiles import CIRRUS, CLOUD, SPECTRUM, draws, flat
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
