extends: _biome
bands: [blue, green, red]
