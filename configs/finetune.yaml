# Mends the bundled model with a few labels of your own: use it with `fit --init sparcs`.
extends: sparcs
credits: ""
labels:
  values: {0: clear, 1: cloud, 2: shadow, 255: null}
split: {validation: 0}
tiling: {overlap: 128, count: 400, pixel_sizes: [30]}
augmentation: {synthetic_cloud: 0.04}
training:
  epochs: 2
  steps_per_epoch: 50
  batch_size: 8
  pixel_size_shares: {}
  bright_ground: 0
