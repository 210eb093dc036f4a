"""The bispectral infrared test of cloud phase, as MOD06 applied it at 5 km.

The thresholds are those of `get_irphase.f` in MOD06's code, whose mixed phase counts here as undecided.
Between 8.5 and 11 micrometres, ice's absorption rises faster than water's, so ice cloud looks warmer at 8.5.
Nasiri and Kahn 2008 (J. Appl. Meteor. Climatol. 47, 2895) give its limits: it decides little cloud between
250 and 265 K, and can take thin ice for water.
"""

from typing import Any

import numpy as np

from tfcloud.bands import PHASE_BANDS
from tfcloud.scenes.scene import Scene
from tfcloud.tiling import Box

UNDECIDED, WATER, ICE = range(3)
PHASE_CLASSES = ["water", "ice"]
INFRARED_TEST = "mod35-infrared"  # the label source that splits MOD35's cloud into those two by this test

# All are kelvin. A difference is the temperature at 8.5 micrometres less that at 11.
ICE_KELVIN = 238.0  # cloud as cold as this is ice
ICE_DIFFERENCE = 0.5  # and so is any from this difference up
WATER_DIFFERENCE = -1.0  # other cloud is water below this difference
WARM_KELVIN = 285.0  # cloud as warm as this
WARM_WATER_DIFFERENCE = -0.5  # is water from this difference down


def ice_and_water(kelvin85: Any, kelvin11: Any) -> tuple[Any, Any]:
    """Where `infrared_phase` finds ice, and where water unless it is ice. It takes arrays or tensors."""
    difference = kelvin85 - kelvin11
    ice = ((kelvin11 <= ICE_KELVIN) & (kelvin85 > 0)) | (difference >= ICE_DIFFERENCE)  # NaN fails every test
    warm_water = (kelvin11 >= WARM_KELVIN) & (difference <= WARM_WATER_DIFFERENCE)
    return ice, (difference < WATER_DIFFERENCE) | warm_water


def infrared_phase(kelvin85: np.ndarray, kelvin11: np.ndarray) -> np.ndarray:
    """`WATER`, `ICE` or `UNDECIDED` for each pixel, as uint8. It takes every pixel to be cloud.

    Args:
        kelvin85: Brightness temperature at 8.5 micrometres.
        kelvin11: The same at 11. A pixel where either is NaN is undecided.
    """
    ice, water = ice_and_water(kelvin85, kelvin11)
    return np.select([ice, water], [np.uint8(ICE), np.uint8(WATER)], np.uint8(UNDECIDED))


def has_bands(scene: Scene) -> bool:
    """Whether the `scene` has both of the test's bands. No neighbouring band may stand in for one."""
    return all(band in scene.bands for band in PHASE_BANDS)


def phase_in(scene: Scene, box: Box) -> np.ndarray:
    """The test's answer in a `box` of the `scene`'s own grid; `UNDECIDED` throughout if it lacks a band."""
    if not has_bands(scene):
        return np.full(box.shape, UNDECIDED, np.uint8)
    return infrared_phase(*scene.read(PHASE_BANDS, box))
