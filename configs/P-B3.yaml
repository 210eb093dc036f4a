extends: _phase
bands: [modis1, modis3, modis4]
