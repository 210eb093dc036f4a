"""The values of masks and labels: class numbers, their roles, partial labels and no data."""

NO_DATA = 255  # in masks and labels
