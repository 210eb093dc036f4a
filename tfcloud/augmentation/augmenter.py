"""All the augmentations of one tile, in the order in which light meets them: ground, sky, sensor."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tfcloud.augmentation import atmosphere, sensor, surface
from tfcloud.augmentation.geometry import Crop
from tfcloud.augmentation.phase import PhaseTests
from tfcloud.augmentation.radiometry import Radiometry, mean_filter
from tfcloud.augmentation.randomness import MEAN_FILTER, Pixels, RandomDraws, sometimes
from tfcloud.augmentation.spectrum import LabelRoles, Spectrum, Textures
from tfcloud.backend import tf
from tfcloud.models.layers import USUAL_METRES
from tfcloud.recipes.schema import Recipe

MISSTATED_METRES, UNSTATED_SHARE = 1.5, 0.08  # a network must not trust the pixel size that it is told
Sample = tuple[tf.Tensor, tf.Tensor, tf.Tensor]  # an image, its labels and its pixel size


def _by_chance[Value](
    draws: RandomDraws,
    share: float,
    change: Callable[[Value], Value],
    value: Value,
    possible: tf.Tensor = True,
) -> Value:
    return sometimes(draws.chance(share) & possible, change, value) if share else value


class Augmenter:
    """The augmentations of a `recipe`, for square crops of `crop` pixels."""

    def __init__(self, recipe: Recipe, crop: int) -> None:
        self.settings = settings = recipe.augmentation
        self.spectrum, self.roles = Spectrum(recipe.bands), LabelRoles(recipe.roles)
        self.radiometry = Radiometry(settings, self.spectrum, crop, recipe.seed)
        self.phase_tests = PhaseTests(recipe) if settings.phase_tests else None
        self.optional = np.array([band in recipe.optional for band in recipe.bands])
        self.listed_drops = np.array([self.optional & ~np.isin(recipe.bands, s) for s in settings.band_sets])
        if settings.synthetic_cloud or settings.synthetic_ground or settings.hills:
            self.textures = Textures(crop, recipe.seed)

    def _ground(self, draws: RandomDraws, pixels: Pixels, other: Pixels | None) -> tf.Tensor:
        (image, labels), settings, spectrum = pixels, self.settings, self.spectrum
        bare = partial(surface.as_bare_ground, spectrum, draws)
        if other is not None:
            clear = self.roles.is_clear(labels)

            def mix(image: tf.Tensor) -> tf.Tensor:
                ground = _by_chance(draws, settings.bare_ground, bare, other[0])
                return surface.over_other_ground(spectrum, draws, image, clear, ground)

            image = _by_chance(draws, settings.other_ground, mix, image, self.roles.all_clear(*other))
        if not (settings.bare_ground or settings.synthetic_ground or settings.hills):
            return image
        cloudless = self.roles.all_clear(*pixels)
        image = _by_chance(draws, settings.bare_ground, bare, image, cloudless)
        if settings.synthetic_ground:
            snow = partial(surface.with_snow_or_salt, spectrum, self.textures, draws)
            image = _by_chance(draws, settings.synthetic_ground, snow, image, cloudless)
        if settings.hills:
            hills = partial(surface.with_hills, spectrum, self.textures, draws)
            image = _by_chance(draws, settings.hills, hills, image, cloudless)
        return image

    def _sky(self, draws: RandomDraws, pixels: Pixels, metres: tf.Tensor, upright: tf.Tensor) -> Pixels:
        settings, spectrum = self.settings, self.spectrum
        frozen = partial(atmosphere.with_cloud_frozen, spectrum, self.roles, draws)
        pixels = _by_chance(draws, settings.ice_cloud, frozen, pixels)
        if settings.synthetic_cloud:
            scenery = spectrum, self.textures, self.roles
            cloud = partial(
                atmosphere.with_synthetic_cloud, *scenery, draws, metres, upright, fog=settings.fog
            )
            pixels = _by_chance(draws, settings.synthetic_cloud, cloud, pixels)
        air = partial(atmosphere.with_other_air, spectrum, draws)
        return _by_chance(draws, settings.atmosphere, air, pixels[0]), pixels[1]

    def _sensor(self, draws: RandomDraws, pixels: Pixels) -> Pixels:
        (image, labels), settings = pixels, self.settings
        image = self.radiometry.gain(draws, image)
        image = self.radiometry.add_noise(draws, self.radiometry.gamma(draws, image))
        image = _by_chance(draws, settings.clipping, partial(sensor.saturated, self.spectrum, draws), image)
        if self.phase_tests:  # while the tile has all its bands
            image, labels = self.phase_tests((image, labels))
        if settings.band_dropout and self.optional.any():
            dropped = sensor.dropped_bands(draws, self.optional, self.listed_drops)
            dropped &= draws.chance(settings.band_dropout)
            image, labels = sensor.without_bands(self.spectrum, self.roles, dropped, (image, labels))
        gaps = partial(sensor.with_gaps, self.spectrum, self.roles, draws, self.optional)
        return _by_chance(draws, settings.gaps, gaps, (image, labels))

    def __call__(self, draws: RandomDraws, crop: Crop, metres: tf.Tensor, other: Pixels | None) -> Sample:
        """One training sample: its image, its labels, and the pixel size that the network is told.

        Args:
            draws: The sample's random numbers.
            crop: A crop of a stored tile.
            metres: The stored tile's pixel size, or NaN.
            other: A crop of a second tile, which lends its ground if it is all clear.
        """
        settings = self.settings
        image = self._ground(draws, crop.pixels, other)
        smooth = draws.chance(settings.mean_filter, MEAN_FILTER) | (crop.step < 1)
        pixels = sometimes(smooth, mean_filter, image), crop.pixels[1]
        metres *= crop.step
        pixels = self._sky(
            draws, pixels, tf.where(tf.math.is_nan(metres), USUAL_METRES, metres), crop.upright
        )
        if settings.slant_view:
            pixels = atmosphere.seen_aslant(self.spectrum, draws, crop.air_mass, pixels[0]), pixels[1]
        image, labels = self._sensor(draws, pixels)
        told = metres * draws.log_uniform(1 / MISSTATED_METRES, MISSTATED_METRES)
        return image, labels, tf.where(draws.chance(UNSTATED_SHARE), np.nan, told)
