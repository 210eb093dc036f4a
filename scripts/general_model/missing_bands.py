"""Estimating the bands that our copy of SPARCS lacks, so that its labels teach those bands too.

Small regressions are fitted on the training images that have the bands. They never see a label.
"""

from collections.abc import Iterable

import numpy as np
from scipy.ndimage import uniform_filter
from sklearn.neural_network import MLPRegressor

BANDS = ["blue", "green", "red", "nir08", "swir16", "swir22", "cirrus", "lwir11"]
BLUE, GREEN, RED, NIR, SWIR16, SWIR22, CIRRUS, THERMAL = range(8)
STORED = [BLUE, GREEN, RED, SWIR16]
STEP = 0.006  # of the copy's 8-bit reflectance
PIXELS_OF_EACH_IMAGE = 1200


def _root(reflectance: np.ndarray) -> np.ndarray:
    return np.sqrt(np.maximum(reflectance, 0) + 0.002)


def _features(image: np.ndarray, thermal: bool) -> np.ndarray:
    """Each pixel's brightness, and the colour around it: one 8-bit pixel's own colour is mostly noise."""
    own = _root(image[STORED])
    blue, green, red, swir = _root(uniform_filter(np.nan_to_num(image[STORED]), (1, 3, 3)))
    if thermal:  # the cirrus band sees how high and how bright a cloud is, but not the ground's colour
        warmest = np.nanpercentile(image[THERMAL], 90) if np.isfinite(image[THERMAL]).any() else np.nan
        features = [4 * blue - 2, (image[THERMAL] - 275) / 20, np.minimum(image[THERMAL] - warmest, 0) / 20]
    else:
        features = [4 * own[:3].mean(axis=0) - 2, 4 * own[3] - 2, 4 * swir - 2]
        features += [20 * (green - red), 20 * (blue - red)]
    return np.stack(features, axis=-1).reshape(-1, len(features))


class BandEstimator:
    """A regression for the bands `wanted`, from the stored reflective bands and perhaps the `thermal` one."""

    def __init__(self, wanted: list[int], thermal: bool) -> None:
        self.wanted, self.thermal = wanted, thermal
        self.regression = MLPRegressor(
            hidden_layer_sizes=(24, 24), batch_size=512, max_iter=60, alpha=0.01, random_state=0
        )

    def fit(self, images: Iterable[np.ndarray]) -> float:
        """Learn from top-of-atmosphere `images` of all eight bands, NaN where lacking. Returns R squared."""
        random, rows = np.random.default_rng(0), []
        for image in images:
            coarse = image + random.uniform(-STEP / 2, STEP / 2, image.shape).astype(np.float32)
            targets = 4 * _root(image[self.wanted]).reshape(len(self.wanted), -1).T
            table = np.hstack([_features(coarse, self.thermal), targets])
            table = table[np.isfinite(table).all(axis=1)]
            count = PIXELS_OF_EACH_IMAGE * int(np.clip(len(table) // 7000, 1, 8))
            rows.append(random.permutation(table)[:count])
        features, targets = np.split(np.vstack(rows), [-len(self.wanted)], axis=1)
        self.regression.fit(features, targets.squeeze())
        return float(self.regression.score(features, targets.squeeze()))

    def fill(self, image: np.ndarray) -> None:
        """Write the estimates into `image`, which has all eight bands first."""
        features = _features(image, self.thermal)
        roots = self.regression.predict(np.nan_to_num(features)).T / 4
        roots[..., np.isnan(features).any(axis=1)] = np.nan
        image[self.wanted] = np.maximum(np.square(roots) - 0.002, 0).reshape(-1, *image.shape[1:])
