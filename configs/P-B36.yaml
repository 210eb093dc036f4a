extends: _phase
bands: modis  # all 36
