"""One module for each sensor or format, which opens its files as a `Scene`."""
