extends: _modis
bands: [modis1, modis3, modis4]
