"""A product on disk becomes calibrated bands, read by window. One file for each sensor."""
