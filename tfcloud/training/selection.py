"""The part of some records that one training run uses: its bands, its tiles, and how often each is seen."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tfcloud.errors import RecipeError, StoreError
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.records.manifest import Band, Manifest, Shard, Tile, band_statistics, is_whole
from tfcloud.records.sampling import Candidate, first
from tfcloud.tiling import Box

REPEATS = 20  # of the average tile in a pass, where sampling is unequal; more would resolve it more finely


class DataSet(NamedTuple):
    """One folder of records."""

    folder: Path
    manifest: Manifest


class Entry(NamedTuple):
    """A tile, with its shard and the number of its data set."""

    data_set: int
    shard: Shard
    tile: Tile


@dataclass
class Selection:
    """The tiles of each split, and the statistics of the recipe's bands over those of training."""

    data_sets: list[DataSet]
    recipe: Recipe
    bands: list[Band]
    tiles: dict[Split, list[Entry]]

    @property
    def scenes(self) -> dict[Split, list[str]]:
        """The names of the scenes in each split."""
        used = {split: sorted({e.shard.scene for e in entries}) for split, entries in self.tiles.items()}
        return used | {"test": sorted({n for _, manifest in self.data_sets for n in manifest.scenes["test"]})}

    @property
    def statistics(self) -> dict[str, tuple[float, float]]:
        """The mean and standard deviation of each band."""
        return {band.name: (band.mean, band.std) for band in self.bands}

    def epoch_steps(self, batch: int) -> int:
        """How many steps of `batch` tiles make an epoch."""
        return self.recipe.training.steps_per_epoch or math.ceil(len(self.tiles["train"]) / batch)

    def _weights_within(self, entries: Sequence[Entry]) -> np.ndarray:
        """The share of one data set's draws that each of its tiles gets."""
        training = self.recipe.training
        shares = training.pixel_size_shares or {0.0: 1.0}
        sizes = np.array(
            [min(shares, key=lambda size: abs(size - (e.tile.pixel_size or 0))) for e in entries]
        )
        weights = np.array([1 + training.bright_ground * entry.tile.bright_ground for entry in entries])
        for size in set(sizes.tolist()):
            weights[sizes == size] *= shares[size] / weights[sizes == size].sum()
        return weights / weights.sum()

    def training_pass(self) -> np.ndarray:
        """The numbers of the training tiles in one pass. A tile that the recipe favours is repeated."""
        training, entries = self.recipe.training, self.tiles["train"]
        if not (training.pixel_size_shares or training.bright_ground or training.shares):
            return np.arange(len(entries))
        data_sets, weights = np.array([entry.data_set for entry in entries]), np.zeros(len(entries))
        for number in range(len(self.data_sets)):
            own = [entry for entry in entries if entry.data_set == number]
            share = training.shares[number] if training.shares else len(own)
            weights[data_sets == number] = share * self._weights_within(own)
        repeats = np.rint(REPEATS * len(entries) * weights / weights.sum()).astype(int)
        return np.repeat(np.arange(len(entries)), np.maximum(repeats, 1))


def _check(data_sets: Sequence[DataSet], recipe: Recipe) -> None:
    held = list(dict.fromkeys(band for _, manifest in data_sets for band in manifest.recipe.bands))
    if lacking := [band for band in recipe.bands if band not in held]:
        raise RecipeError(f"the records lack {', '.join(lacking)}; they hold {', '.join(held)}")
    if len(recipe.training.shares) not in (0, len(data_sets)):
        raise RecipeError(
            f"training.shares has {len(recipe.training.shares)} numbers, for {len(data_sets)} folders of "
            "records; give one for each, or --set training.shares=[]"
        )
    for folder, manifest in data_sets:
        if recipe.published != manifest.recipe.published:
            raise RecipeError("`published` shapes the records: set it for build-records")
        if lacking := [b for b in recipe.bands if b not in (*manifest.recipe.bands, *recipe.optional)]:
            raise RecipeError(f"{folder}: lacks {', '.join(lacking)}; list that in optional_bands")
    if len({shard.calibrated for _, manifest in data_sets for shard in manifest.shards}) > 1:
        raise RecipeError("TorchGeo's 8-bit copy of L8 Biome can't be trained on with calibrated scenes")


def _check_held_out(data_sets: Sequence[DataSet]) -> None:
    """Refuse a scene that one data set holds out and another trains on."""
    trained, held_out = {}, {}
    for folder, manifest in data_sets:
        training = set(manifest.scenes["train"])
        for identity, name in manifest.identities.items():
            if name in training:
                trained[identity] = folder
            elif name in manifest.scenes["validation"] or name in manifest.scenes["test"]:
                held_out[identity] = folder, name
    for identity in sorted(trained.keys() & held_out):
        folder, name = held_out[identity]
        raise RecipeError(
            f"{folder} holds scene {name} out, but {trained[identity]} trains on it; "
            "build both with the same split.scenes"
        )


def _entries(number: int, data_set: DataSet, recipe: Recipe) -> list[Entry]:
    """The tiles of one data set that the recipe can use and asks for, in the order of their drawing."""
    (folder, manifest), training = data_set, recipe.training
    needed = set(recipe.bands) - set(recipe.optional)
    shards = [shard for shard in manifest.shards if not training.groups or shard.group in training.groups]
    entries = [Entry(number, s, tile) for s in shards for tile in s.tiles if needed.isdisjoint(tile.lacks)]
    groups = defaultdict(list)
    for index, (_, shard, tile) in enumerate(entries):
        groups[shard.group].append(Candidate(tile.rank, index, tile.split, Box(0, 0, 0, 0), None))
    count, validation = training.tiles_per_group, manifest.recipe.split.validation
    drawn = sorted(one for group in groups.values() for one in first(sorted(group), count, validation))
    if not any(one.split == "train" for one in drawn):
        raise RecipeError(f"{folder}: holds no training tile of {', '.join(training.groups or recipe.bands)}")
    for shard in shards:
        if not is_whole(folder, shard):
            raise StoreError(f"{folder / shard.file}: missing or damaged; run build-records again to mend it")
    return [entries[one.scene] for one in drawn]


def select(data_sets: Sequence[DataSet], recipe: Recipe) -> Selection:
    """The tiles of `data_sets` that `recipe` trains and validates on."""
    _check(data_sets, recipe)
    _check_held_out(data_sets)
    entries = [entry for number, own in enumerate(data_sets) for entry in _entries(number, own, recipe)]
    tiles: dict[Split, list[Entry]] = {
        split: [entry for entry in entries if entry.tile.split == split] for split in ("train", "validation")
    }
    shards = {(entry.data_set, entry.shard.file): entry for entry in tiles["train"]}.values()
    stored = [(data_sets[entry.data_set].manifest.recipe.bands, entry.shard) for entry in shards]
    return Selection(list(data_sets), recipe, band_statistics(recipe.bands, stored), tiles)
