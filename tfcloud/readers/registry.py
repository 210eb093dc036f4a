"""The one list of readers. A file belongs to the first that recognises it."""

from tfcloud.readers import landsat, modis, sentinel2, stacks

READERS = [
    stacks.READER,
    stacks.VRT_READER,
    landsat.READER,
    sentinel2.READER,
    modis.READER,
]
