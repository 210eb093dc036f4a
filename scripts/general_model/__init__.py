"""Preparing the data sets that the default model learns from."""
