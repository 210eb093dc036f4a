"""What synthetic skies and ground are made of: the physics of each band, the labels, and textures."""

from collections.abc import Callable, Sequence

import numpy as np

from tfcloud.augmentation.randomness import RandomDraws
from tfcloud.augmentation.textures import SLOPES, fractal_fields, slopes_to_the_sun
from tfcloud.backend import tf
from tfcloud.bands import PHASE_BANDS, THERMAL
from tfcloud.classes import NO_DATA, Roles

# Micrometres. A band that is not listed is taken to be near infrared.
WAVELENGTHS = {
    "coastal": 0.443, "blue": 0.482, "green": 0.561, "pan": 0.59, "red": 0.655, "rededge071": 0.705,
    "rededge075": 0.74, "rededge078": 0.783, "nir": 0.84, "nir08": 0.865, "nir09": 0.945, "cirrus": 1.375,
    "swir16": 1.6, "swir22": 2.2, "modis5": 1.24, "modis8": 0.412, "modis9": 0.443, "modis10": 0.488,
    "modis11": 0.531, "modis12": 0.551, "modis13": 0.667, "modis14": 0.678, "modis15": 0.748,
}  # fmt: skip
BLUE_PATH = 0.065  # what a clear atmosphere adds to blue reflectance; Rayleigh's law gives the other bands
SKYLIGHT = (0.15, 0.3)  # the share of light in a shadow: in the infrared, and how much more in blue
TEXTURE_SIDE = 1024


class Spectrum:
    """One value for each of `bands`."""

    def __init__(self, bands: Sequence[str]) -> None:
        self.thermal = np.array([band in THERMAL for band in bands])
        self.cirrus = np.array([band == "cirrus" for band in bands])
        self.phase_band = np.array([band == PHASE_BANDS[0] for band in bands])  # 8.5 micrometres
        self.sees_ground = ~self.thermal & ~self.cirrus  # water vapour hides the ground at 1.38 micrometres
        self.wavelengths = np.array([WAVELENGTHS.get(band, 0.9) for band in bands], np.float32)
        self.visible = self.sees_ground & (self.wavelengths < 0.7)
        self.swir = self.sees_ground & (self.wavelengths > 1.5)
        self.near_infrared = self.sees_ground & ~self.visible & ~self.swir
        self.rayleigh = (WAVELENGTHS["blue"] / self.wavelengths) ** 4 * self.sees_ground
        self.path = BLUE_PATH * self.rayleigh
        self.direct_light = np.maximum(1 - SKYLIGHT[0] - SKYLIGHT[1] * self.rayleigh, 0) * ~self.thermal
        self.bluest = int(np.argmax(self.rayleigh))

    def curve(self, values: dict[float, float | tf.Tensor]) -> tf.Tensor:
        """Each band's value, interpolated between `values` at some rising wavelengths."""
        weights = [np.interp(self.wavelengths, list(values), one) for one in np.eye(len(values))]
        return sum(value * w.astype(np.float32) for value, w in zip(values.values(), weights, strict=True))

    def reflective(self, changed: tf.Tensor, otherwise: tf.Tensor) -> tf.Tensor:
        """`changed` in the reflective bands, and `otherwise` in the thermal ones."""
        return tf.where(self.thermal, otherwise, changed) if self.thermal.any() else changed

    def in_phase_band(self, draw: Callable[[], tf.Tensor]) -> tf.Tensor | float:
        """What `draw` gives at 8.5 micrometres, and zero elsewhere. Without that band, nothing is drawn."""
        return tf.where(self.phase_band, draw(), 0.0) if self.phase_band.any() else 0.0

    def shaded(self, image: tf.Tensor, shade: tf.Tensor) -> tf.Tensor:
        """The ground of `image` with the share `shade` of its direct sunlight taken away."""
        return image - (image - self.path) * shade * self.direct_light

    def blue(self, image: tf.Tensor) -> tf.Tensor:
        """The bluest band of `image`, which shows cloud best."""
        return image[..., self.bluest, None]


def mean_of_bands(image: tf.Tensor, chosen: np.ndarray) -> tf.Tensor:
    """Each pixel's mean over the `chosen` bands of `image`. A band without data counts as zero."""
    layers = [image[..., index, None] for index in np.flatnonzero(chosen)]
    known = [tf.where(tf.math.is_nan(layer), 0.0, layer) for layer in layers]
    return sum(known, tf.zeros_like(image[..., :1])) / max(len(known), 1)


def mean_colour(image: tf.Tensor, among: tf.Tensor | bool = True) -> tf.Tensor:
    """Each band's mean over the pixels of `among` that have data, judged from every fourth row and column."""
    known = (~tf.math.is_nan(image) & among)[::4, ::4]
    total = tf.reduce_sum(tf.where(known, image[::4, ::4], 0.0), (0, 1))
    return total / tf.maximum(tf.reduce_sum(tf.cast(known, tf.float32), (0, 1)), 1.0)


class LabelRoles:
    """Tests on a tile's labels, and the labels of what is added to it, from the classes' `roles`."""

    def __init__(self, roles: Roles) -> None:
        self._roles = roles
        # With several classes of cloud or shadow, a synthetic one is only known to be one of them.
        self.cloud = roles.label(roles.cloud)
        self.shadow = roles.label(roles.shadow) if roles.shadow else None

    def _within(self, labels: tf.Tensor, numbers: tuple[int, ...]) -> tf.Tensor:
        return tf.gather(np.array(self._roles.labels_within(numbers)), labels)

    def is_cloud(self, labels: tf.Tensor) -> tf.Tensor:
        """Where `labels` say cloud."""
        return self._within(labels, self._roles.cloud)

    def is_clear(self, labels: tf.Tensor) -> tf.Tensor:
        """Where `labels` say neither cloud nor shadow."""
        return self._within(labels, self._roles.clear)

    def all_clear(self, image: tf.Tensor, labels: tf.Tensor) -> tf.Tensor:
        """Whether every pixel with data is labelled clear. One without a label might be cloud."""
        return tf.reduce_all(self.is_clear(labels) | tf.math.is_nan(image[..., 0]))

    def perhaps_shaded(self, labels: tf.Tensor) -> tf.Tensor:
        """`labels` where there may now be a shadow too."""
        roles = self._roles
        table = [roles.label({*roles.possible(label), *roles.shadow}) for label in range(NO_DATA)]
        return tf.gather(np.array([*table, NO_DATA], np.int32), labels)


class Textures:
    """Squares of `crop` pixels from a few large textures, which are made from `seed`."""

    def __init__(self, crop: int, seed: int) -> None:
        self.crop = crop
        fields = fractal_fields(TEXTURE_SIDE, seed)
        self._values = tf.constant(np.concatenate([fields, slopes_to_the_sun(fields[-2:])]).ravel())

    @staticmethod
    def place(draws: RandomDraws) -> list[tf.Tensor]:
        """A cloud texture's number, and a row and column in it."""
        return [draws.integer(len(SLOPES)), draws.integer(TEXTURE_SIDE), draws.integer(TEXTURE_SIDE)]

    def at(self, number: tf.Tensor, top: tf.Tensor, left: tf.Tensor, step: tf.Tensor | int = 1) -> tf.Tensor:
        """The square at a `place`, taking every `step`th pixel."""
        # Not tf.slice: XLA would compile again for every new place.
        rows, columns = ((start + tf.range(self.crop)) * step % TEXTURE_SIDE for start in (top, left))
        positions = (number * TEXTURE_SIDE + rows[:, None]) * TEXTURE_SIDE + columns
        return tf.gather(self._values, positions)[..., None]

    def cloud(self, draws: RandomDraws) -> tf.Tensor:
        """Any square of a cloud texture."""
        return self.at(*self.place(draws))

    def hills(self, draws: RandomDraws) -> tf.Tensor:
        """Any square of slopes, positive where they face the sun."""
        _, top, left = self.place(draws)
        return self.at(len(SLOPES) + draws.integer(2), top, left, 1 + draws.integer(2))
