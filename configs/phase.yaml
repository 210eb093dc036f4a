# The recipe of the model `phase`; scripts/make_phase_model.py gives it its data. docs/model.md has the reasons.
bands: [blue, green, red, nir08, swir16, swir22, cirrus, lwir11, modis29]
optional_bands: [green, nir08, swir16, swir22, cirrus]
classes: [clear, water, ice]
cloud_classes: [water, ice]
seed: 5
labels:
  source: mod35-infrared
tiling: {size: 128, overlap: 32}
augmentation:
  gamma: 0.03
  rotation: quarter
  mirror_padding: true
  mean_filter: 0.08
  noise_kelvin: 0.1
  zoom: 0.15
  slant_view: 0.45
  gain: 0.07
  kelvin_shift: 13
  atmosphere: 0.1
  synthetic_cloud: 0.2
  ice_cloud: 0.08
  synthetic_ground: 0.25
  hills: 0.12
  bare_ground: 0.25
  other_ground: 0.5
  band_dropout: 0.25
  band_sets:
    - [green, nir08, swir22, cirrus]  # Aqua's band 6 has dead detectors
    - [nir08, swir16, cirrus]
  gaps: 0.1
  phase_tests: true
network:
  backbone: multisensor
training:
  epochs: 10
  steps_per_epoch: 500
  batch_size: 24
  crop: 80
  optimizer: muon
  learning_rate: 0.002
  schedule: cosine
  weight_decay: 0.06
  settle: 0.15
  keep: last
  bright_ground: 2
prediction:
  tile: 1024
  margin: 48
