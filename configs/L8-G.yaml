extends: _biome
bands: [green]
