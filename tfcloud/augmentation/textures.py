"""Random textures like those of cloud."""

import numpy as np

SLOPES = (1.25, 1.45, 1.65, 1.9, 2.2)  # of the amplitude spectrum: from ragged to smooth


def fractal_fields(side: int, seed: int) -> np.ndarray:
    """Random fields with mean 0 and variance 1, whose texture is like that of cloud."""
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)[None, :]) + 1 / 300
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal((len(SLOPES), side, side)))
    fields = np.fft.irfft2(white * frequency ** -np.array(SLOPES)[:, None, None])
    fields -= fields.mean(axis=(1, 2), keepdims=True)
    return (fields / fields.std(axis=(1, 2), keepdims=True)).astype(np.float32)
