"""Calibrated bands on a grid or a swath, read by window. Nothing here knows a sensor."""
