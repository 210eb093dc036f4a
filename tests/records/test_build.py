import shutil
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

import tfcloud
from tests.generated import (
    FOUR,
    read,
    reflectance,
    sky,
    write_biome_scene,
    write_labelled,
    write_landsat,
    write_raster,
)
from tests.support import TINY, cli, settings
from tfcloud.errors import InputsFailed, StoreError
from tfcloud.readers.l8biome import group_of, scene_table
from tfcloud.recipes.loading import load_recipe
from tfcloud.records.manifest import read_manifest
from tfcloud.records.sampling import draw_tiles
from tfcloud.records.splitting import assign
from tfcloud.records.survey import Survey
from tfcloud.scenes.grid import Grid


def decoded(folder, manifest, shard):
    """A shard's tiles, through TensorFlow's ordinary reader."""
    from tfcloud.backend import tf

    size = manifest.recipe.tiling.size
    scale, offset = np.array([(band.scale, band.offset) for band in manifest.bands]).T
    for record in tf.data.TFRecordDataset(str(folder / shard.file)):
        feature = tf.train.Example.FromString(record.numpy()).features.feature
        codes = np.frombuffer(feature["image"].bytes_list.value[0], "<u2").reshape(size, size, -1)
        label = np.frombuffer(feature["label"].bytes_list.value[0], np.uint8).reshape(size, size)
        yield np.where(codes == manifest.no_data_code, np.nan, codes * scale + offset), label


def tiles_of(manifest, split=None):
    return [(s.scene, t.top, t.left) for s in manifest.shards for t in s.tiles if split in (None, t.split)]


def test_values_survive_and_a_small_scene_is_padded_as_no_data(tmp_path):
    bands = ["red", "lwir11"]
    write_labelled(tmp_path, 4, (20, 30), bands)
    overrides = {**TINY, "bands": bands, "labels.values": {}}
    manifest = tfcloud.build_records(
        tmp_path, tmp_path / "records", config="L8-G", overrides=overrides | {"split.test": 0}
    )
    shard = next(shard for shard in manifest.shards if shard.scene == "scene2")
    ((image, label),) = decoded(tmp_path / "records", manifest, shard)
    expected = reflectance((20, 30), 2, bands)
    np.testing.assert_allclose(image[:20, :30, 0], expected[0], atol=2.6e-5)
    np.testing.assert_allclose(image[:20, :30, 1], expected[1], atol=0.0051)
    np.testing.assert_array_equal(label[:20, :30], sky((20, 30), 2)[0])
    assert np.isnan(image[20:]).all()
    assert (label[:, 30:] == 255).all()


def test_the_split_is_by_scene_and_statistics_come_from_training_alone(records):
    manifest = read_manifest(records)
    assert [len(manifest.scenes[split]) for split in ("train", "validation", "test")] == [4, 1, 1]
    assert len({name for names in manifest.scenes.values() for name in names}) == 6
    tiles = [
        t
        for s in manifest.shards
        if s.scene in manifest.scenes["train"]
        for t in decoded(records, manifest, s)
    ]
    images, labels = map(np.array, zip(*tiles, strict=True))
    np.testing.assert_allclose([band.mean for band in manifest.bands], images.mean(axis=(0, 1, 2)), atol=1e-5)
    np.testing.assert_allclose([band.std for band in manifest.bands], images.std(axis=(0, 1, 2)), atol=1e-5)
    assert list(manifest.class_counts["train"].values()) == np.bincount(labels.ravel()).tolist()
    assert tfcloud.inspect(records)["tiles"] == {"train": 24, "validation": 6}


def test_the_user_can_give_the_split(tmp_path, labelled, recipe):
    given = {"split.scenes": {"validation": ["SCENE1", "scene2"], "test": ["scene0"]}}
    manifest = tfcloud.build_records(labelled, tmp_path, config=recipe, overrides=given)
    assert manifest.scenes == {
        "train": ["scene3", "scene4", "scene5"],
        "validation": ["scene1", "scene2"],
        "test": ["scene0"],
    }


def test_one_scene_is_split_by_area_with_no_overlap(tmp_path, recipe):
    write_labelled(tmp_path, 1, (100, 260))
    manifest = tfcloud.build_records(
        tmp_path, tmp_path / "r", config=recipe, overrides={"tiling.pixel_sizes": [30, 90]}
    )
    edges = {"train": [], "validation": []}
    for tile in manifest.shards[0].tiles:
        edges[tile.split] += [tile.left * tile.pixel_size, (tile.left + tile.columns) * tile.pixel_size]
    assert max(edges["train"]) <= min(edges["validation"])
    assert min(edges["validation"]) == pytest.approx(0.75 * 260 * 30, rel=0.05)


def test_a_bad_scene_is_named_and_the_others_are_done_and_kept(tmp_path, recipe):
    write_labelled(tmp_path, 5)
    write_raster(tmp_path / "labels" / "scene1.tif", np.full((96, 112), 9, np.uint8))
    with pytest.raises(InputsFailed, match=r"scene1\.tif.*value 9") as failed:
        tfcloud.build_records(tmp_path / "images", tmp_path / "r", labels=tmp_path / "labels", config=recipe)
    assert sum(map(len, failed.value.result.scenes.values())) >= 4
    write_raster(tmp_path / "labels" / "scene1.tif", np.zeros((96, 112), np.uint8))
    manifest = tfcloud.build_records(
        tmp_path / "images", tmp_path / "r", labels=tmp_path / "labels", config=recipe
    )
    assert {path.name for path in (tmp_path / "r").glob("shard*")} == {
        shard.file for shard in manifest.shards
    }


def test_disk_is_checked_first_and_other_records_are_not_overwritten(
    tmp_path, labelled, records, recipe, monkeypatch
):
    with pytest.raises(StoreError, match="with different recipe"):
        tfcloud.build_records(
            labelled / "images", records, labels=labelled / "labels", config=recipe, overrides={"seed": 3}
        )
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(StoreError, match="disk space"):
        tfcloud.build_records(labelled, tmp_path / "r", config=recipe)
    assert not (tmp_path / "r").exists()


def test_a_seasons_folder(tmp_path, season):
    shutil.copytree(season, tmp_path / "season")
    next((tmp_path / "season").glob("MOD06*2020183*")).unlink()
    next((tmp_path / "season").glob("MYD021KM*2020184*")).unlink()
    result = cli(
        "build-records", tmp_path / "season", "--config", "p-b3", "-o", tmp_path / "r", *settings(TINY)
    )
    assert result.exit_code == 0
    assert "skipped night granules: 1" in result.stderr
    lines = result.stderr.splitlines()
    assert "MOD021KM.A2020183" in lines[lines.index("warning: scenes without labels (1):") + 1]
    assert "MYD06_L2.A2020184" in lines[lines.index("warning: labels without a scene (1):") + 1]


def test_modis_test_days_are_whole_and_the_same_for_every_recipe(tmp_path, season):
    manifests = [
        tfcloud.build_records(season, tmp_path / name, config=name, overrides={**TINY, "tiling.count": 40})
        for name in ("M-B3", "M-B9", "P-B4")
    ]
    (test,) = {tuple(manifest.scenes["test"]) for manifest in manifests}
    assert (len(test), len({name.split(".")[1] for name in test})) == (2, 1)
    assert [len(tiles_of(manifests[0], split)) for split in ("train", "validation")] == [30, 10]


def test_bbox_leaves_the_rest_unlabelled(tmp_path, season):
    manifest = tfcloud.build_records(season, tmp_path, config="M-B3", overrides=TINY, bbox=(112, 20, 130, 40))
    everything = 8 * 64 * 320
    assert 0.4 < sum(sum(counts.values()) for counts in manifest.class_counts.values()) / everything < 0.6
    assert len({left for _, _, left in tiles_of(manifest)}) <= 6


def test_the_published_procedure_splits_augmented_copies(tmp_path, season):
    manifest = tfcloud.build_records(
        season, tmp_path, config="M-B9", overrides={**TINY, "published": True, "tiling.count": 120}
    )
    train, validation = (tiles_of(manifest, split) for split in ("train", "validation"))
    assert (len(train), len(validation), len(set(train + validation))) == (90, 30, 20)
    assert set(train) & set(validation)


def surveys(names, **fields):
    fields = {
        "grid": Grid(4000, 4000, metres=(30, 30)),
        "labelled": np.ones((500, 500), bool),
        "night": False,
        **fields,
    }
    return [
        Survey(
            n,
            n,
            "any",
            day=n[:3] if n[0] != "L" else None,
            group=group_of(n)[0],
            stratum=group_of(n)[1],
            **fields,
        )
        for n in names
    ]


def test_l8_biome_is_split_and_drawn_as_in_the_study():
    scenes, recipe = surveys(scene_table()), load_recipe("L8-All")
    roles = assign(scenes, recipe)
    assert roles == assign(scenes[::-1], load_recipe("L8-G"))
    assert set(Counter(scene_table()[name] for name in roles if roles[name] == "test").values()) == {2}
    assert Counter(roles.values()) == {"test": 48, "train": 36, "validation": 12}
    drawn = draw_tiles(scenes, [roles[scene.name] for scene in scenes], recipe)
    per_biome = Counter(scene.group for scene, tiles in zip(scenes, drawn, strict=True) for _ in tiles)
    assert list(per_biome.values()) == [411] * 8


def test_82_test_granules_where_there_are_plenty():
    scenes = surveys(f"{day}-{n}" for day in range(100, 190) for n in range(4 + day % 5))
    assert 80 <= list(assign(scenes, load_recipe("M-B36")).values()).count("test") <= 82


def test_l8_biome_packed_unpacked_and_as_torchgeo_has_it(tmp_path):
    name = next(iter(scene_table()))
    scene = write_biome_scene(tmp_path / "unpacked", name)
    archive = shutil.make_archive(tmp_path / "packed" / name, "gztar", tmp_path / "unpacked")
    mask = np.fromfile(next(scene.glob("*.img")), np.uint8).reshape(64, 72)
    write_raster(tmp_path / "torchgeo" / "barren" / name / f"{name}.TIF", np.full((11, 64, 72), 90, np.uint8))
    write_raster(tmp_path / "torchgeo" / "barren" / name / f"{name}_fixedmask.TIF", mask)
    found = [
        tfcloud.build_records(source, tmp_path / f"r{i}", config="L8-All", overrides=TINY)
        for i, source in enumerate([tmp_path / "unpacked", archive, tmp_path / "torchgeo"])
    ]
    assert found[0].bands == found[1].bands
    assert found[0].class_counts == found[1].class_counts == found[2].class_counts
    assert [(m.shards[0].group, m.shards[0].calibrated) for m in found] == [("barren", True)] * 2 + [
        ("barren", False)
    ]


def test_sparcs_as_the_usgs_sends_it(tmp_path):
    name = "LC81900282014182LGN00"
    product, sending = write_landsat(tmp_path / "product", name, collection=0), tmp_path / "sending"
    write_raster(
        sending / f"{name}_11_data.tif",
        np.array([read(product / f"{name}_B{n}.TIF") for n in (*range(1, 8), 9, 10, 11)]),
    )
    write_raster(
        sending / f"{name}_11_mask.png", np.where(sky()[0], 5, 4).astype(np.uint8), None, driver="PNG"
    )
    write_raster(sending / f"{name}_11_photo.png", np.zeros((3, 96, 112), np.uint8), None, driver="PNG")
    shutil.copy(product / f"{name}_MTL.txt", sending / f"{name}_mtl.txt")
    overrides = {"split.validation": 0, "tiling.pixel_sizes": [30]}
    manifest = tfcloud.build_records(sending, tmp_path / "r", config="sparcs", overrides=overrides)
    assert manifest.scenes["train"] == [f"{name}_11"]
    assert manifest.class_counts["train"]["cloud"] == sky()[0][:, 4:].sum()
    np.testing.assert_allclose(
        [b.mean for b in manifest.bands], reflectance()[:, :, 4:].mean(axis=(1, 2)), atol=1e-4
    )


def test_the_qa_band_serves_as_weak_labels(tmp_path):
    overrides = {"labels.source": "qa", "bands": FOUR}
    manifest = tfcloud.build_records(
        write_landsat(tmp_path / "in"), tmp_path / "r", config="finetune", overrides=overrides
    )
    assert manifest.class_counts["train"]["cloud"] == sky()[0][:, 4:].sum()
