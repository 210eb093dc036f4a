title: Resolution (Peng et al. 2021)
recipe: L8-All
published: resolution
runs:
  trained at 30 m: {tiling.pixel_sizes: [30]}
  trained at 240 m: {tiling.pixel_sizes: [240]}
test_metres: [30, 60, 120, 240]
departures:
  - The study names no backbone, optimiser, epoch count or augmentation; these are the MODIS study's.
  - The study lists no scenes; here a seed draws 6 test scenes in each biome, 2 of each cloud class.
  - A quarter of the training scenes, and of the tiles, go to validation, which chooses the epoch to keep.
  - The published Fmask figures come from the authors' own run. The baseline scored here is the QA band.
  - A scene gives only some 20 tiles at 240 m, so that model has fewer than 411 from each biome.
