# The recipe of the model `general`; scripts/make_general_model.py gives it its data. docs/model.md has the reasons.
bands: [blue, green, red, nir08, swir16, swir22, cirrus, lwir11]
optional_bands: [nir08, swir16, swir22, cirrus, lwir11]
classes: [clear, cloud, shadow]
seed: 5
split:
  validation: 0.04
tiling:
  overlap: 64
  pixel_sizes: [30]
augmentation:
  gamma: 0.05
  rotation: quarter
  mirror_padding: true
  mean_filter: 0.08
  upright: 0.7
  zoom: 0.15
  gain: 0.11
  kelvin_shift: 14
  atmosphere: 0.35
  synthetic_cloud: 0.18
  ice_cloud: 0.1
  synthetic_ground: 0.3
  hills: 0.12
  bare_ground: 0.3
  other_ground: 1
  clipping: 0.08
  band_dropout: 0.8
  band_sets:
    - [nir08, swir16, swir22, cirrus]  # Sentinel-2 L1C
    - [nir08, swir16, swir22]  # Sentinel-2 L2A
    - [nir08, swir16, swir22, lwir11]  # TM, ETM+, Landsat Level 2
    - [swir16, lwir11]
    - [swir16]
    - [nir08]
    - [nir08]  # twice, since cloud is hardest to see without the shortwave infrared
    - []
    - []
  gaps: 0.16
network:
  backbone: multisensor
training:
  epochs: 72
  steps_per_epoch: 500
  batch_size: 12
  crop: 192
  optimizer: muon
  learning_rate: 0.0035
  schedule: cosine
  weight_decay: 0.06
  settle: 0.15
  keep: last
  class_weights: {cloud: 1.1, shadow: 1.5}
  pixel_size_shares: {30: 0.73, 60: 0.04, 90: 0.02, 120: 0.02, 150: 0.02, 180: 0.03, 210: 0.05, 240: 0.05, 270: 0.04}
  bright_ground: 2
prediction:
  tile: 1024
  margin: 48
