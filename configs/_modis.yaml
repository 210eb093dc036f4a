# MODIS cloud detection (Wu et al., Anhui Normal University).
extends: _study
optional_bands: reflective
classes: [clear, cloud]
labels: {source: mod35}
split: {test: 0.2, test_limit: 82}
tiling: {count: 10000}
