"""Reading polygons from GeoJSON.

GDAL's reader drops a bad hole or feature in silence, and takes longer to import than a field takes to mask.
"""

import re
from typing import Any

import numpy as np
import shapely

NOT_FINITE = "a coordinate is not a finite number"
NOT_POLYGONS = "it holds points or lines; it must hold polygons"
_OTHER_GEOMETRIES = ("Point", "MultiPoint", "LineString", "MultiLineString", "GeometryCollection")


def is_geojson(document: Any) -> bool:
    """Whether a JSON `document` is GeoJSON, and not Esri's JSON or TopoJSON."""
    kinds = ("FeatureCollection", "Feature", "Polygon", "MultiPolygon", *_OTHER_GEOMETRIES)
    return isinstance(document, dict) and document.get("type") in kinds


def _crs(document: dict[str, Any]) -> str:
    """Degrees, unless it names an EPSG code, as GeoJSON could before 2016."""
    named = (document.get("crs") or {}).get("properties", {})
    name = str(named.get("name") or f"EPSG:{named.get('code', 4326)}")
    if code := re.search(r"(?i)epsg.*?(\d+)$", name):
        return f"EPSG:{code[1]}"
    if not name.upper().endswith("CRS84"):
        raise ValueError(f"its CRS, {name}, is no EPSG code")
    return "EPSG:4326"


def _parts(geometry: Any) -> list[Any]:
    if not geometry:
        return []
    if geometry["type"] in _OTHER_GEOMETRIES:
        raise ValueError(NOT_POLYGONS)
    parts = {"polygon": [geometry["coordinates"]], "multipolygon": geometry["coordinates"]}
    return [part for part in parts[geometry["type"].lower()] if len(part)]


def _shapes(geometries: list[Any]) -> np.ndarray:
    """All are built at once, since there may be very many. A feature with no geometry gets None."""

    def flattened(nested: list[Any]) -> tuple[list[Any], np.ndarray]:
        owners = np.repeat(np.arange(len(nested)), list(map(len, nested)))
        return [item for items in nested for item in items], owners

    shapes = np.full(len(geometries), None)
    parts, shape_of_part = flattened(list(map(_parts, geometries)))
    rings, part_of_ring = flattened(parts)
    points, ring_of_point = flattened(rings)
    if not parts:
        return shapes
    coordinates = np.array([(point[0], point[1]) for point in points])
    if coordinates.dtype.kind not in "fi" or not np.isfinite(coordinates).all():
        raise ValueError(NOT_FINITE)
    if min(map(len, rings)) < 3:
        raise ValueError("a ring has too few points")
    polygons = shapely.polygons(shapely.linearrings(coordinates, indices=ring_of_point), indices=part_of_ring)
    return shapely.multipolygons(polygons, indices=shape_of_part, out=shapes)


def read_geojson(document: dict[str, Any]) -> tuple[str, np.ndarray, dict[str, np.ndarray]]:
    """The CRS of a `document`, its shapes, and their attributes by name.

    Raises:
        ValueError: It is not valid, or holds anything but polygons.
    """
    try:
        lone = document if document["type"] == "Feature" else {"type": "Feature", "geometry": document}
        features: list[Any] = document["features"] if document["type"] == "FeatureCollection" else [lone]
        if any(feature["type"] != "Feature" for feature in features):
            raise LookupError
        rows = [{"id": one["id"]} if "id" in one else {} for one in features]
        for row, feature in zip(rows, features, strict=True):
            row.update(feature.get("properties") or {})
        names = dict.fromkeys(name for row in rows for name in row)
        fields = {name: np.fromiter((row.get(name) for row in rows), object, len(rows)) for name in names}
        return _crs(document), _shapes([feature.get("geometry") for feature in features]), fields
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("some of its features are not valid GeoJSON") from error
