"""Random textures like those of cloud and of hills."""

import numpy as np

SLOPES = (1.25, 1.45, 1.65, 1.9, 2.2)  # of the amplitude spectrum: from ragged to smooth
LARGEST_FEATURE = 300  # pixels


def fractal_fields(side: int, seed: int) -> np.ndarray:
    """A square of `side` pixels for each of `SLOPES`, with mean 0 and variance 1. Each wraps at its edges."""
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)[None, :]) + 1 / LARGEST_FEATURE
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal((len(SLOPES), side, side)))
    fields = np.fft.irfft2(white * frequency ** -np.array(SLOPES)[:, None, None])
    fields -= fields.mean(axis=(1, 2), keepdims=True)
    return (fields / fields.std(axis=(1, 2), keepdims=True)).astype(np.float32)


def slopes_to_the_sun(fields: np.ndarray) -> np.ndarray:
    """How steeply hills with ridges along the `fields`' contours face the sun, with variance 1."""
    heights = abs(fields) + 0.6 * abs(fields - 1) + 0.6 * abs(fields + 1)
    for axis in (1, 2, 1, 2):
        heights = heights + np.roll(heights, 1, axis) + np.roll(heights, -1, axis)
    slopes = heights - np.roll(heights, (3, 3), (1, 2))
    return slopes / slopes.std(axis=(1, 2), keepdims=True)
