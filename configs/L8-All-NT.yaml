extends: _biome
bands: [blue, green, red, nir08, swir16, swir22, cirrus]
