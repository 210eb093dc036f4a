"""Whole files, threads and Dask, progress, and the processor."""
