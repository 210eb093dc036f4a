"""Damaged input ends in a message: no traceback, no hang, no runaway memory."""

import contextlib
import random
import re
import resource
import shutil
from datetime import datetime

import pytest

from tests.generated import write_landsat, write_safe, write_stack
from tests.support import REPOSITORY, process
from tfcloud.demo.granules import SyntheticGranule
from tfcloud.demo.hdf4_writing import core_metadata
from tfcloud.errors import TfcloudError
from tfcloud.readers import landsat
from tfcloud.readers.landsat import Mtl
from tfcloud.readers.modis.granules import odl_values
from tfcloud.readers.sentinel2 import Metadata
from tfcloud.recipes.loading import load_recipe

TOKENS = [
    b"",
    b"nan",
    b"-1",
    b"1e999",
    b"0",
    b"null",
    b"[]",
    b"{",
    b'"',
    b"\xff\xfe",
    b"\n",
    b"=",
    b"<",
    b"9" * 5000,
    b"- ",
]


def damaged(content, rng):
    content = bytearray(content)
    for _ in range(rng.choice([1, 1, 3, 10])):
        at = rng.randrange(max(1, min(len(content), rng.choice([400, len(content)]))))
        match rng.randrange(4):
            case 0:
                del content[at:]
            case 1:
                content[at : at + rng.choice([1, 4, 50])] = rng.randbytes(rng.choice([1, 4, 50]))
            case 2:
                content[at : at + 1] = rng.randbytes(1)
            case 3 if words := list(re.finditer(rb"[\w.-]+", bytes(content[:20000]))):
                content[slice(*rng.choice(words).span())] = rng.choice(TOKENS)
    return bytes(content)


def parse_mtl(content):
    mtl = Mtl(content)
    return (
        mtl.product_id,
        mtl.collection,
        [landsat.calibration(mtl, *pair) for pair in landsat.band_keys(mtl).items()],
    )


def test_fuzzed_metadata_and_recipes_parse_or_give_a_message(tmp_path):
    def parse_recipe(content):
        (tmp_path / "recipe.yaml").write_bytes(content)
        return load_recipe(tmp_path / "recipe.yaml")

    cases = [
        (parse_mtl, next(write_landsat(tmp_path / "l").glob("*MTL.txt")).read_bytes(), 1500),
        (
            lambda content: Metadata(content, "xml").details,
            next(write_safe(tmp_path).glob("MTD*")).read_bytes(),
            1500,
        ),
        (
            lambda content: odl_values(content.decode("latin-1")),
            core_metadata("a", "Aqua", datetime.min, "Day").encode(),
            300,
        ),
        (parse_recipe, (REPOSITORY / "configs" / "sparcs.yaml").read_bytes(), 400),
        (parse_recipe, (REPOSITORY / "configs" / "M-B9.yaml").read_bytes(), 300),
    ]
    for parse, clean, count in cases:
        rng, parsed = random.Random(0), 0
        for _ in range(count):
            with contextlib.suppress(TfcloudError):
                parse(damaged(clean, rng))
                parsed += 1
        assert parsed


@pytest.mark.parametrize("kind", ["landsat", "sentinel2", "stack", "granule", "tar", "gztar", "zip"])
def test_damaged_copies_of_products(tmp_path, kind):
    clean, rng, copies = tmp_path / "clean", random.Random(kind), 50
    if kind == "sentinel2":
        write_safe(clean, shape=(60, 60))
    elif kind == "stack":
        write_stack(clean / "a.tif", compress="deflate")
    elif kind == "granule":
        SyntheticGranule(datetime(2020, 7, 1), rows=20, columns=50).write(clean, ("021KM",))
    elif kind == "landsat":
        write_landsat(clean, shape=(32, 32))
    else:
        shutil.make_archive(clean / "a", kind, write_landsat(tmp_path / "product", shape=(32, 32)))
    for index in range(copies):
        copy = shutil.copytree(clean, tmp_path / "in" / str(index))
        used = [
            p
            for p in sorted(copy.rglob("*.*"))
            if p.is_file() and not re.search(r"_(B0?[15789]A?|B1[02]|QA_PIXEL)\.", p.name)
        ]
        victim = rng.choice(used)
        victim.write_bytes(damaged(victim.read_bytes(), rng))

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))

    result = process(
        "predict", *(tmp_path / "in").iterdir(), "-o", tmp_path / "out", "--threads", 2, preexec_fn=cap
    )
    errors = [line for line in result.stderr.splitlines() if "unmeasured" not in line]
    assert result.returncode == 1
    assert [
        line for line in errors if not line.startswith(f"error: {tmp_path}") or re.search(r"\wError: ", line)
    ] == []
    assert len(errors) + len(list((tmp_path / "out").glob("*_mask.tif"))) == copies
