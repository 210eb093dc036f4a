"""Limits on input, each far above anything real. Input beyond one is refused before it is read."""

RASTER_SIDE = 200_000
RASTER_PIXELS = 10_000_000_000
RASTER_BLOCK_BYTES = 4 << 30
BANDS = 512
SWATH_PIXELS = 100_000_000
MAP_PIXELS = 400_000_000
ARCHIVE_MEMBERS = 100_000
ARCHIVE_BYTES = 256 << 30
ARCHIVE_EXPANSION = 200  # times the archive's own size, once it expands beyond ARCHIVE_FREE_BYTES
ARCHIVE_FREE_BYTES = 4 << 30
METADATA_BYTES = 16 << 20
STAC_BYTES = 1 << 30
STAC_ITEMS = 100_000  # from one search
RECIPE_BYTES = 1 << 20
BUFFER_PIXELS = 1_000
