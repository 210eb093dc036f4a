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
  pixel_sizes: [30, 60, 90, 120, 150, 180, 210, 240, 270]
augmentation:
  gamma: 0.05
  rotation: quarter
  mirror_padding: true
  mean_filter: 0.08
  zoom: 0.15
  gain: 0.11
  atmosphere: 0.3
  synthetic_cloud: 0.09
  synthetic_ground: 0.35
  bare_ground: 0.35
  other_ground: 1
  clipping: 0.08
  band_dropout: 0.24
  gaps: 0.12
network:
  backbone: compact
training:
  epochs: 60
  steps_per_epoch: 500
  batch_size: 12
  crop: 192
  optimizer: muon
  learning_rate: 0.0035
  schedule: cosine
  weight_decay: 0.06
  settle: 0.15
  keep: last
  pixel_size_shares: {30: 0.72, 60: 0.05, 90: 0.03, 120: 0.03, 150: 0.03, 180: 0.03, 210: 0.04, 240: 0.04, 270: 0.03}
  bright_ground: 2
prediction:
  tile: 1024
  margin: 48
