"""The output folder of `predict`: whose each name is, and what is finished."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import rasterio

from tfcloud.models.card import Card, checksum
from tfcloud.outputs.tables import CoverTable, Row
from tfcloud.prediction.writing import (
    FINGERPRINT_TAG,
    INPUT_TAG,
    MASK,
    PROBABILITIES,
    QUICKLOOK,
    SWATH_MASK,
    Staged,
    Wanted,
    percentages,
)
from tfcloud.readers.source import Source
from tfcloud.runtime.files import digest, prepare_folder, stamps
from tfcloud.runtime.progress import log

ENDINGS = (MASK, SWATH_MASK, PROBABILITIES, QUICKLOOK)


@dataclass(frozen=True)
class Masked:
    """One scene's result. Cloud and shadow are shares of the pixels with data."""

    name: str
    files: list[Path]
    cloud_percent: float
    shadow_percent: float
    no_data_percent: float
    skipped: bool = False  # it was finished already

    @property
    def mask(self) -> Path:
        return self.files[0]


def _tags(path: Path) -> dict[str, str] | None:
    """None if the file can't be read."""
    try:
        if path.suffix == ".nc":
            from tfcloud.outputs.netcdf import read_tags

            return read_tags(path)
        if path.suffix == ".png":
            from PIL import Image

            with Image.open(path) as image:
                return {str(key): str(value) for key, value in image.info.items()}
        with rasterio.open(path, driver="GTiff") as dataset:
            return dataset.tags()
    except (OSError, ValueError):
        return None


class OutputFolder:
    def __init__(self, path: Path, card: Card, wanted: Wanted) -> None:
        self.path, self.card, self.wanted = path, card, wanted
        prepare_folder(path)
        self.table = CoverTable(path)
        self._by_input: dict[str, list[Row]] = defaultdict(list)
        for row in self.table.rows.values():
            self._by_input[row.input_id].append(row)

    def ids_of(self, source: Source) -> str:
        """An input is known by its path, and by its path from here, so that a project can be moved whole."""
        nearby = Path(source.identity).anchor == self.path.anchor
        relative = os.path.relpath(source.identity, self.path.resolve()) if nearby else source.identity
        return f"{digest(source.identity)} {digest(relative)}"

    def _files(self, name: str) -> list[Path]:
        return [path for ending in ENDINGS if (path := self.path / f"{name}{ending}").exists()]

    def _check(self, fingerprint: str, files: Sequence[Path]) -> str:
        wanted = self.wanted
        in_netcdf = wanted.probabilities and any(path.suffix == ".nc" for path in files)
        return digest(fingerprint, stamps(files), wanted.format, wanted.crs, in_netcdf)

    def _result(self, row: Row, skipped: bool = False) -> Masked:
        shares = row.cloud_percent, row.shadow_percent, row.no_data_percent
        return Masked(row.scene, self._files(row.scene), *shares, skipped)

    def finished(self, ids: str, fingerprint: str) -> list[Masked]:
        """An input's results, if the same input, model and options made them and they are untouched."""
        rows = self._by_input.get(ids, [])
        for row in rows:
            files = self._files(row.scene)
            endings = {path.name.removeprefix(row.scene) for path in files}
            if (
                row.check != self._check(fingerprint, files)
                or (self.wanted.quicklook and QUICKLOOK not in endings)
                or (self.wanted.probabilities and not endings & {PROBABILITIES, SWATH_MASK})
            ):
                return []
        return [self._result(row, skipped=True) for row in rows]

    def _is_own(self, path: Path, name: str, staged: Staged, ids: str) -> bool:
        if (tags := _tags(path)) is None:  # damaged; the table tells whose it was
            return name in self.table.rows and self.table.rows[name].input_id == ids
        return not set(tags.get(INPUT_TAG, "").split()).isdisjoint(staged.tags[INPUT_TAG].split())

    def _name(self, staged: Staged, ids: str) -> str:
        """The scene's name if that is free or this input's already; otherwise with a suffix."""
        own = name = re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", staged.name).lstrip(".")[:160]
        for attempt in count():
            at_stake = [
                p for p in self._files(name) if p.stem.endswith("_mask") or self._replaces(staged, name, p)
            ]
            if all(self._is_own(path, name, staged, ids) for path in at_stake):
                break
            name = f"{own}-{digest(staged.tags[INPUT_TAG].split()[0], attempt)[:6]}"
        return name

    @staticmethod
    def _replaces(staged: Staged, name: str, path: Path) -> bool:
        return (staged.folder / path.name.removeprefix(name)).exists()

    def _mask_id(self, name: str, fingerprint: str) -> str:
        return f"{fingerprint}-{checksum(self._files(name)[0])[:8]}"

    def _keep_edits(self, name: str) -> None:
        """A mask that someone has changed is their work, so it is moved aside and not replaced."""
        files, row = self._files(name), self.table.rows.get(name)
        if row and files and (fingerprint := (_tags(files[0]) or {}).get(FINGERPRINT_TAG)):
            found = self._mask_id(name, fingerprint)
            if row.mask_id.startswith(fingerprint) and found != row.mask_id:
                kept = files[0].rename(files[0].with_stem(f"{name}-edited-{found[-8:]}_mask"))
                log.warning("%s was changed after tfcloud wrote it; it is now %s", files[0].name, kept.name)

    def _publish(self, staged: Staged, title: str, ids: str, complete: bool) -> Row:
        name, fingerprint = self._name(staged, ids), staged.tags[FINGERPRINT_TAG]
        self._keep_edits(name)
        for path in self._files(name):
            outdated = (_tags(path) or {}).get(FINGERPRINT_TAG, fingerprint) != fingerprint
            if outdated and not self._replaces(staged, name, path) and self._is_own(path, name, staged, ids):
                path.unlink()  # it would not agree with the new mask
        for ending in ENDINGS:
            if (path := staged.folder / ending).exists():
                with path.open("rb+") as file:
                    os.fsync(file.fileno())
                path.replace(self.path / f"{name}{ending}")
        staged.folder.rmdir()
        shares = percentages(staged.counts, self.card.classes)
        return Row(
            name,
            round(sum(shares[cloud] for cloud in self.card.cloud_classes), 2),
            round(sum(shares[shadow] for shadow in self.card.shadow_classes), 2),
            round(100 * staged.counts[-1] / sum(staged.counts), 2),
            self.card.name,
            title,
            ids,
            self._mask_id(name, fingerprint),
            self._check(fingerprint, self._files(name)) if complete else "",
        )

    def publish(self, title: str, ids: str, scenes: Sequence[Staged], complete: bool) -> list[Masked]:
        """Move an input's files into place. Only a `complete` input will be skipped next time."""
        rows = [self._publish(staged, title, ids, complete) for staged in scenes]
        if rows:
            self.table.append(rows)
        return list(map(self._result, rows))
