extends: _phase
bands: [modis28, modis29, modis30, modis31]
