"""However a product was renamed, nested, packed or saved, its mask is the same."""

import shutil

import numpy as np
import pytest

import tfcloud
from tests.generated import L8_ID, read, write_landsat, write_raster, write_safe
from tests.support import cli


def rename_files(folder, change):
    for path in sorted(folder.rglob("*"), reverse=True):
        path.rename(path.with_name(change(path.name)))
    return folder


def moved(folder, *parts):
    target = folder.parent.joinpath(*parts)
    target.parent.mkdir(parents=True, exist_ok=True)
    return folder.rename(target)


def packed(kind, name=None):
    def pack(folder):
        archive = shutil.make_archive(folder.parent / "packed", kind, folder.parent, folder.name)
        return shutil.move(archive, folder.parent / name) if name else archive

    return pack


def with_strays(folder):
    for name in ("notes.txt", "Thumbs.db", f"._{L8_ID}_MTL.txt", ".DS_Store"):
        (folder / name).write_bytes(b"\0\5\x16\7 stray")
    write_raster(folder / "ndvi.tif", np.zeros((8, 8), np.float32))
    write_raster(folder.parent / "preview.tif", np.zeros((3, 8, 8), np.uint8))
    return folder.parent


def metadata_of(folder):
    return next(path for path in folder.glob("*MT[LD]*") if path.is_file())


def saved_as(encoding):
    def save(folder):
        text = metadata_of(folder).read_text().replace("UTF-8", encoding.upper().removesuffix("-SIG"))
        metadata_of(folder).write_text(text, encoding, newline="\r\n")
        return folder

    return save


HABITS = {
    "renamed folder": lambda folder: moved(folder, "my scene"),
    "renamed files": lambda folder: rename_files(
        folder, lambda n: n.replace(L8_ID, "july").replace("T33TWK_2", "x_2")
    ),
    "renamed metadata": lambda folder: (
        metadata_of(folder).rename(folder / f"about{metadata_of(folder).suffix}").parent
    ),
    "lower case": lambda folder: rename_files(folder, str.lower),
    "nested": lambda folder: moved(folder, "a", "b", folder.name).parents[1],
    "chinese": lambda folder: moved(folder, "卫星 影像 [1]", folder.name),
    "metadata file": metadata_of,
    "zip": packed("zip"),
    "tar": packed("tar"),
    "tar.gz": packed("gztar"),
    "archive without its ending": packed("gztar", "download"),
    "strays": with_strays,
    "byte order mark": saved_as("utf-8-sig"),
    "utf-16": saved_as("utf-16"),
}


@pytest.fixture(scope="module", params=["landsat", "sentinel2"])
def clean(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    product = write_landsat(folder / L8_ID) if request.param == "landsat" else write_safe(folder)
    return product, tfcloud.predict(product, folder / "out")[0].mask


@pytest.mark.parametrize("habit", HABITS)
def test_the_mask_is_the_same(tmp_path, clean, habit):
    product, expected = clean
    given = HABITS[habit](shutil.copytree(product, tmp_path / "in" / product.name))
    (result,) = tfcloud.predict(given, tmp_path / "结果 out")
    assert result.mask.name == expected.name
    np.testing.assert_array_equal(read(result.mask), read(expected))


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_a_truncated_download_says_so(tmp_path, clean, kind):
    archive = tmp_path / packed(kind)(shutil.copytree(clean[0], tmp_path / "in"))
    archive.write_bytes(archive.read_bytes()[: archive.stat().st_size * 3 // 4])
    assert "damaged or incomplete" in cli("predict", archive, "-o", tmp_path / "out").stderr


def test_an_archive_that_expands_beyond_the_limit_is_refused(tmp_path, clean, monkeypatch):
    monkeypatch.setattr("tfcloud.limits.ARCHIVE_BYTES", 10_000)
    archive = packed("zip")(shutil.copytree(clean[0], tmp_path / "in"))
    assert "expands beyond the limit" in cli("predict", archive, "-o", tmp_path / "out").stderr


def test_one_band_of_a_product_points_to_the_product(tmp_path):
    result = cli("predict", write_landsat(tmp_path) / f"{L8_ID}_B4.TIF", "-o", tmp_path / "out")
    assert "one band of a product" in result.stderr


def test_an_archive_of_several_products(tmp_path):
    for day in ("0701", "0717"):
        write_landsat(tmp_path / "order" / day, L8_ID.replace("0701", day))
    archive = packed("zip")(tmp_path / "order")
    assert [len(tfcloud.predict(archive, tmp_path / "out", threshold=t)) for t in (0.5, 0.5, 0.4)] == [
        2,
        2,
        2,
    ]
    assert len(list((tmp_path / "out").glob("*_mask.tif"))) == 2
