"""Augmentations that stand in for what a small training set lacks: other skies, ground and sensors."""

from functools import partial

import numpy as np

from tfcloud.augmentation import surface as grounds
from tfcloud.augmentation.geometry import Dice, Pixels, blank, mean_filter, sometimes
from tfcloud.augmentation.spectrum import Fields, Spectrum, mean_colour
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA
from tfcloud.recipes.schema import Recipe


class Conditions(Spectrum):
    def __init__(self, recipe: Recipe, crop: int) -> None:
        super().__init__(recipe.bands)
        self.settings, self.crop = recipe.augmentation, crop
        self.optional = np.array([band in recipe.optional for band in recipe.bands])
        self.cloud = recipe.classes.index(recipe.cloud[0])
        self.shadow = recipe.classes.index("shadow") if "shadow" in recipe.classes else 0
        if self.settings.synthetic_cloud or self.settings.synthetic_ground:
            self.fields = Fields(crop, recipe.seed)

    def _ground(self, dice: Dice, pixels: Pixels, other: Pixels | None) -> tf.Tensor:
        (image, classes), settings = pixels, self.settings
        if other is not None:
            image = sometimes(
                grounds.all_clear(*other) & dice.chance(settings.other_ground),
                lambda same: grounds.relaid(self, dice, same, classes, other[0]),
                image,
            )
        if settings.bare_ground:
            image = sometimes(
                grounds.all_clear(*pixels) & dice.chance(settings.bare_ground),
                lambda same: grounds.bared(self, dice, same),
                image,
            )
        if settings.synthetic_ground:
            image = sometimes(
                grounds.cloudless(classes) & dice.chance(settings.synthetic_ground),
                lambda same: grounds.whitened(self, self.fields, dice, same),
                image,
            )
        return image

    def _sky(self, dice: Dice, pixels: Pixels) -> Pixels:
        """A scattering layer over the scene: patches with their shadows, a veil, or full overcast."""
        image, classes = pixels
        which, top, left = self.fields.place(dice)
        field = self.fields.at(which, top, left)
        casting = self.fields.at(which, top + dice.index(128) - 64, left + dice.index(128) - 64)
        sheet, gain, threshold = dice.chance(0.55), dice.ratio(0.08, 1.2), dice.between(-1, 0.8)
        depth = dice.ratio(0.14, 6) * tf.exp(dice.between(0.08, 0.7) * field)
        depth = tf.where(sheet, depth, gain * tf.nn.relu(field - threshold))
        shade = tf.where(sheet, 0.0, 1 - tf.exp(-7 * gain * tf.nn.relu(casting - threshold)))
        lit = self.path + (image - self.path) * (1 - shade * (0.85 - 0.3 * self.rayleigh))
        albedo = depth / (1 + depth)
        # Water absorbs at 1.6 micrometres, and ice more, so that band levels off as the cloud thickens.
        level = dice.between(0.2, 0.75)
        relief = 1 + dice.between(0, 0.14) * albedo * self.fields.any(dice)
        tint = dice.between(0.85, 1.15) * (1 + dice.between(-0.06, 0.08) * self.rayleigh)
        own = tf.where(self.swir, level * (1 - tf.exp(-albedo / level)), albedo) * relief * tint
        # Thick cloud hides the ground's detail sooner than its light.
        hidden = 1 - tf.exp(-tf.square(depth))
        below = lit + hidden * (mean_colour(lit) - lit)
        seen = own + tf.square(1 - albedo) * below / (1 - albedo * tf.minimum(below, 0.95))
        cold = image + (1 - tf.exp(-5 * depth)) * (tf.minimum(image, dice.between(220, 285)) - image)
        # Between too faint to count and plain to see, no label is fair.
        plain = tf.maximum(0.07, 0.5 * tf.minimum(image[..., self.bluest], 0.3))
        albedo, shade, labelled = albedo[..., 0], shade[..., 0], classes != NO_DATA
        ground = labelled & (classes != self.cloud)
        shaded = tf.where(
            shade > 0.5, self.shadow, tf.where((shade > 0.2) & (classes == 0), NO_DATA, classes)
        )
        veiled = tf.where(albedo > plain, self.cloud, tf.where(albedo > 0.02, NO_DATA, shaded))
        return self.reflective(seen, cold), tf.where(ground, veiled, classes)

    def _atmosphere(self, dice: Dice, image: tf.Tensor) -> tf.Tensor:
        """Take the atmosphere away, as surface reflectance does, or thicken it, as a low sun does."""
        amount = tf.where(dice.chance(0.6), -dice.between(0.6, 1.15), dice.between(0.1, 0.9))
        amount = tf.where(dice.chance(self.settings.atmosphere), amount, 0.0)
        return self.reflective(
            image * (1 - amount * (0.02 + 0.13 * self.rayleigh)) + amount * self.path, image
        )

    def _gain(self, dice: Dice, image: tf.Tensor) -> tf.Tensor:
        tilt = dice.between(-0.3, 0.3) * self.rayleigh + dice.between(-0.5, 0.5) * self.swir.astype(
            np.float32
        )
        wobble = 0.12 * tf.sin(dice.between(0, 100) * np.arange(1, len(self.swir) + 1, dtype=np.float32))
        gain = tf.exp(self.settings.gain * (dice.between(-1, 1) + tilt + wobble))
        return self.reflective(image * gain + self.settings.gain * dice.between(-0.03, 0.03), image)

    def _gaps(self, dice: Dice, pixels: Pixels) -> Pixels:
        """A scene's edge, slanting or square, or the stripes of Landsat 7."""
        angle, axis = dice.between(0, 2 * np.pi), np.arange(self.crop, dtype=np.float32) - self.crop / 2
        angle = tf.where(dice.chance(0.3), tf.round(angle / (np.pi / 2)) * (np.pi / 2), angle)
        distance = axis[:, None] * tf.cos(angle) + axis[None, :] * tf.sin(angle)
        edge = distance < dice.between(-0.1, 0.5) * self.crop
        stripes = distance % 33 > dice.between(1, 12)
        return blank(pixels, tf.where(dice.chance(0.25), stripes, edge) | ~dice.chance(self.settings.gaps))

    def _clip(self, dice: Dice, image: tf.Tensor) -> tf.Tensor:
        """TM and ETM+ saturate over cloud and snow: blue from about 0.27, and TM's other bands later."""
        others = tf.where(dice.chance(0.5), dice.between(1, 1.15), dice.between(1.6, 2.2))
        ceiling = dice.ratio(0.26, 0.55) * tf.where(self.rayleigh > 0.9, 1.0, others)
        ceiling = tf.where(self.swir, dice.between(0.4, 0.75), ceiling)
        return tf.where(
            dice.chance(self.settings.clipping) & ~self.thermal & (image > ceiling), ceiling, image
        )

    def scene(self, dice: Dice, pixels: Pixels, smooth: tf.Tensor, other: Pixels | None) -> Pixels:
        """What lies before the sensor. `other` is a second tile, which may lend its ground."""
        settings = self.settings
        pixels = sometimes(smooth, mean_filter, self._ground(dice, pixels, other)), pixels[1]
        if settings.synthetic_cloud:
            pixels = sometimes(dice.chance(settings.synthetic_cloud), partial(self._sky, dice), pixels)
        image = self._atmosphere(dice, pixels[0]) if settings.atmosphere else pixels[0]
        return self._gain(dice, image) if settings.gain else image, pixels[1]

    def losses(self, dice: Dice, pixels: Pixels) -> Pixels:
        """What goes missing on the way."""
        if self.settings.clipping:
            pixels = self._clip(dice, pixels[0]), pixels[1]
        if self.settings.band_dropout and self.optional.any():
            dropped = dice.chance(self.settings.band_dropout) & self.optional
            pixels = tf.where(dropped, np.nan, pixels[0]), pixels[1]
        return self._gaps(dice, pixels) if self.settings.gaps else pixels
