"""Labels for the `mixed` training images, from their providers' masks, physics and a look at each.

What is left open here is for the teacher. None of these labels was drawn by a person.
"""

from collections.abc import Mapping
from fnmatch import fnmatch

import numpy as np
from scipy.ndimage import binary_dilation, binary_erosion

from general_model.missing_bands import BLUE, CIRRUS, RED

CLEAR, CLOUD, SHADOW, NOT_CLOUD, NOT_SHADOW, OPEN = 0, 1, 2, 3, 4, 255
VALUES = {
    CLEAR: "clear",
    CLOUD: "cloud",
    SHADOW: "shadow",
    NOT_CLOUD: ["clear", "shadow"],
    NOT_SHADOW: ["clear", "cloud"],
    OPEN: None,
}
COARSE_METRES = 400  # coarser than the teacher knows
CIRRUS_CLOUD, CIRRUS_DOUBT = 0.025, 0.008
WHITE_BLUE = {"toa": 0.22, "surface": 0.15}
CFMASK_BUFFER = 3  # pixels
WHITE_BUFFER = {"toa": 1, "surface": 2}  # pixels; the On Cloud N chips are outlined as their authors do

# Model-labelled from pictures of the images that came without labels.
LOOKS = {
    "clear": """S2_snow_2023-12-10_56.* *summer_101_p100_cloudy *summer_101_p505_cloudy *summer_135_p*_cloudy
        *summer_102_p840_cloudy *fall_148_p521_cloudy *07-05_81 *08-09_100 *09-18_195 *09-18_214 *11-12_19
        *11-12_279 *01-31_141 *02-10_259 *_kgqd *_kguj *_kgzu *_khas *_khcn *_khec""",
    "overcast": "*_iacc S2_snowts_20250423_d4",
    "lava": "LC08_L2SP_017051_*",
    "no snow, so white is cloud": """*_kgqj *_kgqy *_kgrz *_kgsm *_kguo *_kgvd *_kgwg *_kgxp *_khbj *_khcp
        *_khcx *_khdw *fall_136_p[23]*_cloudy *spring_26_p*_cloudy *spring_39_p*_cloudy *summer_19_p30_cloudy
        *fall_85_p492_cloudy *fall_139_p839_cloudy *01-21_283""",
    "doubtful": """LC08_L2SR_099120_* S2B_11UNS_20250403 S2_snow_2023-11-01_28.855* S2_snowts_20250414_d6
        S2_snowts_20250502_d[35] *winter_112_p797_cloudy *summer_100_p100_cloudy *summer_31_p100_cloudy
        *01-06_17 *01-06_282 *02-25_18 *03-22_198 *03-22_64 *fall_136_p[158]*_cloudy""",
}


def _look(name: str) -> str:
    return next((look for look, names in LOOKS.items() if any(fnmatch(name, n) for n in names.split())), "")


def _from_provider(row: Mapping[str, str], image: np.ndarray, labels: np.ndarray) -> np.ndarray:
    if "CFmask" in row["labels"]:
        inner = binary_erosion(labels == CLOUD, iterations=CFMASK_BUFFER, border_value=1)
        labels = np.where((labels == CLOUD) & ~inner, OPEN, labels)
    if "Sen2Cor" in row["labels"]:  # it misses veils
        labels = np.where(labels == CLOUD, CLOUD, OPEN)
    labels = np.where(labels == SHADOW, NOT_CLOUD, labels)  # the providers' shadows are rough
    return np.where((image[CIRRUS] > CIRRUS_DOUBT) & (labels != CLOUD), OPEN, labels)


def weak_labels(row: Mapping[str, str], image: np.ndarray, given: np.ndarray | None) -> np.ndarray | None:
    """An image's labels, or None to leave it out.

    Args:
        row: Its row of the data set's index.
        image: Its eight bands, NaN where lacking.
        given: The labels that came with it, if any.
    """
    look = _look(row["name"])
    if look == "doubtful":
        return None
    if given is not None and row["labels"].startswith("model-labelled"):
        return given
    if look in ("clear", "overcast"):
        return np.full(image.shape[1:], CLEAR if look == "clear" else CLOUD, np.uint8)
    if given is None:
        labels = np.full(image.shape[1:], NOT_SHADOW if look == "lava" else OPEN)
    else:
        labels = _from_provider(row, image, given)
    cloud = image[CIRRUS] > CIRRUS_CLOUD
    if look.startswith("no snow"):
        white = (image[BLUE] > WHITE_BLUE[row["level"]]) & (image[RED] < 1.15 * image[BLUE])
        cloud |= binary_dilation(white, iterations=WHITE_BUFFER[row["level"]])
    return np.where(cloud, CLOUD, labels).astype(np.uint8)
