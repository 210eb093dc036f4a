"""Band names. A band has one name on every sensor: its STAC common name, or else `modis<number>`."""

import re

_MODIS_COMMON = {
    1: "red", 2: "nir08", 3: "blue", 4: "green", 6: "swir16", 7: "swir22",
    26: "cirrus", 31: "lwir11", 32: "lwir12",
}  # fmt: skip
MODIS = {number: _MODIS_COMMON.get(number, f"modis{number}") for number in range(1, 37)}

# Each sensor's own band numbers, in the order of a full stack.
SENSORS: dict[str, dict[str, str]] = {
    "oli": {
        "1": "coastal", "2": "blue", "3": "green", "4": "red", "5": "nir08", "6": "swir16",
        "7": "swir22", "8": "pan", "9": "cirrus", "10": "lwir11", "11": "lwir12",
    },
    "tm": {"1": "blue", "2": "green", "3": "red", "4": "nir08", "5": "swir16", "6": "lwir11", "7": "swir22"},
    "sentinel2": {
        "1": "coastal", "2": "blue", "3": "green", "4": "red", "5": "rededge071", "6": "rededge075",
        "7": "rededge078", "8": "nir", "8a": "nir08", "9": "nir09", "10": "cirrus", "11": "swir16",
        "12": "swir22",
    },
    "modis": {str(number): name for number, name in MODIS.items()},
}  # fmt: skip

KNOWN = frozenset(name for table in SENSORS.values() for name in table.values())
THERMAL = frozenset(MODIS[number] for number in range(20, 37) if number != 26)

# Bands so alike that one serves where a scene lacks the other.
STAND_INS = {"nir08": "nir", "nir": "nir08", "lwir11": "lwir12", "lwir12": "lwir11"}

# Micrometres, for the bands that air scatters enough to matter.
WAVELENGTHS = {"coastal": 0.443, "blue": 0.482, "green": 0.561, "pan": 0.59, "red": 0.655, "nir": 0.84,
               "nir08": 0.865}  # fmt: skip

_SYNONYMS = {
    "swir1": "swir16", "swir2": "swir22", "lwir": "lwir11", "tirs1": "lwir11", "tirs2": "lwir12",
    "rededge1": "rededge071", "rededge2": "rededge075", "rededge3": "rededge078", "nearinfrared": "nir",
} | {f"modis{number}": name for number, name in _MODIS_COMMON.items()}  # fmt: skip


def common_name(name: str) -> str:
    """The name in its usual spelling: `SWIR_1` is `swir16`. An unknown name is only lower-cased."""
    plain = re.sub(r"[\s_-]", "", name.lower())
    return _SYNONYMS.get(plain, plain if plain in KNOWN else name.strip().lower())
