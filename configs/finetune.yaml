# Mends a bundled model with a few labels of your own: use it with `fit --init general`, or `--init sparcs`.
extends: sparcs
bands: [blue, green, red, nir08, swir16, swir22, cirrus, lwir11]
optional_bands: [nir08, swir16, swir22, cirrus, lwir11]
credits: ""
labels:
  values: {0: clear, 1: cloud, 2: shadow, 255: null}
split: {validation: 0}
tiling: {overlap: 128, count: 400, pixel_sizes: [30]}
augmentation: {synthetic_cloud: 0.15}
training:
  epochs: 2
  steps_per_epoch: 50
  batch_size: 8
  new_bands: false
  pixel_size_shares: {}
  bright_ground: 0
