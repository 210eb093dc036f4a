title: Bands (Peng et al. 2021)
recipe: L8-All
published: bands
runs:
  All: {recipe: L8-All}
  All-NT: {recipe: L8-All-NT}
  RGBN: {recipe: L8-RGBN}
  RGB: {recipe: L8-RGB}
  G: {recipe: L8-G}
departures:
  - The study names no backbone, optimiser, epoch count or augmentation; these are the MODIS study's.
  - The study lists no scenes; here a seed draws 6 test scenes in each biome, 2 of each cloud class.
  - A quarter of the training scenes, and of the tiles, go to validation, which chooses the epoch to keep.
  - The published Fmask figures come from the authors' own run. The baseline scored here is the QA band.
