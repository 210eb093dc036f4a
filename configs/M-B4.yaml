extends: _modis
bands: [modis1, modis2, modis3, modis4]
