"""Generated scenes in the real file layouts, with known values."""

import math
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from scipy import ndimage

from tfcloud.bands import THERMAL
from tfcloud.readers import landsat, sentinel2

CRS, WEST, NORTH = "EPSG:32633", 500_000, 5_000_000
FOUR = ["blue", "green", "red", "swir16"]
GROUND = {
    "coastal": 0.11,
    "blue": 0.09,
    "green": 0.08,
    "red": 0.06,
    "swir16": 0.17,
    "swir22": 0.1,
    "cirrus": 0.002,
}
SUN = 50.0
L8_ID = "LC08_L1TP_190028_20200701_20200708_02_T1"
S2_ID = "S2C_MSIL1C_20250701T100031_N0511_R122_T33TWK_20250701T120000"


def sky(shape=(96, 112), seed=0):
    """Where there is cloud, and a function that gives any band."""
    rng = np.random.default_rng(seed)
    field, texture = (ndimage.gaussian_filter(rng.standard_normal(shape), s) for s in (min(shape) / 14, 0.8))
    field = (field - field.mean()) / (field.std() + 1e-9) - 0.4
    opacity = np.where(field > 0, 1 - 0.75 * np.exp(-2 * abs(field)), 0)

    def band(name):
        if name in THERMAL:
            return 295 - 30 * opacity + texture
        ground = GROUND.get(name, 0.3) * (1 + 0.25 * texture)
        return ground + opacity * ((0.5 if name.startswith("swir") else 0.7) - ground)

    return field > 0, band


def write_raster(path, values, metres=30, names=None, scales=None, offsets=None, **profile):
    values = values[None] if values.ndim == 2 else values
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    place = {"crs": CRS, "transform": Affine(metres, 0, WEST, 0, -metres, NORTH)} if metres else {}
    count, height, width = values.shape
    profile = {"driver": "GTiff", **place, **profile}
    with rasterio.open(
        path, "w", count=count, height=height, width=width, dtype=values.dtype, **profile
    ) as file:
        file.write(values)
        for key, value in (("descriptions", names), ("scales", scales), ("offsets", offsets)):
            if value:
                setattr(file, key, value)
    return Path(path)


def read(path):
    with rasterio.open(path) as file:
        return file.read().squeeze(0) if file.count == 1 else file.read()


def reflectance(shape=(96, 112), seed=0, bands=FOUR):
    return np.array([sky(shape, seed)[1](band) for band in bands], np.float32)


def write_stack(path, shape=(96, 112), seed=0, bands=FOUR, **options):
    return write_raster(path, reflectance(shape, seed, bands), names=bands, **options)


def write_labelled(folder, count=5, shape=(96, 112), bands=FOUR):
    """`images/` and `labels/`, with 0 clear and 1 cloud."""
    for seed in range(count):
        write_stack(folder / "images" / f"scene{seed}.tif", shape, seed, bands)
        write_raster(folder / "labels" / f"scene{seed}.tif", sky(shape, seed)[0].astype(np.uint8))
    return folder


def _odl(groups, root):
    lines = [f"GROUP = {root}"]
    for group, values in groups.items():
        entries = (f'    {k} = "{v}"' if isinstance(v, str) else f"    {k} = {v}" for k, v in values.items())
        lines += [f"  GROUP = {group}", *entries, f"  END_GROUP = {group}"]
    return "\n".join([*lines, f"END_GROUP = {root}", "END", ""])


def write_landsat(
    folder, name=L8_ID, sensor="OLI_TIRS", collection=2, level2=False, shape=(96, 112), seed=0, sun=SUN
):
    """A product with a fill border four pixels wide on the left, and a QA band that has the true cloud."""
    cloud, band_of = sky(shape, seed)
    oli, files, first, second = sensor == "OLI_TIRS", {}, {}, {}
    for number, band in (landsat.OLI if oli else landsat.TM).bands.items():
        values, thermal = band_of(band), band in THERMAL
        key = f"{number}_VCID_1" if thermal and sensor == "ETM" else number
        if thermal:
            k1, k2, gain, bias = (
                (774.8853, 1321.0789, 3.342e-4, 0.1) if oli else (666.09, 1282.71, 0.067087, -0.06709)
            )
            first |= {f"K1_CONSTANT_BAND_{key}": k1, f"K2_CONSTANT_BAND_{key}": k2}
            quantity, signal = "RADIANCE", k1 / np.expm1(k2 / values)
        else:
            gain, bias = (2e-5, -0.1) if oli else (0.0026, -0.011)
            quantity, signal = "REFLECTANCE", values * math.sin(math.radians(abs(sun)))
        first |= {f"{quantity}_MULT_BAND_{key}": gain, f"{quantity}_ADD_BAND_{key}": bias}
        file = f"{name}_B{key}.TIF"
        if level2:
            if band in ("pan", "cirrus", "lwir12"):
                continue
            quantity, gain, bias = (
                ("TEMPERATURE", 0.00341802, 149.0) if thermal else ("REFLECTANCE", 2.75e-5, -0.2)
            )
            key, signal = f"ST_B{number}" if thermal else number, values
            second |= {f"{quantity}_MULT_BAND_{key}": gain, f"{quantity}_ADD_BAND_{key}": bias}
            file = f"{name}_{'ST' if thermal else 'SR'}_B{number}.TIF"
        counts = np.rint((signal - bias) / gain).astype(np.uint16 if oli or level2 else np.uint8)
        counts[:, :4] = 0
        files[f"FILE_NAME_BAND_{key}"] = write_raster(folder / file, counts).name
    flags = np.where(cloud, *{0: (53248, 20480), 1: (2800, 2720), 2: (22280, 21824)}[collection]).astype(
        np.uint16
    )
    flags[:, :4] = 1
    key, ending = ("QUALITY_L1_PIXEL", "QA_PIXEL") if collection == 2 else ("BAND_QUALITY", "BQA")
    files[f"FILE_NAME_{key}"] = f"{name}_{ending}.TIF"
    write_raster(folder / f"{name}_{ending}.TIF", flags)
    about = (
        {"LANDSAT_PRODUCT_ID": name, "COLLECTION_NUMBER": collection}
        if collection
        else {"LANDSAT_SCENE_ID": name}
    )
    about["PROCESSING_LEVEL" if collection == 2 else "DATA_TYPE"] = "L2SP" if level2 else "L1TP"
    groups = {
        "PRODUCT_CONTENTS": about | files,
        "IMAGE_ATTRIBUTES": {
            "SPACECRAFT_ID": f"LANDSAT_{8 if oli else 7}",
            "SENSOR_ID": sensor,
            "SUN_ELEVATION": sun,
        },
        "LEVEL1_RADIOMETRIC_RESCALING": first,
        "LEVEL2_SURFACE_REFLECTANCE_PARAMETERS": second,
    }
    (folder / f"{name}_MTL.txt").write_text(
        _odl(groups, "LANDSAT_METADATA_FILE" if collection == 2 else "L1_METADATA_FILE")
    )
    return folder


def write_biome_scene(folder, name, seed=0, shape=(64, 72)):
    """As the USGS packs it: BC/<id>/, with an ENVI mask that has no georeferencing."""
    scene = write_landsat(folder / "BC" / name, name, collection=0, shape=shape, seed=seed)
    mask = np.where(sky(shape, seed)[0], 255, 128).astype(np.uint8)
    mask[:, :4] = 0
    write_raster(scene / f"{name}_fixedmask.img", mask, metres=None, driver="ENVI")
    return scene


def write_safe(parent, level="1C", baseline="05.11", shape=(180, 216), seed=0):
    """A SAFE folder whose bands have their real resolutions. Its 18 leftmost columns have no data."""
    name, offset = S2_ID.replace("L1C", f"L{level}"), -1000 if baseline >= "04" else 0
    safe, band_of = parent / f"{name}.SAFE", sky(shape, seed)[1]
    images = safe / "GRANULE" / f"L{level}_T33TWK_A004321_20250701T100031" / "IMG_DATA"
    for number, band in sentinel2.BANDS.items():
        own = 10 if number in ("2", "3", "4", "8") else 60 if number in ("1", "9", "10") else 20
        for metres in [own] if level == "1C" else [m for m in (10, 20, 60) if m >= own and band != "cirrus"]:
            k = metres // 10
            values = band_of(band).reshape(shape[0] // k, k, shape[1] // k, k).mean(axis=(1, 3))
            counts = np.rint(values * 10000 - offset).astype(np.uint16)
            counts[:, : 18 // k] = 0
            stem = f"T33TWK_20250701T100031_B{number.upper().zfill(2)}"
            path = images / (f"{stem}.jp2" if level == "1C" else f"R{metres}m/{stem}_{metres}m.jp2")
            write_raster(path, counts, metres, driver="JP2OpenJPEG", quality=100, reversible=True)
    tag, unit = ("RADIO", "") if level == "1C" else ("BOA", "BOA_")
    offsets = "".join(
        f'<{tag}_ADD_OFFSET band_id="{i}">{offset}</{tag}_ADD_OFFSET>' for i in range(13) if offset
    )
    (safe / f"MTD_MSIL{level}.xml").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<n1:Level-{level}_User_Product xmlns:n1="urn:psd"><n1:General_Info>'
        f"<PRODUCT_URI>{name}.SAFE</PRODUCT_URI><PROCESSING_BASELINE>{baseline}</PROCESSING_BASELINE>"
        f"<{unit}QUANTIFICATION_VALUE>10000</{unit}QUANTIFICATION_VALUE>{offsets}"
        f"</n1:General_Info></n1:Level-{level}_User_Product>"
    )
    return safe


def as_counts(values, scale=1e-4, offset=0.0):
    return np.rint((values - offset) / scale).astype(np.uint16)


def stacked(product, numbers):
    """The counts of some bands of a Landsat product."""
    return np.array([read(next(product.glob(f"*_B{number}.TIF"))) for number in numbers])


def write_vrt(path, files, metres):
    """As `gdalbuildvrt -separate -tr metres metres` writes it, with no nodata value."""
    with rasterio.open(files[0]) as first:
        step = metres / first.res[0] if metres else 1
        height, width = (round(side / step) for side in first.shape)
        numbers = ", ".join(map(str, (first.transform @ Affine.scale(step)).to_gdal()))
        place = f"<SRS>{first.crs}</SRS><GeoTransform>{numbers}</GeoTransform>"
    bands = ""
    for number, file in enumerate(files, 1):
        with rasterio.open(file) as source:
            bands += (
                f'<VRTRasterBand dataType="UInt16" band="{number}"><SimpleSource>'
                f'<SourceFilename relativeToVRT="0">{file}</SourceFilename><SourceBand>1</SourceBand>'
                f'<SrcRect xOff="0" yOff="0" xSize="{source.width}" ySize="{source.height}"/>'
                f'<DstRect xOff="0" yOff="0" xSize="{width}" ySize="{height}"/>'
                "</SimpleSource></VRTRasterBand>"
            )
    path.write_text(f'<VRTDataset rasterXSize="{width}" rasterYSize="{height}">{place}{bands}</VRTDataset>')
    return path
