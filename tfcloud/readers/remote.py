"""Rasters on a server, which GDAL reads by ranges of bytes. A failed read is tried again, or is an error."""

import logging
import re
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import IO

import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.env import get_gdal_config
from rasterio.errors import RasterioError

from tfcloud.errors import InputError
from tfcloud.readers import urls
from tfcloud.readers.files import FileSet
from tfcloud.readers.urls import ReadFailed
from tfcloud.scenes.rasters import Raster

NOWHERE = Path("/(remote)")  # the folder of what has none on this machine
_STATUS = re.compile(r"(?:HTTP response code|response_code|HTTP error code)\W+([345]\d\d)")
_LOST_BYTES = re.compile(
    r"(IO|Read|Seek) error|(Can ?not|Failed to) (read|access|seek)|signalled an error.*TIFF"
)
_reading, _starting = threading.local(), threading.Lock()


def _listen(logger: logging.Logger) -> None:
    """Hear what GDAL says during a remote read, whatever the user's log shows of it.

    Where part of a file's index never came, GDAL gives empty blocks or drops the mask, and only its log
    tells. It quotes tokens too, which are taken out.
    """
    is_shown = logger.isEnabledFor

    def is_heard(level: int) -> bool:
        return (level >= logging.INFO and bool(getattr(_reading, "url", None))) or is_shown(level)

    def hear(record: logging.LogRecord) -> bool:
        if url := getattr(_reading, "url", None):
            record.msg, record.args = urls.without_secrets(record.getMessage(), url), ()
            if _LOST_BYTES.search(record.msg):
                _reading.lost = record.msg
        return is_shown(record.levelno)

    logger.isEnabledFor = is_heard  # type: ignore[method-assign]
    logger.addFilter(hear)


@cache
def _listen_to_gdal() -> None:
    for name in ("_env", "_err", "_base", "_io", "env"):
        _listen(logging.getLogger(f"rasterio.{name}"))


def _settings(location: str) -> dict[str, str]:
    """GDAL may fetch this one file, and nothing beside it. The user's own time limits count first."""
    patience = {
        "GDAL_HTTP_CONNECTTIMEOUT": urls.SILENCE_SECONDS,
        "GDAL_HTTP_LOW_SPEED_TIME": urls.SILENCE_SECONDS,
        "GDAL_HTTP_LOW_SPEED_LIMIT": 100,  # bytes a second
        "GDAL_HTTP_TIMEOUT": urls.REQUEST_SECONDS,
    }
    return {
        **{key: str(get_gdal_config(key) or value) for key, value in patience.items()},
        "CPL_VSIL_CURL_ALLOWED_FILENAME": location,
        "CPL_VSIL_CURL_NON_CACHED": "/vsi",  # closing a file forgets it, and any failure to read it
        "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",
        "GDAL_HTTP_MERGE_CONSECUTIVE_RANGES": "YES",
        "GTIFF_IGNORE_READ_ERRORS": "NO",
    }


class RemoteRaster(Raster):
    """The GeoTIFF or JPEG 2000 file at `url`. It is never opened as anything that could name another file."""

    def __init__(self, url: str) -> None:
        self._url = urls.checked(url)
        scheme, _, rest = self._url.partition("://")
        self._trying = False
        with _starting:
            _listen_to_gdal()
        super().__init__(urls.SCHEMES[scheme] + rest, name=urls.file_name(url))

    def _trusts_overviews(self) -> bool:
        """Comparing them with the image would fetch more than a small area needs in all."""
        return True

    def _try[Result](self, action: Callable[[], Result]) -> Result:
        _reading.url, _reading.lost, self._trying = self._url, "", True
        try:
            with rasterio.Env(**_settings(str(self._location))):
                try:
                    result = action()
                    if not (cause := _reading.lost):
                        return result
                except (RasterioError, CPLE_BaseError) as error:
                    cause = " ".join(str(error.__cause__ or error).split())
                self.close()
        finally:
            _reading.url, self._trying = None, False
        status = _STATUS.search(cause)
        if "not recognized as" in cause:
            cause = "the reply is no GeoTIFF or JPEG 2000; it may be cut short, or a login page"
        elif "IReadBlock failed" in cause or _LOST_BYTES.search(cause):
            cause = "the server failed, stalled or cut a reply short, or the file is damaged"
        raise ReadFailed(urls.without_secrets(cause, self._url), status and int(status[1]))

    def _attempt[Result](self, action: Callable[[], Result]) -> Result:
        with self._lock:
            return action() if self._trying else urls.retried(lambda: self._try(action), self.path.name)


class RemoteFiles(FileSet):
    """Images on servers, by their names in `links`. One is taken not to change while its URL stays."""

    remote = True

    def __init__(self, links: Mapping[str, str]) -> None:
        super().__init__(NOWHERE, list(links))
        self._links = links

    def only(self, names: Iterable[str]) -> RemoteFiles:
        return RemoteFiles({name: self._links[name] for name in names})

    def open(self, name: str) -> IO[bytes]:
        raise InputError(f"{name} is on a server, where only images and STAC items are read")

    def raster(self, name: str) -> Raster:
        return RemoteRaster(self._links[name])

    def identity(self, name: str) -> str:
        return urls.unsigned(self._links[name])

    def stamps(self, names: Iterable[str]) -> list[tuple[str, int, int]]:
        return [(self.identity(name), 0, 0) for name in names]
