extends: _modis
bands: modis  # all 36
