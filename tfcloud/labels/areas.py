"""The area of `--aoi` or `--bbox`: reading it, and finding its pixels in a scene.

Shapely and the vector drivers are slow to import, so they load only when there is an area.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from affine import Affine
from rasterio.crs import CRS

from tfcloud.errors import OUTSIDE_THE_AREA, InputError, RecipeError, Unusable
from tfcloud.runtime.files import digest
from tfcloud.scenes.coverage import Coverage
from tfcloud.scenes.grid import Grid
from tfcloud.scenes.scene import Scene
from tfcloud.scenes.swath import Swath

if TYPE_CHECKING:
    from tfcloud.labels.vectors import Layer

NAME_FIELDS = ("name", "id")


@dataclass(frozen=True)
class Area:
    """Some polygons. It travels to cluster workers, which read them again."""

    source: Path | bytes  # a file, or GeoJSON
    identity: str  # changes with the polygons, but not with their names

    @property
    def layers(self) -> list[Layer]:
        from tfcloud.labels.vectors import read_layers

        return read_layers(self.source)

    def names(self) -> list[str]:
        """Each polygon's `name` or `id` attribute, or else its number in the file, from 1."""
        names, before = [], 0
        for layer in self.layers:
            fields = {name.lower(): column for name, column in layer.fields.items()}
            columns = [fields[name].tolist() for name in NAME_FIELDS if name in fields]
            for choices in zip(*columns, (before + 1 + layer.positions).tolist(), strict=True):
                name = next(c for c in choices if c is not None and c == c and c != "")  # NaN is unset
                names.append(f"{name:.15g}" if isinstance(name, float) else str(name))
            before += layer.feature_count
        return names

    def reaches(self, bounds: Sequence[float]) -> bool:
        """Whether a polygon may lie in or near these `bounds`: west, south, east and north in degrees."""
        west, south, east, north = bounds
        width = east - west if west < east else east - west + 360
        if not (0 < width < 90 and -90 <= south < north <= 90):  # such bounds may be wrong at the date line
            return True
        grid = Grid(1, 1, Affine(width, 0, west, 0, south - north, north), CRS.from_epsg(4326))
        return any(layer.near(grid)[0].size for layer in self.layers)

    def on(self, place: Grid | Swath) -> Coverage:
        """The pixels whose centres lie in each polygon. One too small to hold any gets the pixel under it.

        Raises:
            Unusable: No polygon touches the `place`.
            InputError: It is not georeferenced.
        """
        from tfcloud.labels.placing import on_swath

        if isinstance(place, Swath):
            coverage = on_swath(self.layers, place)
        elif place.transform is None or place.crs is None:
            raise InputError("is not on a map grid, so --aoi or --bbox can't be placed on it")
        else:
            coverage = _on_grid(self, Grid(place.height, place.width, place.transform, place.crs))
        if coverage is None:
            raise Unusable("lies outside the area of --aoi or --bbox", OUTSIDE_THE_AREA)
        return coverage

    def on_scene(self, scene: Scene, grid: Grid | None = None) -> Coverage:
        """`on` the swath of a `scene`, or on one of its grids: by default its own."""
        return self.on(scene.swath if scene.swath_like else grid or scene.grid)


@lru_cache(maxsize=4)  # the dates of one place share a grid
def _on_grid(area: Area, grid: Grid) -> Coverage | None:
    from tfcloud.labels.placing import on_grid

    return on_grid(area.layers, grid)


def _box(bbox: Sequence[float]) -> dict[str, Any]:
    """West may exceed east, across the date line."""
    try:
        west, south, east, north = map(float, bbox)
    except TypeError, ValueError:
        west = south = east = north = np.nan
    if not (-90 <= south < north <= 90 and abs(west) <= 180 and abs(east) <= 180 and west != east):
        raise RecipeError(f"--bbox is west, south, east, north in degrees, not {bbox}")
    along = np.linspace(west, east if west < east else east + 360, 3).tolist()  # no edge goes half way round
    ring = [*([x, south] for x in along), *([x, north] for x in reversed(along)), [west, south]]
    return {"type": "Polygon", "coordinates": [ring]}


def _geojson(polygons: Any) -> bytes:
    if getattr(polygons, "crs", None) and hasattr(polygons, "to_crs"):
        polygons = polygons.to_crs("EPSG:4326")
    return json.dumps(getattr(polygons, "__geo_interface__", polygons), default=str).encode()


def read_area(aoi: Any = None, bbox: Sequence[float] | None = None) -> Area | None:
    """The area that the user gave, if any.

    Args:
        aoi: A file of polygons, such as GeoJSON, a GeoPackage or a Shapefile. Or GeoJSON as a dictionary,
            a GeoDataFrame, or a Shapely polygon in degrees.
        bbox: West, south, east and north, in degrees.

    Raises:
        RecipeError: Both are given, or the one that is can't be used.
    """
    if aoi is None and bbox is None:
        return None
    if aoi is not None and bbox is not None:
        raise RecipeError("give --aoi or --bbox, not both")
    import shapely

    from tfcloud.labels.vectors import read_layers

    source: Path | bytes
    if isinstance(aoi, str | PathLike):
        source = Path(aoi).absolute()
        if not source.is_file():
            raise RecipeError(f"--aoi {aoi}: no such file")
    else:
        source = _geojson(aoi if bbox is None else _box(bbox))
    try:
        layers = read_layers(source, "--aoi")
    except InputError as error:
        raise RecipeError(str(error)) from error
    if not any(len(layer.shapes) for layer in layers):
        raise RecipeError("--aoi holds no polygon")
    parts = [(layer.crs, b"".join(shapely.to_wkb(layer.shapes)).hex()) for layer in layers]
    return Area(source, digest(parts))
