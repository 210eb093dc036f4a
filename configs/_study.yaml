# What every recipe of the two studies shares: the MODIS study's settings, which are also the defaults.
tiling: {size: 256}
split: {validation: 0.25}
augmentation: {gamma: 0.1, rotation: any, mean_filter: 0.15, noise: 0.003, noise_kelvin: 0.2, flips: true}
network: {backbone: xception65, output_stride: 16}
training: {epochs: 100, batch_size: 6, learning_rate: 0.0001}
prediction: {tile: 256, margin: 24}
