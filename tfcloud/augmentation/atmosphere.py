"""Augmentations of the sky: synthetic cloud, real cloud turned to ice, and the air. A pair is a range."""

from typing import NamedTuple

from tfcloud.augmentation.randomness import Pixels, RandomDraws, sometimes
from tfcloud.augmentation.spectrum import LabelRoles, Spectrum, Textures, mean_colour, mean_of_bands
from tfcloud.augmentation.surface import SNOWY_BLUE
from tfcloud.backend import tf
from tfcloud.classes import NO_DATA

# A layer's depth is its scaled optical depth, so that its albedo is depth / (1 + depth).
SHEET_SHARE = 0.6  # the rest are patches with shadows
VEIL_SHARE, VEIL_DEPTH, OVERCAST_DEPTH = 0.4, (0.1, 0.6), (0.6, 30)  # of sheets
SHEET_UNEVENNESS = (0.05, 1.0)
SHADED_GROUND_SHARE = 0.3  # of sheets, which lie over the shadows of other cloud
SHADED_TOP_SHARE, TOP_SHADE = 0.3, (0.4, 0.85)  # thick cloud in the shadow of higher cloud is grey
PATCH_DEPTH = (0.08, 1.5)  # added by one standard deviation of the texture
FOG_EDGE_DEPTH = (0.15, 1.2)  # fog fills the land to a level, so it is this deep at its very edge
SHADOW_METRES, SHADOW_OPACITY = 1900, 7  # how far a shadow may lie from its cloud; its darkening with depth
SHADOW_COOLING = (0, 5)  # kelvin
BLURRING = (0.7, 5)  # how fast the ground's detail is lost with depth; its light is lost far more slowly
EMISSIVITY = 4.5  # a layer's emissivity is 1 - exp(-this x depth)
LOW_SUN_SHARE, LOW_SUN_DIMMING, LOW_SUN_BLUE = 0.15, (0.5, 0.9), (0.05, 0.3)

# Between too faint to count and plain to see, no label is fair.
FAINT_ALBEDO, PLAIN_ALBEDO = 0.025, 0.075
FAINT_SHADE, PLAIN_SHADE = 0.12, 0.33

# What the thickest cloud reflects at 1.6 micrometres, where ice absorbs more than water; and its top.
ICE_SHARE = 0.5
WATER_SWIR, ICE_SWIR = (0.33, 0.85), (0.11, 0.36)
WATER_KELVIN, ICE_KELVIN = (250, 290), (205, 250)
LEAST_ICE_SWIR = 0.125  # as a share of blue; anything darker is snow
CIRRUS_KELVIN, CIRRUS_SPREAD = 238, 8  # cloud this cold is above half of the vapour that absorbs its light
# At 8.5 micrometres, against 11: how much less a layer absorbs, and how much warmer its top looks.
ICE_CLEARER, WATER_CLEARER = (0.05, 0.3), (0.0, 0.12)
ICE_WARMER, WATER_WARMER = (-0.2, 1.4), (-0.7, 0.4)  # kelvin, with no vapour above
DRY_KELVIN, VAPOUR_COOLING = 250.0, 0.05  # the vapour above takes this share of any warmth beyond that
LIMB_COOLING = (0.01, 0.05)  # the share of that warmth which each further air mass takes from a thermal band
PHASE_BAND_LIMB_COOLING = (0.005, 0.025)  # and what it takes besides, at 8.5 micrometres
# Haze grows with the air on the way down times that on the way up, until the air hides its own far end.
SUN_AIR_MASS, MOST_AIR, HAZE_SHARE = (1.0, 3.5), 3.5, (0.5, 1.0)

OZONE = {0.44: 0, 0.48: 0.015, 0.56: 0.07, 0.6: 0.09, 0.655: 0.045, 0.75: 0}  # what it absorbs, by wavelength
SCATTERING_LOSS = (0.02, 0.12)  # of the ground's light: in the infrared, and how much more in blue
REMOVED_SHARE, REMOVED_AIR, ADDED_AIR = 0.65, (0.6, 1.2), (0.1, 1.0)  # in atmospheres
DRY_SHARE, DRY_TRANSMISSION = 0.4, (0.01, 0.2)  # at 1.38 micrometres


class _Layer(NamedTuple):
    depth: tf.Tensor
    shade: tf.Tensor  # the share of direct sunlight that it takes from the ground beside it


def _emitted(ground: tf.Tensor, top: tf.Tensor, emissivity: tf.Tensor) -> tf.Tensor:
    """The brightness temperature of a layer over the ground. Radiance goes nearly as its fourth power."""
    below, above = tf.square(tf.square(ground)), tf.square(tf.square(tf.minimum(ground, top)))
    return tf.sqrt(tf.sqrt(below + emissivity * (above - below)))


def _under_layer(ground: tf.Tensor, own: tf.Tensor, albedo: tf.Tensor) -> tf.Tensor:
    """The reflectance of a layer's `own` light and the `ground`'s, which goes to and fro between them."""
    return own + tf.square(1 - albedo) * ground / (1 - albedo * tf.minimum(ground, 0.95))


def _cloud_kelvin(
    spectrum: Spectrum,
    draws: RandomDraws,
    ground: tf.Tensor,
    top: tf.Tensor,
    depth: tf.Tensor,
    ice: tf.Tensor,
) -> tf.Tensor:
    """The brightness temperature of a layer of `ice` or water. `depth` is that at 11 micrometres."""

    def of_phase(ice_range: tuple[float, float], water_range: tuple[float, float]) -> tf.Tensor:
        return tf.where(ice, draws.uniform(*ice_range), draws.uniform(*water_range))

    depth *= 1 - spectrum.in_phase_band(lambda: of_phase(ICE_CLEARER, WATER_CLEARER))
    vapour = VAPOUR_COOLING * tf.nn.relu(top - DRY_KELVIN)
    top += spectrum.in_phase_band(lambda: of_phase(ICE_WARMER, WATER_WARMER) - vapour)
    return _emitted(ground, top, 1 - tf.exp(-depth))


def _cirrus_transmission(draws: RandomDraws, top: tf.Tensor) -> tf.Tensor:
    """The share of a cloud's reflectance that the cirrus band sees, from the temperature of its top."""
    return draws.uniform(0.22, 0.9) * tf.sigmoid((CIRRUS_KELVIN - top) / CIRRUS_SPREAD)


def _layer(textures: Textures, draws: RandomDraws, metres: tf.Tensor, upright: tf.Tensor) -> _Layer:
    number, top, left = textures.place(draws)
    sheet = draws.chance(SHEET_SHARE)
    step = tf.where(sheet, 1, 1 + draws.integer(4))
    field = textures.at(number, top, left, step)
    reach = tf.minimum(SHADOW_METRES / metres, 64.0) * draws.uniform(0.2, 1)
    # A morning sun is in the east.
    down, along = draws.uniform(-1, 1), tf.where(upright, draws.uniform(0.2, 1), draws.uniform(-1, 1))
    top, left = top + tf.cast(reach * down, tf.int32), left + tf.cast(reach * along, tf.int32)
    casting = textures.at(number, top, left, step)

    veil = draws.chance(VEIL_SHARE)
    typical = tf.where(veil, draws.log_uniform(*VEIL_DEPTH), draws.log_uniform(*OVERCAST_DEPTH))
    sheet_depth = typical * tf.exp(draws.uniform(*SHEET_UNEVENNESS) * field)
    growth, threshold = draws.log_uniform(*PATCH_DEPTH), draws.uniform(-0.8, 1.2)
    shade = 1 - tf.exp(-SHADOW_OPACITY * growth * tf.nn.relu(casting - threshold))
    patch_depth = growth * tf.nn.relu(field - threshold)
    shaded = ~sheet | draws.chance(SHADED_GROUND_SHARE)
    return _Layer(tf.where(sheet, sheet_depth, patch_depth), tf.where(shaded, shade, 0.0))


def _fog(textures: Textures, draws: RandomDraws) -> _Layer:
    """Banks with sharp edges, too low to cast a shadow."""
    number, top, left = textures.place(draws)
    field = textures.at(number, top, left, 1 + draws.integer(4)) - draws.uniform(-0.5, 1)
    depth = draws.log_uniform(*FOG_EDGE_DEPTH) + draws.log_uniform(0.5, 4) * field
    return _Layer(tf.where(field > 0, depth, 0.0), tf.zeros_like(field))


def _shade_on_top(textures: Textures, draws: RandomDraws, albedo: tf.Tensor) -> tf.Tensor:
    """The share of direct sunlight that higher cloud takes from a layer. A thin one keeps it all."""
    shadow = tf.sigmoid((textures.cloud(draws) - draws.uniform(-0.3, 1)) * draws.log_uniform(2, 10))
    darkness = tf.where(draws.chance(SHADED_TOP_SHARE), draws.uniform(*TOP_SHADE), 0.0)
    return darkness * shadow * tf.clip_by_value(3 * albedo - 0.5, 0, 1)


def _labels_under(layer: _Layer, roles: LabelRoles, blue: tf.Tensor, labels: tf.Tensor) -> tf.Tensor:
    albedo, shade = (layer.depth / (1 + layer.depth))[..., 0], layer.shade[..., 0]
    plain = tf.maximum(
        PLAIN_ALBEDO, 0.5 * tf.minimum(blue - 0.05, 0.3)
    )  # it is harder to see on bright ground
    is_cloud, below = roles.is_cloud(labels), labels
    if roles.shadow is not None:
        below = tf.where(shade > FAINT_SHADE, roles.perhaps_shaded(labels), labels)
        below = tf.where((shade > PLAIN_SHADE) & (labels != NO_DATA), roles.shadow, below)
    below = tf.where(is_cloud, labels, below)
    faint = tf.where(is_cloud, roles.cloud, NO_DATA)
    found = tf.where(albedo > plain, roles.cloud, tf.where(albedo > FAINT_ALBEDO, faint, below))
    return tf.where(tf.math.is_nan(blue), labels, found)


def with_synthetic_cloud(
    spectrum: Spectrum,
    textures: Textures,
    roles: LabelRoles,
    draws: RandomDraws,
    metres: tf.Tensor,
    upright: tf.Tensor,
    pixels: Pixels,
    fog: float = 0,
) -> Pixels:
    """A scattering layer of water or ice over a tile: patches with their shadows, a veil, or overcast.

    Args:
        spectrum: The bands.
        textures: The cloud's texture.
        roles: What the labels mean.
        draws: The sample's random numbers.
        metres: The tile's pixel size.
        upright: Whether east is to the right in it.
        pixels: The tile and its labels.
        fog: The chance that the layer is fog instead.
    """
    image, labels = pixels
    layer, ice = _layer(textures, draws, metres, upright), draws.chance(ICE_SHARE)
    if fog:
        foggy = draws.chance(fog)
        layer, ice = sometimes(foggy, lambda _: _fog(textures, draws), layer), ice & ~foggy
    albedo = layer.depth / (1 + layer.depth)
    swir = tf.where(ice, draws.log_uniform(*ICE_SWIR), draws.uniform(*WATER_SWIR))
    top = tf.where(ice, draws.uniform(*ICE_KELVIN), draws.uniform(*WATER_KELVIN))

    # Absorption makes the shortwave infrared level off as the cloud thickens.
    swir22 = tf.where(ice, draws.uniform(0.55, 1.3), draws.uniform(0.6, 1.05))
    levelled = swir * (1 - tf.exp(-albedo / swir))
    colour = spectrum.curve({1.6: 1.0, 2.2: swir22})
    colour *= tf.where(spectrum.cirrus, _cirrus_transmission(draws, top), 1.0)
    low_sun = draws.chance(LOW_SUN_SHARE)
    bluer = tf.where(low_sun, draws.uniform(*LOW_SUN_BLUE), draws.uniform(-0.06, 0.08))
    brightness = tf.where(low_sun, draws.uniform(*LOW_SUN_DIMMING), draws.uniform(0.85, 1.2))
    colour *= brightness * (1 + bluer * spectrum.rayleigh)
    relief = tf.where(draws.chance(0.5), textures.cloud(draws), 0.5 * textures.hills(draws))
    relief = 1 + draws.log_uniform(0.01, 0.18) * albedo * relief
    own = tf.where(spectrum.swir, levelled, albedo) * colour * relief
    own *= 1 - _shade_on_top(textures, draws, albedo) * (1 - 0.15 * spectrum.rayleigh)

    shade = layer.shade * draws.uniform(0.7, 1.05)
    lit = spectrum.shaded(image, shade)
    blurred = lit + (1 - tf.exp(-draws.log_uniform(*BLURRING) * layer.depth)) * (mean_colour(lit) - lit)
    seen = _under_layer(blurred, own, albedo)
    ground_kelvin = image - draws.uniform(*SHADOW_COOLING) * shade
    cold = _cloud_kelvin(
        spectrum, draws, ground_kelvin, top + 10 * (1 - relief), EMISSIVITY * layer.depth, ice
    )
    return spectrum.reflective(seen, cold), _labels_under(layer, roles, image[..., spectrum.bluest], labels)


def with_cloud_frozen(spectrum: Spectrum, roles: LabelRoles, draws: RandomDraws, pixels: Pixels) -> Pixels:
    """A tile's real cloud as high ice cloud: darker in the shortwave infrared, cold, and bright as cirrus.

    Args:
        spectrum: The bands.
        roles: What the labels mean.
        draws: The sample's random numbers.
        pixels: The tile and its labels.
    """
    image, labels = pixels
    is_cloud = roles.is_cloud(labels)
    ground = tf.maximum(spectrum.blue(mean_colour(image, roles.is_clear(labels)[..., None])), 0.05)
    changed = is_cloud[..., None] & (ground < SNOWY_BLUE)
    albedo = tf.where(changed, tf.nn.relu(spectrum.blue(image) - ground), 0.0)
    opacity = tf.minimum(albedo / 0.3, 1.0)

    swir, top = draws.uniform(0.27, 0.75), draws.uniform(*ICE_KELVIN)
    brightest = tf.reduce_max(tf.where(changed, spectrum.blue(image), 0.1))
    brighter = tf.clip_by_value(draws.uniform(0.7, 1.2) / brightest, 1.0, 1.8)
    factor = spectrum.curve({1.3: brighter, 1.6: swir, 2.2: swir * draws.uniform(0.9, 1.6)})
    frozen = image * (1 + opacity * (factor - 1))
    floor = tf.minimum(image, LEAST_ICE_SWIR * spectrum.blue(frozen))
    frozen = tf.where(spectrum.swir, tf.maximum(frozen, floor), frozen)
    cirrus = tf.maximum(image, brighter * albedo * _cirrus_transmission(draws, top))
    frozen = tf.where(spectrum.cirrus, cirrus, frozen)
    cold = _cloud_kelvin(spectrum, draws, image, top - 8 * albedo, 8 * albedo, tf.constant(True))
    frozen = tf.where(tf.math.is_nan(image), image, spectrum.reflective(frozen, cold))
    return frozen, tf.where(changed[..., 0], roles.cloud, labels)


def seen_aslant(spectrum: Spectrum, draws: RandomDraws, air_mass: tf.Tensor, image: tf.Tensor) -> tf.Tensor:
    """`image` through a longer line of sight: hazier, above all under a low sun, and colder below vapour."""
    further, sun = air_mass - 1, draws.log_uniform(*SUN_AIR_MASS)
    air = tf.where(further > 0, tf.minimum(air_mass * sun - 1, MOST_AIR) * draws.uniform(*HAZE_SHARE), 0.0)
    hazy = _under_layer(image, air * spectrum.path, air * spectrum.path) * (1 - air * spectrum.curve(OZONE))
    cooling = draws.uniform(*LIMB_COOLING)
    cooling += spectrum.in_phase_band(lambda: draws.uniform(*PHASE_BAND_LIMB_COOLING))
    return spectrum.reflective(hazy, image - further * cooling * tf.nn.relu(image - DRY_KELVIN))


def with_other_air(spectrum: Spectrum, draws: RandomDraws, image: tf.Tensor) -> tf.Tensor:
    """`image` with its atmosphere taken away, as in surface reflectance, or thicker, as under a low sun.

    The air may also be so dry that the cirrus band sees the ground, as it does on high plateaus.
    """
    air = tf.where(draws.chance(REMOVED_SHARE), -draws.uniform(*REMOVED_AIR), draws.uniform(*ADDED_AIR))
    loss = SCATTERING_LOSS[0] + SCATTERING_LOSS[1] * spectrum.rayleigh + spectrum.curve(OZONE)
    changed = image * (1 - air * loss) + air * spectrum.path
    if spectrum.cirrus.any():
        dry = tf.where(draws.chance(DRY_SHARE), draws.log_uniform(*DRY_TRANSMISSION), 0.0)
        ground = mean_of_bands(image, spectrum.near_infrared | spectrum.swir)
        changed = tf.where(spectrum.cirrus, image + dry * ground, changed)
    return spectrum.reflective(changed, image)
