"""Augmentations that change the ground and leave the labels as they are. A pair of numbers is a range."""

from tfcloud.augmentation.randomness import RandomDraws
from tfcloud.augmentation.spectrum import Spectrum, Textures, mean_colour, mean_of_bands
from tfcloud.backend import tf

SNOW_SHARE = 0.6  # the rest is pale ground, such as salt and roofs
SNOW_ALBEDO = (0.45, 1.0)
# As shares of the visible albedo. Coarse old snow absorbs the most, and fine polar snow the least.
SNOW_NEAR_INFRARED, SNOW_SWIR = (0.72, 1.0), (0.012, 0.115)
SNOW_CIRRUS = (0.002, 0.09)  # polar and mountain air is so dry that snow shows at 1.38 micrometres
SNOW_KELVIN = (238, 276)
SNOW_PHASE_BAND = (-1.4, 0.3)  # kelvin at 8.5 micrometres, against 11
SNOW_SHADING = (0.02, 0.3)
PALE_ALBEDO = (0.25, 0.55)

BARE_ALBEDO = (0.025, 0.4)  # in red: from lava to sand
GREY_ALBEDO, SAND_REDNESS = 0.13, 0.5  # brighter ground is ever redder, since bright and grey is cloud
BARE_WARMING = (0, 14)  # kelvin
QUARTZ_COOLING = (0, 30)  # kelvin at 8.5 micrometres, where sand emits poorly, for an albedo of 1
WATER_SHARE, WATER_ALBEDO, WATER_CONTRAST = 0.2, (0.03, 0.18), (0.05, 0.5)  # its albedo is in green

HILL_SHADING = (0.12, 0.6)  # the spread of direct sunlight between slopes
HILL_WARMING = 4  # kelvin, of a slope with twice the sunlight

OPAQUE_BLUE = 0.6  # cloud this much brighter than the ground hides it
SNOWY_BLUE = 0.27  # over ground this bright, brightness tells nothing of the cloud


def with_snow_or_salt(
    spectrum: Spectrum, textures: Textures, draws: RandomDraws, image: tf.Tensor
) -> tf.Tensor:
    """A cloudless `image` with snow or pale ground, laid along its own texture."""
    texture = mean_of_bands(image, spectrum.sees_ground)
    texture = (texture - tf.reduce_mean(texture)) / (tf.math.reduce_std(texture) + 0.004)
    snow = draws.chance(SNOW_SHARE)
    depth = texture + tf.where(snow, draws.uniform(0, 0.5), 0.0) * textures.cloud(draws)
    threshold = tf.where(snow, draws.uniform(-2.5, 1), draws.uniform(0.3, 2.2))
    cover = tf.sigmoid((depth - threshold) * draws.log_uniform(1.5, 6))

    swir = draws.uniform(*SNOW_SWIR)
    shape = {0.48: draws.uniform(0.97, 1.1), 0.6: 1.0, 0.865: draws.uniform(*SNOW_NEAR_INFRARED), 1.6: swir}
    snowy = spectrum.curve(shape | {2.2: swir * draws.uniform(0.45, 1.25)})
    snowy = draws.uniform(*SNOW_ALBEDO) * tf.where(spectrum.cirrus, draws.log_uniform(*SNOW_CIRRUS), snowy)
    snowy = spectrum.shaded(snowy, -draws.log_uniform(*SNOW_SHADING) * tf.tanh(texture))

    infrared = draws.uniform(0.85, 1.35)
    shape = {0.48: draws.uniform(0.55, 0.9), 0.655: 1.0, 0.865: draws.uniform(1, 1.2), 1.6: infrared}
    pale = draws.uniform(*PALE_ALBEDO) * spectrum.curve(shape | {2.2: infrared * draws.uniform(0.6, 1)})
    pale = tf.where(spectrum.cirrus, image, pale * (1 + 0.15 * tf.tanh(texture - threshold)))

    covered = image + cover * (tf.where(snow, snowy, pale) - image)
    cold = (
        draws.uniform(*SNOW_KELVIN) + 0.4 * (image - mean_colour(image)) + draws.uniform(0, 8) * (1 - cover)
    )
    cold += spectrum.in_phase_band(lambda: draws.uniform(*SNOW_PHASE_BAND))
    return spectrum.reflective(covered, tf.where(snow, cold, image))


def _turbid_water(spectrum: Spectrum, draws: RandomDraws) -> tf.Tensor:
    """Silt makes water as bright as a veil of cloud in the visible, but hardly in the infrared."""
    silt = draws.uniform(0, 1)
    shape = {0.48: 1 - 0.4 * silt, 0.56: 1.0, 0.655: 0.4 + 0.85 * silt}
    shape |= {0.865: 0.08 + silt * draws.uniform(0.1, 0.6), 1.6: 0.03}
    return draws.uniform(*WATER_ALBEDO) * spectrum.curve(shape)


def as_bare_ground(spectrum: Spectrum, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
    """The texture of a cloudless `image` in the colours of lava, soil, sand or silty water."""
    red = draws.log_uniform(*BARE_ALBEDO)
    redness = draws.uniform(SAND_REDNESS * tf.clip_by_value(red / GREY_ALBEDO - 1, 0, 1), 1)
    swir = 1 + redness * draws.uniform(0.2, 1.2) + draws.uniform(-0.25, 0.15)
    shape = {0.48: 1 - 0.6 * redness, 0.56: 1 - 0.35 * redness, 0.655: 1.0}
    shape |= {
        0.865: 1 + (swir - 1) * draws.uniform(0.2, 0.6),
        1.6: swir,
        2.2: swir * draws.uniform(0.7, 1.05),
    }
    water = draws.chance(WATER_SHARE)
    albedo = tf.where(water, _turbid_water(spectrum, draws), red * spectrum.curve(shape))
    mean = mean_colour(image)
    contrast = (image - mean) / tf.maximum(mean - spectrum.path + 0.04, 0.02)
    grey = mean_of_bands(contrast, spectrum.sees_ground & ~spectrum.near_infrared)
    # Vegetation's own pattern in the near infrared would give it away.
    colourless = tf.where(spectrum.near_infrared, 1.0, draws.uniform(0, 1))
    contrast = (contrast + colourless * (grey - contrast)) * draws.log_uniform(0.3, 1.3)
    contrast *= tf.where(water, draws.uniform(*WATER_CONTRAST), 1.0)
    bare = spectrum.path * draws.uniform(0.9, 1.2) + albedo * (1 + tf.clip_by_value(contrast, -0.9, 1.2))
    quartz = spectrum.in_phase_band(lambda: tf.where(water, 0.0, red * draws.uniform(*QUARTZ_COOLING)))
    others = spectrum.reflective(image, image + draws.uniform(*BARE_WARMING) - quartz)
    return tf.where(spectrum.sees_ground & ~tf.math.is_nan(image), bare, others)


def with_hills(spectrum: Spectrum, textures: Textures, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
    """A cloudless `image` draped over hills. Their shaded slopes are no cloud's shadow."""
    shade = tf.clip_by_value(-draws.uniform(*HILL_SHADING) * textures.hills(draws), -0.7, 1.0)
    return spectrum.reflective(spectrum.shaded(image, shade), image - HILL_WARMING * shade)


def over_other_ground(
    spectrum: Spectrum, draws: RandomDraws, image: tf.Tensor, clear: tf.Tensor, other: tf.Tensor
) -> tf.Tensor:
    """The real clouds and shadows of `image` over the ground of `other`, mixed with its own.

    How much ground shows is judged from brightness alone, or the labels' outlines would show too.

    Args:
        spectrum: The bands.
        draws: The sample's random numbers.
        image: The tile.
        clear: Where it is labelled clear.
        other: A cloudless tile.
    """
    own = mean_colour(image, clear[..., None])
    cloudiness = (spectrum.blue(image) - spectrum.blue(own)) / OPAQUE_BLUE
    showing = tf.square(tf.clip_by_value(1 - cloudiness, 0, 1))
    sunlit_bands = spectrum.sees_ground & (
        spectrum.rayleigh < 0.4
    )  # where the sky gives shadows little light
    light, usual = (mean_of_bands(values - spectrum.path, sunlit_bands) for values in (image, own))
    lit = tf.clip_by_value(light / (tf.abs(usual) + 0.003), 0.15, 1)
    mixed = image + draws.uniform(0.3, 1) * showing * lit * (other - own)
    mixed = tf.maximum(mixed, tf.minimum(image, 0.8 * spectrum.path + 0.005))
    possible = tf.maximum(spectrum.blue(own), spectrum.blue(mean_colour(other))) < SNOWY_BLUE
    possible &= tf.reduce_mean(tf.cast(clear, tf.float32)) > 0.1
    lacking = mean_of_bands(
        tf.cast(tf.math.is_nan(other) & ~tf.math.is_nan(image), tf.float32), spectrum.sees_ground
    )
    return tf.where(possible & (lacking == 0) & spectrum.sees_ground & ~tf.math.is_nan(image), mixed, image)
