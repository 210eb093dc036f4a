# L8 Biome (Peng et al. 2021, doi:10.11834/jrs.20210061): thin cloud is cloud, and shadow is clear.
extends: _study
classes: [clear, cloud]
labels:
  values: {0: null, 64: clear, 128: clear, 192: cloud, 255: cloud}
split: {test: 0.5}
tiling: {overlap: 48, count_per_group: 411, pixel_sizes: [30]}
