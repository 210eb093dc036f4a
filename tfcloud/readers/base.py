"""What a reader is: a band table, a way to recognise its files, and a way to open them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple

from tfcloud.readers.files import FileSet
from tfcloud.readers.source import Listing, Source, metadata_prefix
from tfcloud.scenes.channel import Channel
from tfcloud.scenes.scene import Scene

if TYPE_CHECKING:
    from tfcloud.readers.stack_header import Header, StackOptions


class BandNumber(NamedTuple):
    """A band's name such as `SR_B04`, taken apart."""

    prefix: str  # `sr_`
    zeros: str  # `0`
    number: str  # `4`


@dataclass(frozen=True)
class Encoding:
    """A way in which a sensor's reflectance is handed out: count x `scale` + `offset`."""

    name: str
    scale: float
    offset: float = 0.0
    named_by: str = ""  # a pattern that the lower-case names or tags of such counts match
    overpass_hour: float | None = None  # local solar time, if the sun's angle is still to be divided out


@dataclass(frozen=True)
class Sensor:
    """An instrument's bands, and how to tell that a loose stack is its."""

    name: str  # as `--sensor` takes it
    bands: Mapping[str, str]  # the common name of each of its own numbers, in the order of a whole stack
    aliases: Sequence[str] = ()
    name_hint: str = ""  # a pattern that the lower-case names or tags of its exports match
    often_left_out: str = ""  # the band that a stack lacks if it is one short
    encodings: Sequence[Encoding] = ()
    owns: Callable[[Sequence[BandNumber]], bool] | None = None  # whether these can only be its numbers


class Delivery(NamedTuple):
    """How a service stores the bands that it hands out with no metadata file."""

    name: str
    named_by: str  # a pattern that the lower-case names of its files or STAC items match
    reflectance: tuple[float, float]  # scale and offset
    kelvin: tuple[float, float] = (1.0, 0.0)
    sensor: Sensor | None = None  # whose band numbers they have, if that is always the same


class Calibration(NamedTuple):
    """What a product's metadata file says of its counts."""

    sensor: Sensor
    channels: Mapping[str, Channel]  # by common name; their files and indexes are still to be filled in
    details: dict[str, Any]
    date: str | None


def gather_namesakes(listing: Listing, mains: Sequence[str]) -> Iterator[Source]:
    """A product for each of the metadata files `mains`, made of the files whose names begin like its name."""
    for main in mains:
        prefix = metadata_prefix(main)
        own = listing.starting(prefix)
        yield listing.product(main, own, own, PurePosixPath(prefix).name)


def _never_opened(source: Source, _options: object) -> Scene:
    raise NotImplementedError(f"the reader of {source.kind} recognises no file")


@dataclass(frozen=True)
class Reader:
    """One sensor or format. `tfcloud.readers.registry` lists them all.

    Attributes:
        name: The `kind` of its sources.
        reads: What it reads, for messages.
        recognise: Whether the first bytes of a file are those of its main file: the metadata or granule.
        open: The scene of a source. Raises `InputError` if it can't be used.
        sensors: The band tables of its instruments.
        gather: The products that its main files make with the files around them. None if a file is a
            whole product.
        nested: Whether a product has files in folders below its main file.
        main_name: A pattern for its main file's usual lower-case name, by which a damaged one is known.
        metadata_name: What its metadata file is called, for messages.
        deliveries: The ways in which its bands come without that file. A reader may have nothing else.
        describe: What a source says of its bands and units, if options may have to supply them.
        calibration: Reads a metadata file that lies beside a stack of the product's counts.
    """

    name: str
    reads: str
    recognise: Callable[[bytes], bool] = lambda _head: False
    open: Callable[[Source, StackOptions], Scene] = _never_opened
    sensors: Sequence[Sensor] = ()
    gather: Callable[[Listing, Sequence[str]], Iterable[Source]] | None = gather_namesakes
    nested: bool = False
    main_name: str = ""
    metadata_name: str = ""
    deliveries: Sequence[Delivery] = ()
    describe: Callable[[Source, StackOptions], Header | None] | None = None
    calibration: Callable[[FileSet, str], Calibration] | None = None


def readers() -> dict[str, Reader]:
    """Every reader, by name. The list is imported late, since some of the readers in it need it."""
    from tfcloud.readers.registry import READERS

    return {reader.name: reader for reader in READERS}


def sensors() -> dict[str, Sensor]:
    """Every reader's sensors, by name."""
    return {sensor.name: sensor for reader in readers().values() for sensor in reader.sensors}
