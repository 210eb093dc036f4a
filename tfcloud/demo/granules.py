"""A synthetic granule: Level 1B, MOD35 and MOD06, with saturation, dead rows and night."""

import csv
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tfcloud.demo.hdf4_writing import Array, core_metadata, write_hdf4
from tfcloud.demo.orbit import Footprint, footprint
from tfcloud.demo.world import CLEAR, World
from tfcloud.readers.modis.calibration import (
    C1,
    C2,
    DEAD,
    FILL,
    NOT_AGGREGATED,
    SATURATED,
    TOP,
    emissive_constants,
)

PLANES = {
    "EV_1KM_RefSB": ("Band_1KM_RefSB", "8,9,10,11,12,13lo,13hi,14lo,14hi,15,16,17,18,19,26"),
    "EV_1KM_Emissive": ("Band_1KM_Emissive", "20,21,22,23,24,25,27,28,29,30,31,32,33,34,35,36"),
    "EV_250_Aggr1km_RefSB": ("Band_250M", "1,2"),
    "EV_500_Aggr1km_RefSB": ("Band_500M", "3,4,5,6,7"),
}
DEAD_DETECTORS = {("Aqua", "6"): (2, 6, 7, 9), ("Aqua", "36"): (4,), ("Terra", "29"): (5,)}
NIGHT_ZENITH, OPTICAL_ZENITH = 85, 81.36
SAMPLED = np.s_[2::5, 2::5]


@dataclass
class SyntheticGranule:
    """A pass over a made-up Earth, from `start` on, whose clouds depend on the `seed`."""

    start: datetime
    satellite: str = "Terra"
    rows: int = 260
    columns: int = 1354
    centre: tuple[float, float] = (112.0, 31.0)
    sun_zenith: tuple[float, float] = (25.0, 35.0)  # at the first and the last row
    seed: int = 0

    @cached_property
    def where(self) -> Footprint:
        return footprint(self.rows, self.columns, *self.centre)

    @cached_property
    def world(self) -> World:
        return World(self.where, self.seed)

    @cached_property
    def zenith(self) -> np.ndarray:
        return np.linspace(*self.sun_zenith, self.rows)[:, None] + np.zeros(self.columns)

    def _stored(self, band: str, constants: list[float], rng: np.random.Generator) -> np.ndarray:
        micrometres, scale, offset = constants
        noise = rng.standard_normal(self.zenith.shape, np.float32)
        if emissive := emissive_constants().get((self.satellite, int(band[:2]))):
            wavelength, slope, intercept = emissive
            effective = (self.world.kelvin(int(band)) + 0.15 * noise) * slope + intercept
            signal = C1 / (wavelength**5 * np.expm1(C2 / (wavelength * effective)))
        else:
            signal = (
                self.world.reflectance(micrometres)
                * (1 + 0.01 * noise)
                * np.cos(np.radians(self.zenith[:, :1]))
            )
        counts = np.rint(signal / scale + offset)
        stored = np.where(counts > TOP, NOT_AGGREGATED if band == "2" else SATURATED, counts.clip(0)).astype(
            np.uint16
        )
        for detector in DEAD_DETECTORS.get((self.satellite, band), ()):
            stored[detector::10] = DEAD
        if not emissive:
            stored[self.zenith[np.arange(self.rows) // 10 * 10, 0] > NIGHT_ZENITH] = FILL
        return stored

    def _geometry(self, level1: bool, dimensions: list[str]) -> dict[str, Array]:
        angle = {"scale_factor": np.float64(0.01), "_FillValue": np.int16(-32767), "units": "degrees"}
        gap, width = ("", None) if level1 else ("_", self.columns // 5)
        fields: dict[str, tuple[np.ndarray, dict[str, Any]]] = {
            "Latitude": (self.where.lat.astype(np.float32), {"_FillValue": np.float32(-999.9)}),
            "Longitude": (self.where.lon.astype(np.float32), {"_FillValue": np.float32(-999.9)}),
            f"Sensor{gap}Zenith": (np.rint(self.where.sensor_zenith * 100).astype(np.int16), angle),
            f"Solar{gap}Zenith": (np.rint(self.zenith * 100).astype(np.int16), angle),
        }
        return {
            name: Array(v[SAMPLED][:, :width].copy(), dimensions, own) for name, (v, own) in fields.items()
        }

    def level1(self) -> dict[str, Array]:
        """The arrays of the Level 1B file."""
        with Path(__file__).with_name("modis_scales.csv").open(encoding="utf-8") as file:
            table = {row["band"]: row for row in csv.DictReader(file) if row["satellite"] == self.satellite}
        swath, rng = ":MODIS_SWATH_Type_L1B", np.random.default_rng(self.seed)
        arrays = self._geometry(True, [f"2*nscans{swath}", f"1KM_geo_dim{swath}"])
        for name, (dimension, names) in PLANES.items():
            bands = names.split(",")
            constants = np.array(
                [[table[b][key] for b in bands] for key in ("micrometres", "scale", "offset")], np.float32
            )
            stored = np.stack(
                [self._stored(b, own.tolist(), rng) for b, own in zip(bands, constants.T, strict=True)]
            )
            quantity = "radiance" if "Emissive" in name else "reflectance"
            attributes = {
                "band_names": names,
                "valid_range": np.array([0, TOP], np.uint16),
                "_FillValue": np.uint16(FILL),
                f"{quantity}_scales": constants[1],
                f"{quantity}_offsets": constants[2],
                f"{quantity}_units": "Watts/m^2/micrometer/steradian" if "Emissive" in name else "none",
            }
            dimensions = [f"{axis}{swath}" for axis in (dimension, "10*nscans", "Max_EV_frames")]
            arrays[name] = Array(stored, dimensions, attributes)
            uncertainty = (stored > TOP) * np.uint8(15)
            arrays[f"{name}_Uncert_Indexes"] = Array(uncertainty, dimensions, {"_FillValue": np.uint8(255)})
        return arrays

    def _mask_bytes(self, count: int) -> np.ndarray:
        world = self.world
        confidence = np.select([world.opacity > 0.4, world.phase != CLEAR, world.snow], [0, 1, 2], 3)
        day, no_glint, no_snow = (self.zenith <= NIGHT_ZENITH) << 3, 1 << 4, ~world.snow << 5
        flags = day | no_glint | no_snow | (world.land * 3) << 6
        stored = np.zeros((count, self.rows, self.columns), np.uint8)
        stored[0] = 1 | confidence << 1 | flags
        return stored.view(np.int8)

    def level2(self, product: str) -> dict[str, Array]:
        """The arrays of a `product`: `35_L2` or `06_L2`."""
        suffix = f":mod{product[:2]}"
        coarse, fine = ([f"Cell_{way}_Swath_{km}km{suffix}" for way in ("Along", "Across")] for km in (5, 1))
        arrays, phase = self._geometry(False, coarse), self.world.phase.astype(np.int8)
        packed = {"valid_range": np.array([0, -1], np.int8), "_FillValue": np.int8(0)}
        if product == "35_L2":
            return arrays | {
                "Cloud_Mask": Array(self._mask_bytes(6), [f"Byte_Segment{suffix}", *fine], packed)
            }
        thin = (phase != CLEAR) & (self.world.opacity < 0.31)
        optical = np.where(self.zenith > OPTICAL_ZENITH, 0, np.where(thin, 4, phase + 1)).astype(np.int8)
        mask = np.moveaxis(self._mask_bytes(2), 0, -1).copy()
        return arrays | {
            "Cloud_Phase_Optical_Properties": Array(optical, fine, {"_FillValue": np.int8(0)}),
            "Cloud_Phase_Infrared_1km": Array(
                np.where(thin, np.int8(6), phase), fine, {"_FillValue": np.int8(127)}
            ),
            "Cloud_Mask_1km": Array(mask, [*fine, f"Cloud_Mask_1km_Num_Bytes{suffix}"], packed),
        }

    def write(self, folder: Path, products: tuple[str, ...] = ("021KM", "35_L2", "06_L2")) -> list[Path]:
        """Write the `products` that are not yet in `folder`, under NASA's names. Return all their paths."""
        folder.mkdir(parents=True, exist_ok=True)
        lit = self.zenith <= NIGHT_ZENITH
        light = "Day" if lit.all() else "Both" if lit.any() else "Night"
        paths = []
        for product in products:
            prefix = "MOD" if self.satellite == "Terra" else "MYD"
            path = folder / f"{prefix}{product}.A{self.start:%Y%j.%H%M}.061.{self.start:%Y%j}235959.hdf"
            paths.append(path)
            if not path.exists():
                arrays = self.level1() if product == "021KM" else self.level2(product)
                write_hdf4(path, arrays, core_metadata(path.name, self.satellite, self.start, light))
        return paths
