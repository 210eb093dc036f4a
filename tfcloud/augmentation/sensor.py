"""What a sensor or a user loses: bright values, whole bands, and parts of the scene."""

import numpy as np

from tfcloud.augmentation.randomness import Pixels, RandomDraws
from tfcloud.augmentation.spectrum import LabelRoles, Spectrum
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA

BLUE_SATURATION, SWIR_SATURATION = (0.25, 0.55), (0.4, 0.75)  # of TM and ETM+, by gain and season
LISTED_SETS_SHARE = 0.85  # of the tiles that lose bands, where the recipe lists band sets
WHITE_BLUE, UNBROKEN_SHARE = 0.33, 0.93
STRIPE_PERIOD = 33  # pixels, between the gaps of Landsat 7
FIELD_RADIUS = (10, 90)  # pixels
# A field shows too little to tell a veil from haze, and cloud is the safer error. So only one in this many
# of its other pixels keeps its label.
FIELD_THINNING = 2


def without_data(pixels: Pixels, keep: tf.Tensor) -> Pixels:
    """`pixels` with neither data nor labels outside `keep`."""
    return tf.where(keep[..., None], pixels[0], np.nan), tf.where(keep, pixels[1], NO_DATA)


def saturated(spectrum: Spectrum, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
    """`image` as TM and ETM+ saturate over cloud and snow: blue first, the others with it or later."""
    blue = draws.log_uniform(*BLUE_SATURATION)
    others = blue * tf.where(draws.chance(0.6), draws.uniform(1, 1.15), draws.uniform(1.6, 2.2))
    swir = draws.uniform(*SWIR_SATURATION)
    ceiling = spectrum.curve({0.49: blue, 0.55: others, 0.7: others, 0.8: others * draws.log_uniform(1, 3)})
    ceiling = tf.where(spectrum.swir, swir, ceiling)
    return tf.where(spectrum.sees_ground & (image > ceiling), ceiling, image)


def dropped_bands(draws: RandomDraws, optional: np.ndarray, listed: np.ndarray) -> tf.Tensor:
    """Which bands a tile loses. Any set of the optional ones can be drawn.

    Args:
        draws: The sample's random numbers.
        optional: For each band, whether it may be lost.
        listed: Rows like the result, of the sets that are to be drawn most. There may be none.
    """
    # The chance of a loss is itself drawn, so that losing one band is about as likely as losing them all.
    lots = tf.where(optional, draws.vector(len(optional)), 2.0)
    dropped = lots <= tf.maximum(draws.uniform(0, 1), tf.reduce_min(lots))
    if not len(listed):
        return dropped
    return tf.where(draws.chance(LISTED_SETS_SHARE), tf.gather(listed, draws.integer(len(listed))), dropped)


def without_bands(spectrum: Spectrum, roles: LabelRoles, dropped: tf.Tensor, pixels: Pixels) -> Pixels:
    """A tile without its `dropped` bands.

    Unbroken snow that loses the shortwave infrared loses its labels too: it now looks just like cloud, and
    cloud is the safer error.
    """
    image, labels = pixels
    present = tf.reduce_any(~tf.math.is_nan(image[::8, ::8]), (0, 1))
    blinded = tf.reduce_any(present & spectrum.swir) & ~tf.reduce_any(present & spectrum.swir & ~dropped)
    blue = image[..., spectrum.bluest]
    white, dark = (
        tf.reduce_sum(tf.cast(test, tf.float32)) for test in (blue > WHITE_BLUE, blue <= WHITE_BLUE)
    )
    unbroken = white > UNBROKEN_SHARE * (white + dark)
    labels = tf.where(blinded & unbroken & ~roles.is_cloud(labels), NO_DATA, labels)
    return tf.where(dropped, np.nan, image), labels


def with_gaps(
    spectrum: Spectrum, roles: LabelRoles, draws: RandomDraws, optional: np.ndarray, pixels: Pixels
) -> Pixels:
    """A tile that is cut by a scene's edge, clipped to a field, striped, or without its brightest pixels.

    Args:
        spectrum: The bands.
        roles: What the labels mean.
        draws: The sample's random numbers.
        optional: For each band, whether it may end at an edge of its own, as thermal bands do.
        pixels: The tile and its labels.
    """
    image, labels = pixels
    side = labels.shape[0]
    axis = np.arange(side, dtype=np.float32) - side / 2
    angle = draws.uniform(0, 2 * np.pi)
    angle = tf.where(draws.chance(0.3), tf.round(angle / (np.pi / 2)) * (np.pi / 2), angle)
    across = axis[:, None] * tf.cos(angle) + axis[None, :] * tf.sin(angle)
    along = (axis[None, :] * tf.cos(angle) - axis[:, None] * tf.sin(angle)) * draws.log_uniform(0.5, 2)

    scene = across < draws.uniform(-0.2, 0.5) * side
    stripes = across % STRIPE_PERIOD > draws.uniform(1, 12)
    circle, box = tf.sqrt(across**2 + along**2), tf.maximum(tf.abs(across), tf.abs(along))
    field = tf.where(draws.chance(0.5), circle, box) < draws.uniform(*FIELD_RADIUS)
    unsaturated = ~(image[..., spectrum.bluest] > draws.uniform(*BLUE_SATURATION))
    kind = draws.uniform(0, 1)
    keep = tf.where(
        kind < 0.5, field, tf.where(kind < 0.65, stripes, tf.where(kind < 0.7, unsaturated, scene))
    )
    thinned = tf.random.stateless_uniform(labels.shape, [draws.integer(1 << 20), 0]) > 1 / FIELD_THINNING
    labels = tf.where((kind < 0.5) & thinned & ~roles.is_cloud(labels), NO_DATA, labels)
    own_edge = optional & spectrum.thermal
    if not own_edge.any():
        return without_data((image, labels), keep)
    thermal_only = kind > 0.88
    image = tf.where(thermal_only & ~keep[..., None] & own_edge, np.nan, image)
    return without_data((image, labels), keep | thermal_only)
