"""Synthetic MODIS granules in the real file layout, and the tour that uses them."""
