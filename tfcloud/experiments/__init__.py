"""Grids of training runs and tests, beside the published tables."""
