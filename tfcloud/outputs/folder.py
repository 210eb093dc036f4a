"""The output folder of `predict`: whose each name is, what is finished, and what the user has edited."""

import os
import re
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filelock import FileLock

from tfcloud.inputs.identity import folders_of, with_folders
from tfcloud.outputs.index import Entry, FolderIndex
from tfcloud.outputs.provenance import (
    ENDINGS,
    MASK,
    MASK_ENDINGS,
    PROBABILITIES,
    QUICKLOOK,
    SWATH_MASK,
    Provenance,
)
from tfcloud.outputs.tables import write_cover_table
from tfcloud.readers.source import Source
from tfcloud.runtime.files import digest, prepare_folder

LOCK = ".tfcloud.lock"
# During a long run the table is rewritten this often; more rarely in a folder of very many files.
SAVE_SECONDS, SAVE_SECONDS_PER_FILE = 10, 0.01
LONGEST_NAME = 160


@dataclass(frozen=True)
class OutputOptions:
    """The options of `predict` that say what to write."""

    probabilities: bool = False
    quicklook: bool = False
    buffer: float = 0
    format: str = "both"
    crs: str | None = None
    replace_edited: bool = False

    @property
    def map_crs(self) -> str:
        return self.crs or "default"

    def endings(self, swath: bool) -> list[str]:
        """The files that a scene gets, which depend on whether it is a `swath`."""
        geotiff = not swath or self.format != "netcdf"
        written = {
            MASK: geotiff,
            SWATH_MASK: swath and self.format != "geotiff",
            PROBABILITIES: geotiff and self.probabilities,
            QUICKLOOK: self.quicklook,
        }
        return [ending for ending in ENDINGS if written[ending]]


@dataclass
class SceneFiles:
    """One scene's files, whole but not yet in the output folder."""

    folder: Path  # holds them, named by their endings alone
    provenance: dict[str, Provenance]  # by ending
    names: list[str]  # that the scene may take, shortest first
    sensor: str
    lacking_bands: list[str]

    @property
    def input_ids(self) -> list[str]:
        return next(iter(self.provenance.values())).input_ids


@dataclass(frozen=True)
class Masked:
    """One scene's result. Cloud and shadow are shares of the pixels with data."""

    name: str
    files: list[Path]
    cloud_percent: float
    shadow_percent: float
    no_data_percent: float
    skipped: bool = False  # it was finished already
    edited: bool = False  # the user has changed the mask, so it was left as it is

    @property
    def mask(self) -> Path:
        return self.files[0]


def input_ids(source: Source, folder: Path) -> list[str]:
    """Hashes of a `source`'s path, absolute and from the output `folder`, so a project can be moved."""
    path, folder = source.identity, folder.resolve()
    nearby = Path(path).anchor == folder.anchor
    return [digest(path), digest(os.path.relpath(path, folder) if nearby else path)]


def _file_name(name: str) -> str:
    return re.sub(r'[\x00-\x1f/\\:*?"<>|\ud800-\udfff]', "_", name).lstrip(".")[:LONGEST_NAME]


def _is_among(name: str, possible: Sequence[str]) -> bool:
    """Whether tfcloud could have given this name. A copy that the user has renamed is theirs."""
    return not {name, re.sub(r"-[0-9a-f]{6}$", "", name)}.isdisjoint(map(_file_name, possible))


def _main_mask(masks: Sequence[Provenance]) -> Provenance:
    """Of a swath's two masks, the edited one speaks for the scene."""
    return max(masks, key=lambda mask: mask.edited)


class OutputFolder:
    """Any number of calls may share one. Each holds its lock while it chooses a name and moves files in.

    Args:
        path: The folder, which is made if need be.
        options: What each scene should have.
    """

    def __init__(self, path: Path, options: OutputOptions) -> None:
        self.path, self.options = path, options
        prepare_folder(path)
        self._lock, self._index = FileLock(path / LOCK, mode=0o666), FolderIndex(path)
        with self._lock:
            self._index.refresh()
        self._saved_at = time.monotonic()
        self._by_input: dict[str, dict[str, Provenance]] = defaultdict(dict)
        for name, mask in self._masks().items():
            for input_id in mask.input_ids:
                self._by_input[input_id][name] = mask

    def _masks(self) -> dict[str, Provenance]:
        found = defaultdict(list)
        for file, entry in self._index.files.items():
            if entry.provenance and file.endswith(MASK_ENDINGS):
                found[file.rpartition("_")[0]].append(entry.provenance)
        return {name: _main_mask(masks) for name, masks in found.items()}

    def _entries(self, name: str) -> dict[str, Entry]:
        return {ending: entry for ending in ENDINGS if (entry := self._index.get(name + ending))}

    def _own_files(self, name: str, ids: Sequence[str]) -> dict[str, Provenance]:
        """The files of this name that were made from this input, by ending."""
        found = {ending: entry.provenance for ending, entry in self._entries(name).items()}
        return {ending: file for ending, file in found.items() if file and set(ids) & set(file.input_ids)}

    def _is_protected(self, files: dict[str, Provenance]) -> bool:
        return any(file.edited for file in files.values()) and not self.options.replace_edited

    def _result(self, name: str, files: dict[str, Provenance], skipped: bool) -> Masked:
        mask = _main_mask([files[ending] for ending in MASK_ENDINGS if ending in files])
        shares = mask.percent(mask.cloud), mask.percent(mask.shadow), mask.no_data_percent
        return Masked(name, [self.path / (name + ending) for ending in files], *shares, skipped, mask.edited)

    def _is_current(self, name: str, files: dict[str, Provenance], fingerprint: str) -> bool:
        options, swath = self.options, any(file.map_crs for file in files.values())
        return not any(file.edited for file in files.values()) and all(
            ending in files
            and not self._index.files[name + ending].damaged
            and files[ending].fingerprint == fingerprint
            and not files[ending].is_of_old_release
            and files[ending].map_crs in ("", options.map_crs)
            and (ending != SWATH_MASK or files[ending].probabilities or not options.probabilities)
            for ending in options.endings(swath)
        )

    def _earlier_masks(self, ids: Sequence[str]) -> list[tuple[str, Provenance]]:
        found = {name: mask for input_id in ids for name, mask in self._by_input.get(input_id, {}).items()}
        return sorted(found.items(), key=lambda item: (not item[1].edited, item[0]))

    def finished(self, source: Source, ids: list[str], fingerprint: str) -> list[Masked]:
        """The results of an input that needs no more work; otherwise none.

        Args:
            source: The input.
            ids: Its `input_ids`.
            fingerprint: What its masks must have been made from, unless they are edited.
        """
        listed = self._index.finished.get(f"{ids[0]} {fingerprint}", {})
        scenes = [(name, [scene_id]) for name, scene_id in listed.items()] or [
            (name, ids)
            for name, mask in self._earlier_masks(ids)
            if mask.scene and _is_among(name, with_folders(mask.scene, folders_of(source)))
        ][:1]
        results = []
        for name, scene_ids in scenes:
            files = self._own_files(name, scene_ids)
            if not (self._is_protected(files) or self._is_current(name, files, fingerprint)):
                return []
            results.append(self._result(name, files, skipped=True))
        return results

    def _candidate_names(self, scene: SceneFiles, level: int) -> Iterator[str]:
        """The name that it had; then the one that it needs, with one more folder, and with a suffix."""
        yield from (name for name, _ in self._earlier_masks(scene.input_ids) if _is_among(name, scene.names))
        yield from map(_file_name, scene.names[level : level + 2])
        for attempt in count():
            yield f"{_file_name(scene.names[level])}-{digest(scene.input_ids[0], attempt)[:6]}"

    def _is_free(self, name: str, scene: SceneFiles) -> bool:
        others = set(self._entries(name)) - set(self._own_files(name, scene.input_ids))
        return others.isdisjoint({*MASK_ENDINGS, *scene.provenance})

    def _move_in(self, scene: SceneFiles, level: int, fingerprint: str) -> Masked:
        name = next(name for name in self._candidate_names(scene, level) if self._is_free(name, scene))
        earlier = self._own_files(name, scene.input_ids)
        if self._is_protected(earlier):
            return self._result(name, earlier, skipped=True)
        for ending, file in earlier.items():
            agrees = file.fingerprint == fingerprint and not (file.edited or file.is_of_old_release)
            if ending not in scene.provenance and not agrees:
                (self.path / (name + ending)).unlink()
        for ending, provenance in scene.provenance.items():
            (scene.folder / ending).replace(self.path / (name + ending))
            self._index.put(name + ending, provenance)
        return self._result(name, self._own_files(name, scene.input_ids), skipped=False)

    def publish(
        self, ids: list[str], fingerprint: str, scenes: Sequence[tuple[SceneFiles, int]], complete: bool
    ) -> list[Masked]:
        """Move an input's files into place, unless they would replace an edited mask.

        Args:
            ids: The input's `input_ids`.
            fingerprint: What the files were made from.
            scenes: Each scene's files, and which of its names it needs to be told from the other inputs.
            complete: Whether these are all its scenes, so that it can be skipped next time.
        """
        results, names = [], {}
        with self._lock:
            for scene, level in scenes:
                results.append(self._move_in(scene, level, fingerprint))
                names[results[-1].name] = scene.input_ids[0]
                shutil.rmtree(scene.folder)
        if complete and names:
            self._index.finished[f"{ids[0]} {fingerprint}"] = names
        interval = max(SAVE_SECONDS, SAVE_SECONDS_PER_FILE * len(self._index.files))
        if time.monotonic() - self._saved_at > interval:
            self.save()
        return results

    @contextmanager
    def locked_masks(self) -> Iterator[dict[str, Provenance]]:
        """Every mask in the folder, by name. No other call changes them while the block lasts."""
        with self._lock:
            self._index.refresh()
            yield self._masks()

    def save(self) -> None:
        """Bring the index and `cloud_cover.csv` up to date with every mask in the folder."""
        with self.locked_masks() as masks:
            self._index.save()  # first, since it takes over the checksums of a released table
            write_cover_table(self.path, masks)
        self._saved_at = time.monotonic()
