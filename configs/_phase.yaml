# MODIS cloud phase, from the same study.
extends: _modis
classes: [clear, water, ice]
cloud_classes: [water, ice]
labels: {source: mod06-optical}
