title: Bands, on SPARCS
recipe: L8-RGB
runs:
  green: {bands: [green]}
  RGB: {bands: [blue, green, red]}
  RGB and SWIR: {bands: [blue, green, red, swir16]}
  RGB, SWIR and thermal: {bands: [blue, green, red, swir16, lwir12]}
set:
  optional_bands: []
  classes: [clear, cloud]
  labels.values: {0: clear, 1: clear, 2: clear, 3: clear, 4: clear, 5: cloud, 6: clear}
  split.test: 0.3
  tiling.count_per_group: null
  tiling.overlap: 0
  network.backbone: compact
  training: {epochs: 3, steps_per_epoch: 300, batch_size: 12, crop: 128, optimizer: muon,
             learning_rate: 0.004, schedule: cosine, settle: 0.2, keep: last}
  prediction: {tile: 256, margin: 24}
departures:
  - SPARCS subscenes with 8-bit radiometry stand in for L8 Biome, and the compact network for Xception-65.
  - Each model trains for 900 steps, with one seed.
