title: Landscapes (Peng et al. 2021)
recipe: L8-All
published: landscapes
set: {tiling.count_per_group: 3287}
runs:
  snow_ice: {training.groups: [snow_ice]}
  wetlands: {training.groups: [wetlands]}
  urban: {training.groups: [urban]}
  grass_crops: {training.groups: [grass_crops]}
  barren: {training.groups: [barren]}
  forest: {training.groups: [forest]}
  water: {training.groups: [water]}
  shrubland: {training.groups: [shrubland]}
  mixed: {training.tiles_per_group: 411}
  mixed without snow_ice:
    training.groups: [wetlands, urban, grass_crops, barren, forest, water, shrubland]
    training.tiles_per_group: 411
  mixed without wetlands:
    training.groups: [snow_ice, urban, grass_crops, barren, forest, water, shrubland]
    training.tiles_per_group: 411
  mixed without urban:
    training.groups: [snow_ice, wetlands, grass_crops, barren, forest, water, shrubland]
    training.tiles_per_group: 411
  mixed without grass_crops:
    training.groups: [snow_ice, wetlands, urban, barren, forest, water, shrubland]
    training.tiles_per_group: 411
  mixed without barren:
    training.groups: [snow_ice, wetlands, urban, grass_crops, forest, water, shrubland]
    training.tiles_per_group: 411
  mixed without forest:
    training.groups: [snow_ice, wetlands, urban, grass_crops, barren, water, shrubland]
    training.tiles_per_group: 411
  mixed without water:
    training.groups: [snow_ice, wetlands, urban, grass_crops, barren, forest, shrubland]
    training.tiles_per_group: 411
  mixed without shrubland:
    training.groups: [snow_ice, wetlands, urban, grass_crops, barren, forest, water]
    training.tiles_per_group: 411
departures:
  - The study names no backbone, optimiser, epoch count or augmentation; these are the MODIS study's.
  - The study lists no scenes; here a seed draws 6 test scenes in each biome, 2 of each cloud class.
  - A quarter of the training scenes, and of the tiles, go to validation, which chooses the epoch to keep.
  - The published Fmask figures come from the authors' own run. The baseline scored here is the QA band.
