import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from tfcloud.tiling import Box, spans, tile_boxes, widened


@given(st.integers(1, 3000), st.integers(3, 40), st.integers(0, 16), st.sampled_from([1, 16]))
@example(1, 16, 16, 16)
def test_kept_parts_cover_every_pixel_once(length, sixteens, margin, align):
    size, covered = 16 * sixteens, np.zeros(length, int)
    for span in spans(length, size, margin, align):
        covered[span.keep_start : span.keep_stop] += 1
        assert 0 <= span.start <= span.keep_start < span.keep_stop <= span.stop <= length
        assert span.stop - span.start <= size
        assert span.keep_start == 0 or span.keep_start - span.start >= margin
    assert (covered == 1).all()


def test_the_studies_keep_the_central_208_of_256():
    inner = spans(2000, 256, 24, 16)[1:-1]
    assert {(s.keep_start - s.start, s.keep_stop - s.keep_start, s.stop - s.start) for s in inner} == {
        (24, 208, 256)
    }


def test_training_tiles_stay_inside_their_area():
    boxes = tile_boxes(Box(10, 20, 110, 50), 64, 0)
    assert boxes == [Box(10, 20, 74, 50), Box(46, 20, 110, 50)]


@given(st.integers(1, 1100), st.integers(-50, 1100), st.integers(1, 1100))
def test_a_widened_stretch_holds_what_was_asked_and_little_more(length, start, size):
    start = min(start, length - 1)
    stop = max(start, 0) + size
    first, last = widened(start, stop, length, 16, 128)
    assert 0 <= first <= max(start, 0) < min(stop, length) <= last <= length
    assert first % 16 == 0
    assert (last - first) % 128 == 0 or last == length
    assert last - first < stop - start + 16 + 128
