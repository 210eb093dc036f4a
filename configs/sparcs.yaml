# Makes the bundled model from SPARCS. docs/model.md gives the reasons for these settings.
bands: [blue, green, red, swir16]
optional_bands: [swir16]
classes: [clear, cloud, shadow]
seed: 5
credits: >-
  Trained on SPARCS, labelled by M. Joseph Hughes and Rakesh Sonanki, Oregon State University
  (Hughes and Kennedy 2019, doi:10.3390/rs11212591). Landsat 8 imagery courtesy of the USGS.
labels:
  values: {0: shadow, 1: shadow, 2: clear, 3: clear, 4: clear, 5: cloud, 6: clear}
split:
  validation: 0.04
tiling:
  overlap: 64
  pixel_sizes: [30, 60, 90, 120, 180, 240]
augmentation:
  gamma: 0.05
  rotation: quarter
  mirror_padding: true
  mean_filter: 0.08
  zoom: 0.15
  gain: 0.13
  atmosphere: 0.35
  synthetic_cloud: 0.14
  synthetic_ground: 0.3
  clipping: 0.1
  band_dropout: 0.18
  gaps: 0.12
network:
  backbone: compact
training:
  epochs: 50
  steps_per_epoch: 450
  batch_size: 12
  crop: 192
  optimizer: muon
  learning_rate: 0.004
  schedule: cosine
  weight_decay: 0.05
  settle: 0.15
  keep: last
  pixel_size_shares: {30: 0.72, 60: 0.07, 90: 0.04, 120: 0.05, 180: 0.04, 240: 0.08}
  bright_ground: 1.5
prediction:
  tile: 1024
  margin: 48
