"""Band names. A band has one name on every sensor: its STAC common name, or else `modis<number>`.

Which of a sensor's own numbers is which band, its reader says.
"""

import re

VISIBLE = ("blue", "green", "red")
_COMMON = (
    "coastal", *VISIBLE, "pan", "rededge071", "rededge075", "rededge078", "nir", "nir08", "nir09", "cirrus",
    "swir16", "swir22", "lwir11", "lwir12",
)  # fmt: skip

# Most MODIS bands have no common name, so recipes and models spell them by number.
_MODIS_COMMON = {
    1: "red", 2: "nir08", 3: "blue", 4: "green", 6: "swir16", 7: "swir22",
    26: "cirrus", 31: "lwir11", 32: "lwir12",
}  # fmt: skip
MODIS = {number: _MODIS_COMMON.get(number, f"modis{number}") for number in range(1, 37)}

KNOWN = frozenset([*_COMMON, *MODIS.values()])
THERMAL = frozenset(MODIS[number] for number in range(20, 37) if number != 26)
# Cloud phase shows in how much warmer a pixel looks at 8.5 micrometres than at 11.
PHASE_BANDS = (MODIS[29], MODIS[31])

# Bands so alike that one serves where a scene lacks the other.
STAND_INS = {"nir08": "nir", "nir": "nir08", "lwir11": "lwir12", "lwir12": "lwir11"}

_SYNONYMS = {
    "swir1": "swir16", "swir2": "swir22", "lwir": "lwir11", "tirs1": "lwir11", "tirs2": "lwir12",
    "rededge1": "rededge071", "rededge2": "rededge075", "rededge3": "rededge078", "nearinfrared": "nir",
} | {f"modis{number}": name for number, name in _MODIS_COMMON.items()}  # fmt: skip


def common_name(name: str) -> str:
    """The name in its usual spelling: `SWIR_1` is `swir16`. An unknown name is only lower-cased."""
    plain = re.sub(r"[\s_-]", "", name.lower())
    return _SYNONYMS.get(plain, plain if plain in KNOWN else name.strip().lower())
