extends: _modis
bands: [modis1, modis2, modis4, modis6, modis20, modis26, modis29, modis31, modis32]
