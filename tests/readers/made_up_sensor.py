"""The whole reader of a made-up sensor, whose product is `X.pigeon` beside `X_1.tif` to `X_4.tif`."""

import json

from tfcloud.readers.base import Reader, Sensor
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.raster_scene import RasterScene

SENSOR = Sensor("pigeon", {"1": "red", "2": "green", "3": "blue", "4": "swir16"}, name_hint="pigeon")


def recognise(head):
    return head.startswith(b'{"pigeon"')


def open_product(source, options):
    metadata, stem = json.loads(source.files.metadata(source.main)), source.main.removesuffix(".pigeon")
    channels = {band: Channel(f"{stem}_{n}.tif", scale=metadata["gain"]) for n, band in SENSOR.bands.items()}
    scene = RasterScene(metadata["pigeon"], SENSOR.name, channels, source.files.raster, metadata)
    scene.date = metadata["date"]
    return scene


READER = Reader("pigeon", "a Pigeon product", recognise, open_product, [SENSOR])
