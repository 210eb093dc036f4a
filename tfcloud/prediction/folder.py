"""The output folder of `predict`: whose each name is, what is finished, and `cloud_cover.csv`."""

import csv
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import rasterio

from tfcloud.errors import StoreError
from tfcloud.files import digest, prepare_folder, stamps, write_text
from tfcloud.model_card import Card
from tfcloud.prediction import outputs
from tfcloud.prediction.outputs import FINGERPRINT_TAG, INPUT_TAG, Staged
from tfcloud.spreadsheets import csv_text, plain

COVER = "cloud_cover.csv"
COLUMNS = [
    "scene",
    "cloud_percent",
    "shadow_percent",
    "no_data_percent",
    "model",
    "input",
    "input_id",
    "check",
]
ENDINGS = (outputs.MASK, outputs.SWATH_MASK, outputs.PROBABILITIES, outputs.QUICKLOOK)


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


def _tags(path: Path) -> dict[str, str]:
    try:
        if path.suffix == ".nc":
            from tfcloud.prediction.netcdf import read_tags

            return read_tags(path)
        with rasterio.open(path, driver="GTiff") as dataset:
            return dataset.tags()
    except (OSError, ValueError):
        return {}


class OutputFolder:
    def __init__(self, path: Path, card: Card) -> None:
        self.path, self.card, self._superseded = path, card, False
        prepare_folder(path)
        self._rows: dict[str, list[dict[str, str]]] = defaultdict(list)
        rows = self._read()
        for row in rows:
            self._rows[row["input_id"]].append(row)
        self._names = {row["scene"]: row["input_id"] for row in rows}

    def _read(self) -> list[dict[str, str]]:
        """The last row of each scene. A line that a kill cut short is dropped."""
        if not (self.path / COVER).exists():
            return []
        with (self.path / COVER).open(encoding="utf-8-sig", errors="replace", newline="") as file:
            header, *lines = [*csv.reader(file)] or [COLUMNS]
        if header != COLUMNS:
            raise StoreError(
                f"{self.path / COVER}: its columns are not tfcloud's; move it, or choose another folder"
            )
        whole = [
            dict(zip(COLUMNS, map(plain, line), strict=True)) for line in lines if len(line) == len(COLUMNS)
        ]
        rows = list({row["scene"]: row for row in whole}.values())
        self._superseded |= len(rows) < len(lines)
        return rows

    def _files(self, name: str) -> list[Path]:
        return [path for ending in ENDINGS if (path := self.path / f"{name}{ending}").exists()]

    def finished(self, input_id: str, fingerprint: str, extras: Sequence[str]) -> list[Masked]:
        """An input's results, if the same input, model and options made them and they are untouched."""
        results = []
        for row in self._rows.get(input_id, []):
            files = self._files(row["scene"])
            swath_only = outputs.MASK not in {path.name.removeprefix(row["scene"]) for path in files}
            lacking = [e for e in extras if self.path / f"{row['scene']}{e}" not in files]
            if row["check"] != digest(fingerprint, stamps(files)) or set(lacking) - (
                {outputs.PROBABILITIES} if swath_only else set()
            ):
                return []
            cloud, shadow, no_data = (float(row[key]) for key in COLUMNS[1:4])
            results.append(Masked(row["scene"], files, cloud, shadow, no_data, skipped=True))
        return results

    def _name(self, staged: Staged) -> tuple[str, str | None]:
        """Its own name if that is free or already this input's; and the fingerprint of what is there."""
        own, input_id = (
            re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", staged.name).lstrip(".")[:160],
            staged.tags[INPUT_TAG],
        )
        for name in (own, *(f"{own}-{digest(input_id, attempt)[:6]}" for attempt in range(100))):
            there = [_tags(path) for path in self._files(name) if path.stem.endswith("_mask")]
            # A damaged mask has no tags; the table then tells whose it was.
            listed = input_id if self._names.get(name) == input_id.partition(":")[0] else None
            if all(tags.get(INPUT_TAG, None if tags else listed) == input_id for tags in there):
                return name, there[0].get(FINGERPRINT_TAG) if there else staged.tags[FINGERPRINT_TAG]
        raise StoreError(f"{self.path}: no free name for {own}")

    def _publish(self, staged: Staged) -> Masked:
        name, fingerprint = self._name(staged)
        if fingerprint != staged.tags[FINGERPRINT_TAG]:  # they would not agree with the new mask
            for stale in self._files(name):
                if not (staged.folder / stale.name.removeprefix(name)).exists():
                    stale.unlink()
        for ending in ENDINGS:
            if (path := staged.folder / ending).exists():
                with path.open("rb+") as file:
                    os.fsync(file.fileno())
                path.replace(self.path / f"{name}{ending}")
        staged.folder.rmdir()
        shares = outputs.percentages(staged.counts, self.card.classes)
        cloud = sum(shares[name] for name in self.card.cloud_classes)
        no_data = 100 * staged.counts[-1] / sum(staged.counts)
        shadow = shares.get("shadow", 0)
        return Masked(name, self._files(name), round(cloud, 2), round(shadow, 2), round(no_data, 2))

    def publish(self, title: str, input_id: str, scenes: Sequence[Staged], complete: bool) -> list[Masked]:
        """Move an input's files into place. Only a `complete` input will be skipped next time."""
        results, lines = [self._publish(staged) for staged in scenes], []
        for staged, result in zip(scenes, results, strict=True):
            check = digest(staged.tags[FINGERPRINT_TAG], stamps(result.files)) if complete else ""
            shares = result.cloud_percent, result.shadow_percent, result.no_data_percent
            lines.append([result.name, *shares, self.card.name, title, input_id, check])
            self._superseded |= result.name in self._names
        if lines:
            if not (self.path / COVER).exists():
                write_text(self.path / COVER, csv_text([COLUMNS]))
            with (self.path / COVER).open("rb+") as file:
                file.seek(-1, os.SEEK_END)
                start = b"" if file.read() == b"\n" else b"\r\n"
            with (self.path / COVER).open("ab") as file:
                file.write(start + csv_text(lines).encode(errors="backslashreplace"))
        return results

    def tidy(self) -> None:
        """Leave one row for each scene."""
        if self._superseded:
            rows = [
                [float(v) if k.endswith("percent") else v for k, v in row.items()] for row in self._read()
            ]
            write_text(self.path / COVER, csv_text([COLUMNS, *rows]))
