"""Finding the swath pixel that is nearest to each of many places."""

import numpy as np
from pykdtree.kdtree import KDTree

from tfcloud.scenes.swath import Swath

EARTH_METRES = 6_371_000.0
SLACK = 1.15  # terrain moves pixels off their regular places
UNCOVERED = -1
NOWHERE = 1e3  # on the plane, far from every place on Earth
BLOCKS_AT_ONCE = 4096  # so that the work stays in the processor's cache


def _reach(swath: Swath) -> np.ndarray:
    """Half the diagonal of a pixel in each column, on the unit sphere. Pixels grow towards the edge."""
    vectors = swath.vectors[:, np.flatnonzero(np.isfinite(swath.vectors[0]).all(axis=1))[:40]]
    if min(vectors.shape[1:]) < 2:
        return np.full(swath.vectors.shape[2], 3000 / EARTH_METRES, np.float32)
    along, across = (
        np.median(np.linalg.norm(np.diff(vectors, axis=axis), axis=0), axis=0) for axis in (1, 2)
    )
    return np.hypot(along, np.append(across, across[-1])) / 2


def _pairs(places: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(places).view(np.float32).reshape(-1, 2)


class NearestPixels:
    """Places are complex numbers on a stereographic plane, where what is nearest stays nearest.

    A k-d tree is too slow for every place. So it is asked once for each block of them, and the others are
    reached by counting rows and columns from there. It is asked again wherever that misses.

    Args:
        swath: Whose pixels to find.
    """

    def __init__(self, swath: Swath) -> None:
        sample = np.nan_to_num(swath.vectors[:, :: max(1, swath.scan_rows // 2)].reshape(3, -1)[:, ::7])
        # The tree cuts along its axes, so it is searched faster with the swath turned to lie along them.
        axes = np.linalg.eigh(sample @ sample.T)[1].T
        self._axes = axes if (axes[2] @ sample).sum() > 0 else -axes
        self._scan_rows = swath.scan_rows
        self._height, self._width = swath.vectors.shape[1:]
        self._pixels = self.on_plane(swath.vectors, unknown=NOWHERE).ravel()
        self._tree = KDTree(_pairs(self._pixels))
        stretch = 1 + abs(self._pixels) ** 2 / 4
        stretch[self._pixels == NOWHERE] = 0
        self._reach = (stretch.reshape(self._height, -1) * _reach(swath)).ravel()
        self._farthest = SLACK * float(self._reach.max())

    def on_plane(self, vectors: np.ndarray, unknown: float = -NOWHERE) -> np.ndarray:
        """The places of unit `vectors`, which are on the first axis. Those that are NaN lie at `unknown`."""
        x, y, z = np.einsum("av,v...->a...", self._axes, vectors)
        places = np.empty(z.shape, np.complex64)
        scale = 2 / np.maximum(1 + z, 1e-3)
        places.real, places.imag = x * scale, y * scale
        places[np.isnan(z)] = unknown
        return places

    def _search(self, places: np.ndarray, within: float) -> tuple[np.ndarray, np.ndarray]:
        """Pixels and their distances, which are infinite where there is none `within`."""
        distances, pixels = self._tree.query(_pairs(places), distance_upper_bound=within)
        return np.minimum(pixels, len(self._pixels) - 1).astype(np.int32), distances

    def _count_from(self, seeds: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The nearest pixels if each seed's scan is as regular as at the seed, and their distances."""
        width, rows, columns = self._width, *np.divmod(seeds, self._width)
        first = rows - rows % self._scan_rows
        last = np.minimum(first + self._scan_rows, self._height) - 1
        offsets = places - self._pixels.take(seeds)

        def count(
            start: np.ndarray, low: np.ndarray | int, high: np.ndarray | int, stride: int
        ) -> np.ndarray:
            before, after = np.maximum(start - 1, low) - start, np.minimum(start + 1, high) - start
            span = self._pixels.take(seeds + after * stride) - self._pixels.take(seeds + before * stride)
            inverse = np.divide(after - before, span, out=np.zeros_like(span), where=abs(span) > 1e-6)
            steps = np.rint((offsets * inverse).real)
            np.maximum(steps, (low - start).astype(np.float32), out=steps)
            np.minimum(steps, (high - start).astype(np.float32), out=steps)
            return steps.astype(np.int32) * stride

        pixels = seeds + count(rows, first, last, width) + count(columns, 0, width - 1, 1)
        return pixels, abs(places - self._pixels.take(pixels))

    def _around(self, seeds: np.ndarray, centres: np.ndarray, blocks: np.ndarray) -> np.ndarray:
        # Scans overlap towards the swath's edge, so the next one may hold a nearer pixel.
        rows, columns = np.divmod(seeds, self._width)
        row = rows % self._scan_rows
        beside = np.clip(
            rows - row + np.where(2 * row < self._scan_rows, -1, self._scan_rows), 0, self._height - 1
        )
        others = self._count_from((beside * self._width + columns).astype(np.int32), centres)[0]
        (pixels, distances), (rivals, theirs) = (self._count_from(own, blocks) for own in (seeds, others))
        pixels += (rivals - pixels) * (theirs < distances)
        missed = np.minimum(distances, theirs) > self._reach.take(pixels)
        if missed.any():
            found, distances = self._search(blocks[missed], self._farthest)
            pixels[missed] = np.where(distances <= SLACK * self._reach.take(found), found, UNCOVERED)
        return pixels

    def find(self, blocks: np.ndarray) -> np.ndarray:
        """The pixel of each place in the flattened swath, or UNCOVERED.

        Args:
            blocks: Places; each column holds close neighbours.
        """
        centres = blocks.mean(axis=0)
        seeds, distances = self._search(centres, self._farthest + float(abs(blocks - centres).max()))
        pixels, near = np.full(blocks.shape, UNCOVERED, np.int32), np.flatnonzero(np.isfinite(distances))
        for start in range(0, len(near), BLOCKS_AT_ONCE):
            some = near[start : start + BLOCKS_AT_ONCE]
            pixels[:, some] = self._around(seeds[some], centres[some], blocks.take(some, axis=1))
        return pixels
