"""The part of some records that one training run uses: its bands, its tiles, and how often each is seen."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from tfcloud.errors import RecipeError, StoreError
from tfcloud.recipes.schema import Recipe, Split
from tfcloud.records.manifest import Band, Manifest, Shard, Tile, band_statistics, is_whole
from tfcloud.records.sampling import Candidate, first
from tfcloud.tiling import Box

Entry = tuple[Shard, Tile]
_ROUNDS = 20  # how finely unequal sampling is resolved


@dataclass
class Selection:
    folder: Path
    manifest: Manifest
    recipe: Recipe
    bands: list[Band]
    tiles: dict[Split, list[Entry]]

    @property
    def scenes(self) -> dict[Split, list[str]]:
        used = {split: sorted({shard.scene for shard, _ in entries}) for split, entries in self.tiles.items()}
        return used | {"test": self.manifest.scenes["test"]}

    def training_table(self) -> list[Entry]:
        """One pass of training. A tile stands in it more than once if the recipe favours it."""
        training, entries = self.recipe.training, self.tiles["train"]
        if not (training.pixel_size_shares or training.bright_ground):
            return entries
        shares = training.pixel_size_shares or {0.0: 1.0}
        sizes = [min(shares, key=lambda size: abs(size - (tile.pixel_size or 0))) for _, tile in entries]
        weights = [1 + training.bright_ground * tile.bright_ground for _, tile in entries]
        totals: Counter[float] = Counter()
        for size, weight in zip(sizes, weights, strict=True):
            totals[size] += weight  # type: ignore[assignment]
        length = _ROUNDS * len(entries) / sum(shares[size] for size in totals)
        repeats = [length * shares[size] * w / totals[size] for size, w in zip(sizes, weights, strict=True)]
        return [
            entry for entry, count in zip(entries, repeats, strict=True) for _ in range(max(1, round(count)))
        ]


def _check(manifest: Manifest, recipe: Recipe) -> None:
    stored = manifest.recipe
    if lacking := [band for band in recipe.bands if band not in stored.bands]:
        raise RecipeError(f"the records lack {', '.join(lacking)}; they hold {', '.join(stored.bands)}")
    if recipe.published != stored.published:
        raise RecipeError("`published` shapes the records: set it for build-records")


def select(folder: Path, manifest: Manifest, recipe: Recipe) -> Selection:
    _check(manifest, recipe)
    training = recipe.training
    entries = [(s, t) for s in manifest.shards if s.group in (training.groups or [s.group]) for t in s.tiles]
    needed = set(recipe.bands) - set(recipe.optional)
    entries = [(shard, tile) for shard, tile in entries if needed.isdisjoint(tile.lacks)]
    groups = defaultdict(list)
    for index, (shard, tile) in enumerate(entries):
        groups[shard.group].append(Candidate(tile.rank, index, tile.split, Box(0, 0, 0, 0), None))
    share = manifest.recipe.split.validation
    kept = sorted(
        c for group in groups.values() for c in first(sorted(group), training.tiles_per_group, share)
    )
    tiles: dict[Split, list[Entry]] = {
        split: [entries[c.scene] for c in kept if c.split == split] for split in ("train", "validation")
    }
    if not tiles["train"]:
        raise RecipeError(
            f"the records hold no training tile of {', '.join(training.groups or recipe.bands)}"
        )
    for shard in {shard.file: shard for shard, _ in entries}.values():
        if not is_whole(folder, shard):
            raise StoreError(f"{folder / shard.file}: missing or damaged; run build-records again to mend it")
    shards = list({shard.file: shard for shard, _ in tiles["train"]}.values())
    statistics = {band.name: band for band in band_statistics(manifest.recipe.bands, shards)}
    return Selection(folder, manifest, recipe, [statistics[name] for name in recipe.bands], tiles)
