title: MODIS band sets, on strips of one Aqua orbit
recipe: M-B36
runs:
  M-B3: {recipe: M-B3}
  M-B4: {recipe: M-B4}
  M-B9: {recipe: M-B9}
  all 22:
    bands: [modis1, modis2, modis3, modis4, modis5, modis6, modis7, modis17, modis18, modis19, modis20, modis26,
            modis27, modis28, modis29, modis30, modis31, modis32, modis33, modis34, modis35, modis36]
seeds: [0, 1, 2]
set:
  optional_bands: []  # by day only, so that every run is trained and scored on the same pixels
  split:
    validation: 0
    scenes:
      test: [MAC021S0.A2007001.0125.002.2017117214700, MAC021S0.A2007001.0155.002.2017117214710]
  tiling: {size: 32, overlap: 16}
  augmentation: {mirror_padding: true}  # as prediction pads a narrow strip
  network: {backbone: compact}
  training: {epochs: 1, steps_per_epoch: 1000, batch_size: 16, learning_rate: 0.002, schedule: cosine, settle: 0.2}
departures:
  - Aqua strips 11 pixels wide, from one orbit, stand in for a summer of Terra over China. They have 22 of the 36 bands.
  - The compact network stands in for Xception-65. It trains for 1,000 steps of 16 tiles of 32, at a higher learning rate.
  - There are too few granules to spare any for validation, so the last weights are kept.
