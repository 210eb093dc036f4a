"""A web server on loopback, and STAC items in the layouts of the real catalogues."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import numpy as np
import rasterio
from rasterio import warp

from tests.generated import as_counts, reflectance, write_raster

S2_NUMBERS = {
    "blue": "B02",
    "green": "B03",
    "red": "B04",
    "nir08": "B8A",
    "swir16": "B11",
    "rededge071": "B05",
}
TOKEN = "se=2030-01-01&sp=rl&sig=SECRET/SECRET%2BSECRET"


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def _answer(self, status, body=b"", length=None, **headers):
        self.send_response(status)
        for key, value in {"Content_Length": len(body) if length is None else length, **headers}.items():
            self.send_header(key.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
            self.server.sent += len(body)

    def do_GET(self):
        server, name = self.server, unquote(urlsplit(self.path).path).lstrip("/")
        server.requests.append(SimpleNamespace(path=self.path, headers=self.headers))
        fault, path = server.fault(self), server.folder / name
        if fault == "stall":
            self.close_connection = True
            return server.stopping.wait(20)
        if isinstance(fault, int):
            return self._answer(fault)
        if fault and "://" in fault:
            return self._answer(302, Location=fault)
        if not path.is_file():
            return self._answer(404)
        size, wanted = path.stat().st_size, re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        start, stop = (int(wanted[1]), min(int(wanted[2] or size) + 1, size)) if wanted else (0, size)
        with path.open("rb") as file:
            file.seek(start)
            body = b"" if self.command == "HEAD" else file.read(stop - start)
        headers = {"Accept_Ranges": "bytes"} | (
            {"Content_Range": f"bytes {start}-{stop - 1}/{size}"} if wanted else {}
        )
        length = stop - start
        if fault and body:  # `cut` promises more than it sends, and `short` does not
            body, self.close_connection = body[: len(body) // 2], True
            length = len(body) if fault == "short" else length
        return self._answer(206 if wanted else 200, body, length, **headers)

    do_HEAD = do_GET

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """A server of the files in `folder`, with its `url`, its `requests` and the bytes that it has `sent`.

    Its `fault` gives for a request nothing, a status, a URL to redirect to, `stall`, `cut` or `short`.
    """
    folder.mkdir(exist_ok=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.folder, server.url = folder, f"http://127.0.0.1:{server.server_port}"
        server.requests, server.sent, server.stopping = [], 0, threading.Event()
        server.fault = lambda request: None
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()


def item_of(name, files, href=str, time="2023-08-10T09:57:57Z", fields=None, **properties):
    """An item whose assets are `files` by key. `fields` gives more for an asset, by its key."""
    assets = {}
    for key, path in files.items():
        with rasterio.open(path) as file:
            place = {"proj:shape": list(file.shape), "proj:transform": list(file.transform)[:6]}
            epsg, box = file.crs.to_epsg(), warp.transform_bounds(file.crs, "EPSG:4326", *file.bounds)
        kind = "image/jp2" if path.suffix == ".jp2" else "image/tiff; application=geotiff"
        assets[key] = {
            "href": href(path),
            "type": kind,
            "roles": ["data"],
            **place,
            **(fields(key) if fields else {}),
        }
    west, south, east, north = box
    ring = [[west, south], [east, south], [east, north], [west, north], [west, south]]
    return {
        "type": "Feature",
        "stac_version": "1.0.0",
        "stac_extensions": [
            f"https://stac-extensions.github.io/{n}/v1.1.0/schema.json"
            for n in ("projection", "raster", "eo")
        ],
        "id": name,
        "bbox": list(box),
        "geometry": {"type": "Polygon", "coordinates": [ring]},
        "properties": {"datetime": time, "proj:epsg": epsg, **properties},
        "links": [],
        "assets": assets,
    }


def on(server, query=""):
    """What turns a file's path into its URL on the `server`."""
    return lambda path: f"{server.url}/{path.relative_to(server.folder).as_posix()}{query and '?'}{query}"


def save(document, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    items = {"type": "FeatureCollection", "features": document} if isinstance(document, list) else document
    path.write_text(json.dumps(items))
    return path


def write_bands(folder, offset=0.0, values=None, seed=0, metres=30, **profile):
    """Sentinel-2's counts, in a file for each band. Returns the files by common name."""
    values = reflectance(seed=seed, bands=list(S2_NUMBERS)) if values is None else values
    return {
        band: write_raster(
            folder / f"{number}.tif", as_counts(layer, 1e-4, offset), metres, nodata=0, **profile
        )
        for (band, number), layer in zip(S2_NUMBERS.items(), values, strict=False)
    }


def earth_search(files, href=str, flag=True, day=10):
    """Its items list an offset whether or not it has been taken off. `flag` is what they say of that."""
    units = {"raster:bands": [{"nodata": 0, "data_type": "uint16", "scale": 1e-4, "offset": -0.1}]}
    properties = {"platform": "sentinel-2b", "s2:processing_baseline": "05.09"}
    properties |= {} if flag is None else {"earthsearch:boa_offset_applied": flag}
    keyed = {band.replace("071", "1"): path for band, path in files.items()}
    name, time = f"S2B_33TWM_202308{day}_0_L2A", f"2023-08-{day}T09:57:57Z"
    return item_of(name, keyed, href, time, lambda _: units, **properties)


def planetary_computer(files, href=str, baseline="04.00", day=10):
    """Its items give no scale, and call B8A `rededge`."""
    common = {number: "rededge" if number in ("B05", "B8A") else band for band, number in S2_NUMBERS.items()}
    return item_of(
        f"S2B_MSIL2A_202308{day}T094549_R079_T33TWM_20230830T130104",
        {S2_NUMBERS[band]: path for band, path in files.items()},
        href,
        f"2023-08-{day}T09:45:49Z",
        lambda key: {"eo:bands": [{"name": key, "common_name": common[key]}]},
        **{"platform": "Sentinel-2B", "s2:processing_baseline": baseline},
    )


def series_catalogue(data, server, dates=None):
    """The real series as items with a file for each band, and the stacks that they were made of."""
    items, stacks = [], sorted((data / "sentinel2" / "series").glob("*.tif"))[dates or slice(None)]
    for stack in stacks:
        with rasterio.open(stack) as file:
            place = {"crs": file.crs, "transform": file.transform, "nodata": 0}
            units = {
                band: {
                    "raster:bands": [{"nodata": 0, "data_type": "uint16", "scale": scale, "offset": offset}]
                }
                for band, scale, offset in zip(file.descriptions, file.scales, file.offsets, strict=True)
            }
            files = {
                band: write_raster(server.folder / stack.stem / f"{band}.tif", layer, None, **place)
                for band, layer in zip(units, file.read(), strict=True)
            }
        day = np.datetime64(re.sub(r"S2_(\d{4})(\d\d)", r"\1-\2-", stack.stem))
        items.append(item_of(stack.stem, files, on(server), f"{day}T10:00:00Z", units.get))
    return items, stacks
