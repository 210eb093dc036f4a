"""The one list of readers. A file belongs to the first that recognises it."""

from tfcloud.readers import band_files, cube_files, hls, landsat, modis, sentinel2, stac, stacks

READERS = [
    stacks.READER,
    stacks.VRT_READER,
    landsat.READER,
    sentinel2.READER,
    modis.READER,
    cube_files.READER,
    hls.READER,
    stac.READER,
    band_files.READER,  # last, since it takes the images that no product or item has
]
