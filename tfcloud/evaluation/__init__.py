"""Scoring a model on whole scenes: metrics, plots and the report."""
