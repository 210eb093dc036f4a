"""Giving cloud of unknown phase a phase, from threshold tests on the tile as the network will see it."""

import numpy as np

from tfcloud.augmentation.randomness import Pixels
from tfcloud.backend import tf
from tfcloud.bands import PHASE_BANDS
from tfcloud.labels.infrared_phase import ICE_KELVIN, PHASE_CLASSES, ice_and_water
from tfcloud.recipes.schema import Recipe

# Where the infrared test is undecided or lacks a band. The limits lie between the ice and the water cloud
# that it decides in daytime MODIS strips.
THICK_RED = 0.25  # through thinner cloud, the ground sets the shortwave infrared
ICE_SWIR, ICE_SWIR_RATIO = 0.29, 0.55  # at 1.6 micrometres, ice is darker than both; the ratio is to red
WATER_SWIR, WATER_SWIR_RATIO = 0.38, 0.75  # and water is brighter than either
WARMEST_ICE, FREEZING = 268.0, 273.0  # kelvin, of thick cloud
HIGH_CIRRUS, HIGH_CIRRUS_RATIO = 0.02, 0.3  # only high cloud is brighter than both at 1.38 micrometres


class PhaseTests:
    """Narrows the label "water or ice" in tiles of a `recipe`. A label that has a phase is left alone."""

    def __init__(self, recipe: Recipe) -> None:
        self.bands = recipe.bands
        self.water, self.ice = map(recipe.classes.index, PHASE_CLASSES)
        self.either = recipe.roles.label([self.water, self.ice])

    def _band(self, image: tf.Tensor, band: str) -> tf.Tensor:
        """No test passes on a band that is lacking."""
        return image[..., self.bands.index(band)] if band in self.bands else image[..., 0] * np.nan

    def __call__(self, pixels: Pixels) -> Pixels:
        """A tile with its new labels."""
        image, labels = pixels
        kelvin85, kelvin, red, swir, cirrus = (
            self._band(image, band) for band in (*PHASE_BANDS, "red", "swir16", "cirrus")
        )
        infrared_ice, infrared_water = ice_and_water(kelvin85, kelvin)
        thick = red > THICK_RED
        absorbing = thick & (swir < tf.minimum(ICE_SWIR, ICE_SWIR_RATIO * red)) & (kelvin < WARMEST_ICE)
        reflecting = thick & (swir > tf.minimum(WATER_SWIR, WATER_SWIR_RATIO * red))
        high = (cirrus > HIGH_CIRRUS) & (cirrus > HIGH_CIRRUS_RATIO * red)
        in_order_of_trust = [
            (infrared_ice, self.ice),
            (infrared_water, self.water),
            (kelvin <= ICE_KELVIN, self.ice),
            (high | absorbing, self.ice),
            (reflecting | (thick & (kelvin > FREEZING)), self.water),
        ]
        for passed, phase in in_order_of_trust:
            labels = tf.where((labels == self.either) & passed, phase, labels)
        return image, labels
