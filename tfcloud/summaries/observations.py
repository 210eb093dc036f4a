"""From what the user names to observations: which masks there are, which show the same, and their classes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from tfcloud.classes import Roles
from tfcloud.errors import Failure, InputError, Unusable, explain
from tfcloud.inputs.jobs import Runner, Tally
from tfcloud.labels.label_files import files_under
from tfcloud.labels.modis import PHASES
from tfcloud.readers.source import LABEL_ENDING, stem
from tfcloud.runtime.parallel import cluster_map, thread_map
from tfcloud.runtime.progress import log, progress_bar
from tfcloud.scenes.rasters import gdal_settings
from tfcloud.summaries.counting import COPIES, roles_of
from tfcloud.summaries.mask_files import CLOUD_ONLY, MOD06, MOD35, NO_MASKS, MaskFile, describe, members

Observation = list[MaskFile]


def for_each[Result](
    job: Callable[[Observation], list[tuple[MaskFile, Result | Exception]]],
    groups: Sequence[Observation],
    runner: Runner,
    title: str,
) -> Iterator[tuple[MaskFile, Result | Exception]]:
    """Run a `job` on each of the `groups`, where the `runner` says, under a bar with this `title`."""

    def lost(group: Observation) -> list[tuple[MaskFile, Result | Exception]]:
        return [(file, InputError("every worker that took it died")) for file in group]

    if runner.scheduler:
        results = cluster_map(job, groups, runner.scheduler, lost)
    else:
        results = thread_map(job, groups, runner.scenes_at_once(len(groups)))
    with progress_bar(title, len(groups)) as advance:
        for result in results:
            yield from result
            advance()


def note(tally: Tally, file: MaskFile, error: Exception) -> None:
    """Count the `error` of a `file` in the `tally`. What is no mask fails only if the user named it."""
    failure = Failure(file.title, explain(error))
    if not isinstance(error, Unusable) or (file.explicit and error.kind in ("", NO_MASKS)):
        tally.failures.append(failure)
    elif error.kind:
        tally.skipped[error.kind].append(failure)


def _describe_all(files: Observation) -> list[tuple[MaskFile, MaskFile | Exception]]:
    found: list[tuple[MaskFile, MaskFile | Exception]] = []
    with gdal_settings(), ExitStack() as stack:
        try:
            inside = stack.enter_context(members(files[0]))
        except Exception as error:
            return [(files[0], error)]
        for file, path in inside:
            try:
                found.append((file, describe(file, path)))
            except Exception as error:
                found.append((file, error))
    return found


def find_masks(paths: Sequence[Path], runner: Runner, tally: Tally) -> list[MaskFile]:
    """Every mask and label granule at these `paths`, once. What fails or is skipped goes to the `tally`."""
    files: dict[Path, MaskFile] = {}
    for path in paths:
        if not path.exists():
            tally.failures.append(Failure(str(path), "no such file or folder"))
            continue
        for inner in files_under(path):
            title = path / inner.relative_to(path.absolute())
            files.setdefault(inner.resolve(), MaskFile(inner, str(title), path.is_file()))
    masks, answered = [], set[Path]()
    for file, found in for_each(_describe_all, [[file] for file in files.values()], runner, "finding masks"):
        if isinstance(found, MaskFile):
            masks.append(found)
        else:
            note(tally, file, found)
        if not isinstance(found, Unusable):
            answered.update(file.path.resolve().parents, file.path.parents)
    for path in paths:
        if path.is_dir() and not {path.resolve(), path.absolute()} & answered:
            tally.failures.append(Failure(str(path), "holds no masks, MOD35 or MOD06"))
    # Beside masks that say what they are, a raster that does not is more likely a band or a land cover.
    strays = [mask for mask in masks if not _is_meant(mask)]
    for stray in strays if len(strays) < len(masks) else ():
        note(tally, stray, Unusable("names no classes", NO_MASKS))
    return _with_overpasses([mask for mask in masks if _is_meant(mask)] or masks)


def _with_overpasses(masks: list[MaskFile]) -> list[MaskFile]:
    """A map whose tags an editor dropped has the overpass of the swath mask that was written with it."""

    def origin(mask: MaskFile) -> object:
        return mask.record and (mask.record.fingerprint, *mask.record.input_ids)

    known = {origin(mask): mask.overpass for mask in masks if mask.record and mask.overpass}
    return [
        replace(mask, overpass=own, identities=(own,)) if (own := known.get(origin(mask))) else mask
        for mask in masks
    ]


def _is_meant(mask: MaskFile) -> bool:
    named_so = LABEL_ENDING.search(stem(mask.member or mask.path.name))
    return bool(mask.explicit or mask.roles or mask.kind == "granule" or named_so)


def observations(masks: Sequence[MaskFile]) -> list[Observation]:
    """The `masks` in groups that show one observation each."""
    groups: list[Observation] = []
    by_identity: dict[str, Observation] = {}
    for mask in masks:
        group, *others = [by_identity[one] for one in mask.identities if one in by_identity] or [[]]
        if not group:
            groups.append(group)
        joining = [mask]
        for other in others:
            if other is not group:
                joining += other
                other.clear()
        group += joining
        by_identity.update((one, group) for member in joining for one in member.identities)
    return [group for group in groups if group]


def default_source(masks: Sequence[MaskFile], beside: Sequence[MaskFile] = ()) -> str:
    """The array to read from the granules among the `masks`, which are counted `beside` some other masks.

    That is the phase where every granule has it, and the masks of models have phase too. Without such masks,
    it is the phase unless there is MOD35, which has every pixel.
    """
    with_phase = {mask.overpass for mask in masks if mask.maker == MOD06}
    if any(mask.maker == MOD35 and mask.overpass not in with_phase for mask in masks):
        return "mod35"
    others = [mask.roles for mask in (*masks, *beside) if mask.kind != "granule"]
    if others:
        wanted = all(roles and {"water", "ice"} <= {roles.names[n] for n in roles.cloud} for roles in others)
    else:
        wanted = all(mask.maker == MOD06 for mask in (*masks, *beside))
    return "mod06-optical" if wanted else "mod35"


def fitting(masks: Sequence[MaskFile], source: str, tally: Tally) -> list[MaskFile]:
    """Of the `masks` of each overpass a model's, or else the granules that are best for the array `source`.

    The others go to the `tally`.
    """
    ranks, kept = {MOD35: 1, MOD06: 2} if source in PHASES else {MOD06: 1, MOD35: 2}, []
    best: Counter[str] = Counter()
    for mask in masks:
        best[mask.overpass] = max(best[mask.overpass], ranks.get(mask.maker, 3))
    for mask in masks:
        if ranks.get(mask.maker, 3) < best[mask.overpass]:
            note(tally, mask, Unusable("is there twice", COPIES))
        elif mask.maker == MOD35 and source in PHASES:
            note(tally, mask, InputError(f"is MOD35, which does not hold {source}"))
        else:
            kept.append(mask)
    return kept


def shared_roles(masks: Sequence[MaskFile], source: str) -> Roles:
    """The classes that all the `masks` have; if they differ, only cloud and clear. It warns of any doubt."""
    examples = {roles_of(mask, source): mask for mask in masks}
    if unnamed := [mask for mask in masks if not mask.roles and mask.kind != "granule"]:
        log.warning(
            "%d mask(s), such as %s, name no classes, and are read as 0 clear, 1 cloud, 2 shadow",
            len(unnamed),
            unnamed[0].title,
        )
    meanings = {frozenset((name, n in own.cloud) for n, name in enumerate(own.names)) for own in examples}
    if len(meanings) == 1:
        return next(iter(examples))
    kinds = "; ".join(f"{mask.title} has {', '.join(roles.names)}" for roles, mask in examples.items())
    log.warning("the masks differ in their classes, so only cloud and clear are counted (%s)", kinds)
    return CLOUD_ONLY


def maker_of(mask: MaskFile, source: str) -> str:
    """What made a `mask`, in words, if granules are read as `source`."""
    if mask.kind != "granule":
        return mask.maker
    return f"the {source.removeprefix('mod06-')} phase of MOD06" if source in PHASES else "MOD35"
