"""Paths and archives become sources, and a job is run for each."""
