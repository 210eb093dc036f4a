"""NASA's Harmonized Landsat and Sentinel-2, version 2: one GeoTIFF for each band, and no metadata file.

S30 keeps Sentinel-2's band numbers and L30 those of Landsat 8. Fill is -9999, so zero is a dark pixel.
"""

from tfcloud.readers import landsat, sentinel2
from tfcloud.readers.base import Delivery, Reader

REFLECTANCE = (1e-4, 0.0)
KELVIN = (0.01, 273.15)  # it is stored as hundredths of a degree Celsius

READER = Reader(
    "hls",
    "HLS",
    deliveries=[
        Delivery("HLS S30", r"hls2?[._-]?s30", REFLECTANCE, sensor=sentinel2.SENSOR),
        Delivery("HLS L30", r"hls2?[._-]?l30", REFLECTANCE, KELVIN, landsat.OLI),
    ],
)
